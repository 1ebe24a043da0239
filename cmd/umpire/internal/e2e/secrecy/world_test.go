package secrecy

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/web"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

const (
	// bob has the secrets. A gamemaster with no seat, who is trusted with them, is gm.
	bob      = "bob@example.org"
	gm       = "gm@example.org"
	alice    = "alice@example.org"
	olga     = "olga@example.org"
	stranger = "stranger@example.org"
	// tina is in bob's team, and sam is his substitute, for a time.
	tina = "tina@example.org"
	sam  = "sam@example.org"
)

var quiet = slog.New(slog.DiscardHandler)

// world is one game of a pair, on a judge of its own.
type world struct {
	t      *testing.T
	judge  *judge.Judge
	master []byte
	game   string
	now    time.Time

	// last has the latest mail to each person, and sent counts the mails from each.
	last map[string]events.Notice
	sent map[string]int
	// exported is the number of events that the players have been sent.
	exported int
	// trusted lists those who may know bob's secrets now, and shown is all that anyone else has got.
	trusted []string
	shown   []sight
}

// sight is a mail, a result or a page, and the step that led to it.
type sight struct {
	step   string
	notice events.Notice
	page   string
	// game is where the game stood then.
	game adjudicator.Summary
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// openWorld serves a data folder. A new one gets the same master key every time.
func openWorld(t *testing.T, dir, game string) *world {
	t.Helper()
	w := &world{t: t, game: game, now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), last: map[string]events.Notice{}, sent: map[string]int{}, trusted: []string{bob, gm}}
	s, err := store.Open(filepath.Join(dir, datadir.Database))
	check(t, err)
	w.master, err = s.Record(record.Master)
	check(t, err)
	check(t, s.Close())
	if w.master == nil {
		w.master = []byte("a master key that no player has")
	}
	w.judge, err = judge.Open(judge.Config{Dir: dir, Master: w.master, Log: quiet})
	check(t, err)
	t.Cleanup(func() { check(t, w.judge.Close()) })
	return w
}

func (w *world) summary() adjudicator.Summary { return w.judge.Summary(w.game) }

func (w *world) log() []events.Event {
	log, err := w.judge.Log(w.game)
	check(w.t, err)
	return log
}

// write sends a reply to the sender's latest mail, and returns the answers to them.
// It meets no rate limit, since the tests write far more than people do.
func (w *world) write(from, text string) string {
	w.t.Helper()
	d := client.Draft{From: from, To: judge.Address, Text: text}
	if last := w.last[from]; last.ReplyTo != "" {
		d.To, d.InReplyTo = last.ReplyTo, last.MessageID
	} else if w.summary().ID != "" {
		d.Text = "GAME " + w.game + "\n" + text
	}
	return w.deliver(d, w.judge.ReceiveTrusted)
}

// writeKeyless sends a mail that nothing vouches for.
func (w *world) writeKeyless(from, text string) {
	w.deliver(client.Draft{From: from, To: judge.Address, Text: "GAME " + w.game + "\n" + text}, w.judge.Receive)
}

func (w *world) deliver(d client.Draft, receive func(mailer.Arrival, time.Time) error) string {
	w.sent[d.From]++
	d.Date, d.MessageID = w.now, fmt.Sprintf("%d.%s", w.sent[d.From], d.From)
	raw, err := d.Bytes()
	check(w.t, err)
	check(w.t, receive(mailer.Arrival{Time: w.now, Raw: raw}, w.now))
	return w.collect(fmt.Sprintf("%s wrote %q", d.From, d.Text), d.From)
}

// collect empties the outbox, and returns the reports that went to one reader.
func (w *world) collect(step, reader string) (got string) {
	notices, err := w.judge.Outbox(0, 1000)
	check(w.t, err)
	for _, n := range notices {
		check(w.t, w.judge.Settle(n.ID, "", w.now))
		if w.last[n.To] = n; n.To == reader {
			got += string(n.Report)
		}
		if !slices.Contains(w.trusted, n.To) {
			w.shown = append(w.shown, sight{step: step, notice: n, game: w.summary()})
		}
	}
	return got
}

// remind waits for the reminder of the deadline.
func (w *world) remind() {
	w.now = w.summary().Due
	check(w.t, w.judge.Tick(w.now))
	if w.collect("the reminder", ""); !w.summary().Due.After(w.now) {
		w.t.Fatal("the clock has not ticked")
	}
}

// visit fetches one of the game's pages, with its status and headers.
func (w *world) visit(path string) { w.request(http.MethodGet, path, "") }

func (w *world) request(method, path, body string) {
	response := httptest.NewRecorder()
	request := httptest.NewRequestWithContext(w.t.Context(), method, path, strings.NewReader(body))
	web.Site{Judge: w.judge, Log: quiet}.Handler().ServeHTTP(response, request)
	header, err := json.Marshal(response.Header())
	check(w.t, err)
	w.shown = append(w.shown, sight{step: method + " " + path, game: w.summary(), page: fmt.Sprintf("%d %s\n%s", response.Code, header, response.Body)})
}

// standIn returns the stand-in's turn for a seat, or false if the seat is not to act.
func (w *world) standIn(seat string) ([]string, bool) {
	g, err := w.judge.Game(w.game)
	check(w.t, err)
	return g.StandIn(seat)
}
