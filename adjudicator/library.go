package adjudicator

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"umpire/adjudicator/internal/area"
	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

const (
	scenarioFormat  = 1
	largestScenario = 4 << 20 // bytes a file: every game's log holds a copy
)

//go:embed scenarios/*.yaml scenarios/maps/*.yaml
var embedded embed.FS

var shipped, _ = fs.Sub(embedded, "scenarios") // it fails only on a bad name

// family reads the scenarios of one rule family.
type family struct {
	load func([]yamlfile.File) (rules.Scenario, error)
	// checkKeys needs only the scenario's own file.
	checkKeys func(yamlfile.File) error
	includes  bool
}

var families = map[string]family{
	"area":   {load: area.Load, checkKeys: area.CheckKeys},
	"hex":    {load: hex.Load, checkKeys: hex.CheckKeys, includes: true},
	"seabox": {load: seabox.Load, checkKeys: seabox.CheckKeys},
}

// Library holds the scenarios that a host offers, and one parsed copy of each
// that its games are played on. It is safe for concurrent use.
type Library struct {
	shelves []fs.FS

	mu     sync.Mutex
	parsed map[[sha256.Size]byte]*Scenario
}

// NewLibrary offers the shipped scenarios and, if installed is not nil, each
// NAME.yaml in it. An installed scenario hides a shipped one of its name.
func NewLibrary(installed fs.FS) *Library {
	l := &Library{shelves: []fs.FS{shipped}, parsed: map[[sha256.Size]byte]*Scenario{}}
	if installed != nil {
		l.shelves = slices.Insert(l.shelves, 0, installed)
	}
	return l
}

// Names lists the scenarios on offer.
func (l *Library) Names() []string {
	var names []string
	for _, shelf := range l.shelves {
		files, _ := fs.Glob(shelf, "*.yaml") // fails only on a bad pattern
		for _, file := range files {
			names = append(names, strings.TrimSuffix(file, ".yaml"))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Scenario loads a scenario on offer. The name is never taken as a path.
func (l *Library) Scenario(name string) (*Scenario, error) {
	index := syntax.NewNames[string]("scenario")
	for _, known := range l.Names() {
		index.Add(known, known)
	}
	name, err := index.Find(name)
	if err != nil {
		return nil, rules.Refuse("", "%v On offer: %s.", err, prose.And(l.Names()))
	}
	return l.read(l.shelves, name+".yaml")
}

// ReadScenario loads a scenario file from a folder. The files that it names are
// looked for in that folder, and then in the library.
func (l *Library) ReadScenario(folder fs.FS, file string) (*Scenario, error) {
	if _, err := fs.Stat(folder, file); err != nil {
		return nil, err
	}
	return l.read(append([]fs.FS{folder}, l.shelves...), file)
}

func (l *Library) read(shelves []fs.FS, name string) (*Scenario, error) {
	first, err := readFile(shelves, name)
	if err != nil {
		return nil, err
	}
	header, err := first.Header()
	if err != nil {
		return nil, err
	}
	s, err := l.readNamed(shelves, first, header)
	// A wrong key is the cause of whatever else fails. A family that cannot
	// include may load all the same, as it must for a game that has stored the key.
	if err != nil || header.Include.Line > 0 {
		if wrong := wrongKeys(first, header); wrong != nil {
			return nil, wrong
		}
	}
	return s, err
}

// readNamed loads a scenario with the files that its header names.
func (l *Library) readNamed(shelves []fs.FS, first yamlfile.File, header yamlfile.Header) (*Scenario, error) {
	files := []yamlfile.File{first}
	for _, named := range []yamlfile.At[string]{header.Map, header.Include} {
		if named.Value == "" {
			continue
		}
		file, err := readFile(shelves, path.Clean(named.Value))
		if err != nil {
			return nil, first.Errorf(named.Line, "%v", err)
		}
		files = append(files, file)
	}
	return l.parseHeaded(files, func() (yamlfile.Header, error) { return header, nil })
}

// readFile takes UTF-16, a byte-order mark and CRLF, as Windows saves files.
func readFile(shelves []fs.FS, name string) (yamlfile.File, error) {
	if !fs.ValidPath(name) {
		return yamlfile.File{}, fmt.Errorf("%s lies outside the scenario's folder", name)
	}
	for _, shelf := range shelves {
		f, err := shelf.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return yamlfile.File{}, err
		}
		text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder())), largestScenario+1))
		if err = errors.Join(err, f.Close()); err != nil {
			return yamlfile.File{}, err
		}
		if len(text) > largestScenario {
			return yamlfile.File{}, fmt.Errorf("%s is larger than %d MiB", name, largestScenario>>20)
		}
		return yamlfile.File{Name: name, Text: strings.ReplaceAll(string(text), "\r\n", "\n")}, nil
	}
	return yamlfile.File{}, fmt.Errorf("there is no file %s", name)
}

func (l *Library) parse(files []yamlfile.File) (*Scenario, error) {
	if len(files) == 0 {
		return nil, errors.New("the scenario has no files")
	}
	return l.parseHeaded(files, files[0].Header)
}

// parseHeaded spares a caller that has the header from reading it again, which
// takes as long as reading the whole first file.
func (l *Library) parseHeaded(files []yamlfile.File, readHeader func() (yamlfile.Header, error)) (*Scenario, error) {
	sum := sha256.New()
	for _, f := range files {
		fmt.Fprintf(sum, "%q %d\n%s", f.Name, len(f.Text), f.Text)
	}
	digest := [sha256.Size]byte(sum.Sum(nil))

	l.mu.Lock()
	defer l.mu.Unlock()
	if s := l.parsed[digest]; s != nil {
		return s, nil
	}
	header, err := readHeader()
	if err != nil {
		return nil, err
	}
	s, err := newScenario(header, files)
	if err == nil {
		l.parsed[digest] = s
	}
	return s, err
}
