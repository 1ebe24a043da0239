package main

import (
	"net"
	"time"

	"umpire/cmd/umpire/internal/account/doctor"
	"umpire/cmd/umpire/internal/host/service"
)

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
