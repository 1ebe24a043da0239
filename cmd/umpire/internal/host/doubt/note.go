package doubt

import (
	"regexp"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/message"
)

// A restore reads mail in the order of arrival, and nothing in the inbox shows that a game
// once went on without a mail that the server withheld. So the judge mails itself a note
// when that happens, and a restore that meets the note puts that game in doubt.

const noteSubject = "Note for a restore: "

// notePattern finds a note's token, its game, and the sender of the mail if that was known.
var notePattern = regexp.MustCompile(noteSubject + `(\w+) (\S+) ?(\S*)`)

// Note is what the judge mails itself. The sender of the withheld mail may be unknown.
func Note(master keys.Master, game, from string) message.Message {
	return message.Message{
		Subject: noteSubject + noteToken(master, game) + " " + game + " " + from,
		Alert:   "The mail server held back a mail, and the game " + game + " went on without it.",
		Advice:  "The judge has written this to itself. Leave it in the inbox for as long as you keep backups, since a restore needs it.",
	}
}

// InNote returns the game and the doubt of a Note that has this subject.
func InNote(master keys.Master, subject string) (game string, d Doubt, isNote bool) {
	note := notePattern.FindStringSubmatch(subject)
	if note == nil || note[1] != noteToken(master, note[2]) {
		return "", Doubt{}, false
	}
	return note[2], Doubt{Overtaken, note[3]}, true
}

// noteToken keeps anyone else from writing a note.
func noteToken(master keys.Master, game string) string { return master.Derive("note/%s", game) }
