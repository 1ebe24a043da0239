package main

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/atlas"
)

type writer struct {
	strings.Builder
	*borders
	centres []image.Point
	touches map[string][]string
}

func mapFile(s *source, b *borders, centres []image.Point) string {
	w := &writer{borders: b, centres: centres, touches: map[string][]string{}}
	for p := range b.contacts() {
		w.join(s.zones[p[0]].Name.Value, s.zones[p[1]].Name.Value)
	}
	for _, c := range s.Canals {
		w.join(c.Between[0], c.Between[1])
	}
	for line := range strings.Lines(s.Heading) {
		w.WriteString("# " + line)
	}
	fmt.Fprintf(w, "format: 1\nchart: {width: %d, height: %d, step: %d, wraps: true}\n", b.width, b.height, s.Step)
	w.WriteString("\ncanals:\n")
	for _, c := range s.Canals {
		fmt.Fprintf(w, "  - name: %s\n", c.Name)
		w.list("between", c.Between[:])
		w.list("banks", c.Banks)
		var line []image.Point
		for _, p := range s.Projection.path(c.Along) {
			line = append(line, rounded(p))
		}
		fmt.Fprintf(w, "    line: %s\n", atlas.FormatPoints(line...))
	}
	w.section("territories", territory)
	w.section("seas", sea)
	w.section("wastes", waste)
	return w.String()
}

func (w *writer) join(a, b string) {
	w.touches[a], w.touches[b] = append(w.touches[a], b), append(w.touches[b], a)
}

func (w *writer) list(key string, names []string) {
	if len(names) > 0 {
		fmt.Fprintf(w, "    %s: [%s]\n", key, strings.Join(names, ", "))
	}
}

func (w *writer) field(key, value string) {
	if value != "" {
		fmt.Fprintf(w, "    %s: %s\n", key, value)
	}
}

func (w *writer) section(key string, k kind) {
	fmt.Fprintf(w, "\n%s:\n", key)
	number := 0
	for i, z := range w.zones {
		if z.kind != k {
			continue
		}
		fmt.Fprintf(w, "  - name: %s\n", z.Name.Value)
		if number++; k == sea {
			fmt.Fprintf(w, "    number: %d\n", number)
		}
		w.field("short", z.Short)
		w.list("aliases", z.Aliases)
		w.field("continent", z.Continent)
		w.list("touches", slices.Compact(slices.Sorted(slices.Values(w.touches[z.Name.Value]))))
		w.field("centre", atlas.FormatPoints(w.centres[i]))
		w.WriteString("    outline:\n")
		for _, legs := range w.rings[i] {
			if ring := w.outline(legs); len(ring) > 2 {
				fmt.Fprintf(w, "      - %s\n", atlas.FormatPoints(ring...))
			}
		}
	}
}
