package seabox_test

import "testing"

// standings gives each standing order in full, or nothing if it is refused.
var standings = map[string]string{
	"target convoys":                            "target convoys",
	"Target boxes 2, 0 and convoys":             "target convoys, box 0, box 2",
	"in the Faroes Gap, target all":             "target all in Faroes Gap",
	"North Atlantic: subs lie low":              "submarines lie low in North Atlantic",
	"target default in biscay":                  "target as usual in Bay of Biscay",
	"surprise avoid if outgunned, else columns": "surprise avoid if outgunned, else columns",
	"surprise target, target, defense":          "surprise target, then target, then defend",
	"round subs, then surface":                  "round submarine, surface",
	"break off after 1 loss":                    "break off after 1 losses",
	"search with up to 6":                       "search with up to 6",
	"patrols home":                              "patrols go home",
	"never break off":                           "break off never",
	"patrols stay in box 3 for Biscay":          "patrols stay if box 3 in Bay of Biscay",
	"patrols return to base":                    "patrols go home",
	"react if there are convoys":                "react if convoys",
	"react if box 5":                            "",
	"react if box n":                            "",
	"surprise me":                               "",
	"round air, air":                            "",
	"target all in Brest":                       "",
	"escorts stay":                              "",
}

func TestParseStanding(t *testing.T) {
	p := scenario(t, atlanticPaths).Open()
	for line, want := range standings {
		if got, err := p.ParseStanding("germany", line); got.Text != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v; want %q", line, got.Text, err, want)
		}
	}
}
