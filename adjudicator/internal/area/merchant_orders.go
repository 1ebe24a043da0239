package area

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/kernel"
	"umpire/internal/lists"
)

// shipyard sells freighters (MM-3).
type shipyard struct{}

func (shipyard) buy(t *turn, o *filed, count int) (string, *kernel.Refusal) {
	m, pw := moduleOf[*merchant](t.position), t.power
	have, most := len(m.of(pw)), m.ceiling[pw.id]
	if have+count > most {
		if r := o.Breaks("MM-3", "You have %s and may buy up to %d, so %d more at most.", kernel.Count(have, "freighter"), most, max(0, most-have)); r != nil {
			return "", r
		}
	}
	if len(m.openRoutes(t.position, pw)) == 0 || count > mostFreighters {
		return "", kernel.Refuse("MM-3", "A new freighter starts at the origin of an open route, and you have none for it.")
	}
	var numbers []string
	for range count {
		f := m.launch(pw)
		t.do(t.befell(f, "bought"))
		numbers = append(numbers, strconv.Itoa(f.number))
	}
	if own := len(lists.Only(m.of(pw), func(f freighter) bool { return !f.prize })); own > m.complete[pw.id] && own <= most {
		t.do(fleetSet{Power: pw.seat, Complete: own})
	}
	note := fmt.Sprintf("New: freighter %s. Without an ASSIGN, each goes to the route that is shortest of ships.", kernel.And(numbers))
	if drawn := min(m.fund[pw.id], count*m.kind.cost); drawn > 0 {
		t.do(funded{Power: pw.seat, Amount: -drawn}, paid{To: pw.seat, Amount: drawn, For: "freighter fund"})
		note = fmt.Sprintf("The freighter fund pays %d of that (MM-16). %s", drawn, note)
	}
	return note, nil
}

func (shipyard) place(t *turn, _ *filed, count int, z zone) (string, *kernel.Refusal) {
	m := moduleOf[*merchant](t.position)
	open := m.openRoutes(t.position, t.power)
	here := lists.Only(open, func(r *route) bool { return r.origin == z || r.lane[0] == z })
	waiting := lists.Only(m.of(t.power), func(f freighter) bool { return f.fresh && f.route == nil })
	switch {
	case len(waiting) < count:
		return "", kernel.Refuse("MM-3", "You have %s to place, not %d.", kernel.Count(len(waiting), "freighter"), count)
	case here == nil:
		return "", kernel.Refuse("MM-3", "A freighter is placed at the origin of a route, and none of yours begins in %s. They are %s.", t.name(z), kernel.And(routeNames(open)))
	}
	var notes []string
	for _, f := range waiting[:count] {
		r, _ := m.neediest(here)
		t.do(t.befell(f.berthed(r), "assigned"))
		notes = append(notes, fmt.Sprintf("%s joins the route %s.", kernel.Capital(f.String()), r.name))
	}
	return strings.Join(notes, " "), nil
}

// readFreighter reads "freighter 3" off the front.
func readFreighter(w words, example string) (int, words, error) {
	if w.starts("freighter frt ship") {
		w = w[1:]
	}
	if len(w) == 0 {
		return 0, nil, usage(example)
	}
	n, err := w[:1].number("", 1)
	if err != nil {
		return 0, nil, kernel.Refuse("", "Name the freighter by its number, as in %s.", example)
	}
	return n, w[1:], nil
}

func freighterOrder(number int, claim, format string, args ...any) kernel.Order {
	return kernel.Order{Text: fmt.Sprintf(format, args...), Claims: []string{fmt.Sprintf("%s of freighter %d", claim, number)}}
}

// assignment is ASSIGN or REROUTE (MM-2, MM-13).
type assignment struct {
	number int
	route  *route
}

func (m *merchant) findRoute(pw *power, w words) (*route, error) {
	own := lists.Only(m.routes, func(r *route) bool { return r.owner == pw })
	names := kernel.NewNames[*route]("route")
	for _, r := range own {
		names.Add(r, r.name, routeKey(r.name))
	}
	r, err := names.Find(routeKey(w.String()))
	if err != nil {
		return nil, kernel.Refuse("MM-2", "%v The routes of %s: %s.", err, pw.name, lists.Either(own == nil, "none", kernel.And(routeNames(own))))
	}
	return r, nil
}

func (m *merchant) readAssignment(s *scenario, pw *power, w words) ([]command, error) {
	n, w, err := readFreighter(w, s.example("ASSIGN"))
	if err != nil {
		return nil, err
	}
	r, err := m.findRoute(pw, w)
	return []command{assignment{n, r}}, err
}

func (a assignment) order(*scenario) kernel.Order {
	return freighterOrder(a.number, "course", "ASSIGN freighter %d to %s", a.number, a.route.name)
}

func (assignment) stage() stage { return nonCombatStage }

func (a assignment) carry(t *turn, o *filed) (deed, *kernel.Refusal) {
	m, r := moduleOf[*merchant](t.position), a.route
	t.takePrizes()
	f, refusal := m.freighter(t.power, a.number)
	if refusal == nil {
		refusal = m.vetRoute(t, o, r)
	}
	if refusal != nil {
		return deed{}, refusal
	}
	done := deed{rule: "MM-2", text: fmt.Sprintf("%s was assigned to the route %s.", kernel.Capital(f.title()), r.name)}
	adrift := f.route == nil || f.refuge != nowhere || t.cut(f.route) != nowhere
	switch {
	case f.route == r && !adrift:
		done.note = "It is on that route already."
		return done, nil
	case f.fresh && !f.prize || f.port == r.origin:
		f = f.berthed(r)
	case adrift || f.fresh:
		done.rule, done.note = lists.Either(f.fresh, "MM-19", "MM-13"), "It sails to join the route by the shortest way."
		f = t.diverted(f, r)
	default:
		if refusal := o.Breaks("MM-2", "%s can change its route only while it lies at the new one's origin, %s, or when the enemy takes an end of its own. It is %s.",
			kernel.Capital(f.String()), t.name(r.origin), t.whereabouts(f)); refusal != nil {
			return done, refusal
		}
		f = t.diverted(f, r)
	}
	t.do(t.befell(f, "assigned"))
	return done, nil
}

