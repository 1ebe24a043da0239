package adjudicator

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine"
)

// Mail is a letter to the judge, from a person.
type Mail struct {
	// From is the sender's registered address, in lower case.
	From string
	// Proven is set if the mail carries that person's key for this game.
	// Without it, the mail changes nothing until its sender confirms it.
	Proven bool
	// Forgeable is set if that key may have been stolen. Then what cannot be undone
	// waits for a CONFIRM that is ByTicket: a reply to the very mail that asked about Held.
	Forgeable, ByTicket bool
	// TicketSpent is set if it replies to a question that has been settled. Its CONFIRM is then not meant for Held.
	TicketSpent bool
	// Alias is the mail's real sender, if it came from another address with From's key.
	Alias     string
	MessageID string
	// Lines is what was typed, and Form is the order form in what was quoted.
	Lines, Form []Line
	// Unclear is what may be either typed or quoted. A command in it is refused.
	Unclear []Line
	// Answers is the log's length when the judge wrote the mail that this one
	// replies to, or 0 if that is not known.
	Answers int
	// Held is what the judge last asked this person to confirm, if anything.
	Held *Held
	// Waiting has their other requests that came with a key, but with one that did not
	// prove them. Each is confirmed only by a reply to a mail that quotes it.
	Waiting []*Held
	// Moves has the changes of address that they asked for, and that wait for the new address.
	Moves []*Held
	// Undo is set while they can undo a move away from this address.
	Undo *Held
	// KeyReplaced is set if the mail has a key of theirs that others have seen, and
	// KeyRevoked if it has one that was ended in any other way.
	KeyReplaced, KeyRevoked bool
	// FollowsWithheld is set if the mail server holds back an earlier mail of theirs.
	FollowsWithheld bool
}

// Line is one line of a mail, without what the sender's client quoted.
type Line struct {
	// Text is the line made plain for reading as a command. Typed is as the
	// sender wrote it, for press; if it is empty, Text serves.
	Text  string `json:"text"`
	Typed string `json:"typed,omitempty"`
}

// Held is a request that waits for CONFIRM. The host keeps it as JSON, outside
// the log, since it may be forged or hold private press.
type Held struct {
	// ID is the host's name for the request, To is who was asked, and Alias is the address
	// that confirming it approves, if any. The host sets them in a Mail.
	ID    string `json:"-"`
	To    string `json:"-"`
	Alias string `json:"-"`

	Lines     []Line `json:"lines,omitempty"`
	MessageID string `json:"message_id,omitempty"`
	// Phase, Rulings and Events say how far the game was when it first arrived.
	Phase   int `json:"phase,omitempty"`
	Rulings int `json:"rulings,omitempty"`
	Events  int `json:"events,omitempty"`
	// Answers is that of the mail that it came in.
	Answers int `json:"answers,omitempty"`
	// Shown lists the reasons for asking that the sender has already been told.
	Shown []string `json:"shown,omitempty"`
	// Mover is set if the request is to move the person at that address to the one asked.
	Mover string `json:"mover,omitempty"`
	// MovedTo is set if the person asked has been moved to that address, and may undo it.
	MovedTo string `json:"moved_to,omitempty"`
}

// GameNamed returns the game that a mail's lines name with GAME, CREATE, JOIN
// or OBSERVE, or "" if they name none. Unless it is firm, the line may be chat
// such as "Game on", and counts only if there is such a game.
func GameNamed(mail []Line) (name string, firm bool) { return command.GameNamed(commandLines(mail)) }

func (m Mail) forEngine() engine.Mail {
	return engine.Mail{
		From: m.From, Proven: m.Proven, Forgeable: m.Forgeable, ByTicket: m.ByTicket, Alias: m.Alias, MessageID: m.MessageID,
		Lines: commandLines(m.Lines), Form: commandLines(m.Form), Unclear: commandLines(m.Unclear), Answers: m.Answers,
		Held: m.Held.forEngine(), Waiting: allForEngine(m.Waiting), Moves: allForEngine(m.Moves), Undo: m.Undo.forEngine(),
		KeyReplaced: m.KeyReplaced, KeyRevoked: m.KeyRevoked, TicketSpent: m.TicketSpent, FollowsWithheld: m.FollowsWithheld,
	}
}

func (h *Held) forEngine() *command.Held {
	if h == nil {
		return nil
	}
	return &command.Held{
		ID: h.ID, To: h.To, Alias: h.Alias,
		Lines: commandLines(h.Lines), MessageID: h.MessageID, Phase: h.Phase, Rulings: h.Rulings, Events: h.Events,
		Answers: h.Answers, Shown: h.Shown, OldAddress: h.Mover, NewAddress: h.MovedTo,
	}
}

func allForEngine(requests []*Held) []*command.Held {
	return lo.Map(requests, func(h *Held, _ int) *command.Held { return h.forEngine() })
}

func commandLines(lines []Line) []command.Line {
	return lo.Map(lines, func(line Line, _ int) command.Line { return command.Line(line) })
}

func heldForHost(h *command.Held) *Held {
	if h == nil {
		return nil
	}
	held := &Held{
		MessageID: h.MessageID, Phase: h.Phase, Rulings: h.Rulings, Events: h.Events,
		Answers: h.Answers, Shown: h.Shown, Mover: h.OldAddress, MovedTo: h.NewAddress,
	}
	for _, line := range h.Lines {
		held.Lines = append(held.Lines, Line(line))
	}
	return held
}
