package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/templates"
)

// console is where a command runs. Results go to out, the rest to err.
type console struct {
	ctx      context.Context
	out, err io.Writer
}

// logFlags are the flags of the commands that run until they are stopped.
type logFlags struct {
	LogFormat string     `help:"How the log is written: text or json." placeholder:"FORMAT" enum:"text,json" default:"text" env:"UMPIRE_LOG_FORMAT"`
	LogLevel  slog.Level `help:"The least that is logged: debug, info, warn or error." placeholder:"LEVEL" default:"info" env:"UMPIRE_LOG_LEVEL"`
}

// logging is a command that has logFlags.
type logging interface {
	asJSON() bool
	logger(c *console) *slog.Logger
}

func (f logFlags) asJSON() bool { return f.LogFormat == "json" }

func (f logFlags) logger(c *console) *slog.Logger {
	if f.asJSON() {
		return slog.New(slog.NewJSONHandler(c.err, logOptions(f.LogLevel)))
	}
	return c.logger(f.LogLevel)
}

func (c *console) logger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(c.err, logOptions(level)))
}

// logOptions keep reply keys out of the log. A mail server's error may quote an address that has one.
func logOptions(level slog.Level) *slog.HandlerOptions {
	return &slog.HandlerOptions{Level: level, ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		switch a.Value.Any().(type) {
		case string, error, time.Duration: // which JSON would have in nanoseconds
			return slog.String(a.Key, keys.Redact(a.Value.String()))
		}
		return a
	}}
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
