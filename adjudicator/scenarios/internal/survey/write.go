package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/board"
)

const lineWidth = 100

// page lays the map file out by hand, because a YAML encoder would give each
// hex a line and leave out the comments.
type page struct{ strings.Builder }

func (p *page) linef(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// fill writes words after a head, and indents the lines that they run on to.
func (p *page) fill(head string, words []string) {
	line := head
	for i, word := range words {
		if i > 0 && len(line)+1+len(word) > lineWidth {
			p.linef("%s", line)
			line = "     "
		}
		line += " " + word
	}
	p.linef("%s", line)
}

func (p *page) list(head string, items []string) {
	p.fill(head, strings.Fields("["+strings.Join(items, ", ")+"]"))
}

func pair(at point) string { return fmt.Sprintf("[%d, %d]", at.rounded()[0], at.rounded()[1]) }

func (s *survey) mapFile() (string, error) {
	var p page
	p.linef("# %s\n#", s.Title)
	p.linef("# Made by adjudicator/scenarios/internal/survey, with coastlines from Natural Earth (public")
	p.linef("# domain). Copy it and edit it freely: docs/authoring/maps.md describes the format.\nformat: 1")
	if err := s.writeTerrain(&p); err != nil {
		return "", err
	}
	s.writeTowns(&p)
	s.writePlaces(&p, "off-map", s.OffMap)
	if err := s.writeRoutes(&p, "roads", s.Roads); err != nil {
		return "", err
	}
	if err := s.writeRoutes(&p, "railways", s.Railways); err != nil {
		return "", err
	}
	s.writeCourses(&p, "rivers", s.Rivers)
	p.list("\n# Water that units can cross.\nstraits:", s.sidesCrossed(byStrait))
	p.list("\n# Water that they cannot.\nsea-sides:", s.sidesCrossed(bySea))
	s.writeCountries(&p)

	p.linef("\n# The rest is only drawn, and no rule depends on it.")
	s.writeCourses(&p, "borders", s.Borders)
	s.writePlaces(&p, "seas", s.Seas)
	s.writePlaces(&p, "regions", s.Regions)
	s.writeCoast(&p)
	return p.String(), nil
}

func (s *survey) writeTerrain(p *page) error {
	p.linef("\nlegend:")
	letters := map[string]string{"": "."}
	for _, letter := range slices.Sorted(maps.Keys(s.Legend)) {
		letters[s.Legend[letter]] = letter
		p.linef("  %s: %s", letter, s.Legend[letter])
	}
	p.linef("\n# A dot is sea. Even columns lie half a hex lower than odd ones.")
	p.WriteString("#   ")
	for column := range s.Grid.Columns {
		fmt.Fprintf(p, " %02d", column+1)
	}
	p.linef("\nterrain: |")
	for row := range s.Grid.Rows {
		fmt.Fprintf(p, "  %02d", row+1)
		for column := range s.Grid.Columns {
			terrain := s.terrain[board.At(column+1, row+1)]
			letter, ok := letters[terrain]
			if !ok {
				return fmt.Errorf("the legend has no letter for %q", terrain)
			}
			p.WriteString("  " + letter)
		}
		p.linef("")
	}
	return nil
}

func (s *survey) writeTowns(p *page) {
	p.linef("\ntowns:")
	for _, t := range s.Towns {
		entry := fmt.Sprintf("hex: %s, name: %s", s.townHex[t.Name], t.Name)
		switch {
		case t.Port == nil:
		case t.Port.Coast == "":
			entry += fmt.Sprintf(", port: {km: %d}", t.Port.Km)
		case t.Port.Km == 0:
			entry += fmt.Sprintf(", port: {coast: %s}", t.Port.Coast)
		default:
			entry += fmt.Sprintf(", port: {coast: %s, km: %d}", t.Port.Coast, t.Port.Km)
		}
		if len(t.Aliases) > 0 {
			entry += ", aliases: [" + strings.Join(t.Aliases, ", ") + "]"
		}
		p.linef("  - {%s}", entry)
	}
}

func (s *survey) writePlaces(p *page, key string, places []place) {
	if len(places) == 0 {
		return
	}
	p.linef("\n%s:", key)
	for _, place := range places {
		p.linef("  - {name: %s, at: %s}", place.Name, pair(s.Grid.project(place.At)))
	}
}

func (s *survey) writeRoutes(p *page, key string, routes []route) error {
	if len(routes) == 0 {
		return nil
	}
	p.linef("\n%s:", key)
	for _, r := range routes {
		hexes, err := s.hexesAlong(r)
		if err != nil {
			return err
		}
		p.linef("  - name: %s", r.Name)
		p.list("    hexes:", hexes)
	}
	return nil
}

func (s *survey) writeCourses(p *page, key string, courses []course) {
	if len(courses) == 0 {
		return
	}
	p.linef("\n%s:", key)
	for _, c := range courses {
		p.linef("  - name: %s", c.Name)
		p.list("    sides:", s.sidesAlong(c))
	}
}

func (s *survey) writeCoast(p *page) {
	p.linef("\n# Where a coastal hex's town and roads are drawn, to keep them out of the water.\nanchors:")
	for _, h := range s.all {
		if at, ok := s.anchors[h]; ok && s.terrain[h] != "" {
			p.linef("  %s: %s", h, pair(at))
		}
	}
	p.linef("\ncoast:")
	for _, ring := range s.coast {
		var pairs []string
		for _, at := range ring {
			pairs = append(pairs, fmt.Sprintf("%d,%d", at.rounded()[0], at.rounded()[1]))
		}
		p.fill("  -", slices.Compact(pairs))
	}
}
