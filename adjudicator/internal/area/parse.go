package area

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	mostOfAnything = 9999
	mostOfAKind    = battle.MaxUnitCount
	// mostWords bounds the work that one line can cause.
	mostWords = 150
)

// Parse reads one line as orders. It returns rules.ErrNoOrder for chat.
func (p *registry) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	pw := p.seated(seat)
	if pw == nil {
		return nil, rules.RefuseUnseated()
	}
	commands, err := p.read(pw, line)
	if err != nil {
		return nil, err
	}
	return lo.Map(commands, func(c command, _ int) rules.Order { return c.order(p.scenario) }), nil
}

var heading = regexp.MustCompile(`(?i)^\W*(ncm|non\W?combat|combat)\b`)

func (s *registry) read(pw *power, line string) ([]command, error) {
	return syntax.Read(line, func(line string) ([]command, error) { return s.readLine(pw, line) })
}

func (s *registry) readLine(pw *power, line string) ([]command, error) {
	w := syntax.Split(line).KeepWhole(s.compounds).Trim("please", "also")
	if len(w) == 0 {
		return nil, rules.ErrNoOrder
	}
	if len(w) > mostWords {
		if s.verb(w[0]) == nil {
			return nil, rules.ErrNoOrder
		}
		return nil, rules.Refuse("", "The line is too long. Write one order to a line.")
	}
	if m := heading.FindStringSubmatch(line); len(m) > 0 {
		return s.readHeading(pw, !syntax.Is(m[1], "combat"), syntax.Split(line[len(m[0]):]).KeepWhole(s.compounds))
	}
	if way, units, ok := strings.Cut(line, ":"); ok && s.namesWay(syntax.Split(way).KeepWhole(s.compounds).Trim("from")) && syntax.Split(units).Mentions(s.namesUnit) {
		if moves, err := s.readMove(pw, slices.Concat(syntax.Split(units), syntax.Words{"from"}, syntax.Split(way).KeepWhole(s.compounds).Trim("from"))); err == nil {
			return moves, nil
		}
	}
	return s.readOrder(pw, w)
}

// namesWay is true of "Poland to Ukraine", with which forums head a list of units.
func (s *scenario) namesWay(w syntax.Words) bool {
	from, to, _ := w.Around("to")
	return s.namesPlace(from.String()) && s.namesPlace(to.String())
}

// readHeading reads NONCOMBAT or COMBAT, alone or before one order.
func (s *registry) readHeading(pw *power, later bool, w syntax.Words) ([]command, error) {
	rest := w.Trim("move", "moves", "movement", "phase")
	if _, named := s.powerNames.Exact(rest.String()); len(rest) == 0 || named {
		return []command{part{afterDice: later}}, nil
	}
	commands, err := s.readOrder(pw, w)
	for i, c := range commands {
		if m, ok := c.(move); ok && m.mission == travelling {
			if later {
				m.timing = afterDice
			} else {
				m.timing = beforeDice
			}
			commands[i] = m
		}
	}
	return commands, err
}

func (s *registry) readOrder(pw *power, w syntax.Words) ([]command, error) {
	v, rest := s.verb(w[0]), w[1:]
	shouted := v != nil && w[0] == strings.ToUpper(w[0])
	if v == nil {
		if v, rest = s.forumStyle(pw, w); v == nil {
			if syntax.Numeric(w[0]) && w[:min(3, len(w))].Mentions(s.namesUnit) && w.Mentions(s.namesPlace) {
				return nil, rules.Refuse("", "This names units and a place, but is not an order. Write it as in MOVE 3 infantry from one "+
					"place to another, or begin it with # if it is a remark.")
			}
			return nil, s.nearMiss(w)
		}
	}
	commands, err := v.read(s.scenario, pw, rest)
	if err != nil && !shouted && !s.meant(rest) {
		return nil, rules.ErrNoOrder
	}
	return commands, err
}

// forumStyle rearranges "Germany buys 3 tanks", "3 tanks moved from A to B" and
// "3 tanks from A to B".
func (s *registry) forumStyle(pw *power, w syntax.Words) (*verb, syntax.Words) {
	i := slices.IndexFunc(w, func(word string) bool { return s.verb(word) != nil })
	if i > 0 {
		v := s.verb(w[i])
		if named, ok := s.powerNames.Exact(w[:i].String()); ok && named == pw {
			return v, w[i+1:]
		}
		subject, _, _ := w[:i].Around("from", "in")
		if _, err := s.readLots(subject); err == nil && syntax.Is(v.Word, "MOVE", "PLACE") {
			return v, slices.Concat(w[:i], w[i+1:])
		} else if err == nil && syntax.Is(v.Word, "ATTACK", "BOMB", "RAID") {
			return v, slices.Concat(w[i+1:], syntax.Words{"with"}, w[:i])
		}
	}
	if subject, _, _ := w.Around("from", "to"); w.Index("to") > 0 && syntax.Numeric(w[0]) && subject.Mentions(s.namesUnit) {
		return s.verb("MOVE"), w
	}
	return nil, nil
}

func (s *scenario) namesUnit(typed string) bool {
	_, ok := s.arsenal.Exact(strings.TrimLeft(typed, "0123456789"))
	return ok
}

func (s *scenario) resemblesUnit(typed string) bool {
	return slices.ContainsFunc(s.kinds, func(k *kind) bool {
		return min(syntax.Distance(strings.ToLower(typed), k.Name), syntax.Distance(strings.ToLower(typed), k.Plural)) <= len(typed)/4
	})
}

// meant tells a mistyped order from chat that happens to begin with a verb.
func (s *scenario) meant(rest syntax.Words) bool {
	const terse = 4 // words
	counts := slices.ContainsFunc(rest, func(word string) bool { return syntax.Numeric(word) })
	if counts && rest.Has("die", "dice") {
		return true
	}
	unit, place := rest.Mentions(s.namesUnit) || counts && slices.ContainsFunc(rest, s.resemblesUnit), rest.Mentions(s.namesPlace)
	return unit && (counts || place || len(rest) == 1) || place && (counts || len(rest) <= terse || rest.Has("retreat", "from"))
}

func usage(example string) error { return rules.Refuse("", "Write it like this: %s.", example) }
