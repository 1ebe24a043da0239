package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/state"
)

// Impulse is a dry run of one side's orders. A refused order leaves no trace in
// it, so the rest are legal without that one.
type Impulse struct {
	// Pos is a copy of the position, as the accepted orders leave it before any dice.
	// Under fog it has only what the side knows.
	Pos      *state.Position
	Registry *Registry
	Side     *state.Side
	Options  rules.Options

	// Forecasts has the battles that the accepted orders start.
	Forecasts []Forecast

	// presence is fixed as the impulse begins (SB-3).
	presence state.Presence
	contacts
	// sailable counts the convoy points at each place that have yet to move.
	sailable []int

	navalMoves []navalMove
	airMoves   int
	claimed    []string

	orders  []*ParsedOrder
	results []orderResult
	flights []flight
	battles []plannedBattle
}

// navalMove is shared by the ships that go from one place and box to another place.
type navalMove struct {
	from *state.Place
	box  int
	to   *state.Place
}

// orderResult is the outcome of an order that needs no dice. Those that differ
// only in who did them are told in one ruling.
type orderResult struct {
	order          rules.Number
	rule, who, did string
	facts          []rules.Fact
}

// plannedBattle is a raid or a combat, which waits for the dice. Battles are
// fought by rank, and then in the map's order of places.
type plannedBattle struct {
	rank  int
	at    *state.Place
	fight func(*battle.Resolver)
}

// Begin starts a dry run with no orders.
func (g Game) Begin(s *state.Side, options rules.Options) *Impulse {
	p := g.Pos.KnownTo(s, options).Clone()
	t := &Impulse{Pos: p, Registry: g.Registry, Side: s, Options: options, presence: p.Slowing(s, options), sailable: slices.Clone(p.Convoys)}
	if options.Fog() {
		t.expected = p.EnemyPresence(s, options)
	}
	return t
}

// DryRun reads and judges orders, step by step.
func (g Game) DryRun(s *state.Side, options rules.Options, orders []rules.Order) *Impulse {
	return g.dryRun(s, options, orders, g.reader(s).read)
}

// Trial returns a DryRun for many drafts that are much alike, which reads each order once.
func (g Game) Trial(s *state.Side, options rules.Options) func([]rules.Order) *Impulse {
	read := family.ReadOnce(g.reader(s).read)
	return func(orders []rules.Order) *Impulse { return g.dryRun(s, options, orders, read) }
}

// dryRun takes the orders' conditions to hold, and of alternatives it plays one.
func (g Game) dryRun(s *state.Side, options rules.Options, orders []rules.Order, read func(string) ([]Command, error)) *Impulse {
	t := g.Begin(s, options)
	t.orders = g.parseOrders(orders, read)
	leftOut := condition.LeftOut(g.Vocabulary, orders)
	for _, o := range t.orders {
		o.verdict.Refusal = cmp.Or(o.verdict.Refusal, t.tooSoon(o))
	}
	t.judgeAll(lo.Reject(t.orders, func(_ *ParsedOrder, i int) bool { return leftOut[i] }))
	return t
}

// parseOrders reads orders on file. One that cannot be read has its refusal, and no command.
func (g Game) parseOrders(orders []rules.Order, read func(string) ([]Command, error)) []*ParsedOrder {
	return lo.Map(orders, func(order rules.Order, _ int) *ParsedOrder {
		o := &ParsedOrder{Order: order}
		commands, err := read(o.Bare())
		when, conditionErr := condition.Of(g.Vocabulary, order)
		switch err = cmp.Or(err, conditionErr); {
		case err != nil:
			o.verdict.Refusal = rules.AsRefusal(err)
		case len(commands) != 1:
			o.verdict.Refusal = rules.Refuse("", "That is several orders. Write a line for each.")
		default:
			o.command, o.condition = commands[0], when
		}
		return o
	})
}

// judgeAll takes the orders that are not yet refused, in the sequence of play.
func (t *Impulse) judgeAll(orders []*ParsedOrder) {
	open := lo.Filter(orders, func(o *ParsedOrder, _ int) bool { return o.verdict.Refusal == nil })
	for _, o := range lists.SortedBy(open, func(o *ParsedOrder) Step { return lo.Ternary(o.waits(), SearchStep+1, o.command.Step()) }) {
		o.verdict.Refusal = t.judge(o)
	}
}

// Try judges one more command, and reports whether it is accepted. The caller
// must keep to the sequence of steps.
func (t *Impulse) Try(c Command) bool {
	return t.judge(&ParsedOrder{Order: c.Order(), command: c}) == nil
}

