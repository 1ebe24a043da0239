package doubt

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/message"
)

// Difference is the record of the doubts that a restore has reported about one game.
type Difference struct {
	Game   string    `json:"game"`
	Time   time.Time `json:"time"`
	Doubts []Doubt   `json:"doubts"`
	// Paused is set if the game waits for RESUME, which deletes the record.
	Paused bool `json:"paused,omitempty"`
}

// LostGame is a game that only the lost judge had, and that replies in the inbox show.
type LostGame struct {
	// Name is from a reply's subject.
	Thread, Name string
	// Writers are the senders of those replies.
	Writers []string
}

// Readers are told of a game's doubts: its officials, or its players if it has none.
func Readers(game adjudicator.Summary) []string {
	return lo.CoalesceSliceOrEmpty(game.Officials, game.Players)
}

// MessageTo tells one of Readers what may differ.
func (d Difference) MessageTo(reader string, game adjudicator.Summary) message.Message {
	m := message.Message{
		Subject: "Please check the game after the restore",
		Alert:   "The judge was restored from a backup, and cannot be sure that " + gameindex.Called(game.Name) + " is as you last saw it. It is now at: " + game.Stage + ".",
		Points: lo.Uniq(lo.Map(d.Doubts, func(d Doubt, _ int) string {
			// A player must not learn which of the others have written.
			return lo.Ternary(slices.Contains(game.Players, reader), d.Text, d.String())
		})),
		Advice: "Compare the game with the reports that you had before, and have the players reply STATUS and send again whatever is missing. " +
			"If a phase was resolved without it, ROLLBACK to that phase first.",
	}
	if d.Paused {
		m.Advice += " The game is paused until you reply " + lo.Ternary(len(game.Officials) > 0, "RESUME.", "PROPOSE RESUME.")
	}
	return m
}

const whyLost = "It was created or imported after the backup, and could not be made again from the inbox."

// Difference is the record of the loss.
func (g LostGame) Difference(now time.Time) Difference {
	return Difference{Game: g.Name, Time: now, Doubts: []Doubt{{Text: "The game is lost. " + whyLost}}}
}

// Message is for its Writers, since nothing shows who its gamemaster was.
func (g LostGame) Message() message.Message {
	return message.Message{
		Subject: "The game was lost in a restore",
		Alert:   "The judge was restored from a backup, and no longer has your game " + g.Name + ". " + whyLost,
		Advice:  "The orders that you sent to it do not count. Please tell the gamemaster, who can create it again, or have the host import it.",
	}.In(g.Name)
}
