package letter

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"umpire/mailer/internal/evidence"

	"github.com/samber/lo"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

var testMarkers = Markers{Marker: "== Type above this line ==", FormStart: "# Form begins", FormEnd: "# Form ends"}

const sender = "From: Player <Player@Example.org>\nTo: umpire@umpire.test\n"

func entity(mediaType, body string) string { return "Content-Type: " + mediaType + "\n\n" + body }

func group(subtype string, parts ...string) string {
	boundary := fmt.Sprintf("b%d.", len(strings.Join(parts, "")))
	body := "--" + boundary + "\n" + strings.Join(parts, "\n--"+boundary+"\n") + "\n"
	return entity("multipart/"+subtype+"; boundary="+boundary, body+"--"+boundary+"--\n")
}

func attachment(name, content string) string {
	return "Content-Disposition: attachment; filename=" + name + "\nContent-Transfer-Encoding: base64\n" +
		entity("application/octet-stream", base64.StdEncoding.EncodeToString([]byte(content)))
}

func mustRead(t *testing.T, raw string) Letter {
	t.Helper()
	l, err := Read([]byte(raw), testMarkers)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// wantLines compares the lines that are not blank with want, joined by "|".
func wantLines(t *testing.T, lines []Line, want string) {
	t.Helper()
	var texts []string
	for _, line := range lines {
		if line.Text != "" {
			texts = append(texts, line.Text)
		}
	}
	if got := strings.Join(texts, "|"); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func samples(tb testing.TB) map[string][]byte {
	tb.Helper()
	names, err := filepath.Glob("testdata/orders/*.eml")
	if err != nil || len(names) == 0 {
		tb.Fatalf("no samples: %v", err)
	}
	mails := map[string][]byte{}
	for _, name := range names {
		if mails[filepath.Base(name)], err = os.ReadFile(name); err != nil {
			tb.Fatal(err)
		}
	}
	return mails
}

func TestEveryClientGivesTheSameOrders(t *testing.T) {
	for name, raw := range samples(t) {
		t.Run(name, func(t *testing.T) {
			wantLines(t, mustRead(t, string(raw)).Lines,
				"SAIL 56 Regt to Kota Bharu|MOVE 11 Regt to Jitra|ATTACK Jitra with 11 Regt|DONE")
		})
	}
}

func TestHeader(t *testing.T) {
	l := mustRead(t, `From player@example.org Mon Dec  7 09:00:00 2026
Delivered-To: umpire+KEY@umpire.test
From: "gm@example.org" Player, the <Player@Example.org>
From: second@example.org
To: =?koi8-r?Q?=F3=D5=C4=D8=D1?= <Umpire+key@umpire.test>, ally@example.org
Cc: other@example.org
Subject: =?iso-8859-1?Q?=93Caf=E9=94=0D=0Aturn?=
 1
Message-ID: <One@example.org>
References: <a@umpire.test>
 <B@umpire.test>

DONE`)
	got := fmt.Sprintln(l.From, l.Recipients, l.Subject, l.MessageID, l.InReplyTo)
	want := "player@example.org [umpire+key@umpire.test ally@example.org other@example.org] " +
		"“Café” turn 1 One@example.org B@umpire.test\n"
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestBodies(t *testing.T) {
	in := func(e encoding.Encoding, text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	text := func(body string) string { return entity("text/plain", body) }
	page := func(body string) string { return entity("text/html", body) }
	long := strings.Repeat("x", 5000)
	for name, c := range map[string]struct{ mail, want string }{
		"1252 labelled Latin-1":   {entity("text/plain; charset=iso-8859-1", in(charmap.Windows1252, "“Ipoh” – é")), `"Ipoh" - é`},
		"1252 labelled UTF-8":     {entity("text/plain; charset=utf-8", "caf\xe9"), "café"},
		"UTF-8 labelled ASCII":    {entity("text/plain; charset=us-ascii", "café"), "café"},
		"KOI8-R":                  {entity("text/plain; charset=KOI8-R", in(charmap.KOI8R, "Привет")), "Привет"},
		"ISO-2022-JP":             {entity("text/plain; charset=iso-2022-jp", in(japanese.ISO2022JP, "ＤＯＮＥ")), "DONE"},
		"ASCII in a strange name": {entity("text/plain; charset=x-odd", "DONE"), "DONE"},
		"UTF-8 in a strange name": {entity("text/plain; charset=unknown-8bit", "café"), "café"},
		"UTF-8 without a label":   {"\ncafé", "café"},
		"misspelt encoding":       {"Content-Transfer-Encoding: 8 bits\n" + text("café"), "café"},
		"fold without a space":    {"Subject: Re: Turn 1,\nJapan moves: now\nCc: a@example.org,\nb@example.org\n" + text("DONE"), "DONE"},
		"no last boundary":        {entity("multipart/mixed; boundary=b", "--b\n"+text("PASS\nDONE\n")), "PASS|DONE"},
		"last boundary left open": {entity("multipart/mixed; boundary=b", "--b\n"+text("DONE\n--b\n")), "DONE"},
		"cut short in the HTML":   {entity("multipart/alternative; boundary=b", "--b\n"+text("PASS\nDONE\n--b\n")+page("PASS<b")), "PASS|DONE"},
		"sloppy parameters":       {entity("text/plain; charset=utf-8; charset=ascii; format=flowed; DelSp=Yes", "DO \nNE"), "DONE"},
		"long encoded line":       {"Content-Transfer-Encoding: Quoted-Printable\n" + text(long), long},
		"UTF-16 file": {
			group("mixed", text(""), attachment("turn.txt", in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "PASS\r\nDONE\r\n"))),
			"PASS|DONE",
		},
		"UTF-16 file without a mark": {
			group("mixed", attachment("turn.txt", in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "DONE"))), "DONE",
		},
		"orders beside a note":   {group("mixed", text("Attached"), attachment("Orders.TXT", "\ufeffDONE")), "Attached|DONE"},
		"another file":           {group("mixed", text("DONE"), attachment("notes.txt", "RESIGN")), "DONE"},
		"file below a signature": {group("mixed", text("Sent from my iPad\n-- \nA"), attachment("a.txt", "DONE")), "DONE"},
		"forwarded file":         {"Subject: Fwd: turn\n" + group("mixed", attachment("orders.txt", "RESIGN")), ""},
		"attached mail alone":    {group("mixed", text(""), entity("message/rfc822", sender+"\nRESIGN")), ""},
		"text around a picture":  {group("mixed", text("PASS"), entity("image/png", "?"), text("DONE")), "PASS|DONE"},
		"wrapped by Gmail":       {group("alternative", text("MOVE 11 Regt\nto Jitra"), page("MOVE 11 Regt to Jitra")), "MOVE 11 Regt to Jitra"},
		"run together":           {group("alternative", text("PASSDONE"), page("PASS<br>DONE")), "PASS|DONE"},
		"versions that differ":   {group("alternative", text("PASS"), page("RESIGN")), "PASS"},
		"an empty version":       {group("alternative", text("\n"), group("related", page("DONE"))), "DONE"},
	} {
		t.Run(name, func(t *testing.T) { wantLines(t, mustRead(t, sender+c.mail).Lines, c.want) })
	}
}

func TestRefusals(t *testing.T) {
	done := entity("text/plain", "DONE")
	nested := func(levels int) string {
		mail := done
		for range levels {
			mail = group("mixed", mail)
		}
		return mail
	}
	wantLines(t, mustRead(t, sender+nested(maxGroups)).Lines, "DONE")
	if l := mustRead(t, sender+group("mixed", slices.Repeat([]string{done}, maxParts)...)); len(l.Lines) != maxParts {
		t.Errorf("read %d of %d parts", len(l.Lines), maxParts)
	}
	for cause, mail := range map[string]string{
		"limit of 10 MiB":           done + strings.Repeat("x", MaxSize),
		"limit of 200 parts":        group("mixed", slices.Repeat([]string{done}, maxParts+1)...),
		"limit of 20 levels":        nested(maxGroups + 1),
		"limit of 500 levels":       entity("text/html", strings.Repeat("<div>", 600)),
		"limit of 100000 lines":     done + strings.Repeat("\n", maxRows+1),
		"10000 typed lines":         done + strings.Repeat("x\n", maxTypedLines+1),
		"128 KiB of typed text":     done + strings.Repeat("x", maxTyped),
		"header is larger":          strings.Repeat("X-Filler: x\n", 30_000) + done,
		"limit of 256 KiB":          group("mixed", strings.Repeat("X-Filler: x\n", 30_000)+done),
		"header is damaged":         "PASS\n\nDONE",
		"cut short":                 entity("multipart/mixed; boundary=b", "--b\n"+done+"\n--b\n"+done),
		"base64 encoding":           "Content-Transfer-Encoding: base64\n\nRE9ORQo=!!",
		"unknown transfer encoding": "Content-Transfer-Encoding: x-uuencode\n" + done,
		"encoding is damaged":       "Content-Transfer-Encoding: base64\n\n" + strings.Repeat("!", MaxSize/2),
		"parts is damaged":          entity("multipart/mixed; boundary="+strings.Repeat("b", 5000), "--"+strings.Repeat("b", 5000)+"\n"+done),
		"encrypted":                 group("encrypted", done),
	} {
		l, err := Read([]byte(sender+mail), testMarkers)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got the error %v, want one with %q", err, cause)
		}
		if l.Kind != Personal || l.From != "player@example.org" || l.Lines != nil {
			t.Errorf("%s: got %+v, want the sender and no lines", cause, l)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, raw := range samples(f) {
		f.Add(raw)
	}
	for _, body := range quotations {
		f.Add([]byte(sender + "\n" + body))
	}
	for _, heading := range slices.Concat(headings, headers) {
		f.Add([]byte(alice + "\n" + heading + "\n" + oldOrders))
	}
	for _, c := range pages {
		f.Add([]byte(sender + entity("text/html", c.source)))
	}
	for _, c := range bounces {
		f.Add([]byte(c.mail))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		l, err := Read(raw, testMarkers)
		lines := slices.Concat(l.Lines, l.Unclear, l.Form)
		if err == nil && l.Kind == Personal {
			var known evidence.Evidence
			l.Remember(&known)
			known.AddSent(lo.Map(strings.Split(string(raw), "\n"), func(text string, i int) evidence.Passage {
				return evidence.Passage{Text: text, Prose: i%2 == 0}
			}))
			again := l.Reread(known)
			lines = slices.Concat(lines, again.Lines, again.Unclear, again.Form)
		}
		if l.Kind == "" || (err != nil || l.Kind != Personal) && len(lines) > 0 {
			t.Fatalf("got %+v with the error %v", l, err)
		}
		for _, line := range append(lines, Line{Text: l.Subject}) {
			if both := line.Text + line.Typed; !utf8.ValidString(both) || strings.ContainsAny(both, "\r\n\x00") {
				t.Fatalf("%q is not one line of text", line)
			}
		}
	})
}

func TestALongIDComesBackFromEncodedWords(t *testing.T) {
	field := "=?utf-8?q?=3Cthread=2E12=2Estamp?= =?utf-8?q?=2Ekey=40umpire=2Etest=3E?="
	if l, err := Read([]byte("From: a@example.org\r\nIn-Reply-To: "+field+"\r\n\r\nDONE"), Markers{}); err != nil || l.InReplyTo != "thread.12.stamp.key@umpire.test" {
		t.Errorf("got %q, %v", l.InReplyTo, err)
	}
}
