package service

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/broker"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/worker"
	"umpire/events"
)

func (s *Service) loadLimits() error {
	account := s.config.Settings.Limits
	sent, err := s.Judge.SentInLastDay(time.Now())
	s.limits = relay.Limits{
		PerMinute: account.PerMinute, PerDay: account.PerDay, GiveUpAfter: account.GiveUpAfter,
		SentBefore: sent.All, SentByGame: sent.ByGame, SentByPerson: sent.ByPerson,
	}
	return err
}

// runRelay sends what is committed until ctx ends.
func (s *Service) runRelay(ctx context.Context) error {
	settings := s.config.Settings
	c := relay.Config{
		NATS: BrokerConfig(settings.NATS), Dir: s.config.Dir, Outbox: s.Judge,
		Limits: s.limits, Now: time.Now, Log: s.config.Log, Monitor: &s.relay,
	}
	if !settings.NATS.WorkersOnly {
		smtp := worker.NewSMTP(s.account, settings.Signer)
		defer smtp.Close()
		c.Deliver, c.SpareWorkers = smtp.Deliver, 1
		if len(settings.NATS.Servers) == 0 {
			local := localDelivery{s.Judge, smtp}
			c.Outbox, c.Deliver = local, local.deliver
		}
	} else if len(settings.NATS.Servers) == 0 {
		return errors.New("nats.workers_only is set, but no mailer can reach the embedded NATS. Give --nats or nats.url, or remove that setting")
	}
	return relay.Run(ctx, c)
}

// localDelivery is for the embedded NATS, whose only workers are in this process. They read a
// notice's report from the store, so that a large one holds up no other on the way to them.
type localDelivery struct {
	*judge.Judge
	smtp *worker.SMTP
}

func (l localDelivery) Outbox(after uint64, limit int) ([]events.Notice, error) {
	return l.Envelopes(after, limit)
}

func (l localDelivery) deliver(ctx context.Context, envelope events.Notice) error {
	notices, err := l.Judge.Outbox(envelope.ID-1, 1)
	if len(notices) == 0 || notices[0].ID != envelope.ID {
		return err // without one, a bounce has given the notice a new place
	}
	return l.smtp.Deliver(ctx, notices[0])
}

// RunWorker sends the mail of a judge that runs elsewhere, until ctx ends. It
// fails only if NATS cannot be reached at the start.
func RunWorker(ctx context.Context, settings config.Settings, log *slog.Logger) error {
	conn, err := broker.Dial(BrokerConfig(settings.NATS), "mailer", log)
	if err != nil {
		return err
	}
	defer conn.Close()
	smtp := worker.NewSMTP(settings.Account, settings.Signer)
	defer smtp.Close()
	worker.Worker{Conn: conn, Deliver: smtp.Deliver, Log: log}.Run(ctx)
	return nil
}
