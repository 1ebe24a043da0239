package triplea

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const pacificRules = "Pacific Theater"

// burmaRoad has the territories that TripleA knows by name under the Pacific's rules.
var burmaRoad = []string{"India", "Burma", "Yunnan", "Szechwan"}

// readPacific reads the rules of the first Pacific game, which TripleA has for the player called Japanese.
func readPacific(c *converter) {
	const per, wins = 10, 22
	if !c.properties.On(pacificRules) {
		return
	}
	japan := c.players.ByName["Japanese"]
	if !slices.Contains(c.powers, japan) || c.raidsDamage() || c.hasRockets() { // only money that bombers take counts here as it does there
		c.properties.Reject(c.properties.Get(pacificRules))
		return
	}
	if slices.ContainsFunc(c.attachments, func(a *attachment) bool { return a.class == playerClass && a.target == japan.name }) {
		c.sections.Points = &schema.PointsConfig{Power: japan.seatText(), Per: yamlwrite.Value(per), Wins: yamlwrite.Value(wins)}
	}
	for _, t := range c.types.List {
		if t.Destroyer && t.TransportCapacity > 0 {
			t.CarriesFor = seats([]*player{japan})
		}
	}
	road := lo.Map(burmaRoad, func(name string, _ int) *zone { return c.zones.ByName[name] })
	for _, p := range c.powers {
		if p.militia != nil && lo.EveryBy(road, func(z *zone) bool { return z != nil && z.onMap() && !z.sea }) {
			p.militia.Road = zoneList(road)
		}
	}
}

// readSurprise reads SU-6 from a player's own rules.
func readSurprise(c *converter, p *player, a *attachment, cfg *schema.SurpriseConfig) {
	if a.On("dominatingFirstRoundAttack") && slices.Contains(c.powers, p) {
		cfg.By = append(cfg.By, p.seatText())
		a.RefuseIf(c.passes > 1, "dominatingFirstRoundAttack")
	}
	if a.On("negateDominatingFirstRoundAttack") {
		p.named, cfg.Spares = true, append(cfg.Spares, p.leader().seatText())
	}
}
