package adjudicator

import (
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
)

// gather returns all that a mail asks for: what a CONFIRM in it releases, the
// orders typed into its quoted form, and its own lines.
func (r *reading) gather() []command {
	s := newSorter(r.g, r.mail.From)
	commands := s.read(r.mail.Lines)
	isConfirm := func(c command) bool { return c.is("CONFIRM") && c.refusal == nil }
	if held := r.mail.Held; held != nil && r.mail.Proven && slices.ContainsFunc(commands, isConfirm) {
		r.confirmed = true
		released := s.read(held.Lines)
		for i := range released {
			released[i].held = held
		}
		commands = slices.DeleteFunc(append(released, commands...), isConfirm)
		if held.Mover != "" {
			r.completeMove(held.Mover)
		}
	} else if held != nil && r.mail.Proven {
		commands = r.passOver(held, commands)
	}
	if !r.g.takesPart(r.mail.From) {
		return commands
	}
	commands = r.closePress(s, append(r.fromForm(s, commands), commands...))
	r.doubtLateness(commands)
	return commands
}

// fromForm finds orders that were typed into the quoted form. The form as sent
// has none, so they are the player's, but they may be from an earlier mail.
func (r *reading) fromForm(s sorter, typed []command) []command {
	var found []command
	for _, c := range scan(r.mail.Form) {
		if c.hasBlank() && r.answersOldPhase(r.mail.Answers) {
			continue // of a form that the sorter no longer has
		}
		c = s.sortOne(c)
		repeated := slices.ContainsFunc(typed, func(t command) bool { return t.text == c.text })
		if (c.verb == orderVerb || c.is("STANDING") && c.args != "") && !repeated && !r.hasOnFile(c) {
			found = append(found, c)
		}
	}
	if len(found) > 0 {
		r.raise(command{}, doubtForm, compose.Text("Some of these lines stand inside the quoted form, where they could be left over from an earlier mail. "+
			"Next time, copy them to the top of your reply."))
	}
	return found
}

func (r *reading) hasOnFile(c command) bool {
	return slices.ContainsFunc(r.g.seatsOf(r.mail.From), func(id rules.Seat) bool {
		brief := r.g.brief(id)
		if c.verb != orderVerb {
			standing, err := r.g.position.ParseStanding(id, c.args)
			return err == nil && slices.Contains(brief.Standing, standing)
		}
		return !slices.ContainsFunc(r.g.submit(id, c.text), func(sub submission) bool {
			return sub.order == nil || !slices.Contains(orderTexts(brief.Orders), sub.order.Text)
		})
	})
}

// closePress ends unclosed press before its first order-like line, so that a
// forgotten END PRESS never mails a player's orders to the enemy.
func (r *reading) closePress(s sorter, commands []command) []command {
	for i := 0; i < len(commands); i++ {
		c := commands[i]
		if !c.unclosed || len(c.press) > mostLines { // the latter is refused for its length
			continue
		}
		end := slices.IndexFunc(c.press, s.looksLikeOrder)
		if end < 0 && i+1 < len(commands) && commands[i+1].isPress() {
			end = len(c.press)
		}
		if end >= 0 {
			commands[i].press, commands[i].unclosed = c.press[:end], false
			commands = slices.Insert(commands, i+1, s.read(c.press[end:])...)
			r.raise(command{}, doubtPress, compose.Text("Your press has no END PRESS, and some of its lines look like orders. "+
				"The judge has put one where it seems to belong. If all of it was press, send it again with END PRESS at its end."))
		}
	}
	return commands
}

// doubtLateness questions orders that answer a mail of an earlier phase, or a void one.
func (r *reading) doubtLateness(commands []command) {
	g := r.g
	p := g.open()
	if p == nil || !slices.ContainsFunc(g.seats, func(s seat) bool {
		return (s.address == r.mail.From || g.isOfficial(r.mail.From)) && (p.filing(s.id) != nil || g.filesAhead())
	}) {
		return
	}
	for _, c := range commands {
		answers := r.mail.Answers
		if c.held != nil {
			answers = c.held.Events
		}
		acts := c.verb != nil && (c.verb.files || c.is("PROCESS") && c.args == "")
		switch {
		case acts && answers > r.before.length:
			r.raise(c, doubtLate, compose.Text("Your mail answers one that the judge no longer knows of, having been restored from a backup. "+
				"The open phase is phase %d (%s). Read the latest report first.", p.number, p.name))
		case acts && r.answersOldPhase(answers):
			r.raise(c, doubtLate, compose.Text("Your mail answers one from before the open phase, which is phase %d (%s). "+
				"Read the latest report first: the position may have changed.", p.number, p.name))
		}
	}
}

func (r *reading) answersOldPhase(answers int) bool {
	p := r.g.open()
	return p != nil && answers > 0 && answers < p.firstEvent
}
