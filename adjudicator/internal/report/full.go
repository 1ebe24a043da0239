package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/report/picture"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// maxPhasesShown bounds a report on a long run of stand-ins' turns.
const maxPhasesShown = 20

// fullReport tells what happened, shows the position, and says what to do next.
func fullReport(r reader, content outcome.Report, told news.Words, maps picture.Cache) view.Report {
	v, toAct := r.view, len(r.owes()) > 0
	seat := v.SeatContext(v.DefaultSeat(r.address))
	shown := content.Resolved[max(0, len(content.Resolved)-maxPhasesShown):]
	if len(shown) > 0 {
		seat.Recent = v.Facts(shown[0].Deciding, v.History)
	}

	sections := []view.Section{compose.Section("", append([]view.Block{lead(r)}, told.Blocks...)...)}
	if content.Welcome != nil {
		told.Headline = "welcome"
		sections = append(sections, welcome(r, content.Welcome)...)
	}
	if since := v.SinceLastTurn(r.address); toAct && len(shown) > 0 && len(since) > len(content.Resolved)+1 {
		// With many seats, the reports between may have gone unread.
		sections = append(sections, catchUp(v, since[1:]))
		seat.Recent = v.Facts(since[1].Deciding, v.History)
	}
	if skipped := len(content.Resolved) - len(shown); skipped > 0 {
		sections = append(sections, compose.Section("", compose.Text("REPLAY shows the %s before these.", prose.Count(skipped, "phase"))))
	}
	pictures, described := maps.Draw(v, seat), v.Position().Describe(seat)
	if i := slices.IndexFunc(described, func(s view.Section) bool { return s.Title == view.Attention }); i >= 0 && toAct {
		sections = append(sections, described[i])
		described = slices.Delete(described, i, i+1)
	}
	sections = append(sections, compose.Section("", pictures.CloseUps...))
	for _, p := range shown {
		// The reader has had the verdicts on their own orders in a receipt.
		outcomes := slices.DeleteFunc(v.Rulings(p), func(r game.Ruling) bool { return r.Verdict != nil })
		sections = append(sections, phaseSection(v, p, outcomes))
	}
	sections = append(append(sections, compose.Section("", pictures.Whole)), described...)
	if v.End != nil && r.takesPart() {
		sections = append(sections, afterTheEnd(v)...)
	}
	sections = append(sections, observerSummary(r))
	choices, form := orderForm(r)

	report := view.Report{Subject: subjectFor(r, told.Headline), Form: form}
	report.Sections = compose.NonEmpty(slices.Concat(sections, choices, whatNext(r)))
	report.Footer, report.Files = diceFooter(v, content.Resolved)
	report.Footer = append(report.Footer, logLines(r.seal)...)
	return report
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

// catchUp sums phases up by their headlines: the rulings that carry a tag.
func catchUp(v *game.View, phases []*game.Phase) view.Section {
	var items []string
	for _, p := range phases {
		tags := v.Tags(p)
		counts := lo.Map(lo.Compact(lo.Uniq(tags)), func(tag string, _ int) string {
			return fmt.Sprintf("%s (%d)", strings.ReplaceAll(tag, "-", " "), lo.Count(tags, tag))
		})
		if len(counts) > 0 {
			items = append(items, fmt.Sprintf("Phase %d, %s: %s.", p.Number, p.Name, strings.Join(counts, ", ")))
		}
	}
	return compose.Section("Since your last turn", compose.List(items...), compose.Text("The map shows all of it. RESEND tells it in full."))
}

func afterTheEnd(v *game.View) []view.Section {
	sections := lo.Map(v.Roster.AllSeats(), func(id rules.Seat, _ int) view.Section { return standingOrders(v, id, false) })
	return append(sections, compose.Section("", compose.Text("The whole log comes with the game's last report. "+
		"With it, anyone can check every ruling and die: umpire import, then umpire verify.")))
}

// orderForm returns the choices and the form of each seat that the reader is to act for.
func orderForm(r reader) (sections []view.Section, form []string) {
	v, owing := r.view, r.owes()
	for _, id := range owing {
		choices, lines := rules.Form(v.Position(), v.SeatContext(id))
		sections = append(append(sections, standingOrders(v, id, false)), choices...)
		if len(owing) > 1 {
			form = append(form, "AS "+string(id))
		}
		form = append(append(form, lines...), "DONE")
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
