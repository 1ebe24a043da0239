package parse

import (
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// ReadMove reads the words after MOVE.
func ReadMove(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	w, retreat := cutRetreat(w)
	moves, err := readMoves(s, w, state.Nowhere, state.Travelling)
	if err != nil || len(retreat) == 0 {
		return moves, err
	}
	terms, err := combat.ReadRetreat(s, retreat)
	return append(moves, combat.AttackOrder{At: moves[0].(movement.Move).To, Terms: terms}), err
}

var retreatTerms = regexp.MustCompile(`(?i)\b(?:retreat|withdraw).*`)

// spellTerms keeps the signs in a retreat's terms from being dropped, which would turn "at 40%" into a count of units.
func spellTerms(line string) string {
	if !strings.ContainsAny(line, "%<=≤≥") {
		return line
	}
	return retreatTerms.ReplaceAllStringFunc(line, condition.SpellSigns)
}

// cutRetreat parts an order from its terms, which keep their first word.
func cutRetreat(w syntax.Words) (order, retreat syntax.Words) {
	i := w.Index("retreat", "retreating", "withdraw")
	if i < 0 {
		return w, nil
	}
	if i > 0 && syntax.Is(w[i-1], "no", "never") {
		i--
	}
	return w[:i].Trim("but"), w[i:]
}

// StrikeVerb makes the reader of a verb such as ATTACK or BOMB, whose target comes first.
func StrikeVerb(why state.Mission) core.ParseFunc {
	return func(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
		w, retreat := cutRetreat(w)
		where, force, armed := w.Around("with", "using")
		if goal, origin, ok := where.Around("from"); ok && armed && !force.Has("from") {
			where, force = goal, withOrigin(force, origin)
		}
		if !armed && where.Has("from") || !armed && why != state.Attacking {
			return nil, rules.Refuse("", `Name the units after "with", and then where they come from, as in "with 2 bombers from" a place.`)
		}
		var facility *state.UnitType
		if why == state.Bombing {
			facility, where = phrase.CutFacility(s, where)
		}
		target, err := phrase.ReadZone(s, where.Trim("in", "at", "on", "factory", "freighters"))
		if err != nil {
			return nil, err
		}
		var commands []core.Command
		if armed {
			if commands, err = readMoves(s, force, target, why); err != nil {
				return nil, err
			}
		}
		for i, c := range commands {
			m, _ := c.(movement.Move)
			m.Target = facility
			commands[i] = m
		}
		a := combat.AttackOrder{At: target, Terms: combat.RetreatTerms{To: state.Nowhere}}
		if len(retreat) > 0 {
			a.Terms, err = combat.ReadRetreat(s, retreat)
		}
		if len(retreat) > 0 || !armed {
			commands = append(commands, a)
		}
		return commands, err
	}
}

// withOrigin puts "from" a place straight after a list of units.
func withOrigin(force, origin syntax.Words) syntax.Words {
	i := force.Index("via", "by", "land", "landing", "return", "returning")
	if i < 0 {
		i = len(force)
	}
	return slices.Concat(force[:i], syntax.Words{"from"}, origin, force[i:])
}

// readMoves reads a move, or several with one goal: "2 inf from A and 1 tank from B to C".
func readMoves(s *state.Scenario, w syntax.Words, target state.Zone, why state.Mission) ([]core.Command, error) {
	if first := w.Index("from"); first >= 0 {
		if next := w[first+1:].Index("from"); next >= 0 {
			next += first + 1
			for i := first + 2; i < next; i++ {
				if !syntax.Is(w[i], ",", "and") {
					continue
				}
				if _, err := phrase.ReadLots(s, w[i+1:next]); err != nil {
					continue
				}
				rest, err := readMoves(s, w[i+1:], target, why)
				if err != nil {
					return nil, err
				}
				m, err := readOneMove(s, w[:i], rest[0].(movement.Move).To, why)
				return append([]core.Command{m}, rest...), err
			}
		}
	}
	m, err := readOneMove(s, w, target, why)
	return []core.Command{m}, err
}

func readOneMove(s *state.Scenario, w syntax.Words, target state.Zone, why state.Mission) (m movement.Move, err error) {
	m = movement.Move{From: state.Nowhere, To: state.Nowhere, Airfield: state.Nowhere, Mission: why}
	if i := w.Index("by"); i >= 0 && w[i+1:].Starts("sea", "transport", "transports", "ship") {
		m.BySea, w = true, slices.Concat(w[:i], w[i+2:])
	}
	if i := w.Index("empty"); i >= 0 {
		m.Empty, w = true, slices.Concat(w[:i], w[i+1:])
	}
	w, home, lands := w.Around("land", "landing", "return", "returning")
	if lands {
		if m.Airfield, err = phrase.ReadZone(s, home.Trim("in", "at", "on", "to")); err != nil {
			return m, err
		}
	}
	clauses := w.Clauses([]string{"from"}, []string{"to", "into", "onto"}, []string{"via", "through", "thru", "over"}, []string{"in", "at", "on"})
	force := clauses[0].Words
	// "1 sub 103 to 110". Where the goal has a name, the number may be a count, as in "tanks 3 to Poland".
	if last := len(force) - 1; last > 0 && !w.Has("from") && syntax.Numeric(force[last]) && syntax.Numeric(w[len(w)-1]) && !syntax.Is(force[last-1], "sz", "zone") {
		if from, err := phrase.ReadZone(s, force[last:]); err == nil {
			m.From, force = from, force[:last]
		}
	}
	if m.Lots, m.Except, err = readForce(s, force); err != nil {
		return m, err
	}
	for _, c := range clauses[1:] {
		if c.Key == "in" {
			if target != state.Nowhere || w.Has("to", "into", "onto") {
				c.Key = "from"
			} else {
				c.Key = "to"
			}
		}
		if err := addClause(s, &m, c); err != nil {
			return m, err
		}
	}
	switch {
	case m.To == state.Nowhere && target == state.Nowhere:
		return m, rules.Refuse("", `The order does not say where they go. Write it as in "MOVE 3 infantry from" one place "to" another.`)
	case m.To != state.Nowhere && why != state.Travelling && m.To != target:
		return m, rules.Refuse("", "The order names two goals, %s and %s. Keep one.", s.Board.Name(target), s.Board.Name(m.To))
	case m.To == state.Nowhere:
		m.To = target
	}
	// Troops that go from land to land by way of a sea zone can only be meant to sail.
	troops := slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Type != nil && l.Type.Domain == battle.Land })
	if troops && m.From != state.Nowhere && !s.Board.IsSea(m.From) && !s.Board.IsSea(m.To) && slices.ContainsFunc(m.Via, s.Board.IsSea) {
		m.BySea = true
	}
	if why == state.Travelling {
		m.Timing = movement.Untimed
	} else {
		m.Timing = movement.Early
	}
	return m, nil
}

