package present

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// EffectFact is a module's fact that a report tells a power of.
type EffectFact interface {
	Effects(*state.Position) []rules.Effect
}

// Effects says what a fact is about to do to the powers. A treasury's are told to its leader, with its money kept apart.
func Effects(p *state.Position, fact rules.Fact) []rules.Effect {
	effects := effectsOf(p, fact)
	for i, e := range effects {
		if pw := p.Scenario.OwnerOf(e.Seat); pw != nil {
			if effects[i].Seat = pw.Leader().Seat; pw.Lead != nil && e.Kind == rules.Money {
				effects[i].For += " of " + pw.Name
			}
		}
	}
	return effects
}

func effectsOf(p *state.Position, fact rules.Fact) []rules.Effect {
	switch f := fact.(type) {
	case EffectFact:
		return f.Effects(p)
	case state.Destroyed:
		if f.Shipped {
			return nil
		}
		return InZone(p, f.Zone, func(z state.Zone) []rules.Effect { return unitEffects(p, z, f.Units, rules.Destroyed) })
	case state.Moved:
		if len(f.Path) == 0 {
			break
		}
		if f.Mission == state.Retreating {
			return InZone(p, f.Path[0], func(z state.Zone) []rules.Effect { return unitEffects(p, z, f.Units, rules.Retreated) })
		}
		return moveEffects(p, f.Units, f.Path[0], f.Path[len(f.Path)-1])
	case state.Landed:
		return moveEffects(p, f.Units, f.Zone, f.Beach)
	case state.Boarded:
		return moveEffects(p, []int{f.Unit}, f.From, f.Zone)
	case state.Engaged:
		return InZone(p, f.Zone, func(z state.Zone) []rules.Effect { return battleEffects(p, z, f.Units) })
	case state.Reserved:
		if f.Count < 0 {
			return []rules.Effect{{Seat: f.Power, Kind: rules.Deployed}}
		}
	case state.Raised:
		if k, known := lo.Find(p.Scenario.UnitTypes, func(k *state.UnitType) bool { return k.Name == f.Unit }); known {
			return InZone(p, f.Zone, func(state.Zone) []rules.Effect {
				return []rules.Effect{{Seat: f.Power, Kind: rules.Arrived, Name: k.Name, Plural: k.Plural, Count: f.Count}}
			})
		}
	case state.Captured:
		return InZone(p, f.Zone, func(z state.Zone) []rules.Effect {
			if owner := p.Owner(z); owner != nil && owner.Seat != f.Power {
				return []rules.Effect{{Seat: f.Power, Kind: rules.PlaceWon}, {Seat: owner.Seat, Kind: rules.PlaceLost}}
			}
			return nil
		})
	case state.GroundSet:
		return InZone(p, f.Zone, func(z state.Zone) []rules.Effect { return groundEffects(p, z, f) })
	case state.DamageSet:
		return InZone(p, f.Zone, func(z state.Zone) []rules.Effect { return damageEffects(p, z, f) })
	case state.Paid:
		currency := p.Scenario.Currency
		return []rules.Effect{
			{Seat: f.From, Kind: rules.Money, Name: currency, Plural: currency, For: f.For, Count: -f.Amount},
			{Seat: f.To, Kind: rules.Money, Name: currency, Plural: currency, For: f.For, Count: f.Amount},
		}
	case state.WarSet:
		if slices.ContainsFunc(p.Scenario.Powers, func(pw *state.Power) bool { return pw.Seat == f.Power && !p.AtWar(pw) }) && !f.AtPeace {
			return []rules.Effect{{Seat: f.Power, Kind: rules.Milestone, Name: lo.Ternary(f.Attacked, "was forced into the war", "went to war")}}
		}
	case state.TechnologySet:
		if !f.Lost {
			return []rules.Effect{{Seat: f.Power, Kind: rules.Milestone, Name: "discovered " + f.Technology}}
		}
	}
	return nil
}

