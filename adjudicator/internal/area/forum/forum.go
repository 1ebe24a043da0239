// Package forum turns a TripleA forum post into orders, in two passes. The first
// knows TripleA's wording and nothing of the rules: it says what each line is,
// whose turn and which step it stands in, and what it names. The second,
// Transcribe, makes of those lines the orders that the open phase takes.
package forum

import (
	"slices"

	"umpire/adjudicator/internal/rules"
)

// nameTests says which names a map has, in full.
type nameTests struct {
	Power, Place, Unit, Action func(string) bool
	// Order is true of a line in the judge's own words.
	Order func(string) bool
}

// Step is a part of a turn, as its heading names it.
type Step int

// The steps. Outside is before the first heading, and in the summaries at the end.
const (
	Outside Step = iota
	Bid
	Research
	Purchase
	Politics
	CombatMove
	Airborne
	Combat
	NonCombatMove
	Placement
	TurnEnd
)

// Kind is what a line says.
type Kind int

// The kinds of line.
const (
	// Frame is a title, a tag or a round's number.
	Frame Kind = iota
	Heading
	// Result tells what TripleA's dice and sums came to.
	Result
	// These are results that show what a move was for.
	Taken
	Battle
	Attackers
	Raid
	// Struck has the facility that a raid reached, with the number of its dice.
	Struck
	// Defence is what a defender chose to do.
	Defence
	Retreat
	Aim
	Rocket
	// RocketLoss names no place. Its Rest is the power that was hit.
	RocketLoss
	// These are orders.
	Bought
	Repaired
	Spent
	// Acted is a political action.
	Acted
	Moved
	Placed
	// Edit is a change made in TripleA's edit mode, and Undo takes a move back.
	Edit
	Undo
	// Garbled is not in TripleA's words, but begins as its orders do. Other is
	// any other line between two headings.
	Garbled
	Other
)

// Entry is one line of a post, made whole again if it was wrapped.
type Entry struct {
	// First is the index of its first line, and Lines is how many it has.
	First, Lines int
	// Text is without the forum's tags.
	Text string
	Kind Kind
	// Power is empty outside a turn, and Round is 0 if the post gives none.
	Power string
	Round int
	Step  Step

	// Units is what it lists, and Rest is what follows that or its verb: the
	// way of a move, a place, a technology, or a sum.
	Units []Count
	Rest  string
}

// Count is so many units. Name is the map's own if the map has it.
type Count struct {
	N    int
	Name string
}

// reader goes through a mail once.
type reader struct {
	nameTests
	lines []rules.MailLine
	// lastHeading is the index of the last line that is certainly the post's.
	lastHeading int
	// at has the power, round and step that the lines so far have set.
	at      Entry
	entries []Entry
}

// readEntries returns the lines of a mail that belong to a post. Without a step's
// heading, or the balance that TripleA puts after a purchase, there is none. It
// never fails. A line that it does not know is left to its caller, unless it
// begins as an order does.
func readEntries(mail []rules.MailLine, names nameTests) []Entry {
	r := &reader{nameTests: names, lines: slices.Clone(mail), lastHeading: -1}
	for i := range r.lines {
		r.lines[i].Text = untagged(r.lines[i].Text)
		if _, _, ok := r.heading(r.lines[i].Text); ok || balance.MatchString(r.lines[i].Text) {
			r.lastHeading = i
		}
	}
	for i := 0; i < len(mail) && r.lastHeading >= 0; {
		e, ok := r.entry(i)
		if ok {
			r.entries = append(r.entries, e)
		}
		i += e.Lines
	}
	return r.entries
}

// entry reads the line that begins at an index, and says whether it is the post's.
func (r *reader) entry(i int) (Entry, bool) {
	text, n := r.unwrapped(i)
	e := r.at
	e.First, e.Lines, e.Text = i, n, text
	if r.frame(&e) {
		r.at = Entry{Power: e.Power, Round: e.Round, Step: e.Step}
		return e, true
	}
	if r.lines[i].Command {
		return e, false
	}
	if r.event(&e) {
		return e, true
	}
	return e, r.stray(&e)
}

// unwrapped joins to a line the most of those below it that make it one whole
// line of TripleA's, with every name in full.
func (r *reader) unwrapped(i int) (text string, lines int) {
	const maxPieces, maxLength = 8, 600
	text, lines = r.lines[i].Text, 1
	joined := text
	for n, next := range r.lines[i+1 : min(len(r.lines), i+maxPieces)] {
		if !next.Follows || next.Text == "" || len(joined)+len(next.Text) > maxLength {
			break
		}
		if joined += " " + next.Text; r.whole(joined) {
			text, lines = joined, n+2
		}
	}
	return text, lines
}

// stray claims an unknown line where its place shows what it is.
func (r *reader) stray(e *Entry) bool {
	// A mail program breaks no line shorter than this, less TripleA's indent.
	const wrapped = 40
	var before Entry
	if len(r.entries) > 0 {
		before = r.entries[len(r.entries)-1]
	}
	tail := e.First > 0 && before.First+before.Lines == e.First && r.lines[e.First].Follows && len(r.lines[e.First-1].Text) >= wrapped
	inside := e.First < r.lastHeading
	switch {
	case (tail && before.Kind < Bought && before.Kind != Heading || inside && e.Step == Combat) && !orderLike.MatchString(e.Text) && !r.Order(e.Text):
		e.Kind = Result
		if before.Kind == Frame {
			e.Kind = Frame
		}
	case e.Step == Outside || e.Step == TurnEnd:
		return false
	case counted.MatchString(e.Text) || r.subject(e.Text) != "":
		e.Kind = Garbled
	default:
		e.Kind = Other
		return inside
	}
	return true
}
