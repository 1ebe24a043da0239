package triplea

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
)

func provenance(c *converter, title string) string {
	if version := c.root.First("info").Get("version"); version != "" {
		title += ", version " + version
	}
	return fmt.Sprintf("Converted from the TripleA game %s (%s), which remains its authors' work. "+
		"It is an ordinary scenario now, and yours to edit: docs/authoring/scenarios.md explains each key.", title, c.File)
}

// summary opens every player's welcome, so it has all that departs from the map.
func summary(c *converter) string {
	sides := slices.Clone(c.sides)
	for i, side := range sides {
		members := prose.And(lo.FilterMap(c.powers, func(p *player, _ int) (string, bool) { return p.DisplayName(), p.side == side }))
		if members != side {
			sides[i] += " (" + members + ")"
		}
	}
	sentences := append([]string{"A map from TripleA: " + strings.Join(sides, " against ") + "."}, c.Notes...)
	if c.Unsupported != nil {
		features := lo.Map(c.Unsupported, func(f Feature, _ int) string { return f.What })
		sentences = append(sentences, "Umpire does not support all that this map needs, and plays it without: "+strings.Join(features, "; ")+".")
	}
	return strings.Join(sentences, " ")
}
