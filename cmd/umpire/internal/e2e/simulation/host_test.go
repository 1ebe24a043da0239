package simulation

import (
	"context"
	"errors"
	"log/slog"
	"syscall"
	"time"

	"github.com/samber/lo"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/store"
)

var errDead = errors.New("the judge has crashed")

// host is one run of the judge: the real store, loop, relay, NATS and mailer.
// After a crash nothing that it does has any effect, until it is taken down.
type host struct {
	judge *judge.Judge
	loop  service.Loop
	relay *relayGate
	dead  bool
	// idle is set if the last round found no mail.
	idle bool
}

var quiet = slog.New(slog.DiscardHandler)

func (w *world) start() {
	w.tracef("the judge starts")
	h := &host{}
	h.judge = lo.Must(judge.Open(judge.Config{
		Dir: w.dir, Master: rehearsal.Master(w.seed), Log: quiet, Library: library,
		Commit: func(b store.Batch, write func() error) error {
			if w.host == nil { // the folder is being made
				return write()
			}
			return w.commit(b, write)
		},
	}))
	w.host = h
	h.loop = service.Loop{Judge: h.judge, Inbox: &w.inbox, Now: func() time.Time { return w.instant().judge }, Log: quiet}
	h.relay = w.startRelay()
}

func (w *world) stop() {
	w.host.relay.stop()
	lo.Must0(w.host.judge.Close())
	w.host = nil
	w.tracef("the judge is down")
}

// round tries again after a failure, as the loop would in a turn's minutes.
func (w *world) round() {
	h := w.host
	for range 3 {
		before := lo.Must(h.judge.Cursor())
		err := h.loop.Round(context.Background())
		if h.idle = err == nil && int(before.UID) == len(w.inbox.held); err == nil || h.dead {
			return
		}
	}
}

func (w *world) commit(b store.Batch, write func() error) error {
	if w.isActive(diskFull) || (b.Mail != nil || len(b.Events) > 0) && w.isActive(diskTight) {
		return syscall.ENOSPC
	}
	return w.attempt(committing, func() error {
		if err := write(); err != nil {
			return err
		}
		for _, e := range b.Events {
			w.stored[b.Game] = append(w.stored[b.Game], w.instant())
			w.tracef("%s %d %s %.8s %.70s", b.Game, e.Number, e.Type, e.Hash, e.Data)
		}
		return nil
	})
}
