package battle

import (
	"fmt"
	"reflect"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// Under fog a battle is secret until there is contact. From then on its rulings are
// public, so their words and facts keep to what is in its place.

func (b *Battle) foggy() bool { return b.resolver.Resolution.Options.Fog() }

// makeContact plays the starter's first roll, and reports whether it found (FW-13).
func (b *Battle) makeContact(units []*state.Unit) bool {
	f, enemy := b.forces[0], b.forces[1]
	b.rule(state.Ruling("FW-13", f.Side, "%s searched %s, weather %s, by turning %s face down.", f.Name(), b.at.The(), f.weather(), state.Roster(units)), "search")
	b.Record(state.TurnDown(units...)...)

	b.round = 1
	f.die = b.roll("SB-5", f, "", 0)
	enemy.lyingLow = b.meansLieLow(b.resolver.Standing.Peek(enemy.Side, standing.Submarines, b.at))
	f.Include(f.finders(f.Bonus()), false)
	if len(f.included) == 0 || len(findableBoxes(f)) == 0 {
		b.findNothing(f)
		return false
	}
	b.contact, enemy.lyingLow = true, false
	look := state.Look{Pos: b.pos, At: b.at}
	b.rule(state.Ruling("FW-13", f.Side, "Contact %s, weather %s. %s searched with %s. It found %s.",
		b.at.Where(), f.weather(), f.Name(), look.Account(f.Side), look.Account(enemy.Side)), rules.TagSighting)
	b.Record(state.Fought{At: b.at.Name})
	b.showArea()
	return true
}

// findNothing goes by the searcher's own units alone, so it is the same whatever is there.
func (b *Battle) findNothing(f *Force) {
	text := fmt.Sprintf("%s rolled %d, and found nothing %s.", f.Name(), f.die, b.at.Where())
	if f.Include(f.finders(bonusFor(f.Turned)), false); len(f.included) == 0 {
		b.Tell("FW-13", f.Side, "%s The enemy may be there all the same.", text)
		return
	}
	empty := state.Sighted{By: f.Side.Seat, At: b.at.Name, SurfaceOnly: !f.has((*state.Unit).IsAircraft)}
	found := "anything that can be brought to battle"
	if empty.SurfaceOnly && f.Side.Enemy.HasSubmarines() {
		found += ", except submarines lying low"
	}
	b.rule(state.Ruling("FW-13", f.Side, "%s That roll would have found %s.", text, found), rules.TagSighting)
	b.Record(empty)
}

// showArea lets both sides see the area of a combat as it is now, and the fate of what has left it.
func (b *Battle) showArea() {
	if !b.foggy() {
		return
	}
	var fought []*state.Unit
	if b.began != nil {
		fought = state.Select(b.pos.Scenario.Units, func(u *state.Unit) bool { return b.began.Piece(u).At == b.at })
	}
	if now := (state.Look{Pos: b.pos, At: b.at}).Fact(fought...); !reflect.DeepEqual(now, b.sighted) {
		b.sighted = now
		b.Record(now)
	}
}

// showPort lets both sides see a port after a raid, and any ships that shelled it (FW-15).
// fought has the raiders, and what was in the port before.
func (b *Battle) showPort(fought []*state.Unit) {
	if !b.foggy() {
		return
	}
	f, look := b.forces[0], state.Look{Pos: b.pos, At: b.at}
	b.rule(state.Ruling("FW-15", f.Side, "As they left %s, the raiders saw %s.", b.at.Name, look.Account(f.Side.Enemy)), rules.TagSighting)
	b.Record(look.Fact(fought...))
	if b.kind == Bombardment.String() {
		b.Record(b.pos.Sight(f.units...))
	}
}

// GoHome sends units from the battle to their bases, which under fog the enemy does not learn.
func (b *Battle) GoHome(units ...*state.Unit) (facts []rules.Fact) {
	if !b.foggy() {
		return state.GoHome(b.pos, units...)
	}
	for _, u := range units {
		facts = append(facts, state.WentHome{Unit: u.Name}, state.Turned{Unit: u.Name, Down: true})
	}
	return facts
}

func (b *Battle) baseOf(u *state.Unit) string {
	if b.foggy() {
		return "its base"
	}
	return b.pos.Piece(u).Base.Name
}
