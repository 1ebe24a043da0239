package triplea

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// readFacilities reads what factories and bases do, and what becomes of a unit whose territory falls.
func readFacilities(c *converter) {
	for _, t := range c.types.List {
		if t.IsFacility() {
			readWorks(c, t)
		}
		if t.Builder {
			readOutput(t)
		}
		if t.capturedWithLand {
			readCapture(c, t)
		}
		readBonusMoves(c, t)
		readRaised(c, t)
		for _, entry := range t.options.All("createsResourcesList") {
			if n, resource, _ := cutCount(entry.Value); resource == money && max(n, -n) <= gamefile.MaxNumber {
				t.Yields = yamlwrite.NonZero(n)
			} else if !c.isIdle(resource) {
				t.options.Reject(entry)
			}
		}
	}
	readFactoriesEach(c)
}

// readFactoriesEach allows several to a territory, and so those that move, unless each would need damage of its own (FA-6).
func readFactoriesEach(c *converter) {
	most := max(1, c.properties.Number("maxFactoriesPerTerritory", 1))
	roving := lo.Filter(c.types.List, func(t *unitType, _ int) bool { return t.Factory && t.Move > 0 || t.Builder })
	if !c.factoriesTakeDamage() {
		c.profile.FactoriesEach = lo.Ternary(most > 1 || len(roving) > 0, most, 0)
		return
	}
	for _, t := range roving {
		c.UnsupportedAt(t.line, "a factory that moves or fights, where raids damage factories (%s)", t.original)
		if t.Builder, t.Builds = false, (schema.Number{}); t.Factory {
			t.Move, t.TransportSize = 0, 0
		}
	}
	if most > 1 {
		c.hostNotes = append(c.hostNotes, "A territory has one factory at most, where TripleA allows a second that adds nothing.")
	}
}

func readOutput(t *unitType) {
	if entry := t.options.Get("canProduceXUnits"); entry != nil && entry.Value == "0" {
		t.options.Reject(entry)
	} else {
		t.Builds = yamlwrite.NonZero(t.options.Number("canProduceXUnits", 0))
	}
}

func readWorks(c *converter, t *unitType) {
	const usualDamage = 2
	o := &t.options
	if t.Factory {
		readOutput(t)
	}
	damageable, most, limit := o.SwitchOr("canBeDamaged", o.On("isFactory")), o.Number("maxDamage", usualDamage), o.Get("maxOperationalDamage")
	switch {
	case t.Factory && !damageable && c.hasBombers():
		c.UnsupportedAt(t.line, "a factory that cannot be raided (%s)", t.original)
	case !damageable || !c.raidsDamage():
		return
	case most != usualDamage || !t.Factory || t.Builds.Value > 0:
		t.MaxDamage = yamlwrite.NonZero(most)
	}
	if limit != nil && limit.Value != "-1" {
		t.DisabledAt = yamlwrite.Value(o.ParseNumber(limit, gamefile.MaxNumber-1) + 1)
	}
}

func readCapture(c *converter, t *unitType) {
	const fields = 5
	o := &t.options
	for _, entry := range o.AllIf(c.properties.On("Units Can Be Changed On Capture"), "whenCapturedChangesInto") {
		parts := strings.Split(entry.Value, ":")
		if len(parts) != fields || parts[0] != "any" || parts[1] != "any" || parts[4] != "1" || t.CapturedAs.Value != "" {
			o.Reject(entry)
			continue
		}
		into := c.types.Find(&c.Findings, entry.Line, parts[3])
		keepsDamage := c.Boolean(entry.Line, entry.Name, parts[2]) || !t.IsFacility() || !c.raidsDamage()
		if into == nil || !keepsDamage || into.Factory != t.Factory || into.Domain != battle.Land {
			o.Reject(entry)
			continue
		}
		t.CapturedAs = yamlwrite.Value(into.Name)
	}
	destroys := c.properties.On("Units Can Be Destroyed Instead Of Captured")
	for _, entry := range slices.Concat(o.AllIf(destroys, "destroyedWhenCapturedBy"), o.AllIf(destroys, "destroyedWhenCapturedFrom")) {
		list, from := strings.CutPrefix(strings.TrimPrefix(entry.Value, "BY:"), "FROM:")
		if countries := seats(c.countries(entry.Line, list)); from || strings.HasSuffix(entry.Key, "from") {
			t.DestroyedFrom = append(t.DestroyedFrom, countries...)
		} else {
			t.DestroyedBy = append(t.DestroyedBy, countries...)
		}
	}
}

