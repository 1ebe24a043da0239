package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	allAtWarOption = "arms-need-all-at-war"
	aidTopic       = "aid"
	otherPort      = "other port"
)

// consignment is SHIP (MM-14, MM-15, MM-17).
type consignment struct {
	lot    lot
	number int
	port   zone
}

func (m *charter) readConsignment(s *scenario, _ *power, w syntax.Words) ([]command, error) {
	example := m.example.ship
	var c consignment
	var list []lot
	var err error
	for _, part := range w.Clauses([]string{"on", "aboard", "with", "by", "in"}, []string{"to", "for"}, []string{"from"}) {
		switch part.Key {
		case "":
			list, err = s.readCounted(part.Words)
		case "on":
			c.number, _, err = readFreighter(part.Words, example)
		case "to":
			c.port, err = s.territory(part.Words)
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case c.number == 0 || !w.Has("to", "for"):
		return nil, rules.Refuse("", `SHIP sends arms to an ally, as in %s. Your own troops MOVE "by sea".`, example)
	case len(list) > 1:
		return nil, rules.Refuse("MM-14", "A freighter carries %s, and no mixture.", s.freighterLoads())
	}
	c.lot = list[0]
	return []command{c}, nil
}

func (c consignment) order(s *scenario) rules.Order {
	order := freighterOrder(c.number, "cargo", "SHIP %s on freighter %d to %s", c.lot, c.number, s.name(c.port))
	order.Places = []string{s.name(c.port)}
	return order
}

func (consignment) stage() StepID { return NonCombatStep }

// stowage is how many of a kind a freighter holds (MM-14).
func stowage(k *kind) int {
	switch {
	case k.Special || k.Infantry:
		return 0
	case k.Artillery:
		return 2
	}
	if k.Domain == battle.Air || k.Blitz {
		return 1
	}
	return 0
}

func (c consignment) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	m := Of[merchant](t.position)
	f, r := m.freighter(t.power, c.number)
	if r != nil {
		return deed{}, r
	}
	for _, vet := range []func(*turn, *filed, *merchant) *rules.Refusal{c.vetWar, c.vetArms, c.vetReceiver} {
		if r := vet(t, o, m); r != nil {
			return deed{}, r
		}
	}
	if f.route == nil || f.port == nowhere || f.loaded() || f.fresh {
		return deed{}, rules.Refuse("MM-14", "%s loads only when it lies empty in a port of its route, from the turn after it is placed. It is %s.",
			prose.Capitalise(f.String()), t.whereabouts(f))
	}
	rule := "MM-14"
	if t.owner(c.port) == m.aid.to {
		rule = "MM-15"
	}
	done := deed{rule: rule, tags: []string{"arms shipped"}}
	if f.goal() != c.port {
		i := slices.IndexFunc(m.routes, func(r *route) bool { return r.owner == t.power && r.origin == f.port && r.end == c.port })
		if i < 0 {
			return done, rules.Refuse("MM-4", "%s keeps to the routes, and none of yours leads from %s to %s. It is bound for %s.",
				prose.Capitalise(f.String()), t.name(f.port), t.name(c.port), t.name(f.goal()))
		}
		if r := m.vetRoute(t, o, m.routes[i]); r != nil {
			return done, r
		}
		f, done.note = f.berthed(m.routes[i]), "It changes to the route "+m.routes[i].name+". "
	}
	arms := t.units(f.port, func(u unit) bool { return u.owner == t.power && u.kind == c.lot.kind && u.spent == 0 && !u.halted })
	if len(arms) < c.lot.count {
		return done, rules.Refuse("MM-14", "%s lies at %s, where you have %s that can be loaded. Arms must be in the port since the turn began.",
			prose.Capitalise(f.String()), t.name(f.port), lot{c.lot.kind, len(arms)})
	}
	f.cargo, f.consigned = c.lot, true
	t.do(destroyed{Units: ids(arms[:c.lot.count]), Zone: t.name(f.port)}, t.befell(f, "loaded"))
	voyage := max(1, (len(f.route.lane)+m.kind.Move-2)/max(1, m.kind.Move))
	done.note += fmt.Sprintf("The voyage takes %s, and then the arms belong to %s.", prose.Count(voyage, "turn"), t.owner(c.port).name)
	done.text = fmt.Sprintf("%s loaded %s in %s, for %s.", prose.Capitalise(f.title()), c.lot, t.name(f.port), t.name(c.port))
	return done, nil
}

