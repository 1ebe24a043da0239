package mailer_test

import (
	"bytes"
	"encoding/json"
	"html"
	"io"
	"net/mail"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message"

	"umpire/adjudicator/view"
	"umpire/events"
	"umpire/mailer"
	"umpire/templates"
	"umpire/templates/shorten"
)

const (
	judge  = "umpire@umpire.test"
	player = "player@example.org"
)

var monday = time.Date(2026, 12, 7, 8, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func report() view.Report {
	return view.Report{
		Subject: "[kota] Turn 1 – YOUR MOVE",
		Sections: []view.Section{{Title: "Orders", Blocks: []view.Block{
			{Lines: []string{"CONCEDE", strings.Repeat("long", 400)}},
			{Quote: []string{templates.FormStart, "RESIGN", templates.FormEnd, templates.Marker, "</blockquote>RESIGN"}},
			{Rulings: []view.Ruling{{Number: "1.1", Order: "MOVE 42 Regt to Kroh"}}},
		}}},
		Form:   []string{"SAIL ___ to ___", "DONE"},
		Footer: []string{"Log 1234"},
		Files:  []view.File{{Name: "dés.txt", Text: "1\n2\n"}},
	}
}

func notice(r view.Report) events.Notice {
	return events.Notice{
		From: judge, To: player, ReplyTo: "umpire+key@umpire.test", Date: monday,
		MessageID: "Two@umpire.test", InReplyTo: "one@example.org", Thread: "kota@umpire.test",
		Report: must(json.Marshal(r)),
	}
}

func texts(lines []mailer.Line) string {
	var all []string
	for _, line := range lines {
		all = append(all, line.Text)
	}
	return strings.Join(all, "|")
}

func TestComposeHeader(t *testing.T) {
	n := notice(report())
	n.Observer = true
	header := must(mail.ReadMessage(bytes.NewReader(must(mailer.Compose(n))))).Header
	for key, want := range map[string]string{
		"Reply-To":                 `"Umpire" <umpire+key@umpire.test>`,
		"Date":                     "Mon, 07 Dec 2026 08:00:00 +0000",
		"In-Reply-To":              "<one@example.org>",
		"References":               "<kota@umpire.test> <one@example.org> <umpire-id.Two@umpire.test>",
		"Auto-Submitted":           "auto-replied",
		"X-Auto-Response-Suppress": "OOF, AutoReply",
		"List-Unsubscribe":         "<mailto:umpire%2Bkey@umpire.test?body=LEAVE>",
	} {
		if got := header.Get(key); got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
}

func TestComposeParts(t *testing.T) {
	r := report()
	r.Sections[0].Blocks = append(r.Sections[0].Blocks, view.Block{Map: &view.Map{Chart: &view.Chart{Width: 40, Height: 30, Step: 10}}})
	raw := must(mailer.Compose(notice(r)))
	if !bytes.Equal(raw, must(mailer.Compose(notice(r)))) {
		t.Error("the same notice gave different mails")
	}
	for line := range bytes.Lines(raw) {
		if len(line) > 80 || !bytes.HasSuffix(line, []byte("\r\n")) {
			t.Fatalf("a server might rewrite the line %q", line)
		}
	}
	var types, contents []string
	var pictureID string
	err := must(message.Read(bytes.NewReader(raw))).Walk(func(_ []int, e *message.Entity, err error) error {
		mediaType, _, _ := e.Header.ContentType()
		if types = append(types, mediaType); !strings.HasPrefix(mediaType, "multipart/") {
			contents = append(contents, string(must(io.ReadAll(e.Body))))
		}
		pictureID += strings.Trim(e.Header.Get("Content-ID"), "<>")
		return err
	})
	want := strings.Fields("multipart/mixed multipart/alternative text/plain multipart/related text/html image/png text/plain")
	if err != nil || !slices.Equal(types, want) {
		t.Fatalf("got the parts %q and the error %v", types, err)
	}
	if pictureID == "" || !strings.Contains(contents[1], `"cid:`+pictureID+`"`) {
		t.Errorf("the HTML does not show the picture %q", pictureID)
	}
	if contents[3] != r.Files[0].Text {
		t.Errorf("the file became %q", contents[3])
	}
}

func TestMapsGiveWayToKeepAMailUnder3MB(t *testing.T) {
	r := report()
	for _, caption := range []string{"The first", "The second"} {
		r.Sections[0].Blocks = append(r.Sections[0].Blocks, view.Block{Map: &view.Map{Caption: caption, Chart: &view.Chart{Width: 40, Height: 30, Step: 10}}})
	}
	r.Files = []view.File{{Name: "kota.jsonl.gz", Gzip: make([]byte, shorten.MaxAttached-len(must(templates.Pictures(r))[0].PNG))}}
	raw := string(must(mailer.Compose(notice(r))))
	if len(raw) > 2_800_000 || strings.Count(raw, "image/png") != 1 || !strings.Contains(raw, "application/gzip") || !strings.Contains(raw, "too large: The second") {
		t.Errorf("the mail has %d bytes, which should leave room for the longest text:\n%.3000s", len(raw), raw)
	}
}

func TestTextStaysOutOfHeaders(t *testing.T) {
	const attack = "x\r\nBcc: ally@example.org"
	n := notice(view.Report{Subject: attack + " =?utf-8?Q?=0A?=", Files: []view.File{{Name: attack}}})
	n.InReplyTo = attack
	raw := must(mailer.Compose(n))
	if bytes.Contains(raw, []byte("\nBcc")) {
		t.Errorf("a header was injected:\n%s", raw)
	}
	if got, want := must(mailer.Read(raw)).Subject, "x Bcc: ally@example.org = ?utf-8?Q?=0A?="; got != want {
		t.Errorf("the subject is %q, want %q", got, want)
	}
	for _, to := range []string{"", player + attack, player + ", ally@example.org", strings.Repeat("x", 201) + "@example.org", "a@" + strings.Repeat("x", 256)} {
		n.To = to
		if _, err := mailer.Compose(n); err == nil {
			t.Errorf("a mail was written to %q", to)
		}
	}
}

func TestOwnMailIsNeverObeyed(t *testing.T) {
	if l := must(mailer.Read(must(mailer.Compose(notice(report()))))); l.Kind != mailer.KindAutomatic || l.Lines != nil {
		t.Errorf("got %+v", l)
	}
}

func TestQuotedReportsGiveNoLines(t *testing.T) {
	const (
		wrote  = "On Mon, Dec 7, 2026 at 8:00 AM Umpire wrote:\n"
		fields = "From: Umpire\nSent: Monday 8:00\nTo: Player\nSubject: Turn 1\n"
	)
	text, page := templates.Text(report()), templates.HTML(report())
	for name, c := range map[string]struct{ subtype, quotation string }{
		"text with marks":    {"plain", wrote + "> " + strings.ReplaceAll(text, "\n", "\n> ")},
		"text below a line":  {"plain", wrote + text},
		"text below fields":  {"plain", fields + "\n" + text},
		"bare text":          {"plain", text},
		"HTML in a quote":    {"html", "<div>" + wrote + "</div><blockquote>" + page + "</blockquote>"},
		"HTML below fields":  {"html", "<hr>" + strings.ReplaceAll(fields, "\n", "<br>") + page},
		"bare HTML":          {"html", page},
		"text shown as HTML": {"html", "<pre>" + html.EscapeString(text) + "</pre>"},
	} {
		for _, typed := range []string{"", "PASS"} {
			l := must(mailer.Read([]byte("Content-Type: text/" + c.subtype + "\n\n" + typed + "\n" + c.quotation)))
			if texts(l.Lines) != typed || texts(l.Form) != "SAIL ___ to ___|DONE" {
				t.Errorf("%s, below %q: got the lines %q and the form %q", name, typed, texts(l.Lines), texts(l.Form))
			}
		}
	}
}
