package adjudicator

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"umpire/events"
)

func playedLog(t *testing.T) []events.Event {
	t.Helper()
	h := startMalaya(t, gm)
	h.write(bob, "PASS")
	h.write(alice, "MOVE 11 Regt, 41 Regt to 0403", "ATTACK Jitra with 11 Regt, 41 Regt", "DONE")
	return h.log
}

// forge changes the first event of a type that has old, and mends the chain,
// as a cheating host could.
func forge(t *testing.T, log []events.Event, kind, old, replacement string) []events.Event {
	t.Helper()
	log = slices.Clone(log)
	i := slices.IndexFunc(log, func(e events.Event) bool { return e.Type == kind && bytes.Contains(e.Data, []byte(old)) })
	if i < 1 {
		t.Fatalf("no %s has %s", kind, old)
	}
	log[i].Data = bytes.Replace(log[i].Data, []byte(old), []byte(replacement), 1)
	for ; i < len(log); i++ {
		log[i].Hash = log[i].Sum(log[i-1].Hash)
	}
	return log
}

func TestAuditFindsForgeriesWithASoundChain(t *testing.T) {
	log := playedLog(t)
	for _, tc := range []struct{ kind, old, replacement, want string }{
		{"phase.decided", `"secret":"`, `"secret":"00`, "the secret does not have the hash"},
		{"phase.decided", `"contributions":["`, `"contributions":["x`, "what japan contributed"},
		{"phase.decided", `"rules_version"`, `"set":[{"label":"x","sides":6,"value":6}],"rules_version"`, "with no OVERRULE"},
		{"ruling.made", `"sides":6,"value":`, `"sides":6,"value":1`, "which its key does not give"},
		{"ruling.made", `"rule":"HX-`, `"rule":"NM-`, "ruling 1.101 does not follow"},
		{"ruling.made", `"seat":"japan"`, `"seat":"commonwealth"`, "ruling 1.101 does not follow"},
		{"ruling.made", `"order":"1.1"`, `"order":"1.2"`, "ruling 1.101 does not follow"},
		{"hex.moved", `"0403"]`, `"0402"]`, "ruling 1.101 does not follow"},
		{"order.judged", `"text":"MOVE 11 Regt to 0403"`, `"text":"MOVE 11 Regt to Ipoh"`, "order 1.1 was played, but breaks rule"},
	} {
		g, err := library.Replay(forge(t, log, tc.kind, tc.old, tc.replacement))
		if err != nil {
			t.Fatal(err)
		}
		if faults := g.Audit().Faults; len(faults) != 1 || !strings.Contains(faults[0], tc.want) {
			t.Errorf("with %s, the faults are %q; want %q", tc.replacement, faults, tc.want)
		}
	}
}

func TestAuditAllowsOtherWording(t *testing.T) {
	for name, log := range map[string][]events.Event{
		"a ruling": forge(t, playedLog(t), "ruling.made", "moved from", "marched from"),
		"a fact":   forge(t, selfPlayed(t, "world-1942").Events, "area.won", `"text":"`, `"text":"At last. `),
	} {
		g, err := library.Replay(log)
		if err != nil {
			t.Fatal(err)
		}
		if audit := g.Audit(); len(audit.Faults) > 0 || len(audit.Unchecked) > 0 {
			t.Errorf("with %s reworded, the audit is %+v", name, audit)
		}
	}
}

func TestOtherRulesCannotBeCheckedButAreNoFault(t *testing.T) {
	log := forge(t, playedLog(t), "ruling.made", `"rule":"HX-`, `"rule":"NM-`)
	g, err := library.Replay(forge(t, log, "phase.decided", `"rules_version":`, `"rules_version":9`))
	if err != nil {
		t.Fatal(err)
	}
	if audit := g.Audit(); len(audit.Faults) > 0 || !slices.Equal(audit.Unchecked, []int{1}) || audit.Dice != 1 {
		t.Errorf("audit: %+v", audit)
	}
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	log := playedLog(t)
	last := len(log) - 1
	changed, unknown := slices.Clone(log), slices.Clone(log)
	changed[4].Data = []byte("{}")
	unknown[last].Type = "time.travelled"
	unknown[last].Hash = unknown[last].Sum(log[last-1].Hash)
	for want, bad := range map[string][]events.Event{
		"event 5 is damaged":                     changed,
		"event 3 is damaged":                     slices.Delete(slices.Clone(log), 2, 3),
		`unknown event type "time.travelled"`:    unknown,
		"breaks off in the middle":               log[:last-2],
		`there is no seat "china"`:               forge(t, log, "seat.filled", "japan", "china"),
		"the log is empty":                       nil,
		"ruling 1.9 is out of turn":              forge(t, log, "order.judged", `"1.1"`, `"1.9"`),
		"goes back to a phase that was never pl": forge(t, log, "phase.opened", `"turn"`, `"redoes":7,"turn"`),
	} {
		if _, err := library.Replay(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestAnotherMasterKeyRollsNothing(t *testing.T) {
	h := startMalaya(t, gm)
	h.host.Master = []byte("another")
	_, err := h.g.Receive(Mail{From: gm, Proven: true, Lines: linesOf("PROCESS")}, h.host)
	if err == nil || !strings.Contains(err.Error(), "master key") {
		t.Errorf("got %v", err)
	}
}
