package lendlease

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Loan is money aboard one transport (IN-13).
type Loan struct {
	lender       *state.Power
	Ship, Amount int
	to           state.Zone
}

// LoanSet puts money aboard a transport, or with no amount takes it off.
type LoanSet struct {
	Power  rules.Seat `json:"power"`
	Ship   int        `json:"ship"`
	Amount int        `json:"amount,omitempty"`
	To     string     `json:"to,omitempty"`
	// Fresh is set if it counts against this turn's limit.
	Fresh bool `json:"fresh,omitempty"`
}

// Kind implements rules.Fact.
func (LoanSet) Kind() (string, int) { return "area.loan-set", 1 }

// Essence implements rules.Distilled: the ship's id does not count.
func (s LoanSet) Essence() rules.Fact {
	s.Ship = 0
	return s
}

// Apply implements state.Fact.
func (s LoanSet) Apply(f *state.Applier) {
	m := state.Of[State](f.Pos)
	m.Loans = lo.Filter(m.Loans, func(l Loan, _ int) bool { return l.Ship != s.Ship })
	if s.Amount > 0 {
		m.Loans = append(m.Loans, Loan{f.Power(s.Power), s.Ship, s.Amount, f.Zone(s.To)})
	}
	if s.Fresh {
		m.lent += s.Amount
	}
	f.ChangeUnits(func(u state.Unit) bool { return u.ID == s.Ship }, func(u *state.Unit) { u.Laden = s.Amount > 0 })
}

// lendOrder is LEND.
type lendOrder struct {
	amount   int
	from, to state.Zone
}

func (t *config) readLend(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	clauses := w.Clauses([]string{"from"}, []string{"to"})
	if len(clauses) != 3 || clauses[1].Key == clauses[2].Key {
		return nil, phrase.Usage(t.example)
	}
	var l lendOrder
	var err error
	l.amount, err = phrase.ReadNumber(clauses[0].Words.Trim("lease", "ipc", "ipcs", "pu", "pus"), "The sum", 1)
	for _, c := range clauses[1:] {
		if err != nil {
			break
		}
		if c.Key == "from" {
			l.from, err = phrase.ReadTerritory(s, c.Words)
		} else {
			l.to, err = phrase.ReadTerritory(s, c.Words)
		}
	}
	return []core.Command{l}, err
}

func (l lendOrder) Order(s *state.Scenario) rules.Order {
	way := fmt.Sprintf("from %s to %s", s.Board.Name(l.from), s.Board.Name(l.to))
	return rules.Order{Text: fmt.Sprintf("LEND %d %s", l.amount, way), Claims: []string{"loan " + way}, Places: s.Board.Names([]state.Zone{l.from, l.to})}
}

func (lendOrder) Step() core.StepID { return core.PurchaseStep }

// coastalFactories lists the coastal factories whose owners pass a test.
func coastalFactories(p *state.Position, owned func(*state.Power) bool) []state.Zone {
	return p.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return p.HasFactory(z) && len(p.Scenario.Board.Coast(z)) > 0 && owned(p.Owner(z))
	})
}

func (l lendOrder) check(t *core.Turn, o *core.ParsedOrder, m *State) *rules.Refusal {
	own := coastalFactories(t.Pos, func(pw *state.Power) bool { return pw == t.Power })
	allied := coastalFactories(t.Pos, func(pw *state.Power) bool { return pw != t.Power && t.Pos.Friends(t.Power, pw) })
	switch {
	case !slices.Contains(own, l.from):
		return rules.Refuse("IN-13", "Money is loaded at a factory of your own on the coast: %s.", cmp.Or(prose.SomeOf(t.Pos.Scenario.Board.Names(own)), "you have none"))
	case !slices.Contains(allied, l.to):
		return rules.Refuse("IN-13", "Money is unloaded at an ally's factory on the coast: %s.", cmp.Or(prose.SomeOf(t.Pos.Scenario.Board.Names(allied)), "there is none"))
	case m.lent+l.amount > m.maxPerTurn:
		return o.Breaks("IN-13", "You may lend %s a turn, so %d more at most.", t.Pos.Scenario.Cash(m.maxPerTurn), max(0, m.maxPerTurn-m.lent))
	}
	return nil
}

