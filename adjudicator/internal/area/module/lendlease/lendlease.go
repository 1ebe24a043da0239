// Package lendlease is the module of loans between allies, of the borders that keep
// allies apart, and of who gets what they retake (IN-13 to IN-18).
package lendlease

import (
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
)

// State keeps allies apart, and says who gets what they retake (IN-13 to IN-18).
type State struct {
	*config
	// Loans is replaced, never changed.
	Loans []Loan
	// lent is what the mover has set aside this turn.
	lent int
}

// config is what never changes about diplomacy.
type config struct {
	// partners are open to each other.
	partners []*state.Power
	// keeper liberates nothing.
	keeper              *state.Power
	perShip, maxPerTurn int
	// example is a LEND in the names of this map.
	example string
}

func loadConfig(l *load.Loader, f *schema.LendLeaseConfig) *config {
	l.Under("diplomacy")
	f.PerShip, f.PerTurn = load.OrDefault(f.PerShip, 6), load.OrDefault(f.PerTurn, 12)
	t := &config{partners: l.Powers(f.Open), perShip: l.Number(f.PerShip, "lend-per-transport", 1), maxPerTurn: l.Number(f.PerTurn, "lend-per-turn", 0)}
	if f.Keeper.Value != "" {
		t.keeper = l.Power(f.Keeper)
	}
	return t
}

// BeginTurn implements state.TurnScoped.
func (m *State) BeginTurn() { m.lent = 0 }

func (t *config) open(a, b *state.Power) bool {
	a, b = a.Leader(), b.Leader()
	return a == b || slices.Contains(t.partners, a) && slices.Contains(t.partners, b)
}

// allyBorder is IN-14. Aircraft may fly over.
func (t *config) allyBorder(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone, stops bool) state.Obstacle {
	if k.Domain == battle.Air && !stops || t.open(pw, p.Owner(z)) || p.Scenario.IsMinor(p.Owner(z)) {
		return state.Obstacle{}
	}
	return state.Obstacle{Rule: "IN-14", Reason: "%s belongs to an ally, whose land is closed to your troops, and to your aircraft except to fly over.", At: z}
}

// liberatorBorder keeps a power out of its own land while a liberator is there (IN-16).
func (t *config) liberatorBorder(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone, stops bool) state.Obstacle {
	if k.Domain == battle.Air && !stops || p.Owner(z) != pw || !p.Has(z, func(u state.Unit) bool { return u.Type.Domain == battle.Land && !t.open(pw, u.Owner) }) {
		return state.Obstacle{}
	}
	return state.Obstacle{Rule: "IN-16", Reason: "%s is closed to you until the ally that liberated it has left.", At: z}
}

func (t *config) newOwner(p *state.Position, taker *state.Power, z state.Zone) (*state.Power, string) {
	switch home := p.Scenario.Board.Sites[z].Home; {
	case home.Leader() == taker:
		return home, "WC-13"
	case !p.Friends(taker, home) || p.Scenario.IsMinor(home) && !p.IsFree(home):
		return combat.Receiver(p.Scenario, taker, z), "WC-13"
	case taker == t.keeper:
		return taker, "IN-17"
	default:
		if home == t.keeper {
			return home, "IN-18"
		}
		return home, "IN-16"
	}
}

// Load switches the module on if the scenario has the section "diplomacy".
func Load(s *module.Setup) {
	r, access := s.Registry, &s.Scenario.Access
	if s.File.LendLease == nil {
		r.AddNearMiss("This game has no lend lease, so money cannot pass between powers.", "lend")
		return
	}
	t := loadConfig(s.Loader, s.File.LendLease)
	if s.Loader.Failed() {
		return
	}
	t.example = t.lendingExample(s.Scenario.Opening)
	state.Attach(s.Scenario.Opening, State{config: t})
	r.AddVerbs(core.Verb{
		Verb: core.NewVerb("LEND", "Sends money from your factory to an ally's. The judge finds the transports, and sails them until they arrive.", nil, t.example), Read: t.readLend,
	})
	r.AddFacts(LoanSet{})
	r.AddAction(core.AftermathStep, "lend lease", writeOffLoans)
	r.AddAction(core.VoyageStep, "lend lease", sailLoans)
	r.AddSetting("loan POWER N in ZONE to PLACE", setLoan)
	r.AddRules(t.ruleTexts(s.Scenario)...)
	access.Borders = append(access.Borders, t.allyBorder, t.liberatorBorder)
	module.Provide(s, &access.SeparateFleets, "allies' ships", "IN-15")
	module.Provide(s, &r.Hooks.NewOwner, "captured territory", t.newOwner)
	module.Provide(s, &r.Hooks.Freight, "the freight of transports", "a loan")
	r.Hooks.Reminders = append(r.Hooks.Reminders, reminders)
	r.Hooks.Ledger = append(r.Hooks.Ledger, ledger)
	s.Present.Sections = append(s.Present.Sections, describe)
	s.Choices.Panels = append(s.Choices.Panels, panel)
	s.StandIn.Buy = append(s.StandIn.Buy, lendToPoor)
}
