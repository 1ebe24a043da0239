package main

import (
	"errors"

	"umpire/cmd/umpire/internal/host/control"
	"umpire/cmd/umpire/internal/host/status"
)

type statusCommand struct {
	dataFolder
	JSON bool   `help:"Print the report as JSON." xor:"form"`
	Mail string `help:"Print what is kept of a mail: all of a set-aside one whose id begins so, or the typed text of one whose id is in the log." placeholder:"ID" xor:"form"`
}

func (cmd *statusCommand) Run(c *console) error {
	folder, err := control.Open(cmd.Data)
	if errors.Is(err, control.ErrNotStarted) && cmd.Mail == "" {
		return cmd.print(c, status.NotStarted(cmd.Data))
	} else if err != nil {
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
	if err != nil {
		return err
	}
	return cmd.print(c, report)
}

func (cmd *statusCommand) print(c *console, report status.Report) (err error) {
	if cmd.JSON {
		err = c.printJSON(report)
	} else {
		err = report.Print(c.out)
	}
	if err == nil && len(report.Attention) > 0 {
		return errors.New("something needs attention")
	}
	return err
}
