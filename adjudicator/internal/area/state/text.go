package state

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

// String is the lot as an order gives it: "2 tanks", "all infantry", "all".
func (l Lot) String() string {
	switch {
	case l.Type == nil:
		return "all"
	case l.Count == All:
		return "all " + l.Type.Plural
	}
	return strconv.Itoa(l.Count) + " " + prose.Plural(l.Count, l.Type.Name, l.Type.Plural)
}

// ListLots names lots in an order: "3 infantry, 1 tank".
func ListLots(list []Lot) string {
	return strings.Join(lo.Map(list, func(l Lot, _ int) string { return l.String() }), ", ")
}

// NameUnits names units in a sentence: "3 infantry and 1 tank".
func NameUnits(units []Unit) string { return NameLots(LotsOf(units)) }

// NameLots is NameUnits for lots.
func NameLots(list []Lot) string {
	if len(list) == 0 {
		return "nothing"
	}
	return prose.And(lo.Map(list, func(l Lot, _ int) string { return l.String() }))
}

// Abbreviate names units in a table: "3 inf, 1 arm".
func Abbreviate(units []Unit) string {
	return strings.Join(lo.Map(LotsOf(units), func(l Lot, _ int) string { return strconv.Itoa(l.Count) + " " + l.Type.Short }), ", ")
}

// Cash words a sum in the scenario's currency.
func (s *Scenario) Cash(amount int) string { return strconv.Itoa(amount) + " " + s.Currency }

// NameForces names units by owner: "3 infantry of the USSR, and 1 fighter of the UK".
func NameForces(units []Unit) string {
	var owners []*Power
	for _, u := range units {
		owners = lists.AppendUnique(owners, u.Owner)
	}
	return strings.Join(lo.Map(owners, func(pw *Power, _ int) string {
		return NameUnits(lo.Filter(units, func(u Unit, _ int) bool { return u.Owner == pw })) + " of " + pw.Name
	}), ", and ")
}

// TransportLoads says what a transport carries: in the customary words, where the
// scenario's sizes come to those.
func (s *Scenario) TransportLoads() string {
	ships, troops := s.TypesWhere(func(k *UnitType) bool { return k.Hold() > 0 }), s.TypesWhere(func(k *UnitType) bool { return k.Domain == battle.Land && k.TransportSize > 0 })
	if !slices.ContainsFunc(ships, func(k *UnitType) bool { return k.Hold() != 5 }) &&
		!slices.ContainsFunc(troops, func(k *UnitType) bool {
			return k.Infantry && k.TransportSize != 2 || !k.Infantry && k.TransportSize != 3
		}) {
		return "one infantry and one other land unit"
	}
	return fmt.Sprintf("as much as its room (%s) allows of land units, by their sizes (%s)",
		strings.Join(lo.Map(ships, func(k *UnitType, _ int) string { return fmt.Sprintf("%s %d", k.Name, k.Hold()) }), ", "),
		strings.Join(lo.Map(troops, func(k *UnitType, _ int) string { return fmt.Sprintf("%s %d", k.Name, k.TransportSize) }), ", "))
}

// CountTerritories is "1 territory" or "2 territories".
func CountTerritories(n int) string {
	return strconv.Itoa(n) + prose.Plural(n, " territory", " territories")
}

// NameTypes joins the plurals of some types, with prose.And or prose.Or.
func NameTypes(types []*UnitType, join func([]string) string) string {
	return join(lo.Map(types, func(k *UnitType, _ int) string { return k.Plural }))
}
