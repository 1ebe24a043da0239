package triplea

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const maxRefittedMove = 100

// readUnitProperties reads SU-4. Each value that a trigger gives a property is a refit, with a switch of its own.
func (r *triggerReader) readUnitProperties(g *trigger) {
	types := r.typesListed(&g.Settings, "unitType")
	named := g.Get("unitAttachmentName")
	for _, ch := range readPropertyChanges(g.attachment, "unitProperty") {
		if len(types) == 0 || named != nil && gamefile.Canonical(named.Value) != "unitattachment:unitattachment" {
			r.rejectChange(ch)
			continue
		}
		for _, t := range types {
			gain, known := t.gainFrom(ch)
			if !known {
				r.rejectChange(ch)
				continue
			}
			g.add(combatMove, stepStart, r.refit(t, ch, gain))
		}
	}
}

func (r *triggerReader) refit(t *unitType, ch propertyChange, gain battle.Gain) effect {
	prop := property{t, ch.property}
	if gain == (battle.Gain{}) {
		return r.switches.choose(prop, schema.Text{})
	}
	name, added := r.switches.ofValue(prop, ch.to, schema.Switch{
		Name:   yamlwrite.Value(fmt.Sprintf("%s %s %s", t.Name, ch.property, ch.to)),
		SaysOn: fmt.Sprintf("Every %s is refitted (SU-4).", t.Name), SaysOff: fmt.Sprintf("A refit of every %s has ended.", t.Name),
	})
	if added {
		r.sections.Refits = append(r.sections.Refits, schema.Refit{Units: typeNames([]*unitType{t}), Gain: gain, While: name})
	}
	return r.switches.choose(prop, name)
}

// gainFrom is what a change adds to a type. It knows none that takes an ability away, or a figure to or from 0, since that makes another kind of unit.
func (t *unitType) gainFrom(ch propertyChange) (gain battle.Gain, known bool) {
	figure := func(more *int, base, most int) bool {
		n, err := strconv.Atoi(ch.to)
		*more = n - base
		return err == nil && n <= most && (n == base || n > 0 && base > 0)
	}
	ability := func(gained *bool, has bool, domain battle.Domain) bool {
		on, err := strconv.ParseBool(ch.to)
		*gained = on && !has
		return err == nil && lo.Ternary(on, t.Domain == domain, !has)
	}
	switch ch.property {
	case "attack":
		known = figure(&gain.Attack, t.Attack, battle.Faces)
	case "defense":
		known = figure(&gain.Defence, t.Defence, battle.Faces)
	case "movement":
		known = figure(&gain.Move, t.Move, maxRefittedMove)
	case "attackrolls":
		known = figure(&gain.AttackDice, t.AttackDice, battle.MaxDice)
	case "canblitz":
		known = ability(&gain.Blitz, t.Blitz, battle.Land)
	case "canbombard":
		known = ability(&gain.Bombard, t.Bombard, battle.Sea)
	}
	return gain, known
}
