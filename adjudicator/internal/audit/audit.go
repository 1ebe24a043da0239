// Package audit checks that a game's past follows from its orders, its rules and
// its dice: that each die comes from the secret that the judge had committed to,
// and that deciding each phase again gives the same rulings and facts. A phase
// that an OVERRULE carried forward must also have the orders, adjustments and dice
// that it had. It needs the whole game, and relies on the replay to have checked
// the hash chain.
package audit

import (
	"cmp"
	"encoding/hex"
	"fmt"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Result is the audit of a game.
type Result struct {
	// Phases counts the resolved phases, abandoned ones too, and Dice their dice.
	Phases, Dice int
	// Faults lists what does not follow.
	Faults []string
	// Unchecked lists the phases that other rules decided. Their dice are checked.
	Unchecked []int
}

// Game audits every resolved phase.
func Game(g *game.Game) Result {
	var result Result
	for _, p := range g.Phases {
		if !p.Resolved() {
			continue
		}
		result.Phases++
		result.Dice += len(game.DiceOf(g.Record(p).Outcomes()))
		if g.RulesChangedSince(p) {
			result.Unchecked = append(result.Unchecked, p.Number)
		}
		if err := checkPhase(g, p); err != nil {
			result.Faults = append(result.Faults, fmt.Sprintf("phase %d: %v", p.Number, err))
		}
	}
	return result
}

// Finding is the audit of one ruling and its phase.
type Finding struct {
	// Rejudged is set for a verdict on an order that was understood. It is the
	// verdict on that order by itself, on the position as it stood.
	Rejudged *rules.Verdict
	// Fault says what in the phase does not follow. It is nil if all does, or if
	// the phase is not resolved.
	Fault error
	// OtherRules is set if another version of the rules decided the phase, so that
	// only its dice are checked.
	OtherRules bool
}

// Ruling audits one ruling, for a dispute or a web page.
func Ruling(g *game.Game, r game.Ruling) Finding {
	var finding Finding
	p := g.Phases.Get(r.Number.Phase)
	if v := r.Verdict; v != nil && v.Order != nil {
		position := g.View(game.SeatViewer(v.Seat)).PositionAt(r.Before)
		finding.Rejudged = &position.Check(rules.SeatContext{Seat: v.Seat, Options: g.OptionsIn(p)}, []rules.Order{*v.Order})[0]
	}
	if p.Resolved() {
		finding.Fault, finding.OtherRules = checkPhase(g, p), g.RulesChangedSince(p)
	}
	return finding
}

func checkPhase(g *game.Game, p *game.Phase) error {
	roller := g.Roller(p, p.Decision)
	if err := cmp.Or(checkDice(p, g.Record(p), roller), checkSecretIsFresh(g, p), checkKept(g, p)); err != nil || g.RulesChangedSince(p) {
		return err
	}
	position := g.FullPositionAt(p.Deciding)
	if err := cmp.Or(checkRepeated(g, p), checkOrders(g, p, position)); err != nil {
		return err
	}
	again, err := g.Resolution(p).Play(position, roller)
	if err != nil {
		return err
	}
	return checkRulings(g, p, again)
}

func checkDice(p *game.Phase, record *game.Record, roller dice.Roller) error {
	secret, err := hex.DecodeString(p.Decision.Secret)
	if err != nil || !p.Commitment.Matches(secret) {
		return fmt.Errorf("the secret does not have the hash %s that was pledged", p.Commitment.Hash)
	}
	for i, f := range record.Filings {
		if p.Decision.Contributions[i] != f.Luck {
			return fmt.Errorf("the key does not hold what %s contributed", f.Seat)
		}
	}
	if p.Redoes == 0 && len(p.Decision.Set) > 0 {
		return fmt.Errorf("%s set, with no OVERRULE", prose.Count(len(p.Decision.Set), "roll"))
	}
	for _, die := range game.DiceOf(record.Outcomes()) {
		if die.Sides < 1 || roller.Roll(die.Label, die.Sides) != die {
			return fmt.Errorf("the die %s shows %d, which its key does not give", die.Label, die.Value)
		}
	}
	return nil
}

// checkOrders judges each seat's orders on what that seat could see, as filing did.
func checkOrders(g *game.Game, p *game.Phase, position rules.Position) error {
	record := g.Record(p)
	for _, f := range record.Filings {
		seat := rules.SeatContext{Seat: f.Seat, Options: p.Options, Standing: record.Standing[f.Seat]}
		for i, v := range g.View(game.SeatViewer(f.Seat)).Filter(position).Check(seat, f.Orders) {
			if v.Refusal != nil {
				return fmt.Errorf("order %s was played, but breaks rule %s", f.Orders[i].Number, v.Refusal.Rule)
			}
		}
	}
	return nil
}

func checkRulings(g *game.Game, p *game.Phase, again []rules.Ruling) error {
	stored := g.FullOutcomes(p)
	for i, r := range g.Record(p).Outcomes() {
		if i >= len(again) || !again[i].Same(stored[i]) {
			return fmt.Errorf("ruling %s does not follow from the orders and dice", r.Number)
		}
	}
	if len(again) > len(stored) {
		return fmt.Errorf("a ruling is missing: %s", again[len(stored)].Text)
	}
	return nil
}
