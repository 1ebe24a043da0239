package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// position implements rules.Position.
type position struct {
	*scenario
	turn  int
	mover *side
	// paused is set while the mover's turn waits for its exploitation orders.
	paused bool
	// pieces is indexed by unit, holders (a side's id) by hex, bought by choice.
	pieces  []piece
	holders []uint8
	bought  []bool
	// losses counts each side's lost steps, and awards the first side's points
	// that the rest of the position does not show.
	losses  [2]int
	awards  int
	modules []module
}

// piece is the state of one unit. With no steps it is eliminated.
type piece struct {
	at     place
	steps  int
	cutOff bool
	// goal is where it is marching, if anywhere.
	goal place
}

// Clone implements rules.Position.
func (p *position) Clone() rules.Position { return p.clone() }

func (p *position) clone() *position {
	c := *p
	c.pieces, c.holders, c.bought = slices.Clone(p.pieces), slices.Clone(p.holders), slices.Clone(p.bought)
	c.modules = lists.Each(p.modules, module.clone)
	return &c
}

// Prompt implements rules.Position.
func (p *position) Prompt(options rules.Options) rules.Prompt {
	last := p.lastTurn(options)
	if end := p.outcome(options); end != nil {
		turn := min(p.turn, last)
		return rules.Prompt{Turn: turn, Name: fmt.Sprintf("turn %d, the end", turn), Date: p.date(turn), End: end}
	}
	prompt := rules.Prompt{
		Turn:      p.turn,
		Name:      fmt.Sprintf("turn %d, %s", p.turn, p.mover.title),
		Date:      p.date(p.turn),
		Acting:    []rules.Duty{{Seat: p.mover.seat, Task: "Give all your orders for the turn."}},
		TurnsLeft: 2*(last-p.turn+1) - int(p.mover.id),
	}
	if p.paused {
		prompt.Name, prompt.Continues = prompt.Name+", exploitation", true
		prompt.Acting[0].Task, prompt.Acting[0].Optional = "Give your EXPLOIT orders, if you have any, to finish the turn.", true
	}
	if p.settingUp() {
		prompt.Acting = append(prompt.Acting, rules.Duty{
			Seat:     p.mover.enemy.seat,
			Task:     lists.Either(len(p.choices) > 0, "Choose your options and set", "Set") + " your standing orders, before the first die is rolled.",
			Optional: true,
		})
	}
	return prompt
}

// settingUp reports whether this is the first phase, in which the second side
// makes its choices while the first writes its orders.
func (p *position) settingUp() bool { return p.turn == 1 && p.mover == p.sides[0] && !p.paused }

func (p *position) at(u *unit) place { return p.pieces[u.id].at }

// printed returns the values on the face of the counter that is showing.
func (p *position) printed(u *unit) values {
	return u.values[len(u.values)-max(1, p.pieces[u.id].steps)]
}

// strength returns the values that count: halved, rounding up, for a unit out
// of supply (HX-8).
func (p *position) strength(u *unit) values {
	v := p.printed(u)
	if p.book.pace != nil {
		v.movement = p.book.pace(p, v.movement)
	}
	if p.pieces[u.id].cutOff {
		return values{(v.attack + 1) / 2, (v.defence + 1) / 2, (v.movement + 1) / 2}
	}
	return v
}

// armoured reports whether a unit counts as armour in combat.
func (p *position) armoured(u *unit) bool {
	return u.kind == armour && (p.book.motorised == nil || !p.book.motorised(p, u))
}

func (p *position) reduced(u *unit) bool { return p.pieces[u.id].steps < len(u.values) }

// stack lists a side's units in a place.
func (p *position) stack(s *side, at place) []*unit {
	var units []*unit
	for _, u := range s.units {
		if p.at(u) == at {
			units = append(units, u)
		}
	}
	return units
}

func (p *position) occupies(s *side, at place) bool {
	return slices.ContainsFunc(s.units, func(u *unit) bool { return p.at(u) == at })
}

// fielded lists a side's units on the map.
func (p *position) fielded(s *side) []*unit {
	return lists.Only(s.units, func(u *unit) bool { return onMap(p.at(u)) })
}

// stacks lists the hexes that a side occupies.
func (p *position) stacks(s *side) []place {
	hexes := lists.Each(p.fielded(s), p.at)
	slices.Sort(hexes)
	return slices.Compact(hexes)
}

func bulk(units []*unit) int {
	points := 0
	for _, u := range units {
		points += u.stacking
	}
	return points
}

// fits reports whether a unit could join its side's stack in a place (HX-5).
func (p *position) fits(u *unit, at place) bool {
	if !onMap(at) || p.at(u) == at {
		return true
	}
	points := u.stacking
	for _, other := range u.side.units {
		if p.at(other) == at {
			points += other.stacking
		}
	}
	return points <= p.stacking
}

// holder returns the side that a town or box belongs to, or nil for open country.
func (p *position) holder(at place) *side {
	if b := p.box(at); b != nil {
		return b.side
	}
	if p.board.Town(at) == nil {
		return nil
	}
	return p.sides[p.holders[at]]
}

// absence says why a unit that is not on the map cannot act, as a clause.
func (p *position) absence(u *unit) string {
	switch piece := p.pieces[u.id]; {
	case piece.steps == 0:
		return u.name + " has been eliminated"
	case piece.at == inTransit:
		return u.name + " is waiting to make its assault"
	case piece.at != nowhere:
		return u.name + " is off the map, in " + p.name(piece.at)
	case !p.expected(u):
		return u.name + " comes only with the option " + u.choice.name
	default:
		return fmt.Sprintf("%s has not arrived: it is due on turn %d", u.name, u.turn)
	}
}
