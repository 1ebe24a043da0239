package interception

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
)

// airBattle is a raid, and the aircraft that could rise against it.
type airBattle struct {
	turn           *core.Turn
	at             state.Zone
	raiders, ready []state.Unit
	rounds         int
}

func (b airBattle) engage(rising []state.Unit) *combat.Engagement {
	e := combat.Engage(b.turn, b.at, b.raiders, rising)
	e.InTheAir(rule, b.rounds)
	return e
}

// decider is the territory's owner or, if that takes no turns, the first with interceptors there.
func (b airBattle) decider() *state.Power {
	owner := b.turn.Pos.Owner(b.at).Leader()
	return lo.Ternary(b.turn.Pos.Scenario.Seated(owner), owner, b.ready[0].Owner)
}

func (b airBattle) foresee() {
	t := b.turn
	usual := len(b.by(unlessOutgunned)) > 0
	if usual {
		t.Reactions = append(t.Reactions, core.Reaction{At: b.at})
	}
	if raid, _, found := lo.FindLastIndexOf(t.Sorties, func(s core.Sortie) bool { return lo.Some(s.Units, state.IDs(b.raiders)) }); found {
		raid.Order.AddNote("%s can intercept (AD-2), and by the default standing order %s.", state.NameUnits(b.ready), lo.Ternary(usual, "will", "will not"))
	}
}

// by follows a standing order.
func (b airBattle) by(answer string) []state.Unit {
	t := b.turn
	own := lo.SumBy(b.ready, func(u state.Unit) int { return t.Pos.WithTechnologies(u.Owner, u.Type).AirDefence })
	theirs := lo.SumBy(b.raiders, func(u state.Unit) int { return t.Pos.WithTechnologies(u.Owner, u.Type).AirAttack })
	attacked := len(combat.Attackers(t, b.at)) > 0 || combat.Invades(t, b.at)
	if answer == never || answer == unlessOutgunned && (theirs > own || attacked) {
		return nil
	}
	return b.ready
}

func (b airBattle) choose() []state.Unit {
	t, pw := b.turn, b.decider()
	occasion := ask.Occasion{
		Seat: pw.Seat, Topic: question, Place: t.Pos.Scenario.Board.Name(b.at), Defending: true, Routine: true,
		Units: len(b.ready), Worth: lo.SumBy(b.ready, func(u state.Unit) int { return u.Type.Cost }),
	}
	if t.Asker.Wants(occasion) {
		if rising, given := b.ask(occasion); given {
			return rising
		}
	}
	return b.by(t.StandingOn(pw, topic, b.at))
}

func (b airBattle) ask(occasion ask.Occasion) (rising []state.Unit, given bool) {
	t := b.turn
	picks := &ask.Picks{Verb: topic, Total: len(b.ready), Unit: "plane", AtMost: true}
	for _, l := range state.LotsOf(b.ready) {
		picks.Items = append(picks.Items, ask.Item{Name: l.Type.Name, Plural: l.Type.Plural, Aliases: t.Pos.Scenario.Spellings(l.Type), Count: l.Count})
	}
	numbers := append([]int{0, len(b.ready)}, lo.RangeFrom(1, len(b.ready)-1)...)
	q := ask.Question{Text: "which aircraft intercept", Picks: picks}
	var ways []ask.Picked
	q.Choices, ways = picks.Choices(lo.Map(numbers, func(n, _ int) ask.Picked {
		return lo.CountValuesBy(b.ready[:n], func(u state.Unit) string { return u.Type.Name })
	}))
	answer, given := t.Asker.Put(occasion, q, func(q *ask.Question) {
		q.Situation = []string{"Raiding: " + state.NameForces(b.raiders) + "."}
		if attackers := combat.Attackers(t, b.at); len(attackers) > 0 {
			q.Situation = append(q.Situation, "Attacking on the ground, where those that intercept will not defend: "+state.NameForces(attackers)+".")
		}
		for i, picked := range ways[1:] {
			e := b.engage(b.rising(picked))
			e.Plans = nil // the question is public
			odds := e.Odds()
			q.Choices[i+1].Outlook = fmt.Sprintf("On average you shoot down %.1f, and lose %.1f.", odds.UnitsLost[battle.Attacker], odds.UnitsLost[battle.Defender])
		}
		q.Advised = min(len(b.by(unlessOutgunned)), 1)
	})
	if given && answer.Choice >= 0 {
		answer.Picked = ways[answer.Choice]
	}
	return b.rising(answer.Picked), given
}

func (b airBattle) rising(picked ask.Picked) []state.Unit {
	return lo.FlatMap(lo.PartitionBy(b.ready, func(u state.Unit) *state.UnitType { return u.Type }), func(alike []state.Unit, _ int) []state.Unit {
		return alike[:picked[alike[0].Type.Name]]
	})
}
