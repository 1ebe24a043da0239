package store

import (
	"io"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/samber/lo"

	"umpire/events"
	"umpire/internal/boltfile"
)

// longRun is how many of chain's events take several transactions to stage.
const longRun = 3 * boltfile.StageSize / eventHeaderSize

func wantLog(t *testing.T, s *Store, want []events.Event) {
	t.Helper()
	if got := lo.Must(s.Log("kota")); !reflect.DeepEqual(got, want) {
		t.Fatalf("the log has %d events, want %d", len(got), len(want))
	}
	lo.Must(s.WriteTo(io.Discard)) // which checks the file
}

// commit returns how many bytes it has written.
func commit(s *Store, run []events.Event) int64 {
	before := s.db.Stats()
	lo.Must0(s.Commit(Batch{Game: "kota", Events: run}))
	after := s.db.Stats()
	return after.TxStats.GetPageAlloc() - before.TxStats.GetPageAlloc()
}

func TestStagedEventsAreUnseenUntilASmallCommit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "umpire.db")
	s, log := open(t, path), chain(2*longRun+1)
	lo.Must0(s.Stage("kota", log[:longRun]))
	if games := lo.Must(s.Games()); len(games) > 0 {
		t.Fatalf("the store has %v", games)
	}
	first := commit(s, log[:longRun])
	lo.Must0(s.Stage("kota", log[longRun:2*longRun]))
	wantLog(t, s, log[:longRun])
	if second := commit(s, log[longRun:2*longRun]); max(first, second) > boltfile.StageSize {
		t.Errorf("the commits wrote %d and %d bytes", first, second)
	}
	commit(s, log[2*longRun:])
	lo.Must0(s.Close())
	s = lo.Must(OpenReadOnly(path))
	defer s.Close()
	wantLog(t, s, log)
}

func TestStagedEventsCannotBreakTheChain(t *testing.T) {
	s, log := open(t, filepath.Join(t.TempDir(), "umpire.db")), chain(longRun)
	lo.Must0(s.Stage("kota", log[1:]))
	if s.Commit(Batch{Game: "kota", Events: log[1:]}) == nil {
		t.Fatal("a log has begun with its second event")
	}
	lo.Must0(s.Stage("kota", log))
	commit(s, log[:1])
	if s.Commit(Batch{Game: "kota", Events: log}) == nil {
		t.Fatal("an event was appended twice")
	}
	wantLog(t, s, log[:1])

	log[longRun/2].Data = nil
	if s.Stage("kota", log[1:]) == nil || s.Commit(Batch{Game: "kota", Events: log[1:]}) == nil {
		t.Error("a changed event was taken")
	}
}
