package area

import (
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/module/bids"
	"umpire/adjudicator/internal/area/module/food"
	"umpire/adjudicator/internal/area/module/income"
	"umpire/adjudicator/internal/area/module/lendlease"
	"umpire/adjudicator/internal/area/module/limits"
	"umpire/adjudicator/internal/area/module/merchant"
	"umpire/adjudicator/internal/area/module/militia"
	"umpire/adjudicator/internal/area/module/objectives"
	"umpire/adjudicator/internal/area/module/politics"
	"umpire/adjudicator/internal/area/module/research"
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
		{Name: "politics", Load: politics.Load},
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
