package engine

import (
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/engine/review"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

func overrule(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	ruling, rest, err := findRuling(h, c.Args)
	if err != nil {
		return err
	}
	if hiddenFromPublic(g, ruling) && h.author != game.ByAgreement {
		if err := needsClearSight(h, "OVERRULE what the other side cannot see, except by PROPOSE"); err != nil {
			return err
		}
	}
	rest, afresh := review.CutAfresh(rest)
	p := g.Phases.Get(ruling.Number.Phase)
	if g.Phases.InForce(p) != p || p.Closed && !p.Resolved() {
		return cannotOverrule(g, p)
	}
	if !p.Closed && !sees(h, ruling) {
		return overruleSealed(h, c, ruling, rest)
	}
	change, did, err := review.ParseChange(g, ruling, rest)
	act := h.sign(c, actOn(ruling, "overruled "+ruling.Number.String()+" and "+did))
	if behind, _ := g.VerdictBehind(ruling); change.Kind == play.Strike {
		p = g.Phases.Get(behind.Number.Phase) // the order may be from before a question
	}
	switch {
	case err != nil:
	case p.Closed:
		err = overruleResolved(h, c, ruling, review.Redo{Phase: p, Change: change, Afresh: afresh}, act)
	default:
		err = overruleOpen(h, change, act)
	}
	if err == nil {
		return nil
	}
	if _, visible := g.View(review.Viewer(g, h.viewer(), ruling)).Ruling(ruling.Number); !visible {
		return rules.Refuse("", "That cannot be done to %s. It is another seat's order, so the judge cannot say why; its player can tell you.", ruling.Number)
	}
	return err
}

func cannotOverrule(g *game.Game, p *game.Phase) error {
	if live := g.Phases.Successor(p); live != nil {
		return rules.Refuse("", "Phase %d was decided again as phase %d, so rule on that: REPLAY PHASE %[2]d lists its rulings.", p.Number, live.Number)
	}
	return rules.Refuse("", "Phase %d was abandoned or never resolved, so its rulings have no force. ROLLBACK TO PHASE %[1]d goes back to it.", p.Number)
}

// overruleOpen overrules a verdict of the open phase, which only changes the file.
func overruleOpen(h *mailHandler, change play.Overruling, act game.GamemasterRuled) error {
	id, result, err := play.Refile(h.tx, change)
	if err != nil {
		return err
	}
	play.Enact(h.tx, act, outcome.FileOverruled{})
	if id != "" {
		if result.Doubtful() {
			play.Mark(h.tx, game.FilingMarked{Seat: id, Doubt: true})
		}
		h.tx.TellSeat(id, outcome.OrdersOverruled{Verdicts: result})
	}
	h.tx.Stale = h.tx.Stale || change.Kind == play.ChangeOption
	return nil
}

// overruleResolved asks about deciding a phase again, and has that done once the mail is sure to stand.
func overruleResolved(h *mailHandler, c command.Command, ruling game.Ruling, r review.Redo, act game.GamemasterRuled) error {
	if h.tx.Env.NoDice {
		return errNoDice
	}
	if len(h.rolls) > 0 || slices.ContainsFunc(h.commands, func(other command.Command) bool {
		return other.Text != c.Text && (other.Verb.Is(command.OnOpenPhase|command.Filing) || other.Verb == command.Overrule)
	}) {
		return rules.Refuse("", "This may abandon the open phase, which other lines of your mail act on or overrule. Send it by itself, and the rest after its report.")
	}
	g := h.tx.Game
	// A preview keeps an order secret, unless its player has disputed it or proposes to strike it.
	viewer := review.Viewer(g, h.viewer(), ruling)
	if _, known := g.View(h.writer()).VerdictBehind(ruling); known && r.Change.Kind == play.Strike {
		viewer = viewer.Reviewing(act.About)
	}
	hasLater := len(g.Phases.LostBy(r.Phase)) > 0
	r.Afresh = r.Afresh || !hasLater
	preview, err := r.Preview(h.tx, viewer, act)
	if err != nil {
		return err
	}
	if hasLater || h.tx.Dry {
		raise(h, c, doubtBack, preview...)
	}
	h.rolls = append(h.rolls, func(tx *play.Tx) { r.Enact(tx, act) })
	return nil
}
