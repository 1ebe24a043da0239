package main

import (
	"fmt"

	"github.com/alecthomas/kong"
)

// example is a command line, and what it is for.
type example struct{ purpose, line string }

// examples has each command's, by its full name.
var examples = map[string][]example{
	"umpire": {
		{"See a whole game played", "umpire demo"},
		{"Play in your browser, on this computer", "umpire serve"},
		{"Host games for friends", "umpire init --address my.judge@gmail.com --creator you@example.org"},
	},
	"umpire demo": {
		{"Watch the campaign in Malaya", "umpire demo"},
		{"Watch the Atlantic, and keep the game to explore", "umpire demo --scenario atlantic --data convoys"},
	},
	"umpire serve": {
		{"Run the judge on the folder umpire-data", "umpire serve"},
		{"Run it as a service, with a log for machines", "umpire serve --data /var/lib/umpire --log-format json"},
		{"Leave the sending to mailers on a NATS cluster", "umpire serve --nats nats://127.0.0.1:4222"},
	},
	"umpire mailer": {
		{"Send for a judge on this computer", "umpire mailer --nats nats://127.0.0.1:4222"},
		{"Send from another computer, with a copy of the config", "umpire mailer --data /etc/umpire --nats tls://a.example.org,tls://b.example.org"},
	},
	"umpire init": {
		{"Use a Gmail account, and let yourself create games", "umpire init --address my.judge@gmail.com --creator you@example.org"},
		{"Use the club's server, and let every member create games", `umpire init --preset plain --address judge@example.org --creator "*@example.org"`},
	},
	"umpire login": {
		{"Get a code to enter in a browser", "umpire login"},
		{"Sign in where codes are blocked", "umpire login --browser"},
	},
	"umpire doctor": {
		{"Try the account", "umpire doctor"},
		{"Allow for a slow server", "umpire doctor --wait 5m"},
	},
	"umpire status": {
		{"See the games, and whether anything needs attention", "umpire status"},
		{"Save a mail that was set aside", "umpire status --mail 3fa9c1 > aside.eml"},
	},
	"umpire backup": {
		{"Copy everything, while the judge runs", "umpire backup umpire.zip"},
	},
	"umpire restore": {
		{"Bring a backup into a new folder", "umpire restore umpire.zip --data restored"},
		{"Say until when the lost judge ran", "umpire restore umpire.zip --stopped 2026-03-01T18:30:00Z"},
	},
	"umpire rehearse": {
		{"Print the judge's answers to the mails in a file", "umpire rehearse opening.txt"},
		{"Try other dice, and save the mails with their maps", "umpire rehearse opening.txt --seed 7 --out mails"},
	},
	"umpire read": {
		{"See which lines of a saved mail count as orders", "umpire read reply.eml"},
	},
	"umpire replay": {
		{"See how turn 2 went", "umpire replay kota --turn 2"},
		{"See phase 12, with the verdicts on Japan's orders", "umpire replay kota --phase 12 --as japan"},
	},
	"umpire verify": {
		{"Check every game", "umpire verify"},
		{"Check one", "umpire verify kota"},
	},
	"umpire export": {
		{"Save a game, to hand it to another host", "umpire export kota > kota.jsonl"},
	},
	"umpire import": {
		{"Take a game over", "umpire import kota.jsonl"},
		{"Make a copy to try a ruling on", "umpire import kota.jsonl --name trial --data scratch"},
	},
	"umpire selfplay": {
		{"See who tends to win", "umpire selfplay malaya --games 100"},
		{"Play your own variant, and keep the games to replay", "umpire selfplay mine/malaya.yaml --games 5 --data trials"},
	},
	"umpire scenario": {
		{"See what can be played", "umpire scenario list"},
		{"Begin a variant", "umpire scenario copy malaya --out mine"},
	},
	"umpire scenario list": {
		{"See what CREATE can name", "umpire scenario list"},
	},
	"umpire scenario show": {
		{"Read the set-up and the tables", "umpire scenario show atlantic"},
	},
	"umpire scenario check": {
		{"Check a variant that you have edited", "umpire scenario check mine/malaya.yaml"},
		{"See whether a TripleA map can be played", "umpire scenario check my_map.zip"},
	},
	"umpire scenario map": {
		{"Draw the opening position", "umpire scenario map barbarossa --out barbarossa.png"},
	},
	"umpire scenario copy": {
		{"Begin a variant", "umpire scenario copy malaya --out mine"},
		{"Install it, once it has a name of its own", "umpire scenario copy mine/malaya.yaml --out umpire-data/scenarios"},
	},
	"umpire scenario import": {
		{"Install a map", "umpire scenario import my_map.zip"},
		{"Install it with convoys, under another name", "umpire scenario import my_map.zip --name convoy-war --overlay convoys.yaml"},
	},
	"umpire odds": {
		{"Weigh an attack", `umpire odds world-1942 --attack "3 infantry, 1 artillery" --defend "4 infantry"`},
		{"Weigh a landing", `umpire odds world-1942 --attack "2 infantry" --bombard "1 battleship" --defend "1 infantry"`},
	},
	"umpire version": {
		{"See what is installed", "umpire version"},
	},
	"umpire completion": {
		{"In ~/.bashrc", `eval "$(umpire completion bash)"`},
		{"In ~/.zshrc, after compinit", "source <(umpire completion zsh)"},
		{"In ~/.config/fish/config.fish", "umpire completion fish | source"},
	},
}

// printHelp adds the examples to kong's help. Kong would fold their lines.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil {
		return err
	}
	fmt.Fprintln(ctx.Stdout, "\nExamples:")
	for _, e := range examples[commandName(ctx)] {
		fmt.Fprintf(ctx.Stdout, "  # %s\n  %s\n", e.purpose, e.line)
	}
	return nil
}

// flagHelp adds the default, which kong leaves out where a flag has a placeholder.
func flagHelp(v *kong.Value) string {
	help := kong.DefaultHelpValueFormatter(v)
	if v.Default != "" {
		help += " The default is " + v.Default + "."
	}
	return help
}

// commandName returns the full name of as much of a command as was understood.
func commandName(ctx *kong.Context) string {
	if command := ctx.Selected(); command != nil {
		return command.FullPath()
	}
	return ctx.Model.Name
}
