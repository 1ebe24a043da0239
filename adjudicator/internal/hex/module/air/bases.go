package air

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// bases is the rules of where air units can stay (ET-9).
type bases struct {
	airfields          Airfields
	city, small, large baseKind
	cities             []terrain.Place
	// A transfer can go transferFactor times a unit's range.
	transferFactor int
}

// baseKind is what a city or an airfield gives its hex. It is zero for none.
type baseKind struct{ capacity, flak int }

func (b *bases) airfieldAt(p *state.Position, s *state.Side, at terrain.Place) baseKind {
	switch found, large := b.airfields.Airfield(p, s, at); {
	case large:
		return b.large
	case found:
		return b.small
	}
	return baseKind{}
}

func (b *bases) cityAt(p *state.Position, s *state.Side, at terrain.Place) baseKind {
	if p.Map.IsCity(at) && p.Holder(at) == s {
		return b.city
	}
	return baseKind{}
}

func (b *bases) capacity(p *state.Position, s *state.Side, at terrain.Place) int {
	return b.cityAt(p, s, at).capacity + b.airfieldAt(p, s, at).capacity
}

func (b *bases) hasRoom(p *state.Position, s *state.Side, at terrain.Place) bool {
	capacity := b.capacity(p, s, at)
	return capacity > 0 && len(basedAt(p, s, at)) < capacity
}

// needsAirfield reports whether a hex has more air units than its city alone would hold.
func (b *bases) needsAirfield(p *state.Position, s *state.Side, at terrain.Place) bool {
	return len(basedAt(p, s, at)) > b.cityAt(p, s, at).capacity
}

// withRoom lists a side's bases with room, nearest to a hex first.
func (b *bases) withRoom(p *state.Position, s *state.Side, near terrain.Place) []terrain.Place {
	var hexes []terrain.Place
	for _, at := range slices.Concat(b.airfields.Hexes(p), b.cities) {
		if b.hasRoom(p, s, at) {
			hexes = lists.AppendUnique(hexes, at)
		}
	}
	slices.SortStableFunc(hexes, terrain.NearerTo(near))
	return hexes
}

// transferRange is in hexes.
func (b *bases) transferRange(a *aircraft) int { return a.radius * b.transferFactor }

// inTransferRange lists the bases with room that an air unit could fly to, nearest first.
func (b *bases) inTransferRange(p *state.Position, a *aircraft) []terrain.Place {
	from := baseOf(p, a)
	return slices.DeleteFunc(b.withRoom(p, a.side, from), func(at terrain.Place) bool { return from.Distance(at) > b.transferRange(a) })
}

// ready lists a side's air units of a role that could still fly to a hex, best first.
func (b *bases) ready(t *core.Turn, s *state.Side, r role, at terrain.Place) (planes []*aircraft) {
	flown := sortiesOf(t).flown
	for _, a := range forceOf(t.Pos).roster.planes {
		if a.side == s && a.role == r && !flown[a.id] && inRange(t.Pos, a, at) && b.capacity(t.Pos, s, baseOf(t.Pos, a)) > 0 {
			planes = append(planes, a)
		}
	}
	slices.SortStableFunc(planes, func(x, y *aircraft) int {
		better := y.bombing - x.bombing
		if r == fighter {
			better = y.combat - x.combat
		}
		return cmp.Or(better, x.radius-y.radius)
	})
	return planes
}

// evacuate moves the air units that have lost their base, in any weather and on any turn (EF-15).
func (b *bases) evacuate(t *core.Turn) {
	for _, a := range slices.Backward(forceOf(t.Pos).roster.planes) {
		from := baseOf(t.Pos, a)
		if from == terrain.Nowhere || b.capacity(t.Pos, a.side, from) > 0 {
			continue
		}
		if a.side != t.Side {
			sortiesOf(t).flown[a.id] = true
		}
		havens := b.inTransferRange(t.Pos, a)
		if len(havens) == 0 {
			text := fmt.Sprintf("%s was driven from %s with no base in reach, and was lost.", a.name, t.Map.Name(from))
			t.Rule(nil, rules.Ruling{Rule: "ET-9", Seat: a.side.Seat, Text: text}, aircraftSet{Unit: a.name, Lost: true})
			continue
		}
		known := t.SeenBy(a.side)
		to := lo.FindOrElse(havens, havens[0], func(at terrain.Place) bool { return !known.InContact(a.side, at) })
		text := fmt.Sprintf("%s was driven from %s, and flew to %s.", a.name, t.Map.Name(from), t.Map.Name(to))
		t.Rule(nil, rules.Ruling{Rule: "EF-15", Seat: a.side.Seat, Text: text, Tags: []string{"forced-transfer"}}, aircraftSet{Unit: a.name, Base: t.Map.Code(to)})
	}
}

// reinforce brings on the air units that are due, each at the base with room nearest to its place of entry.
func (b *bases) reinforce(t *core.Turn) {
	f := forceOf(t.Pos)
	for _, a := range f.roster.planes {
		if a.side != t.Side || f.bases[a.id] != terrain.Nowhere || f.lost[a.id] || a.turn > t.Pos.Turn {
			continue
		}
		if at, ok := lo.First(b.withRoom(t.Pos, a.side, a.entry)); ok {
			t.Rule(nil, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s arrived at %s.", a.name, t.Map.Label(at))}, aircraftSet{Unit: a.name, Base: t.Map.Code(at)})
		}
	}
}
