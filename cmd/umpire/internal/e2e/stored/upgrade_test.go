package stored

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/events"
	"umpire/mailer"
)

// unpackFolder returns a stored game, a copy of its data folder, and the time of its last event.
func unpackFolder(t *testing.T, name string) (game, string, time.Time) {
	t.Helper()
	g := games[slices.IndexFunc(games, func(g game) bool { return g.name == name })]
	log, dir := readExport(t, g.dir()), t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, datadir.Database), unpack(t, g.dir(), datadir.Database), 0o600))
	return g, dir, log[len(log)-1].Time
}

func TestARunningGameHearsOfChangedRulesOnceAndBeforeAnyDice(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]bool{"world-1939": true, "east-front": true, "atlantic": false, "freighters": false} {
		_, dir, _ := unpackFolder(t, name)
		r, err := rehearsal.Open(dir, 0, quiet)
		check(t, err)
		before := len(onlyLog(t, r.Judge))
		mails, err := r.Play(t.Context(), rehearsal.Step{Wait: 5 * 24 * time.Hour})
		check(t, err)
		log, told := onlyLog(t, r.Judge), map[string]int{}
		for _, m := range mails {
			if bytes.Contains(m.Notice.Report, []byte("these rules have changed")) {
				told[m.To]++
			}
		}
		if counts := slices.Compact(slices.Collect(maps.Values(told))); want != slices.Equal(counts, []int{1}) {
			t.Errorf("%s: told %v", name, told)
		}
		first := slices.IndexFunc(log[before:], func(e events.Event) bool { return e.Type == "rules.adopted" || e.Type == "phase.decided" })
		if adopted := first >= 0 && log[before+first].Type == "rules.adopted"; adopted != want {
			t.Errorf("%s: adopted before any dice: %v", name, adopted)
		}
		check(t, r.Close())
	}
}

func TestAnOldGameGetsANewSecretAndANewKey(t *testing.T) {
	t.Parallel()
	g, dir, now := unpackFolder(t, "hex")
	restoreInPlace(t, judge.Config{Dir: dir, Log: quiet}, now)
	h := judgetest.Open(t, dir, judge.Policy{}, now)
	h.Want(h.Collect(), "come from a new secret")

	reply := unpack(t, g.dir(), replyFile)
	letter, err := mailer.Read(reply)
	check(t, err)
	h.Want(h.Deliver(mailer.Arrival{Time: now, Raw: append([]byte("Cc: eve@example.org\r\n"), reply...)}), "You have a new key", "secret ")
	h.Want(h.Send(letter.From, letter.Addressees[0], "TIMEZONE Tokyo"), "Please CONFIRM")
	verify(t, g, onlyLog(t, h.Judge))
}
