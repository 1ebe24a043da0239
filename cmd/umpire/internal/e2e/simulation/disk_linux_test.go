//go:build integration

package simulation

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/samber/lo"
)

// smallDisk returns a folder that is a file system of its own.
func smallDisk(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=96m,mode=700"); err != nil {
		t.Skipf("only root can mount a small disk: %v", err)
	}
	t.Cleanup(func() { lo.Must0(syscall.Unmount(dir, syscall.MNT_DETACH)) })
	return dir
}

// fill takes all the room that the disk has now.
func (s *server) fill() {
	filler := lo.Must(os.OpenFile(filepath.Join(s.dir, "ballast"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600))
	defer filler.Close()
	for block := make([]byte, 64<<10); ; {
		if _, err := filler.Write(block); errors.Is(err, syscall.ENOSPC) {
			return
		} else if err != nil {
			s.Fatal(err)
		}
	}
}

// fillUntilWritesFail keeps the disk full until the store cannot write, and the judge says why.
func (s *server) fillUntilWritesFail() {
	s.Helper()
	old := len(s.output())
	s.playUntil("word of the full disk", func() bool {
		s.fill()
		if len(s.players.unanswered()) < 30 { // the store has free pages to use up, and the games may be waiting for mail
			gamemaster := s.players.people[0]
			long := gamemaster.latest
			long.text = strings.Repeat(long.text, 1+200_000/len(long.text))
			s.players.write(gamemaster, long, time.Now(), s.players.note())
		}
		for line := range strings.Lines(s.output()[old:]) {
			if strings.Contains(line, "umpire.db") && strings.Contains(line, "no space left on device") {
				s.Logf("the judge says: %s", line)
				return true
			}
		}
		return false
	})
}

func (s *server) makeRoom() { lo.Must0(os.Remove(filepath.Join(s.dir, "ballast"))) }

func TestIntegrationFullDisk(t *testing.T) {
	t.Parallel()
	s := newServer(t, smallDisk(t))
	s.start()
	s.playFor(40)
	s.fillUntilWritesFail()
	s.makeRoom()
	s.playFor(40) // with no restart

	s.fillUntilWritesFail()
	s.kill()
	s.fill()
	s.start()
	s.playUntil("word of the full disk at the start", func() bool { return strings.Contains(s.output(), "no space left on device") })
	s.kill()
	s.makeRoom()
	s.start()
	s.Logf("%v", s.settle())
}
