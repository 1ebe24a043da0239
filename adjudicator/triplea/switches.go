package triplea

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// switches stand for the properties that triggers change. A property that takes one
// of several values gets a switch for each, and the rule holds while that is on.
type switches struct {
	list   []schema.Switch
	titles naming.Titles
	// flipped has the conditions whose own switch some trigger sets.
	flipped map[*attachment]bool
	// edits has what triggers do to the terms of each attachment.
	edits map[*attachment][]edit
	// byKey has the switch of each condition or value.
	byKey map[any]schema.Text
	// rivals has the switches of each property, of which one at most is on.
	rivals map[property][]schema.Text
}

// property is something of a player's, a type's or an attachment's that has one value at a time.
type property struct {
	of   any
	name string
}

// propertyChange is one playerProperty or territoryProperty.
type propertyChange struct {
	*gamefile.Setting
	property, to string
	// resets is set if a list is emptied before it is added to.
	resets bool
}

func readPropertyChanges(a *attachment, option string) []propertyChange {
	return lo.Map(a.All(option), func(entry *gamefile.Setting, _ int) propertyChange {
		i := strings.LastIndex(entry.Value, ":")
		to := entry.Value[:max(0, i)]
		plain := strings.TrimPrefix(strings.TrimPrefix(to, "-reset-"), "-clear-")
		return propertyChange{Setting: entry, property: gamefile.Canonical(entry.Value[i+1:]), to: plain, resets: plain != to}
	})
}

// changedAttachments lists the attachments that a trigger's playerProperty options change.
func changedAttachments(c *converter, trigger *attachment) []*attachment {
	name, class := "playerAttachment", playerClass
	if entry := cmp.Or(trigger.Get("playerAttachmentName"), trigger.Get("playerName")); entry != nil {
		name, class, _ = strings.Cut(entry.Value, ":")
	}
	targets := []string{trigger.target}
	if entries := trigger.All("players"); entries != nil {
		targets = lo.FlatMap(entries, func(entry *gamefile.Setting, _ int) []string { return strings.Split(entry.Value, ":") })
	}
	return lo.Filter(c.attachments, func(a *attachment, _ int) bool {
		return a.name == name && a.class == gamefile.Canonical(class) && slices.Contains(targets, a.target)
	})
}

func findSwitches(c *converter) {
	c.switches = switches{titles: naming.Titles{}, flipped: map[*attachment]bool{}, edits: map[*attachment][]edit{}, byKey: map[any]schema.Text{}, rivals: map[property][]schema.Text{}}
	for _, a := range c.attachments {
		if a.class != triggerClass || !c.properties.On(triggerRules, triggeredVictory) || !a.Has("playerProperty") {
			continue
		}
		for _, changed := range changedAttachments(c, a) {
			for _, ch := range readPropertyChanges(a, "playerProperty") {
				c.switches.flipped[changed] = c.switches.flipped[changed] || ch.property == "switch"
				if e, ok := editOf(changed, ch); ok {
					c.switches.noteEdit(e, ch.resets)
				}
			}
		}
	}
}

// of returns the switch for a key, and reports whether it had to be added.
func (s *switches) of(key any, sw schema.Switch) (name schema.Text, added bool) {
	if known, ok := s.byKey[key]; ok {
		return known, false
	}
	sw.Name = yamlwrite.Value(s.titles.Of(sw.Name.Value))
	s.list, s.byKey[key] = append(s.list, sw), sw.Name
	return sw.Name, true
}

func (s *switches) ofCondition(a *attachment) schema.Text {
	name, _ := s.of(a, schema.Switch{Name: yamlwrite.Value(strings.TrimSuffix(strings.TrimSuffix(a.name, "Switch"), "_")), StartsOn: a.SwitchOr("switch", true)})
	return name
}

// ofValue is of, for one of a property's values.
func (s *switches) ofValue(prop property, value string, sw schema.Switch) (name schema.Text, added bool) {
	if name, added = s.of([2]any{prop, value}, sw); added {
		s.rivals[prop] = append(s.rivals[prop], name)
	}
	return name, added
}

// choose returns an effect that turns on one switch of a property, or none, and the others off.
// Those are known only once all the triggers are read.
func (s *switches) choose(prop property, name schema.Text) effect {
	return effect{expand: func() []schema.Effect {
		effects := lo.Map(lo.Without(s.rivals[prop], name), func(other schema.Text, _ int) schema.Effect { return schema.Effect{TurnsOff: other} })
		if name.Value != "" {
			effects = append(effects, schema.Effect{TurnsOn: name})
		}
		return effects
	}}
}

// setLimit gives a player other limits on its movement, or lifts them.
func setLimit(c *converter, trigger, rules *attachment, changes []propertyChange) effect {
	p, values := c.players.ByName[rules.target], map[string]*gamefile.Setting{}
	for _, option := range []string{"movementRestrictionTerritories", "movementRestrictionType"} {
		values[gamefile.Canonical(option)] = cmp.Or(rules.Get(option), &gamefile.Setting{})
	}
	for _, ch := range changes {
		values[ch.property] = &gamefile.Setting{Name: ch.Name, Value: ch.to, Line: ch.Line}
	}
	zones, kind := values["movementrestrictionterritories"], values["movementrestrictiontype"]
	prop := property{p, "limits"}
	add := func(limit schema.Limit, value string, on bool) schema.Text {
		name, added := c.switches.ofValue(prop, value, schema.Switch{
			Name: yamlwrite.Value("Limits of " + p.Title), StartsOn: on,
			SaysOn: fmt.Sprintf("New limits hold for the units of %s (LG-4).", p.DisplayName()), SaysOff: fmt.Sprintf("The limits on the units of %s are lifted.", p.DisplayName()),
		})
		if limit.While = name; added {
			p.limits = append(p.limits, limit)
		}
		return name
	}
	if len(p.limits) == 1 && p.limits[0].While.Value == "" {
		first := p.limits[0]
		p.limits = nil
		add(first, "", true)
	}
	if zones.Value == "" {
		return c.switches.choose(prop, schema.Text{})
	}
	return c.switches.choose(prop, add(readLimit(c, trigger, zones, kind), kind.Value+":"+zones.Value, false))
}
