package seabox

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// topic is a question that standing orders answer.
type topic struct {
	name    string
	aliases []string
	help    string
	// usual is each side's default. It is empty for a side that is never asked.
	usual [2]string
	// read returns the answer in full, from the folded words after the topic.
	read func(words []string) (string, bool)
	// forms shows the answers.
	forms []string
}

const (
	reactTopic      = "react"
	submarinesTopic = "submarines"
	searchTopic     = "search"
	targetTopic     = "target"
	surpriseTopic   = "surprise"
	roundTopic      = "round"
	aimTopic        = "aim"
	lossesTopic     = "losses"
	breakTopic      = "break off"
	patrolsTopic    = "patrols"
	convoysTopic    = "convoys"

	always = "always"
	never  = "never"
	goHome = "go home"
	// asUsual takes back an order for one area.
	asUsual = "as usual"
)

func coreTopics() []topic {
	return []topic{
		choiceTopic(reactTopic, []string{"reaction", "reactions"}, "Whether aircraft at their bases fly into a combat that the enemy starts (SB-4).",
			"if box N", always, "if convoys", never).by("if convoys", "if box 2"),
		choiceTopic(submarinesTopic, []string{"subs", "submarine", "commit", "u boats"}, "Whether submarines join a combat that the enemy starts, or lie low (SB-4).",
			"commit if convoys", "commit always", "lie low"),
		choiceTopic(searchTopic, []string{"searches", "turn"}, "How many units may be turned face down when the enemy starts a combat. None is turned in vain (SB-6).",
			"with up to N", never).by("with up to 3", "with up to 3"),
		{name: targetTopic, aliases: []string{"targets", "boxes"}, read: readTargets, usual: [2]string{"weakest", "convoys"},
			help:  "Which enemy boxes fight when only you find. If none of them is there, the weakest does (SB-7).",
			forms: []string{"convoys", "warships", "all", "weakest", "convoys, box 0, box 2"}},
		{name: surpriseTopic, read: readSpending, usual: [2]string{usualSpending, usualSpending},
			help: "What surprise points buy, in sequence: avoiding the round, its type, a target, your own columns up, or to defend, the enemy's down. " +
				"You are outgunned if the enemy would fire on a higher column (SB-8).",
			forms: []string{"avoid", usualSpending, "type, then target, then columns", "defend", "nothing"}},
		{name: roundTopic, aliases: []string{"rounds", "type"}, read: readRounds, usual: [2]string{bestRound, bestRound},
			help:  "Which types of round you want, in sequence. The best is where your column is furthest above the enemy's (SB-9).",
			forms: []string{bestRound, "air, submarine, surface"}},
		choiceTopic(aimTopic, []string{"pick"}, "Which unit you pick when you have paid for a target (SB-8).",
			"at strongest", "at carriers", "at convoys", "at transports", "at weakest"),
		choiceTopic(lossesTopic, []string{"loss", "lose", "casualties"}, "Which of your units takes a result when the choice is yours (SB-10).",
			"weakest first", "toughest first", "convoys first"),
		choiceTopic(breakTopic, []string{"breakoff", "break", "withdraw"}, "When all that you have in the area goes home, between rounds (SB-10).",
			never, "if outgunned", "after N losses", "after N rounds").by(never, "after 3 losses"),
		choiceTopic(patrolsTopic, []string{"patrol", "ships"}, "Whether units in boxes 1 to 4 stay at sea at the end of the turn, and drop a box (SB-11).",
			"stay if box N", "stay", goHome).by("stay if box 3", "stay if box 3"),
		choiceTopic(convoysTopic, []string{"convoy"}, "Whether convoy points stay at sea at the end of the turn. Those that go home deliver nothing (SB-11).",
			"stay", goHome).forConvoySide(),
	}
}

// idleWords can be left out of an answer, or added to it.
var idleWords = []string{
	"at", "sea", "first", "go", "with", "up", "to", "if", "when", "commit", "units", "unit", "or", "higher", "return", "the", "then", "else", "and", "otherwise",
	"in", "there", "are",
}

func gist(text string) []string {
	return slices.DeleteFunc(syntax.FoldedWords(text), func(w string) bool { return slices.Contains(idleWords, w) })
}

