package seabox

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Finding the units and places that an order's clauses name.

// object is the place that a search or a raid is aimed at.
func (r reader) object(c *clauses) (*place, error) {
	c.withoutConvoys(subject, target)
	return r.placeNames.Find(strings.TrimSpace(c.text(subject) + " " + c.text(target)))
}

// placeFirst reads "Faroes Gap with Belfast" as "to Faroes Gap with Belfast".
func (r reader) placeFirst(c *clauses) {
	if c[means] == nil || c[target] != nil {
		return
	}
	turned := clauses{subject: slices.Clone(c[subject])}
	if _, err := r.object(&turned); err == nil {
		c[subject], c[target] = nil, turned[subject]
	}
}

// convoyItem reads "13 convoy points". Its count is 0 if none is given.
func convoyItem(item string) (points int, ok bool) {
	words := slices.DeleteFunc(strings.Fields(item), func(w string) bool { return is(w, "point", "points", "x") })
	if len(words) == 0 || len(words) > 2 || !is(words[len(words)-1], convoyWords...) {
		return 0, false
	}
	points, err := strconv.Atoi(words[0])
	return lists.Either(err == nil && points <= mostStock, points, 0), true
}

// unitsIn finds the units of one item, which can be several whole names that
// lack their commas.
func (r reader) unitsIn(item string) ([]*unit, error) {
	u, err := r.side.unitNames.Find(item)
	if enemy, ok := r.side.enemy.unitNames.Exact(item); ok {
		u, err = enemy, nil // for force to refuse
	}
	if err == nil {
		return []*unit{u}, nil
	}
	const longestName = 5
	var found []*unit
	for words := strings.Fields(item); len(words) > 0; {
		n := min(len(words), longestName)
		for ; n > 0; n-- {
			if u, ok := r.unitNames.Exact(strings.Join(words[:n], " ")); ok {
				found = append(found, u)
				break
			}
		}
		if n == 0 {
			return nil, err
		}
		words = words[n:]
	}
	return found, lists.Either(found == nil, err, nil)
}

// force reads a list of a side's own units and convoy points.
func (r reader) force(items []string) (units []*unit, points int, err error) {
	for _, item := range items {
		if n, ok := convoyItem(item); ok {
			if points += n; n == 0 || points > mostStock {
				return nil, 0, rules.Refuse("", "Say how many convoy points, as in \"5 convoy\".")
			}
			continue
		}
		found, err := r.unitsIn(item)
		if err != nil {
			return nil, 0, err
		}
		units = append(units, found...)
	}
	if u := lists.First(units, func(u *unit) bool { return u.side != r.side }); u != nil {
		return nil, 0, rules.Refuse("", "%s belongs to %s.", u.name, u.side.name)
	}
	if points > 0 && !r.side.runsConvoys() {
		return nil, 0, rules.Refuse("SB-12", "Only %s has convoys.", r.side.enemy.name)
	}
	if len(items) == 0 {
		return nil, 0, rules.Refuse("", "The units are missing.")
	}
	return slices.Compact(lists.Rising(units, func(u *unit) int { return u.id })), points, nil
}

// place reads a clause that can be left out.
func (r reader) place(c *clauses, which part) (*place, error) {
	if c.text(which) == "" {
		return nil, nil
	}
	return r.placeNames.Find(c.text(which))
}
