package play

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/rules"
)

// Prompt says who is to act in a position, or how the game ended.
func Prompt(r *core.Registry, p *state.Position, options rules.Options) rules.Prompt {
	prompt := rules.Prompt{Turn: p.Round, Name: fmt.Sprintf("round %d, %s", p.Round, p.Mover.Title), End: p.End}
	if p.End != nil {
		return prompt
	}
	lastRound := options.Int(victory.LastRoundOption)
	if lastRound > 0 {
		prompt.TurnsLeft = max(0, lastRound-p.Round)*len(p.Scenario.Powers) + len(p.Scenario.Powers) - p.Mover.Index
	}
	if prelude, duties := r.OpenPrelude(p, options); prelude != nil {
		prompt.Name, prompt.Acting = prelude.Name(), duties
		prompt.TurnsLeft += min(lastRound, 1)
		return prompt
	}
	const moves = " your combat moves. To finish the turn in one mail, add NONCOMBAT, your other moves and PLACE."
	duty := rules.Duty{Seat: p.Mover.Seat, Task: "Buy units and make" + moves}
	buysLate, placesLate := comesLate(r.For(p.Mover), core.PurchaseStep) && !p.Skips(p.Mover, state.Purchases), comesLate(r.For(p.Mover), core.PlacementStep)
	if len(p.ForSale(p.Mover)) == 0 || buysLate {
		duty.Task = "Make" + moves
	}
	if p.AfterDice {
		prompt.Name += ", non-combat"
		prompt.Continues = true
		duty.Task = "Make your non-combat moves" + lo.Ternary(buysLate, ", buy units", "") + lo.Ternary(placesLate, " and place what you have bought.", ".")
		duty.Optional = !buysLate && (!placesLate || !p.HasBought(p.Mover) || len(p.Waiting(p.Mover)) == 0)
	} else if p.Resumed != "" {
		prompt.Name += ", " + p.Resumed
		prompt.Continues = true
	}
	prompt.Acting = []rules.Duty{duty}
	return prompt
}

// Register adds the end of the dice to the turn, and the option that ends the game.
func Register(r *core.Registry) {
	r.AddAction(core.AftermathStep, "after the battles", closeCombat)
	r.AddOptions(rules.Option{
		Name: victory.LastRoundOption, Default: strconv.Itoa(r.Scenario.LastRound), Min: min(r.Scenario.LastRound, 1), Max: victory.MaxRounds,
		Unattended: lo.Ternary(r.Scenario.LastRound == 0, strconv.Itoa(victory.StandInRounds), ""),
		Help:       "The round after which the side with more " + victory.Measure(r.Scenario) + " wins (WC-15)." + lo.Ternary(r.Scenario.LastRound == 0, " With 0 there is none.", ""),
	})
}
