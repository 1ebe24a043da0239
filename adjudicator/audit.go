package adjudicator

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Audit is the result of deciding a game again.
type Audit struct {
	// Phases counts the resolved phases, abandoned ones too, and Dice their dice.
	Phases, Dice int
	// Faults lists what does not follow from the orders, the rules and the keys.
	Faults []string
	// Unchecked lists the phases that other rules decided. Their dice are checked.
	Unchecked []int
}

// Audit checks every die against its pledged secret, and decides every phase
// again from its stored orders. Replay has checked the hash chain.
func (g *Game) Audit() Audit {
	var a Audit
	for _, p := range g.phases {
		if p.decision == nil {
			continue
		}
		a.Phases, a.Dice = a.Phases+1, a.Dice+len(p.dice())
		if !g.sameRules(p) {
			a.Unchecked = append(a.Unchecked, p.number)
		}
		if err := g.audit(p); err != nil {
			a.Faults = append(a.Faults, fmt.Sprintf("phase %d: %v", p.number, err))
		}
	}
	return a
}

func (g *Game) sameRules(p *phase) bool { return p.decision.RulesVersion == g.sheet().RulesVersion }

func (g *Game) audit(p *phase) error {
	secret, err := hex.DecodeString(p.decision.Secret)
	if err != nil || sha256.Sum256(secret) != p.pledge.Hash {
		return fmt.Errorf("the secret does not have the hash %s that was pledged", p.pledge.Hash)
	}
	for i, f := range p.filings {
		if p.decision.Contributions[i] != f.luck {
			return fmt.Errorf("the key does not hold what %s contributed", f.seat)
		}
	}
	if p.redoes == 0 && len(p.decision.Set) > 0 {
		return fmt.Errorf("%s set, with no OVERRULE", prose.Count(len(p.decision.Set), "roll"))
	}
	roller := g.diceOf(p, p.decision)
	for _, die := range p.dice() {
		if die.Sides < 1 || roller.Roll(die.Label, die.Sides) != die {
			return fmt.Errorf("the die %s shows %d, which its key does not give", die.Label, die.Value)
		}
	}
	if !g.sameRules(p) {
		return nil
	}
	return g.decideAlike(p, roller)
}

func (g *Game) decideAlike(p *phase, roller dice.Roller) error {
	position := g.positionAt(p.deciding)
	for _, f := range p.filings {
		for i, v := range position.Check(rules.SeatContext{Seat: f.seat, Options: p.options, Standing: p.standing[f.seat]}, f.orders) {
			if v.Refusal != nil {
				return fmt.Errorf("order %s was played, but breaks rule %s", f.orders[i].Number, v.Refusal.Rule)
			}
		}
	}
	again, err := p.resolution().Play(position, roller)
	if err != nil {
		return err
	}
	stored := p.outcomes()
	for i, r := range stored {
		end := p.ending
		if i+1 < len(stored) {
			end = stored[i+1].before
		}
		if i >= len(again) || !sameRuling(again[i], *r.outcome, end.since(r.before)) {
			return fmt.Errorf("ruling %s does not follow from the orders and dice", r.number)
		}
	}
	if len(again) > len(stored) {
		return fmt.Errorf("a ruling is missing: %s", again[len(stored)].Text)
	}
	return nil
}

// sameRuling compares what happened: the rule, the seat, the order, the dice and
// the facts. It leaves out the sentences, so that a release may reword them.
func sameRuling(again, stored rules.Ruling, storedFacts []rules.Fact) bool {
	return again.Segment == stored.Segment && again.Rule == stored.Rule && again.Seat == stored.Seat && again.Order == stored.Order &&
		slices.Equal(again.Dice, stored.Dice) && slices.Equal(again.Luck, stored.Luck) && slices.Equal(again.Tags, stored.Tags) &&
		slices.EqualFunc(again.Facts, storedFacts, sameFact)
}

func sameFact(a, b rules.Fact) bool {
	a, b = rules.WithoutWording(a), rules.WithoutWording(b)
	kindA, _ := a.Kind()
	kindB, _ := b.Kind()
	return kindA == kindB && sameJSON(a, b)
}

func sameJSON(a, b any) bool {
	x, errA := json.Marshal(a)
	y, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(x, y)
}

// auditRuling is the audit's verdict for the file on a dispute.
func (g *Game) auditRuling(p *phase, ruled ruling) string {
	var verdict string
	if v := ruled.verdict; v != nil && v.Order != nil {
		brief := rules.SeatContext{Seat: v.Seat, Options: g.optionsOf(p)}
		verdict = "Judged again by itself, on the position as it stood, the order is legal. "
		if refusal := g.positionAt(ruled.before).Check(brief, []rules.Order{*v.Order})[0].Refusal; refusal != nil {
			verdict = fmt.Sprintf("Judged again by itself, on the position as it stood, the order is refused under %s. ", refusal.Rule)
		}
	}
	if p.decision == nil {
		return verdict + "The phase has not been resolved, so it has no dice to check."
	}
	if err := g.audit(p); err != nil {
		return fmt.Sprintf("%sThe audit of phase %d FAILS: %v.", verdict, p.number, err)
	}
	if !g.sameRules(p) {
		return verdict + "The dice match the pledged secret. The rulings cannot be checked, since another version of the rules made them."
	}
	return fmt.Sprintf("%sThe audit of phase %d passes: the dice match the pledged secret, and deciding it again gives the same rulings.", verdict, p.number)
}
