package main

import (
	"errors"
	"fmt"
	"net"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/relay"
	"umpire/cmd/umpire/internal/host/service"
	"umpire/mailer"
)

// natsFlag is the flag of the commands that can use a NATS server.
type natsFlag struct {
	NATS string `name:"nats" help:"The NATS server, or several with commas between them. It overrides nats.url in the config." placeholder:"URL"`
}

// Validate is called by kong, so that its error counts as wrong usage.
func (f natsFlag) Validate() error {
	_, err := relay.NATS{}.At(f.NATS)
	return err
}

// openSetup reads a folder's config, if it has one, and applies the flag.
func (f natsFlag) openSetup(dir string) (setup *config.Setup, err error) {
	if setup, err = config.Open(dir); errors.Is(err, config.ErrNone) && f.NATS != "" {
		setup = &config.Setup{}
	} else if err != nil {
		return nil, err
	}
	setup.NATS, err = setup.NATS.At(f.NATS)
	return setup, err
}

type mailerCommand struct {
	dataFolder
	natsFlag
	SMTP string `name:"smtp" help:"With no mail account in the config: where the judge's post office takes mail, on loopback." placeholder:"HOST:PORT" default:"127.0.0.1:2525"`
	logFlags
}

var errNoNATS = errors.New("a mailer needs the judge's NATS server: give --nats URL, or set nats.url in the config")

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *mailerCommand) Validate() error {
	if cmd.NATS == "" && !hasConfig(cmd.Data) {
		return errNoNATS
	}
	if host, _, err := net.SplitHostPort(cmd.SMTP); err != nil || !relay.IsLoopback(host) {
		return fmt.Errorf("--smtp must be such as 127.0.0.1:2525, not %q. A mailer on another machine needs a mail account in its config", cmd.SMTP)
	}
	return cmd.natsFlag.Validate()
}

func (cmd *mailerCommand) Run(c *console) error {
	setup, err := cmd.openSetup(cmd.Data)
	if err != nil {
		return err
	}
	if len(setup.NATS.Servers) == 0 {
		return errNoNATS
	}
	if !setup.HasAccount() {
		setup.Account = mailer.Account{Address: judge.Address, Password: "umpire", SMTP: cmd.SMTP} // as the post office has it
	}
	log := cmd.logger(c)
	log.Info("mailer starting", "address", setup.Account.Address, "smtp", setup.Account.SMTP)
	return service.RunMailer(c.ctx, setup, log)
}
