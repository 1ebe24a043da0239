package seabox

import (
	"cmp"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func (r reader) readMove(c *clauses) ([]command, error) {
	// "to Faroes Gap to escort the convoys" says no more than "escort".
	c.withoutConvoys(escortPart)
	r.placeFirst(c)
	home := homeward(c)
	units, points, err := r.force(append(c.items(subject), c.items(means)...))
	from, noOrigin := r.place(c, origin)
	box, noBox := readBox(c)
	if err := cmp.Or(err, noOrigin); err != nil {
		return nil, err
	}
	if home && points > 0 {
		return nil, rules.Refuse("", "Convoy points have no base, so name their port.")
	}
	if c.text(target) == "" && points == 0 && noBox == nil {
		if commands := r.impliedMoves(units, from, box, home); commands != nil {
			return commands, nil
		}
	}
	to, noTarget := r.placeNames.Find(c.text(target))
	if err := cmp.Or(noTarget, noBox); err != nil {
		return nil, err
	}
	if to.port && box != highest {
		return nil, rules.Refuse("SB-2", "%s is a port, and has no boxes or escorts. It is on the %s.", to.name, prose.And(placeNames(to.next)))
	}
	var commands []command
	for _, u := range units {
		commands = append(commands, move{u, from, to, box}.orRebase())
	}
	if points > 0 {
		// In a mixed force, the box or duty is meant for the warships.
		commands = append(commands, convoyMove{points, from, to, lists.Either(units == nil && box != 0, box, highest)})
	}
	return commands, nil
}

// orRebase takes a flight to a port for what it is.
func (m move) orRebase() command {
	if m.unit.flies() && m.to.port {
		return rebase{unit: m.unit, port: m.to}
	}
	return m
}

// homeward takes "home" or "to base" out of an order, and reports whether it did.
func homeward(c *clauses) bool {
	if is(c.text(target), "home", "base") {
		c[target] = nil
		return true
	}
	if last := len(c[subject]) - 1; c[target] == nil && last >= 0 && is(c[subject][last], "home") {
		c[subject] = c[subject][:last]
		return true
	}
	return false
}

// impliedMoves reads an order that names no place: each unit goes to its base,
// or to another box of the area that it is in. It is nil if that makes no sense.
func (r reader) impliedMoves(units []*unit, from *place, box int, home bool) (commands []command) {
	for _, u := range units {
		pc := r.of(u)
		if home != (box == highest) || !home && !pc.atSea() {
			return nil
		}
		commands = append(commands, move{u, from, lists.Either(home, pc.base, pc.at), box}.orRebase())
	}
	return commands
}

func readBox(c *clauses) (int, error) {
	switch {
	case c.text(escortPart) != "":
		return 0, rules.Refuse("", "%s has no place after \"escort\".", prose.Quote(c.text(escortPart)))
	case c[escortPart] != nil && c[boxPart] != nil:
		return 0, rules.Refuse("", "Name a box or escort, not both: an escort sits with the convoys.")
	case c[escortPart] != nil:
		return convoyBox, nil
	case c[boxPart] == nil:
		return highest, nil
	}
	box, err := strconv.Atoi(c.text(boxPart))
	if err != nil || box > topBox {
		return 0, rules.Refuse("SB-2", "There is no box %s. A sea area has boxes 0 to %d.", prose.Quote(c.text(boxPart)), topBox)
	}
	return box, nil
}
