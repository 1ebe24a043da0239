package triplea

import (
	"fmt"
	"strings"
)

func (c *converter) provenance(title string) string {
	if version := c.root.first("info").get("version"); version != "" {
		title += ", version " + version
	}
	return fmt.Sprintf("Converted from the TripleA game %s (%s), which remains its authors' work. "+
		"It is an ordinary scenario now, and yours to edit: docs/world.md and docs/league.md explain each key.", title, c.file)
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

func (c *converter) briefing(p *player) string {
	var b strings.Builder
	if allies := only(c.powers, func(other *player) bool { return other != p && other.side == p.side }); allies != nil {
		fmt.Fprintf(&b, "You fight beside %s, against ", titlesOf(allies))
	} else {
		b.WriteString("You fight alone, against ")
	}
	b.WriteString(titlesOf(only(c.powers, func(other *player) bool { return other.side != p.side })) + ". ")
	if p.capital != nil {
		fmt.Fprintf(&b, "Guard your capital, %s. ", p.capital.name)
	}
	if target := c.citiesToWin[p.side]; target > 0 {
		cities := only(c.playedZones(), func(z *zone) bool { return z.city })
		held := only(cities, func(z *zone) bool { return allied(z.owner, p) })
		fmt.Fprintf(&b, "Your side wins with %d of the %d victory cities as a round ends, and starts with %d.", target, len(cities), len(held))
	} else {
		b.WriteString("Your side wins by holding every enemy capital.")
	}
	if p.militia != nil {
		b.WriteString(" You buy nothing: your territories raise free units each turn.")
	}
	if p.objectives != nil {
		b.WriteString(" Your national objectives add to your income.")
	}
	return b.String()
}
