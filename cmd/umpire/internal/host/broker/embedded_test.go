package broker

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"umpire/cmd/umpire/internal/host/datadir"
)

func TestTheEmbeddedServerClearsWhatACrashLeftAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	err := errors.Join(
		os.MkdirAll(filepath.Join(dir, datadir.NATSPrefix+"1", "jetstream"), 0o700),
		os.WriteFile(filepath.Join(dir, datadir.NATSPrefix+"2"), []byte("damaged"), 0o600),
		os.WriteFile(filepath.Join(dir, "nats-password"), nil, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	c, err := Embed(dir)
	if err != nil {
		t.Fatal(err)
	}
	c.Close()
	if left, err := os.ReadDir(dir); err != nil || len(left) != 1 || left[0].Name() != "nats-password" {
		t.Errorf("the folder has %v, %v", left, err)
	}
}
