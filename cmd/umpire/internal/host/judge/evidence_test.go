package judge_test

import (
	"encoding/json"
	"strings"
	"testing"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/store"
	"umpire/templates"
)

const (
	sail      = "SAIL 56 Regt to Patani"
	mayBeOld  = "may be part of a quoted mail"
	hasSailed = "56 Regt sailed"
)

// lastReport is the last mail to Alice, without the marker that would give it away.
func lastReport(h *judgetest.Harness) string {
	var report view.Report
	h.Check(json.Unmarshal(h.Last[alice].Report, &report))
	return templates.Plain(report)
}

func wantNo(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(got, part) {
			t.Fatalf("%q is in:\n%.3000s", part, got)
		}
	}
}

func TestTheDoneOfAQuotedReportPlaysNoTurnAfterARestart(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(bob, "PASS")
	h.Restart()
	wantNo(t, h.Reply(alice, sail+"\n\n"+lastReport(h)), hasSailed, mayBeOld)
	h.Want(h.Reply(alice, "DONE\n\n"+lastReport(h)), hasSailed)
}

func TestOrdersBelowAnUnmarkedReportHoldDoneBack(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(bob, "PASS")
	got := h.Reply(alice, sail+"\nDONE\n"+templates.Marker+"\n"+lastReport(h)+"\nSAIL 1 Tank to Singora")
	h.Want(got, "SAIL 1 Tank to Singora", mayBeOld)
	wantNo(t, got, hasSailed)
}

func TestAnEarlierMailIsQuotedBelowNewOrdersAndTypedWhenSentAgain(t *testing.T) {
	h := judgetest.New(t)
	const first = sail + "\nWAIT"
	h.Reply(bob, "PASS")
	h.Reply(alice, first)
	wantNo(t, h.Reply(alice, first), mayBeOld)
	got := h.Reply(alice, "ADD\nSAIL 1 Tank to Singora\nDONE\n\n"+first)
	h.Want(got, mayBeOld)
	wantNo(t, got, hasSailed)
	h.Want(h.Reply(alice, "DONE"), hasSailed)
}

func TestAReminderLeavesTheEvidenceAsItWas(t *testing.T) {
	h := judgetest.New(t)
	stored := func() string {
		value, err := judge.StoreOf(h.Judge).Record(record.Evidence + "kota/" + alice)
		h.Check(err)
		return string(value)
	}
	before := stored()
	h.Now = h.Now.Add(2 * day)
	h.Check(h.Judge.Tick(h.Now))
	if h.Want(h.Collect(), "reminder"); before == "" || stored() != before {
		t.Errorf("the evidence was %q, and is %q", before, stored())
	}
}

func TestAGameWithoutEvidencePlaysOn(t *testing.T) {
	h := judgetest.New(t)
	h.Reply(bob, "PASS")
	h.Check(judge.StoreOf(h.Judge).Commit(store.Batch{Records: map[string][]byte{record.Evidence + "kota/" + alice: nil}}))
	h.Want(h.Reply(alice, sail+"\nDONE\n"+templates.Marker+"\n"+lastReport(h)), hasSailed)
}
