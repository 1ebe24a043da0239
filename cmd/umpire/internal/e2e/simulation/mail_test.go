package simulation

import (
	"crypto/sha256"
	"strings"
	"time"
)

// letter is a mail to the judge.
type letter struct {
	id, game, from, to, text string
	raw                      []byte
	// refusal is what the answer must say, for a letter that is past a limit.
	refusal string
	// arrived is when its first copy reached the judge's inbox.
	arrived instant
}

// mail is one copy of a mail from the judge.
type mail struct {
	id, answers, to, replyTo, subject, text string
	// logLength is how far the game's log had come, as the Message-ID tells whoever
	// has the master key. It is 0 for a mail that belongs to no game.
	logLength int
	// sum covers all of the mail, down to its maps.
	sum [sha256.Size]byte
	// sent is when the SMTP server took it.
	sent time.Time
}

// instant is a moment by the mail servers' clock, which is right, and by the judge's.
type instant struct{ real, judge time.Time }

// isPrompt reports whether the mail tells its reader to act.
func (m mail) isPrompt() bool { return strings.Contains(m.subject, "YOUR MOVE") }

// unwrapped is a text without its line breaks and indentation.
func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }
