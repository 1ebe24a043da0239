package standin

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/state"
)

const (
	// sparePoints is how many convoy points the stand-in likes to have in an area
	// beyond its chains' needs, and reservePoints how many more in port.
	sparePoints   = 2
	reservePoints = 12

	// It guards convoys only with units that can reach minGuardBox, and prefers
	// those that can reach goodGuardBox. As escorts, those would be face up (ES-9).
	minGuardBox  = 2
	goodGuardBox = 3
)

// fillChains sails convoy points into the widest gaps. Except in a turn's last
// impulse, it keeps two moves back for escorts.
func (pl *player) fillChains() {
	p, t := pl.pos, pl.impulse
	moves := pl.side.NavalMoves
	if !p.LastImpulse() {
		moves = max(1, moves-2)
	}
	for _, area := range lists.SortedByDesc(p.Scenario.Areas, p.Shortfall) {
		for _, port := range t.ConvoySources(area) {
			if short := p.Shortfall(area); short > 0 && t.NavalMovesUsed() < moves {
				pl.try(core.ConvoyMove{Points: min(short+sparePoints, t.Sailable(port)), From: port, To: area, Box: core.HighestBox})
			}
		}
	}
}

// guardConvoys sends warships and bombers to the convoys, and transports to gaps
// in the chains. Where there is no escort duty, the guards take box 0.
func (pl *player) guardConvoys() {
	shortOfFuel := pl.impulse.Options.On(state.OilOption) && pl.pos.Fuel[pl.side.ID] < pl.side.FuelIncome
	box := 0
	if slices.ContainsFunc(pl.side.Units, pl.impulse.Registry.EscortDuty().Eligible) {
		box = state.ConvoyBox
	}
	pl.launch(func(u *state.Unit) bool {
		return u.IsSurfaceShip() && !u.CarriesTroops() && (u.Fuel < 2 || !shortOfFuel)
	}, box, pl.valueGuard(3))
	pl.launch(isBomber, box, pl.valueGuard(1))
	pl.launch(func(u *state.Unit) bool { return u.Cargo > 0 }, core.HighestBox, pl.valueCargo)
}

// valueGuard favours areas where the convoys are many, threatened and least protected.
func (pl *player) valueGuard(maxUnits int) valuation {
	return func(ready []*state.Unit, area *state.Place, box func(*state.Unit) int) sortie {
		p := pl.pos
		if p.Convoys[area.ID] == 0 {
			return sortie{}
		}
		able := lists.SortedByDesc(state.Select(ready, func(u *state.Unit) bool { return box(u) >= minGuardBox }), func(u *state.Unit) int { return u.ASW })
		able = able[:min(len(able), maxUnits)]
		gain := lo.SumBy(able, func(u *state.Unit) int { return protection(u, box(u) >= goodGuardBox) })
		cover := lo.SumBy(p.InBox(pl.side, area, state.ConvoyBox), func(u *state.Unit) int { return protection(u, !p.Piece(u).FaceDown) })
		return sortie{able, 20 * gain * p.Convoys[area.ID] * (1 + pl.threat(area)) / (2 + cover)}
	}
}

// protection is what one guard is worth to a convoy.
func protection(u *state.Unit, faceUp bool) int {
	if faceUp {
		return u.ASW + 2
	}
	return u.ASW + 1
}

func (pl *player) valueCargo(ready []*state.Unit, area *state.Place, box func(*state.Unit) int) sortie {
	return sortie{state.Select(ready, func(u *state.Unit) bool { return box(u) > 0 }), pl.pos.Shortfall(area)}
}

// threat is a third of the enemy submarines that are in an area, or in a port
// within two areas of it.
func (pl *player) threat(area *state.Place) int {
	leadsThere := func(first *state.Place) bool { return first == area || slices.Contains(first.Next, area) }
	return lo.CountBy(pl.side.Enemy.Units, func(u *state.Unit) bool {
		at := pl.pos.Piece(u).At
		return u.IsSubmarine() && (at == area || at != nil && at.Port && slices.ContainsFunc(at.Next, leadsThere))
	}) / 3
}

// embarkPlanes puts carrier planes that are ashore on a carrier with room.
func (pl *player) embarkPlanes() {
	for _, plane := range pl.side.Units {
		if pc := pl.pos.Piece(plane); plane.Class != state.CarrierPlane || pc.At == nil || pc.Carrier != nil {
			continue
		}
		for _, ship := range pl.side.Units {
			if ship.Planes > len(pl.pos.Aboard(ship)) && pl.try(core.Rebase{Unit: plane, Carrier: ship}) {
				break
			}
		}
	}
}

// buildConvoys spends up to four fifths of the points on filling the chains and
// the reserve. It builds at the port that has fewest for the traffic next to it.
func (pl *player) buildConvoys() {
	p, s := pl.pos, pl.pos.Scenario
	stock := func(at *state.Place) int { return p.Convoys[at.ID] + p.Resting[at.ID] }
	wanted := reservePoints
	for _, area := range s.Areas {
		wanted += max(0, s.Demand(area)-stock(area))
	}
	for _, port := range s.Ports {
		wanted -= min(stock(port), reservePoints)
	}
	if points := min(wanted, p.Points[pl.side.ID]*4/5/s.Convoy.Cost); points > 0 {
		port, _ := lists.MaxBy(p.PortsOf(pl.side), func(port *state.Place) int {
			return lo.SumBy(port.Next, func(area *state.Place) int { return s.Demand(area) + p.Shortfall(area) }) - 2*stock(port)
		})
		pl.try(core.Build{Points: points, Port: port})
	}
}
