package seabox

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// impulse is one side's orders being planned on a copy of the position.
type impulse struct {
	*position
	side    *side
	options rules.Options
	// slowed and sailable are fixed as the impulse begins: where presence
	// tells, and how many convoy points at each place have yet to move.
	slowed   []bool
	sailable []int

	navalMoves []navalMove
	airMoves   int
	claimed    []string

	deeds  []deed
	fights []fight
}

// stage is a step of an impulse. Orders run by stage, however they are listed.
type stage int

const (
	moveStage stage = iota
	rebaseStage
	yardStage
	raidStage
	searchStage
)

// navalMove is shared by the ships that go from one place and box to another place.
type navalMove struct {
	from *place
	box  int
	to   *place
}

// filed is an order with its meaning and its verdict.
type filed struct {
	rules.Order
	command command
	verdict rules.Verdict
}

// deed is the outcome of an order that needs no dice. Those that differ only in
// who did them are told in one ruling.
type deed struct {
	order          rules.Number
	rule, who, did string
	facts          []rules.Fact
}

// fight is a raid or a combat, which waits for the dice.
type fight struct {
	rank int
	play func(*event)
}

func (p *position) begin(s *side, options rules.Options) *impulse {
	return &impulse{position: p.clone(), side: s, options: options, slowed: p.contested(s, options), sailable: slices.Clone(p.convoys)}
}

// plan judges orders stage by stage. A refused order leaves no trace, so the
// rest are legal without it.
func (p *position) plan(s *side, options rules.Options, orders []rules.Order) (*impulse, []*filed) {
	t := p.begin(s, options)
	var all, readable []*filed
	for _, order := range orders {
		o := &filed{Order: order}
		all = append(all, o)
		switch commands, err := (reader{p, s}).read(o.Text); {
		case err != nil:
			o.verdict.Refusal = rules.AsRefusal(err)
		case len(commands) != 1:
			o.verdict.Refusal = rules.Refuse("", "That is several orders. Write a line for each.")
		default:
			o.command, readable = commands[0], append(readable, o)
		}
	}
	for _, o := range lists.Rising(readable, func(o *filed) int { return int(o.command.stage()) }) {
		o.verdict.Refusal = t.admit(o)
	}
	return t, all
}

func (t *impulse) admit(o *filed) *rules.Refusal {
	if t.side != t.mover() {
		if r := o.Breaks("SB-1", "This impulse belongs to %s, and the next is yours. Until then you can give STANDING orders.", t.mover().name); r != nil {
			return r
		}
	}
	claims := o.command.order().Claims
	if claim := lists.First(claims, func(c string) bool { return slices.Contains(t.claimed, c) }); claim != "" {
		return rules.Refuse("SB-1", "You have another order for the %s, and an impulse allows one. Keep the one that you want.%s", claim,
			lists.Either(strings.HasPrefix(o.Text, "ESCORT"), " To go and escort in one move, end the SAIL or FLY with the word escort.", ""))
	}
	refusal := o.command.plan(t, o)
	if refusal == nil {
		t.claimed = append(t.claimed, claims...)
	}
	return refusal
}

// Check implements rules.Position.
func (p *position) Check(b rules.SeatContext, orders []rules.Order) []rules.Verdict {
	verdicts := slices.Repeat([]rules.Verdict{{Refusal: rules.RefuseUnseated()}}, len(orders))
	if s := p.seated(b.Seat); s != nil {
		_, judged := p.plan(s, b.Options, orders)
		for i, o := range judged {
			verdicts[i] = o.verdict
		}
	}
	return verdicts
}

// enter accepts an order that needs no dice.
func (t *impulse) enter(o *filed, note string, d deed) {
	o.verdict, d.order = rules.Verdict{Rule: d.rule, Note: note}, o.Number
	t.assume(d.facts...)
	t.deeds = append(t.deeds, d)
}

func (t *impulse) assume(facts ...rules.Fact) {
	for _, f := range facts {
		_ = t.Apply(f) // made from this very position, so it names nothing unknown
	}
}

// spendNaval takes a naval move, and says which. It is the last check of an order.
func (t *impulse) spendNaval(o *filed, rule string, m navalMove) (string, *rules.Refusal) {
	if !slices.Contains(t.navalMoves, m) {
		if len(t.navalMoves) >= t.side.navalMoves {
			if r := o.Breaks(rule, "Your %s are used up. Ships share one if they start together and go to the same place, so join another move or CANCEL one.",
				prose.Count(t.side.navalMoves, "naval move")); r != nil {
				return "", r
			}
		}
		t.navalMoves = append(t.navalMoves, m)
	}
	return fmt.Sprintf("Naval move %d of %d.", slices.Index(t.navalMoves, m)+1, t.side.navalMoves), nil
}

// spendAir is spendNaval for aircraft, which never share a move.
func (t *impulse) spendAir(o *filed, rule string, aircraft int) (string, *rules.Refusal) {
	if t.airMoves+aircraft > t.side.airMoves {
		if r := o.Breaks(rule, "You have %s in an impulse, and each aircraft takes one. CANCEL another, or wait for your next impulse.",
			prose.Count(t.side.airMoves, "air move")); r != nil {
			return "", r
		}
	}
	t.airMoves += aircraft
	return fmt.Sprintf("Air move %s of %d.", span(t.airMoves-aircraft+1, t.airMoves), t.side.airMoves), nil
}

// fit refuses an action by a unit that is off the map, barred from it, damaged
// or face down. The rule is the one that wants it face up.
func (t *impulse) fit(o *filed, u *unit, doing action, rule string) *rules.Refusal {
	pc := t.of(u)
	if pc.at == nil {
		return rules.Refuse("SB-12", "%s is %s.%s", u.name, t.whereabouts(u), lists.Either(t.buildable(u), " BUILD "+u.name+" would order it.", ""))
	}
	if r := t.doctrine.bars(t, o, u, doing); r != nil {
		return r
	}
	if pc.damaged {
		if r := o.Breaks("SB-10", "%s is damaged. REPAIR %[1]s makes it ready for next turn.", u.name); r != nil {
			return r
		}
	}
	if pc.down {
		return o.Breaks(rule, "%s is face down, so it cannot %s. It can turn face up at the end of the turn.", u.name, doing)
	}
	return nil
}

// action completes "it cannot ...".
type action string

const (
	moving    action = "move"
	searching action = "start or aid a search"
	rebasing  action = "rebase"
	escorting action = "take up escort"
)
