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
// some game's mail, it watches the inbox for the other games. It reports whether
// another pass is needed.
func (l *Loop) tick(ctx context.Context, read time.Time) (more bool, err error) {
	idle := l.Judge.Idle()
	busy := !isClosed(idle)
	if more, err = l.Judge.TickSome(read); more || err != nil || !busy {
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
	if !isClosed(idle) {
		return true, nil
	}
	return l.Judge.TickSome(read)
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
