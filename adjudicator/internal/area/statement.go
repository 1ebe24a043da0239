package area

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// statement is a power's income, line by line.
type statement struct {
	power *power
	// round is the one in which it next collects.
	round int
	lines []entry
	total int
}

// entry is one line. A remark has no amount.
type entry struct {
	rule, what string
	amount     int
	remark     bool
	// tags go on its ruling.
	tags []string
}

// add never takes the total below 0 (IN-1).
func (s *statement) add(rule, what string, amount int, tags ...string) {
	amount = max(amount, -s.total)
	s.lines, s.total = append(s.lines, entry{rule: rule, what: what, amount: amount, tags: tags}), s.total+amount
}

func (s *statement) mention(rule, what string) {
	s.lines = append(s.lines, entry{rule: rule, what: what, remark: true})
}

// incomeOf works out what a power would collect now.
func incomeOf(r *registry, p *position, pw *power, options rules.Options) statement {
	s := statement{power: pw, round: p.nextRoundOf(pw)}
	held := p.territories(pw)
	if pw.noIncome {
		s.add("WC-1", "this power collects no money", 0)
		return s
	}
	s.add("WC-1", territoriesText(len(held)), lo.SumBy(held, p.value))
	if !p.holdsCapital(pw) {
		s.add("WC-13", "the capital is lost", -s.total)
		return s
	}
	for _, account := range r.Hooks.Income {
		account(p, options, &s)
	}
	return s
}

func (e entry) figure() string {
	if e.remark {
		return ""
	}
	return fmt.Sprintf("%+d", e.amount)
}

func (s statement) table() view.Block {
	rows := lo.Map(s.lines, func(e entry, _ int) []string { return row(prose.Capitalise(e.what), e.figure(), e.rule) })
	return grid(append(rows, row("Income", s.total, "")), "Line", "Sum", "Rule")
}

// collect makes a ruling of each line that a module adds, so that each can be disputed.
func (t *turn) collect() {
	if t.power.noIncome {
		t.rule(rules.Ruling{Rule: "WC-1", Text: t.power.Name() + " ended its turn."})
		return
	}
	s := incomeOf(t.registry, t.position, t.power, t.options)
	for _, e := range s.lines[1:] {
		if !e.remark {
			t.rule(rules.Ruling{Rule: e.rule, Text: fmt.Sprintf("%s: %s.", prose.Capitalise(e.what), e.figure()), Tags: e.tags})
		}
	}
	figures := lo.Map(lo.Filter(s.lines[1:], func(e entry, _ int) bool { return !e.remark }), func(e entry, _ int) string { return e.figure() })
	working := strings.Join(append([]string{fmt.Sprintf("%s worth %d", s.lines[0].what, s.lines[0].amount)}, figures...), ", ")
	t.rule(rules.Ruling{Rule: "WC-1", Text: fmt.Sprintf("%s collected %s (%s), and has %d.", t.power.Name(), t.cash(s.total), working, t.money(t.power)+s.total)},
		paid{To: t.power.seat, Amount: s.total, For: "income"})
}
