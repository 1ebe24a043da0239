package triplea

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// lane is who holds a sea zone at the start, and who did first. Either may be nil.
type lane struct{ holder, home *player }

// readBlockades reads CV-1.
func readBlockades(c *converter) {
	cfg := &schema.BlockadeConfig{Units: map[string]schema.Number{}, Dice: c.properties.On("Convoy Blockades Roll Dice For Cost")}
	for z, a := range attached(c, territoryClass, &c.zones) {
		if z.sea && a.On("blockadeZone") && z.onMap() {
			cfg.Zones = append(cfg.Zones, yamlwrite.Value(z.name))
		}
	}
	for i, t := range c.types.List {
		if n := t.options.NumberUpTo("blockade", 0, lo.Ternary(cfg.Dice, battle.MaxDice, gamefile.MaxNumber)); n > 0 {
			cfg.Units[t.Name] = yamlwrite.Ranked(n, i)
		}
	}
	for p, a := range attached(c, playerClass, &c.players) {
		if a.On("immuneToBlockade") && p.plays() {
			cfg.Immune = append(cfg.Immune, p.seatText())
		}
	}
	if cfg.Zones != nil && len(cfg.Units) > 0 {
		c.sections.Blockades = cfg
	}
}

// readSeaLanes reads CV-2 and CV-3. It leaves out a sea zone whose holder nothing asks for.
func readSeaLanes(c *converter) {
	on := c.properties.On
	cfg := &schema.SeaLaneConfig{
		TransportsTake: on("Transport Control Sea Zone"), SubmarinesPass: on("Sub Control Sea Zone Restricted"),
		ClosedAfterDice: on("Naval Units May Not NonCombat Move Into Controlled Sea Zones"),
	}
	routes := readConvoyRoutes(c, cfg)
	for _, z := range c.playedZones() {
		if !z.sea || z.value == 0 && !routes[z] && (!cfg.ClosedAfterDice || z.lane.holder == nil) {
			continue
		}
		written := schema.SeaLane{At: yamlwrite.Value(z.name), Value: yamlwrite.NonZero(z.value)}
		if p := z.lane.holder; p != nil {
			p.named, written.Holder = true, p.seatText()
		}
		if p := z.lane.home; p != nil && p != z.lane.holder {
			p.named, written.Home = true, p.seatText()
		}
		cfg.Zones = append(cfg.Zones, written)
	}
	if cfg.Zones != nil || cfg.Routes != nil {
		c.sections.SeaLanes = cfg
	}
}

// readConvoyRoutes returns the zones that are part of one.
func readConvoyRoutes(c *converter, cfg *schema.SeaLaneConfig) map[*zone]bool {
	routes, lists := map[*zone]bool{}, map[*zone][]*zone{}
	for z, a := range attached(c, territoryClass, &c.zones) {
		routes[z] = a.On("convoyRoute")
		for _, entry := range a.All("convoyAttached") {
			lists[z] = lo.Union(lists[z], c.zonesIn(entry.Line, entry.Value))
		}
	}
	for _, z := range c.playedZones() {
		switch through := lo.Filter(lists[z], func(other *zone, _ int) bool { return routes[other] }); {
		case !routes[z] || len(lists[z]) == 0 || z.value == 0:
		case len(through) == 0:
			c.UnsupportedAt(z.line, "a convoy route that can never be open (%s)", z.name)
		default:
			cfg.Routes = append(cfg.Routes, schema.ConvoyRoute{At: yamlwrite.Value(z.name), Through: zoneList(through)})
		}
	}
	return routes
}
