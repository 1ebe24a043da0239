package demo

import (
	"context"
	"strings"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/rehearsal/client"
	"umpire/cmd/umpire/internal/retry"
	"umpire/mailer"
)

// person is somebody with a mail program.
type person struct {
	seat    string
	judge   *judge.Judge
	account mailer.Account
	inbox   *mailer.Inbox
	sender  *mailer.Sender
	cursor  mailer.Cursor
	latest  client.Received
}

func (d *Demo) newPerson(seat string) *person {
	account := d.Service.Office.Account(seat + "@" + d.name + ".test")
	return &person{
		seat: seat, judge: d.Service.Judge, account: account, inbox: mailer.NewInbox(account), sender: mailer.NewSender(account),
		latest: client.Received{ReplyTo: judge.Address, Subject: "A new game"},
	}
}

func (p *person) close() {
	p.inbox.Close()
	p.sender.Close()
}

// readAll reads all that the judge has written so far.
func (p *person) readAll(ctx context.Context) error {
	for p.judge.Unsent() > 0 {
		if !retry.Sleep(ctx, 5*time.Millisecond) {
			return ctx.Err()
		}
	}
	return p.inbox.Fetch(ctx, p.cursor, p.read)
}

func (p *person) read(a mailer.Arrival) (err error) {
	p.cursor = a.Cursor
	p.latest, err = client.Open(a.Raw)
	return err
}

// reply answers the latest mail, quoting it, and waits for the next.
func (p *person) reply(ctx context.Context, messageID string, lines []string) error {
	draft := client.Draft{
		From: p.account.Address, To: p.latest.ReplyTo, Subject: "Re: " + p.latest.Subject, Date: time.Now(),
		MessageID: messageID, InReplyTo: p.latest.MessageID, Text: strings.Join(lines, "\n"), Quoted: p.latest.Text,
	}
	raw, err := draft.Bytes()
	if err != nil {
		return err
	}
	if err := p.sender.Send(ctx, draft.From, draft.To, raw); err != nil {
		return err
	}
	for before := p.cursor; p.cursor == before; {
		if err := p.inbox.Wait(ctx); err != nil {
			return err
		}
		if err := p.inbox.Fetch(ctx, p.cursor, p.read); err != nil {
			return err
		}
	}
	return nil
}
