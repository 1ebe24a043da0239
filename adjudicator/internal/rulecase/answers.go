package rulecase

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// ask puts a question, or asks for the FORM, with the seat's orders on file.
func (g *game) ask(text string) error {
	seat, line, err := g.cutSeat(text)
	if err != nil {
		return err
	}
	orders, err := g.checkOrders()
	if err != nil {
		return err
	}
	context := g.seatContext(seat)
	context.Orders = orders[seat]
	var sections []view.Section
	var form []string
	position := g.seenBy(seat)
	switch question, words := firstWord(line); {
	case question == "FORM":
		sections, form = rules.Form(position, context)
	case words == "":
		sections = position.Describe(context)
	default:
		sections, err = rules.Answer(position, context, rules.Question(question), words)
	}
	a := answer{text: markdown(sections) + strings.Join(form, "\n")}
	if err != nil {
		a = answer{text: err.Error(), refused: true}
	}
	g.answers = append(g.answers, a)
	return nil
}

// answer is the reply to a question, with each paragraph, item and row on a line of its own.
type answer struct {
	text    string
	refused bool
}

func (a answer) shows(words string) bool {
	return slices.ContainsFunc(strings.Split(a.text, "\n"), func(line string) bool { return containsWords(line, words) })
}

func (g *game) shows(words string) error {
	if len(g.answers) == 0 {
		return errors.New("this step must follow an ask")
	}
	if last := g.answers[len(g.answers)-1]; !last.shows(words) {
		return fmt.Errorf("the answer was:\n%s", last.text)
	}
	return nil
}

// lastTwoAnswers fails on a refused question, which would show nothing whatever the rules did.
func (g *game) lastTwoAnswers() (before, after answer, err error) {
	n := len(g.answers)
	if n < 2 {
		return answer{}, answer{}, errors.New("this step must follow two asks")
	}
	before, after = g.answers[n-2], g.answers[n-1]
	if after.refused {
		err = fmt.Errorf("the question was refused: %s", after.text)
	}
	return before, after, err
}

func (g *game) noLongerShows(words string) error {
	before, after, err := g.lastTwoAnswers()
	switch {
	case err != nil:
		return err
	case !before.shows(words):
		return fmt.Errorf("the answer before did not show it either:\n%s", before.text)
	case after.shows(words):
		return fmt.Errorf("the answer still shows it:\n%s", after.text)
	}
	return nil
}

func (g *game) unchanged(words string) error {
	before, after, err := g.lastTwoAnswers()
	switch {
	case words != "":
		return errors.New(`"unchanged" stands alone`)
	case err != nil:
		return err
	case before != after:
		return fmt.Errorf("the answer was:\n%s\nand is:\n%s", before.text, after.text)
	}
	return nil
}
