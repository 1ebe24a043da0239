package adjudicator

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// What anyone may see of a game, for a host's web pages.

// Overview lists a game's phases, its book of rulings and its rules.
func (g *Game) Overview() view.Overview {
	sheet, live := g.sheet(), g.live()
	c := view.Overview{Title: sheet.Title, TurnCalled: sheet.TurnCalled(), Book: compose.NonEmpty(g.bookFor(nil)), Tables: sheet.Tables}
	for _, p := range g.phases {
		c.Phases = append(c.Phases, view.PhaseSummary{
			Number: p.number, Name: p.name, State: p.state(slices.Contains(live, p)), Abandoned: !slices.Contains(live, p),
		})
	}
	for _, rule := range sheet.Rules {
		c.Rules = append(c.Rules, view.Rule{ID: rule.ID, Title: rule.Title, Text: rule.Text + g.precedent(rule.ID, "")})
	}
	if g.end != nil {
		c.Result = g.end.Text
	}
	return c
}

// Ruling sets out one outcome: its rule, its dice, what it changed and the
// audit's verdict. The verdict on an order is private, and so is not found.
func (g *Game) Ruling(number string) (phase int, report view.Report, err error) {
	p, ruled, rest, err := g.findRuling(number)
	if err != nil || rest != "" || ruled.outcome == nil {
		return 0, report, fmt.Errorf("there is no public ruling %s", prose.Quote(number))
	}
	sections, _ := g.groundsOf(p, ruled)
	var acts []string
	for _, act := range g.acts {
		if act.About == ruled.number {
			acts = append(acts, g.cite(act))
		}
	}
	report.Subject = fmt.Sprintf("Ruling %s, of %s", ruled.number, p.name)
	report.Sections = compose.NonEmpty(append([]view.Section{compose.Section("", compose.Rulings(ruled.view()), compose.List(acts...))}, sections...))
	return p.number, report, nil
}

// Graphs follows the live line: the family's gauges, such as strength and
// income, and each seat's luck. A turn has no reading until it or the game is over.
func (g *Game) Graphs() []view.Graph {
	var graphs []view.Graph
	plot := func(title, seat string, at view.Sample) {
		i := slices.IndexFunc(graphs, func(graph view.Graph) bool { return graph.Title == title })
		if i < 0 {
			i, graphs = len(graphs), append(graphs, view.Graph{Title: title})
		}
		curves := graphs[i].Curves
		j := slices.IndexFunc(curves, func(c view.Curve) bool { return c.Name == seat })
		if j < 0 {
			j, curves = len(curves), append(curves, view.Curve{Name: seat})
		}
		curves[j].Samples = append(curves[j].Samples, at)
		graphs[i].Curves = curves
	}
	position, luck := g.scenario.rules.Open(), map[rules.Seat]int{}
	read := func(turn int, options rules.Options) {
		for _, gauge := range rules.Gauges(position, options) {
			plot(gauge.Name, g.title(gauge.Seat), view.Sample{Turn: turn, Value: float64(gauge.Value)})
		}
		for _, s := range g.seats {
			plot("Luck: hits rolled, less hits expected", g.title(s.id), view.Sample{Turn: turn, Value: float64(luck[s.id]) / 100})
		}
	}
	read(0, g.options)
	var folded *trail
	closed := slices.DeleteFunc(g.live(), func(p *phase) bool {
		return !p.closed || g.end == nil && g.open() != nil && p.turn == g.open().turn
	})
	for i, p := range closed {
		p.ending.foldInto(position, folded)
		folded = p.ending
		for _, l := range p.luck() {
			luck[l.Seat] += l.Scored - l.Expected
		}
		if i+1 == len(closed) || closed[i+1].turn != p.turn {
			read(p.turn, p.options)
		}
	}
	return graphs
}

func (r *reading) publish(c command) error {
	if !c.verb.fits(c.args) {
		return usage(c)
	}
	public := saysYes(c.args)
	r.emit(gamePublished{Public: public})
	did := "made the game public: anyone can find its web pages"
	if !public {
		did = "made the game private: its web pages open only by the new link in its mails, and the old links are dead"
	}
	r.enact(c, gamemasterRuled{Text: did})
	return nil
}
