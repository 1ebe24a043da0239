package triplea

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"

	"umpire/adjudicator/triplea/internal/gamefile"
)

const maxFileBytes = 32 << 20

// source is the files of one game. All but the game's own may be missing.
type source struct {
	name                                string
	game, polygons, centres, properties []byte
}

// readSource reads a game, and the drawing's files from the nearest folder that
// has any: the game's own, or one of the two above it.
func readSource(fsys fs.FS, game string) (src *source, err error) {
	src = &source{name: game}
	if src.game, err = readBounded(fsys, game); err != nil {
		return nil, err
	}
	folder := game
	for range 3 {
		folder = path.Dir(folder)
		for name, text := range map[string]*[]byte{"polygons.txt": &src.polygons, "centers.txt": &src.centres, "map.properties": &src.properties} {
			if *text, err = readBounded(fsys, path.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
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
func readBounded(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var text bytes.Buffer
	if info, err := f.Stat(); err == nil {
		text.Grow(int(min(max(info.Size(), 0), maxFileBytes)) + bytes.MinRead)
	}
	if _, err := text.ReadFrom(io.LimitReader(f, maxFileBytes+1)); err != nil {
		return nil, fmt.Errorf("%s: %w", gamefile.Printable(name), err)
	}
	if text.Len() > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB, which no map's file is", gamefile.Printable(name), maxFileBytes>>20)
	}
	return text.Bytes(), nil
}
