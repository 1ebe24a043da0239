package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// A terminal has one line that is written over. A file or a pipe gets a new
// line each time, and so far fewer.
const (
	terminalPace = 500 * time.Millisecond
	filePace     = 5 * time.Second
)

// meter shows how far a long job has come. A quick job shows nothing. It is
// safe for concurrent use.
type meter struct {
	what     string
	terminal bool
	console  *console
	out      io.Writer

	mu          sync.Mutex
	done, total int64
	shownAt     time.Time
	width       int // of the line that stands on the terminal
}

// progress starts a meter, for a job of total parts, or 0 if that is not known.
// The caller must end it.
func (c *console) progress(what string, total int64) *meter {
	m := &meter{what: what, terminal: isTerminal(c.err), console: c, out: c.out, total: total, shownAt: time.Now()}
	c.out = m
	return m
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// add counts n more parts as done.
func (m *meter) add(n int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += n
	pace := filePace
	if m.terminal {
		pace = terminalPace
	}
	if time.Since(m.shownAt) < pace {
		return
	}
	m.shownAt = time.Now()
	line := fmt.Sprintf("%s: %d", m.what, m.done)
	if m.total > 0 {
		line += fmt.Sprintf(" of %d (%d%%)", m.total, 100*m.done/m.total)
	}
	if !m.terminal {
		fmt.Fprintln(m.console.err, line)
		return
	}
	fmt.Fprint(m.console.err, "\r", line)
	m.width = len(line)
}

// Write passes the command's results on, with the meter's line out of their way.
func (m *meter) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wipe()
	return m.out.Write(p)
}

// end takes the meter off the screen.
func (m *meter) end() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wipe()
	m.console.out = m.out
}

// wipe uses spaces, since an old Windows console knows no escape codes.
func (m *meter) wipe() {
	if m.width > 0 {
		fmt.Fprint(m.console.err, "\r", strings.Repeat(" ", m.width), "\r")
		m.width = 0
	}
}
