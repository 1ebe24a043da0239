package engine

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
)

// The commands that change nothing. Each becomes a query that the report answers.

// maxQuestions bounds the size of one receipt.
const maxQuestions = 12

func runQuestions(h *mailHandler, questions []command.Command) {
	if g := h.tx.Game; g.Hidden() && !g.Roster.Has(h.mail.From) {
		h.asked = &game.Game{} // HELP and RULE would show its options and rulings
	} else if len(questions) > 0 {
		h.asked = g.Clone()
	}
	for i, c := range questions {
		if i == maxQuestions {
			h.refuse(c, rules.Refuse("", "A mail can ask %d questions. Ask this one and the rest in another.", maxQuestions))
			break
		}
		h.as = cmp.Or(lo.NthOrEmpty(h.askers, i), h.as)
		run(h, c)
	}
}

// ask has the receipt answer a query from the sender's view. It returns nil, for
// the command to return.
func ask(h *mailHandler, c command.Command, query outcome.Query) error {
	return askAs(h, c, h.viewer(), query)
}

func askAs(h *mailHandler, c command.Command, viewer game.Viewer, query outcome.Query) error {
	h.receipt.Answers = append(h.receipt.Answers, outcome.Answer{Line: c.Quoted(), Query: query, View: h.asked.View(viewer)})
	return nil
}

// asking makes a runner of a query that has no arguments.
func asking(query outcome.Query) runner {
	return func(h *mailHandler, c command.Command) error { return ask(h, c, query) }
}

func askHelp(h *mailHandler, c command.Command) error {
	return ask(h, c, outcome.HelpQuery{Topic: c.Topic(), Scenarios: scenariosMeant(h)})
}

func askRule(h *mailHandler, c command.Command) error {
	return ask(h, c, outcome.RuleQuery{IDs: c.Args, Scenarios: scenariosMeant(h)})
}

func askScenarios(h *mailHandler, c command.Command) error {
	return ask(h, c, outcome.ScenariosQuery{Scenarios: scenariosOnOffer(h.tx.Env.Library)})
}

func askGames(h *mailHandler, c command.Command) error {
	return ask(h, c, outcome.GamesQuery{Games: knownGames(h)})
}

// scenariosMeant returns the game's scenario or, with no game, all that are on offer.
func scenariosMeant(h *mailHandler) []outcome.Scenario {
	if g := h.asked; g.Exists() {
		return []outcome.Scenario{{Name: g.Info.Name, Info: g.Info}}
	}
	return scenariosOnOffer(h.tx.Env.Library)
}

// scenariosOnOffer leaves out those that do not load.
func scenariosOnOffer(library *scenario.Library) []outcome.Scenario {
	var offered []outcome.Scenario
	for _, name := range library.Names() {
		if s, err := library.Find(name); err == nil {
			offered = append(offered, outcome.Scenario{Name: name, Info: s.Rules.Info()})
		}
	}
	return offered
}

// askPosition runs STATUS, MAP and ODDS.
func askPosition(h *mailHandler, c command.Command) error {
	g, from := h.tx.Game, h.mail.From
	if c.Verb == command.Status && c.Topic() == "" && g.Started() {
		h.receipt.Report = &outcome.Report{}
		if g.Roster.IsOfficial(from) {
			return ask(h, c, outcome.SeatingQuery{})
		}
		return nil
	}
	id, viewer := h.seat(), h.viewer()
	if id != "" && !viewer.Trusted(id) { // FOR another's seat, or a seat that this mail has taken
		id, viewer = g.DefaultSeat(from), g.Roster.Viewer(from)
	}
	return askAs(h, c, viewer, outcome.PositionQuery{Question: rules.Question(c.Verb), Words: c.Topic(), Seat: id})
}

// resend tells again what has happened since the sender last acted.
func resend(h *mailHandler, _ command.Command) error {
	g := h.tx.Game
	if !g.Started() {
		return rules.Refuse("", "There is no report yet: the game has not started.")
	}
	h.receipt.Report = &outcome.Report{Resolved: g.SinceLastTurn(h.mail.From)}
	if len(h.receipt.Report.Resolved) == 0 {
		h.receipt.Report.Welcome = &outcome.Welcome{} // sendReceipt fills it in, once the dice are rolled
	}
	return nil
}

func askReplay(h *mailHandler, c command.Command) error {
	moment, eyes := command.CutSeenBy(c.Args)
	viewer, err := replayViewer(h, eyes)
	if err != nil {
		return err
	}
	words := strings.Fields(strings.ToLower(moment))
	if len(words) == 0 {
		return askAs(h, c, viewer, outcome.ReplayQuery{})
	}
	if c.Fits() && strings.Contains(words[len(words)-1], ".") {
		return askRuling(h, c, viewer)
	}
	n, err := strconv.Atoi(words[len(words)-1])
	switch {
	case err != nil || n < 1 || !c.Fits():
		return c.Misused()
	case words[0] == "phase":
		return askAs(h, c, viewer, outcome.ReplayQuery{Phase: n})
	}
	return askAs(h, c, viewer, outcome.ReplayQuery{Turn: n})
}

func askRuling(h *mailHandler, c command.Command, viewer game.Viewer) error {
	number, _, err := h.asked.Phases.ReadNumber(c.Args)
	if err != nil {
		return err
	}
	ruling, visible := h.asked.View(viewer).Ruling(number)
	if !visible {
		return rules.Refuse("", "There is no ruling %s that you can see. REPLAY PHASE %d lists those that you can.", number, number.Phase)
	}
	return askAs(h, c, viewer, outcome.RulingQuery{Number: number, Audit: audit.Ruling(h.asked, ruling)})
}
