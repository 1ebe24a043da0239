package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
)

// ErrAbridged is the answer of an abridged game to a mail that needs its past.
var ErrAbridged = errors.New("the mail needs the whole game")

// Mail is a letter to the judge. The fields are those of adjudicator.Mail.
type Mail struct {
	From        string
	Proven      bool
	Forgeable   bool
	ByTicket    bool
	TicketSpent bool
	Alias       string
	MessageID   string
	Lines, Form []command.Line
	Unclear     []command.Line
	Answers     int
	Held, Undo  *command.Held

	Waiting, Moves          []*command.Held
	KeyReplaced, KeyRevoked bool
	FollowsWithheld         bool
}

// Receive carries out a mail. It also reports whether the mail used up its Held request.
func Receive(g *game.Game, mail Mail, host Host) (result play.Result, heldUsed bool, err error) {
	handover, err := HandOver(g, host.Env) // so that no substitute plays past their date
	if err != nil {
		return play.Result{}, false, err
	}
	result, heldUsed, err = receive(handover.Game, mail, host)
	return result.After(handover), heldUsed, err
}

func receive(g *game.Game, mail Mail, host Host) (result play.Result, heldUsed bool, err error) {
	h := &mailHandler{tx: play.Begin(g, host.Env), host: host, mail: mail, author: mail.From}
	if isFromOldAddress(h) {
		return answerOldAddress(h)
	}
	var lines []command.Command
	limit := excessAtSight(h)
	if limit == nil {
		lines = gather(h)
		if err := refuseLateAnswers(h, lines); err != nil {
			return play.Result{}, false, err
		}
		refuseUnclear(h, lines)
		limit = excess(lines)
	}
	result, heldUsed, err = answer(h, lines, limit)
	if result.Dropped = h.withdrawals; h.withdrawn {
		result.Dropped = append(result.Dropped, mail.Held.ID)
	}
	result.OverLimit = limit != nil
	result.Prose = limit == nil && !h.confirmed && !slices.ContainsFunc(lines, command.Command.IsFormal)
	return result, heldUsed, err
}

// answer does what a mail's lines ask for, or asks about it first.
func answer(h *mailHandler, lines []command.Command, limit outcome.News) (result play.Result, heldUsed bool, err error) {
	g, mail := h.tx.Before, h.mail
	commands := lo.Filter(lines, func(c command.Command, _ int) bool { return c.Verb != command.Chat })
	switch {
	case limit != nil:
		h.alert(limit)
		h.rejected = true
	case g.Abridged() && slices.ContainsFunc(commands, needsPast):
		return play.Result{}, false, ErrAbridged
	case len(commands) == 0 && h.refusals == 0 && !h.confirmed && !h.withdrawn && len(h.withdrawals) == 0:
		result, err = answerChat(h, lines)
		return result, false, err
	case !mail.Proven && slices.ContainsFunc(commands, needsKey) && g.Roster.Has(mail.From):
		return askOwner(h, commands)
	default:
		carryOut(h, lines)
	}
	switch {
	case h.rejected || h.tx.Dry:
	case !mail.Proven && (len(h.tx.Events()) > 0 || h.entry != nil):
		return askOwner(h, commands) // a newcomer's, tried first so that a mistake costs no mail
	case len(h.doubts) > 0:
		return askSender(h, commands)
	}
	tellSeatGone(h)
	result, err = sendReceipt(h, askApart(h))
	return result, h.confirmed && !h.tx.Dry || h.withdrawn, err
}

func needsPast(c command.Command) bool { return !c.Verb.Is(command.NeedsNoPast) }

func needsKey(c command.Command) bool {
	return c.Verb.Role() != command.Anyone || !c.Verb.Is(command.Question) && c.Verb != command.Game && c.Verb != command.Unclear
}

// carryOut runs a mail's commands: first those that act, then the deferred ones,
// then the questions, and last whatever needs dice.
func carryOut(h *mailHandler, lines []command.Command) {
	if prepare(h, lines); h.mail.Proven && !h.tx.Dry && h.tx.Game.Roster.TakesPart(h.mail.From) {
		play.AdoptRules(h.tx)
	}
	var deferred, questions []command.Command
	for c := range bySeat(h, lines) {
		switch {
		case c.Verb == command.Chat:
			h.receipt.Ignored = append(h.receipt.Ignored, c)
		case isSoloOption(h, c):
		case c.Passage != nil:
			runPassage(h, c)
		case waitsApart(h, c):
			h.guesses = append(h.guesses, c)
		case c.Verb.Is(command.Question):
			questions = append(questions, c)
		case c.Verb.Is(command.Deferred) && c.Refusal == nil:
			deferred = append(deferred, c)
		default:
			run(h, c)
		}
	}
	closeDrafts(h)
	for _, c := range deferred {
		run(h, c)
	}
	checkSides(h)
	closeProposal(h)
	if h.tx.Stale {
		recheck(h)
	}
	restateOdds(h)
	if h.rejected = h.rejected || h.allOrNothing && anyRefused(h); h.rejected || h.tx.Dry {
		// Questions are answered from the game as it stays.
		h.dropped = h.restart()
		h.tx.Dry = h.dropped.Dry
		h.tx.Fail(h.dropped.Err())
	}
	runQuestions(h, questions)
	if !h.mail.Proven {
		return
	}
	if play.ClearMisses(h.tx, h.mail.From); h.dropped == nil && len(h.doubts) == 0 {
		for _, roll := range h.rolls {
			roll(h.tx)
		}
		play.Settle(h.tx)
	}
}

// prepare applies the commands that hold for the whole mail, wherever they stand.
func prepare(h *mailHandler, lines []command.Command) {
	h.commands = lines
	var reasons []string
	for _, c := range lines {
		switch {
		case c.Refusal != nil:
		case c.Verb.Is(command.Trial):
			h.tx.Dry, h.receipt.Trial = true, c.Verb
		case c.Verb == command.Reason:
			reasons = append(reasons, c.Args)
		}
	}
	h.reason = prose.Clip(strings.Join(reasons, " "), command.MaxLength)
}

// anyRefused reports whether the sender will see a refusal of anything but a question.
func anyRefused(h *mailHandler) bool {
	return h.refusals > 0 || slices.ContainsFunc(h.drafts, func(d *draft) bool { return len(d.shown().Refused) > 0 })
}
