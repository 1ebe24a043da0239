package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"umpire/cmd/umpire/internal/rehearsal"
	"umpire/mailer"
	"umpire/templates"
)

type rehearseCommand struct {
	File string `arg:"" help:"The rehearsal, or - for standard input."`
	Data string `help:"Keep the games in this folder, and go on with those that are in it." placeholder:"DIR"`
	Seed uint64 `help:"Decides the dice and the keys, in a new folder." placeholder:"N" default:"1"`
	JSON bool   `help:"Print each mail as a line of JSON."`
	Out  string `help:"Also save each mail, with its maps, as an .eml file in this folder." placeholder:"DIR"`
}

func (cmd *rehearseCommand) Run(c *console) (err error) {
	if err := refuseRealAccount(cmd.Data); err != nil {
		return err
	}
	file, err := openInput(cmd.File)
	if err != nil {
		return err
	}
	defer file.Close()
	steps, err := rehearsal.Parse(cmd.File, file)
	if err != nil {
		return err
	}
	dir := cmd.Data
	if dir == "" {
		if dir, err = os.MkdirTemp("", "umpire-rehearsal-"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	r, err := rehearsal.Open(dir, cmd.Seed, c.logger(slog.LevelWarn))
	if err != nil {
		return explainLocked(err)
	}
	defer func() { err = errors.Join(err, r.Close()) }()

	for i, step := range steps {
		mails, err := r.Play(c.ctx, step)
		if err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
		if !cmd.JSON {
			printStep(c, i+1, step, r, len(mails))
		}
		for n, mail := range mails {
			if err := errors.Join(cmd.print(c, mail), cmd.save(mail, n+1)); err != nil {
				return err
			}
		}
	}
	return nil
}

func printStep(c *console, number int, step rehearsal.Step, r *rehearsal.Rehearsal, answers int) {
	switch {
	case step.From == "":
		fmt.Fprintf(c.out, "######## Step %d: the clock moves on to %s\n\n", number, r.Now().Format("Mon 2 Jan 2006 15:04 MST"))
	case step.Stranger:
		fmt.Fprintf(c.out, "######## Step %d: a stranger writes as %s\n\n", number, step.From)
	default:
		fmt.Fprintf(c.out, "######## Step %d: %s writes\n\n", number, step.From)
	}
	if answers == 0 {
		fmt.Fprint(c.out, "(The judge sends nothing.)\n\n")
	}
}

func (cmd *rehearseCommand) print(c *console, mail rehearsal.Mail) error {
	if cmd.JSON {
		return c.printJSON(mail)
	}
	_, err := fmt.Fprintf(c.out, "%s\n%s\n", strings.Repeat("_", 72), asText(mail))
	return err
}

func asText(mail rehearsal.Mail) string {
	header := []string{"To: " + mail.To, "Subject: " + mail.Subject}
	for _, file := range mail.Report.Files {
		header = append(header, "Attached: "+file.Name)
	}
	return strings.Join(header, "\n") + "\n\n" + templates.Plain(mail.Report)
}

func (cmd *rehearseCommand) save(mail rehearsal.Mail, n int) error {
	if cmd.Out == "" {
		return nil
	}
	raw, err := mailer.Compose(mail.Notice)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(cmd.Out, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(cmd.Out, fmt.Sprintf("%03d-%02d.eml", mail.Step, n)), raw, 0o600)
}
