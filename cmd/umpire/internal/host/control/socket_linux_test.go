package control

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
)

func TestAFolderOfAnyDepthIsServedToItsOwnerAlone(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", "missing") // nothing outside the folder is needed
	log := slog.New(slog.DiscardHandler)
	longest := maxSocketPath - len("/"+datadir.Socket)
	for _, dir := range []string{strings.Repeat("d", longest), strings.Repeat("d", longest+1), strings.Repeat("deep/", 200)} {
		j, err := judge.Open(judge.Config{Dir: dir, Log: log})
		check(err)
		stop, err := Serve(Local{Dir: dir, Reader: j.Reader, Judge: j}, log)
		check(err)
		socket := filepath.Join(dir, datadir.Socket)
		if info, err := os.Lstat(socket); err != nil || info.Mode() != os.ModeSocket|0o600 {
			t.Errorf("in a path of %d bytes, the socket is %v, %v", len(dir), info, err)
		}

		folder, err := Open(dir) // the database is locked, so only the socket can answer
		check(err)
		_, err = folder.Games()
		check(err)
		check(folder.Close())

		stop()
		check(j.Close())
		if _, err := os.Lstat(socket); err == nil {
			t.Errorf("in a path of %d bytes, the socket is left behind", len(dir))
		}
	}
}
