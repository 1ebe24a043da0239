package merchant

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// readFreighter reads "freighter 3" off the front.
func readFreighter(w syntax.Words, example string) (int, syntax.Words, error) {
	if w.Starts("freighter", "frt", "ship") {
		w = w[1:]
	}
	if len(w) == 0 {
		return 0, nil, phrase.Usage(example)
	}
	n, err := phrase.ReadNumber(w[:1], "", 1)
	if err != nil {
		return 0, nil, rules.Refuse("", "Name the freighter by its number, as in %s.", example)
	}
	return n, w[1:], nil
}

func freighterOrder(number int, claim, format string, args ...any) rules.Order {
	return rules.Order{Text: fmt.Sprintf(format, args...), Claims: []string{fmt.Sprintf("%s of freighter %d", claim, number)}}
}

// assignOrder is ASSIGN or REROUTE (MM-2, MM-13).
type assignOrder struct {
	number int
	route  *route
}

func (m *config) findRoute(pw *state.Power, w syntax.Words) (*route, error) {
	own := lo.Filter(m.routes, func(r *route, _ int) bool { return r.owner == pw })
	names := syntax.NewNames[*route]("route")
	for _, r := range own {
		names.Add(r, r.name, routeKey(r.name))
	}
	r, err := names.Find(routeKey(w.String()))
	if err != nil {
		return nil, rules.Refuse("MM-2", "%v The routes of %s: %s.", err, pw.Name, prose.AndOrNone(routeNames(own)))
	}
	return r, nil
}

func (m *config) readAssignment(_ *state.Scenario, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	n, w, err := readFreighter(w, m.example.assign)
	if err != nil {
		return nil, err
	}
	r, err := m.findRoute(pw, w)
	return []core.Command{assignOrder{n, r}}, err
}

func (a assignOrder) Order(*state.Scenario) rules.Order {
	return freighterOrder(a.number, "course", "ASSIGN freighter %d to %s", a.number, a.route.name)
}

func (assignOrder) Step() core.StepID { return core.NonCombatStep }

func (a assignOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	m, r := state.Of[State](t.Pos), a.route
	takePrizes(t)
	f, refusal := m.freighter(t.Power, a.number)
	if refusal == nil {
		refusal = m.checkRoute(t, o, r)
	}
	if refusal != nil {
		return core.Result{}, refusal
	}
	done := core.Result{Rule: "MM-2", Text: fmt.Sprintf("%s was assigned to the route %s.", prose.Capitalise(f.title()), r.name)}
	adrift := !f.fresh && (f.route == nil || f.refuge != state.Nowhere || lostPort(t.Pos, f.route) != state.Nowhere)
	switch {
	case adrift:
		done.Rule = "MM-13"
	case f.route == r:
		done.Note = "It is on that route already."
		return done, nil
	default:
		if done.Rule, refusal = m.checkQuota(t, o, f, r); refusal != nil {
			return done, refusal
		}
	}
	if f.fresh && !f.prize || f.port == r.origin {
		f = f.berthed(r)
	} else {
		f, done.Note = diverted(t.Pos, f, r), "It sails to join the route by the shortest way."
	}
	if f.fresh && f.prize {
		done.Rule = "MM-19"
	}
	t.Do(newState(t.Pos.Scenario, f, "assigned"))
	return done, nil
}

func (m *State) checkRoute(t *core.Turn, o *core.ParsedOrder, r *route) *rules.Refusal {
	open := routeNames(m.openRoutes(t.Pos, t.Power))
	advice := "Open to you: " + prose.And(open) + "."
	if len(open) == 0 {
		advice = "None of your routes is open."
	}
	if !isOpened(t.Pos, r) {
		if refusal := o.Breaks("MM-18", "The route %s opens when %s is at war. %s", r.name, r.opensWith.Name, advice); refusal != nil {
			return refusal
		}
	}
	if z := lostPort(t.Pos, r); z != state.Nowhere {
		return rules.Refuse("MM-13", "The route %s is closed while the enemy holds %s. %s", r.name, t.Pos.Scenario.Board.Name(z), advice)
	}
	return nil
}

// layUpOrder is LAY UP (MM-13).
type layUpOrder struct {
	number int
	port   state.Zone
}

func (m *config) readLayUp(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	n, w, err := readFreighter(w.Trim("up"), m.example.layUp)
	if err != nil {
		return nil, err
	}
	port, err := phrase.ReadTerritory(s, w.Trim("up", "in", "at", "to"))
	return []core.Command{layUpOrder{n, port}}, err
}

func (l layUpOrder) Order(s *state.Scenario) rules.Order {
	order := freighterOrder(l.number, "course", "LAY UP freighter %d in %s", l.number, s.Board.Name(l.port))
	order.Places = []string{s.Board.Name(l.port)}
	return order
}

func (layUpOrder) Step() core.StepID { return core.NonCombatStep }

func (l layUpOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	m := state.Of[State](t.Pos)
	f, r := m.freighter(t.Power, l.number)
	open := m.openRoutes(t.Pos, t.Power)
	switch {
	case r != nil:
	case f.at == state.Nowhere && f.port == state.Nowhere:
		r = rules.Refuse("MM-3", "%s has not been placed yet. ASSIGN it to a route.", prose.Capitalise(f.String()))
	case t.Pos.Foreign(t.Power, l.port) || len(t.Pos.Scenario.Board.Coast(l.port)) == 0:
		r = rules.Refuse("MM-13", "%s is no friendly port. Name a coastal territory of your side.", t.Pos.Scenario.Board.Name(l.port))
	case slices.Contains(open, f.route):
		r = o.Breaks("MM-13", "%s may not wait or leave its route while that is open.", prose.Capitalise(f.String()))
	case len(open) > 0:
		r = o.Breaks("MM-13", "A freighter is laid up only if it can switch to no other route. REROUTE it to %s.", prose.Or(routeNames(open)))
	}
	if r != nil {
		return core.Result{}, r
	}
	f.refuge, f.consigned = l.port, false
	t.Do(newState(t.Pos.Scenario, f, "sent to shelter"))
	return core.Result{Rule: "MM-13", Note: "It does not count as missing.", Text: fmt.Sprintf("%s was sent to shelter in %s.", prose.Capitalise(f.title()), t.Pos.Scenario.Board.Name(l.port))}, nil
}

func (m *State) verbs() []core.Verb {
	return []core.Verb{
		{Verb: core.NewVerb("RAID", "Attacks the freighters in a sea zone. Only destroyers and escorts defend them.", nil, m.example.raid), Read: parse.StrikeVerb(raiding)},
		{Verb: core.NewVerb("ASSIGN", "Puts a freighter on a route: a new one, a spare, a prize, one that is to carry aid, or one whose own route is closed.", []string{"REROUTE"}, m.example.assign), Read: m.readAssignment},
		{Verb: core.NewVerb("LAY", "Shelters a freighter that has no open route.", []string{"LAYUP"}, m.example.layUp), Read: m.readLayUp},
		{Verb: core.NewVerb("ESCORT", `Ties destroyers or escorts to a freighter in their zone. "With none" sets them free.`, nil, m.example.escort), Read: m.readEscort},
		{Verb: core.NewVerb("SHIP", "Loads arms for an ally on a freighter that lies in port.", nil, m.example.ship), Read: m.readShip},
	}
}
