package adjudicator

import (
	"fmt"
	"strings"

	"umpire/adjudicator/view"
)

// mostDiceInline is how many dice a report lists before it attaches them.
const mostDiceInline = 12

// smallPrint is what a suspicious player needs: the secrets that are now
// revealed, their dice, and the hash of the next. Programs read these lines,
// and docs/play/dice.md gives their format.
func (g *Game) smallPrint(resolved []*phase) (footer []string, files []view.File) {
	var keys, all []string
	dice := 0
	for i, p := range resolved {
		var key []string
		if i > 0 { // the stand-in's, which no report opened
			key = append(key, p.pledge.line())
		}
		key = append(key, p.keyLines()...)
		if len(resolved)-i <= mostPhasesShown {
			keys = append(keys, key...)
		}
		rolled := p.diceLines()
		all, dice = append(append(all, key...), rolled...), dice+len(rolled)
	}
	footer = []string{"To check the dice, keep this mail: HELP DICE."}
	if dice > mostDiceInline {
		footer = append(append(footer, keys...), fmt.Sprintf("The %d dice are in dice.txt.", dice))
		files = []view.File{{Name: "dice.txt", Text: strings.Join(all, "\n") + "\n"}}
	} else {
		footer = append(footer, all...)
	}
	return append(footer, g.pledge.line(), g.logLine()), files
}

func (p pledge) line() string { return fmt.Sprintf("hash %d: %s", p.Phase, p.Hash) }

func (g *Game) logLine() string { return fmt.Sprintf("log %d: %s", g.length, g.head) }

// keyLines and diceLines go by the secret's number, which is not the phase's
// own if an OVERRULE opened it.
func (p *phase) keyLines() []string {
	key := []string{fmt.Sprintf("secret %d: %s", p.pledge.Phase, p.decision.Secret)}
	for i, f := range p.filings {
		key = append(key, strings.TrimSpace(fmt.Sprintf("luck %d %s: %s", p.pledge.Phase, f.seat, p.decision.Contributions[i])))
	}
	return key
}

func (p *phase) diceLines() []string {
	var rolled []string
	for _, r := range p.outcomes() {
		rolled = append(rolled, p.diceLinesOf(r)...)
	}
	return rolled
}

func (p *phase) diceLinesOf(r ruling) []string {
	var rolled []string
	for _, die := range r.outcome.Dice {
		roll := strings.TrimSpace(fmt.Sprintf("d%d=%d %s", die.Sides, die.Value, die.Origin))
		rolled = append(rolled, fmt.Sprintf("die %d %s: %s", p.pledge.Phase, roll, die.Label))
	}
	return rolled
}
