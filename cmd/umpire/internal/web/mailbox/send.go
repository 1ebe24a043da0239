package mailbox

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/retry"
	"umpire/mailer"
)

// The ends of the Message-IDs of mail that is typed, and of mail that SendConfirmed also confirms.
const (
	typedID     = "@mailbox.test"
	confirmedID = "@confirmed.mailbox.test"
)

// Outgoing is a mail to the judge.
type Outgoing struct {
	From, Text string
	// Answers is nil for a new mail.
	Answers *Mail
	// Token, if set, is that of the form. A form that is sent twice with the same text mails once.
	Token string
}

// sending is a mail that has been sent, or is on its way.
type sending struct {
	// typed is what to offer again if the judge refuses it.
	typed  string
	submit func() error
}

// Send mails the judge, and gives it until the end of ctx to write the receipt, and the
// report after it. It returns the receipt's UID, or zero if that has not come.
func (p *Program) Send(ctx context.Context, o Outgoing) (answer uint32, err error) {
	return p.send(ctx, o, typedID)
}

func (p *Program) send(ctx context.Context, o Outgoing, endOfID string) (answer uint32, err error) {
	id := fmt.Sprintf("%.16x%s", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", cmp.Or(o.Token, rand.Text()), o.From, o.Text)), endOfID)
	draft := client.Draft{From: o.From, To: judge.Address, Subject: "Orders", Text: o.Text, Date: time.Now(), MessageID: id}
	typed := o.Text
	if m := o.Answers; m != nil {
		draft.To, draft.Subject, draft.InReplyTo, draft.Quoted = m.ReplyTo, "Re: "+m.Subject, m.MessageID, m.Text
		if asked, ok := p.sent.Get(m.InReplyTo); ok && m.AsksToConfirm() {
			typed = asked.typed + "\n" + o.Text
		}
	}
	if err := p.post(ctx, draft, typed); err != nil {
		return 0, err
	}
	return p.awaitAnswer(ctx, o.From, id), nil
}

// Post sends a mail that another page has written, once for each Message-ID. It waits for no answer.
func (p *Program) Post(ctx context.Context, draft client.Draft) error {
	return p.post(ctx, draft, draft.Text)
}

func (p *Program) post(ctx context.Context, draft client.Draft, typed string) error {
	// The browser hangs up on the first of two taps, whose mail must go all the same.
	s := &sending{typed: typed, submit: sync.OnceValue(func() error { return p.submit(context.WithoutCancel(ctx), draft) })}
	if first, repeated, _ := p.sent.PeekOrAdd(draft.MessageID, s); repeated {
		s = first
	}
	err := s.submit()
	if err != nil {
		p.sent.Remove(draft.MessageID)
	}
	return err
}

func (p *Program) submit(ctx context.Context, draft client.Draft) error {
	raw, err := draft.Bytes()
	if err != nil {
		return err
	}
	sender := mailer.NewSender(p.office.Account(draft.From))
	defer sender.Close()
	return sender.Send(ctx, draft.From, draft.To, raw)
}

func (p *Program) awaitAnswer(ctx context.Context, address, id string) (uid uint32) {
	inbox := p.inbox(address)
	defer inbox.Close()
	for {
		entries, err := p.list(ctx, address, inbox)
		if answer, ok := lo.Find(entries, func(e Entry) bool { return e.InReplyTo == id }); ok {
			p.awaitDelivery(ctx)
			return answer.UID
		}
		if err != nil || inbox.Wait(ctx) != nil {
			return 0
		}
	}
}

func (p *Program) awaitDelivery(ctx context.Context) {
	for p.judge.Unsent() > 0 && retry.Sleep(ctx, 20*time.Millisecond) {
		continue
	}
}

// SendConfirmed is Send, but also replies CONFIRM if the judge asks whether the mail is its sender's.
func (p *Program) SendConfirmed(ctx context.Context, o Outgoing) (answer uint32, err error) {
	if answer, err = p.send(ctx, o, confirmedID); answer == 0 {
		return 0, err
	}
	if o.Answers, err = p.Open(ctx, o.From, answer); err != nil || !o.Answers.AsksToConfirm() {
		return answer, err
	}
	o.Text = "CONFIRM"
	return p.Send(ctx, o)
}
