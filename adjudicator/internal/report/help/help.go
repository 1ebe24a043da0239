// Package help answers HELP and RULE, from the table of verbs and from what each
// scenario says of itself.
package help

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Answer replies to HELP from a reader, who may be in no game. Its error is a refusal.
func Answer(v *game.View, reader string, q outcome.HelpQuery) ([]view.Section, error) {
	if q.Topic == "" || strings.EqualFold(q.Topic, "me") {
		if v.Exists() {
			return gameOverview(v.Info, v.Roster.IsOfficial(reader)), nil
		}
		return introduction(q.Scenarios[0].Info, reader), nil
	}
	for _, s := range q.Scenarios {
		if len(s.Info.RulesNamedIn(q.Topic)) > 0 {
			return Rules(v, outcome.RuleQuery{IDs: q.Topic, Scenarios: q.Scenarios})
		}
	}
	sections, err := newIndex(v, q.Scenarios).find(q.Topic)
	if err != nil {
		return nil, rules.Refuse("", "%v HELP alone lists the topics.", err)
	}
	return sections, nil
}

// index holds the topics by name. The first of a name wins.
type index struct {
	names  *syntax.Names[int]
	topics [][]view.Section
}

// newIndex adds the general topics first, so that no scenario hides one.
func newIndex(v *game.View, scenarios []outcome.Scenario) *index {
	x := &index{names: syntax.NewNames[int]("help topic")}
	x.add("gamemaster", []string{"gm"}, officialCommands())
	x.add("commands", nil, commandList("Anyone's commands", command.Anyone), memberCommands(), playerCommands())
	x.add("dice", nil, diceHelp())
	for _, s := range scenarios {
		info, options := s.Info, v.Options
		if !v.Exists() {
			options = info.Defaults()
		}
		x.add("orders", nil, orderList(info))
		x.add("options", nil, Options(info, options))
		x.add(info.Name, nil, compose.Section(info.Title, compose.Text("%s", info.Summary)), orderList(info))
		x.add("standing", nil, standingHelp(info)...)
		for _, verb := range info.Verbs {
			x.add(verb.Word, verb.Synonyms, compose.Section(verb.Word, compose.Text("%s", verb.Help), compose.Lines(verb.Examples...)))
		}
		for _, table := range info.Tables {
			x.add(table.Title, nil, table)
		}
	}
	for _, verb := range command.Verbs() {
		usage := []string{verb.Usage()}
		if verb == command.Adjust && len(scenarios) == 1 && scenarios[0].Info.Adjustments != nil {
			usage = lo.Map(scenarios[0].Info.Adjustments, func(line string, _ int) string { return string(verb) + " " + line })
		}
		x.add(string(verb), verb.Synonyms(), compose.Section(string(verb), compose.Lines(usage...), compose.Text("It %s.", verb.Help())))
	}
	return x
}

func (x *index) add(name string, aliases []string, sections ...view.Section) {
	if _, taken := x.names.Exact(name); !taken {
		x.names.Add(len(x.topics), name, aliases...)
		x.topics = append(x.topics, sections)
	}
}

func (x *index) find(typed string) ([]view.Section, error) {
	i, err := x.names.Find(typed)
	if err != nil {
		return nil, err
	}
	return x.topics[i], nil
}

func generalTopics() []string {
	return []string{"COMMANDS", "GAMEMASTER", "ORDERS", "STANDING", "OPTIONS", "DICE"}
}

// introduction is for a reader in no game, and offers a first one.
func introduction(info *rules.ScenarioInfo, reader string) []view.Section {
	sample := []string{"CREATE first " + info.Name, "SEAT " + string(info.Seats[0].Seat) + " " + reader}
	for _, s := range info.Seats[1:] {
		sample = append(sample, "SEAT "+string(s.Seat)+" STAND-IN")
	}
	return []view.Section{
		compose.Section("", compose.Text("Umpire referees board wargames by mail. Write one command a line, in any letter case. "+
			"To play at once against the judge's stand-in, reply with:"), compose.Lines("PLAY "+info.Name+" as "+string(info.Seats[0].Seat)),
			compose.Text("That is short for:"), compose.Lines(append(sample, "START")...),
			compose.Text("A friend's address in place of STAND-IN makes it a game for two.")),
		commandList("Commands", command.Anyone),
		compose.Section("More", compose.Text("HELP also takes any command, or one of %s.", prose.Or(generalTopics()))),
	}
}

func gameOverview(info *rules.ScenarioInfo, official bool) []view.Section {
	topics := generalTopics()
	for _, table := range info.Tables {
		topics = append(topics, strings.ToUpper(table.Title))
	}
	sections := []view.Section{
		compose.Section("", compose.Text("Reply to any mail of the game, with one command or order a line, in any letter case. "+
			"A later mail adds to your orders, and a new order for a unit replaces its old one. # starts a comment.")),
		orderList(info), playerCommands(), memberCommands(),
	}
	if official {
		sections = append(sections, officialCommands())
	}
	return append(sections, compose.Section("More", compose.Text("RULE lists the rules. HELP also takes any command, or one of %s.", prose.Or(topics))))
}

// Rules replies to RULE. Its error is a refusal.
func Rules(v *game.View, q outcome.RuleQuery) ([]view.Section, error) {
	book := v.ForPublic().Book()
	var sections []view.Section
	var all []string
	for _, s := range q.Scenarios {
		for _, rule := range s.Info.RulesNamedIn(q.IDs) {
			title := rule.ID + ": " + rule.Title
			if !slices.ContainsFunc(sections, func(s view.Section) bool { return s.Title == title }) {
				sections = append(sections, compose.Section(title, compose.Text("%s%s", rule.Text, book.Precedent(rule.ID))))
			}
		}
		for _, rule := range s.Info.Rules {
			all = append(all, rule.ID+": "+rule.Title)
		}
	}
	switch {
	case q.IDs == "":
		return []view.Section{compose.Section("The rules", compose.List(lo.Uniq(all)...), compose.Text("RULE and an id quotes one."))}, nil
	case len(sections) == 0:
		return nil, rules.Refuse("", "There is no rule %s here. RULE alone lists them.", prose.Quote(q.IDs))
	}
	return sections, nil
}
