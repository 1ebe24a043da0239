package kamikaze

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/prose"
)

// decision is a power's, on the ships in one zone. Its results list a ship for each token.
type decision struct {
	*corps
	turn  *core.Turn
	at    state.Zone
	ships []state.Unit
}

// maxWeighed bounds the tokens that a standing order weighs in one zone, since each adds to the outcomes.
const maxWeighed = 9

func (d decision) choose() []state.Unit {
	t := d.turn
	occasion := ask.Occasion{
		Seat: d.power.Seat, Topic: topic, Place: t.Pos.Scenario.Board.Name(d.at), Defending: true, Routine: true,
		Units: len(t.Pos.UnitsOf(d.power, d.at)), Worth: lo.SumBy(t.Pos.UnitsOf(d.power, d.at), func(u state.Unit) int { return u.Type.Cost }),
		Odds: func() float64 { return 1 - lo.Min(combat.Prospects(t, d.at)) },
	}
	if t.Asker.Wants(occasion) {
		if aims, given := d.ask(occasion); given {
			return aims
		}
	}
	return d.by(t.StandingOn(d.power, topic, d.at))
}

// by follows a standing order.
func (d decision) by(answer string) []state.Unit {
	tokens := d.tokens(d.turn.Pos)
	if figure, name, aimed := strings.Cut(answer, " at "); aimed {
		n, _ := strconv.Atoi(figure) // it was read when it was given
		return d.spread(d.ofType(name), min(n, tokens))
	}
	switch answer {
	case always:
		return d.spread(d.ships, tokens)
	case never:
		return nil
	}
	before, after := combat.Prospects(d.turn, d.at), d.weigher()
	for n := 1; n <= min(tokens, maxWeighed); n++ {
		if aims := d.spread(d.ships, n); combat.Drop(before, after(aims)) >= module.ThresholdOf(answer) {
			return aims
		}
	}
	return nil
}

func (d decision) ofType(name string) []state.Unit {
	return lo.Filter(d.ships, func(u state.Unit, _ int) bool { return u.Type.Name == name })
}

// spread gives each ship in turn the tokens that sink it on average, and goes round again with any that are left.
func (d decision) spread(ships []state.Unit, tokens int) (aims []state.Unit) {
	for i := 0; len(ships) > 0 && len(aims) < tokens; i++ {
		ship := ships[i%len(ships)]
		aims = append(aims, slices.Repeat([]state.Unit{ship}, min(tokens-len(aims), hitsToSink(ship)*battle.Faces/d.hitsOn))...)
	}
	return aims
}

// weigher returns a function that gives the mover's mean prospects after some attacks. It remembers each outcome.
func (d decision) weigher() func(aims []state.Unit) []float64 {
	known := map[string][]float64{}
	var weigh func(t *core.Turn, aims []state.Unit, outcome string) []float64
	weigh = func(t *core.Turn, aims []state.Unit, outcome string) []float64 {
		if len(aims) == 0 {
			if known[outcome] == nil {
				t.Do(tokensSet{Power: d.power.Seat, Left: d.tokens(t.Pos), Zone: t.Pos.Scenario.Board.Name(d.at)})
				known[outcome] = combat.Prospects(t, d.at)
			}
			return known[outcome]
		}
		ship, afloat := lo.Find(t.Pos.Stacks[d.at], func(u state.Unit) bool { return u.ID == aims[0].ID })
		missed := weigh(t.Fork(), aims[1:], outcome)
		if !afloat {
			return missed
		}
		struck := t.Fork()
		facts, _ := harm(struck, d.at, ship, 1)
		struck.Do(facts...)
		hit, share := weigh(struck, aims[1:], fmt.Sprint(outcome, " ", ship.ID)), float64(d.hitsOn)/battle.Faces
		return lo.Map(missed, func(chance float64, i int) float64 {
			return float64((1-share)*chance) + float64(share*lo.NthOrEmpty(hit, i))
		})
	}
	return func(aims []state.Unit) []float64 { return weigh(d.turn.Fork(), aims, "") }
}

// ask counts tokens by the type of their target: "kamikaze 2 at carrier, 1 at cruiser".
func (d decision) ask(occasion ask.Occasion) (aims []state.Unit, given bool) {
	t, tokens := d.turn, d.tokens(d.turn.Pos)
	item := func(u state.Unit) string { return "at " + u.Type.Name }
	picks := &ask.Picks{Verb: topic, Total: tokens, Unit: "token", AtMost: true}
	usual := d.by(module.ThresholdText(usualDrop))
	ways := []ask.Picked{{}, lo.CountValuesBy(lo.Ternary(usual == nil, d.spread(d.ships, 1), usual), item), lo.CountValuesBy(d.spread(d.ships, min(tokens, maxWeighed)), item)}
	for _, u := range lo.UniqBy(d.ships, item) {
		spellings := t.Pos.Scenario.Spellings(u.Type)
		aliases := lo.FlatMap(spellings, func(word string, _ int) []string { return []string{word, "at " + word, "on " + word} })
		picks.Items = append(picks.Items, ask.Item{Name: item(u), Plural: item(u), Aliases: aliases, Count: tokens})
		ways = append(ways, ask.Picked{item(u): min(tokens, maxWeighed, hitsToSink(u)*battle.Faces/d.hitsOn)})
	}
	aimsOf := func(picked ask.Picked) []state.Unit {
		return lo.FlatMap(lo.UniqBy(d.ships, item), func(u state.Unit, _ int) []state.Unit { return d.spread(d.ofType(u.Type.Name), picked[item(u)]) })
	}
	q := ask.Question{Text: "how many kamikaze attack which ships", Picks: picks}
	q.Choices, ways = picks.Choices(ways)
	answer, given := t.Asker.Put(occasion, q, func(q *ask.Question) {
		q.Situation, q.Advised = append(module.Situation(t, d.at), fmt.Sprintf("You have %s, each hitting on %d or less.", prose.Count(tokens, "token"), d.hitsOn)), min(len(usual), 1)
		after := d.weigher()
		for i, picked := range ways {
			chances := lo.TernaryF(i == 0, func() []float64 { return combat.Prospects(t, d.at) }, func() []float64 { return after(aimsOf(picked)) })
			q.Choices[i].Outlook = "The attacker then has " + module.TellProspects(t, d.at, chances) + "."
		}
	})
	if given && answer.Choice >= 0 {
		answer.Picked = ways[answer.Choice]
	}
	return aimsOf(answer.Picked), given
}
