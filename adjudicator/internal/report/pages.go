package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report/help"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// What a host's web pages and the command line show.

// Overview lists a game's phases, its book of rulings and its rules.
func Overview(v *game.View) view.Overview {
	overview := view.Overview{
		Title: v.Info.Title, TurnCalled: v.Info.TurnCalled(), Phases: phaseSummaries(v), Book: bookOfRulings(v), Tables: v.Info.Tables,
	}
	book := v.Book()
	for _, rule := range v.Info.Rules {
		overview.Rules = append(overview.Rules, view.Rule{ID: rule.ID, Title: rule.Title, Text: rule.Text + book.Precedent(rule.ID)})
	}
	if v.End != nil {
		overview.Result = v.End.Text
	}
	if overview.Fogged = v.FogHolds(); v.Options.Fog() && !overview.Fogged {
		overview.Sides = lo.Map(v.Info.Seats, func(s rules.SeatInfo, _ int) view.Side { return view.Side{Seat: string(s.Seat), Title: s.Title} })
	}
	return overview
}

func phaseSummaries(v *game.View) []view.PhaseSummary {
	live := v.Phases.Live()
	var summaries []view.PhaseSummary
	for _, p := range v.Phases {
		s := view.PhaseSummary{Number: p.Number, Name: p.Name, Abandoned: !slices.Contains(live, p)}
		switch {
		case s.Abandoned && !v.Phases.Abandoned(p):
			s.Kept, s.State = true, fmt.Sprintf("kept as phase %d", v.Phases.InForce(p).Number)
		case s.Abandoned:
			s.State = "abandoned"
		case !p.Closed:
			s.State = "open"
		case !p.Resolved():
			s.State = "not resolved"
		default:
			s.State = prose.Count(len(v.Outcomes(p)), "ruling")
		}
		if p.Redoes != 0 {
			s.State += fmt.Sprintf(", phase %d again", p.Redoes)
		} else if p.Carries != 0 {
			s.State += fmt.Sprintf(", was phase %d", p.Carries)
		}
		summaries = append(summaries, s)
	}
	return summaries
}

// Graphs follows the live line: the family's gauges, such as strength and income,
// and each seat's luck. A turn has no sample until it or the game is over.
func Graphs(v *game.View) []view.Graph {
	var graphs []view.Graph
	luck := luckTally{}
	sample := func(turn int, position rules.Position, options rules.Options) {
		for _, gauge := range rules.Gauges(position, options) {
			seat := v.Info.SeatTitle(gauge.Seat)
			graphs = plot(graphs, gauge.Name, view.Curve{Name: cmp.Or(gauge.Alliance, seat), ColourOf: seat}, view.Sample{Turn: turn, Value: float64(gauge.Value)})
		}
		for _, id := range v.Roster.AllSeats() {
			seat := v.Info.SeatTitle(id)
			graphs = plot(graphs, "Luck: hits rolled, less hits expected", view.Curve{Name: seat, ColourOf: seat},
				view.Sample{Turn: turn, Value: hits(luck[id].Scored - luck[id].Expected)})
		}
	}
	sample(0, v.PositionAt(nil), v.Options)
	open := v.Phases.Open()
	past := slices.DeleteFunc(v.Phases.Live(), func(p *game.Phase) bool { return !p.Closed || open != nil && p.Turn == open.Turn })
	rest := past
	for p, position := range v.Endings(past) {
		luck.add(v.Outcomes(p))
		switch rest = rest[1:]; {
		case len(rest) == 0 && v.End != nil: // as the last report has it
			sample(p.Turn, v.Position(), v.Options)
		case len(rest) == 0 || rest[0].Turn != p.Turn:
			sample(p.Turn, position, v.OptionsIn(p))
		}
	}
	return graphs
}

// plot adds a sample to a curve of a graph, and begins either if it is new.
func plot(graphs []view.Graph, title string, curve view.Curve, sample view.Sample) []view.Graph {
	i := slices.IndexFunc(graphs, func(g view.Graph) bool { return g.Title == title })
	if i < 0 {
		i, graphs = len(graphs), append(graphs, view.Graph{Title: title})
	}
	curves := graphs[i].Curves
	j := slices.IndexFunc(curves, func(c view.Curve) bool { return c.Name == curve.Name })
	if j < 0 {
		j, curves = len(curves), append(curves, curve)
	}
	curves[j].Samples = append(curves[j].Samples, sample)
	graphs[i].Curves = curves
	return graphs
}

// Scenario introduces a scenario, from a view of a game at its set-up.
func Scenario(v *game.View) view.Scenario {
	info := v.Info
	counts := map[string]int{"players": len(info.Seats)}
	maps.Copy(counts, info.Counts)
	sizes := lo.Map(slices.Sorted(maps.Keys(counts)), func(what string, _ int) string { return fmt.Sprintf("%s %d", what, counts[what]) })
	briefings := lo.Map(info.Seats, func(s rules.SeatInfo, _ int) string { return fmt.Sprintf("%s: %s", s.Seat, s.Briefing) })
	position, public := v.Position(), v.SeatContext("")
	sections := []view.Section{
		compose.Section("", compose.Text("%s", info.Summary), compose.Text("Size: %s.", prose.And(sizes))),
		compose.Section("Seats", compose.List(briefings...)),
		help.Options(info, v.Options),
		compose.Section("", view.Block{Map: rules.Map(position, public)}),
	}
	return view.Scenario{
		Name: info.Name, Title: info.Title, Summary: info.Summary, Seats: info.SeatNames(), Counts: counts, TurnCalled: info.TurnCalled(),
		SeatTitles: lo.Map(info.Seats, func(s rules.SeatInfo, _ int) string { return s.Title }),
		Report:     view.Report{Subject: info.Title, Sections: compose.NonEmpty(slices.Concat(sections, position.Describe(public), info.Tables))},
	}
}
