// Package everyday reads commands that are written in everyday words: "please
// extend the deadline by two days" is EXTEND 2 days.
//
// The grammar is small:
//
//	line   = clause { break clause }
//	clause = { opener } phrase { closer }  |  anything else
//
// A phrase is a row of phrases.go, and is made of the word classes of
// vocabulary.go and the slots of slots.go. It must account for every word of its
// clause, so a "not", a "maybe" or a past tense cannot slip through. Any other
// clause is searched for the cues of cues.go. A cue shows that a command may be
// meant, but never yields one to carry out.
package everyday

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

const (
	// maxClauses is the most that a line can have and still be tried for phrases.
	maxClauses = 10
	// maxBreaks is how many breaks a phrase can run across, unless it ends the line.
	maxBreaks = 3
	// maxOpening is how many words its openers can have.
	maxOpening = 10
	// maxWordsAfter is how many words its closers can have.
	maxWordsAfter = 8
)

// State is a set of things that are true of the writer and of the game.
type State uint

// The states.
const (
	Outsider State = 1 << iota // writes for no game of their own
	Member                     // gets the game's mail
	Player                     // holds a seat, or writes for one
	Official
	Created // the game was there before the mail
	NotStarted
	SettingUp // is an official before START, or writes CREATE or PLAY
	Running   // started, and neither paused nor over
	Paused
	ProposalOpen
	DrawOffered
	InTeam
	Substituted // has a substitute who plays now
	Asked       // answers the mail with a request to enter, of one of the next two kinds
	AskedToWatch
	AskedToPlay
)

func (s State) has(all State) bool { return s&all == all }

// Context is what the meaning of a line depends on.
type Context struct {
	State State
	// Seat finds the seat that a name stands for: its own, or its player's. It returns "" for none.
	Seat func(name string) string
	// Players and Observers have the address of each under its names, folded.
	Players, Observers map[string]string
	// Options are the names of the scenario's.
	Options []string
	// LastOrder is the number of the writer's latest order, if that is beyond doubt.
	LastOrder string
	// Proposal is the number of the open one.
	Proposal string
	// Asker is the address whose request to enter the writer answers.
	Asker string
}

// Certainty is what may be done with a reading.
type Certainty int

// The certainties, in falling order.
const (
	// Query changes nothing, so it is answered however it is put.
	Query Certainty = iota
	// Sure has one meaning, and can be undone.
	Sure
	// Likely needs the writer's confirmation.
	Likely
	// Unclear is only advice.
	Unclear
)

// Reading is a command that a line may stand for.
type Reading struct {
	// Command is as the manual writes it. If it is Unclear it may lack its
	// arguments, and is empty where any advice could be the opposite of the line.
	Command   string
	Certainty Certainty
	// Mood is that of an Unclear reading's clause.
	Mood syntax.Mood
}

// Read returns the commands of a line in sequence, and the clauses that are none.
// A line that is Unclear has just the one reading.
func Read(line string, ctx Context) (readings []Reading, rest []string) {
	clauses := splitClauses(line)
	var others []clause
	for i := 0; i < len(clauses); {
		reading, used := readLongest(clauses, i, ctx)
		if used > 0 {
			readings = append(readings, reading)
		} else if !isCourtesy(clauses[i]) {
			others, rest = append(others, clauses[i]), append(rest, clauses[i].String())
		}
		i += max(used, 1)
	}
	for _, c := range others {
		if hint, ok := findCue(c, ctx); ok && !slices.ContainsFunc(readings, hint.sameVerb) {
			return []Reading{hint}, rest
		}
	}
	for i, r := range readings {
		if readings[i] = r.beside(others); readings[i].Certainty == Unclear {
			return readings[i : i+1], rest
		}
	}
	return readings, rest
}

func (r Reading) sameVerb(other Reading) bool {
	verb, _, _ := strings.Cut(r.Command, " ")
	return verb != "" && strings.HasPrefix(other.Command, verb)
}

// readLongest finds the phrase that begins at a clause, and says how many clauses it takes.
func readLongest(clauses []clause, first int, ctx Context) (reading Reading, used int) {
	for end := len(clauses); end > first && len(clauses) <= maxClauses; end = min(end-1, first+1+maxBreaks) {
		if reading, ok := readClause(join(clauses[first:end]), ctx); ok {
			return reading, end - first
		}
	}
	return Reading{}, 0
}

// readClause reads openers and then a phrase.
func readClause(c clause, ctx Context) (Reading, bool) {
	g := grammar()
	requested := false
	for words := c; len(words) > 0 && len(c)-len(words) <= maxOpening; {
		if reading, ok := findPhrase(words, ctx); ok {
			switch {
			case reading.Certainty == Query:
			case requested:
				reading.Certainty = Likely
			case c.isAsked():
				reading.Certainty, reading.Mood = Unclear, syntax.Asked
			}
			return reading, true
		}
		if after, ok := g.requests.cut(words); ok {
			words, requested = after, true
		} else if words, ok = g.openers.cut(words); !ok {
			break
		}
	}
	return Reading{}, false
}

// findPhrase returns the first phrase that the words are, but for closers.
func findPhrase(words clause, ctx Context) (Reading, bool) {
	g := grammar()
	for _, i := range g.phraseIndex.rowsFor(words[:min(len(words), maxFillers+1)]) {
		p := &g.phrases[i]
		proposed, usable := p.usableBy(ctx.State)
		if !usable {
			continue
		}
		command, ok := p.pattern.fill(p.command, words, ctx, isClosing)
		if !ok {
			continue
		}
		if command = strings.NewReplacer("{proposal}", ctx.Proposal, "{asker}", ctx.Asker).Replace(command); proposed {
			return Reading{Command: "PROPOSE " + command, Certainty: Likely}, true
		}
		return Reading{Command: command, Certainty: p.certainty}, true
	}
	return Reading{}, false
}

func isClosing(words clause) bool {
	return len(words) <= maxWordsAfter && len(grammar().closers.cutAll(words)) == 0
}

// isCourtesy is true of a clause such as "sorry all".
func isCourtesy(c clause) bool { return isClosing(grammar().openers.cutAll(c)) }

// beside lowers a reading's certainty for the clauses of its line that were not
// understood, since they may qualify it.
func (r Reading) beside(others []clause) Reading {
	// A longer denial is a reason: "Bob can't play today, so pause the game".
	const maxDenialWords = 3
	if r.Certainty == Query {
		return r
	}
	for _, c := range others {
		switch mood := c.mood(); {
		case mood == syntax.Negated && len(c) <= maxDenialWords:
			return Reading{Certainty: Unclear, Mood: mood}
		case mood == syntax.Hedged || grammar().conditions.occursIn(c):
			r.Certainty, r.Mood = Unclear, syntax.Hedged
		default:
			r.Certainty = max(r.Certainty, Likely)
		}
	}
	return r
}
