package main

import (
	"errors"
	"fmt"
	"net"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/cmd/umpire/internal/netaddr"
	"umpire/mailer"
)

type mailerCommand struct {
	dataFolder
	natsFlag
	SMTP string `name:"smtp" help:"With no mail account in the config: where the judge's post office takes mail, on loopback." placeholder:"HOST:PORT" default:"127.0.0.1:2525"`
	logFlags
}

var errNoNATS = errors.New("a mailer needs the judge's NATS server: give --nats URL, or set nats.url in the config")

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *mailerCommand) Validate() error {
	if cmd.NATS == "" && !config.Exists(cmd.Data) {
		return errNoNATS
	}
	if host, _, err := net.SplitHostPort(cmd.SMTP); err != nil || !netaddr.IsLoopback(host) {
		return fmt.Errorf("--smtp must be such as 127.0.0.1:2525, not %q. A mailer on another machine needs a mail account in its config", cmd.SMTP)
	}
	return cmd.natsFlag.Validate()
}

func (cmd *mailerCommand) Run(c *console) error {
	settings, err := cmd.openSettings(cmd.Data)
	if err != nil {
		return err
	}
	if len(settings.NATS.Servers) == 0 {
		return errNoNATS
	}
	if !settings.HasAccount() {
		settings.Account = mailer.Account{Address: judge.Address, Password: "umpire", SMTP: cmd.SMTP} // as the post office has it
	}
	log := cmd.logger(c)
	log.Info("mailer starting", "address", settings.Account.Address, "smtp", settings.Account.SMTP)
	return service.RunWorker(c.ctx, settings, log)
}
