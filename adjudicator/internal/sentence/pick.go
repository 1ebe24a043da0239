package sentence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Whereabouts says where a unit is, and whether it is in play at all.
type Whereabouts func(unitName string) (placeName string, inPlay bool)

// Pick returns the names of the units that some forces mean, in a game whose
// units have names. Where the words fit more units than they ask for, it refuses.
func (l *Lexicon) Pick(forces []Force, where Whereabouts) (names []string, err error) {
	for i, f := range forces {
		if f.Unit == "" && f.Kind == "" && f.Number > 0 && !f.Plural {
			f.Kind = l.sharedKind(f.Number, forces[i+1:])
		} else if i > 0 && forces[i-1].Unit+forces[i-1].Kind == "" && forces[i-1].Number > 0 {
			f.Ordinal = true // the 55 of "56 and 55 Regts" is no count
		}
		picked, err := l.pick(f, where)
		if err != nil {
			return nil, err
		}
		// In "55 at Patani, 21 to Dungun", Patani is no origin unless the unit is there.
		if at, _ := where(lo.FirstOrEmpty(picked)); f.loose && !slices.Contains(f.At, at) &&
			slices.ContainsFunc(forces, func(other Force) bool { return !slices.Equal(other.At, f.At) }) {
			return nil, ErrUnclear
		}
		names = append(names, picked...)
	}
	if len(names) == 0 {
		return nil, ErrUnclear
	}
	return lo.Uniq(names), nil
}

// sharedKind finds the kind of a bare number in the forces after it, as in "56
// and 55 Regts". It is empty unless a unit of that kind has the number.
func (l *Lexicon) sharedKind(n int, after []Force) string {
	next, _ := lo.Find(after, func(f Force) bool { return f.Unit != "" || f.Kind != "" })
	kindKey := next.Kind
	if _, words, numbered := strings.Cut(next.Unit, " "); numbered {
		kindKey = keys(words)[0]
	}
	if len(withNumber(l.kinds[kindKey], n)) == 0 {
		return ""
	}
	return kindKey
}

func withNumber(names []string, n int) []string {
	return lo.Filter(names, func(name string, _ int) bool { return strings.HasPrefix(name, strconv.Itoa(n)+" ") })
}

func (l *Lexicon) pick(f Force, where Whereabouts) ([]string, error) {
	if f.Unit != "" {
		return []string{f.Unit}, nil
	}
	fitting := l.units
	if f.Kind != "" {
		fitting = l.kinds[f.Kind]
	} else if f.Number == 0 {
		fitting = lo.Without(l.units, l.unstacked...)
	}
	present := lo.Filter(fitting, func(name string, _ int) bool {
		at, inPlay := where(name)
		return inPlay && (f.At == nil || slices.Contains(f.At, at))
	})
	mayCount := !f.Ordinal && !f.names && (f.Plural && f.Number > 1 || f.Number == 1 && f.Kind != "")
	if named := withNumber(fitting, f.Number); len(named) > 0 && !f.counts {
		if mayCount && f.Number <= len(present) && !slices.Equal(named, present) {
			return nil, rules.Refuse("", "%s could be a count, or %s. Name each unit.", prose.Quote(f.Typed), prose.Or(named))
		}
		return onlyOne(f, named, lo.Intersect(named, present))
	}
	switch {
	case f.Number > 0 && !mayCount:
		return nil, rules.Refuse("", "%s no unit called %s.", l.youHave(), prose.Quote(f.Typed))
	case f.Rest && f.Except == nil, f.Kind == "" && f.At == nil:
		return nil, rules.Refuse("", "It is not clear which units %s are. Name them.", prose.Quote(f.Typed))
	case len(present) == 0:
		return nil, rules.Refuse("", "%s no unit that fits %s%s.", l.youHave(), prose.Quote(f.Typed), whereSaid(f))
	case len(present) == max(f.Number, 1), f.Number == 0 && (f.All || f.At != nil && f.Plural):
		return l.without(present, f.Except, where)
	}
	return nil, refuseChoice(f, present)
}

// onlyOne settles a name that fits several units by those of them that are present.
func onlyOne(f Force, named, present []string) ([]string, error) {
	switch {
	case len(named) == 1:
		return named, nil
	case len(present) == 1:
		return present, nil
	}
	return nil, refuseChoice(f, named)
}

func (l *Lexicon) without(names []string, except []Force, where Whereabouts) ([]string, error) {
	if len(except) == 0 {
		return names, nil
	}
	among := func(name string) (string, bool) {
		at, _ := where(name)
		return at, slices.Contains(names, name)
	}
	except = slices.Clone(except)
	for i := range except {
		except[i].All = except[i].Plural && except[i].Number == 0
	}
	left, err := l.Pick(except, among)
	if err != nil {
		return nil, err
	}
	if strangers := lo.Without(left, names...); len(strangers) > 0 {
		return nil, rules.Refuse("", "%s cannot be left out of %s. Name the units that go.", prose.And(strangers), prose.And(names))
	}
	return lo.Without(names, left...), nil
}

func refuseChoice(f Force, candidates []string) error {
	const maxShown = 6
	if len(candidates) > maxShown {
		candidates = append(slices.Clone(candidates[:maxShown]), "others")
	}
	return rules.Refuse("", "%s could be %s. Name each unit.", prose.Quote(f.Typed), prose.Or(candidates))
}

func whereSaid(f Force) string {
	if f.At == nil {
		return ""
	}
	return " at " + prose.Or(f.At)
}
