package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"time"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/progress"
	"umpire/templates"
)

// console is where a command runs. Results go to out, the rest to err.
type console struct {
	ctx      context.Context
	out, err io.Writer
}

func (c *console) logger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(c.err, logOptions(level)))
}

// logOptions keep reply keys out of the log. A mail server's error may quote an address that has one.
func logOptions(level slog.Level) *slog.HandlerOptions {
	return &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		switch a.Value.Any().(type) {
		case string, error, time.Duration: // JSON would write a Duration in nanoseconds
			return slog.String(a.Key, keys.Redact(a.Value.String()))
		}
		return a
	}}
}

// startProgress shows a meter until stop is called. Meanwhile results go through
// it, so that they do not share a line with it.
func (c *console) startProgress(what string, total int64) (m *progress.Meter, stop func()) {
	out := c.out
	m = progress.Start(out, c.err, what, total)
	c.out = m
	return m, func() {
		m.End()
		c.out = out
	}
}

func (c *console) printJSON(v any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

func (c *console) printReport(report view.Report) error {
	_, err := fmt.Fprintf(c.out, "%s\n\n%s", report.Subject, templates.Plain(report))
	return err
}

// openInput opens a file, or standard input for "-".
func openInput(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(os.Stdin), nil
	}
	return os.Open(name)
}

// invocation is how the user starts this program.
func invocation() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./cmd/umpire"
	}
	return os.Args[0]
}
