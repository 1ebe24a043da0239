package chart

import (
	"regexp"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// seaName matches the ways in which maps name a sea zone by its number.
var seaName = regexp.MustCompile(`(?i)^(?:(\d{1,4}) sea zone|(?:sea zone|sz) ?(\d{1,4}))$`)

// write returns the text of the map file.
func (d *drawing) write(canals []Canal) []byte {
	f := atlas.File{
		Format: yamlwrite.Value(atlas.Format),
		Chart: atlas.ChartEntry{
			Width: yamlwrite.Value(d.size.X), Height: yamlwrite.Value(d.size.Y), Step: yamlwrite.Value(d.step), Wraps: d.wraps(),
		},
	}
	if len(d.colours) > 0 {
		f.Colours = lo.MapValues(d.colours, func(colour, _ string) text { return yamlwrite.Value(colour) })
	}
	numbered := map[int]bool{}
	for _, z := range d.zones {
		entry := d.zoneEntry(z)
		if !z.Sea {
			f.Territories = append(f.Territories, entry)
			continue
		}
		if number := seaNumber(z.Name); !numbered[number] {
			entry.Number, numbered[number] = yamlwrite.NonZero(number), true
		}
		f.Seas = append(f.Seas, entry)
	}
	for _, c := range canals {
		f.Canals = append(f.Canals, atlas.CanalEntry{
			Name: yamlwrite.Value(c.Name), Between: yamlwrite.Values(c.Between[:]), Banks: yamlwrite.Values(c.Banks),
			Line: pointsText(d.canalLine(c)...),
		})
	}
	for _, s := range d.wastes {
		f.Wastes = append(f.Wastes, atlas.WasteEntry{Name: yamlwrite.Value(s.Name), Centre: pointsText(s.centre), Outline: s.outlineText()})
	}
	var doc yamlwrite.Document
	doc.Encode(&f, nil)
	return doc.Bytes()
}

func (d *drawing) zoneEntry(z *shape) atlas.ZoneEntry {
	return atlas.ZoneEntry{
		Name:    yamlwrite.Value(z.Name),
		Apart:   len(z.neighbours) == 0,
		Touches: lo.Map(z.neighbours, func(n, _ int) text { return yamlwrite.Value(d.zones[n].Name) }),
		Boxed:   z.boxed, Centre: pointsText(z.centre), Outline: z.outlineText(),
	}
}

// seaNumber is 0 for a name that has none.
func seaNumber(name string) int {
	m := seaName.FindStringSubmatch(name)
	if m == nil {
		return 0
	}
	number, _ := strconv.Atoi(m[1] + m[2])
	return number
}

type text = yamlfile.At[string]

func (s *shape) outlineText() []text {
	return lo.Map(s.rings, func(r ring, _ int) text { return pointsText(r...) })
}

// pointsText is left out of the file if there are no points.
func pointsText(points ...point) text { return yamlwrite.NonZero(atlas.FormatPoints(points...)) }
