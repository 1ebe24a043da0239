package state

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// Terrain is a kind of ground or water (ZN-1). Package schema explains the fields.
type Terrain struct {
	Name string
	// Bonus has what it adds to each type's value, by battle.Side.
	Bonus         [2]map[*UnitType]int
	NoBlitz, Bars []*UnitType
}

// Bonus is what all of a zone's terrain adds to a type's value in a battle there.
func (s *Site) Bonus(k *UnitType, side battle.Side) int {
	return lo.SumBy(s.Terrain, func(t *Terrain) int { return t.Bonus[side][k] })
}

// Bars reports whether a zone's terrain keeps a type out.
func (s *Site) Bars(k *UnitType) bool {
	return slices.ContainsFunc(s.Terrain, func(t *Terrain) bool { return slices.Contains(t.Bars, k) })
}

// StopsBlitzOf reports whether a zone's terrain lets a type blitz neither through it nor into it.
func (s *Site) StopsBlitzOf(k *UnitType) bool {
	return slices.ContainsFunc(s.Terrain, func(t *Terrain) bool { return slices.Contains(t.NoBlitz, k) })
}
