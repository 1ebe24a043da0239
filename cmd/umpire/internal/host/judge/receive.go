package judge

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/queue"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// Receive handles one mail from the inbox, once however often it is offered.
func (j *Judge) Receive(a mailer.Arrival, now time.Time) error {
	return receive(j, &incoming{arrival: a}, now)
}

// ReceiveTrusted is Receive for a rehearsal's mail, which counts as its sender's
// even without a key, and meets no rate limit.
func (j *Judge) ReceiveTrusted(a mailer.Arrival, now time.Time) error {
	return receive(j, &incoming{arrival: a, trusted: true}, now)
}

// incoming is a mail, and what can be learnt of it without the judge's lock.
type incoming struct {
	arrival mailer.Arrival
	trusted bool
	place   queue.Job

	id      events.Hash
	letter  mailer.Letter
	readErr error
	// capped is set if a rate limit drops it unread. The letter then has only its header.
	capped bool
	// named and explicit are what adjudicator.GameNamed makes of it.
	named    string
	explicit bool
	outline  adjudicator.Outline
	// shownKeys is whatever may be a key in a mail that has other addressees.
	shownKeys []string
	// dkimChecked is set if its signature was checked, and dkimErr is the result.
	dkimChecked bool
	dkimErr     error
	// signed is set if it has passed Policy.VerifyIfSigned.
	signed bool
}

// parse reads the mail and checks its signature, which may have to wait for DNS.
func (in *incoming) parse(s *store.Store, policy Policy) error {
	// A mail that was once dropped unread is known only by its bytes.
	in.id = sha256.Sum256(in.arrival.Raw)
	if seen, err := s.Seen(in.id); seen || err != nil {
		return err
	}
	if !in.capped {
		in.letter, in.readErr = in.arrival.Read()
	}
	if in.shownKeys = keysShownIn(*in, policy); in.capped {
		return nil
	}
	in.id = fingerprint(in.letter, in.arrival.Raw, in.id, policy)
	lines := convertLines(in.letter.Lines)
	in.named, in.explicit = adjudicator.GameNamed(lines)
	in.outline = adjudicator.Skim(lines)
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

var endOfHeader = regexp.MustCompile(`\n\r?\n`)

// fingerprint is the same for two copies of a mail, though servers add different
// header lines to each, and differs for two mails that share a Message-ID.
func fingerprint(letter mailer.Letter, raw []byte, rawHash events.Hash, policy Policy) events.Hash {
	if letter.MessageID == "" || letter.Kind != mailer.KindLetter {
		return rawHash
	}
	keyed := slices.Compact(slices.Sorted(slices.Values(letter.Recipients)))
	keyed = slices.DeleteFunc(keyed, func(address string) bool { return !policy.own().Matches(address) || address == policy.Address })
	if len(letter.Lines)+len(letter.Form) == 0 { // it is empty, damaged or past a limit
		var body []byte
		if at := endOfHeader.FindIndex(raw); at != nil {
			body = raw[at[1]:]
		}
		return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %x", letter.From, letter.MessageID, keyed, letter.Subject, sha256.Sum256(body)))
	}
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", letter.From, letter.MessageID, keyed, letter.Lines, letter.Form))
}

// receive is Offer, but waits for the mail to be committed.
func receive(j *Judge, in *incoming, now time.Time) error {
	err := j.enqueue(in, now)
	if err == nil {
		err = j.work(context.Background(), in, func() time.Time { return now })
	}
	if err != nil {
		_ = j.Drain() // it has the same error
	}
	return err
}

// enqueue puts a mail in the queue, for the game that its header points to. With
// no key for another, it can change no other.
func (j *Judge) enqueue(in *incoming, now time.Time) error {
	in.letter = mailer.ReadHeader(in.arrival.Raw)
	j.mu.Lock()
	defer j.mu.Unlock()
	game := j.beginFor(in, now).identify(*in).Game
	in.place = queue.Job{
		Game: game, Size: len(in.arrival.Raw), Cursor: in.arrival.Cursor,
		Bounce: in.letter.Kind == mailer.KindBounce, Late: isReached(j.index[game].Due, now),
	}
	return j.queue.Add(&in.place)
}

func (j *Judge) beginFor(in *incoming, now time.Time) *tx {
	t := j.begin(now)
	t.trusted, t.place = in.trusted, &in.place
	return t
}

// work takes a mail from its place in the queue to its commit.
func (j *Judge) work(ctx context.Context, in *incoming, now func() time.Time) (err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	defer func() { j.queue.Remove(&in.place, err) }()
	if err := cmp.Or(j.queue.AwaitTurn(&in.place, in.place.Game), ctx.Err()); err != nil {
		return err
	}
	in.capped = j.beginFor(in, now()).isCappedByHeader(in)
	if j.unlocked(func() { err = in.parse(j.store, j.policy) }); err != nil {
		return err
	}
	if err := j.retryLookUp(ctx, in, now()); err != nil {
		return err
	}
	// The body may name another game.
	if err := j.queue.AwaitTurn(&in.place, j.beginFor(in, now()).identify(*in).Game); err != nil {
		return err
	}
	for err = errChanged; errors.Is(err, errChanged); {
		err = handle(j, in, now())
	}
	return err
}

// handle commits a mail with all that comes of it. The caller holds j.mu.
func handle(j *Judge, in *incoming, now time.Time) error {
	t := j.beginFor(in, now)
	seen, err := j.store.Seen(in.id)
	t.records.Fail(err)
	if seen {
		return t.commitMail(in)
	}
	t.batch.Mail, t.inReplyTo = &store.Mail{ID: in.id}, in.letter.MessageID

	switch {
	case in.letter.Kind == mailer.KindBounce:
		if err := t.handleBounce(in.letter, in.arrival.Time); err != nil {
			return err
		}
	case j.policy.isPersonal(in.letter):
		if err := t.answer(*in, lo.Earliest(in.arrival.Time, now)); err != nil {
			return err
		}
	default:
		j.log.Info("mail ignored", "kind", in.letter.Kind, "from", keys.Redact(in.letter.From))
		t.doubtIfNote(in.letter)
	}
	return t.commitMail(in)
}
