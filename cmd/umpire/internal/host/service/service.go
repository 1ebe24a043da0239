// Package service runs the judge: the loop that reads the inbox and keeps the
// clock, the post that sends what is committed, the scheduled backups, and the
// post office if there is no real account.
//
// Once it has started, no failure stops it. Whatever fails is logged and tried
// again after a pause, and no deadline falls while the inbox cannot be read.
package service

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/mailer"
)

// Config says where a service runs.
type Config struct {
	Dir string
	// Setup may be nil. Unless it has a real account, a post office listens at
	// SMTPListen and IMAPListen.
	Setup                  *config.Setup
	SMTPListen, IMAPListen string
	// WebListen is empty for no web pages. WebURL is their address as players
	// reach it. With a real account, mails link to the pages only if it is set.
	WebListen, WebURL string
	// NATS is the URL of a server or cluster. If it is empty, one is embedded.
	NATS string
	// Master is as in judge.Config.
	Master []byte
	Log    *slog.Logger
}

// Service is a judge with its mail account.
type Service struct {
	Judge *judge.Judge
	// Office is nil with a real account.
	Office *mailer.PostOffice
	// Site is the address of the web pages, if there are any.
	Site string

	config                Config
	setup                 config.Setup
	post                  postState
	stopControl, stopSite func()

	started                  time.Time
	rounds, commits, backups vital
	received                 atomic.Uint64
	commitTimes              prometheus.Histogram
}

// Open opens the data folder and starts listening. Mail waits until Run.
func Open(c Config) (*Service, error) {
	s := &Service{config: c, stopControl: func() {}, stopSite: func() {}, started: time.Now(), commitTimes: newCommitTimes()}
	if c.Setup != nil {
		s.setup = *c.Setup
	}
	var err error
	if s.Judge, err = judge.Open(judge.Config{Dir: c.Dir, Master: c.Master, Policy: s.setup.Policy, Log: c.Log, Commit: s.commit}); err != nil {
		return nil, err
	}
	datadir.MakePrivate(c.Dir, config.Files(c.Dir), c.Log)
	if err := s.start(); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	if s.stopSite, err = s.openSite(); err != nil {
		s.stopSite = func() {}
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Service) start() error {
	c := s.config
	since, err := s.Judge.Attach(s.setup.Account.Since, time.Now())
	if err != nil {
		return fmt.Errorf("%s: %w", c.Dir, err)
	}
	if !c.Setup.HasAccount() {
		if s.Office, err = mailer.OpenPostOffice(filepath.Join(c.Dir, datadir.PostOffice), c.SMTPListen, c.IMAPListen); err != nil {
			return err
		}
		s.setup.Account = s.Office.Account(judge.Address)
	} else {
		s.setup.Account.Since = since
	}
	if s.setup.Limits.Earlier, err = s.Judge.SentTimes(time.Now()); err != nil {
		return err
	}
	stop, err := control.Serve(s.folder(), c.Log)
	if err == nil {
		s.stopControl = stop
	}
	return err
}

func (s *Service) folder() control.Local {
	folder := control.Local{Dir: s.config.Dir, Reader: s.Judge.Reader, Judge: s.Judge, Live: s.live}
	if s.Office != nil {
		folder.Office = s.Office
	}
	return folder
}

// Close releases the ports and the folder. Call it after Run has returned.
func (s *Service) Close() (err error) {
	s.stopSite()
	s.stopControl()
	if s.Office != nil {
		err = s.Office.Close()
	}
	return errors.Join(err, s.Judge.Close())
}

// Run serves until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	inbox := mailer.NewInbox(s.setup.Account)
	defer inbox.Close()
	account := s.setup.Account
	s.config.Log.Info("serving", "data", s.config.Dir, "address", account.Address, "imap", account.IMAP, "smtp", account.SMTP, "pages", s.Site)
	defer func() { s.config.Log.Info("stopped", "unsent", s.Judge.Unsent()) }()

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.runPost(ctx) })
	group.Go(func() error {
		(&Loop{Judge: s.Judge, Inbox: inbox, Now: time.Now, Log: s.config.Log, Done: s.rounds.note}).Run(ctx)
		return nil
	})
	group.Go(func() error {
		s.Judge.Warm(ctx)
		s.keepBackups(ctx)
		return nil
	})
	return group.Wait()
}
