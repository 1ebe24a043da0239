package adjudicator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// decideAgain overrules a resolved phase. It tries the change without new dice
// first, which finds any refusal and gives the preview.
func (r *reading) decideAgain(c command, p *phase, o overruling, act gamemasterRuled) error {
	if slices.ContainsFunc(r.commands, func(other command) bool {
		return other.verb != nil && other.text != c.text && (other.verb.present || other.verb.files || other.is("OVERRULE"))
	}) || len(r.rolls) > 0 {
		return rules.Refuse("", "This abandons the open phase, which other lines of your mail act on or overrule. Send it by itself, and the rest after its report.")
	}
	trial := r.fork()
	trial.dry = true
	again, err := trial.redo(p, o)
	if r.fail(trial.err); err != nil {
		return err
	}
	blocks := []view.Block{compose.Text("Phase %d (%s) would be decided again: %s.", p.number, p.name, o.did)}
	if v := o.verdict(p); v != nil && (r.trusts(v.Seat) || !v.Refused || r.g.isDisputed(act.About)) {
		blocks = append(blocks, compose.Quote(v.line()))
	}
	blocks = append(blocks, again.falls()...)
	switch {
	case len(r.seatsSeen()) < len(r.g.seats):
		blocks = append(blocks, compose.Text("How it would come out is not shown to a player, since it depends on secret standing orders."))
	case again.newDice:
		blocks = append(blocks, compose.Text("How it would come out cannot be shown, since it needs new dice."))
	default:
		blocks = append(blocks, again.difference()...)
	}
	lost := r.g.lostBy(p)
	if len(lost) > 0 || r.dry {
		r.raise(c, doubtBack, append(blocks, losses(lost)...)...)
	}
	r.rolls = append(r.rolls, func(s *sitting) {
		details := losses(lost)
		again, err := s.redo(p, o)
		s.fail(err)
		if v := o.verdict(p); v != nil {
			details = append([]view.Block{compose.Quote(v.line())}, details...)
		}
		details = append(details, again.falls()...)
		details = append(details, compose.Text("Phase %d is decided again as phase %d. Dice that were rolled keep their values.", p.number, len(s.g.phases)))
		s.enact(act, append(details, again.difference()...)...)
	})
	return nil
}

// verdict returns the verdict that is reversed, if one is.
func (o overruling) verdict(p *phase) *orderJudged {
	if o.form != "ALLOW" && o.form != "REFUSE" {
		return nil
	}
	return p.rulings[o.index-1].verdict
}

// redone is how a phase came out the second time.
type redone struct {
	changed []string
	// fallen lists the other orders that were played before, and now are not.
	fallen  []string
	newDice bool
}

func (r redone) falls() []view.Block {
	if len(r.fallen) == 0 {
		return nil
	}
	return []view.Block{compose.Text("These orders fall with that change, since they are replaced or no longer legal:"), compose.Quote(r.fallen...)}
}

func (r redone) difference() []view.Block {
	if len(r.changed) == 0 {
		return []view.Block{compose.Text("That phase ends as it did before.")}
	}
	return changeList("How that phase ends differently:", r.changed)
}

// redo decides a phase again, under the next number.
func (s *sitting) redo(p *phase, o overruling) (result redone, err error) {
	g := s.g
	was := g.positionAt(p.ending)
	s.abandon(p)
	if s.openPhase(phaseOpened{Redoes: p.number}, g.positionAt(p.deciding).Prompt(p.options)); s.err != nil {
		return result, s.err
	}
	if _, _, err := s.apply(o); err != nil {
		return result, err
	}
	again := g.open()
	if now := g.position.Prompt(g.options); now.End == nil && now.Name != again.name {
		return result, rules.Refuse("", "With that option phase %d would be %q, but its orders were written for %q. ROLLBACK TO PHASE %[1]d, and then set the OPTION.",
			p.number, now.Name, again.name)
	}
	for _, f := range p.filings {
		s.file(f.seat, nil, manner{})
		for _, order := range f.orders {
			struck := o.form == "REFUSE" && order.Number.Index == o.index
			if !struck && again.filing(f.seat).find(rules.Number{Phase: again.number, Index: order.Number.Index}) < 0 {
				result.fallen = append(result.fallen, order.Text)
			}
		}
	}
	decided := s.reveal()
	decided.Set, decided.Rerolled = o.set, o.reroll
	s.play(decided, g.diceOf(again, &decided))
	result.changed = changes(was, g.position)
	result.newDice = slices.ContainsFunc(again.dice(), func(d dice.Die) bool { return d.Origin == "" })
	return result, nil
}

// keptDice are the dice of a phase that is decided again.
type keptDice struct {
	kept map[string]dice.Die
	key  dice.Key
}

func (d keptDice) Roll(label string, sides int) dice.Die {
	if die, ok := d.kept[label]; ok && die.Sides == sides {
		return die
	}
	return d.key.Roll(label, sides)
}

