package gamefile

import "umpire/adjudicator/internal/syntax"

// MaxNameBytes bounds the name of anything that a game declares.
const MaxNameBytes = 100

// Index holds the things of one kind that a game declares, in its sequence.
type Index[T any] struct {
	noun   string
	List   []T
	ByName map[string]T
}

// Declare indexes what the elements name, up to a number of them.
func Declare[T any](f *Findings, noun string, limit int, elements []*Element, build func(*Element) T) Index[T] {
	x := Index[T]{noun: noun, ByName: make(map[string]T, min(limit, len(elements)))}
	for _, e := range elements {
		name := e.Get("name")
		switch _, taken := x.ByName[name]; {
		case syntax.Fold(name) == "" || len(name) > MaxNameBytes:
			f.Fail(e.Line, "a %s needs a name of at most %d letters", noun, MaxNameBytes)
		case taken:
			f.Fail(e.Line, "there is a %s called %q already", noun, name)
		case len(x.List) == limit:
			f.Fail(e.Line, "a game may have %d of <%s> at most", limit, e.Written)
			return x
		default:
			x.ByName[name] = build(e)
			x.List = append(x.List, x.ByName[name])
		}
	}
	return x
}

// Find returns the zero value for a name that is wrong, having noted that.
func (x *Index[T]) Find(f *Findings, line int, name string) T {
	found, ok := x.ByName[name]
	if ok {
		return found
	}
	hint := ""
	if f.Mistakes == nil { // the search is slow, and the first mistake is the one that is read
		key := syntax.Fold(name)
		for known := range x.ByName {
			if syntax.Fold(known) == key {
				hint = "; the game spells it " + known
			}
		}
	}
	f.Fail(line, "there is no %s called %q%s", x.noun, name, hint)
	return found
}

// Named finds what an attribute of the element names.
func (x *Index[T]) Named(f *Findings, e *Element, attribute string) T {
	return x.Find(f, e.Line, e.Get(attribute))
}
