// Package backup copies a data folder into one zip file, and back.
//
// # Failure policy
//
// A backup appears under its name only when it is whole, synced and has been
// read back. A damaged database is never copied, so it cannot push a sound
// backup out. A restore that fails leaves no database behind, and none ever
// replaces a file or writes outside its folder.
package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/klauspost/compress/flate"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/store"
)

const (
	manifestName = "umpire-backup.json"
	// maxScenarioDepth ends a loop of symbolic links among the scenarios.
	maxScenarioDepth = 8
)

// Manifest is the first file of a backup.
type Manifest struct {
	Format int       `json:"format"`
	Taken  time.Time `json:"taken"`
	// Folder is the data folder's whole path, where a restore looks for the post office's later mail.
	Folder string `json:"folder,omitempty"`
}

// Source is a data folder that is open.
type Source struct {
	Dir   string
	Store io.WriterTo
	// Office is nil unless the post office is running.
	Office io.WriterTo
}

// Write writes a backup as of now.
func (s Source) Write(w io.Writer, now time.Time) error {
	z := zipWriter{zip.NewWriter(w), now.UTC().Truncate(time.Second)}
	z.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	manifest, err := z.create(manifestName)
	if err != nil {
		return err
	}
	folder, _ := filepath.Abs(s.Dir) // a restore can do without
	if err := json.NewEncoder(manifest).Encode(Manifest{store.Format, z.now, folder}); err != nil {
		return err
	}
	// The store comes before the post office, so that its cursor is not past
	// the last mail there.
	if err := z.add(datadir.Database, s.Store); err != nil {
		return err
	}
	if s.Office != nil {
		err = z.add(datadir.PostOfficeDatabase, s.Office)
	} else {
		err = z.addPath(datadir.PostOfficeDatabase, filepath.Join(s.Dir, datadir.PostOfficeDatabase), 0)
	}
	if err != nil {
		return err
	}
	for i, file := range config.Files(s.Dir) {
		if err := z.addPath(entryName(s.Dir, file, i), file, 0); err != nil {
			return err
		}
	}
	if err := z.addPath(datadir.Scenarios, filepath.Join(s.Dir, datadir.Scenarios), maxScenarioDepth); err != nil {
		return err
	}
	return z.Close()
}

// entryName is a file's name in a backup. The number keeps two files of one name
// from outside the folder apart.
func entryName(dir, file string, number int) string {
	dir, _ = filepath.Abs(dir) // if an Abs fails, the file counts as outside the folder
	absolute, _ := filepath.Abs(file)
	if name, err := filepath.Rel(dir, absolute); err == nil && filepath.IsLocal(name) {
		return filepath.ToSlash(name)
	}
	return fmt.Sprintf("%s/%d-%s", datadir.Outside, number, filepath.Base(file))
}

type zipWriter struct {
	*zip.Writer
	now time.Time
}

func (z zipWriter) create(name string) (io.Writer, error) {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: z.now}
	header.SetMode(0o600)
	return z.CreateHeader(header)
}

func (z zipWriter) add(name string, content io.WriterTo) error {
	w, err := z.create(name)
	if err == nil {
		_, err = content.WriteTo(w)
	}
	return err
}

// addPath adds a file if it exists, or a folder to that depth. It follows
// links, as the judge does.
func (z zipWriter) addPath(name, file string, depth int) error {
	info, err := os.Stat(file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Mode().IsRegular():
		f, err := os.Open(file)
		if err != nil {
			return err
		}
		defer f.Close()
		return z.add(name, f)
	case !info.IsDir() || depth == 0:
		return nil
	}
	entries, err := os.ReadDir(file)
	for _, entry := range entries {
		if err := z.addPath(path.Join(name, entry.Name()), filepath.Join(file, entry.Name()), depth-1); err != nil {
			return err
		}
	}
	return err
}
