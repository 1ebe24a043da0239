package combat

import (
	"fmt"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// newOwner says who gets a territory that a power takes, and by which rule.
func newOwner(r *core.Registry, p *state.Position, taker *state.Power, z state.Zone) (*state.Power, string) {
	if replacement, ok := r.Hooks.NewOwner.Get(); ok {
		return replacement(p, taker, z)
	}
	if home := p.Scenario.Board.Sites[z].Home; p.Friends(taker, home) && (z == home.Capital || p.HoldsCapital(home)) {
		return home, "WC-13"
	}
	return taker, "WC-13"
}

// Capture is the mover's taking of a territory (WC-13).
func Capture(t *core.Turn, z state.Zone) (rules.Ruling, []rules.Fact) {
	loser := t.Pos.Owner(z)
	owner, rule := newOwner(t.Registry, t.Pos, t.Power, z)
	ruling := rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s took %s from %s.", t.Power.Subject(), t.Pos.Scenario.Board.Name(z), loser.Name)}
	facts := Transfer(t.Pos, z, owner, false)
	switch {
	case owner != t.Power:
		ruling.Text, ruling.Tags = fmt.Sprintf("%s liberated %s, which goes back to %s.", t.Power.Subject(), t.Pos.Scenario.Board.Name(z), owner.Name), []string{"territory liberated"}
	case loser == t.Pos.Scenario.Neutral:
		ruling.Tags = []string{"neutral taken"}
	}
	if z == loser.Capital {
		booty := max(0, t.Pos.Money(loser))
		ruling.Text += fmt.Sprintf(" With the capital it got the treasury, %s.", t.Pos.Scenario.Cash(booty))
		ruling.Tags = append(ruling.Tags, "fall of "+loser.Title)
		facts = append(facts, state.Paid{From: loser.Seat, To: t.Power.Seat, Amount: booty, For: "capital"})
	}
	if z != owner.Capital {
		return ruling, facts
	}
	freed := t.Pos.Clone()
	freed.Territories[z].Owner = owner
	var returned []string
	for other := range t.Pos.Scenario.Board.Zones {
		if holder := t.Pos.Owner(other); other != z && t.Pos.Scenario.Board.Sites[other].Home == owner && holder != owner && t.Pos.Friends(owner, holder) {
			if now, _ := newOwner(t.Registry, freed, holder, other); now == owner {
				facts, returned = append(facts, Transfer(t.Pos, other, owner, true)...), append(returned, t.Pos.Scenario.Board.Name(other))
			}
		}
	}
	if len(returned) > 0 {
		ruling.Text += fmt.Sprintf(" With its capital free, %s also got back %s.", owner.Name, prose.And(returned))
	}
	return ruling, facts
}

// Transfer hands over a territory with its factory, and with the enemy's guns.
func Transfer(p *state.Position, z state.Zone, to *state.Power, quietly bool) []rules.Fact {
	facts := []rules.Fact{state.Captured{Zone: p.Scenario.Board.Name(z), Power: to.Seat, Quietly: quietly}}
	if works := p.Units(z, func(u state.Unit) bool { return u.Type.Factory || u.Type.AntiAircraft && !p.Friends(to, u.Owner) }); len(works) > 0 {
		facts = append(facts, state.Seized{Units: state.IDs(works), Zone: p.Scenario.Board.Name(z), Power: to.Seat})
	}
	return facts
}
