package help

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func memberCommands() view.Section   { return commandList("In a game", command.Member) }
func playerCommands() view.Section   { return commandList("A player's commands", command.Player) }
func officialCommands() view.Section { return commandList("A gamemaster's commands", command.Official) }

func commandList(title string, role command.Role) view.Section {
	var items []string
	for _, verb := range command.Verbs() {
		if verb.Role() == role {
			items = append(items, verb.Usage()+": "+verb.Help()+".")
		}
	}
	return compose.Section(title, compose.List(items...))
}

// Options lists a scenario's options, each with its value.
func Options(info *rules.ScenarioInfo, values rules.Options) view.Section {
	var items []string
	for _, o := range info.Options {
		if o.NotWithFog && values.Fog() {
			continue
		}
		items = append(items, fmt.Sprintf("%s is %s (%s). %s", o.Name, values[o.Name], o.Choices(), o.Help))
	}
	return compose.Section("Options", compose.List(items...))
}

func orderList(info *rules.ScenarioInfo) view.Section {
	var blocks []view.Block
	for _, v := range info.Verbs {
		blocks = append(blocks, compose.Text("%s: %s", v.Word, v.Help), compose.Lines(v.Examples...))
	}
	return compose.Section("Orders in "+info.Title, blocks...)
}

func standingHelp(info *rules.ScenarioInfo) []view.Section {
	sections := []view.Section{compose.Section("", compose.Text("Standing orders answer what the board game would ask you in the enemy's turn. "+
		"They are secret, and hold until you change them, which you can at any time. STANDING alone lists yours; STANDING DEFAULTS resets them."))}
	itemsOf := func(seat rules.SeatInfo) []string {
		return lo.Map(seat.Standing, func(topic rules.StandingTopic, _ int) string {
			return "STANDING " + topic.Default + " is the default. " + topic.Help
		})
	}
	for _, alike := range lo.PartitionBy(info.Seats, func(seat rules.SeatInfo) string { return strings.Join(itemsOf(seat), "\n") }) {
		titles := lo.Map(alike, func(seat rules.SeatInfo, _ int) string { return seat.Title })
		sections = append(sections, compose.Section(prose.And(titles), compose.List(itemsOf(alike[0])...)))
	}
	return sections
}

func diceHelp() view.Section {
	return compose.Section("Checking the dice",
		compose.Text(`The report that opens a phase ends with a line "hash": the SHA-256 of a secret that the judge can no longer change. `+
			`You add to the key with LUCK and any words; without that, the Message-ID of your orders serves.`),
		compose.Text(`The report that closes the phase shows the "secret", each seat's "luck" and every "die" with its label. `+
			`The key is the secret's bytes and then each luck, each after its length in four bytes, high byte first.`),
		compose.Text(`Take the first four bytes of HMAC-SHA-256 over the label and "#0", as a number. The die is its remainder by the number of sides, plus 1. `+
			`In the rare case that the number is past the last whole multiple of the sides, go on to "#1". The manual has a short program that does this.`),
		compose.Text("This shows that the dice were fixed before the orders. It does not protect against a host who also plays. DICE shows each side's luck so far."))
}
