package status

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"umpire/cmd/umpire/internal/host/disk"
	"umpire/cmd/umpire/internal/host/outbox"
)

const (
	// maxListed keeps a long outbox from filling the screen. The JSON has all.
	maxListed     = 10
	shortIDLength = 12
)

// MarshalJSON writes a list that is empty as one, and not as null.
func (r Report) MarshalJSON() ([]byte, error) {
	type plain Report
	r.Games, r.Stuck = append([]Game{}, r.Games...), append([]Stuck{}, r.Stuck...)
	r.SetAside, r.Attention = append([]SetAside{}, r.SetAside...), append([]string{}, r.Attention...)
	r.Unread, r.Failed = append([]Unread{}, r.Unread...), append([]outbox.Failure{}, r.Failed...)
	return json.Marshal(plain(r))
}

// Print writes the report for a person, with what needs attention last.
func (r Report) Print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	judge, lastBackup := "not running", "none on schedule so far"
	if r.Served {
		judge = "running since " + formatTime(r.Started)
	} else if r.DatabaseBytes == 0 {
		judge = "not started yet: run umpire serve"
	}
	if r.Backup.Path != "" {
		lastBackup = formatTime(r.Backup.Taken) + ", " + r.Backup.Path
	}
	row(w, "Judge", judge)
	row(w, "Unsent mail", fmt.Sprint(r.Unsent))
	row(w, "Last backup", lastBackup)
	row(w, "Disk", disk.Size(r.FreeBytes)+" free; the database takes "+disk.Size(r.DatabaseBytes))
	r.printGames(w)

	if len(r.Stuck) > 0 {
		fmt.Fprintf(w, "\nStuck mail: %d\n", len(r.Stuck))
	}
	for _, s := range r.Stuck[:min(len(r.Stuck), maxListed)] {
		row(w, "", formatTime(s.Since), s.Game, "to "+s.To, s.Cause)
	}
	r.printFailures(w)
	if len(r.SetAside) > 0 {
		fmt.Fprintf(w, "\nSet-aside mail: %d. To see one: umpire status --mail ID\n", len(r.SetAside))
	}
	for _, a := range r.SetAside[max(0, len(r.SetAside)-maxListed):] {
		row(w, "", a.ID[:min(len(a.ID), shortIDLength)], formatTime(a.Time), a.Game, "from "+a.From, a.Fault)
	}

	if len(r.Attention) == 0 {
		fmt.Fprintln(w, "\nNothing needs attention.")
	} else {
		fmt.Fprintln(w, "\nNeeds attention:")
	}
	for _, warning := range r.Attention {
		row(w, "  - "+warning)
	}
	return w.Flush()
}

func (r Report) printGames(w io.Writer) {
	over := 0
	for _, g := range r.Games {
		if g.Over {
			over++
		}
	}
	fmt.Fprintf(w, "\nGames: %d in play, %d over\n", len(r.Games)-over, over)
	if len(r.Games) > 0 {
		row(w, "", "GAME", "SCENARIO", "STAGE", "WAITS FOR", "DEADLINE")
	}
	for _, over := range []bool{false, true} {
		for _, g := range r.Games {
			if g.Over == over {
				row(w, "", g.Name, g.Scenario, g.Stage, cmp.Or(strings.Join(g.Awaited, ", "), "-"), g.clock())
			}
		}
	}
}

func (g Game) clock() string {
	switch {
	case g.Over:
		return "-"
	case g.Paused:
		return "paused"
	case !g.Deadline.IsZero():
		return formatTime(g.Deadline)
	case len(g.FreeSeats) > 0:
		return "none; free: " + strings.Join(g.FreeSeats, ", ")
	}
	return "none"
}

// row keeps others' text, such as a mail server's, from sending control codes to the terminal.
func row(w io.Writer, cells ...string) {
	for i, cell := range cells {
		cells[i] = strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, cell)
	}
	fmt.Fprintln(w, strings.Join(cells, "\t"))
}

func formatTime(t time.Time) string { return t.Local().Format("Mon 2 Jan 2006 15:04 MST") }