func (c consignment) vetWar(t *turn, o *filed, m *merchant) *rules.Refusal {
	peaceful := lo.Filter(t.powers, func(pw *power, _ int) bool { return !t.atWar(pw) })
	switch receiver := t.owner(c.port); {
	case !t.atWar(t.power):
		rule := "MM-14"
		if t.power == m.programme.power {
			rule = "MM-17"
		}
		return o.Breaks(rule, "At peace your freighters carry only raw materials. Arms can go once you are at war.")
	case receiver == m.aid.to && !t.states[receiver.id].attacked:
		return o.Breaks("MM-15", "Aid can go to %s only once the enemy has attacked it.", receiver.name)
	case !t.atWar(receiver):
		return o.Breaks("MM-14", "%s is at peace, and can be sent arms once it is at war.", receiver.Name())
	case t.options.On(allAtWarOption) && len(peaceful) > 0:
		return o.Breaks("MM-14", "In this game arms can be shipped only once all powers are at war, and %s is not.", peaceful[0].name)
	}
	return nil
}

func (c consignment) vetArms(t *turn, o *filed, _ *merchant) *rules.Refusal {
	switch k := c.lot.kind; {
	case k.Domain == battle.Sea || k.Factory:
		return rules.Refuse("MM-14", "A freighter carries %s, and never %s.", t.freighterLoads(), k.Plural)
	case k.Infantry:
		return o.Breaks("MM-6", `A freighter never carries troops. Send infantry by transport, with MOVE and "by sea".`)
	case c.lot.count > stowage(k):
		return o.Breaks("MM-14", "A freighter carries %s, and no special unit, so not %s.", t.freighterLoads(), c.lot)
	}
	return nil
}

func (c consignment) vetReceiver(t *turn, o *filed, m *merchant) *rules.Refusal {
	switch receiver := t.owner(c.port); {
	case !t.SameSide(t.power, receiver):
		return rules.Refuse("MM-14", "Arms go to the port of an ally, and %s belongs to %s.", t.name(c.port), receiver.name)
	case receiver == t.power:
		return o.Breaks("MM-14", `A freighter carries arms for an ally, never for your own forces. Use a transport, with MOVE and "by sea".`)
	case receiver != m.aid.to:
	case !slices.Contains(m.aid.ports, c.port):
		return o.Breaks("MM-15", "Aid for %s is unloaded only at %s.", receiver.name, prose.Or(t.names(m.aid.ports)))
	case !slices.Contains(m.aid.from, t.power):
		return o.Breaks("MM-15", "Only %s may send aid to %s.", prose.And(powerNames(m.aid.from)), receiver.name)
	}
	return nil
}

// carriesAid is true of a ship whose port has fallen while it brings aid there.
func (m *merchant) carriesAid(p *position, f freighter) bool {
	return f.loaded() && f.route != nil && f.refuge == nowhere && slices.Contains(m.aid.ports, f.route.end) && p.cut(f.route) == f.route.end
}

// steerAid follows the sender's standing order when the port has fallen (MM-15).
func (m *merchant) steerAid(t *turn, f freighter) freighter {
	ruling := rules.Ruling{Rule: "MM-15", Text: fmt.Sprintf("The enemy holds %s, so %s ", t.name(f.route.end), f.title())}
	others := lo.Filter(m.openRoutes(t.position, f.owner), func(r *route, _ int) bool { return slices.Contains(m.aid.ports, r.end) })
	switch wish := t.standingOn(f.owner, aidTopic, nowhere); {
	case f.homeward:
		return f
	case wish == "home":
		f.homeward, f.consigned = true, false
		ruling.Text += "turned for home with its cargo."
	case wish == otherPort && len(others) > 0:
		f.route = others[0]
		ruling.Text += "made for " + t.name(f.route.end) + "."
	default:
		return f
	}
	t.rule(ruling, t.befell(f, "diverted"))
	return f
}

// discharge unloads a ship in port: to the ally that it was meant for, or else
// back to its owner.
func (m *merchant) discharge(t *turn, f freighter) {
	holder := t.owner(f.port)
	if !f.loaded() || !t.SameSide(f.owner, holder) || !f.consigned && holder != f.owner {
		return
	}
	cargo := f.cargo
	f.cargo = lot{}
	ruling := rules.Ruling{Rule: "MM-14", Text: fmt.Sprintf("%s unloaded %s in %s, for %s.", prose.Capitalise(f.title()), cargo, t.name(f.port), holder.name)}
	if holder != f.owner && slices.Contains(m.aid.ports, f.port) {
		ruling.Rule, ruling.Tags = "MM-15", []string{"aid reached " + t.name(f.port)}
	}
	t.rule(ruling, t.befell(f, "unloaded"), raised{Power: holder.seat, Unit: cargo.kind.Name, Count: cargo.count, Zone: t.name(f.port)})
}
