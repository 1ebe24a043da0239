package parse

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Line reads one line as orders. It returns rules.ErrNoOrder for chat.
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
	return syntax.Read(line, func(line string) ([]core.Command, error) { return readLine(r, pw, line) })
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
	if way, units, ok := strings.Cut(line, ":"); ok && namesWay(r.Scenario, syntax.Split(way).KeepWhole(r.Scenario.Board.Compounds).Trim("from")) && syntax.Split(units).Mentions(r.Scenario.NamesUnit) {
		if moves, err := ReadMove(r.Scenario, pw, slices.Concat(syntax.Split(units), syntax.Words{"from"}, syntax.Split(way).KeepWhole(r.Scenario.Board.Compounds).Trim("from"))); err == nil {
			return moves, nil
		}
	}
	return readOrder(r, pw, w)
}

// namesWay is true of "Poland to Ukraine", with which forums head a list of units.
func namesWay(s *state.Scenario, w syntax.Words) bool {
	from, to, _ := w.Around("to")
	return s.Board.NamesPlace(from.String()) && s.Board.NamesPlace(to.String())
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
	shouted := v != nil && w[0] == strings.ToUpper(w[0])
	if v == nil {
		if v, rest = forumStyle(r, pw, w); v == nil {
			if syntax.Numeric(w[0]) && w[:min(3, len(w))].Mentions(r.Scenario.NamesUnit) && w.Mentions(r.Scenario.Board.NamesPlace) {
				return nil, rules.Refuse("", "This names units and a place, but is not an order. Write it as in MOVE 3 infantry from one "+
					"place to another, or begin it with # if it is a remark.")
			}
			return nil, nearMiss(r, w)
		}
	}
	commands, err := v.Read(r.Scenario, pw, rest)
	if err != nil && !shouted && !looksLikeOrder(r.Scenario, rest) {
		return nil, rules.ErrNoOrder
	}
	return commands, err
}

// forumStyle rearranges "Germany buys 3 tanks", "3 tanks moved from A to B" and
// "3 tanks from A to B".
func forumStyle(r *core.Registry, pw *state.Power, w syntax.Words) (*core.Verb, syntax.Words) {
	i := slices.IndexFunc(w, func(word string) bool { return r.FindVerb(word) != nil })
	if i > 0 {
		v := r.FindVerb(w[i])
		if named, ok := r.Scenario.PowerIndex.Exact(w[:i].String()); ok && named == pw {
			return v, w[i+1:]
		}
		subject, _, _ := w[:i].Around("from", "in")
		if _, err := phrase.ReadLots(r.Scenario, subject); err == nil && syntax.Is(v.Word, "MOVE", "PLACE") {
			return v, slices.Concat(w[:i], w[i+1:])
		} else if err == nil && syntax.Is(v.Word, "ATTACK", "BOMB", "RAID") {
			return v, slices.Concat(w[i+1:], syntax.Words{"with"}, w[:i])
		}
	}
	if subject, _, _ := w.Around("from", "to"); w.Index("to") > 0 && syntax.Numeric(w[0]) && subject.Mentions(r.Scenario.NamesUnit) {
		return r.FindVerb("MOVE"), w
	}
	return nil, nil
}

func resemblesUnit(s *state.Scenario, typed string) bool {
	return slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool {
		return min(syntax.Distance(strings.ToLower(typed), k.Name), syntax.Distance(strings.ToLower(typed), k.Plural)) <= len(typed)/4
	})
}

// looksLikeOrder tells a mistyped order from chat that happens to begin with a verb.
func looksLikeOrder(s *state.Scenario, rest syntax.Words) bool {
	const terse = 4 // words
	counts := slices.ContainsFunc(rest, syntax.Numeric)
	if counts && rest.Has("die", "dice") {
		return true
	}
	unit, place := rest.Mentions(s.NamesUnit) || counts && slices.ContainsFunc(rest, func(typed string) bool { return resemblesUnit(s, typed) }), rest.Mentions(s.Board.NamesPlace)
	return unit && (counts || place || len(rest) == 1) || place && (counts || len(rest) <= terse || rest.Has("retreat", "from"))
}
