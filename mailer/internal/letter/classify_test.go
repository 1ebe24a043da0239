package letter

import (
	"strings"
	"testing"
)

func TestKinds(t *testing.T) {
	for want, fields := range map[Kind][]string{
		Personal: {
			"Auto-Submitted: no", "Return-Path: <player@example.org>", "Subject: Re: Automatic reply: turn 1",
			"Precedence: normal", "X-Auto-Response-Suppress: DR, OOF",
		},
		Automatic: {
			"Auto-Submitted: Auto-Replied; owner=x", "Return-Path: <>", "Precedence: bulk", "X-Autoreply: yes",
			"Subject: Out of Office: turn 1", "Subject: =?utf-8?Q?R=C3=A9ponse_automatique?= : tour 1",
			"From: no-reply@example.org", "List-Id: <club.example.org>",
			"Content-Type: multipart/report; report-type=disposition-notification",
		},
		Bounce: {"From: MAILER-DAEMON <>", "From: Post_Master@example.org", "Return-Path: <>\nSubject: Undeliverable: turn 1"},
	} {
		for _, field := range fields {
			l := mustRead(t, field+"\n"+sender+"\nRESIGN")
			if l.Kind != want || (len(l.Lines) > 0) != (want == Personal) {
				t.Errorf("%q: got %s with %d lines, want %s", field, l.Kind, len(l.Lines), want)
			}
		}
	}
}

func TestAnAutoResponderMaySaySoInItsText(t *testing.T) {
	for text, want := range map[string]Kind{
		"This is an automatic reply.\n\nI am away until 9 January.":     Automatic,
		"*** Out of office message ***\nI am away until 9 January.":     Automatic,
		"Auto-reply: I am away until 9 January.":                        Automatic,
		"I am away until 9 January.":                                    Personal,
		"This is not an automatic reply.\nI am away until 9 January.":   Personal,
		"Automatic response to your landing: I attack it":               Personal,
		"This is an automated message.\nMOVE 11 Regt to 0403":           Personal,
		"PRESS TO all\nThis is an automatic reply. I am away, so there": Personal,
	} {
		if l := mustRead(t, sender+"\n"+text); l.Kind != want || (len(l.Lines) > 0) != (want == Personal) {
			t.Errorf("%q: got %s with %d lines, want %s", text, l.Kind, len(l.Lines), want)
		}
	}
}

const daemon = "From: mailer-daemon@example.org\nTo: umpire@umpire.test\n"

var bounces = map[string]struct{ mail, want string }{
	"standard": {
		daemon + group("report; report-type=delivery-status", entity("text/plain", "Ask help@example.org."),
			entity("message/delivery-status", "Reporting-MTA: dns; example.org\n\n"+
				"Final-Recipient: rfc822; Gone@example.org\nAction: failed\n\n"+
				"Final-Recipient: rfc822; slow@example.org\nAction: delayed\n")),
		"gone@example.org",
	},
	"header": {"X-Failed-Recipients: a@example.org, b@example.org\n" + daemon + "\nSorry.", "a@example.org b@example.org"},
	"prose": {
		daemon + "\nMail of umpire@umpire.test for <gone@example.org> failed; ask postmaster@example.org.\n" +
			"--- Below this line is a copy.\nCc: ally@example.org",
		"gone@example.org",
	},
	"warning": {daemon + "\nMail for slow@example.org is delayed.", ""},
}

func TestBouncedAddresses(t *testing.T) {
	for name, c := range bounces {
		l := mustRead(t, c.mail)
		if got := strings.Join(l.Bounced, " "); l.Kind != Bounce || got != c.want {
			t.Errorf("%s: got %s of %q, want a bounce of %q", name, l.Kind, got, c.want)
		}
	}
}
