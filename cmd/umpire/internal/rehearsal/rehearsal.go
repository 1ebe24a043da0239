// Package rehearsal runs a written exchange of mails through the judge, on a
// simulated clock. The mails take the service's own path, without SMTP and IMAP.
package rehearsal

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/events"
	"umpire/mailer"
	"umpire/templates"
)

// Start is when the clock of a rehearsal starts, a Monday.
var Start = time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC)

// Master returns the master key that a seed stands for.
func Master(seed uint64) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "umpire seed %d", seed))
	return sum[:]
}

// Mail is one of the judge's answers.
type Mail struct {
	Step    int    `json:"step"`
	To      string `json:"to"`
	Subject string `json:"subject"`
	Text    string `json:"text"`
	HTML    string `json:"html"`

	Report view.Report   `json:"-"`
	Notice events.Notice `json:"-"`
}

// Rehearsal is a judge with nobody but its caller to write to it.
type Rehearsal struct {
	Judge *judge.Judge

	stop    func() error
	ended   chan struct{}
	settled chan struct{}
	step    int
	// last is the latest mail that each address got.
	last map[string]Mail

	mu   sync.Mutex
	now  time.Time
	sent []Mail
}

// Open begins a rehearsal in a data folder, or goes on with the one that is
// there. The seed counts only in a new folder.
func Open(dir string, seed uint64, log *slog.Logger) (*Rehearsal, error) {
	j, err := judge.Open(judge.Config{Dir: dir, Master: Master(seed), Log: log})
	if err != nil {
		return nil, err
	}
	r := &Rehearsal{Judge: j, now: Start, last: map[string]Mail{}, ended: make(chan struct{}), settled: make(chan struct{}, 1)}
	if last := j.LastHeartbeat(); !last.IsZero() {
		r.now = last.Add(time.Second)
	}
	relayConfig := relay.Config{Dir: dir, Outbox: j, Deliver: r.deliver, Now: r.Now, Log: log, OnSettled: func() {
		select {
		case r.settled <- struct{}{}:
		default:
		}
	}}
	ctx, cancel := context.WithCancel(context.Background())
	var relayErr error
	go func() {
		defer close(r.ended)
		relayErr = relay.Run(ctx, relayConfig)
	}()
	r.stop = func() error {
		cancel()
		<-r.ended
		return errors.Join(relayErr, j.Skip(r.Now()), j.Close())
	}
	return r, nil
}

// Close releases the folder.
func (r *Rehearsal) Close() error { return r.stop() }

// Now is the simulated time.
func (r *Rehearsal) Now() time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.now
}

func (r *Rehearsal) deliver(_ context.Context, n events.Notice) error {
	mail := Mail{To: n.To, Notice: n}
	if err := json.Unmarshal(n.Report, &mail.Report); err != nil {
		return worker.Permanent(err)
	}
	mail.Subject, mail.Text, mail.HTML = mail.Report.Subject, templates.Text(mail.Report), templates.HTML(mail.Report)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent = append(r.sent, mail)
	return nil
}

// Play runs one step to its end, and returns the mails that it caused.
func (r *Rehearsal) Play(ctx context.Context, step Step) ([]Mail, error) {
	r.step++
	play := r.send
	if step.From == "" {
		play = r.wait
	}
	if err := play(ctx, step); err != nil {
		return nil, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	mails := r.sent
	r.sent = nil
	// The order of delivery depends on timing, and a rehearsal's output must not.
	slices.SortFunc(mails, func(a, b Mail) int { return cmp.Compare(a.Notice.ID, b.Notice.ID) })
	for i := range mails {
		mails[i].Step = r.step
		r.last[mails[i].To] = mails[i]
	}
	return mails, nil
}

// Compose writes a step's mail. Unless it is a stranger's, it is a reply to the
// last mail that its sender got.
func (r *Rehearsal) Compose(step Step, messageID string) ([]byte, error) {
	draft := client.Draft{From: step.From, To: judge.Address, Subject: "Orders", Text: step.Text, Date: r.Now(), MessageID: messageID}
	if last, ok := r.last[step.From]; ok && !step.Stranger {
		draft.Subject, draft.InReplyTo, draft.Quoted = "Re: "+last.Subject, last.Notice.MessageID, last.Text
		draft.To = cmp.Or(last.Notice.ReplyTo, draft.To)
	}
	return draft.Bytes()
}

func (r *Rehearsal) send(ctx context.Context, step Step) error {
	now := r.Now()
	raw, err := r.Compose(step, fmt.Sprintf("step-%d.%d@rehearsal.test", r.step, now.Unix()))
	if err != nil {
		return err
	}
	receive := r.Judge.ReceiveTrusted
	if step.Stranger {
		receive = r.Judge.Receive
	}
	if err := receive(mailer.Arrival{Time: now, Raw: raw}, now); err != nil {
		return err
	}
	return r.drain(ctx)
}

// wait stops the clock at each reminder and deadline on the way.
func (r *Rehearsal) wait(ctx context.Context, step Step) error {
	end := r.Now().Add(step.Wait)
	for {
		if err := r.drain(ctx); err != nil {
			return err
		}
		next := r.Judge.NextDue()
		last := next.IsZero() || next.After(end)
		if last {
			next = end
		}
		r.mu.Lock()
		if next.After(r.now) {
			r.now = next
		}
		r.mu.Unlock()
		if err := r.Judge.Skip(r.Now()); err != nil || last {
			return err
		}
		if err := r.Judge.Tick(r.Now()); err != nil {
			return err
		}
	}
}

func (r *Rehearsal) drain(ctx context.Context) error {
	for r.Judge.Unsent() > 0 {
		select {
		case <-r.settled:
		case <-r.ended:
			return errors.New("the relay has stopped")
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