// readRaised reads values such as "2:infantry" (FA-5). A later one for a type replaces an earlier.
func readRaised(c *converter, t *unitType) {
	counts := map[*unitType]int{}
	for _, share := range readShares(c, t.options.All("createsUnitsList")) {
		for _, made := range share.types {
			if counts[made] = share.n; made.Factory || share.n < 1 || share.n > battle.MaxUnitCount {
				t.options.Reject(share.Setting)
				delete(counts, made)
			}
		}
	}
	t.Raises = yamlwrite.NonZero(strings.Join(lo.FilterMap(c.types.List, func(made *unitType, _ int) (string, bool) {
		return fmt.Sprintf("%d %s", counts[made], made.Name), counts[made] > 0
	}), ", "))
}

func readBonusMoves(c *converter, base *unitType) {
	for _, share := range readShares(c, base.options.AllIf(c.properties.On("Units May Give Bonus Movement"), "givesMovement")) {
		if share.n < 0 {
			base.options.Reject(share.Setting)
		} else if share.n > 0 {
			c.sections.BonusMoves = append(c.sections.BonusMoves, schema.BonusMove{Base: yamlwrite.Value(base.Name), Units: typeNames(share.types), Moves: yamlwrite.Value(share.n)})
		}
	}
}

// readLastingDamage leaves that module off where units are whole again before anything could tell.
func readLastingDamage(c *converter) {
	on := c.properties.On
	atEnd, atStart, needsYard := on("Units Repair Hits End Turn"), on("Units Repair Hits Start Turn"), on("Two HitPoint Units Require Repair Facilities")
	var damage schema.DamageConfig
	for _, t := range c.types.List {
		for _, share := range readShares(c, t.options.AllIf(needsYard, "repairsUnits")) {
			damage.Yards = append(damage.Yards, schema.Yard{Base: yamlwrite.Value(t.Name), Units: typeNames(share.types), Hits: yamlwrite.Value(max(1, share.n))})
		}
		readClosedDeck(t)
	}
	switch {
	case !c.anyType(func(t *unitType) bool { return t.HitPoints > 1 }):
		return
	case !atEnd && !atStart || needsYard && damage.Yards == nil:
		damage = schema.DamageConfig{Mends: yamlwrite.Value("never")}
	case !atEnd:
		damage.Mends = yamlwrite.Value("turn-start")
	case needsYard || c.sections.Kamikaze != nil || c.anyType(func(t *unitType) bool { return t.HitClosesDeck }):
		damage.Mends = yamlwrite.Value("turn-end")
	default:
		return
	}
	c.sections.Damage = &damage
}

// readClosedDeck reads values such as "1:2:unitsMayNotLandOnCarrier". DM-2 has both of TripleA's effects.
func readClosedDeck(t *unitType) {
	for _, entry := range t.options.AllIf(t.HitPoints > 1 && t.CarrierCapacity > 0, "whenCombatDamaged") {
		least, rest, _ := cutCount(entry.Value)
		most, effect, _ := cutCount(rest)
		if least != 1 || most < t.HitPoints-1 || !hasWord("unitsMayNotLandOnCarrier unitsMayNotLeaveAlliedCarrier", effect) {
			t.options.Reject(entry)
		} else if effect == "unitsMayNotLandOnCarrier" {
			t.HitClosesDeck = true
		}
	}
}

// share is a number that some types each get. Its setting is the first that gives that number.
type share struct {
	*gamefile.Setting
	n     int
	types []*unitType
}

// readShares reads options such as "2:fighter:bomber", whose number is 1 if it is left out.
func readShares(c *converter, entries []*gamefile.Setting) (shares []share) {
	for _, entry := range entries {
		n, list, counted := cutCount(entry.Value)
		n, types := min(max(lo.Ternary(counted, n, 1), -gamefile.MaxNumber), gamefile.MaxNumber), c.typesIn(entry.Line, list)
		if i := slices.IndexFunc(shares, func(s share) bool { return s.n == n }); i >= 0 {
			shares[i].types = lo.Union(shares[i].types, types)
		} else {
			shares = append(shares, share{entry, n, types})
		}
	}
	return shares
}
