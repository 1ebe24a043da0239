package triplea

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// frontierChange is a trigger's change to what a player can buy.
type frontierChange struct {
	frontier string
	// edit is nil if the player is given another frontier, and not rules for the one that it has.
	edit *gamefile.Setting
}

func (r *triggerReader) readFrontierChanges(g *trigger, players []*player) {
	if entry := g.Get("frontier"); entry != nil {
		r.frontiers.Find(&r.Findings, entry.Line, entry.Value)
		for _, p := range lo.Filter(players, func(p *player, _ int) bool { return p.plays() }) {
			g.add(purchasing, stepStart, r.setFrontier(p, frontierChange{frontier: entry.Value}))
		}
	}
	// These are such as "production:buyTank", with "-" before a rule that is taken out.
	frontierOf := func(entry *gamefile.Setting) string { name, _, _ := strings.Cut(entry.Value, ":"); return name }
	for _, edits := range lo.PartitionBy(g.All("productionRule"), frontierOf) {
		base := frontierOf(edits[0])
		if r.edited[base] = edits[0]; r.editsAddUp(base) {
			r.amendFrontier(g, base, edits)
			continue
		}
		edited := r.editFrontier(base, edits)
		for _, p := range lo.Filter(r.economies(), func(p *player, _ int) bool { return p.frontier == base }) {
			g.add(purchasing, stepStart, r.setFrontier(p, frontierChange{edited, edits[0]}))
		}
	}
}

// editsAddUp reports whether several triggers edit a frontier.
func (r *triggerReader) editsAddUp(frontier string) bool {
	return lo.CountBy(r.attachments, func(a *attachment) bool {
		return a.class == triggerClass && slices.ContainsFunc(a.List, func(entry *gamefile.Setting) bool {
			return entry.Key == "productionrule" && strings.HasPrefix(entry.Value, frontier+":")
		})
	}) > 1
}

// amendFrontier gives each rule that is put in or taken out a switch, which is on while the frontier differs in that from its start.
func (r *triggerReader) amendFrontier(g *trigger, base string, edits []*gamefile.Setting) {
	start := r.frontiers.Find(&r.Findings, edits[0].Line, base)
	buyers := lo.Filter(r.economies(), func(p *player, _ int) bool { return p.frontier == base && p.buys() })
	for _, p := range buyers {
		r.changes[p] = append(r.changes[p], frontierChange{base + " amended", edits[0]})
	}
	for _, entry := range edits {
		for _, item := range strings.Split(entry.Value, ":")[1:] {
			ruleName, removed := strings.CutPrefix(item, "-")
			rule := r.rules.Find(&r.Findings, entry.Line, ruleName)
			if rule == nil || len(buyers) == 0 || !r.sells(rule) {
				continue
			}
			listed := slices.Contains(start, rule)
			if listed && lo.CountBy(start, func(other *productionRule) bool { return other.unit == rule.unit && other.quantity == rule.quantity }) > 1 {
				g.Reject(entry) // a price list has only the cheaper of the two
			}
			name := r.amendment(base, rule, listed, buyers)
			g.add(purchasing, stepStart, effect{Effect: lo.Ternary(removed == listed, schema.Effect{TurnsOn: name}, schema.Effect{TurnsOff: name})})
		}
	}
}

func (r *triggerReader) amendment(base string, rule *productionRule, listed bool, buyers []*player) schema.Text {
	who := strings.Join(lo.Map(buyers, func(p *player, _ int) string { return p.DisplayName() }), " and ")
	offer := fmt.Sprintf("%s for %d", rule.unit.Count(rule.quantity), rule.price)
	sold, withdrawn := fmt.Sprintf("Now on sale to %s: %s.", who, offer), fmt.Sprintf("No longer on sale to %s: %s.", who, offer)
	name, added := r.switches.of([2]any{base, rule}, schema.Switch{
		Name:   yamlwrite.Value(buyers[0].Title + lo.Ternary(listed, " lacks ", " has ") + offer),
		SaysOn: lo.Ternary(listed, withdrawn, sold), SaysOff: lo.Ternary(listed, sold, withdrawn),
	})
	for _, p := range lo.Ternary(added, buyers, nil) {
		p.priceChanges = append(p.priceChanges, schema.PriceChange{While: name, Bundle: rule.bundle(), Withdrawn: listed})
	}
	rule.setCost()
	return name
}

// editFrontier declares the frontier that some edits make of another, and returns its name.
func (r *triggerReader) editFrontier(base string, edits []*gamefile.Setting) (name string) {
	name, list := base, slices.Clone(r.frontiers.Find(&r.Findings, edits[0].Line, base))
	for _, entry := range edits {
		for _, item := range strings.Split(entry.Value, ":")[1:] {
			ruleName, removed := strings.CutPrefix(item, "-")
			if rule := r.rules.Find(&r.Findings, entry.Line, ruleName); removed {
				list = lo.Without(list, rule)
			} else if rule != nil {
				list = lo.Union(list, []*productionRule{rule})
			}
			name += " " + item
		}
	}
	r.frontiers.ByName[name] = list
	return name
}

// checkFrontierEdits finds the edits that would have to add up, which price lists cannot.
func (r *triggerReader) checkFrontierEdits() {
	for _, p := range r.economies() {
		several := len(lo.UniqBy(r.changes[p], func(ch frontierChange) string { return ch.frontier })) > 1
		for _, ch := range r.changes[p] {
			if edit := lo.Ternary(several && ch.edit != nil, ch.edit, r.edited[ch.frontier]); edit != nil {
				r.UnsupportedAt(edit.Line, "a productionRule that is one of several changes to what a player can buy")
			}
		}
	}
}

// setFrontier gives a player another price list.
func (r *triggerReader) setFrontier(p *player, ch frontierChange) effect {
	prop := property{p, "frontier"}
	if r.changes[p] = append(r.changes[p], ch); ch.frontier == p.frontier {
		return r.switches.choose(prop, schema.Text{})
	}
	o := offerTo(r.converter, p, ch.frontier)
	name, added := r.switches.ofValue(prop, ch.frontier, schema.Switch{
		Name:   yamlwrite.Value(p.Title + " " + lo.Ternary(ch.edit == nil, ch.frontier, "new units")),
		SaysOn: fmt.Sprintf("The prices of %s have changed.", p.DisplayName()), SaysOff: fmt.Sprintf("The special prices of %s have ended.", p.DisplayName()),
	})
	if added {
		p.priceLists = append(p.priceLists, schema.PriceList{While: name, Prices: r.priceList(o.prices), Bundles: o.bundleList()})
		o.setCosts()
	}
	return r.switches.choose(prop, name)
}
