package sentence

import (
	"slices"

	"umpire/adjudicator/internal/rules"
)

// Manner says how an order is carried out, such as "by sea". Each Dialect has its own.
type Manner string

// Target is a kind of thing that is struck or guarded. Each Dialect has its own.
type Target string

// Enemy is the Target that says no more than the place does.
const Enemy Target = "enemy"

// Link is the way in which a clause names its goal.
type Link uint8

// The links.
const (
	// Direct is "Attack Poland", or "Poland:" before the units.
	Direct Link = iota
	// To is also "into" and an arrow.
	To
	Toward
	On
	Against
	// In is also "at".
	In
)

var links = map[class]Link{unknown: Direct, to: To, toward: Toward, on: On, against: Against, in: In, at: In}

// Clause is one order, with its parts sorted. Names are as the manual writes them.
type Clause struct {
	// Action is empty if there is no verb. Purpose is a second verb with the same
	// units and goal: "Sail Hood to Faroes Gap and search".
	Action, Purpose Action
	Forces, Escorts []Force
	// Goal is empty if none is named.
	Goal string
	Link Link
	Via  []string
	// Manners has the number that goes with each, or 0.
	Manners map[Manner]int
	// Terms is the end of the line, from a word of [Lexicon.AddTerms].
	Terms string
	// Target is what is struck or guarded there, if that is named.
	Target Target
	// Then is what the same units do next, at another place: "Move 11 Regt to
	// 0403 and attack Jitra". It has no Then of its own.
	Then *Clause
}

// Has reports whether the clause has a manner.
func (c Clause) Has(m Manner) bool {
	_, ok := c.Manners[m]
	return ok
}

// Within reports whether the clause has no manners but those.
func (c Clause) Within(manners ...Manner) bool {
	for m := range c.Manners {
		if !slices.Contains(manners, m) {
			return false
		}
	}
	return true
}

// Simple reports whether the clause has nothing but an action, forces and a goal.
func (c Clause) Simple() bool {
	return c.Purpose == "" && c.Then == nil && len(c.Escorts)+len(c.Via)+len(c.Manners)+len(c.Terms) == 0
}

// segment is the phrases between two separators.
type segment struct {
	// separator is the strongest of those before it.
	separator class
	// afterAnd is set if that is the word, and not a comma.
	afterAnd bool
	phrases  []phrase
}

// divide parts a line's phrases into clauses. A comma or an "and" can join units
// or orders, so a clause ends there only if what follows has a verb or a goal of
// its own.
func divide(phrases []phrase) ([]Clause, error) {
	var done []*builder
	current := &builder{}
	var waiting []segment // units that belong either to this clause or to the next
	for _, seg := range segments(phrases) {
		if current.complete() && seg.onlyForces() {
			waiting = append(waiting, seg)
			continue
		}
		if current.complete() && current.endsBefore(seg) {
			listHasEnded := len(waiting) > 0 && waiting[len(waiting)-1].afterAnd && !seg.afterAnd // "A and B, C in support"
			if seg.phrases[0].force == nil || seg.separator != and || listHasEnded && current.listIsOpen {
				if !current.addAll(waiting) {
					return nil, ErrUnclear
				}
				waiting = nil
			} else if len(waiting) > 0 && current.listIsOpen && waiting[0].separator == and {
				return nil, rules.Refuse("", "It is not clear where the first order ends. Write one order to a line.")
			}
			done, current = append(done, current), &builder{before: current, separator: append(waiting, seg)[0].separator}
			if len(waiting) > 0 {
				waiting[0].separator = and
			}
		}
		if !current.addAll(waiting) || !current.add(seg) {
			return nil, ErrUnclear
		}
		waiting = nil
	}
	if !current.addAll(waiting) {
		return nil, ErrUnclear
	}
	return finish(append(done, current))
}

// segments parts phrases at their separators. A second verb and a second "with"
// part them too.
func segments(phrases []phrase) (all []segment) {
	current := segment{}
	cut := func(separator class) {
		if len(current.phrases) > 0 {
			all, current = append(all, current), segment{}
		}
		current.separator = max(current.separator, separator)
	}
	for _, p := range phrases {
		switch {
		case p.class.isSeparator():
			cut(p.class)
			current.afterAnd = p.key == "and"
			continue
		case p.class == verb && current.has(verb) && !current.opensWith(use), p.class == with && current.has(unit):
			cut(and)
		}
		if p.class != with || len(current.phrases) > 0 || len(all) == 0 {
			current.phrases = append(current.phrases, p)
		}
	}
	cut(stop)
	return all
}

func (s segment) has(c class) bool {
	return slices.ContainsFunc(s.phrases, func(p phrase) bool { return p.class == c })
}

func (s segment) opensWith(a Action) bool {
	i := slices.IndexFunc(s.phrases, func(p phrase) bool { return p.class == verb })
	return Action(s.phrases[i].value) == a
}

// onlyForces is true of "2 tanks from Austria".
func (s segment) onlyForces() bool {
	return s.phrases[0].force != nil && !slices.ContainsFunc(s.phrases, func(p phrase) bool {
		return p.force == nil && (p.class != place || p.link != from && p.link != and)
	})
}

// goal returns the first place of the segment that can only be a goal, after an action.
func (s segment) goal(action Action) (phrase, bool) {
	for i, p := range s.phrases {
		afterForce := i > 0 && s.phrases[i-1].force != nil
		switch {
		case p.class != place || p.link == from || p.link == via || p.link == and:
		case !afterForce, p.link == to, p.link == toward, p.link == on, p.link == against, p.link != unknown && action.endsAt():
			return p, true
		}
	}
	return phrase{}, false
}

// leavesBehind reports whether one clause keeps units at a place, and the next sends the rest.
func leavesBehind(stay, next Clause) bool {
	return stay.Action == Hold && stay.Simple() && stay.Goal == "" && len(stay.Forces) > 0 && len(stay.Forces[0].At) == 1 &&
		!slices.ContainsFunc(stay.Forces, func(f Force) bool { return !slices.Equal(f.At, stay.Forces[0].At) }) &&
		len(next.Forces) == 1 && next.Forces[0].Rest && next.Forces[0].At == nil && next.Forces[0].Except == nil
}

// finish completes each clause from the one before it.
func finish(builders []*builder) (clauses []Clause, err error) {
	for _, b := range builders {
		if !b.finish() {
			return nil, ErrUnclear
		}
		switch last := len(clauses) - 1; {
		case b.follows && clauses[last].Then != nil:
			return nil, ErrUnclear
		case last >= 0 && leavesBehind(clauses[last], b.Clause): // "Leave 1 inf in Hungary and move the rest to Poland"
			b.Forces[0].At, b.Forces[0].Except = clauses[last].Forces[0].At, clauses[last].Forces
			clauses[last] = b.Clause
		case b.follows:
			clauses[last].Then = &b.Clause
		case last >= 0 && b.Action == Support && b.Goal == "" && b.separator == and: // "Attack Brest with 4 Army, 2 KG in support"
			b.Goal = clauses[last].Goal
			clauses = append(clauses, b.Clause)
		case last >= 0 && clauses[last].Goal != "" && b.Action.Is(Escort, Guard) && b.Goal == "" && b.separator == and && b.Simple():
			clauses[last].Escorts = append(clauses[last].Escorts, b.Forces...) // "Bomb Riga with 1 KG, 54 JG escorting"
		default:
			clauses = append(clauses, b.Clause)
		}
	}
	return clauses, nil
}
