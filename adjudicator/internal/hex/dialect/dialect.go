// Package dialect says what orders in everyday words mean in a hex game. Package
// sentence finds their parts, and this one writes them in the manual's words.
package dialect

import (
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// Hooks is where modules add everyday wordings. A verb that takes units and a
// place needs none: it is understood in any order of words.
type Hooks struct {
	// Words add to a side's lexicon.
	Words []func(*sentence.Lexicon, *state.Side)
	// Readings each return the orders for a clause that is the module's, or else none.
	Readings []func(Dialect, Clause) ([]string, error)
	// Whereabouts each find a side's counters that are no ground units.
	Whereabouts []func(p *state.Position, s *state.Side, name string) (terrain.Place, bool)
	// Impossible each report an order that the position shows is not meant.
	Impossible []func(Dialect, rules.Order) bool
	// Pieces names what else a gamemaster can speak of as a unit.
	Pieces []string
	// Adjustments each write the ADJUST for an edit of a counter that is no ground unit, or else "".
	Adjustments []func(name string, e sentence.Edit) string
}

// Language is the everyday words of one scenario.
type Language struct {
	grammar *order.Grammar
	hooks   *Hooks
	// lexicons is by side. Most games are loaded only to be replayed, and need none.
	lexicons   [2]func() *sentence.Lexicon
	gamemaster func() *sentence.Lexicon
}

// NewLanguage is called once every module has registered.
func NewLanguage(s *state.Scenario, grammar *order.Grammar, hooks *Hooks) *Language {
	l := &Language{grammar: grammar, hooks: hooks}
	l.gamemaster = sync.OnceValue(func() *sentence.Lexicon { return newGamemasterLexicon(s, hooks) })
	for i, side := range s.Sides {
		l.lexicons[i] = sync.OnceValue(func() *sentence.Lexicon { return newLexicon(s, side, grammar, hooks) })
	}
	return l
}

// Dialect implements sentence.Dialect and sentence.Corrector.
type Dialect struct {
	Pos  *state.Position
	Side *state.Side

	language *Language
	earlier  []rules.Order
}

// Dialect returns the dialect of a side, whose earlier orders stand before the line.
func (l *Language) Dialect(p *state.Position, s *state.Side, earlier []rules.Order) Dialect {
	return Dialect{Pos: p, Side: s, language: l, earlier: earlier}
}

// Lexicon implements sentence.Dialect.
func (d Dialect) Lexicon() *sentence.Lexicon { return d.language.lexicons[d.Side.ID]() }

// Impossible implements sentence.Corrector.
func (d Dialect) Impossible(orders []rules.Order) bool {
	return slices.ContainsFunc(d.language.hooks.Impossible, func(impossible func(Dialect, rules.Order) bool) bool {
		return slices.ContainsFunc(orders, func(o rules.Order) bool { return impossible(d, o) })
	})
}

// Claimed reports whether an earlier order has a claim.
func (d Dialect) Claimed(claim string) bool {
	return slices.ContainsFunc(d.earlier, func(o rules.Order) bool { return slices.Contains(o.Claims, claim) })
}

// Pick names the units and groups that some forces mean.
func (d Dialect) Pick(forces []sentence.Force) ([]string, error) {
	return d.Lexicon().Pick(forces, func(name string) (string, bool) {
		if at := d.where(name); at != terrain.Nowhere && at != terrain.InTransit {
			return d.Pos.Map.Name(at), true
		}
		return "", false
	})
}

// where is Nowhere for a group, so that "everything at Warsaw" leaves groups out.
func (d Dialect) where(name string) terrain.Place {
	if u, ok := lo.Find(d.Side.Units, func(u *state.Unit) bool { return u.Name == name }); ok {
		return d.Pos.At(u)
	}
	for _, find := range d.language.hooks.Whereabouts {
		if at, ok := find(d.Pos, d.Side, name); ok {
			return at
		}
	}
	return terrain.Nowhere
}
