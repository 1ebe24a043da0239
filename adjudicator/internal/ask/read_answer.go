package ask

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const answerVerb = "ANSWER"

// courtesies finds what can stand around an answer without changing it.
var courtesies = regexp.MustCompile(`^(?:(?:ok|okay|please|answer|choice|option|number|i|we|ill|id|will|would|like|want|to|lets|choose|go with|just) )+|(?: (?:please|pls|plz|thanks|thx|thank you|cheers|now))+$`)

// sayings has the everyday words for the verbs of the families' choices. Each row's
// first is what the others stand for, if a question has that verb.
var sayings = [][]string{
	{"fight on", "continue", "carry on", "press on", "go on", "keep going", "keep fighting", "keep attacking", "attack again", "another round", "one more round", "roll again", "roll",
		"stay", "stay up", "remain", "dont retreat", "do not retreat", "no retreat", "dont submerge", "do not submerge", "dont dive", "dont break off", "do not break off"},
	{"retreat", "withdraw", "fall back", "pull back", "pull out", "break off", "run"},
	{"break off", "retreat", "withdraw", "pull out", "go home", "run"},
	{"submerge", "dive"},
	{"lie low", "submerge", "dive", "hide"},
	{"lose", "kill", "remove", "sacrifice", "give up", "take", "reduce", "losses"},
	{"stay", "hold", "stay put", "dont advance", "do not advance", "no advance"},
	{"buy", "spend"},
	{"put", "lose", "take", "take it"},
	{"aim", "pick", "target", "hit"},
	{"pick", "target", "attack", "fight"},
	{"take part", "commit", "fight", "join", "stay up"},
	{"advance", "move in", "take it"},
	{"avoid", "evade"},
	{"send", "react", "react with", "fly"},
	{"split up", "split", "one by one"},
}

// read returns the answer that a line gives, or rules.ErrNoOrder if it does not begin as one.
func (a *asked) read(line string) (Answer, error) {
	text := strings.Join(syntax.FoldedWords(line), " ")
	words, explicit := syntax.Words(strings.Fields(courtesies.ReplaceAllString(text, ""))), strings.HasPrefix(text+" ", "answer ")
	if len(words) == 0 || len(words) > maxWishWords || strings.Contains(line, "?") {
		return Answer{}, lo.Ternary(explicit, a.refusal(), rules.ErrNoOrder)
	}
	explicit = explicit || len(words) == 1 && syntax.Numeric(words[0])
	if n, _ := strconv.Atoi(words[0]); 1 <= n && n <= len(a.Choices) && words[0][0] != '0' { // 0002 would be a hex
		// The number may have been copied with its line.
		if same, err := a.readWords(words[1:]); len(words) == 1 || err == nil && same.Choice == n-1 {
			return a.choose(n - 1), nil
		}
	}
	answer, err := a.readWords(words)
	if verb, _, _ := strings.Cut(a.Choices[0].Line, " "); errors.Is(err, rules.ErrNoOrder) && lo.EveryBy(a.Choices, beginsWith(verb)) {
		if answer, err := a.readWords(append(syntax.Words{verb}, words...)); err == nil { // "2 infantry" for "lose 2 infantry"
			return answer, nil
		}
	}
	if errors.Is(err, rules.ErrNoOrder) && explicit {
		err = a.refusal()
	}
	return answer, err
}

