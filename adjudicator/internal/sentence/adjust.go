package sentence

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Adjuster is what a family makes of a gamemaster's ADJUST. It works on a copy of the position.
type Adjuster interface {
	// Lexicon has the names of every side. See [Lexicon.AddEditWords].
	Lexicon() *Lexicon
	// Manual reads the manual's words. Where they are none of its forms, its refusal lists those.
	Manual(line string) Step
	// Steps carry out an edit. The error is a refusal, or ErrUnclear.
	Steps(Edit) ([]Step, error)
	// Apply changes the copy, so that each step sees those before it.
	Apply(rules.Fact) error
}

// Step returns a sentence that says exactly what is done, and the facts that do it.
type Step func() (done string, facts []rules.Fact, err error)

// signedSetting matches "SET points +5", whose sign the manual's forms would drop.
var signedSetting = regexp.MustCompile(`(?i)^\W*set\b(\D*` + signedNumber + `|.*` + signedNumber + `\W*$)`)

const signedNumber = `(\+[^\pL\d]*|-[^\pL\d]+|[−–—][^\pL\d]*)\d{1,3}\b`

// Adjust reads the words after ADJUST: in the manual's form if they have it, and
// otherwise as everyday words. Its error is a refusal.
func Adjust(a Adjuster, line string) (string, []rules.Fact, error) {
	manual := a.Manual(line)
	if signedSetting.MatchString(line) {
		manual = func() (string, []rules.Fact, error) {
			return "", nil, rules.Refuse("", "That takes the new figure itself, with no sign.")
		}
	}
	done, facts, manualErr := manual()
	if manualErr == nil && syntax.MoodOf(line) == syntax.Plain {
		return done, facts, nil
	}
	line = strings.ReplaceAll(line, "−", "-") // the minus sign is no word to splitWords
	words := splitWords(line)
	if len(words) == 0 {
		return "", nil, manualErr
	}
	if len(words) > maxWords {
		return "", nil, rules.Refuse("", "This is too long to read. Write one ADJUST for each change.")
	}
	s := scan(a.Lexicon(), line, words)
	// The manual has "no" and "none" as values of settings.
	switch mood := s.moodOutsideNames(); {
	case manualErr == nil && (mood == syntax.Plain || mood == syntax.Negated && words[0].key == "set"):
		return done, facts, nil
	case mood != syntax.Plain && (s.asked || !endsInValue(words)):
		return "", nil, refuseEditMood(mood)
	case mood != syntax.Plain:
		return "", nil, manualErr
	}
	done, facts, err := s.adjust(a)
	if errors.Is(err, ErrUnclear) {
		err = s.adviseEdit(manualErr)
	}
	return done, facts, err
}

// endsInValue is true of a setting that is given as "no" or "none".
func endsInValue(words []word) bool {
	return len(words) > 1 && words[0].key == "set" && syntax.Is(words[len(words)-1].key, "no", "none")
}

func (s scanned) adjust(a Adjuster) (string, []rules.Fact, error) {
	var sentences []string
	var all []rules.Fact
	for _, tokens := range splitEdits(s.tokens) {
		steps, err := s.stepsOf(a, tokens)
		if err != nil {
			return "", nil, err
		}
		for _, step := range steps {
			done, facts, err := step()
			for _, f := range facts {
				if err == nil {
					err = a.Apply(f)
				}
			}
			if err != nil {
				return "", nil, err
			}
			sentences, all = append(sentences, done), append(all, facts...)
		}
	}
	return strings.Join(sentences, " "), all, nil
}

func (s scanned) stepsOf(a Adjuster, tokens []token) (steps []Step, err error) {
	e, err := readEdit(s.lexicon, tokens)
	if err == nil {
		steps, err = a.Steps(e)
	}
	if setting := s.asSetting(tokens); errors.Is(err, ErrUnclear) && setting != "" {
		if _, _, refused := a.Manual(setting)(); refused == nil {
			return []Step{a.Manual(setting)}, nil
		}
	}
	return steps, err
}

// asSetting writes "the weather is mud" as "SET weather mud", for the settings that
// only a module knows. It is empty if the words may mean anything but to set.
func (s scanned) asSetting(tokens []token) string {
	sets := func(t token) bool {
		return t.class == copula || t.class == verb && Action(t.value) == Set && t.form != past
	}
	sums := func(t token) bool { return t.is(more, less) || t.key == "+" || t.class == dash }
	if !slices.ContainsFunc(tokens, sets) || slices.ContainsFunc(tokens, sums) {
		return ""
	}
	setting := []string{"SET"}
	for _, t := range tokens {
		if !sets(t) && t.class != courtesy && t.class != determiner && t.class != to && t.class != stop {
			setting = append(setting, t.typed)
		}
	}
	return strings.Join(setting, " ")
}

// moodOutsideNames is not misled by a name such as "Cape May".
func (s scanned) moodOutsideNames() syntax.Mood {
	if s.asked {
		return syntax.Asked
	}
	return syntax.MoodOf(strings.Join(lo.Map(s.tokens, func(t token, _ int) string {
		if (t.class == place || t.class == unit) && !t.guessed {
			return "name"
		}
		return t.typed
	}), " "))
}

// refuseEditMood proposes no change, since any could be the opposite of what was meant.
func refuseEditMood(mood syntax.Mood) error {
	return rules.Refuse("", "%s, so nothing is changed. After ADJUST write only what is to be so now.", map[syntax.Mood]string{
		syntax.Negated: "This says what is not so",
		syntax.Asked:   "This is a question",
		syntax.Hedged:  "This leaves a choice or a condition open",
		syntax.Past:    "This tells of the past",
	}[mood])
}

// adviseEdit names the word that was not understood, unless the manual's refusal does.
func (s scanned) adviseEdit(manualErr error) error {
	sides := lo.Uniq(lo.FilterMap(s.tokens, func(t token, _ int) (string, bool) { return t.value, t.class == own }))
	switch {
	case s.words[0].key != "set" && s.mood() == syntax.Past:
		return refuseEditMood(syntax.Past)
	case len(sides) > 1:
		return rules.Refuse("", "This names more than one side. Write one ADJUST for each.")
	}
	refusal := rules.AsRefusal(manualErr)
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.class == unknown && t.key != "0" })
	if i < 0 && s.words[0].key != "set" && lo.CountBy(s.tokens, func(t token) bool { return t.class == place || t.class == numbered }) > 1 &&
		slices.ContainsFunc(s.tokens, func(t token) bool { return t.class == and }) {
		return rules.Refuse("", "It is not clear where the first change ends. Write one ADJUST for each.")
	}
	if i < 0 || strings.Contains(refusal.Text, s.tokens[i].typed) || s.words[0].key == "set" {
		return refusal
	}
	word := prose.Quote(s.tokens[i].typed)
	if name := s.resemblesName(i); name != "" {
		return rules.Refuse("", "The judge does not know the word %s. Did you mean %s?", word, name)
	}
	return rules.Refuse(refusal.Rule, "The judge does not know the word %s. %s", word, refusal.Text)
}
