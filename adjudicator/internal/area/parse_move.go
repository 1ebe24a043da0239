package area

import (
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func (s *scenario) readMove(_ *power, w syntax.Words) ([]command, error) {
	w, retreat := cutRetreat(w)
	moves, err := s.readMoves(w, nowhere, travelling)
	if err != nil || len(retreat) == 0 {
		return moves, err
	}
	terms, err := s.readTerms(retreat)
	return append(moves, assault{moves[0].(move).to, terms}), err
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

// strike makes the reader of a verb such as ATTACK or BOMB, whose target comes first.
func strike(why mission) ParseFunc {
	return func(s *scenario, _ *power, w syntax.Words) ([]command, error) {
		w, retreat := cutRetreat(w)
		where, force, armed := w.Around("with", "using")
		if goal, origin, ok := where.Around("from"); ok && armed && !force.Has("from") {
			where, force = goal, withOrigin(force, origin)
		}
		if !armed && where.Has("from") || !armed && why != attacking {
			return nil, rules.Refuse("", `Name the units after "with", and then where they come from, as in "with 2 bombers from" a place.`)
		}
		target, err := s.place(where.Trim("in", "at", "on", "factory", "freighters"))
		if err != nil {
			return nil, err
		}
		var commands []command
		if armed {
			if commands, err = s.readMoves(force, target, why); err != nil {
				return nil, err
			}
		}
		a := assault{target, terms{to: nowhere}}
		if len(retreat) > 0 {
			a.terms, err = s.readTerms(retreat)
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
func (s *scenario) readMoves(w syntax.Words, target zone, why mission) ([]command, error) {
	if first := w.Index("from"); first >= 0 {
		if next := w[first+1:].Index("from"); next >= 0 {
			next += first + 1
			for i := first + 2; i < next; i++ {
				if !syntax.Is(w[i], ",", "and") {
					continue
				}
				if _, err := s.readLots(w[i+1 : next]); err != nil {
					continue
				}
				rest, err := s.readMoves(w[i+1:], target, why)
				if err != nil {
					return nil, err
				}
				m, err := s.readOneMove(w[:i], rest[0].(move).to, why)
				return append([]command{m}, rest...), err
			}
		}
	}
	m, err := s.readOneMove(w, target, why)
	return []command{m}, err
}

func (s *scenario) readOneMove(w syntax.Words, target zone, why mission) (m move, err error) {
	m = move{from: nowhere, to: nowhere, airfield: nowhere, mission: why}
	if i := w.Index("by"); i >= 0 && w[i+1:].Starts("sea", "transport", "transports", "ship") {
		m.bySea, w = true, slices.Concat(w[:i], w[i+2:])
	}
	if i := w.Index("empty"); i >= 0 {
		m.empty, w = true, slices.Concat(w[:i], w[i+1:])
	}
	w, home, lands := w.Around("land", "landing", "return", "returning")
	if lands {
		if m.airfield, err = s.place(home.Trim("in", "at", "on", "to")); err != nil {
			return m, err
		}
	}
	clauses := w.Clauses([]string{"from"}, []string{"to", "into", "onto"}, []string{"via", "through", "thru", "over"}, []string{"in", "at", "on"})
	if m.lots, m.from, err = s.readForce(clauses[0].Words); err != nil {
		return m, err
	}
	for _, c := range clauses[1:] {
		if c.Key == "in" {
			if target != nowhere || w.Has("to", "into", "onto") {
				c.Key = "from"
			} else {
				c.Key = "to"
			}
		}
		if err := s.addClause(&m, c); err != nil {
			return m, err
		}
	}
	switch {
	case m.to == nowhere && target == nowhere:
		return m, rules.Refuse("", `The order does not say where they go. Write it as in "MOVE 3 infantry from" one place "to" another.`)
	case m.to != nowhere && why != travelling && m.to != target:
		return m, rules.Refuse("", "The order names two goals, %s and %s. Keep one.", s.name(target), s.name(m.to))
	case m.to == nowhere:
		m.to = target
	}
	if why == travelling {
		m.timing = unsaid
	} else {
		m.timing = beforeDice
	}
	return m, nil
}

// readForce reads units, which their place may follow without "from", as in
// "2 inf Poland -> Ukraine".
func (s *scenario) readForce(w syntax.Words) ([]lot, zone, error) {
	list, err := s.readLots(w)
	for i := 1; err != nil && i < len(w); i++ {
		from, ok := s.atlas.Exact(w[i:].String())
		if !ok {
			from, ok = s.initialled(w[i:].String())
		}
		if ok {
			if list, unread := s.readLots(w[:i]); unread == nil {
				return list, from, nil
			}
		}
	}
	return list, nowhere, err
}

func (s *scenario) addClause(m *move, c syntax.Clause) error {
	if c.Key == "via" {
		via, err := s.places(c.Words)
		m.via = append(m.via, via...)
		return err
	}
	z, err := s.place(c.Words)
	switch {
	case c.Key == "from" && m.from != nowhere:
		return rules.Refuse("", "The order names two places to start from. Write a line for each.")
	case c.Key == "from":
		m.from = z
	case m.to != nowhere:
		m.via, m.to = append(m.via, m.to), z
	default:
		m.to = z
	}
	return err
}

// readTerms reads "when 2 land units left or after round 3 to Poland", or "never".
func (s *scenario) readTerms(w syntax.Words) (t terms, err error) {
	t = terms{given: true, to: nowhere}
	wrong := rules.Refuse("WC-10", `Say when to retreat: "retreat when 2 land units left", "retreat when 3 units left", `+
		`"retreat after round 1" or "retreat never". You can add "to" and a place.`)
	clauses := w.Clauses([]string{"when", "if", "at"}, []string{"after"}, []string{"to"})
	opening := clauses[0].Words.Trim("retreat", "retreating", "withdraw")
	never := len(opening) == 1 && syntax.Is(opening[0], "never", "no")
	for _, c := range clauses[1:] {
		figure := c.Words.Trim("or", "only", "I", "have", "are", "is", "left", "remain", "remains", "remaining", "unit", "units", "round", "rounds")
		onLand := figure.Has("land", "ground")
		if c.Key == "to" {
			if t.to, err = s.place(c.Words); err != nil {
				return t, err
			}
			continue
		}
		n, err := readNumber(figure.Trim("land", "ground"), "", 0)
		switch {
		case err != nil || n == 0 && !onLand:
			return t, wrong
		case c.Key == "after":
			t.when.AfterRound = n
		case onLand:
			t.when.LandUnitsBelow = n + 1
		default:
			t.when.UnitsBelow = n + 1
		}
	}
	if conditional := t.when != (terms{}).when; never == conditional || len(opening) > 0 && !never {
		return t, wrong
	}
	return t, nil
}
