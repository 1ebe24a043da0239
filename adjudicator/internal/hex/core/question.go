package core

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

// Asking the players for their choices after a battle's die (AK-3).

const advanceTopic = "advance"

func questionTopics() []ask.Topic {
	return []ask.Topic{{
		Name: lossesTopic, Synonyms: []string{"loss", "lose", "losing", "casualties", "step losses", "steps", "a step", "a unit"},
		Help: "which units lose the steps (HX-7).",
	}, {
		Name: retreatTopic, Synonyms: []string{"retreats", "retreating", "withdraw", "fall back"},
		Help: "where beaten defenders go, together or one by one.",
	}, {
		Name: advanceTopic, Synonyms: []string{"advances", "advancing"},
		Help: "which attackers go into a hex that they have cleared, in the turn's ordinary combat.",
	}}
}

// AskTerms says what a scenario's players can ask to be asked.
func (r *Registry) AskTerms(m *terrain.Map) ask.Terms {
	return ask.Terms{
		Topics: r.Questions, EachRound: `A battle has one round, so "after each round" is all of these.`,
		FindPlace: func(words syntax.Words) (string, error) {
			at, err := order.ReadHex(m, words)
			if err != nil {
				return "", err
			}
			return m.Name(at), nil
		},
	}
}

func occasion(t *Turn, b Battle, topic string, s *state.Side) ask.Occasion {
	defending := s != t.Side
	own := survivors(t.Pos, lo.Ternary(defending, b.Defenders, b.Attackers))
	return ask.Occasion{Seat: s.Seat, Topic: topic, Place: t.Map.Name(b.Target), Defending: defending, Routine: true, Units: len(own)}
}

// situation gives both sides as they stand.
func situation(t *Turn, b Battle) []string {
	list := func(units []*state.Unit) string {
		return prose.AndOrNone(lo.Map(survivors(t.Pos, units), func(u *state.Unit, _ int) string {
			return fmt.Sprintf("%s (%s)", u.Name, t.Pos.Strength(u))
		}))
	}
	return []string{"Attacking: " + list(b.Attackers) + ".", "Defending: " + list(b.Defenders) + "."}
}

func pickUnits(units []*state.Unit) ask.Picked {
	return lo.CountValuesBy(units, func(u *state.Unit) string { return u.Name })
}

// unitsPicked has each unit as often as it is picked.
func unitsPicked(units []*state.Unit, picked ask.Picked) []*state.Unit {
	return lo.FlatMap(units, func(u *state.Unit, _ int) []*state.Unit { return slices.Repeat([]*state.Unit{u}, picked[u.Name]) })
}

func totalStrength(p *state.Position, units []*state.Unit) (total state.Values) {
	for _, u := range survivors(p, units) {
		total.Attack, total.Defence = total.Attack+p.Strength(u).Attack, total.Defence+p.Strength(u).Defence
	}
	return total
}

// askLosses returns the unit that loses each step.
func askLosses(t *Turn, b Battle, units []*state.Unit, steps int) (losers []*state.Unit, answered bool) {
	if steps == 0 || len(units) == 1 || steps == t.Pos.Steps(units) {
		return nil, false
	}
	o := occasion(t, b, lossesTopic, units[0].Side)
	if !t.Asker.Wants(o) {
		return nil, false
	}
	picks := &ask.Picks{Verb: "lose", Total: steps, Unit: "step"}
	ways := lo.Map([]string{spreadLosses, weakestFirst, strongestFirst}, func(policy string, _ int) ask.Picked {
		return pickUnits(planLosses(t.Pos, units, steps, policy))
	})
	for _, u := range units {
		own := min(steps, t.Pos.Piece(u).Steps)
		picks.Items = append(picks.Items, ask.Item{Name: u.Name, Part: "step", Count: own})
		first := pickUnits(planLosses(t.Pos, lo.Without(units, u), steps-own, spreadLosses))
		first[u.Name], ways = own, append(ways, first)
	}
	question := ask.Question{Text: "which units lose " + prose.Count(steps, "step"), Picks: picks}
	question.Choices, ways = picks.Choices(ways)
	answer, answered := t.Asker.Put(o, question, func(q *ask.Question) {
		q.Situation = situation(t, b)
		for i, picked := range ways {
			q.Choices[i].Outlook = afterLosses(t.Pos.Clone(), b, units, picked)
		}
	})
	return unitsPicked(units, answer.Picked), answered
}

// afterLosses changes the position that it is given.
func afterLosses(p *state.Position, b Battle, units []*state.Unit, picked ask.Picked) string {
	for _, u := range unitsPicked(units, picked) {
		loseStep(p, u)
	}
	left := totalStrength(p, units)
	text := fmt.Sprintf("That leaves %d in attack and %d in defence", left.Attack, left.Defence)
	if gone := lo.Without(units, survivors(p, units)...); len(gone) > 0 {
		text += ", and eliminates " + state.ListUnits(gone)
	}
	if len(survivors(p, b.Defenders)) == 0 {
		return text + "."
	}
	return text + ". If the battle were fought again, " + outlook(p, b.Attackers, b.Defenders, b.Modifiers)
}

