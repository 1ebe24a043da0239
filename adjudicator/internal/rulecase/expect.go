package rulecase

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

func (g *game) transcript() string {
	var b strings.Builder
	for _, r := range g.rulings {
		fmt.Fprintf(&b, "\n\t%s %s", r.Rule, r.Text)
		if r.Secret {
			fmt.Fprintf(&b, " (secret: %s)", r.Seat)
		}
	}
	return b.String()
}

func (g *game) ruling(text string) error { return g.findRuling(text, containsWords) }

// verbatim is for a ruling that must give nothing more away, such as a standing order.
func (g *game) verbatim(text string) error {
	return g.findRuling(text, func(got, want string) bool { return got == want })
}

// confided expects something that one seat alone is told: "confided germany CO-1 was left out".
func (g *game) confided(text string) error {
	seat, rest := firstWord(text)
	rule, words := firstWord(rest)
	asides := lo.FlatMap(g.rulings, func(r rules.Ruling, _ int) []rules.Aside { return r.Asides })
	if !slices.ContainsFunc(asides, func(a rules.Aside) bool {
		return string(a.Seat) == seat && a.Rule == rule && containsWords(a.Text, words)
	}) {
		return fmt.Errorf("that is not among what was confided: %v", asides)
	}
	return nil
}

func (g *game) findRuling(text string, matches func(text, words string) bool) error {
	rule, words := firstWord(text)
	if !slices.ContainsFunc(g.rulings, func(r rules.Ruling) bool { return r.Rule == rule && matches(r.Text, words) }) {
		return fmt.Errorf("there is no such ruling among:%s", g.transcript())
	}
	return nil
}

// no expects something to be absent. It never searches for words that the case
// has not seen, because such a step would go on passing after a rewording.
func (g *game) no(text string) error {
	what, rest := firstWord(text)
	if verb, words := firstWord(rest); what == "longer" && verb == "shows" {
		return g.noLongerShows(words)
	}
	switch what {
	case "ruling":
		return g.countRulings(rest, 0)
	case "fact":
		return g.noFact(rest)
	}
	return errors.New(`write "no ruling RULE", "no fact KIND" or "no longer shows WORDS"`)
}

func (g *game) rulingCount(text string) error {
	rule, number := firstWord(text)
	want, err := strconv.Atoi(number)
	if err != nil {
		return fmt.Errorf("%q is not a number of rulings", number)
	}
	return g.countRulings(rule, want)
}

var errNotResolved = errors.New("this step must follow a resolve")

func (g *game) countRulings(rule string, want int) error {
	if !slices.ContainsFunc(g.scenario.Info().Rules, func(r rules.Rule) bool { return r.ID == rule }) {
		return fmt.Errorf("%q is not the id of one of the scenario's rules", rule)
	}
	if !g.resolved {
		return errNotResolved
	}
	if got := lo.CountBy(g.rulings, func(r rules.Ruling) bool { return r.Rule == rule }); got != want {
		return fmt.Errorf("%s is cited by %d of:%s", rule, got, g.transcript())
	}
	return nil
}

func (g *game) noFact(kind string) error {
	// Every kind has a version 1, which stays readable for ever.
	if _, err := g.scenario.Decode(kind, 1, []byte("{}")); err != nil {
		return fmt.Errorf("%q is not the kind of one of the scenario's facts", kind)
	}
	if !g.resolved {
		return errNotResolved
	}
	for _, r := range g.rulings {
		for _, f := range r.Facts {
			if got, _ := f.Kind(); got == kind {
				return fmt.Errorf("%s came with the ruling %s %s", kind, r.Rule, r.Text)
			}
		}
	}
	return nil
}

// expect compares states part by part, so that a case names only what it is about.
func (g *game) expect(text string) error { return g.expectIn(g.position, text) }

func (g *game) expectIn(p rules.Position, text string) error {
	subject, wanted, _ := strings.Cut(text, ": ")
	for _, entry := range p.Ledger() {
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
	if side, words, _ := strings.Cut(text, ":"); side != end.Winner || !containsWords(end.Text, words) {
		return fmt.Errorf("the winner is %q: %s", end.Winner, end.Text)
	}
	return nil
}
