package combat

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// reportRound makes the ruling of one round, or of the part of one before or after a question.
func reportRound(t *core.Turn, e *Engagement, round battle.Round) {
	if len(round.Steps) == 0 && round.Outcome == battle.Undecided && e.questioned {
		return
	}
	ruling := rules.Ruling{Rule: e.Rule}
	for _, luck := range round.Luck() {
		if t.Pos.Scenario.PowerOf(luck.Seat) != nil {
			ruling.Luck = append(ruling.Luck, luck)
		}
	}
	var facts []rules.Fact
	var said []string
	retreat := state.Nowhere
	for _, step := range round.Steps {
		facts = append(facts, e.damage(t, step.Damaged)...)
		lost, left := e.take(step.Lost), e.take(step.Withdrawn)
		sunk, also := e.Sink(lost)
		facts = append(facts, sunk...)
		for _, u := range lost {
			if e.LossTag != nil && e.LossTag(u) != "" {
				ruling.Tags = lists.AppendUnique(ruling.Tags, e.LossTag(u))
			}
		}
		switch step.Action {
		case battle.Sweep:
			said = append(said, fmt.Sprintf("%s could not fight back and %s destroyed%s.", state.NameUnits(lost), prose.Plural(len(lost), "was", "were"), also))
		case battle.Dive:
			text, more := e.dive(t, step.Side, left)
			said, facts = append(said, text), append(facts, more...)
		case battle.Withdrawal:
			ruling.Tags = lists.AppendUnique(ruling.Tags, "retreat")
			text := "The attacker withdrew " + state.NameUnits(left)
			if walkers := lo.Filter(left, func(u state.Unit, _ int) bool { return u.Type.Domain != battle.Air }); len(walkers) > 0 {
				retreat, text = e.wayBack, text+" to "+t.Pos.Scenario.Board.Name(e.wayBack)
				facts = append(facts, state.Moved{Units: state.IDs(walkers), Path: t.Pos.Scenario.Board.Names([]state.Zone{e.at, retreat}), Mission: state.Retreating, Halted: true, Power: t.Power.Seat})
			}
			said = append(said, text+whyWithdrawn(t, e, step)+".")
		default:
			if text := volleyText(step, lost); text != "" {
				said = append(said, text+also+".")
			}
		}
	}
	ending := map[battle.Outcome]string{
		battle.Won: "The attacker won.", battle.Lost: "The defender won.", battle.BothLost: "Neither side was left.",
		battle.Stalemate: "Neither side could hit the other.", battle.BrokenOff: lo.Ternary(e.leftUndecided(), "The battle is undecided, and both sides stay (ZN-3).", ""),
	}[round.Outcome]
	ruling.Text = strings.TrimSpace(fmt.Sprintf("%s, round %d. %s", e.Title, e.earlier.Rounds+round.Number, strings.Join(append(said, ending), " ")))
	if e.barrage {
		ruling.Text = e.Title + ". " + strings.Join(said, " ")
	}
	t.Rule(ruling, facts...)
	if planes := state.GuestsWithoutDeck(t.Pos, t.Power, e.at); retreat != state.Nowhere && e.AtSea {
		if planes = state.FitOnDecks(planes, t.Pos.FreeDecks(t.Power, retreat, state.AnyUnit)); len(planes) > 0 {
			t.Record(state.Moved{Units: state.IDs(planes), Path: t.Pos.Scenario.Board.Names([]state.Zone{e.at, retreat}), Power: t.Power.Seat})
		}
		trapGuests(t, e.at, retreat)
	}
}

// dive tells how a side's submarines leave the battle (WC-8).
func (e *Engagement) dive(t *core.Turn, side battle.Side, boats []state.Unit) (string, []rules.Fact) {
	board := t.Pos.Scenario.Board
	if e.Profile.SubmarinesWithdraw && e.refuges[side] != state.Nowhere {
		return fmt.Sprintf("The %s withdrew %s to %s.", side, state.NameUnits(boats), board.Name(e.refuges[side])), []rules.Fact{state.Moved{
			Units: state.IDs(boats), Path: board.Names([]state.Zone{e.at, e.refuges[side]}), Mission: state.Retreating, Halted: true, Power: boats[0].Owner.Seat,
		}}
	}
	text := fmt.Sprintf("The %s submerged %s.", side, state.NameUnits(boats))
	if side == battle.Defender && e.Profile.SubmarinesBlock {
		return text, []rules.Fact{state.Engaged{Units: state.IDs(boats), Zone: board.Name(e.at)}}
	}
	return text, nil
}

// whyWithdrawn says which of an order's terms held. Those of a standing order are secret (CO-2).
func whyWithdrawn(t *core.Turn, e *Engagement, step battle.Step) string {
	if step.Findings == "" {
		return ""
	}
	if terms, _ := retreatTermsIn(t, e.at); terms.ordered {
		return ", as ordered: " + step.Findings
	}
	condition.Confide(t.Resolution, t.Power.Seat, retreatTopic+" in "+t.Pos.Scenario.Board.Name(e.at), step.Findings)
	return ""
}

// volleyText tells one side's fire, in the sequence of its dice. If that was told before
// a question, it tells only any losses.
func volleyText(step battle.Step, lost []state.Unit) string {
	if len(step.Lines) == 0 {
		return lossesText(step, lost)
	}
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
	lines := lo.Map(step.Lines, func(l battle.Line, _ int) string { return firingText(l, step.Action) })
	text := fmt.Sprintf("%s (%s): %s", name, strings.Join(lines, ", "), hits)
	if len(step.Damaged) > 0 {
		text += ", damaging " + battle.Describe(step.Damaged)
	}
	if len(lost) > 0 {
		text += ", destroying " + state.NameUnits(lost)
	}
	return text
}

func lossesText(step battle.Step, lost []state.Unit) string {
	var harm []string
	if len(step.Damaged) > 0 {
		harm = append(harm, "took damage to "+battle.Describe(step.Damaged))
	}
	if len(lost) > 0 {
		harm = append(harm, "lost "+state.NameUnits(lost))
	}
	if len(harm) == 0 {
		return ""
	}
	return fmt.Sprintf("The %s %s", step.Side.Enemy(), strings.Join(harm, ", and "))
}

// firingText says who fired a line's dice, and what they had to show.
func firingText(l battle.Line, action battle.Action) string {
	switch {
	case l.Type == nil:
		sum := fmt.Sprintf("%s adding up to %d", prose.Count(l.Units, "unit"), battle.Faces*l.Sure+l.Value)
		if action == battle.Flak {
			sum = prose.Count(battle.Faces*l.Sure+l.Value, "shot")
		}
		return sum + ", so " + lowLuckText(battle.Faces*l.Sure+l.Value)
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

// lowLuckText says what Low Luck makes of a sum: "2 sure hits and a die at 1".
func lowLuckText(sum int) string {
	var parts []string
	if sure := sum / battle.Faces; sure > 0 {
		parts = append(parts, prose.Count(sure, "sure hit"))
	}
	if rest := sum % battle.Faces; rest > 0 {
		parts = append(parts, fmt.Sprintf("a die at %d", rest))
	}
	return prose.And(parts)
}
