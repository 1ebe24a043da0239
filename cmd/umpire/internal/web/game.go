package web

import (
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strconv"

	"umpire/adjudicator"
	"umpire/adjudicator/view"
	"umpire/templates"
)

// gameView is a game as its pages see it.
type gameView struct {
	game   *adjudicator.Game
	people []string
	view.Overview
	Name, Stage string
	// Base is the address of its first page, as the visitor knows it.
	Base string
}

func (s Site) withGame(handle func(*gameView, *http.Request) (page, error)) func(*http.Request) (page, error) {
	return func(r *http.Request) (page, error) {
		g, err := s.Judge.GameBySlug(r.PathValue("game"))
		if err != nil {
			return page{}, err
		}
		if g == nil {
			return page{}, notFound("There is no such game, or it is private. A private game opens by the link at the foot of its mails.")
		}
		summary := g.Summary()
		v := &gameView{game: g, people: summary.People, Overview: g.Overview(), Name: summary.Name, Stage: summary.Stage, Base: "/games/" + r.PathValue("game") + "/"}
		p, err := handle(v, r)
		p.Game = v
		return p, err
	}
}

func (v *gameView) render(sections ...view.Section) (template.HTML, error) {
	return templates.Web(view.Report{Sections: sections}, v.Base)
}

// phaseView is the page of one phase.
type phaseView struct {
	view.PhaseSummary
	Before, After int
	Map, Story    template.HTML
	Dice          []string
	// SeenBy is the seat as which it is shown, or empty for the public.
	SeenBy string
}

func phasePage(v *gameView, r *http.Request) (page, error) {
	number := len(v.Phases)
	if typed := r.PathValue("phase"); typed != "" {
		if number, _ = strconv.Atoi(typed); number < 1 || number > len(v.Phases) {
			return page{}, notFound(fmt.Sprintf("There is no such phase. The latest is number %d.", len(v.Phases)))
		}
	} else if number > 1 && v.Result == "" && !v.Phases[number-2].Abandoned {
		number-- // show the last resolved phase, since the open one has no rulings yet
	}
	seat := r.URL.Query().Get("as")
	replay, err := v.replay(number, seat)
	if err != nil {
		return page{}, err
	}
	step := phaseView{PhaseSummary: view.PhaseSummary{Name: "the set-up"}, Dice: replay.Report.Footer, SeenBy: seat}
	if number > 0 {
		step.PhaseSummary, step.Before = v.Phases[number-1], number-1
	}
	if number < len(v.Phases) {
		step.After = number + 1
	}
	sections := replay.Report.Sections
	i := slices.IndexFunc(sections, func(s view.Section) bool { return s.Blocks[0].Map != nil })
	if step.Map, err = v.render(view.Section{Blocks: sections[i].Blocks[:1]}); err == nil {
		step.Story, err = v.render(slices.Delete(sections, i, i+1)...)
	}
	return page{template: "phase", Title: fmt.Sprintf("%s: %s", v.Name, step.Name), Tab: "map", Data: step}, err
}

func (v *gameView) replay(phase int, seat string) (view.Replay, error) {
	switch {
	case seat == "":
		return v.game.ReplayAt(0, phase, "")
	case v.Fogged:
		return view.Replay{}, httpError{http.StatusForbidden, "What each side sees is shown here once the game has ended."}
	case !slices.ContainsFunc(v.Sides, func(s view.Side) bool { return s.Seat == seat }):
		return view.Replay{}, notFound("This game has no such side, or had no fog of war.")
	}
	return v.game.ReplaySeenBy(0, phase, seat)
}

// articleView is a page of sections.
type articleView struct {
	Body template.HTML
	// Phase is the one that it belongs to, if any.
	Phase view.PhaseSummary
}

func rulingPage(v *gameView, r *http.Request) (page, error) {
	phase, report, err := v.game.Ruling(r.PathValue("ruling"))
	if err != nil {
		return page{}, notFound("There is no such public ruling. The verdicts on a player's orders are private; their outcomes are on each phase's page.")
	}
	body, err := v.render(report.Sections...)
	return page{template: "article", Title: report.Subject, Data: articleView{body, v.Phases[phase-1]}}, err
}

func bookPage(v *gameView, _ *http.Request) (page, error) {
	body, err := v.render(v.Book...)
	return page{template: "article", Title: "The book of rulings", Tab: "book", Data: articleView{Body: body}}, err
}

func rulesPage(v *gameView, _ *http.Request) (page, error) {
	tables, err := v.render(v.Tables...)
	return page{template: "rules", Title: "The rules of " + v.Title, Tab: "rules", Data: tables}, err
}

func graphsPage(v *gameView, _ *http.Request) (page, error) {
	now, err := v.game.ReplayAt(0, 0, "")
	if err != nil {
		return page{}, err
	}
	colours := templates.SideColours(now.Report)
	var plots []plot
	for _, graph := range v.game.Graphs() {
		plots = append(plots, newPlot(graph, v.TurnCalled, colours))
	}
	return page{template: "graphs", Title: "Graphs", Tab: "graphs", Data: plots}, nil
}
