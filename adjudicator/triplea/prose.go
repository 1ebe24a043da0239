package triplea

import (
	"fmt"
	"slices"
	"strings"
)

func (c *converter) provenance(title string) string {
	if version := c.root.first("info").get("version"); version != "" {
		title += ", version " + version
	}
	return fmt.Sprintf("Converted from the TripleA game %s (%s), which remains its authors' work. "+
		"It is an ordinary scenario now, and yours to edit: docs/authoring/scenarios.md explains each key.", title, c.file)
}

// summary opens every player's welcome, so it has all that departs from the map.
func (c *converter) summary() string {
	sides := each(c.sides, func(side string) string {
		titles := titlesOf(only(c.powers, func(p *player) bool { return p.side == side }))
		return either(titles == side, side, side+" ("+titles+")")
	})
	sentences := append([]string{"A map from TripleA: " + strings.Join(sides, " against ") + "."}, c.notes...)
	if c.unsupported != nil {
		features := each(c.unsupported, func(f Feature) string { return f.What })
		sentences = append(sentences, "Umpire does not support all that this map needs, and plays it without: "+strings.Join(features, "; ")+".")
	}
	return strings.Join(sentences, " ")
}

func titlesOf(powers []*player) string {
	return and(each(powers, (*player).called))
}

// and joins words as a sentence does.
func and(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// hasWord reports whether a word is one of some, which spaces part.
func hasWord(words, word string) bool { return slices.Contains(strings.Split(words, " "), word) }
