package gamefile

import (
	"slices"
	"strings"
)

// grammar has the attributes that are understood, for each element by its
// parent. One that no reader asks for cannot affect play, for the reason given.
var grammar = map[string]string{
	"game/info":      "name version",
	"game/loader":    "javaclass",      // TripleA has only the one
	"game/triplea":   "minimumversion", // what a version adds is judged where it is used
	"game/dicesides": "value",

	"game/variablelist":     "",
	"variablelist/variable": "name",
	"variable/element":      "name",

	"game/map":       "",
	"map/territory":  "name water",
	"map/connection": "t1 t2",

	// A resource other than money matters only where a rule costs it.
	"game/resourcelist":     "",
	"resourcelist/resource": "name isdisplayedfor",

	// A player's other attributes only arrange TripleA's lobby.
	"game/playerlist":     "",
	"playerlist/player":   "name optional canbedisabled defaulttype ishidden",
	"playerlist/alliance": "player alliance",

	"game/unitlist": "",
	"unitlist/unit": "name",

	// These declare names. Attachments and relationships put them to use.
	"game/territoryeffectlist":            "",
	"territoryeffectlist/territoryeffect": "name",
	"game/relationshiptypes":              "",
	"relationshiptypes/relationshiptype":  "name",

	"game/gameplay":     "",
	"gameplay/delegate": "name javaclass display",
	"gameplay/sequence": "",
	"gameplay/offset":   "round", // renumbers the rounds on screen
	"sequence/step":     "name delegate player maxruncount display",
	"step/stepproperty": "name value",

	"game/production":                  "",
	"production/productionrule":        "name",
	"productionrule/cost":              "resource quantity",
	"productionrule/result":            "resourceorunit quantity",
	"production/productionfrontier":    "name",
	"productionfrontier/frontierrules": "name",
	"production/playerproduction":      "player frontier",
	"production/repairrule":            "name",
	"repairrule/cost":                  "resource quantity",
	"repairrule/result":                "resourceorunit quantity",
	"production/repairfrontier":        "name",
	"repairfrontier/repairrules":       "name",
	"production/playerrepair":          "player frontier",

	"game/technology":         "",
	"technology/technologies": "",
	"technologies/techname":   "name tech",
	"technology/playertech":   "player",
	"playertech/category":     "name",
	"category/tech":           "name",

	"game/attachmentlist":       "",
	"attachmentlist/attachment": "name attachto javaclass type foreach",
	"attachment/option":         "name value count",

	"game/initialize":                     "",
	"initialize/ownerinitialize":          "",
	"ownerinitialize/territoryowner":      "territory owner",
	"initialize/unitinitialize":           "",
	"unitinitialize/unitplacement":        "unittype territory quantity owner hitstaken unitdamage",
	"unitinitialize/heldunits":            "unittype player quantity",
	"initialize/resourceinitialize":       "",
	"resourceinitialize/resourcegiven":    "player resource quantity",
	"initialize/relationshipinitialize":   "",
	"relationshipinitialize/relationship": "type player1 player2 roundvalue",

	// All but a property's name and value describe its field in TripleA's lobby.
	"game/propertylist":     "",
	"propertylist/property": "name value editable player type min max",
	"property/value":        "",
	"property/boolean":      "",
	"property/string":       "",
	"property/list":         "",
	"property/combo":        "",
	"property/color":        "",
	"property/file":         "",
	"property/number":       "min max",
}

// featureNames has the players' words for the commonest things that Umpire lacks.
var featureNames = map[string]string{
	"useractionattachment": "user actions",
	"randomstartdelegate":  "a random start",
}

// UnsupportedName reports an element or class, with the players' word for it if any.
func (f *Findings) UnsupportedName(line int, kind, name string) {
	if plain := featureNames[Canonical(name)]; plain != "" {
		f.UnsupportedAt(line, "%s (the %s %s)", plain, kind, name)
	} else {
		f.UnsupportedAt(line, "the %s %s", kind, name)
	}
}

// CheckGrammar reports the elements and attributes that are not understood.
func (f *Findings) CheckGrammar(root *Element) {
	f.checkChildren(root)
	for _, e := range root.All("dicesides") {
		if e.Get("value") != "6" {
			f.UnsupportedAt(e.Line, "dice with %s sides (diceSides)", e.Get("value"))
		}
	}
}

func (f *Findings) checkChildren(parent *Element) {
	if parent.Name == "value" { // notes may hold any HTML
		return
	}
	for _, e := range parent.Children {
		known, ok := grammar[parent.Name+"/"+e.Name]
		if !ok {
			f.UnsupportedName(e.Line, "element", e.Written)
			continue
		}
		for _, a := range e.Attributes {
			if !slices.Contains(strings.Fields(known), a.Name.Local) {
				f.UnsupportedAt(e.Line, "the attribute %s of <%s>", a.Name.Local, e.Written)
			}
		}
		f.checkChildren(e)
	}
}
