package area

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// report makes the ruling of one round.
func (t *turn) report(e *engagement, round battle.Round) {
	ruling := rules.Ruling{Rule: e.rule}
	for _, luck := range round.Luck() {
		if luck.Seat != t.neutral.seat {
			ruling.Luck = append(ruling.Luck, luck)
		}
	}
	var facts []rules.Fact
	var said []string
	retreat := nowhere
	for _, step := range round.Steps {
		lost, left := e.take(step.Lost), e.take(step.Withdrawn)
		sunk, also := e.sink(lost)
		facts = append(facts, sunk...)
		for _, u := range lost {
			if e.LossTag != nil && e.LossTag(u) != "" {
				ruling.Tags = lists.Including(ruling.Tags, e.LossTag(u))
			}
		}
		switch step.Action {
		case battle.Sweep:
			said = append(said, fmt.Sprintf("%s could not fight back and %s destroyed%s.", spelt(lost), prose.Plural(len(lost), "was", "were"), also))
		case battle.Dive:
			said = append(said, fmt.Sprintf("The %s submerged %s.", step.Side, spelt(left)))
			if step.Side == battle.Defender && t.profile.SubmarinesBlock {
				facts = append(facts, engaged{Units: ids(left), Zone: t.name(e.at)})
			}
		case battle.Withdrawal:
			ruling.Tags = lists.Including(ruling.Tags, "retreat")
			text := "The attacker withdrew " + spelt(left)
			if walkers := lo.Filter(left, func(u unit, _ int) bool { return u.kind.Domain != battle.Air }); len(walkers) > 0 {
				retreat, text = e.wayBack, text+" to "+t.name(e.wayBack)
				facts = append(facts, moved{Units: ids(walkers), Path: t.names([]zone{e.at, retreat}), Mission: retreating, Halted: true, Power: t.power.seat})
			}
			said = append(said, text+".")
		default:
			said = append(said, volley(step, lost)+also+".")
		}
	}
	said = append(said, map[battle.Outcome]string{
		battle.Won: "The attacker won.", battle.Lost: "The defender won.", battle.BothLost: "Neither side was left.",
		battle.Stalemate: "Neither side could hit the other.",
	}[round.Outcome])
	ruling.Text = strings.TrimSpace(fmt.Sprintf("%s, round %d. %s", e.title, e.before+round.Number, strings.Join(said, " ")))
	t.rule(ruling, facts...)
	if planes := t.guests(t.power, e.at); retreat != nowhere && e.AtSea {
		if planes = fitting(planes, t.freeDecks(t.power, retreat, anyUnit)); len(planes) > 0 {
			t.record(moved{Units: ids(planes), Path: t.names([]zone{e.at, retreat}), Power: t.power.seat})
		}
	}
}

// volley tells one side's fire, in the sequence of its dice.
func volley(step battle.Step, lost []unit) string {
	name := prose.Capitalise(step.Side.String())
	switch step.Action {
	case battle.Flak:
		name = "Anti-aircraft fire"
	case battle.Bombardment:
		name = "Bombardment"
	case battle.FirstStrike:
		name += "'s first strike"
	}
	hits := "no hit"
	if step.Hits() > 0 {
		hits = prose.Count(step.Hits(), "hit")
	}
	lines := lo.Map(step.Lines, func(l battle.Line, _ int) string { return firing(l, step.Action) })
	text := fmt.Sprintf("%s (%s): %s", name, strings.Join(lines, ", "), hits)
	if len(step.Damaged) > 0 {
		text += ", damaging " + battle.Describe(step.Damaged)
	}
	if len(lost) > 0 {
		text += ", destroying " + spelt(lost)
	}
	return text
}

// firing says who fired a line's dice, and what they had to show.
func firing(l battle.Line, action battle.Action) string {
	switch {
	case l.Type == nil:
		sum := fmt.Sprintf("%s adding up to %d", prose.Count(l.Units, "unit"), battle.Faces*l.Sure+l.Value)
		if action == battle.Flak {
			sum = prose.Count(battle.Faces*l.Sure+l.Value, "shot")
		}
		return sum + ", so " + shareOut(battle.Faces*l.Sure+l.Value)
	case l.Target != nil:
		return "at " + l.Target.Count(len(l.Dice))
	case len(l.Dice) > l.Units && action != battle.Flak:
		best := ""
		if l.Type.BestDie {
			best = "the best of "
		}
		return fmt.Sprintf("%s at %d with %s%d dice each", l.Type.Count(l.Units), l.Value, best, len(l.Dice)/l.Units)
	}
	return fmt.Sprintf("%s at %d", l.Type.Count(l.Units), l.Value)
}
