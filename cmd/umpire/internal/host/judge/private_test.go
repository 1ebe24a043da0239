package judge_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/web"
)

const (
	stranger = "eve@example.org"
	watcher  = "olga@example.org"
	site     = "https://umpire.example"
)

var firstDay = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)

// openSeeded returns a judge whose keys and ids are those of every other that it returns.
func openSeeded(t *testing.T, policy judge.Policy) *judgetest.Harness {
	t.Helper()
	dir := t.TempDir()
	j, err := judge.Open(judge.Config{Dir: dir, Master: []byte("the same for all"), Log: slog.New(slog.DiscardHandler)})
	if err != nil || j.Close() != nil {
		t.Fatal(err)
	}
	h := judgetest.Open(t, dir, policy, firstDay)
	h.Judge.LinkTo(site)
	return h
}

// replyToLast replies to a person's last mail, as a mail program does.
func replyToLast(h *judgetest.Harness, from, text string) string {
	last := h.Last[from]
	to := last.ReplyTo
	if to == "" {
		to = last.From
	}
	return h.Deliver(h.ArrivalOf(client.Draft{From: from, To: to, InReplyTo: last.MessageID, Text: text}))
}

func askToEnter(h *judgetest.Harness, from, line string) string {
	h.Send(from, judge.Address, line)
	return replyToLast(h, from, "CONFIRM")
}

func fetch(h *judgetest.Harness, path string) string {
	w := httptest.NewRecorder()
	web.Site{Judge: h.Judge, Log: slog.New(slog.DiscardHandler)}.Handler().ServeHTTP(w, httptest.NewRequestWithContext(h.T.Context(), http.MethodGet, path, nil))
	page, err := httputil.DumpResponse(w.Result(), true)
	h.Check(err)
	return string(page)
}

var linkPattern = regexp.MustCompile(regexp.QuoteMeta(site) + `(/games/[^/]+/)`)

// linkOf is the path in a person's last mail, or "".
func linkOf(h *judgetest.Harness, address string) string {
	if m := linkPattern.FindSubmatch(h.Last[address].Report); m != nil {
		return string(m[1])
	}
	return ""
}

func opens(h *judgetest.Harness, path string) bool {
	return path != "" && strings.HasPrefix(fetch(h, path), "HTTP/1.1 200")
}

func TestGamesOfOneNameStayApart(t *testing.T) {
	h := openSeeded(t, judge.Policy{})
	h.Create("kota")
	first := linkOf(h, judgetest.Alice)
	askToEnter(h, stranger, "CREATE kota malaya\nSEAT japan ME\nSEAT commonwealth "+judgetest.Bob) // in the same second
	if second := linkOf(h, stranger); second == first || !opens(h, first) || !opens(h, second) {
		t.Errorf("the links are %s and %s", first, second)
	}
	h.Want(replyToLast(h, judgetest.GM, "PUBLISH"), "Another game called kota")
	replyToLast(h, stranger, "START")
	h.Restart()

	// Bob is in both. A reply is for the game of its key, and any other mail for the older.
	replyToLast(h, judgetest.Bob, "GAME kota\nBROADCAST in the second")
	h.Want(string(h.Last[stranger].Report), "in the second")
	got := askToEnter(h, judgetest.Bob, "GAME kota\nBROADCAST in the first")
	if h.Want(string(h.Last[judgetest.Alice].Report), "in the first"); strings.Contains(got, stranger) {
		t.Errorf("the second game heard of it: %s", got)
	}
	h.Want(askToEnter(h, watcher, "OBSERVE kota"), judgetest.GM+" {", stranger+" {")
}

func TestStrangersCannotFloodAGame(t *testing.T) {
	h := judgetest.New(t)
	replyToLast(h, judgetest.GM, "PAUSE")
	mails := func(to, line string, first int) int {
		count := 0
		for i := first; i < first+8; i++ {
			count += strings.Count(askToEnter(h, fmt.Sprintf("s%d@example.org", i), line), to+" {")
		}
		return count
	}
	for day, want := range []int{5, 5, 0} { // five a day, and ten that wait
		if got := mails(judgetest.GM, "OBSERVE kota", 10*day); got != want {
			t.Errorf("on day %d the gamemaster got %d requests; want %d", day, got, want)
		}
		h.Now = h.Now.Add(25 * time.Hour)
	}
	h.Want(string(h.Last[judgetest.GM].Report), "passes on no more")
	h.Want(confirmed(h, judgetest.GM, "OBSERVER "+watcher+"\nPUBLISH"), "You are an observer")
	if got := mails(judgetest.Alice, "OBSERVE kota", 100); got != 5 {
		t.Errorf("a player got %d mails about the observers of a public game; want 5", got)
	}
	h.Want(replyToLast(h, judgetest.Alice, "STATUS"), "s107@example.org")
}

