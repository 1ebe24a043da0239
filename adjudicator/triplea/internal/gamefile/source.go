package gamefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
)

const maxFileBytes = 32 << 20

// Source is the files of one game. All but the game's own may be missing.
type Source struct {
	Name                                string
	Game, Polygons, Centres, Properties []byte
}

// ReadSource reads a game, and the drawing's files from the nearest folder that
// has any: the game's own, or one of the two above it.
func ReadSource(fsys fs.FS, game string) (src *Source, err error) {
	src = &Source{Name: game}
	if src.Game, err = readBounded(fsys, game); err != nil {
		return nil, err
	}
	folder := game
	for range 3 {
		folder = path.Dir(folder)
		for name, text := range map[string]*[]byte{"polygons.txt": &src.Polygons, "centers.txt": &src.Centres, "map.properties": &src.Properties} {
			if *text, err = readBounded(fsys, path.Join(folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
		}
		if src.Polygons != nil || src.Centres != nil {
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
		return nil, fmt.Errorf("%s: %w", Printable(name), err)
	}
	if text.Len() > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB, which no map's file is", Printable(name), maxFileBytes>>20)
	}
	return text.Bytes(), nil
}
