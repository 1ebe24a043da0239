package area

import (
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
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
	// example is a LEND in the names of this map.
	example string
}

func loadTreaty(l *loader, f *schema.LendLeaseConfig) *treaty {
	l.Under("diplomacy")
	f.PerShip, f.PerTurn = orDefault(f.PerShip, 6), orDefault(f.PerTurn, 12)
	t := &treaty{partners: l.Powers(f.Open), perShip: l.bounded(f.PerShip, "lend-per-transport", 1), mostPerTurn: l.bounded(f.PerTurn, "lend-per-turn", 0)}
	if f.Keeper.Value != "" {
		t.keeper = l.power(f.Keeper)
	}
	return t
}

// BeginTurn implements state.TurnScoped.
func (m *diplomacy) BeginTurn() { m.lent = 0 }

func (t *treaty) open(a, b *power) bool {
	return a == b || slices.Contains(t.partners, a) && slices.Contains(t.partners, b)
}

// allyBorder is IN-14. Aircraft may fly over.
func (t *treaty) allyBorder(p *position, pw *power, k *kind, z zone, stops bool) obstacle {
	if k.Domain == battle.Air && !stops || t.open(pw, p.owner(z)) {
		return obstacle{}
	}
	return obstacle{"IN-14", "%s belongs to an ally, whose land is closed to your troops, and to your aircraft except to fly over.", z}
}

// liberatorBorder keeps a power out of its own land while a liberator is there (IN-16).
func (t *treaty) liberatorBorder(p *position, pw *power, k *kind, z zone, stops bool) obstacle {
	if k.Domain == battle.Air && !stops || p.owner(z) != pw || !p.has(z, func(u unit) bool { return u.kind.Domain == battle.Land && !t.open(pw, u.owner) }) {
		return obstacle{}
	}
	return obstacle{"IN-16", "%s is closed to you until the ally that liberated it has left.", z}
}

func (t *treaty) heir(p *position, taker *power, z zone) (*power, string) {
	switch home := p.sites[z].home; {
	case home == taker || !p.friends(taker, home):
		return taker, "WC-13"
	case taker == t.keeper:
		return taker, "IN-17"
	default:
		if home == t.keeper {
			return home, "IN-18"
		}
		return home, "IN-16"
	}
}

// LoadLendLease switches the module on if the scenario has the section "diplomacy".
func LoadLendLease(s *Setup) {
	r, access := s.Registry, &s.Scenario.Access
	if s.File.LendLease == nil {
		r.AddNearMiss("This game has no lend lease, so money cannot pass between powers.", "lend")
		return
	}
	t := loadTreaty(s.Loader, s.File.LendLease)
	if s.Loader.Failed() {
		return
	}
	t.example = t.lendingExample(s.Scenario.opening)
	Attach(s.Scenario.opening, diplomacy{treaty: t})
	r.AddVerbs(verb{
		describeVerb("LEND", "Sends money from your factory to an ally's. The judge finds the transports, and sails them until they arrive.", nil, t.example), t.readLending,
	})
	r.AddFacts(loanSet{})
	r.AddAction(AftermathStep, "lend lease", (*turn).writeOffLoans)
	r.AddAction(VoyageStep, "lend lease", (*turn).sailLoans)
	r.AddSetting("loan POWER N in ZONE to PLACE", (*position).setLoan)
	r.AddRules(t.clauses(s.Scenario)...)
	access.Borders = append(access.Borders, t.allyBorder, t.liberatorBorder)
	Provide(s, &access.SeparateFleets, "allies' ships", "IN-15")
	Provide(s, &r.Hooks.NewOwner, "captured territory", t.heir)
	Provide(s, &r.Hooks.Freight, "the freight of transports", "a loan")
	r.Hooks.Reminders = append(r.Hooks.Reminders, diplomacyForm)
	r.Hooks.Ledger = append(r.Hooks.Ledger, diplomacyLedger)
	s.Present.Sections = append(s.Present.Sections, diplomacyDescribe)
	s.StandIn.Buy = append(s.StandIn.Buy, lendToPoor)
}
