package service

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/judge/judgetest"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// memoryInbox takes mail while a loop runs. What is posted is there for the next Fetch.
type memoryInbox struct {
	posted chan mailer.Arrival
	held   []mailer.Arrival
}

func (in *memoryInbox) Fetch(_ context.Context, after mailer.Cursor, each func(mailer.Arrival) error) error {
	for len(in.posted) > 0 {
		in.held = append(in.held, <-in.posted)
	}
	for _, a := range in.held {
		if a.Cursor.UID > after.UID {
			if err := each(a); err != nil {
				return err
			}
		}
	}
	return nil
}

func (in *memoryInbox) Wait(ctx context.Context) error {
	select {
	case a := <-in.posted:
		in.held = append(in.held, a)
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// stall is a judge with the games kota and ipoh. Two mails for kota came just before
// the deadlines, and the first takes until release is closed. One for ipoh came after them.
type stall struct {
	*judgetest.Harness
	loop    *Loop
	release chan struct{}
	// ended has the result of the round.
	ended chan error
	// cursor is the last that was committed, and failing fails the commits of kota.
	cursor  uint32
	failing bool
}

func newStall(t *testing.T) *stall {
	t.Helper()
	h := judgetest.New(t)
	kota := h.Last[alice].ReplyTo
	h.Create("ipoh")
	s := &stall{Harness: h, release: make(chan struct{}), ended: make(chan error)}
	h.RestartWith(judge.Policy{Verify: func(raw []byte, _ string, _ time.Time) error {
		if bytes.Contains(raw, []byte("Patani")) {
			<-s.release
		}
		return nil
	}})
	h.WrapCommit = func(b store.Batch, write func() error) error {
		if s.failing && b.Game == "kota" {
			return errors.New("the disk is full")
		}
		if b.Cursor != nil {
			s.cursor = b.Cursor.UID
		}
		return write()
	}
	inbox := &memoryInbox{posted: make(chan mailer.Arrival, 3)}
	inbox.posted <- h.Arrival(alice, kota, "SAIL 56 Regt to Patani")
	inbox.posted <- h.Arrival(alice, kota, "DONE")
	later := h.Arrival(alice, h.Last[alice].ReplyTo, "SAIL 1 Tank to Singora")
	h.Now = h.Judge.Summary("kota").Deadline.Add(time.Minute)
	h.Check(h.Judge.Skip(h.Now))
	s.loop = &Loop{Judge: h.Judge, Inbox: inbox, Now: func() time.Time { return h.Now }, Log: slog.New(slog.DiscardHandler), Overlap: true}
	go func() { s.ended <- s.loop.Round(t.Context()) }()
	synctest.Wait()
	inbox.posted <- later
	synctest.Wait()
	return s
}

// wantBothMails wants kota's mails to have been judged in order, and in time.
func (s *stall) wantBothMails() {
	s.T.Helper()
	got := s.Collect()
	s.Want(got, "SAIL 56 Regt to Patani", "NOT FINAL", "orders final")
	if strings.Index(got, "NOT FINAL") > strings.Index(got, "orders final") || s.cursor != s.UID {
		s.T.Errorf("the cursor is at %d of %d, and the answers are %.500s", s.cursor, s.UID, got)
	}
	answered := lo.Compact(lo.Map(s.All, func(n events.Notice, _ int) string { return n.InReplyTo }))
	if twice := lo.FindDuplicates(answered); len(twice) > 0 {
		s.T.Errorf("these are answered twice: %q", twice)
	}
}

func TestASlowMailHoldsUpOnlyItsOwnGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStall(t)
		got := s.Collect()
		s.Want(got, "SAIL 1 Tank to Singora")
		if strings.Contains(got, "[kota]") || s.cursor != 0 {
			t.Errorf("the cursor is at %d, and the answers are %.500s", s.cursor, got)
		}
		if kota, ipoh := s.Judge.Summary("kota"), s.Judge.Summary("ipoh"); kota.Due.After(s.Now) || !ipoh.Due.After(s.Now) {
			t.Errorf("at %v, kota is due at %v and ipoh at %v", s.Now, kota.Due, ipoh.Due)
		}
		close(s.release)
		s.Check(<-s.ended)
		s.wantBothMails()
	})
}

func TestAMailThatFailsAfterItWasOvertakenIsReadAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStall(t)
		s.Collect()
		s.failing = true
		close(s.release)
		if err := <-s.ended; err == nil || s.cursor != 0 {
			t.Errorf("the round ended with %v, and the cursor is at %d", err, s.cursor)
		}
		s.failing = false
		s.Check(s.loop.Round(t.Context()))
		s.wantBothMails()
	})
}

// slowDeadline is a stall in which no mail waits, and kota's deadline takes until release is closed.
func slowDeadline(t *testing.T) (*stall, *memoryInbox) {
	t.Helper()
	h := judgetest.New(t)
	h.Reply(judgetest.GM, "GRACE 0")
	s := &stall{Harness: h, release: make(chan struct{}), ended: make(chan error)}
	h.OnDecide = func(game string) {
		if game == "kota" {
			<-s.release
		}
	}
	h.Restart()
	h.Now = h.Judge.Summary("kota").Deadline
	h.Check(h.Judge.Skip(h.Now))
	inbox := &memoryInbox{posted: make(chan mailer.Arrival, 1)}
	s.loop = &Loop{Judge: h.Judge, Inbox: inbox, Now: func() time.Time { return h.Now }, Log: slog.New(slog.DiscardHandler), Overlap: true}
	go func() { s.ended <- s.loop.Round(t.Context()) }()
	synctest.Wait()
	return s, inbox
}

func TestASlowDeadlineHoldsUpOnlyItsOwnGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, inbox := slowDeadline(t)
		inbox.posted <- s.Arrival("carol@example.org", judge.Address, "CREATE ipoh malaya")
		synctest.Wait()
		s.Want(s.Collect(), "CREATE ipoh malaya")
		if cursor := lo.Must(s.Judge.Cursor()); cursor.UID != s.UID {
			t.Errorf("the cursor is at %d of %d", cursor.UID, s.UID)
		}
		inbox.posted <- s.Arrival(alice, s.Last[alice].ReplyTo, "SAIL 56 Regt to Patani")
		synctest.Wait()
		close(s.release)
		s.Check(<-s.ended)
		s.Want(s.Collect(), "It is not your turn")
		if phase := s.Judge.Summary("kota").Phase; phase != 2 {
			t.Errorf("kota is in phase %d", phase)
		}
	})
}

func TestADeadlineThatIsPutOffWhileItIsDecidedDoesNotFall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := slowDeadline(t)
		s.Check(s.Judge.Heartbeat(s.Now.Add(24 * time.Hour)))
		close(s.release)
		s.Check(<-s.ended)
		if kota := s.Judge.Summary("kota"); kota.Phase != 1 || !kota.Deadline.After(s.Now) {
			t.Errorf("kota is in phase %d until %v", kota.Phase, kota.Deadline)
		}
	})
}

// FetchAt is never called, since no mail is withheld.
func (*memoryInbox) FetchAt(context.Context, mailer.Place) (mailer.Arrival, error) {
	return mailer.Arrival{}, errors.ErrUnsupported
}
