package report

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// fogBriefing says in a welcome what its reader will see.
func fogBriefing(r reader) view.Section {
	v := r.view
	var text string
	switch {
	case !v.FogHolds():
		return view.Section{}
	case v.SeesAllPlay():
		text = "You see everything, but each side sees only what it has found. Pass none of your mail on to a player."
	case r.takesPart():
		text = "You see your own forces, and of the enemy only what you have found. A white counter with a dashed edge is a last known position, with its date. " +
			"A move that meets a hidden enemy stops there. RECON and a place looks ahead. Keep your mail to yourself, since it shows your forces."
	default:
		text = "You see only what both sides know."
		if delay := v.Options.Int(rules.FogDelayOption); delay > 0 {
			text += fmt.Sprintf(" If an official has let you in, you also see everything once it is more than %s old.", prose.Count(delay, v.Info.TurnCalled()))
		}
	}
	return compose.Section("Fog of war", compose.Text("%s All is revealed when the game ends. RULE %s says more.", text, rules.RuleFog))
}

// sightings lists what the reader's side has found of the enemy in some phases.
func sightings(v *game.View, phases []*game.Phase) view.Section {
	found := lo.Filter(lo.FlatMap(phases, func(p *game.Phase, _ int) []game.Ruling { return v.Outcomes(p) }), func(r game.Ruling, _ int) bool {
		return r.Outcome.Seat == v.SeesThrough() && slices.Contains(r.Outcome.Tags, rules.TagSighting)
	})
	return compose.Section("What you saw of the enemy", compose.List(lo.Map(found, func(r game.Ruling, _ int) string { return r.Outcome.Text })...))
}

// lifted shows an observer the phases that have become old enough to be seen in full (FW-2).
func lifted(r reader, resolved []*game.Phase) []view.Section {
	v := r.view
	phases := lo.Filter(v.Lifted(), func(p *game.Phase, _ int) bool {
		return len(resolved) > 0 && p.Turn+v.Options.Int(rules.FogDelayOption) >= resolved[0].Turn
	})
	if len(phases) == 0 {
		return nil
	}
	last := phases[len(phases)-1]
	r.view = v.LookingBack(last)
	m := rules.Map(r.view.PositionAt(last.Ending), rules.SeatContext{Options: last.Options, Recent: r.view.Facts(phases[0].Opening, last.Ending)})
	opening := compose.Section("Without the fog: "+v.Info.TurnName(last.Turn), compose.Text("This is how it ended. Tell the players nothing of it."), view.Block{Map: m})
	return append([]view.Section{opening}, lo.Map(phases, func(p *game.Phase, _ int) view.Section { return account(r, p) })...)
}

// fogLifted is for the last report of a game with fog.
func fogLifted(v *game.View) view.Section {
	if !v.Options.Fog() || v.End == nil {
		return view.Section{}
	}
	return compose.Section("", compose.Text("The fog has lifted. REPLAY 1 shows turn 1 as it was, and REPLAY 1 AS %s as that side saw it. "+
		"The secrets of all the dice are at the foot of this mail.", v.Roster.AllSeats()[0]))
}
