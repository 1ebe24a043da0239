// Command umpire is a play-by-email judge for board wargames.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"github.com/alecthomas/kong"

	"umpire/cmd/umpire/internal/completion"
	"umpire/cmd/umpire/internal/host/disk"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

type commands struct {
	Demo     demoCommand     `cmd:"" help:"Play a whole game over loopback SMTP and IMAP, and show some of its mails."`
	Serve    serveCommand    `cmd:"" help:"Run the judge, on its mail account or with a post office on loopback."`
	Mailer   mailerCommand   `cmd:"" help:"Send the mail of a judge that runs with --nats, here or on another machine."`
	Init     initCommand     `cmd:"" help:"Write a config for a mail account of the judge's own."`
	Login    loginCommand    `cmd:"" help:"Sign in to an account that takes OAuth."`
	Doctor   doctorCommand   `cmd:"" help:"Try the mail account with a round trip, and say what is wrong."`
	Status   statusCommand   `cmd:"" help:"Show the games, deadlines and stuck mail, and what needs attention."`
	Backup   backupCommand   `cmd:"" help:"Copy the whole data folder into one file, also while it is served."`
	Restore  restoreCommand  `cmd:"" help:"Bring a backup into a folder that has no games."`
	Rehearse rehearseCommand `cmd:"" help:"Run a written exchange of mails, and print the judge's answers."`
	Read     readCommand     `cmd:"" help:"Show what the judge takes as typed in a mail."`
	Replay   replayCommand   `cmd:"" help:"Show the position after a turn or phase, and how it came about."`
	Verify   verifyCommand   `cmd:"" help:"Check the hash chain and the dice, and decide every phase again."`
	Export   exportCommand   `cmd:"" help:"Print a game's log as JSON Lines."`
	Import   importCommand   `cmd:"" help:"Take on an exported game, paused and with new keys."`
	Selfplay selfplayCommand `cmd:"" help:"Have stand-ins play whole games, and count the results."`
	Scenario scenarioCommand `cmd:"" help:"List, show, check or copy scenarios, or import a TripleA map."`
	Odds     oddsCommand     `cmd:"" help:"Work out the odds of a battle between two lists of units."`

	Version    versionCommand    `cmd:"" help:"Print the version, and the data format that it reads."`
	Completion completionCommand `cmd:"" help:"Print the script that completes commands in a shell."`
}

// urlLogin is left out of a usage error, which may quote a URL with its password.
var urlLogin = regexp.MustCompile(`//\S*@`)

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once

	parser, args := newParser(), os.Args[1:]
	switch {
	case len(args) == 0:
		parser.Stdout, parser.Exit = os.Stderr, func(int) { os.Exit(exitUsage) }
		args = []string{"--help"}
	case args[0] == "help":
		args = append(args[1:], "--help")
	case args[0] == "--version":
		args[0] = "version"
	case args[0] == completion.Command:
		completion.Answer(os.Stdout, parser.Model.Node, args[1:], completeValue)
		return 0
	}
	chosen, err := parser.Parse(args)
	if err != nil {
		command := parser.Model.Name
		if partly, ok := errors.AsType[*kong.ParseError](err); ok && partly.Context != nil {
			command = commandName(partly.Context)
		}
		fmt.Fprintf(os.Stderr, "umpire: %v\nFor its use, with examples: %s --help\n", urlLogin.ReplaceAllString(err.Error(), "//"), command)
		return exitUsage
	}
	c := &console{ctx: ctx, out: os.Stdout, err: os.Stderr}
	if err := runCommand(chosen, c); err != nil {
		if flags, logs := chosen.Selected().Target.Interface().(loggingCommand); logs && flags.asJSON() {
			flags.logger(c).Error("cannot go on", "cause", err)
		} else {
			fmt.Fprintln(c.err, "umpire:", err)
		}
		return exitFailed
	}
	return 0
}

func newParser() *kong.Kong {
	return kong.Must(&commands{}, kong.Name("umpire"), kong.Description("Umpire referees board wargames by email."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.ValueFormatter(flagHelp), kong.Help(printHelp), kong.Vars{"data": defaultDataDir})
}

// runCommand runs a command, with the checks and advice that all commands share.
func runCommand(chosen *kong.Context, c *console) error {
	if err := refuseNewer(chosen); err != nil {
		return err
	}
	return disk.Advise(chosen.Run(c))
}
