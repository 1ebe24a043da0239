package templates_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"umpire/adjudicator/view"
	"umpire/templates"
)

// parsed is a report's HTML as a mail program finds it.
type parsed struct {
	text   string   // a line for each run of words
	markup []string // each element's name, and each of its attributes' names
	images []string // each image's address and description
}

func parse(t *testing.T, report view.Report) parsed {
	t.Helper()
	root, err := html.Parse(strings.NewReader(templates.HTML(report)))
	if err != nil {
		t.Fatal(err)
	}
	var p parsed
	for node := range root.Descendants() {
		if words := strings.TrimSpace(node.Data); node.Type == html.TextNode && words != "" {
			p.text += words + "\n"
		} else if node.Type == html.ElementNode {
			p.markup = append(p.markup, node.Data)
		}
		for _, a := range node.Attr {
			if p.markup = append(p.markup, a.Key); a.Key == "src" || a.Key == "alt" {
				p.images = append(p.images, a.Val)
			}
		}
	}
	return p
}

func TestHTMLLeavesNothingOut(t *testing.T) {
	report := saturated("Jitra")
	// Only the HTML has the subject.
	got, want := strings.Count(parse(t, report).text, "Jitra"), strings.Count(templates.Text(report), "Jitra")+1
	if got != want {
		t.Errorf("the word is there %d times, want %d", got, want)
	}
}

func TestHTMLKeepsTextAsText(t *testing.T) {
	ours := parse(t, saturated("plain")).markup
	for _, banned := range []string{"script", "link", "href", "class", "pre"} {
		if slices.Contains(ours, banned) {
			t.Errorf("the template has %q", banned)
		}
	}
	for _, s := range hostile {
		p := parse(t, saturated(s))
		checkFixedLines(t, p.text)
		for _, name := range p.markup {
			if !slices.Contains(ours, name) && name != "br" {
				t.Errorf("%q brought in %q", s, name)
			}
		}
		if len(p.images) != 2 {
			t.Errorf("%q gave the images %q", s, p.images)
		}
	}
}

func TestHTMLFormHasALineForEachOrder(t *testing.T) {
	got := parse(t, view.Report{Form: []string{"MOVE 11 Regt to ___", "DONE"}}).text
	want := strings.Join([]string{templates.Marker, templates.FormStart, "MOVE 11 Regt to ___", "DONE", templates.FormEnd, ""}, "\n")
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestLinksShowOnlyToAReaderWhoHasTheGamesLink(t *testing.T) {
	report := view.Report{Sections: []view.Section{{Blocks: []view.Block{{Links: []view.Link{{Text: "Ruling 1.3", Path: "rulings/1.3"}}}}}}}
	if mail := templates.Text(report) + templates.HTML(report); strings.Contains(mail, "uling") {
		t.Errorf("without a link to the game, the mail is:\n%s", mail)
	}
	report.Link = "https://example.org/games/kota/"
	for _, part := range []string{templates.Text(report), templates.HTML(report)} {
		if !strings.Contains(part, "https://example.org/games/kota/rulings/1.3") {
			t.Errorf("there is no link in:\n%s", part)
		}
	}
}
