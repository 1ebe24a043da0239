package battle

import "slices"

// pair is the states of both sides.
type pair [2]*state

// roundPoint is a point of a round at which the solver adds chances up.
type roundPoint int

const (
	beforeRound roundPoint = iota
	afterFirstStrike
)

// chanceTable holds the chance that a battle comes to each pair at each moment.
type chanceTable struct {
	solver *solver
	// rows is indexed by the ids of the attacker's and the defender's states.
	rows [][][2]float64
	// pairs lists those with a chance. The pairs of one strength are linked,
	// from heads, by their place in it plus 1.
	pairs []link
	heads []int
}

type link struct {
	pair
	next int
}

func (s *solver) newTable(strength int) *chanceTable {
	s.work += strength
	return &chanceTable{solver: s, heads: make([]int, strength+1), pairs: make([]link, 0, strength)}
}

func (t *chanceTable) at(p pair) [2]float64 { return t.rows[p[Attacker].id][p[Defender].id] }

// strongestFirst yields the pairs, with weaker ones that are added meanwhile.
func (t *chanceTable) strongestFirst(yield func(pair) bool) {
	for strength := range slices.Backward(t.heads) {
		for i := t.heads[strength]; i > 0; i = t.pairs[i-1].next {
			if !yield(t.pairs[i-1].pair) {
				return
			}
		}
	}
}

// distribute shares a chance out among the results of an exchange. A share that
// goes to a pair that strongestFirst has passed already goes no further.
func (t *chanceTable) distribute(chance float64, e exchange, when roundPoint) {
	for _, a := range e[Attacker] {
		share := float64(chance * a.chance)
		if share < negligible || t.solver.work > maxWork {
			continue
		}
		row, defenders := t.row(a.state.id), trimTails(e[Defender], negligible/share)
		t.solver.work += len(e[Defender])
		for _, d := range defenders {
			cell := &row[d.state.id]
			if cell[beforeRound]+cell[afterFirstStrike] == 0 {
				t.list(pair{a.state, d.state})
			}
			cell[when] += float64(share * d.chance)
		}
	}
}

// trimTails drops the unlikely branches at both ends, where nearly all the work of a large battle would go.
func trimTails(branches []branch, least float64) []branch {
	for len(branches) > 0 && branches[len(branches)-1].chance < least {
		branches = branches[:len(branches)-1]
	}
	for len(branches) > 0 && branches[0].chance < least {
		branches = branches[1:]
	}
	return branches
}

func (t *chanceTable) list(p pair) {
	head := &t.heads[p[Attacker].strength+p[Defender].strength]
	t.pairs = append(t.pairs, link{p, *head})
	*head = len(t.pairs)
}

// row returns an attacker's row, with room for every defender met so far.
func (t *chanceTable) row(id int) [][2]float64 {
	if id >= len(t.rows) {
		t.rows = append(t.rows, make([][][2]float64, len(t.solver.states[Attacker])-len(t.rows))...)
	}
	if short := len(t.solver.states[Defender]) - len(t.rows[id]); short > 0 {
		t.rows[id] = append(t.rows[id], make([][2]float64, short)...)
		t.solver.work += short * cellWork
	}
	return t.rows[id]
}
