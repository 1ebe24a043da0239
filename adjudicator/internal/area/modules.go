package area

// modules lists every rule module. Their sequence is that of help, of reports, and
// of their actions within a step, so a new one goes last.
func modules() []Module {
	return []Module{
		{Name: "bids", Load: LoadBids},
		{Name: "objectives", Load: LoadObjectives},
		{Name: "limits", Load: LoadLimits},
		{Name: "militia", Load: LoadMilitia},
		{Name: "research", Prepare: PrepareResearch, Load: LoadResearch},
		// These are base rules, which help lists after research.
		{Name: "profile", Load: registerProfile},
		// The merchant marine's penalty is a share of what income leaves (MM-11).
		{Name: "income", Load: LoadIncome},
		{Name: "merchant", Prepare: PrepareMerchant, Load: LoadMerchant},
		{Name: "food", Load: LoadFood},
		{Name: "lendlease", Load: LoadLendLease},
	}
}
