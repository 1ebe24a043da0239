package atlas_test

import (
	"crypto/rand"
	"testing"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/view"
	"umpire/templates"
)

// crowded is a position with more on it than a game has: every territory is
// garrisoned, and every other sea zone has a fleet.
func crowded(tb testing.TB, a *atlas.Atlas) view.Map {
	tb.Helper()
	m := view.Map{Chart: a.Chart(), Sides: []string{"Germany", "USSR", "Japan", "UK", "France", "Italy", "China", "USA"}}
	var capitals []atlas.Zone
	for _, name := range []string{"Berlin", "Moscow", "Tokyo", "London", "Paris", "Rome", "Chungking", "Washington"} {
		capitals = append(capitals, zone(tb, a, name))
		for _, kind := range []string{"capital", "victory city", "factory"} {
			m.Badges = append(m.Badges, view.Badge{Zone: a.Name(zone(tb, a, name)), Kind: kind})
		}
	}
	troops := [][2]string{{"inf", "infantry"}, {"art", "artillery"}, {"arm", "tank"}, {"ftr", "fighter"}, {"bmb", "bomber"}, {"aa", "anti-aircraft gun"}}
	ships := [][2]string{{"trn", "transport"}, {"sub", "submarine"}, {"dd", "destroyer"}, {"bb", "battleship"}}
	for z := range atlas.Zone(a.Len()) {
		side, away := 0, a.Len()
		for i, capital := range capitals {
			if moves := len(shortestPath(a, capital, z, func(atlas.Zone) bool { return true })) - 1; moves < away {
				side, away = i, moves
			}
		}
		units := ships[:int(z)%2*(1+int(z)/2%4)]
		if !a.Sea(z) {
			units = troops[:max(1, len(troops)-2*away)]
			m.Holdings = append(m.Holdings, view.Holding{Zone: a.Name(z), Side: side, Value: max(1, 10-4*away)})
		} else if z%7 == 0 {
			m.Badges = append(m.Badges, view.Badge{Zone: a.Name(z), Kind: "convoy zone"}, view.Badge{Zone: a.Name(z), Kind: "food zone", Side: side})
		}
		for i, unit := range units {
			m.Counters = append(m.Counters, view.Counter{At: a.Centre(z), Side: side, Name: unit[0], Kind: unit[1], Count: max(1, 12-4*i-3*away)})
		}
	}
	addAction(tb, a, &m)
	return m
}

func addAction(tb testing.TB, a *atlas.Atlas, m *view.Map) {
	tb.Helper()
	path := func(from, to string, through func(atlas.Zone) bool) (centres []view.Point) {
		for _, z := range shortestPath(a, zone(tb, a, from), zone(tb, a, to), through) {
			centres = append(centres, a.Centre(z))
		}
		return centres
	}
	for i, route := range freighterRoutes {
		m.Lanes = append(m.Lanes, view.Lane{Side: i % len(m.Sides), Path: path(route[0], route[1], a.Sea)})
	}
	m.Arrows = []view.Arrow{
		{Kind: "attack", Path: path("Poland", "Ukraine", isLand(a))},
		{Kind: "move", Path: path("East Germany", "Belorussia", isLand(a))},
		{Kind: "retreat", Side: 1, Path: path("West Russia", "Karelia", isLand(a))},
		{Kind: "sail", Side: 3, Path: path("UK", "Norway", a.Sea)},
		{Kind: "attack", Side: 7, Path: path("Hawaii", "Midway", a.Sea)},
	}
	m.Battles = []view.Point{a.Centre(zone(tb, a, "Ukraine")), a.Centre(zone(tb, a, "Midway"))}
}

func draw(tb testing.TB, m *view.Map) []byte {
	tb.Helper()
	pictures, err := templates.Pictures(view.Report{Sections: []view.Section{{Blocks: []view.Block{{Map: m}}}}})
	if err != nil {
		tb.Fatal(err)
	}
	return pictures[0].PNG
}

func TestACrowdedWorldFitsInAMail(t *testing.T) {
	m := crowded(t, world(t))
	if size := len(draw(t, &m)); size > 400_000 {
		t.Errorf("the picture has %d bytes", size)
	}
}

func BenchmarkWorldPicture(b *testing.B) {
	a := world(b)
	whole := crowded(b, a)
	closeUp := whole
	closeUp.Focus = whole.Arrows[1].Path
	for name, m := range map[string]*view.Map{"whole": &whole, "close-up": &closeUp} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				m.Caption = rand.Text() // or it would come from the cache
				b.ReportMetric(float64(len(draw(b, m)))/1000, "KB")
			}
		})
	}
}
