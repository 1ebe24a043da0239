package events

import (
	"encoding/json"
	"time"
)

// Notice is one outgoing mail, frozen when its cause was committed. However
// often it is sent, it has the same facts, date and Message-ID.
type Notice struct {
	// ID is the notice's place in the outbox, set when it is committed.
	ID uint64 `json:"id"`
	// Game is empty for a mail that belongs to no game.
	Game string `json:"game,omitempty"`

	// From, To and ReplyTo are bare addresses. ReplyTo carries the reader's
	// key. A notice to nobody is a phase's public result.
	From    string `json:"from,omitempty"`
	To      string `json:"to,omitempty"`
	ReplyTo string `json:"reply_to,omitempty"`

	Date time.Time `json:"date"`
	// MessageID, InReplyTo and Thread are message ids without angle brackets.
	// Thread is the same for all of a game's mail, so that clients group it.
	MessageID string `json:"message_id,omitempty"`
	InReplyTo string `json:"in_reply_to,omitempty"`
	Thread    string `json:"thread,omitempty"`

	// CausedBy is the person whose mail led to this one, if a key vouched for it. The
	// notice counts towards their share of the daily cap. A keyless CREATE has a name of its own here.
	CausedBy string `json:"caused_by,omitempty"`

	// Observer marks mail that its reader can stop by replying LEAVE.
	Observer bool `json:"observer,omitempty"`
	// Deadline marks a mail that tells its reader to act. The game's deadline
	// does not fall while it is unsent.
	Deadline bool `json:"deadline,omitempty"`

	// Bounces counts the times that it came back unsent after the server had taken it.
	Bounces int `json:"bounces,omitempty"`
	// Reduced counts the times that it was too large, and so how much is left out of it.
	Reduced int `json:"reduced,omitempty"`

	// Report is a view.Report in JSON.
	Report json.RawMessage `json:"report"`
}
