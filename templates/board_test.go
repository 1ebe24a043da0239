package templates

import (
	"math"
	"testing"

	"umpire/adjudicator/view"
)

func TestAWholeDrawingSaysWhereItsCountersAre(t *testing.T) {
	at := view.Point{700, 300}
	d, err := DrawWhole(view.Map{
		Chart: &view.Chart{Width: 1000, Height: 800, Step: 100}, Focus: []view.Point{{0, 0}}, Counters: []view.Counter{{At: at, Name: "56"}},
	})
	if err != nil || len(d.Stacks) != 1 {
		t.Fatal(d.Stacks, err)
	}
	if math.Abs(d.Width-1000) > 2 || d.Height < 800 {
		t.Errorf("the drawing is %v by %v chart units", d.Width, d.Height)
	}
	if s := d.Stacks[0]; s.At != at || s.X > 700 || s.X+s.Width < 700 || s.Y > 300 || s.Y+s.Height < 300 || s.Width > 100 {
		t.Errorf("the counter at %v is in %+v", at, s)
	}
}
