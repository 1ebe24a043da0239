package picture

import (
	"slices"
	"testing"

	"umpire/adjudicator/view"
)

func TestAZoneIsNotFoundInALongerNameOrAPowers(t *testing.T) {
	m := &view.Map{Sides: []string{"Japan"}, Chart: &view.Chart{Zones: []view.Zone{
		{Name: "India", Centre: view.Point{1, 1}}, {Name: "Indian Ocean", Centre: view.Point{2, 2}}, {Name: "Japan", Centre: view.Point{3, 3}},
	}}}
	if got := zonesNamed("Japan lacked a food transport in Indian Ocean.", m); !slices.Equal(got, []view.Point{{2, 2}}) {
		t.Errorf("found the zones at %v", got)
	}
}
