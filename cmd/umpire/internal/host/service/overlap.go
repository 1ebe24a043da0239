package service

import (
	"context"
	"time"

	"umpire/mailer"
)

// receive hands a mail to the judge.
func (l *Loop) receive(ctx context.Context, a mailer.Arrival) error {
	if err := l.Judge.Offer(ctx, a, l.Now); err != nil || l.Overlap {
		return err
	}
	return l.Judge.Drain()
}

// tick does what was due when the inbox was read. While the judge is still at work on
// some game's mail or deadline, it watches the inbox for the other games. It reports whether
// another pass is needed.
func (l *Loop) tick(ctx context.Context, read time.Time) (more bool, err error) {
	if !l.Overlap {
		return l.Judge.TickSome(read)
	}
	more, err = l.Judge.OfferTicks(ctx, read)
	idle := l.Judge.Idle()
	if err != nil || isClosed(idle) {
		return more, err
	}
	waiting, cancel := context.WithTimeout(ctx, l.waitLimit())
	defer cancel()
	go func() {
		select {
		case <-idle:
			cancel()
		case <-waiting.Done():
		}
	}()
	if err := l.Inbox.Wait(waiting); err == nil || waiting.Err() == nil {
		return true, err
	}
	return more || !isClosed(idle), nil
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
