package state

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// NewOpening returns a position with nothing on the board, once the scenario has
// its powers. Those with a round in which they join the war start at peace.
func NewOpening(s *Scenario) *Position {
	p := &Position{
		Scenario: s, Round: 1, Mover: s.Powers[0],
		Stacks: make([][]Unit, len(s.Board.Sites)), Territories: make([]Territory, len(s.Board.Sites)), PowerStates: make([]PowerState, len(s.Owners)),
	}
	for _, pw := range s.Owners {
		p.PowerStates[pw.Index].joined = pw.Joins == 0
	}
	p.relate()
	return p
}

// ReadyUnits forgets what every unit has done in the turn.
func (p *Position) ReadyUnits() {
	f := Applier{Pos: p}
	f.ChangeUnits(func(u Unit) bool { return u.TurnState != NewTurnState() }, func(u *Unit) { u.TurnState = NewTurnState() })
}

// AddUnits puts new units on the map, troops at sea aboard transports, unless that
// makes an impossible position.
func AddUnits(p *Position, pw *Power, z Zone, list []Lot) (facts []rules.Fact, err error) {
	troops := p.Scenario.Profile.HasContests() && !HasType(list, func(k *UnitType) bool { return k.Domain != battle.Land || !p.Scenario.TakesHits(k) })
	if owner := p.Owner(z); p.Foreign(pw, z) && (!troops || pw != p.Scenario.Neutral && owner != p.Scenario.Neutral && !p.Enemies(pw, owner)) {
		return nil, rules.Refuse("", "%s belongs to %s, so units of %s cannot stand there.", p.Scenario.Board.Name(z), p.Owner(z).Name, pw.Name)
	}
	// Ships come before what they carry, and the largest cargo first.
	sequence := []battle.Domain{battle.Sea, battle.Air, battle.Land}
	slices.SortStableFunc(list, func(a, b Lot) int {
		return cmp.Or(slices.Index(sequence, a.Type.Domain)-slices.Index(sequence, b.Type.Domain), b.Type.TransportSize-a.Type.TransportSize)
	})
	for _, l := range list {
		k := l.Type
		fresh := Raised{Power: pw.Seat, Unit: k.Name, Count: l.Count, Zone: p.Scenario.Board.Name(z), Ready: true}
		switch {
		case k.Freighter:
			return nil, rules.Refuse("", "Freighters belong to routes, not to places. A gamemaster adds one with ADJUST SET freighter.")
		case k.Domain == battle.Sea && (!p.Scenario.Board.IsSea(z) || pw == p.Scenario.Neutral), k.IsFixture() && p.Scenario.Board.IsSea(z),
			k.Factory && k.IsFixture() && p.Owner(z) != pw, k.Factory && p.Scenario.Profile.FactoriesEach == 0 && (l.Count > 1 || p.HasFactory(z)):
			return nil, rules.Refuse("", "%s cannot have %s in %s.", pw.Subject(), l, p.Scenario.Board.Name(z))
		case k.Domain == battle.Air && p.Scenario.Board.IsSea(z) && (!k.LandsOnCarriers() || p.FreeDecks(pw, z, AnyUnit) < k.DeckSpaceFor(l.Count)):
			return nil, rules.Refuse("", "There is no deck for %s in %s.", l, p.Scenario.Board.Name(z))
		case k.Domain == battle.Land && p.Scenario.Board.IsSea(z):
			fresh.Count = 1
		}
		for range l.Count / fresh.Count {
			if k.Domain == battle.Land && p.Scenario.Board.IsSea(z) {
				if fresh.Aboard, err = berthFor(p, pw, z, l); err != nil {
					return nil, err
				}
			}
			facts, err = append(facts, fresh), p.Apply(fresh)
		}
	}
	return facts, err
}

// berthFor returns the first transport in a zone that can take one unit of a lot.
func berthFor(p *Position, pw *Power, z Zone, l Lot) (int, error) {
	ships := p.Units(z, func(u Unit) bool {
		return l.Type.TransportSize > 0 && p.Friends(pw, u.Owner) && p.RoomAboard(z, u) >= l.Type.TransportSize
	})
	if len(ships) == 0 {
		return 0, rules.Refuse("", "No transport in %s has room for %s.", p.Scenario.Board.Name(z), l)
	}
	apart := p.Scenario.Access.FleetRule()
	i := slices.IndexFunc(ships, func(u Unit) bool { return u.Owner == pw || apart == "" })
	if i < 0 {
		return 0, rules.Refuse(apart, "Allies never use each other's transports, and %s has none in %s with room for %s.", pw.Name, p.Scenario.Board.Name(z), l)
	}
	return ships[i].ID, nil
}
