package area

import (
	"math/rand/v2"

	"umpire/adjudicator/internal/area/adjust"
	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/dialect"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/area/odds"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/present"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

// ruleset is a loaded scenario with all its rules. It implements rules.Scenario
// and rules.OddsCalculator.
type ruleset struct {
	info      rules.ScenarioInfo
	factTypes rules.FactTypes

	registry     *core.Registry
	language     *dialect.Language
	presentHooks present.Hooks
	standInHooks standin.Hooks
	forumHooks   forum.Hooks
	choiceHooks  choices.Hooks
}

var _ interface {
	rules.OddsCalculator
	ask.Scenario
} = (*ruleset)(nil)

func (s *ruleset) Info() *rules.ScenarioInfo { return &s.info }

func (s *ruleset) AskTerms() ask.Terms { return combat.AskTerms(s.registry) }

func (s *ruleset) Open() rules.Position {
	return &game{ruleset: s, pos: s.registry.Scenario.Opening.Clone()}
}

func (s *ruleset) Decode(kind string, version int, data []byte) (rules.Fact, error) {
	return s.factTypes.Decode(kind, version, data)
}

func (s *ruleset) Odds(m rules.Matchup) (rules.Odds, error) {
	return odds.Of(m, s.registry.Scenario.BattleTypes, s.registry.Scenario.Profile, s.registry.Supports(s.registry.Scenario.Opening))
}

// game is a position with the rules that it is played by. It implements
// rules.Position and the optional interfaces, and only hands each call on.
type game struct {
	ruleset *ruleset
	pos     *state.Position
}

var _ interface {
	ask.Position
	rules.Mapper
	rules.FormWriter
	rules.Answerer
	rules.Measurer
	rules.Tracer
	rules.Reporter
	rules.Player
	rules.Chooser
	condition.Position
	sentence.Interpreter
	sentence.Editable
	rules.Transcriber
	rules.Watcher
	rules.Distiller
	rules.Owner
} = (*game)(nil)

func (g *game) Apply(f rules.Fact) error { return g.pos.Apply(f) }

func (g *game) Clone() rules.Position { return &game{ruleset: g.ruleset, pos: g.pos.Clone()} }

func (g *game) Prompt(options rules.Options) rules.Prompt {
	return play.Prompt(g.ruleset.registry, g.pos, options)
}

func (g *game) Essence(_ rules.Ruling, f rules.Fact) rules.Fact { return g.pos.Essence(f) }

func (g *game) Ledger() []rules.Entry {
	entries := state.Ledger(g.pos)
	for _, ledger := range g.ruleset.registry.Hooks.Ledger {
		entries = append(entries, ledger(g.pos)...)
	}
	return entries
}

func (g *game) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	return condition.Read(func() condition.Vocabulary { return g.Vocabulary(seat) }, line,
		func(line string) ([]rules.Order, error) { return parse.Line(g.ruleset.registry, seat, line) })
}

func (g *game) Vocabulary(rules.Seat) condition.Vocabulary {
	return core.Vocabulary(g.pos.Scenario, condition.OfOrder)
}

func (g *game) Dialect(c rules.SeatContext) sentence.Dialect {
	return g.ruleset.language.Dialect(g.pos, g.pos.Scenario.PowerOf(c.Seat))
}

func (g *game) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	return condition.ReadStanding(func() condition.Vocabulary { return core.Vocabulary(g.pos.Scenario, condition.OfStanding) }, line,
		func(line string) (rules.Standing, error) { return parse.Standing(g.ruleset.registry, seat, line) })
}

func (g *game) Check(c rules.SeatContext, orders []rules.Order) []rules.Verdict {
	return condition.Check(func() condition.Vocabulary { return g.Vocabulary(c.Seat) }, orders,
		func(orders []rules.Order) []rules.Verdict { return play.Check(g.ruleset.registry, g.pos, c, orders) })
}

func (g *game) Upsets(seat rules.Seat, order rules.Order, change rules.Change) string {
	return play.Upsets(g.ruleset.registry, g.pos, seat, order, change)
}

func (g *game) Owns(seat rules.Seat, order rules.Order) bool {
	return play.Owns(g.ruleset.registry, g.pos, seat, order)
}

func (g *game) Resolve(r *rules.Resolution) { g.ResolveAsking(r, nil) }

func (g *game) ResolveAsking(r *rules.Resolution, asker *ask.Asker) {
	play.Resolve(g.ruleset.registry, g.pos, r, asker)
}

func (g *game) Adjust(line string) (string, []rules.Fact, error) {
	return adjust.Read(g.ruleset.registry, g.ruleset.language, g.pos, line)
}

func (g *game) Gamemaster() *sentence.Lexicon { return g.ruleset.language.Gamemaster() }

func (g *game) StandIn(c rules.SeatContext, rng *rand.Rand) []string {
	return standin.Orders(g.ruleset.registry, &g.ruleset.standInHooks, g.pos, c, rng)
}

func (g *game) Menu(c rules.SeatContext) rules.Menu {
	return choices.New(g.ruleset.registry, &g.ruleset.choiceHooks, g.pos, c)
}

func (g *game) Transcribe(options rules.Options, mail []rules.MailLine) []rules.Passage {
	read := func(pw *state.Power, line string) error {
		_, err := sentence.Read(g, rules.SeatContext{Seat: pw.Seat, Options: options}, line)
		return err
	}
	return forum.Transcribe(g.ruleset.registry, &g.ruleset.forumHooks, read, g.pos, options, mail)
}

func (g *game) presenter() *present.Presenter {
	return present.New(g.ruleset.registry, &g.ruleset.presentHooks, g.pos)
}

func (g *game) Describe(c rules.SeatContext) []view.Section { return g.presenter().Describe(c) }

func (g *game) Form(c rules.SeatContext) ([]view.Section, []string) { return g.presenter().Form(c) }

func (g *game) Map(c rules.SeatContext) *view.Map { return g.presenter().Map(c) }

func (g *game) Effects(f rules.Fact) []rules.Effect { return present.Effects(g.pos, f) }

func (g *game) Gauges(options rules.Options) []rules.Gauge { return g.presenter().Gauges(options) }

func (*game) Consequences(outcomes []rules.Ruling, of int) []int {
	return present.Consequences(outcomes, of)
}

func (g *game) Answer(c rules.SeatContext, question rules.Question, typed string) ([]view.Section, error) {
	return g.presenter().Answer(g.ruleset.language, c, question, typed)
}
