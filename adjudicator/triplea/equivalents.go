package triplea

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// evenOutDecks counts a carrier's room in aircraft, as Umpire does. That needs them all to be of one size.
func evenOutDecks(c *converter) {
	aircraft := lo.Filter(c.types.List, func(t *unitType, _ int) bool { return t.CarrierSize > 0 })
	if len(aircraft) == 0 {
		return
	}
	size := lo.Min(lo.Map(aircraft, func(t *unitType, _ int) int { return t.CarrierSize }))
	for _, t := range aircraft {
		t.options.RefuseIf(t.CarrierSize != size, "carrierCost")
		t.CarrierSize = 1
	}
	for _, t := range c.types.List {
		t.CarrierCapacity /= size
	}
}

// lists reports whether an option that adds up names just the types that pass a test.
func (t *unitType) lists(c *converter, option string, test func(*unitType) bool) bool {
	listed := c.typesListed(&t.options, option)
	return lo.EveryBy(c.types.List, func(k *unitType) bool { return test(k) == lo.Contains(listed, k) })
}

func (t *unitType) flies() bool { return t.Domain == battle.Air }

// readSubmarineParts reads the options that newer maps have in place of isSub. Umpire has one kind of
// submarine, so each must be as the map's properties would have it.
func readSubmarineParts(c *converter, t *unitType) {
	o, on := &t.options, c.properties.On
	if t.Domain != battle.Sea || t.Destroyer || !t.Submarine && (!o.Has("isFirstStrike") || !o.Has("canEvade")) {
		return
	}
	hidden := on("Air Attack Sub Restricted")
	for _, part := range []struct {
		option  string
		isUsual func(option string) bool
	}{
		{"isFirstStrike", func(option string) bool { return o.On(option) }},
		{"canEvade", func(option string) bool { return o.On(option) }},
		{"canMoveThroughEnemies", func(option string) bool { return o.On(option) == on("Submersible Subs") }},
		{"canBeMovedThroughByEnemies", func(option string) bool { return o.On(option) == on("Ignore Sub In Movement") }},
		{"canNotTarget", func(option string) bool { return t.lists(c, option, (*unitType).flies) }},
		{"canNotBeTargetedBy", func(option string) bool {
			return t.lists(c, option, func(k *unitType) bool { return hidden && k.flies() })
		}},
	} {
		if !part.isUsual(part.option) && (o.Has(part.option) || !t.Submarine) {
			c.UnsupportedAt(t.line, "a submarine whose %s is not that of isSub (%s)", part.option, t.original)
		}
	}
	t.Submarine = true
}

// readUsualLists accepts the lists of types that only spell out TripleA's default.
func readUsualLists(c *converter, t *unitType) {
	o := &t.options
	if o.Has("targetsAA") && t.firesFlak() && !t.lists(c, "targetsAA", (*unitType).flies) {
		o.Reject(o.Get("targetsAA"))
	}
	if entry := o.Get("canInvadeOnlyFrom"); entry != nil && entry.Value != "all" && t.TransportSize > 0 {
		var ships []*unitType
		if entry.Value != "none" {
			ships = c.typesIn(entry.Line, entry.Value)
		}
		if c.anyType(func(k *unitType) bool { return k.TransportCapacity >= t.TransportSize && !lo.Contains(ships, k) }) {
			o.Reject(entry)
		}
	}
}

func (t *unitType) firesFlak() bool { return t.flak.inBattle || t.flak.atRaids }

// passOverIdleOptions reads those that only qualify an ability which the type lacks.
func (t *unitType) passOverIdleOptions() {
	idle := func(lacks bool, options ...string) {
		for _, option := range lo.Ternary(lacks, options, nil) {
			t.options.All(option)
		}
	}
	idle(!t.firesFlak(), "attackAA", "attackAAmaxDieSides", "maxAAattacks", "maxRoundsAA", "typeAA", "targetsAA", "mayOverStackAA", "damageableAA")
	idle(!t.IsFacility(), "maxDamage", "maxOperationalDamage", "canProduceXUnits")
	idle(t.Domain != battle.Sea, "bombard")
	idle(t.TransportCapacity == 0, "isCombatTransport")
	idle(t.Domain != battle.Land, "constructionType", "constructionsPerTerrPerTypePerTurn", "maxConstructionsPerTypePerTerr")
}
