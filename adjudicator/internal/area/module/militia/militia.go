// Package militia is the module of units that need no factory: those that a power gets
// free for its territories (LG-5), and those that it buys and musters (LG-6).
package militia

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// militia is what a scenario says of one power's militia.
type militia struct {
	// unitType is nil for a power that musters all that it buys.
	unitType *state.UnitType
	// A territory that has stackLimit of the power's units gets none, if that is set.
	perTerritories, stackLimit        int
	inCaptured, valuedOnly, inCapital bool
	// road has the territories that give one more unit, while its side holds them all.
	road []state.Zone
}

// militias has the settings of each power that gets any. It implements core.Grant.
type militias map[*state.Power]*militia

// Load switches the module on if any power has the key "militia" or "musters".
func Load(s *module.Setup) {
	l, r, all := s.Loader, s.Registry, militias{}
	terms := map[string][]string{}
	for i, own := range s.File.Economies() {
		pw := s.Scenario.Economies[i]
		l.Require(own.Militia == nil || own.Musters == nil, own.Seat.Line, "%s may have militia or musters, not both", pw.Seat)
		if w := own.Musters; w != nil {
			all[pw] = &militia{stackLimit: l.Number(w.StackLimit, "stack-limit", 0), inCaptured: w.InCaptured}
		}
		if w := own.Militia; w != nil {
			all[pw] = &militia{
				unitType: l.UnitType(w.Unit), perTerritories: l.Number(w.PerTerritories, "per-territories", 1), stackLimit: l.Number(w.StackLimit, "stack-limit", 0),
				inCaptured: w.InCaptured, valuedOnly: w.ValuedOnly, inCapital: w.InCapital, road: l.Territories(w.Road),
			}
			l.Require(all[pw].unitType.Domain == battle.Land && !all[pw].unitType.Factory, w.Unit.Line, "militia must be land units other than factories")
		}
		if m := all[pw]; m != nil {
			terms[m.rule()] = append(terms[m.rule()], m.terms(s.Scenario, pw))
		}
	}
	for _, rule := range [][2]string{{"LG-5", "Militia"}, {"LG-6", "Mustering"}} {
		if terms[rule[0]] != nil {
			r.AddRule(rule[0], rule[1], strings.Join(terms[rule[0]], " "))
		}
	}
	if len(all) > 0 {
		r.Hooks.Grants = append(r.Hooks.Grants, all)
		r.Hooks.Briefings = append(r.Hooks.Briefings, all.briefing)
	}
}

func (m *militia) rule() string { return lo.Ternary(m.unitType == nil, "LG-6", "LG-5") }

func (m *militia) terms(s *state.Scenario, pw *state.Power) string {
	where := "a territory that it has held since the turn began"
	if m.inCapital {
		where = "its capital, and nowhere else"
	} else if m.inCaptured {
		where = "a territory of its own, even one just taken"
	}
	text := fmt.Sprintf("The land units and aircraft that %s buys", pw.Name)
	if m.unitType != nil {
		text = fmt.Sprintf("As its turn begins, %s gets %s free for every %s that it holds%s%s. Its %s",
			pw.Name, state.Lot{Type: m.unitType, Count: 1}, state.CountTerritories(m.perTerritories), lo.Ternary(m.valuedOnly, " with a value", ""),
			lo.Ternary(len(m.road) > 0, ", and 1 more while its side holds "+prose.And(s.Board.Names(m.road)), ""), m.unitType.Plural)
	}
	text += " need no factory: any number may be placed in " + where
	if m.stackLimit > 0 {
		text += fmt.Sprintf(", unless %d or more of its units are there before the placing", m.stackLimit)
	}
	return text + "."
}

func (all militias) Give(t *core.Turn) {
	m := all[t.Power]
	if m == nil || m.unitType == nil || t.Pos.AfterDice {
		return
	}
	held := lo.CountBy(t.Pos.HeldBy(t.Power), func(z state.Zone) bool { return !m.valuedOnly || t.Pos.Value(z) > 0 })
	open := len(m.road) > 0 && lo.EveryBy(m.road, func(z state.Zone) bool { return t.Pos.Friends(t.Power, t.Pos.Owner(z)) })
	if l := (state.Lot{Type: m.unitType, Count: held/m.perTerritories + lo.Ternary(open, 1, 0)}); l.Count > 0 {
		cause := state.CountTerritories(held) + lo.Ternary(m.valuedOnly, " with a value", "") + lo.Ternary(open, " and its open road", "")
		t.Rule(rules.Ruling{Rule: "LG-5", Text: fmt.Sprintf("%s raised %s for its %s.", t.Power.Subject(), l, cause)},
			state.Reserved{Power: t.Power.Seat, Unit: l.Type.Name, Count: l.Count})
	}
}

func (all militias) Gives(pw *state.Power, k *state.UnitType) bool {
	m := all[pw]
	return m != nil && (m.unitType == k || m.unitType == nil && k.Domain != battle.Sea && !k.IsConstruction())
}

func (all militias) Obstacle(p *state.Position, pw *state.Power, z state.Zone) state.Obstacle {
	switch m := all[pw]; {
	case p.Owner(z) != pw || p.Scenario.Board.Sites[z].Impassable:
		return state.Obstacle{Rule: m.rule(), Reason: "They are placed in your own land, and so not in %s.", At: z}
	case m.inCapital && !pw.IsCapital(z):
		return state.Obstacle{Rule: m.rule(), Reason: "They are placed in your capital, and so not in %s.", At: z}
	case p.Territories[z].Taken && !m.inCaptured:
		return state.Obstacle{Rule: m.rule(), Reason: "You have not held %s since the turn began.", At: z}
	case m.stackLimit > 0 && p.Count(z, func(u state.Unit) bool { return u.Owner == pw && !u.Fresh }) >= m.stackLimit:
		return state.Obstacle{Rule: m.rule(), Reason: "%s has too many of your units already to get more.", At: z}
	}
	return state.Obstacle{}
}

func (all militias) Hint(pw *state.Power) string {
	if all[pw] == nil || all[pw].unitType == nil {
		return ""
	}
	return "Your militia is free: just PLACE it (LG-5)."
}

func (all militias) briefing(pw *state.Power) string {
	if all[pw] == nil {
		return ""
	}
	return lo.Ternary(all[pw].unitType == nil, "What you buy needs no factory (LG-6).", "You get free militia each turn (LG-5).")
}
