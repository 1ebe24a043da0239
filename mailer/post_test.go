package mailer_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/mailer"
)

const anyPort = "127.0.0.1:0"

// post is a post office, with the judge's inbox and a player's sender.
type post struct {
	*testing.T
	dir    string
	office *mailer.PostOffice
	inbox  *mailer.Inbox
	sender *mailer.Sender
}

func newPost(t *testing.T) *post {
	t.Helper()
	p := &post{T: t, dir: filepath.Join(t.TempDir(), "post")}
	p.office = must(mailer.OpenPostOffice(p.dir, anyPort, anyPort))
	p.inbox, p.sender = mailer.NewInbox(p.office.Account(judge)), mailer.NewSender(p.office.Account(player))
	t.Cleanup(func() {
		p.inbox.Close()
		p.sender.Close()
		p.office.Close()
	})
	return p
}

// restart leaves the inbox and the sender with dead connections.
func (p *post) restart(dir string) {
	account := p.office.Account(judge)
	if err := p.office.Close(); err != nil {
		p.Fatal(err)
	}
	p.office = must(mailer.OpenPostOffice(dir, account.SMTP, account.IMAP))
}

func written(text string) []byte {
	return []byte("From: " + player + "\r\nTo: " + judge + "\r\n\r\n" + text + "\r\n")
}

func (p *post) send(to, text string) {
	raw := written(text)
	if err := p.sender.Send(p.Context(), player, to, raw); err != nil {
		p.Fatal(err)
	}
}

func (p *post) fetch(after mailer.Cursor) (arrivals []mailer.Arrival) {
	err := p.inbox.Fetch(p.Context(), after, func(a mailer.Arrival) error {
		arrivals = append(arrivals, a)
		return nil
	})
	if err != nil {
		p.Fatal(err)
	}
	return arrivals
}

// expect fetches, compares the mails' texts with want, and returns the new cursor.
func (p *post) expect(after mailer.Cursor, want ...string) mailer.Cursor {
	p.Helper()
	var got []string
	for _, a := range p.fetch(after) {
		got, after = append(got, texts(must(a.Read()).Lines)), a.Cursor
	}
	if !slices.Equal(got, want) {
		p.Fatalf("fetched %q, want %q", got, want)
	}
	return after
}

func TestMailIsFetchedOnceAndInOrder(t *testing.T) {
	p := newPost(t)
	p.expect(mailer.Cursor{})
	p.send("Umpire+KEY@umpire.test", "one")
	p.send("../../other@example.org", "not for the judge")
	p.send(judge, ".two")
	p.expect(p.expect(mailer.Cursor{}, "one", ".two"))

	first := p.fetch(mailer.Cursor{})[0]
	if got := must(first.Read()).Recipients[0]; got != "umpire+key@umpire.test" || first.Time.IsZero() || first.Time.Equal(monday) {
		t.Errorf("delivered to %q at %v", got, first.Time)
	}
	files := must(os.ReadDir(p.dir))
	if len(files) != 1 || must(files[0].Info()).Mode().Perm() != 0o600 {
		t.Errorf("the folder holds %v, want one private file", files)
	}
}

func TestFetchStopsAtTheCallersError(t *testing.T) {
	p := newPost(t)
	p.send(judge, "one")
	p.send(judge, "two")
	full, calls := errors.New("disk full"), 0
	err := p.inbox.Fetch(t.Context(), mailer.Cursor{}, func(mailer.Arrival) error { calls++; return full })
	if !errors.Is(err, full) || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

func TestRestart(t *testing.T) {
	p := newPost(t)
	p.send(judge, "one")
	cursor := p.expect(mailer.Cursor{}, "one")
	p.send(judge, "two")
	p.restart(p.dir)
	p.send(judge, "three")
	cursor = p.expect(cursor, "two", "three")

	p.restart(t.TempDir())
	p.send(judge, "renumbered")
	p.expect(cursor, "renumbered")
}

func TestWaitMissesNothing(t *testing.T) {
	p := newPost(t)
	cursor := p.expect(mailer.Cursor{})
	p.send(judge, "before")
	if err := p.inbox.Wait(t.Context()); err != nil {
		t.Fatal(err)
	}
	cursor = p.expect(cursor, "before")

	// Were the news lost, only the end of this context would wake the inbox.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	woken := make(chan error)
	go func() { woken <- p.inbox.Wait(ctx) }()
	p.send(judge, "during")
	if err := <-woken; err != nil {
		t.Fatal(err)
	}
	p.expect(cursor, "during")
}

func TestOversizeMailIsRefusedAndPassed(t *testing.T) {
	p := newPost(t)
	raw := "From: " + player + "\r\n\r\n" + strings.Repeat(strings.Repeat("x", 1022)+"\r\n", 10<<10)
	if err := p.sender.Send(t.Context(), player, judge, []byte(raw)); err != nil {
		t.Fatal(err)
	}
	p.send(judge, "next")
	big := p.fetch(mailer.Cursor{})[0]
	l, err := big.Read()
	if !big.Oversize || bytes.Contains(big.Raw, []byte("xx")) || l.From != player || err == nil || !strings.Contains(err.Error(), "10 MiB") {
		t.Errorf("got %d bytes from %q and the error %v", len(big.Raw), l.From, err)
	}
	p.expect(big.Cursor, "next")
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one with %q", err, cause)
	}
}

func TestOpenPostOfficeExplainsFailure(t *testing.T) {
	p := newPost(t)
	_, err := mailer.OpenPostOffice(p.dir, anyPort, anyPort)
	wantError(t, err, "already using")
	_, err = mailer.OpenPostOffice(t.TempDir(), anyPort, p.office.Account(judge).IMAP)
	wantError(t, err, "port is in use")
	_, err = mailer.OpenPostOffice(t.TempDir(), "2525", anyPort)
	wantError(t, err, "not a host and port")
}

func TestWrongPassword(t *testing.T) {
	account := newPost(t).office.Account(judge)
	account.Password = "wrong"
	wantError(t, mailer.NewInbox(account).Fetch(t.Context(), mailer.Cursor{}, nil), "log in")
	err := mailer.NewSender(account).Send(t.Context(), judge, player, nil)
	if wantError(t, err, "log in"); mailer.Permanent(err) {
		t.Error("a failed login was taken as final")
	}
}
