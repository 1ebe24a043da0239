package chart

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb/planar"
	"go.yaml.in/yaml/v3"
)

// mapFile is what Draw wrote.
type mapFile struct {
	Chart struct {
		Width, Height, Step int
		Wraps               bool
	}
	Colours                   map[string]string
	Territories, Seas, Wastes []fileZone
	Canals                    []struct{ Line string }
}

type fileZone struct {
	Name, Centre     string
	Number           int
	Boxed            bool
	Touches, Outline []string
}

func pointsOf(text string) (points ring) {
	for word := range strings.FieldsSeq(text) {
		var p point
		if _, err := fmt.Sscanf(word, "%d,%d", &p.X, &p.Y); err != nil {
			_, _ = fmt.Sscanf(word, "%d%d", &p.X, &p.Y)
			p = p.Add(points[len(points)-1])
		}
		points = append(points, p)
	}
	return points
}

func (z fileZone) centre() point { return pointsOf(z.Centre)[0] }

func (z fileZone) holds(p point) bool {
	return slices.ContainsFunc(z.Outline, func(text string) bool { return planar.RingContains(pointsOf(text).toOrb(nil), toOrb(p)) })
}

func (f mapFile) zones() []fileZone { return slices.Concat(f.Territories, f.Seas) }

// read also checks what any map file must have.
func read(tb testing.TB, text []byte) mapFile {
	tb.Helper()
	var f mapFile
	if err := yaml.Unmarshal(text, &f); err != nil {
		tb.Fatalf("%v in\n%s", err, text)
	}
	onChart, centres := image.Rect(0, 0, f.Chart.Width+1, f.Chart.Height+1), map[string]bool{}
	for _, z := range f.zones() {
		if centres[z.Centre] || !z.centre().In(onChart) || len(z.Outline) == 0 {
			tb.Errorf("%s has %d rings, and the centre %s", z.Name, len(z.Outline), z.Centre)
		}
		centres[z.Centre] = true
		for _, text := range z.Outline {
			if r := pointsOf(text); len(r) < 3 || slices.ContainsFunc(r, func(p point) bool { return !p.In(onChart) }) {
				tb.Errorf("%s has the ring %s on a chart of %v", z.Name, text, onChart)
			}
		}
	}
	return f
}

func draw(t *testing.T, m input) (mapFile, []string) {
	t.Helper()
	text, notes, err := m.draw()
	if err != nil {
		t.Fatal(err)
	}
	return read(t, text), notes
}

// isthmus has land between two seas, and two islands in the western one.
func isthmus() input {
	return input{
		Zones: []Zone{
			{Name: "1 Sea Zone", Sea: true, Touches: []string{`The "Neck": #1`, "Isles (outer)", "Isles (outer)", "SZ 2"}},
			{Name: `The "Neck": #1`, Touches: []string{"SZ 2"}},
			{Name: "SZ 2", Sea: true},
			{Name: "Isles (outer)"},
		},
		Canals: []Canal{{Name: "Cut", Between: [2]string{"1 Sea Zone", "SZ 2"}, Banks: []string{`The "Neck": #1`}}},
		Polygons: []byte("\ufeff" + `1 Sea Zone  <  (0,0) (399,0) (399,300) (0,300) > ` + "\r" + `
The "Neck": #1 < (400,0) (440,0) (440,300) (400,300) >

SZ 2 <(441,300)(600,300)(600,0)(441,0)>
Isles (outer) < (20,20) (30,20) (25,30) > < (150,100) (250,100) (250,200) (150,200) > < (5,5) (5,5) >
Desert < (60,240) (100,240) (80,280) >
9 Sea Zone < (0,0) (50,0) (0,50) >
`),
		Centres:    []byte("1 Sea Zone (200,150)\nSZ 2  (500, 70)\nIsles (outer) (100,50)\n"),
		Properties: []byte("# colours\ncolor.Free\\ French = 00AAff\nmap.width=9999\n"),
	}
}

func TestAMapIsWrittenAsItsFilesSay(t *testing.T) {
	f, notes := draw(t, isthmus())
	neck, isles, west, east := f.Territories[0], f.Territories[1], f.Seas[0], f.Seas[1]
	canal := pointsOf(f.Canals[0].Line)
	for what, c := range map[string][2]any{
		"notes":                {len(notes), 0},
		"size":                 {[]int{f.Chart.Width, f.Chart.Height}, []int{600, 300}},
		"numbers":              {[]int{west.Number, east.Number}, []int{1, 2}},
		"both ways, once":      {isles.Touches, []string{"1 Sea Zone"}},
		"a name stays text":    {east.Touches, []string{"1 Sea Zone", `The "Neck": #1`}},
		"rings with an inside": {len(isles.Outline), 2},
		"a good centre":        {east.Centre, "500,70"},
		"no centre":            {neck.holds(neck.centre()), true},
		"an offshore centre":   {isles.Centre, "200,150"},
		"a sea's on an island": {[]bool{west.holds(west.centre()), isles.holds(west.centre())}, []bool{true, false}},
		"unused land":          {[]any{len(f.Wastes), f.Wastes[0].Name}, []any{1, "Desert"}},
		"the canal's ends":     {[]bool{west.holds(canal[0]), east.holds(canal[len(canal)-1])}, []bool{true, true}},
		"colours":              {f.Colours, map[string]string{"Free French": "00aaff"}},
	} {
		if !reflect.DeepEqual(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", what, c[0], c[1])
		}
	}
}

