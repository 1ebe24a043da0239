package scenario

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"

	"umpire/internal/textfile"
)

// maxFileBytes bounds a scenario's file, since every game's log holds a copy.
const maxFileBytes = 4 << 20

// Library offers the scenarios in some folders, and keeps one loaded copy of
// each that is played. It is safe for concurrent use.
type Library struct {
	families Families
	folders  []fs.FS

	mu     sync.Mutex
	loaded map[[sha256.Size]byte]*Scenario
}

// NewLibrary offers each NAME.yaml of the folders. A file hides those of the
// same name in later folders.
func NewLibrary(families Families, folders ...fs.FS) *Library {
	return &Library{families: families, folders: folders, loaded: map[[sha256.Size]byte]*Scenario{}}
}

// Names lists the scenarios on offer.
func (l *Library) Names() []string {
	var names []string
	for _, folder := range l.folders {
		files, _ := fs.Glob(folder, "*.yaml") // fails only on a bad pattern
		for _, file := range files {
			names = append(names, strings.TrimSuffix(file, ".yaml"))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Find loads a scenario on offer. The name is never taken as a path.
func (l *Library) Find(name string) (*Scenario, error) {
	index := syntax.NewNames[string]("scenario")
	for _, known := range l.Names() {
		index.Add(known, known)
	}
	name, err := index.Find(name)
	if err != nil {
		return nil, rules.Refuse("", "%v On offer: %s.", err, prose.And(l.Names()))
	}
	return l.read(l.folders, name+".yaml")
}

// Read loads a scenario file from a folder. The files that it names are looked
// for in that folder, and then in the library.
func (l *Library) Read(folder fs.FS, file string) (*Scenario, error) {
	if _, err := fs.Stat(folder, file); err != nil {
		return nil, err
	}
	return l.read(append([]fs.FS{folder}, l.folders...), file)
}

// Load loads a scenario from the files that a game has stored.
func (l *Library) Load(files []yamlfile.File) (*Scenario, error) {
	if len(files) == 0 {
		return nil, errors.New("the scenario has no files")
	}
	return l.load(files, files[0].Header)
}

func (l *Library) read(folders []fs.FS, name string) (*Scenario, error) {
	first, err := readFile(folders, name)
	if err != nil {
		return nil, err
	}
	header, err := first.Header()
	if err != nil {
		return nil, err
	}
	s, err := l.readRest(folders, first, header)
	// A wrong key is the cause of whatever else fails. A family that cannot
	// include may load all the same, as it must for a game that has stored the key.
	if err != nil || header.Include.Line > 0 {
		if wrong := l.families.wrongKeys(first, header); wrong != nil {
			return nil, wrong
		}
	}
	return s, err
}

// readRest loads a scenario with the files that its header names.
func (l *Library) readRest(folders []fs.FS, first yamlfile.File, header yamlfile.Header) (*Scenario, error) {
	files := []yamlfile.File{first}
	for _, named := range []yamlfile.At[string]{header.Map, header.Include} {
		if named.Value == "" {
			continue
		}
		file, err := readFile(folders, path.Clean(named.Value))
		if err != nil {
			return nil, first.Errorf(named.Line, "%v", err)
		}
		files = append(files, file)
	}
	return l.load(files, func() (yamlfile.Header, error) { return header, nil })
}

// load asks for the header only if the files are new to it.
func (l *Library) load(files []yamlfile.File, readHeader func() (yamlfile.Header, error)) (*Scenario, error) {
	sum := sha256.New()
	for _, f := range files {
		fmt.Fprintf(sum, "%q %d\n%s", f.Name, len(f.Text), f.Text)
	}
	digest := [sha256.Size]byte(sum.Sum(nil))

	l.mu.Lock()
	defer l.mu.Unlock()
	if s := l.loaded[digest]; s != nil {
		return s, nil
	}
	header, err := readHeader()
	if err != nil {
		return nil, err
	}
	s, err := l.families.load(header, files)
	if err == nil {
		l.loaded[digest] = s
	}
	return s, err
}

// readFile reads a file from the first of the folders that has it.
func readFile(folders []fs.FS, name string) (yamlfile.File, error) {
	if !fs.ValidPath(name) {
		return yamlfile.File{}, fmt.Errorf("%s lies outside the scenario's folder", name)
	}
	for _, folder := range folders {
		f, err := folder.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return yamlfile.File{}, err
		}
		data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
		if err = errors.Join(err, f.Close()); err != nil {
			return yamlfile.File{}, err
		}
		if len(data) > maxFileBytes {
			return yamlfile.File{}, fmt.Errorf("%s is larger than %d MiB", name, maxFileBytes>>20)
		}
		text, err := textfile.Text(name, data)
		return yamlfile.File{Name: name, Text: text}, err
	}
	return yamlfile.File{}, fmt.Errorf("there is no file %s", name)
}
