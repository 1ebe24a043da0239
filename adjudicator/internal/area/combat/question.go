package combat

import (
	"fmt"
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Asking the players for their choices in a battle (AK-3).

const submergingTopic = "submerging"

func questionTopics() []ask.Topic {
	return []ask.Topic{{
		Name: lossesTopic, Synonyms: []string{"loss", "lose", "losing", "casualties", "casualty", "hits"},
		Help: "which units take the hits, once both sides have rolled. Spare hit points go first. Allies share the hits as WC-11 says, and each picks among its own.",
	}, {
		Name: retreatTopic, Synonyms: []string{"retreats", "retreating", "withdraw", "withdrawing", "continue", "continuing"},
		Help: "whether an attack goes on after a round, and where it retreats to (WC-10).",
	}, {
		Name: submergingTopic, Synonyms: []string{"submerge", "dive", "diving", "submarines", "subs"},
		Help: "whether submarines dive, whenever they could (WC-8).",
	}}
}

// AskTerms says what a scenario's players can ask to be asked.
func AskTerms(r *core.Registry) ask.Terms {
	return ask.Terms{
		Topics: r.Questions, Currency: r.Scenario.Currency, HasOdds: true, Kind: r.Scenario.UnitNames.FindKind,
		EachRound: `"After each round" is retreat and submerging, and for a defender losses too.`,
		FindPlace: func(w syntax.Words) (string, error) {
			z, err := phrase.ReadZone(r.Scenario, w)
			if err != nil {
				return "", err
			}
			return r.Scenario.Board.Name(z), nil
		},
	}
}

// questioner implements battle.Chooser.
type questioner struct {
	turn       *core.Turn
	engagement *Engagement
	fight      *battle.Fight
}

// occasion takes the units that the owner has in the battle, and the odds if it does the usual thing.
func (q *questioner) occasion(topic string, side battle.Side, owner rules.Seat, round int, own []battle.Group, odds func() battle.Odds) ask.Occasion {
	e := q.engagement
	o := ask.Occasion{
		Seat: owner, Topic: topic, Place: q.turn.Pos.Scenario.Board.Name(e.at), Round: e.earlier.Rounds + round,
		Defending: side == battle.Defender, Routine: topic != lossesTopic || side == battle.Defender,
		Odds: func() float64 { chance, _ := q.chance(side, odds()); return chance },
		Lost: func(kind condition.Kind) int {
			return lo.SumBy(slices.Concat(e.earlier.Lost[side], q.fight.Result().Lost[side]), func(g battle.Group) int {
				return lo.Ternary(g.Owner == owner && battle.IsOfKind(g.Type, kind), g.Count, 0)
			})
		},
	}
	for _, g := range own {
		if g.Owner == owner {
			o.Units, o.Worth = o.Units+g.Count, o.Worth+g.Count*g.Type.Cost
		}
	}
	return o
}

// put tells the round so far and asks. Standing orders can change while the question waits.
func (q *questioner) put(o ask.Occasion, question ask.Question, explain func(*ask.Question)) (ask.Answer, bool) {
	t, e := q.turn, q.engagement
	e.questioned = true
	reportRound(t, e, q.fight.Untold())
	answer, given := t.Asker.Put(o, question, func(question *ask.Question) {
		question.Situation = []string{
			"Attacking: " + state.NameForces(e.Remaining(e.Attack)) + q.damage(battle.Attacker) + ".",
			"Defending: " + state.NameForces(e.Remaining(e.Defend)) + q.damage(battle.Defender) + ".",
		}
		explain(question)
	})
	e.followOrders(t)
	q.fight.Replan(e.Plans, e.Retreat)
	return answer, given
}

func (q *questioner) damage(side battle.Side) string {
	hits := lo.SumBy(q.fight.Result().Left[side], func(g battle.Group) int { return g.Damage })
	return lo.Ternary(hits == 0, "", ", with "+prose.Count(hits, "hit")+" of damage")
}

// chance is that of what a side fights for, and the words for that.
func (q *questioner) chance(side battle.Side, odds battle.Odds) (float64, string) {
	switch e := q.engagement; {
	case side == battle.Defender && e.AtSea:
		return odds.Defender, "win"
	case side == battle.Defender:
		return 1 - odds.Takes, "hold " + e.Title
	case !e.AtSea && slices.ContainsFunc(e.Remaining(e.Attack), func(u state.Unit) bool { return u.Type.Domain == battle.Land }):
		return odds.Takes, "take " + e.Title
	}
	return odds.Attacker, "win"
}

func (q *questioner) outlook(side battle.Side, odds battle.Odds) string {
	chance, goal := q.chance(side, odds)
	return fmt.Sprintf("Fought to the end, you %s: %s%s.", goal, lo.Ternary(odds.Runs > 0, "about ", ""), odds.Percent(chance))
}

// Losses implements battle.Chooser.
func (q *questioner) Losses(l battle.Losses) []battle.Group {
	usual := l.By(battle.Plan{})
	o := q.occasion(lossesTopic, l.Side, l.Owner, l.Round, l.Fighting(), func() battle.Odds { return l.Odds(usual) })
	picks := q.lossPicks(l)
	ways := []ask.Picked{countByName(usual)}
	for _, item := range picks.Items {
		ways = append(ways, countByName(l.By(battle.Plan{Losses: []string{item.Name}, SpendLastLandUnit: true})))
	}
	question := ask.Question{Text: "which units take " + prose.Count(l.Hits, "hit"), Picks: picks}
	if question.Choices, ways = picks.Choices(ways); len(ways) == 1 || !q.turn.Asker.Wants(o) {
		return nil
	}
	answer, given := q.put(o, question, func(question *ask.Question) {
		if hits := l.EnemyHits(); hits > 0 {
			question.Situation = append(question.Situation, fmt.Sprintf("The %s has yet to take %s.", l.Side.Enemy(), prose.Count(hits, "hit")))
		}
		for i, picked := range ways {
			lost := l.Pick(picked)
			cost := lo.SumBy(lost, func(g battle.Group) int { return g.Count * g.Type.Cost })
			question.Choices[i].Outlook = fmt.Sprintf("That is %s. %s", q.turn.Pos.Scenario.Cash(cost), q.outlook(l.Side, l.Odds(lost)))
		}
	})
	if !given {
		return nil
	}
	return l.Pick(answer.Picked)
}

func countByName(groups []battle.Group) ask.Picked {
	counts := ask.Picked{}
	for _, g := range groups {
		counts[g.Type.Name] += g.Count
	}
	return counts
}

func (q *questioner) lossPicks(l battle.Losses) *ask.Picks {
	const aircraft, submarines = "aircraft", "submarines"
	s, among := q.turn.Pos.Scenario, countByName(l.Among)
	picks := &ask.Picks{Verb: "lose", Total: l.Hits, Unit: "hit", Limits: map[string]int{aircraft: l.OnAircraft, submarines: l.OnSubmarines}}
	for _, k := range s.UnitTypes {
		item := ask.Item{Name: k.Name, Plural: k.Plural, Count: among[k.Name]}
		switch {
		case k.Domain == battle.Air:
			item.Kind = aircraft
		case k.Submarine:
			item.Kind = submarines
		}
		if limit, limited := picks.Limits[item.Kind]; item.Count == 0 || limited && limit == 0 {
			continue
		}
		item.Aliases = s.Spellings(k)
		picks.Items = append(picks.Items, item)
	}
	return picks
}

// way is one choice in a question on leaving the battle.
type way struct {
	line          string
	leaving       []battle.Group
	to            state.Zone
	retreat, dive battle.Decision
}

// Exit implements battle.Chooser. Retreat and submerging share a question, to save a mail.
func (q *questioner) Exit(x battle.Exit) (retreat, dive battle.Decision) {
	own := q.fight.Result().Left[x.Side]
	odds := sync.OnceValue(func() battle.Odds { return x.Odds(nil) })
	var o ask.Occasion
	var others []way
	var verbs []string
	stay := way{line: "fight on", to: state.Nowhere, retreat: battle.ByPlan, dive: battle.ByPlan}
	if diving := q.occasion(submergingTopic, x.Side, x.Owner, x.Rounds, own, odds); len(x.Diving) > 0 && q.turn.Asker.Wants(diving) {
		o, stay.dive, verbs = diving, battle.No, []string{"submerge"}
		others = []way{{line: "submerge", leaving: x.Diving, to: state.Nowhere, dive: battle.Yes}}
	}
	if leaving := q.occasion(retreatTopic, x.Side, x.Owner, x.Rounds, own, odds); len(x.Retreating) > 0 && q.turn.Asker.Wants(leaving) {
		o, stay.retreat, verbs = leaving, battle.No, append([]string{"retreat"}, verbs...)
		others = append(q.retreats(x), others...)
	}
	if len(others) == 0 {
		return battle.ByPlan, battle.ByPlan
	}
	ways := append([]way{stay}, others...)
	question := ask.Question{Text: "whether to " + prose.Or(append([]string{stay.line}, verbs...))}
	question.Choices = lo.Map(ways, func(w way, _ int) ask.Choice { return ask.Choice{Line: w.line} })
	answer, given := q.put(o, question, func(question *ask.Question) { q.explainExit(x, ways, odds(), question) })
	if !given {
		return battle.ByPlan, battle.ByPlan
	}
	chosen := ways[answer.Choice]
	if chosen.to != state.Nowhere {
		q.engagement.wayBack = chosen.to
	}
	return chosen.retreat, chosen.dive
}

func (q *questioner) retreats(x battle.Exit) []way {
	if lo.EveryBy(x.Retreating, func(g battle.Group) bool { return g.Type.Domain == battle.Air }) {
		return []way{{line: "retreat the aircraft", leaving: x.Retreating, to: state.Nowhere, retreat: battle.Yes}}
	}
	if len(q.engagement.ways) == 0 { // a gamemaster has waived WC-10, for a place that is still secret
		return []way{{line: "retreat", leaving: x.Retreating, to: state.Nowhere, retreat: battle.Yes}}
	}
	return lo.Map(q.engagement.ways, func(z state.Zone, _ int) way {
		return way{line: "retreat to " + q.turn.Pos.Scenario.Board.Name(z), leaving: x.Retreating, to: z, retreat: battle.Yes}
	})
}

func (q *questioner) explainExit(x battle.Exit, ways []way, staying battle.Odds, question *ask.Question) {
	count := func(groups []battle.Group) int { return lo.SumBy(groups, func(g battle.Group) int { return g.Count }) }
	own, theirs := staying.CostLost[x.Side], staying.CostLost[x.Side.Enemy()]
	question.Choices[0].Outlook = fmt.Sprintf("%s Mean further losses in %s: yours %.0f, theirs %.0f.", q.outlook(x.Side, staying), q.turn.Pos.Scenario.Currency, own, theirs)
	for i, w := range ways[1:] {
		outlook := "You keep " + state.NameUnits(q.engagement.Remaining(w.leaving)) + "."
		if count(w.leaving) < count(q.fight.Result().Left[x.Side]) {
			outlook += " The rest stay. " + q.outlook(x.Side, x.Odds(w.leaving))
		}
		question.Choices[i+1].Outlook = outlook
	}
	if chance, _ := q.chance(x.Side, staying); chance < 0.5 && own > theirs {
		question.Advised = 1
	}
}
