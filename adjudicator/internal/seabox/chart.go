package seabox

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// chart is the map: sea areas, and the ports on them.
type chart struct {
	// places holds the areas and then the ports.
	places, areas, ports []*place
	placeNames           *syntax.Names[*place]
	zones                []string
	picture              *view.Chart
}

// place is a sea area, or a port, which is also an air base.
type place struct {
	id   int
	name string
	port bool
	// next holds the areas that can be entered from it.
	next []*place
	// zone is an area's column of the weather table, and flight the range that
	// an aircraft pays to enter it.
	zone   string
	flight int
	at     view.Point
}

// the names a place within a sentence.
func (at *place) the() string { return lists.Either(at.port, "", "the ") + at.name }

// where says "at Brest" or "in the North Sea".
func (at *place) where() string { return lists.Either(at.port, "at ", "in ") + at.the() }

type chartFile struct {
	Format        numberAt
	Width, Height numberAt
	Areas         []struct {
		Name, Zone textAt
		Aliases    []string
		Flight     numberAt
		Next       []textAt
		Boxes      view.Point
		Label      *view.Point
	}
	Ports []struct {
		Name    textAt
		Aliases []string
		On      []textAt
		At      view.Point
	}
	Borders [][]view.Point
	Coast   []textAt
}

const (
	mostPlaces   = 100
	largestChart = 10_000
)

func (l *loader) readChart(f *chartFile) {
	l.chart = &chart{placeNames: syntax.NewNames[*place]("sea area or port")}
	l.within(f.Format, "format", 1, 1)
	l.picture = &view.Chart{
		Width: l.within(f.Width, "width", 1, largestChart), Height: l.within(f.Height, "height", 1, largestChart), Step: chartStep,
	}
	if len(f.Areas) == 0 || len(f.Areas)+len(f.Ports) > mostPlaces {
		l.complain(0, "a map needs a sea area, and has at most %d areas and ports", mostPlaces)
		return
	}
	for _, a := range f.Areas {
		area := l.addPlace(a.Name, a.Aliases, a.Boxes)
		area.zone, area.flight = l.word(a.Zone, "zone"), l.within(a.Flight, "flight", 1, mostFactor)
		if !slices.Contains(l.zones, area.zone) {
			l.zones = append(l.zones, area.zone)
		}
		l.areas = append(l.areas, area)
		drawArea(l.picture, area, a.Label)
	}
	for _, p := range f.Ports {
		port := l.addPlace(p.Name, p.Aliases, p.At)
		port.port, port.next = true, l.areaList(p.On)
		if len(p.On) == 0 {
			l.complain(p.Name.Line, "%s must be on a sea area", port.name)
		}
		l.ports = append(l.ports, port)
		l.picture.Places = append(l.picture.Places, view.Place{Name: port.name, Kind: "port", At: port.at})
	}
	for i, a := range f.Areas {
		for _, other := range l.areaList(a.Next) {
			if area := l.areas[i]; other != area && !slices.Contains(area.next, other) {
				area.next, other.next = append(area.next, other), append(other.next, area)
			}
		}
	}
	for i, way := range flights(l.chart, l.areas[0]) {
		if way.path == nil {
			l.complain(f.Areas[i].Name.Line, "no way leads from %s to %s", l.areas[0].name, l.areas[i].name)
		}
	}
	for _, border := range f.Borders {
		drawBorder(l.picture, border)
	}
	l.readCoast(f.Coast)
}

func (l *loader) addPlace(name textAt, aliases []string, at view.Point) *place {
	added := &place{id: len(l.places), name: l.name(name), at: at}
	if !l.placeNames.Add(added, added.name, aliases...) {
		l.complain(name.Line, "%s has the name or alias of another place", added.name)
	}
	l.places = append(l.places, added)
	return added
}

func (l *loader) readCoast(rings []textAt) {
	for _, text := range rings {
		var ring []view.Point
		for pair := range strings.FieldsSeq(text.Value) {
			var p view.Point
			if _, err := fmt.Sscanf(pair, "%d,%d", &p[0], &p[1]); err != nil {
				l.complain(text.Line, "%s is not a point, such as 10,20", prose.Quote(pair))
				break
			}
			ring = append(ring, p)
		}
		l.picture.Land = append(l.picture.Land, ring)
	}
	drawLand(l.picture)
}

// placeCalled returns nil, with a complaint, if there is no such place.
func (l *loader) placeCalled(name textAt) *place {
	at, ok := l.placeNames.Exact(name.Value)
	if !ok {
		l.complain(name.Line, "the map has no sea area or port called %s", prose.Quote(name.Value))
	}
	return at
}

func (l *loader) areaList(list []textAt) []*place {
	var areas []*place
	for _, name := range list {
		switch at := l.placeCalled(name); {
		case at == nil:
		case at.port:
			l.complain(name.Line, "%s is a port, and a sea area is wanted", at.name)
		case slices.Contains(areas, at):
			l.complain(name.Line, "%s is listed twice", at.name)
		default:
			areas = append(areas, at)
		}
	}
	return areas
}
