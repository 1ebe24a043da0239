package area

// combatRules is what the profile, Low Luck and the technologies add to the core.
func (s *scenario) combatRules() rulebook { return rulebook{} }
