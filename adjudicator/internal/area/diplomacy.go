package area

import (
	"slices"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// diplomacy keeps allies apart, and says who gets what they retake (IN-13 to IN-18).
type diplomacy struct {
	*treaty
	// loans is replaced, never changed.
	loans []loan
	// lent is what the mover has set aside this turn.
	lent int
}

// treaty is what never changes about diplomacy.
type treaty struct {
	// partners are open to each other.
	partners []*power
	// keeper liberates nothing.
	keeper               *power
	perShip, mostPerTurn int
}

func (l *loader) loadDiplomacy(f *schema.LendLeaseConfig) module {
	l.part = "diplomacy"
	f.PerShip, f.PerTurn = orDefault(f.PerShip, 6), orDefault(f.PerTurn, 12)
	t := &treaty{partners: lists.Each(f.Open, l.power), perShip: l.bounded(f.PerShip, "lend-per-transport", 1), mostPerTurn: l.bounded(f.PerTurn, "lend-per-turn", 0)}
	if f.Keeper.Value != "" {
		t.keeper = l.power(f.Keeper)
	}
	return &diplomacy{treaty: t}
}

func (m *diplomacy) clone() module { c := *m; return &c }

func (m *diplomacy) rest() { m.lent = 0 }

func (t *treaty) open(a, b *power) bool {
	return a == b || slices.Contains(t.partners, a) && slices.Contains(t.partners, b)
}

// border is IN-14, and IN-16's ban on mixing with a liberator.
func (t *treaty) border(p *position, w *traveller, z zone, stops bool) (b obstacle) {
	if w.kind.domain == air && !stops {
		return b
	}
	if !t.open(w.power, p.owner(z)) {
		b = w.unless("IN-14", z, "%s belongs to an ally, whose land is closed to your troops, and to your aircraft except to fly over.")
	}
	if !b.found() && p.owner(z) == w.power && p.has(z, func(u unit) bool { return u.kind.domain == land && !t.open(w.power, u.owner) }) {
		b = w.unless("IN-16", z, "%s is closed to you until the ally that liberated it has left.")
	}
	return b
}

func (t *treaty) heir(p *position, taker *power, z zone) (*power, string) {
	switch home := p.sites[z].home; {
	case home == taker || !p.friends(taker, home):
		return taker, "WC-13"
	case taker == t.keeper:
		return taker, "IN-17"
	default:
		return home, lists.Either(home == t.keeper, "IN-18", "IN-16")
	}
}

func (*diplomacy) draw(*position, *view.Map) {}

func (m *diplomacy) rulebook(s *scenario) rulebook {
	return rulebook{
		borders: []border{m.border}, heir: m.heir, apart: "IN-15",
		verbs: s.illustrated([]verb{{
			describeVerb("LEND", "Sends money from your factory to an ally's. The judge finds the transports, and sails them until they arrive.", nil,
				"LEND 12 from Eastern USA to UK"), (*scenario).readLending,
		}}, map[string]string{"LEND": m.lendingExample(s.opening)}),
		facts: []rules.Fact{loanSet{}},
		segments: []segment{
			{"lend lease", aftermathStage, (*turn).writeOffLoans},
			{"lend lease", voyageStage, (*turn).sailLoans},
		},
		settings: []setting{{"loan POWER N in ZONE to PLACE", (*position).setLoan}},
		rules:    m.clauses(s),
	}
}
