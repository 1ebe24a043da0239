// Package game is the state of one game, and the facts that change it.
//
// It decides nothing. A Game changes only by Append, which stores a fact as an
// event and applies it, so Replay of the events gives the same Game. Exported
// fields are for reading.
//
// The state has two parts. Public is what everybody may know. The rest (the
// position, its facts, the rulings, orders on file and standing orders) is reached
// through the methods of Game, which only the engine and the audit hold, or
// through a View, which shows what one Viewer may see.
package game

import (
	"encoding/hex"
	"maps"
	"slices"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

// Game is the whole state of a game, secrets included. The zero Game stands for
// no game.
type Game struct {
	Public
	Scenario *scenario.Scenario

	// Length is the number of events in the log, and Head the hash of the last.
	// Both are secret, since every secret changes them.
	Length int
	Head   events.Hash
	// Announced is the number of the last event that changed the game for everyone.
	Announced int

	// sealKeyKnown is set once an export has had the key, and play goes on.
	sealKey, closingSeal events.Hash
	sealKeyKnown         bool

	position rules.Position
	acts     []Act
	// abridgedAt is how many phases there were at the last Abridge, if any.
	abridgedAt int
}

// AtSetUp returns a game of a scenario as it is before anybody has a part in it.
func AtSetUp(s *scenario.Scenario) *Game {
	g := &Game{}
	g.setUp(s)
	return g
}

func (g *Game) setUp(s *scenario.Scenario) {
	g.Scenario, g.Info, g.position = s, s.Rules.Info(), s.Rules.Open()
	g.Options, g.Roster = g.Info.Defaults(), newRoster(g.Info)
}

// Clone returns a copy that can change without touching g. Slices that only
// grow are clipped rather than copied, and closed phases never change.
func (g *Game) Clone() *Game {
	c := *g
	c.Options, c.Roster = maps.Clone(g.Options), g.Roster.clone()
	c.Phases, c.Disputes, c.acts = slices.Clone(g.Phases), slices.Clone(g.Disputes), slices.Clip(g.acts)
	if p := g.Phases.Open(); p != nil {
		c.Phases[len(c.Phases)-1] = p.clone()
	}
	if g.position != nil {
		c.position = g.position.Clone()
	}
	return &c
}

// Prompt says who is to act in the present position, or how the game ends.
func (g *Game) Prompt() rules.Prompt { return g.position.Prompt(g.Options) }

// FullPositionAt returns a fresh copy of the position that a history leads to,
// with nothing hidden. It is for deciding and auditing: whatever a person is to
// be shown of it passes through a View.
func (g *Game) FullPositionAt(h *History) rules.Position {
	if h == g.History {
		return g.position.Clone()
	}
	if g.Abridged() {
		panic("an abridged game has no earlier position")
	}
	position := g.Scenario.Rules.Open()
	h.applyTo(position, nil)
	return position
}

// FullFacts returns the facts between two points of a history, oldest first, with
// nothing hidden.
func (*Game) FullFacts(from, to *History) []rules.Fact { return to.since(from, sight{all: true}) }

// FullOutcomes returns the rulings of a resolved phase as its family made them, with their facts.
func (g *Game) FullOutcomes(p *Phase) []rules.Ruling {
	stored, end := p.record.Outcomes(), p.Ending
	outcomes := make([]rules.Ruling, len(stored))
	for i, r := range slices.Backward(stored) {
		outcomes[i] = *r.Outcome
		outcomes[i].Facts, end = g.FullFacts(r.Before, end), r.Before
	}
	return outcomes
}

// RulesChangedSince reports whether another version of the rules decided a phase.
func (g *Game) RulesChangedSince(p *Phase) bool {
	return p.Resolved() && p.Decision.RulesVersion != g.Info.RulesVersion
}

// Record returns a phase's orders and rulings, with nothing hidden.
func (*Game) Record(p *Phase) *Record { return &p.record }

// Filing returns a seat's part in the open phase, or nil if it has none.
func (g *Game) Filing(id rules.Seat) *Filing {
	if p := g.Phases.Open(); p != nil {
		return p.record.Filing(id)
	}
	return nil
}

// Ahead returns what a seat has filed for its next phase.
func (g *Game) Ahead(id rules.Seat) AheadFiled { return g.Roster.Seat(id).ahead }

// Roller returns a phase's dice: those that the gamemaster set, then those rolled
// in any earlier decision of it, then those of its key. A phase that is carried
// forward has the very dice that it had.
func (g *Game) Roller(p *Phase, decided *PhaseDecided) dice.Roller {
	for p.KeepsDice {
		p = g.Phases.Get(p.Carries)
		decided = p.Decision
	}
	secret, _ := hex.DecodeString(decided.Secret) // a malformed secret fails the audit's check of its hash
	roller := dice.Preset{Dice: map[string]dice.Die{}, Rest: dice.NewKey(secret, decided.Contributions...)}
	for earlier := g.Phases.Get(p.Redoes); earlier != nil; earlier = g.Phases.Get(earlier.Succeeds()) {
		for _, die := range DiceOf(earlier.record.Outcomes()) {
			if _, newer := roller.Dice[die.Label]; !newer && !slices.Contains(decided.Rerolled, die.Label) {
				die.Origin = dice.Kept
				roller.Dice[die.Label] = die
			}
		}
	}
	for _, die := range decided.Set {
		roller.Dice[die.Label] = die
	}
	return roller
}

// Resolution returns the input with which a decided phase is played.
func (*Game) Resolution(p *Phase) rules.Resolution {
	return rules.Resolution{Options: p.Options, Orders: p.record.orders(), Standing: p.record.Standing, Earlier: p.earlier}
}

// IsFinal reports whether a seat has said DONE: for the open phase if it acts
// in that and ahead is not set, or else for its next.
func (g *Game) IsFinal(id rules.Seat, ahead bool) bool {
	if f := g.Filing(id); f != nil && !ahead {
		return f.Done
	}
	return g.Roster.Seat(id) != nil && g.Ahead(id).Done
}
