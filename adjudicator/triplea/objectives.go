package triplea

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const maxObjectives = 200

// readObjective leaves out the whole of an objective if a part is unsupported,
// since the rest would pay too easily.
func readObjective(c *converter, p *player, a *attachment) {
	a.Noun = "objective's option"
	valueOption := a.Get("objectiveValue")
	value := c.Integer(valueOption.Line, valueOption.Name, valueOption.Value, -gamefile.MaxNumber, gamefile.MaxNumber)

	uses, limited := readUses(a)
	terms, is := readTerms(c, a, p)
	switch {
	case is == never || value == 0 || limited && uses == 0 || !p.plays():
		return
	case len(p.objectives) == maxObjectives:
		c.Fail(a.line, "a player may have %d objectives at most", maxObjectives)
		return
	}
	if is == always { // a fixed gain or loss
		terms.Needs = []schema.Need{{Rounds: yamlwrite.Value("1-")}}
	}
	name := objectiveName(a, p, terms)
	if slices.ContainsFunc(p.objectives, func(other schema.ObjectiveConfig) bool { return other.Name.Value == name }) {
		name += fmt.Sprintf(" (%d)", len(p.objectives)+1)
	}
	if len(terms.For) == 1 && terms.For[0].Value == p.Seat {
		terms.For = nil
	}
	p.objectives = append(p.objectives, schema.ObjectiveConfig{Name: yamlwrite.Value(name), Value: yamlwrite.Value(value), Uses: yamlwrite.NonZero(uses), Terms: terms})
}

// readUses reads an option whose -1 is no limit.
func readUses(a *attachment) (uses int, limited bool) {
	entry := a.Get("uses")
	return a.Number("uses", 0), entry != nil && !strings.HasPrefix(entry.Value, "-")
}

var numbering = regexp.MustCompile(`^[\d ]*`)

// objectiveName is what the map calls an objective or, if that is only a number, its first places.
func objectiveName(a *attachment, p *player, terms schema.Terms) string {
	title := strings.TrimPrefix(naming.Titles{}.Of(a.name), naming.Titles{}.Of(p.name))
	if name := numbering.ReplaceAllString(title, ""); strings.Contains(name, " ") {
		return name
	}
	for _, n := range terms.Needs {
		switch zones := slices.Concat(n.Holds, n.NoAlliesIn, n.NoEnemiesIn, n.NoEnemyWarshipsIn); {
		case n.NoAlliesInOwnLand:
			return "No allies at home"
		case len(zones) > 2:
			return zones[0].Value + " and beyond"
		case len(zones) == 2 && n.Count.Value == 1:
			return zones[0].Value + " or " + zones[1].Value
		case len(zones) == 2:
			return zones[0].Value + " and " + zones[1].Value
		case len(zones) == 1:
			return zones[0].Value
		}
	}
	return naming.Titles{}.Of(a.name)
}
