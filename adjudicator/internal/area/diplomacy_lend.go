package area

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// loan is money aboard one transport (IN-13).
type loan struct {
	lender       *power
	ship, amount int
	to           zone
}

// loanSet puts money aboard a transport, or with no amount takes it off.
type loanSet struct {
	Power  rules.Seat `json:"power"`
	Ship   int        `json:"ship"`
	Amount int        `json:"amount,omitempty"`
	To     string     `json:"to,omitempty"`
	// Fresh is set if it counts against this turn's limit.
	Fresh bool `json:"fresh,omitempty"`
}

func (loanSet) Kind() (string, int) { return "area.loan-set", 1 }

func (s loanSet) apply(f *folding) {
	m := Of[diplomacy](f.position)
	m.loans = lo.Filter(m.loans, func(l loan, _ int) bool { return l.ship != s.Ship })
	if s.Amount > 0 {
		m.loans = append(m.loans, loan{f.power(s.Power), s.Ship, s.Amount, f.zone(s.To)})
	}
	if s.Fresh {
		m.lent += s.Amount
	}
	f.everyUnit(func(u unit) bool { return u.id == s.Ship }, func(u *unit) { u.laden = s.Amount > 0 })
}

// lending is LEND.
type lending struct {
	amount   int
	from, to zone
}

func (t *treaty) readLending(s *scenario, _ *power, w syntax.Words) ([]command, error) {
	clauses := w.Clauses([]string{"from"}, []string{"to"})
	if len(clauses) != 3 || clauses[1].Key == clauses[2].Key {
		return nil, usage(t.example)
	}
	var l lending
	var err error
	l.amount, err = readNumber(clauses[0].Words.Trim("lease", "ipc", "ipcs", "pu", "pus"), "The sum", 1)
	for _, c := range clauses[1:] {
		if err != nil {
			break
		}
		if c.Key == "from" {
			l.from, err = s.territory(c.Words)
		} else {
			l.to, err = s.territory(c.Words)
		}
	}
	return []command{l}, err
}

func (l lending) order(s *scenario) rules.Order {
	way := fmt.Sprintf("from %s to %s", s.name(l.from), s.name(l.to))
	return rules.Order{Text: fmt.Sprintf("LEND %d %s", l.amount, way), Claims: []string{"loan " + way}, Places: s.names([]zone{l.from, l.to})}
}

func (lending) stage() StepID { return PurchaseStep }

// dockyards lists the coastal factories whose owners pass a test.
func (p *position) dockyards(owned func(*power) bool) []zone {
	return p.zonesWhere(func(z zone) bool { return p.hasFactory(z) && len(p.coast(z)) > 0 && owned(p.owner(z)) })
}

func (l lending) vet(t *turn, o *filed, m *diplomacy) *rules.Refusal {
	own := t.dockyards(func(pw *power) bool { return pw == t.power })
	allied := t.dockyards(func(pw *power) bool { return pw != t.power && t.friends(t.power, pw) })
	switch {
	case !slices.Contains(own, l.from):
		return rules.Refuse("IN-13", "Money is loaded at a factory of your own on the coast: %s.", cmp.Or(some(t.names(own)), "you have none"))
	case !slices.Contains(allied, l.to):
		return rules.Refuse("IN-13", "Money is unloaded at an ally's factory on the coast: %s.", cmp.Or(some(t.names(allied)), "there is none"))
	case m.lent+l.amount > m.mostPerTurn:
		return o.Breaks("IN-13", "You may lend %s a turn, so %d more at most.", t.cash(m.mostPerTurn), max(0, m.mostPerTurn-m.lent))
	}
	return nil
}

