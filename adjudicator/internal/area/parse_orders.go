package area

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Reading the orders that move nothing.

func (s *scenario) readPurchase(_ *power, w syntax.Words) ([]command, error) {
	list, err := s.readCounted(w)
	return []command{purchase{list}}, err
}

func (s *scenario) readPlacement(_ *power, w syntax.Words) ([]command, error) {
	what, where, found := w.Around("in", "at", "on", "into")
	if !found {
		return nil, usage("PLACE 3 infantry, 1 tank in a territory with a factory")
	}
	where, yard, built := where.Around("from")
	pl := placement{yard: nowhere}
	var err error
	if pl.lots, err = s.readLots(what); err != nil {
		return nil, err
	}
	if pl.at, err = s.place(where); err == nil && built {
		pl.yard, err = s.territory(yard)
	}
	return []command{pl}, err
}

func (s *scenario) readRepair(_ *power, w syntax.Words) ([]command, error) {
	points, where, found := w.Around("in", "at", "on")
	if !found {
		points, where = nil, w
	}
	r := repair{points: all}
	var err error
	if points = points.Trim("all", "damage", "point", "points", "factory", "of"); len(points) > 0 {
		if r.points, err = readNumber(points, "The damage to repair", 1); err != nil {
			return nil, err
		}
	}
	r.at, err = s.territory(where)
	return []command{r}, err
}

func (s *scenario) readDeclaration(_ *power, w syntax.Words) ([]command, error) {
	if !w.Starts("war") {
		return nil, usage("DECLARE WAR, or DECLARE WAR on a power")
	}
	if w = w[1:].Trim("on", "against"); len(w) == 0 {
		return []command{declaration{}}, nil
	}
	target, err := s.powerNames.Find(w.String())
	if target == s.neutral {
		err = rules.Refuse("WC-14", "A neutral needs no declaration. Just attack it.")
	}
	return []command{declaration{target}}, err
}
