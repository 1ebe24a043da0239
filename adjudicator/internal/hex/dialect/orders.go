package dialect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// Clause is one order with its units found. It has no Then.
type Clause struct {
	sentence.Clause
	// Units names the units and groups, and At is the goal.
	Units []string
	At    terrain.Place
	// Second is set if the units have had another order earlier in the line.
	Second bool
}

// Who lists the units, for an order.
func (c Clause) Who() string { return strings.Join(c.Units, ", ") }

// via is the end of an order that names its way, or "".
func (c Clause) via() string {
	if len(c.Via) == 0 {
		return ""
	}
	return " via " + strings.Join(c.Via, ", ")
}

// Travels is true of the verbs that only send units somewhere, and of no verb.
func (c Clause) Travels() bool {
	return c.Action.Is("", sentence.Move, sentence.Advance, sentence.Withdraw, sentence.Reinforce, sentence.Put, sentence.Transfer)
}

// Fights is true of the verbs for an attack, also after one that travels, and of "against".
func (c Clause) Fights() bool {
	attacks := []sentence.Action{sentence.Attack, sentence.Take, sentence.Invade}
	return c.Action.Is(attacks...) || c.Travels() && (c.Purpose.Is(attacks...) || c.Link == sentence.Against)
}

// Orders implements sentence.Dialect.
func (d Dialect) Orders(c sentence.Clause) ([]string, error) {
	if c.Action == sentence.Hold && len(c.Forces) == 1 && c.Forces[0].Rest && c.Link != sentence.To && c.Simple() {
		return nil, d.refuseMarchers()
	}
	next := c.Then
	c.Then = nil
	first, err := d.find(c)
	if err != nil {
		return nil, err
	}
	lines, err := d.read(first)
	if err != nil || next == nil {
		return lines, err
	}
	second, err := d.find(*next)
	if err != nil {
		return nil, err
	}
	// A move is played before the attack (HX-1), wherever it is written.
	if strings.HasPrefix(lines[0], "ATTACK ") && (second.Travels() || second.Action == sentence.March) {
		return nil, rules.Refuse("HX-7", "Attackers can advance only into the hex that they clear. Order the move next turn.")
	}
	second.Second = true
	more, err := d.read(second)
	return append(lines, more...), err
}

// refuseMarchers answers "the rest stay put", which changes nothing unless a unit is on a march.
func (d Dialect) refuseMarchers() error {
	for _, u := range d.Pos.Fielded(d.Side.Units) {
		if goal := d.Pos.Piece(u).Goal; goal != terrain.Nowhere && !d.Claimed(order.MoveClaim(u)) {
			return rules.Refuse("", "%s is on its march toward %s, and goes on unless you write HOLD %[1]s. Begin a remark with #.", u.Name, d.Pos.Map.Name(goal))
		}
	}
	return nil
}

func (d Dialect) find(c sentence.Clause) (found Clause, err error) {
	// "Attack 6 Indian" is an attack on its hex.
	if foe := d.Pos.Scenario.Unit(string(c.Target)); foe != nil {
		p := d.Pos.Presumed(state.MaxTurns)
		if p.Piece(foe).Unseen {
			return found, rules.Refuse("FW-4", "%s. Name the place instead.", p.Absence(foe))
		}
		if !p.OnMap(foe) || c.Goal != "" && c.Goal != p.Map.Name(p.At(foe)) {
			return found, sentence.ErrUnclear
		}
		c.Goal = p.Map.Name(p.At(foe))
	}
	found.Clause = c
	if found.Units, err = d.Pick(c.Forces); err == nil && c.Goal != "" {
		found.At, err = d.Pos.Map.Find(c.Goal)
		found.Via = d.way(found)
	}
	return found, err
}

func (d Dialect) read(c Clause) ([]string, error) {
	for _, reading := range d.language.hooks.Readings {
		if lines, err := reading(d, c); lines != nil || err != nil {
			return lines, err
		}
	}
	var line string
	var err error
	switch {
	case len(c.Escorts) > 0 || c.Goal == "" && c.Action != sentence.Hold:
		err = sentence.ErrUnclear
	case c.Action == sentence.Hold:
		line, err = d.hold(c)
	case c.Fights():
		line, err = d.attack(c)
	case (c.Travels() || c.Action == sentence.March) && c.Purpose.Is("", sentence.Hold, sentence.Move, sentence.Advance, sentence.Reinforce):
		line, err = d.move(c)
	default:
		line, err = d.moduleOrder(c)
	}
	return []string{line}, err
}

