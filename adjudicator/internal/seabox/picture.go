package seabox

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// An area's boxes are drawn in two rows of three around its point, each large
// enough for a stack under its name.
const (
	chartStep             = 100
	cellWidth, cellHeight = 92, 128
)

// cells is in the sequence of drawing.
var cells = []int{4, 3, 2, 1, 0, convoyBox}

func cell(area *place, box int) view.Point {
	i := slices.Index(cells, box)
	return view.Point{area.at[0] + (i%3-1)*cellWidth, area.at[1] + (i/3*2-1)*cellHeight/2}
}

func rectangle(middle view.Point, width, height int) []view.Point {
	left, top := middle[0]-width/2, middle[1]-height/2
	return []view.Point{{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}}
}

func drawArea(c *view.Chart, area *place, label *view.Point) {
	if label == nil {
		label = &view.Point{area.at[0], area.at[1] - cellHeight - chartStep*3/10}
	}
	for _, box := range cells {
		c.Areas = append(c.Areas, view.Area{Name: targetName(box), Kind: "sea box", Outline: rectangle(cell(area, box), cellWidth, cellHeight)})
	}
	c.Places = append(c.Places, view.Place{Name: area.name, Kind: "sea", At: *label})
}

func drawBorder(c *view.Chart, line []view.Point) {
	c.Lines = append(c.Lines, view.Line{Kind: "sea border", Points: line})
}

// drawLand gives all land one colour. An area tints the land within its
// outline, so this one covers the chart, under the boxes.
func drawLand(c *view.Chart) {
	if c.Land != nil {
		c.Areas = slices.Insert(c.Areas, 0, view.Area{Kind: "land", Outline: rectangle(view.Point{c.Width / 2, c.Height / 2}, c.Width, c.Height)})
	}
}

func closeUp(at *place) []view.Point { return rectangle(at.at, 4*cellWidth, 3*cellHeight) }

func spot(at *place, box int) view.Point {
	if at.port {
		return at.at
	}
	return cell(at, box)
}

// livery keeps blue for the side that runs the convoys.
func livery(s *side) int { return s.enemy.id }

// Map implements rules.Mapper.
func (p *position) Map(b rules.SeatContext) *view.Map {
	m := &view.Map{
		Chart: p.picture, Sides: []string{p.sides[1].title, p.sides[0].title}, Pale: "face down",
		Caption: p.date(min(p.turn, b.Options.Int(lastTurnOption))) + ". The convoys and their escorts are drawn beside box 0",
	}
	for _, s := range p.sides {
		for _, area := range p.areas {
			if n := p.convoysOf(s, area); n > 0 {
				m.Counters = append(m.Counters, view.Counter{At: cell(area, convoyBox), Side: livery(s), Name: strconv.Itoa(n), Values: "convoy"})
			}
			for _, u := range p.counters(s, area) {
				m.Counters = append(m.Counters, view.Counter{
					At: cell(area, p.of(u).box), Side: livery(s), Name: u.face, Kind: u.symbol(), Values: u.code, Reduced: p.of(u).down,
				})
			}
		}
		for _, port := range p.portsOf(s) {
			m.Counters = append(m.Counters, p.harbour(s, port)...)
		}
	}
	facts := b.Recent
	if s := p.seated(b.Seat); s != nil && len(b.Orders) > 0 {
		t, _ := p.plan(s, b.Options, b.Orders)
		facts = nil
		for _, d := range t.deeds {
			facts = append(facts, d.facts...)
		}
	}
	p.mark(m, facts)
	return m
}

func (u *unit) symbol() string {
	switch {
	case u.flies():
		return "aircraft"
	case u.dives():
		return "submarine"
	}
	return lists.Either(u.class == carrier, "carrier", "ship")
}

// harbour sums up a port, where there is no room to show each unit.
func (p *position) harbour(s *side, port *place) (counters []view.Counter) {
	units := p.counters(s, port)
	count := func(n int, what string) {
		if n > 0 {
			counters = append(counters, view.Counter{At: port.at, Side: livery(s), Name: fmt.Sprint(n), Values: what})
		}
	}
	ships, subs := lists.Count(units, (*unit).surfaced), lists.Count(units, (*unit).dives)
	count(ships, lists.Either(ships == 1, "ship", "ships"))
	count(subs, lists.Either(subs == 1, "sub", "subs"))
	count(lists.Count(units, (*unit).flies), "air")
	count(p.convoys[port.id]+p.resting[port.id], "convoy")
	return counters
}

// mark draws one arrow for each side's moves between two places, and the battles.
func (p *position) mark(m *view.Map, facts []rules.Fact) {
	l := lookup{position: p}
	var drawn []string
	arrow := func(kind string, s *side, path []string, box int) {
		if len(path) == 0 {
			return
		}
		from, to := l.place(p.places, path[0]), l.place(p.places, path[len(path)-1])
		if key := fmt.Sprint(s.id, from.id, to.id); from != to && !slices.Contains(drawn, key) {
			drawn = append(drawn, key)
			points := []view.Point{from.at}
			for _, name := range lists.Either(kind == "sail", path[1:], nil) {
				if area := l.place(p.places, name); area != to {
					points = append(points, area.at)
				}
			}
			end := spot(to, box)
			if len(points) == 1 { // a voyage of two points would be bent round the coast, over the areas' names
				points = append(points, view.Point{(from.at[0] + end[0]) / 2, (from.at[1] + end[1]) / 2})
			}
			m.Arrows = append(m.Arrows, view.Arrow{Kind: kind, Side: livery(s), Path: append(points, end)})
		}
	}
	for _, fact := range facts {
		switch f := fact.(type) {
		case moved:
			u, _ := l.unit(f.Unit)
			arrow(lists.Either(u.flies(), "move", "sail"), u.side, f.Path, lists.Either(f.Escort, convoyBox, f.Box))
		case convoysChanged:
			arrow("sail", p.sides[0], f.Path, convoyBox)
		case fought:
			m.Battles = append(m.Battles, spot(l.place(p.places, f.At), convoyBox))
		}
	}
}
