package sentence

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
)

// builder fills one Clause from its phrases. Its methods report false where a
// phrase does not fit.
type builder struct {
	Clause
	// before is the clause before this one in the line, and separator what parts them.
	before    *builder
	separator class

	// origin is a "from" that stands before the units.
	origin []string
	// located has the indexes of the forces that the latest origin was given to, last first.
	located []int
	// opening has the manners that stand before the units, which hold for the whole line.
	opening map[Manner]int
	// mannered is set by a manner after the units: "Hood home".
	mannered bool
	// loose is the places after a force that may yet be the goal: "11 Regt Jitra".
	loose []phrase
	// goalFirst is set if the goal stands before the units, and listIsOpen while
	// the last thing named is a force.
	goalFirst, listIsOpen bool
	// verbLast is set by "Belfast to Faroes Gap as escort".
	verbLast bool
	// excepting is the index of the force from which others are being left out, plus one.
	excepting int
	previous  phrase
	// follows is set if it has taken its units from the clause before.
	follows bool
}

// complete reports whether the clause could end here.
func (b *builder) complete() bool {
	needsNoGoal := b.Action.Is(Buy, Hold, Repair, Escort, Guard, Support) || b.Purpose == Escort || b.mannered
	return b.Goal != "" && (len(b.Forces) > 0 || b.before != nil) || len(b.Forces) > 0 && (needsNoGoal || b.action().endsAt() && len(b.loose) > 0)
}

// action is the clause's own, or else the one that it may take over.
func (b *builder) action() Action {
	if b.Action == "" && b.before != nil {
		return b.before.action()
	}
	return b.Action
}

// endsBefore reports whether a segment begins another clause, after this complete one.
func (b *builder) endsBefore(s segment) bool {
	goal, hasGoal := s.goal(b.action())
	switch {
	case s.phrases[0].class == except, b.mayHeadOrigin() && s.separator == and && s.phrases[0].force != nil:
		return false
	case s.has(verb) && !s.has(unit): // else it is a purpose
		return hasGoal && goal.value != b.Goal || b.Purpose != ""
	case s.has(verb): // but not "Brest: 4 Army and 24 Panzer attack"
		return hasGoal || b.Action != "" || !b.listIsOpen || s.phrases[0].class == verb || s.separator != and
	case hasGoal && !s.has(unit): // "then to Jitra" goes on with the way
		return s.separator != then
	}
	return hasGoal || s.has(unit) && !b.listIsOpen
}

// mayHeadOrigin is true after "Hungary: 2 inf", since a goal may follow the list.
func (b *builder) mayHeadOrigin() bool {
	return b.Action == "" && b.Link == Direct && b.goalFirst && b.listIsOpen &&
		lo.EveryBy(b.Forces, func(f Force) bool { return f.At == nil && f.Kind != "" && f.Number > 0 })
}

// addAll adds units that stand after the clause's other parts.
func (b *builder) addAll(segments []segment) bool {
	for _, s := range segments {
		if s.separator != and && b.Action != Buy && !b.listIsOpen || !b.add(s) {
			return false
		}
	}
	return true
}

func (b *builder) add(s segment) bool {
	b.previous = phrase{}
	for _, p := range s.phrases {
		if !b.addPhrase(p) {
			return false
		}
		b.previous = p
	}
	return true
}

func (b *builder) addPhrase(p phrase) bool {
	switch p.class {
	case unit:
		return b.addForce(*p.force)
	case place:
		return b.addPlace(p)
	case verb:
		b.Target = cmp.Or(p.target, b.Target)
		return b.addVerb(Action(p.value))
	case except:
		if b.excepting = len(b.Forces); b.excepting == 0 { // "Leave 1 inf in Hungary"
			return p.key == "leave" && b.addVerb(Hold)
		}
	case manner, numbered:
		return b.addManner(Manner(p.value), p.number)
	case terms:
		b.Terms = p.typed
	default: // "with" only shows that units follow
	}
	return true
}

func (b *builder) addManner(m Manner, n int) bool {
	if b.Has(m) && b.Manners[m] != n {
		return false
	}
	b.Manners, b.listIsOpen = lo.Assign(b.Manners, map[Manner]int{m: n}), false
	if b.mannered = len(b.Forces) > 0; !b.mannered && b.Goal == "" {
		b.opening = b.Manners
	}
	return true
}

func (b *builder) addVerb(a Action) bool {
	b.excepting, b.listIsOpen = 0, false
	switch {
	case b.Action.Is("", use, Get):
		b.Action, b.verbLast = a, b.Goal != ""
	case a.Is(use, Get, b.Action):
	case b.Purpose == "":
		b.Purpose = a
	default:
		return false
	}
	return true
}

func (b *builder) addForce(f Force) bool {
	// Only a number or a name can open another force without a comma. In "Army Group North panzers" the first describes the second.
	if b.previous.force != nil && f.Number == 0 && f.Unit == "" {
		return false
	}
	b.listIsOpen = true
	if b.excepting == 0 {
		// "The East Germany infantry and artillery"
		if last := len(b.Forces) - 1; last >= 0 && b.Forces[last].described && f.Kind != "" && f.Number == 0 && !f.Definite && !f.All {
			f.At, f.Definite, f.described = b.Forces[last].At, true, true
		}
		f.Kind, f.Plural = b.impliedKind(f)
		b.goalFirst = b.goalFirst || len(b.Forces) == 0 && b.Goal != ""
		b.Forces = append(b.Forces, f)
		return true
	}
	whole := &b.Forces[b.excepting-1]
	whole.Except = append(whole.Except, f)
	return f.At == nil
}

