package service

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/cmd/umpire/internal/host/restore"
	"umpire/cmd/umpire/internal/host/status"
	"umpire/internal/mailtest"
	"umpire/mailer"
)

// provider is a judge on a simulated clock, whose account is at a server that slips.
// Its game waits for Alice.
type provider struct {
	*judgetest.Harness
	imap  *mailtest.IMAP
	inbox *mailer.Inbox
	loop  *Loop
}

func newProvider(t *testing.T) *provider {
	t.Helper()
	p := &provider{Harness: judgetest.New(t), imap: mailtest.NewIMAP(t)}
	p.Reply(judgetest.Bob, "PASS")
	for range p.UID { // the mails that started the game
		p.imap.Add(nil, p.Now, mailtest.Deleted)
	}
	p.inbox = mailer.NewInbox(mailer.Account{Address: judge.Address, Password: "p", IMAP: p.imap.Address})
	t.Cleanup(p.inbox.Close)
	p.restart()
	return p
}

func (p *provider) restart() {
	p.Restart()
	p.loop = &Loop{Judge: p.Judge, Inbox: p.inbox, Now: func() time.Time { return p.Now }, Log: slog.New(slog.DiscardHandler)}
}

func (p *provider) write(from, text string, slip mailtest.Slip) (uid int) {
	return p.imap.Add(p.Arrival(from, p.Last[from].ReplyTo, text).Raw, p.Now, slip)
}

// after makes a round when that time has passed with no outage, and returns the mail that it causes.
func (p *provider) after(d time.Duration) string {
	p.T.Helper()
	p.Now = p.Now.Add(d)
	p.Check(p.Judge.Skip(p.Now))
	p.Check(p.loop.Round(p.T.Context()))
	before, sent := len(p.All), p.Collect()
	for _, n := range p.All[before:] {
		if n.To == judge.Address {
			p.imap.Add(lo.Must(mailer.Compose(n)), p.Now, mailtest.None)
		}
	}
	return sent
}

// meetWithheld makes the round that stops at a withheld mail.
func (p *provider) meetWithheld() {
	p.T.Helper()
	if err := p.loop.Round(p.T.Context()); err == nil {
		p.T.Fatal("the round went past the withheld mail at once")
	}
}

func (p *provider) status(live status.Live) string {
	var text strings.Builder
	live.Started = p.Now
	p.Check(lo.Must(status.Gather(p.Dir, p.Judge.Reader, &live, p.Now)).Print(&text))
	return text.String()
}

func (p *provider) wantPhase(phase int) {
	p.T.Helper()
	if got := p.Judge.Summary("kota").Phase; got != phase {
		p.T.Fatalf("the game is in phase %d, want %d", got, phase)
	}
}

// outlastDeadline gives a deadline and its grace the time to fall.
func (p *provider) outlastDeadline() {
	p.after(p.Judge.Summary("kota").Deadline.Sub(p.Now))
	p.after(5 * 24 * time.Hour)
}

const sail = "SAIL 56 Regt to Patani"

func TestAMailThatIsRefusedForDays(t *testing.T) {
	for slip, sender := range map[mailtest.Slip]string{
		mailtest.Refused: judgetest.Alice, mailtest.OnlyEnvelope: judgetest.Alice, mailtest.AllRefused: "an unknown sender",
	} {
		t.Run(string(slip), func(t *testing.T) {
			t.Parallel()
			p := newProvider(t)
			uid := p.write(judgetest.Alice, sail, slip)
			p.write(judgetest.Bob, "STATUS", mailtest.None)
			p.meetWithheld()
			p.Want(p.after(time.Minute), judgetest.Bob+" {")
			p.restart()
			p.outlastDeadline()
			p.wantPhase(1)
			p.Want(p.status(status.Live{}), "UID 4 in INBOX", "from "+sender)

			p.imap.Set(uid, mailtest.None)
			p.Want(p.after(time.Minute), "Accepted", "56 Regt")
			p.wantPhase(1)
			p.Want(p.status(status.Live{}), "Nothing needs attention")
			p.outlastDeadline()
			p.wantPhase(2)
		})
	}
}

func TestAWithheldMailStopsOnlyItsSendersClock(t *testing.T) {
	p := newProvider(t)
	p.write(judgetest.Bob, "STATUS", mailtest.Refused)
	p.meetWithheld()
	p.outlastDeadline()
	p.wantPhase(2)
}

func TestAnUndatedMailThatIsNoticedLateMayHaveComeInTime(t *testing.T) {
	p := newProvider(t)
	p.write(judgetest.Alice, sail, mailtest.None) // so she gets no grace
	p.write(judgetest.Alice, "MOVE 11 Regt to 0403", mailtest.Unlisted)
	p.Now = p.Judge.Summary("kota").Deadline
	p.meetWithheld()
	p.after(time.Minute)
	p.wantPhase(1)
}

func TestDeletingAWithheldMailStartsTheClock(t *testing.T) {
	p := newProvider(t)
	uid := p.write(judgetest.Alice, sail, mailtest.Refused)
	p.meetWithheld()
	p.after(time.Minute)
	p.outlastDeadline()
	p.imap.Set(uid, mailtest.Deleted)
	p.Want(p.after(time.Minute), "held back a mail", "your mail is lost")
	p.wantPhase(1)
	p.outlastDeadline()
	p.wantPhase(2)
}

func TestDoneDoesNotOvertakeOrdersThatCameBackEmpty(t *testing.T) {
	for _, slip := range []mailtest.Slip{mailtest.NilBody, mailtest.AllEmpty} {
		t.Run(string(slip), func(t *testing.T) {
			t.Parallel()
			p := newProvider(t)
			uid := p.write(judgetest.Alice, sail, slip)
			p.write(judgetest.Alice, "MOVE 11 Regt to 0403\nDONE", mailtest.None)
			p.write(judgetest.Bob, "STATUS", mailtest.None)
			p.meetWithheld()
			p.Want(p.after(time.Minute), judgetest.Bob+" {")
			p.wantPhase(1)
			p.imap.Set(uid, mailtest.None)
			p.Want(p.after(5*time.Minute), `"1.1","order":"SAIL 56 Regt`, `"1.2","order":"MOVE 11 Regt`)
			p.wantPhase(2)
		})
	}
}

// backUp returns a function that puts a new judge, restored from now, in this one's place.
func (p *provider) backUp() (restoreIt func()) {
	dir, taken := p.T.TempDir(), p.Now
	file := lo.Must(os.Create(filepath.Join(dir, datadir.Database)))
	lo.Must(p.Judge.WriteTo(file))
	p.Check(file.Close())
	return func() {
		p.Check(restore.Mark(file.Name(), taken, p.Now))
		p.Dir = dir
		p.restart()
	}
}

func TestAWithheldMailKeepsItsPlaceInARestore(t *testing.T) {
	p := newProvider(t)
	before := p.backUp()
	uid := p.write(judgetest.Alice, sail, mailtest.Refused)
	p.meetWithheld()
	p.after(time.Minute)
	behindTheCursor := p.backUp()
	p.outlastDeadline()

	before()
	p.meetWithheld()
	p.after(restorePatience)
	p.wantPhase(1)
	p.Want(p.status(status.Live{}), "UID 4 in INBOX")

	p.imap.Set(uid, mailtest.None)
	p.write(judgetest.Alice, "MOVE 11 Regt to 0403", mailtest.None)
	behindTheCursor()
	p.Want(p.after(time.Minute), `"1.1","order":"SAIL 56 Regt`, `"1.2","order":"MOVE 11 Regt`)
}
