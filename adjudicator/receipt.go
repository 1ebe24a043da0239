package adjudicator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const mostIgnoredShown = 20

// receipt is the answer to a mail, as it builds up.
type receipt struct {
	// filed has the verdicts on commands. Those on orders are in the drafts.
	filed
	// doubts counts the refusals that hold DONE back.
	doubts  int
	alerts  []view.Block
	ignored []string
	// remarks say how another program's record was read.
	remarks    []string
	answers    []view.Section
	standingOf []rules.Seat
	// topic names the first question, for the subject.
	topic string
	// full is the report that STATUS or RESEND asked for.
	full *briefing

	// trial is "CHECK" or "PREVIEW" for a mail that is only tried.
	trial string
	// spoilt is set if nothing in the mail may be applied.
	spoilt bool
	// wouldDo is the dropped sitting of a mail that was tried or spoilt.
	wouldDo *sitting
	// closed is how many drafts have been filed and weighed.
	closed int
}

func (r *reading) refuse(c command, err error) {
	refusal := rules.AsRefusal(err)
	r.refused = append(r.refused, view.Ruling{
		Order: prose.Clip(c.text, longestTyped), Refused: true, Rule: refusal.Rule, Text: refusal.Text,
	})
	if !c.verb.asks {
		r.doubts++
	}
	// A standing order or a change of mind that went wrong takes an earlier DONE back, as an order would.
	if (c.is("STANDING") || c.verb.files) && !r.proxy && r.g.isFinal(r.seatMeant(), r.ahead) {
		_, _ = r.draft(c) // an order that is out of turn has been refused for that
	}
}

// accept confirms a command that is no news to anyone else.
func (r *reading) accept(c command, format string, args ...any) error {
	r.accepted = append(r.accepted, view.Ruling{Order: prose.Clip(c.text, longestTyped), Text: fmt.Sprintf(format, args...)})
	return nil
}

func (r *reading) ignore(c command) {
	line := prose.Clip(c.text, 100)
	if c.hasBlank() {
		line += "  (not filled in)"
	} else if v := nearestVerb(strings.ToUpper(c.text)); v != nil && v.files && len(c.text) == len(v.word) {
		line += "  (did you mean " + v.word + "?)"
	}
	r.ignored = append(r.ignored, line)
}

// verdicts joins all that the sender may see of what became of the mail.
func (r *reading) verdicts() filed {
	var all filed
	for _, d := range r.drafts {
		all.add(*cmp.Or(d.blind, &d.result))
	}
	all.add(r.filed)
	return all
}

func (r *reading) doubtful() bool {
	return r.doubts > 0 || slices.ContainsFunc(r.drafts, func(d *draft) bool { return len(cmp.Or(d.blind, &d.result).refused) > 0 })
}

func (r *reading) writeReceipt() view.Report {
	g, from := r.g, r.mail.From
	all := r.verdicts()
	headline, news := cmp.Or(r.wouldDo, r.sitting).newsFor(from)
	opening, accepted := r.alerts, "Accepted"
	switch {
	case r.spoilt:
		headline, news, all.notes, all.dropped = "NOT APPLIED", nil, nil, nil
		opening = append(opening, compose.Alert("Nothing in your mail was applied. Mend what is refused, and send all of it again."))
	case r.dry:
		headline = r.trial + " only"
		opening = append(opening, compose.Alert("This was a %s, so nothing was filed or changed. To do it, send the mail again without that line.", r.trial))
		for _, q := range r.questions {
			news = append(news, q.blocks...)
		}
	default:
		said, blocks := r.finality()
		headline, opening = cmp.Or(said, headline), append(opening, blocks...)
		if r.reports && slices.Contains(g.everyone(), from) {
			news = append(slices.DeleteFunc(news, func(b view.Block) bool { return b.Alert == "" }), compose.Text("The report follows in a mail of its own."))
		}
	}
	if h := r.waiting(); h != nil && len(h.Lines) > 0 && !r.reports {
		opening = append(opening, compose.Alert("This still waits. Reply CONFIRM to carry it out, or NO to drop it."), compose.Quote(h.shown()...))
	}
	if r.wouldDo != nil {
		accepted = "Would be accepted"
		for _, list := range [][]view.Ruling{all.accepted, all.refused} {
			for i := range list {
				list[i].Number = "" // they are not on the record
			}
		}
	}
	if n := len(all.refused); n > 0 && !r.spoilt {
		headline = strings.TrimPrefix(fmt.Sprintf("%s, %d refused", headline, n), ", ")
	}
	if len(all.accepted) > 0 {
		headline = cmp.Or(headline, "accepted")
	}

	sections := append([]view.Section{compose.Section("", opening...)}, all.sections(accepted)...)
	sections = append(sections, compose.Section("How your post was read", compose.List(r.remarks...)))
	if r.dry {
		sections = append(sections, compose.Section("What it would do", news...))
	} else {
		sections = append(sections, compose.Section("", news...))
	}
	for _, id := range g.seatsOf(from) {
		wrote := slices.ContainsFunc(r.drafts, func(d *draft) bool { return d.seat == id && d.touched && !d.ahead })
		if wrote && r.wouldDo == nil && !r.reports && r.full == nil {
			sections = append(sections, compose.Section("", ordersDrawn(rules.Map(g.position, g.brief(id)))))
		}
	}
	for _, id := range r.standingOf {
		if g.trusts(from, id) { // of the game as it stays
			sections, r.topic = append(sections, g.standingSection(id, true)), "standing orders"
		}
	}
	sections = append(append(sections, r.answers...), r.ignoredSection())
	headline = cmp.Or(headline, r.topic, "nothing was read as a command")

	switch {
	case r.full != nil:
		r.full.headline = headline
		report := g.report(from, r.host.Now, *r.full, gallery{})
		report.Sections = append(compose.NonEmpty(sections), report.Sections...)
		return report
	case r.reports && r.before.open() != nil: // the report that follows says where things stand
		return view.Report{Subject: g.subject(prose.Capitalise(r.before.open().name) + ": " + headline), Sections: compose.NonEmpty(sections)}
	case r.reports || !r.mail.Proven:
		return view.Report{Subject: g.subject(prose.Capitalise(headline)), Sections: compose.NonEmpty(sections)}
	}
	return g.note(from, r.host.Now, headline, sections...)
}

