package parse

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Reading the orders that move nothing.

func readPurchase(s *state.Scenario, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	// Each treasury's purchase can follow the one before: "2 inf for UK, 5 inf for India".
	if i := w.Index("for"); i > 0 && len(pw.Treasuries) > 0 && w[i+1:].Has("for") {
		if whose, others, found := w[i:].Cut(syntax.Comma, "and"); found {
			first, err := readPurchase(s, pw, slices.Concat(w[:i], whose))
			if err != nil {
				return nil, err
			}
			rest, err := readPurchase(s, pw, others.Trim("and"))
			return append(first, rest...), err
		}
	}
	var b economy.Purchase
	var err error
	if what, whose, named := w.Around("for"); named && len(pw.Treasuries) > 0 {
		if b.For, err = readEconomy(s, pw, whose); err != nil {
			return nil, err
		}
		w = what
	}
	b.Lots, err = phrase.ReadCounted(s, w)
	return []core.Command{b}, err
}

// readEconomy finds a treasury by its name or its capital's. It returns nil for the power itself.
func readEconomy(s *state.Scenario, pw *state.Power, w syntax.Words) (*state.Power, error) {
	named, _ := s.PowerIndex.Exact(w.Trim("the").String())
	z, isPlace := s.Board.Atlas.Exact(w.Trim("the").String())
	for _, own := range pw.Economies() {
		title := syntax.Split(own.Title) // "Pacific" will do for UK Pacific
		if own == named || isPlace && own.IsCapital(z) || own != pw && len(w.Trim()) == 1 && w.Has(lo.LastOrEmpty(title)) {
			return lo.Ternary(own == pw, nil, own), nil
		}
	}
	return nil, rules.Refuse("TT-1", `After "for", name one of your treasuries: %s.`, prose.Or(lo.Map(pw.Economies(), func(own *state.Power, _ int) string { return own.Title })))
}

// ReadPlacement reads the words after PLACE, without aircraft for a new carrier.
func ReadPlacement(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	what, where, found := w.Around("in", "at", "on", "into")
	if last := len(w) - 1; !found && last > 0 { // "2 inf UK", where the word could be a power too
		_, isPower := s.PowerIndex.Exact(w[last])
		_, err := phrase.ReadZone(s, w[last:])
		what, where, found = w[:last], w[last:], isPower && err == nil
	}
	if !found {
		return nil, phrase.Usage("PLACE 3 infantry, 1 tank in a territory with a factory")
	}
	where, factory, built := where.Around("from")
	pl := economy.Placement{Factory: state.Nowhere}
	var err error
	if pl.Lots, err = phrase.ReadLots(s, what); err != nil {
		return nil, err
	}
	if pl.At, err = phrase.ReadZone(s, where); err == nil && built {
		pl.Factory, err = phrase.ReadTerritory(s, factory)
	}
	return []core.Command{pl}, err
}

func readRepair(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	if w.Starts("all", "everything") && len(w.Trim("all", "everything", "damage", "the", "my")) == 0 {
		return []core.Command{economy.RepairAll{}}, nil
	}
	points, where, found := w.Around("in", "at", "on")
	if !found {
		points, where = nil, w
	}
	r := economy.Repair{Points: state.All}
	var err error
	r.Target, where = phrase.CutFacility(s, where)
	for n := 0; n < len(points) && s.HasBases(); n++ {
		if k := phrase.ReadFacility(s, points[n:]); k != nil {
			r.Target, points = k, points[:n]
		}
	}
	if points = points.Trim("all", "damage", "point", "points", "factory", "of", "to", "the"); len(points) > 0 {
		if r.Points, err = phrase.ReadNumber(points, "The damage to repair", 1); err != nil {
			return nil, err
		}
	}
	r.At, err = phrase.ReadTerritory(s, where)
	return []core.Command{r}, err
}

func readDeclaration(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	if !w.Starts("war") {
		return nil, phrase.Usage("DECLARE WAR, or DECLARE WAR on a power")
	}
	if w = w[1:].Trim("on", "against"); len(w) == 0 {
		return []core.Command{combat.Declaration{}}, nil
	}
	target, err := s.PowerIndex.Find(w.String())
	if target == s.Neutral {
		err = rules.Refuse("WC-14", "A neutral needs no declaration. Just attack it.")
	}
	return []core.Command{combat.Declaration{Target: target}}, err
}

// readLaunch reads PLACE, which may end "with 2 fighters".
func readLaunch(s *state.Scenario, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	place, crew, found := w.Around("with")
	if !found {
		return ReadPlacement(s, pw, w)
	}
	if !place.Has("in", "at", "on", "into") {
		return nil, phrase.Usage("PLACE 1 carrier in a sea zone with 2 fighters")
	}
	crew, factory, named := crew.Around("from")
	if named {
		place = slices.Concat(place, syntax.Words{"from"}, factory)
	}
	commands, err := ReadPlacement(s, pw, place)
	if err != nil {
		return nil, err
	}
	pl, _ := commands[0].(economy.Placement)
	pl.Crew, err = phrase.ReadCounted(s, crew)
	return []core.Command{pl}, err
}

func readRocket(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	target, site, sited := w.Trim("a", "rocket", "rockets", "attack", "at", "on").Around("from")
	if len(target) == 0 { // "from Britain at Germany"
		site, target, _ = site.Around("at", "to", "on")
	}
	facility, target := phrase.CutFacility(s, target)
	if target = target.Trim("factory", "in"); len(target) == 0 {
		return nil, phrase.Usage("ROCKET an enemy factory's territory from one in which you have a gun")
	}
	r := combat.Rocket{Site: state.Nowhere, Facility: facility}
	var err error
	if r.Target, err = phrase.ReadTerritory(s, target); err == nil && sited {
		r.Site, err = phrase.ReadTerritory(s, site)
	}
	return []core.Command{r}, err
}
