package status

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

var now = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder has a game whose log cannot be replayed.
func folder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	s, err := store.Open(filepath.Join(dir, datadir.Database))
	check(t, err)
	e := events.Event{Number: 1, Time: now, Type: "never.heard.of", Version: 1, Data: []byte(`{"seat":"japan"}`)}
	e.Hash = e.Sum(events.Hash{})
	check(t, s.Commit(store.Batch{Game: "kota", Events: []events.Event{e}, Records: map[string][]byte{"summary/kota": []byte(`{"name": "kota"}`)}}))
	check(t, s.Close())
	return dir
}

func TestAStoppedJudgesDatabaseIsChecked(t *testing.T) {
	dir := folder(t)
	path := filepath.Join(dir, datadir.Database)
	sound, err := os.ReadFile(path)
	check(t, err)
	check(t, os.WriteFile(path, bytes.ReplaceAll(sound, []byte("japan"), []byte("china")), 0o600))
	j, err := judge.OpenReader(dir)
	check(t, err)
	defer j.Close()
	report, err := Gather(dir, j, nil, now)
	if check(t, err); len(report.Attention) != 1 || !strings.Contains(report.Attention[0], "in the game kota") {
		t.Errorf("it warns of %q", report.Attention)
	}
}

func TestStuckAndSetAsideMailNeedAttention(t *testing.T) {
	dir := folder(t)
	j, err := judge.Open(judge.Config{Dir: dir, Log: slog.New(slog.DiscardHandler)})
	check(t, err)
	defer j.Close()
	raw, err := client.Draft{From: "alice@example.org", To: judge.Address, Text: "GAME kota\nPASS", Date: now, MessageID: "1@example.org"}.Bytes()
	check(t, err)
	check(t, j.Receive(mailer.Arrival{Time: now, Raw: raw}, now))
	answers, err := j.Outbox(0, 1)
	check(t, err)

	live := &Live{Started: now, Relay: relay.Health{Stuck: []relay.Stuck{{ID: answers[0].ID, Cause: "452 mailbox full\x1b[2J"}}}}
	var report Report
	for _, c := range []struct {
		after time.Duration
		want  []string
	}{
		{time.Minute, []string{"set aside"}},
		{time.Hour, []string{"set aside", "stuck"}},
		{8 * 24 * time.Hour, []string{"backup is overdue", "stuck"}},
	} {
		report, err = Gather(dir, j.Reader, live, now.Add(c.after))
		check(t, err)
		for i, want := range c.want {
			if len(report.Attention) != len(c.want) || !strings.Contains(report.Attention[i], want) {
				t.Errorf("after %v: %q", c.after, report.Attention)
			}
		}
	}

	var text strings.Builder
	check(t, report.Print(&text))
	id := report.SetAside[0].ID[:shortIDLength]
	for _, want := range []string{"to alice@example.org  452 mailbox full [2J", id, "never.heard.of", "umpire status --mail ID"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q in:\n%s", want, &text)
		}
	}
	if shown, err := j.KeptMail(id); err != nil || string(shown) != string(raw) {
		t.Errorf("the mail is shown as %q, %v", shown, err)
	}
}
