package scenariofile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"umpire/adjudicator/triplea"
)

// splitZip splits "maps.zip/games/a.xml" into the zip and the path within it.
func splitZip(where string) (archive, within string, ok bool) {
	for archive = filepath.Clean(where); archive != filepath.Dir(archive); archive = filepath.Dir(archive) {
		if info, err := os.Stat(archive); err == nil {
			return archive, within, info.Mode().IsRegular() && hasExtension(archive, ".zip")
		}
		within = path.Join(filepath.Base(archive), within)
	}
	return "", "", false
}

// convertZip reads the archive in place, so no name in it can reach the disk.
func convertZip(archive, within, name string) (*triplea.Game, error) {
	r, err := zip.OpenReader(archive)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s cannot be read as a zip (%w); download it again", archive, err)
	}
	defer r.Close()
	if len(r.File) > maxMapFiles {
		return nil, fmt.Errorf("%s holds more than %d files, which no map does", archive, maxMapFiles)
	}
	files := zipFiles{}
	var games []string
	for _, f := range r.File {
		name := path.Clean(strings.ReplaceAll(f.Name, `\`, "/"))
		if !fs.ValidPath(strings.ToValidUTF8(name, "?")) && name != "/" {
			return nil, fmt.Errorf("%s has the file %q, which lies outside its folder; no honest map does", archive, f.Name)
		}
		if files[name] == nil && mayBeGame(name) && (within == "" || strings.HasSuffix("/"+name, "/"+within)) {
			games = append(games, name)
		}
		files[name] = f
	}
	if games == nil && within != "" {
		return nil, fmt.Errorf("%s has no game %s; name the zip alone to see those that it has", archive, within)
	}
	game, err := chooseGame(archive, games)
	if err != nil {
		return nil, err
	}
	return triplea.Convert(files, game, name)
}

// zipFiles is an archive's files by their cleaned names. Unlike zip.Reader it
// opens names that are not UTF-8, which old archivers write.
type zipFiles map[string]*zip.File

func (files zipFiles) Open(name string) (fs.File, error) {
	f := files[name]
	if f == nil {
		return nil, fs.ErrNotExist
	}
	content, err := f.Open()
	if err != nil {
		return nil, err
	}
	return zipFile{content, f.FileInfo()}, nil
}

type zipFile struct {
	io.ReadCloser
	info fs.FileInfo
}

func (f zipFile) Stat() (fs.FileInfo, error) { return f.info, nil }
