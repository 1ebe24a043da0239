package review

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/carry"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// Redo is an OVERRULE of a resolved phase.
type Redo struct {
	Phase  *game.Phase
	Change play.Overruling
	// Afresh is set if later play is abandoned, and not carried forward.
	Afresh bool
}

// Preview tries the change without new dice, which finds any refusal. It tells the outcome
// only if that needs neither new dice nor standing orders that the viewer may not know.
func (r Redo) Preview(tx *play.Tx, viewer game.Viewer, act game.GamemasterRuled) ([]outcome.News, error) {
	g, v := tx.Game, tx.Game.View(viewer)
	trial := tx.DryFork()
	tried, err := play.Redo(trial, r.Phase, r.Change)
	if tx.Fail(trial.Err()); err != nil {
		return nil, err
	}
	preview := outcome.RedoPreview{
		Redo:   outcome.Redo{Phase: r.Phase, Order: r.orderAtStake(v), Fallen: tried.Fallen(v.TrustedSeats()), Carried: !r.Afresh},
		Change: g.Roster.Authority(act.Author) + " " + act.Text, Secret: len(v.TrustedSeats()) < len(g.Roster.Seats), NewDice: tried.NewDice,
	}
	foreseen := !preview.Secret && !preview.NewDice
	if foreseen {
		preview.Redo.Changes = tried.SeenIn(v)
	}
	news := slices.Concat([]outcome.News{preview}, r.otherRules(g), play.AlreadySeen(g, viewer, r.Phase))
	switch {
	case r.Afresh:
		news = append(news, play.Losses(v, g.Phases.LostBy(r.Phase)))
	case !foreseen:
		news = append(news, carry.Stakes(g, r.Phase))
	default:
		trial = tx.DryFork()
		_, carried, err := carry.Overrule(trial, r.Phase, r.Change)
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
	untold := func(about rules.Number) bool { return about == act.About || v.Hides(about) }
	disputes.Closed, disputes.Unsure = slices.DeleteFunc(disputes.Closed, untold), slices.DeleteFunc(disputes.Unsure, untold)
	return append(news, disputes), nil
}

// disputesAtStake is what anybody may know beforehand of the open disputes.
func (r Redo) disputesAtStake(g *game.Game) (stakes outcome.DisputesAtStake) {
	for _, about := range g.OpenDisputes() {
		switch p := g.Phases.InForce(g.Phases.Get(about.Phase)); {
		case p.Number > r.Phase.Number && r.Afresh:
			stakes.Closed = append(stakes.Closed, about)
		case p.Number >= r.Phase.Number:
			stakes.Unsure = append(stakes.Unsure, about)
		}
	}
	return stakes
}

// Enact decides the phase again, and tells everybody.
func (r Redo) Enact(tx *play.Tx, act game.GamemasterRuled) {
	g := tx.Game
	told, warning := outcome.PhaseRedone{As: len(g.Phases) + 1, DiceChanged: r.Change.Kind == play.ChangeDice}, r.otherRules(g)
	var lost []*game.Phase
	var redone play.Redone
	var carried *carry.Carried
	var err error
	if r.Afresh {
		lost = g.Phases.LostBy(r.Phase)
		redone, err = play.Redo(tx, r.Phase, r.Change)
	} else {
		redone, carried, err = carry.Overrule(tx, r.Phase, r.Change)
	}
	if tx.Fail(err); tx.Err() != nil {
		return
	}
	told.Redo = outcome.Redo{Phase: r.Phase, Carried: !r.Afresh}
	play.Enact(tx, act)
	tx.TellEach(func(reader string) outcome.News {
		viewer := g.ViewerSince(tx.Before, reader)
		// Until its question has opened, nothing else seals an interrupted phase's orders.
		if !r.Afresh || !g.MidBattle() {
			viewer = viewer.Reviewing(act.About)
		}
		v := g.View(viewer)
		told.Redo.Order, told.Redo.Fallen = r.orderAtStake(v), redone.Fallen(v.TrustedSeats())
		told.Redo.Changes, told.Redo.Partial = redone.SeenIn(v), !v.SeesAllPlay()
		told.Abandoned = play.Losses(v, lost)
		return told
	})
	if tx.Announce(warning...); !r.Afresh {
		carried.Finish()
	}
}

// otherRules has news of the phases to be decided again that other rules decided, if there are any.
func (r Redo) otherRules(g *game.Game) []outcome.News {
	phases := []*game.Phase{r.Phase}
	if !r.Afresh {
		phases = append(phases, g.Phases.LostBy(r.Phase)...)
	}
	if changed := lo.FilterMap(phases, func(p *game.Phase, _ int) (int, bool) { return p.Number, g.RulesChangedSince(p) }); len(changed) > 0 {
		return []outcome.News{outcome.OtherRules{Phases: changed}}
	}
	return nil
}

// orderAtStake returns the order that is allowed or struck, if one is and the view shows it.
func (r Redo) orderAtStake(v *game.View) string {
	if r.Change.Kind != play.Allow && r.Change.Kind != play.Strike {
		return ""
	}
	if verdict, visible := v.Ruling(rules.Number{Phase: r.Phase.Number, Index: r.Change.Verdict}); visible {
		return verdict.Verdict.Line()
	}
	return ""
}
