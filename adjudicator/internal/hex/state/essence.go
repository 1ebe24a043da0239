package state

import "umpire/adjudicator/internal/rules"

// Essence is as in rules.Distiller.
func (p *Position) Essence(fact rules.Fact) rules.Fact {
	switch f := fact.(type) {
	case Scored, LossesSet:
		return nil
	case StepsLost: // the same loss can end a unit that it had only weakened
		if u := p.Scenario.Unit(f.Unit); u != nil && p.Piece(u).Steps <= f.Steps {
			return Placed{Unit: f.Unit}
		}
	}
	return fact
}
