package triplea

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const defaultResearchCost = 5

func readResearch(c *converter) {
	costs := map[*player]*gamefile.Setting{}
	for p, a := range attached(c, techClass, &c.players) {
		costs[p] = cmp.Or(a.Get("techCost"), costs[p])
		for _, t := range c.technologies.List {
			if a.On(t.original) || t.option != "" && a.On(t.option) {
				p.technologies = lo.Union(p.technologies, []schema.Text{t.Name})
			}
		}
	}
	researchers, others := lo.FilterReject(c.powers, func(p *player, _ int) bool { return p.stepOf(researching).line > 0 })
	on := c.properties.On
	tokens, aimed, tokensLost := on(anniversaryModel), on(revisedRules, "Selectable Tech Roll"), on("Remove All Tech Tokens At End Of Turn")
	inForce := on(researchRules) && len(researchers) > 0
	checkSharing(c, inForce)
	if !inForce {
		return
	}
	r := &schema.ResearchConfig{Charts: readCharts(c, researchers), Without: seats(others), KeepsDice: tokens && !tokensLost}
	switch all := lo.Uniq(lo.FlatMap(r.Charts, func(chart schema.Chart, _ int) []schema.Text { return chart.Technologies })); {
	case len(all) == 0:
		return
	case tokens:
	case aimed && len(all) <= battle.Faces:
		r.Technologies, r.Charts = all, nil
	case aimed:
		c.UnsupportedAt(c.properties.Get(researchRules).Line, "research that aims at one of more than %d technologies", battle.Faces)
		return
	default:
		r.Charts, r.EachSix = []schema.Chart{{Name: yamlwrite.Value("technologies"), Technologies: all}}, true
	}
	c.sections.Research = r
	checkResearchers(c, researchers, costs)
}

// checkSharing allows a power to share research only with its own treasuries, as TT-1 has it.
func checkSharing(c *converter, inForce bool) {
	for p, a := range attached(c, playerClass, &c.players) {
		for _, entry := range slices.Concat(a.AllIf(inForce, "shareTechnology"), a.AllIf(inForce, "helpPayTechCost")) {
			if slices.ContainsFunc(c.countries(entry.Line, entry.Value), func(other *player) bool { return other.leader() != p.leader() }) {
				a.Reject(entry)
			} else if entry.Key == "helppaytechcost" {
				c.Note("Research by %s is paid from its first treasury alone.", p.leader().DisplayName())
			}
		}
	}
}

// readCharts returns the map's own, or else those of its edition.
func readCharts(c *converter, researchers []*player) (charts []schema.Chart) {
	offers := lo.Filter(c.root.All("technology", "playertech"), func(list *gamefile.Element, _ int) bool {
		return slices.Contains(researchers, c.players.Named(&c.Findings, list, "player"))
	})
	if len(offers) == 0 {
		for i, options := range usualCharts(c) {
			known := lo.FilterMap(options, func(option string, _ int) (schema.Text, bool) {
				t, found := lo.Find(c.technologies.List, func(t *technology) bool { return t.option == option })
				return lo.FromPtr(t).Name, found
			})
			charts = append(charts, schema.Chart{Name: yamlwrite.Value([]string{"Air and sea", "Land and production"}[i]), Technologies: known})
		}
	}
	for i, list := range offers {
		own := lo.Map(list.All("category"), func(category *gamefile.Element, _ int) schema.Chart {
			return schema.Chart{Name: yamlwrite.Value(category.Get("name")), Technologies: lo.FlatMap(category.All("tech"), func(e *gamefile.Element, _ int) []schema.Text {
				return c.technologiesIn(e.Line, e.Get("name"))
			})}
		})
		if i == 0 {
			charts = own
		}
		if !reflect.DeepEqual(own, charts) || len(offers) < len(researchers) {
			c.UnsupportedAt(list.Line, "technologies that differ from player to player")
		}
	}
	return lo.Filter(charts, func(chart schema.Chart, _ int) bool { return len(chart.Technologies) > 0 })
}

func (p *player) learnsLate() bool {
	return p.stepOf(activating).position > p.stepOf(nonCombatMove).position
}

func checkResearchers(c *converter, researchers []*player, costs map[*player]*gamefile.Setting) {
	r := c.sections.Research
	r.Delayed = 2*lo.CountBy(researchers, (*player).learnsLate) > len(researchers)
	for _, p := range researchers {
		cost, line := defaultResearchCost, p.line
		if entry := costs[p]; entry != nil {
			cost, line = c.Integer(entry.Line, entry.Name, entry.Value, 1, gamefile.MaxNumber), entry.Line
		}
		if r.Cost = cmp.Or(r.Cost, yamlwrite.Value(cost)); cost != r.Cost.Value {
			c.UnsupportedAt(line, "a techCost that differs from player to player")
		}
		if p.stocks[techTokens] > 0 {
			c.UnsupportedAt(p.line, "research tokens at the start")
		}
		st, late := p.stepOf(activating), p.learnsLate()
		prompt := p.stepOf(researching).position < st.position && st.position < p.turnOrder()
		switch {
		case !late && !prompt:
			c.UnsupportedAt(cmp.Or(st.line, p.turn[0].line), "technology that takes effect neither at once nor as the turn ends")
		case late != r.Delayed:
			c.Note("Discoveries take effect %s for all, where the map makes an exception of %s.", lo.Ternary(r.Delayed, "as the turn ends", "at once"), p.DisplayName())
		}
	}
}
