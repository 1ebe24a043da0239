package datadir

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/host/disk"
)

func TestAFolderThatHoldsOtherThingsIsOnlyWarnedOf(t *testing.T) {
	if disk.Others == 0 {
		t.Skip("this system has no such permissions")
	}
	dir, log := t.TempDir(), &strings.Builder{}
	if err := errors.Join(os.Chmod(dir, 0o755), os.WriteFile(filepath.Join(dir, "holiday.jpg"), nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	MakePrivate(dir, nil, slog.New(slog.NewTextHandler(log, nil)))
	if info, err := os.Stat(dir); err != nil || info.Mode().Perm() != 0o755 || !strings.Contains(log.String(), "chmod 700") {
		t.Errorf("the folder is %v, and the log has %q", info.Mode(), log)
	}
}
