package state

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Relationship is one way in which two countries can stand, in a scenario with politics (PO-1).
type Relationship struct {
	Name string
	// Relation is War, Peace or Allies.
	Relation Relation
	// These say what each may do with the land of the other.
	Troops, Overflight, Landing, Canals, CombatMove bool
	// TakeOver gives land to the power whose troops enter it without a war (PO-4).
	TakeOver bool
}

// tie is how one pair stands, and the round in which that began.
type tie struct {
	is    *Relationship
	since int
}

// HasPolitics reports whether each pair of countries has a relationship of its own.
func (s *Scenario) HasPolitics() bool { return len(s.Relationships) > 0 }

// Relationship is nil without politics, and between a country and itself, the neutral or the sea.
func (p *Position) Relationship(a, b *Power) *Relationship { return p.tie(a, b).is }

// RelatedSince is the round in which a relationship began.
func (p *Position) RelatedSince(a, b *Power) int { return p.tie(a, b).since }

func (p *Position) tie(a, b *Power) tie {
	if p.ties == nil || b == nil {
		return tie{}
	}
	return p.ties[a.Index*len(p.PowerStates)+b.Index]
}

// Relate gives a pair a relationship. In play, only RelationSet does so.
func (p *Position) Relate(a, b *Power, is *Relationship, since int) {
	n := len(p.PowerStates)
	ties, relations := make([]tie, n*n), slices.Clone(p.relations)
	copy(ties, p.ties)
	relation := is.Relation
	if relation == Peace && a.Side == b.Side {
		relation = FutureAllies
	}
	for _, i := range []int{a.Index*n + b.Index, b.Index*n + a.Index} {
		ties[i], relations[i] = tie{is, since}, relation
	}
	p.ties, p.relations = ties, relations
}

// Pairs yields each pair of countries once.
func (s *Scenario) Pairs(yield func(a, b *Power) bool) {
	countries := s.Countries()
	for i, a := range countries {
		for _, b := range countries[i+1:] {
			if !yield(a, b) {
				return
			}
		}
	}
}

// RelationSet gives two countries a relationship.
type RelationSet struct {
	Power rules.Seat `json:"power"`
	With  rules.Seat `json:"with"`
	Are   string     `json:"are"`
}

// Kind implements rules.Fact.
func (RelationSet) Kind() (string, int) { return "area.relation-set", 1 }

// Apply implements Fact.
func (r RelationSet) Apply(f *Applier) {
	is, known := lo.Find(f.Pos.Scenario.Relationships, func(is *Relationship) bool { return is.Name == r.Are })
	if !known {
		f.Unknown("relationship", r.Are)
		return
	}
	f.Pos.Relate(f.Power(r.Power), f.Power(r.With), is, f.Pos.Round)
}

// Pairing gives one country a relationship with each of some others.
type Pairing struct {
	Power *Power
	With  []*Power
	Are   *Relationship
	// Were picks the pairs to change, by how they stand.
	Were func(*Relationship) bool
}

// Changes lists what the pairing would change in a position.
func (g Pairing) Changes(p *Position) []rules.Fact {
	return lo.FilterMap(g.With, func(other *Power, _ int) (rules.Fact, bool) {
		now := p.Relationship(g.Power, other)
		return RelationSet{Power: g.Power.Seat, With: other.Seat, Are: g.Are.Name}, now != g.Are && g.Were(now)
	})
}

// TellRelations words the changes of relationship among some facts:
// "War: Germany with Russia. Allied: Russia with Britain and France."
func (s *Scenario) TellRelations(facts []rules.Fact) string {
	changes := lo.FilterMap(facts, func(f rules.Fact, _ int) (RelationSet, bool) { r, ok := f.(RelationSet); return r, ok })
	return strings.Join(lo.Map(lo.PartitionBy(changes, func(r RelationSet) string { return r.Are }), func(alike []RelationSet, _ int) string {
		parts := lo.Map(lo.PartitionBy(alike, func(r RelationSet) rules.Seat { return r.Power }), func(own []RelationSet, _ int) string {
			return s.OwnerOf(own[0].Power).Name + " with " + prose.And(lo.Map(own, func(r RelationSet, _ int) string { return s.OwnerOf(r.With).Name }))
		})
		return prose.Capitalise(alike[0].Are) + ": " + strings.Join(parts, "; ") + "."
	}), " ")
}

// NamePowers lists the names that sentences use.
func NamePowers(powers []*Power) []string {
	return lo.Map(powers, func(pw *Power, _ int) string { return pw.Name })
}
