package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAStalledBackupHoldsUpNoCommit(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	s, err := Open(filepath.Join(dir, "umpire.db"))
	check(err)
	defer s.Close()
	r, w := io.Pipe()
	defer r.Close()
	go func() {
		_, err := s.WriteTo(w)
		w.CloseWithError(err)
	}()
	head := make([]byte, 1)
	_, err = r.Read(head)
	check(err)

	committed := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 4 && err == nil; i++ {
			err = s.Commit(Batch{Records: map[string][]byte{fmt.Sprint(i): make([]byte, 1<<20)}})
		}
		committed <- err
	}()
	select {
	case err := <-committed:
		check(err)
	case <-time.After(20 * time.Second):
		t.Fatal("the commits wait for the backup")
	}

	rest, err := io.ReadAll(r)
	check(err)
	check(os.WriteFile(filepath.Join(dir, "copy.db"), append(head, rest...), 0o600))
	copied, err := OpenReadOnly(filepath.Join(dir, "copy.db"))
	check(err)
	defer copied.Close()
	if later, err := copied.Record("0"); later != nil || err != nil {
		t.Errorf("the copy has %d bytes that were committed after it began, or %v", len(later), err)
	}
}
