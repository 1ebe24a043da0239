package rehearsal

import (
	"fmt"
	"io"
	"net/mail"
	"regexp"
	"strconv"
	"strings"
	"time"

	"umpire/internal/textfile"
)

// Step is one "---" line of a rehearsal, and the mail below it.
type Step struct {
	// From is empty for a wait.
	From     string
	Stranger bool
	Text     string
	Wait     time.Duration
}

const maxWait = 10 * 366 * 24 * time.Hour

var (
	// A line of dashes alone, or one such as "-----Original Message-----", is text.
	headingPattern = regexp.MustCompile(`^\s*(?:---|—|–)\s*([A-Za-z]+):?(?:\s+(.*?))?\s*$`)
	waitPattern    = regexp.MustCompile(`^(\d{1,6}) *(w|weeks?|d|days?|h|hours?|m|mins?|minutes?|s|seconds?) *(\d.*)?$`)
	units          = map[byte]time.Duration{'w': 7 * 24 * time.Hour, 'd': 24 * time.Hour, 'h': time.Hour, 'm': time.Minute, 's': time.Second}
)

// Parse reads a rehearsal. Its errors begin with name and a line number.
func Parse(name string, r io.Reader) ([]Step, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	text, err := textfile.Text(name, data)
	if err != nil {
		return nil, err
	}
	var steps []Step
	for i, line := range strings.Split(text, "\n") {
		m := headingPattern.FindStringSubmatch(strings.ReplaceAll(line, "\u00a0", " "))
		trimmed := strings.TrimSpace(line)
		switch {
		case m != nil:
			step, err := parseHeading(strings.ToLower(m[1]), m[2])
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
			steps = append(steps, step)
		case len(steps) > 0 && steps[len(steps)-1].From != "" || len(steps) > 0 && strings.HasPrefix(trimmed, "#"):
			steps[len(steps)-1].Text += line + "\n"
		case trimmed != "" && !strings.HasPrefix(trimmed, "#"):
			return nil, fmt.Errorf(`%s:%d: this line belongs to no mail; put "--- from" and an address above it`, name, i+1)
		}
	}
	if len(steps) == 0 {
		return nil, fmt.Errorf(`%s: there is no step; each begins with "--- from", "--- stranger" or "--- wait"`, name)
	}
	return steps, nil
}

func parseHeading(kind, rest string) (Step, error) {
	switch kind {
	case "from", "stranger":
		address, err := mail.ParseAddress(rest)
		if err != nil {
			return Step{}, fmt.Errorf("%q is not a mail address", rest)
		}
		return Step{From: strings.ToLower(address.Address), Stranger: kind == "stranger"}, nil
	case "wait":
		var step Step
		for left := strings.ToLower(rest); ; {
			m := waitPattern.FindStringSubmatch(left)
			if m == nil {
				return Step{}, fmt.Errorf("%q is not a length of time, such as 8d or 1d12h", rest)
			}
			n, _ := strconv.Atoi(m[1])
			unit := units[m[2][0]]
			if time.Duration(n) > (maxWait-step.Wait)/unit {
				return Step{}, fmt.Errorf("%q is more than ten years", rest)
			}
			if step.Wait, left = step.Wait+time.Duration(n)*unit, m[3]; left == "" {
				return step, nil
			}
		}
	}
	return Step{}, fmt.Errorf(`a step is "--- from", "--- stranger" or "--- wait", not %q`, "--- "+kind)
}
