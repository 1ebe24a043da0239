package parse

import (
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Line reads one line as orders. It returns rules.ErrNoOrder if it has no verb.
func Line(r *core.Registry, seat rules.Seat, line string) ([]rules.Order, error) {
	pw := r.Scenario.PowerOf(seat)
	if pw == nil {
		return nil, rules.RefuseUnseated()
	}
	commands, err := Commands(r, pw, line)
	if err != nil {
		return nil, err
	}
	return lo.Map(commands, func(c core.Command, _ int) rules.Order { return c.Order(r.Scenario) }), nil
}

// HeadingLine matches a line that begins with COMBAT or NONCOMBAT.
var HeadingLine = regexp.MustCompile(`(?i)^\W*(ncm|non\W?combat|combat)\b`)

// Commands is Line for callers that need the orders' meanings.
func Commands(r *core.Registry, pw *state.Power, line string) ([]core.Command, error) {
	return syntax.Read(spellTerms(line), func(line string) ([]core.Command, error) { return readLine(r, pw, line) })
}

func readLine(r *core.Registry, pw *state.Power, line string) ([]core.Command, error) {
	w := syntax.Split(line).KeepWhole(r.Scenario.Board.Compounds).Trim("please", "also")
	if len(w) == 0 {
		return nil, rules.ErrNoOrder
	}
	if len(w) > phrase.MaxWords {
		if r.FindVerb(w[0]) == nil {
			return nil, rules.ErrNoOrder
		}
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	if m := HeadingLine.FindStringSubmatch(line); len(m) > 0 {
		return readHeading(r, pw, !syntax.Is(m[1], "combat"), syntax.Split(line[len(m[0]):]).KeepWhole(r.Scenario.Board.Compounds))
	}
	return readOrder(r, pw, w)
}

// readHeading reads NONCOMBAT or COMBAT, alone or before one order.
func readHeading(r *core.Registry, pw *state.Power, later bool, w syntax.Words) ([]core.Command, error) {
	rest := w.Trim("move", "moves", "movement", "phase")
	if _, named := r.Scenario.PowerIndex.Exact(rest.String()); len(rest) == 0 || named {
		return []core.Command{core.Heading{AfterDice: later}}, nil
	}
	commands, err := readOrder(r, pw, w)
	for i, c := range commands {
		if m, ok := c.(movement.Move); ok && m.Mission == state.Travelling {
			if later {
				m.Timing = movement.Late
			} else {
				m.Timing = movement.Early
			}
			commands[i] = m
		}
	}
	return commands, err
}

func readOrder(r *core.Registry, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	v, rest := r.FindVerb(w[0]), w[1:]
	if v == nil {
		v, rest = forumStyle(r, pw, w)
	}
	if v != nil {
		return v.Read(r.Scenario, pw, rest)
	}
	if last := len(w) - 1; last > 2 && syntax.Numeric(w[last]) && syntax.Is(w[last-1], "to") && syntax.Numeric(w[last-2]) { // sea zones by their numbers alone
		if commands, err := r.FindVerb("MOVE").Read(r.Scenario, pw, w); err == nil {
			return commands, nil
		}
	}
	if near, ok := lo.Find(r.NearMisses, func(near core.NearMiss) bool { return w.Starts(near.Words...) }); ok {
		return nil, rules.Refuse("", "%s Begin a remark with #.", near.Advice)
	}
	return nil, rules.ErrNoOrder
}

// forumStyle rearranges the lines that TripleA writes: "Germans buy 3 tanks", "3
// tanks moved from A to B" and "3 tanks placed in A". The last two are the only
// orders in the past tense, besides BOUGHT.
func forumStyle(r *core.Registry, pw *state.Power, w syntax.Words) (*core.Verb, syntax.Words) {
	if i := w.Index("moved", "placed"); i > 0 && syntax.Numeric(w[0]) {
		return r.FindVerb(w[i][:len(w[i])-len("d")]), slices.Concat(w[:i], w[i+1:])
	}
	if i := slices.IndexFunc(w, func(word string) bool { return r.FindVerb(word) != nil }); i > 0 {
		if named, ok := r.Scenario.PowerIndex.Exact(w[:i].String()); ok && named == pw {
			return r.FindVerb(w[i]), w[i+1:]
		} else if ok && named.Lead == pw && r.FindVerb(w[i]).Word == "BUY" {
			return r.FindVerb(w[i]), slices.Concat(w[i+1:], syntax.Words{"for"}, w[:i])
		}
	}
	return nil, nil
}
