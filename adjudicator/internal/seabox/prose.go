package seabox

import (
	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
)

func names(units []*unit) []string { return lists.Each(units, func(u *unit) string { return u.name }) }

func roster(units []*unit) string { return kernel.And(names(units)) }

func placeNames(places []*place) []string {
	return lists.Each(places, func(at *place) string { return at.name })
}

func convoyPoints(n int) string { return kernel.Count(n, "convoy point") }
