package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/yamlfile"
)

// chartSource is the source of a map that has no hexes, such as one of sea areas.
type chartSource struct {
	// The grid is only a projection here: a column and a row are 100 units each.
	Grid grid
	// Tolerance is how far, in chart units, the coast may be smoothed.
	Tolerance float64
	// Text is the map file, with each point given as @latitude/longitude.
	Text string
}

var positionPattern = regexp.MustCompile(`@(-?[\d.]+)/(-?[\d.]+)`)

// printChart returns the exit code.
func printChart(atlasPath, sourcePath string) int {
	text, err := runChart(atlasPath, sourcePath)
	if err != nil {
		fmt.Fprintln(os.Stderr, "survey -chart:", err)
		return 1
	}
	fmt.Print(text)
	return 0
}

// runChart projects the points in a map's text, and adds its size and its coast.
func runChart(atlasPath, sourcePath string) (string, error) {
	text, err := os.ReadFile(sourcePath)
	if err != nil {
		return "", err
	}
	var src chartSource
	if err := (yamlfile.File{Name: sourcePath, Text: string(text)}).Decode(&src); err != nil {
		return "", err
	}
	if src.Grid.Km <= 0 || min(src.Grid.Columns, src.Grid.Rows) < 1 {
		return "", fmt.Errorf("%s: the grid needs a scale in km, columns and rows", sourcePath)
	}
	world, err := readLand(atlasPath)
	if err != nil {
		return "", err
	}
	var p mapWriter
	p.WriteString(positionPattern.ReplaceAllStringFunc(src.Text, func(found string) string {
		var at position
		for i, degrees := range positionPattern.FindStringSubmatch(found)[1:] {
			if at[i], _ = strconv.ParseFloat(degrees, 64); at[i] == 0 && degrees != "0" {
				err = fmt.Errorf("%s: %s is not a position", sourcePath, found)
			}
		}
		return formatPoint(src.Grid.project(at))
	}))
	size := src.Grid.units(src.Grid.Km)
	corner := point{float64(src.Grid.Columns) * size, float64(src.Grid.Rows) * size}
	p.linef("\nwidth: %.0f\nheight: %.0f\ncoast:", corner[0], corner[1])
	for _, whole := range world {
		if ring := outlineOf(src.Grid.projectAll(unwrapped(whole)), corner, src.Tolerance); len(ring) >= minIslandCorners {
			pairs := make([]string, len(ring))
			for i, at := range ring {
				pairs[i] = fmt.Sprintf("%.0f,%.0f", at[0], at[1])
			}
			p.wrapWords("  -", slices.Compact(pairs))
		}
	}
	return p.String(), err
}

// unwrapped keeps a coast that crosses the date line, as Asia's does, from
// jumping across the chart.
func unwrapped(ring []position) []position {
	const turn = 360
	ring = slices.Clone(ring)
	middle := 0.0
	for i := range ring {
		for i > 0 && ring[i][1]-ring[i-1][1] > turn/2 {
			ring[i][1] -= turn
		}
		for i > 0 && ring[i-1][1]-ring[i][1] > turn/2 {
			ring[i][1] += turn
		}
		middle += ring[i][1] / float64(len(ring))
	}
	for i := range ring {
		ring[i][1] -= turn * float64(int(middle/(turn/2)))
	}
	return ring
}
