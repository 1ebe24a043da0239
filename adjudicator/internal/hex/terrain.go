package hex

import (
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/lists"
)

// terrain is a row of the terrain table: a kind of hex or of hexside.
type terrain struct {
	name string
	// cost is barred for a kind that cannot enter.
	cost [kinds]int
	// extra is the price of crossing a river or strait, and die the attacker's modifier.
	extra, die int
}

const barred = 0

// The rows for hexsides. Every other row is for a kind of hex.
const (
	road    = "road"
	railway = "railway"
	river   = "river"
	strait  = "strait"
)

// exit is one way out of a hex.
type exit struct {
	to   place
	cost [kinds]int
	side board.Side
}

func (s *scenario) row(name string) terrain {
	if i := slices.IndexFunc(s.terrain, func(t terrain) bool { return t.name == name }); i >= 0 {
		return s.terrain[i]
	}
	return terrain{}
}

// survey prices every hexside once (HX-2), so that searches look nothing up.
func (s *scenario) survey() {
	size := slices.Max(s.board.Hexes()) + 1
	s.exits, s.codes, s.cells = make([][]exit, size), make([]string, size), make([]uint16, size)
	for cell, from := range s.board.Hexes() {
		s.codes[from], s.cells[from] = from.String(), uint16(cell)
		for _, to := range s.board.Neighbours(from) {
			e := exit{to: to, side: s.board.Side(from, to)}
			for k := range kinds {
				e.cost[k] = s.price(k, e)
			}
			s.exits[from] = append(s.exits[from], e)
		}
	}
}

// signpost measures the distances from the places that armies make for.
func (s *scenario) signpost() {
	s.surveyed = map[origin]reach{}
	prizes := lists.Each(s.victory.prizes, func(z prize) place { return z.at })
	for _, at := range append(prizes, s.victory.goal, s.sides[0].home, s.sides[1].home) {
		for k := range kinds {
			s.surveyed[origin{k, at}] = s.distances(k, at)
		}
	}
}

func (s *scenario) price(k kind, e exit) int {
	cost := s.row(s.board.Terrain(e.to)).cost[k]
	if cost != barred && e.side&board.River != 0 {
		cost += s.row(river).extra
	}
	follow := func(flag board.Side, name string) {
		if along := s.row(name).cost[k]; e.side&flag != 0 && along != barred && (cost == barred || along < cost) {
			cost = along
		}
	}
	follow(board.Road, road)
	follow(board.Railway, railway)
	if cost != barred && e.side&board.Strait != 0 {
		cost += s.row(strait).extra
	}
	return cost
}

// exit returns the way between two hexes, if they are neighbours.
func (s *scenario) exit(from, to place) (exit, bool) {
	for _, e := range s.exits[from] {
		if e.to == to {
			return e, true
		}
	}
	return exit{}, false
}

func (s *scenario) isCity(at place) bool { return s.board.Terrain(at) == "city" }

func (s *scenario) canEnter(k kind, from, to place) bool {
	e, _ := s.exit(from, to)
	return e.cost[k] != barred
}
