package restore

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
)

const (
	carol        = "carol@example.org"
	createPenang = "CREATE penang malaya\nSEAT japan " + carol + "\nSEAT commonwealth " + bob + "\nSTART"
)

// The lost judge had a higher cap, as if its config had been changed since the backup.
func TestAFloodOfStrangersCostsARestoreNoGame(t *testing.T) {
	const strangers, keylessCap = 12, 20
	o := newOriginal(t, judge.Policy{})
	for i := range strangers {
		o.answer(fmt.Sprintf("stranger%d@example.org", i), judge.Address, "CREATE spam malaya")
	}
	o.answer(gm, judge.Address, createPenang)
	o.write(gm, "CONFIRM")
	o.Want(o.write(carol, march), "Accepted")

	o.Policy.MaxKeylessPerDay = keylessCap
	h := o.replace(time.Minute, time.Time{})
	h.Check(catchUp(h, o.inbox, -1))
	o.wantSame(h, "penang")
	if answered := strings.Count("\n"+h.Collect(), "\nstranger"); answered != keylessCap/4 { // the part for CREATE
		t.Errorf("%d strangers were answered", answered)
	}
}

func TestARestoreIssuesTheKeyInAMailThatALimitWithholds(t *testing.T) {
	o := newOriginal(t, judge.Policy{})
	o.write(gm, "DEPUTY "+carol)
	o.write(gm, "CONFIRM")
	for range 30 { // as many as carol may be sent in a day
		o.write(gm, "EXTEND 1h")
	}
	o.answer(gm, judge.Address, "CREATE penang malaya\nSEAT japan "+carol)
	o.unread = day // so the lost judge counts it in a new day, and a restore does not
	o.write(gm, "CONFIRM")
	o.unread = 0
	o.Want(o.write(carol, "TIMEZONE Asia/Tokyo"), "[penang]", "Tokyo")

	h := o.replace(time.Minute, time.Time{})
	h.Check(catchUp(h, o.inbox, -1))
	o.wantSame(h, "penang")
}
