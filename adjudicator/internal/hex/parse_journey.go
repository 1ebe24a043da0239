package hex

import (
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// journey is what MOVE, MARCH and SAIL have in common.
type journey struct {
	// who is the words that name the units.
	who   phrase.Words
	units []*unit
	to    place
	via   []place
}

// journey reads "units [from place] to place [via places]", or "place with units".
func (r reader) journey(ph phrase.Words, example string) (j journey, err error) {
	c := ph.Chained().Clauses(toWords, viaWords, fromWords, withWords[:2])
	who, where := c[""], c["to"]
	if units, ok := c["with"]; ok {
		who, where = units, slices.Concat(who, where)
	}
	if j.who = who; len(where) == 0 {
		var ok bool
		if j.units, j.to, ok = phrase.Divide(who, r.units, phrase.One(r.findPlace)); !ok {
			if _, err = r.units(who); err == nil || len(who) == 0 {
				err = rules.Refuse("", "The order does not say who goes where. Write it like this: %s.", example)
			}
			return j, err
		}
	} else if j.units, err = r.units(who); err != nil {
		return j, err
	} else if j.to, err = r.destination(where); err != nil {
		return j, err
	}
	if from, ok := c["from"]; ok {
		if _, err = r.destination(from); err != nil {
			return j, err
		}
	}
	if via, ok := c["via"]; ok {
		j.via, err = phrase.List(via, r.findHex)
	}
	return j, err
}

// destination reads one place, also in the form that reports print: "Jitra (0405)".
func (s *scenario) destination(ph phrase.Words) (place, error) {
	ph = ph.Trim("hex")
	at, err := s.findPlace(ph.String())
	if err == nil {
		return at, nil
	}
	if places, listErr := phrase.List(ph, s.findPlace); listErr == nil {
		if places = lists.Distinct(places); len(places) == 1 {
			return places[0], nil
		}
		return nowhere, rules.Refuse("", "%s names more than one place. Give one, and any on the way after \"via\".", prose.Quote(ph.String()))
	}
	return nowhere, err
}

// hex is destination for an order that needs a place on the map.
func (s *scenario) hex(ph phrase.Words) (place, error) {
	at, err := s.destination(ph)
	if err == nil && !onMap(at) {
		return s.findHex(s.name(at))
	}
	return at, err
}
