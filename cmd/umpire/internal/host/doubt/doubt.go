// Package doubt has the ways in which a restored game may differ from the lost judge's: their
// records, and what people are told of them. Packages judge and restore find them.
package doubt

import (
	"slices"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/record"
)

// Doubt is one way in which a restored game may differ from the lost judge's.
type Doubt struct {
	// Text says what may differ, and names nobody.
	Text string `json:"text"`
	// From is the sender of the mail in question, if there is one.
	From string `json:"from,omitempty"`
}

func (d Doubt) String() string {
	if d.From == "" {
		return d.Text
	}
	return d.Text + " It is from " + d.From + "."
}

// The doubts that arise as a restore reads a mail again.
const (
	NotRolled = "A mail came when the old judge may have resolved its phase already. It is filed, but no dice were rolled, and later reports are void."
	Refused   = "A mail was refused for its signature (DKIM), which may still have been valid when the old judge read it."
	Waiting   = "A mail waits for CONFIRM, since its signature (DKIM) does not hold now. The old judge may have carried it out."
	OverLimit = "A mail was carried out though its sender had written too many. The old judge may have refused it."
	Unread    = "The mail server holds back a mail, which the old judge may have carried out. It will be read when the server gives it."
	Overtaken = "The old judge went on without a mail that the server held back. Orders may now count that did not, or miss a phase that was kept open for that mail."
	Skipped   = "A mail has SKIP MAIL. The mail that it gave up could be read now, and was carried out."
	SetAside  = "A mail was set aside for a fault of the judge's. The old judge may have carried it out."
)

// Of returns the doubts that a restore has gathered about a game so far.
func Of(records *record.Tx, game string) (doubts []Doubt) {
	records.Get(record.Doubts+game, &doubts)
	return doubts
}

// Add stores a doubt. One that the game has already counts once.
func Add(records *record.Tx, game string, d Doubt) {
	if doubts := Of(records, game); !slices.Contains(doubts, d) {
		records.Put(record.Doubts+game, append(doubts, d))
	}
}

// Remove takes a doubt back, and reports whether the game had it.
func Remove(records *record.Tx, game string, d Doubt) bool {
	doubts := Of(records, game)
	had := slices.Contains(doubts, d)
	if had {
		records.Put(record.Doubts+game, lo.Without(doubts, d))
	}
	return had
}