// InZone returns the effects in the zone of that name, or none if there is no such zone.
func InZone(p *state.Position, name string, find func(state.Zone) []rules.Effect) []rules.Effect {
	z, known := p.Scenario.Board.ByName[name]
	if !known {
		return nil
	}
	effects := find(z)
	for i := range effects {
		effects[i].Place, effects[i].At = name, p.Scenario.Board.Atlas.Centre(z)
	}
	return effects
}

func unitEffects(p *state.Position, z state.Zone, ids []int, kind rules.EffectKind) []rules.Effect {
	return lo.Map(p.Units(z, func(u state.Unit) bool { return slices.Contains(ids, u.ID) }), func(u state.Unit, _ int) rules.Effect {
		return rules.Effect{Seat: u.Owner.Seat, Kind: kind, Name: u.Type.Name, Plural: u.Type.Plural, Count: 1, Unit: u.ID}
	})
}

// moveEffects counts a ship's cargo with it.
func moveEffects(p *state.Position, ids []int, from, to string) []rules.Effect {
	origin, known := p.Scenario.Board.ByName[from]
	if !known {
		return nil
	}
	cargo := p.Units(origin, func(u state.Unit) bool { return slices.Contains(ids, u.Aboard) })
	return InZone(p, to, func(state.Zone) []rules.Effect {
		return unitEffects(p, origin, slices.Concat(ids, state.IDs(cargo)), rules.Moved)
	})
}

// battleEffects names the mover and its enemies in a zone. Ships that only
// bombard from there have none, and so fight no battle of their own.
func battleEffects(p *state.Position, z state.Zone, ids []int) []rules.Effect {
	present := lo.Map(p.Stacks[z], func(u state.Unit, _ int) *state.Power { return u.Owner })
	enemies := lo.Filter(lo.Uniq(append(present, p.Owner(z))), func(pw *state.Power, _ int) bool { return pw != nil && p.Enemies(p.Mover, pw) })
	if len(enemies) == 0 {
		return nil
	}
	troops := slices.ContainsFunc(p.Stacks[z], func(u state.Unit) bool { return u.Type.Domain == battle.Land && slices.Contains(ids, u.ID) })
	return lo.Map(append(enemies, p.Mover), func(pw *state.Power, _ int) rules.Effect {
		return rules.Effect{Seat: pw.Seat, Kind: rules.Fought, ForGround: troops && !p.Scenario.Board.IsSea(z)}
	})
}

// damageEffects counts a unit that takes its first hit, and any other damage in points.
func damageEffects(p *state.Position, z state.Zone, f state.DamageSet) []rules.Effect {
	u, found := lo.Find(p.Stacks[z], func(u state.Unit) bool { return u.ID == f.Unit })
	switch {
	case !found || f.Damage <= p.DamageOf(z, u):
		return nil
	case !u.Type.IsFacility() && u.Hits() == 0:
		return unitEffects(p, z, []int{u.ID}, rules.Damaged)
	}
	return []rules.Effect{{
		Seat: u.Owner.Seat, Kind: rules.Damaged, Name: "point off the " + u.Type.Name, Plural: "points off the " + u.Type.Name, Count: f.Damage - p.DamageOf(z, u), Unit: u.ID,
	}}
}

// groundEffects tells of a factory that is bombed, and of land that loses value.
func groundEffects(p *state.Position, z state.Zone, f state.GroundSet) (effects []rules.Effect) {
	harm := func(count int, one, many string) {
		if owner := p.Owner(z); count > 0 && owner != nil {
			effects = append(effects, rules.Effect{Seat: owner.Seat, Kind: rules.Damaged, Name: one, Plural: many, Count: count})
		}
	}
	harm(f.Damage-int(p.Territories[z].Damage), "point off the factory", "points off the factory")
	harm(p.Value(z)-f.Value, "point off the land's value", "points off the land's value")
	return effects
}
