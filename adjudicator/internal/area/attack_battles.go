package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// Fighting a turn's battles, at sea and then on land (WC-7).

// fightAtSea has ships that share a zone with enemy warships fight (WC-5).
// Submarines and transports can be passed by, and are for a landing.
func (t *turn) fightAtSea() {
	for z := range t.everywhere {
		if !t.atSea(z) || !t.has(z, func(u unit) bool { return t.enemies(t.power, u.owner) && u.aboard == 0 }) {
			continue
		}
		own := t.attackers(z)
		_, named := t.termsIn(z)
		sent := slices.ContainsFunc(own, func(u unit) bool { return u.mission == attacking && u.kind.Attack > 0 })
		landing := t.has(z, func(u unit) bool { return u.aboard != 0 && u.beach != nowhere })
		if len(own) > 0 && (named || t.blockaded(t.power, z) || sent && !landing) {
			t.fight(t.engage(z, own, lo.Filter(t.foes(t.power, z), func(u unit, _ int) bool { return u.aboard == 0 })))
		}
	}
}

// fightOnLand lands the troops whose way is clear, and fights for each territory.
func (t *turn) fightOnLand() {
	for z := range t.everywhere {
		if t.atSea(z) {
			continue
		}
		guns := t.comeAshore(z)
		if t.owner(z) != t.neutral && !t.enemies(t.power, t.owner(z)) {
			continue
		}
		own, foes := t.attackers(z), t.foes(t.power, z)
		if len(own) > 0 && slices.ContainsFunc(foes, func(u unit) bool { return !u.kind.Factory }) {
			e := t.engage(z, own, foes)
			t.support(e, guns)
			if !t.fight(e).Takes {
				continue
			}
		}
		if slices.ContainsFunc(t.attackers(z), func(u unit) bool { return u.kind.Domain == battle.Land }) {
			ruling, facts := t.conquest(z)
			t.rule(ruling, facts...)
		}
	}
}

// comeAshore lands the troops bound for a territory, and returns the ships
// that bombard for them (WC-7).
func (t *turn) comeAshore(beach zone) (guns []unit) {
	for _, z := range t.Neighbours(beach) {
		party := t.landingParty(z, beach)
		if len(party) == 0 {
			continue
		}
		if t.blockaded(t.power, z) {
			t.rule(rules.Ruling{Rule: "WC-7", Text: fmt.Sprintf("%s could not land in %s, since the enemy still held %s.", spelt(party), t.name(beach), t.name(z))})
			continue
		}
		t.rule(rules.Ruling{Rule: "WC-7", Text: fmt.Sprintf("%s landed in %s from %s.", spelt(party), t.name(beach), t.name(z)), Tags: []string{"landing"}},
			landed{Units: ids(party), Zone: t.name(z), Beach: t.name(beach), Power: t.power.seat})
		if t.has(z, func(u unit) bool { return u.owner == t.power && u.fought && u.kind.Hold() > 0 }) ||
			!slices.ContainsFunc(t.foes(t.power, beach), t.takesHits) {
			continue
		}
		ships := lo.Filter(t.attackers(z), func(u unit, _ int) bool { return t.armed(u.owner, u.kind).Bombard && !u.fought && !t.sailsLater(u, z) })
		slices.SortStableFunc(ships, func(a, b unit) int { return b.kind.Attack - a.kind.Attack })
		if t.profile.BombardPerUnit {
			ships = ships[:min(len(ships), len(party))]
		}
		if len(ships) > 0 {
			t.record(engaged{Units: ids(ships), Zone: t.name(z)})
			guns = append(guns, ships...)
		}
	}
	return guns
}

// takesHits is false of what is captured with the ground.
func (s *scenario) takesHits(u unit) bool {
	return !u.kind.Factory && (!u.kind.AntiAircraft || s.profile.GunsTakeHits)
}

// sailsLater keeps a ship out of a bombardment, which would cost it the
// non-combat move that it has been given.
func (t *turn) sailsLater(u unit, z zone) bool {
	return u.spent == 0 && slices.ContainsFunc(t.orders, func(o *filed) bool {
		m, ok := o.command.(departure)
		return ok && o.stage == NonCombatStep && m.Takes(u.kind, z)
	})
}

// departure is a command that moves units.
type departure interface {
	Takes(k *kind, from zone) bool
}
