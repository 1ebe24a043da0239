package fog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// What units do on meeting a hidden enemy (FW-8).

const ruleOnContact = "FW-8"

// engagement is an ENGAGE: an attack whose hex is found once all have moved.
type engagement struct {
	units   []*state.Unit
	advance bool
}

func (c engagement) Order(*terrain.Map) rules.Order {
	return rules.Order{
		Text:   "ENGAGE " + strings.Join(state.UnitNames(c.units), ", ") + lo.Ternary(c.advance, " advance", ""),
		Claims: lo.FlatMap(c.units, func(u *state.Unit, _ int) []string { return []string{order.AttackClaim(u), contactClaim(u)} }),
	}
}

// BecomesAttack implements order.PendingAttack.
func (engagement) BecomesAttack() {}

// evasion is an EVADE.
type evasion struct{ unit *state.Unit }

func (c evasion) Order(*terrain.Map) rules.Order {
	return rules.Order{Text: "EVADE " + c.unit.Name, Claims: []string{contactClaim(c.unit)}}
}

// probe is a PROBE. It does nothing but replace the unit's other order for contact.
type probe struct{ unit *state.Unit }

func (c probe) Order(*terrain.Map) rules.Order {
	return rules.Order{Text: "PROBE " + c.unit.Name, Claims: []string{contactClaim(c.unit)}}
}

func contactClaim(u *state.Unit) string { return "contact by " + u.Name }

func readEngage(p order.Parser, words syntax.Words) ([]order.Command, error) {
	words, _, advance := words.Cut("advance", "advancing")
	moves, units, err := readMovers(p, words)
	return append(moves, engagement{units, advance}), err
}

func readEvade(p order.Parser, words syntax.Words) ([]order.Command, error) {
	moves, units, err := readMovers(p, words)
	return append(moves, lo.Map(units, func(u *state.Unit, _ int) order.Command { return evasion{u} })...), err
}

func readProbe(p order.Parser, words syntax.Words) ([]order.Command, error) {
	moves, units, err := readMovers(p, words)
	return append(moves, lo.Map(units, func(u *state.Unit, _ int) order.Command { return probe{u} })...), err
}

// readMovers reads a list of units, or a MOVE or MARCH that stands for its units.
func readMovers(p order.Parser, words syntax.Words) (moves []order.Command, units []*state.Unit, err error) {
	words = words.Trim("with", "on", "upon", "contact", "any", "the", "enemy")
	switch {
	case words.Has("otherwise"):
		return nil, nil, rules.Refuse(ruleOnContact, `"Otherwise" needs a condition before it. Write one order for contact, such as "attack on contact if the odds are at least 2-1".`)
	case words.Starts("sail", "land", "rail", "exploit", "overrun", "convert"):
		return nil, nil, rules.Refuse(ruleOnContact, "Only a MOVE or MARCH can say what to do on contact. Write the %s without that.", strings.ToUpper(words[0]))
	case !words.Starts("move", "march", "send", "go"):

		units, err = p.Units(words)
		return nil, units, err
	}
	moves, err = p.Parse(words.String())
	for _, c := range moves {
		switch c := c.(type) {
		case order.Move:
			units = append(units, c.Unit)
		case order.GroupMarch:
			units = append(units, p.Pos.Fielded(c.Group.Units)...)
		}
	}
	return moves, units, err
}

var onContact = regexp.MustCompile(`(?i)^(.*?)\W*(?:\b(?:and|then|but) )*\b(?:(attack|engag)|(fall|pull|withdraw|retreat|evad)|stop|halt)(?:e|s|es|ing)?(?: back)?` +
	`(?: (?:on|upon|at|any))? contact\b(.*)$`)

// paraphraseContact reads "MOVE 11 Regt to Ipoh, attack on contact" and "Attack on contact with 11 Regt".
func paraphraseContact(_ order.Parser, words syntax.Words) syntax.Words {
	if !words.Has("contact") {
		return nil
	}
	match := onContact.FindStringSubmatch(words.String())
	if match == nil {
		return nil
	}
	rest := syntax.Split(match[1] + " " + match[4])
	switch {
	case match[2] != "":
		return slices.Concat(syntax.Words{"ENGAGE"}, rest)
	case match[3] != "":
		return slices.Concat(syntax.Words{"EVADE"}, rest)
	}
	return lo.Ternary(len(rest) == 0, nil, slices.Concat(syntax.Words{"PROBE"}, rest))
}

