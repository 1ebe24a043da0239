package combat

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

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
	if home := p.Scenario.Board.Sites[z].Home; p.Friends(taker, home) && (home.IsCapital(z) || p.IsFree(home)) {
		return home, "WC-13"
	}
	return Receiver(p.Scenario, taker, z), "WC-13"
}

// Receiver is the taker of a territory, unless the scenario gives what it takes there to another.
func Receiver(s *state.Scenario, taker *state.Power, z state.Zone) *state.Power {
	return cmp.Or(s.Board.Sites[z].GoesTo[taker], taker)
}

// Capture is the mover's taking of a territory (WC-13).
func Capture(t *core.Turn, z state.Zone) (rules.Ruling, []rules.Fact) {
	loser, name := t.Pos.Owner(z), t.Pos.Scenario.Board.Name(z)
	owner, rule := newOwner(t.Registry, t.Pos, t.Power, z)
	ruling := rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s took %s from %s.", t.Power.Subject(), name, loser.Name)}
	switch {
	case owner != t.Power && owner == t.Pos.Scenario.Board.Sites[z].Home:
		ruling.Text, ruling.Tags = fmt.Sprintf("%s liberated %s, which goes back to %s.", t.Power.Subject(), name, owner.Name), []string{"territory liberated"}
	case owner != t.Power:
		ruling.Text += fmt.Sprintf(" It goes to %s.", owner.Name)
	case loser == t.Pos.Scenario.Neutral:
		ruling.Tags = []string{"neutral taken"}
	}
	facts := Transfer(t.Pos, z, owner, false)
	for _, consequence := range []func(*core.Turn, state.Zone, *state.Power) (string, []rules.Fact){spoil, plunder, giveBack} {
		text, more := consequence(t, z, owner)
		ruling.Text, facts = prose.Join(" ", ruling.Text, text), append(facts, more...)
	}
	if loser.IsCapital(z) {
		ruling.Tags = append(ruling.Tags, "fall of "+loser.Title)
	}
	return ruling, facts
}

// spoil destroys or changes what is captured with a territory, where its type says so (FA-1).
func spoil(t *core.Turn, z state.Zone, _ *state.Power) (text string, facts []rules.Fact) {
	for _, u := range t.Pos.Foes(t.Power, z) {
		switch works := u.Type.Works; {
		case t.Pos.Scenario.TakesHits(u.Type):
		case slices.Contains(works.DestroyedBy, t.Power) || slices.Contains(works.DestroyedFrom, t.Pos.Owner(z)):
			text, facts = prose.Join(" ", text, "The "+u.Type.Name+" was destroyed."), append(facts, t.Pos.Remove(z, []state.Unit{u}, false)...)
		case works.CapturedAs != nil:
			text = prose.Join(" ", text, fmt.Sprintf("The %s became %s.", u.Type.Name, state.Lot{Type: works.CapturedAs, Count: 1}))
			facts = append(facts, state.Converted{Zone: t.Pos.Scenario.Board.Name(z), Unit: u.ID, Into: works.CapturedAs.Name})
			if most := t.Pos.MaxDamage(z, works.CapturedAs); t.Pos.DamageOf(z, u) > most {
				facts = append(facts, t.Pos.SetDamage(z, u, most))
			}
		}
	}
	return text, facts
}

// plunder takes the treasury of a power that loses a capital, and has too few left.
func plunder(t *core.Turn, z state.Zone, owner *state.Power) (string, []rules.Fact) {
	loser := t.Pos.Owner(z)
	if !loser.IsCapital(z) || t.Pos.CapitalsHeld(loser) > loser.GuardedByCapitals || t.Pos.Scenario.IsMinor(loser) {
		return "", nil
	}
	booty := state.Paid{From: loser.Seat, To: lo.Ternary(owner.Lead == t.Power, owner, t.Power).Seat, Amount: max(0, t.Pos.Money(loser)), For: "capital"}
	if loser.BurnsMoney && t.Pos.IsOn(loser.BurnsWhile) {
		booty.To = ""
		return fmt.Sprintf("The treasury, %s, was destroyed.", t.Pos.Scenario.Cash(booty.Amount)), []rules.Fact{booty}
	}
	text := fmt.Sprintf("With the capital it got the treasury, %s.", t.Pos.Scenario.Cash(booty.Amount))
	facts := t.NoteTakings(t.Power, booty.Amount, &text, booty)
	return text, facts
}

// giveBack returns the land that allies have held for a power whose capital is freed.
func giveBack(t *core.Turn, z state.Zone, owner *state.Power) (text string, facts []rules.Fact) {
	if !owner.IsCapital(z) {
		return "", nil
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
		text = fmt.Sprintf("With its capital free, %s also got back %s.", owner.Name, prose.And(returned))
	}
	return text, facts
}

// Transfer hands over a territory with its facilities, and with the enemy's guns. Its first fact is the state.Captured.
func Transfer(p *state.Position, z state.Zone, to *state.Power, quietly bool) []rules.Fact {
	facts := []rules.Fact{state.Captured{Zone: p.Scenario.Board.Name(z), Power: to.Seat, Quietly: quietly}}
	works := p.Units(z, func(u state.Unit) bool {
		return u.Type.IsFixture() || (u.Type.AntiAircraft || u.Type.IsFacility()) && !p.Friends(to, u.Owner)
	})
	if len(works) > 0 {
		facts = append(facts, state.Seized{Units: state.IDs(works), Zone: p.Scenario.Board.Name(z), Power: to.Seat})
	}
	return facts
}
