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

// Raid is BOMBARD, STRIKE or ATTACK on an enemy port (SB-13).
type Raid struct {
	Kind  battle.RaidKind
	Port  *state.Place
	Units []*state.Unit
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
		return []Command{Raid{kind, port, units}}, cmp.Or(noPort, err, c.Only(grammar.Subject, grammar.To, grammar.With))
	}
}

// Order implements [Command].
func (c Raid) Order() rules.Order {
	return rules.Order{
		Text:   fmt.Sprintf("%s %s with %s", raidWords[c.Kind].verb, c.Port.Name, strings.Join(state.UnitNames(c.Units), ", ")),
		Claims: []string{c.Kind.String() + " of " + c.Port.Name}, Places: []string{c.Port.Name},
	}
}

// Step implements [Command].
func (Raid) Step() Step { return RaidStep }

// Plan implements [Command].
func (c Raid) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	raiders := t.arrived(c.raiders(t.Pos), c.Port.Next...)
	for _, u := range raiders {
		if r := t.checkReady(o, u, raidWords[c.Kind].action, "SB-13"); r != nil {
			return r
		}
	}
	raiders = state.InOrder(raiders)
	r := c.check(t, o, raiders)
	if r != nil {
		return r
	}
	factors, spent := prose.Count(battle.RaidFactors(raiders), "factor"), ""
	if c.Kind.ByAir() {
		factors += " before anti-aircraft fire"
		spent, r = t.spendAir(o, "SB-1", len(raiders))
	} else {
		spent, r = t.spendNaval(o, "SB-1", navalMove{to: c.Port})
	}
	if r != nil {
		return r
	}
	t.Pos.Assume(state.TurnDown(raiders...)...)
	o.verdict = rules.Verdict{Rule: "SB-13", Note: fmt.Sprintf("It turns %s face down, for %s. %s", state.Roster(raiders), factors, spent)}
	t.Forecasts = append(t.Forecasts, Forecast{Kind: c.Kind.String(), At: c.Port, Blind: c.hasNoTarget(t), order: o})
	t.battles = append(t.battles, plannedBattle{int(c.Kind), c.Port, func(r *battle.Resolver) { r.Raid(c.Kind, t.Side, c.Port, raiders, o.Number) }})
	return nil
}

// raiders lists the units named. In a raid by air, a carrier's name stands for its planes.
func (c Raid) raiders(p *state.Position) (units []*state.Unit) {
	for _, u := range c.Units {
		if planes := p.Aboard(u); c.Kind.ByAir() && len(planes) > 0 {
			units = append(units, planes...)
		} else {
			units = append(units, u)
		}
	}
	return units
}

func (c Raid) check(t *Impulse, o *ParsedOrder, raiders []*state.Unit) *rules.Refusal {
	enemy := t.Side.Enemy
	if t.Pos.Owner(c.Port) != enemy {
		return rules.Refuse("SB-13", "%s is not an enemy port. Those are %s.",
			prose.Capitalise(c.Port.The()), prose.And(state.PlaceNames(t.Pos.PortsOf(enemy))))
	}
	for _, u := range raiders {
		if why := c.whyNot(t.Pos, u); why != "" {
			if r := o.Breaks("SB-13", "%s cannot %s: %s.", u.Name, raidWords[c.Kind].action, why); r != nil {
				return r
			}
		}
	}
	if c.hasNoTarget(t) && !t.Options.Fog() {
		return rules.Refuse("SB-13", "There is nothing at %s for a %s. STRIKE hits aircraft, and ATTACK hits ships.", c.Port.Name, c.Kind)
	}
	return nil
}

func (c Raid) hasNoTarget(t *Impulse) bool {
	return c.Kind.ByAir() && len(c.Kind.Targets(t.Pos, t.Side.Enemy, c.Port)) == 0
}

// whyNot says why a unit cannot join the raid. It is empty if it can.
func (c Raid) whyNot(p *state.Position, u *state.Unit) string {
	pc, byAir := p.Piece(u), c.Kind.ByAir()
	fromBase := byAir && pc.Carrier == nil
	flight := p.Scenario.Flights(pc.At).To(c.Port).Cost
	approach := "the " + prose.Or(state.PlaceNames(c.Port.Next))
	switch {
	case byAir && (u.Attack == 0 || !u.IsAircraft()):
		return "that takes aircraft with attack factors"
	case !byAir && (u.Attack == 0 || !u.IsSurfaceShip()):
		return "that takes surface ships with attack factors"
	case !fromBase && !slices.Contains(c.Port.Next, pc.At):
		return "it must first be at sea in " + approach
	case fromBase && pc.AtSea():
		return "it is on patrol, and a raid is flown from a base or a carrier"
	case fromBase && flight > u.Range:
		return fmt.Sprintf("it has range %d, and needs %d from %s", u.Range, flight, pc.At.Name)
	case pc.AtSea() && p.Weather[pc.At.ID].Stormy():
		return "it must wait for better weather " + pc.At.Where()
	case lo.EveryBy(c.Port.Next, func(area *state.Place) bool { return p.Weather[area.ID].Stormy() }):
		return "it must wait for better weather in " + approach
	}
	return ""
}
