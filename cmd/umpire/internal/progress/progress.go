// Package progress shows how far a long command has come.
package progress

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
	terminalInterval = 500 * time.Millisecond
	fileInterval     = 5 * time.Second
)

// Meter counts the parts of a job that are done. A quick job shows nothing. It is
// safe for concurrent use.
type Meter struct {
	what        string
	terminal    bool
	out, status io.Writer

	mu          sync.Mutex
	done, total int64
	shownAt     time.Time
	width       int // of the line now shown on the terminal
}

// Start begins a meter on status, for a job of total parts, or 0 if that is not
// known. Until End, the command must write its results to the Meter, and not to out.
func Start(out, status io.Writer, what string, total int64) *Meter {
	return &Meter{what: what, terminal: isTerminal(status), out: out, status: status, total: total, shownAt: time.Now()}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// Add counts n more parts as done.
func (m *Meter) Add(n int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += n
	interval := fileInterval
	if m.terminal {
		interval = terminalInterval
	}
	if time.Since(m.shownAt) < interval {
		return
	}
	m.shownAt = time.Now()
	line := fmt.Sprintf("%s: %d", m.what, m.done)
	if m.total > 0 {
		line += fmt.Sprintf(" of %d (%d%%)", m.total, 100*m.done/m.total)
	}
	if !m.terminal {
		fmt.Fprintln(m.status, line)
		return
	}
	fmt.Fprint(m.status, "\r", line)
	m.width = len(line)
}

// Megabytes returns a function that takes bytes, and adds each whole megabyte as one part.
func (m *Meter) Megabytes() func(bytes int64) {
	var rest int64
	return func(bytes int64) {
		rest += bytes
		m.Add(rest / 1e6)
		rest %= 1e6
	}
}

// Write passes the command's results on, with the meter's line out of their way.
func (m *Meter) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
	return m.out.Write(p)
}

// End takes the meter off the screen.
func (m *Meter) End() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
}

// erase uses spaces, since an old Windows console knows no escape codes.
func (m *Meter) erase() {
	if m.width > 0 {
		fmt.Fprint(m.status, "\r", strings.Repeat(" ", m.width), "\r")
		m.width = 0
	}
}
