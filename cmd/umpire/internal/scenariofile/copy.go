package scenariofile

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"umpire/adjudicator"
)

// ErrDiffers is returned where a copy would overwrite a gamemaster's edits.
var ErrDiffers = errors.New("exists and differs")

// Copy writes all of a scenario's files or none, and never over a file
// that differs. It returns their paths.
func Copy(s *adjudicator.Scenario, dir string) (paths []string, err error) {
	files, first := s.Files(), s.Describe().Name+".yaml"
	if filepath.Base(first) != first {
		return nil, fmt.Errorf("%q would be written outside the folder; give the scenario a name of one word", first)
	}
	pathOf := func(name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
	var missing []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		paths = append(paths, pathOf(name))
		switch old, err := os.ReadFile(pathOf(name)); {
		case errors.Is(err, fs.ErrNotExist) && name == first:
			missing = append(missing, name)
		case errors.Is(err, fs.ErrNotExist):
			// A running judge offers the scenario as soon as its first file is there.
			missing = slices.Insert(missing, 0, name)
		case err != nil:
			return nil, err
		case string(old) != files[name]:
			return nil, fmt.Errorf("%s %w; move it away, or choose another folder", pathOf(name), ErrDiffers)
		}
	}
	for i, name := range missing {
		if err := writeNew(pathOf(name), files[name]); err != nil {
			for _, written := range missing[:i] {
				err = errors.Join(err, os.Remove(pathOf(written)))
			}
			return nil, err
		}
	}
	return paths, nil
}

// writeNew creates a file atomically, and fails if it exists.
func writeNew(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".part-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.WriteString(text)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	// A link fails if the file has appeared meanwhile. Not every file system has links.
	if err := os.Link(f.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Rename(f.Name(), path)
}
