package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Apply implements rules.Position.
func (p *position) Apply(f rules.Fact) error {
	own, ok := f.(fact)
	if !ok {
		return fmt.Errorf("%T is no fact of an area game", f)
	}
	fold := folding{position: p}
	own.apply(&fold)
	return fold.err
}

// folding is a fact being applied. Its look-ups note the first unknown name and
// return something harmless, since such a position is thrown away.
type folding struct {
	*position
	err error
}

func (f *folding) unknown(what string, name any) {
	if f.err == nil {
		f.err = fmt.Errorf("unknown %s %v", what, name)
	}
}

func (f *folding) zone(name string) zone {
	z, ok := f.zones[name]
	if !ok {
		f.unknown("zone", name)
	}
	return z
}

func (f *folding) power(seat rules.Seat) *power {
	if pw := f.seated(seat); pw != nil {
		return pw
	}
	if seat != f.neutral.seat {
		f.unknown("power", seat)
	}
	return f.neutral
}

func (f *folding) kind(name string) *kind {
	i := slices.IndexFunc(f.kinds, func(k *kind) bool { return k.Name == name })
	if i < 0 {
		f.unknown("kind of unit", name)
	}
	return f.kinds[max(0, i)]
}

// lift takes units, with any cargo, out of a zone.
func (f *folding) lift(z zone, chosen []int) (lifted []unit) {
	rest := make([]unit, 0, len(f.stacks[z]))
	found := 0
	for _, u := range f.stacks[z] {
		switch {
		case slices.Contains(chosen, u.id):
			found++
			lifted = append(lifted, u)
		case u.aboard != 0 && slices.Contains(chosen, u.aboard):
			lifted = append(lifted, u)
		default:
			rest = append(rest, u)
		}
	}
	if found != len(chosen) {
		f.unknown("unit among", chosen)
	}
	f.stacks[z] = rest
	return lifted
}

// shift changes units, and sets them down in the same zone or another.
func (f *folding) shift(from, to zone, chosen []int, change func(*unit)) {
	lifted := f.lift(from, chosen)
	for i := range lifted {
		if slices.Contains(chosen, lifted[i].id) {
			change(&lifted[i])
		}
	}
	f.put(to, lifted...)
}

func (p *position) put(z zone, units ...unit) {
	stack := slices.Concat(p.stacks[z], units)
	slices.SortFunc(stack, func(a, b unit) int { return a.id - b.id })
	p.stacks[z] = stack
}

// everyUnit changes the units that pass a test, wherever they are.
func (f *folding) everyUnit(test func(unit) bool, change func(*unit)) {
	for z := range f.everywhere {
		if f.has(z, test) {
			f.shift(z, z, ids(f.units(z, test)), change)
		}
	}
}

func (m moved) apply(f *folding) {
	path := lo.Map(m.Path, func(s string, _ int) zone { return f.zone(s) })
	if len(path) == 0 {
		f.unknown("path", m.Path)
		return
	}
	f.shift(path[0], path[len(path)-1], m.Units, func(u *unit) {
		u.spent, u.mission, u.halted = u.spent+m.Spent, m.Mission, u.halted || m.Halted
		if len(path) > 1 {
			u.from = path[len(path)-2]
		}
	})
}

func (b boarded) apply(f *folding) {
	f.shift(f.zone(b.From), f.zone(b.Zone), []int{b.Unit}, func(u *unit) { u.aboard, u.boarded = b.Ship, true })
}

func (b bound) apply(f *folding) {
	z, beach := f.zone(b.Zone), f.zone(b.Beach)
	var ships []int
	f.shift(z, z, b.Units, func(u *unit) { u.beach, ships = beach, lists.Including(ships, u.aboard) })
	f.shift(z, z, ships, func(u *unit) { u.beach, u.halted = beach, true })
}

