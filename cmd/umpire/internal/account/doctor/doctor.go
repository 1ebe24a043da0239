// Package doctor tries a real mail account with a round trip, and the way to
// NATS, and says what is wrong and what to do.
//
// Its probes come from the judge's own address and are marked as automatic.
// Either is enough for a judge that is running to leave them unanswered.
package doctor

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/events"
	"umpire/mailer"
)

const (
	// pollInterval is short because a server does not announce junk.
	pollInterval = 3 * time.Second
	// lookBack allows for a clock that is wrong, even by a time zone.
	lookBack     = 15 * time.Hour
	maxClockSkew = 5 * time.Minute
)

// Doctor examines one account.
type Doctor struct {
	Settings config.Settings
	// NATS is checked if it names any server.
	NATS broker.Config
	// Timeout is how long a probe may take to arrive.
	Timeout time.Duration
	LookUp  signature.LookUp
	Out     io.Writer

	inbox *mailer.Inbox
	// cursor is past the mail that was there before the probes.
	cursor mailer.Cursor
	faults int
}

// Run prints its findings, and fails if the judge could not work so.
func (d *Doctor) Run(ctx context.Context) error {
	if d.Settings.HasAccount() {
		d.checkAccount(ctx)
	} else {
		d.note("There is no mail account, so the judge uses its post office on loopback.", "docs/host/hosting.md says how to give it one.")
	}
	what := "the account"
	if d.faults == 0 {
		what = "NATS"
	}
	if len(d.NATS.Servers) > 0 {
		d.checkNATS(ctx)
	}
	if d.faults > 0 {
		return fmt.Errorf("%s is not ready: mend what is marked WRONG, and run doctor again", what)
	}
	return nil
}

func (d *Doctor) checkNATS(ctx context.Context) {
	found, err := broker.Check(ctx, d.NATS)
	if fault, ok := errors.AsType[*broker.Fault](err); ok {
		d.fault(fault.What(), fault.Advice)
	} else {
		d.ok("NATS: %s.", found)
	}
}

func (d *Doctor) checkAccount(ctx context.Context) {
	account := d.Settings.Account
	account.Since = time.Now().Add(-lookBack)
	d.inbox = mailer.NewInbox(account)
	defer d.inbox.Close()

	d.ok("The config is in order. The judge is %s.", account.Address)
	if len(d.Settings.Inbound.Creators) == 0 {
		d.note("Nobody may create a game.", "Add your own address to creators.")
	}
	d.checkProvider()
	d.checkInbox(ctx)
	plain, tagged := d.newProbe(false), d.newProbe(true)
	if d.send(ctx, plain, tagged) && d.faults == 0 {
		if err := d.await(ctx, plain, tagged); err != nil {
			d.imapFault(err)
		} else if d.checkRoundTrip(plain) {
			d.checkKeys(plain, tagged)
			d.checkSignatures(ctx, plain)
		}
	}
}

func (d *Doctor) checkInbox(ctx context.Context) {
	var first *mailer.WithheldError
	err := d.fetch(ctx, func(a mailer.Arrival, withheld *mailer.WithheldError) {
		d.cursor, first = a.Cursor, cmp.Or(first, withheld)
	})
	if err != nil {
		d.imapFault(err)
		return
	}
	d.ok("IMAP: logged in at %s, and read the mailbox.", d.Settings.Account.IMAP)
	if first != nil {
		d.note("IMAP: "+first.Error()+".", "The judge reads on, and keeps trying that mail. umpire status says what waits for it.")
	}
}

// probe is a mail to the judge's own account, and what became of it.
type probe struct {
	events.Notice
	mark    string
	sent    []byte
	refusal error
	// bounce is the one that came back for it, if any, and withheld is set if it has come and cannot be read.
	bounce   *mailer.Letter
	withheld *mailer.WithheldError
	arrival  *mailer.Arrival
	letter   mailer.Letter
}

