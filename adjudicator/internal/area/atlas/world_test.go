package atlas_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/yamlfile"
)

func worldFile(tb testing.TB) yamlfile.File {
	tb.Helper()
	text, err := os.ReadFile("../../../scenarios/maps/world.yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return yamlfile.File{Name: "world.yaml", Text: string(text)}
}

func world(tb testing.TB) *atlas.Atlas {
	tb.Helper()
	a, err := atlas.Load(worldFile(tb))
	if err != nil {
		tb.Fatal(err)
	}
	return a
}

func zone(tb testing.TB, a *atlas.Atlas, name string) atlas.Zone {
	tb.Helper()
	z, ok := a.Exact(name)
	if !ok {
		tb.Fatalf("the map has no %s", name)
	}
	return z
}

func isLand(a *atlas.Atlas) func(atlas.Zone) bool {
	return func(z atlas.Zone) bool { return !a.Sea(z) }
}

// shortestPath is a shortest path, with both its ends, or nil.
func shortestPath(a *atlas.Atlas, from, to atlas.Zone, through func(atlas.Zone) bool) []atlas.Zone {
	next := map[atlas.Zone]atlas.Zone{to: to}
	for queue := []atlas.Zone{to}; len(queue) > 0; queue = queue[1:] {
		for _, n := range a.Neighbours(queue[0]) {
			if _, seen := next[n]; !seen {
				if next[n] = queue[0]; through(n) {
					queue = append(queue, n)
				}
			}
		}
	}
	if _, reached := next[from]; !reached {
		return nil
	}
	path := []atlas.Zone{from}
	for z := from; z != to; z = next[z] {
		path = append(path, next[z])
	}
	return path
}

// freighterRoutes are those of MM-2.
var freighterRoutes = [][2]string{
	{"UK", "Canada"}, {"UK", "South Africa"}, {"South Africa", "Southern Iran"}, {"India", "Australia"},
	{"Southern France", "French Guyana"}, {"Southern France", "French West Africa"},
	{"East Germany", "Sweden"}, {"West Germany", "Norway"}, {"Murmansk", "UK"}, {"Archangel", "UK"}, {"Southern Italy", "Libya"},
	{"Japan", "Marshall Islands"}, {"Japan", "Caroline Islands"}, {"Japan", "Mariana Islands"}, {"Japan", "China"}, {"Japan", "Thailand"},
	{"Eastern USA", "Brazil"}, {"Eastern USA", "Saudi Arabia"}, {"Western USA", "Australia"}, {"Eastern USA", "UK"}, {"Eastern USA", "Murmansk"},
}

func TestEveryFreighterRouteCanBeSailed(t *testing.T) {
	a := world(t)
	for _, route := range freighterRoutes {
		if len(shortestPath(a, zone(t, a, route[0]), zone(t, a, route[1]), a.Sea)) < 3 {
			t.Errorf("no sea joins %s to %s", route[0], route[1])
		}
	}
}

func TestDistancesMakeTheUsualGame(t *testing.T) {
	a := world(t)
	anywhere := func(atlas.Zone) bool { return true }
	for _, c := range []struct {
		from, to string
		through  func(atlas.Zone) bool
		moves    int
	}{
		{"Berlin", "Moscow", isLand(a), 4},
		{"East Germany", "Ukraine", isLand(a), 2},
		{"Poland", "Ukraine", isLand(a), 1},
		{"Karelia", "West Russia", isLand(a), 1},
		{"Manchuria", "Moscow", isLand(a), 4},
		{"Libya", "Persia", isLand(a), 4},
		{"Malaya", "India", isLand(a), 3},
		{"West Germany", "UK", anywhere, 2},
		{"UK", "Norway", a.Sea, 2},
		{"Biscay", "North Atlantic", a.Sea, 1},
		{"Canada", "UK", a.Sea, 3},
		{"Eastern Seaboard", "Western Approaches", a.Sea, 3},
		{"California Coast", "Japan Trench", a.Sea, 4},
	} {
		if got := len(shortestPath(a, zone(t, a, c.from), zone(t, a, c.to), c.through)) - 1; got != c.moves {
			t.Errorf("%s to %s takes %d moves, want %d", c.from, c.to, got, c.moves)
		}
	}
}

func TestChokePointsAreTheOnlyWayThrough(t *testing.T) {
	a := world(t)
	for name, want := range map[string][]string{
		"Baltic Sea":            {"North Sea"},
		"Black Sea":             {"Eastern Mediterranean"},
		"Persian Gulf":          {"Arabian Sea"},
		"White Sea":             {"Barents Sea"},
		"Western Mediterranean": {"Gulf of Cadiz", "Tyrrhenian Sea"},
		"Gibraltar":             {"Gulf of Cadiz", "Western Mediterranean"},
		"Panama":                {"Caribbean Sea", "Gulf of Panama"}, // IN-6
	} {
		var got []string
		for _, n := range a.Neighbours(zone(t, a, name)) {
			if a.Sea(n) {
				got = append(got, a.Name(n))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s touches the seas %q, want %q", name, got, want)
		}
	}
}

func TestTheFoodZonesLieWhereTheRulesPutThem(t *testing.T) {
	a := world(t)
	for _, c := range []struct {
		sea, land   string
		east, south int
	}{
		{"Guiana Basin", "Brazil", 0, -1},
		{"Biscay", "Western Europe", -1, 0},
		{"Japan Trench", "Japan", 1, 0},
		{"Iceland Basin", "Britain", -1, -1},
		{"Iceland Basin", "Greenland", 0, 0},
	} {
		sea, land := zone(t, a, c.sea), zone(t, a, c.land)
		s, l := a.Centre(sea), a.Centre(land)
		if !a.Adjacent(sea, land) || (s[0]-l[0])*c.east < 0 || (s[1]-l[1])*c.south < 0 {
			t.Errorf("%s is not on the right coast of %s", c.sea, c.land)
		}
	}
}

func TestIslandsAreIslands(t *testing.T) {
	a := world(t)
	for name := range strings.SplitSeq("Britain,Japan,Ireland,Greenland,Ceylon,Madagascar,East Indies,Borneo,New Guinea,Formosa,Hawaii", ",") {
		if !a.Island(zone(t, a, name)) {
			t.Errorf("%s touches other land", name)
		}
	}
}

func TestEveryZoneCanBeReachedAndEverySeaHasItsNumber(t *testing.T) {
	a := world(t)
	for z := range atlas.Zone(a.Len()) {
		if shortestPath(a, z, 0, func(n atlas.Zone) bool { return a.Sea(n) || !a.Sea(z) }) == nil {
			t.Errorf("%s is cut off", a.Name(z))
		}
		if a.Sea(z) && zone(t, a, "SZ "+strconv.Itoa(a.Number(z))) != z {
			t.Errorf("%s is not found by its number", a.Name(z))
		}
	}
}

func TestTheWorldIsSmallEnoughForEveryLog(t *testing.T) {
	if size := len(worldFile(t).Text); size > 120_000 {
		t.Errorf("the file has %d bytes", size)
	}
}
