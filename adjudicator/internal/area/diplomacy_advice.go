package area

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func (m *diplomacy) afloat(p *position) (items []string) {
	for _, l := range m.loans {
		if _, z := p.find(l.ship); z != nowhere {
			items = append(items, fmt.Sprintf("%s of %s in %s for %s", p.cash(l.amount), l.lender.name, p.name(z), p.name(l.to)))
		}
	}
	slices.Sort(items)
	return items
}

func diplomacyLedger(p *position) []rules.Entry {
	m := Of[diplomacy](p)
	items := m.afloat(p)
	return []rules.Entry{{Subject: "lend lease", State: joined(cmp.Or(joined(items...), "none at sea"), counted(m.lent, "lent this turn"))}}
}

func diplomacyDescribe(p *position, _ *power) []view.Section {
	m := Of[diplomacy](p)
	return titled("Lend lease at sea", compose.List(m.afloat(p)...))
}

func diplomacyForm(t *turn) (alerts, lines []string) {
	m := Of[diplomacy](t.position)
	if !t.afterDice && m.mostPerTurn > 0 && len(t.dockyards(func(pw *power) bool { return pw == t.power })) > 0 {
		lines = []string{"LEND ___ from ___ to ___"}
	}
	return nil, lines
}

// lendToPoor has a rich stand-in lend to a poor ally whose coast is near.
func lendToPoor(s *standIn) {
	m := Of[diplomacy](s.position)
	if m.mostPerTurn < m.perShip || s.money(s.power) < 8*m.mostPerTurn {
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
		if n == 0 {
			return u.owner == pw && u.kind.Hold() > 0 && u.laden
		}
		return u.owner == pw && u.kind.Hold() > 0 && p.room(z, u) == u.kind.Hold()
	})
	if len(ships) == 0 {
		return "", nil, rules.Refuse("", "%s has no such transport in %s.", pw.Name(), p.name(z))
	}
	return fmt.Sprintf("A transport of %s in %s carries %s for %s.", pw.name, p.name(z), p.cash(n), p.name(to)),
		[]rules.Fact{loanSet{Power: pw.seat, Ship: ships[0].id, Amount: n, To: p.name(to)}}, nil
}
