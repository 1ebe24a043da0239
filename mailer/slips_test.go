package mailer_test

import (
	"bytes"
	"net/mail"
	"slices"
	"strings"
	"testing"

	"umpire/internal/mailtest"
	"umpire/mailer"
)

// readTexts returns what an inbox yields from the cursor on, and moves that.
func readTexts(t *testing.T, in *mailer.Inbox, cursor *mailer.Cursor) (got []string, err error) {
	t.Helper()
	err = in.Fetch(t.Context(), *cursor, func(a mailer.Arrival) error {
		l, _ := a.Read()
		*cursor, got = a.Cursor, append(got, texts(l.Lines))
		return nil
	})
	return got, err
}

func threeMails(t *testing.T, second mailtest.Slip) (*mailtest.IMAP, *mailer.Inbox) {
	t.Helper()
	server := mailtest.NewIMAP(t)
	server.Add(written("one"), monday, mailtest.None)
	server.Add(written("two"), monday, second)
	server.Add(written("three"), monday, mailtest.None)
	in := mailer.NewInbox(mailer.Account{Address: judge, Password: "p", IMAP: server.Address, Since: monday})
	t.Cleanup(in.Close)
	return server, in
}

func TestAWithheldMailIsNamedAndNotPassedOver(t *testing.T) {
	for _, slip := range []mailtest.Slip{
		mailtest.NoData, mailtest.NilBody, mailtest.EmptyBody, mailtest.OnlyUID, mailtest.Refused, mailtest.HangsUp,
		mailtest.OnlyEnvelope, mailtest.Unlisted, mailtest.AllRefused,
	} {
		t.Run(string(slip), func(t *testing.T) {
			t.Parallel()
			server, in := threeMails(t, slip)
			var cursor mailer.Cursor
			if got, err := readTexts(t, in, &cursor); !slices.Equal(got, []string{"one"}) || err == nil || !strings.Contains(err.Error(), "UID 2 in INBOX") {
				t.Fatalf("got %q and %v", got, err)
			}
			server.Set(2, mailtest.None)
			if got, err := readTexts(t, in, &cursor); !slices.Equal(got, []string{"two", "three"}) || err != nil {
				t.Errorf("after the slip, got %q and %v", got, err)
			}
		})
	}
}

func TestSlipsThatHoldNothingUp(t *testing.T) {
	for slip, want := range map[mailtest.Slip][]string{
		mailtest.FlagsFirst:       {"one", "two", "three"},
		mailtest.UIDLast:          {"one", "two", "three"},
		mailtest.DeletedMeanwhile: {"one", "three"},
	} {
		_, in := threeMails(t, slip)
		if got, err := readTexts(t, in, new(mailer.Cursor)); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s: got %q and %v", slip, got, err)
		}
	}
}

func sendThrough(t *testing.T, security mailer.Security, answer string) error {
	t.Helper()
	server := mailtest.NewSMTP(t, func(string, []byte) string { return answer })
	sender := mailer.NewSender(mailer.Account{
		Username: mailtest.Username, Password: mailtest.Password, SMTP: server.Address, SMTPSecurity: security, Roots: server.Roots,
	})
	defer sender.Close()
	return sender.Send(t.Context(), judge, player, written("one"))
}

func TestAServerThatIsStrictOnEHLOAndWordsItsOwnChallenges(t *testing.T) {
	for _, security := range []mailer.Security{mailer.Unencrypted, mailer.StartTLS} {
		if err := sendThrough(t, security, "250 fine"); err != nil {
			t.Errorf("with security %q: %v", security, err)
		}
	}
}

func TestRefusalsOfTheAccountHaltAllMail(t *testing.T) {
	for _, answer := range []string{
		"554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; Failed to process message due to a permanent exception",
		"554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException.MapiExceptionSendAsDenied; Failed to process message",
		"550 5.2.253 Sender throttled due to continuous invalid recipients errors",
		"550 5.1.8 Access denied, bad outbound sender AS(42004)",
		"550 5.1.90 Your message can't be sent",
		"550 5.7.705 Access denied, tenant has exceeded threshold",
		"553 5.7.1 <umpire@umpire.test>: Sender address rejected: not owned by user judge",
		"550 Domain umpire.test has exceeded the max emails per hour (100/100 (100%)) allowed",
	} {
		if err := sendThrough(t, mailer.Unencrypted, answer); !mailer.Halted(err) || !strings.Contains(err.Error(), answer[len(answer)-10:]) {
			t.Errorf("%s: got %v, halted: %t", answer, err, mailer.Halted(err))
		}
	}
}

func TestAReplyKnowsTheIDThatAServerReplaced(t *testing.T) {
	n := notice(report())
	references := must(mail.ReadMessage(bytes.NewReader(must(mailer.Compose(n))))).Header.Get("References")
	for later, want := range map[string]string{
		"<" + n.MessageID + ">":                 n.MessageID,
		"<new@provider.test>":                   n.MessageID,
		"<new@provider.test> <own@example.org>": "own@example.org", // a reply to the player's own reply
	} {
		header := "In-Reply-To: " + later[strings.LastIndex(later, "<"):] + "\r\nReferences: " + references + " " + later + "\r\n"
		if got := must(mailer.Read(append([]byte(header), written("DONE")...))).InReplyTo; got != want {
			t.Errorf("after %s, the reply answers %s, want %s", later, got, want)
		}
	}
}