func contactEvent() core.Event {
	return core.Event{
		Event: condition.Event{
			Name:      "contact is made",
			Synonyms:  []string{"contact", "there is contact", "I make contact", "we make contact", "I meet the enemy", "we meet the enemy"},
			Opposites: []string{"no contact", "there is no contact", "no contact is made"},
		},
		Happened: func(t *core.Turn) bool { return len(t.Contacts) > 0 },
		TooSoon: func(t *core.Turn) string {
			switch {
			case !t.Options.Fog():
				return "This game has no fog of war, so no enemy is hidden."
			case t.Now <= core.Movement:
				return "Contact is known only once all have moved. A move stops there by itself, and ENGAGE or EVADE says what comes next."
			}
			return ""
		},
	}
}

// meetContacts has units fall back first, since they then take no part in an attack.
func meetContacts(t *core.Turn) {
	for o, c := range core.Planned[probe](t) {
		admit(t, o, "PROBE", "it only stops", c.unit)
	}

	for o, c := range core.Planned[evasion](t) {
		contact, met := lo.Find(t.Contacts, func(contact core.Contact) bool { return contact.Unit == c.unit })
		if admit(t, o, "EVADE", "it falls back one hex", c.unit) && met && t.GoesAhead(o) {
			evade(t, o, contact)
		}
	}
	for o, c := range core.Planned[engagement](t) {
		if admit(t, o, "ENGAGE", "they attack it, at any odds unless a condition sets some", c.units...) {
			engage(t, o, c)
		}
	}
}

// admit judges an order in a dry run, and otherwise reports that it is to be carried out.
func admit(t *core.Turn, o *core.ParsedOrder, verb, then string, units ...*state.Unit) bool {
	if !t.DryRun() {
		return true
	}
	absent, missing := lo.Find(units, func(u *state.Unit) bool { return t.Pos.At(u) == terrain.Nowhere })
	switch refusal := needsFog(t, verb); {
	case refusal != nil:
		t.Refuse(o, refusal)
	case missing:
		t.Refuse(o, rules.Refuse(ruleOnContact, "%s.", t.Pos.Absence(absent)))
	case t.GoesAhead(o):
		t.Accept(o, ruleOnContact, "On meeting a hidden enemy "+then+". This holds for one turn, even if a march goes on.")
	}
	return false
}

func evade(t *core.Turn, o *core.ParsedOrder, contact core.Contact) {
	u, path := contact.Unit, contact.Path
	if len(path) < 2 || !t.Pos.Fits(u, path[len(path)-2]) {
		t.Rule(o, rules.Ruling{Rule: ruleOnContact, Text: u.Name + " had no room behind it to fall back."})
		return
	}
	back := path[len(path)-2]
	facts, _ := state.Travel(t.Pos, u, "move", []terrain.Place{terrain.End(path), back})
	t.Rule(o, rules.Ruling{Rule: ruleOnContact, Text: fmt.Sprintf("%s fell back from the enemy to %s.", u.Name, t.Map.Label(back))}, facts...)
}

// engage turns an order into an attack on the hidden enemy that most of its units have met, which is
// fought in its place among the others. If an attack on that hex is ordered already, they join it.
func engage(t *core.Turn, o *core.ParsedOrder, c engagement) {
	attackers := func(at terrain.Place) []*state.Unit {
		return lo.Filter(c.units, func(u *state.Unit, _ int) bool { return core.CanJoin(t, u, at) })
	}
	hidden := lo.Filter(t.Pos.Occupied(t.Side.Enemy), func(at terrain.Place, _ int) bool { return t.Blind(at) && len(attackers(at)) > 0 })
	target, found := lists.MaxBy(hidden, func(at terrain.Place) int { return len(attackers(at)) })
	if !found {
		t.Rule(o, rules.Ruling{Rule: ruleOnContact, Text: state.ListUnits(c.units) + " had no hidden enemy to attack."})
		return
	}
	lead, attack := o, order.Attack{Target: target}
	for other, a := range core.Planned[order.Attack](t) {
		if a.Target == target && other.Condition == o.Condition {
			lead, attack = other, a
		}
	}
	if attack.Units = lo.Union(attack.Units, attackers(target)); c.advance {
		attack.Advancing = lo.Union(attack.Advancing, attackers(target))
	}
	lead.Command = attack
}