// readWords takes an answer that begins with its verb.
func (a *asked) readWords(words syntax.Words) (Answer, error) {
	words = a.withoutPlace(a.inOwnWords(words))
	if a.Picks != nil && a.Picks.declines(words) {
		words = syntax.Words{a.Picks.Verb, nothing}
	}
	if len(words) == 0 {
		return Answer{}, rules.ErrNoOrder
	}
	var fitting []int
	for i, c := range a.Choices {
		listed := syntax.FoldedWords(c.Line)
		if slices.Equal(a.withoutPlace(listed), words) {
			return a.choose(i), nil
		}
		if listed[0] == words[0] && shortens(words[1:].Without("to", "toward", "towards", "into", "the", "my", "with", "on"), listed[1:]) {
			fitting = append(fitting, i)
		}
	}
	switch {
	case a.Picks != nil && words[0] == a.Picks.Verb && len(words) > 1:
		picked, err := a.Picks.read(words[1:].Trim("my", "with", "on"))
		if err != nil {
			return Answer{}, err
		}
		return a.pick(picked), nil
	case len(fitting) == 1:
		return a.choose(fitting[0]), nil
	case a.hasVerb(words[0]):
		return Answer{}, a.refusal()
	}
	return Answer{}, rules.ErrNoOrder
}

func (a *asked) hasVerb(word string) bool { return slices.ContainsFunc(a.Choices, beginsWith(word)) }

func beginsWith(verb string) func(Choice) bool {
	return func(c Choice) bool { return strings.HasPrefix(c.Line+" ", verb+" ") }
}

// inOwnWords replaces an everyday saying by the question's verb.
func (a *asked) inOwnWords(words syntax.Words) syntax.Words {
	text, longest, meant := words.String()+" ", "", ""
	for _, row := range sayings {
		for _, saying := range row {
			if a.hasVerb(row[0]) && strings.HasPrefix(text, saying+" ") && len(saying) > len(longest) {
				longest, meant = saying, row[0]
			}
		}
	}
	return strings.Fields(meant + text[len(longest):])
}

// withoutPlace drops "from Poland", where the question is about Poland.
func (a *asked) withoutPlace(words syntax.Words) syntax.Words {
	place := strings.Join(syntax.FoldedWords(a.Place), " ")
	return strings.Fields(strings.NewReplacer(" from "+place+" ", " ", " in "+place+" ", " ", " at "+place+" ", " ").Replace(words.String() + " "))
}

// shortens reports whether each typed word begins one of a choice's, in sequence. A number must be whole.
func shortens(typed, listed []string) bool {
	for _, word := range listed {
		if len(typed) > 0 && (word == typed[0] || !syntax.Numeric(word) && len(typed[0]) > 2 && strings.HasPrefix(word, typed[0])) {
			typed = typed[1:]
		}
	}
	return len(typed) == 0
}

func (a *asked) choose(i int) Answer {
	answer := Answer{Choice: i, line: a.Choices[i].Line}
	if words := syntax.Words(syntax.FoldedWords(answer.line)); a.Picks != nil && words.Starts(a.Picks.Verb) {
		answer.Picked, _ = a.Picks.read(words[1:]) // Picks.Choice wrote it, and "nothing" gives nil
	}
	return answer
}

func (a *asked) pick(picked Picked) Answer {
	line := a.Picks.Choice(picked).Line
	return Answer{Choice: slices.IndexFunc(a.Choices, func(c Choice) bool { return c.Line == line }), Picked: picked, line: line}
}

func (a *asked) refusal() error {
	choices := lo.Map(a.Choices, func(c Choice, i int) string { return fmt.Sprintf("%d to %s", i+1, c.Line) })
	return rules.Refuse(ruleQuestion, "That is not one of the choices. Reply %s.", strings.Join(choices, "; "))
}

func (answer Answer) order() rules.Order {
	return rules.Order{Text: answerVerb + " " + answer.line, Claims: []string{"answer"}}
}

func isAnswer(o rules.Order) bool { return strings.HasPrefix(o.Text, answerVerb+" ") }
func isWish(o rules.Order) bool   { return strings.HasPrefix(o.Text, wishVerb+" ") }

// refuseUnasked is the answer to an answer that no question waits for.
func refuseUnasked() *rules.Refusal {
	return rules.Refuse(ruleQuestion, "No question waits for your answer. If one did, its time has run out and your orders have decided, as the report tells.")
}