// readForce reads "3 inf, 1 tank", or "all except 2 inf".
func readForce(s *state.Scenario, w syntax.Words) (going, left []state.Lot, err error) {
	w, exceptions, excepting := w.Around("except")
	if going, err = phrase.ReadLots(s, w); err != nil || !excepting {
		return going, nil, err
	}
	if left, err = phrase.ReadLots(s, exceptions); err != nil {
		return nil, nil, err
	}
	for _, l := range left {
		if l.Type == nil || !slices.ContainsFunc(going, func(g state.Lot) bool { return g.Count == state.All && (g.Type == nil || g.Type == l.Type) }) {
			return nil, nil, rules.Refuse("", `"Except" goes with "all", as in "all infantry except 1 infantry".`)
		}
	}
	return going, left, nil
}

func addClause(s *state.Scenario, m *movement.Move, c syntax.Clause) error {
	if c.Key == "via" {
		via, err := phrase.ReadZones(s, c.Words)
		m.Via = append(m.Via, via...)
		return err
	}
	z, err := phrase.ReadZone(s, c.Words)
	switch {
	case c.Key == "from" && m.From != state.Nowhere:
		return rules.Refuse("", "The order names two places to start from. Write a line for each.")
	case c.Key == "from":
		m.From = z
	case m.To != state.Nowhere:
		m.Via, m.To = append(m.Via, m.To), z
	default:
		m.To = z
	}
	return err
}
