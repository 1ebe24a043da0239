package area

import (
	"slices"

	"umpire/adjudicator/internal/kernel"
)

// technology is one of the six that a power can discover (TE-2 to TE-7).
type technology int

const (
	jets technology = iota
	rockets
	superSubmarines
	longRange
	destroyerBombardment
	heavyBombers
)

var technologyNames = []string{"jets", "rockets", "super submarines", "long range", "destroyer bombardment", "heavy bombers"}

func (t technology) String() string { return technologyNames[t] }

func (t technology) bit() uint8 { return 1 << t }

func (p *position) knows(pw *power, t technology) bool { return p.states[pw.id].known&t.bit() != 0 }

func (l *loader) technology(name text) technology {
	i := slices.Index(technologyNames, name.Value)
	l.require(i >= 0, name.Line, "there is no technology %q: write %s", name.Value, kernel.Or(technologyNames))
	return technology(max(0, i))
}
