package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strings"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/mailer"
)

const defaultWebListen = "127.0.0.1:8025"

type serveCommand struct {
	dataFolder
	SMTPListen string `name:"smtp-listen" help:"Where the post office takes mail, on loopback." placeholder:"HOST:PORT" default:"127.0.0.1:2525"`
	IMAPListen string `name:"imap-listen" help:"Where it serves the mailboxes, on loopback." placeholder:"HOST:PORT" default:"127.0.0.1:1143"`
	WebListen  string `help:"Where the web pages, /healthz and /metrics are served. The default is 127.0.0.1:8025, or any port if that is taken." placeholder:"HOST:PORT"`
	natsFlag
	logFlags
}

func (cmd *serveCommand) Run(c *console) error {
	settings, err := config.Open(cmd.Data)
	if err != nil && !errors.Is(err, config.ErrNone) {
		return err
	}
	if err := cmd.apply(&settings); err != nil {
		return err
	}
	s, err := service.Open(service.Config{
		Dir: cmd.Data, Settings: settings, SMTPListen: cmd.SMTPListen, IMAPListen: cmd.IMAPListen,
		WebListen: cmp.Or(cmd.WebListen, defaultWebListen), WebAnyPort: cmd.WebListen == "", Log: cmd.logger(c),
	})
	if err != nil {
		return explainLocked(err)
	}
	switch {
	case cmd.asJSON(): // every line is the log's
	case settings.HasAccount():
		fmt.Fprintf(c.err, "Umpire is serving %s as %s, through %s and %s.\nGames may be created by: %s. Ctrl-C stops.\n\n",
			cmd.Data, settings.Account.Address, settings.Account.IMAP, settings.Account.SMTP, cmp.Or(strings.Join(settings.Inbound.Creators, ", "), "nobody"))
	default:
		cmd.printPostOffice(c, s.Site, s.Office.Account(judge.Address))
	}
	// With few games the heap is so small that the collector would run for every few mails.
	// This is never touched, so it takes no memory itself, but lets as much garbage gather.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	return errors.Join(s.Run(c.ctx), s.Close())
}

func (cmd *serveCommand) printPostOffice(c *console, site string, account mailer.Account) {
	fmt.Fprintf(c.err, `Umpire is serving %s. To play, open

    %s/mailbox

or give a mail program this account:

    Address and user name  any, such as you@example.org
    Password               %s
    IMAP                   %s, no encryption
    SMTP                   %s, no encryption

Then write HELP to %s. No mail leaves this computer. Ctrl-C stops.

`, cmd.Data, site, account.Password, account.IMAP, account.SMTP, judge.Address)
}
