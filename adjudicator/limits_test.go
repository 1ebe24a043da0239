package adjudicator

import (
	"strings"
	"testing"
)

func TestHonestLongMailIsWithinTheLimits(t *testing.T) {
	t.Parallel()
	h := newHarness(t, library)
	setUp := []string{"CREATE world world-1939"}
	for seat := range strings.FieldsSeq("germany ussr japan uk france italy china usa") {
		setUp = append(setUp, "SEAT "+seat+" "+alice)
	}
	h.write(gm, append(setUp, "START")...)
	post := "Combat Move - Germans\n2 armour and 6 infantry moved from East Germany to Poland\nCombat - Germans\n" +
		strings.Repeat("Germans roll dice for 2 armour and 6 infantry in Poland, round 2 : 3/8 hits, 2.00 expected hits\n", 700) + "Turn Complete - Germans"
	for name, text := range map[string]string{
		"a pasted post of 13,000 words": post,
		"press of 12,000 words":         strings.Repeat("PRESS TO gamemaster\n"+strings.Repeat("we shall see about that then\n", 500)+"END PRESS\n", 4),
		"a turn of 250 long lines":      "CHECK\n" + strings.Repeat("MOVE 2 infantry, 1 tank from East Germany to Poland\n", 250),
	} {
		if d := h.write(alice, text); d.OverLimit || strings.Contains(asJSON(d.Mails[0].Report.Sections), "Is this for") {
			t.Errorf("%s: %.400s", name, asJSON(d.Mails))
		}
	}
	if d := h.write(alice, strings.Repeat("MOVE 2 infantry, 1 tank from East Germany to Poland\n", 301)); !strings.Contains(asJSON(d.Mails), "Is this for") {
		t.Errorf("3,010 words were tried for every seat: %.400s", asJSON(d.Mails))
	}
}

func TestConfirmingDoesNotAddUpToMoreThanTheLimit(t *testing.T) {
	t.Parallel()
	h := startMalaya(t, gm)
	disputes := strings.Repeat("DISPUTE 1.1 no\n", 6)
	h.held[alice] = &Held{Lines: linesOf(disputes)}
	if d := h.write(alice, "CONFIRM", disputes); !d.OverLimit || len(d.Events) > 0 {
		t.Errorf("%d events, and %.400s", len(d.Events), asJSON(d.Mails))
	}
}
