package triplea

import (
	"strings"

	"umpire/adjudicator/internal/syntax"
)

const maxNameBytes = 100

// index holds the things of one kind that a game declares, in its sequence.
type index[T any] struct {
	noun   string
	list   []T
	byName map[string]T
}

// declare indexes what the elements name, up to a number of them.
func declare[T any](f *findings, noun string, limit int, elements []*element, build func(*element) T) index[T] {
	x := index[T]{noun: noun, byName: make(map[string]T, min(limit, len(elements)))}
	for _, e := range elements {
		name := e.get("name")
		switch _, taken := x.byName[name]; {
		case folded(name) == "" || len(name) > maxNameBytes:
			f.fail(e.line, "a %s needs a name of at most %d letters", noun, maxNameBytes)
		case taken:
			f.fail(e.line, "there is a %s called %q already", noun, name)
		case len(x.list) == limit:
			f.fail(e.line, "a game may have %d of <%s> at most", limit, e.written)
			return x
		default:
			x.byName[name] = build(e)
			x.list = append(x.list, x.byName[name])
		}
	}
	return x
}

// spelling is all that orders heed in the name of a zone or a unit: its words, without case, accents or punctuation.
func spelling(name string) string { return strings.Join(syntax.FoldedWords(name), " ") }

// checkNamesDiffer refuses names that an order's reader takes for the same.
func checkNamesDiffer(f *findings, elements []*element, asRead func(name string) string) {
	seen := make(map[string]string, len(elements))
	for _, e := range elements {
		name := e.get("name")
		key := asRead(name)
		if other, taken := seen[key]; taken && other != name {
			f.fail(e.line, "orders could not tell %q from %q; rename one of them", name, other)
		}
		seen[key] = name
	}
}

// find returns the zero value for a name that is wrong, having noted that.
func (x *index[T]) find(f *findings, line int, name string) T {
	found, ok := x.byName[name]
	if ok {
		return found
	}
	hint := ""
	if f.mistakes == nil { // the search is slow, and the first mistake is the one that is read
		key := folded(name)
		for known := range x.byName {
			if folded(known) == key {
				hint = "; the game spells it " + known
			}
		}
	}
	f.fail(line, "there is no %s called %q%s", x.noun, name, hint)
	return found
}

// named finds what an attribute of the element names.
func (x *index[T]) named(f *findings, e *element, attribute string) T {
	return x.find(f, e.line, e.get(attribute))
}
