package triplea

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const (
	maxTriggers = 5000
	maxSides    = 120
)

// trigger is a TriggerAttachment that can fire.
type trigger struct {
	*attachment
	schema.Trigger
	owner *player
	is    truth
	// fired is set if another trigger fires it.
	fired   bool
	effects []effect
}

// triggerReader reads those that can fire. The rest cannot affect play, whatever they need.
type triggerReader struct {
	*converter
	byName map[string]*attachment
	known  map[*attachment]*trigger
	list   []*trigger
	titles naming.Titles
	// changes has what triggers do to each player's prices, and edited the frontiers whose rules they change.
	changes map[*player][]frontierChange
	edited  map[string]*gamefile.Setting
}

const triggerRules, triggeredVictory = "Use Triggers", "Triggered Victory"

func (c *converter) usesTriggers() bool { return c.properties.On(triggerRules) }

// firesByItself allows for TripleA's test at the end of a round, which does not ask whether triggers are in use.
func (c *converter) firesByItself(a *attachment) bool {
	return c.usesTriggers() || c.properties.On(triggeredVictory) && !a.Has("when") && (a.Has("victory") || a.Has("activateTrigger"))
}

func readTriggers(c *converter) {
	r := &triggerReader{
		converter: c, byName: map[string]*attachment{}, known: map[*attachment]*trigger{}, titles: naming.Titles{},
		changes: map[*player][]frontierChange{}, edited: map[string]*gamefile.Setting{},
	}
	all := lo.Filter(c.attachments, func(a *attachment, _ int) bool { return a.class == triggerClass })
	if c.properties.On(triggeredVictory, triggerRules); len(all) > maxTriggers {
		c.Fail(all[maxTriggers].line, "a game may have %d triggers at most", maxTriggers)
		return
	}
	for _, a := range slices.Backward(all) {
		a.optional, r.byName[a.name] = true, a
	}
	for _, a := range lo.Filter(all, func(a *attachment, _ int) bool { return c.firesByItself(a) }) {
		if g := r.head(a); g.is != never {
			r.include(g)
		}
	}
	for read := 0; read < len(r.list); { // the list grows with those that are fired
		r.readEffects(r.list[read])
		read++
	}
	r.checkFrontierEdits()
	for _, g := range r.list {
		c.triggers = append(c.triggers, r.write(g)...)
	}
}

// head reads whose a trigger is and whether it can be met.
func (r *triggerReader) head(a *attachment) *trigger {
	if g := r.known[a]; g != nil {
		return g
	}
	g := &trigger{attachment: a, owner: r.players.Find(&r.Findings, a.line, a.target)}
	g.Terms, g.is = r.editedTerms(a, func() (schema.Terms, truth) {
		var cl clauses
		cl.failed = !cl.readReferences(r.converter, a) || cl.failed
		return cl.terms(a)
	})
	if uses, limited := readUses(a); g.owner == nil || limited && uses == 0 {
		g.is = never
	} else {
		g.Uses = yamlwrite.NonZero(uses)
	}
	r.known[a] = g
	return g
}

func (r *triggerReader) include(g *trigger) {
	if g.used || g.owner == nil {
		return
	}
	g.used, g.Name, r.list = true, yamlwrite.Value(r.titles.Of(g.name)), append(r.list, g)
	if entry := g.Get("chance"); entry != nil {
		first, second, _ := strings.Cut(entry.Value, ":")
		if chance, sides := r.Integer(entry.Line, entry.Name, first, 0, maxSides), r.Integer(entry.Line, entry.Name, second, 0, maxSides); chance < sides {
			g.Chance, g.OutOf = yamlwrite.Value(lo.Ternary(sides == 1, 0, chance)), yamlwrite.Value(max(2, sides))
		}
	}
}

// write returns the scenario's triggers for one of TripleA's. One with no "when" becomes one for each time at which it has an effect.
func (r *triggerReader) write(g *trigger) (list []schema.Trigger) {
	whole, times := g.Trigger, g.All("when")
	whole.Does = expand(g.effects)
	for _, entry := range times {
		if m, ok := readWhen(r.converter, entry, g.effects); ok && g.is != never && r.usesTriggers() {
			whole.When = append(whole.When, m)
		}
	}
	if g.fired || whole.When != nil && whole.Does != nil {
		list = append(list, whole)
	}
	if times != nil || g.is == never {
		return list
	}
	for _, effects := range lo.PartitionBy(g.effects, func(e effect) usualTime { return e.usually }) {
		part, usually := g.Trigger, effects[0].usually
		st, found := r.usualStep(g.owner, usually)
		if part.Does = expand(effects); !found || part.Does == nil {
			continue
		}
		if part.When = []schema.Moment{momentOf(r.converter, st, usually.time, effects)}; list != nil {
			part.Name = yamlwrite.Value(r.titles.Unique(g.Name.Value))
		}
		if usually.step == collecting { // like all income, it needs the capital
			if part.Not {
				part.Terms = schema.Terms{Needs: []schema.Need{r.conditions.need(g.name, part.Terms)}}
			}
			part.For, part.Needs = seats([]*player{g.owner}), append(slices.Clip(part.Needs), schema.Need{HasCapital: true})
		}
		list = append(list, part)
	}
	return list
}

// usualStep finds the step of an effect that has no "when", if it ever comes.
func (r *triggerReader) usualStep(owner *player, usually usualTime) (step, bool) {
	switch {
	case usually.step == housekeeping:
		st, _, found := lo.FindLastIndexOf(r.steps, func(st step) bool { return st.class == "endrounddelegate" })
		return st, found && r.properties.On(triggeredVictory)
	case !r.usesTriggers(), usually.step == collecting && !r.properties.On("National Objectives"):
		return step{}, false
	}
	st := owner.stepOf(usually.step)
	return st, st.line > 0
}

func expand(effects []effect) (list []schema.Effect) {
	for _, e := range effects {
		if e.expand != nil {
			list = append(list, e.expand()...)
		} else {
			list = append(list, e.Effect)
		}
	}
	return list
}
