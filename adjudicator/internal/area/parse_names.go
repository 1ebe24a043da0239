package area

import (
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/words"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// grammar is the words that part an order into its clauses and lists.
const grammar = ", and then from to into onto via through thru over in at on by with using for but land landing return returning retreat withdraw when if after empty"

// compoundNames lists the zones' names that have a word of the grammar in them,
// such as "Trinidad and Tobago" or "Franz Josef Land", the longest first.
func (s *scenario) compoundNames() (names []words.List) {
	for z := range s.everywhere {
		if w := words.Split(s.name(z)); len(w) > 1 && w.Index(grammar) >= 0 {
			names = append(names, w)
		}
	}
	slices.SortStableFunc(names, func(a, b words.List) int { return len(b) - len(a) })
	return names
}

// place finds a zone. Names that the judge wrote itself take the quick way.
func (s *scenario) place(w words.List) (zone, error) {
	typed := w.Bare("").String()
	if z, ok := s.zones[typed]; ok {
		return z, nil
	}
	z, err := s.atlas.Find(typed)
	if err != nil {
		if short, ok := s.initialled(typed); ok {
			return short, nil
		}
	}
	return z, err
}

func (s *scenario) places(w words.List) (list []zone, err error) {
	for _, item := range w.Items() {
		z, err := s.place(item)
		if err != nil {
			return nil, err
		}
		list = append(list, z)
	}
	if list == nil {
		_, err = s.place(nil)
	}
	return list, err
}

func (s *scenario) territory(w words.List) (zone, error) {
	z, err := s.place(w)
	if err == nil && s.atSea(z) {
		err = rules.Refuse("", "%s is a sea zone. Name a territory.", s.name(z))
	}
	return z, err
}

// readLots reads "3 inf, 1 tank", "all tanks" or "all".
func (s *scenario) readLots(w words.List) ([]lot, error) {
	if w = w.Bare("my units"); len(w) == 1 && words.Is(w[0], "all everything") {
		return []lot{{nil, all}}, nil
	}
	items, err := s.arsenal.Parse(w.String())
	if err != nil {
		return nil, err
	}
	return added(nil, lists.Each(items, func(item battle.Item) lot { return lot{s.kindOf(item.Type), lists.Either(item.All, all, item.Count)} })...), nil
}

// added returns a list with more lots in it, each kind once, in the scenario's sequence.
func added(list []lot, more ...lot) []lot {
	list = slices.Clone(list)
	for _, l := range more {
		switch i := slices.IndexFunc(list, func(other lot) bool { return other.kind == l.kind }); {
		case i < 0:
			list = append(list, l)
		case l.count == all || list[i].count == all:
			list[i].count = all
		default:
			list[i].count = min(list[i].count+l.count, mostOfAKind)
		}
	}
	// A bare "all" has no kind.
	rank := func(l lot) int {
		if l.kind == nil {
			return -1
		}
		return l.kind.id
	}
	slices.SortFunc(list, func(a, b lot) int { return rank(a) - rank(b) })
	return list
}

// readCounted reads lots that must each have a number.
func (s *scenario) readCounted(w words.List) ([]lot, error) {
	list, err := s.readLots(w)
	if slices.ContainsFunc(list, func(l lot) bool { return l.count == all }) {
		return nil, rules.Refuse("", `Give a number for each kind of unit, as in "3 infantry, 1 tank".`)
	}
	return list, err
}
