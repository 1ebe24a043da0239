package engine

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/engine/seating"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// mailHandler is the state of one mail while it is carried out.
type mailHandler struct {
	tx   *play.Tx
	host Host
	mail Mail
	// commands are all the mail's lines, in sequence.
	commands []command.Command
	// author is the sender, or game.ByAgreement while a proposal is carried out.
	author string
	// proposer is set while a proposal is tried or carried out.
	proposer string
	reason   string

	// as is the seat named by AS or FOR, and proxy is set if it is not the sender's.
	as    rules.Seat
	proxy bool
	// ahead is set by AHEAD.
	ahead bool
	line  lineInHand
	// askers has the seat of each of the mail's questions.
	askers      []rules.Seat
	seatingWork seating.Work
	// drafts holds the orders by seat. The first closedDrafts have been filed.
	drafts       []*draft
	closedDrafts int
	// proposed gathers the commands of the mail's PROPOSE lines.
	proposed []command.Command
	// rolls is the work that needs new dice. It waits until the mail is sure to
	// stand, or a refusal after it could give a roll away and then undo it.
	rolls []func(*play.Tx)

	// receipt builds up as commands run. The verdicts on orders are in the drafts.
	receipt outcome.Receipt
	// refusals counts the refused commands that hold DONE back.
	refusals int
	// doubts are what the sender must confirm before any of the mail is done.
	doubts []doubt
	// guesses are lines in everyday words that are asked about once the mail's orders are filed.
	guesses []command.Command
	// allOrNothing is set if one refusal rejects the mail.
	allOrNothing bool
	// rejected is set if nothing in the mail may be applied.
	rejected bool
	// dropped is the transaction of a mail that was only tried, or was rejected.
	dropped *play.Tx
	// asked is a copy of the game as the mail's questions found it.
	asked *game.Game
	// entry is the JOIN or OBSERVE for a game that the sender cannot see, if there is one.
	entry *outcome.Entry
	// addressRequested is set once ADDRESS has written to a new address.
	addressRequested bool
	// invited is set once SUBSTITUTE has written to someone.
	invited bool
	// confirmed and withdrawn say what became of the mail's Held request.
	confirmed, withdrawn bool
	// withdrawals has the ID of each request that the mail drops.
	withdrawals []string
	// rekeyed is set by NEW KEY, which ends all requests.
	rekeyed bool
}

// restart drops all that the mail has done, and returns the old transaction.
func (h *mailHandler) restart() *play.Tx {
	old := h.tx
	h.tx = play.Begin(old.Before, old.Env)
	return old
}

// seat returns the seat that the sender is writing for.
func (h *mailHandler) seat() rules.Seat {
	if id := cmp.Or(h.as, h.line.seat); id != "" {
		return id
	}
	return h.tx.Game.DefaultSeat(h.mail.From)
}

// viewer is the sender, trusted only with seats that were theirs to see before
// the mail too. A proposal is shown to all players.
func (h *mailHandler) viewer() game.Viewer {
	if h.author == game.ByAgreement {
		return game.PublicViewer()
	}
	return h.writer()
}

// senderSeats returns the seats that the sender plays.
func (h *mailHandler) senderSeats() []rules.Seat { return h.tx.Game.Roster.SeatsOf(h.mail.From) }

func (h *mailHandler) alert(news outcome.News) { h.receipt.Alerts = append(h.receipt.Alerts, news) }

// accept confirms a command that is no news to anyone else. It returns nil, for
// the command to return.
func (h *mailHandler) accept(c command.Command, format string, args ...any) error {
	h.receipt.Verdicts.Accepted = append(h.receipt.Verdicts.Accepted, view.Ruling{Order: c.Quoted(), Text: fmt.Sprintf(format, args...)})
	return nil
}

func (h *mailHandler) refuse(c command.Command, err error) {
	if c.Verb.Is(command.Question) {
		h.receipt.Answers = append(h.receipt.Answers, outcome.Answer{Line: c.Quoted(), Refusal: err})
		return
	}
	h.receipt.Verdicts.Refused = append(h.receipt.Verdicts.Refused, rules.AsRefusal(err).Verdict(c.Quoted()))
	h.refusals++
	// A standing order or a change of mind that went wrong takes an earlier DONE
	// back, as an order would. Opening the seat's draft sees to that.
	if (c.Verb == command.Standing || c.Verb.Is(command.Filing)) && !h.proxy && saidDone(h) {
		_, _ = draftFor(h, c) // an order that is out of turn has been refused for that
	}
}

// sign fills in who did an act, by which command, and why.
func (h *mailHandler) sign(c command.Command, act game.GamemasterRuled) game.GamemasterRuled {
	act.Author, act.Command, act.Reason = h.author, c.Text, h.reason
	return act
}

// enact records an official's act. Before the start, only the receipt tells of it.
func (h *mailHandler) enact(c command.Command, act game.GamemasterRuled) {
	play.Enact(h.tx, h.sign(c, act))
	if !h.tx.Game.Started() {
		_ = h.accept(c, "%s.", prose.Capitalise(act.Text))
	}
}
