// Package yamlwrite marshals the structs of a scenario or a map into YAML that is
// laid out like the shipped files, for people to edit. The YAML library's encoder
// cannot do that: it writes no blank lines, does not wrap folded text, and puts a
// whole flow list on one line.
//
// It reads the library's tags. The option "flow" on a list of structs gives one
// line to each entry. A nil, an empty list, a yamlfile.At that [Value] did not
// make, and under "omitempty" any zero value are left out.
package yamlwrite

import (
	"bytes"
	"reflect"
	"strings"
)

const lineWidth = 120

// Hint says how to write one field, where its tag cannot.
type Hint int

const (
	// Omit leaves the field out.
	Omit Hint = iota + 1
	// Folded wraps a long text over several lines.
	Folded
	// Spaced puts a blank line after each entry of a list.
	Spaced
	// Second writes the field directly after the first of its mapping.
	Second
)

// Hints is keyed by the addresses of fields, such as &scenario.Summary.
type Hints map[any]Hint

// Document is a YAML file being written. The zero value is an empty one.
type Document struct {
	text  bytes.Buffer
	hints Hints
}

// Bytes returns all that has been written.
func (d *Document) Bytes() []byte { return d.text.Bytes() }

// Comment writes a paragraph as a comment, wrapped to the width of a line.
func (d *Document) Comment(text string) { d.wrap("# ", text) }

// CommentLine writes one line of a comment as it is. It must hold no line break.
func (d *Document) CommentLine(text string) { d.line(strings.TrimRight("# "+text, " ")) }

// Encode writes the struct that v points to, with a blank line before each key
// whose value takes lines of its own.
func (d *Document) Encode(v any, hints Hints) {
	d.hints = hints
	for _, e := range d.entries(reflect.ValueOf(v).Elem()) {
		if e.isBlock() {
			d.blankLine()
		}
		d.entry("", "", e)
	}
}

// entry writes a key and its value. The lead stands before the key: it is the
// indent, with a dash in it if the key opens an entry of a list.
func (d *Document) entry(lead, indent string, e entry) {
	head, inner := lead+scalar(e.key)+":", indent+"  "
	switch {
	case e.hint == Folded:
		d.line(head, " >-")
		d.wrap(inner, e.value.String())
	case !e.isBlock():
		d.line(head, " ", d.inline(e.value, false))
	case e.value.Kind() == reflect.Slice:
		d.line(head)
		d.list(inner, e)
	default:
		d.line(head)
		for _, child := range d.entries(e.value) {
			d.entry(inner, inner, child)
		}
	}
}

func (d *Document) list(indent string, e entry) {
	for i := range e.value.Len() {
		if item := unwrap(e.value.Index(i)); e.flow || isScalar(item) {
			d.line(indent, "- ", d.inline(item, false))
		} else {
			lead, inner := indent+"- ", indent+"  "
			for _, child := range d.entries(item) {
				d.entry(lead, inner, child)
				lead = inner
			}
		}
		if e.hint == Spaced {
			d.blankLine()
		}
	}
}

// inline writes a value on one line. nested is set within brackets or braces.
func (d *Document) inline(v reflect.Value, nested bool) string {
	var parts []string
	switch {
	case isScalar(v):
		return formatScalar(v, nested)
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, d.inline(unwrap(v.Index(i)), true))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for _, e := range d.entries(v) {
		parts = append(parts, scalar(e.key)+": "+d.inline(e.value, true))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (d *Document) line(parts ...string) {
	for _, part := range parts {
		d.text.WriteString(part)
	}
	d.text.WriteByte('\n')
}

func (d *Document) blankLine() {
	if d.text.Len() > 0 && !bytes.HasSuffix(d.text.Bytes(), []byte("\n\n")) {
		d.line()
	}
}

func (d *Document) wrap(margin, text string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && len(margin)+len(line)+len(word) > lineWidth {
			d.line(margin, line[1:])
			line = ""
		}
		line += " " + word
	}
	d.line(margin, strings.TrimPrefix(line, " "))
}
