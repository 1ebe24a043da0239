package engine

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// draft is what one mail has to say about one seat's orders.
type draft struct {
	// batch has the orders that are not yet filed.
	batch play.Batch
	phase int
	// ahead is set if the orders are for the seat's next phase, and proxy if an
	// official wrote them.
	ahead, proxy bool
	// intent is the last of DONE, PASS and WAIT, if there is one.
	intent          command.Verb
	luck, messageID string
	// touched is set once the draft has filed or dropped an order.
	touched bool
	// unconfirmed is set if orders wait for CONFIRM, and so hold DONE back.
	unconfirmed bool
	// unmeant is set for a DONE that may have come with the form unnoticed.
	unmeant bool
	// turn names the one that orders filed ahead are for, if it is a later one.
	// done is set once they are final.
	turn string
	done bool

	// The next three are for a team that needs all: signedOff is set if the sender's DONE
	// stands, and awaits lists the others whose DONE is missing.
	team      signOffBefore
	signedOff bool
	awaits    []string

	result outcome.Verdicts
	// blind is the verdicts on the orders by themselves, for an official who
	// may not see what else is on file.
	blind *outcome.Verdicts
	// obstacle says why DONE was not taken, and onFile how many orders it met.
	obstacle outcome.Obstacle
	onFile   int
}

func (d *draft) isFor(id rules.Seat, ahead bool) bool { return d.batch.Seat == id && d.ahead == ahead }

// shown returns the verdicts that the sender may see.
func (d *draft) shown() *outcome.Verdicts { return cmp.Or(d.blind, &d.result) }

// filesAhead reports whether orders out of turn are filed ahead without the
// word AHEAD. Between two players they are more likely a mail sent twice.
func filesAhead(g *game.Game) bool { return len(g.Roster.Seats) > 2 }

// draftFor returns the open draft that a command belongs to, or begins it.
func draftFor(h *mailHandler, c command.Command) (*draft, error) {
	g := h.tx.Game
	p, err := openPhase(g)
	if err != nil {
		return nil, err
	}
	id := h.seat()
	amends := c.Verb != command.Order && seesAhead(h, id) // CANCEL, WAIT, ...
	if !p.Involves(id) && !h.ahead && !amends && !filesAhead(g) && !isCheck(h) {
		return nil, rules.Refuse("", "It is not your turn: phase %d is %s. You can set STANDING orders at any time, "+
			"or write AHEAD above your orders to file them for your next turn.", p.Number, p.Name)
	}
	if (c.Verb == command.Order || c.Verb == command.Done && h.refusals > 0) && mayBeTooLate(h, id) {
		return nil, rules.Refuse("", "The turn of %s has just been played, so it is too late to change it. "+
			"If this is for its next turn, write AHEAD above it.", g.Info.SeatTitle(id))
	}
	ahead := h.sender().WritesAhead(id) || checksNextTurn(h, c, id)
	if d, ok := lo.Find(h.drafts[h.closedDrafts:], func(d *draft) bool { return d.isFor(id, ahead) }); ok {
		return d, nil
	}
	d := &draft{
		batch: play.Batch{Seat: id, Merge: merge.Options{MayResend: true}},
		phase: p.Number, ahead: ahead, proxy: h.proxy, messageID: h.mail.MessageID,
	}
	if c.Confirmed {
		d.messageID = h.mail.Held.MessageID
		if since, overtaken := newerThan(h.mail.Held, g, d); overtaken {
			d.batch.Merge = merge.Options{Yields: true, Since: since}
		}
	}
	if h.proxy {
		d.batch.By = h.author
		if !h.viewer().Trusted(id) {
			d.blind = &outcome.Verdicts{}
		}
	}
	noteSignOff(h, d, c)
	h.drafts = append(h.drafts, d)
	return d, nil
}

// mayBeTooLate reports whether orders out of turn could as well be a correction of
// the seat's last turn as the start of its next.
func mayBeTooLate(h *mailHandler, id rules.Seat) bool {
	g := h.tx.Game
	last := g.Phases.TurnOf(g.Phases.LastResolved())
	return last != nil && slices.Equal(last.Seats(), []rules.Seat{id}) && !g.Phases.Open().Involves(id) &&
		g.Ahead(id).Empty() && !h.ahead && !h.proxy && !isCheck(h)
}

// newerThan reports whether orders may have been filed while a request waited for
// CONFIRM. Those have an index above since.
func newerThan(held *command.Held, g *game.Game, d *draft) (since int, found bool) {
	if !d.ahead {
		rulings := g.Record(g.Phases.Open()).Rulings
		first, found := lo.Find(lo.Drop(rulings, held.Rulings), func(r game.Ruling) bool { return r.Verdict != nil && r.Verdict.Seat == d.batch.Seat })
		return first.Number.Index - 1, found && g.Phases.IsLatest(held.Phase)
	}
	for _, o := range g.Ahead(d.batch.Seat).Orders {
		if o.Events >= held.Events && (!found || o.Number <= since) {
			since, found = o.Number-1, true
		}
	}
	return since, found
}

// flush files the orders that a draft has gathered.
func flush(tx *play.Tx, d *draft) {
	if tx.Err() != nil || len(d.batch.Orders) == 0 && !d.touched {
		return
	}
	if d.blind != nil {
		d.blind.Add(judgeAlone(tx, d))
	}
	if d.ahead {
		d.result.Add(play.FileAhead(tx, d.batch))
	} else {
		d.result.Add(play.File(tx, d.batch))
	}
	d.batch.Orders, d.touched = nil, true
}

// judgeAlone judges a draft's orders as if their seat had no secrets.
func judgeAlone(tx *play.Tx, d *draft) outcome.Verdicts {
	trial, batch := tx.Fork(), d.batch
	trial.Dry, batch.Blind, batch.Orders = true, true, slices.Clone(batch.Orders)
	trial.Emit(game.StandingSet{Seat: batch.Seat}, game.AheadFiled{Seat: batch.Seat})
	if d.ahead {
		return play.FileAhead(trial, batch)
	}
	play.Clear(trial, batch.Seat, merge.Options{})
	return play.File(trial, batch)
}
