package ask

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Question is a choice that is put to a seat. It is public, so nothing in it may
// depend on an order or a standing order: not the sequence of its choices, nor their odds.
type Question struct {
	// Text follows "was asked": "whether to fight on".
	Text    string   `json:"text,omitempty"`
	Choices []Choice `json:"choices"`
	// Picks, if set, lets the seat make up an answer of its own.
	Picks *Picks `json:"picks,omitempty"`

	// Situation is the state of the battle, a sentence to an item.
	Situation []string `json:"situation,omitempty"`
	// Advised is the index of the stand-in's choice.
	Advised int `json:"advised,omitempty"`
}

// Choice is an answer that a question lists.
type Choice struct {
	// Line begins with a verb in small letters: "retreat to Poland".
	Line string `json:"line"`
	// Outlook says in sentences what is likely to come of it.
	Outlook string `json:"outlook,omitempty"`
}

// Answer is what a seat has chosen.
type Answer struct {
	// Choice is an index into Question.Choices, or -1 for picks that are not listed.
	Choice int
	// Picked is nil unless the answer is made of the question's Picks.
	Picked Picked

	line string
}

// asked is the fact that a question waits for its answer.
type asked struct {
	subject
	Question
}

// subject tells a question from the others of its phase.
type subject struct {
	Seat  rules.Seat `json:"seat"`
	Topic string     `json:"topic"`
	Place string     `json:"place"`
	Round int        `json:"round,omitempty"`
}

func (s subject) where() string {
	if s.Round == 0 {
		return s.Place
	}
	return fmt.Sprintf("%s, round %d", s.Place, s.Round)
}

// Kind implements rules.Fact.
func (asked) Kind() (string, int) { return "ask.asked", 1 }

// WithoutWording implements rules.Worded.
func (a asked) WithoutWording() rules.Fact {
	bare := asked{subject: a.subject}
	bare.Choices = lo.Map(a.Choices, func(c Choice, _ int) Choice { return Choice{Line: c.Line} })
	if a.Picks != nil {
		picks := *a.Picks
		picks.Items = lo.Map(picks.Items, func(item Item, _ int) Item { item.Aliases = nil; return item })
		bare.Picks = &picks
	}
	return bare
}

// interrupted is the first fact of a phase that ends in a question.
type interrupted struct{}

// Kind implements rules.Fact.
func (interrupted) Kind() (string, int) { return "ask.interrupted", 1 }

// resumed is the first fact after a question.
type resumed struct {
	// Finishes is set if no further question follows.
	Finishes bool `json:"finishes,omitempty"`
	// Restarts takes the position back to the start of the interrupted phase.
	Restarts bool `json:"restarts,omitempty"`
}

// Kind implements rules.Fact.
func (resumed) Kind() (string, int) { return "ask.resumed", 1 }

var factTypes = rules.NewFactTypes(interrupted{}, asked{}, resumed{})

// section lays the question out for the seat that is asked.
func (a *asked) section() view.Section {
	var own view.Block
	if a.Picks != nil {
		own = compose.Text("Or write your own, as those are written. %s", a.Picks.explain())
	}
	return compose.Section(a.where()+": "+a.Text, compose.List(a.Situation...), compose.Text("Reply with a number, and nothing else is needed:"), a.listed(), own,
		compose.Text(`To leave the rest of this battle to your orders, add "and stop asking". After PASS, or with no answer in time, they decide all that is left of the turn.`))
}

// odds is the answer to ODDS about the battle, for anybody.
func (a *asked) odds() view.Section {
	return compose.Section(a.where()+": "+a.Text, compose.List(a.Situation...), a.listed())
}

func (a *asked) listed() view.Block {
	return compose.List(lo.Map(a.Choices, func(c Choice, i int) string {
		return prose.Join(" ", fmt.Sprintf("%d: %s.", i+1, prose.Capitalise(c.Line)), c.Outlook)
	})...)
}

// form has each answer ready to copy.
func (a *asked) form() []string {
	lines := lo.Map(a.Choices, func(c Choice, i int) string { return fmt.Sprintf("# %d: %s", i+1, c.Line) })
	return slices.Concat(lines, []string{answerVerb + " " + view.Blank})
}
