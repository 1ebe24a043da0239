package sentence

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
)

// readFigures gives each figure the number after it, or else that before it, or
// else the last that counts no units.
func (r *editReader) readFigures() bool {
	for _, numberOf := range []func(int) int{r.numberAfter, r.numberBefore, r.looseNumber} {
		for i, t := range r.tokens {
			if j := numberOf(i); t.class == numbered && j >= 0 {
				if _, twice := r.Figures[Manner(t.value)]; twice {
					return false
				}
				r.Figures[Manner(t.value)] = r.tokens[j].number
				if r.tokens[j].class == article {
					r.Figures[Manner(t.value)] = 1
				}
				r.lead = cmp.Or(r.useLink(j), r.lead)
				r.link = cmp.Or(r.link, r.useLink(i))
				r.use(i)
				r.use(j)
			}
		}
	}
	for i, t := range r.tokens {
		if t.class == numbered { // it has no number, or is said twice: "5 IPCs from the treasury"
			r.Figures[Manner(t.value)] = lo.ValueOr(r.Figures, Manner(t.value), NoNumber)
			r.link = cmp.Or(r.link, r.useLink(i))
			r.use(i)
		}
	}
	return true
}

func (r *editReader) numberAfter(i int) int {
	if r.at(i+1).class == number {
		return i + 1
	}
	return -1
}

func (r *editReader) numberBefore(i int) int {
	if c := r.at(i - 1).class; c == number || c == article {
		return i - 1
	}
	return -1
}

func (r *editReader) looseNumber(int) int {
	for i, t := range slices.Backward(r.tokens) {
		if t.class == number && r.at(i+1).class != kind && r.at(i-1).class != kind {
			return i
		}
	}
	return -1
}

// readUnitsAndPlaces takes all that is left. A place is an origin if it has "from"
// before it, or another place after it.
func (r *editReader) readUnitsAndPlaces() bool {
	g := grouper{tokens: r.tokens}
	for len(g.tokens) > 0 {
		t := g.tokens[0]
		switch {
		case t.class.isPreposition() && g.place(t.class, 1), t.class == of && g.place(unknown, 1), g.place(unknown, 0), g.force():
		case t.class == to && g.is(1, number) && r.lead == unknown && len(r.Figures) == 0 && g.tokens[1].number > 0:
			if !r.countLast(g.phrases, g.tokens[1].number) { // "Set the infantry in Hungary to 5"
				return false
			}
			g.skip(2)
		case (t.class == from || t.class == to) && len(r.Figures) > 0 && r.link == unknown && g.is(1, unit, kind, number, determiner): // "a step from 11 Regt"
			r.link = t.class
			g.skip(1)
		case t.class == except, t.class == colon, t.class == dash, t.class == determiner, t.class == of, t.class.isSeparator():
			g.emit(phrase{token: t}, 1)
		default:
			return false
		}
	}
	// The grouper takes a 0 for no number at all.
	return !slices.ContainsFunc(r.tokens, func(t token) bool { return t.class == number && t.number == 0 }) && r.sort(g.phrases)
}

// countLast gives a number to the only force, which must have none.
func (r *editReader) countLast(phrases []phrase, n int) bool {
	forces := lo.Filter(phrases, func(p phrase, _ int) bool { return p.force != nil })
	if len(forces) != 1 || forces[0].force.Kind == "" || forces[0].force.Number > 0 {
		return false
	}
	forces[0].force.Number, r.lead = n, to
	return true
}

func (r *editReader) sort(phrases []phrase) bool {
	excepting := false
	for i, p := range phrases {
		switch {
		case p.class == except:
			if excepting = true; len(r.Forces) == 0 {
				return false
			}
		case p.force != nil && excepting:
			whole := &r.Forces[len(r.Forces)-1]
			if whole.Except = append(whole.Except, *p.force); whole.Number > 0 || whole.Unit != "" {
				return false
			}
		case p.force != nil:
			if !r.addForce(*p.force, i > 0 && phrases[i-1].force != nil) {
				return false
			}
		case p.class == place && !r.addPlace(p, phrases[i+1:]):
			return false
		}
	}
	if r.From != "" && len(r.Forces) > 0 {
		return r.locate(r.From)
	}
	return true
}

// addForce is told whether the force has another directly before it.
func (r *editReader) addForce(f Force, adjoins bool) bool {
	last := len(r.Forces) - 1
	switch {
	case r.placedAfterUnits: // it begins another edit
		return false
	case adjoins && f.Unit != "" && r.Forces[last].Kind != "" && r.Forces[last].Number == 0: // "the cruiser Belfast"
		fits := slices.Contains(r.lexicon.kinds[r.Forces[last].Kind], f.Unit)
		f.At = r.Forces[last].At
		r.Forces[last] = f
		return fits
	case adjoins && f.Unit == "" && f.Number == 0: // "the Warsaw stack tanks"
		return false
	}
	r.Forces = append(r.Forces, f)
	return true
}

func (r *editReader) addPlace(p phrase, later []phrase) bool {
	goalFollows := len(later) > 0 && later[0].class == place && later[0].link == to
	switch {
	case p.link == from || goalFollows && p.link != to:
		if len(r.Forces) > 0 {
			return r.locate(p.value)
		}
		fits := r.From == ""
		r.From = p.value
		return fits
	case r.Place != "", p.link == toward, p.link == against, p.link == via:
		return false
	}
	r.Place, r.bound, r.within = p.value, p.link == to, p.link == in || p.link == at
	r.placedAfterUnits = len(r.Forces) > 0
	return true
}

// locate gives an origin to the forces that have none, of which there must be one.
func (r *editReader) locate(origin string) (found bool) {
	for i := range r.Forces {
		if f := &r.Forces[i]; f.At == nil {
			f.At, found = []string{origin}, true
		}
	}
	r.From = ""
	return found
}
