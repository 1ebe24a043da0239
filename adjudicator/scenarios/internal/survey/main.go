// Survey makes a hex map from real geography: Natural Earth's coastlines, and a
// source file that places towns, roads, rivers and terrain by latitude and
// longitude. It writes the map file to standard output.
//
// Usage:
//
//	survey land-10m.json SOURCE.yaml [LAKES.json]
//	survey -chart land-50m.json SOURCE.yaml
//
// docs/authoring/maps.md describes the files, and docs/authoring/scenarios.md a chart without hexes.
package main

import (
	"fmt"
	"os"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/yamlfile"
)

func main() {
	if len(os.Args) == 4 && os.Args[1] == "-chart" {
		os.Exit(printChart(os.Args[2], os.Args[3]))
	}
	if len(os.Args) != 3 && len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: survey land-10m.json SOURCE.yaml [LAKES.json]")
		os.Exit(2)
	}
	text, err := run(os.Args[1], os.Args[2], os.Args[3:]...)
	if err == nil {
		_, err = os.Stdout.WriteString(text)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "survey:", err)
		os.Exit(1)
	}
}

func run(atlasPath, sourcePath string, lakePaths ...string) (string, error) {
	src, err := readSource(sourcePath)
	if err != nil {
		return "", err
	}
	world, err := readLand(atlasPath)
	if err != nil {
		return "", err
	}
	lakes, err := readLakes(lakePaths)
	if err != nil {
		return "", err
	}
	s, err := newSurvey(src, world, lakes)
	if err != nil {
		return "", fmt.Errorf("%s: %w", sourcePath, err)
	}
	text, err := s.mapFile()
	if err != nil {
		return "", fmt.Errorf("%s: %w", sourcePath, err)
	}
	// A map that the judge would refuse is better caught here.
	_, err = board.Load(yamlfile.File{Name: "the generated map", Text: text})
	return text, err
}
