package triplea

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	largestFile = 32 << 20 // bytes, unpacked
	// mostFiles is generous, because a map's relief is thousands of tiles.
	mostFiles = 100_000
	// deepestGame allows for "download/name-master/map/games/game.xml".
	deepestGame = 5
	mostListed  = 30
)

// source is the files of one game. All but the game's own may be missing.
type source struct {
	name                                string
	game, polygons, centres, properties []byte
}

// Claims reports whether a path is one for Convert, and not a scenario's file.
func Claims(where string) bool {
	info, err := os.Stat(where)
	_, _, zipped := splitZip(where)
	return zipped || err == nil && (info.IsDir() || hasEnding(where, ".xml"))
}

func hasEnding(name, ending string) bool { return strings.EqualFold(path.Ext(name), ending) }

// splitZip parts "maps.zip/games/a.xml" into the zip and the path within it.
func splitZip(where string) (archive, within string, ok bool) {
	for archive = filepath.Clean(where); archive != filepath.Dir(archive); archive = filepath.Dir(archive) {
		if info, err := os.Stat(archive); err == nil {
			return archive, within, info.Mode().IsRegular() && hasEnding(archive, ".zip")
		}
		within = path.Join(filepath.Base(archive), within)
	}
	return "", "", false
}

func read(where string) (*source, error) {
	if archive, within, ok := splitZip(where); ok {
		return readZip(archive, within)
	}
	info, err := os.Stat(where)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		games, err := gamesInFolder(where)
		if err != nil {
			return nil, err
		}
		game, err := choose(where, games)
		if err != nil {
			return nil, err
		}
		where = filepath.Join(where, filepath.FromSlash(game))
	}
	if where, err = filepath.Abs(where); err != nil {
		return nil, err
	}
	return gather(filepath.ToSlash(where), func(name string) (io.ReadCloser, error) {
		if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a file", name)
		}
		return os.Open(name)
	})
}

func gamesInFolder(folder string) (games []string, err error) {
	seen := 0
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case err != nil:
			return fmt.Errorf("%s: %w", folder, err)
		case seen > mostFiles:
			return fmt.Errorf("%s holds more than %d files; name the game's XML file", folder, mostFiles)
		case entry.IsDir() && name != "." && (hidden(name) || strings.Count(name, "/") >= deepestGame):
			return fs.SkipDir
		case !entry.IsDir() && mayBeGame(name):
			games = append(games, name)
		}
		return nil
	})
	return games, err
}

func mayBeGame(name string) bool { return hasEnding(name, ".xml") && !hidden(name) }

// hidden is true of what version control and archivers leave about.
func hidden(name string) bool {
	return strings.Contains("/"+name, "/.") || strings.Contains(name, "__MACOSX")
}

// readZip reads the archive in place, so a file's name in it is only a label.
func readZip(archive, within string) (*source, error) {
	r, err := zip.OpenReader(archive)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("%s cannot be read as a zip (%w); download it again", archive, err)
	}
	defer r.Close()
	if len(r.File) > mostFiles {
		return nil, fmt.Errorf("%s holds more than %d files, which no map does", archive, mostFiles)
	}
	files := map[string]*zip.File{}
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
	game, err := choose(archive, games)
	if err != nil {
		return nil, err
	}
	return gather(game, func(name string) (io.ReadCloser, error) {
		if files[name] == nil {
			return nil, fs.ErrNotExist
		}
		return files[name].Open()
	})
}

// choose takes the only game. XML files outside "games" count if none is in it.
func choose(where string, games []string) (string, error) {
	elsewhere := func(name string) bool { return !strings.Contains(strings.ToLower("/"+name), "/games/") }
	if proper := slices.DeleteFunc(slices.Clone(games), elsewhere); len(proper) > 0 {
		games = proper
	}
	switch len(games) {
	case 0:
		return "", fmt.Errorf("%s holds no TripleA game, which is an XML file, usually in map/games. For an Umpire scenario, name its YAML file", where)
	case 1:
		return games[0], nil
	}
	slices.Sort(games)
	var list strings.Builder
	for _, game := range games[:min(len(games), mostListed)] {
		list.WriteString("\n  " + filepath.Join(where, printable(game)))
	}
	return "", fmt.Errorf("%s holds %d games. Name one, with a path such as these:%s", where, len(games), &list)
}

// gather reads a game, and the drawing's files from the nearest folder that has
// any: the game's own, or one of the two above it.
func gather(game string, open func(string) (io.ReadCloser, error)) (src *source, err error) {
	src = &source{name: game}
	if src.game, err = readBounded(game, open); err != nil {
		return nil, err
	}
	folder := game
	for range 3 {
		folder = path.Dir(folder)
		for name, text := range map[string]*[]byte{"polygons.txt": &src.polygons, "centers.txt": &src.centres, "map.properties": &src.properties} {
			if *text, err = readBounded(path.Join(folder, name), open); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
		if src.polygons != nil || src.centres != nil {
			break
		}
	}
	return src, nil
}

// readBounded counts the bytes itself, since a zip can lie about a file's size.
func readBounded(name string, open func(string) (io.ReadCloser, error)) ([]byte, error) {
	f, err := open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var text bytes.Buffer
	if file, ok := f.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			text.Grow(int(min(info.Size(), largestFile)) + bytes.MinRead)
		}
	}
	if _, err := text.ReadFrom(io.LimitReader(f, largestFile+1)); err != nil {
		return nil, fmt.Errorf("%s: %w", printable(name), err)
	}
	if text.Len() > largestFile {
		return nil, fmt.Errorf("%s is larger than %d MiB, which no map's file is", printable(name), largestFile>>20)
	}
	return text.Bytes(), nil
}