func (d *Doctor) newProbe(tagged bool) *probe {
	address, mark := d.Settings.Account.Address, strings.ToLower(rand.Text())
	_, domain, _ := strings.Cut(address, "@")
	p := &probe{mark: mark, Notice: events.Notice{
		From: address, To: address, Date: time.Now(),
		MessageID: strings.Repeat(mark+".", 2) + mark + "@" + domain, // the length of a real Message-ID, which holds a key
	}}
	withKey := keys.Address(address).WithKey(mark)
	if !d.Settings.Inbound.NoPlus {
		p.ReplyTo = withKey
	}
	if tagged {
		p.To = withKey
	}
	p.Report, _ = json.Marshal(view.Report{ // plain text cannot fail
		Subject:  "Umpire doctor " + mark,
		Sections: []view.Section{{Blocks: []view.Block{{Text: "This mail tests the judge's account. You can delete it."}}}},
	})
	return p
}

func (d *Doctor) send(ctx context.Context, plain, tagged *probe) bool {
	sender := mailer.NewSender(d.Settings.Account)
	defer sender.Close()
	send := func(p *probe) error {
		raw, err := mailer.Compose(p.Notice)
		if err == nil {
			raw, err = d.Settings.Signer.Sign(raw)
		}
		if err != nil {
			return err
		}
		p.sent = d.withForgedVerdict(raw)
		return sender.Send(ctx, p.From, p.To, p.sent)
	}
	if err := send(plain); err != nil {
		d.fault("SMTP: "+err.Error(), d.advise(err, "smtp"))
		return false
	}
	d.ok("SMTP: %s took a mail from the judge to itself.", d.Settings.Account.SMTP)
	if d.Settings.Inbound.NoPlus {
		tagged.refusal = errors.ErrUnsupported
	} else {
		tagged.refusal = send(tagged)
	}
	return true
}

func (d *Doctor) await(ctx context.Context, probes ...*probe) error {
	end := time.Now().Add(d.Timeout)
	for {
		err := d.fetch(ctx, func(a mailer.Arrival, withheld *mailer.WithheldError) {
			for _, p := range probes {
				p.lookAt(a, withheld)
			}
		})
		if err != nil {
			return err
		}
		if time.Now().After(end) || !slices.ContainsFunc(probes, func(p *probe) bool { return p.arrival == nil && p.refusal == nil && p.bounce == nil }) {
			return nil
		}
		waitCtx, cancel := context.WithTimeout(ctx, min(pollInterval, time.Until(end)))
		_ = d.inbox.Wait(waitCtx) // the next fetch meets any failure that lasts
		cancel()
	}
}

// fetch offers the mail past the cursor, and what the server tells of any that it withholds.
func (d *Doctor) fetch(ctx context.Context, each func(mailer.Arrival, *mailer.WithheldError)) error {
	for after := d.cursor; ; {
		err := d.inbox.Fetch(ctx, after, func(a mailer.Arrival) error {
			each(a, nil)
			return nil
		})
		withheld, ok := errors.AsType[*mailer.WithheldError](err)
		if !ok {
			return err
		}
		each(withheld.Mail, withheld)
		after = withheld.Mail.Cursor
	}
}

// lookAt notes a mail that is the probe, or its bounce. A server may add a tag to the subject.
func (p *probe) lookAt(a mailer.Arrival, withheld *mailer.WithheldError) {
	letter, _ := a.Read() // a probe is known by its header
	switch {
	case letter.Kind == mailer.KindBounce:
		if slices.Contains(letter.Bounced, p.To) || slices.Contains(letter.Returned.IDs, p.MessageID) {
			p.bounce = &letter
		}
	case !strings.Contains(letter.Subject, p.mark):
	case withheld != nil:
		p.withheld = withheld
	default:
		p.arrival, p.letter = &a, letter
	}
}

func (d *Doctor) ok(format string, args ...any) { fmt.Fprintf(d.Out, "ok     "+format+"\n", args...) }

func (d *Doctor) note(what, advice string) {
	fmt.Fprintf(d.Out, "note   %s\n       %s\n", what, advice)
}

func (d *Doctor) fault(what, advice string) {
	d.faults++
	fmt.Fprintf(d.Out, "WRONG  %s\n       %s\n", what, advice)
}
