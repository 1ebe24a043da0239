package adjudicator

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// recordVerb stands for a line of another program's record of a turn. The
// orders that are made of it follow as commands of their own.
var recordVerb = &verb{word: "RECORD", who: player, args: anyWords}

// read sorts a mail's lines, but for those that the family knows as a record.
func (s sorter) read(mail []Line) []command {
	scanned := scan(mail)
	var commands []command
	next := 0
	for _, p := range s.transcribe(scanned) {
		commands = append(append(commands, s.sort(scanned[next:p.First])...), command{verb: recordVerb, text: p.Text, passage: &p})
		if p.Refusal != nil {
			commands = append(commands, command{verb: orderVerb, text: p.Text, passage: &p, refusal: p.Refusal})
		}
		for _, order := range p.Orders {
			commands = append(commands, command{verb: orderVerb, text: order, passage: &p})
		}
		next = p.First + p.Lines
	}
	return append(commands, s.sort(scanned[next:])...)
}

func (s sorter) transcribe(scanned []command) []rules.Passage {
	family, ok := s.g.position.(rules.Transcriber)
	if !ok || !s.g.takesPart(s.sender) {
		return nil
	}
	mail := make([]rules.MailLine, len(scanned))
	for i, c := range scanned {
		if mail[i] = (rules.MailLine{Text: c.text, Follows: c.follows, Command: c.verb != nil}); len(c.text) > longestLine {
			mail[i] = rules.MailLine{Text: "...", Command: true}
		}
	}
	return family.Transcribe(s.g.options, mail)
}

// runPassage carries out what a record has for the seat that the sender writes for.
func (r *reading) runPassage(c command) {
	p := c.passage
	switch {
	case p.Seat != "" && p.Seat != r.seatMeant():
		r.leaveOut(p.Seat)
	case c.verb == orderVerb:
		r.run(c)
	case p.Closing != "" && !slices.ContainsFunc(r.commands, func(c command) bool { return c.is("DONE") }):
		r.remark(fmt.Sprintf("%q is not DONE, so that you can check these orders before any die is rolled. "+
			"To play a post at once, write DONE below it.", p.Closing))
	default:
		r.remark(p.Note)
	}
}

func (r *reading) leaveOut(id rules.Seat) {
	advice := "It is not yours."
	if r.g.seat(id).address == r.mail.From {
		advice = fmt.Sprintf("Send it when that seat is to act, or below a line AS %s.", id)
	} else if r.g.isOfficial(r.mail.From) {
		advice = fmt.Sprintf("To enter it, send it below a line FOR %s.", id)
	}
	r.remark(fmt.Sprintf("The turn of %s is left out. %s", r.g.title(id), advice))
}

func (r *reading) remark(note string) {
	if note != "" && !slices.Contains(r.remarks, note) {
		r.remarks = append(r.remarks, note)
	}
}
