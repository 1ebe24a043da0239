package triplea

import (
	"iter"

	"github.com/samber/lo"
)

// The classes of attachment that are read.
const (
	unitClass      = "unitattachment"
	territoryClass = "territoryattachment"
	canalClass     = "canalattachment"
	techClass      = "techattachment"
	rulesClass     = "rulesattachment"
	playerClass    = "playerattachment"
	triggerClass   = "triggerattachment"
	actionClass    = "politicalactionattachment"
	relationClass  = "relationshiptypeattachment"
	abilityClass   = "techabilityattachment"
	supportClass   = "unitsupportattachment"
)

// attachment is a set of options for one unit type, zone or player.
type attachment struct {
	settings
	class, name, target string
	line                int
	// optional is set for one that affects play only if something uses it, and used once anything does.
	optional, used bool
}

// classes has what each class calls an option, and those that can be ignored.
var classes = map[string]struct {
	noun    string
	ignored ignorable
}{
	unitClass: {"unit option", ignorableUnitOptions},
	// It matters only beside giveUnitControl.
	territoryClass: {"territory option", ignorable{"changeunitowners": anyValue}},
	supportClass:   {"support option", nil},
	canalClass:     {"canal option", nil},
	techClass:      {"technology option", nil},
	rulesClass:     {"rules option", ignorable{"uses": "-1", "chance": "1:1", "unlimitedproduction": anyValue}}, // the last only silences a warning
	triggerClass:   {"trigger option", ignorable{"chanceincrementonfailure": "0", "chancedecrementonsuccess": "0"}},
	// Its text is the key of what TripleA's windows show.
	actionClass: {"political action's option", ignorable{"text": anyValue, "attemptsperturn": anyValue, "chance": "1:1"}},
	// No relationship keeps a rocket out in Umpire, which docs/games/triplea.md lists. The default
	// war matters only to alliances that chain, and TripleA never asks who helps at sea.
	relationClass: {"relationship option", ignorable{
		"rocketscanflyover": anyValue, "isdefaultwarposition": anyValue, "helpsdefendatsea": anyValue, "givesbackoriginalterritories": "default",
	}},
	// Each base fires one rocket, and flak fires at all paratroops (TE-3, TE-9).
	abilityClass: {"technology's own option", ignorable{"warbonddicesides": "6", "rocketnumberperterritory": anyValue, "airbornetargettedbyaa": anyValue}},
	playerClass:  {"player option", ignorable{"vps": "0", "capturevps": "0"}},
}

func readAttachments(c *converter) {
	v := readVariables(c)
	for _, e := range c.root.all("attachmentlist", "attachment") {
		class := canonical(e.class())
		if class == "" {
			c.fail(e.line, "an attachment needs a javaClass")
			continue
		} else if _, ok := classes[class]; !ok {
			c.unsupportedName(e.line, "attachment", e.class())
			continue
		}
		options := e.all("option")
		for _, values := range v.bindings(e) {
			a := &attachment{class: class, name: v.expand(e, "name", values), target: v.expand(e, "attachto", values), line: e.line}
			a.settings = settings{findings: &c.findings, noun: classes[class].noun}
			for _, option := range options {
				value := v.expand(option, "value", values)
				if option.get("count") != "" {
					value = v.expand(option, "count", values) + ":" + value
				}
				if entry := newSetting(v.expand(option, "name", values), value, option.line); !isObsolete(entry) {
					a.list = append(a.list, entry)
				}
			}
			if v.exhausted() {
				return
			}
			c.attachments = append(c.attachments, a)
		}
	}
}

// isObsolete is true of the options in old files that TripleA drops as it reads them.
func isObsolete(entry *setting) bool {
	return entry.key == "takeunitcontrol" || entry.key == "giveunitcontrol" && (entry.value == "true" || entry.value == "false")
}

// attached yields each attachment of a class with what it is attached to.
func attached[T comparable](c *converter, class string, targets *index[T]) iter.Seq2[T, *attachment] {
	return func(yield func(T, *attachment) bool) {
		var none T
		for _, a := range c.attachments {
			if a.class != class {
				continue
			}
			if target := targets.find(&c.findings, a.line, a.target); target != none && !yield(target, a) {
				return
			}
		}
	}
}

// rejectUnreadSettings reports each option and property that no reader has asked
// for, unless it cannot affect play.
func rejectUnreadSettings(c *converter) {
	idle := lo.Flatten(lo.Values(lo.OmitBy(switchedOptions, func(property string, _ []string) bool { return c.properties.on(property) })))
	for _, a := range c.attachments {
		for _, option := range idle {
			a.all(option)
		}
		for _, entry := range a.all("gameProperty") { // a map's own switch means nothing to anything else
			c.properties.all(entry.value)
		}
		if !a.optional || a.used {
			a.rejectUnread(classes[a.class].ignored)
		}
	}
	rejectUnreadProperties(c)
}

// switchedOptions lists, by property, the options that have no effect while it is off.
var switchedOptions = map[string][]string{
	"Use Fuel Cost":                              {"fuelCost", "fuelFlatCost"},
	"Capture Units On Entering Territory":        {entrantsOption, "canBeCapturedOnEnteringBy"},
	"Battles May Be Preceeded By Air Battles":    {"canAirBattle"},
	"Units Can Be Changed On Capture":            {"whenCapturedChangesInto"},
	"Units Can Be Destroyed Instead Of Captured": {"destroyedWhenCapturedBy", "destroyedWhenCapturedFrom"},
	"Place in Any Territory":                     {"placementAnyTerritory"},
	"Unit Placement Per Territory Restricted":    {"placementPerTerritory"},
	researchRules:                                {"availableTech"},
}