func TestAnAddressThatReadsAsASentenceIsNotPassedOn(t *testing.T) {
	for _, from := range []string{stranger, `"reply END GAME now"@example.org`, "gro.elpmaxe\u202e@example.org"} {
		h := judgetest.New(t)
		a := h.Arrival(stranger, judge.Address, "OBSERVE kota")
		a.Raw = []byte(strings.ReplaceAll(string(a.Raw), stranger, from))
		h.Check(h.Judge.ReceiveTrusted(a, h.Now))
		if got := h.Collect(); strings.Contains(got, judgetest.GM) != (from == stranger) {
			t.Errorf("%s: %s", from, got)
		}
	}
}

func TestWhoeverGoesLosesTheLink(t *testing.T) {
	const deputy = "dan@example.org"
	for _, c := range []struct{ goes, from, text string }{
		{watcher, judgetest.GM, "OBSERVER " + watcher + " OFF"},
		{watcher, watcher, "LEAVE"},
		{stranger, judgetest.GM, "PUBLISH NO"},
		{deputy, judgetest.GM, "DEPUTY " + deputy + " OFF"},
		{deputy, deputy, "LEAVE"},
		{judgetest.GM, judgetest.GM, "LEAVE"},
		{judgetest.Bob, judgetest.Bob, "RESIGN"},
		{judgetest.Bob, judgetest.GM, "SEAT commonwealth carol@example.org"},
	} {
		t.Run(c.from+" "+c.text, func(t *testing.T) {
			t.Parallel()
			h := openSeeded(t, judge.Policy{})
			h.Create("kota")
			confirmed(h, judgetest.GM, "OBSERVER "+watcher+"\nDEPUTY "+deputy)
			if c.goes == stranger {
				confirmed(h, judgetest.GM, "PUBLISH")
				askToEnter(h, stranger, "OBSERVE kota")
			}
			known, keyed := linkOf(h, c.goes), h.Last[c.goes]
			if !opens(h, known) {
				t.Fatalf("the link %q never worked", known)
			}
			if strings.Contains(replyToLast(h, c.from, c.text), "CONFIRM") {
				replyToLast(h, c.from, "CONFIRM")
			}
			if opens(h, known) || linkOf(h, c.goes) != "" || !opens(h, linkOf(h, judgetest.Alice)) {
				t.Errorf("they knew %s and were sent %q, and alice has %s", known, linkOf(h, c.goes), linkOf(h, judgetest.Alice))
			}
			h.Want(string(h.Last[judgetest.Alice].Report), "a new link")
			if got := replyToLast(h, judgetest.Alice, "BROADCAST hello\nEND PRESS"); strings.Contains(got, c.goes+" {") {
				t.Errorf("they still get mail: %.300s", got)
			}
			got := h.Send(c.goes, keyed.ReplyTo, "STATUS\nRESEND\nOBSERVERS\nHELP OPTIONS")
			if last := h.Last[c.goes]; strings.Contains(got, "Turn 1") || linkOf(h, c.goes) != "" || last.Thread != "" {
				t.Errorf("their old key fetched, in the thread %q: %.600s", last.Thread, got)
			}
		})
	}
}

// testdata/observed.txt is the rehearsal from which the first release made the folder.
func TestTheObserversOfAnOlderGameAreAnnouncedOnce(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	packed, err := os.Open("testdata/observed.db.gz")
	check(err)
	defer packed.Close()
	r, err := gzip.NewReader(packed)
	check(err)
	data, err := io.ReadAll(r)
	check(err)
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, datadir.Database), data, 0o600))

	h := judgetest.Open(t, dir, judge.Policy{}, firstDay.Add(time.Hour))
	h.Judge.LinkTo(site)
	known := "/games/" + h.Judge.Slug("kota") + "/" // to olga, who has left
	check(h.Judge.ReviewGames(h.Now))
	h.Collect()
	for _, address := range []string{judgetest.GM, judgetest.Alice, judgetest.Bob} {
		h.Want(string(h.Last[address].Report), "who observes this game", stranger)
	}
	if opens(h, known) || !opens(h, linkOf(h, judgetest.Alice)) {
		t.Errorf("olga knows %s, and alice has %s", known, linkOf(h, judgetest.Alice))
	}
	h.Restart()
	check(h.Judge.ReviewGames(h.Now))
	if got := h.Collect(); got != "" {
		t.Errorf("the next start sent %s", got)
	}
	h.Want(replyToLast(h, judgetest.GM, "PUBLISH NO"), "You no longer observe")
}
