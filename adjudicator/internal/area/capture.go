package area

import (
	"fmt"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// newOwner says who gets a territory that a power takes, and by which rule.
func newOwner(r *registry, p *position, taker *power, z zone) (*power, string) {
	if replacement, ok := r.Hooks.NewOwner.Get(); ok {
		return replacement(p, taker, z)
	}
	if home := p.sites[z].home; p.friends(taker, home) && (z == home.capital || p.holdsCapital(home)) {
		return home, "WC-13"
	}
	return taker, "WC-13"
}

// conquest is the mover's taking of a territory (WC-13).
func (t *turn) conquest(z zone) (rules.Ruling, []rules.Fact) {
	loser := t.owner(z)
	heir, rule := newOwner(t.registry, t.position, t.power, z)
	ruling := rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s took %s from %s.", t.power.Name(), t.name(z), loser.name)}
	facts := t.transfer(z, heir, false)
	switch {
	case heir != t.power:
		ruling.Text, ruling.Tags = fmt.Sprintf("%s liberated %s, which goes back to %s.", t.power.Name(), t.name(z), heir.name), []string{"territory liberated"}
	case loser == t.neutral:
		ruling.Tags = []string{"neutral taken"}
	}
	if z == loser.capital {
		booty := max(0, t.money(loser))
		ruling.Text += fmt.Sprintf(" With the capital it got the treasury, %s.", t.cash(booty))
		ruling.Tags = append(ruling.Tags, "fall of "+loser.title)
		facts = append(facts, paid{From: loser.seat, To: t.power.seat, Amount: booty, For: "capital"})
	}
	if z != heir.capital {
		return ruling, facts
	}
	freed := t.clone()
	freed.grounds[z].owner = heir
	var returned []string
	for other := range t.everywhere {
		if holder := t.owner(other); other != z && t.sites[other].home == heir && holder != heir && t.friends(heir, holder) {
			if now, _ := newOwner(t.registry, freed, holder, other); now == heir {
				facts, returned = append(facts, t.transfer(other, heir, true)...), append(returned, t.name(other))
			}
		}
	}
	if len(returned) > 0 {
		ruling.Text += fmt.Sprintf(" With its capital free, %s also got back %s.", heir.name, prose.And(returned))
	}
	return ruling, facts
}

// transfer hands over a territory with its factory, and with the enemy's guns.
func (p *position) transfer(z zone, to *power, quietly bool) []rules.Fact {
	facts := []rules.Fact{captured{Zone: p.name(z), Power: to.seat, Quietly: quietly}}
	if works := p.units(z, func(u unit) bool { return u.kind.Factory || u.kind.AntiAircraft && !p.friends(to, u.owner) }); len(works) > 0 {
		facts = append(facts, seized{Units: ids(works), Zone: p.name(z), Power: to.seat})
	}
	return facts
}
