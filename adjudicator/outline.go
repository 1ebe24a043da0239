package adjudicator

import (
	"slices"

	"umpire/adjudicator/internal/command"
)

// Outline is what a mail's lines show at a glance, with no game to read them by.
type Outline struct {
	// OnlyAsks is set if the mail has only questions, or is only to be tried.
	OnlyAsks bool
	// AsksNewKey is set if it has NEW KEY, and SkipsMail if it has SKIP MAIL.
	AsksNewKey, SkipsMail bool
	// Files is set if it has a command about the orders on file, such as DONE or CANCEL.
	Files bool
}

// Skim outlines a mail, in a small part of the time that Receive takes.
func Skim(mail []Line) Outline {
	commands := command.Scan(commandLines(mail))
	tries := func(c command.Command) bool { return c.Verb.Is(command.Trial) && c.Refusal == nil }
	mayAct := func(c command.Command) bool { return !c.Verb.Is(command.Question) || c.Verb == command.Confirm }
	return Outline{
		OnlyAsks:   slices.ContainsFunc(commands, tries) || len(commands) > 0 && !slices.ContainsFunc(commands, mayAct),
		AsksNewKey: command.Any(commands, command.NewKey),
		SkipsMail:  command.Any(commands, command.SkipMail),
		Files:      slices.ContainsFunc(commands, func(c command.Command) bool { return c.Verb.Is(command.Filing) }),
	}
}
