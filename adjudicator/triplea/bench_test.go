package triplea

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkLoad goes from the files to a playable scenario: of the XML file that
// UMPIRE_TRIPLEA_MAP names, or else of a generated one of Revised's size.
// The target for Revised is 30 ms.
func BenchmarkLoad(b *testing.B) {
	where := os.Getenv("UMPIRE_TRIPLEA_MAP")
	if where == "" {
		where = generateWorld(b)
	}
	b.ReportAllocs()
	for b.Loop() {
		game, err := convertFile(where)
		if err != nil {
			b.Fatal(err)
		}
		if _, err := load(game); err != nil {
			b.Fatal(err)
		}
	}
}

// generateWorld adds a grid to the Straits, which brings it to Revised's 143
// zones, 350 connections, 200 units and half a megabyte of polygons.
func generateWorld(b *testing.B) string {
	b.Helper()
	const zones, columns, side, top = 134, 17, 200, 600
	name := func(i int) string {
		if i%5 < 3 {
			return fmt.Sprintf("Province %d", i+4)
		}
		return fmt.Sprintf("%d Sea Zone", i+4)
	}
	var board, attachments, owners, units, polygons, centres strings.Builder
	fmt.Fprintf(&board, "<connection t1=\"2 Sea Zone\" t2=%q/>\n", name(0))
	for i := range zones {
		sea, x, y := i%5 >= 3, i%columns*side, top+i/columns*side
		fmt.Fprintf(&board, "<territory name=%q water=\"%t\"/>\n", name(i), sea)
		for _, other := range []int{i + 1, i + columns, i + columns + 1} {
			if other < zones && other%columns >= i%columns {
				fmt.Fprintf(&board, "<connection t1=%q t2=%q/>\n", name(i), name(other))
			}
		}
		fmt.Fprintf(&centres, "%s  (%d,%d)\n", name(i), x+side/2, y+side/2)
		fmt.Fprintf(&polygons, "%s  <%s >\n", name(i), tracedSquare(x, y, side))
		if sea {
			continue
		}
		owner := []string{"Russians", "Sea_League", "Highlanders"}[i%3]
		fmt.Fprintf(&attachments, "<attachment name=\"territoryAttachment\" attachTo=%q type=\"territory\" "+
			"javaClass=\"games.strategy.triplea.attachments.TerritoryAttachment\">\n<option name=\"production\" value=\"2\"/>\n</attachment>\n", name(i))
		fmt.Fprintf(&owners, "<territoryOwner territory=%q owner=%q/>\n", name(i), owner)
		for _, unit := range []string{"infantry", "armour"} {
			fmt.Fprintf(&units, "<unitPlacement unitType=%q territory=%q quantity=\"1\" owner=%q/>\n", unit, name(i), owner)
		}
	}
	game := text(b, straits)
	for end, more := range map[string]*strings.Builder{"</map>": &board, "</attachmentList>": &attachments, "</ownerInitialize>": &owners, "</unitInitialize>": &units} {
		game = strings.Replace(game, end, more.String()+end, 1)
	}
	dir := b.TempDir()
	for file, content := range map[string]string{
		"world.xml":      game,
		"polygons.txt":   text(b, "testdata/straits/map/polygons.txt") + polygons.String(),
		"centers.txt":    text(b, "testdata/straits/map/centers.txt") + centres.String(),
		"map.properties": fmt.Sprintf("map.width=%d\nmap.height=%d\n", columns*side, top+(zones/columns+1)*side+side/2),
	} {
		write(b, filepath.Join(dir, file), content)
	}
	return filepath.Join(dir, "world.xml")
}

// tracedSquare has a point for every other pixel, and borders that wind.
func tracedSquare(left, top, side int) string {
	var ring strings.Builder
	wind := func(along int) int { return min(along%side%40, 40-along%side%40) / 2 }
	x, y := left, top
	for _, step := range [][2]int{{2, 0}, {0, 2}, {-2, 0}, {0, -2}} {
		for range side / 2 {
			fmt.Fprintf(&ring, " (%d,%d)", x+wind(y), y+wind(x))
			x, y = x+step[0], y+step[1]
		}
	}
	return ring.String()
}
