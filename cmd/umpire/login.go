package main

import (
	"errors"
	"fmt"

	"umpire/cmd/umpire/internal/account/config"
)

type loginCommand struct {
	dataFolder
	Browser bool   `help:"Sign in with a browser on this computer, where signing in by a code is blocked."`
	Port    uint16 `help:"The port on loopback to which the browser comes back. The default is any." placeholder:"PORT"`
}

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
	endpoint := settings.OAuth.Client.Endpoint
	if cmd.Browser || cmd.Port != 0 || endpoint.DeviceAuthURL == "" && endpoint.AuthURL != "" {
		err = cmd.byBrowser(c, settings)
	} else {
		err = cmd.byCode(c, settings)
	}
	if err == nil {
		fmt.Fprintln(c.out, "Signed in. Next: umpire doctor --data", cmd.Data)
	}
	return err
}

func (cmd *loginCommand) byBrowser(c *console, settings config.Settings) error {
	address := settings.Account.Address
	return settings.OAuth.SignInByBrowser(c.ctx, address, cmd.Port, func(page string, port int) {
		fmt.Fprintf(c.out, "Open this page, and sign in as %s:\n\n%s\n\n", address, page)
		fmt.Fprintf(c.out, "If the browser is on another computer, first run there: ssh -L %d:127.0.0.1:%[1]d THIS-COMPUTER\n", port)
	})
}

func (cmd *loginCommand) byCode(c *console, settings config.Settings) error {
	otherWay := "If signing in by a code is blocked, run umpire login --browser --data " + cmd.Data
	err := settings.OAuth.SignIn(c.ctx, func(page, code string) {
		fmt.Fprintf(c.out, "Open %s, enter the code %s, and sign in as %s.\n%s\n", page, code, settings.Account.Address, otherWay)
	})
	if err != nil && c.ctx.Err() == nil {
		return fmt.Errorf("%w\n%s", err, otherWay)
	}
	return err
}
