package area

import (
	"cmp"
	"strconv"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// rulesVersion rises whenever the same orders and dice could end otherwise.
const rulesVersion = 2

// describeScenario gathers what the engine needs to know of a loaded scenario.
func describeScenario(r *registry, file *schema.Scenario) rules.ScenarioInfo {
	info := rules.ScenarioInfo{
		Name: file.Name.Value, Title: file.Title, Summary: file.Summary, RulesVersion: rulesVersion, PaceDays: 2, Rounds: true,
		Rules: r.RuleTexts, Options: r.Options, Tables: r.Tables, Counts: counts(r.scenario),
	}
	for _, v := range r.Verbs {
		info.Verbs = append(info.Verbs, v.Verb)
	}
	for i, pw := range r.powers {
		info.Seats = append(info.Seats, describeSeat(r, pw, &file.Powers[i]))
	}
	return info
}

func counts(s *scenario) map[string]int {
	units, neighbours := 0, 0
	for z := range s.everywhere {
		units += len(s.opening.stacks[z])
		neighbours += len(s.Neighbours(z))
	}
	return map[string]int{"zones": len(s.sites), "unit_types": len(s.kinds), "units": units, "connections": neighbours / 2}
}

func describeSeat(r *registry, pw *power, written *schema.Power) rules.SeatInfo {
	seat := rules.SeatInfo{
		Seat: pw.seat, Title: pw.title, Aliases: append([]string{pw.name}, written.Aliases...), Side: pw.side,
		Briefing: cmp.Or(written.Briefing, briefing(r, pw)), Sample: written.Sample,
	}
	if seat.Sample == nil {
		seat.Sample = sample(r, pw)
	}
	for _, t := range r.topicsOf(pw) {
		seat.Standing = append(seat.Standing, rules.StandingTopic{Topic: t.name, Default: t.name + " " + t.fallback, Help: t.help})
	}
	return seat
}

// briefing is for a power whose scenario gives it none.
func briefing(r *registry, pw *power) string {
	goal := prose.And(r.names(r.opening.unconquered(pw.side)))
	if need, byCities := r.citiesToWin[pw.side]; byCities {
		goal = strconv.Itoa(need) + " victory cities"
	}
	sentences := []string{"Your side, the " + pw.side + ", wins by holding " + goal + " as a round ends (WC-15)."}
	for _, more := range r.Hooks.Briefings {
		sentences = append(sentences, more(pw))
	}
	return prose.Join(" ", sentences...)
}
