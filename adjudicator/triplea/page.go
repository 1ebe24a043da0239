package triplea

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

const pageWidth = 120

// mapping is YAML's keys and values, each entry as it is written. The scenario
// is written by hand, because an encoder could not lay it out like the shipped
// ones, with a line for each unit and territory.
type mapping []string

// set takes a string, a list of them, a mapping, a number or a switch.
func (m *mapping) set(key string, value any) {
	var text string
	switch value := value.(type) {
	case string:
		text = scalar(value)
	case []string:
		text = "[" + strings.Join(each(value, scalar), ", ") + "]"
	case mapping:
		text = value.String()
	default:
		text = fmt.Sprint(value)
	}
	*m = append(*m, scalar(key)+": "+text)
}

// add is set, but leaves out what is empty, 0 or false.
func (m *mapping) add(key string, value any) {
	if v := reflect.ValueOf(value); !v.IsZero() {
		m.set(key, value)
	}
}

func (m mapping) String() string { return "{" + strings.Join(m, ", ") + "}" }

// plain is true of a name such as "Karelia S.S.R." or "12 Sea Zone".
func plain(text string) bool {
	if rest := strings.TrimLeft(text, "0123456789"); rest != text && strings.HasPrefix(rest, " ") {
		text = rest[1:]
	}
	return strings.IndexFunc(text, unicode.IsLetter) == 0 &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("0123456789 .'()/-", r) })
}

// scalar quotes whatever YAML could take for anything but that text. Go's
// escapes are all YAML's too.
func scalar(text string) string {
	if plain(text) && !strings.HasSuffix(text, " ") && !hasWord("null true false", strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text)
}

// page is a YAML file in the writing.
type page struct{ bytes.Buffer }

func (p *page) line(indent int, text string) {
	p.WriteString(strings.Repeat(" ", indent) + text + "\n")
}

// block writes an entry a line.
func (p *page) block(indent int, m mapping) {
	for _, entry := range m {
		p.line(indent, entry)
	}
}

// rows writes a list with a mapping a line, unless it is empty.
func (p *page) rows(indent int, key string, rows []mapping) {
	if rows != nil {
		p.line(indent, key+":")
	}
	for _, row := range rows {
		p.line(indent+2, "- "+row.String())
	}
}

// prose writes text in the folded style, in which no sign has a meaning.
func (p *page) prose(key, text string) {
	p.line(0, key+": >-")
	p.wrap("  ", text)
}

func (p *page) wrap(margin, text string) {
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && len(margin)+len(line)+len(word) > pageWidth {
			p.line(0, margin+line[1:])
			line = ""
		}
		line += " " + word
	}
	p.line(0, margin+strings.TrimPrefix(line, " "))
}
