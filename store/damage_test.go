package store

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"umpire/events"
)

// sound returns the bytes of a file with a log that fills several pages.
func intactFile(t *testing.T) []byte {
	t.Helper()
	s := open(t, filepath.Join(t.TempDir(), "umpire.db"))
	var file bytes.Buffer
	err := s.Commit(Batch{Game: "kota", Events: chain(400), Notices: []events.Notice{{To: "a@example.org", Report: []byte("{}")}}})
	if err == nil {
		_, err = s.WriteTo(&file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func write(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "umpire.db")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAReaderChangesNothing(t *testing.T) {
	file := intactFile(t)
	path := write(t, file)
	for range 2 { // readers do not shut each other out
		s, err := OpenReadOnly(path)
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		if log, err := s.Log("kota"); err != nil || !reflect.DeepEqual(log, chain(400)) {
			t.Errorf("the copy has %d events, and %v", len(log), err)
		}
		if s.Commit(Batch{Records: map[string][]byte{"key": {2}}}) == nil {
			t.Error("a reader could commit")
		}
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(after, file) {
		t.Error("the file has changed")
	}
	if _, err := OpenReadOnly(path + ".none"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestAFileThatIsCutShortOrGarbageIsRefusedUntouched(t *testing.T) {
	file, garbage := intactFile(t), make([]byte, 1<<16)
	_, _ = rand.NewChaCha8([32]byte{}).Read(garbage)
	for _, data := range [][]byte{{}, file[:100], file[:os.Getpagesize()], file[:2*os.Getpagesize()], file[:len(file)-1], garbage} {
		path := write(t, data)
		if _, err := Open(path); !errors.Is(err, ErrDamaged) {
			t.Errorf("%d bytes give %v", len(data), err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, data) {
			t.Errorf("%d bytes were changed", len(data))
		}
	}
}

// A page may be free, and then its damage does no harm.
func TestNoDamagedPageCrashesOrIsCopied(t *testing.T) {
	file, size, noise := intactFile(t), os.Getpagesize(), rand.NewChaCha8([32]byte{})
	const header = 16
	harms := map[string]func([]byte){
		"zeroed":                        func(page []byte) { clear(page) },
		"garbage":                       func(page []byte) { _, _ = noise.Read(page) },
		"garbage behind a sound header": func(page []byte) { _, _ = noise.Read(page[header:]) },
	}
	for name, harm := range harms {
		found := 0
		for page := 2; page < len(file)/size; page++ {
			data := bytes.Clone(file)
			harm(data[page*size:][:size])
			log, err := readAll(write(t, data))
			switch {
			case errors.Is(err, ErrDamaged):
				found++
			case err != nil || !reflect.DeepEqual(log, chain(400)):
				t.Errorf("page %d, %s: %d events, and %v", page, name, len(log), err)
			}
		}
		if found == 0 {
			t.Errorf("no page that is %s was found", name)
		}
	}
}

func readAll(path string) ([]events.Event, error) {
	s, err := OpenReadOnly(path)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	if _, err := s.WriteTo(io.Discard); err != nil {
		return nil, err
	}
	return s.Log("kota")
}
