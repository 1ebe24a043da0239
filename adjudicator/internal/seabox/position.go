package seabox

import (
	"math/rand/v2"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/adjust"
	"umpire/adjudicator/internal/seabox/choices"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/dialect"
	"umpire/adjudicator/internal/seabox/present"
	"umpire/adjudicator/internal/seabox/standin"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

// position implements rules.Position, and the optional interfaces below.
type position struct {
	game     core.Game
	language *dialect.Language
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
	rules.Watcher
	rules.Distiller
	rules.Fogged
	condition.Position
	sentence.Interpreter
	sentence.Editable
} = position{}

func (p position) Clone() rules.Position {
	p.game.Pos = p.game.Pos.Clone()
	return p
}

func (p position) SeenBy(seat rules.Seat) rules.Position {
	p.game.Pos = p.game.Pos.SeenBy(p.game.Pos.Scenario.Seated(seat))
	return p
}

func (p position) Apply(fact rules.Fact) error               { return p.game.Pos.Apply(fact) }
func (p position) Ledger() []rules.Entry                     { return p.game.Pos.Ledger() }
func (p position) Prompt(options rules.Options) rules.Prompt { return p.game.Prompt(options) }
func (p position) Resolve(r *rules.Resolution)               { p.game.Resolve(r, nil) }

func (p position) ResolveAsking(r *rules.Resolution, asker *ask.Asker) { p.game.Resolve(r, asker) }

func (position) Essence(r rules.Ruling, f rules.Fact) rules.Fact { return core.Essence(r, f) }

func (p position) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	return p.game.Parse(seat, line)
}

func (p position) Vocabulary(rules.Seat) condition.Vocabulary { return p.game.Vocabulary() }

func (p position) Dialect(c rules.SeatContext) sentence.Dialect {
	return p.language.Dialect(p.game.Pos, p.game.Pos.Scenario.Seated(c.Seat))
}

func (p position) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	return p.game.ParseStanding(seat, line)
}

func (p position) Check(c rules.SeatContext, orders []rules.Order) []rules.Verdict {
	return p.game.Check(c, orders)
}

func (p position) Upsets(seat rules.Seat, o rules.Order, change rules.Change) string {
	return p.game.Upsets(p.game.Pos.Scenario.Seated(seat), o, change)
}

func (p position) Adjust(line string) (string, []rules.Fact, error) {
	return adjust.Read(p.game, p.language, line)
}

func (p position) Gamemaster() *sentence.Lexicon { return p.language.Gamemaster() }

func (p position) Describe(c rules.SeatContext) []view.Section {
	return present.Describe(p.game.Pos, c)
}
func (p position) Map(c rules.SeatContext) *view.Map { return present.Map(p.game, c) }
func (p position) Form(c rules.SeatContext) ([]view.Section, []string) {
	return present.Form(p.game, c)
}
func (p position) Effects(f rules.Fact) []rules.Effect { return present.Effects(p.game.Pos, f) }
func (p position) Gauges(rules.Options) []rules.Gauge  { return present.Gauges(p.game.Pos) }

func (position) Consequences(outcomes []rules.Ruling, of int) []int {
	return present.Consequences(outcomes, of)
}

func (p position) Answer(c rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	return present.Answer(p.game, p.language, c, question, words)
}

func (p position) Menu(c rules.SeatContext) rules.Menu { return choices.New(p.game, c) }

func (p position) StandIn(c rules.SeatContext, rng *rand.Rand) []string {
	return standin.Play(p.game, c, rng)
}
