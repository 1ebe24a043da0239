//go:build integration

package main

import (
	"reflect"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/exportfile"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/mailer"
)

func TestIntegrationTheLongestGameEndsInOneSmallMail(t *testing.T) {
	t.Parallel()
	const script = "--- from gm@example.org\nCREATE kota east-front\nSEAT axis STAND-IN\nSEAT soviet STAND-IN\nSTART\n# gm gets: The game is over\n"
	var last rehearsal.Mail
	r := rehearse(t, "east-front", script, func(_ *rehearsal.Rehearsal, mails []rehearsal.Mail) { last = mails[len(mails)-1] })
	raw := lo.Must(mailer.Compose(last.Notice))
	page, files, err := client.Page(raw)
	if lines := strings.Count(last.Text, "\n"); err != nil || len(raw) >= 3_000_000 || lines > 150 || strings.Count(page, "<img") != 2 {
		t.Fatalf("the mail has %d bytes, %d lines and %d maps: %v", len(raw), lines, strings.Count(page, "<img"), err)
	}
	file, _ := lo.Find(files, func(f view.File) bool { return f.Name == "kota.jsonl.gz" })
	log, err := exportfile.Read(strings.NewReader(file.Text))
	if stored := lo.Must(r.Judge.Log("kota")); err != nil || !reflect.DeepEqual(log, stored) {
		t.Errorf("the attachment has %d of %d events: %v", len(log), len(stored), err)
	}
}
