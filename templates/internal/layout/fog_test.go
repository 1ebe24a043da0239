package layout_test

import (
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates/internal/layout"
	"umpire/templates/internal/scene"
)

func shapesOfType[S scene.Shape](m *view.Map) []S {
	return lo.FilterMap(lo.Must(layout.Map(m)).Shapes, func(shape scene.Shape, _ int) (S, bool) {
		s, ok := shape.(S)
		return s, ok
	})
}

func TestALastKnownPositionIsDashedDatedAndCountedApart(t *testing.T) {
	here, seen := view.Counter{Name: "11", Kind: "infantry", Values: "8-6-7"}, view.Counter{Name: "?", Kind: "armour", LastSeen: "turn 3"}
	const key = "last seen there, and when"
	for name, c := range map[string]struct {
		stack []view.Counter
		words []string
	}{
		"alone":           {[]view.Counter{seen}, []string{"?", "turn 3", key}},
		"a port's sum":    {[]view.Counter{{Name: "7", Values: "ships", LastSeen: "start"}}, []string{"7", "ships", "start", key}},
		"in a stack":      {[]view.Counter{seen, here}, []string{"11", "?", "T3", key}},
		"in a tall stack": {slices.Concat(slices.Repeat([]view.Counter{seen}, 4), slices.Repeat([]view.Counter{here}, 6)), []string{"+3 more", "+4 more", "T3"}},
	} {
		m := &view.Map{Chart: &view.Chart{Width: 500, Height: 500, Step: 100}}
		for _, counter := range c.stack {
			counter.At = view.Point{250, 250}
			m.Counters = append(m.Counters, counter)
		}
		if words := lo.Map(shapesOfType[scene.Text](m), func(text scene.Text, _ int) string { return text.Words }); !lo.Every(words, c.words) {
			t.Errorf("%s: the map says %q, want %q among that", name, words, c.words)
		}
		if dashed := lo.CountBy(shapesOfType[scene.Stroke](m), func(s scene.Stroke) bool { return s.Dash > 0 }); dashed != 2 {
			t.Errorf("%s: %d edges are dashed, want the stack's and the legend's", name, dashed)
		}
	}
}

func TestOnlyGroundOutOfSightIsDarker(t *testing.T) {
	m := front()
	open := shapesOfType[scene.Fill](m)
	m.Fogged, m.InSight = true, []string{m.Chart.Areas[0].Name}
	if fogged := shapesOfType[scene.Fill](m); fogged[0].Colour != open[0].Colour || fogged[1].Colour.G >= open[1].Colour.G {
		t.Errorf("clear ground is %v, in sight %v, and out of it %v", open[0].Colour, fogged[0].Colour, fogged[1].Colour)
	}
}
