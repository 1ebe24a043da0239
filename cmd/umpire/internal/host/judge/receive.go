package judge

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// Cursor returns where to go on reading the inbox.
func (j *Judge) Cursor() (mailer.Cursor, error) {
	c, err := j.store.Cursor()
	return mailer.Cursor(c), err
}

// Receive handles one mail from the inbox, once however often it is offered.
func (j *Judge) Receive(a mailer.Arrival, now time.Time) error {
	return receive(j, incoming{arrival: a}, now)
}

// ReceiveTrusted is Receive for a rehearsal's mail, which counts as its sender's
// even without a key, and meets no rate limit.
func (j *Judge) ReceiveTrusted(a mailer.Arrival, now time.Time) error {
	return receive(j, incoming{arrival: a, trusted: true}, now)
}

// incoming is a mail, and what can be learnt of it without the judge's lock.
type incoming struct {
	arrival mailer.Arrival
	trusted bool

	id      events.Hash
	letter  mailer.Letter
	readErr error
	// dkimChecked is set if its signature was checked, and dkimErr is the result.
	dkimChecked bool
	dkimErr     error
	// signed is set if it has passed Policy.VerifyIfSigned.
	signed bool
}

// parse reads the mail and checks its signature, which may have to wait for DNS.
func (in *incoming) parse(s *store.Store, policy Policy) error {
	in.letter, in.readErr = in.arrival.Read()
	in.id = fingerprint(in.letter, in.arrival.Raw, policy)
	if policy.VerifyIfSigned != nil && len(lo.Compact(policy.keysIn(in.letter))) > 0 {
		in.signed = policy.VerifyIfSigned(in.arrival.Raw, in.letter.From, in.arrival.Time) == nil
	}
	if policy.Verify == nil || !policy.isPersonal(in.letter) {
		return nil
	}
	if seen, err := s.Seen(in.id); seen || err != nil {
		return err
	}
	in.dkimChecked, in.dkimErr = true, policy.Verify(in.arrival.Raw, in.letter.From, in.arrival.Time)
	return nil
}

// fingerprint is the same for two copies of a mail, though servers add different
// header lines to each, and differs for two mails that share a Message-ID.
func fingerprint(letter mailer.Letter, raw []byte, policy Policy) events.Hash {
	if letter.MessageID == "" || len(letter.Lines)+len(letter.Form) == 0 {
		return sha256.Sum256(raw)
	}
	keyed := slices.Compact(slices.Sorted(slices.Values(letter.Recipients)))
	keyed = slices.DeleteFunc(keyed, func(address string) bool { return !policy.own().Matches(address) || address == policy.Address })
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", letter.From, letter.MessageID, keyed, letter.Lines, letter.Form))
}

func receive(j *Judge, in incoming, now time.Time) error {
	if err := in.parse(j.store, j.policy); err != nil {
		return err
	}

	j.mu.Lock()
	defer j.mu.Unlock()
	t := j.begin(now)
	if in.arrival.Cursor != (mailer.Cursor{}) {
		t.batch.Cursor = (*store.Cursor)(&in.arrival.Cursor)
	}
	seen, err := j.store.Seen(in.id)
	t.records.Fail(err)
	if seen {
		return t.commit()
	}
	t.batch.Mail, t.inReplyTo, t.trusted = &store.Mail{ID: in.id, Raw: in.arrival.Raw}, in.letter.MessageID, in.trusted
	if in.dkimChecked {
		result := "pass"
		if in.dkimErr != nil {
			result = in.dkimErr.Error()
		}
		t.records.Put(record.DKIM+in.id.String(), result)
	}

	switch {
	case in.letter.Kind == mailer.KindBounce:
		for _, address := range in.letter.Bounced {
			if err := reportUndeliverable(j, address, bounceCause, now); err != nil {
				return err
			}
		}
	case j.policy.isPersonal(in.letter):
		if err := t.answer(in, lo.Earliest(in.arrival.Time, now)); err != nil {
			return err
		}
	default:
		j.log.Info("mail ignored", "kind", in.letter.Kind, "from", keys.Redact(in.letter.From))
	}
	return t.commit()
}
