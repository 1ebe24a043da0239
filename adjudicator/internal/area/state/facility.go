package state

import (
	"cmp"
	"iter"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Works is what a scenario says of a facility (FA-1, FA-3). Package schema explains the fields.
type Works struct {
	Builds, MaxDamage, DisabledAt int
	OwnFlak                       bool
	CapturedAs                    *UnitType
	DestroyedBy, DestroyedFrom    []*Power
}

// SiteTerms limit where a type is placed (FA-2). The zero value limits nothing.
type SiteTerms struct {
	Construction  string
	PerTurn, Most int
	// These raise Most to the territory's value.
	MoreWithFactory, MoreWithoutFactory bool
	LeastValue                          int
	// Closed is indexed by zone, unless it is nil.
	Closed               []bool
	HomeOnly, NeedsCoast bool
	Replaces             *UnitType
	Needs                [][]Lot
	MostOwned            int
}

// IsConstruction reports whether it is built on the spot, without a factory.
func (k *UnitType) IsConstruction() bool { return k.Factory || k.Site.Construction != "" }

// IsFixture is true of a factory or a facility that cannot move, and so belongs with its territory.
func (k *UnitType) IsFixture() bool { return k.IsFacility() && k.Move == 0 }

// CanBeBombed is true of factories, and of the facilities that take damage.
func (k *UnitType) CanBeBombed() bool { return k.Factory || k.Works.MaxDamage > 0 }

// MayBomb reports whether a bomber's type can raid a facility's.
func (k *UnitType) MayBomb(target *UnitType) bool {
	return k.Bombs == nil || slices.Contains(k.Bombs, target)
}

// FacilityName is what orders and rulings call a facility. A territory has one factory, so its kind goes unsaid.
func (k *UnitType) FacilityName() string { return lo.Ternary(k.Factory, "factory", k.Name) }

// HasBases reports whether anything but a factory can be bombed.
func (s *Scenario) HasBases() bool {
	return slices.ContainsFunc(s.UnitTypes, func(k *UnitType) bool { return !k.Factory && k.CanBeBombed() })
}

// Targets lists the facilities in a zone that can be bombed, the factory first. Given a type, it lists only that.
func (p *Position) Targets(z Zone, k *UnitType) []Unit {
	found := p.Units(z, func(u Unit) bool {
		return u.Type.CanBeBombed() && (k == nil || u.Type == k || k.Factory && u.Type.Factory)
	})
	return lists.SortedBy(found, func(u Unit) int { return lo.Ternary(u.Type.Factory, 0, 1) })
}

// DamageOf is a unit's hits, or what raids have done to it. A factory's is kept with its territory.
func (p *Position) DamageOf(z Zone, u Unit) int {
	if u.Type.Factory {
		return int(p.Territories[z].Damage)
	}
	return int(u.damage)
}

// SetDamage returns the fact that gives a unit so much damage in all.
func (p *Position) SetDamage(z Zone, u Unit, damage int) rules.Fact {
	if u.Type.Factory {
		return GroundSet{Zone: p.Scenario.Board.Name(z), Value: p.Value(z), Damage: damage}
	}
	return DamageSet{Zone: p.Scenario.Board.Name(z), Unit: u.ID, Damage: damage}
}

// Remove returns the facts that take units off the map. A factory takes its damage with it.
func (p *Position) Remove(z Zone, units []Unit, noLoss bool) []rules.Fact {
	facts := []rules.Fact{Destroyed{Units: IDs(units), Zone: p.Scenario.Board.Name(z), Shipped: noLoss}}
	if factory, found := lo.Find(units, func(u Unit) bool { return u.Type.Factory }); found && p.DamageOf(z, factory) > 0 {
		facts = append(facts, p.SetDamage(z, factory, 0))
	}
	return facts
}

// MaxDamage is the most that a unit of a type can have in a zone, and stay.
func (p *Position) MaxDamage(z Zone, k *UnitType) int {
	const usualFactor = 2
	switch {
	case !k.IsFacility():
		return max(k.HitPoints, 1) - 1
	case k.Factory && k.Works.Builds == 0:
		return cmp.Or(k.Works.MaxDamage, usualFactor) * p.usualOutput(z)
	case k.Factory:
		return cmp.Or(k.Works.MaxDamage, usualFactor*k.Works.Builds)
	}
	return k.Works.MaxDamage
}

func (p *Position) usualOutput(z Zone) int {
	return lo.FromPtrOr(p.Scenario.Board.Sites[z].Builds, p.Value(z))
}

// Output is what a power's undamaged factory of a type places in a territory in a turn (WC-12).
func (p *Position) Output(pw *Power, k *UnitType, z Zone) int {
	if site := p.Scenario.Board.Sites[z]; site.Unlimited && site.Home == pw {
		return MaxOfAType
	}
	output := cmp.Or(k.Works.Builds, p.usualOutput(z))
	for gain := range p.gains(pw, k) {
		if p.Value(z) >= gain.LeastValue {
			output += gain.Builds
		}
	}
	return output
}

// IsWorking is false of a facility that its damage has put out of action.
func (p *Position) IsWorking(z Zone, u Unit) bool {
	return u.Type.Works.DisabledAt == 0 || p.DamageOf(z, u) < u.Type.Works.DisabledAt
}

// BasesFor yields the working bases of a type that serve a unit in a zone, with their zones:
// its side's, in its own territory or, for a ship, on the coast (FA-4, DM-1).
func (p *Position) BasesFor(u Unit, z Zone, base *UnitType) iter.Seq2[Unit, Zone] {
	zones := []Zone{z}
	if u.Type.Domain == battle.Sea {
		zones = append(zones, p.Scenario.Board.Neighbours(z)...)
	}
	return func(yield func(Unit, Zone) bool) {
		for _, at := range zones {
			for _, other := range p.Stacks[at] {
				near := other.Type == base && other.Aboard == 0 && (at == z || !p.Scenario.Board.IsSea(at))
				if near && p.Friends(u.Owner, other.Owner) && p.IsWorking(at, other) && !yield(other, at) {
					return
				}
			}
		}
	}
}

// DamageSet gives a unit's hits, or the damage of a facility that is no factory.
type DamageSet struct {
	Zone   string `json:"zone"`
	Unit   int    `json:"unit"`
	Damage int    `json:"damage"`
}

// Kind implements rules.Fact.
func (DamageSet) Kind() (string, int) { return "area.damage-set", 1 }

// Apply implements Fact.
func (d DamageSet) Apply(f *Applier) {
	z := f.Zone(d.Zone)
	f.shift(z, z, []int{d.Unit}, func(u *Unit) { u.damage = int16(d.Damage) })
}

// Converted makes a unit one of another type.
type Converted struct {
	Zone string `json:"zone"`
	Unit int    `json:"unit"`
	Into string `json:"into"`
}

// Kind implements rules.Fact.
func (Converted) Kind() (string, int) { return "area.converted", 1 }

// Apply implements Fact.
func (c Converted) Apply(f *Applier) {
	z, k := f.Zone(c.Zone), f.UnitType(c.Into)
	f.shift(z, z, []int{c.Unit}, func(u *Unit) { u.Type = k })
}

// MovesGiven sets the movement that some units have beyond their own, for the turn.
type MovesGiven struct {
	Zone  string `json:"zone"`
	Units []int  `json:"units"`
	Moves int    `json:"moves"`
}

// Kind implements rules.Fact.
func (MovesGiven) Kind() (string, int) { return "area.moves-given", 1 }

// Apply implements Fact.
func (m MovesGiven) Apply(f *Applier) {
	z := f.Zone(m.Zone)
	f.shift(z, z, m.Units, func(u *Unit) { u.BonusMove = int8(m.Moves) })
}
