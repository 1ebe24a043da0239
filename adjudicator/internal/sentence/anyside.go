package sentence

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Piece is a named unit of any side, as it stands.
type Piece struct {
	// At is empty for one that is out of play.
	Side, At string
}

// PickAny is [Lexicon.Pick] for a gamemaster's lexicon. It chooses among a side's
// units if one is given, and among those in play unless absent is set. A unit must
// be of the side, and at the place, that the words give for it.
func (l *Lexicon) PickAny(forces []Force, side string, absent bool, piece func(name string) Piece) (names []string, err error) {
	where := func(name string) (string, bool) {
		p := piece(name)
		return p.At, (p.At == "") == absent && (side == "" || p.Side == side)
	}
	for _, f := range forces {
		if f.Number == 1 && f.counts {
			f.Number = 0
		}
		picked, err := l.Pick([]Force{f}, where)
		if err != nil {
			return nil, err
		}
		for _, name := range picked {
			switch p := piece(name); {
			case side != "" && p.Side != "" && p.Side != side:
				return nil, rules.Refuse("", "%s is not a unit of that side.", name)
			case f.At != nil && !slices.Contains(f.At, p.At):
				return nil, rules.Refuse("", "%s is not at %s.", name, prose.Or(f.At))
			}
		}
		names = append(names, picked...)
	}
	if len(names) == 0 {
		return nil, ErrUnclear
	}
	return lo.Uniq(names), nil
}

// youHave opens a refusal, for a seat or for the gamemaster.
func (l *Lexicon) youHave() string {
	if l.sides != nil {
		return "There is"
	}
	return "You have"
}
