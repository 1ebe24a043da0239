package simulation

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/emersion/go-message/textproto"
	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/worker"
	"umpire/events"
	"umpire/mailer"
)

// These are the slips of real providers, as package mailer reports them. Its own tests
// have the forms that they take on the wire.
const (
	fetchEmpty     fault = "a letter comes back empty for minutes"
	fetchRefused   fault = "a letter is answered NO"
	fetchNameless  fault = "a letter is withheld with its header and its date"
	idReplaced     fault = "a Message-ID is replaced"
	accountRefused fault = "the account is refused"
	unknownRefusal fault = "all mail is refused with an unknown code"
	capBounces     fault = "a cap comes as bounces"
	sizeBounce     fault = "a mail bounces for its size"
)

var slips = []fault{fetchEmpty, fetchRefused, fetchNameless, idReplaced, accountRefused, unknownRefusal, capBounces, sizeBounce}

// withholding is a slip that holds one letter back, and its end.
type withholding struct {
	slip  fault
	until time.Time
}

// mayWithhold is for the letter that is about to be added.
func (in *inbox) mayWithhold() {
	for _, slip := range []fault{fetchEmpty, fetchRefused, fetchNameless} {
		if !in.fires(slip) {
			continue
		}
		length := max(in.randomDuration(), in.randomDuration())
		if slip == fetchEmpty {
			length = in.randomUpTo(10 * time.Minute)
		}
		in.withheld[len(in.held)] = withholding{slip, in.now.Add(length)}
		return
	}
}

// at returns the mail at an index, unless it is withheld.
func (in *inbox) at(i int, cursor mailer.Cursor) (mailer.Arrival, error) {
	a, w := in.held[i], in.withheld[i]
	a.Cursor, a.Place = cursor, mailer.Place{Validity: in.validity, UID: uint32(i) + 1}
	if !w.until.After(in.now) {
		return a, nil
	}
	if a.Raw = a.Raw[:bytes.Index(a.Raw, []byte("\r\n\r\n"))+4]; w.slip == fetchNameless {
		a.Raw, a.Time = nil, time.Time{}
	}
	return mailer.Arrival{}, &mailer.WithheldError{Mail: a, Cause: errors.New(string(w.slip)), Refused: w.slip == fetchRefused}
}

func (in *inbox) FetchAt(_ context.Context, place mailer.Place) (mailer.Arrival, error) {
	switch {
	case in.isActive(imapDown):
		return mailer.Arrival{}, errors.New("connection refused")
	case place.Validity != in.validity:
		return mailer.Arrival{}, mailer.ErrRenumbered
	}
	return in.at(int(place.UID)-1, mailer.Cursor{})
}

// mayReplaceID may turn a reply into what it would be, had the server given the
// judge's mail another Message-ID.
func (in *inbox) mayReplaceID(raw []byte) []byte {
	id := mailer.ReadHeader(raw).InReplyTo
	if id == "" || !in.fires(idReplaced) {
		return raw
	}
	answered := lo.Must(mailer.Compose(events.Notice{From: deadAddress, To: deadAddress, MessageID: id, Report: []byte("{}")}))
	references := lo.Must(textproto.ReadHeader(bufio.NewReader(bytes.NewReader(answered))))
	body := bufio.NewReader(bytes.NewReader(raw))
	header := lo.Must(textproto.ReadHeader(body))
	header.Set("In-Reply-To", "<replaced@provider.test>")
	header.Set("References", references.Get("References")+" <replaced@provider.test>")
	var reply bytes.Buffer
	lo.Must0(textproto.WriteHeader(&reply, header))
	lo.Must(io.Copy(&reply, body))
	return reply.Bytes()
}

// slipInSending reports whether the provider keeps a mail from its reader, and its answer if so.
func (w *world) slipInSending(n events.Notice) (slipped bool, answer error) {
	switch {
	case w.isActive(accountRefused):
		return true, worker.Halt(errors.New("550 5.1.8 bad outbound sender"))
	case w.isActive(unknownRefusal):
		return true, worker.Unexplained(errors.New("554 no"))
	case w.isActive(capBounces):
		w.bounce(n, "You have reached a limit for sending mail.")
	case n.Reduced == 0 && w.fires(sizeBounce):
		w.bounce(n, "552 5.3.4 Message too big")
	default:
		return false, nil
	}
	return true, nil
}

func (w *world) bounce(n events.Notice, text string) {
	w.tracef("notice %d to %s bounces: %s", n.ID, n.To, text)
	const form = "From: mailer-daemon@provider.test\r\nMessage-ID: <%d@provider.test>\r\nIn-Reply-To: <%s>\r\n\r\n%s\r\n"
	w.inbox.held = append(w.inbox.held, mailer.Arrival{Time: w.now, Raw: fmt.Appendf(nil, form, len(w.inbox.held), n.MessageID, text)})
	w.host.idle = false
}
