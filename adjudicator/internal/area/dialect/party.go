package dialect

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// party is the units of a clause that come from one place.
type party struct {
	// from is empty if the player left it to the judge.
	from         string
	lots, except []state.Lot
}

func (p party) String() string {
	if len(p.except) == 0 {
		return state.ListLots(p.lots)
	}
	return state.ListLots(p.lots) + " except " + state.ListLots(p.except)
}

// has reports whether the party may have units of a domain.
func (p party) has(domain battle.Domain) bool {
	return slices.ContainsFunc(p.lots, func(l state.Lot) bool { return l.Type == nil || l.Type.Domain == domain })
}

// parties sorts forces by the place that they come from.
func (d dialect) parties(forces []sentence.Force) (parties []party, err error) {
	for _, f := range d.byKind(forces, nil) {
		origins := f.At
		if origins == nil {
			origins = []string{""}
		}
		for _, from := range origins {
			lot, err := d.lot(f, from)
			if err != nil {
				return nil, err
			}
			if len(origins) > 1 && (lot.Count != state.All || len(f.Except) > 0) {
				return nil, rules.Refuse("", "Say how many come from each place.")
			}
			except, err := d.leftOut(f, lot, from)
			if err != nil {
				return nil, err
			}
			i := slices.IndexFunc(parties, func(p party) bool { return p.from == from })
			if i < 0 {
				i, parties = len(parties), append(parties, party{from: from})
			}
			parties[i].lots, parties[i].except = append(parties[i].lots, lot), append(parties[i].except, except...)
		}
	}
	return parties, nil
}

// byKind replaces "the planes" by a force for each kind of them that is at their
// place, or else at the place given. With a number, or none there, it stays unknown.
func (d dialect) byKind(forces []sentence.Force, at []string) []sentence.Force {
	return lo.FlatMap(forces, func(f sentence.Force, _ int) (kinds []sentence.Force) {
		domain, isArm := arms[f.Kind]
		if origins := lo.CoalesceSliceOrEmpty(f.At, at); isArm && f.Number == 0 && len(origins) == 1 && len(f.Except) == 0 {
			for _, l := range d.lotsAt(origins[0]) {
				if l.Type.Domain == domain && l.Type.Move > 0 && !l.Type.LacksCombatMove() {
					kinds = append(kinds, sentence.Force{Kind: l.Type.Name, All: true, At: f.At})
				}
			}
		}
		return lo.CoalesceSliceOrEmpty(kinds, []sentence.Force{f})
	})
}

// lot counts a force. Without a number, "the subs" are all of them, and "the
// bomber" must be the only one.
func (d dialect) lot(f sentence.Force, from string) (state.Lot, error) {
	k := d.kind(f.Kind)
	switch {
	case f.Ordinal, k == nil && (f.Number > 0 || from == "" || f.Kind != ""):
		return state.Lot{}, sentence.ErrUnclear
	case f.Number > 0:
		return state.Lot{Type: k, Count: f.Number}, nil
	case f.All || f.Plural && (f.Definite || f.Rest):
		return state.Lot{Type: k, Count: state.All}, nil
	}
	there := state.CountOf(d.lotsAt(from), k)
	if there == 1 || !f.Plural && (!f.Definite || there == 0) {
		return state.Lot{Type: k, Count: 1}, nil
	}
	return state.Lot{}, rules.Refuse("", "How many %s? Put a number first, as in %s, or write %s.", k.Noun(2), prose.Quote(k.Count(2)), prose.Quote("all "+k.Noun(2)))
}

// leftOut counts what stays behind of a lot.
func (d dialect) leftOut(f sentence.Force, whole state.Lot, from string) (lots []state.Lot, err error) {
	for _, left := range d.byKind(f.Except, []string{from}) {
		if left.Kind == "" && left.Number > 0 { // "all the tanks but 1"
			left.Kind = f.Kind
		}
		left.Definite, left.At = true, nil
		lot, err := d.lot(left, from)
		switch {
		case err != nil:
			return nil, err
		case lot.Type == nil:
			return nil, sentence.ErrUnclear
		case whole.Type != nil && whole.Type != lot.Type:
			return nil, sentence.ErrUnclear
		}
		lots = append(lots, lot)
	}
	return lots, nil
}

// kind is nil for no name.
func (d dialect) kind(name string) *state.UnitType {
	if t, ok := d.pos.Scenario.UnitNames.Exact(name); ok {
		return d.pos.Scenario.TypeOf(t)
	}
	return nil
}

// lotsAt counts the power's units in a zone, or none for no name.
func (d dialect) lotsAt(name string) []state.Lot {
	if z, ok := d.pos.Scenario.Board.ByName[name]; ok {
		return state.LotsOf(d.pos.UnitsOf(d.power, z))
	}
	return nil
}
