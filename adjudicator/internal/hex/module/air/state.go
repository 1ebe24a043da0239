package air

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// force is the module's part of a position.
type force struct {
	roster *roster
	// These are indexed by aircraft. One with no base is lost, or still to come.
	bases []terrain.Place
	lost  []bool
}

func (f *force) Clone() state.ModuleState {
	return &force{f.roster, slices.Clone(f.bases), slices.Clone(f.lost)}
}

// SeenBy leaves the enemy's air units with no base. Those that were seen are among the position's sightings.
func (f *force) SeenBy(_ *state.Position, viewer *state.Side) state.ModuleState {
	seen := &force{f.roster, make([]terrain.Place, len(f.bases)), make([]bool, len(f.lost))}
	for _, a := range f.roster.planes {
		if a.side == viewer {
			seen.bases[a.id], seen.lost[a.id] = f.bases[a.id], f.lost[a.id]
		}
	}
	return seen
}

func parked(p *state.Position, s *state.Side) []state.Sighting {
	return lo.Map(active(p, s), func(a *aircraft, _ int) state.Sighting { return state.Sighting{At: baseOf(p, a), Kind: state.AirUnits} })
}

// raidTargets lists the bases that a side's enemy uses or, under fog, was last seen to.
func raidTargets(p *state.Position, s *state.Side) []terrain.Place {
	seen := p.LastKnown(func(x state.Sighting) bool { return x.Kind == state.AirUnits })
	return lo.Union(basesInUse(p, s.Enemy), lo.Map(seen, func(x state.Sighting, _ int) terrain.Place { return x.At }))
}

func forceOf(p *state.Position) *force { return state.Of[*force](p) }

func baseOf(p *state.Position, a *aircraft) terrain.Place { return forceOf(p).bases[a.id] }

// active lists a side's air units that have a base.
func active(p *state.Position, s *state.Side) []*aircraft {
	f := forceOf(p)
	return lo.Filter(f.roster.planes, func(a *aircraft, _ int) bool { return a.side == s && f.bases[a.id] != terrain.Nowhere })
}

// basedAt lists a side's air units in a hex.
func basedAt(p *state.Position, s *state.Side, at terrain.Place) (planes []*aircraft) {
	f := forceOf(p)
	for _, a := range f.roster.planes {
		if a.side == s && f.bases[a.id] == at {
			planes = append(planes, a)
		}
	}
	return planes
}

// basesInUse lists the hexes where a side has air units.
func basesInUse(p *state.Position, s *state.Side) []terrain.Place {
	return lo.Uniq(lo.Map(active(p, s), func(a *aircraft, _ int) terrain.Place { return baseOf(p, a) }))
}

func inRange(p *state.Position, a *aircraft, at terrain.Place) bool {
	base := baseOf(p, a)
	return base != terrain.Nowhere && base.Distance(at) <= a.radius
}

// aircraftSet with neither a base nor a loss leaves the unit still to come.
type aircraftSet struct {
	Unit string `json:"unit"`
	Base string `json:"base,omitempty"`
	Lost bool   `json:"lost,omitempty"`
}

func (aircraftSet) Kind() (string, int) { return "hex.aircraft-set", 1 }

func (f aircraftSet) Apply(a *state.Applier) {
	air := forceOf(a.Pos)
	if i := slices.IndexFunc(air.roster.planes, func(plane *aircraft) bool { return plane.name == f.Unit }); i >= 0 {
		air.bases[i], air.lost[i] = a.Place(f.Base), f.Lost
	} else {
		a.Unknown("air unit", f.Unit)
	}
}

func entry(p *state.Position, a *aircraft) rules.Entry {
	switch base := baseOf(p, a); {
	case p.Hides(a.side):
		return rules.Entry{Subject: a.name, State: "unknown"}
	case base != terrain.Nowhere:
		return rules.Entry{Subject: a.name, Place: p.Map.Name(base), State: "at " + p.Map.Name(base)}
	case forceOf(p).lost[a.id]:
		return rules.Entry{Subject: a.name, State: "destroyed"}
	}
	return rules.Entry{Subject: a.name, State: "not arrived"}
}

func ledger(p *state.Position) []rules.Entry {
	return lo.Map(forceOf(p).roster.planes, func(a *aircraft, _ int) rules.Entry { return entry(p, a) })
}

func (m *Module) set(p *state.Position, words syntax.Words) (adjust.Change, error) {
	who, where, found := words.Cut("at", "to", "destroyed", "due")
	a, ok := m.roster.find(who.String())
	switch {
	case !ok || !found:
		return adjust.Change{}, rules.Refuse("", "Write an air unit's whole name, and then \"at\" and a base, \"destroyed\" or \"due\".")
	case syntax.Is(words[len(who)], "destroyed"):
		return adjust.Changed(aircraftSet{Unit: a.name, Lost: true}, "%s is destroyed.", a.name), nil
	case syntax.Is(words[len(who)], "due"):
		return adjust.Changed(aircraftSet{Unit: a.name}, "%s comes as a reinforcement.", a.name), nil
	}
	at, err := order.ReadHex(p.Map, where)
	if err != nil {
		return adjust.Change{}, err
	}
	if baseOf(p, a) != at && !m.bases.hasRoom(p, a.side, at) {
		return adjust.Change{}, rules.Refuse("ET-9", "%s is not a base of %s with room. Give it an airfield first.", p.Map.Label(at), a.side.Name)
	}
	return adjust.Changed(m.Rebase(p, a.name, at), "%s is at %s.", a.name, p.Map.Name(at)), nil
}

// sorties is what the air units of both sides have done in one side's turn.
type sorties struct {
	// flown is indexed by aircraft.
	flown []bool
	// attack and defence hold the bombing factors over each hex.
	attack, defence map[terrain.Place]int
}

// Copy implements core.Copier.
func (s *sorties) Copy() any {
	return &sorties{flown: slices.Clone(s.flown), attack: maps.Clone(s.attack), defence: maps.Clone(s.defence)}
}

func sortiesOf(t *core.Turn) *sorties {
	s := core.Local[sorties](t)
	if s.flown == nil {
		s.flown, s.attack, s.defence = make([]bool, len(forceOf(t.Pos).bases)), map[terrain.Place]int{}, map[terrain.Place]int{}
	}
	return s
}

func markFlown(t *core.Turn, planes []*aircraft) {
	for _, a := range planes {
		sortiesOf(t).flown[a.id] = true
	}
}
