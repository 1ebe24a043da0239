package income

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func (m *State) usesManpower(pw *state.Power) bool { return slices.Contains(m.conscripts, pw) }

// takesManpower reports whether a power's units of a kind cost manpower (IN-2).
func takesManpower(p *state.Position, pw *state.Power, k *state.UnitType) bool {
	return k.Infantry && state.Of[State](p).usesManpower(pw)
}

// yield is the manpower that a territory gives a power (IN-2).
func (m *State) yield(p *state.Position, pw *state.Power, z state.Zone) int {
	if p.Owner(z) == pw && p.Scenario.Board.Sites[z].Home == pw {
		return m.manpower[z]
	}
	return 0
}

func (m *State) recruits(p *state.Position, pw *state.Power) int {
	return lo.SumBy(p.HeldBy(pw), func(z state.Zone) int { return m.yield(p, pw, z) })
}

func drawManpower(t *core.Turn) {
	if m := state.Of[State](t.Pos); m.usesManpower(t.Power) && t.Pos.HoldsCapital(t.Power) {
		n := m.recruits(t.Pos, t.Power)
		t.Rule(rules.Ruling{Rule: "IN-2", Text: fmt.Sprintf("%s drew %d manpower, and has %d.", t.Power.Subject(), n, m.inHand[t.Power.Index]+n)}, drafted{Power: t.Power.Seat, Men: n})
	}
}

// manpowerRule is the recruitment rule of IN-2.
type manpowerRule struct{}

func (manpowerRule) Affords(p *state.Position, pw *state.Power, k *state.UnitType) int {
	if takesManpower(p, pw, k) {
		return max(0, state.Of[State](p).inHand[pw.Index])
	}
	return state.Far
}

func (d manpowerRule) Enlist(t *core.Turn, o *core.ParsedOrder, l state.Lot) (string, *rules.Refusal) {
	if !takesManpower(t.Pos, t.Power, l.Type) {
		return "", nil
	}
	have := d.Affords(t.Pos, t.Power, l.Type)
	if l.Count > have {
		if r := o.Breaks("IN-2", "Each infantry takes 1 manpower, and you have %d left. Buy no more than that, or other units.", have); r != nil {
			return "", r
		}
	}
	t.Do(drafted{Power: t.Power.Seat, Men: -min(have, l.Count)})
	return fmt.Sprintf("Manpower left: %d.", max(0, have-l.Count)), nil
}

func (manpowerRule) Room(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) (int, bool) {
	m := state.Of[State](p)
	if !takesManpower(p, pw, k) {
		return 0, true
	}
	yield := 0
	if !p.Territories[z].Taken {
		yield = m.yield(p, pw, z)
	}
	if len(m.mustered) > 0 {
		return max(0, yield-m.mustered[z]), yield > 0
	}
	return yield, yield > 0
}

func (d manpowerRule) PlaceWithoutFactory(t *core.Turn, o *core.ParsedOrder, l state.Lot, z state.Zone) (int, *rules.Refusal) {
	room, allowed := d.Room(t.Pos, t.Power, l.Type, z)
	if !allowed {
		return l.Count, o.Breaks("IN-2", "Infantry is raised where your manpower comes from, in land held since the turn began, and so not in %s.%s", t.Pos.Scenario.Board.Name(z), economy.WhereElse(t, l.Type))
	}
	if room = min(room, l.Count); room > 0 {
		t.Do(mustered{Zone: t.Pos.Scenario.Board.Name(z), Count: room})
	}
	return room, nil
}

// drafted adds to a power's manpower, or uses some.
type drafted struct {
	Power rules.Seat `json:"power"`
	Men   int        `json:"men"`
}

// mustered counts infantry that was placed without a factory.
type mustered struct {
	Zone  string `json:"zone"`
	Count int    `json:"count"`
}

func (drafted) Kind() (string, int) { return "area.drafted", 1 }

// Essence implements rules.Distilled: manpower only keeps accounts.
func (drafted) Essence() rules.Fact { return nil }

func (mustered) Kind() (string, int) { return "area.mustered", 1 }

func (d drafted) Apply(f *state.Applier) {
	m, id := state.Of[State](f.Pos), f.Power(d.Power).Index
	m.inHand = lists.CopyWith(m.inHand, id, m.inHand[id]+d.Men)
}

func (d mustered) Apply(f *state.Applier) {
	m, z := state.Of[State](f.Pos), f.Zone(d.Zone)
	if len(m.mustered) == 0 {
		m.mustered = make([]int, len(f.Pos.Scenario.Board.Sites))
	}
	m.mustered = lists.CopyWith(m.mustered, int(z), m.mustered[z]+d.Count)
}

func setManpower(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := phrase.PlayerAndNumber(p.Scenario, w, "The manpower")
	if err != nil {
		return "", nil, err
	}
	if !state.Of[State](p).usesManpower(pw) {
		return "", nil, rules.Refuse("", "%s needs no manpower in this game.", pw.Subject())
	}
	return fmt.Sprintf("%s has %d manpower.", pw.Subject(), n), []rules.Fact{drafted{Power: pw.Seat, Men: n - state.Of[State](p).inHand[pw.Index]}}, nil
}
