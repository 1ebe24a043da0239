package area

import (
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/module/ambush"
	"umpire/adjudicator/internal/area/module/bids"
	"umpire/adjudicator/internal/area/module/blockade"
	"umpire/adjudicator/internal/area/module/contest"
	"umpire/adjudicator/internal/area/module/damage"
	"umpire/adjudicator/internal/area/module/facilities"
	"umpire/adjudicator/internal/area/module/food"
	"umpire/adjudicator/internal/area/module/income"
	"umpire/adjudicator/internal/area/module/interception"
	"umpire/adjudicator/internal/area/module/kamikaze"
	"umpire/adjudicator/internal/area/module/lendlease"
	"umpire/adjudicator/internal/area/module/limits"
	"umpire/adjudicator/internal/area/module/merchant"
	"umpire/adjudicator/internal/area/module/militia"
	"umpire/adjudicator/internal/area/module/munitions"
	"umpire/adjudicator/internal/area/module/objectives"
	"umpire/adjudicator/internal/area/module/paratroops"
	"umpire/adjudicator/internal/area/module/points"
	"umpire/adjudicator/internal/area/module/politics"
	"umpire/adjudicator/internal/area/module/raising"
	"umpire/adjudicator/internal/area/module/refits"
	"umpire/adjudicator/internal/area/module/research"
	"umpire/adjudicator/internal/area/module/scramble"
	"umpire/adjudicator/internal/area/module/sealanes"
	"umpire/adjudicator/internal/area/module/sequence"
	"umpire/adjudicator/internal/area/module/stacking"
	"umpire/adjudicator/internal/area/module/supports"
	"umpire/adjudicator/internal/area/module/surprise"
	"umpire/adjudicator/internal/area/module/terrain"
	"umpire/adjudicator/internal/area/module/treasuries"
	"umpire/adjudicator/internal/area/module/triggers"
)

// modules lists the rule modules that follow leagueModules. Their sequence is that
// of help, of reports, and of their actions within a step, so a new one goes last.
func modules() []module.Module {
	return []module.Module{
		// The merchant marine's penalty is a share of what income leaves (MM-11).
		{Name: "income", Load: income.Load},
		{Name: "merchant", Prepare: merchant.Prepare, Load: merchant.Load},
		{Name: "food", Load: food.Load},
		{Name: "lendlease", Load: lendlease.Load},
		// Troops that are sunk on their way take nothing over.
		{Name: "ambush", Load: ambush.Load},
		{Name: "politics", Load: politics.Load},
		{Name: "supports", Load: supports.Load},
		{Name: "damage", Load: damage.Load},

		{Name: "facilities", Load: facilities.Load},
		{Name: "sealanes", Load: sealanes.Load},
		{Name: "blockade", Load: blockade.Load},
		{Name: "treasuries", Load: treasuries.Load},
		// Defenders scramble, then spend kamikaze, and then intercept.
		{Name: "scramble", Load: scramble.Load},
		{Name: "kamikaze", Load: kamikaze.Load},
		{Name: "interception", Load: interception.Load},
		{Name: "paratroops", Load: paratroops.Load},
		{Name: "sequence", Load: sequence.Load},
		{Name: "terrain", Load: terrain.Load},
		{Name: "refits", Load: refits.Load},
		{Name: "contest", Load: contest.Load},
		{Name: "munitions", Load: munitions.Load},
		{Name: "surprise", Load: surprise.Load},
		{Name: "points", Load: points.Load},
		{Name: "stacking", Load: stacking.Load},
		{Name: "raising", Load: raising.Load},
		// Triggers change the opening position, so all that they can change must be loaded.
		{Name: "triggers", Load: triggers.Load},
	}
}

// leagueModules lists the modules of league games (LG, TE-1), which are loaded first.
func leagueModules() []module.Module {
	return []module.Module{
		{Name: "bids", Load: bids.Load},
		{Name: "objectives", Load: objectives.Load},
		{Name: "limits", Load: limits.Load},
		{Name: "militia", Load: militia.Load},
		{Name: "research", Prepare: research.Prepare, Load: research.Load},
	}
}
