package ask

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// maxWishWords bounds the work of reading a wish, and maxPlaceWords that of finding its place.
const (
	maxWishWords  = 80
	maxPlaceWords = 6
)

// opening finds the words with which a wish begins. Its group is a negation.
var opening = regexp.MustCompile(`(?i)\b(?:(?:but|and|then|also|please|always|only|can you|could you)[ ,]+)*` +
	`((?:don['’]?t|do not|never|stop|without|no need to|no more) +)?` +
	`(?:ask(?:ing)?|consult|check (?:back |in )?with|let (?:me|us) (?:decide|choose|pick)|i(?: want| would like|['’]d like) to (?:be asked|decide|choose)|` +
	`i(?: will|['’]ll) (?:decide|choose)|(?:pause|stop)(?: and ask| for me\b|( +(?:after|between) )))(?:\b|$)`)

// cutWish parts a line where a wish may begin. The wish's words are those after "ask".
func cutWish(line string) (before, words string, negated, found bool) {
	m := opening.FindStringSubmatchIndex(line)
	if m == nil {
		return line, "", false, false
	}
	end := m[1]
	if m[4] >= 0 { // "pause after" keeps its "after"
		end = m[4]
	}
	return strings.TrimRight(line[:m[0]], " ,;:.(-–—"), line[end:], m[2] >= 0, true
}

// grammar reads one scenario's wishes. They are runs of phrases, in any sequence.
type grammar struct {
	terms   Terms
	phrases []phrase
	// topics has each Topic.Name under all its words.
	topics map[string]string
	// cues finds the words that show a line to be meant as a wish.
	cues *regexp.Regexp
}

// phrase takes in the words that its pattern finds, and any number among them.
type phrase struct {
	pattern *regexp.Regexp
	read    func(w *wish, words []string, n int)
}

func newGrammar(terms Terms) *grammar {
	g := &grammar{terms: terms, topics: map[string]string{}}
	for _, t := range terms.Topics {
		for _, word := range append([]string{t.Name}, t.Synonyms...) {
			g.topics[word] = t.Name
		}
	}
	const (
		number = `[1-9]\d{0,3}`
		units  = `(?:of my )?(?:units?|ships?|pieces?)`
	)
	topic := `(?:` + strings.Join(slices.Sorted(slices.Values(lo.Keys(g.topics))), "|") + `)`
	add := func(pattern string, read func(w *wish, words []string, n int)) {
		compiled := regexp.MustCompile(`^(?:` + pattern + `) `)
		compiled.Longest()
		g.phrases = append(g.phrases, phrase{compiled, read})
	}
	add(`(?:(?:after|at|before|between|on|for) )?(?:the end of )?(?:each|every) (?:combat |battle )?round(?: of (?:combat|battle|fighting|fire|dice))?|`+
		`between (?:the )?rounds|round by round|after (?:the first round|round (?:1|one))`, func(w *wish, _ []string, _ int) { w.eachRound = true })
	add(`(?:after|from) round `+number+`(?: on)?|round `+number+` is reached`, func(w *wish, _ []string, n int) { w.fromRound = n })
	add(`(?:at )?(?:everything|anything|(?:every|each|all)(?: my| the)? (?:choices?|decisions?|time))|always`, func(w *wish, _ []string, _ int) { w.everything = true })
	add(`never|off|no|nothing`, func(w *wish, _ []string, _ int) { w.never = true })
	add(`(?:or )?`+topic+`(?: or (?:not|fight on|go on|continue|stay))?`, g.readTopics)
	add(`(?:i am |im |we are )?(?:defending|attacked|under attack)|i defend|(?:on|in) defen[cs]e|as (?:the )?defender`, func(w *wish, _ []string, _ int) { w.role = defending })
	add(`(?:i am |im |we are )?attacking|i attack|(?:on|in) (?:my )?attacks?|as (?:the )?attacker`, func(w *wish, _ []string, _ int) { w.role = attacking })
	add(`(?:at most |down to |only )?`+number+` (?:or (?:fewer|less) )?`+units+`(?: or (?:fewer|less))?(?: are| is)? (?:left|remain|remains|remaining)|`+
		`(?:at most|down to) `+number+` `+units+`|`+number+` (?:or (?:fewer|less) `+units+`|`+units+` or (?:fewer|less))`, func(w *wish, _ []string, n int) { w.mostUnits = n })
	add(`(?:fewer|less) than (?:[2-9]|[1-9]\d{1,3}) `+units+`(?:(?: are)? left)?`, func(w *wish, _ []string, n int) { w.mostUnits = n - 1 })
	least := func(measure string, field func(*wish) *int) {
		add(`(?:at least )?`+number+`(?: or more)? `+measure+`(?: or more)?`, func(w *wish, _ []string, n int) { *field(w) = n })
		add(`(?:more than|over|above) `+number+` `+measure, func(w *wish, _ []string, n int) { *field(w) = n + 1 })
	}
	least(units, func(w *wish) *int { return &w.leastUnits })
	if terms.Currency != "" {
		currency := regexp.QuoteMeta(strings.TrimSuffix(strings.Join(syntax.FoldedWords(terms.Currency), " "), "s"))
		least(`(?:`+currency+`s?|tuv|ipcs?|pus?)(?: worth)?(?: of units)?`, func(w *wish) *int { return &w.leastWorth })
	}
	if terms.HasOdds {
		add(`(?:my |the )?(?:odds|chances?)(?: of winning| to win)?(?: are| is| falls?| drops?| go| goes| get)? (?:below|under|less than|worse than) (?:[1-9]\d?|100)(?: percent| per cent)?`,
			func(w *wish, _ []string, n int) { w.oddsBelow = n })
	}
	add(`me|us|and|when|whenever|if|while|only|with|there|are|is|i have|at (?:stake|risk)|involved|(?:in )?(?:the|this|a|any|every|all) (?:battles?|combats?)|`+
		`(?:in )?(?:battles|combats)(?: of)?|this turn|first|again|any ?more|please|thanks|what to do|`+
		`about|before|whether|which|what|where|how|on|for|to|i|we|my|the|any|should|want|take|taking|choose|choosing|pick|units?`, func(*wish, []string, int) {})
	g.cues = regexp.MustCompile(`\b(?:` + topic + `|rounds?|odds|units?|attacked|defending|battles?|stake)\b`)
	return g
}

