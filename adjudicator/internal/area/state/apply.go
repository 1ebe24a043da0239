package state

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Apply implements Fact.
func (m Moved) Apply(f *Applier) {
	path := lo.Map(m.Path, func(s string, _ int) Zone { return f.Zone(s) })
	if len(path) == 0 {
		f.Unknown("path", m.Path)
		return
	}
	f.shift(path[0], path[len(path)-1], m.Units, func(u *Unit) {
		u.MovesUsed, u.Mission, u.Halted = u.MovesUsed+m.Spent, m.Mission, u.Halted || m.Halted
		if len(path) > 1 {
			u.From = path[len(path)-2]
		}
	})
}

// Apply implements Fact.
func (b Boarded) Apply(f *Applier) {
	f.shift(f.Zone(b.From), f.Zone(b.Zone), []int{b.Unit}, func(u *Unit) { u.Aboard, u.Boarded = b.Ship, true })
}

// Apply implements Fact.
func (b Bound) Apply(f *Applier) {
	z, beach := f.Zone(b.Zone), f.Zone(b.Beach)
	var ships []int
	f.shift(z, z, b.Units, func(u *Unit) { u.Beach, ships = beach, lists.AppendUnique(ships, u.Aboard) })
	f.shift(z, z, ships, func(u *Unit) { u.Beach, u.Halted = beach, true })
}

// Apply implements Fact.
func (l Landed) Apply(f *Applier) {
	z := f.Zone(l.Zone)
	room := map[int]int{}
	var ships []int
	f.shift(z, f.Zone(l.Beach), l.Units, func(u *Unit) {
		room[u.Aboard] += u.Type.TransportSize
		ships = lists.AppendUnique(ships, u.Aboard)
		u.LandedBy, u.Aboard, u.Halted, u.From = int32(u.Aboard), 0, true, z
	})
	f.shift(z, z, ships, func(u *Unit) { u.ferried += room[u.ID] })
}

// Apply implements Fact.
func (e Engaged) Apply(f *Applier) {
	z := f.Zone(e.Zone)
	f.shift(z, z, e.Units, func(u *Unit) { u.Fought = true })
	f.Pos.Territories[z].attacked = true
}

// Apply implements Fact.
func (r Raised) Apply(f *Applier) {
	done := justPlaced()
	if r.Ready {
		done = NewTurnState()
	}
	u := Unit{Type: f.UnitType(r.Unit), Owner: f.Power(r.Power), Aboard: r.Aboard, TurnState: done}
	u.extraMove = f.Pos.extraMove(u)
	var fresh []Unit
	for range r.Count {
		f.Pos.lastID++
		u.ID = f.Pos.lastID
		fresh = append(fresh, u)
	}
	f.Pos.put(f.Zone(r.Zone), fresh...)
}

// Apply implements Fact.
func (d Destroyed) Apply(f *Applier) { f.lift(f.Zone(d.Zone), d.Units) }

// Apply implements Fact.
func (c Captured) Apply(f *Applier) {
	g := &f.Pos.Territories[f.Zone(c.Zone)]
	g.Owner, g.Taken, g.ceded = f.Power(c.Power), g.Taken || !c.Quietly, g.ceded || c.Ceded
}

// Apply implements Fact.
func (s Seized) Apply(f *Applier) {
	z, pw := f.Zone(s.Zone), f.Power(s.Power)
	f.shift(z, z, s.Units, func(u *Unit) {
		u.Owner, u.Halted = pw, u.Halted || !s.Ready && !u.Type.IsFixture()
	})
}

// Apply implements Fact.
func (p Paid) Apply(f *Applier) {
	if p.From != "" {
		f.Pos.PowerStates[f.Power(p.From).Index].Money -= p.Amount
	}
	if p.To != "" {
		f.Pos.PowerStates[f.Power(p.To).Index].Money += p.Amount
	}
}

