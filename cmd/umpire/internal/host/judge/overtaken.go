package judge

import (
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/mailer"
)

// noteOvertaken is for a transaction that changes a game ahead of some of the unread mail.
func (t *tx) noteOvertaken(game string, overtakes func(unread.Mail) bool) {
	for _, u := range t.j.unreadInOrder() {
		if t.j.index.Has(game) && !u.Bounce && u.MayConcern(game, t.j.index[game].People...) && overtakes(u) {
			t.sendNote(game, u)
		}
	}
}

// sendNote writes a doubt.Note, once for each mail and game.
func (t *tx) sendNote(game string, u unread.Mail) {
	if t.records.Get(unread.Key(u.Place), &u); slices.Contains(u.OvertakenIn, game) {
		return
	}
	u.OvertakenIn = append(u.OvertakenIn, game)
	t.records.Put(unread.Key(u.Place), u)
	note := doubt.Note(t.j.master, game, u.From)
	t.enqueue(adjudicator.Summary{}, adjudicator.Outgoing{To: t.j.policy.Address, Report: note.Report()}, "")
}

// doubtIfNote is for a mail that no game reads.
func (t *tx) doubtIfNote(letter mailer.Letter) {
	if game, d, isNote := doubt.InNote(t.j.master, letter.Subject); isNote && t.j.history != nil {
		t.addDoubt(game, d)
	}
}

// doubtIfOvertaken is for a mail that was unread at the time of the backup, and whose note may lie before that.
func (t *tx) doubtIfOvertaken(u unread.Mail) {
	for _, game := range u.OvertakenIn {
		if t.j.history != nil && !u.IsDroppedIn(game) {
			t.addDoubt(game, doubt.Doubt{Text: doubt.Overtaken, From: u.From})
		}
	}
}
