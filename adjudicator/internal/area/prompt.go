package area

import (
	"fmt"

	"umpire/adjudicator/internal/rules"
)

// Prompt says who is to act in a position, or how the game ended.
func Prompt(r *registry, p *position, options rules.Options) rules.Prompt {
	prompt := rules.Prompt{Turn: p.round, Name: fmt.Sprintf("round %d, %s", p.round, p.mover.title), End: p.end}
	if p.end != nil {
		return prompt
	}
	prompt.TurnsLeft = max(0, options.Int(lastRoundOption)-p.round)*len(p.powers) + len(p.powers) - p.mover.id
	if prelude, duties := r.OpenPrelude(p, options); prelude != nil {
		prompt.Name, prompt.Acting = prelude.Name(), duties
		prompt.TurnsLeft++
		return prompt
	}
	const moves = " your combat moves. To finish the turn in one mail, add NONCOMBAT, your other moves and PLACE."
	duty := rules.Duty{Seat: p.mover.seat, Task: "Buy units and make" + moves}
	if len(p.forSale(p.mover)) == 0 {
		duty.Task = "Make" + moves
	}
	if p.afterDice {
		prompt.Name += ", non-combat"
		prompt.Continues = true
		duty.Task = "Make your non-combat moves and place what you have bought."
		duty.Optional = !p.states[p.mover.id].bought || len(p.reserve(p.mover)) == 0
	} else if p.Resumed != "" {
		prompt.Name += ", " + p.Resumed
		prompt.Continues = true
	}
	prompt.Acting = []rules.Duty{duty}
	return prompt
}
