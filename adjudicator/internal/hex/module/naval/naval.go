// Package naval is the module of naval movement (NM-1 to NM-16). The first side
// invades by sea; the second evacuates to its base, and has Force Z.
package naval

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Module holds the rules of one scenario.
type Module struct {
	board *board.Board
	// offMap is the invader's port on the East Coast (NM-2), base the port on
	// neither coast (NM-3), and harbour the one with the shipping (NM-5).
	offMap, base, harbour terrain.Place
	ports                 []terrain.Place

	// The units that can sail in a turn (NM-4, NM-6, NM-7).
	eastUnits, westUnits, evacuations int
	landingDie                        int

	// The chances of capturing the shipping, in per cent, and the turns until it can be used.
	capture, captureIfAttacked, delay int

	bands        []band
	fates        []fate
	forceZPoints int
	// submarines is nil if the scenario does not offer them.
	submarines      *state.Choice
	submarineChance int
}

const landingPenaltyOption = "landing-penalty"

// The sea areas, as the map names them.
const (
	eastCoast = "east"
	westCoast = "west"
)

func coastName(coast string) string { return prose.Capitalise(coast) + " Coast" }

// New returns the module, to be loaded for one scenario.
func New() *Module { return &Module{} }

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s := r.Scenario
	s.AddState(&navy{})
	r.AddFacts(embarked{}, forceZSet{}, harbourAttacked{}, shippingSet{})
	r.AddLedger(m.ledger)
	registerDialect(&r.Dialect)
	harbour := s.Map.Name(m.harbour)
	r.AddSetting("force z sunk|afloat", setForceZ, "forcez")
	r.AddSetting("shipping untouched|scuttled|usable [from turn N]", setShipping, "shipping")
	r.AddSetting(harbour+" attacked yes|no", m.setAttacked, syntax.Fold(harbour+" attacked"))

	r.Core.AddVerbs(m.verbs(r.Core.DryRun(s.Opening, s.Sides[0], nil, nil, core.SetUp))...)
	r.Core.AddTopics(forceZStanding(s.Sides[1]))
	r.Core.AddOptions(rules.Switch(landingPenaltyOption, "on",
		fmt.Sprintf("Whether an assault from the sea alone has %s to its die.", present.Signed(m.landingDie))))
	r.Core.AddStep("naval movement", core.EarlyMovement, m.sailAll)
	r.Core.AddStep("after combat", core.TurnEnd, m.afterCombat)
	r.Core.AddRules(m.rules(s)...)
	r.Core.Hooks.UnitStatus = append(r.Core.Hooks.UnitStatus, m.status)
	r.Core.Hooks.Events = append(r.Core.Hooks.Events, events()...)

	r.Present.Sections = append(r.Present.Sections, m.describe)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Present.BringUp = append(r.Present.BringUp, m.bringUp)
	r.Present.Charts = append(r.Present.Charts, m.chart())
	r.Present.Awards = append(r.Present.Awards, present.Award{For: "Sinking Force Z", Points: m.forceZPoints})
	r.Choices.Ready = append(r.Choices.Ready, m.readyToSail)
	r.Choices.Offers = append(r.Choices.Offers, m.offerVoyages)
	r.StandIn.Begin = append(r.StandIn.Begin, m.plan)
	return nil
}

func (m *Module) isPort(at terrain.Place) bool { return at == m.offMap || slices.Contains(m.ports, at) }

// coast returns the sea area of a port, or "" for the base or an inland hex.
func (m *Module) coast(at terrain.Place) string {
	switch {
	case at == m.offMap:
		return eastCoast
	case m.isPort(at):
		return m.board.Town(at).Port.Coast
	}
	return ""
}