func (f *filed) sections(accepted string) []view.Section {
	var dropped []view.Block
	if len(f.dropped) > 0 {
		dropped = []view.Block{compose.Text("Your mail repeats most of the orders on file, so it replaces them. " +
			"These are no longer on file; to keep one, send it again by itself."), compose.Lines(f.dropped...)}
	}
	return []view.Section{
		compose.Section("Refused", compose.Rulings(f.refused...)),
		compose.Section("Dropped", dropped...),
		compose.Section(accepted, compose.Rulings(f.accepted...), compose.List(f.notes...)),
	}
}

// finality says whether the mail's orders are final, and what to do if not.
func (r *reading) finality() (headline string, blocks []view.Block) {
	for i, d := range r.drafts {
		if slices.ContainsFunc(r.drafts[i+1:], func(later *draft) bool { return later.seat == d.seat && later.ahead == d.ahead }) {
			continue
		}
		if d.blind != nil {
			blocks = append(blocks, compose.Text("The lines for %s are passed on. Only its player sees how they met the orders on file.", r.g.title(d.seat)))
			continue
		}
		whose := "Your orders"
		if len(r.g.seatsOf(r.mail.From)) != 1 || d.proxy {
			whose = "The orders for " + r.g.title(d.seat)
		}
		said, block := r.finalityOf(d, whose)
		if blocks = append(blocks, block); headline != "NOT FINAL" {
			headline = said
		}
	}
	return headline, blocks
}

func (s *sitting) finalityOf(d *draft, whose string) (string, view.Block) {
	p := s.g.phase(d.phase)
	f := p.filing(d.seat)
	switch {
	case d.ahead && d.onFile == 0 && (d.intent == "WAIT" || d.intent == "" && d.touched) && !d.result.doubtful():
		return "nothing filed ahead", compose.Text("Nothing is filed ahead now, so you will be asked for orders when your turn comes.")
	case d.heldBack == nothingOnFile && f == nil:
		return "not your turn", compose.Alert("It is not your turn: phase %d is %s. Nothing is filed ahead, so there is nothing to make final.", p.number, p.name)
	case d.heldBack != "":
		return "NOT FINAL", compose.Alert("NOT FINAL: %s. No die has been rolled. %s%s", d.heldBack, d.remedy(), s.g.signpost(d))
	case d.ahead:
		return "filed ahead", compose.Text("%s are filed ahead. Each runs only if it is legal then, and the places that it names are unchanged.", whose)
	case !f.done:
		return "NOT FINAL", compose.Text("%s are not final. Reply DONE when they are; at the deadline, what is on file is played.", whose)
	case p.decision != nil:
		return "orders final", compose.Text("%s are final, and phase %d is resolved.", whose, d.phase)
	}
	return "orders final", compose.Text("%s are final. Until the phase is resolved, WAIT takes that back.", whose)
}

// remedy says what makes orders final that were held back. It must work as
// written, or a player who follows it gets the same answer for ever.
func (d *draft) remedy() string {
	switch {
	case d.unconfirmed:
		return "Reply CONFIRM and DONE to play them, or NO and DONE to play without them."
	case d.onFile == 0:
		return "Send orders and DONE, or PASS for a turn with none."
	}
	return "Send what is missing and DONE, or just DONE to play the orders on file as they are."
}

// tellProxied sends players the receipts for what an official wrote for them.
func (r *reading) tellProxied() {
	for _, d := range r.drafts {
		if !d.proxy {
			continue
		}
		_, finality := r.finalityOf(d, "Your orders")
		blocks := []view.Block{finality}
		for _, s := range d.result.sections("") {
			blocks = append(blocks, s.Blocks...)
		}
		r.tellSeat(d.seat, "orders entered for you", blocks...)
	}
}

func (r *reading) ignoredSection() view.Section {
	shown := r.ignored[:min(len(r.ignored), mostIgnoredShown)]
	var rest view.Block
	if more := len(r.ignored) - len(shown); more > 0 {
		rest = compose.Text("And %s more.", prose.Count(more, "line"))
	}
	return compose.Section("Ignored", compose.Quote(shown...), rest)
}
