// Package carry keeps the play that came after an overruled phase.
//
// It decides each later phase again, under a new number, with its own orders, standing
// orders, options, adjustments and dice, for as long as the change does not touch it. The
// first phase that it does touch is opened afresh, with new dice. If there is none, the
// phase that was open goes on as it was.
//
// Each phase is tried on a copy of the position first, so nothing of a touched one is
// logged. Carrying rolls no die and refuses nothing.
package carry

import (
	"cmp"

	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// Carried is what has become of the play after an overruled phase.
type Carried struct {
	tx *play.Tx
	// before is the game as the OVERRULE found it.
	before *game.Game
	// old is the position on the old line, at the end of the last phase that was kept.
	old rules.Position

	// was and now are the positions between which the net change lies, in full.
	was, now rules.Position
	// news is the part that everybody is told alike.
	news outcome.LaterPlay
	// touched is nil if every phase was kept. Otherwise lost has it and those after it,
	// and draft is the one among them that is played again, if any. The orders that were
	// filed ahead are lost with them.
	touched *trial
	lost    []*game.Phase
	draft   *game.Phase
	ahead   []game.AheadFiled
	// undone are those of lost whose adjustments are not repeated.
	undone []*game.Phase
}

// Overrule decides a resolved phase again, and carries later play forward. Its error is
// a refusal of the change itself, or the transaction's fault. Once the act is announced, Finish completes it.
func Overrule(tx *play.Tx, p *game.Phase, change play.Overruling) (play.Redone, *Carried, error) {
	g := tx.Game
	c := &Carried{tx: tx, before: g.Clone(), old: g.FullPositionAt(p.Ending)}
	later := g.Phases.LostBy(p)
	redone, err := play.RedoSparing(tx, p, change)
	if err = cmp.Or(err, tx.Err()); err != nil {
		return redone, nil, err
	}
	c.news.NewSecret = redone.NewDice
	for i, phase := range later {
		t := c.try(phase)
		if t.cause != 0 {
			c.touched, c.lost = t, later[i:]
			c.reopen()
			return redone, c, nil
		}
		if c.keep(t); tx.Err() != nil {
			return redone, nil, tx.Err()
		}
	}
	c.restore()
	return redone, c, nil
}

// Stakes is what anybody may know beforehand of the play after a phase.
func Stakes(g *game.Game, p *game.Phase) outcome.LaterPlayAtStake {
	var stakes outcome.LaterPlayAtStake
	for _, later := range g.Phases.LostBy(p) {
		if later.Closed {
			stakes.Closed = append(stakes.Closed, later.Number)
		} else {
			stakes.Open = later
		}
	}
	return stakes
}

// keep logs a phase that the change does not touch.
func (c *Carried) keep(t *trial) {
	tx, g, p := c.tx, c.tx.Game, t.phase
	waits := c.before.Phases.Open() != nil && p.Number == len(c.before.Phases)
	opened := game.PhaseOpened{Turn: p.Turn, Name: p.Name, Acting: p.Seats(), Commitment: p.Commitment}
	for _, f := range g.Record(p).Filings {
		if f.Optional {
			opened.Optional = append(opened.Optional, f.Seat)
		}
	}
	if waits {
		c.settleOptions()
		if c.news.NewSecret {
			opened.Commitment = play.NextCommitment(tx)
		}
	}
	if tx.Emit(opened, game.PhaseCarried{Phase: p.Number, Open: waits}); tx.Err() != nil {
		return
	}
	c.repeatAdjustments(p)
	kept := outcome.KeptPhase{Was: p.Number, Now: len(g.Phases), Name: p.Name}
	switch {
	case waits:
		c.news.Open = &kept
		return
	case p.Resolved():
		tx.Emit(game.PhaseDecided{Secret: p.Decision.Secret, Contributions: p.Decision.Contributions, RulesVersion: g.Info.RulesVersion})
		play.Conclude(tx, t.rulings, t.ending)
	default:
		tx.Emit(game.PhaseClosed{})
	}
	c.news.Kept = append(c.news.Kept, kept)
}