func (l landed) apply(f *folding) {
	z := f.zone(l.Zone)
	room := map[int]int{}
	var ships []int
	f.shift(z, f.zone(l.Beach), l.Units, func(u *unit) {
		room[u.aboard] += u.kind.TransportSize
		ships = lists.Including(ships, u.aboard)
		u.aboard, u.halted, u.from = 0, true, z
	})
	f.shift(z, z, ships, func(u *unit) { u.ferried += room[u.id] })
}

func (e engaged) apply(f *folding) {
	z := f.zone(e.Zone)
	f.shift(z, z, e.Units, func(u *unit) { u.fought = true })
}

func (r raised) apply(f *folding) {
	done := justPlaced()
	if r.Ready {
		done = Rested()
	}
	u := unit{kind: f.kind(r.Unit), owner: f.power(r.Power), aboard: r.Aboard, exertion: done}
	u.extra = f.extraMove(u)
	var fresh []unit
	for range r.Count {
		f.lastID++
		u.id = f.lastID
		fresh = append(fresh, u)
	}
	f.put(f.zone(r.Zone), fresh...)
}

func (d destroyed) apply(f *folding) { f.lift(f.zone(d.Zone), d.Units) }

func (c captured) apply(f *folding) {
	g := &f.grounds[f.zone(c.Zone)]
	g.owner, g.taken = f.power(c.Power), g.taken || !c.Quietly
}

func (s seized) apply(f *folding) {
	z, pw := f.zone(s.Zone), f.power(s.Power)
	f.shift(z, z, s.Units, func(u *unit) { u.owner, u.halted = pw, u.halted || !u.kind.Factory })
}

func (p paid) apply(f *folding) {
	if p.From != "" {
		f.states[f.power(p.From).id].money -= p.Amount
	}
	if p.To != "" {
		f.states[f.power(p.To).id].money += p.Amount
	}
}

func (r reserved) apply(f *folding) {
	s := &f.states[f.power(r.Power).id]
	s.reserve, s.bought = withLot(s.reserve, lot{f.kind(r.Unit), r.Count}), s.bought || r.Count > 0
}

func (b built) apply(f *folding) { f.grounds[f.zone(b.Zone)].built += int16(b.Count) }

func (s groundSet) apply(f *folding) {
	g := &f.grounds[f.zone(s.Zone)]
	g.value, g.damage = int16(s.Value), int16(s.Damage)
}

func (w warSet) apply(f *folding) {
	s := &f.states[f.power(w.Power).id]
	s.joined, s.attacked = !w.AtPeace, w.Attacked
	f.relate()
}

// Whatever moved or fought, aircraft apart, has had its move. Cargo that is
// still aboard has missed its landing.
func (diceEnded) apply(f *folding) {
	f.afterDice, f.begun = true, true
	f.everyUnit(func(u unit) bool { return u.exertion != Rested() }, func(u *unit) {
		u.halted = u.halted || u.kind.Domain != battle.Air && (u.spent > 0 || u.fought)
		u.mission = travelling
		if u.aboard != 0 {
			u.beach = nowhere
		}
	})
}

func (t turnBegan) apply(f *folding) {
	if f.seated(t.Power) == nil {
		f.unknown("power", t.Power)
		return
	}
	f.round, f.mover, f.afterDice, f.end = t.Round, f.seated(t.Power), false, nil
	f.Resumed, f.begun = "", true
	f.everyUnit(func(u unit) bool { return u.exertion != Rested() }, func(u *unit) { u.exertion = Rested() })
	for z := range f.grounds {
		f.grounds[z].taken, f.grounds[z].built = false, 0
	}
	for i := range f.states {
		s := &f.states[i]
		if s.bought = false; s.awaited != 0 {
			s.known, s.awaited = s.known|s.awaited, 0
			f.refit()
		}
	}
	for _, m := range f.modules {
		m.newTurn()
	}
}

func (w won) apply(f *folding) { f.end = &rules.End{Winner: w.Side, Text: w.Text} }