// outlook gives the terms and the chance of a battle that may follow, without air support.
func outlook(p *state.Position, attackers, defenders []*state.Unit, modifiers []Modifier) string {
	b := Battle{
		Attackers: attackers, Attack: totalStrength(p, attackers).Attack,
		Defenders: defenders, Defence: totalStrength(p, defenders).Defence,
		Modifiers: lo.Reject(modifiers, func(m Modifier, _ int) bool { return m.Die == 0 }),
	}
	b.findColumn(p.Scenario)
	return fmt.Sprintf("%s, and the hex is cleared on %s.", b.terms(p.Scenario), rollsAndChance(b.Prospect(p).Wins))
}

// askRetreat returns the place that some beaten units retreat toward, or else that they are to be asked for one by one.
func askRetreat(t *Turn, b Battle, units []*state.Unit) (rally terrain.Place, split bool) {
	side := t.Side.Enemy
	o := occasion(t, b, retreatTopic, side)
	if !t.Asker.Wants(o) {
		return rallyPoint(t, side), false
	}
	hexes := slices.Compact(slices.Sorted(slices.Values(lo.FlatMap(units, func(u *state.Unit, _ int) []terrain.Place {
		return lo.Map(retreatPaths(t.Pos, u), func(path []terrain.Place, _ int) terrain.Place { return terrain.End(path) })
	}))))
	if len(hexes) < 2 {
		return rallyPoint(t, side), false
	}
	question := ask.Question{Text: "where " + state.ListUnits(units) + prose.Plural(len(units), " retreats", " retreat")}
	question.Choices = lo.Map(hexes, func(at terrain.Place, _ int) ask.Choice { return ask.Choice{Line: "retreat to " + t.Map.Label(at)} })
	if len(units) > 1 {
		question.Choices = append(question.Choices, ask.Choice{Line: "split up", Outlook: "You are asked for each unit."})
	}
	answer, answered := t.Asker.Put(o, question, func(q *ask.Question) {
		q.Situation = situation(t, b)
		for i, at := range hexes {
			q.Choices[i].Outlook = afterRetreat(t, b, units, at)
		}
		if home := RetreatPath(t.Pos, units[0], side.Home); home != nil {
			q.Advised = slices.Index(hexes, terrain.End(home))
		}
	})
	if !answered || answer.Choice == len(hexes) {
		return rallyPoint(t, side), answered
	}
	return hexes[answer.Choice], false
}

// afterRetreat tells how the units would stand in a hex, if the same attackers came again.
func afterRetreat(t *Turn, b Battle, units []*state.Unit, at terrain.Place) string {
	side := units[0].Side
	stack := t.Pos.Stack(side, at)
	var elsewhere []*state.Unit
	for _, u := range units {
		reaches := slices.ContainsFunc(retreatPaths(t.Pos, u), func(path []terrain.Place) bool { return terrain.End(path) == at })
		if reaches && state.StackingPoints(stack)+u.Stacking <= t.Scenario.Stacking {
			stack = append(stack, u)
		} else {
			elsewhere = append(elsewhere, u)
		}
	}
	text := "If the same attackers follow, " + outlook(t.Pos, b.Attackers, stack, groundModifiers(t.Pos, side, at))
	if len(elsewhere) > 0 {
		text += fmt.Sprintf(" %s would go to the nearest other hex.", state.ListUnits(elsewhere))
	}
	return text
}

// askAdvance returns the attackers that are to advance. Those that exploit have no choice.
func askAdvance(t *Turn, b Battle) (advancing []*state.Unit, answered bool) {
	o := occasion(t, b, advanceTopic, t.Side)
	if t.Now != Combat || !t.Asker.Wants(o) {
		return nil, false
	}
	able := lo.Filter(t.Pos.Fielded(b.Attackers), func(u *state.Unit, _ int) bool { return t.Pos.At(u) != b.Target && t.Pos.Fits(u, b.Target) })
	if len(able) == 0 {
		return nil, false
	}
	there := t.Pos.Stack(t.Side, b.Target)
	picks := &ask.Picks{Verb: "advance", Total: t.Scenario.Stacking - state.StackingPoints(there), Unit: "stacking point", AtMost: true}
	var fullest []*state.Unit
	var ways []ask.Picked
	for _, u := range able {
		picks.Items = append(picks.Items, ask.Item{Name: u.Name, Count: 1, Price: u.Stacking, Free: u.Stacking == 0})
		if ways = append(ways, ask.Picked{u.Name: 1}); state.StackingPoints(fullest)+u.Stacking <= picks.Total {
			fullest = append(fullest, u)
		}
	}
	question := ask.Question{Text: "which units advance", Picks: picks}
	question.Choices, ways = picks.Choices(append([]ask.Picked{pickUnits(fullest)}, ways...))
	question.Choices = append(question.Choices, ask.Choice{Line: "stay", Outlook: "Nobody advances."})
	answer, answered := t.Asker.Put(o, question, func(q *ask.Question) {
		q.Situation = situation(t, b)[:1]
		near := lo.FlatMap(t.Map.Exits(b.Target), func(e terrain.Exit, _ int) []*state.Unit { return t.Pos.Stack(t.Side.Enemy, e.To) })
		for i, picked := range ways {
			holders := slices.Concat(there, unitsPicked(able, picked))
			q.Choices[i].Outlook = fmt.Sprintf("That holds %s with %d in defence.", t.Map.Name(b.Target), totalStrength(t.Pos, holders).Defence)
			if len(near) > 0 {
				q.Choices[i].Outlook += " If all the enemy next to it attack, " + outlook(t.Pos, near, holders, groundModifiers(t.Pos, t.Side, b.Target))
			}
		}
	})
	return unitsPicked(able, answer.Picked), answered
}
