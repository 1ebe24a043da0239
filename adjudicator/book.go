package adjudicator

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// The headings of the book of rulings, besides rule ids.
const (
	topicOptions  = "Options"
	topicPosition = "The position"
	topicGeneral  = "General"
)

const mostPrecedents = 2

var ruleID = regexp.MustCompile(`(?i)\b([a-z]{2})\W?(\d+)\b`)

// enact records an official's act and, once the game runs, announces it.
func (r *reading) enact(c command, act gamemasterRuled, details ...view.Block) {
	r.sitting.enact(r.signed(c, act), details...)
	if !r.g.started() {
		_ = r.accept(c, "%s.", prose.Capitalise(act.Text))
	}
}

func (r *reading) signed(c command, act gamemasterRuled) gamemasterRuled {
	act.Author, act.Command, act.Reason = r.author, c.text, r.reason
	return act
}

func (s *sitting) enact(act gamemasterRuled, details ...view.Block) {
	act.Phase = len(s.g.phases)
	s.emit(act)
	if !s.g.started() {
		return
	}
	blocks := []view.Block{compose.Alert("%s %s.", s.g.authority(act), act.Text)}
	if act.Reason != "" {
		blocks = append(blocks, compose.Quote(act.Reason))
	}
	headline := "by the gamemaster"
	if act.Author == byAgreement {
		headline = "by agreement"
	}
	s.announce(readCommand(Line{Text: act.Command}).verb.word+" "+headline, append(blocks, details...)...)
}

// authority names an act's author, without the address.
func (g *Game) authority(act gamemasterRuled) string {
	switch {
	case act.Author == byAgreement:
		return "By agreement, the players"
	case slices.Contains(g.deputies, act.Author):
		return "A deputy"
	}
	return "The gamemaster"
}

func (g *Game) cite(act gamemasterRuled) string {
	date := "Before the start"
	if act.Phase > 0 {
		date = fmt.Sprintf("Phase %d", act.Phase)
	}
	line := fmt.Sprintf("%s: %s %s.", date, g.authority(act), act.Text)
	if act.Reason != "" {
		line += ` Reason: "` + act.Reason + `"`
	}
	if slices.Contains(act.Topics, topicPosition) && !g.trail.passes(act.trail) {
		line += " The game has since gone back before this."
	}
	return line
}

// rulesIn returns the scenario's rules that a text names.
func rulesIn(sheet *rules.ScenarioInfo, text string) []rules.Rule {
	var found []rules.Rule
	for _, m := range ruleID.FindAllStringSubmatch(text, -1) {
		id := strings.ToUpper(m[1]) + "-" + m[2]
		if i := slices.IndexFunc(sheet.Rules, func(r rules.Rule) bool { return r.ID == id }); i >= 0 && !slices.Contains(found, sheet.Rules[i]) {
			found = append(found, sheet.Rules[i])
		}
	}
	return found
}

func (r *reading) clarify(c command) error {
	if c.args == "" {
		return usage(c)
	}
	act := gamemasterRuled{Text: `ruled: "` + c.args + `"`}
	for _, rule := range rulesIn(r.g.sheet(), c.args) {
		act.Topics = append(act.Topics, rule.ID)
	}
	if act.Topics == nil {
		// It belongs with the ruling that the same mail settles, if any.
		act.Topics = []string{topicGeneral}
		for _, other := range r.commands {
			if other.is("UPHOLD") || other.is("OVERRULE") {
				if _, ruled, _, err := r.g.findRuling(other.args); err == nil && ruled.rule() != "" && !r.g.sealed(ruled) {
					act.Topics = []string{ruled.rule()}
				}
			}
		}
	}
	r.enact(c, act)
	return nil
}

func (r *reading) option(c command) error {
	if r.g.end != nil {
		return rules.Refuse("", "The game is over. OVERRULE with OPTION decides a phase again under another option.")
	}
	set, err := readOption(r.g.sheet(), c.args)
	if err != nil {
		return err
	}
	r.emit(set)
	r.enact(c, gamemasterRuled{Text: fmt.Sprintf("set the option %s to %s", set.Name, set.Value), Topics: []string{topicOptions}})
	r.stale = true
	return nil
}

func readOption(sheet *rules.ScenarioInfo, args string) (optionSet, error) {
	names := syntax.NewNames[int]("option")
	var all []string
	for i, o := range sheet.Options {
		names.Add(i, o.Name)
		all = append(all, o.Name)
	}
	typed, value, _ := strings.Cut(args, " ")
	i, err := names.Find(typed)
	if err != nil {
		return optionSet{}, rules.Refuse("", "%v This scenario has: %s.", err, prose.And(all))
	}
	o := sheet.Options[i]
	if synonym, ok := map[string]string{"": "on", "yes": "on", "true": "on", "no": "off", "false": "off"}[strings.ToLower(value)]; ok && slices.Contains(o.Values, synonym) {
		value = synonym
	}
	value, ok := o.Read(value)
	if !ok {
		return optionSet{}, rules.Refuse("", "The option %s can be %s.", o.Name, o.Choices())
	}
	return optionSet{Name: o.Name, Value: value}, nil
}

// sealed reports whether a ruling is a verdict of the open phase, so that even
// the rule behind it is its seat's secret.
func (g *Game) sealed(r ruling) bool { return r.verdict != nil && !g.phase(r.number.Phase).closed }

// visible reports whether an act's topics are no secret from these seats.
func (g *Game) visible(act gamemasterRuled, seats ...rules.Seat) bool {
	p := g.phase(act.About.Phase)
	if p == nil || p.closed {
		return true
	}
	ruled := p.rulings[act.About.Index-1]
	return !g.sealed(ruled) || slices.Contains(seats, ruled.verdict.Seat)
}

// precedent quotes the latest rulings on a rule, to follow a refusal under it.
func (g *Game) precedent(rule string, id rules.Seat) string {
	var cited []string
	for _, act := range g.acts {
		if slices.Contains(act.Topics, rule) && g.visible(act, id) {
			cited = append(cited, g.cite(act))
		}
	}
	if len(cited) == 0 {
		return ""
	}
	return " On " + rule + ", this game's book of rulings has: " + strings.Join(cited[max(0, len(cited)-mostPrecedents):], " ")
}

func (r *reading) book(command) error { return r.answer(r.g.bookFor(r.seatsSeen())...) }

func (g *Game) bookFor(seen []rules.Seat) []view.Section {
	entries := func(topic string) view.Block {
		var cited []string
		for _, act := range g.acts {
			if slices.Contains(act.Topics, topic) && g.visible(act, seen...) {
				cited = append(cited, g.cite(act))
			}
		}
		return compose.List(cited...)
	}
	options := optionsSection(g.sheet(), g.options)
	sections := []view.Section{compose.Section(topicOptions, append(options.Blocks, entries(topicOptions))...)}
	for _, rule := range g.sheet().Rules {
		sections = append(sections, compose.Section(rule.ID+": "+rule.Title, entries(rule.ID)))
	}
	sections = append(sections, compose.Section(topicPosition, entries(topicPosition)), compose.Section(topicGeneral, entries(topicGeneral)))
	var disputes []string
	for _, d := range g.disputes {
		disputes = append(disputes, fmt.Sprintf("%s, raised by %s: %s.", d.About, g.title(d.Seat), g.outcomeOf(d)))
	}
	sections = append(sections, compose.Section("Disputes", compose.List(disputes...)))
	if len(compose.NonEmpty(slices.Clone(sections[1:]))) == 0 {
		sections = append(sections, compose.Section("", compose.Text("Nothing else has been ruled on in this game.")))
	}
	return sections
}
