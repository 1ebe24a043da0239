package hex

import (
	"math/rand/v2"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

// position implements rules.Position, and the optional interfaces below.
type position struct {
	state    *state.Position
	registry *module.Registry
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
} = (*position)(nil)

func (p *position) Apply(f rules.Fact) error { return p.state.Apply(f) }

func (p *position) Clone() rules.Position { return &position{p.state.Clone(), p.registry, p.language} }

func (p *position) SeenBy(seat rules.Seat) rules.Position {
	return &position{p.state.SeenBy(p.state.Scenario.Side(seat)), p.registry, p.language}
}

func (p *position) Prompt(options rules.Options) rules.Prompt {
	return p.registry.Core.Prompt(p.state, options)
}

func (p *position) Ledger() []rules.Entry { return p.state.Ledger() }

func (p *position) Essence(_ rules.Ruling, f rules.Fact) rules.Fact { return p.state.Essence(f) }

func (p *position) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	side := p.state.Scenario.Side(seat)
	if side == nil {
		return nil, rules.RefuseUnseated()
	}
	return condition.Read(func() condition.Vocabulary { return p.Vocabulary(seat) }, line, func(line string) ([]rules.Order, error) {
		commands, err := p.registry.Core.Grammar.Parser(p.state, side).Parse(line)
		if err != nil {
			return nil, err
		}
		return lo.Map(commands, func(c order.Command, _ int) rules.Order { return c.Order(p.state.Map) }), nil
	})
}

func (p *position) Vocabulary(seat rules.Seat) condition.Vocabulary {
	return p.vocabulary(seat, condition.OfOrder)
}

func (p *position) vocabulary(seat rules.Seat, scope condition.Scope) condition.Vocabulary {
	return p.registry.Core.Vocabulary(p.state.Scenario, p.state.Scenario.Side(seat), scope)
}

func (p *position) Dialect(c rules.SeatContext) sentence.Dialect {
	return p.language.Dialect(p.state, p.state.Scenario.Side(c.Seat), c.Orders)
}

func (p *position) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	return condition.ReadStanding(func() condition.Vocabulary { return p.vocabulary(seat, condition.OfStanding) }, line,
		func(line string) (rules.Standing, error) { return p.registry.Core.Grammar.ParseStanding(seat, line) })
}

func (p *position) Check(c rules.SeatContext, orders []rules.Order) []rules.Verdict {
	return condition.Check(func() condition.Vocabulary { return p.Vocabulary(c.Seat) }, orders,
		func(orders []rules.Order) []rules.Verdict { return p.registry.Core.Check(p.state, c, orders) })
}

func (p *position) Upsets(seat rules.Seat, o rules.Order, change rules.Change) string {
	return p.registry.Core.Upsets(p.state, p.state.Scenario.Side(seat), o, change)
}

func (p *position) Resolve(r *rules.Resolution) { p.ResolveAsking(r, nil) }

func (p *position) ResolveAsking(r *rules.Resolution, asker *ask.Asker) {
	p.registry.Core.Resolve(p.state, r, asker)
}

func (p *position) Adjust(line string) (string, []rules.Fact, error) {
	return adjust.Read(p.state, p.registry.Settings, p.language, line)
}

func (p *position) Gamemaster() *sentence.Lexicon { return p.language.Gamemaster() }

func (p *position) presenter(c rules.SeatContext) *present.Presenter {
	return present.New(p.registry.Core, &p.registry.Present, p.state, c)
}

func (p *position) Describe(c rules.SeatContext) []view.Section { return p.presenter(c).Describe() }

func (p *position) Map(c rules.SeatContext) *view.Map { return p.presenter(c).Map() }

func (p *position) Form(c rules.SeatContext) ([]view.Section, []string) { return p.presenter(c).Form() }

func (p *position) Answer(c rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	return p.presenter(c).Answer(p.language, question, words)
}

func (p *position) Menu(c rules.SeatContext) rules.Menu {
	return choices.New(p.registry.Core, &p.registry.Choices, p.state, c)
}

func (p *position) Gauges(options rules.Options) []rules.Gauge {
	return present.Gauges(p.state, options)
}

func (*position) Consequences(outcomes []rules.Ruling, of int) []int {
	return present.Consequences(outcomes, of)
}

func (p *position) Effects(f rules.Fact) []rules.Effect { return present.Effects(p.state, f) }

func (p *position) StandIn(c rules.SeatContext, rng *rand.Rand) []string {
	return standin.Play(p.registry.Core, &p.registry.StandIn, p.state, c, rng)
}
