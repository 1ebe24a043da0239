package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	bolt "go.etcd.io/bbolt"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/datadir"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// umpireOn runs a command on a data folder, and returns all that it printed.
func umpireOn(t *testing.T, dir string, args ...string) (string, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "umpire", append(args, "--data", dir)...)
	cmd.Dir = t.TempDir()
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func playedFolder(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "data")
	if out, err := umpireOn(t, dir, "selfplay", "malaya", "--games", "1"); err != nil {
		t.Fatal(out)
	}
	return dir
}

// fingerprint has the bytes, permissions and time of everything in a folder.
func fingerprint(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			data, _ := os.ReadFile(path) // a folder has none
			files[path] = info.Mode().String() + info.ModTime().String() + string(data)
		}
		return err
	}))
	return files
}

func TestEveryCommandRefusesANewerFolderUntouched(t *testing.T) {
	dir := playedFolder(t)
	db, err := bolt.Open(filepath.Join(dir, datadir.Database), 0o600, &bolt.Options{NoFreelistSync: true}) // which bbolt mends as it opens
	must(t, err)
	err = db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("99")) })
	must(t, errors.Join(err, db.Close()))
	must(t, os.WriteFile(config.Path(dir), []byte("setting_of_tomorrow = true\n"), 0o600))
	before, tried := fingerprint(t, dir), 0

	flags := map[string][]string{
		"init":         {"--address", "judge@gmail.com"},
		"scenario map": {"--out", "map.png"}, "scenario copy": {"--out", "copy"}, "odds": {"--attack", "1 infantry", "--defend", "1 infantry"},
	}
	for _, command := range newParser().Model.Leaves(false) {
		if !slices.ContainsFunc(command.Flags, func(f *kong.Flag) bool { return f.Name == "data" }) {
			continue
		}
		args := append(strings.Fields(command.Path()), flags[command.Path()]...)
		args = append(args, slices.Repeat([]string{"malaya"}, len(command.Positional))...)
		if out, err := umpireOn(t, dir, args...); err == nil || !strings.Contains(out, "format 99") || !strings.Contains(out, "upgrade Umpire") {
			t.Errorf("%v gives %v: %s", args, err, out)
		}
		tried++
	}
	if tried < 20 || !maps.Equal(before, fingerprint(t, dir)) {
		t.Errorf("%d commands were tried, and the folder may have changed", tried)
	}
}

func TestCommandsThatReadWriteNothing(t *testing.T) {
	dir := playedFolder(t)
	before := fingerprint(t, dir)
	for _, command := range []string{"status", "verify", "replay selfplay-1", "export selfplay-1", "backup copy.zip", "scenario list"} {
		if out, err := umpireOn(t, dir, strings.Fields(command)...); err != nil || !maps.Equal(before, fingerprint(t, dir)) {
			t.Errorf("%s has failed or changed the folder: %v: %.300s", command, err, out)
		}
	}
}
