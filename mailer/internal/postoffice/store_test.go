package postoffice

import (
	"bytes"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"
)

func TestALargeMailIsNotWrittenAgainWithTheNext(t *testing.T) {
	const owner, large = "a@example.org", 1 << 20
	s := lo.Must(openStore(t.TempDir()))
	defer s.db.Close()
	lo.Must0(s.ensureMailbox(owner))
	written := func(size int) int64 {
		before := s.db.Stats()
		lo.Must(s.add(owner, inboxName, make([]byte, size), time.Time{}, nil))
		after := s.db.Stats()
		return after.TxStats.GetPageAlloc() - before.TxStats.GetPageAlloc()
	}
	if first, next := written(large), written(100); first < large || next > large/4 {
		t.Errorf("the large mail took %d bytes, and the small one after it %d", first, next)
	}
}

func TestLargeMailsThatComeTogetherAreKeptWhole(t *testing.T) {
	const owner = "a@example.org"
	s := lo.Must(openStore(t.TempDir()))
	defer s.db.Close()
	lo.Must0(s.ensureMailbox(owner))
	var senders sync.WaitGroup
	for _, word := range []string{"one", "three", "eleven"} {
		senders.Go(func() {
			raw := bytes.Repeat([]byte(word), 200_000)
			uid := lo.Must(s.add(owner, inboxName, raw, time.Time{}, nil)).UID
			if got := lo.Must(s.body(s.owners[owner][inboxName], uid)); !bytes.Equal(got, raw) {
				t.Errorf("a mail of %d bytes has come back with %d: %.20s", len(raw), len(got), got)
			}
		})
	}
	senders.Wait()
}
