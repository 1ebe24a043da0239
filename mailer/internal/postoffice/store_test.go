package postoffice

import (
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
