package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"umpire/events"
)

func chain(n int) []events.Event {
	var log []events.Event
	var last events.Event
	for i := 1; i <= n; i++ {
		e := events.Event{Number: i, Time: time.Unix(int64(i), 0).UTC(), Type: "thing.done", Version: i, Data: []byte("{\"a\":\n1}")}
		e.Hash = e.Sum(last.Hash)
		log, last = append(log, e), e
	}
	return log
}

func open(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// contents gathers all that a batch can write.
func contents(t *testing.T, s *Store) []any {
	t.Helper()
	log, err1 := s.Log("kota")
	cursor, err2 := s.Cursor()
	seen, err3 := s.Seen(events.Hash{2})
	outbox, err4 := s.Outbox(0, 10)
	records, err5 := s.Records("k")
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		t.Fatal(err)
	}
	var ids []uint64
	for _, n := range outbox {
		ids = append(ids, n.ID)
	}
	return []any{log, cursor, seen, ids, records}
}

func TestABatchIsWholeOrNothingAndOutlivesARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "umpire.db")
	s, log := open(t, path), chain(3)
	batch := func(n byte, more []events.Event) Batch {
		return Batch{
			Mail: &Mail{ID: events.Hash{n}}, Cursor: &Cursor{7, uint32(n), 8, 9}, Game: "kota", Events: more,
			Notices: []events.Notice{{To: "a@example.org"}}, Records: map[string][]byte{"key": {n}, "other": {n}},
		}
	}
	if err := s.Commit(batch(1, log[:2])); err != nil {
		t.Fatal(err)
	}
	if err := s.Commit(batch(2, log[1:])); err == nil {
		t.Fatal("an event was appended twice")
	}
	want := []any{log[:2], Cursor{7, 1, 8, 9}, false, []uint64{1}, map[string][]byte{"key": {1}}}
	if got := contents(t, s); !reflect.DeepEqual(got, want) {
		t.Fatalf("after a failed batch: %v", got)
	}

	second := batch(2, log[2:])
	second.Sent, second.Records["key"] = []uint64{1}, nil
	if err := errors.Join(s.Commit(second), s.Close()); err != nil {
		t.Fatal(err)
	}
	want = []any{log, Cursor{7, 2, 8, 9}, true, []uint64{2}, map[string][]byte{}}
	if got := contents(t, open(t, path)); !reflect.DeepEqual(got, want) {
		t.Fatalf("after a restart: %v", got)
	}
}

func TestOpenSaysWhatIsWrong(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "umpire.db")
	s := open(t, path)
	if _, err := Open(path); !errors.Is(err, ErrLocked) {
		t.Errorf("a second Open gives %v", err)
	}
	if _, err := s.Log("kota"); !errors.Is(err, ErrNoGame) {
		t.Errorf("a missing game gives %v", err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}

	newer := func(tx *bolt.Tx) error { return tx.Bucket(metaBucket).Put(formatKey, []byte("99")) }
	if err := errors.Join(s.db.Update(newer), s.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path); !errors.Is(err, ErrNewer) || !strings.Contains(err.Error(), "format 99") {
		t.Errorf("a newer file gives %v", err)
	}
}
