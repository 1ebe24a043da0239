package area

import (
	"slices"
	"strings"
	"testing"
)

// The audit of a stored game compares each lapse's rule, so that must not follow
// the cause that the sentence gives. A resolution does not check its orders, so
// these lapse as if the dice had overtaken them.
func TestALapseKeepsItsRuleWhateverItsCause(t *testing.T) {
	for _, c := range []struct{ given, order, rule, cause string }{
		{"", "PLACE 1 inf in Austria", "WC-12", "no factory in Austria"},
		{"owner West Germany germany taken", "PLACE 1 inf in West Germany", "WC-12", "not held the factory"},
		{"", "PLACE 1 sub in Biscay", "WC-12", "no factory beside Biscay"},
		{"", "PLACE 1 sub in Biscay from Austria", "WC-12", "Austria is not beside Biscay"},
		{"owner West Germany germany taken", "PLACE 1 sub in North Sea from West Germany", "WC-12", "not held the factory"},
		{"clear Baltic Sea, North Sea", "MOVE 1 inf from East Germany to Baltic Sea", "WC-6", "no transport to take"},
		{"clear Baltic Sea, North Sea; add germany 1 transport in Azores", "MOVE 1 inf from East Germany to Baltic Sea", "WC-6", "moves to fetch"},
		// What stops this transport is a refusal under WC-5.
		{
			"clear Baltic Sea, North Sea; add germany 1 transport in Norwegian Sea; add uk 1 cruiser in North Sea",
			"MOVE 1 inf from East Germany to Baltic Sea", "WC-6", "cannot reach the coast",
		},
	} {
		b := newTestGame(t, "world-1939", 1)
		given := "set turn 1 germany noncombat; set reserve germany 1 inf, 1 sub; " + c.given
		for line := range strings.SplitSeq(strings.TrimSuffix(given, "; "), "; ") {
			adjusted(t, b.game, "\tADJUST "+line)
		}
		lapse := b.resolve(b.parse([]string{c.order}))[0]
		if !slices.Contains(lapse.Tags, "order lapsed") || lapse.Rule != c.rule || !strings.Contains(lapse.Text, c.cause) {
			t.Errorf("%s gave %s %s, want %s ... %s", c.order, lapse.Rule, lapse.Text, c.rule, c.cause)
		}
	}
}
