package scramble

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
)

// decision is one power's, on the aircraft that its bases could send to a zone.
type decision struct {
	turn   *core.Turn
	at     state.Zone
	power  *state.Power
	fields []field
	// kamikaze is set if those may strike there too.
	kamikaze bool
	// toLand is set if aircraft scramble to battles on land too.
	toLand bool
}

// prospects are the mover's, if some aircraft go.
func (d decision) prospects(going []field) []float64 {
	trial := d.turn.Fork()
	for _, f := range going {
		trial.Do(f.flight(trial.Pos, d.at))
	}
	return combat.Prospects(trial, d.at)
}

// choose returns the fields with the aircraft that go.
func (d decision) choose() []field {
	t, all := d.turn, planesOf(filled(d.fields, state.Far))
	occasion := ask.Occasion{
		Seat: d.power.Seat, Topic: question, Place: t.Pos.Scenario.Board.Name(d.at), Defending: true, Routine: true,
		Units: len(all), Worth: lo.SumBy(all, func(u state.Unit) int { return u.Type.Cost }),
		Odds: func() float64 { return 1 - lo.Min(d.prospects(filled(d.fields, state.Far))) },
	}
	if t.Asker.Wants(occasion) {
		if going, given := d.ask(occasion); given {
			return going
		}
	}
	var going []field
	answers := lo.SliceToMap(d.fields, func(f field) (state.Zone, string) { return f.at, d.standingOn(f) })
	for _, d.fields = range lo.PartitionBy(d.fields, func(f field) string { return answers[f.at] }) {
		going = append(going, d.by(answers[d.fields[0].at])...)
	}
	return going
}

// standingOn goes by the battle's zone and then, where no battle can be meant, by the base's territory.
func (d decision) standingOn(f field) string {
	mayBeBattle := d.toLand || d.turn.Pos.Scenario.Board.IsSea(f.at)
	return d.turn.StandingOn(d.power, topic, d.at, lo.Ternary(mayBeBattle, state.Nowhere, f.at))
}

// by follows a standing order.
func (d decision) by(answer string) []field {
	switch answer {
	case always:
		return filled(d.fields, state.Far)
	case never:
		return nil
	}
	t := d.turn
	// The odds of a landing from this zone are weighed, but not those of any other attack on a base.
	going := filled(lo.Filter(d.fields, func(f field, _ int) bool {
		return slices.Contains(combat.Beaches(t, d.at), f.at) || len(combat.Attackers(t, f.at)) == 0 && !combat.Invades(t, f.at)
	}), state.Far)
	if going == nil || combat.Drop(d.prospects(nil), d.prospects(going)) < module.ThresholdOf(answer) {
		return nil
	}
	return going
}

// ask lists each number of aircraft as a choice, and takes any other selection.
func (d decision) ask(occasion ask.Occasion) (going []field, given bool) {
	t, board := d.turn, d.turn.Pos.Scenario.Board
	all := planesOf(filled(d.fields, state.Far))
	picks := &ask.Picks{Verb: topic, Total: len(all), Unit: "plane", AtMost: true, Limits: map[string]int{}}
	for _, f := range d.fields {
		kind := "from " + board.Name(f.at)
		picks.Limits[kind] = f.room
		for _, alike := range lo.PartitionBy(f.planes, func(u state.Unit) string { return d.item(f, u, 1) }) {
			u := alike[0]
			picks.Items = append(picks.Items, ask.Item{Name: d.item(f, u, 1), Plural: d.item(f, u, 2), Aliases: spellings(t.Pos.Scenario, u), Count: len(alike), Kind: kind})
		}
	}
	q := ask.Question{Text: "which aircraft scramble", Picks: picks}
	numbers := append([]int{0, len(all)}, lo.RangeFrom(1, len(all)-1)...)
	var ways []ask.Picked
	q.Choices, ways = picks.Choices(lo.Map(numbers, func(n, _ int) ask.Picked { return d.picked(filled(d.fields, n)) }))
	answer, given := t.Asker.Put(occasion, q, func(q *ask.Question) {
		q.Situation = module.Situation(t, d.at)
		for i, picked := range ways {
			q.Choices[i].Outlook = "The attacker then has " + module.TellProspects(t, d.at, d.prospects(d.going(picked))) + lo.Ternary(d.kamikaze, ", before any kamikaze.", ".")
		}
		q.Advised = min(len(d.by(module.ThresholdText(usualDrop))), 1)
	})
	if given && answer.Choice >= 0 {
		answer.Picked = ways[answer.Choice]
	}
	return d.going(answer.Picked), given
}

// spellings are its type's, alone and after its owner's names: "French fighter".
func spellings(s *state.Scenario, u state.Unit) []string {
	return lo.CrossJoinBy2([]string{"", string(u.Owner.Seat) + " ", u.Owner.Title + " "}, s.Spellings(u.Type), func(owner, name string) string { return owner + name })
}

// item names n aircraft like one, with their owner and their base only if that tells them from others.
func (d decision) item(f field, u state.Unit, n int) string {
	name := u.Type.Noun(n)
	if slices.ContainsFunc(f.planes, func(other state.Unit) bool { return other.Type == u.Type && other.Owner != u.Owner }) && u.Owner != d.power {
		name += " of " + u.Owner.Title
	}
	if len(d.fields) > 1 {
		name += " from " + d.turn.Pos.Scenario.Board.Name(f.at)
	}
	return name
}

func (d decision) picked(going []field) ask.Picked {
	picked := ask.Picked{}
	for _, f := range going {
		whole, _ := lo.Find(d.fields, func(own field) bool { return own.at == f.at })
		for _, u := range f.planes {
			picked[d.item(whole, u, 1)]++
		}
	}
	return picked
}

// going is picked, the other way round.
func (d decision) going(picked ask.Picked) []field {
	left := maps.Clone(picked)
	return lo.FilterMap(d.fields, func(whole field, _ int) (field, bool) {
		f := field{at: whole.at}
		for _, u := range whole.planes {
			if name := d.item(whole, u, 1); left[name] > 0 {
				f.planes, left[name] = append(f.planes, u), left[name]-1
			}
		}
		return f, f.planes != nil
	})
}
