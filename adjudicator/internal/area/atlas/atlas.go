// Package atlas is the map of an area game: its territories and sea zones,
// which of them touch, and how they look. It knows nothing of who holds them.
// docs/authoring/world-map.md describes the file.
package atlas

import (
	"iter"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Zone is a territory or a sea zone. They are numbered from 0, in the order of
// the file.
type Zone int

// Canal joins two sea zones for whoever holds its banks. The two are
// neighbours, so it is for the rules to keep other ships out.
type Canal struct {
	Name    string
	Between [2]Zone
	Banks   []Zone
}

// Atlas never changes once loaded. Callers must not change the slices or the
// chart that it hands out.
type Atlas struct {
	chart      view.Chart
	neighbours [][]Zone
	continents []string
	canals     []Canal
	names      *syntax.Names[Zone]
	colours    *syntax.Names[string]
}

// Len is the number of zones.
func (a *Atlas) Len() int { return len(a.chart.Zones) }

// Name is what reports call a zone.
func (a *Atlas) Name(z Zone) string { return a.chart.Zones[z].Name }

// Sea tells a sea zone from a territory.
func (a *Atlas) Sea(z Zone) bool { return a.chart.Zones[z].Sea }

// Number is the 12 of "SZ 12", or 0 for a zone that has none.
func (a *Atlas) Number(z Zone) int { return a.chart.Zones[z].Number }

// Neighbours lists the zones that z touches, land and sea, in rising order.
func (a *Atlas) Neighbours(z Zone) []Zone { return slices.Clip(a.neighbours[z]) }

// Adjacent reports whether two zones are neighbours.
func (a *Atlas) Adjacent(x, y Zone) bool { return slices.Contains(a.neighbours[x], y) }

// Find returns the zone that a player means, or a refusal with the candidates.
func (a *Atlas) Find(typed string) (Zone, error) { return a.names.Find(typed) }

// Exact finds a zone by a whole name or alias.
func (a *Atlas) Exact(name string) (Zone, bool) { return a.names.Exact(name) }

// Spellings yields each zone with each of its names.
func (a *Atlas) Spellings() iter.Seq2[Zone, string] { return a.names.Spellings() }

// Canals lists the canals, in the order of the file.
func (a *Atlas) Canals() []Canal { return slices.Clip(a.canals) }

// Continent is as the file gives it, such as "Europe". It may be empty.
func (a *Atlas) Continent(z Zone) string { return a.continents[z] }

// Island reports whether z is a territory that touches no other.
func (a *Atlas) Island(z Zone) bool {
	return !a.Sea(z) && !slices.ContainsFunc(a.neighbours[z], func(n Zone) bool { return !a.Sea(n) })
}

// Chart is the map as a picture, with its zones in the same order.
func (a *Atlas) Chart() *view.Chart { return &a.chart }

// Colour is the one that the map gives a seat, as rrggbb. It may be empty.
func (a *Atlas) Colour(seat rules.Seat) string {
	colour, _ := a.colours.Exact(string(seat))
	return colour
}

// Centre is the point at which a zone's counters stand and its arrows end.
func (a *Atlas) Centre(z Zone) view.Point { return a.chart.Zones[z].Centre }
