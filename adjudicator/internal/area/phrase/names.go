package phrase

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// grammar is the words that part an order into its clauses and lists.
const grammar = ", and then from to into onto via through thru over in at on by with using for but land landing return returning retreat withdraw when if after empty"

// Compounds lists the zones' names that have a word of the grammar in them,
// such as "Trinidad and Tobago" or "Franz Josef Land", the longest first.
func Compounds(s *state.Scenario) []syntax.Words {
	return syntax.Compounds(s.Board.Names(slices.Collect(s.Board.Zones)), strings.Fields(grammar)...)
}

// ReadZone finds a zone. Names that the judge wrote itself take the quick way.
func ReadZone(s *state.Scenario, w syntax.Words) (state.Zone, error) {
	typed := w.Trim().String()
	if z, ok := s.Board.ByName[typed]; ok {
		return z, nil
	}
	z, err := s.Board.Atlas.Find(typed)
	if err != nil {
		if short, ok := ByInitials(s, typed); ok {
			return short, nil
		}
		folded := syntax.FoldedWords(typed)
		if short, ok := byLastInitials(s, folded); ok {
			return short, nil
		}
		if land, ok := landBeginning(s, folded); ok {
			return land, nil
		}
		// A report prints "Biscay (SZ 7)".
		if i := w.Index("SZ"); i > 0 {
			named, isName := s.Board.Atlas.Exact(w[:i].Trim().String())
			if numbered, ok := s.Board.Atlas.Exact(w[i:].String()); isName && ok && named == numbered {
				return named, nil
			}
		}
	}
	return z, err
}

// ReadZones reads a list of at least one zone.
func ReadZones(s *state.Scenario, w syntax.Words) (list []state.Zone, err error) {
	for _, item := range w.Items() {
		z, err := ReadZone(s, item)
		if err != nil {
			return nil, err
		}
		list = append(list, z)
	}
	if len(list) == 0 {
		_, err = ReadZone(s, nil)
	}
	return list, err
}

// ReadTerritory is ReadZone, but refuses a sea zone.
func ReadTerritory(s *state.Scenario, w syntax.Words) (state.Zone, error) {
	z, err := ReadZone(s, w)
	if err == nil && s.Board.IsSea(z) {
		err = rules.Refuse("", "%s is a sea zone. Name a territory.", s.Board.Name(z))
	}
	return z, err
}

// CutFacility takes the name of a facility off either end of a place, as in "the harbour in
// Malta" or "Malta harbour". The type is nil if none is named, or if there are only factories.
func CutFacility(s *state.Scenario, w syntax.Words) (*state.UnitType, syntax.Words) {
	w = w.Trim("the", "in", "at", "on")
	if !s.HasBases() || s.Board.NamesPlace(w.String()) {
		return nil, w
	}
	for n := len(w) - 1; n > 0; n-- {
		if k := ReadFacility(s, w[:n]); k != nil {
			return k, w[n:].Trim("in", "at", "on", "of")
		}
		if k := ReadFacility(s, w[len(w)-n:]); k != nil {
			return k, w[:len(w)-n]
		}
	}
	return nil, w
}

// ReadFacility finds a type that can be bombed, or returns nil. "Factory" stands for any kind.
func ReadFacility(s *state.Scenario, w syntax.Words) *state.UnitType {
	if syntax.Is(syntax.Fold(w.String()), "factory", "ic", "industrialcomplex") {
		return lo.FindOrElse(s.UnitTypes, nil, func(k *state.UnitType) bool { return k.Factory })
	}
	if t, ok := s.UnitNames.Exact(w.String()); ok && s.TypeOf(t).CanBeBombed() {
		return s.TypeOf(t)
	}
	return nil
}

// ReadLots reads "3 inf, 1 tank", "all tanks" or "all".
func ReadLots(s *state.Scenario, w syntax.Words) ([]state.Lot, error) {
	if w = w.Trim("my", "units"); len(w) == 1 && syntax.Is(w[0], "all", "everything") {
		return []state.Lot{{Type: nil, Count: state.All}}, nil
	}
	items, err := s.UnitNames.Parse(w.String())
	if err != nil {
		return nil, err
	}
	var list []state.Lot
	for _, item := range items {
		l := state.Lot{Type: s.TypeOf(item.Type), Count: item.Count}
		if item.All {
			l.Count = state.All
		}
		list = append(list, l)
	}
	return state.MergeLots(nil, list...), nil
}

// ReadCounted reads lots that must each have a number.
func ReadCounted(s *state.Scenario, w syntax.Words) ([]state.Lot, error) {
	list, err := ReadLots(s, w)
	if slices.ContainsFunc(list, func(l state.Lot) bool { return l.Count == state.All }) {
		return nil, rules.Refuse("", `Give a number for each kind of unit, as in "3 infantry, 1 tank".`)
	}
	return list, err
}

// MaxWords bounds the work that one line can cause.
const MaxWords = 150

// Usage refuses an order by showing how it is written.
func Usage(example string) error { return rules.Refuse("", "Write it like this: %s.", example) }

// landBeginning finds a territory by its first words, where the only other places with those are seas that
// are called after it: "Karelia" is Karelia S.S.R., and not the Karelia Sea Zone.
func landBeginning(s *state.Scenario, typed []string) (state.Zone, bool) {
	found := lo.Filter(slices.Collect(s.Board.Zones), func(z state.Zone, _ int) bool {
		name := syntax.FoldedWords(s.Board.Name(z))
		return lo.Every(name, typed) && (!s.Board.IsSea(z) || !slices.Equal(name, slices.Concat(typed, []string{"sea", "zone"})))
	})
	z := lo.FirstOr(found, state.Nowhere)
	return z, len(found) == 1 && len(typed) > 0 && !s.Board.IsSea(z) && syntax.FoldedWords(s.Board.Name(z))[0] == typed[0]
}
