package adjudicator

import (
	"slices"
	"strings"
	"testing"

	"umpire/events"
)

func TestAnExportProvesAMailsLogLine(t *testing.T) {
	h := startMalaya(t, gm)
	other := slices.Clone(h.log)
	footer := h.write(alice, "MOVE 11 Regt to 0403").Mails[0].Report.Footer
	var seal events.Hash
	if err := seal.UnmarshalText([]byte(strings.TrimPrefix(footer[len(footer)-1], "log: "))); err != nil {
		t.Fatalf("the footer %q: %v", footer, err)
	}
	written := len(h.log)
	h.playTurn()
	h.take(h.g.Import("moved", h.host)) // which changes the key

	if got := EventShown(h.log, seal); got != written {
		t.Errorf("the seal stands for event %d, and not %d", got, written)
	}
	if got := EventShown(h.log, h.log[4].Hash); got != 5 {
		t.Errorf("the bare hash of event 5, as the first release printed it, stands for event %d", got)
	}
	rewritten := startMalaya(t, gm)
	rewritten.write(alice, "MOVE 41 Regt to 0403")
	for name, log := range map[string][]events.Event{"cut short": other, "rewritten": rewritten.log} {
		if got := EventShown(log, seal); got != 0 {
			t.Errorf("the seal fits event %d of a log that was %s", got, name)
		}
	}
}
