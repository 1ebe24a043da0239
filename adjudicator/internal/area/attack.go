package area

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// assault is an ATTACK that names no units. It sets the terms of a battle, or
// starts one at sea that the ships there could have avoided.
type assault struct {
	at    zone
	terms terms
}

// terms say when and where the attacker retreats (WC-10).
type terms struct {
	given bool
	when  battle.Retreat
	to    zone
}

func (s *scenario) spellTerms(t terms) string {
	var parts []string
	if n := t.when.LandUnitsBelow; n > 0 {
		parts = append(parts, fmt.Sprintf("when %s left", prose.Count(n-1, "land unit")))
	}
	if n := t.when.UnitsBelow; n > 0 {
		parts = append(parts, fmt.Sprintf("when %s left", prose.Count(n-1, "unit")))
	}
	if n := t.when.AfterRound; n > 0 {
		parts = append(parts, fmt.Sprintf("after round %d", n))
	}
	text := strings.Join(parts, " or ")
	if len(parts) == 0 {
		text = "never"
	}
	if t.to != nowhere {
		text += " to " + s.name(t.to)
	}
	return text
}

func (a assault) order(s *scenario) rules.Order {
	text := "ATTACK " + s.name(a.at)
	if a.terms.given {
		text += " retreat " + s.spellTerms(a.terms)
	}
	return rules.Order{Text: text, Claims: []string{"terms in " + s.name(a.at)}, Places: []string{s.name(a.at)}}
}

func (assault) stage() StepID { return CombatMoveStep }

func (a assault) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	if slices.ContainsFunc(t.orders, func(other *filed) bool {
		b, ok := other.command.(assault)
		return ok && other != o && other.carried && b.at == a.at && a.terms.given && b.terms.given
	}) {
		return deed{}, rules.Refuse("WC-10", "Another order says when to retreat from %s. Keep one of them.", t.name(a.at))
	}
	o.targets = []zone{a.at}
	return deed{rule: "WC-10"}, nil
}

// termsIn returns the terms for a battle, and whether an ATTACK line names it.
func (t *turn) termsIn(z zone) (terms, bool) {
	named := false
	for _, o := range t.orders {
		if a, ok := o.command.(assault); ok && a.at == z && !refused(o) {
			if named = true; a.terms.given {
				return a.terms, true
			}
		}
	}
	standing, _ := t.readTerms(syntax.Split(t.standingOn(t.power, retreatTopic, z))) // it was read when it was given
	return standing, named
}

// lastSender returns the last order that sent units to a zone, if any did.
func (t *turn) lastSender(z zone) *filed {
	for _, o := range slices.Backward(t.orders) {
		if slices.Contains(o.targets, z) && !refused(o) {
			return o
		}
	}
	return nil
}

func (t *turn) attackers(z zone) []unit {
	return t.units(z, func(u unit) bool {
		return u.owner == t.power && u.aboard == 0 && u.mission.JoinsBattle()
	})
}

// landingParty lists the troops in a sea zone that are bound for a beach.
func (t *turn) landingParty(z, beach zone) []unit {
	return t.units(z, func(u unit) bool {
		if u.aboard == 0 || u.beach != beach {
			return false
		}
		return t.has(z, func(ship unit) bool { return ship.id == u.aboard && ship.mission != retreating })
	})
}

func (t *turn) invades(z zone) bool {
	return slices.ContainsFunc(t.coast(z), func(from zone) bool { return len(t.landingParty(from, z)) > 0 })
}

// vetAttacks refuses what only the combat move as a whole shows to be wrong.
func (t *turn) vetAttacks() {
	for _, o := range lo.Filter(t.orders, func(o *filed, _ int) bool { return o.stage == CombatMoveStep && o.carried }) {
		for _, z := range o.targets {
			if r := t.vetAttack(o, z); r != nil && !refused(o) {
				t.refuse(o, r)
			}
		}
	}
}

func (t *turn) vetAttack(o *filed, z zone) *rules.Refusal {
	own := t.attackers(z)
	if a, ok := o.command.(assault); ok {
		contested := t.foreign(t.power, z) || t.grounds[z].taken || t.hasFoes(t.power, z)
		if !contested && !t.has(z, func(u unit) bool { return u.owner == t.power && !u.mission.JoinsBattle() }) {
			return rules.Refuse("WC-1", "There is no enemy to attack in %s.", t.name(z))
		}
		if len(t.own(t.power, z)) == 0 && !t.invades(z) {
			return rules.Refuse("WC-1", "None of your units goes to %s. Send some, as in ATTACK %[1]s with 3 infantry from a place nearby.", t.name(z))
		}
		if ways := t.waysBack(z, own); a.terms.to != nowhere && !slices.Contains(ways, a.terms.to) {
			return o.Breaks("WC-10", "A retreat goes to a place that one of the attacking land units or ships came from: %s.",
				cmp.Or(prose.Or(t.names(ways)), "here there is none"))
		}
		if t.explains && a.terms.when != (battle.Retreat{}) && !t.profile.OverlandRetreat && t.invades(z) {
			o.remark("Only aircraft can retreat from a landing, so your land units will fight to the end (WC-7).")
		}
		return nil
	}
	if t.atSea(z) && t.blockaded(t.power, z) && len(own) > 0 && !slices.ContainsFunc(own, func(u unit) bool { return u.kind.Attack > 0 }) {
		return o.Breaks("WC-6", "Transports cannot attack, and enemy %s are in %s. Send warships or aircraft there too.", t.blockers(), t.name(z))
	}
	return nil
}

// waysBack lists where an attack can retreat to, the most used first (WC-10).
func (t *turn) waysBack(z zone, attackers []unit) (ways []zone) {
	came := func(u unit) bool {
		return u.kind.Domain != battle.Air && u.from != nowhere && t.atSea(u.from) == t.atSea(z)
	}
	for _, u := range lo.Filter(attackers, func(u unit, _ int) bool { return came(u) }) {
		if !t.foreign(t.power, u.from) && !t.blockaded(t.power, u.from) {
			ways = lists.Including(ways, u.from)
		}
	}
	used := func(way zone) int {
		return lo.CountBy(attackers, func(u unit) bool { return came(u) && u.from == way })
	}
	slices.SortFunc(ways, func(a, b zone) int { return 1000*(used(b)-used(a)) + int(a-b) })
	return ways
}
