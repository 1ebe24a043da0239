package main

import (
	"errors"
	"fmt"

	"umpire/cmd/umpire/internal/account/config"
)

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
