package chart

import (
	"fmt"
	"image"
	"strings"
)

// cellSteps is the room that each box has, with its margin.
const cellSteps = 2

func (d *drawing) box(z *shape, centre point) {
	half := image.Pt(d.step*7/10+1, d.step/2+1)
	z.rings = []ring{boxRing(image.Rectangle{Min: centre.Sub(half), Max: centre.Add(half)}.Intersect(image.Rectangle{Max: d.size}))}
	z.centre, z.centred, z.boxed = centre, true, true
}

// boxZonesWithoutOutline draws each zone that lacks an outline as a box: at its centre if it
// has one, and otherwise in rows under the map.
func (d *drawing) boxZonesWithoutOutline() (notes []string) {
	var names []string
	drawn, cell, below := image.Rectangle{Max: d.size}, cellSteps*d.step, 0
	columns := max(1, d.size.X/cell)
	for _, z := range d.zones {
		if len(z.rings) > 0 {
			continue
		}
		at := z.centre
		if !z.centred || !at.In(drawn) {
			at = image.Pt(below%columns*cell+cell/2, drawn.Max.Y+below/columns*cell+cell/2)
			d.size = image.Pt(max(d.size.X, cell), at.Y+cell/2)
			below++
		}
		d.box(z, at)
		names = append(names, z.Name)
	}
	if len(names) > maxListed {
		names = append(names[:maxListed], fmt.Sprintf("and %d more", len(names)-maxListed))
	}
	if names == nil {
		return nil
	}
	return []string{"These zones are drawn as boxes, since polygons.txt does not outline them: " + strings.Join(names, ", ") + "."}
}