func (t *Impulse) judge(o *ParsedOrder) *rules.Refusal {
	if mover := t.Pos.Mover(); t.Side != mover {
		if r := o.Breaks("SB-1", "This impulse belongs to %s, and the next is yours. Until then you can give STANDING orders.", mover.Name); r != nil {
			return r
		}
	}
	claims := o.command.Order().Claims
	if claim, clash := lo.Find(claims, func(c string) bool { return slices.Contains(t.claimed, c) }); clash {
		advice := ""
		if adviser, ok := o.command.(ClashAdviser); ok {
			advice = " " + adviser.ClashAdvice()
		}
		return rules.Refuse("SB-1", "You have another order for the %s, and an impulse allows one. Keep the one that you want.%s", claim, advice)
	}
	refusal := o.command.Plan(t, o)
	if refusal == nil {
		t.claimed = append(t.claimed, claims...)
	}
	return refusal
}

// Verdicts has one for each order of a dry run.
func (t *Impulse) Verdicts() []rules.Verdict {
	return lo.Map(t.orders, func(o *ParsedOrder, _ int) rules.Verdict { return o.verdict })
}

// Commands has one for each order of a dry run, or nil if that could not be read.
func (t *Impulse) Commands() []Command {
	return lo.Map(t.orders, func(o *ParsedOrder, _ int) Command { return o.command })
}

// Facts lists what the accepted orders do without dice.
func (t *Impulse) Facts() (facts []rules.Fact) {
	for _, result := range t.results {
		facts = append(facts, result.facts...)
	}
	return facts
}

// Reach gives the highest box that a unit in port can take in each area.
func (t *Impulse) Reach(u *state.Unit) []int { return t.Pos.Reach(u, t.presence) }

// Opposed returns the side's force in an area, and the enemy's.
func (t *Impulse) Opposed(area *state.Place) (own, enemy *battle.Force) {
	return battle.Opposed(t.Pos, &t.Registry.Hooks.Battle, t.Side, area)
}

// NavalMovesUsed counts those that the accepted orders take.
func (t *Impulse) NavalMovesUsed() int { return len(t.navalMoves) }

// accept enters an order that needs no dice.
func (t *Impulse) accept(o *ParsedOrder, note string, result orderResult) {
	o.verdict, result.order = rules.Verdict{Rule: result.rule, Note: note}, o.Number
	t.Pos.Assume(result.facts...)
	t.results = append(t.results, result)
}

// spendNaval takes a naval move, and says which. It must be an order's last
// check, so that a refused order spends nothing.
func (t *Impulse) spendNaval(o *ParsedOrder, rule string, m navalMove) (string, *rules.Refusal) {
	if !slices.Contains(t.navalMoves, m) {
		if len(t.navalMoves) >= t.Side.NavalMoves {
			if r := o.Breaks(rule, "Your %s are used up. Ships share one if they start together and go to the same place, so join another move or CANCEL one.",
				prose.Count(t.Side.NavalMoves, "naval move")); r != nil {
				return "", r
			}
		}
		t.navalMoves = append(t.navalMoves, m)
	}
	return fmt.Sprintf("Naval move %d of %d.", slices.Index(t.navalMoves, m)+1, t.Side.NavalMoves), nil
}

// spendAir is spendNaval for aircraft, which never share a move.
func (t *Impulse) spendAir(o *ParsedOrder, rule string, aircraft int) (string, *rules.Refusal) {
	if t.airMoves+aircraft > t.Side.AirMoves {
		if r := o.Breaks(rule, "You have %s in an impulse, and each aircraft takes one. CANCEL another, or wait for your next impulse.",
			prose.Count(t.Side.AirMoves, "air move")); r != nil {
			return "", r
		}
	}
	t.airMoves += aircraft
	return fmt.Sprintf("Air move %s of %d.", state.Span(t.airMoves-aircraft+1, t.airMoves), t.Side.AirMoves), nil
}

// checkReady refuses an action by a unit that is off the map, forbidden it by a
// module, damaged or face down. faceUpRule is the rule that wants it face up.
func (t *Impulse) checkReady(o *ParsedOrder, u *state.Unit, action Action, faceUpRule string) *rules.Refusal {
	pc := t.Pos.Piece(u)
	if t.Pos.Buildable(u) {
		return rules.Refuse("SB-12", "%s is %s. BUILD %[1]s would order it.", u.Name, t.Pos.Whereabouts(u))
	}
	if pc.At == nil {
		return rules.Refuse("SB-12", "%s is %s.", u.Name, t.Pos.Whereabouts(u))
	}
	for _, forbid := range t.Registry.Hooks.Forbid {
		if r := forbid(t, o, u, action); r != nil {
			return r
		}
	}
	if pc.Damaged {
		if r := o.Breaks("SB-10", "%s is damaged. REPAIR %[1]s makes it ready for next turn.", u.Name); r != nil {
			return r
		}
	}
	if pc.FaceDown {
		return o.Breaks(faceUpRule, "%s is face down, so it cannot %s. It can turn face up at the end of the turn.", u.Name, action)
	}
	return nil
}

func (t *Impulse) refuseForeignPort(port *state.Place) *rules.Refusal {
	return rules.Refuse("SB-2", "%s is not your port. Yours are %s.", port.Name, prose.And(state.PlaceNames(t.Pos.PortsOf(t.Side))))
}
