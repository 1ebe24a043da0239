package report

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/report/help"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// bookOfRulings lists the options, the officials' acts by topic, and the disputes.
func bookOfRulings(v *game.View) []view.Section {
	book := v.Book()
	under := func(topic string) []view.Block {
		about := lo.FilterMap(book, func(act game.Act, _ int) (rules.Number, bool) { return act.About, slices.Contains(act.Topics, topic) })
		return []view.Block{compose.List(book.Citations(topic)...), linksAbout(v, about)}
	}
	options := compose.Section(game.TopicOptions, append(help.Options(v.Info, v.Options).Blocks, under(game.TopicOptions)...)...)

	var ruled []view.Section
	for _, rule := range v.Info.Rules {
		ruled = append(ruled, compose.Section(rule.ID+": "+rule.Title, under(rule.ID)...))
	}
	disputes := lo.Map(v.DisputesSeen(), func(d game.Dispute, _ int) string {
		return fmt.Sprintf("%s, raised by %s: %s.", d.About, v.Info.SeatTitle(d.Seat), disputeState(v, book, d))
	})
	ruled = compose.NonEmpty(append(ruled,
		compose.Section(game.TopicPosition, under(game.TopicPosition)...),
		compose.Section(game.TopicGeneral, under(game.TopicGeneral)...),
		compose.Section("Disputes", compose.List(disputes...), linksAbout(v, lo.Map(v.DisputesSeen(), func(d game.Dispute, _ int) rules.Number { return d.About })))))
	if len(ruled) == 0 {
		ruled = append(ruled, compose.Section("", compose.Text("No official has ruled on anything else in this game. "+
			"The judge's own rulings, on moves and battles, are in the reports, and under Map on the game's pages.")))
	}
	return compose.NonEmpty(append([]view.Section{options}, ruled...))
}

// linksAbout leads to some rulings, and to what replaced them.
func linksAbout(v *game.View, numbers []rules.Number) view.Block {
	var links []view.Link
	for _, number := range lo.Compact(numbers) {
		links = append(links, linkTo(v, number))
		if link, replaced := linkToReplacement(v, number); replaced {
			links = append(links, link)
		}
	}
	return compose.Links(lo.Uniq(links)...)
}

func disputeState(v *game.View, book game.Book, d game.Dispute) string {
	for _, act := range slices.Backward(book) {
		if d.Settled && v.Phases.SameRuling(act.About, d.About) {
			return "settled. " + act.Authority + " " + act.Text
		}
	}
	switch now, stands := v.Phases.Disputed(d); {
	case !stands:
		return "closed, since that ruling no longer stands"
	case now != d.About:
		return "open, as " + now.String()
	}
	return "open"
}
