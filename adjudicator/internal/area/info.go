package area

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/adjust"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// describeScenario gathers what the engine needs to know of a loaded scenario.
func describeScenario(r *core.Registry, file *schema.Scenario) rules.ScenarioInfo {
	info := rules.ScenarioInfo{
		Name: file.Name.Value, Title: file.Title, Summary: file.Summary, RulesVersion: rulesVersion, RuleChanges: ruleChanges(), PaceDays: 2, Rounds: true,
		Rules: r.RuleTexts, Options: r.Options, Tables: r.Tables, Adjustments: adjust.Usages(r), Counts: counts(r.Scenario),
		Counters: "A plate such as 3 inf 1 art counts one power's units, and the map's legend spells the names out. " +
			"The figure in a square, disc or shield is what the territory earns its holder. HELP UNITS gives each unit's attack, defence and move." +
			lo.Ternary(r.Scenario.HasBases(), " Beside a factory stands what it can place, if its kind sets that. A minus gives the damage of a factory or a base.", ""),
	}
	for _, v := range r.Verbs {
		info.Verbs = append(info.Verbs, v.Verb)
	}
	for i, pw := range r.Scenario.Powers {
		info.Seats = append(info.Seats, describeSeat(r, pw, &file.Powers[i]))
	}
	return info
}

func counts(s *state.Scenario) map[string]int {
	units, neighbours := 0, 0
	for z := range s.Board.Zones {
		units += len(s.Opening.Stacks[z])
		neighbours += len(s.Board.Neighbours(z))
	}
	return map[string]int{"zones": len(s.Board.Sites), "unit_types": len(s.UnitTypes), "units": units, "connections": neighbours / 2}
}

func describeSeat(r *core.Registry, pw *state.Power, written *schema.Power) rules.SeatInfo {
	seat := rules.SeatInfo{
		Seat: pw.Seat, Title: pw.Title, Aliases: append([]string{pw.Name}, written.Aliases...), Side: pw.Side,
		Briefing: cmp.Or(written.Briefing, briefing(r, pw)), Sample: written.Sample,
	}
	if seat.Sample == nil {
		seat.Sample = standin.Sample(r, pw)
	}
	for _, t := range r.TopicsOf(pw) {
		seat.Standing = append(seat.Standing, rules.StandingTopic{
			Topic: t.Name, Default: t.Name + " " + t.Default, Help: t.Help,
			Answers: lo.Map(t.Answers, func(answer string, _ int) string { return t.Name + " " + answer }),
		})
	}
	return seat
}

// briefing is for a power whose scenario gives it none.
func briefing(r *core.Registry, pw *state.Power) string {
	goal := cmp.Or(prose.Or(victory.Goals(r.Scenario.Opening, pw.Side)), prose.And(r.Scenario.Board.Names(victory.Unconquered(r.Scenario.Opening, pw.Side))))
	sentences := []string{"Your side, the " + pw.Side + ", wins by holding " + goal + " as a round ends (WC-15)."}
	if slices.Contains(r.Scenario.OwnWins, pw.Side) {
		sentences[0] = "Your side is the " + pw.Side + ". HELP WAYS TO WIN has the terms on which each side wins."
	}
	for _, more := range r.Hooks.Briefings {
		sentences = append(sentences, more(pw))
	}
	return prose.Join(" ", sentences...)
}
