// Package yamlfile decodes the files of a scenario, and words each mistake in
// them with its file and line.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/prose"
)

// File is one YAML file of a scenario. A game's first event holds them all,
// so their format is part of the log's.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Header is what the first file of every scenario begins with. A family's own
// struct embeds it inline.
type Header struct {
	Format  At[int]    `yaml:"format"`
	Family  At[string] `yaml:"family"`
	Name    At[string] `yaml:"name"`
	Title   string     `yaml:"title"`
	Summary string     `yaml:"summary"`
	// Map names the second file, which scenarios can share.
	Map At[string] `yaml:"map"`
	// Include names a third: another scenario, whose keys stand wherever this
	// one gives none of its own. Only the hex family reads it.
	Include At[string] `yaml:"include"`
}

// At is a scalar, or a list of them, with the line that it stands on. The
// line is 0 if it was left out. A struct in an At would escape Decode's check
// for unknown keys, so put the At on the struct's fields instead.
type At[T any] struct {
	Value T
	Line  int
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (a *At[T]) UnmarshalYAML(node *yaml.Node) error {
	a.Line = node.Line
	if text, ok := any(&a.Value).(*string); ok && node.Kind == yaml.ScalarNode && node.Tag == "!!str" {
		*text = node.Value // faster than Decode, which makes a decoder for each call
		return nil
	}
	return node.Decode(&a.Value)
}

// Errorf makes an error that points at a line, or at the file if line is 0.
func (f File) Errorf(line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf("%s: %s", f.Name, fmt.Sprintf(format, args...))
	}
	return fmt.Errorf("%s:%d: %s", f.Name, line, fmt.Sprintf(format, args...))
}

// Decode reads the file into v, and refuses keys that v lacks.
func (f File) Decode(v any) error { return f.decode(v, true) }

// Header reads no more than the header.
func (f File) Header() (Header, error) {
	var h Header
	if (File{f.Name, withoutSections(f.Text)}).decode(&h, false) == nil {
		return h, nil
	}
	err := f.decode(&h, false) // the header may use an anchor of a section
	return h, err
}

var headerKeys = []string{"format", "family", "name", "title", "summary", "map", "include"}

// withoutSections empties the lines that are indented under other keys than the header's.
// They are nearly all of a file, and parsing them twice took a fifth of the time to load it.
func withoutSections(text string) string {
	var kept strings.Builder
	inSection := false
	for line := range strings.Lines(text) {
		if bare := strings.TrimSpace(line); bare != "" && line[0] != ' ' && line[0] != '#' {
			key, opens := strings.CutSuffix(bare, ":")
			inSection = opens && !slices.Contains(headerKeys, strings.Trim(key, `"' `))
		} else if inSection {
			line = "\n"
		}
		kept.WriteString(line)
	}
	return kept.String()
}

func (f File) decode(v any, strict bool) error {
	decoder := yaml.NewDecoder(strings.NewReader(f.Text))
	decoder.KnownFields(strict)
	err := decoder.Decode(v)
	if err == nil {
		return nil
	}
	if errors.Is(err, io.EOF) {
		return f.Errorf(0, "the file is empty")
	}
	messages := []string{strings.TrimPrefix(err.Error(), "yaml: ")}
	if mismatch, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = mismatch.Errors
	}
	var problems []error
	for _, message := range messages {
		line := 0
		if _, err := fmt.Sscanf(message, "line %d:", &line); err == nil {
			_, message, _ = strings.Cut(message, ": ")
		}
		problems = append(problems, f.Errorf(line, "%s", plainly(message)))
	}
	return errors.Join(problems...)
}

var (
	unknownKey = regexp.MustCompile(`^field (.*) not found in type `)
	wrongShape = regexp.MustCompile("^cannot unmarshal !!(\\w+)(?: `(.*)`)? into (.*)$")
)

var hints = map[string]string{
	"found character that cannot start any token":    ", such as a tab or a backquote: indent with spaces, and quote text that begins with a sign",
	"mapping values are not allowed in this context": ": put text with a colon in quotes, and a plain space after each key's colon",
}

// plainly rewords the YAML library's messages, which name Go types.
func plainly(message string) string {
	if m := unknownKey.FindStringSubmatch(message); m != nil {
		return fmt.Sprintf("unknown key %q", m[1])
	}
	if hint := hints[message]; hint != "" {
		return message + hint
	}
	m := wrongShape.FindStringSubmatch(message)
	if m == nil {
		return message
	}
	found := map[string]string{"seq": "a list", "map": "keys and values"}[m[1]]
	if found == "" {
		found = prose.Quote(m[2])
	}
	wanted := "keys and values"
	switch goType := m[3]; {
	case strings.HasPrefix(goType, "["):
		wanted = "a list"
	case strings.HasPrefix(goType, "int"):
		wanted = "a whole number"
	case strings.HasPrefix(goType, "float"):
		wanted = "a number"
	case goType == "bool":
		wanted = "true or false"
	case goType == "string":
		wanted = "a word or text"
	}
	return "expected " + wanted + ", found " + found
}

// KeyLines gives the line of each top-level key. It reads the whole file again,
// so it is for placing a mistake.
func (f File) KeyLines() map[string]int {
	lines := map[string]int{}
	var document yaml.Node
	if yaml.Unmarshal([]byte(f.Text), &document) != nil || len(document.Content) == 0 {
		return lines
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		lines[pair[0].Value] = pair[0].Line
	}
	return lines
}
