package service

import (
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// openSite serves a new folder, with its web pages, until the test ends.
func openSite(t *testing.T) *host {
	t.Helper()
	const anyPort = "127.0.0.1:0"
	h := &host{t: t}
	var err error
	h.s, err = Open(Config{
		Dir: t.TempDir(), SMTPListen: anyPort, IMAPListen: anyPort, WebListen: anyPort, Master: []byte("fixed"), Log: slog.New(slog.DiscardHandler),
	})
	h.check(err)
	h.run()
	t.Cleanup(h.stop)
	return h
}

// visit sends a form if one is given. Headers come as names and values.
func (h *host) visit(path string, form url.Values, headers ...string) (int, string) {
	h.t.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(h.t.Context(), method, h.s.Site+path, strings.NewReader(form.Encode()))
	h.check(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	h.check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	h.check(err)
	return response.StatusCode, string(body)
}

func (h *host) wantPage(path string, status int, parts ...string) string {
	h.t.Helper()
	got, body := h.visit(path, nil)
	for _, part := range parts {
		if got != status || !strings.Contains(body, part) {
			h.t.Fatalf("%s gives %d; want %d and %q in:\n%.3000s", path, got, status, part, body)
		}
	}
	return body
}

var gameLink = regexp.MustCompile(`On the web: http://[^/]+(/games/kota\.\w{32}/)`)

func TestThePagesShowOnlyWhatIsPublic(t *testing.T) {
	t.Parallel()
	h := openSite(t)
	h.reply("CREATE kota malaya\nSEAT japan me\nSEAT commonwealth me")
	h.await("Please CONFIRM")
	h.reply("CONFIRM")
	game := gameLink.FindStringSubmatch(h.await("Setting up"))[1]
	h.wantPage(game, 200, "The set-up", "<svg")
	h.wantPage(game+"graphs", 200, "Strength", `stroke="#c4400a"`, `stroke="#123f85"`) // the counters' colours

	h.reply("START")
	h.await("welcome")
	h.reply("STANDING retreat toward Yala\nSAIL 1 Tank to Kuantan\nMOVE 11 Regt, 41 Regt to 0403\nATTACK Jitra with 11 Regt, 41 Regt")
	h.await("NOT FINAL")
	h.reply("RULING HX-6 <script>alert(1)</script> ask bob@example.org\nPROCESS")
	h.await("Turn 1, Commonwealth")

	h.wantPage("/games/kota/", 404, "or it is private")
	h.wantPage("/games/kota."+strings.Repeat("0", 32)+"/", 404, "or it is private")
	h.wantPage("/", 200, "No game here is public")
	h.wantPage(game+"phases/9", 404, "The latest is number 2")
	h.wantPage(game+"rulings/1.1", 404, "no such public ruling")
	for path, want := range map[string]string{
		"": `href="` + game + `rulings/1.103"`, "phases/2": "It has not been resolved", "rulings/1.103": "The audit of phase 1 passes",
		"book": "&lt;script&gt;", "rules": `id="NM-9"`, "graphs": "Luck",
	} {
		body := h.wantPage(game+path, 200, want)
		for _, secret := range []string{"@", "toward Yala", "SAIL 1 Tank to Kuantan", "<script>alert"} {
			if strings.Contains(body, secret) {
				t.Errorf("the page %q has %q", path, secret)
			}
		}
	}

	h.reply("PUBLISH")
	h.await("CONFIRM")
	h.reply("CONFIRM")
	h.await("PUBLISH")
	h.wantPage("/", 200, `href="/games/kota/"`)
	if body := h.wantPage("/games/kota/", 200, "Phase 1"); strings.Contains(body, game) {
		t.Error("a public page gives the private link away")
	}

	h.reply("PUBLISH NO")
	h.inbox = nil // the answer has the subject of the last one
	h.wantPage(gameLink.FindStringSubmatch(h.await("PUBLISH"))[1], 200, "Phase 1")
	h.wantPage(game, 404, "or it is private")
	h.wantPage("/games/kota/", 404, "or it is private")
}

func TestTheMailboxRefusesOtherSites(t *testing.T) {
	t.Parallel()
	h := openSite(t)
	help := url.Values{"mail": {"0"}, "text": {"HELP"}}
	for _, headers := range [][]string{
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "http://elsewhere.example"}, {"Host", "elsewhere.example"},
	} {
		if status, _ := h.visit("/mailbox", help, headers...); status != http.StatusForbidden {
			t.Errorf("with %q, a reply gets %d", headers, status)
		}
	}
	if status, _ := h.visit("/mailbox", nil, "Host", "elsewhere.example"); status != http.StatusForbidden {
		t.Errorf("under another name, the mailbox gives %d", status)
	}
	h.wantPage("/mailbox", 200, "A new mail to the judge")
	h.wantPage("/mailbox?address=nobody", 400, "is not a mail address")
	h.wantPage("/mailbox?mail=7", 404, "no such mail")

	if status, body := h.visit("/mailbox", help); status != http.StatusOK || !strings.Contains(body, "Umpire: Help") {
		t.Errorf("a reply gets %d:\n%s", status, body)
	}
	h.wantPage("/mailbox/page?mail=1", 200, "referees board wargames")
}

// playFirstTurn has Japan attack Jitra, in ruling 1.103, and returns the game's private path.
func (h *host) playFirstTurn() string {
	h.t.Helper()
	h.reply("CREATE kota malaya\nSEAT japan me\nSEAT commonwealth me\nSTART")
	h.await("Please CONFIRM")
	h.reply("CONFIRM")
	h.await("welcome")
	h.reply("MOVE 11 Regt, 41 Regt to 0403\nATTACK Jitra with 11 Regt, 41 Regt\nPROCESS")
	return gameLink.FindStringSubmatch(h.await("Turn 1, Commonwealth"))[1]
}

func (h *host) overrule(words string) {
	h.t.Helper()
	h.reply("OVERRULE " + words)
	h.await("CONFIRM")
	h.reply("CONFIRM")
	h.await("OVERRULE")
}

func TestAKeptRulingLeadsToItsNewNumber(t *testing.T) {
	t.Parallel()
	h := openSite(t)
	game := h.playFirstTurn()
	h.reply("PROCESS")
	h.await("Turn 2, Japan")
	h.overrule("1.103 DICE 3")
	h.wantPage(game+"rulings/2.101", 200, "which was kept under a new number", `href="`+game+`rulings/5.101"`)
	h.wantPage(game+"rulings/5.101", 200, `href="`+game+`rulings/2.101"`)
}

func TestADisputeLinksToItsRulingAndToWhatReplacedIt(t *testing.T) {
	t.Parallel()
	h := openSite(t)
	game := h.playFirstTurn()
	h.reply("DISPUTE 1.103 it was an attack@2:1")
	if mail := h.await("dispute of 1.103"); !strings.Contains(mail, h.s.Site+game+"rulings/1.103") {
		t.Errorf("the dispute has no link:\n%s", mail)
	}
	h.overrule("1.103 DICE 1\nREASON it was an attack@2:1")
	old, replacement := `href="`+game+`rulings/1.103"`, `href="`+game+`rulings/3.103"`
	h.wantPage(game+"book", 200, old, replacement, "attack@2:1")
	h.wantPage(game+"rulings/1.103", 200, replacement)
	h.wantPage(game+"rulings/3.103", 200, old)
}
