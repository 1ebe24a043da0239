package dialect

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/sentence"
)

// The figures and states that a gamemaster can speak of.
const (
	Points sentence.Manner = "points"
	Losses sentence.Manner = "losses"
	Steps  sentence.Manner = "steps"
	Turn   sentence.Manner = "turn"

	Supplied sentence.Manner = "supply in"
	CutOff   sentence.Manner = "supply out"
	Due      sentence.Manner = "due"
	Full     sentence.Manner = "full strength"
	Reduced  sentence.Manner = "reduced"
)

// Gamemaster returns the lexicon that has the units of both sides.
func (l *Language) Gamemaster() *sentence.Lexicon { return l.gamemaster() }

func newGamemasterLexicon(s *state.Scenario, hooks *Hooks) *sentence.Lexicon {
	l := sentence.NewLexicon(nil)
	l.Code = func(typed string) (string, bool) { return hexByNumber(s, s.Units, typed) }
	for at, spelling := range s.Map.Spellings() {
		l.AddPlace(s.Map.Name(at), spelling)
	}
	for u, spelling := range s.UnitIndex.Spellings() {
		l.AddUnit(u.Name, spelling)
	}
	for _, u := range s.Units {
		if alike := s.Showing(u.Face); len(alike) == 1 {
			l.AddFace(u.Name, u.Face)
		} else if len(alike) > 1 {
			l.AddUnitKind(u.Face, u.Name)
		}
		for _, word := range kindsOf(u) {
			l.AddUnitKind(word, u.Name)
		}
	}
	for _, side := range s.Sides {
		for _, add := range hooks.Words {
			add(l, side)
		}
		l.AddSide(string(side.Seat), side.Title)
	}
	for _, name := range hooks.Pieces {
		l.AddUnit(name, name)
	}
	l.AddDesignations(designations...)
	l.AddNumbered(Points, "points", "point", "victory points", "victory point", "vp", "vps", "score")
	l.AddNumbered(Losses, "losses")
	l.AddNumbered(Steps, "steps", "step")
	l.AddNumbered(Turn, "turn")
	l.AddManner(Supplied, "in supply", "supplied")
	l.AddManner(CutOff, "out of supply", "unsupplied", "cut off")
	l.AddManner(Due, "due")
	l.AddManner(Full, "full strength")
	l.AddManner(Reduced, "reduced", "half strength", "reduced strength")
	l.AddEditWords()
	return l
}

// PickAny names the units of either side that some forces mean. See [sentence.Lexicon.PickAny].
func (l *Language) PickAny(p *state.Position, forces []sentence.Force, side string, absent bool) ([]string, error) {
	return l.Gamemaster().PickAny(forces, side, absent, l.pieces(p))
}

func (l *Language) pieces(p *state.Position) func(name string) sentence.Piece {
	return func(name string) sentence.Piece {
		sides := lo.Filter(p.Scenario.Sides[:], func(s *state.Side, _ int) bool {
			return slices.Contains(s.Units, p.Scenario.Unit(name)) || l.Dialect(p, s, nil).where(name) != terrain.Nowhere
		})
		if len(sides) == 0 {
			return sentence.Piece{}
		}
		piece := sentence.Piece{Side: string(sides[0].Seat)}
		if at := l.Dialect(p, sides[0], nil).where(name); at != terrain.Nowhere {
			piece.At = p.Map.Name(at)
		}
		return piece
	}
}

// Adjustment asks the modules for the ADJUST that edits a counter of theirs. It is empty if there is none.
func (l *Language) Adjustment(name string, e sentence.Edit) string {
	for _, write := range l.hooks.Adjustments {
		if line := write(name, e); line != "" {
			return line
		}
	}
	return ""
}
