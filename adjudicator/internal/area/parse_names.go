package area

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// grammar is the words that part an order into its clauses and lists.
const grammar = ", and then from to into onto via through thru over in at on by with using for but land landing return returning retreat withdraw when if after empty"

// compoundNames lists the zones' names that have a word of the grammar in them,
// such as "Trinidad and Tobago" or "Franz Josef Land", the longest first.
func (s *scenario) compoundNames() []syntax.Words {
	return syntax.Compounds(s.names(slices.Collect(s.everywhere)), strings.Fields(grammar)...)
}

// place finds a zone. Names that the judge wrote itself take the quick way.
func (s *scenario) place(w syntax.Words) (zone, error) {
	typed := w.Trim().String()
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

func (s *scenario) places(w syntax.Words) (list []zone, err error) {
	for _, item := range w.Items() {
		z, err := s.place(item)
		if err != nil {
			return nil, err
		}
		list = append(list, z)
	}
	if len(list) == 0 {
		_, err = s.place(nil)
	}
	return list, err
}

func (s *scenario) territory(w syntax.Words) (zone, error) {
	z, err := s.place(w)
	if err == nil && s.atSea(z) {
		err = rules.Refuse("", "%s is a sea zone. Name a territory.", s.name(z))
	}
	return z, err
}

// readLots reads "3 inf, 1 tank", "all tanks" or "all".
func (s *scenario) readLots(w syntax.Words) ([]lot, error) {
	if w = w.Trim("my", "units"); len(w) == 1 && syntax.Is(w[0], "all", "everything") {
		return []lot{{nil, all}}, nil
	}
	items, err := s.arsenal.Parse(w.String())
	if err != nil {
		return nil, err
	}
	var list []lot
	for _, item := range items {
		l := lot{s.kindOf(item.Type), item.Count}
		if item.All {
			l.count = all
		}
		list = append(list, l)
	}
	return added(nil, list...), nil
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
func (s *scenario) readCounted(w syntax.Words) ([]lot, error) {
	list, err := s.readLots(w)
	if slices.ContainsFunc(list, func(l lot) bool { return l.count == all }) {
		return nil, rules.Refuse("", `Give a number for each kind of unit, as in "3 infantry, 1 tank".`)
	}
	return list, err
}

// readNumber reads a whole number from least up. The subject is for a refusal.
func readNumber(w syntax.Words, subject string, least int) (int, error) {
	n, ok := w.Number(least, mostOfAnything)
	if !ok {
		return 0, rules.Refuse("", "%s must be a whole number from %d to %d, not %s.", subject, least, mostOfAnything, prose.Quote(w.String()))
	}
	return n, nil
}
