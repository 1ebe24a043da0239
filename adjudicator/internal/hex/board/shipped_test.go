package board_test

import (
	"crypto/rand"
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/view"
	"umpire/templates"
)

// shipped is one of the maps in scenarios/maps.
type shipped struct {
	*board.Board
	tb testing.TB
}

func loadShipped(tb testing.TB, name string) shipped {
	tb.Helper()
	text, err := os.ReadFile("../../../scenarios/maps/" + name + ".yaml")
	if err != nil {
		tb.Fatal(err)
	}
	return shipped{mustLoad(tb, string(text)), tb}
}

func (m shipped) hex(name string) board.Hex {
	m.tb.Helper()
	h, err := m.Find(name)
	if err != nil {
		m.tb.Fatal(err)
	}
	return h
}

// steps counts the hexes from a town to all that it reaches across sides with
// the given features.
func (m shipped) steps(from string, by board.Features) map[board.Hex]int {
	return m.stepsWhere(from, func(here, next board.Hex) bool { return m.Hexside(here, next)&by == by })
}

func (m shipped) stepsWhere(from string, allowed func(here, next board.Hex) bool) map[board.Hex]int {
	queue := []board.Hex{m.hex(from)}
	steps := map[board.Hex]int{queue[0]: 0}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.Neighbours(queue[0]) {
			if _, seen := steps[next]; !seen && allowed(queue[0], next) {
				steps[next], queue = steps[queue[0]]+1, append(queue, next)
			}
		}
	}
	return steps
}

func (m shipped) passesInOrder(route string, by board.Features) {
	m.tb.Helper()
	towns := strings.Split(route, ", ")
	steps, sum := m.steps(towns[0], by), 0
	for i := 1; i < len(towns); i++ {
		leg := m.steps(towns[i-1], by)[m.hex(towns[i])]
		if sum += leg; leg == 0 || steps[m.hex(towns[i])] != sum {
			m.tb.Errorf("the shortest way from %s to %s does not pass %s", towns[0], towns[i], towns[i-1])
		}
	}
}

func benchmarkPicture(b *testing.B, name string, counters int) {
	b.Helper()
	m := loadShipped(b, name)
	picture := view.Map{Chart: m.Chart(), Sides: []string{"Red", "Blue"}}
	for i := range counters {
		at := m.Towns()[i*2/3].Hex.Centre()
		picture.Counters = append(picture.Counters, view.Counter{At: at, Side: i % 2, Name: "22 Ind", Kind: "infantry", Values: "4-3-6"})
	}
	report := view.Report{Sections: []view.Section{{Blocks: []view.Block{{Map: &picture}}}}}
	for b.Loop() {
		picture.Caption = rand.Text() // or it would come from the cache
		pictures, err := templates.Pictures(report)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(pictures[0].PNG))/1000, "KB")
	}
}
