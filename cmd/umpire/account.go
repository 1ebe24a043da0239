package main

import (
	"errors"
	"fmt"
	"net"
	"time"

	"umpire/cmd/umpire/internal/account/config"
	"umpire/cmd/umpire/internal/account/doctor"
	"umpire/cmd/umpire/internal/host/service"
)

type initCommand struct {
	dataFolder
	Preset  string   `help:"gmail, fastmail, microsoft365 or plain. The default goes by the address." placeholder:"NAME"`
	Address string   `help:"The judge's own address." placeholder:"ADDRESS"`
	Creator []string `help:"Who may create games, such as yourself." placeholder:"ADDRESS"`
}

func (cmd *initCommand) draft() config.Draft {
	return config.Draft{Preset: cmd.Preset, Address: cmd.Address, Creators: cmd.Creator}
}

// Validate is called by kong, so that its error counts as wrong usage.
func (cmd *initCommand) Validate() error { return cmd.draft().Check() }

func (cmd *initCommand) Run(c *console) error {
	steps, err := cmd.draft().Write(cmd.Data, time.Now())
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Wrote %s. Next:\n\n", config.Path(cmd.Data))
	for i, step := range append(steps, "Try the account: umpire doctor --data "+cmd.Data, "Run the judge: umpire serve --data "+cmd.Data) {
		fmt.Fprintf(c.out, "  %d. %s\n", i+1, step)
	}
	return nil
}

type loginCommand struct{ dataFolder }

func (cmd *loginCommand) Run(c *console) error {
	settings, err := config.Open(cmd.Data)
	if err != nil {
		return err
	}
	if !settings.HasAccount() {
		return errors.New("the config has no mail account, so there is nothing to sign in to")
	}
	if settings.OAuth == nil {
		return errors.New("this account has a password, and only one with [oauth] needs signing in")
	}
	err = settings.OAuth.SignIn(c.ctx, func(page, code string) {
		fmt.Fprintf(c.out, "Open %s, enter the code %s, and sign in as %s.\n", page, code, settings.Account.Address)
	})
	if err == nil {
		fmt.Fprintln(c.out, "Signed in. Next: umpire doctor --data", cmd.Data)
	}
	return err
}

type doctorCommand struct {
	dataFolder
	natsFlag
	Wait time.Duration `help:"How long a test mail may take to arrive." placeholder:"TIME" default:"1m"`
}

func (cmd *doctorCommand) Run(c *console) error {
	settings, err := cmd.openSettings(cmd.Data)
	if err != nil {
		return err
	}
	d := doctor.Doctor{Settings: settings, NATS: service.BrokerConfig(settings.NATS), Timeout: cmd.Wait, LookUp: net.DefaultResolver.LookupTXT, Out: c.out}
	return d.Run(c.ctx)
}

// notForReal keeps make-believe out of a folder whose mail goes to real people.
func notForReal(dir string) error {
	if file, err := config.Load(dir); dir != "" && (err == nil && file.HasAccount() || err != nil && config.Exists(dir)) {
		return fmt.Errorf("%s is set up for a real mail account, by its %s. Choose another folder with --data", dir, config.Name)
	}
	return nil
}
