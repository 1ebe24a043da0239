package templates

import (
	"cmp"
	"strconv"
	"strings"

	"umpire/adjudicator/view"
)

// refusalLabel is the words that open a refused order's reason.
func refusalLabel(r view.Ruling) string {
	label := "Refused"
	if rule := clean(r.Rule); rule != "" {
		label += " (" + rule + ")"
	}
	if r.Text == "" {
		return label + "."
	}
	return label + ":"
}

// citation is what follows a ruling's text: "(HX-6; dice 4, 2)".
func citation(r view.Ruling) string {
	var parts, faces []string
	if r.Rule != "" && !r.Refused {
		parts = append(parts, clean(r.Rule))
	}
	for _, die := range r.Dice {
		faces = append(faces, strconv.Itoa(die))
	}
	if len(faces) == 1 {
		parts = append(parts, "die "+faces[0])
	} else if len(faces) > 1 {
		parts = append(parts, "dice "+strings.Join(faces, ", "))
	}
	if len(parts) == 0 {
		return ""
	}
	return "(" + strings.Join(parts, "; ") + ")"
}

func caption(m *view.Map) string { return cmp.Or(clean(m.Caption), "Map") }

// contentID names the picture of a report's nth map, counting from 1.
func contentID(n int) string { return "map-" + strconv.Itoa(n) + "@umpire" }

// mapsOf lists a report's maps in the order that numbers them.
func mapsOf(report view.Report) []*view.Map {
	var found []*view.Map
	for _, section := range report.Sections {
		for _, block := range section.Blocks {
			if block.Map == nil {
				continue
			}
			m := *block.Map
			if m.Chart == nil && len(found) > 0 {
				m.Chart = found[len(found)-1].Chart
			}
			found = append(found, &m)
		}
	}
	return found
}
