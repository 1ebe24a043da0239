package engine

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
)

// maxLuckLength bounds a seat's contribution to the key of the dice.
const maxLuckLength = 200

// closeDrafts files what is left, and then weighs each DONE: dice are never
// rolled on a doubt.
func closeDrafts(h *mailHandler) {
	open := h.drafts[h.closedDrafts:]
	for _, d := range open {
		flush(h.tx, d)
	}
	for _, d := range open {
		if forecast(h, d); h.tx.Err() != nil {
			return
		}
		d.unconfirmed = ordersWait(h, d)
		if d.ahead {
			markAhead(h, d)
		} else {
			markFiling(h, d)
		}
	}
	h.closedDrafts = len(h.drafts)
}

func markFiling(h *mailHandler, d *draft) {
	id := d.batch.Seat
	f := h.tx.Game.Filing(id)
	giveLuck(h.tx, d, f)
	weighAnswer(h, d)
	f = h.tx.Game.Filing(id)
	refused := h.refusals > 0 || slices.ContainsFunc(h.drafts, func(other *draft) bool {
		return other.batch.Seat == id && other.shown().Doubtful()
	})
	done, doubt := weighForSeat(h, d, len(f.Orders), f.Optional, f.Done, refused)
	play.Mark(h.tx, game.FilingMarked{Seat: id, Done: done, Doubt: doubt || f.Doubt && d.leavesDoubt()})
}

func markAhead(h *mailHandler, d *draft) {
	ahead := h.tx.Game.Ahead(d.batch.Seat)
	wasEmpty := ahead.Empty()
	done, doubt := weighForSeat(h, d, len(ahead.Orders), false, ahead.Done, h.refusals > 0)
	d.done = done
	ahead.Seat, ahead.Done, ahead.Doubt = d.batch.Seat, done, doubt || ahead.Doubt && d.leavesDoubt()
	if wasEmpty && ahead.Empty() && d.luck == "" {
		return
	}
	ahead.Luck = cmp.Or(ahead.Luck, d.contribution())
	h.tx.Emit(ahead)
}

// leavesDoubt reports whether the draft says nothing that could settle an earlier doubt.
func (d *draft) leavesDoubt() bool { return !d.touched && d.intent == "" }

// weigh decides whether a seat is done after this draft, or in doubt, and notes
// in the draft what stood in the way.
func (d *draft) weigh(onFile int, optional, wasDone, refused bool) (done, doubt bool) {
	if d.blind != nil {
		return d.weighBlind(onFile, wasDone, refused)
	}
	doubt, d.onFile = refused || d.result.Doubtful(), onFile
	wanted := d.intent == command.Done || d.intent == command.Pass || d.intent == "" && wasDone
	switch {
	case !wanted:
		return false, doubt
	case len(d.result.Dropped) > 0:
		d.obstacle = outcome.OrdersDropped
	case d.unconfirmed:
		d.obstacle = outcome.AwaitsConfirm
	case doubt:
		d.obstacle = outcome.LineRefused
	case d.intent == command.Pass && onFile > 0:
		d.obstacle = outcome.PassWithOrders
	case d.intent != command.Pass && onFile == 0 && !optional && (d.touched || !wasDone): // else it repeats a PASS
		d.obstacle = outcome.NothingOnFile
	case d.unmeant && d.intent == command.Done && (d.touched || !wasDone):
		d.obstacle = outcome.DoneInForm
	default:
		return true, false
	}
	return false, true
}

// giveLuck records the seat's part of the dice's key. The first stands.
func giveLuck(tx *play.Tx, d *draft, f *game.Filing) {
	switch words := d.contribution(); {
	case f.Luck != "" && d.luck != "":
		d.result.Notef("Your part of this phase's dice was fixed by an earlier mail, so LUCK changes nothing.")
	case f.Luck == "" && words != "":
		tx.Emit(game.LuckGiven{Seat: f.Seat, Words: words})
		if d.luck != "" {
			d.result.Notef("Your words go into this phase's dice: %s", words)
		}
	}
}

// contribution is kept to what prints the same everywhere, since players copy
// it from the report to check the dice.
func (d *draft) contribution() string {
	words := strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, prose.Clip(cmp.Or(d.luck, d.messageID), maxLuckLength))
	return strings.Join(strings.Fields(words), " ")
}
