package mailbox

import (
	"encoding/base64"
	"io"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"umpire/templates"
)

// pngURL begins the address of each of a mail's own pictures.
const pngURL = "data:image/png;base64,"

// darkStyle turns a mail dark as mail programs do, since it is written for a white page. Its pictures are turned back.
const darkStyle = `@media (prefers-color-scheme: dark) {
html { background: #fff; filter: invert(.9) hue-rotate(180deg); }
img { filter: invert(1) hue-rotate(180deg); }
}`

// WritePage writes the mail as a page for a frame. Its links open in place of the page
// around it, and each picture links to pictureURL with its number added. The markup is
// the sender's own, so serve it where it can run no script.
func (m *Mail) WritePage(w io.Writer, pictureURL string) error {
	page, pictures := m.parse()
	for i, picture := range pictures {
		link := &html.Node{Type: html.ElementNode, DataAtom: atom.A, Data: "a", Attr: []html.Attribute{
			{Key: "href", Val: pictureURL + strconv.Itoa(i)}, {Key: "title", Val: "Open this map"},
		}}
		picture.Parent.InsertBefore(link, picture)
		picture.Parent.RemoveChild(picture)
		link.AppendChild(picture)
	}
	for n := range page.Descendants() {
		if m.isNeedless(n) {
			n.Attr = []html.Attribute{{Key: "hidden"}}
		}
		if n.DataAtom == atom.A {
			n.Attr = append([]html.Attribute{{Key: "target", Val: "_top"}}, n.Attr...) // of two, the first counts
		}
		if n.DataAtom == atom.Head {
			style := &html.Node{Type: html.ElementNode, DataAtom: atom.Style, Data: "style"}
			style.AppendChild(&html.Node{Type: html.TextNode, Data: darkStyle})
			n.AppendChild(style)
		}
	}
	return html.Render(w, page)
}

// isNeedless is true of the subject, which the page around the mail has, and of the line
// above which to write, since there the reply is below.
func (m *Mail) isNeedless(n *html.Node) bool {
	text := n.FirstChild
	return text != nil && text == n.LastChild && (n.DataAtom == atom.H1 && text.Data == m.Subject || n.DataAtom == atom.Div && text.Data == templates.Marker)
}

// Picture returns the PNG of that number, or nil.
func (m *Mail) Picture(number int) []byte {
	_, pictures := m.parse()
	if number < 0 || number >= len(pictures) {
		return nil
	}
	png, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(source(pictures[number]), pngURL)) // a browser shows what it can
	return png
}

// parse falls back on the mail's text if it has no HTML, or that is nested too deep.
func (m *Mail) parse() (page *html.Node, pictures []*html.Node) {
	page, err := html.Parse(strings.NewReader(m.html))
	if err != nil || m.html == "" {
		page, _ = html.Parse(strings.NewReader(`<!doctype html><pre style="white-space:pre-wrap">` + html.EscapeString(m.Text))) // it has no nesting
	}
	for n := range page.Descendants() {
		if n.DataAtom == atom.Img && strings.HasPrefix(source(n), pngURL) {
			pictures = append(pictures, n)
		}
	}
	return page, pictures
}

func source(img *html.Node) string {
	for _, a := range img.Attr {
		if a.Key == "src" {
			return a.Val
		}
	}
	return ""
}
