// Globe makes the map of an area game from real geography: Natural Earth's
// countries, and a source file that groups and splits them into territories and
// divides the sea. It writes the map file to standard output, and the slivers
// of contact that it closed to standard error.
//
// It paints every zone on a grid of one cell to a chart unit, traces the
// borders, and reads off which zones touch, so that the rules and the picture
// cannot disagree.
//
// Usage:
//
//	globe countries-50m.json SOURCE.yaml
//
// docs/authoring/world-map.md describes both files.
package main

import (
	"fmt"
	"io"
	"os"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/scenarios/internal/geo"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: globe countries-50m.json SOURCE.yaml")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "globe:", err)
		os.Exit(1)
	}
}

func run(countriesPath, sourcePath string, out, notes io.Writer) error {
	src, err := readSource(sourcePath)
	if err != nil {
		return err
	}
	countries, err := geo.Read[position](countriesPath, "countries")
	if err != nil {
		return err
	}
	g := newGrid(src)
	if err := g.paintLand(countries); err != nil {
		return err
	}
	if err := g.paintSeas(); err != nil {
		return err
	}
	b := g.trace()
	for _, pair := range b.closeSlivers() {
		fmt.Fprintf(notes, "%s and %s meet only at a point\n", src.zones[pair[0]].Name.Value, src.zones[pair[1]].Name.Value)
	}
	text := mapFile(src, b, g.centres())
	// A map that the judge would refuse is better caught here.
	if _, err := atlas.Load(yamlfile.File{Name: "the generated map", Text: text}); err != nil {
		return err
	}
	_, err = io.WriteString(out, text)
	return err
}
