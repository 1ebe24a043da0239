package config

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

const tableForm = "a table, with its name in square brackets on a line of its own"

// expectedForms says what each key and table must be.
var expectedForms = formsOf(reflect.TypeFor[document](), "")

func formsOf(table reflect.Type, prefix string) map[string]string {
	found := map[string]string{}
	for _, field := range reflect.VisibleFields(table) {
		key := prefix + field.Tag.Get("toml")
		switch kind := field.Type.Kind(); {
		case field.Anonymous:
		case field.Type == reflect.TypeFor[time.Time]():
			found[key] = "a date and time, such as 2027-01-04T09:00:00Z"
		case kind == reflect.Struct:
			found[key] = tableForm
			maps.Copy(found, formsOf(field.Type, key+"."))
		case kind == reflect.Slice:
			found[key] = `a list in square brackets, such as ["a", "b"]`
		case kind == reflect.Int:
			found[key] = "a whole number, without quotes"
		case kind == reflect.Bool:
			found[key] = "true or false, without quotes"
		default:
			found[key] = `text in straight quotes, "like this", or with backslashes 'C:\like\this'`
		}
	}
	return found
}

func (f *File) decode(text string) error {
	f.lines = keyLines(text)
	var faults []error
	for _, key := range slices.SortedFunc(maps.Keys(f.lines), func(a, b string) int { return f.lines[a] - f.lines[b] }) {
		table, _, _ := strings.Cut(key, ".")
		if _, tableBlamed := f.lines[table]; expectedForms[key] == "" && (key == table || expectedForms[table] != "" || !tableBlamed) {
			faults = append(faults, f.fault(key, "is not a setting. %s", suggest(key)))
		}
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&f.document)
	failure, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		if err != nil {
			return fmt.Errorf("%s: %w", Path(f.dir), err)
		}
		return nil
	}
	line, _ := failure.Position()
	cause := strings.TrimPrefix(failure.Error(), "toml: ")
	if form := f.formAt(text, line); form != "" && !strings.Contains(cause, "already") {
		cause = form
	}
	return f.faultAt(line, cause)
}

// formAt says what the value on a line must be, if the line begins with a key.
func (f *File) formAt(text string, line int) string {
	lines := strings.Split(text, "\n")
	written, _, assigned := strings.Cut(lines[min(line, len(lines))-1], "=")
	for _, key := range slices.Sorted(maps.Keys(expectedForms)) {
		if name := lastName(key); assigned && strings.EqualFold(strings.TrimSpace(written), name) {
			return name + " must be " + expectedForms[key]
		}
	}
	return ""
}

func lastName(key string) string { return key[strings.LastIndex(key, ".")+1:] }

// keyLines finds the keys up to the first error of syntax, which is left to the
// decoder. The decoder itself tells no line of a value that it accepts.
func keyLines(text string) map[string]int {
	lines := map[string]int{}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	for table := ""; parser.NextExpression(); {
		expression := parser.Expression()
		var names []string
		line := 0
		for parts := expression.Key(); parts.Next(); {
			names = append(names, strings.ToLower(string(parts.Node().Data)))
			line = parser.Shape(parts.Node().Raw).Start.Line
		}
		key := strings.Join(names, ".")
		if expression.Kind == unstable.KeyValue {
			lines[table+key] = line
		} else {
			lines[key], table = line, key+"."
		}
	}
	return lines
}

func suggest(unknown string) string {
	name := lastName(unknown)
	if slices.Contains([]string{"password", "client_secret", "refresh_token", "token", "nkey", "creds"}, name) {
		return fmt.Sprintf("Keep secrets out of this file: use %[1]s_file or %[1]s_env", name)
	}
	known := slices.Sorted(maps.Keys(expectedForms))
	if i := slices.IndexFunc(known, func(key string) bool { return lastName(key) == name }); i >= 0 {
		if table, _, nested := strings.Cut(known[i], "."); nested {
			return "It belongs under a table such as [" + table + "]"
		}
		return "It belongs at the top, above the first [table]"
	}
	nearest := slices.MinFunc(known, func(a, b string) int {
		return levenshtein.ComputeDistance(a, unknown) - levenshtein.ComputeDistance(b, unknown)
	})
	if levenshtein.ComputeDistance(nearest, unknown) <= 2 {
		return "Did you mean " + nearest + "?"
	}
	return "docs/host/hosting.md lists them all"
}
