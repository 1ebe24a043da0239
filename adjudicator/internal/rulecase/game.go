package rulecase

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

// game is one case being played.
type game struct {
	scenarios Scenarios
	scenario  rules.Scenario
	position  rules.Position
	options   rules.Options
	standing  map[rules.Seat]rules.StandingOrders

	// written and dice are for the open phase; rulings are the last one's.
	written []*written
	dice    script
	rulings []rules.Ruling
	// shown is the judge's last answer, as text.
	shown string

	facts    []rules.Fact
	line     int
	asserted int
}

func (g *game) do(s step) error {
	if s.verb == "scenario" {
		return g.open(s.words)
	}
	if g.position == nil {
		return errors.New("a case begins with its scenario")
	}
	actions := map[string]func(string) error{
		"option": g.option, "given": g.given, "standing": g.stand, "orders": g.write,
		"waive": g.waive, "dice": g.dice.add, "resolve": g.resolve, "ask": g.ask,
	}
	assertions := map[string]func(string) error{
		"accepted": g.accepted, "refused": g.refused, "ruling": g.ruling, "expect": g.expect,
		"acting": g.acting, "winner": g.winner, "shows": g.shows, "not": g.not,
	}
	if act, ok := actions[s.verb]; ok {
		return act(s.words)
	}
	if assert, ok := assertions[s.verb]; ok {
		g.asserted++
		return assert(s.words)
	}
	return fmt.Errorf("unknown step %q", s.verb)
}

func (g *game) open(name string) error {
	s, ok := g.scenarios[name]
	if !ok {
		return fmt.Errorf("unknown scenario %q", name)
	}
	*g = game{
		scenarios: g.scenarios, scenario: s, position: s.Open(), options: s.Info().Defaults(),
		standing: map[rules.Seat]rules.StandingOrders{},
	}
	return nil
}

func (g *game) option(words string) error {
	name, typed := firstWord(words)
	for _, o := range g.scenario.Info().Options {
		if value, ok := o.Read(typed); ok && o.Name == name {
			g.options[name] = value
			return nil
		}
	}
	return fmt.Errorf("there is no option %s that can be %q", name, typed)
}

func (g *game) given(words string) error {
	_, facts, err := g.position.Adjust(words)
	for _, f := range facts {
		err = errors.Join(err, g.position.Apply(f))
	}
	g.facts = append(g.facts, facts...)
	return err
}

// addressed reads "seat: words".
func (g *game) addressed(text string) (rules.Seat, string, error) {
	seat, words, _ := strings.Cut(text, ":")
	if g.scenario.Info().Seat(rules.Seat(seat)) == nil {
		return "", "", fmt.Errorf("%q is not a seat followed by a colon", seat)
	}
	return rules.Seat(seat), strings.TrimSpace(words), nil
}

func (g *game) stand(text string) error {
	seat, words, err := g.addressed(text)
	if err != nil {
		return err
	}
	s, err := g.position.ParseStanding(seat, words)
	if err != nil {
		return err
	}
	if again, err := g.position.ParseStanding(seat, s.Text); err != nil || again != s {
		return fmt.Errorf("the standing order %q does not parse back to itself", s.Text)
	}
	g.standing[seat] = g.standing[seat].With(s)
	return nil
}

func (g *game) resolve(string) error {
	if end := g.position.Prompt(g.options).End; end != nil {
		return fmt.Errorf("the game is over: %s", end.Text)
	}
	orders, err := g.judge()
	if err != nil {
		return err
	}
	g.rulings, err = rules.Resolution{Options: g.options, Orders: orders, Standing: g.standing}.Play(g.position, &g.dice)
	for _, r := range g.rulings {
		g.facts = append(g.facts, r.Facts...)
	}
	if len(g.dice.values) > 0 {
		err = errors.Join(err, fmt.Errorf("the dice %v were not rolled", g.dice.values))
	}
	if err = errors.Join(err, g.dice.err); err != nil {
		return fmt.Errorf("%w%s", err, g.transcript())
	}
	g.written = nil
	return nil
}

// replay folds the facts, by way of JSON, into a fresh position.
func (g *game) replay() error {
	p := g.scenario.Open()
	for _, f := range g.facts {
		kind, version := f.Kind()
		data, err := json.Marshal(f)
		if err != nil {
			return err
		}
		if f, err = g.scenario.Decode(kind, version, data); err != nil {
			return err
		}
		if err := p.Apply(f); err != nil {
			return err
		}
	}
	if !slices.Equal(p.Ledger(), g.position.Ledger()) {
		return errors.New("replaying the facts gives another position")
	}
	return nil
}

// script is dice that fall as a case says.
type script struct {
	values []int
	err    error
}

func (s *script) add(words string) error {
	for word := range strings.FieldsSeq(words) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return fmt.Errorf("%q is not a die", word)
		}
		s.values = append(s.values, n)
	}
	return nil
}

// Roll implements dice.Roller.
func (s *script) Roll(label string, sides int) dice.Die {
	die := dice.Die{Label: label, Sides: sides, Value: 1}
	if len(s.values) == 0 || s.values[0] < 1 || s.values[0] > sides {
		s.err = errors.Join(s.err, fmt.Errorf("the case gives no die from 1 to %d for %s", sides, label))
		return die
	}
	die.Value, s.values = s.values[0], s.values[1:]
	return die
}