func (d Dialect) hold(c Clause) (string, error) {
	if !c.Simple() || c.Link != sentence.Direct && c.Link != sentence.In {
		return "", sentence.ErrUnclear
	}
	if at := cmp.Or(c.Goal, origin(c)); at != "" {
		return "HOLD " + c.Who() + " at " + at, nil
	}
	return "HOLD " + c.Who(), nil
}

// origin is the place that a clause's one force is said to be at, or "".
func origin(c Clause) string {
	if len(c.Forces) == 1 && len(c.Forces[0].At) == 1 {
		return c.Forces[0].At[0]
	}
	return ""
}

func (d Dialect) attack(c Clause) (string, error) {
	takes := c.Action == sentence.Take || c.Purpose == sentence.Take
	goesIn := takes || c.Has(advancing) || !c.Travels() && c.Purpose.Is(sentence.Advance, sentence.Move)
	switch {
	case !c.Within(advancing, notAdvancing) || goesIn && c.Has(notAdvancing) || !goesIn && !c.Travels() && c.Purpose != "",
		c.Link == sentence.Toward:
		return "", sentence.ErrUnclear
	case takes && c.Within() && !d.Pos.Presumed(state.MaxTurns, c.At).Occupies(d.Side.Enemy, c.At), c.Action == sentence.Take && c.Link == sentence.To: // "Take 11 Regt to 0403"
		c.Link = sentence.To
		return d.move(c)
	case len(c.Via) > 0:
		return "", sentence.ErrUnclear
	case goesIn:
		return fmt.Sprintf("ATTACK %s with %s advance", c.Goal, c.Who()), nil
	}
	return fmt.Sprintf("ATTACK %s with %s", c.Goal, c.Who()), nil
}

func (d Dialect) move(c Clause) (string, error) {
	way := c.via()
	switch {
	case !c.Within(), c.Action == "" && c.Link == sentence.On:
		return "", sentence.ErrUnclear
	case c.Action == sentence.March || c.Link == sentence.Toward || c.Link == sentence.On && c.Action != sentence.Put:
		return fmt.Sprintf("MARCH %s toward %s%s", c.Who(), c.Goal, way), nil
	}
	return fmt.Sprintf("MOVE %s to %s%s", c.Who(), c.Goal, way), nil
}

// way lists the places before the goal. A path can begin with the units' own hex,
// or with the first that they enter.
func (d Dialect) way(c Clause) []string {
	first := c.Forces[0]
	if !first.Unmarked || len(c.Forces) > 1 && !slices.Equal(first.At, c.Forces[len(c.Forces)-1].At) {
		return c.Via
	}
	if start, _ := d.Pos.Map.Find(first.At[0]); slices.ContainsFunc(c.Units, func(name string) bool { return d.where(name) != start }) {
		return append([]string{first.At[0]}, c.Via...)
	}
	return c.Via
}

// moduleOrder puts the words in the sequence that a module's verb expects.
func (d Dialect) moduleOrder(c Clause) (string, error) {
	action, purpose := c.Action, c.Purpose
	if c.Travels() {
		action, purpose = purpose, ""
	}
	v := d.language.grammar.Parser(d.Pos, d.Side).Verb(string(action))
	way := c.via()
	switch {
	case v == nil || !c.Within() || !purpose.Is("", sentence.Attack):
		return "", sentence.ErrUnclear
	case v.Link != "":
		return fmt.Sprintf("%s %s %s %s%s", v.Word, c.Goal, v.Link, c.Who(), way), nil
	case purpose == sentence.Attack:
		return fmt.Sprintf("%s %s attack %s%s", v.Word, c.Who(), c.Goal, way), nil
	case origin(c) != "" && way == "":
		return fmt.Sprintf("%s %s from %s to %s", v.Word, c.Who(), origin(c), c.Goal), nil
	}
	return fmt.Sprintf("%s %s to %s%s", v.Word, c.Who(), c.Goal, way), nil
}
