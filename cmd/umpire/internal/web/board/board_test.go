package board_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/web"
)

var (
	boardPath = regexp.MustCompile(`/games/[\w.]+/board/`)
	linkToken = regexp.MustCompile(`sign-in#(\w+)`)
)

// visitor is a browser at one game's board.
type visitor struct {
	handler http.Handler
	path    string
	cookies []*http.Cookie
}

func openBoard(t *testing.T) (*judgetest.Harness, *visitor) {
	t.Helper()
	t.Parallel()
	h := judgetest.Open(t, t.TempDir(), judge.Policy{}, time.Now())
	h.Judge.LinkTo("http://umpire.example.org")
	h.Create("kota")
	site := web.Site{Judge: h.Judge, Log: slog.New(slog.DiscardHandler)}
	return h, &visitor{handler: site.Handler(), path: boardPath.FindString(string(h.Last[judgetest.Alice].Report))}
}

// request is a GET if it has no body. Headers come as names and values.
func (v *visitor) request(path, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(lo.Ternary(body == "", "GET", "POST"), v.path+path, strings.NewReader(body)), httptest.NewRecorder()
	for _, header := range lo.Chunk(headers, 2) {
		r.Header.Set(header[0], header[1])
	}
	for _, cookie := range v.cookies {
		r.AddCookie(cookie)
	}
	v.handler.ServeHTTP(w, r)
	return w
}

func (v *visitor) signIn(h *judgetest.Harness) (token string) {
	last := h.Last[judgetest.Alice]
	v.request("link", `{"address": "Alice@Example.org"}`)
	token = linkToken.FindStringSubmatch(h.Collect())[1]
	h.Last[judgetest.Alice] = last
	h.Want(v.request("sign-in", "").Body.String(), "Sign in to kota") // as a mail scanner does
	v.cookies = v.request("sign-in", `{"token": "`+token+`"}`).Result().Cookies()
	return token
}

func TestOnlyASignedInPlayerSeesTheirOrdersAndKey(t *testing.T) {
	h, v := openBoard(t)
	const order = "SAIL 56 Regt to Patani"
	public := func() string {
		return lo.Reduce([]string{"turn", "map"}, func(all, path string, _ int) string {
			return all + v.request(path, `{"seat": "japan", "panel": "standing"}`).Body.String()
		}, v.request("", "").Body.String())
	}
	before := public()
	h.Reply(judgetest.Alice, order+"\nSTANDING retreat toward Yala")
	replyTo := h.Last[judgetest.Alice].ReplyTo
	if public() != before || strings.Contains(before, replyTo) {
		t.Error("the public board changes with the orders on file, or has a key")
	}

	v.signIn(h)
	w := v.request("turn", "{}")
	h.Want(w.Body.String(), order, replyTo)
	h.Want(w.Header().Get("Cache-Control"), "no-store")
	if c := v.cookies[0]; c.Path != v.path || !c.HttpOnly || c.SameSite != http.SameSiteStrictMode {
		t.Errorf("the cookie is %s", c)
	}
	if w := v.request("turn", "{}", "Sec-Fetch-Site", "same-site"); w.Code != http.StatusForbidden {
		t.Errorf("another site gets %d", w.Code)
	}
	v.request("sign-out", "{}")
	if public() != before {
		t.Error("the cookie still works after signing out")
	}
}

func TestTheAnswerDoesNotSayWhoPlays(t *testing.T) {
	h, v := openBoard(t)
	player, stranger := v.request("link", `{"address": "bob@example.org"}`), v.request("link", `{"address": "eve@example.org"}`)
	if player.Code != stranger.Code || player.Body.String() != stranger.Body.String() {
		t.Errorf("a player gets %d %s, and a stranger %d %s", player.Code, player.Body, stranger.Code, stranger.Body)
	}
	if mails := h.Collect(); !strings.HasPrefix(mails, judgetest.Bob) || strings.Count(mails, "\n") != 1 {
		t.Errorf("the mails are:\n%s", mails)
	}
}

func TestTheBoardSaysThatAGameIsOver(t *testing.T) {
	h, v := openBoard(t)
	for _, player := range []string{judgetest.Alice, judgetest.Bob} {
		h.Reply(player, "DRAW")
		h.Reply(player, "CONFIRM")
	}
	if w := v.request("turn", "{}"); w.Code != http.StatusGone || w.Body.String() != "The game is over.\n" {
		t.Errorf("the board answers %d: %.200s", w.Code, w.Body)
	}
}

func TestBadInputGetsAClearAnswerAndChangesNothing(t *testing.T) {
	h, v := openBoard(t)
	used, events := v.signIn(h), h.EventCount()
	v.cookies = nil
	draft := func(text string) string { return string(lo.Must(json.Marshal(view.BoardRequest{Draft: &text}))) }
	for _, c := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"sign-in", `{"token": "` + used + `"}`, 403, "It has been used"},
		{"sign-in", `{"token": "` + used[1:] + `"}`, 403, "cut short"},
		{"sign-in", "{}", 403, "cut short"},
		{"link-by-mailbox", `{"address": "alice@example.org"}`, 403, "your own mail program"},
		{"link", `{"address": "a@example.org\r\nBcc: b@example.org"}`, 400, "not a mail address"},
		{"turn", `{"draft": 7}`, 400, "cannot read"},
		{"turn", strings.Repeat("[", 100_000), 400, "cannot read"},
		{"turn", draft(strings.Repeat("x", 128<<10)), 413, "128 KiB"},
		{"turn", draft(strings.Repeat("PASS\n", 5000)), 413, "takes a draft of up to"},
		{"turn", `{"seat": "nobody"}`, 409, "nobody"},
		{"turn", `{"place": "Singora", "picked": {"11 Regt": -9, "": 99999999999}, "panel": "\u0000"}`, 200, `"phase":1`},
		{"turn", draft("RESIGN\nDONE\n<script>"), 200, `\u003cscript\u003e`},
		{"send", `{"text": "PASS"}`, 403, "your own mail program"},
	} {
		if w := v.request(c.path, c.body); w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s with %.60q gives %d: %.400s", c.path, c.body, w.Code, w.Body)
		}
	}
	v.path = "/games/kota/board/"
	for _, path := range []string{"", "sign-in"} {
		h.Want(v.request(path, "").Body.String(), "no such game")
	}
	if h.EventCount() != events || h.Collect() != "" {
		t.Error("a request has changed the game, or sent a mail")
	}
}
