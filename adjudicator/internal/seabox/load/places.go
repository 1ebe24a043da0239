package load

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/present"
	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func (l *loader) readMap(f *schema.Map) {
	s := l.scenario
	s.PlaceNames = syntax.NewNames[*state.Place]("sea area or port")
	l.number(f.Format, "format", 1, 1)
	l.number(f.Width, "width", 1, maxChart)
	l.number(f.Height, "height", 1, maxChart)
	if len(f.Areas) == 0 || len(f.Areas)+len(f.Ports) > maxPlaces {
		l.failf(0, "a map needs a sea area, and has at most %d areas and ports", maxPlaces)
		return
	}
	for _, a := range f.Areas {
		area := l.addPlace(a.Name, a.Aliases, a.Boxes)
		area.Zone, area.FlightCost = l.text(a.Zone, "zone"), l.number(a.Flight, "flight", 1, maxFactor)
		s.Areas, s.Zones = append(s.Areas, area), lists.AppendUnique(s.Zones, area.Zone)
	}
	for _, p := range f.Ports {
		port := l.addPlace(p.Name, p.Aliases, p.At)
		port.Port, port.Next = true, l.areas(p.On...)
		if len(p.On) == 0 {
			l.failf(p.Name.Line, "%s must be on a sea area", port.Name)
		}
		s.Ports = append(s.Ports, port)
	}
	l.linkAreas(f.Areas)
	s.Chart = present.Chart(f, l.readCoast(f.Coast))
}

func (l *loader) addPlace(name schema.Text, aliases []string, point view.Point) *state.Place {
	s := l.scenario
	place := &state.Place{ID: len(s.Places), Name: l.name(name), Point: point}
	if !s.PlaceNames.Add(place, place.Name, aliases...) {
		l.failf(name.Line, "%s has the name or alias of another place", place.Name)
	}
	s.Places = append(s.Places, place)
	return place
}

// linkAreas joins neighbours both ways, and checks that the sea is one piece.
func (l *loader) linkAreas(entries []schema.Area) {
	areas := l.scenario.Areas
	for i, area := range areas {
		for _, other := range l.areas(entries[i].Next...) {
			if other != area && !slices.Contains(area.Next, other) {
				area.Next, other.Next = append(area.Next, other), append(other.Next, area)
			}
		}
	}
	for i, route := range l.scenario.Flights(areas[0]) {
		if route.Path == nil {
			l.failf(entries[i].Name.Line, "no way leads from %s to %s", areas[0].Name, areas[i].Name)
		}
	}
}

// readCoast reads outlines of land, each a run of points: "10,20 15,25".
func (l *loader) readCoast(outlines []schema.Text) (land [][]view.Point) {
	for _, text := range outlines {
		var ring []view.Point
		for pair := range strings.FieldsSeq(text.Value) {
			var p view.Point
			if _, err := fmt.Sscanf(pair, "%d,%d", &p[0], &p[1]); err != nil {
				l.failf(text.Line, "%s is not a point, such as 10,20", prose.Quote(pair))
				break
			}
			ring = append(ring, p)
		}
		land = append(land, ring)
	}
	return land
}

// place records a mistake and returns nil if there is no such place.
func (l *loader) place(name schema.Text) *state.Place {
	at, ok := l.scenario.PlaceNames.Exact(name.Value)
	if !ok {
		l.failf(name.Line, "the map has no sea area or port called %s", prose.Quote(name.Value))
	}
	return at
}

// areas looks up sea areas, and leaves out each that is a mistake.
func (l *loader) areas(names ...schema.Text) (areas []*state.Place) {
	for _, name := range names {
		switch at := l.place(name); {
		case at == nil:
		case at.Port:
			l.failf(name.Line, "%s is a port, and a sea area is wanted", at.Name)
		case slices.Contains(areas, at):
			l.failf(name.Line, "%s is listed twice", at.Name)
		default:
			areas = append(areas, at)
		}
	}
	return areas
}
