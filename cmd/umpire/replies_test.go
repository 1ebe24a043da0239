package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/mailer"
)

// receiveRaw gives the judge a mail as it is, and returns what it sends.
func receiveRaw(t *testing.T, r *rehearsal.Rehearsal, raw string, trusted bool) []rehearsal.Mail {
	t.Helper()
	receive := r.Judge.Receive
	if trusted {
		receive = r.Judge.ReceiveTrusted
	}
	if err := receive(mailer.Arrival{Time: r.Now(), Raw: []byte(raw)}, r.Now()); err != nil {
		t.Fatal(err)
	}
	mails, err := r.Play(t.Context(), rehearsal.Step{})
	if err != nil {
		t.Fatal(err)
	}
	return mails
}

func TestEveryClientFilesTheSameOrders(t *testing.T) {
	t.Parallel()
	const samples = "../../mailer/internal/letter/testdata/orders/"
	filed := func(path string) string {
		var welcome rehearsal.Mail
		r := rehearse(t, path, strings.ReplaceAll(opening, "alice@", "player@")+"# player gets: YOUR MOVE\n", func(_ *rehearsal.Rehearsal, mails []rehearsal.Mail) {
			for _, mail := range mails {
				if mail.To == "player@example.org" {
					welcome = mail
				}
			}
		})
		before := replayed(t, r, "kota").Summary().Events
		receiveRaw(t, r, strings.Replace(readFile(t, path), "To: umpire@umpire.test", "To: "+welcome.Notice.ReplyTo, 1), false)
		log, _ := r.Judge.Log("kota")
		text, _ := json.Marshal(log[before:])
		return string(text)
	}
	want := filed(samples + "plain.eml")
	paths, _ := filepath.Glob(samples + "*.eml")
	if len(paths) < 18 || !strings.Contains(want, "SAIL 56 Regt to Kota Bharu") {
		t.Fatalf("of %d samples, the plain one files %s", len(paths), want)
	}
	for _, path := range paths {
		if got := filed(path); got != want {
			t.Errorf("%s files\n%s\nwant\n%s", path, got, want)
		}
	}
}
