// Package gamefile reads the XML of a TripleA game, and knows none of its rules. It keeps
// the line of everything, and which settings no reader has asked for.
package gamefile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"

	"umpire/internal/textfile"
)

const (
	maxElements = 500_000
	maxDepth    = 40
)

// Element is a tag of the game file. Its name and its attributes' are in the
// form that [Canonical] gives. A nil element is an empty one.
type Element struct {
	Name, Written string
	Line          int
	Attributes    []xml.Attr
	Children      []*Element
	// Text is kept for a property's <value> alone.
	Text []byte
}

// Canonical folds the case of a name, and mends the spellings of old files.
func Canonical(name string) string { return Respelled(strings.ToLower(name)) }

// Respelled mends the "attatchment" of old files, which often have both spellings of one name.
func Respelled(text string) string { return strings.ReplaceAll(text, "ttatch", "ttach") }

// Lookup also reports whether the attribute is there.
func (e *Element) Lookup(attribute string) (string, bool) {
	if e != nil {
		for _, a := range e.Attributes {
			if a.Name.Local == attribute {
				return a.Value, true
			}
		}
	}
	return "", false
}

// Get returns an attribute, which is empty if it is absent.
func (e *Element) Get(attribute string) string {
	value, _ := e.Lookup(attribute)
	return value
}

// All follows a path of names down from the element.
func (e *Element) All(names ...string) (found []*Element) {
	if len(names) == 0 {
		return []*Element{e}
	}
	for _, child := range e.Children {
		if child.Name == names[0] {
			found = append(found, child.All(names[1:]...)...)
		}
	}
	return found
}

// First is the first of [Element.All], or nil.
func (e *Element) First(names ...string) *Element {
	if found := e.All(names...); found != nil {
		return found[0]
	}
	return nil
}

// Class is the last part of the element's javaClass.
func (e *Element) Class() string {
	name := e.Get("javaclass")
	return name[strings.LastIndexByte(name, '.')+1:]
}

// Printable keeps untrusted text to one line, with no control characters.
func Printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}

// Parse reads a game file. encoding/xml passes over a DOCTYPE, and knows no
// entities but XML's own five.
func (f *Findings) Parse(text []byte) (*Element, error) {
	decoder := newDecoder(text)
	document := &Element{}
	open, names := []*Element{document}, nameCache{}
	for count := 0; ; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return f.gameElement(document)
		} else if err != nil {
			return nil, f.syntaxError(err, line)
		}
		switch parent := open[len(open)-1]; token := token.(type) {
		case xml.StartElement:
			if count++; count > maxElements || len(open) > maxDepth {
				return nil, f.errorAt(line, "a game may have %d elements at most, nested %d deep", maxElements, maxDepth)
			}
			e := names.element(token, line)
			parent.Children, open = append(parent.Children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.Name == "value" {
				parent.Text = append(parent.Text, token...)
			}
		}
	}
}

// nameCache remembers canonical names, since a file has the same few thousands of times.
type nameCache map[string]string

func (s nameCache) of(written string) string {
	name, ok := s[written]
	if !ok {
		name = Canonical(written)
		s[written] = name
	}
	return name
}

func (s nameCache) element(tag xml.StartElement, line int) *Element {
	e := &Element{Name: s.of(tag.Name.Local), Written: tag.Name.Local, Line: line, Attributes: tag.Attr[:0]}
	for _, a := range tag.Attr {
		if a.Name.Space == "" && a.Name.Local != "xmlns" { // the others only name a schema
			e.Attributes = append(e.Attributes, xml.Attr{Name: xml.Name{Local: s.of(a.Name.Local)}, Value: Printable(a.Value)})
		}
	}
	return e
}

// newDecoder believes a byte-order mark before the encoding that is declared.
func newDecoder(text []byte) *xml.Decoder {
	plain := textfile.Unmarked(text)
	marked := !bytes.Equal(plain, text)
	decoder := xml.NewDecoder(bytes.NewReader(plain))
	decoder.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		// A declaration that could be read as it stands is not in UTF-16.
		if marked || strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return r, nil
		}
		encoding, err := htmlindex.Get(label)
		if err != nil {
			return nil, errors.New("that encoding is unknown; save the file as UTF-8")
		}
		return encoding.NewDecoder().Reader(r), nil
	}
	return decoder
}

func (f *Findings) syntaxError(err error, line int) error {
	cause := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		line, cause = syntax.Line, syntax.Msg
	}
	switch {
	case strings.Contains(cause, "entity"):
		cause += ". Umpire expands no entities: write the text out, and & as &amp;"
	case strings.Contains(cause, "UTF-8") && !strings.Contains(cause, "save"):
		cause += ". Save the file as UTF-8, or declare its encoding on the first line"
	case strings.Contains(cause, "EOF"):
		cause = "the file ends too soon, so it may have been cut short"
	}
	return f.errorAt(line, "the XML is broken: %s", Printable(cause))
}

func (f *Findings) gameElement(document *Element) (*Element, error) {
	switch roots := document.Children; {
	case len(roots) == 0:
		return nil, fmt.Errorf("%s: this is not a TripleA game, which is XML and begins with <game>", f.File)
	case roots[0].Name != "game":
		return nil, f.errorAt(roots[0].Line, "this is not a TripleA game: it begins with <%s>, not <game>", roots[0].Written)
	case len(roots) > 1:
		return nil, f.errorAt(roots[1].Line, "the XML is broken: <%s> stands after the end of <game>", roots[1].Written)
	}
	return document.Children[0], nil
}
