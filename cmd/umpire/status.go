package main

import (
	"errors"

	"umpire/cmd/umpire/internal/host/control"
)

type statusCommand struct {
	dataFolder
	JSON bool   `help:"Print the report as JSON." xor:"form"`
	Mail string `help:"Print what is kept of a mail: all of a set-aside one whose id begins so, or the typed text of one whose id is in the log." placeholder:"ID" xor:"form"`
}

func (cmd *statusCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if err != nil {
		return err
	}
	defer folder.Close()
	if cmd.Mail != "" {
		raw, err := folder.KeptMail(cmd.Mail)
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
