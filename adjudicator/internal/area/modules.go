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
	"umpire/adjudicator/internal/area/module/research"
)

// modules lists every rule module. Their sequence is that of help, of reports, and
// of their actions within a step, so a new one goes last.
func modules() []module.Module {
	return []module.Module{
		{Name: "bids", Load: bids.LoadBids},
		{Name: "objectives", Load: objectives.LoadObjectives},
		{Name: "limits", Load: limits.LoadLimits},
		{Name: "militia", Load: militia.LoadMilitia},
		{Name: "research", Prepare: research.PrepareResearch, Load: research.LoadResearch},
		// These are base rules, which help lists after research.
		{Name: "profile", Load: registerProfile},
		// The merchant marine's penalty is a share of what income leaves (MM-11).
		{Name: "income", Load: income.LoadIncome},
		{Name: "merchant", Prepare: merchant.PrepareMerchant, Load: merchant.LoadMerchant},
		{Name: "food", Load: food.LoadFood},
		{Name: "lendlease", Load: lendlease.LoadLendLease},
	}
}
