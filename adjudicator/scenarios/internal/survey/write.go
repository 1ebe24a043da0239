package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/board"
)

const lineWidth = 100

// mapWriter lays the map file out by hand, because a YAML encoder would give each
// hex a line and leave out the comments.
type mapWriter struct{ strings.Builder }

func (p *mapWriter) linef(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// wrapWords writes words after a head, and indents the lines that they run on to.
func (p *mapWriter) wrapWords(head string, words []string) {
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

func (p *mapWriter) list(head string, items []string) {
	p.wrapWords(head, strings.Fields("["+strings.Join(items, ", ")+"]"))
}

func formatPoint(at point) string { return fmt.Sprintf("[%d, %d]", rounded(at)[0], rounded(at)[1]) }

func (s *survey) mapFile() (string, error) {
	var p mapWriter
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
	s.writeBoundaries(&p, "rivers", s.Rivers)
	p.list("\n# Water that units can cross.\nstraits:", s.sidesCrossed(byStrait))
	p.list("\n# Water that they cannot.\nsea-sides:", s.sidesCrossed(bySea))
	s.writeCountries(&p)

	p.linef("\n# The rest is only drawn, and no rule depends on it.")
	s.writeBoundaries(&p, "borders", s.Borders)
	s.writePlaces(&p, "seas", s.Seas)
	s.writePlaces(&p, "regions", s.Regions)
	s.writeCoast(&p)
	return p.String(), nil
}

func (s *survey) writeTerrain(p *mapWriter) error {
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

func (s *survey) writeTowns(p *mapWriter) {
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

func (s *survey) writePlaces(p *mapWriter, key string, places []place) {
	if len(places) == 0 {
		return
	}
	p.linef("\n%s:", key)
	for _, place := range places {
		p.linef("  - {name: %s, at: %s}", place.Name, formatPoint(s.Grid.project(place.At)))
	}
}

func (s *survey) writeRoutes(p *mapWriter, key string, routes []route) error {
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

func (s *survey) writeBoundaries(p *mapWriter, key string, courses []boundary) {
	if len(courses) == 0 {
		return
	}
	p.linef("\n%s:", key)
	for _, c := range courses {
		p.linef("  - name: %s", c.Name)
		p.list("    sides:", s.sidesAlong(c))
	}
}

func (s *survey) writeCoast(p *mapWriter) {
	p.linef("\n# Where a coastal hex's town and roads are drawn, to keep them out of the water.\nanchors:")
	for _, h := range s.all {
		if at, ok := s.anchors[h]; ok && s.terrain[h] != "" {
			p.linef("  %s: %s", h, formatPoint(at))
		}
	}
	p.linef("\ncoast:")
	for _, ring := range s.coast {
		var pairs []string
		for _, at := range ring {
			pairs = append(pairs, fmt.Sprintf("%d,%d", rounded(at)[0], rounded(at)[1]))
		}
		p.wrapWords("  -", slices.Compact(pairs))
	}
}
