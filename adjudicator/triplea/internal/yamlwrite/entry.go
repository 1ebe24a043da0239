package yamlwrite

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"umpire/adjudicator/internal/yamlfile"
)

// Value makes an At that is written even if v is zero.
func Value[T any](v T) yamlfile.At[T] { return Ranked(v, 0) }

// Ranked is [Value] for a map, whose keys are written by rising rank and then in
// alphabetical order. The rank is 0 or more, and is kept as the At's line.
func Ranked[T any](v T, rank int) yamlfile.At[T] { return yamlfile.At[T]{Value: v, Line: rank + 1} }

// Values applies [Value] to a list.
func Values[T any](list []T) []yamlfile.At[T] {
	values := make([]yamlfile.At[T], len(list))
	for i, v := range list {
		values[i] = Value(v)
	}
	return values
}

// NonZero makes an At that is written only if v is not zero.
func NonZero[T comparable](v T) yamlfile.At[T] {
	var zero T
	if v == zero {
		return yamlfile.At[T]{}
	}
	return Value(v)
}

// entry is one key of a mapping.
type entry struct {
	key string
	// value is neither a pointer nor an At.
	value reflect.Value
	flow  bool
	hint  Hint
}

// isBlock reports whether the value stands on lines below its key.
func (e entry) isBlock() bool {
	if e.value.Kind() == reflect.Slice {
		return !e.flow || !isScalar(unwrap(e.value.Index(0)))
	}
	return !e.flow && !isScalar(e.value)
}

// entries lists the keys to write for a struct or a map.
func (d *Document) entries(v reflect.Value) []entry {
	if v.Kind() == reflect.Map {
		return mapEntries(v)
	}
	entries := make([]entry, 0, v.NumField())
	for i := range v.NumField() {
		field := v.Field(i)
		key, options, _ := strings.Cut(v.Type().Field(i).Tag.Get("yaml"), ",")
		if options == "inline" {
			entries = append(entries, d.entries(field)...)
			continue
		}
		hint := d.hints[field.Addr().Interface()]
		if hint == Omit || isAbsent(field) || strings.Contains(options, "omitempty") && field.IsZero() {
			continue
		}
		at := len(entries)
		if hint == Second {
			at = min(at, 1)
		}
		entries = slices.Insert(entries, at, entry{key, unwrap(field), strings.Contains(options, "flow"), hint})
	}
	return entries
}

func mapEntries(m reflect.Value) []entry {
	keys := m.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int {
		return cmp.Or(cmp.Compare(lineOf(m.MapIndex(a)), lineOf(m.MapIndex(b))), cmp.Compare(a.String(), b.String()))
	})
	entries := make([]entry, len(keys))
	for i, key := range keys {
		entries[i] = entry{key: key.String(), value: unwrap(m.MapIndex(key))}
	}
	return entries
}

// isAbsent is false of an empty map that is not nil: "prices: {}" is a power that
// buys nothing.
func isAbsent(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer, reflect.Map:
		return v.IsNil()
	case reflect.Slice:
		return v.Len() == 0
	default:
		return isAt(v) && lineOf(v) == 0
	}
}

// The fields of a yamlfile.At.
const (
	atValue = iota
	atLine
)

func isAt(v reflect.Value) bool {
	return v.Type() == reflect.TypeFor[yamlfile.At[string]]() || v.Type() == reflect.TypeFor[yamlfile.At[int]]()
}

func lineOf(v reflect.Value) int64 {
	if !isAt(v) {
		return 0
	}
	return v.Field(atLine).Int()
}

func unwrap(v reflect.Value) reflect.Value {
	if v = reflect.Indirect(v); isAt(v) {
		return v.Field(atValue)
	}
	return v
}
