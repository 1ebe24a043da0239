// Package battle fights a sea-box combat or a raid on a port, with dice, and
// with standing orders making every choice for a side that has not asked to be
// asked (question.go).
//
// A combat is rounds of search (search.go), surprise (surprise.go), the choice
// of the round's type (round.go) and fire (fire.go, losses.go). A [Force] is one
// side's part in it, and also serves to weigh up a combat that is not fought.
package battle

import (
	"slices"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// MaxRounds only bounds a combat whose dice keep it going.
const MaxRounds = 30

// Hooks is where modules change a combat.
type Hooks struct {
	// Convoys replaces [PlainConvoys].
	Convoys family.Single[ConvoyRules]
	// ConvoysGone is called after the round in which a force's last convoy point went.
	ConvoysGone []func(*Battle, *Force)
}

func (h *Hooks) convoyRules() ConvoyRules {
	if provided, ok := h.Convoys.Get(); ok {
		return provided
	}
	return PlainConvoys{}
}

// ConvoyRules says how convoys take part in a combat.
type ConvoyRules interface {
	// Include corrects the boxes of a force that are to fight, for its convoys.
	Include(f *Force, boxes []int) []int
	// SurpriseNumber is what a force's convoys count for surprise, and why.
	SurpriseNumber(f *Force, options rules.Options) (number int, why string)
}

// PlainConvoys makes convoys a part of box 0 like any other.
type PlainConvoys struct{}

// Include makes the convoys and box 0 fight together or not at all.
func (PlainConvoys) Include(f *Force, boxes []int) []int {
	if !slices.Contains(boxes, 0) && !slices.Contains(boxes, state.ConvoyBox) {
		return boxes
	}
	return slices.DeleteFunc(f.Boxes(), func(box int) bool { return box != 0 && box != state.ConvoyBox && !slices.Contains(boxes, box) })
}

// SurpriseNumber is the search number of box 0.
func (PlainConvoys) SurpriseNumber(f *Force, _ rules.Options) (int, string) {
	return f.SearchNumber(0), "box 0"
}

// Resolver fights the battles of one impulse.
type Resolver struct {
	Pos        *state.Position
	Resolution *rules.Resolution
	Standing   standing.Orders
	Hooks      *Hooks
	// Asker is nil unless somebody may want to be asked.
	Asker *ask.Asker

	// reactions counts each side's in this impulse (SB-4).
	reactions [2]int
}

// Battle is a combat in a sea area, or a raid on a port.
type Battle struct {
	resolver *Resolver
	pos      *state.Position
	at       *state.Place
	// forces has the side that started it first.
	forces [2]*Force
	order  rules.Number
	round  int
	// began is the position before a combat's first round.
	began *state.Position
	// kind is AtSea or a kind of raid.
	kind string
	// contact is set once the enemy knows of it, which without fog is from the start.
	contact bool
	// sighted is the last that both sides were shown of it under fog.
	sighted state.Sighted
}

func (r *Resolver) begin(kind string, starter *state.Side, at *state.Place, order rules.Number) *Battle {
	b := &Battle{kind: kind, resolver: r, pos: r.Pos, at: at, order: order, contact: !r.Resolution.Options.Fog()}
	b.forces[0], b.forces[1] = Opposed(r.Pos, r.Hooks, starter, at)
	return b
}

// Answer is a force's standing order on a topic, for this place.
func (b *Battle) Answer(f *Force, topic string) string {
	return b.resolver.Standing.Answer(f.Side, topic, b.at)
}

// Tell makes a ruling on a side, or on neither if s is nil.
func (b *Battle) Tell(rule string, s *state.Side, format string, args ...any) {
	b.rule(state.Ruling(rule, s, format, args...))
}

// Record applies facts, and keeps them with the last ruling.
func (b *Battle) Record(facts ...rules.Fact) { b.resolver.Resolution.Record(facts...) }

// rule ties a ruling to the order that started the battle. It is secret until there is contact.
func (b *Battle) rule(r rules.Ruling, tags ...string) {
	r.Order, r.Tags, r.Secret = b.order, tags, r.Secret || !b.contact
	b.resolver.Resolution.Rule(r)
}

func (b *Battle) roll(rule string, f *Force, what string, index int) int {
	label := dice.Label{Rule: rule, Seat: string(f.Side.Seat), Place: b.at.Name, Round: b.round, Unit: what, Index: index}
	return b.resolver.Resolution.Roll(label, state.DieSides)
}
