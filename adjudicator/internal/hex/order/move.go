package order

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Move is a MOVE, a MARCH or, with no destination, a HOLD.
type Move struct {
	Unit  *state.Unit
	To    terrain.Place
	Via   []terrain.Place
	March bool
}

// Order implements Command.
func (c Move) Order(m *terrain.Map) rules.Order {
	o := rules.Order{Text: "HOLD " + c.Unit.Name, Claims: []string{MoveClaim(c.Unit)}}
	switch {
	case c.To == terrain.Nowhere:
		return o
	case c.March:
		o.Text = fmt.Sprintf("MARCH %s toward %s", c.Unit.Name, m.Name(c.To))
	default:
		o.Text = fmt.Sprintf("MOVE %s to %s", c.Unit.Name, m.Name(c.To))
	}
	o.Places = m.Names(c.Stops())
	if len(c.Via) > 0 {
		o.Text += " via " + strings.Join(o.Places[:len(c.Via)], ", ")
	}
	return o
}

// MoveClaim is the claim of any order that is a unit's move for the turn.
func MoveClaim(u *state.Unit) string { return "move " + u.Name }

// Stops lists the places on the way, and then the destination.
func (c Move) Stops() []terrain.Place { return append(slices.Clone(c.Via), c.To) }

// Departure is a Command that can make room in a hex (HX-5).
type Departure interface {
	// Leaves reports whether the order is sure to take a unit out of a hex.
	Leaves(*state.Unit, terrain.Place) bool
}

// Leaves implements Departure. A march can stop short, so it is not sure.
func (c Move) Leaves(u *state.Unit, at terrain.Place) bool {
	return c.Unit == u && !c.March && c.To != terrain.Nowhere && c.To != at
}

// GroupMarch is a MARCH, or with no destination a HOLD, for those units of a
// group that have no order of their own (ET-14).
type GroupMarch struct {
	Group *state.Group
	To    terrain.Place
}

// Order implements Command.
func (c GroupMarch) Order(m *terrain.Map) rules.Order {
	o := rules.Order{Text: "HOLD " + c.Group.Name, Claims: []string{"move " + c.Group.Name}}
	if c.To != terrain.Nowhere {
		o.Text, o.Places = fmt.Sprintf("MARCH %s toward %s", c.Group.Name, m.Name(c.To)), []string{m.Name(c.To)}
	}
	return o
}

// ReadMove reads the words after MOVE. With "toward" they are a march.
func ReadMove(p Parser, words syntax.Words) ([]Command, error) {
	if words.Has("toward", "towards") {
		return ReadMarch(p, words)
	}
	j, err := p.Journey(words, "MOVE unit to place")
	if groups, _ := p.Groups(j.Who); err == nil && len(groups) > 0 && len(j.Via) > 0 {
		err = rules.Refuse("ET-14", "A group marches, and finds its own way. Leave out \"via\", or send it toward %s first.", p.Map.Name(j.Via[0]))
	}
	return moveEach(p, j.Who, j.Units, Move{To: j.To, Via: j.Via}), err
}

// ReadMarch reads the words after MARCH.
func ReadMarch(p Parser, words syntax.Words) ([]Command, error) {
	j, err := p.Journey(words, "MARCH unit toward place")
	if err == nil && len(j.Via) > 0 {
		err = rules.Refuse("", "A march finds its own way. Use MOVE with \"via\", or march toward %s first.", p.Map.Name(j.Via[0]))
	}
	return moveEach(p, j.Who, j.Units, Move{To: j.To, March: true}), err
}

// ReadHold reads the words after HOLD.
func ReadHold(p Parser, words syntax.Words) ([]Command, error) {
	words, where, _ := words.Trim("position", "place", "put", "in").Cut("at", "in")
	units, err := p.Units(words)
	if err == nil && len(where) > 0 {
		err = checkHeldPlace(p, units, where)
	}
	return moveEach(p, words, units, Move{}), err
}

// checkHeldPlace refuses "HOLD 11 Regt at Jitra" for a unit that is elsewhere,
// since that may be meant to take it there.
func checkHeldPlace(p Parser, units []*state.Unit, where syntax.Words) error {
	at, err := p.Place(where)
	if u, elsewhere := lo.Find(units, func(u *state.Unit) bool { return p.Pos.At(u) != at }); err == nil && elsewhere {
		return rules.Refuse("", "%s is not at %s. MOVE takes it there, and HOLD %[1]s keeps it where it is.", u.Name, p.Map.Name(at))
	}
	return err
}

// moveEach gives each of the units the same move, except that a group gets one
// order for all of it.
func moveEach(p Parser, who syntax.Words, units []*state.Unit, move Move) (commands []Command) {
	if groups, rest := p.Groups(who); len(groups) > 0 && move.To >= terrain.Nowhere {
		for _, g := range groups {
			commands = append(commands, GroupMarch{g, move.To})
		}
		units, _ = p.Units(rest) // the caller has the error, from reading these with the groups
	}
	for _, move.Unit = range units {
		commands = append(commands, move)
	}
	return commands
}
