package rulecase

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/rules"
)

// game is one case being played.
type game struct {
	scenarios Scenarios
	// runs is how often a phase is resolved to test its odds.
	runs     int
	scenario rules.Scenario
	position rules.Position
	options  rules.Options
	standing map[rules.Seat]rules.StandingOrders

	// lines and dice are for the open phase.
	lines []*orderLine
	dice  scriptedDice
	// rulings are those of the last phase, once one is resolved.
	rulings  []rules.Ruling
	resolved bool
	answers  []answer
	// earlier has the phases of an interrupted turn.
	earlier []rules.Played

	// facts are all that have changed the position, for the replay at the end.
	facts []rules.Fact
	// line is the line of the file that holds the present step.
	line       int
	assertions int
}

func (g *game) do(s step) error {
	if s.verb == "scenario" {
		return g.open(s.words)
	}
	if g.position == nil {
		return errors.New("a case begins with its scenario")
	}
	actions := map[string]func(string) error{
		"option": g.option, "given": g.given, "standing": g.addStanding, "orders": g.addOrders,
		"waive": g.waive, "dice": g.dice.add, "resolve": g.resolve, "ask": g.ask,
	}
	assertions := map[string]func(string) error{
		"accepted": g.accepted, "refused": g.refused,
		"ruling": g.ruling, "verbatim": g.verbatim, "confided": g.confided, "rulings": g.rulingCount, "no": g.no,
		"expect": g.expect, "acting": g.acting, "winner": g.winner,
		"secret": g.secret, "public": g.public, "sees": g.sees, "misses": g.misses,
		"shows": g.shows, "unchanged": g.unchanged, "foretold": g.foretold,
	}
	if act, ok := actions[s.verb]; ok {
		return act(s.words)
	}
	if assert, ok := assertions[s.verb]; ok {
		g.assertions++
		return assert(s.words)
	}
	return fmt.Errorf("unknown step %q", s.verb)
}

func (g *game) open(name string) error {
	s, ok := g.scenarios[name]
	if !ok {
		return fmt.Errorf("unknown scenario %q", name)
	}
	s = ask.Wrap(s)
	*g = game{
		scenarios: g.scenarios, runs: g.runs, scenario: s, position: s.Open(), options: s.Info().Defaults(),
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

// cutSeat reads "seat: words".
func (g *game) cutSeat(text string) (rules.Seat, string, error) {
	seat, words, _ := strings.Cut(text, ":")
	if g.scenario.Info().Seat(rules.Seat(seat)) == nil {
		return "", "", fmt.Errorf("%q is not a seat followed by a colon", seat)
	}
	return rules.Seat(seat), strings.TrimSpace(words), nil
}

func (g *game) addStanding(text string) error {
	seat, words, err := g.cutSeat(text)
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
	orders, err := g.checkOrders()
	if err != nil {
		return err
	}
	g.rulings, err = rules.Resolution{Options: g.options, Orders: orders, Standing: g.standing, Earlier: g.earlier}.Play(g.position, &g.dice)
	played := rules.Played{Options: maps.Clone(g.options), Orders: orders, Standing: maps.Clone(g.standing)}
	for _, r := range g.rulings {
		g.facts, played.Dice = append(g.facts, r.Facts...), append(played.Dice, r.Dice...)
	}
	if g.earlier = append(g.earlier, played); !ask.Waits(g.position) {
		g.earlier = nil
	}
	if len(g.dice.values) > 0 {
		err = errors.Join(err, fmt.Errorf("the dice %v were not rolled", g.dice.values))
	}
	if err = errors.Join(err, g.dice.err); err != nil {
		return fmt.Errorf("%w%s", err, g.transcript())
	}
	g.lines, g.resolved = nil, true
	return nil
}

// replay stores the facts as JSON, and applies them to a fresh position.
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
