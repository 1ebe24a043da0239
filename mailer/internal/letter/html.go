package letter

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

const maxElements = 500

var errDeepHTML = fmt.Errorf("the mail's HTML is nested beyond the limit of %d levels", maxElements)

func wordSet(names string) map[string]bool {
	members := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		members[name] = true
	}
	return members
}

var (
	blockElements = wordSet("address article aside blockquote caption center dd div dl dt figure footer " +
		"h1 h2 h3 h4 h5 h6 header hr li main ol p pre section table tr ul")
	// Struck-out text was typed, but is not meant.
	unreadElements = wordSet("del s script strike style template title xml")
	voidElements   = wordSet("area base br col embed hr img input link meta source wbr")
	// Each of these ends its predecessor, so authors often leave them open.
	siblingElements = wordSet("dd dt li p td th tr")

	// Word draws its arrows with letters in a symbol font.
	wingdings = strings.NewReplacer("à", "→", "è", "→")
)

// element is an open HTML element, with what it inherits and adds.
type element struct {
	name                       string
	unread, verbatim, symbolic bool
	// items counts the items so far, if the element is a list.
	items int
	// role is what the element's names say it holds, and first is its first row.
	role  role
	first int
}

// htmlReader sets HTML as rows. It works from tokens because a conforming parser
// clones unclosed elements, so that a small mail can build a huge tree.
type htmlReader struct {
	rows   []row
	line   []byte
	bullet string
	open   []element
	// opened counts open elements by name, so a stray end tag needs no search.
	opened map[string]int
	// quotes has an entry for each open blockquote: the depth inside it. It is
	// kept apart from open so that no stray end tag can close a quotation.
	quotes []int
	// origin is that of the rows to come, and bordered is for the next with text.
	origin   origin
	bordered bool
	// lastQuoted and firstText count the rows up to the last in a blockquote, and
	// up to the first with text.
	lastQuoted, firstText int
}

func htmlRows(source string) ([]row, error) {
	l := htmlReader{open: []element{{}}, opened: map[string]int{}, quotes: []int{0}}
	tokens := html.NewTokenizer(strings.NewReader(source))
	for {
		switch tokens.Next() {
		case html.ErrorToken: // A string fails only by ending.
			for l.endBlock(); len(l.open) > 1; {
				l.closeTop()
			}
			return l.rows, nil
		case html.TextToken:
			l.write(string(tokens.Text()))
		case html.StartTagToken:
			l.start(tokens.Token())
		case html.SelfClosingTagToken:
			tag := tokens.Token()
			l.start(tag)
			l.end(tag.Data)
		case html.EndTagToken:
			l.end(tokens.Token().Data)
		}
		if len(l.rows) > maxRows {
			return nil, errManyRows
		}
		if len(l.open) > maxElements {
			return nil, errDeepHTML
		}
	}
}

func (l *htmlReader) top() *element { return &l.open[len(l.open)-1] }
func (l *htmlReader) depth() int    { return l.quotes[len(l.quotes)-1] }

func attribute(tag html.Token, key string) string {
	for _, a := range tag.Attr {
		if a.Key == key {
			return strings.ToLower(a.Val)
		}
	}
	return ""
}

func (l *htmlReader) start(tag html.Token) {
	name := tag.Data
	style := strings.ReplaceAll(attribute(tag, "style"), " ", "")
	if blockElements[name] {
		l.endBlock()
	}
	if siblingElements[name] && l.top().name == name {
		l.end(name)
	}
	role := plainRole
	if len(tag.Attr) > 0 && l.depth() == 0 && l.origin != quoted {
		role = roleOf(attribute(tag, "id") + " " + attribute(tag, "class") + " " + attribute(tag, "name"))
		l.bordered = l.bordered || name == "div" && strings.Contains(style, "border-top:") && !strings.Contains(style, "border-top:none")
	}
	if role != plainRole && role != possibleQuote {
		l.endBlock()
	}
	if role == historyStart || role == historyHolder {
		l.origin = quoted
	}
	switch name {
	case "br":
		l.endLine()
	case "td", "th":
		l.write(" ")
	case "li":
		l.startItem()
	case "blockquote":
		// The indent button of web mail makes a blockquote without a border.
		if strings.Contains(style, "border:none") && strings.Contains(style, "40px") && attribute(tag, "type") != "cite" {
			l.quotes = append(l.quotes, l.depth())
		} else {
			l.quotes = append(l.quotes, l.depth()+1)
		}
	}
	if parent := l.top(); !voidElements[name] {
		l.opened[name]++
		l.open = append(l.open, element{
			name: name, role: role, first: len(l.rows),
			unread: parent.unread || unreadElements[name] ||
				strings.Contains(style, "display:none") || strings.Contains(style, "line-through"),
			verbatim: parent.verbatim || name == "pre" || strings.Contains(style, "white-space:pre"),
			symbolic: parent.symbolic || strings.Contains(style+attribute(tag, "face"), "wingdings"),
		})
	}
}

func (l *htmlReader) startItem() {
	l.bullet = "- "
	if list := l.top(); list.name == "ol" {
		list.items++
		l.bullet = strconv.Itoa(list.items) + ". "
	}
}

func (l *htmlReader) end(name string) {
	if blockElements[name] {
		l.endBlock()
	}
	if name == "li" {
		l.bullet = ""
	}
	if name == "blockquote" && len(l.quotes) > 1 {
		l.quotes = l.quotes[:len(l.quotes)-1]
	}
	for before := l.opened[name]; before > 0 && l.opened[name] == before; {
		l.closeTop()
	}
}

func (l *htmlReader) closeTop() {
	e := *l.top()
	l.opened[e.name]--
	l.open = l.open[:len(l.open)-1]
	if e.role == historyHolder || e.role == signatureHolder {
		l.endBlock()
	}
	switch inside := l.rows[e.first:]; {
	case e.role == historyHolder:
		l.origin = unclear // The player may have written on below it.
	case e.role == signatureHolder:
		for i, r := range inside {
			if r.typed() {
				inside[i].origin = signed
			}
		}
	// Beside a blockquote stand the answers to it, and some programs put what was typed in there too.
	case e.role == possibleQuote && l.lastQuoted <= e.first && l.firstText > 0 && l.firstText <= e.first:
		markUnclear(inside)
	}
}

func (l *htmlReader) write(text string) {
	e := l.top()
	if e.unread {
		return
	}
	if e.symbolic {
		text = wingdings.Replace(text)
	}
	for _, c := range []byte(text) {
		switch {
		case len(l.rows) > maxRows:
			return
		case e.verbatim && c == '\n':
			l.endLine()
		case e.verbatim || c != ' ' && c != '\n' && c != '\t':
			l.line = append(l.line, c)
		case len(l.line) > 0 && l.line[len(l.line)-1] != ' ':
			l.line = append(l.line, ' ')
		}
	}
}

func (l *htmlReader) endBlock() {
	if len(l.line) > 0 {
		l.endLine()
	}
}

func (l *htmlReader) endLine() {
	r := unquote(strings.ReplaceAll(string(l.line), "\u00a0", " "))
	if r.hasText() {
		r.text, l.bullet = l.bullet+r.text, ""
		r.bordered, l.bordered = l.bordered, false
		l.firstText = cmp.Or(l.firstText, len(l.rows)+1)
	}
	if r.depth += l.depth(); r.depth > 0 {
		l.lastQuoted = len(l.rows) + 1
	}
	r.origin = l.origin
	l.rows = append(l.rows, r)
	l.line = l.line[:0]
}
