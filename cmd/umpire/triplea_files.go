package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"umpire/adjudicator"
	"umpire/adjudicator/triplea"
)

const (
	// maxMapFiles is generous, because a map's relief is thousands of tiles.
	maxMapFiles = 100_000
	// maxGameDepth allows for "download/name-master/map/games/game.xml".
	maxGameDepth   = 5
	maxGamesListed = 30
)

// isTripleA reports whether a path is one for convertTripleA, and not a scenario's file.
func isTripleA(where string) bool {
	info, err := os.Stat(where)
	_, _, zipped := splitZip(where)
	return zipped || err == nil && (info.IsDir() || hasExtension(where, ".xml"))
}

// convertTripleA converts the game that a path leads to: its XML file, a map's
// folder or zip, or a file in a zip, as in "maps.zip/game.xml".
func convertTripleA(where, name string) (*triplea.Game, error) {
	if archive, within, ok := splitZip(where); ok {
		return convertZip(archive, within, name)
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
		game, err := chooseGame(where, games)
		if err != nil {
			return nil, err
		}
		where = filepath.Join(where, filepath.FromSlash(game))
	}
	if where, err = filepath.Abs(where); err != nil {
		return nil, err
	}
	// The map's outlines may lie up to two folders above the game's own.
	root := filepath.Join(filepath.Dir(where), "..", "..")
	game, err := filepath.Rel(root, where)
	if err != nil {
		return nil, err
	}
	return triplea.Convert(regularFiles(root), filepath.ToSlash(game), name)
}

// loadTripleA makes a converted game playable, as any scenario's files are.
func loadTripleA(game *triplea.Game) (*adjudicator.Scenario, error) {
	s, err := adjudicator.NewLibrary(nil).ReadScenario(game.Files())
	if err != nil {
		return nil, fmt.Errorf("%s converts to a scenario that Umpire cannot play:\n%w", game.Source, err)
	}
	return s, nil
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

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

func gamesInFolder(folder string) (games []string, err error) {
	seen := 0
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case err != nil:
			return fmt.Errorf("%s: %w", folder, err)
		case seen > maxMapFiles:
			return fmt.Errorf("%s holds more than %d files; name the game's XML file", folder, maxMapFiles)
		case entry.IsDir() && name != "." && (isHiddenFile(name) || strings.Count(name, "/") >= maxGameDepth):
			return fs.SkipDir
		case !entry.IsDir() && mayBeGame(name):
			games = append(games, name)
		}
		return nil
	})
	return games, err
}

func mayBeGame(name string) bool { return hasExtension(name, ".xml") && !isHiddenFile(name) }

// isHiddenFile is true of what version control and archivers leave behind.
func isHiddenFile(name string) bool {
	return strings.Contains("/"+name, "/.") || strings.Contains(name, "__MACOSX")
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

// chooseGame takes the only game. XML files outside a "games" folder count only
// if there is none in one.
func chooseGame(where string, games []string) (string, error) {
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
	for _, game := range games[:min(len(games), maxGamesListed)] {
		list.WriteString("\n  " + filepath.Join(where, strings.Map(spaceIfUnprintable, game)))
	}
	return "", fmt.Errorf("%s holds %d games. Name one, with a path such as these:%s", where, len(games), &list)
}

func spaceIfUnprintable(r rune) rune {
	if !unicode.IsGraphic(r) {
		return ' '
	}
	return r
}

// regularFiles is a folder on disk. Unlike os.DirFS it refuses a pipe or a
// device, whose reading might never end, and takes names that are not UTF-8.
type regularFiles string

func (root regularFiles) Open(name string) (fs.File, error) {
	name = filepath.Join(string(root), filepath.FromSlash(name))
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", name)
	}
	return os.Open(name)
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