func (l lending) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	m := Of[diplomacy](t.position)
	if r := l.vet(t, o, m); r != nil {
		return deed{}, r
	}
	if r := t.spend(o, l.amount, "lend lease"); r != nil {
		return deed{}, r
	}
	var origins []string
	for left := l.amount; left > 0; left -= m.perShip {
		ship, path := t.fetchEmpty(l.from)
		if len(path) == 0 {
			return deed{}, rules.Refuse("IN-13", "Each %s needs an empty transport that can reach the coast of %s, and you have %d. So you can lend %d.",
				t.cash(m.perShip), t.name(l.from), (l.amount-left)/m.perShip, l.amount-left)
		}
		origins = lists.Including(origins, t.name(path[0]))
		t.do(moved{Units: []int{ship.id}, Path: t.names(path), Spent: len(path) - 1, Power: t.power.seat},
			loanSet{Power: t.power.seat, Ship: ship.id, Amount: min(left, m.perShip), To: t.name(l.to), Fresh: true})
	}
	return deed{
		rule: "IN-13", note: fmt.Sprintf("It takes %s from %s, and leaves you %d.", prose.Count((l.amount+m.perShip-1)/m.perShip, "transport"), prose.And(origins), t.money(t.power)),
		text: fmt.Sprintf("%s loaded %s in %s, for %s.", t.power.Name(), t.cash(l.amount), t.name(l.from), t.name(l.to)),
	}, nil
}

// fetchEmpty finds the nearest empty transport, and its way to a territory's coast.
func (t *turn) fetchEmpty(port zone) (nearest unit, way []zone) {
	for z := range t.everywhere {
		for _, ship := range t.units(z, func(u unit) bool { return u.owner == t.power && u.kind.Hold() > 0 && t.room(z, u) == u.kind.Hold() }) {
			ways := t.traveller(t.power, ship.kind, false, nil).search(z, ship.left())
			for _, quay := range t.coast(port) {
				if path := ways.path(quay, true); len(path) > 0 && !t.blockaded(t.power, quay) && (len(way) == 0 || len(path) < len(way)) {
					nearest, way = ship, path
				}
			}
		}
	}
	return nearest, way
}

func (t *turn) writeOffLoans() {
	for _, l := range Of[diplomacy](t.position).loans {
		if _, z := t.find(l.ship); z == nowhere {
			t.rule(rules.Ruling{Rule: "IN-13", Seat: l.lender.seat, Text: fmt.Sprintf("%s of lend lease from %s went down with its transport.", t.cash(l.amount), l.lender.name)},
				loanSet{Power: l.lender.seat, Ship: l.ship})
		}
	}
}

func (t *turn) sailLoans() {
	t.writeOffLoans()
	for _, l := range lo.Filter(Of[diplomacy](t.position).loans, func(l loan, _ int) bool { return l.lender == t.power }) {
		ship, z := t.find(l.ship)
		if yards := t.dockyards(func(pw *power) bool { return t.friends(t.power, pw) }); !slices.Contains(yards, l.to) {
			steps := t.distances(t.atSea, z)
			var found bool
			if l.to, found = lists.Best(yards, func(yard zone) int { return -steps[yard] }); !found {
				continue
			}
		}
		path := t.approach(ship, z, t.distances(t.atSea, t.coast(l.to)...))
		facts := []rules.Fact{moved{Units: []int{ship.id}, Path: t.names(path), Spent: len(path) - 1, Power: t.power.seat}}
		ruling := rules.Ruling{Rule: "IN-13", Text: fmt.Sprintf("A transport with %s for %s came as far as %s.", t.cash(l.amount), t.name(l.to), t.name(lo.LastOrEmpty(path)))}
		if receiver := t.owner(l.to); t.atlas.Adjacent(lo.LastOrEmpty(path), l.to) && !t.blockaded(t.power, lo.LastOrEmpty(path)) {
			facts = append(facts, loanSet{Power: t.power.seat, Ship: ship.id}, paid{To: receiver.seat, Amount: l.amount, For: "lend lease"})
			ruling.Text = fmt.Sprintf("A transport in %s unloaded %s in %s, for %s.", t.name(lo.LastOrEmpty(path)), t.cash(l.amount), t.name(l.to), receiver.name)
			ruling.Tags = []string{"lend lease delivered"}
		}
		t.rule(ruling, facts...)
	}
}