func (m *merchant) vetRoute(t *turn, o *filed, r *route) *kernel.Refusal {
	open := routeNames(m.openRoutes(t.position, t.power))
	advice := lists.Either(open == nil, "None of your routes is open.", "Open to you: "+kernel.And(open)+".")
	if !t.opened(r) {
		if refusal := o.Breaks("MM-18", "The route %s opens when %s is at war. %s", r.name, r.opensWith.name, advice); refusal != nil {
			return refusal
		}
	}
	if z := t.cut(r); z != nowhere {
		return kernel.Refuse("MM-13", "The route %s is closed while the enemy holds %s. %s", r.name, t.name(z), advice)
	}
	return nil
}

// layUp is LAY UP (MM-13).
type layUp struct {
	number int
	port   zone
}

func (s *scenario) readLayUp(_ *power, w words) ([]command, error) {
	n, w, err := readFreighter(w.bare("up"), s.example("LAY"))
	if err != nil {
		return nil, err
	}
	port, err := s.territory(w.bare("up in at to"))
	return []command{layUp{n, port}}, err
}

func (l layUp) order(s *scenario) kernel.Order {
	order := freighterOrder(l.number, "course", "LAY UP freighter %d in %s", l.number, s.name(l.port))
	order.Places = []string{s.name(l.port)}
	return order
}

func (layUp) stage() stage { return nonCombatStage }

func (l layUp) carry(t *turn, o *filed) (deed, *kernel.Refusal) {
	m := moduleOf[*merchant](t.position)
	f, r := m.freighter(t.power, l.number)
	open := m.openRoutes(t.position, t.power)
	switch {
	case r != nil:
	case f.at == nowhere && f.port == nowhere:
		r = kernel.Refuse("MM-3", "%s has not been placed yet. ASSIGN it to a route.", kernel.Capital(f.String()))
	case t.foreign(t.power, l.port) || len(t.coast(l.port)) == 0:
		r = kernel.Refuse("MM-13", "%s is no friendly port. Name a coastal territory of your side.", t.name(l.port))
	case slices.Contains(open, f.route):
		r = o.Breaks("MM-13", "%s may not wait or leave its route while that is open.", kernel.Capital(f.String()))
	case open != nil:
		r = o.Breaks("MM-13", "A freighter is laid up only if it can switch to no other route. REROUTE it to %s.", kernel.Or(routeNames(open)))
	}
	if r != nil {
		return deed{}, r
	}
	f.refuge, f.consigned = l.port, false
	t.do(t.befell(f, "sent to shelter"))
	return deed{rule: "MM-13", note: "It does not count as missing.", text: fmt.Sprintf("%s was sent to shelter in %s.", kernel.Capital(f.title()), t.name(l.port))}, nil
}

// escort is ESCORT (MM-8). With no lots it sets the escorts free.
type escort struct {
	number int
	lots   []lot
}

func (s *scenario) readEscort(_ *power, w words) ([]command, error) {
	example := s.example("ESCORT")
	n, w, err := readFreighter(w, example)
	if err != nil || !w.starts("with by") {
		return nil, usage(example)
	}
	e := escort{number: n}
	if w, _, _ = w[1:].around("from in"); !w.starts("none nothing") {
		e.lots, err = s.readCounted(w)
	}
	return []command{e}, err
}

func (e escort) order(*scenario) kernel.Order {
	return freighterOrder(e.number, "escort", "ESCORT freighter %d with %s", e.number, lists.Either(e.lots == nil, "none", listed(e.lots)))
}

func (escort) stage() stage { return nonCombatStage }

func guards(k *kind) bool { return k.destroyer || k.fights.Escort }

func (e escort) carry(t *turn, o *filed) (deed, *kernel.Refusal) {
	m := moduleOf[*merchant](t.position)
	f, r := m.freighter(t.power, e.number)
	if r != nil {
		return deed{}, r
	}
	if f.at == nowhere {
		return deed{}, kernel.Refuse("MM-8", "%s is not at sea, and needs no escort.", kernel.Capital(f.String()))
	}
	f.escorts = nil
	for _, l := range e.lots {
		if l.kind.domain != sea || !guards(l.kind) && !o.waives("MM-8") {
			return deed{}, kernel.Refuse("MM-8", "Only destroyers and escorts defend a freighter, and %s do not.", l.kind.plural)
		}
		free := t.units(f.at, func(u unit) bool {
			return u.owner == t.power && u.kind == l.kind &&
				!slices.ContainsFunc(m.of(t.power), func(other freighter) bool { return other.number != f.number && slices.Contains(other.escorts, u.id) })
		})
		if len(free) < l.count {
			return deed{}, kernel.Refuse("MM-8", "%s is in %s, where you have %s free for it. Move the escort there first.", kernel.Capital(f.String()), t.name(f.at), lot{l.kind, len(free)})
		}
		f.escorts = append(f.escorts, ids(free[:l.count])...)
	}
	t.do(t.befell(f, "escorted"))
	return deed{
		rule: "MM-8", note: lists.Either(e.lots == nil, "", "The escort follows as far as its own movement allows."),
		text: fmt.Sprintf("%s is escorted by %s.", kernel.Capital(f.title()), speltLots(e.lots)),
	}, nil
}