// Apply implements Fact.
func (r Reserved) Apply(f *Applier) {
	s := &f.Pos.PowerStates[f.Power(r.Power).Index]
	s.reserve, s.Bought = WithLot(s.reserve, Lot{Type: f.UnitType(r.Unit), Count: r.Count}), s.Bought || r.Count > 0
}

// Apply implements Fact.
func (b Built) Apply(f *Applier) { f.Pos.Territories[f.Zone(b.Zone)].Built += int16(b.Count) }

// Apply implements Fact.
func (s GroundSet) Apply(f *Applier) {
	g := &f.Pos.Territories[f.Zone(s.Zone)]
	g.Value, g.Damage = int16(s.Value), int16(s.Damage)
}

// Apply implements Fact.
func (w WarSet) Apply(f *Applier) {
	s := &f.Pos.PowerStates[f.Power(w.Power).Index]
	s.joined, s.Attacked = !w.AtPeace, w.Attacked
	f.Pos.relate()
}

// Apply implements Fact. Whatever moved or fought, aircraft apart, has had its
// move. Cargo that is still aboard has missed its landing.
func (DiceEnded) Apply(f *Applier) {
	f.Pos.AfterDice, f.Pos.Begun = true, true
	f.ChangeUnits(func(u Unit) bool { return u.TurnState != NewTurnState() }, func(u *Unit) {
		u.Halted = u.Halted || u.Type.Domain != battle.Air && (u.MovesUsed > 0 || u.Fought)
		u.Spent = u.Type.Domain == battle.Sea && u.Hold() > 0 && (u.MovesUsed > 0 || u.Beach != Nowhere)
		u.Mission = Travelling
		if u.Aboard != 0 {
			u.Beach = Nowhere
		}
	})
}

// Apply implements Fact.
func (t TurnBegan) Apply(f *Applier) {
	if f.Pos.Scenario.PowerOf(t.Power) == nil {
		f.Unknown("power", t.Power)
		return
	}
	f.Pos.Round, f.Pos.Mover, f.Pos.AfterDice, f.Pos.End = t.Round, f.Pos.Scenario.PowerOf(t.Power), false, nil
	f.Pos.Resumed, f.Pos.Begun = "", true
	f.Pos.ReadyUnits()
	for z := range f.Pos.Territories {
		g := &f.Pos.Territories[z]
		g.Taken, g.ceded, g.Built = false, false, 0
	}
	for i := range f.Pos.PowerStates {
		s := &f.Pos.PowerStates[i]
		if s.Bought = false; s.Awaited != 0 {
			s.Known, s.Awaited = s.Known|s.Awaited, 0
			f.updateRanges()
		}
	}
	for _, m := range f.Pos.modules {
		m.newTurn()
	}
}

// Apply implements Fact.
func (w Won) Apply(f *Applier) { f.Pos.End = &rules.End{Winner: w.Side, Text: w.Text} }

// Apply implements Fact.
func (e Embarked) Apply(f *Applier) {
	f.shift(f.Zone(e.From), f.Zone(e.Zone), []int{e.Unit}, func(u *Unit) { u.TurnState = justPlaced() })
}

// Apply implements Fact.
func (t TechnologySet) Apply(f *Applier) {
	known := f.Pos.Scenario.Technology(t.Technology)
	if known == nil {
		f.Unknown("technology", t.Technology)
		return
	}
	s, bit := &f.Pos.PowerStates[f.Power(t.Power).Index], known.Bit()
	switch {
	case t.Lost:
		s.Known, s.Awaited = s.Known&^bit, s.Awaited&^bit
	case t.Delayed:
		s.Awaited |= bit
	default:
		s.Known |= bit
	}
	f.updateRanges()
}

// updateRanges brings every unit's range into line with what its owner knows.
func (f *Applier) updateRanges() {
	f.ChangeUnits(func(u Unit) bool { return u.extraMove != f.Pos.extraMove(u) }, func(u *Unit) { u.extraMove = f.Pos.extraMove(*u) })
}
