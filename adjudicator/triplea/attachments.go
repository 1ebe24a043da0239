package triplea

import (
	"iter"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/triplea/internal/gamefile"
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
	terrainClass   = "territoryeffectattachment"
)

// attachment is a set of options for one unit type, zone or player.
type attachment struct {
	gamefile.Settings
	class, name, target string
	line                int
	// optional is set for one that affects play only if something uses it, and used once anything does.
	optional, used bool
}

// classes has what each class calls an option, and those that can be ignored.
var classes = map[string]struct {
	noun    string
	ignored gamefile.Ignorable
}{
	unitClass: {"unit option", ignorableUnitOptions},
	// It matters only beside giveUnitControl.
	territoryClass: {"territory option", gamefile.Ignorable{"changeunitowners": gamefile.AnyValue}},
	supportClass:   {"support option", nil},
	terrainClass:   {"territory effect's option", nil},
	canalClass:     {"canal option", nil},
	techClass:      {"technology option", nil},
	rulesClass:     {"rules option", gamefile.Ignorable{"uses": "-1", "chance": "1:1", "unlimitedproduction": gamefile.AnyValue}}, // the last only silences a warning
	triggerClass:   {"trigger option", gamefile.Ignorable{"chanceincrementonfailure": "0", "chancedecrementonsuccess": "0"}},
	// Its text is the key of what TripleA's windows show.
	actionClass: {"political action's option", gamefile.Ignorable{"text": gamefile.AnyValue, "attemptsperturn": gamefile.AnyValue, "chance": "1:1"}},
	// No relationship keeps a rocket out in Umpire, which docs/games/triplea.md lists. The default
	// war matters only to alliances that chain, and TripleA never asks who helps at sea.
	relationClass: {"relationship option", gamefile.Ignorable{
		"rocketscanflyover": gamefile.AnyValue, "isdefaultwarposition": gamefile.AnyValue, "helpsdefendatsea": gamefile.AnyValue, "givesbackoriginalterritories": "default",
	}},
	// Each base fires one rocket, and flak fires at all paratroops (TE-3, TE-9).
	abilityClass: {"technology's own option", gamefile.Ignorable{"warbonddicesides": "6", "rocketnumberperterritory": gamefile.AnyValue, "airbornetargettedbyaa": gamefile.AnyValue}},
	playerClass:  {"player option", gamefile.Ignorable{"vps": "0", "capturevps": "0"}},
}

func readAttachments(c *converter) {
	v := gamefile.ReadVariables(&c.Findings, c.root)
	for _, e := range c.root.All("attachmentlist", "attachment") {
		class := gamefile.Canonical(e.Class())
		if class == "" {
			c.Fail(e.Line, "an attachment needs a javaClass")
			continue
		} else if _, ok := classes[class]; !ok {
			c.UnsupportedName(e.Line, "attachment", e.Class())
			continue
		}
		options := e.All("option")
		for _, values := range v.Bindings(e) {
			a := &attachment{class: class, name: gamefile.Respelled(v.Expand(e, "name", values)), target: v.Expand(e, "attachto", values), line: e.Line}
			a.Settings = gamefile.Settings{Findings: &c.Findings, Noun: classes[class].noun}
			for _, option := range options {
				value := v.Expand(option, "value", values)
				if option.Get("count") != "" {
					value = v.Expand(option, "count", values) + ":" + value
				}
				if entry := gamefile.NewSetting(v.Expand(option, "name", values), gamefile.Respelled(value), option.Line); !isObsolete(entry) {
					a.List = append(a.List, entry)
				}
			}
			if v.Exhausted() {
				return
			}
			c.attachments = append(c.attachments, a)
		}
	}
}

// isObsolete is true of the options in old files that TripleA drops as it reads them.
func isObsolete(entry *gamefile.Setting) bool {
	return entry.Key == "takeunitcontrol" || entry.Key == "giveunitcontrol" && (entry.Value == "true" || entry.Value == "false")
}

// attached yields each attachment of a class with what it is attached to.
func attached[T comparable](c *converter, class string, targets *gamefile.Index[T]) iter.Seq2[T, *attachment] {
	return func(yield func(T, *attachment) bool) {
		var none T
		for _, a := range c.attachments {
			if a.class != class {
				continue
			}
			if target := targets.Find(&c.Findings, a.line, a.target); target != none && !yield(target, a) {
				return
			}
		}
	}
}

// rejectUnreadSettings reports each option and property that no reader has asked
// for, unless it cannot affect play.
func rejectUnreadSettings(c *converter) {
	idle := lo.Flatten(lo.Values(lo.OmitBy(switchedOptions, func(property string, _ []string) bool { return c.properties.On(property) })))
	for _, a := range c.attachments {
		for _, option := range idle {
			a.All(option)
		}
		for _, entry := range a.All("gameProperty") { // a map's own switch means nothing to anything else
			c.properties.All(entry.Value)
		}
		if !a.optional || a.used {
			a.RejectUnread(classes[a.class].ignored)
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

// hasWord reports whether a word is in a list that is separated by spaces.
func hasWord(words, word string) bool { return slices.Contains(strings.Split(words, " "), word) }
