package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// gather returns all that a mail asks for: what a CONFIRM in it releases, the
// orders typed into its quoted form, and its own lines.
func gather(h *mailHandler) []command.Command {
	classifier := classifierFor(h)
	commands := classifier.Read(h.mail.Lines)
	isConfirm := func(c command.Command) bool { return c.Verb == command.Confirm && c.Refusal == nil }
	if answersQuestion := h.mail.ByTicket || h.mail.KeyReplaced || h.mail.KeyRevoked; answersQuestion && len(commands) > 0 && sayingYes.MatchString(commands[0].Text) {
		commands[0] = command.Parse(string(command.Confirm))
	}
	switch held := h.mail.Held; {
	case !h.mail.Proven:
	case held != nil && !h.mail.TicketSpent && slices.ContainsFunc(commands, isConfirm):
		h.confirmed = true
		released := classifier.Read(held.Lines)
		for i := range released {
			released[i].Confirmed = true
		}
		commands = slices.DeleteFunc(append(released, commands...), isConfirm)
		if held.OldAddress != "" {
			completeAddressChange(h, held)
			classifier = classifierFor(h)
		} else if answersInvitation(h) {
			answerInvitation(h, true)
			classifier = classifierFor(h)
		}
	case answersInvitation(h) && len(commands) > 0 && sayingNo.MatchString(commands[0].Text):
		h.withdrawn, commands = true, commands[1:]
		answerInvitation(h, false)
	default:
		commands = withdrawMoves(h, leaveUnconfirmed(h, commands))
	}
	if !h.tx.Game.Roster.TakesPart(h.mail.From) {
		return commands
	}
	commands = closePress(h, classifier, append(ordersInForm(h, classifier, commands), commands...))
	commands, unclear := h.sender().ReadHeadings(classifier, commands)
	h.rejected = h.rejected || unclear
	doubtLateness(h, commands)
	return commands
}

func classifierFor(h *mailHandler) *command.Classifier {
	g, from := h.tx.Game, h.mail.From
	if !g.Exists() {
		return command.NewClassifier(command.Sender{})
	}
	v := g.View(g.Roster.Viewer(from))
	sender := command.Sender{
		Game: g.Name, Scenario: g.Scenario, Options: g.Options, Position: v.Position(),
		Seats: g.Roster.SeatsOf(from), TakesPart: g.Roster.TakesPart(from), Official: g.Roster.IsOfficial(from),
		Everyday: withAsker(h, everydayContext(v, from)),
	}
	for _, id := range sender.Seats {
		if g.Phases.Open().Involves(id) {
			sender.Acting, sender.HasLongForm = append(sender.Acting, v.SeatContext(id)), g.Phases.Open().OpenedByFirstRelease()
		}
	}
	if sender.Official || g.Roster.Has(from) && !sender.TakesPart {
		sender.Seats = g.Roster.AllSeats()
	}
	return command.NewClassifier(sender)
}

// ordersInForm finds orders that were typed into the quoted form. The form as sent
// has none, so they are the player's, but they may be from an earlier mail.
func ordersInForm(h *mailHandler, classifier *command.Classifier, typed []command.Command) []command.Command {
	var found []command.Command
	for _, c := range command.Scan(h.mail.Form) {
		if c.HasBlank() && predatesOpenPhase(h.tx.Game, h.mail.Answers) {
			continue // it is from a form that the classifier cannot compare it with
		}
		// The form may also be another player's, or from a phase that a restore made void.
		ownForm := h.mail.Answers > 0 && h.mail.Answers <= h.tx.Before.Length
		if c.HasUntouchedBlank() && (!ownForm || !classifier.IsPartlyFilled(c)) {
			continue
		}
		c = classifier.Classify(c)
		repeated := slices.ContainsFunc(typed, func(t command.Command) bool { return t.Text == c.Text })
		if (c.Verb == command.Order || c.Verb == command.Standing && c.Args != "") && !repeated && !isOnFile(h, c) {
			found = append(found, c)
		}
	}
	if len(found) > 0 {
		raise(h, command.Command{}, doubtForm, outcome.OrdersInForm{})
	}
	return found
}

// isOnFile reports whether one of the sender's seats has an order or a standing order already.
func isOnFile(h *mailHandler, c command.Command) bool {
	g := h.tx.Game
	return slices.ContainsFunc(h.senderSeats(), func(id rules.Seat) bool {
		seat := g.View(game.SeatViewer(id)).SeatContext(id)
		if c.Verb != command.Order {
			standing, err := play.ParseStanding(g, id, c.Args)
			return err == nil && slices.Contains(seat.Standing, standing)
		}
		return lo.EveryBy(play.ParseOrder(g, id, c.Text), func(sub merge.Submission) bool {
			return sub.Order != nil && slices.Contains(rules.OrderTexts(seat.Orders), sub.Order.Text)
		})
	})
}

// closePress ends unclosed press before its first order-like line, so that a
// forgotten END PRESS never mails a player's orders to the enemy.
func closePress(h *mailHandler, classifier *command.Classifier, commands []command.Command) []command.Command {
	for i := 0; i < len(commands); i++ {
		c := commands[i]
		if !c.Unclosed || len(c.Message) > maxLines { // the latter is refused for its length
			continue
		}
		end := slices.IndexFunc(c.Message, classifier.MeantForJudge)
		if end < 0 && i+1 < len(commands) && commands[i+1].IsPress() {
			end = len(c.Message)
		}
		if end >= 0 {
			commands[i].Message, commands[i].Unclosed = c.Message[:end], false
			commands = slices.Insert(commands, i+1, classifier.Read(c.Message[end:])...)
			raise(h, command.Command{}, doubtPress, outcome.PressUnclosed{})
		}
	}
	return commands
}

// doubtLateness questions orders that answer a mail of an earlier phase, or a void one.
func doubtLateness(h *mailHandler, commands []command.Command) {
	g, from := h.tx.Game, h.mail.From
	p := g.Phases.Open()
	if p == nil || !slices.ContainsFunc(g.Roster.Seats, func(s game.Seat) bool {
		return (g.Roster.Plays(from, s.ID) || g.Roster.IsOfficial(from)) && (p.Involves(s.ID) || filesAhead(g))
	}) {
		return
	}
	for _, c := range commands {
		if !c.Verb.Is(command.Filing) && (c.Verb != command.Process || c.Args != "") {
			continue
		}
		answers := h.mail.Answers
		if c.Confirmed {
			answers = h.mail.Held.Events
		}
		if restored := answers > h.tx.Before.Length; restored || predatesOpenPhase(g, answers) {
			raise(h, c, doubtLate, outcome.LateMail{Phase: p, Restored: restored})
		}
	}
}

// predatesOpenPhase takes the log's length at the time of a mail, or 0 if that is not known.
func predatesOpenPhase(g *game.Game, length int) bool {
	p := g.Phases.Open()
	return p != nil && length > 0 && length < p.AskedAt
}