func (l lendOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	m := state.Of[State](t.Pos)
	if r := l.check(t, o, m); r != nil {
		return core.Result{}, r
	}
	if r := t.Spend(o, l.amount, "lend lease"); r != nil {
		return core.Result{}, r
	}
	var origins []string
	for left := l.amount; left > 0; left -= m.perShip {
		ship, path := fetchEmpty(t, l.from)
		if len(path) == 0 {
			return core.Result{}, rules.Refuse("IN-13", "Each %s needs an empty transport that can reach the coast of %s, and you have %d. So you can lend %d.",
				t.Pos.Scenario.Cash(m.perShip), t.Pos.Scenario.Board.Name(l.from), (l.amount-left)/m.perShip, l.amount-left)
		}
		origins = lists.AppendUnique(origins, t.Pos.Scenario.Board.Name(path[0]))
		t.Do(state.Moved{Units: []int{ship.ID}, Path: t.Pos.Scenario.Board.Names(path), Spent: len(path) - 1, Power: t.Power.Seat},
			LoanSet{Power: t.Power.Seat, Ship: ship.ID, Amount: min(left, m.perShip), To: t.Pos.Scenario.Board.Name(l.to), Fresh: true})
	}
	return core.Result{
		Rule: "IN-13", Note: fmt.Sprintf("It takes %s from %s, and leaves you %d.", prose.Count((l.amount+m.perShip-1)/m.perShip, "transport"), prose.And(origins), t.Pos.Money(t.Power)),
		Text: fmt.Sprintf("%s loaded %s in %s, for %s.", t.Power.Subject(), t.Pos.Scenario.Cash(l.amount), t.Pos.Scenario.Board.Name(l.from), t.Pos.Scenario.Board.Name(l.to)),
	}, nil
}

// fetchEmpty finds the nearest empty transport, and its way to a territory's coast.
func fetchEmpty(t *core.Turn, port state.Zone) (nearest state.Unit, way []state.Zone) {
	for z := range t.Pos.Scenario.Board.Zones {
		for _, ship := range t.Pos.Units(z, func(u state.Unit) bool {
			return u.Owner == t.Power && u.Hold() > 0 && t.Pos.RoomAboard(z, u) == u.Hold()
		}) {
			ways := pathfind.NewTraveller(t.Pos, t.Power, ship.Type, false, nil).Search(z, ship.MovesLeft())
			for _, quay := range t.Pos.Scenario.Board.Coast(port) {
				if path := ways.To(quay, true); len(path) > 0 && !t.Pos.Blockaded(t.Power, quay) && (len(way) == 0 || len(path) < len(way)) {
					nearest, way = ship, path
				}
			}
		}
	}
	return nearest, way
}

func writeOffLoans(t *core.Turn) {
	for _, l := range state.Of[State](t.Pos).Loans {
		if _, z := t.Pos.Find(l.Ship); z == state.Nowhere {
			t.Rule(rules.Ruling{Rule: "IN-13", Seat: l.lender.Seat, Text: fmt.Sprintf("%s of lend lease from %s went down with its transport.", t.Pos.Scenario.Cash(l.Amount), l.lender.Name)},
				LoanSet{Power: l.lender.Seat, Ship: l.Ship})
		}
	}
}

func sailLoans(t *core.Turn) {
	writeOffLoans(t)
	for _, l := range lo.Filter(state.Of[State](t.Pos).Loans, func(l Loan, _ int) bool { return l.lender == t.Power }) {
		ship, z := t.Pos.Find(l.Ship)
		if factories := coastalFactories(t.Pos, func(pw *state.Power) bool { return t.Pos.Friends(t.Power, pw) }); !slices.Contains(factories, l.to) {
			steps := t.Pos.Scenario.Board.Distances(t.Pos.Scenario.Board.IsSea, z)
			var found bool
			if l.to, found = lists.MaxBy(factories, func(factory state.Zone) int { return -steps[factory] }); !found {
				continue
			}
		}
		path := pathfind.Approach(t.Pos, ship, z, t.Pos.Scenario.Board.Distances(t.Pos.Scenario.Board.IsSea, t.Pos.Scenario.Board.Coast(l.to)...))
		facts := []rules.Fact{state.Moved{Units: []int{ship.ID}, Path: t.Pos.Scenario.Board.Names(path), Spent: len(path) - 1, Power: t.Power.Seat}}
		ruling := rules.Ruling{Rule: "IN-13", Text: fmt.Sprintf("A transport with %s for %s came as far as %s.", t.Pos.Scenario.Cash(l.Amount), t.Pos.Scenario.Board.Name(l.to), t.Pos.Scenario.Board.Name(lo.LastOrEmpty(path)))}
		if receiver := t.Pos.Owner(l.to); t.Pos.Scenario.Board.Atlas.Adjacent(lo.LastOrEmpty(path), l.to) && !t.Pos.Blockaded(t.Power, lo.LastOrEmpty(path)) {
			facts = append(facts, LoanSet{Power: t.Power.Seat, Ship: ship.ID}, state.Paid{To: receiver.Seat, Amount: l.Amount, For: "lend lease"})
			ruling.Text = fmt.Sprintf("A transport in %s unloaded %s in %s, for %s.", t.Pos.Scenario.Board.Name(lo.LastOrEmpty(path)), t.Pos.Scenario.Cash(l.Amount), t.Pos.Scenario.Board.Name(l.to), receiver.Name)
			ruling.Tags = []string{"lend lease delivered"}
		}
		t.Rule(ruling, facts...)
	}
}
