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

// natsFlag is the flag of the commands that can use a NATS server.
type natsFlag struct {
	NATS string `name:"nats" help:"The NATS server, or several with commas between them. It overrides nats.url in the config." placeholder:"URL"`
}

// Validate is called by kong, so that its error counts as wrong usage.
func (f natsFlag) Validate() error { return f.apply(&config.Settings{}) }

func (f natsFlag) apply(settings *config.Settings) error {
	if f.NATS == "" {
		return nil
	}
	servers, err := netaddr.ParseNATS(f.NATS)
	if err != nil {
		return fmt.Errorf("--nats %w", err)
	}
	settings.NATS.Servers = servers
	return nil
}

// openSettings reads a folder's config and applies the flag. Only with the flag
// may the config be missing.
func (f natsFlag) openSettings(dir string) (config.Settings, error) {
	settings, err := config.Open(dir)
	if err == nil || errors.Is(err, config.ErrNone) && f.NATS != "" {
		err = f.apply(&settings)
	}
	return settings, err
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