// choiceTopic has a fixed list of answers, in which N stands for a number. The
// first is the default.
func choiceTopic(name string, aliases []string, help string, forms ...string) topic {
	read := func(words []string) (string, bool) {
		words = lists.Each(words, func(w string) string { return lists.Either(is(w, "base", "port"), "home", w) })
		number := lists.First(words, func(w string) bool { return len(w) <= 2 && figure(w) > 0 })
		for _, form := range forms {
			text := strings.Replace(form, "N", strconv.Itoa(figure(number)), 1)
			if slices.EqualFunc(gist(text), words, alike) && (text == form || number != "") && (!strings.Contains(form, "box") || figure(number) <= topBox) {
				return text, true
			}
		}
		return "", false
	}
	return topic{name: name, aliases: aliases, help: help, usual: [2]string{forms[0], forms[0]}, read: read, forms: forms}
}

// alike lets a singular stand for a plural.
func alike(word, typed string) bool { return word == typed || word == typed+"s" || word == typed+"es" }

func (t topic) by(convoySide, hunter string) topic {
	t.usual = [2]string{convoySide, hunter}
	return t
}

func (t topic) forConvoySide() topic { return t.by(t.usual[0], "") }

func (t topic) choices() string {
	return prose.Or(lists.Each(t.forms, func(form string) string { return `"` + t.name + " " + form + `"` }))
}

// figure is the first number in a text, or 0.
func figure(text string) int {
	for word := range strings.FieldsSeq(text) {
		if n, err := strconv.Atoi(word); err == nil {
			return n
		}
	}
	return 0
}

func (s *scenario) topicsOf(side *side) []topic {
	return lists.Only(s.topics, func(t topic) bool {
		return t.usual[side.id] != "" && (t.name != submarinesTopic || slices.ContainsFunc(side.units, (*unit).dives))
	})
}

// ParseStanding implements rules.Position.
func (p *position) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	s := p.seated(seat)
	if s == nil {
		return rules.Standing{}, rules.RefuseUnseated()
	}
	words, area, err := p.partArea(syntax.FoldedWords(clipped(line)))
	if err != nil {
		return rules.Standing{}, err
	}
	if len(words) > 1 && is(words[0], always, never) {
		words = append(slices.Clone(words[1:]), words[0])
	}
	for _, t := range p.topicsOf(s) {
		for _, cue := range append([]string{t.name}, t.aliases...) {
			if rest, ok := strings.CutPrefix(strings.Join(words, " ")+" ", cue+" "); ok {
				return t.answer(gist(rest), area)
			}
		}
	}
	return rules.Standing{}, rules.Refuse("", "%s is not a standing order of yours. They begin with %s. STANDING alone explains them.",
		prose.Quote(line), prose.Or(lists.Each(p.topicsOf(s), func(t topic) string { return t.name })))
}

func (t topic) answer(words []string, area *place) (rules.Standing, error) {
	text, ok := t.read(words)
	if is(strings.Join(words, " "), asUsual, "usual", "default") && area != nil {
		text, ok = asUsual, true
	}
	if !ok {
		return rules.Standing{}, rules.Refuse("", "That is not an answer on %s. After STANDING write %s, and for one area add \"in\" and its name.", t.name, t.choices())
	}
	where := ""
	if area != nil {
		where = " in " + area.name
	}
	return rules.Standing{Topic: t.name + where, Text: t.name + " " + text + where}, nil
}

// partArea takes a sea area off the start of a standing order, or off its end
// after "in" or "for". "In box 3" names no area.
func (s *scenario) partArea(words []string) ([]string, *place, error) {
	lead := words
	for len(lead) > 0 && is(lead[0], "in", "the", "for") {
		lead = lead[1:]
	}
	for n := min(len(lead), 5); n > 0; n-- {
		if area, ok := s.placeNames.Exact(strings.Join(lead[:n], " ")); ok && !area.port {
			return lead[n:], area, nil
		}
	}
	i := len(words) - 1
	for i >= 0 && !is(words[i], "in", "for") {
		i--
	}
	if i < 0 || slices.Contains(words[i:], "box") {
		return words, nil, nil
	}
	area, err := s.placeNames.Find(strings.TrimPrefix(strings.Join(words[i+1:], " "), "the "))
	if err == nil && area.port {
		err = rules.Refuse("", "%s is a port. A standing order is general, or for a sea area.", area.name)
	}
	return words[:i], area, err
}

// standing returns a side's secret answer for an area.
func (e *event) standing(s *side, name string, area *place) string {
	for _, where := range []string{" in " + area.name, ""} {
		text, given := e.Standing[s.seat].On(name + where)
		if answer := strings.TrimSuffix(strings.TrimPrefix(text, name+" "), where); given && answer != asUsual {
			return answer
		}
	}
	return lists.First(e.topics, func(t topic) bool { return t.name == name }).usual[s.id]
}
