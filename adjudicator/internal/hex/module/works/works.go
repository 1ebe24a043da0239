// Package works is the module of forts and airfields (ET-6, EF-5, EF-11). It
// builds and destroys both, but what an airfield is good for is up to others.
package works

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// Module holds the rules of one scenario.
type Module struct {
	// starts is the projects that each side can begin in a turn.
	starts   [2]int
	duration map[structure]int
	fortDie  int
	// airLimit is each side's Active Air Limit (EF-5).
	airLimit      state.Schedule[[2]int]
	airfieldUsers []func(*state.Position, *state.Side, terrain.Place) bool
}

const forFort = "the fort"

// New returns the module, to be loaded for one scenario.
func New() *Module { return &Module{} }

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s := r.Scenario
	r.AddFacts(siteSet{})
	r.AddLedger(ledger)
	for _, kind := range structures {
		r.AddSetting(string(kind)+" PLACE SIDE|none [turn N]", kind.set, syntax.Fold(string(kind)))
	}
	r.Core.AddVerbs(verbs(s)...)
	r.Dialect.Words = append(r.Dialect.Words, func(l *sentence.Lexicon, _ *state.Side) {
		l.AddVerb("FORTIFY", "fortify")
		l.AddSubject(string(fort), "an "+string(airfield))
	})
	r.Core.Grammar.Paraphrases = append(r.Core.Grammar.Paraphrases, paraphrase)
	r.Core.AddStep("work finished", core.Arrivals, finishWork)
	r.Core.AddStep("construction", core.Preparation, m.construct)
	r.Core.AddRules(m.rules(s)...)
	s.Hooks.OnEnter = append(s.Hooks.OnEnter, destroy)
	r.Core.Hooks.Modifiers = append(r.Core.Hooks.Modifiers, m.fortModifier)
	r.Core.Hooks.BattleTags[forFort] = "fort-attacked"

	r.Present.Sections = append(r.Present.Sections, describe)
	r.Present.News = append(r.Present.News, news)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Present.Draw = append(r.Present.Draw, draw)
	r.Present.Features = append(r.Present.Features, features)
	r.Present.Charts = append(r.Present.Charts, m.chart(s))
	r.Choices.Offers = append(r.Choices.Offers, offer)
	r.Choices.Panels = append(r.Choices.Panels, m.panel)
	r.StandIn.BeforeMoves = append(r.StandIn.BeforeMoves, m.planFort)
	return nil
}

// HasFort reports whether a side has a finished fort in a hex.
func (*Module) HasFort(p *state.Position, s *state.Side, at terrain.Place) bool {
	return has(p, s, fort, at)
}

// Airfield reports whether a side has a finished airfield in a hex, and whether it is large.
func (*Module) Airfield(p *state.Position, s *state.Side, at terrain.Place) (found, large bool) {
	large = has(p, s, largeAirfield, at)
	return large || has(p, s, airfield, at), large
}

// Hexes lists, by number, where either side has built or begun anything.
func (*Module) Hexes(p *state.Position) []terrain.Place { return hexesOf(sites(p)) }

// AirfieldHexes lists where a side has built or begun an airfield.
func (*Module) AirfieldHexes(p *state.Position, s *state.Side) []terrain.Place {
	return hexesOf(sitesOf(p, s, airfield, largeAirfield))
}

// ProtectAirfields takes a test of whether a side's air units need its airfield
// in a hex, which may then not be demolished. It is for another module's Register.
func (m *Module) ProtectAirfields(needed func(*state.Position, *state.Side, terrain.Place) bool) {
	m.airfieldUsers = append(m.airfieldUsers, needed)
}

func (m *Module) fortModifier(t *core.Turn, b core.Battle) core.Modifier {
	if !has(t.Pos, t.Side.Enemy, fort, b.Target) {
		return core.Modifier{}
	}
	return core.Modifier{Die: m.fortDie, Reason: forFort}
}

// destroy removes the enemy's structures, finished or not, as a unit enters their hex (EF-11).
func destroy(p *state.Position, u *state.Unit, at terrain.Place) (facts []rules.Fact, names []string) {
	for _, s := range sites(p) {
		if s.at == at && s.side != u.Side {
			facts, names = append(facts, siteSet{Hex: p.Map.Code(at), Structure: s.kind}), append(names, fmt.Sprintf("the %s at %s", s.kind, p.Map.Name(at)))
		}
	}
	return facts, names
}

func finishWork(t *core.Turn) {
	for _, s := range sites(t.Pos) {
		if s.side == t.Side && s.due != 0 && s.due <= t.Pos.Turn {
			t.Rule(nil, rules.Ruling{
				Rule: "ET-6", Text: fmt.Sprintf("The %s at %s was finished.", s.kind, t.Map.Label(s.at)),
				Tags: []string{strings.ReplaceAll(string(s.kind), " ", "-") + "-built"},
			}, siteSet{Hex: t.Map.Code(s.at), Structure: s.kind, Seat: s.side.Seat})
		}
	}
}
