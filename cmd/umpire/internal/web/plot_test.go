package web

import (
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator/view"
)

func TestCurvesOfOneColourAllDiffer(t *testing.T) {
	graph := view.Graph{Curves: make([]view.Curve, 28)}
	for i := range graph.Curves {
		graph.Curves[i].Samples = []view.Sample{{Turn: 0, Value: 1}, {Turn: 1, Value: 2}}
	}
	var out strings.Builder
	if err := pages.ExecuteTemplate(&out, "graphs", page{Data: []plot{newPlot(graph, "turn", nil)}}); err != nil {
		t.Fatal(err)
	}
	for what, pattern := range map[string]string{"curves": `<polyline.*\n.*`, "keys": `<li>.*`} {
		looks := map[string]bool{}
		for _, look := range regexp.MustCompile(pattern).FindAllString(out.String(), -1) {
			looks[look] = true
		}
		if len(looks) != len(graph.Curves) {
			t.Errorf("%d %s have %d looks", len(graph.Curves), what, len(looks))
		}
	}
}
