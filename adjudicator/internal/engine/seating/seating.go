// Package seating finds out which seat each line of a mail is for, where its writer has
// several: by headings, by where the orders are legal, and by what is on file. It
// changes nothing. Where it cannot tell, it has the writer asked.
package seating

import (
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// Writer is a mail's sender, with what the lines above the one in hand have said.
type Writer struct {
	Game   *game.Game
	From   string
	Viewer game.Viewer
	// As is the seat named by AS or FOR, and Proxy is set if it is not the writer's.
	As    rules.Seat
	Proxy bool
	// Ahead is set by AHEAD.
	Ahead bool
	// Last is the seat that the line above was found to be for.
	Last rules.Seat
	Work *Work
}

// Work is what has been done for one mail so far. Its zero value is ready for use.
type Work struct {
	// tried counts the parts whose orders were tried for several seats.
	tried int
	// probed counts the lines that were tried as a treasury's name.
	probed int
	// wordsCompared counts the words that were read for each of the writer's seats.
	wordsCompared int
	// places has the folded names of the position's places. It is filled on demand.
	places map[string]struct{}
}

func (w Writer) seats() []rules.Seat { return w.Game.Roster.SeatsOf(w.From) }

// WritesAhead reports whether the lines in hand would be filed ahead for a seat.
func (w Writer) WritesAhead(id rules.Seat) bool {
	return w.Ahead || !w.Game.Phases.Open().Involves(id)
}

// ParseOrder reads a seat's order without its secrets, unless the writer may see them.
func (w Writer) ParseOrder(id rules.Seat, line string) []merge.Submission {
	if w.Viewer.Trusted(id) {
		return play.ParseOrder(w.Game, id, line)
	}
	return play.ParseBlind(w.Game, id, line)
}

// Finding says whose some lines are.
type Finding struct {
	// Seats has those that each line is for. The empty seat stands for whichever is named, or acts next.
	Seats [][]rules.Seat
	// Refused has the lines whose seat is in question, each with its Refusal.
	Refused []command.Command
	// InDoubt has the seats that those may be for.
	InDoubt []rules.Seat
}

func (f *Finding) refuse(line command.Command, refusal *rules.Refusal) {
	line.Refusal = refusal
	f.Refused = append(f.Refused, line)
}

// Find says whose the lines are from one on, up to the end of their part. Those
// above it must have been carried out.
func (w Writer) Find(lines []command.Command, first int) Finding {
	p := partAt(lines, first)
	pasted := slices.ContainsFunc(p.lines, func(c command.Command) bool { return c.Passage != nil }) // a record says whose it is
	switch {
	case len(w.seats()) < 2 || w.Proxy || w.Game.Phases.Open() == nil || pasted || !slices.ContainsFunc(p.lines, isFiling):
		return Finding{Seats: p.allFor("")}
	case w.As != "":
		return withoutStrays(w, p)
	}
	c := newChoice(w, p)
	c.found.Seats = c.decide()
	return c.found
}