func (g *grammar) readTopics(w *wish, words []string, _ int) {
	named, text := slices.Clip(w.topics), " "+strings.Join(words, " ")+" "
	for word, name := range g.topics {
		if strings.Contains(text, " "+word+" ") {
			named = append(named, name)
		}
	}
	w.topics = lo.FilterMap(g.terms.Topics, func(t Topic, _ int) (string, bool) { return t.Name, slices.Contains(named, t.Name) })
}

// cutLosses takes "I lose a fighter" out of a wish's words.
func (g *grammar) cutLosses(words syntax.Words) (condition.Condition, syntax.Words) {
	start := slices.IndexFunc(lo.Range(len(words)), func(i int) bool { return ownLoss.MatchString(words[i:].String()) })
	if start < 0 || g.terms.Kind == nil {
		return condition.Condition{}, words
	}
	vocabulary := condition.Vocabulary{Scope: condition.OfBattle, Quantities: []condition.Quantity{condition.Losses}, Kind: g.terms.Kind}
	for end := len(words); end > start; end-- {
		c, err := vocabulary.Parse("if " + words[start:end].String())
		if err == nil && !slices.ContainsFunc(c.Tests, func(t condition.Test) bool { return t.Enemy }) {
			return c, slices.Concat(words[:start], words[end:])
		}
	}
	return condition.Condition{}, words
}

var ownLoss = regexp.MustCompile(`^(?:i|we|ive|weve) (?:have )?(?:lose|lost) `)

// countsLosses finds "if I lose 2 units", which would pass for a threshold on the units at stake.
var countsLosses = regexp.MustCompile(`\blos(?:e|ing) (?:at least |more than |over )?\d`)

// read takes the words after "ask". Plain reports that they say nothing but "me".
func (g *grammar) read(typed string, negated bool) (w wish, plain bool, err error) {
	words := syntax.Words(syntax.FoldedWords(typed))
	err = rules.Refuse(ruleWish, "Say when you want to be asked, as in %s. You can ask about %s, and add \"in\" and a place.", g.terms.examples(), g.topicNames())
	if len(words) > maxWishWords {
		return wish{}, false, err
	}
	if w.lost, words = g.cutLosses(words); countsLosses.MatchString(words.String()) {
		return wish{}, false, err
	}
	rest := g.readPhrases(&w, words)
	if len(rest) == 0 {
		return g.complete(w, negated, err)
	}
	// What is no phrase may be the place.
	introduced := rest.Starts("in", "at")
	rest = rest.Trim("in", "at")
	for end := min(maxPlaceWords, len(rest)); end > 0; end-- {
		placed := w
		if len(g.readPhrases(&placed, rest[end:])) > 0 {
			continue
		}
		var unknown error
		if placed.place, unknown = g.terms.FindPlace(rest[:end]); unknown == nil {
			return g.complete(placed, negated, err)
		} else if introduced {
			err = unknown
		}
	}
	return wish{}, false, err
}

func (g *grammar) topicNames() string {
	return strings.Join(lo.Map(g.terms.Topics, func(t Topic, _ int) string { return t.Name }), ", ")
}

// readPhrases takes in the longest phrase that the words begin with, for as long as there is one. It returns the other words.
func (g *grammar) readPhrases(w *wish, words syntax.Words) syntax.Words {
	text := strings.TrimLeft(words.String()+" ", " ")
	for {
		found, i := lo.MaxIndexBy(lo.Map(g.phrases, func(p phrase, _ int) string { return p.pattern.FindString(text) }), func(a, b string) bool { return len(a) > len(b) })
		if found == "" {
			return strings.Fields(text)
		}
		n, _ := strconv.Atoi(lo.FindOrElse(strings.Fields(found), "", syntax.Numeric))
		g.phrases[i].read(w, strings.Fields(found), n)
		text = text[len(found):]
	}
}

// complete gives a wish its default, and refuses one that says both yes and no.
func (g *grammar) complete(w wish, negated bool, refusal error) (wish, bool, error) {
	never := wish{never: true, place: w.place}
	plain := w.when(g.terms) == ""
	switch w.never = w.never || negated; {
	case w.never && w.when(g.terms) != never.when(g.terms):
		return wish{}, false, refusal
	case w.everything:
		w.eachRound, w.topics = false, nil
	case !w.never && len(w.topics) == 0:
		w.eachRound = true
	}
	return w, plain, nil
}

// readWhole reads a line that is all one wish. It reports false if the line does not begin as one.
func (g *grammar) readWhole(line string) (w wish, isWish bool, err error) {
	before, words, negated, found := cutWish(line)
	if !found || before != "" {
		return wish{}, false, nil
	}
	w, _, err = g.read(words, negated)
	return w, true, err
}
