package engine

import (
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/outcome"
)

// answerChat answers a mail that asks for nothing, unless it is a stranger's. It
// changes nothing, not even a count of missed deadlines, since a machine may have
// written it.
func answerChat(h *mailHandler, chat []command.Command) (play.Result, error) {
	g, from := h.tx.Game, h.mail.From
	if s, waits := invitationAnswered(h); waits {
		again := invitation(g, s)
		again.Receipt, again.Asks, again.Reminds = true, nil, h.mail.Held.ID
		return h.tx.Commit(&again)
	}
	switch {
	case g.Roster.Has(from) || h.waiting() != nil:
		h.alert(outcome.NothingDone{Empty: len(chat) == 0})
	case g.Roster.LostSeat(from) != "":
		tellSeatGone(h)
	default:
		own := ownGames(h)
		if len(own) == 0 {
			return play.Result{Game: g}, nil
		}
		h.alert(outcome.GameUnclear{Refusal: whichGame(own)})
	}
	h.receipt.Idle, h.receipt.Ignored = true, chat
	return sendReceipt(h, nil)
}

// tellSeatGone reminds a former player that they are one.
func tellSeatGone(h *mailHandler) {
	g, from := h.tx.Game, h.mail.From
	if id := h.tx.Before.Roster.LostSeat(from); id != "" && !g.Roster.Has(from) && h.entry == nil {
		h.alert(outcome.SeatGone{Seat: g.Info.SeatTitle(id), Game: g.Name})
	}
}
