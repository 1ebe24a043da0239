package load

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
)

// relationWords are the kinds of relationship, as a scenario names them.
var relationWords = map[string]state.Relation{"war": state.War, "peace": state.Peace, "alliance": state.Allies}

// loadRelationships comes before the set-up, since they say whose units may stand where.
func (l *Loader) loadRelationships(f *schema.Scenario) {
	if f.Politics == nil {
		return
	}
	l.Under("politics")
	s := l.Scenario
	l.Require(!slices.ContainsFunc(s.Powers, func(pw *state.Power) bool { return pw.Joins > 0 }), 0, "with politics, no power has the key peace")
	for _, w := range f.Politics.Relationships {
		relation, known := relationWords[w.Is.Value]
		l.Require(known, cmp.Or(w.Is.Line, w.Name.Line), "a relationship is war, peace or alliance")
		l.Require(w.Name.Value != "" && l.findRelationship(w.Name.Value) == nil, w.Name.Line, "each relationship needs a name of its own")
		open, allied := relation != state.Peace, relation == state.Allies
		s.Relationships = append(s.Relationships, &state.Relationship{
			Name: w.Name.Value, Relation: relation, TakeOver: w.TakeOver,
			Troops: lo.FromPtrOr(w.Troops, open), Overflight: lo.FromPtrOr(w.Overflight, open), CombatMove: lo.FromPtrOr(w.CombatMove, true),
			Landing: lo.FromPtrOr(w.Landing, allied), Canals: lo.FromPtrOr(w.Canals, allied),
		})
	}
	if !l.Require(s.HasPolitics(), 0, "politics needs a list of relationships") || l.Failed() {
		return
	}
	for _, w := range f.Politics.Pairs {
		g := l.Pairing(w)
		for _, other := range g.With {
			s.Opening.Relate(g.Power, other, g.Are, l.Number(OrDefault(w.Since, 1), "since", -state.MaxNumber))
		}
	}
	for a, b := range s.Pairs {
		usual, found := lo.Find(s.Relationships, func(is *state.Relationship) bool {
			return is.Relation == lo.Ternary(a.Side == b.Side, state.Allies, state.War)
		})
		if s.Opening.Relationship(a, b) == nil && l.Require(found, 0, "politics: %s and %s need a relationship", a.Seat, b.Seat) {
			s.Opening.Relate(a, b, usual, 1)
		}
	}
}

func (l *Loader) findRelationship(name string) *state.Relationship {
	return lo.FindOrElse(l.Scenario.Relationships, nil, func(is *state.Relationship) bool { return is.Name == name })
}

func (l *Loader) relationship(name schema.Text) *state.Relationship {
	is := l.findRelationship(name.Value)
	l.Require(is != nil, name.Line, "there is no relationship %q", name.Value)
	return cmp.Or(is, &state.Relationship{})
}

// Standing reads the name of a relationship, or "any war", "any peace" or "any alliance",
// as a test. Every relationship passes if it is left out.
func (l *Loader) Standing(name schema.Text) func(*state.Relationship) bool {
	for word, relation := range relationWords {
		if name.Value == "any "+word {
			return func(is *state.Relationship) bool { return is != nil && is.Relation == relation }
		}
	}
	if name.Value == "" {
		return func(*state.Relationship) bool { return true }
	}
	wanted := l.relationship(name)
	return func(is *state.Relationship) bool { return is == wanted }
}

// Pairing looks up the names in one.
func (l *Loader) Pairing(w schema.Pairing) state.Pairing {
	ShareLine(&w.Power, &w.Are)
	g := state.Pairing{Power: l.Country(w.Power), With: l.Countries(w.With), Are: l.relationship(w.Are), Were: l.Standing(w.Were)}
	l.Require(len(g.With) > 0 && !slices.Contains(g.With, g.Power), w.Power.Line, "%s needs a list of other countries under with", w.Power.Value)
	return g
}
