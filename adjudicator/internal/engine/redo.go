package engine

import (
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/carry"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"

	"github.com/samber/lo"
)

// redoing is an OVERRULE of a resolved phase.
type redoing struct {
	phase  *game.Phase
	change play.Overruling
	// afresh is set if later play is abandoned, and not carried forward.
	afresh bool
}

// overruleResolved asks about deciding a phase again, and has that done once the mail is sure to stand.
func overruleResolved(h *mailHandler, c command.Command, ruling game.Ruling, r redoing, act game.GamemasterRuled) error {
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
	viewer := reviewer(g, h.viewer(), ruling)
	if _, known := g.View(h.writer()).VerdictBehind(ruling); known && r.change.Kind == play.Strike {
		viewer = viewer.Reviewing(act.About)
	}
	hasLater := len(g.Phases.LostBy(r.phase)) > 0
	r.afresh = r.afresh || !hasLater
	preview, err := r.preview(h.tx, viewer, act)
	if err != nil {
		return err
	}
	if hasLater || h.tx.Dry {
		raise(h, c, doubtBack, preview...)
	}
	h.rolls = append(h.rolls, func(tx *play.Tx) { r.enact(tx, act) })
	return nil
}

// preview tries the change without new dice, which finds any refusal. It tells the outcome
// only if that needs neither new dice nor standing orders that the viewer may not know.
func (r redoing) preview(tx *play.Tx, viewer game.Viewer, act game.GamemasterRuled) ([]outcome.News, error) {
	g, v := tx.Game, tx.Game.View(viewer)
	trial := tx.DryFork()
	tried, err := play.Redo(trial, r.phase, r.change)
	if tx.Fail(trial.Err()); err != nil {
		return nil, err
	}
	preview := outcome.RedoPreview{
		Redo:   outcome.Redo{Phase: r.phase, Order: r.orderAtStake(v), Fallen: tried.Fallen(v.TrustedSeats()), Carried: !r.afresh},
		Change: g.Roster.Authority(act.Author) + " " + act.Text, Secret: len(v.TrustedSeats()) < len(g.Roster.Seats), NewDice: tried.NewDice,
	}
	foreseen := !preview.Secret && !preview.NewDice
	if foreseen {
		preview.Redo.Changes = tried.Changes(v)
	}
	news := append([]outcome.News{preview}, r.otherRules(g)...)
	switch {
	case r.afresh:
		news = append(news, play.Losses(g, g.Phases.LostBy(r.phase)))
	case !foreseen:
		news = append(news, carry.Stakes(g, r.phase))
	default:
		trial = tx.DryFork()
		_, carried, err := carry.Overrule(trial, r.phase, r.change)
		if tx.Fail(trial.Err()); err != nil {
			return nil, err
		}
		news = append(news, carried.News(viewer))
	}
	var disputes outcome.DisputesAtStake
	if foreseen {
		disputes.Closed = play.LapsedDisputes(g, trial.Game)
	} else {
		disputes = r.disputesAtStake(g)
	}
	// The act itself settles those of the ruling that it is about.
	disputes.Closed, disputes.Unsure = lo.Without(disputes.Closed, act.About), lo.Without(disputes.Unsure, act.About)
	return append(news, disputes), nil
}

// disputesAtStake is what anybody may know beforehand of the open disputes.
func (r redoing) disputesAtStake(g *game.Game) (stakes outcome.DisputesAtStake) {
	for _, about := range g.OpenDisputes() {
		switch p := g.Phases.InForce(g.Phases.Get(about.Phase)); {
		case p.Number > r.phase.Number && r.afresh:
			stakes.Closed = append(stakes.Closed, about)
		case p.Number >= r.phase.Number:
			stakes.Unsure = append(stakes.Unsure, about)
		}
	}
	return stakes
}

// enact decides the phase again, and tells everybody.
func (r redoing) enact(tx *play.Tx, act game.GamemasterRuled) {
	g := tx.Game
	told, warning := outcome.PhaseRedone{As: len(g.Phases) + 1, DiceChanged: r.change.Kind == play.ChangeDice}, r.otherRules(g)
	var redone play.Redone
	var carried *carry.Carried
	var err error
	if r.afresh {
		told.Abandoned = play.Losses(g, g.Phases.LostBy(r.phase))
		redone, err = play.Redo(tx, r.phase, r.change)
	} else {
		redone, carried, err = carry.Overrule(tx, r.phase, r.change)
	}
	if tx.Fail(err); tx.Err() != nil {
		return
	}
	told.Redo = outcome.Redo{Phase: r.phase, Changes: redone.Changes(g.View(game.PublicViewer())), Carried: !r.afresh}
	play.Enact(tx, act)
	tx.TellEach(func(reader string) outcome.News {
		viewer := g.Roster.Viewer(reader)
		// Until its question has opened, nothing else seals an interrupted phase's orders.
		if !r.afresh || !g.MidBattle() {
			viewer = viewer.Reviewing(act.About)
		}
		v := g.View(viewer)
		told.Redo.Order, told.Redo.Fallen = r.orderAtStake(v), redone.Fallen(v.TrustedSeats())
		return told
	})
	if tx.Announce(warning...); !r.afresh {
		carried.Finish()
	}
}

// otherRules has news of the phases to be decided again that other rules decided, if there are any.
func (r redoing) otherRules(g *game.Game) []outcome.News {
	phases := []*game.Phase{r.phase}
	if !r.afresh {
		phases = append(phases, g.Phases.LostBy(r.phase)...)
	}
	if changed := lo.FilterMap(phases, func(p *game.Phase, _ int) (int, bool) { return p.Number, g.RulesChangedSince(p) }); len(changed) > 0 {
		return []outcome.News{outcome.OtherRules{Phases: changed}}
	}
	return nil
}

// orderAtStake returns the order that is allowed or struck, if one is and the view shows it.
func (r redoing) orderAtStake(v *game.View) string {
	if r.change.Kind != play.Allow && r.change.Kind != play.Strike {
		return ""
	}
	if verdict, visible := v.Ruling(rules.Number{Phase: r.phase.Number, Index: r.change.Verdict}); visible {
		return verdict.Verdict.Line()
	}
	return ""
}
