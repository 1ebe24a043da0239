package unread

import (
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/message"
)

// Notice is a short mail to one of a game's people.
type Notice struct {
	To string
	message.Message
}

func (m Mail) date() string { return m.Arrived.UTC().Format("Mon 2 Jan 15:04 MST") }

// WithheldNotices tells a game's people what waits for the mail, and how to go on without it.
func (m Mail) WithheldNotices(game adjudicator.Summary) (notices []Notice) {
	if game.Over || !m.MayConcern(game.Name, game.People...) {
		return nil
	}
	if !m.HoldsAll() {
		notices = append(notices, Notice{m.From, m.toSender(game)})
	}
	holdsDeadline := !game.Deadline.IsZero() && m.HoldsDeadline(game)
	if !holdsDeadline && !m.IsFrom(game.Name, slices.Concat(game.Players, game.Officials)...) {
		return notices
	}
	readers := game.Officials
	if len(readers) == 0 && holdsDeadline {
		readers = game.Players
	}
	for _, reader := range readers {
		if reader != m.From {
			notices = append(notices, Notice{reader, m.toOther(game, reader)})
		}
	}
	return notices
}

func (m Mail) toSender(game adjudicator.Summary) message.Message {
	clock := "no deadline falls against you"
	if slices.Contains(game.Officials, m.From) {
		clock = "no deadline falls"
	}
	unawaited := ""
	if slices.Contains(game.Players, m.From) && !slices.Contains(game.Owing, m.From) && !game.Deadline.IsZero() {
		unawaited = "The open phase does not wait for your orders, and stays open for that mail for " + adjudicator.FormatLength(min(game.Pace, maxHold)) + " at most. "
	}
	return message.Message{
		Subject: "Your mail cannot be read yet",
		Alert:   "Your mail of " + m.date() + " has arrived, but the judge's mail server will not hand it over. Nothing in it has been carried out.",
		Advice: "The judge keeps trying. Meanwhile " + clock + ", and your later orders and DONE wait unanswered, so that all are played in the order you wrote them. " + unawaited +
			"To go on without that mail, reply SKIP MAIL on the first line. Below it, write again whatever you still want of that mail. " +
			"Your later mail is then read too.",
	}
}

func (m Mail) toOther(game adjudicator.Summary, reader string) message.Message {
	n := message.Message{Subject: "A mail cannot be read yet"}
	const withheld = " has arrived, but the judge's mail server will not hand it over. The judge keeps trying."
	switch {
	case m.HoldsAll():
		n.Alert = "A mail that may be for this game" + withheld
		n.Advice = "Meanwhile no deadline falls. A phase in which all are DONE waits an hour at most. If this lasts, ask the host to delete that mail."
		return n
	case slices.Contains(game.Players, reader): // a player must not learn which of the others have written, or when
		n.Alert = "Someone's mail" + withheld
	default:
		n.Alert = "The mail of " + m.date() + " from " + m.From + withheld
	}
	n.Advice = "Meanwhile their later orders wait, and no deadline falls in a phase that waits for them. Any other phase stays open for a day at most. "
	if slices.Contains(game.Officials, m.From) {
		n.Advice = "Meanwhile their later commands wait, and no deadline falls. "
	}
	n.Advice += "They have been told, and can give that mail up."
	if slices.Contains(game.Officials, reader) {
		n.Advice += " If you cannot wait, PROCESS resolves the phase with what is on file, without that mail and those behind it."
	}
	return n
}

// GoneNotice tells the sender of a mail that has left the mailbox unread.
func (m Mail) GoneNotice() Notice {
	return Notice{m.From, message.Message{
		Subject: "NOT APPLIED, your mail is lost",
		Alert:   "Your mail of " + m.date() + " was deleted from the judge's mailbox before it could be read.",
		Advice:  "Nothing in it was carried out, or in any later mail that waited for it. Reply STATUS to see your orders, and send again what is missing.",
	}}
}

// DroppedMessage answers a mail that can be read at last, but has been given up.
func (m Mail) DroppedMessage() message.Message {
	why := "The mail server held it back, and meanwhile you gave it up or its phase was ended without it."
	if m.Waiting {
		why = "It waited for an earlier mail that the mail server held back. That is lost, or their phase was ended without them."
	}
	return message.Message{
		Subject: "NOT APPLIED, your mail was held back",
		Alert:   "Nothing in your mail of " + m.date() + " was carried out. " + why,
		Advice:  "Reply STATUS to see your orders, and send again whatever you still want of it:",
	}
}

// PhaseHeld says why the last DONE has not ended its phase, and how long that may last.
func PhaseHeld(left time.Duration) string {
	return "The judge's mail server holds back an earlier mail, which may bear on this phase. The phase is resolved once that is read, or in " +
		adjudicator.FormatLength(left.Round(time.Minute)) + " at the latest. You need do nothing."
}

// Delay says why the mail's receipt comes late.
func (m Mail) Delay() string {
	why := "The judge's mail server held it back until now."
	if m.Waiting {
		why = "It waited for an earlier mail that the judge's mail server held back."
	}
	return "This answers your mail of " + m.date() + ". " + why + " It is judged by the game as it stands now."
}
