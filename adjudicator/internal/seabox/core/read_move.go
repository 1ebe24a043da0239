package core

import (
	"cmp"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
)

// ReadMove reads SAIL and FLY, which can become moves, rebasings and a convoy's move.
func ReadMove(r Reader, c *grammar.Clauses) ([]Command, error) {
	// "to Faroes Gap to escort the convoys" says no more than "escort".
	c.DropConvoys(grammar.Escort)
	r.Names.SupplyTo(c)
	home := c.CutHome()
	units, points, err := r.Names.Force(c.Items(grammar.Subject, grammar.With))
	from, noOrigin := r.Names.Place(c, grammar.From)
	box, noBox := readBox(c)
	if err := cmp.Or(err, noOrigin); err != nil {
		return nil, err
	}
	if home && points > 0 {
		return nil, rules.Refuse("", "Convoy points have no base, so name their port.")
	}
	if c.Text(grammar.To) == "" && points == 0 && noBox == nil {
		if commands := impliedMoves(r.Pos, units, from, box, home); len(commands) > 0 {
			return commands, nil
		}
	}
	to, noTarget := r.Pos.Scenario.PlaceNames.Find(c.Text(grammar.To))
	if err := cmp.Or(noTarget, noBox); err != nil {
		return nil, err
	}
	if to.Port && box != HighestBox {
		return nil, rules.Refuse("SB-2", "%s is a port, and has no boxes or escorts. It is on the %s.", to.Name, prose.And(state.PlaceNames(to.Next)))
	}
	commands := lo.Map(units, func(u *state.Unit, _ int) Command { return Move{u, from, to, box}.OrRebase() })
	if points > 0 {
		// In a mixed force, the box or duty is meant for the warships.
		if len(units) > 0 || box == 0 {
			box = HighestBox
		}
		commands = append(commands, ConvoyMove{points, from, to, box})
	}
	return commands, nil
}

// OrRebase turns a flight to a port into a rebasing.
func (m Move) OrRebase() Command {
	if m.Unit.IsAircraft() && m.To.Port {
		return Rebase{Unit: m.Unit, Port: m.To}
	}
	return m
}

// impliedMoves reads an order that names no place: each unit goes to its base,
// or to another box of the area that it is in. It is empty if that makes no sense.
func impliedMoves(p *state.Position, units []*state.Unit, from *state.Place, box int, home bool) (commands []Command) {
	for _, u := range units {
		switch pc := p.Piece(u); {
		case home && box == HighestBox:
			commands = append(commands, Move{u, from, pc.Base, box}.OrRebase())
		case !home && box != HighestBox && pc.AtSea():
			commands = append(commands, Move{u, from, pc.At, box})
		default:
			return nil
		}
	}
	return commands
}

func readBox(c *grammar.Clauses) (int, error) {
	switch {
	case c.Text(grammar.Escort) != "":
		return 0, rules.Refuse("", "%s has no place after \"escort\".", prose.Quote(c.Text(grammar.Escort)))
	case c.Has(grammar.Escort) && c.Has(grammar.Box):
		return 0, rules.Refuse("", "Name a box or escort, not both: an escort sits with the convoys.")
	case c.Has(grammar.Escort):
		return state.ConvoyBox, nil
	case !c.Has(grammar.Box):
		return HighestBox, nil
	}
	box, err := strconv.Atoi(c.Text(grammar.Box))
	if err != nil || box > state.TopBox {
		return 0, rules.Refuse("SB-2", "There is no box %s. A sea area has boxes 0 to %d.", prose.Quote(c.Text(grammar.Box)), state.TopBox)
	}
	return box, nil
}
