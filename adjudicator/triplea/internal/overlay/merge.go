package overlay

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// identityKeys has, for each list whose entries an overlay amends one by one, the
// key that tells them apart. Any other list is replaced whole.
var identityKeys = map[string]string{"units": "name", "powers": "seat", "treasuries": "seat", "minors": "seat", "holds": "at", "forces": "at", "neutrals": "at"}

// fixedKeys are the keys that tie a scenario to its files.
var fixedKeys = []string{"format", "family", "map", "include"}

var scenarioName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

// dropSeparators makes TripleA's "aaGun" the same as "AA gun".
var dropSeparators = strings.NewReplacer(" ", "", "_", "", "-", "")

// merger changes a scenario's tree. It notes each problem and carries on.
type merger struct {
	file File
	// origin has the overlay's line for each node that it brought or amended.
	origin   map[*yaml.Node]int
	problems []error
}

func (m *merger) refuse(at *yaml.Node, format string, args ...any) {
	m.problems = append(m.problems, m.file.errorf(at.Line, format, args...))
}

// check refuses what merging would hide from the loader, and notes each node's line.
func (m *merger) check(root *yaml.Node) {
	for _, key := range fixedKeys {
		if i := find(root, key); i >= 0 {
			m.refuse(root.Content[i], "an overlay cannot set %q", key)
		}
	}
	if i := find(root, "name"); i >= 0 && !scenarioName.MatchString(root.Content[i+1].Value) {
		m.refuse(root.Content[i], `the name is also a file's and a word of CREATE: write small letters, digits and hyphens, as in "revised-convoys"`)
	}
	walk(root, func(n *yaml.Node) {
		m.origin[n] = n.Line
		if n.Kind == yaml.AliasNode {
			m.refuse(n, "an overlay cannot use *%s: write the value out", n.Value)
		}
		for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
			if first := find(n, n.Content[i].Value); first < i {
				m.refuse(n.Content[i], "the key %q is on line %d already", n.Content[i].Value, n.Content[first].Line)
			}
		}
		// Brackets are written on one line, which would lose the lines within them.
		walk(n, func(inner *yaml.Node) {
			if inner.Line != n.Line {
				n.Style &^= yaml.FlowStyle
			}
		})
	})
}

func (m *merger) mapping(base, changes *yaml.Node) {
	for pair := range slices.Chunk(changes.Content, 2) {
		key, value := pair[0], pair[1]
		i := find(base, key.Value)
		if i >= 0 { // the loader reports what a part lacks at its key
			m.origin[base.Content[i]] = key.Line
		}
		switch {
		case value.Tag == "!!null" && value.Value == "":
			m.refuse(key, "%q has nothing after it: write {} for its defaults, or null to take it away", key.Value)
		case i < 0:
			base.Content = append(base.Content, key, value)
		case value.Tag == "!!null":
			base.Content = slices.Delete(base.Content, i, i+2)
		case value.Kind == yaml.MappingNode && base.Content[i+1].Kind == yaml.MappingNode:
			m.mapping(base.Content[i+1], value)
		case value.Kind == yaml.SequenceNode && base.Content[i+1].Kind == yaml.SequenceNode && identityKeys[key.Value] != "":
			for _, entry := range value.Content {
				m.entry(base.Content[i+1], key.Value, entry)
			}
		default:
			base.Content[i], base.Content[i+1] = key, value
		}
	}
}

// entry amends the entry of a list that has the same identity, or adds one.
func (m *merger) entry(list *yaml.Node, listName string, entry *yaml.Node) {
	key := identityKeys[listName]
	at := find(entry, key)
	if at < 0 {
		m.refuse(entry, "each entry of %q needs the key %q", listName, key)
		return
	}
	name := entry.Content[at+1].Value
	var known []string
	for _, old := range list.Content {
		i := find(old, key)
		if i < 0 {
			continue
		}
		if known = append(known, old.Content[i+1].Value); strings.EqualFold(dropSeparators.Replace(old.Content[i+1].Value), dropSeparators.Replace(name)) {
			// The loader reports an entry as a whole at one of its old lines.
			walk(old, func(n *yaml.Node) { m.origin[n] = entry.Line })
			entry.Content = slices.Delete(entry.Content, at, at+2)
			m.mapping(old, entry)
			return
		}
	}
	switch {
	case listName == "powers":
		m.refuse(entry, "there is no seat %q. The seats are: %s", name, strings.Join(known, ", "))
	case listName == "units" && find(entry, "domain") < 0:
		m.refuse(entry, `there is no unit type %q, and a new one needs a "domain". The types are: %s`, name, strings.Join(known, ", "))
	default:
		list.Content = append(list.Content, entry)
	}
}

// write returns the tree as text, and the overlay's line for each line of it that has one.
func (m *merger) write(document *yaml.Node) (string, map[int]int, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(document); err != nil {
		return "", nil, m.file.errorf(0, "%v", err)
	}
	var written yaml.Node
	if err := yaml.Unmarshal([]byte(text.String()), &written); err != nil {
		return "", nil, m.file.errorf(0, "%v", err)
	}
	var origins []int
	walk(document, func(n *yaml.Node) { origins = append(origins, m.origin[n]) })
	lines := map[int]int{}
	walk(&written, func(n *yaml.Node) {
		if len(origins) > 0 {
			lines[n.Line], origins = max(lines[n.Line], origins[0]), origins[1:]
		}
	})
	return text.String(), lines, nil
}

// find returns the index of a key in a mapping's content, or -1.
func find(mapping *yaml.Node, key string) int {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

func walk(n *yaml.Node, visit func(*yaml.Node)) {
	visit(n)
	for _, child := range n.Content {
		walk(child, visit)
	}
}
