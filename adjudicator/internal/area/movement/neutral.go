package movement

import (
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// owesNeutralCharge is true of neutral land that the mover has yet to pay for entering.
func owesNeutralCharge(t *core.Turn, z state.Zone) bool {
	return t.Pos.Scenario.Profile.NeutralCharge > 0 && t.Pos.Owner(z) == t.Pos.Scenario.Neutral && len(t.Pos.UnitsOf(t.Power, z)) == 0 && !combat.Invades(t, z)
}

// payNeutralCharge pays the charge for entering a neutral (WC-14).
func (j *journey) payNeutralCharge(z state.Zone) *rules.Refusal {
	charge, have := j.turn.Pos.Scenario.Profile.NeutralCharge, j.turn.Pos.Money(j.turn.Power)
	if charge > have {
		if r := j.order.Breaks("WC-14", "Entering %s, which is neutral, costs %s, and you have %d left. Buy less, or leave it alone.", j.turn.Pos.Scenario.Board.Name(z), j.turn.Pos.Scenario.Cash(charge), have); r != nil {
			return r
		}
	}
	j.turn.Do(state.Paid{From: j.turn.Power.Seat, Amount: min(charge, max(0, have)), For: "neutrality"})
	j.note("Entering %s costs %s.", j.turn.Pos.Scenario.Board.Name(z), j.turn.Pos.Scenario.Cash(charge))
	return nil
}
