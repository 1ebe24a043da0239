package report

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report/digest"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/report/picture"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// maxPhasesShown bounds the map of a long run of stand-ins' turns.
const maxPhasesShown = 20

// The lines of text that a report aims at. A turn's are about six screens of a phone.
const (
	turnLength    = 120
	welcomeLength = 135
)

// turnReport is a report that nobody has asked for, and so is kept short.
func turnReport(r reader, content outcome.Report, maps picture.Cache) view.Report {
	report := fullReport(r, content, news.Word(content.News...), maps, false)
	report.Length = lo.Ternary(content.Welcome == nil, turnLength, welcomeLength)
	return report
}

// fullReport tells what happened to the reader and what is wanted of them. Then come
// a close-up, the account, their choices, the whole map and the position.
func fullReport(r reader, content outcome.Report, told news.Words, maps picture.Cache, asked bool) view.Report {
	v, toAct := r.view, len(r.owes()) > 0
	recent := lo.Reject(content.Resolved, func(p *game.Phase, _ int) bool { return carriedPast(v, p) })
	period := recent
	if since := v.SinceLastTurn(r.address); toAct && !r.isAsked() && len(period) > 0 && len(since) > len(period)+1 {
		period = since[1:] // with many seats, the reports between may have gone unread
	}
	seat, effects := v.SeatContext(v.DefaultSeat(r.address)), digest.Of(v, period)
	if len(period) > 0 {
		seat.Recent = v.Facts(period[max(0, len(period)-maxPhasesShown)].Deciding, v.History)
	}
	described := v.Position().Describe(seat)
	var attention []view.Section
	if i := slices.IndexFunc(described, func(s view.Section) bool { return s.Title == view.Attention }); i >= 0 && toAct {
		attention = compose.Ranked(view.Urgent, described[i])
		described = slices.Delete(described, i, i+1)
	}

	opening := []view.Section{compose.Section("", append([]view.Block{lead(r)}, told.Blocks...)...), fogLifted(v)}
	if content.Welcome != nil {
		told.Headline = "welcome"
		opening = append(opening, welcome(r, content.Welcome)...)
	}
	happened := whatHappened(r, effects, recent)
	if len(period) > len(recent) {
		opening = append(opening, compose.Section("", compose.Text("This sums up phases %d to %d, since your last turn. RESEND tells them in full.",
			period[0].Number, period[len(period)-1].Number)))
	}
	// The whole map costs most to draw, so it is only for one who has the whole to think of.
	wantsWhole := asked || content.Welcome != nil || v.End != nil || toAct && !v.Position().Prompt(v.Options).Continues
	closeUp, whole := maps.Draw(v, seat, interests(r, effects), wantsWhole)
	choices, form := orderForm(r)
	if r.isAsked() {
		opening, choices = append(opening, choices...), nil
	}
	next := whatNext(r)
	if !asked && content.Welcome == nil {
		next = slices.DeleteFunc(next, noOrders)
	}

	sections := slices.Concat(
		opening, happened, compose.Ranked(view.Essential, sightings(v, period)), next, compose.SectionIfAny("", closeUp...), attention,
		compose.Ranked(view.Useful, otherSeats(r, effects)),
		lo.Map(content.Resolved, func(p *game.Phase, _ int) view.Section { return account(r, p) }),
		choices, compose.SectionIfAny("", whole), lifted(r, content.Resolved), compose.Ranked(view.Attached, described...),
	)
	if v.End != nil && r.takesPart() {
		sections = append(sections, afterTheEnd(v)...)
	}
	report := view.Report{Subject: subjectFor(r, told.Headline), Form: form, Sections: compose.NonEmpty(append(sections, observerSummary(r)))}
	report.Footer, report.Files = diceFooter(v, content.Resolved)
	report.Footer = append(report.Footer, logLines(r.seal)...)
	return report
}

// noOrders knows the section that would only say so.
func noOrders(s view.Section) bool { return len(s.Blocks) == 1 && s.Blocks[0].Text == noneOnFile }

// interests says what the reader's close-up should show.
func interests(r reader, effects digest.Digest) picture.Interests {
	in := picture.Interests{Places: effects.For(r.seats()...).Scenes()}
	if owing := r.owes(); len(owing) > 0 && !r.isAsked() {
		info := r.view.Info
		in.Side = info.SeatTitle(owing[0])
		in.Enemies = lo.Map(lo.Without(r.view.Roster.AllSeats(), info.SideOf(owing[0])...), func(id rules.Seat, _ int) string { return info.SeatTitle(id) })
	}
	return in
}

// carriedPast reports whether later play has been carried on from an overruled phase. Its
// losses and moves are then no news, and would not fit the position.
func carriedPast(v *game.View, p *game.Phase) bool {
	next := v.Phases.Get(p.Number + 1)
	return next != nil && next.KeepsDice
}

// lead is a report's first line, which a phone shows beside the subject.
func lead(r reader) view.Block {
	v := r.view
	if v.End != nil {
		return compose.Alert("The game is over. %s", v.End.Text)
	}
	name := prose.Capitalise(v.Phases.Open().Name)
	if date := v.Position().Prompt(v.Options).Date; date != "" {
		name += " (" + date + ")"
	}
	if len(r.owes()) > 0 && !v.Due().IsZero() {
		return compose.Alert("%s. Your move, by %s.", name, r.deadline())
	}
	return compose.Text("%s.", name)
}

func afterTheEnd(v *game.View) []view.Section {
	sections := lo.Map(v.Roster.AllSeats(), func(id rules.Seat, _ int) view.Section {
		section := standingOrders(v, id, false)
		section.Priority = lo.Ternary(len(v.Standing(id)) > 0, view.Useful, view.Attached)
		return section
	})
	return append(sections, compose.Section("", compose.Text("The whole log comes with the game's last report. "+
		"With it, anyone can check every ruling and die: umpire import, then umpire verify.")))
}

// orderForm returns the choices and the form of each seat that the reader is to act for.
func orderForm(r reader) (sections []view.Section, form []string) {
	v, owing := r.view, r.owes()
	for _, id := range owing {
		choices, lines := rules.Form(v.Position(), v.SeatContext(id))
		if r.isAsked() { // the question is never cut short, and its answer needs no DONE
			return choices, lines
		}
		sections = slices.Concat(sections, compose.Ranked(view.Useful, choices...), compose.Ranked(view.Attached, standingOrders(v, id, false)))
		if len(owing) > 1 {
			form = append(form, "AS "+string(id))
		}
		form = append(append(form, command.ShortForm(lines)...), "DONE")
	}
	return sections, form
}

// standingOrders lists a seat's standing orders, with the defaults.
func standingOrders(v *game.View, id rules.Seat, withHelp bool) view.Section {
	own, topics := v.Standing(id), v.Info.Seat(id).Standing
	var items []string
	for _, topic := range topics {
		item := "STANDING " + topic.Default + " (the default)."
		if given, ok := own.On(topic.Topic); ok && given != topic.Default {
			item = "STANDING " + given + " (the default is: " + topic.Default + ")."
		}
		if withHelp {
			item += " " + topic.Help
		}
		items = append(items, item)
	}
	for _, s := range own { // those for one place or unit
		if !slices.ContainsFunc(topics, func(t rules.StandingTopic) bool { return t.Topic == s.Topic }) {
			items = append(items, "STANDING "+s.Text+".")
		}
	}
	return compose.Section("Standing orders: "+v.Info.SeatTitle(id), compose.List(items...))
}
