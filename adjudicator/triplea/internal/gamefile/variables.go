package gamefile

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

// Variables holds the lists of a game's variableList, by "$name$".
type Variables struct {
	*Findings
	lists map[string][]string
	spent int
}

// Binding gives the value of each "@name@" in one pass of a foreach.
type Binding map[string]string

// ReadVariables reads the variableList of a game.
func ReadVariables(f *Findings, game *Element) *Variables {
	v := &Variables{Findings: f, lists: map[string][]string{}}
	for _, e := range game.All("variablelist", "variable") {
		list := []string{}
		for _, item := range e.All("element") {
			values, nested := v.lists[item.Get("name")]
			if !nested {
				values = []string{item.Get("name")}
			}
			if !v.spend(item.Line, stringOverhead*len(values)) {
				return v
			}
			list = append(list, values...)
		}
		v.lists["$"+e.Get("name")+"$"] = list
	}
	return v
}

// Exhausted reports whether the expansions have passed their bound, which is a mistake.
func (v *Variables) Exhausted() bool { return v.spent > maxExpansionBytes }

func (v *Variables) spend(line, bytes int) bool {
	if v.Exhausted() {
		return false
	}
	if v.spent += bytes; v.Exhausted() {
		v.Fail(line, "the variables and foreach expand to more than %d MiB, which no map's do", maxExpansionBytes>>20)
	}
	return !v.Exhausted()
}

// Bindings spells out an element's foreach. Lists joined by ":" advance together,
// and those after a "^" run through for each step of those before it.
func (v *Variables) Bindings(e *Element) []Binding {
	bindings := []Binding{nil}
	if e.Get("foreach") == "" {
		return bindings
	}
	for group := range strings.SplitSeq(e.Get("foreach"), "^") {
		names := strings.Split(group, ":")
		steps := len(v.lists[names[0]])
		for _, name := range names {
			if list, ok := v.lists[name]; !ok {
				v.Fail(e.Line, "foreach names %q, which is not in the variableList", name)
				return nil
			} else if len(list) != steps {
				v.Fail(e.Line, "foreach needs lists of one length, but %s has %d elements and %s has %d", names[0], steps, name, len(list))
				return nil
			}
		}
		var next []Binding
		for _, outer := range bindings {
			for i := range steps {
				if !v.spend(e.Line, 4*stringOverhead*(len(outer)+len(names))) {
					return nil
				}
				b := Binding{}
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

// Expand replaces each "@name@" with its value, and each "$name$" with its list.
func (v *Variables) Expand(e *Element, attribute string, b Binding) string {
	text := e.Get(attribute)
	if !v.spend(e.Line, len(text)+stringOverhead) {
		return ""
	}
	text = v.replace(e.Line, text, "@", func(name string) ([]string, bool) {
		value, ok := b[name]
		return []string{value}, ok
	})
	return v.replace(e.Line, text, "$", func(name string) ([]string, bool) {
		list, ok := v.lists[name]
		return list, ok
	})
}

// replace leaves alone a mark that begins no known name.
func (v *Variables) replace(line int, text, mark string, lookup func(string) ([]string, bool)) string {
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
