package command

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// correctVerb looks for a verb of which the line's first word is a mistyping, and
// returns the line with that verb and a refusal that suggests it.
func (cl *Classifier) correctVerb(c Command) (Command, bool) {
	first, args, _ := strings.Cut(c.Text, " ")
	word := strings.ToUpper(strings.TrimRight(first, ":,!?."))
	inCapitals := strings.HasPrefix(first, word)
	// A negation is no typo, and to correct "Dont" or "Not" would propose the opposite.
	if syntax.MoodOf(first) == syntax.Negated || slices.ContainsFunc(cl.orderVerbs(), func(v rules.Verb) bool { return v.Called(word) }) {
		return c, false
	}
	for _, v := range cl.orderVerbs() {
		corrected := strings.TrimSpace(v.Word + " " + args)
		if isTypoOf(word, v.Word) && (inCapitals && args != "" || cl.isOrder(corrected)) {
			c.Verb, c.Refusal = Order, didYouMean(first, corrected)
			return c, true
		}
	}
	v := nearestVerb(word)
	if v == Chat {
		return c, false
	}
	// A lone word in small letters may be the writer's name, as "Don" is, and not a mistyped DONE.
	likely := v.spec().fits(args) && (inCapitals && len(word) > 3 || args != "" && len(v) > 3 && cl.suitsOnly(v, args))
	// To miss a CHECK rolls dice. A wrong letter is more likely a name: Chuck.
	likely = likely || v.Is(Trial) && args == "" && (len(word) != len(v) || sameLetters(word, string(v)))
	if likely {
		c.Verb, c.Refusal = v, didYouMean(first, strings.TrimSpace(string(v)+" "+args))
	}
	return c, likely
}

// suitsOnly reports whether args could hardly follow any other word than v's.
func (cl *Classifier) suitsOnly(v Verb, args string) bool {
	if v == Standing && cl.inGame() {
		return slices.ContainsFunc(cl.sender.Scenario.Rules.Info().Seats, func(s rules.SeatInfo) bool {
			_, err := cl.sender.Position.ParseStanding(s.Seat, args)
			return err == nil
		})
	}
	expected := v.spec().args
	return expected != anyWords && expected != someWords && expected != fewWords && strings.ContainsAny(args, "@0123456789")
}

// supplyVerb looks for a standing order, or a lone name such as an option's, that
// lacks its verb. It returns the line with a refusal that suggests one.
func (cl *Classifier) supplyVerb(c Command) (Command, bool) {
	if !cl.sender.TakesPart {
		return c, false
	}
	oneWord := !strings.Contains(c.Text, " ")
	if !oneWord && cl.suitsOnly(Standing, c.Text) {
		c.Verb, c.Refusal = Standing, rules.Refuse("", "Did you mean STANDING %s? Start a remark with #.", c.Text)
	}
	for _, v := range cl.orderVerbs() {
		if oneWord && strings.Contains(c.Text, "-") && cl.isOrder(v.Word+" "+c.Text) {
			c.Verb, c.Refusal = Order, didYouMean(c.Text, v.Word+" "+c.Text)
		}
	}
	return c, c.Refusal != nil
}

// Resembles returns the Filing verb that a line of chat differs from by a wrong
// letter, as "Dane" does from DONE, or else Chat.
func (c Command) Resembles() Verb {
	if v := nearestVerb(strings.ToUpper(c.Text)); v.Is(Filing) && len(c.Text) == len(v) {
		return v
	}
	return Chat
}

// nearestVerb returns Chat if the word is a mistyping of no verb.
func nearestVerb(word string) Verb {
	for _, s := range table {
		if s.verb != Play && isTypoOf(word, string(s.verb)) { // PLAN is a likelier word
			return s.verb
		}
	}
	return Chat
}

func isTypoOf(typed, word string) bool {
	if typed == word || len(typed) < 3 || len(typed) > len(word)+2 {
		return false
	}
	return syntax.Distance(typed, word) <= max(1, len(word)/4)
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

func didYouMean(typed, corrected string) error {
	return rules.Refuse("", "%s is no command. Did you mean %s?", prose.Quote(typed), corrected)
}
