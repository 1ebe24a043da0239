package terrain_test

import (
	"testing"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/yamlfile"
)

// corridor is five hexes in a column, 0101 to 0105. Clear costs 1, and the wood
// in 0103 costs infantry 3 and bars armour.
func corridor(t *testing.T) *terrain.Map {
	t.Helper()
	b, err := board.Load(yamlfile.File{Name: "map.yaml", Text: "format: 1\nlegend: {c: clear, w: wood}\nterrain: |\n  01 c\n  02 c\n  03 w\n  04 c\n  05 c\n"})
	if err != nil {
		t.Fatal(err)
	}
	return terrain.New(b, []terrain.Row{{Name: "clear", Cost: [terrain.Kinds]int{1, 1}}, {Name: "wood", Cost: [terrain.Kinds]int{3, terrain.Barred}}})
}

func TestSearch(t *testing.T) {
	m := corridor(t)
	const zone = terrain.EnemyZone
	for name, c := range map[string]struct {
		kind      terrain.Kind
		from      terrain.Place
		allowance int
		marks     map[terrain.Place]terrain.Mark
		// farthest is the last hex reached, at that cost.
		farthest terrain.Place
		cost     int
	}{
		"the allowance ends a move":  {from: 101, allowance: 5, farthest: 104, cost: 5},
		"armour is barred":           {kind: terrain.Armour, from: 101, allowance: 9, farthest: 102, cost: 1},
		"one hex is always in reach": {from: 102, allowance: 1, farthest: 103, cost: 3},
		"the enemy blocks":           {from: 101, allowance: 9, marks: map[terrain.Place]terrain.Mark{104: terrain.EnemyHeld}, farthest: 103, cost: 4},
		"a zone stops":               {from: 101, allowance: 9, marks: map[terrain.Place]terrain.Mark{102: zone}, farthest: 102, cost: 1},
		"zone to zone costs more":    {from: 101, allowance: 9, marks: map[terrain.Place]terrain.Mark{101: zone, 102: zone}, farthest: 102, cost: 3},
		"a soft zone does neither":   {from: 101, allowance: 9, marks: map[terrain.Place]terrain.Mark{101: zone, 102: zone | terrain.SoftZoneFlat}, farthest: 105, cost: 6},
	} {
		front := make(terrain.Front, m.Size())
		for at, mark := range c.marks {
			front[at] = mark
		}
		w := terrain.Walker{Map: m, Kind: c.kind, Start: c.from, Front: front, ZoneToZone: 2}
		r := w.Search(c.from, terrain.Nowhere, c.allowance)
		if last := terrain.End(r.Hexes); last != c.farthest || r.Cost(last) != c.cost || w.Cost(r.Path(last)) != c.cost {
			t.Errorf("%s: got to %s for %d, want %s for %d", name, last, r.Cost(last), c.farthest, c.cost)
		}
	}
}
