package engine

import (
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// doubt is a question that only the sender can settle, by CONFIRM.
type doubt struct {
	kind string
	why  []outcome.News
}

// The kinds of doubt. Hosts store them, in command.Held.Shown.
const (
	doubtLate  = "late"
	doubtForm  = "form"
	doubtPress = "press"
	doubtQuit  = "quit"
	doubtBack  = "back"
	doubtWords = "words"
	doubtKey   = "key"
	// doubtInvited marks the invitation to a substitute.
	doubtInvited = "invited"
	// doubtSender is about a mail whose key did not prove its sender.
	doubtSender = "sender"
)

// raise puts a doubt to the sender, unless they have confirmed the command in spite of it.
func raise(h *mailHandler, c command.Command, kind string, why ...outcome.News) {
	if c.Confirmed && confirmationHolds(h, kind) {
		return
	}
	if kind == doubtBack || kind == doubtWords || !slices.ContainsFunc(h.doubts, func(d doubt) bool { return d.kind == kind }) {
		h.doubts = append(h.doubts, doubt{kind: kind, why: why})
	}
}

// confirmationHolds reports whether the mail's CONFIRM settles a doubt. It counts in
// the phase in which the doubt was put. For quitting it counts later too, but
// never in answer to a later mail.
func confirmationHolds(h *mailHandler, kind string) bool {
	held := h.mail.Held
	switch {
	case !slices.Contains(held.Shown, kind):
		return false
	case kind == doubtQuit:
		return h.mail.Answers <= held.Events
	case kind == doubtBack: // an OVERRULE since then changes what would be lost
		return held.Phase == len(h.tx.Before.Phases)
	}
	return h.tx.Before.Phases.IsLatest(held.Phase)
}

func reasonsOf(doubts []doubt) []outcome.News {
	return lo.FlatMap(doubts, func(d doubt, _ int) []outcome.News { return d.why })
}

var (
	sayingNo = regexp.MustCompile(`(?i)^(no|nope|cancel( that| it)?)([,.!].*| thanks.*)?$`)
	// sayingYes allows nothing after the yes that could qualify it.
	sayingYes = regexp.MustCompile(`(?i)^(yes|yep|yeah|go ahead)([,.! ]+(please|thanks|thank you|go ahead|do it|(i )?confirm(ed)?))*[.! ]*$`)
)

// leaveUnconfirmed deals with a mail that does not confirm a request. NO drops the
// request. So does playing on, if it was to quit or to go back.
func leaveUnconfirmed(h *mailHandler, commands []command.Command) []command.Command {
	held, saysNo := h.mail.Held, len(commands) > 0 && sayingNo.MatchString(commands[0].Text)
	// NO and DONE always ends a turn, however many requests the thief of a key sends.
	if others := othersWaiting(h); saysNo && len(others) > 0 && (held == nil || command.Any(commands, command.Done, command.Pass)) {
		if withdraw(h, others...); held == nil {
			return commands[1:]
		}
	}
	if held == nil {
		return commands
	}
	drastic := slices.Contains(held.Shown, doubtBack) ||
		command.Any(command.Scan(held.Lines), command.Resign, command.Concede, command.Leave, command.EndGame)
	acts := func(c command.Command) bool { return c.Verb != command.Chat && !c.Verb.Is(command.Question) }
	switch {
	case saysNo:
		commands = commands[1:]
	case isRetyped(held, commands):
		h.withdrawn = true
		return commands
	case drastic && slices.ContainsFunc(commands, acts):
	default:
		return commands
	}
	h.withdrawn = true
	h.alert(outcome.RequestDropped{Lines: held.Quoted()})
	return commands
}

// askOwner answers a mail that anyone could have forged. The answer goes to
// the address that it claims, and shows no more than the mail itself.
func askOwner(h *mailHandler, commands []command.Command) (result play.Result, heldUsed bool, err error) {
	h.restart()
	shown := []string{doubtQuit}
	if h.tx.Game.Roster.Has(h.mail.From) {
		shown = append(shown, doubtSender)
	}
	request := outcome.ConfirmRequest{Unproven: true, Alias: h.mail.Alias, KeyReplaced: h.mail.KeyReplaced, KeyRevoked: h.mail.KeyRevoked}
	for _, d := range h.doubts {
		switch d.kind {
		case doubtLate:
			request.Doubts = d.why
		case doubtPress, doubtForm:
			shown = append(shown, d.kind)
		}
	}
	request.Doubts = append(request.Doubts, warnings(h, commands)...)
	if h.entry != nil && !h.tx.Game.Exists() {
		request.Doubts = []outcome.News{outcome.GameUnseen{Refusal: unseenGame(h, h.entry.Game)}}
	}
	return hold(h, commands, shown, request)
}

// askSender drops what the mail did, and puts its doubts to the sender.
func askSender(h *mailHandler, commands []command.Command) (result play.Result, heldUsed bool, err error) {
	if err := h.restart().Err(); err != nil {
		return play.Result{}, false, err
	}
	for _, c := range h.guesses {
		showReading(h, c, true)
	}
	shown := lo.Map(h.doubts, func(d doubt, _ int) string { return d.kind })
	if held := h.mail.Held; h.confirmed && held.Phase == len(h.tx.Game.Phases) {
		shown = lo.Uniq(append(shown, lo.Without(held.Shown, doubtSender)...))
	}
	why := reasonsOf(h.doubts)
	if slices.ContainsFunc(commands, func(c command.Command) bool { return c.Verb.Is(command.Filing) }) {
		why = append(why, doubtOrders(h)...)
	}
	return hold(h, commands, shown, outcome.ConfirmRequest{Doubts: why})
}

// doubtOrders puts in doubt the orders that the sender owes, and those that the
// mail would change. It returns news of each that was final.
func doubtOrders(h *mailHandler) []outcome.News {
	g := h.tx.Game
	for _, id := range g.Owes(h.mail.From) {
		play.Mark(h.tx, game.FilingMarked{Seat: id, Doubt: true})
	}
	var takenBack []outcome.News
	for _, d := range h.drafts {
		id := d.batch.Seat
		if d.proxy || !slices.Contains(h.senderSeats(), id) || !d.touched && d.intent != command.Wait {
			continue
		}
		final, onFile := g.IsFinal(id, d.ahead) || slices.Contains(d.team.done, h.mail.From), 0
		doubtInTeam(h, d)
		if f := g.Filing(id); d.ahead {
			onFile = len(g.Ahead(id).Orders)
			play.DoubtAhead(h.tx, id)
		} else if f != nil {
			onFile = len(f.Orders)
			play.Mark(h.tx, game.FilingMarked{Seat: id, Doubt: true})
		}
		if final {
			news := outcome.DoneTakenBack{Seat: g.Info.SeatTitle(id), Verb: command.Done, Route: routeTo(g, d, h.mail.From)}
			if onFile == 0 {
				news.Verb = command.Pass
			}
			takenBack = append(takenBack, news)
		}
	}
	return takenBack
}

// hold has the host keep a mail's commands, and sends the request to confirm them.
func hold(h *mailHandler, commands []command.Command, shown []string, request outcome.ConfirmRequest) (result play.Result, heldUsed bool, err error) {
	if h.tx.Game.Roster.IsOfficial(h.mail.From) {
		request.Doubts = append(request.Doubts, seatsAtStake(h, commands)...)
	}
	result, err = h.tx.Commit(&outcome.Mail{
		To: h.mail.From, Receipt: true, View: h.tx.Game.View(game.PublicViewer()), Content: request, Asks: requestFor(h, commands, shown),
	})
	return result, h.confirmed || h.withdrawn, err
}

// requestFor returns the commands in the form in which they wait for CONFIRM.
func requestFor(h *mailHandler, commands []command.Command, shown []string) *command.Held {
	g := h.tx.Game
	held := &command.Held{MessageID: h.mail.MessageID, Phase: len(g.Phases), Events: g.Length, Answers: h.mail.Answers, Shown: shown}
	if p := g.Phases.Open(); p != nil {
		held.Rulings = len(g.Record(p).Rulings)
	}
	if first := h.mail.Held; h.confirmed { // it is asked about again, but is no newer for that
		if held.MessageID, held.Answers = first.MessageID, first.Answers; g.Phases.IsLatest(first.Phase) {
			held.Rulings = first.Rulings
		}
	}
	for _, c := range commands {
		held.Lines = append(held.Lines, c.Lines()...)
	}
	return held
}

// refuseConfirm runs a CONFIRM that released nothing.
func refuseConfirm(h *mailHandler, _ command.Command) error {
	const again = "Nothing was confirmed. Send the command again, in reply to this mail."
	switch member := h.tx.Game.Roster.Has(h.mail.From); {
	case h.mail.KeyReplaced && member:
		return rules.Refuse("", "The key of the mail that you answer has been replaced, because others saw it. "+again)
	case h.mail.KeyRevoked && member:
		return rules.Refuse("", "The key of the mail that you answer has been revoked, as NEW KEY does. "+again)
	case h.mail.KeyReplaced || h.mail.KeyRevoked:
		return rules.Refuse("", "The question that you answer has been withdrawn, or its key revoked. Nothing was confirmed. "+
			"The command must be sent again, from the address that first sent it.")
	case h.mail.TicketSpent && h.mail.Held != nil:
		return rules.Refuse("", "The question that you answer is settled, so nothing was confirmed. You have been asked another since: reply to that mail.")
	case !h.mail.Proven:
		return rules.Refuse("", "CONFIRM works only as a reply to the judge's question. Use Reply on that mail, and leave the address as it is.")
	}
	return rules.Refuse("", "Nothing waits for CONFIRM here. Reply to the mail that asked for it, or send the command again.")
}
