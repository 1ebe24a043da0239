package picture

import (
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

func TestEachPlaceThatMattersIsInACloseUp(t *testing.T) {
	m := &view.Map{Sides: []string{"Japan"}, Chart: &view.Chart{Step: 10}}
	at := func(name string, x int) view.Place { return view.Place{Name: name, At: view.Point{x, 0}} }
	places := []view.Place{at("Kroh", 100), at("Jitra", 0), at("Jitra", 0), at("Gurun", 10), at("Grik", 110), at("Endau", 200), at("Muar", 300)}
	for side, want := range map[string][]string{
		"Japan": {"Where most happened to you: around Jitra and Gurun", "Around Kroh and Grik", "Around Endau"},
		"":      {"Where most happened to you: around Jitra and Gurun", "Around Kroh and Grik"},
	} {
		all := frames(m, Interests{Places: places, Side: side})
		if got := lo.Map(all, func(f frame, _ int) string { return f.caption }); !slices.Equal(got, want) {
			t.Errorf("%q to act: got %q, want %q", side, got, want)
		}
		if want := []view.Point{{0, 0}, {10, 0}}; !slices.Equal(all[0].focus, want) {
			t.Errorf("%q to act: the first shows %v, want %v", side, all[0].focus, want)
		}
	}
}

func TestALastKnownPositionMakesNoFront(t *testing.T) {
	for date, want := range map[string]string{"": "Where most of your units face the enemy", "turn 2": "Where most of your units are"} {
		m := &view.Map{Sides: []string{"Japan", "Commonwealth"}, Chart: &view.Chart{Step: 10}, Counters: []view.Counter{{}, {At: view.Point{0, 20}, Side: 1, LastSeen: date}}}
		if got := frames(m, Interests{Side: "Japan", Enemies: []string{"Commonwealth"}})[0].caption; got != want {
			t.Errorf("an enemy last seen in %q gives %q, want %q", date, got, want)
		}
	}
}

func TestDistanceGoesTheShorterWayRoundTheWorld(t *testing.T) {
	m := &view.Map{Sides: []string{"Japan"}, Chart: &view.Chart{Width: 1000, Wraps: true}, Counters: []view.Counter{{At: view.Point{990, 0}}}}
	if distance := DistanceFrom(m, "Japan"); distance(view.Point{10, 0}) >= distance(view.Point{900, 0}) {
		t.Error("a point just across the join is not the nearer")
	}
}
