package triplea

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

// element is a tag of the game file. Its name and its attributes' are in the
// form that canonical gives. A nil element is an empty one.
type element struct {
	name, written string
	line          int
	attributes    []xml.Attr
	children      []*element
	// text is kept for a property's <value> alone.
	text []byte
}

// canonical folds the case of a name, and mends the spellings of old files.
func canonical(name string) string {
	return strings.ReplaceAll(strings.ToLower(name), "attatch", "attach")
}

func (e *element) lookup(attribute string) (string, bool) {
	if e != nil {
		for _, a := range e.attributes {
			if a.Name.Local == attribute {
				return a.Value, true
			}
		}
	}
	return "", false
}

func (e *element) get(attribute string) string {
	value, _ := e.lookup(attribute)
	return value
}

// all follows a path of names down from the element.
func (e *element) all(names ...string) (found []*element) {
	if len(names) == 0 {
		return []*element{e}
	}
	for _, child := range e.children {
		if child.name == names[0] {
			found = append(found, child.all(names[1:]...)...)
		}
	}
	return found
}

func (e *element) first(names ...string) *element {
	if found := e.all(names...); found != nil {
		return found[0]
	}
	return nil
}

// class is the last part of the element's javaClass.
func (e *element) class() string {
	name := e.get("javaclass")
	return name[strings.LastIndexByte(name, '.')+1:]
}

// printable keeps untrusted text to one line, with no control characters.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}

// parse reads a game file. encoding/xml passes over a DOCTYPE, and knows no
// entities but XML's own five.
func (f *findings) parse(text []byte) (*element, error) {
	decoder := newDecoder(text)
	document := &element{}
	open, names := []*element{document}, nameCache{}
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
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.name == "value" {
				parent.text = append(parent.text, token...)
			}
		}
	}
}

// nameCache remembers canonical names, since a file has the same few thousands of times.
type nameCache map[string]string

func (s nameCache) of(written string) string {
	name, ok := s[written]
	if !ok {
		name = canonical(written)
		s[written] = name
	}
	return name
}

func (s nameCache) element(tag xml.StartElement, line int) *element {
	e := &element{name: s.of(tag.Name.Local), written: tag.Name.Local, line: line, attributes: tag.Attr[:0]}
	for _, a := range tag.Attr {
		if a.Name.Space == "" && a.Name.Local != "xmlns" { // the others only name a schema
			e.attributes = append(e.attributes, xml.Attr{Name: xml.Name{Local: s.of(a.Name.Local)}, Value: printable(a.Value)})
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

func (f *findings) syntaxError(err error, line int) error {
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
	return f.errorAt(line, "the XML is broken: %s", printable(cause))
}

func (f *findings) gameElement(document *element) (*element, error) {
	switch roots := document.children; {
	case len(roots) == 0:
		return nil, fmt.Errorf("%s: this is not a TripleA game, which is XML and begins with <game>", f.file)
	case roots[0].name != "game":
		return nil, f.errorAt(roots[0].line, "this is not a TripleA game: it begins with <%s>, not <game>", roots[0].written)
	case len(roots) > 1:
		return nil, f.errorAt(roots[1].line, "the XML is broken: <%s> stands after the end of <game>", roots[1].written)
	}
	return document.children[0], nil
}
