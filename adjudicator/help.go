package adjudicator

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// sheets returns the game's scenario or, with no game, all that are on offer.
func (r *reading) sheets() []*rules.ScenarioInfo {
	if r.g.exists() {
		return []*rules.ScenarioInfo{r.g.sheet()}
	}
	var sheets []*rules.ScenarioInfo
	for _, name := range r.host.Library.Names() {
		if s, err := r.host.Library.Scenario(name); err == nil {
			sheets = append(sheets, s.rules.Info())
		}
	}
	return sheets
}

func (r *reading) help(c command) error {
	if c.args == "" || pleasantry.MatchString(c.args) || strings.EqualFold(c.args, "me") {
		return r.answer(r.overview()...)
	}
	for _, sheet := range r.sheets() {
		if len(rulesIn(sheet, c.args)) > 0 {
			return r.rule(c)
		}
	}
	// The first topic of a name wins, so the general ones come first.
	var topics [][]view.Section
	names := syntax.NewNames[int]("help topic")
	add := func(name string, aliases []string, sections ...view.Section) {
		if _, taken := names.Exact(name); !taken {
			names.Add(len(topics), name, aliases...)
			topics = append(topics, sections)
		}
	}
	add("gamemaster", []string{"gm"}, commandList("A gamemaster's commands", official))
	add("commands", nil, commandList("Anyone's commands", anyone), commandList("In a game", member), commandList("A player's commands", player))
	add("dice", nil, diceHelp())
	for _, sheet := range r.sheets() {
		add("orders", nil, orderList(sheet))
		add("options", nil, optionsSection(sheet, r.optionsIn(sheet)))
		add(sheet.Name, nil, compose.Section(sheet.Title, compose.Text("%s", sheet.Summary)), orderList(sheet))
		add("standing", nil, standingHelp(sheet)...)
		for _, v := range sheet.Verbs {
			add(v.Word, v.Synonyms, compose.Section(v.Word, compose.Text("%s", v.Help), compose.Lines(v.Examples...)))
		}
		for _, t := range sheet.Tables {
			add(t.Title, nil, t)
		}
	}
	for _, v := range verbs {
		add(v.word, v.synonyms, compose.Section(v.word, compose.Lines(v.usage), compose.Text("It %s.", v.help)))
	}
	i, err := names.Find(c.args)
	if err != nil {
		return rules.Refuse("", "%v HELP alone lists the topics.", err)
	}
	return r.answer(topics[i]...)
}

func (r *reading) optionsIn(sheet *rules.ScenarioInfo) rules.Options {
	if r.g.exists() {
		return r.g.options
	}
	return sheet.Defaults()
}

func (r *reading) overview() []view.Section {
	topics := []string{"COMMANDS", "GAMEMASTER", "ORDERS", "STANDING", "OPTIONS", "DICE"}
	if !r.g.exists() {
		sheet := r.sheets()[0]
		sample := []string{"CREATE first " + sheet.Name, "SEAT " + string(sheet.Seats[0].Seat) + " " + r.mail.From}
		for _, s := range sheet.Seats[1:] {
			sample = append(sample, "SEAT "+string(s.Seat)+" STAND-IN")
		}
		return []view.Section{
			compose.Section("", compose.Text("Umpire referees board wargames by mail. Write one command a line, in any letter case. "+
				"To play at once against the judge's stand-in, reply with:"), compose.Lines(append(sample, "START")...),
				compose.Text("A friend's address in place of STAND-IN makes it a game for two.")),
			commandList("Commands", anyone),
			compose.Section("More", compose.Text("HELP also takes any command, or one of %s.", prose.Or(topics))),
		}
	}
	for _, t := range r.g.sheet().Tables {
		topics = append(topics, strings.ToUpper(t.Title))
	}
	sections := []view.Section{
		compose.Section("", compose.Text("Reply to any mail of the game, with one command or order a line, in any letter case. "+
			"A later mail adds to your orders, and a new order for a unit replaces its old one. # starts a comment.")),
		orderList(r.g.sheet()), commandList("A player's commands", player), commandList("In a game", member),
	}
	if r.g.isOfficial(r.mail.From) {
		sections = append(sections, commandList("A gamemaster's commands", official))
	}
	return append(sections, compose.Section("More", compose.Text("RULE lists the rules. HELP also takes any command, or one of %s.", prose.Or(topics))))
}

func commandList(title string, who role) view.Section {
	var items []string
	for _, v := range verbs {
		if v.who == who {
			items = append(items, v.usage+": "+v.help+".")
		}
	}
	return compose.Section(title, compose.List(items...))
}

func orderList(sheet *rules.ScenarioInfo) view.Section {
	var blocks []view.Block
	for _, v := range sheet.Verbs {
		blocks = append(blocks, compose.Text("%s: %s", v.Word, v.Help), compose.Lines(v.Examples...))
	}
	return compose.Section("Orders in "+sheet.Title, blocks...)
}

func standingHelp(sheet *rules.ScenarioInfo) []view.Section {
	sections := []view.Section{compose.Section("", compose.Text("Standing orders answer what the board game would ask you in the enemy's turn. "+
		"They are secret, and hold until you change them, which you can at any time. STANDING alone lists yours; STANDING DEFAULTS resets them."))}
	for _, seat := range sheet.Seats {
		var items []string
		for _, topic := range seat.Standing {
			items = append(items, "STANDING "+topic.Default+" is the default. "+topic.Help)
		}
		sections = append(sections, compose.Section(seat.Title, compose.List(items...)))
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

func (r *reading) rule(c command) error {
	sheets := r.sheets()
	var sections []view.Section
	var index []string
	for _, sheet := range sheets {
		for _, rule := range rulesIn(sheet, c.args) {
			title := rule.ID + ": " + rule.Title
			if !slices.ContainsFunc(sections, func(s view.Section) bool { return s.Title == title }) {
				sections = append(sections, compose.Section(title, compose.Text("%s%s", rule.Text, r.g.precedent(rule.ID, ""))))
			}
		}
		for _, rule := range sheet.Rules {
			index = append(index, rule.ID+": "+rule.Title)
		}
	}
	switch {
	case c.args == "":
		return r.answer(compose.Section("The rules", compose.List(distinct(index)...), compose.Text("RULE and an id quotes one.")))
	case len(sections) == 0:
		return rules.Refuse("", "There is no rule %s here. RULE alone lists them.", prose.Quote(c.args))
	}
	return r.answer(sections...)
}
