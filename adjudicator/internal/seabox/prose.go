package seabox

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

func names(units []*unit) []string { return lists.Each(units, func(u *unit) string { return u.name }) }

func roster(units []*unit) string { return prose.And(names(units)) }

func placeNames(places []*place) []string {
	return lists.Each(places, func(at *place) string { return at.name })
}

func convoyPoints(n int) string { return prose.Count(n, "convoy point") }
