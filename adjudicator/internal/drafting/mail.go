package drafting

import (
	"strings"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/prose"
)

// mails returns the text that files the draft, the text that also ends the turn, and
// what stands in the way of that.
//
// The mail names its seat, so that it is refused whole if its sender does not hold
// that, and begins with CLEAR, so that its effect does not depend on what is on file.
// It has each order in full, and leaves out remarks and what could not be read,
// which a mail might take for commands.
func (d *draft) mails(ahead bool) (filing, final, doubt string) {
	lines := []string{string(command.As) + " " + string(d.seat)}
	if ahead {
		lines = append(lines, string(command.Ahead))
	}
	lines = append(lines, string(command.Clear))
	last, unread, refused := command.Pass, 0, 0
	for _, l := range d.lines {
		if l.refusal != nil {
			unread++
		}
		if l.standing != nil {
			lines = append(lines, standingLine(*l.standing))
		}
		for _, o := range l.orders {
			// The turns between may yet make an order legal that is filed ahead.
			if o.verdict.Refusal != nil && !ahead {
				refused++
			}
			lines, last = append(lines, o.Text), command.Done
		}
	}
	filing, final = strings.Join(lines, "\n"), strings.Join(append(lines, string(last)), "\n")
	if _, given := ask.AnswerAmong(d.accepted); given { // an answer is final unless the mail says otherwise
		filing += "\n" + string(command.Wait)
	}
	if unread+refused > 0 {
		return filing, filing, doubtOver(unread, refused)
	}
	return filing, final, ""
}

func doubtOver(unread, refused int) string {
	var faults []string
	if unread > 0 {
		faults = append(faults, prose.Count(unread, "line")+prose.Plural(unread, " is", " are")+" left out")
	}
	if refused > 0 {
		faults = append(faults, prose.Count(refused, "order")+prose.Plural(refused, " is", " are")+" refused")
	}
	return prose.And(faults) + prose.Plural(unread+refused, ". Mend it or take it out", ". Mend them or take them out") + ", and then the turn can end."
}
