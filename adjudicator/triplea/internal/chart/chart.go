// Package chart turns the drawing files of a TripleA map into an Umpire map
// file, which docs/authoring/world-map.md describes. It draws every zone that it
// is given, however little the files say of it.
package chart

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/atlas"
)

// Zone is a territory or a sea zone. Only one of two neighbours need list the other.
type Zone struct {
	Name    string
	Sea     bool
	Touches []string
}

// Canal joins two sea zones for whoever holds its banks.
type Canal struct {
	Name    string
	Between [2]string
	Banks   []string
}

// Files are the text of polygons.txt, centers.txt and map.properties. Any of
// the three may be empty.
type Files struct{ Polygons, Centres, Properties []byte }

// Geometry is what the files say. It can be drawn once.
type Geometry struct {
	properties
	outlines map[string][]ring
	centres  map[string]point
	notes    []string
	err      error
}

// Read needs nothing of the game, so it can run while that is being read. Draw
// reports its mistakes.
func (f Files) Read() *Geometry {
	outlines, badOutlines := readPolygons(f.Polygons)
	centres, badCentres := readCentres(f.Centres)
	if badOutlines == nil {
		simplifyOutlines(outlines)
	}
	t := &Geometry{outlines: outlines, centres: centres, err: errors.Join(badOutlines, badCentres)}
	// The picture can do without a colour, so a bad one stops nothing.
	var err error
	if t.properties, err = readProperties(f.Properties); err != nil {
		t.notes = strings.Split(err.Error(), "\n")
	}
	return t
}

type point = image.Point

// shape is a zone, or land that is only drawn, as the map file will have it.
type shape struct {
	Zone
	neighbours []int
	rings      []ring
	centre     point
	centred    bool
	// boxed is set where a box stands in for the outline.
	boxed bool
}

type drawing struct {
	properties
	zones, wastes []*shape
	byName        map[string]int
	size          point
	step          int
}

// Draw returns the map file, and notes on what it had to make up. Its error
// gives the file and line of each mistake.
func (t *Geometry) Draw(zones []Zone, canals []Canal) (file []byte, notes []string, err error) {
	d := &drawing{properties: t.properties, byName: map[string]int{}}
	if err := cmp.Or(d.addZones(zones), t.err); err != nil {
		return nil, nil, err
	}
	notes = t.notes
	for _, z := range d.zones {
		z.rings = t.outlines[z.Name]
		z.centre, z.centred = t.centres[z.Name]
	}
	if slices.ContainsFunc(d.zones, func(z *shape) bool { return len(z.rings) > 0 }) {
		d.addWastes(t.outlines)
		d.sizeToOutlines()
		notes = append(notes, d.boxZonesWithoutOutline()...)
	} else {
		d.layOutDiagram()
		notes = append(notes, "The picture is a diagram of the connections, since no polygons.txt outlines the zones.")
	}
	d.placeCentres()
	return d.write(canals), notes, nil
}

func (d *drawing) addZones(zones []Zone) error {
	if len(zones) == 0 || len(zones) > atlas.MaxZones {
		return fmt.Errorf("the map has %d zones, and needs from 1 to %d", len(zones), atlas.MaxZones)
	}
	for i, z := range zones {
		d.zones, d.byName[z.Name] = append(d.zones, &shape{Zone: z}), i
	}
	for i, z := range d.zones {
		for _, name := range z.Touches {
			j, ok := d.byName[name]
			if !ok {
				return fmt.Errorf("%q is connected to %q, which is no zone of the map", z.Name, name)
			}
			if i != j && !slices.Contains(z.neighbours, j) {
				z.neighbours, d.zones[j].neighbours = append(z.neighbours, j), append(d.zones[j].neighbours, i)
			}
		}
	}
	return nil
}

// addWastes keeps the land that the game does not use, which would otherwise
// be a hole in its continent.
func (d *drawing) addWastes(outlines map[string][]ring) {
	for name, rings := range outlines {
		if _, used := d.byName[name]; !used && !seaName.MatchString(name) && len(rings) > 0 {
			d.wastes = append(d.wastes, &shape{Zone: Zone{Name: name}, rings: rings})
		}
	}
	slices.SortFunc(d.wastes, func(a, b *shape) int { return cmp.Compare(a.Name, b.Name) })
}

func (d *drawing) shapes() []*shape { return slices.Concat(d.zones, d.wastes) }

// sizeToOutlines sizes the chart by its outlines, since map.properties often counts a
// margin that holds only decoration.
func (d *drawing) sizeToOutlines() {
	var all []ring
	for _, s := range d.shapes() {
		all = append(all, s.rings...)
	}
	whole := moveToOrigin(all)
	for _, s := range d.shapes() {
		s.centre = s.centre.Sub(whole.Min)
	}
	d.size, d.step = whole.Size(), stepOf(whole.Size(), len(d.zones))
}

// moveToOrigin returns the bounds that the rings had.
func moveToOrigin(rings []ring) (whole image.Rectangle) {
	for _, r := range rings {
		whole = whole.Union(r.bounds())
	}
	for _, r := range rings {
		r.shift(whole.Min.Mul(-1))
	}
	return whole
}

// stepOf is the width of a small territory, about half that of the mean zone.
func stepOf(size point, zones int) int {
	return max(1, int(0.5*math.Sqrt(float64(size.X)*float64(size.Y)/float64(zones))))
}

// wraps goes by the connections: TripleA scrolls round any map that does not
// forbid it, whether or not a unit can follow.
func (d *drawing) wraps() bool {
	return !d.flat && slices.ContainsFunc(d.zones, func(z *shape) bool {
		return !z.boxed && slices.ContainsFunc(z.neighbours, func(i int) bool {
			return !d.zones[i].boxed && d.zones[i].centre.X-z.centre.X > d.size.X*2/3
		})
	})
}
