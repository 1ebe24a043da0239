package scenariofile

import (
	"fmt"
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

// isTripleA reports whether a path is one for ConvertTripleA, and not a scenario's file.
func isTripleA(where string) bool {
	info, err := os.Stat(where)
	_, _, zipped := splitZip(where)
	return zipped || err == nil && (info.IsDir() || hasExtension(where, ".xml"))
}

// ConvertTripleA converts the game that a path leads to: its XML file, a map's
// folder or zip, or a file in a zip, as in "maps.zip/game.xml".
func ConvertTripleA(where, name string) (*triplea.Game, error) {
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

// LoadTripleA makes a converted game playable, under the overlay at that path if
// it is not empty.
func LoadTripleA(game *triplea.Game, overlay string) (*adjudicator.Scenario, error) {
	if overlay == "" {
		return loadTripleA(game)
	}
	text, err := os.ReadFile(overlay)
	if err != nil {
		return nil, err
	}
	// Loading it bare keeps the game's own faults from being put down to the overlay.
	if _, err := loadTripleA(game); err != nil {
		return nil, err
	}
	game, err = game.WithOverlay(overlay, text, func(fsys fs.FS, name string) error {
		_, err := adjudicator.NewLibrary(nil).ReadScenario(fsys, name)
		return err
	})
	if err != nil {
		return nil, err
	}
	return loadTripleA(game)
}

// loadTripleA reads a converted game's files as any scenario's are read.
func loadTripleA(game *triplea.Game) (*adjudicator.Scenario, error) {
	s, err := adjudicator.NewLibrary(nil).ReadScenario(game.Files())
	if err != nil {
		return nil, fmt.Errorf("%s converts to a scenario that Umpire cannot play:\n%w", game.Source, err)
	}
	return s, nil
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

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
