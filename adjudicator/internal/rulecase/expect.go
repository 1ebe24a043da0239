package rulecase

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (g *game) transcript() string {
	var b strings.Builder
	for _, r := range g.rulings {
		fmt.Fprintf(&b, "\n\t%s %s", r.Rule, r.Text)
	}
	return b.String()
}

func (g *game) ruling(text string) error {
	rule, words := firstWord(text)
	if !slices.ContainsFunc(g.rulings, func(r rules.Ruling) bool { return r.Rule == rule && says(r.Text, words) }) {
		return fmt.Errorf("there is no such ruling among:%s", g.transcript())
	}
	return nil
}

// expect compares states part by part, so that a case names only what it is about.
func (g *game) expect(text string) error {
	subject, wanted, _ := strings.Cut(text, ": ")
	for _, entry := range g.position.Ledger() {
		if entry.Subject != subject {
			continue
		}
		for part := range strings.SplitSeq(wanted, ", ") {
			if !slices.Contains(strings.Split(entry.State, ", "), part) {
				return fmt.Errorf("the ledger has %s: %s%s", subject, entry.State, g.transcript())
			}
		}
		return nil
	}
	return fmt.Errorf("the ledger has no subject %q", subject)
}

func (g *game) acting(words string) error {
	var seats []string
	for _, duty := range g.position.Prompt(g.options).Acting {
		seats = append(seats, string(duty.Seat))
	}
	if got := strings.Join(seats, ", "); got != words {
		return fmt.Errorf("the seats to act are %q", got)
	}
	return nil
}

func (g *game) winner(text string) error {
	end := g.position.Prompt(g.options).End
	if end == nil {
		return errors.New("the game is not over")
	}
	if side, words, _ := strings.Cut(text, ":"); side != end.Winner || !says(end.Text, words) {
		return fmt.Errorf("the winner is %q: %s", end.Winner, end.Text)
	}
	return nil
}

// ask puts a question, or asks for the FORM, with the seat's orders on file.
func (g *game) ask(text string) error {
	seat, line, err := g.addressed(text)
	if err != nil {
		return err
	}
	orders, err := g.judge()
	if err != nil {
		return err
	}
	brief := g.brief(seat)
	brief.Orders = orders[seat]
	var sections []view.Section
	var form []string
	switch question, words := firstWord(line); {
	case question == "FORM":
		sections, form = rules.Form(g.position, brief)
	case words == "":
		sections = g.position.Describe(brief)
	default:
		sections, err = rules.Answer(g.position, brief, rules.Question(question), words)
	}
	g.shown = markdown(sections) + strings.Join(form, "\n")
	if err != nil {
		g.shown = err.Error()
	}
	return nil
}

// shows looks for the words within one paragraph, item or row of the answer.
func (g *game) shows(words string) error {
	if !slices.ContainsFunc(strings.Split(g.shown, "\n"), func(line string) bool { return says(line, words) }) {
		return fmt.Errorf("the answer was:\n%s", g.shown)
	}
	return nil
}

// not turns round the two steps that search for words.
func (g *game) not(text string) error {
	verb, words := firstWord(text)
	search := map[string]func(string) error{"ruling": g.ruling, "shows": g.shows}[verb]
	if search == nil {
		return errors.New(`"not" goes before "ruling" or "shows"`)
	}
	if search(words) == nil {
		return fmt.Errorf("it is there:%s\n%s", g.transcript(), g.shown)
	}
	return nil
}
