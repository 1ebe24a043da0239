package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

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
		return 0, nil, usage(example)
	}
	n, err := readNumber(w[:1], "", 1)
	if err != nil {
		return 0, nil, rules.Refuse("", "Name the freighter by its number, as in %s.", example)
	}
	return n, w[1:], nil
}

func freighterOrder(number int, claim, format string, args ...any) rules.Order {
	return rules.Order{Text: fmt.Sprintf(format, args...), Claims: []string{fmt.Sprintf("%s of freighter %d", claim, number)}}
}

// assignment is ASSIGN or REROUTE (MM-2, MM-13).
type assignment struct {
	number int
	route  *route
}

func (m *charter) findRoute(pw *power, w syntax.Words) (*route, error) {
	own := lo.Filter(m.routes, func(r *route, _ int) bool { return r.owner == pw })
	names := syntax.NewNames[*route]("route")
	for _, r := range own {
		names.Add(r, r.name, routeKey(r.name))
	}
	r, err := names.Find(routeKey(w.String()))
	if err != nil {
		return nil, rules.Refuse("MM-2", "%v The routes of %s: %s.", err, pw.name, orNone(routeNames(own)))
	}
	return r, nil
}

func (m *charter) readAssignment(_ *scenario, pw *power, w syntax.Words) ([]command, error) {
	n, w, err := readFreighter(w, m.example.assign)
	if err != nil {
		return nil, err
	}
	r, err := m.findRoute(pw, w)
	return []command{assignment{n, r}}, err
}

func (a assignment) order(*scenario) rules.Order {
	return freighterOrder(a.number, "course", "ASSIGN freighter %d to %s", a.number, a.route.name)
}

func (assignment) stage() StepID { return NonCombatStep }

func (a assignment) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	m, r := Of[merchant](t.position), a.route
	t.takePrizes()
	f, refusal := m.freighter(t.power, a.number)
	if refusal == nil {
		refusal = m.vetRoute(t, o, r)
	}
	if refusal != nil {
		return deed{}, refusal
	}
	done := deed{rule: "MM-2", text: fmt.Sprintf("%s was assigned to the route %s.", prose.Capitalise(f.title()), r.name)}
	adrift := f.route == nil || f.refuge != nowhere || t.cut(f.route) != nowhere
	switch {
	case f.route == r && !adrift:
		done.note = "It is on that route already."
		return done, nil
	case f.fresh && !f.prize || f.port == r.origin:
		f = f.berthed(r)
	case adrift || f.fresh:
		done.rule, done.note = "MM-13", "It sails to join the route by the shortest way."
		if f.fresh {
			done.rule = "MM-19"
		}
		f = t.diverted(f, r)
	default:
		if refusal := o.Breaks("MM-2", "%s can change its route only while it lies at the new one's origin, %s, or when the enemy takes an end of its own. It is %s.",
			prose.Capitalise(f.String()), t.name(r.origin), t.whereabouts(f)); refusal != nil {
			return done, refusal
		}
		f = t.diverted(f, r)
	}
	t.do(t.befell(f, "assigned"))
	return done, nil
}

func (m *merchant) vetRoute(t *turn, o *filed, r *route) *rules.Refusal {
	open := routeNames(m.openRoutes(t.position, t.power))
	advice := "Open to you: " + prose.And(open) + "."
	if len(open) == 0 {
		advice = "None of your routes is open."
	}
	if !t.opened(r) {
		if refusal := o.Breaks("MM-18", "The route %s opens when %s is at war. %s", r.name, r.opensWith.name, advice); refusal != nil {
			return refusal
		}
	}
	if z := t.cut(r); z != nowhere {
		return rules.Refuse("MM-13", "The route %s is closed while the enemy holds %s. %s", r.name, t.name(z), advice)
	}
	return nil
}

// layUp is LAY UP (MM-13).
type layUp struct {
	number int
	port   zone
}

func (m *charter) readLayUp(s *scenario, _ *power, w syntax.Words) ([]command, error) {
	n, w, err := readFreighter(w.Trim("up"), m.example.layUp)
	if err != nil {
		return nil, err
	}
	port, err := s.territory(w.Trim("up", "in", "at", "to"))
	return []command{layUp{n, port}}, err
}

func (l layUp) order(s *scenario) rules.Order {
	order := freighterOrder(l.number, "course", "LAY UP freighter %d in %s", l.number, s.name(l.port))
	order.Places = []string{s.name(l.port)}
	return order
}

func (layUp) stage() StepID { return NonCombatStep }

func (l layUp) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	m := Of[merchant](t.position)
	f, r := m.freighter(t.power, l.number)
	open := m.openRoutes(t.position, t.power)
	switch {
	case r != nil:
	case f.at == nowhere && f.port == nowhere:
		r = rules.Refuse("MM-3", "%s has not been placed yet. ASSIGN it to a route.", prose.Capitalise(f.String()))
	case t.foreign(t.power, l.port) || len(t.coast(l.port)) == 0:
		r = rules.Refuse("MM-13", "%s is no friendly port. Name a coastal territory of your side.", t.name(l.port))
	case slices.Contains(open, f.route):
		r = o.Breaks("MM-13", "%s may not wait or leave its route while that is open.", prose.Capitalise(f.String()))
	case len(open) > 0:
		r = o.Breaks("MM-13", "A freighter is laid up only if it can switch to no other route. REROUTE it to %s.", prose.Or(routeNames(open)))
	}
	if r != nil {
		return deed{}, r
	}
	f.refuge, f.consigned = l.port, false
	t.do(t.befell(f, "sent to shelter"))
	return deed{rule: "MM-13", note: "It does not count as missing.", text: fmt.Sprintf("%s was sent to shelter in %s.", prose.Capitalise(f.title()), t.name(l.port))}, nil
}
