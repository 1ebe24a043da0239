package drafting

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// writingAdvice is a further sentence of a topic's help that spells out what its buttons say.
var writingAdvice = regexp.MustCompile(` Write "[^.]*\.`)

func standingLine(s rules.Standing) string { return string(command.Standing) + " " + s.Text }

// standingPanel has a control for each topic. It marks no answer as in force that the
// viewer cannot know to be.
func standingPanel(v *game.View, d *draft, open string) view.Panel {
	panel := view.Panel{ID: "standing", Title: "Standing orders"}
	if open != panel.ID {
		return panel
	}
	for _, topic := range v.Info.Seat(d.seat).Standing {
		inForce, given := v.Standing(d.seat).On(topic.Topic)
		if !given && slices.Contains(v.TrustedSeats(), d.seat) {
			inForce = topic.Default
		}
		var others []string
		for _, l := range d.lines {
			if l.standing != nil && l.standing.Topic == topic.Topic {
				inForce = l.standing.Text
			} else {
				others = append(others, l.typed)
			}
		}
		control := view.Control{Label: prose.Capitalise(topic.Topic), Note: writingAdvice.ReplaceAllString(topic.Help, "")}
		for _, answer := range lo.Compact(lo.Union([]string{topic.Default}, topic.Answers, []string{inForce})) {
			if standing, err := v.Position().ParseStanding(d.seat, answer); err == nil {
				order, label := standingLine(standing), strings.TrimPrefix(standing.Text, topic.Topic+" ")
				control.Options = append(control.Options, view.Choice{
					Label: strings.TrimPrefix(label, "me "), Order: order, Chosen: standing.Text == inForce,
					Draft: strings.Join(append(slices.Clip(others), order), "\n"),
				})
			}
		}
		panel.Controls = append(panel.Controls, control)
	}
	return panel
}
