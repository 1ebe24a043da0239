package merchant

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	allAtWarOption = "arms-need-all-at-war"
	aidTopic       = "aid"
	otherPort      = "other port"
)

// shipOrder is SHIP (MM-14, MM-15, MM-17).
type shipOrder struct {
	lot    state.Lot
	number int
	port   state.Zone
}

func (m *config) readShip(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	example := m.example.ship
	var c shipOrder
	var list []state.Lot
	var err error
	for _, part := range w.Clauses([]string{"on", "aboard", "with", "by", "in"}, []string{"to", "for"}, []string{"from"}) {
		switch part.Key {
		case "":
			list, err = phrase.ReadCounted(s, part.Words)
		case "on":
			c.number, _, err = readFreighter(part.Words, example)
		case "to":
			c.port, err = phrase.ReadTerritory(s, part.Words)
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case c.number == 0 || !w.Has("to", "for"):
		return nil, rules.Refuse("", `SHIP sends arms to an ally, as in %s. Your own troops MOVE "by sea".`, example)
	case len(list) > 1:
		return nil, rules.Refuse("MM-14", "A freighter carries %s, and no mixture.", m.freighterLoads(s))
	}
	c.lot = list[0]
	return []core.Command{c}, nil
}

func (c shipOrder) Order(s *state.Scenario) rules.Order {
	order := freighterOrder(c.number, "cargo", "SHIP %s on freighter %d to %s", c.lot, c.number, s.Board.Name(c.port))
	order.Places = []string{s.Board.Name(c.port)}
	return order
}

func (shipOrder) Step() core.StepID { return core.NonCombatStep }

// capacityFor is how many of a kind a freighter holds (MM-14).
func (m *config) capacityFor(k *state.UnitType) int {
	switch {
	case k.Special || k.Infantry:
		return 0
	case slices.Contains(m.guns, k):
		return 2
	}
	if k.Domain == battle.Air || k.Blitz {
		return 1
	}
	return 0
}

func (c shipOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	m := state.Of[State](t.Pos)
	f, r := m.freighter(t.Power, c.number)
	if r != nil {
		return core.Result{}, r
	}
	for _, vet := range []func(*core.Turn, *core.ParsedOrder, *State) *rules.Refusal{c.checkWar, c.checkArms, c.checkReceiver} {
		if r := vet(t, o, m); r != nil {
			return core.Result{}, r
		}
	}
	if f.loaded() {
		return core.Result{}, rules.Refuse("MM-14", "%s loads only when it is empty, and has %s aboard.", prose.Capitalise(f.String()), f.Cargo)
	}
	if f.route == nil || f.port == state.Nowhere || f.fresh {
		return core.Result{}, rules.Refuse("MM-14", "%s loads only when it lies empty in a port of its route, from the turn after it is placed. It is %s.",
			prose.Capitalise(f.String()), whereabouts(t.Pos.Scenario, f))
	}
	rule := "MM-14"
	if holderOf(t.Pos, c.port) == m.aid.to {
		rule = "MM-15"
	}
	done := core.Result{Rule: rule, Tags: []string{"arms shipped"}}
	if f.goal() != c.port {
		i := slices.IndexFunc(m.routes, func(r *route) bool { return r.owner == t.Power && r.origin == f.port && r.end == c.port })
		if i < 0 {
			return done, rules.Refuse("MM-4", "%s keeps to the routes, and none of yours leads from %s to %s. It is bound for %s.",
				prose.Capitalise(f.String()), t.Pos.Scenario.Board.Name(f.port), t.Pos.Scenario.Board.Name(c.port), t.Pos.Scenario.Board.Name(f.goal()))
		}
		if r := m.checkRoute(t, o, m.routes[i]); r != nil {
			return done, r
		}
		if _, r := m.checkQuota(t, o, f, m.routes[i]); r != nil {
			return done, r
		}
		f, done.Note = f.berthed(m.routes[i]), "It changes to the route "+m.routes[i].name+". "
	}
	arms := t.Pos.Units(f.port, func(u state.Unit) bool {
		return u.Owner == t.Power && u.Type == c.lot.Type && u.MovesUsed == 0 && !u.Halted
	})
	if len(arms) < c.lot.Count {
		return done, rules.Refuse("MM-14", "%s lies at %s, where you have %s that can be loaded. Arms must be in the port since the turn began.",
			prose.Capitalise(f.String()), t.Pos.Scenario.Board.Name(f.port), state.Lot{Type: c.lot.Type, Count: len(arms)})
	}
	f.Cargo, f.consigned = c.lot, true
	t.Do(state.Destroyed{Units: state.IDs(arms[:c.lot.Count]), Zone: t.Pos.Scenario.Board.Name(f.port), Shipped: true}, newState(t.Pos.Scenario, f, "loaded"))
	voyage := max(1, (len(f.route.lane)+m.unitType.Move-2)/max(1, m.unitType.Move))
	done.Note += fmt.Sprintf("The voyage takes %s. The arms stay aboard, and can be sunk, until your next turn after that begins. Then they belong to %s.", prose.Count(voyage, "turn"), holderOf(t.Pos, c.port).Name)
	done.Text = fmt.Sprintf("%s loaded %s in %s, for %s.", prose.Capitalise(f.title()), c.lot, t.Pos.Scenario.Board.Name(f.port), t.Pos.Scenario.Board.Name(c.port))
	return done, nil
}

func (c shipOrder) checkWar(t *core.Turn, o *core.ParsedOrder, m *State) *rules.Refusal {
	peaceful := lo.Filter(t.Pos.Scenario.Powers, func(pw *state.Power, _ int) bool { return !atWar(t.Pos, pw) })
	switch receiver := holderOf(t.Pos, c.port); {
	case !atWar(t.Pos, t.Power):
		rule := "MM-14"
		if t.Power == m.programme.power {
			rule = "MM-17"
		}
		return o.Breaks(rule, "At peace your freighters carry only raw materials. Arms can go once you are at war.")
	case receiver == m.aid.to && !wasAttacked(t.Pos, receiver):
		return o.Breaks("MM-15", "Aid can go to %s only once %s.", receiver.Name, lo.Ternary(t.Pos.Scenario.HasPolitics(), "it is at war", "the enemy has attacked it"))
	case !atWar(t.Pos, receiver):
		return o.Breaks("MM-14", "%s is at peace, and can be sent arms once it is at war.", receiver.Subject())
	case t.Options.On(allAtWarOption) && len(peaceful) > 0 && receiver != m.aid.to:
		return o.Breaks("MM-14", "Arms can be shipped to %s only once all powers are at war, and %s is not.", receiver.Name, peaceful[0].Name)
	}
	return nil
}

func (c shipOrder) checkArms(t *core.Turn, o *core.ParsedOrder, m *State) *rules.Refusal {
	switch k := c.lot.Type; {
	case k.Domain == battle.Sea || k.IsFacility():
		return rules.Refuse("MM-14", "A freighter carries %s, and never %s.", m.freighterLoads(t.Pos.Scenario), k.Plural)
	case k.Infantry:
		return o.Breaks("MM-6", `A freighter never carries troops. Send infantry by transport, with MOVE and "by sea".`)
	case c.lot.Count > m.capacityFor(k):
		return o.Breaks("MM-14", "A freighter carries %s, and no special unit, so not %s.", m.freighterLoads(t.Pos.Scenario), c.lot)
	}
	return nil
}

func (c shipOrder) checkReceiver(t *core.Turn, o *core.ParsedOrder, m *State) *rules.Refusal {
	switch receiver := holderOf(t.Pos, c.port); {
	case !t.Pos.SameSide(t.Power, receiver) || !t.Pos.Scenario.Seated(receiver):
		return rules.Refuse("MM-14", "Arms go to the port of an ally, and %s belongs to %s.", t.Pos.Scenario.Board.Name(c.port), receiver.Name)
	case receiver == t.Power:
		return o.Breaks("MM-14", `A freighter carries arms for an ally, never for your own forces. Use a transport, with MOVE and "by sea".`)
	case receiver != m.aid.to:
	case !slices.Contains(m.aid.ports, c.port):
		return o.Breaks("MM-15", "Aid for %s is unloaded only at %s.", receiver.Name, prose.Or(t.Pos.Scenario.Board.Names(m.aid.ports)))
	case !slices.Contains(m.aid.from, t.Power):
		return o.Breaks("MM-15", "Only %s may send aid to %s.", prose.And(module.PowerNames(m.aid.from)), receiver.Name)
	}
	return nil
}

// carriesAid is true of a ship whose port has fallen while it brings aid there.
func (m *State) carriesAid(p *state.Position, f Freighter) bool {
	return f.loaded() && f.route != nil && f.refuge == state.Nowhere && m.bringsAid(f.route) && lostPort(p, f.route) == f.route.end
}

// steerAid follows the sender's standing order when the port has fallen (MM-15).
func (m *State) steerAid(t *core.Turn, f Freighter) Freighter {
	ruling := rules.Ruling{Rule: "MM-15", Text: fmt.Sprintf("The enemy holds %s, so %s ", t.Pos.Scenario.Board.Name(f.route.end), f.title())}
	others := lo.Filter(m.openRoutes(t.Pos, f.owner), func(r *route, _ int) bool { return m.bringsAid(r) })
	switch wish := t.StandingOn(f.owner, aidTopic, state.Nowhere); {
	case f.homeward:
		return f
	case wish == "home":
		f.homeward, f.consigned = true, false
		ruling.Text += "turned for home with its cargo."
	case wish == otherPort && len(others) > 0:
		f.route = others[0]
		ruling.Text += "made for " + t.Pos.Scenario.Board.Name(f.route.end) + "."
	default:
		return f
	}
	t.Rule(ruling, newState(t.Pos.Scenario, f, "diverted"))
	return f
}

// canUnload reports whether a ship's cargo is wanted in a port: by the ally that
// it was meant for, or else by its owner.
func canUnload(p *state.Position, f Freighter, port state.Zone) bool {
	holder := holderOf(p, port)
	return f.loaded() && p.SameSide(f.owner, holder) && p.Scenario.Seated(holder) && (f.consigned || holder == f.owner)
}

// unloadArms unloads the ships that reached port in the mover's last turn. The
// wait lets every enemy attack the cargo, however short the voyage (MM-14).
func unloadArms(t *core.Turn) {
	m := state.Of[State](t.Pos)
	for _, f := range m.of(t.Power) {
		if !f.arrived() || !canUnload(t.Pos, f, f.port) {
			continue
		}
		cargo, holder, port := f.Cargo, holderOf(t.Pos, f.port), t.Pos.Scenario.Board.Name(f.port)
		f.Cargo, f.homeward = state.Lot{}, !f.homeward
		ruling := rules.Ruling{Rule: "MM-14", Text: fmt.Sprintf("%s unloaded %s in %s, for %s.", prose.Capitalise(f.title()), cargo, port, holder.Name)}
		if holder != f.owner && slices.Contains(m.aid.ports, f.port) {
			ruling.Rule, ruling.Tags = "MM-15", []string{"aid reached " + port}
		}
		t.Rule(ruling, newState(t.Pos.Scenario, f, "unloaded"), state.Raised{Power: holder.Seat, Unit: cargo.Type.Name, Count: cargo.Count, Zone: port})
	}
}
