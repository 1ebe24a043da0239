//go:build integration

package main

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/templates/shorten"
)

func TestIntegrationQuotingTheJudgeFilesNothing(t *testing.T) {
	t.Parallel()
	const wrote = "On Mon, 4 Jan 2027 at 09:00, Umpire wrote:\n"
	replies := 0
	// A reply shows that its writer is there, so the script's own expectations lapse.
	script := expectation.ReplaceAllString(readFile(t, "testdata/twelve-weeks.txt"), "") +
		"--- from gm@example.org\nHELP\nSCENARIOS\nHISTORY\nRULINGS\nDICE\nRULE HX-2\nREPLAY 1\n# gm gets: HX-2\n"
	rehearse(t, "twelve weeks", script, func(r *rehearsal.Rehearsal, mails []rehearsal.Mail) {
		for _, mail := range mails {
			bodies := []string{
				"text/plain\n\n" + wrote + "> " + strings.ReplaceAll(mail.Text, "\n", "\n> "),
				"text/plain\n\n" + mail.Text,
				"text/html\n\n<div>" + wrote + "</div><blockquote>" + mail.HTML + "</blockquote>",
				"text/html\n\n" + mail.HTML,
				"text/html\n\n<pre>" + html.EscapeString(mail.Text) + "</pre>",
			}
			if files := mail.Report.Files; len(files) > 0 && files[0].Name == shorten.FileName { // a program that attaches it again
				bodies = append(bodies, "multipart/mixed; boundary=part\n\n--part\n\n\n--part\nContent-Type: text/plain\n"+
					"Content-Disposition: attachment; filename="+shorten.FileName+"\n\n"+files[0].Text+"\n--part--\n")
			}
			for _, body := range bodies {
				replies++
				before, _ := r.Judge.Log("kota")
				// It is trusted for, or it would soon be taken for a robot's.
				answers := receiveRaw(t, r, fmt.Sprintf("From: %s\nTo: %s\nMessage-ID: <%d@example.org>\nIn-Reply-To: <%s>\nContent-Type: %s",
					mail.To, mail.Notice.ReplyTo, replies, mail.Notice.MessageID, body), true)
				after, _ := r.Judge.Log("kota")
				for _, e := range after[len(before):] {
					if !strings.Contains(e.Type, "misses") {
						t.Fatalf("a reply to %q caused %s:\n%s", mail.Subject, e.Type, body)
					}
				}
				for _, answer := range answers {
					if strings.Contains(answer.Subject, "CONFIRM") || strings.Contains(answer.Text, "Refused") {
						t.Fatalf("a reply to %q got:\n%s", mail.Subject, asText(answer))
					}
				}
			}
		}
	})
	t.Logf("%d replies", replies)
}
