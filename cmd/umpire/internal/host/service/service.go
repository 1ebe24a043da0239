// Package service builds a running judge from its settings: the loop that reads
// the inbox and keeps the clock, the relay that sends what is committed, the
// scheduled backups, the web pages, and the post office if there is no real account.
//
// Once it has started, no failure stops it. Whatever fails is logged and retried
// after a pause, and no deadline falls while the inbox cannot be read.
package service

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/datadir"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/mailer"
)

// Config says where a service runs.
type Config struct {
	Dir string
	// Settings is zero for a folder with no config.
	Settings config.Settings
	// SMTPListen and IMAPListen are the post office's, unless there is a real account.
	SMTPListen, IMAPListen string
	// WebListen is empty for no web pages. With a real account, mails link to the
	// pages only if Settings.WebURL is set.
	WebListen string
	// WebAnyPort takes any port if WebListen's is busy, so that pages that nobody
	// asked for cannot keep the judge from starting.
	WebAnyPort bool
	// Master is as in judge.Config.
	Master []byte
	Log    *slog.Logger
}

// Service is a judge with its mail account.
type Service struct {
	Judge *judge.Judge
	// Office is nil with a real account.
	Office *mailer.PostOffice
	// Site is the URL of the web pages, if there are any.
	Site string

	config Config
	// account is the real one, or the judge's at the post office.
	account mailer.Account
	// limits are the account's, with the last day's mail before this start.
	limits relay.Limits
	// stops has a function for each listener that is running.
	stops []func()

	started                  time.Time
	relay                    relay.Monitor
	rounds, commits, backups jobMonitor
	received                 atomic.Uint64
	commitTimes              prometheus.Histogram
}

// Open opens the data folder and starts listening. Mail waits until Run.
func Open(c Config) (*Service, error) {
	s := &Service{config: c, started: time.Now(), commitTimes: newCommitTimes()}
	var err error
	s.Judge, err = judge.Open(judge.Config{
		Dir: c.Dir, Master: c.Master, Policy: judgePolicy(c.Settings.Inbound), Log: c.Log, Commit: s.observeCommit,
		NoResults: len(c.Settings.NATS.Servers) == 0, // the embedded server opens no port
	})
	if err != nil {
		return nil, err
	}
	datadir.MakePrivate(c.Dir, config.Files(c.Dir), c.Log)
	for _, start := range []func() error{s.openAccount, s.openControl, s.openSite, s.reviewGames} {
		if err := start(); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

func (s *Service) openAccount() error {
	c := s.config
	since, err := s.Judge.Attach(c.Settings.Account.Since, time.Now())
	if err != nil {
		return fmt.Errorf("%s: %w", c.Dir, err)
	}
	if c.Settings.HasAccount() {
		s.account = c.Settings.Account
		s.account.Since = since
	} else {
		if s.Office, err = mailer.OpenPostOffice(filepath.Join(c.Dir, datadir.PostOffice), c.SMTPListen, c.IMAPListen); err != nil {
			return err
		}
		s.account = s.Office.Account(judge.Address)
	}
	return s.loadLimits()
}

// reviewGames comes after openSite, so that its mails have their links.
func (s *Service) reviewGames() error { return s.Judge.ReviewGames(time.Now()) }

func (s *Service) openControl() error {
	stop, err := control.Serve(s.folder(), s.config.Log)
	if err == nil {
		s.stops = append(s.stops, stop)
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
	for _, stop := range slices.Backward(s.stops) {
		stop()
	}
	if s.Office != nil {
		err = s.Office.Close()
	}
	return errors.Join(err, s.Judge.Close())
}

// minThreads is for a computer with few cores. While all of Go's threads are busy, as with a
// costly mail and a map, each step of a receipt waits for a time slice of Go's. With
// threads to spare, the system runs it at once.
const minThreads = 4

// Run serves until ctx ends.
func (s *Service) Run(ctx context.Context) error {
	if runtime.GOMAXPROCS(0) < minThreads && os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(minThreads)
	}
	log, inbox := s.config.Log, mailer.NewInbox(s.account)
	defer inbox.Close()
	log.Info("serving", "data", s.config.Dir, "address", s.account.Address, "imap", s.account.IMAP, "smtp", s.account.SMTP, "pages", s.Site)
	defer func() { log.Info("stopped", "unsent", s.Judge.Unsent()) }()

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.runRelay(ctx) })
	group.Go(func() error {
		loop := Loop{Judge: s.Judge, Inbox: inbox, Now: time.Now, Log: log, OnRound: s.rounds.observe, Overlap: true}
		loop.Run(ctx)
		return nil
	})
	group.Go(func() error {
		s.Judge.Warm(ctx)
		s.runBackups(ctx)
		return nil
	})
	return group.Wait()
}
