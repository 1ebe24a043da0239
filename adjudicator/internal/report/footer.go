package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/view"
	"umpire/events"
)

const (
	// maxProofInline is how many lines of secrets and dice a report has before it attaches them.
	maxProofInline = 9
	// maxSecretsInline is how many phases' secrets it then still has itself. Of a longer run
	// it has only the first, whose hash came in an earlier mail.
	maxSecretsInline = 4
)

// secretsWait stands for the secrets while fog holds, since they would give the hidden dice away (FW-1).
const secretsWait = "To check the dice, keep this mail. With fog, their secrets come when the game ends: HELP DICE."

// diceFooter is what a player needs to check the dice: the secrets that are now
// revealed, their dice, and the hash of the next. Programs read these lines,
// and docs/play/dice.md gives their format.
func diceFooter(v *game.View, resolved []*game.Phase) (footer []string, files []view.File) {
	if v.FogHolds() {
		hashes := lo.Map(lo.Drop(resolved, 1), func(p *game.Phase, _ int) string { return CommitmentLine(p.Commitment) })
		return slices.Concat([]string{secretsWait}, hashes, []string{CommitmentLine(v.Commitment)}), nil
	}
	if v.Options.Fog() {
		resolved = lo.Filter(v.Phases, func(p *game.Phase, _ int) bool { return p.Resolved() && !p.KeepsDice })
	}
	var proof, keys []string
	for i, p := range resolved {
		key := keyLines(p)
		if i > 0 { // a stand-in's phase, whose commitment no earlier report has shown
			key = slices.Insert(key, 0, CommitmentLine(p.Commitment))
		}
		if i == 0 || len(resolved) <= maxSecretsInline {
			keys = append(keys, key...)
		}
		proof = append(append(proof, key...), diceLines(p, v.Outcomes(p))...)
	}
	if len(proof) > max(maxProofInline, len(keys)) {
		files = []view.File{{Name: "dice.txt", Text: strings.Join(proof, "\n") + "\n"}}
		proof = slices.Concat(keys, []string{"The dice are in dice.txt, with every secret."})
	}
	footer = append([]string{"To check the dice, keep this mail: HELP DICE."}, proof...)
	return append(footer, CommitmentLine(v.Commitment)), files
}

// proofLines is all that is needed to check the dice of some rulings of a resolved phase.
func proofLines(v *game.View, p *game.Phase, rulings []game.Ruling) []string {
	if v.FogHolds() {
		return []string{CommitmentLine(p.Commitment)}
	}
	return slices.Concat([]string{CommitmentLine(p.Commitment)}, keyLines(p), diceLines(p, rulings))
}

// CommitmentLine publishes the hash of a secret.
func CommitmentLine(c dice.Commitment) string { return fmt.Sprintf("hash %d: %s", c.Phase, c.Hash) }

func logLines(seal events.Hash) []string {
	if seal == (events.Hash{}) {
		return nil
	}
	return []string{"log: " + seal.String()}
}

// keyLines and diceLines print the number that the secret was derived from. For
// a phase that an OVERRULE decided again or carried forward, that is an earlier phase's.
func keyLines(p *game.Phase) []string {
	key := []string{fmt.Sprintf("secret %d: %s", p.Commitment.Phase, p.Decision.Secret)}
	for i, id := range p.Seats() {
		key = append(key, strings.TrimSpace(fmt.Sprintf("luck %d %s: %s", p.Commitment.Phase, id, p.Decision.Contributions[i])))
	}
	return key
}

func diceLines(p *game.Phase, rulings []game.Ruling) []string {
	return lo.Map(game.DiceOf(rulings), func(die dice.Die, _ int) string {
		roll := strings.TrimSpace(fmt.Sprintf("d%d=%d %s", die.Sides, die.Value, die.Origin))
		return fmt.Sprintf("die %d %s: %s", p.Commitment.Phase, roll, die.Label)
	})
}
