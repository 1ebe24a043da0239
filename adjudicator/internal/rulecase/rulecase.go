// Package rulecase runs rule cases: short texts that give a position, orders and
// dice, and say what must come of them. It works through the interfaces of package rules
// alone, so one format serves every rule family. docs/authoring/rule-cases.md describes it.
//
// Every case also checks that each order's text parses back to the same order,
// and that its facts, stored as JSON and replayed, give the same position.
package rulecase

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"

	"umpire/internal/textfile"
)

// Scenarios holds the scenarios that cases can name.
type Scenarios map[string]rules.Scenario

// Run runs each case of each .txt file in a folder as a subtest.
func Run(t *testing.T, folder string, scenarios Scenarios) {
	t.Helper()
	RunOdds(t, folder, scenarios, defaultRuns)
}

// RunOdds is Run, with the number of times that a phase is resolved to test its odds.
func RunOdds(t *testing.T, folder string, scenarios Scenarios, runs int) {
	t.Helper()
	for _, c := range readCases(t, folder) {
		t.Run(c.title, func(t *testing.T) {
			if err := c.run(scenarios, runs); err != nil {
				t.Errorf("%s:%v", c.path, err)
			}
		})
	}
}

func readCases(tb testing.TB, folder string) (all []ruleCase) {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.txt"))
	if len(paths) == 0 {
		tb.Fatalf("there are no cases in %s", folder)
	}
	for _, path := range paths {
		text, err := textfile.Read(path)
		if err != nil {
			tb.Fatal(err)
		}
		cases := parse(text)
		if len(cases) == 0 {
			tb.Errorf("%s has no case", path)
		}
		for _, c := range cases {
			c.path = path
			all = append(all, c.perScenario()...)
		}
	}
	return all
}

// Covers checks that the folder has a file of cases for each rule.
func Covers(t *testing.T, folder string, rules []rules.Rule) {
	t.Helper()
	for _, rule := range rules {
		if _, err := os.Stat(filepath.Join(folder, rule.ID+".txt")); err != nil {
			t.Errorf("%s has no cases: %v", rule.ID, err)
		}
	}
}

type ruleCase struct {
	path, title string
	line        int
	steps       []step
}

type step struct {
	line        int
	verb, words string
}

// parse splits a file into cases. The steps before the first begin every one.
func parse(text string) []ruleCase {
	var preamble []step
	var cases []ruleCase
	for i, line := range strings.Split(text, "\n") {
		verb, words := firstWord(line)
		s := step{i + 1, verb, words}
		switch {
		case verb == "" || strings.HasPrefix(verb, "#"):
		case verb == "==":
			cases = append(cases, ruleCase{title: words, line: s.line, steps: append([]step(nil), preamble...)})
		case cases == nil:
			preamble = append(preamble, s)
		default:
			c := &cases[len(cases)-1]
			c.steps = append(c.steps, s)
		}
	}
	return cases
}

// perScenario makes a case that begins with several scenarios into one case for each
// of them, or for those that its step "only" names.
func (c ruleCase) perScenario() (cases []ruleCase) {
	if len(c.steps) == 0 || c.steps[0].verb != "scenario" {
		return []ruleCase{c}
	}
	names := c.steps[0].words
	if i := slices.IndexFunc(c.steps, func(s step) bool { return s.verb == "only" }); i >= 0 {
		names, c.steps = c.steps[i].words, slices.Concat(c.steps[:i], c.steps[i+1:])
	}
	for name := range strings.SplitSeq(names, ", ") {
		one := ruleCase{path: c.path, title: c.title + " in " + name, line: c.line, steps: slices.Clone(c.steps)}
		one.steps[0].words = name
		cases = append(cases, one)
	}
	return cases
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(text), " ")
	return word, strings.TrimSpace(rest)
}

// lineError is a mistake at a line of the file.
type lineError struct {
	line int
	error
}

func (f lineError) Error() string { return fmt.Sprintf("%d: %v", f.line, f.error) }

// atLine gives an error a line, unless it has one.
func atLine(line int, err error) error {
	if _, placed := errors.AsType[lineError](err); err == nil || placed {
		return err
	}
	return lineError{line, err}
}

func (c ruleCase) run(scenarios Scenarios, runs int) error {
	g := &game{scenarios: scenarios, runs: runs}
	for _, s := range c.steps {
		g.line = s.line
		if err := g.do(s); err != nil {
			return atLine(s.line, err)
		}
	}
	if g.assertions == 0 {
		return atLine(c.line, errors.New("the case expects nothing"))
	}
	_, err := g.checkOrders()
	return atLine(c.line, errors.Join(err, g.replay()))
}

// containsWords reports whether text has the words, in which "..." stands for anything.
func containsWords(text, words string) bool {
	_, found := afterWords(text, words)
	return found
}

// afterWords is containsWords, and returns what follows them too.
func afterWords(text, words string) (rest string, found bool) {
	for part := range strings.SplitSeq(words, "...") {
		if _, text, found = strings.Cut(text, strings.TrimSpace(part)); !found {
			break
		}
	}
	return text, found
}