// impliedKind gives the 2 of "3 inf from Hungary and 2 from Austria" its kind, where
// only one has been counted.
func (b *builder) impliedKind(f Force) (kind string, plural bool) {
	earlier := b.Forces
	if len(earlier) == 0 && b.before != nil {
		earlier = b.before.Forces
	}
	if f.Kind+f.Unit != "" || f.Number == 0 || f.Ordinal || f.Plural || len(earlier) == 0 || len(b.Forces) > 0 && earlier[0].At == nil ||
		!lo.EveryBy(earlier, func(e Force) bool { return e.Kind == earlier[0].Kind && e.Number > 0 }) {
		return f.Kind, f.Plural
	}
	return earlier[0].Kind, false
}

func (b *builder) addPlace(p phrase) bool {
	afterForce := b.previous.force != nil
	switch {
	case p.link == via:
		b.Via, b.excepting, b.listIsOpen = append(b.Via, p.value), 0, false
	case p.link == and:
		if b.located == nil {
			b.origin = append(b.origin, p.value)
		}
		for _, i := range b.located {
			b.Forces[i].At = append(slices.Clone(b.Forces[i].At), p.value)
		}
	case p.link == from:
		return b.locate(p, false)
	case afterForce && (p.link == unknown || p.link == in || p.link == at):
		if b.Forces[len(b.Forces)-1].At != nil { // "the Singora stack at Patani"
			return b.setGoal(p)
		}
		b.loose = append(b.loose, p)
		return b.locate(p, true)
	default:
		return b.setGoal(p)
	}
	return true
}

// locate gives an origin to the forces before it that have none. With no forces
// yet, it is for all that follow.
func (b *builder) locate(p phrase, loose bool) bool {
	b.located = nil
	if len(b.Forces) == 0 {
		b.origin = append(b.origin, p.value)
		return len(b.origin) == 1
	}
	for i := len(b.Forces) - 1; i >= 0 && b.Forces[i].At == nil; i-- {
		f := &b.Forces[i]
		f.At, f.Unmarked, f.loose = []string{p.value}, p.link == unknown, loose
		f.Definite = f.Definite || loose && p.link != unknown
		b.located = append(b.located, i)
	}
	return len(b.located) > 0 || slices.Equal(b.Forces[len(b.Forces)-1].At, []string{p.value})
}

func (b *builder) setGoal(p phrase) bool {
	b.excepting, b.listIsOpen = 0, false
	switch link := links[p.link]; {
	case link == Direct && b.Action == "" && len(b.loose) > 0: // "3 inf Poland, Ukraine"
		return false
	case b.Goal == "" || b.Goal == p.value:
	case b.Link == Direct && b.origin == nil && (b.goalFirst || len(b.Forces) == 0) && !b.namedAfterVerb(link):
		// "Hungary: 3 inf to Poland", "Hungary - Poland: 3 inf"
		b.origin, b.goalFirst = []string{b.Goal}, false
	case link == To && (b.Link == To || b.Link == Direct && !b.goalFirst):
		b.Via = append(b.Via, b.Goal)
	default:
		return false
	}
	b.Goal, b.Link = p.value, links[p.link]
	return true
}

// namedAfterVerb reports whether the goal so far is the object of a verb, which a
// second place cannot turn into an origin.
func (b *builder) namedAfterVerb(next Link) bool {
	return b.Action.hasTarget() && b.previous.class != verb || next == In
}

// finish settles what the clause's own words left open.
func (b *builder) finish() bool {
	if b.Goal == "" && !b.takeLooseGoal() {
		return false
	}
	if b.Action == use || b.Action == Get && b.Goal != "" {
		b.Action = ""
	}
	if b.before != nil {
		b.inherit()
	}
	for i := range b.Forces {
		f := &b.Forces[i]
		if f.At == nil {
			f.At = b.origin
		} else if b.origin != nil && b.before == nil && !slices.Equal(f.At, b.origin) {
			return false
		}
		if len(f.Except) > 0 && (f.Number > 0 || f.Unit != "") { // "3 inf, leaving 1 behind"
			return false
		}
	}
	return len(b.Forces) > 0 || b.origin == nil
}

// takeLooseGoal makes the goal of a place that was taken for an origin, where
// there is no other.
func (b *builder) takeLooseGoal() bool {
	if len(b.loose) == 0 {
		return true
	}
	p, action := b.loose[len(b.loose)-1], cmp.Or(b.Purpose, b.action())
	switch {
	case action.Is(Hold, Repair), b.mannered && p.link != unknown && !action.endsAt():
		return true
	case len(b.loose) > 1, len(b.located) == 0 || b.located[0] != len(b.Forces)-1:
		return false
	case p.link == in && !action.endsAt(), p.link == at && action != Move && !action.endsAt():
		return false
	}
	for _, i := range b.located {
		f := &b.Forces[i]
		if len(f.At) > 1 {
			return false
		}
		f.At, f.Unmarked, f.loose = nil, false, false
	}
	b.Goal, b.Link = p.value, links[p.link]
	return true
}

// inherit takes from the clause before what this one leaves unsaid.
func (b *builder) inherit() {
	before := b.before
	if len(b.Forces) == 0 && b.Action != "" {
		b.Forces, b.follows = slices.Clone(before.Forces), true
		return
	}
	b.opening = lo.Assign(before.opening, b.opening)
	b.Manners = lo.Assign(b.opening, b.Manners)
	// "Attack Poland with 3 inf and Denmark with 2", but not "Attack Jitra with 11 Regt, 41 Regt to 0403".
	if b.Action == "" && !before.verbLast && b.goalFirst == before.goalFirst && b.Link == before.Link {
		b.Action = before.Action
	}
	if b.origin == nil {
		b.origin = before.origin
	}
}
