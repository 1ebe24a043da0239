package area

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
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

// TechnologyNames names each technology, at its own index.
func TechnologyNames() []string {
	return []string{"jets", "rockets", "super submarines", "long range", "destroyer bombardment", "heavy bombers"}
}

func (t technology) String() string { return TechnologyNames()[t] }

func (t technology) bit() uint8 { return 1 << t }

func (p *position) knows(pw *power, t technology) bool { return p.states[pw.id].known&t.bit() != 0 }

func (l *loader) technology(name schema.Text) technology {
	i := slices.Index(TechnologyNames(), name.Value)
	l.require(i >= 0, name.Line, "there is no technology %q: write %s", name.Value, prose.Or(TechnologyNames()))
	return technology(max(0, i))
}

func (t technology) rule() string { return fmt.Sprint("TE-", int(t)+2) }

// technologiesIn names the technologies of a set of bits.
func technologiesIn(bits uint8) []string {
	var names []string
	for i, name := range TechnologyNames() {
		if bits&technology(i).bit() != 0 {
			names = append(names, name)
		}
	}
	return names
}

func readTechnology(w syntax.Words) (technology, error) {
	aliases := [][]string{
		jets: {"jet fighters", "jet power"}, superSubmarines: {"super subs"}, longRange: {"long range aircraft", "lra"},
		destroyerBombardment: {"combined bombardment"}, heavyBombers: {"heavies"},
	}
	names := syntax.NewNames[technology]("technology")
	for i, name := range TechnologyNames() {
		names.Add(technology(i), name, aliases[i]...)
	}
	t, err := names.Find(w.String())
	if err != nil {
		return t, rules.Refuse("", "Name one technology: %s.", prose.Or(TechnologyNames()))
	}
	return t, nil
}

// longRangeBonus is what long range adds to an aircraft's move (TE-5).
const longRangeBonus = 2

func (p *position) extraMove(u unit) int8 {
	if u.kind.Domain == battle.Air && p.knows(u.owner, longRange) {
		return longRangeBonus
	}
	return 0
}

// refit brings every unit's range into line with what its owner knows.
func (f *folding) refit() {
	f.everyUnit(func(u unit) bool { return u.extra != f.extraMove(u) }, func(u *unit) { u.extra = f.extraMove(*u) })
}

func (p *position) setTechnology(w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := p.player(w)
	if err != nil {
		return "", nil, err
	}
	w, _, off := w.Around("off")
	t, err := readTechnology(w.Trim("on"))
	has := "has"
	if off {
		has = "does not have"
	}
	return fmt.Sprintf("%s %s %s.", pw.Name(), has, t), []rules.Fact{technologySet{Power: pw.seat, Technology: t.String(), Lost: off}}, err
}

// technologySet gives a power a technology, at once or as the next turn begins,
// or takes it away.
type technologySet struct {
	Power      rules.Seat `json:"power"`
	Technology string     `json:"technology"`
	Delayed    bool       `json:"delayed,omitempty"`
	Lost       bool       `json:"lost,omitempty"`
}

func (technologySet) Kind() (string, int) { return "area.technology-set", 1 }

func (t technologySet) apply(f *folding) {
	i := slices.Index(TechnologyNames(), t.Technology)
	if i < 0 {
		f.unknown("technology", t.Technology)
		return
	}
	s, bit := &f.states[f.power(t.Power).id], technology(i).bit()
	switch {
	case t.Lost:
		s.known, s.awaited = s.known&^bit, s.awaited&^bit
	case t.Delayed:
		s.awaited |= bit
	default:
		s.known |= bit
	}
	f.refit()
}
