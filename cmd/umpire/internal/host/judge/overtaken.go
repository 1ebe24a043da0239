package judge

import (
	"regexp"
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/unread"
	"umpire/mailer"
)

// A restore reads mail in the order of arrival, and nothing in the inbox shows that a game
// once went on without a mail that the server withheld. So the judge mails itself a note
// when that happens, and a restore that meets the note puts that game in doubt.

const noteSubject = "Note for a restore: "

// notePattern finds a note's token, its game, and the sender of the mail if that was known.
var notePattern = regexp.MustCompile(noteSubject + `(\w+) (\S+) ?(\S*)`)

// noteOvertaken is for a transaction that changes a game ahead of some of the unread mail.
func (t *tx) noteOvertaken(game string, overtakes func(unread.Mail) bool) {
	for _, u := range t.j.unreadInOrder() {
		if t.j.index.Has(game) && !u.Bounce && u.MayConcern(game, t.j.index[game].People...) && overtakes(u) {
			t.sendNote(game, u)
		}
	}
}

// sendNote writes once for each mail and game.
func (t *tx) sendNote(game string, u unread.Mail) {
	if t.records.Get(unread.Key(u.Place), &u); slices.Contains(u.OvertakenIn, game) {
		return
	}
	u.OvertakenIn = append(u.OvertakenIn, game)
	t.records.Put(unread.Key(u.Place), u)
	note := Message{
		Subject: noteSubject + t.noteToken(game) + " " + game + " " + u.From,
		Alert:   "The mail server held back a mail, and the game " + game + " went on without it.",
		Advice:  "The judge has written this to itself. Leave it in the inbox for as long as you keep backups, since a restore needs it.",
	}
	t.enqueue(adjudicator.Summary{}, adjudicator.Outgoing{To: t.j.policy.Address, Report: note.report()}, "")
}

// noteToken keeps anyone else from writing a note.
func (t *tx) noteToken(game string) string { return t.j.master.Derive("note/%s", game) }

// doubtIfNote is for a mail that no game reads.
func (t *tx) doubtIfNote(letter mailer.Letter) {
	if note := notePattern.FindStringSubmatch(letter.Subject); t.j.history != nil && note != nil && note[1] == t.noteToken(note[2]) {
		t.addDoubt(note[2], Doubt{doubtOvertaken, note[3]})
	}
}

// doubtIfOvertaken is for a mail that was unread at the time of the backup, and whose note may lie before that.
func (t *tx) doubtIfOvertaken(u unread.Mail) {
	for _, game := range u.OvertakenIn {
		if t.j.history != nil && !u.IsDroppedIn(game) {
			t.addDoubt(game, Doubt{doubtOvertaken, u.From})
		}
	}
}
