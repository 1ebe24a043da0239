// Package militia is the module of units that a power gets free for its territories
// (LG-5).
package militia

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// militia is what a scenario says of one power's militia.
type militia struct {
	unitType *state.UnitType
	// A territory that has stackLimit of the power's units gets none, if that is set.
	perTerritories, stackLimit int
	inCaptured                 bool
}

// militias has the settings of each power that gets any. It implements core.Grant.
type militias map[*state.Power]*militia

// Load switches militia on if any power has the key "militia".
func Load(s *module.Setup) {
	l, r, all := s.Loader, s.Registry, militias{}
	var terms []string
	for i, pw := range s.Scenario.Powers {
		w := s.File.Powers[i].Militia
		if w == nil {
			continue
		}
		m := &militia{l.UnitType(w.Unit), l.Number(w.PerTerritories, "per-territories", 1), l.Number(w.StackLimit, "stack-limit", 0), w.InCaptured}
		l.Require(m.unitType.Domain == battle.Land && !m.unitType.Factory, w.Unit.Line, "militia must be land units other than factories")
		all[pw], terms = m, append(terms, m.terms(pw))
	}
	if len(terms) == 0 {
		return
	}
	r.AddRule("LG-5", "Militia", strings.Join(terms, " "))
	r.Hooks.Grants = append(r.Hooks.Grants, all)
	r.Hooks.Briefings = append(r.Hooks.Briefings, all.briefing)
}

func (m *militia) terms(pw *state.Power) string {
	where := "that it has held since the turn began"
	if m.inCaptured {
		where = "of its own, even one just taken"
	}
	text := fmt.Sprintf("As its turn begins, %s gets %s free for every %s that it holds. Its %s need no factory: any number may be placed in a territory %s",
		pw.Name, state.Lot{Type: m.unitType, Count: 1}, state.CountTerritories(m.perTerritories), m.unitType.Plural,
		where)
	if m.stackLimit > 0 {
		text += fmt.Sprintf(", unless %d or more of its units are there before the placing", m.stackLimit)
	}
	return text + "."
}

func (all militias) Give(t *core.Turn) {
	m := all[t.Power]
	if m == nil || t.Pos.AfterDice {
		return
	}
	held := len(t.Pos.HeldBy(t.Power))
	if l := (state.Lot{Type: m.unitType, Count: held / m.perTerritories}); l.Count > 0 {
		t.Rule(rules.Ruling{Rule: "LG-5", Text: fmt.Sprintf("%s raised %s for its %s.", t.Power.Subject(), l, state.CountTerritories(held))},
			state.Reserved{Power: t.Power.Seat, Unit: l.Type.Name, Count: l.Count})
	}
}

func (all militias) Gives(pw *state.Power, k *state.UnitType) bool {
	return all[pw] != nil && all[pw].unitType == k
}

func (all militias) Obstacle(p *state.Position, pw *state.Power, z state.Zone) state.Obstacle {
	switch m := all[pw]; {
	case p.Owner(z) != pw || p.Scenario.Board.Sites[z].Impassable:
		return state.Obstacle{Rule: "LG-5", Reason: "Militia is placed in your own land, and so not in %s.", At: z}
	case p.Territories[z].Taken && !m.inCaptured:
		return state.Obstacle{Rule: "LG-5", Reason: "You have not held %s since the turn began.", At: z}
	case m.stackLimit > 0 && p.Count(z, func(u state.Unit) bool { return u.Owner == pw && !u.Fresh }) >= m.stackLimit:
		return state.Obstacle{Rule: "LG-5", Reason: "%s has too many of your units already to get militia.", At: z}
	}
	return state.Obstacle{}
}

func (all militias) Hint(pw *state.Power) string {
	if all[pw] == nil {
		return ""
	}
	return "Your militia is free: just PLACE it (LG-5)."
}

func (all militias) briefing(pw *state.Power) string {
	if all[pw] == nil {
		return ""
	}
	return "You get free militia each turn (LG-5)."
}
