package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
)

// raid is BOMBARD, STRIKE or ATTACK on an enemy port (SB-13).
type raid struct {
	kind  battle.RaidKind
	port  *state.Place
	units []*state.Unit
}

var raidWords = [...]struct {
	verb   string
	action Action
}{
	battle.GroundStrike: {"STRIKE", "make a ground strike"},
	battle.PortAttack:   {"ATTACK", "make a port attack"},
	battle.Bombardment:  {"BOMBARD", "bombard the shore"},
}

func raidReader(kind battle.RaidKind) func(Reader, *grammar.Clauses) ([]Command, error) {
	return func(r Reader, c *grammar.Clauses) ([]Command, error) {
		port, noPort := r.Names.Target(c)
		if noPort == nil && !port.Port {
			return nil, rules.Refuse("SB-13", "A %s is made on a port. To fight at sea, write %s.", kind, Search{Area: port}.Order().Text)
		}
		units, points, err := r.Names.Force(c.Items(grammar.With))
		if points > 0 {
			err = rules.Refuse("SB-13", "Convoy points cannot %s. Leave them out.", raidWords[kind].action)
		}
		return []Command{raid{kind, port, units}}, cmp.Or(noPort, err, c.Only(grammar.Subject, grammar.To, grammar.With))
	}
}

func (c raid) Order() rules.Order {
	return rules.Order{
		Text:   fmt.Sprintf("%s %s with %s", raidWords[c.kind].verb, c.port.Name, strings.Join(state.UnitNames(c.units), ", ")),
		Claims: []string{c.kind.String() + " of " + c.port.Name}, Places: []string{c.port.Name},
	}
}

func (raid) Step() Step { return RaidStep }

func (c raid) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	raiders := c.raiders(t.Pos)
	for _, u := range raiders {
		if r := t.checkReady(o, u, raidWords[c.kind].action, "SB-13"); r != nil {
			return r
		}
	}
	raiders = state.InOrder(raiders)
	r := c.check(t, o, raiders)
	if r != nil {
		return r
	}
	factors, spent := prose.Count(battle.RaidFactors(raiders), "factor"), ""
	if c.kind.ByAir() {
		factors += " before anti-aircraft fire"
		spent, r = t.spendAir(o, "SB-1", len(raiders))
	} else {
		spent, r = t.spendNaval(o, "SB-1", navalMove{to: c.port})
	}
	if r != nil {
		return r
	}
	t.Pos.Assume(state.TurnDown(raiders...)...)
	o.verdict = rules.Verdict{Rule: "SB-13", Note: fmt.Sprintf("It turns %s face down, for %s. %s", state.Roster(raiders), factors, spent)}
	t.battles = append(t.battles, plannedBattle{int(c.kind), c.port, func(r *battle.Resolver) { r.Raid(c.kind, t.Side, c.port, raiders, o.Number) }})
	return nil
}

// raiders lists the units named. In a raid by air, a carrier's name stands for its planes.
func (c raid) raiders(p *state.Position) (units []*state.Unit) {
	for _, u := range c.units {
		if planes := p.Aboard(u); c.kind.ByAir() && len(planes) > 0 {
			units = append(units, planes...)
		} else {
			units = append(units, u)
		}
	}
	return units
}

func (c raid) check(t *Impulse, o *ParsedOrder, raiders []*state.Unit) *rules.Refusal {
	enemy := t.Side.Enemy
	if t.Pos.Owner(c.port) != enemy {
		return rules.Refuse("SB-13", "%s is not an enemy port. Those are %s.",
			prose.Capitalise(c.port.The()), prose.And(state.PlaceNames(t.Pos.PortsOf(enemy))))
	}
	for _, u := range raiders {
		if why := c.whyNot(t.Pos, u); why != "" {
			if r := o.Breaks("SB-13", "%s cannot %s: %s.", u.Name, raidWords[c.kind].action, why); r != nil {
				return r
			}
		}
	}
	if c.kind.ByAir() && len(c.kind.Targets(t.Pos, enemy, c.port)) == 0 {
		return rules.Refuse("SB-13", "There is nothing at %s for a %s. STRIKE hits aircraft, and ATTACK hits ships.", c.port.Name, c.kind)
	}
	return nil
}

// whyNot says why a unit cannot join the raid. It is empty if it can.
func (c raid) whyNot(p *state.Position, u *state.Unit) string {
	pc, byAir := p.Piece(u), c.kind.ByAir()
	fromBase := byAir && pc.Carrier == nil
	flight := p.Scenario.Flights(pc.At).To(c.port).Cost
	approach := "the " + prose.Or(state.PlaceNames(c.port.Next))
	switch {
	case byAir && (u.Attack == 0 || !u.IsAircraft()):
		return "that takes aircraft with attack factors"
	case !byAir && (u.Attack == 0 || !u.IsSurfaceShip()):
		return "that takes surface ships with attack factors"
	case !fromBase && !slices.Contains(c.port.Next, pc.At):
		return "it must first be at sea in " + approach
	case fromBase && pc.AtSea():
		return "it is on patrol, and a raid is flown from a base or a carrier"
	case fromBase && flight > u.Range:
		return fmt.Sprintf("it has range %d, and needs %d from %s", u.Range, flight, pc.At.Name)
	case pc.AtSea() && p.Weather[pc.At.ID].Stormy():
		return "it must wait for better weather " + pc.At.Where()
	case lo.EveryBy(c.port.Next, func(area *state.Place) bool { return p.Weather[area.ID].Stormy() }):
		return "it must wait for better weather in " + approach
	}
	return ""
}
