package adjudicator

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// startLongWar has alice play the West, which has the treasury Colony, and the Clans.
func startLongWar(t *testing.T) *harness {
	t.Helper()
	h := newHarness(t, NewLibrary(fstest.MapFS{
		"long-war.yaml": {Data: lo.Must(os.ReadFile("internal/area/testdata/standin.yaml"))},
		"map.yaml":      {Data: lo.Must(os.ReadFile("internal/area/testdata/league/map.yaml"))},
	}))
	h.write(sam, "CREATE war long-war", "SEAT west "+alice, "SEAT clans "+alice, "SEAT east "+bob, "START")
	return h
}

func TestLinesThatBelongTogether(t *testing.T) {
	const move = "MOVE 1 infantry from Westmark to Ford"
	for _, c := range []struct{ name, mail, filed, says string }{
		{name: "a treasury's heading", mail: "Colony:\nbuy 2 inf\nWest:\nbuy 1 inf", filed: "BUY 1 infantry|BUY 2 infantry for Colony"},
		{name: "with other orders below it", mail: "== for Colony ==\nbuy 2 inf\nncm\nplace 2 inf in Port", filed: "BUY 2 infantry for Colony|NONCOMBAT|PLACE 2 infantry in Port"},
		{name: "a heading that may be another treasury's", mail: "Colony:\nbuy 2 inf\nHomeland:\nbuy 1 inf", filed: "BUY 2 infantry for Colony", says: "whose money"},
		{name: "a remark is no treasury", mail: "Shopping:\nbuy 1 inf", filed: "BUY 1 infantry"},
		{name: "a placement in another seat's land", mail: "buy 1 inf\nncm\n" + move + "\nplace 1 inf in Fen", filed: "BUY 1 infantry|" + move + "|NONCOMBAT", says: "WC-12"},
	} {
		h := startLongWar(t)
		said := asJSON(h.write(alice, c.mail).Mails)
		filed := slices.Sorted(slices.Values(rules.OrderTexts(h.state().Filing("west").Orders)))
		if strings.Join(filed, "|") != c.filed || !strings.Contains(said, c.says) || strings.Contains(said, "Is this for") {
			t.Errorf("%s: on file are %q, after %s", c.name, filed, said)
		}
	}
}

func TestRetreatTermsCanStandBelowTheirAttack(t *testing.T) {
	h := startLongWar(t)
	h.write(sam, "ADJUST ADD west 3 inf in Ford")
	h.write(alice, "attack Hill with 3 inf from Ford", "retreat after round 1")
	if filed := rules.OrderTexts(h.state().Filing("west").Orders); !slices.Contains(filed, "ATTACK Hill retreat after round 1") {
		t.Errorf("on file are %q", filed)
	}
}
