package client_test

import (
	"encoding/json"
	"slices"
	"testing"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
	"umpire/templates"
)

const alice = "alice@example.org"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestTheJudgeReadsAReplyToItsMail(t *testing.T) {
	report := view.Report{Subject: "[kota] Größe", Sections: []view.Section{{Blocks: []view.Block{{Text: "MOVE nothing"}}}}}
	got := must(client.Open(must(mailer.Compose(events.Notice{
		From: "umpire@umpire.test", To: alice, ReplyTo: "umpire+key@umpire.test", MessageID: "Two@umpire.test", Report: must(json.Marshal(report)),
	}))))
	want := client.Received{Subject: report.Subject, ReplyTo: "umpire+key@umpire.test", MessageID: "Two@umpire.test", Text: templates.Text(report)}
	if got != want {
		t.Fatalf("got  %q\nwant %q", got, want)
	}
	l := must(mailer.Read(must(client.Draft{
		From: alice, To: got.ReplyTo, Subject: "Re: " + got.Subject, MessageID: "three@example.org", InReplyTo: got.MessageID,
		Text: "1. Pass.\n\nDONE", Quoted: got.Text,
	}.Bytes())))
	if !slices.Equal(l.Lines, []mailer.Line{{Text: "Pass", Typed: "1. Pass."}, {}, {Text: "DONE", Typed: "DONE"}}) ||
		l.From != alice || l.InReplyTo != got.MessageID || !slices.Equal(l.Recipients, []string{got.ReplyTo}) {
		t.Errorf("got %+v", l)
	}
}

func TestNoFieldOfADraftCanAddAnother(t *testing.T) {
	const more = "\r\nBcc: ally@example.org"
	for _, d := range []client.Draft{
		{From: alice + more, To: alice}, {From: alice, To: alice + ", ally@example.org"},
		{From: alice, To: alice, MessageID: more}, {From: alice, To: alice, InReplyTo: more},
	} {
		if raw, err := d.Bytes(); err == nil {
			t.Errorf("this was written:\n%s", raw)
		}
	}
	got := must(client.Open(must(client.Draft{From: alice, To: alice, Subject: "Hello" + more}.Bytes())))
	if want := "Hello Bcc: ally@example.org"; got.Subject != want {
		t.Errorf("the subject is %q, want %q", got.Subject, want)
	}
}

func TestAMailWithNoPlainTextIsNotShownAsEmpty(t *testing.T) {
	for _, raw := range []string{"Content-Type: text/html\r\n\r\nDONE", "no colon\n\n"} {
		if got, err := client.Open([]byte(raw)); err == nil {
			t.Errorf("%q gives %q", raw, got)
		}
	}
}
