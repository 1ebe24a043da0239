package lendlease

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func (m *State) afloat(p *state.Position) (items []string) {
	for _, l := range m.Loans {
		if _, z := p.Find(l.Ship); z != state.Nowhere {
			items = append(items, fmt.Sprintf("%s of %s in %s for %s", p.Scenario.Cash(l.Amount), l.lender.Name, p.Scenario.Board.Name(z), p.Scenario.Board.Name(l.to)))
		}
	}
	slices.Sort(items)
	return items
}

func ledger(p *state.Position) []rules.Entry {
	m := state.Of[State](p)
	items := m.afloat(p)
	return []rules.Entry{{Subject: "lend lease", State: prose.Commas(cmp.Or(prose.Commas(items...), "none at sea"), prose.IfAny(m.lent, "lent this turn"))}}
}

func describe(p *state.Position, _ *state.Power) []view.Section {
	m := state.Of[State](p)
	return compose.SectionIfAny("Lend lease at sea", compose.List(m.afloat(p)...))
}

func reminders(t *core.Turn) (alerts, lines []string) {
	m := state.Of[State](t.Pos)
	if !t.Pos.AfterDice && m.maxPerTurn > 0 && len(coastalFactories(t.Pos, func(pw *state.Power) bool { return pw == t.Power })) > 0 {
		lines = []string{"LEND ___ from ___ to ___"}
	}
	return nil, lines
}

// lendToPoor has a rich stand-in lend to a poor ally whose coast is near.
func lendToPoor(s *standin.Planner) {
	m := state.Of[State](s.Turn.Pos)
	if m.maxPerTurn < m.perShip || s.Turn.Pos.Money(s.Turn.Power) < 8*m.maxPerTurn {
		return
	}
	for _, to := range coastalFactories(s.Turn.Pos, func(pw *state.Power) bool {
		return s.Turn.Pos.Friends(s.Turn.Power, pw) && 2*s.Turn.Pos.Money(pw) < s.Turn.Pos.Money(s.Turn.Power)
	}) {
		steps := s.Turn.Pos.Scenario.Board.Distances(s.Turn.Pos.Scenario.Board.IsSea, to)
		for _, from := range coastalFactories(s.Turn.Pos, func(pw *state.Power) bool { return pw == s.Turn.Power }) {
			if steps[from] <= 5 && s.Try(lendOrder{m.perShip, from, to}) {
				return
			}
		}
	}
}

// setLoan reads "POWER N in ZONE to PLACE". With 0 it empties a transport.
func setLoan(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	clauses := w.Clauses([]string{"in"}, []string{"to", "for"})
	if len(clauses) != 3 {
		return "", nil, phrase.Usage("ADJUST SET loan POWER N in ZONE to PLACE")
	}
	pw, n, err := phrase.PlayerAndNumber(p.Scenario, clauses[0].Words, "The sum")
	z, notZone := phrase.ReadZone(p.Scenario, clauses[1].Words)
	to, notPort := phrase.ReadTerritory(p.Scenario, clauses[2].Words)
	if err := cmp.Or(err, notZone, notPort); err != nil {
		return "", nil, err
	}
	ships := p.Units(z, func(u state.Unit) bool {
		if n == 0 {
			return u.Owner == pw && u.Hold() > 0 && u.Laden
		}
		return u.Owner == pw && u.Hold() > 0 && p.RoomAboard(z, u) == u.Hold()
	})
	if len(ships) == 0 {
		return "", nil, rules.Refuse("", "%s has no such transport in %s.", pw.Subject(), p.Scenario.Board.Name(z))
	}
	return fmt.Sprintf("A transport of %s in %s carries %s for %s.", pw.Name, p.Scenario.Board.Name(z), p.Scenario.Cash(n), p.Scenario.Board.Name(to)),
		[]rules.Fact{LoanSet{Power: pw.Seat, Ship: ships[0].ID, Amount: n, To: p.Scenario.Board.Name(to)}}, nil
}
