package triplea

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/triplea/internal/gamefile"
)

const maxUnits = 20_000

// force is some units of one type in a zone. Its owner is nil if they are neutral.
type force struct {
	owner *player
	unit  *unitType
	count int
}

func readSetUp(c *converter) {
	for _, e := range c.root.All("initialize", "ownerinitialize", "territoryowner") {
		if z := c.zones.Named(&c.Findings, e, "territory"); z != nil && z.sea {
			z.lane.holder = c.players.ByName[e.Get("owner")]
		} else if z != nil {
			z.owner = c.ownerNamed(e.Line, e.Get("owner"))
		}
	}
	for _, e := range c.root.All("initialize", "resourceinitialize", "resourcegiven") {
		if p := c.players.Named(&c.Findings, e, "player"); (c.isMoney(e) || c.isResource(e.Get("resource"))) && p != nil {
			p.stocks[e.Get("resource")] = min(p.stocks[e.Get("resource")]+c.Quantity(e), gamefile.MaxNumber)
		}
	}
	units := 0
	for _, e := range c.root.All("initialize", "unitinitialize", "unitplacement") {
		if units += placeUnits(c, e); units > maxUnits {
			c.Fail(e.Line, "a game may start with %d units at most", maxUnits)
			return
		}
	}
	for _, e := range c.root.All("initialize", "unitinitialize", "heldunits") {
		p, t, n := c.players.Named(&c.Findings, e, "player"), c.types.Named(&c.Findings, e, "unittype"), c.Quantity(e)
		if n > battle.MaxUnitCount {
			c.Fail(e.Line, "a player may start with %d units of a type off the map at most", battle.MaxUnitCount)
		} else if p != nil && t != nil && n > 0 {
			p.reserve = append(p.reserve, fmt.Sprintf("%d %s", n, t.Name))
		}
	}
	if len(c.playedZones()) < len(c.zones.List) {
		c.hostNotes = append(c.hostNotes, "Zones that touch no other, and hold nothing, are left out.")
	}
}

// addNeutralFleet gives ships that have no owner a player, who takes no turns and is at war with all.
func addNeutralFleet(c *converter) {
	if slices.ContainsFunc(c.root.All("initialize", "unitinitialize", "unitplacement"), func(e *gamefile.Element) bool {
		z := c.zones.ByName[e.Get("territory")]
		return z != nil && z.sea && c.isNeutral(e.Get("owner"))
	}) {
		c.neutralFleet = &player{name: "Neutral ships", named: true}
		c.players.List = append(c.players.List, c.neutralFleet)
	}
}

// placeUnits returns the number of units that it has put on the map.
func placeUnits(c *converter, e *gamefile.Element) int {
	z, t := c.zones.Named(&c.Findings, e, "territory"), c.types.Named(&c.Findings, e, "unittype")
	f := force{c.ownerNamed(e.Line, e.Get("owner")), t, c.Quantity(e)}
	if z != nil && z.sea && f.owner == nil {
		f.owner = c.neutralFleet
	}
	if t != nil && (!t.IsFacility() || t.Move > 0) { // a treasury has nothing that moves or fights (TT-1)
		f.owner = f.owner.leader()
	}
	for _, attribute := range []string{"hitstaken", "unitdamage"} {
		if damage := e.Get(attribute); damage != "" && damage != "0" {
			c.UnsupportedAt(e.Line, "units that start damaged")
		}
	}
	switch {
	case z == nil || t == nil || f.count == 0:
	case t.Domain == battle.Sea && !z.sea, t.IsFacility() && t.Move == 0 && z.sea:
		c.Fail(e.Line, "%s cannot be placed in %s", t.original, z.name)
	case !z.sea && !c.welcome(f.owner, z.owner) && !c.invades(f, z):
		c.UnsupportedAt(e.Line, "units other than troops at war that start in a territory that their side does not hold")
	case t.Factory && t.Move == 0 && f.owner != z.owner:
		c.UnsupportedAt(e.Line, "a factory in an ally's territory")
	case t.Factory && (f.count > 1 || z.hasFactory()) && c.factoriesTakeDamage():
		c.UnsupportedAt(e.Line, "a second factory in a territory, where raids damage them")
	default:
		c.profile.ContestedLand = c.profile.ContestedLand || !z.sea && !c.welcome(f.owner, z.owner)
		if t.Factory && (f.count > 1 || z.hasFactory()) {
			c.profile.FactoriesEach = max(1, c.profile.FactoriesEach)
		}
		i := slices.IndexFunc(z.forces, func(other force) bool { return other.owner == f.owner && other.unit == t })
		if i < 0 {
			i, z.forces = len(z.forces), append(z.forces, force{f.owner, t, 0})
		}
		if z.forces[i].count += f.count; z.forces[i].count > battle.MaxUnitCount {
			c.Fail(e.Line, "a zone may start with %d units of a type at most", battle.MaxUnitCount)
		}
		return f.count
	}
	return 0
}

// invades reports whether a force is a power's troops in the land of an enemy, or of the neutrals where that can be entered (ZN-3).
func (c *converter) invades(f force, z *zone) bool {
	t := f.unit
	if !slices.Contains(c.powers, f.owner) || t.Domain != battle.Land || t.IsFacility() || t.isGun() || t.Proof || z.impassable {
		return false
	}
	if is := c.politics.between(f.owner, z.owner); is != nil {
		return is.Is.Value == war
	}
	return z.owner != nil || !c.properties.On("Neutrals Are Impassable")
}

// welcome reports whether one owner's units may stand in another's land as the game opens.
func (c *converter) welcome(a, b *player) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	if is := c.politics.between(a, b); is != nil {
		return is.Is.Value == alliance || is.Is.Value == peace && is.Troops != nil && *is.Troops
	}
	return a.side == b.side
}

func (z *zone) hasFactory() bool {
	return slices.ContainsFunc(z.forces, func(f force) bool { return f.unit.Factory })
}
