package order

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Attack is an ATTACK on one hex.
type Attack struct {
	Target terrain.Place
	Units  []*state.Unit
	// Advancing lists those of the units that go into the hex if they clear it.
	Advancing []*state.Unit
	// Groups join in with whichever of their units can (ET-14).
	Groups []*state.Group
	// AllAdvance is set if those advance too.
	AllAdvance bool
}

// Order implements Command.
func (a Attack) Order(m *terrain.Map) rules.Order {
	target := m.Name(a.Target)
	o := rules.Order{Text: "ATTACK " + target, Claims: []string{TargetClaim(target)}, Places: []string{target}}
	for _, u := range a.Units {
		o.Claims = append(o.Claims, AttackClaim(u))
	}
	if names := append(state.UnitNames(a.Units), state.GroupNames(a.Groups)...); len(names) > 0 {
		o.Text += " with " + strings.Join(names, ", ")
	}
	if a.AllAdvance {
		o.Text += " advance"
	} else if len(a.Advancing) > 0 {
		o.Text += " advance"
		if len(a.Groups) > 0 || !slices.Equal(a.Advancing, a.Units) {
			o.Text += " " + strings.Join(state.UnitNames(a.Advancing), ", ")
		}
	}
	return o
}

// PendingAttack is a module's command that may be replaced by an Attack before combat, so that
// its condition can go by the odds.
type PendingAttack interface{ BecomesAttack() }

// AttackClaim is the claim of an order that has a unit attack.
func AttackClaim(u *state.Unit) string { return "attack by " + u.Name }

// TargetClaim is the claim of an order that attacks the place of that name.
func TargetClaim(place string) string { return "attack on " + place }

// ReadAttack reads the words after ATTACK.
func ReadAttack(p Parser, words syntax.Words) ([]Command, error) {
	words, advancing, advance := words.Cut("advance", "advances", "advancing")
	if kept := words.Trim("no", "not", "do", "don't", "dont", "without", "but"); advance && len(kept) < len(words.Trim()) {
		words, advance = kept, false
	}
	c := words.ClauseMap(WithWords, ToWords, fromWords)
	where := slices.Concat(c[""], c["to"])
	target, err := p.Place(where)
	a := Attack{Target: target}
	if err != nil {
		var ok bool
		if a.Target, a.Units, ok = syntax.Divide(where, p.Place, p.Units); !ok {
			return nil, err
		}
	}
	if !terrain.OnMap(a.Target) {
		return nil, rules.Refuse("HX-6", "%s is off the map, and cannot be attacked.", p.Map.Name(a.Target))
	}
	if from, ok := c["from"]; ok {
		if _, err := p.Hexes(from); err != nil {
			return nil, err
		}
	}
	with, named := c["with"]
	if a.Groups, with = p.Groups(with); named && (len(a.Groups) == 0 || len(with) > 0) {
		units, err := p.Units(with)
		if err != nil {
			return nil, err
		}
		a.Units = lo.Uniq(append(a.Units, units...))
	}
	if !advance {
		return []Command{a}, nil
	}
	advancing = advancing.Trim("with", "all", "after", "combat")
	a.AllAdvance = len(a.Groups) > 0 && len(advancing) == 0
	a.Advancing, err = readAdvancing(p, advancing, a.Units)
	return []Command{a}, err
}

func readAdvancing(p Parser, words syntax.Words, attackers []*state.Unit) ([]*state.Unit, error) {
	if len(words) == 0 {
		return attackers, nil
	}
	units, err := p.Units(words)
	for _, u := range units {
		if !slices.Contains(attackers, u) {
			return nil, rules.Refuse("HX-7", "Only attackers can advance, and %s is not one. Name it after \"with\" as well.", u.Name)
		}
	}
	return units, err
}
