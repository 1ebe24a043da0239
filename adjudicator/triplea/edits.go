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

// Triggers that edit the terms of a condition, an objective, an action or another trigger. Each edit
// becomes a switch, and the terms become one set for each way in which those switches can stand.

// maxVersions bounds those sets for one attachment.
const maxVersions = 64

// The options that can be edited. An edit adds to the first kind, and replaces the second.
const (
	addedOptions    = "conditions trigger relationship battle unitpresence"
	replacedOptions = "rounds invert conditiontype atwarplayers techs gameproperty " +
		"alliedownershipterritories directownershipterritories directpresenceterritories alliedpresenceterritories enemypresenceterritories " +
		"directexclusionterritories alliedexclusionterritories enemyexclusionterritories enemysurfaceexclusionterritories"
	// referenceOptions are all that the terms of a trigger or an action have.
	referenceOptions = "conditions trigger invert conditiontype"
)

// edit is a value that some trigger gives an option. One with no value empties it.
type edit struct {
	*gamefile.Setting
	of *attachment
}

// editOf reports false for a change that is no edit of terms.
func editOf(a *attachment, ch propertyChange) (edit, bool) {
	e := edit{gamefile.NewSetting(lo.Ternary(ch.property == "trigger", "conditions", ch.property), ch.to, ch.Line), a}
	if a.class == rulesClass {
		return e, hasWord(addedOptions+" "+replacedOptions, e.Key)
	}
	return e, (a.class == triggerClass || a.class == actionClass) && hasWord(referenceOptions, e.Key)
}

func (e edit) adds() bool { return e.Value != "" && hasWord(addedOptions, e.Key) }

func (e edit) property() property { return property{e.of, e.Key} }

func (e edit) emptied() edit { return edit{gamefile.NewSetting(e.Key, "", e.Line), e.of} }

func (s *switches) ofEdit(e edit) schema.Text {
	says := fmt.Sprintf("The terms of %q have changed.", naming.Titles{}.Of(e.of.name))
	name, _ := s.ofValue(e.property(), e.Value, schema.Switch{Name: yamlwrite.Value(naming.Titles{}.Of(e.of.name) + " edited"), SaysOn: says, SaysOff: says})
	return name
}

// noteEdit is called for all the triggers before any terms are read.
func (s *switches) noteEdit(e edit, resets bool) {
	for _, made := range lo.Ternary(resets && e.adds(), []edit{e.emptied(), e}, []edit{e}) {
		if !slices.ContainsFunc(s.edits[e.of], func(known edit) bool { return known.Key == made.Key && known.Value == made.Value }) {
			s.edits[e.of] = append(s.edits[e.of], made)
		}
	}
}

// make returns the effects of an edit.
func (s *switches) make(e edit, resets bool) []effect {
	if !e.adds() {
		return []effect{s.choose(e.property(), s.ofEdit(e))}
	}
	addition := effect{Effect: schema.Effect{TurnsOn: s.ofEdit(e)}}
	if resets {
		return append(s.make(e.emptied(), true), addition)
	}
	return []effect{addition}
}

// versionsOf lists the sets of an attachment's edits that can be in force together. It stops soon after maxVersions.
func versionsOf(edits []edit) [][]edit {
	versions := [][]edit{nil}
	for _, e := range edits {
		for _, v := range versions[:lo.Ternary(len(versions) > maxVersions, 0, len(versions))] {
			if e.adds() || !slices.ContainsFunc(v, func(other edit) bool { return other.Key == e.Key && !other.adds() }) {
				versions = append(versions, append(slices.Clip(v), e))
			}
		}
	}
	return versions
}

// optionsUnder returns an attachment's options as some edits leave them.
func optionsUnder(options []*gamefile.Setting, version []edit) []*gamefile.Setting {
	kept := lo.Reject(options, func(entry *gamefile.Setting, _ int) bool {
		return slices.ContainsFunc(version, func(e edit) bool {
			return !e.adds() && e.Key == lo.Ternary(entry.Key == "trigger", "conditions", entry.Key)
		})
	})
	return append(kept, lo.FilterMap(version, func(e edit, _ int) (*gamefile.Setting, bool) { return e.Setting, e.Value != "" })...)
}

// editedTerms reads an attachment's terms in every version that triggers can give them.
func (c *converter) editedTerms(a *attachment, read func() (schema.Terms, truth)) (schema.Terms, truth) {
	edits, options := c.switches.edits[a], a.List
	versions := versionsOf(edits)
	kind := cmp.Or(a.Get("conditionType"), &gamefile.Setting{})
	// A condition that is added twice would count twice, which a switch cannot tell.
	counts := strings.ContainsAny(kind.Value, "0123456789xX") && slices.ContainsFunc(edits, func(e edit) bool { return e.adds() && e.Key == "conditions" })
	if counts || len(versions) > maxVersions {
		c.UnsupportedAt(edits[0].Line, "triggers that edit one condition in more than %d ways, or add to those that it counts", maxVersions)
	}
	if counts || len(versions) > maxVersions || edits == nil {
		return read()
	}
	defer func() { a.List = options }()
	var met []schema.Text
	for _, version := range versions {
		a.List = optionsUnder(options, version)
		terms, is := read()
		if is == never {
			continue
		}
		on, off := lo.FilterReject(edits, func(e edit, _ int) bool { return slices.Contains(version, e) })
		needs := lo.Map(on, func(e edit, _ int) schema.Need { return schema.Need{Switch: c.switches.ofEdit(e)} })
		for _, e := range off {
			needs = append(needs, c.conditions.need(a.name+" unedited", schema.Terms{Not: true, Needs: []schema.Need{{Switch: c.switches.ofEdit(e)}}}))
		}
		if is == varies {
			needs = append(needs, c.conditions.need(a.name+" terms", terms))
		}
		met = append(met, yamlwrite.Value(c.conditions.add(a.name+" version", schema.Terms{Needs: needs})))
	}
	return schema.Terms{Needs: []schema.Need{{Conditions: met, Count: yamlwrite.Value(1)}}}, lo.Ternary(met == nil, never, varies)
}