// diceOf returns a phase's dice: those set, then those rolled in any earlier
// decision of it, then its key.
func (g *Game) diceOf(p *phase, decided *phaseDecided) dice.Roller {
	roller := keptDice{map[string]dice.Die{}, decided.key()}
	for earlier := g.phase(p.redoes); earlier != nil; earlier = g.phase(earlier.redoes) {
		for _, die := range earlier.dice() {
			if _, newer := roller.kept[die.Label]; !newer && !slices.Contains(decided.Rerolled, die.Label) {
				die.Origin = dice.Kept
				roller.kept[die.Label] = die
			}
		}
	}
	for _, die := range decided.Set {
		roller.kept[die.Label] = die
	}
	return roller
}

// lostBy lists the live phases that going back to p abandons, p aside.
func (g *Game) lostBy(p *phase) []*phase {
	kept := g.lineTo(p.number)
	return slices.DeleteFunc(g.live(), func(live *phase) bool { return slices.Contains(kept, live) })
}

// abandon closes the open phase, and mails back the orders that are lost.
func (s *sitting) abandon(backTo *phase) {
	for _, lost := range s.g.lostBy(backTo) {
		s.mailBack(lost)
	}
	s.returnAhead()
	if s.g.open() != nil {
		s.emit(phaseClosed{})
	}
}

func losses(lost []*phase) []view.Block {
	if len(lost) == 0 {
		return nil
	}
	var items []string
	for _, p := range lost {
		state := "not yet resolved"
		if p.decision != nil {
			state = prose.Count(len(p.outcomes()), "ruling")
		}
		items = append(items, fmt.Sprintf("Phase %d, %s: %s", p.number, p.name, state))
		for _, r := range p.rulings[:len(p.rulings)-len(p.outcomes())] {
			if r.outcome != nil {
				items = append(items, fmt.Sprintf("%s is undone with it. %s", r.number, r.outcome.Text))
			}
		}
	}
	return []view.Block{compose.Text("These phases are abandoned. They stay on record, and their orders are mailed back:"), compose.List(items...)}
}

func changeList(heading string, changed []string) []view.Block {
	if len(changed) == 0 {
		return []view.Block{compose.Text("The position does not change.")}
	}
	return []view.Block{compose.Text("%s", heading), compose.List(changed...)}
}

func (r *reading) rollback(c command) error {
	g := r.g
	p, err := g.findRollback(c)
	if err != nil {
		return err
	}
	position := g.positionAt(p.opening)
	prompt := position.Prompt(g.options)
	if prompt.End != nil {
		return rules.Refuse("", "Under the present options the game would be over there. %s", prompt.End.Text)
	}
	lost := g.lostBy(p)
	details := append(losses(lost), changeList("What changes:", changes(g.position, position))...)
	if len(lost) > 0 {
		r.raise(c, doubtBack, append([]view.Block{compose.Text("The game would go back to the opening of phase %d (%s).", p.number, p.name)}, details...)...)
	}
	r.abandon(p)
	if r.openPhase(phaseOpened{Repeats: p.number}, prompt); r.err != nil {
		return r.err
	}
	r.enact(c, gamemasterRuled{
		Text:   fmt.Sprintf("rolled the game back to the opening of phase %d, which is played again as phase %d", p.number, len(g.phases)),
		Topics: []string{topicPosition},
	}, details...)
	r.redraft(p)
	return nil
}

func (g *Game) findRollback(c command) (*phase, error) {
	words := strings.Fields(strings.ToLower(c.args))
	if !c.verb.fits(c.args) {
		return nil, usage(c)
	}
	n, _ := strconv.Atoi(words[len(words)-1]) // too large a number is no phase
	if slices.Contains(words, "turn") {
		phases, err := g.turn(n)
		if err != nil {
			return nil, err
		}
		return phases[0], nil
	}
	return g.findPhase(n)
}

// redraft puts a repeated phase's orders back on file, not final.
func (s *sitting) redraft(earlier *phase) {
	for _, f := range earlier.filings {
		if len(f.orders) == 0 || s.g.open().filing(f.seat) == nil || s.g.seat(f.seat).address == "" {
			continue
		}
		var offered []submission
		for _, order := range f.orders {
			offered = append(offered, submission{typed: earlier.rulings[order.Number.Index-1].verdict.Typed, order: &order})
		}
		result := s.file(f.seat, offered, manner{add: true})
		s.mark(s.g.open().filing(f.seat), false, result.doubtful())
		s.tellSeat(f.seat, "", compose.Text("Your orders of phase %d are on file again, as a draft. Change what you like, and then write DONE.", earlier.number),
			compose.Rulings(result.refused...))
	}
}

func (r *reading) adjust(c command) error {
	g := r.g
	p, err := g.running()
	if err != nil {
		return err
	}
	did, facts, err := g.position.Adjust(c.args)
	if err != nil {
		return err
	}
	before, number := g.position.Clone(), p.nextNumber()
	r.emit(rulingMade{Number: number, Ruling: rules.Ruling{Segment: "adjustment", Text: "By adjustment: " + did}})
	r.emit(facts...)
	r.enact(c, gamemasterRuled{
		Text: fmt.Sprintf("adjusted the position (%s): %s", number, strings.TrimSuffix(did, ".")), Topics: []string{topicPosition},
	}, changeList("What changes:", changes(before, g.position))...)
	r.stale = true
	return nil
}
