package main

import (
	"errors"

	"umpire/cmd/umpire/internal/host/control"
)

type statusCommand struct {
	dataFolder
	JSON bool   `help:"Print the report as JSON." xor:"form"`
	Mail string `help:"Print the set-aside mail whose id begins so, as it came." placeholder:"ID" xor:"form"`
}

func (cmd *statusCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if err != nil {
		return err
	}
	defer folder.Close()
	if cmd.Mail != "" {
		raw, err := folder.SetAsideMail(cmd.Mail)
		if err == nil {
			_, err = c.out.Write(raw)
		}
		return err
	}
	report, err := folder.Status()
	switch {
	case err != nil:
		return err
	case cmd.JSON:
		err = c.printJSON(report)
	default:
		err = report.Print(c.out)
	}
	if err == nil && len(report.Attention) > 0 {
		return errors.New("something needs attention")
	}
	return err
}
