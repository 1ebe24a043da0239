package judge

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/record"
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

// reportDoubts tells the officials of a game, or its players if it has none, what may differ.
func (t *tx) reportDoubts(game adjudicator.Summary) {
	doubts := doubtsOf(t.records, game.Name)
	t.records.Delete(record.Doubts + game.Name)
	if len(doubts) == 0 {
		return
	}
	paused := game.Paused && !game.Over
	t.records.Put(record.Differs+game.Name, Difference{Game: game.Name, Time: t.now, Doubts: doubts, Paused: paused})
	readers, players := game.Officials, game.Players
	resume := "RESUME"
	if len(readers) == 0 {
		readers, resume = players, "PROPOSE RESUME"
	}
	m := Message{
		Subject: "[" + gameindex.Called(game.Name) + "] Please check the game after the restore",
		Alert:   "The judge was restored from a backup, and cannot be sure that " + gameindex.Called(game.Name) + " is as you last saw it. It is now at: " + game.Stage + ".",
		Advice: "Compare the game with the reports that you had before, and have the players reply STATUS and send again whatever is missing. " +
			"If a phase was resolved without it, ROLLBACK to that phase first.",
	}
	if paused {
		m.Advice += " The game is paused until you reply " + resume + "."
	}
	for _, address := range readers {
		lines := lo.Map(doubts, func(d Doubt, _ int) string {
			// A player must not learn which of the others have written.
			return lo.Ternary(slices.Contains(players, address), d.Text, d.String())
		})
		report := m.report()
		list := lo.Map(lo.Uniq(lines), func(line string, _ int) view.Block { return view.Block{Text: line} })
		report.Sections[0].Blocks = slices.Insert(report.Sections[0].Blocks, 1, list...)
		t.enqueue(game, adjudicator.Outgoing{To: address, Report: report}, t.keys.KeyOf(game.Name, address))
	}
}

// reportLost tells those who wrote to a lost game, since nothing shows who its gamemaster was.
func (t *tx) reportLost(game LostGame) {
	const text = "It was created or imported after the backup, and could not be made again from the inbox."
	t.records.Put(record.Differs+"/"+game.Thread, Difference{Game: game.Name, Time: t.now, Doubts: []Doubt{{Text: "The game is lost. " + text}}})
	for _, address := range game.Writers {
		t.send(address, "", Message{
			Subject: "[" + game.Name + "] The game was lost in a restore",
			Alert:   "The judge was restored from a backup, and no longer has your game " + game.Name + ". " + text,
			Advice:  "The orders that you sent to it do not count. Please tell the gamemaster, who can create it again, or have the host import it.",
		})
	}
}

// forgetDifference is for a game that has changed. To resume it is to accept what a restore reported.
func (t *tx) forgetDifference(game adjudicator.Summary) {
	if t.j.index[game.Name].Paused && (!game.Paused || game.Over) {
		t.records.Delete(record.Differs + game.Name)
	}
}
