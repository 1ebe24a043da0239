package state

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// What each side has found out about the other under fog of war (FW-3, FW-4). It is part of
// the true position. What a side is shown of that position is in seen.go.

// Sighting is one of the enemy's counters, as a side last saw it.
type Sighting struct {
	At terrain.Place
	// Turn is 0 for what the set-up tells.
	Turn int
	// Kind is a terrain.Kind's name, or a module's own word.
	Kind string
	// Unit is nil unless it was recognised. Piece is then its state.
	Unit  *Unit
	Piece Piece
	// Current is set if it was there when the side last looked about.
	Current bool
}

// AirUnits is the Kind of a sighting of aircraft at their base.
const AirUnits = "air"

// knowledge is one side's. Clones share its slices, so they are replaced and never changed.
type knowledge struct {
	// sightings are sorted by what can be seen of them, so that their sequence tells nothing.
	sightings []Sighting
	// recognised has the enemy's units that have fought, and destroyed those that were seen to be eliminated.
	recognised, destroyed []*Unit
	// overflown has the hexes that are in sight from the air until the turn passes on.
	overflown []terrain.Place
	// unseenLosses counts the steps that the enemy has lost out of sight.
	unseenLosses int
}

func (k *knowledge) setSightings(sightings []Sighting) {
	id := func(s Sighting) int {
		return lo.TernaryF(s.Unit == nil, func() int { return MaxUnits }, func() int { return s.Unit.ID })
	}
	slices.SortStableFunc(sightings, func(a, b Sighting) int {
		return cmp.Or(cmp.Compare(a.At, b.At), id(a)-id(b), cmp.Compare(b.Kind, a.Kind))
	})
	k.sightings = sightings
}

// Sightings lists where a side last saw the enemy's counters.
func (p *Position) Sightings(s *Side) []Sighting { return p.knowledge[s.ID].sightings }

// InSight marks the hexes that a side sees now, indexed by hex (FW-3).
func (p *Position) InSight(s *Side) []bool {
	seen := make([]bool, p.Map.Size())
	markAround(p.Map, seen, p.Occupied(s))
	for _, at := range p.knowledge[s.ID].overflown {
		seen[at] = true
	}
	return seen
}

func markAround(m *terrain.Map, seen []bool, hexes []terrain.Place) {
	for _, at := range hexes {
		seen[at] = true
		for _, e := range m.Exits(at) {
			seen[e.To] = true
		}
	}
}

// sighting is how one of the enemy's units looks to a side.
func (p *Position) sighting(u *Unit) Sighting {
	s := Sighting{At: p.At(u), Turn: p.Turn, Kind: u.Kind.String(), Current: true}
	if slices.Contains(p.knowledge[u.Side.Enemy.ID].recognised, u) {
		s.Unit, s.Piece = u, *p.Piece(u)
		s.Piece.Goal = terrain.Nowhere
	}
	return s
}

// look has a side note what is in the hexes that it sees, and forget what it had seen there before.
func (p *Position) look(s *Side, seen []bool) {
	var fresh []Sighting
	for _, u := range p.Fielded(s.Enemy.Units) {
		if seen[p.At(u)] {
			fresh = append(fresh, p.sighting(u))
		}
	}
	for _, counters := range p.Scenario.Hooks.OtherCounters {
		for _, other := range counters(p, s.Enemy) {
			if other.Turn, other.Current = p.Turn, true; seen[other.At] {
				fresh = append(fresh, other)
			}
		}
	}
	k := &p.knowledge[s.ID]
	units := lo.Compact(lo.Map(fresh, func(f Sighting, _ int) *Unit { return f.Unit }))
	for _, old := range k.sightings {
		forgotten := p.Scenario.Remembers > 0 && p.Turn-old.Turn > p.Scenario.Remembers
		if old.Current = false; !seen[old.At] && !forgotten && !slices.Contains(units, old.Unit) {
			fresh = append(fresh, old)
		}
	}
	k.setSightings(fresh)
	k.destroyed = lo.Without(k.destroyed, units...)
	for _, m := range p.modules {
		if watched, ok := m.(Watched); ok {
			watched.Look(p, s, seen)
		}
	}
}

