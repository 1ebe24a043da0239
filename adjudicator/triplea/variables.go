package triplea

import (
	"maps"
	"strings"
)

// maxExpansionBytes bounds the bytes that variables and foreach may make in all.
// Each string costs overhead too, so that empty ones are not free.
const (
	maxExpansionBytes = 16 << 20
	stringOverhead    = 32
)

// variables holds the lists of a game's variableList, by "$name$".
type variables struct {
	*findings
	lists map[string][]string
	spent int
}

// binding gives the value of each "@name@" in one pass of a foreach.
type binding map[string]string

func readVariables(c *converter) *variables {
	v := &variables{findings: &c.findings, lists: map[string][]string{}}
	for _, e := range c.root.all("variablelist", "variable") {
		list := []string{}
		for _, item := range e.all("element") {
			values, nested := v.lists[item.get("name")]
			if !nested {
				values = []string{item.get("name")}
			}
			if !v.spend(item.line, stringOverhead*len(values)) {
				return v
			}
			list = append(list, values...)
		}
		v.lists["$"+e.get("name")+"$"] = list
	}
	return v
}

func (v *variables) exhausted() bool { return v.spent > maxExpansionBytes }

func (v *variables) spend(line, bytes int) bool {
	if v.exhausted() {
		return false
	}
	if v.spent += bytes; v.exhausted() {
		v.fail(line, "the variables and foreach expand to more than %d MiB, which no map's do", maxExpansionBytes>>20)
	}
	return !v.exhausted()
}

// bindings spells out an element's foreach. Lists joined by ":" advance together,
// and those after a "^" run through for each step of those before it.
func (v *variables) bindings(e *element) []binding {
	bindings := []binding{nil}
	if e.get("foreach") == "" {
		return bindings
	}
	for group := range strings.SplitSeq(e.get("foreach"), "^") {
		names := strings.Split(group, ":")
		steps := len(v.lists[names[0]])
		for _, name := range names {
			if list, ok := v.lists[name]; !ok {
				v.fail(e.line, "foreach names %q, which is not in the variableList", name)
				return nil
			} else if len(list) != steps {
				v.fail(e.line, "foreach needs lists of one length, but %s has %d elements and %s has %d", names[0], steps, name, len(list))
				return nil
			}
		}
		var next []binding
		for _, outer := range bindings {
			for i := range steps {
				if !v.spend(e.line, 4*stringOverhead*(len(outer)+len(names))) {
					return nil
				}
				b := binding{}
				for _, name := range names {
					b["@"+strings.Trim(name, "$")+"@"] = v.lists[name][i]
				}
				maps.Copy(b, outer)
				next = append(next, b)
			}
		}
		bindings = next
	}
	return bindings
}

// expand replaces each "@name@" with its value, and each "$name$" with its list.
func (v *variables) expand(e *element, attribute string, b binding) string {
	text := e.get(attribute)
	if !v.spend(e.line, len(text)+stringOverhead) {
		return ""
	}
	text = v.replace(e.line, text, "@", func(name string) ([]string, bool) {
		value, ok := b[name]
		return []string{value}, ok
	})
	return v.replace(e.line, text, "$", func(name string) ([]string, bool) {
		list, ok := v.lists[name]
		return list, ok
	})
}

// replace leaves alone a mark that begins no known name.
func (v *variables) replace(line int, text, mark string, lookup func(string) ([]string, bool)) string {
	if !strings.Contains(text, mark) {
		return text
	}
	var out strings.Builder
	for {
		before, rest, _ := strings.Cut(text, mark)
		name, after, closed := strings.Cut(rest, mark)
		if !closed {
			return out.String() + text
		}
		values, known := lookup(mark + name + mark)
		if out.WriteString(before); !known {
			out.WriteString(mark)
			text = rest
			continue
		}
		for i, value := range values {
			if !v.spend(line, len(value)+1) {
				return ""
			}
			if i > 0 {
				out.WriteByte(':')
			}
			out.WriteString(value)
		}
		text = after
	}
}
