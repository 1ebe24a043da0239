// Package overlay lays a gamemaster's small YAML file over a scenario. An
// overlay has the scenario's own keys, so the scenario's loader judges it, and
// what the loader finds wrong is reported at the overlay's own lines.
package overlay

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"umpire/internal/textfile"
)

// File is an overlay as it was read. Its Name is for errors.
type File struct {
	Name string
	Text []byte
	// KeepName leaves the scenario its name, whatever "name" the overlay has.
	KeepName bool
}

// Apply returns the text of a scenario with an overlay laid over it. It tries
// that text with load, whose errors begin "NAME.yaml:LINE: ". The scenario must
// load by itself, since every problem is put down to the overlay.
func Apply(scenario string, overlay File, load func(scenario string) error) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(scenario), &document); err != nil {
		return "", err
	}
	if len(document.Content) == 0 {
		return "", errors.New("the scenario is empty")
	}
	changes, err := overlay.parse()
	if err != nil {
		return "", err
	}
	m := merger{file: overlay, origin: map[*yaml.Node]int{}}
	if m.check(changes); m.problems == nil {
		if i := find(changes, "name"); i >= 0 && overlay.KeepName {
			changes.Content = slices.Delete(changes.Content, i, i+2)
		}
		m.mapping(document.Content[0], changes)
	}
	if m.problems != nil {
		return "", errors.Join(m.problems...)
	}
	text, lines, err := m.write(&document)
	if err != nil {
		return "", err
	}
	if err := load(text); err != nil {
		return "", overlay.relocate(err, lines)
	}
	return text, nil
}

func (f File) errorf(line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf("%s: %s", f.Name, fmt.Sprintf(format, args...))
	}
	return fmt.Errorf("%s:%d: %s", f.Name, line, fmt.Sprintf(format, args...))
}

var syntaxError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)

func (f File) parse() (*yaml.Node, error) {
	text, err := textfile.Text(f.Name, f.Text)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		return nil, f.errorf(0, "the file is empty")
	} else if err != nil {
		if m := syntaxError.FindStringSubmatch(err.Error()); m != nil {
			line, _ := strconv.Atoi(m[1])
			return nil, f.errorf(line, "this is not YAML: %s", m[2])
		}
		return nil, f.errorf(0, "%v", err)
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return nil, f.errorf(second.Line, `an overlay is one document: take out the "---"`)
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return nil, f.errorf(root.Line, `an overlay has the keys of a scenario, such as "merchant-marine:", "income:", "food:" or "diplomacy:"`)
	}
	return root, nil
}

var located = regexp.MustCompile(`^.*?\.yaml(?::(\d+))?: (.*)`)

// relocate moves each of a loader's problems to the overlay's line that it came from.
func (f File) relocate(err error, lines map[int]int) error {
	var problems []error
	for problem := range strings.SplitSeq(err.Error(), "\n") {
		line := 0
		if m := located.FindStringSubmatch(problem); m != nil {
			line, _ = strconv.Atoi(m[1])
			problem = m[2]
		}
		problems = append(problems, f.errorf(lines[line], "%s", problem))
	}
	return errors.Join(problems...)
}