// RevealSetUp gives each side the places of the other's set-up, which the manual prints, as
// last known positions. It is for loading, once the opening position is complete.
func (s *Scenario) RevealSetUp() {
	p := s.Opening
	for _, side := range s.Sides {
		p.Turn = 0
		p.look(side, slices.Repeat([]bool{true}, p.Map.Size()))
		p.Turn = 1
		p.look(side, p.InSight(side))
	}
}

func (p *Position) knowledgeLedger() (entries []rules.Entry) {
	for _, s := range p.Scenario.Sides {
		if known := p.knowledge[s.ID].recognised; len(known) > 0 {
			entries = append(entries, rules.Entry{Subject: "recognised by " + string(s.Seat), State: ListUnits(known)})
		}
	}
	return entries
}

// FogFacts lists a zero value of each fact that a scenario with fog has.
func FogFacts() []Fact { return []Fact{Looked{}, Overflown{}, Recognised{}, LossUnseen{}} }

// Looked has a side note all that is in its sight, and all that was from the hexes that it has Passed.
type Looked struct {
	Seat   rules.Seat `json:"seat"`
	Passed []string   `json:"passed,omitempty"`
}

// Kind implements rules.Fact.
func (Looked) Kind() (string, int) { return "hex.looked", 1 }

// Essence implements rules.Distilled: what is found has a ruling of its own.
func (Looked) Essence() rules.Fact { return nil }

// Apply implements Fact.
func (f Looked) Apply(a *Applier) {
	s := a.Side(f.Seat)
	seen := a.Pos.InSight(s)
	markAround(a.Pos.Map, seen, a.hexes(f.Passed))
	a.Pos.look(s, seen)
}

// Overflown puts hexes in a side's sight until the turn passes on.
type Overflown struct {
	Seat  rules.Seat `json:"seat"`
	Hexes []string   `json:"hexes"`
}

// Kind implements rules.Fact.
func (Overflown) Kind() (string, int) { return "hex.overflown", 1 }

// Apply implements Fact.
func (f Overflown) Apply(a *Applier) {
	k := &a.Pos.knowledge[a.Side(f.Seat).ID]
	k.overflown = lo.Union(k.overflown, a.hexes(f.Hexes))
}

// Recognised makes units known to their enemy, as and where they are now (FW-4).
type Recognised struct {
	Units []string `json:"units"`
}

// Kind implements rules.Fact.
func (Recognised) Kind() (string, int) { return "hex.recognised", 1 }

// Essence implements rules.Distilled: it follows from the fighting.
func (Recognised) Essence() rules.Fact { return nil }

// Apply implements Fact.
func (f Recognised) Apply(a *Applier) {
	for _, name := range f.Units {
		u, _ := a.Piece(name)
		a.Pos.recognise(u)
	}
}

func (p *Position) recognise(u *Unit) {
	k, was := &p.knowledge[u.Side.Enemy.ID], p.sighting(u)
	sightings := slices.Clone(k.sightings)
	if i := slices.IndexFunc(sightings, func(s Sighting) bool {
		return s.Unit == was.Unit && (s.Unit != nil || s.At == was.At && s.Kind == was.Kind)
	}); i >= 0 {
		sightings = slices.Delete(sightings, i, i+1)
	}
	k.recognised, k.destroyed = lo.Union(k.recognised, []*Unit{u}), lo.Without(k.destroyed, u)
	if p.Piece(u).Steps == 0 {
		k.destroyed = append(k.destroyed, u)
	} else if p.OnMap(u) {
		sightings = append(sightings, p.sighting(u))
	}
	k.setSightings(sightings)
}

// LossUnseen keeps steps that a side has lost out of what its enemy counts.
type LossUnseen struct {
	Seat  rules.Seat `json:"seat"`
	Steps int        `json:"steps"`
}

// Kind implements rules.Fact.
func (LossUnseen) Kind() (string, int) { return "hex.loss-unseen", 1 }

// Essence implements rules.Distilled: it only keeps accounts.
func (LossUnseen) Essence() rules.Fact { return nil }

// Apply implements Fact.
func (f LossUnseen) Apply(a *Applier) {
	a.Pos.knowledge[a.Side(f.Seat).Enemy.ID].unseenLosses += f.Steps
}

func (a *Applier) hexes(codes []string) []terrain.Place {
	return lo.Map(codes, func(code string, _ int) terrain.Place { return a.Hex(code) })
}
