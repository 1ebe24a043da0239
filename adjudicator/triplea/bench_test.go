package triplea

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator/internal/area"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// benchedMap is the XML file that UMPIRE_TRIPLEA_MAP names, or else a generated one of Revised's size.
func benchedMap(b *testing.B) string {
	b.Helper()
	if where := os.Getenv("UMPIRE_TRIPLEA_MAP"); where != "" {
		return where
	}
	return generateWorld(b)
}

// BenchmarkLoad goes from the files to a playable scenario. The targets are
// 30 ms for Revised, 150 ms for Global 1940 and 300 ms for its Balanced Mod.
func BenchmarkLoad(b *testing.B) {
	where := benchedMap(b)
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

// BenchmarkTurn reports the time to resolve all phases of a power's turn, with verifiable dice,
// over the first rounds of games between stand-ins. The target for the median is 25 ms.
func BenchmarkTurn(b *testing.B) {
	const rounds = 8
	game, err := convertFile(benchedMap(b))
	if err != nil {
		b.Fatal(err)
	}
	s, err := area.Load([]yamlfile.File{{Name: "game.yaml", Text: string(game.scenarioFile)}, {Name: game.mapPath(), Text: string(game.mapFile)}})
	if err != nil {
		b.Fatal(err)
	}
	options := s.Info().Defaults()
	var turns []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		p, rng := s.Open(), rand.New(rand.NewPCG(seed, 0))
		for phase := 0; ; phase++ {
			prompt := p.Prompt(options)
			if prompt.End != nil || prompt.Turn > rounds {
				break
			}
			if !prompt.Continues {
				turns = append(turns, 0)
			}
			r := rules.Resolution{Options: options, Orders: map[rules.Seat][]rules.Order{}}
			for _, duty := range prompt.Acting {
				r.Orders[duty.Seat] = standInOrders(b, p, rules.SeatContext{Seat: duty.Seat, Options: options}, rng)
			}
			start := time.Now()
			if _, err := r.Play(p, dice.NewKey(nil, fmt.Sprint(seed, phase))); err != nil {
				b.Fatal(err)
			}
			turns[len(turns)-1] += time.Since(start)
		}
	}
	slices.Sort(turns)
	b.ReportMetric(turns[len(turns)/2].Seconds()*1000, "median-ms/turn")
	b.ReportMetric(slices.Max(turns).Seconds()*1000, "slowest-ms/turn")
}

func standInOrders(b *testing.B, p rules.Position, c rules.SeatContext, rng *rand.Rand) (orders []rules.Order) {
	b.Helper()
	for _, line := range rules.StandIn(p, c, rng) {
		parsed, err := p.Parse(c.Seat, line)
		if err != nil {
			b.Fatalf("%s: %v", line, err)
		}
		orders = append(orders, parsed...)
	}
	return orders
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
