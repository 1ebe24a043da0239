package area

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Loans in reports, in the stand-in's orders and under ADJUST.

func (m *diplomacy) afloat(p *position) (items []string) {
	for _, l := range m.loans {
		if _, z := p.find(l.ship); z != nowhere {
			items = append(items, fmt.Sprintf("%s of %s in %s for %s", p.cash(l.amount), l.lender.name, p.name(z), p.name(l.to)))
		}
	}
	slices.Sort(items)
	return items
}

func (m *diplomacy) ledger(p *position) []rules.Entry {
	items := m.afloat(p)
	return []rules.Entry{{Subject: "lend lease", State: joined(lists.Either(items == nil, "none at sea", joined(items...)), counted(m.lent, "lent this turn"))}}
}

func (m *diplomacy) describe(p *position, _ *power) []view.Section {
	return titled("Lend lease at sea", view.Block{List: m.afloat(p)})
}

func (m *diplomacy) form(t *turn) (alerts, lines []string) {
	if !t.afterDice && m.mostPerTurn > 0 && len(t.dockyards(func(pw *power) bool { return pw == t.power })) > 0 {
		lines = []string{"LEND ___ from ___ to ___"}
	}
	return nil, lines
}

// standIn has a rich power lend to a poor one whose coast is near.
func (m *diplomacy) standIn(s *standIn, at stage) {
	if at != buyStage || m.mostPerTurn < m.perShip || s.money(s.power) < 8*m.mostPerTurn {
		return
	}
	for _, to := range s.dockyards(func(pw *power) bool { return s.friends(s.power, pw) && 2*s.money(pw) < s.money(s.power) }) {
		steps := s.distances(s.atSea, to)
		for _, from := range s.dockyards(func(pw *power) bool { return pw == s.power }) {
			if steps[from] <= 5 && s.try(lending{m.perShip, from, to}) {
				return
			}
		}
	}
}

// setLoan reads "POWER N in ZONE to PLACE". With 0 it empties a transport.
func (p *position) setLoan(w syntax.Words) (string, []rules.Fact, error) {
	clauses := w.Clauses([]string{"in"}, []string{"to", "for"})
	if len(clauses) != 3 {
		return "", nil, usage("ADJUST SET loan POWER N in ZONE to PLACE")
	}
	pw, n, err := p.playerFigure(clauses[0].Words, "The sum")
	z, notZone := p.place(clauses[1].Words)
	to, notPort := p.territory(clauses[2].Words)
	if err := cmp.Or(err, notZone, notPort); err != nil {
		return "", nil, err
	}
	ships := p.units(z, func(u unit) bool {
		return u.owner == pw && u.kind.hold > 0 && lists.Either(n == 0, u.laden, p.room(z, u) == u.kind.hold)
	})
	if ships == nil {
		return "", nil, rules.Refuse("", "%s has no such transport in %s.", pw.Name(), p.name(z))
	}
	return fmt.Sprintf("A transport of %s in %s carries %s for %s.", pw.name, p.name(z), p.cash(n), p.name(to)),
		[]rules.Fact{loanSet{Power: pw.seat, Ship: ships[0].id, Amount: n, To: p.name(to)}}, nil
}
