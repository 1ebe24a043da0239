package judge

import (
	"context"
	"errors"
	"time"

	"umpire/cmd/umpire/internal/account/signature"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/ratelimit"
	"umpire/cmd/umpire/internal/retry"
)

// maxLookUpRetries gives DNS four minutes to answer, so that a slip of it costs no order.
const maxLookUpRetries = 8

// retryLookUp checks a keyed mail's signature again while DNS fails. Its game's other mail and
// its deadline wait meanwhile. The caller holds j.mu.
func (j *Judge) retryLookUp(ctx context.Context, in *incoming, now time.Time) error {
	if !errors.Is(in.dkimErr, signature.ErrLookUp) {
		return nil
	}
	// Once an hour, so that nobody can keep their game waiting with a domain that is slow on purpose.
	t := j.begin(now)
	if from := t.identify(*in); !from.Proven || !t.limits.Allow(ratelimit.Hourly("dns/"+from.Address, 1)) {
		return t.records.Err()
	}
	if err := t.commit(); err != nil {
		return err
	}
	j.log.Warn("DNS does not answer, and a mail waits for it", "from", in.letter.From, "cause", in.dkimErr)
	j.unlocked(func() {
		for i := 1; i <= maxLookUpRetries && errors.Is(in.dkimErr, signature.ErrLookUp) && retry.Sleep(ctx, retry.Backoff(i, time.Hour)); i++ {
			in.dkimErr = j.policy.Verify(in.arrival.Raw, in.letter.From, in.arrival.Time)
		}
	})
	return ctx.Err()
}

// refuseUnsigned answers a mail that has failed Policy.Verify.
func (t *tx) refuseUnsigned(from keys.Sender, cause error) {
	t.doubtMail(from, doubt.Refused)
	what, advice := "your mail is not signed", "Send it again through your provider's own server."
	if errors.Is(cause, signature.ErrLookUp) {
		what, advice = "your mail's signature could not be checked", "Send it again in a few minutes."
	}
	from.Proven = false
	t.refuse(from, what, cause, "This judge takes only mail that the sender's provider has signed (DKIM). "+advice+" If it was not you who wrote, ignore this.")
}
