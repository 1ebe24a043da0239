// Package politics is the module of declarations, and of land and units that change
// hands without a fight (PO). The relationships themselves are part of the position.
package politics

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
)

// config is what a scenario says of politics.
type config struct {
	// actions has each power's own, and those that need its consent.
	actions   map[*state.Power][]*action
	handovers []handover
}

// Load switches politics on if the scenario has the section "politics".
func Load(s *module.Setup) {
	r := s.Registry
	if slices.ContainsFunc(s.Scenario.Owners, s.Scenario.IsMinor) {
		closed := state.NamePowers(lo.Filter(s.Scenario.Owners, func(pw *state.Power, _ int) bool { return pw.ClosedSkies }))
		r.AddRule("PO-3", "Minor countries", "A minor country holds land and defends it by the default standing orders. It takes no turns, "+
			"collects nothing and builds nothing. Unless it has a capital, land that was first a minor's stays with whoever takes it from the enemy."+
			lo.Ternary(len(closed) == 0, "", " Even an enemy's aircraft cross no territory of "+prose.Or(closed)+" until a battle has been fought in it, unless it was first another's."))
	}
	if s.File.Politics == nil {
		return
	}
	s.Loader.Under("politics")
	cfg := &config{actions: loadActions(s), handovers: loadHandovers(s)}
	if s.Loader.Failed() {
		return
	}
	cfg.addVerbs(r)
	if slices.ContainsFunc(s.File.Politics.Actions, func(a schema.Action) bool { return len(a.Consent) > 0 }) {
		addTreaties(s)
	}
	r.AddSetting("relationship COUNTRY COUNTRY NAME", setRelationship)
	r.AddAction(core.BattleStep, "taking over", cfg.takeOver)
	r.AddAction(core.NonCombatStep, "taking over", cfg.takeOver)
	r.AddAction(core.CombatMoveStep, "combat move", cfg.winOver)
	r.Hooks.Entered = append(r.Hooks.Entered, cfg.handOver)
	r.Hooks.Briefings = append(r.Hooks.Briefings, func(*state.Power) string {
		return "Each pair of countries is at war, at peace or allied, and DECLARE WAR changes that (PO-1, PO-2)."
	})
	r.AddRule("PO-1", "Relationships", "Each pair of countries has one relationship, in place of the peace of WC-14. It says what either may do "+
		"in the other's land: HELP RELATIONSHIPS lists them. Only units at war block or fight each other. Ships that share a sea zone when war "+
		"is declared fight in that turn, unless they leave. A territory with units of a country with which you are at peace cannot be attacked.")
	r.AddRule("PO-2", "Declarations", "Before its purchases and moves, a power may take any of its political actions whose terms are met. "+
		"Each changes the relationships that the scenario lists, which may be those of other countries too. DECLARE WAR takes the action "+
		"that starts the fewest other wars, and the receipt lists all that it changes.")
	r.AddRule("PO-4", "Taking over", "Under some relationships, troops that can attack take a friend's territory by ending a move in it. "+
		"Nothing is built there in that turn. Where they may enter only in the non-combat move they must stop, and nothing lands there either. "+
		"Where the scenario says so, the units there join them, and cannot move in that turn.")
	r.AddTables(compose.Section("Relationships", compose.List(lo.Map(s.Scenario.Relationships, func(is *state.Relationship, _ int) string { return describe(is) })...)))
	s.Present.Sections = append(s.Present.Sections, relationships)
	s.Present.Offers = append(s.Present.Offers, cfg.offer)
	s.Forum.Translators = append(s.Forum.Translators, cfg.translate)
	s.Forum.Actions = lo.Map(s.File.Politics.Actions, func(a schema.Action, _ int) string { return a.Name.Value })
	s.Choices.Panels = append(s.Choices.Panels, cfg.panel)
	s.StandIn.Plan = append(s.StandIn.Plan, cfg.declare)
	s.StandIn.NonCombat = append(s.StandIn.NonCombat, claim)
}

func describe(is *state.Relationship) string {
	kind := map[state.Relation]string{state.War: "at war", state.Peace: "at peace", state.Allies: "allied"}[is.Relation]
	rights := lo.Compact([]string{
		lo.Ternary(is.Troops, "send in troops"+lo.Ternary(is.CombatMove, "", " in the non-combat move"), ""), lo.Ternary(is.Overflight, "fly over", ""),
		lo.Ternary(is.Landing, "land aircraft", ""), lo.Ternary(is.Canals, "use canals", ""), lo.Ternary(is.TakeOver, "take land over", ""),
	})
	if len(rights) == 0 {
		return is.Name + ": " + kind + ", with closed borders."
	}
	return is.Name + ": " + kind + ". Either may " + prose.And(rights) + "."
}