func TestAMapWrapsIfAConnectionCrossesItsEdge(t *testing.T) {
	for _, c := range []struct {
		last, properties string
		want             bool
	}{{"A", "", true}, {"B", "map.scrollWrapX=true", false}, {"A", "map.scrollWrapX=FALSE", false}} {
		f, _ := draw(t, input{
			Zones:      []Zone{{Name: "A"}, {Name: "B", Touches: []string{"A"}}, {Name: "C", Touches: []string{c.last}}},
			Polygons:   []byte("A <(0,0)(100,0)(100,90)(0,90)>\nB <(100,0)(800,0)(800,90)(100,90)>\nC <(800,0)(900,0)(900,90)(800,90)>"),
			Properties: []byte(c.properties),
		})
		if f.Chart.Wraps != c.want {
			t.Errorf("%+v: wraps is %v", c, f.Chart.Wraps)
		}
	}
}

func TestAZoneWithNoOutlineIsABox(t *testing.T) {
	m := isthmus()
	m.Zones = append(m.Zones, Zone{Name: "Rock", Touches: []string{"SZ 2"}}, Zone{Name: "Atlantis", Touches: []string{"SZ 2"}})
	m.Centres = append(m.Centres, "Rock (590,200)"...)
	f, notes := draw(t, m)
	rock, atlantis := f.Territories[2], f.Territories[3]
	if !rock.Boxed || rock.Centre != "590,200" || !atlantis.Boxed || pointsOf(atlantis.Outline[0]).bounds().Min.Y < 300 {
		t.Errorf("they are %+v and %+v", rock, atlantis)
	}
	if len(notes) != 1 || !strings.Contains(notes[0], "Rock, Atlantis") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestWithNoOutlinesNeighboursAreBoxesNearEachOther(t *testing.T) {
	const across = 7
	var m input
	for i := range across * across {
		z := Zone{Name: fmt.Sprint("Z", i)}
		if i%across > 0 {
			z.Touches = append(z.Touches, fmt.Sprint("Z", i-1))
		}
		if i >= across {
			z.Touches = append(z.Touches, fmt.Sprint("Z", i-across))
		}
		m.Zones = append(m.Zones, z)
	}
	m.Zones = append(m.Zones, Zone{Name: "Far"}, Zone{Name: "Away", Touches: []string{"Far"}})
	f, notes := draw(t, m)
	if len(notes) != 1 {
		t.Errorf("the notes are %q", notes)
	}
	for i, a := range f.Territories {
		for _, b := range f.Territories[:i] {
			cells := distance(a.centre(), b.centre()) / float64(cellSteps*f.Chart.Step)
			if cells < 1 || cells > 3 && slices.Contains(a.Touches, b.Name) {
				t.Errorf("%s and %s are %.1f cells apart", a.Name, b.Name, cells)
			}
		}
	}
}

func TestEachMistakeHasItsFileAndLine(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"(440,0)", "(440;0)", `polygons.txt:2: in the outline of "The \"Neck\": #1", expected a point such as (120,45), or the > that ends a ring, but found "(440;0)`},
		{"(441,0)>", "(441,0)", "polygons.txt:4: in the outline of \"SZ 2\", expected a point such as (120,45), or the > that ends a ring, but found the end of the line"},
		{"(441,0)>", "(441,0)> x", "polygons.txt:4: in the outline of \"SZ 2\", expected the < that starts a ring"},
		{"(600,0)", "(600,99999999999999999999)", "polygons.txt:4: in the outline of \"SZ 2\", a number is beyond 40000"},
		{"Desert <", "Desert", "polygons.txt:6: expected a name and then its outline"},
		{"Desert <", "<", "polygons.txt:6: expected a name"},
		{"(500, 70)", "500 70", "centers.txt:2: expected a name and then one point"},
		{"00AAff", "blue", `map.properties:2: "color.Free\\ French" is ignored`},
	} {
		m := isthmus()
		for _, text := range []*[]byte{&m.Polygons, &m.Centres, &m.Properties} {
			*text = []byte(strings.Replace(string(*text), c.right, c.wrong, 1))
		}
		_, notes, err := m.draw()
		if got := fmt.Sprint(err, notes); !strings.Contains(got, c.want) || (err == nil) != strings.Contains(c.want, "ignored") {
			t.Errorf("with %s: got %s, want %s", c.wrong, got, c.want)
		}
	}
}

func FuzzDraw(f *testing.F) {
	f.Add(isthmus().Polygons, isthmus().Centres)
	f.Add([]byte("SZ 2 <(-1,-1)(0,-1)(0,0)>"), []byte("SZ 2 (0,0)\n1 Sea Zone (-1,-1)"))
	f.Fuzz(func(t *testing.T, polygons, centres []byte) {
		m := isthmus()
		m.Polygons, m.Centres = polygons, centres
		if text, _, err := m.draw(); err == nil && len(read(t, text).zones()) != len(m.Zones) {
			t.Errorf("a zone is lost from\n%s", text)
		}
	})
}

// input is what a game says of its zones, with its files.
type input struct {
	Zones                         []Zone
	Canals                        []Canal
	Polygons, Centres, Properties []byte
}

func (m input) draw() ([]byte, []string, error) {
	return Files{m.Polygons, m.Centres, m.Properties}.Read().Draw(m.Zones, m.Canals)
}
