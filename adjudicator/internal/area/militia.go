package area

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// militia is what a scenario says of one power's militia.
type militia struct {
	kind *kind
	// A territory that has stackLimit of the power's units gets none, if that is set.
	perTerritories, stackLimit int
	inCaptured                 bool
}

// militias has the settings of each power that gets any. It implements core.Grant.
type militias map[*power]*militia

// LoadMilitia switches militia on if any power has the key "militia".
func LoadMilitia(s *Setup) {
	l, r, all := s.Loader, s.Registry, militias{}
	var terms []string
	for i, pw := range s.Scenario.powers {
		w := s.File.Powers[i].Militia
		if w == nil {
			continue
		}
		m := &militia{l.kind(w.Unit), l.bounded(w.PerTerritories, "per-territories", 1), l.bounded(w.StackLimit, "stack-limit", 0), w.InCaptured}
		l.require(m.kind.Domain == battle.Land && !m.kind.Factory, w.Unit.Line, "militia must be land units other than factories")
		all[pw], terms = m, append(terms, m.terms(pw))
	}
	if len(terms) == 0 {
		return
	}
	r.AddRule("LG-5", "Militia", strings.Join(terms, " "))
	r.Hooks.Grants = append(r.Hooks.Grants, all)
	r.Hooks.Briefings = append(r.Hooks.Briefings, all.briefing)
}

func (m *militia) terms(pw *power) string {
	where := "that it has held since the turn began"
	if m.inCaptured {
		where = "of its own, even one just taken"
	}
	text := fmt.Sprintf("As its turn begins, %s gets %s free for every %s that it holds. Its %s need no factory: any number may be placed in a territory %s",
		pw.name, lot{m.kind, 1}, territoriesText(m.perTerritories), m.kind.Plural,
		where)
	if m.stackLimit > 0 {
		text += fmt.Sprintf(", unless %d or more of its units are there before the placing", m.stackLimit)
	}
	return text + "."
}

func (all militias) Give(t *turn) {
	m := all[t.power]
	if m == nil || t.afterDice {
		return
	}
	held := len(t.territories(t.power))
	if l := (lot{m.kind, held / m.perTerritories}); l.count > 0 {
		t.rule(rules.Ruling{Rule: "LG-5", Text: fmt.Sprintf("%s raised %s for its %s.", t.power.Name(), l, territoriesText(held))},
			reserved{Power: t.power.seat, Unit: l.kind.Name, Count: l.count})
	}
}

func (all militias) Gives(pw *power, k *kind) bool { return all[pw] != nil && all[pw].kind == k }

func (all militias) Obstacle(p *position, pw *power, z zone) obstacle {
	switch m := all[pw]; {
	case p.owner(z) != pw || p.sites[z].impassable:
		return obstacle{"LG-5", "Militia is placed in your own land, and so not in %s.", z}
	case p.grounds[z].taken && !m.inCaptured:
		return obstacle{"LG-5", "You have not held %s since the turn began.", z}
	case m.stackLimit > 0 && p.count(z, func(u unit) bool { return u.owner == pw && !u.fresh }) >= m.stackLimit:
		return obstacle{"LG-5", "%s has too many of your units already to get militia.", z}
	}
	return obstacle{}
}

func (all militias) Hint(pw *power) string {
	if all[pw] == nil {
		return ""
	}
	return "Your militia is free: just PLACE it (LG-5)."
}

func (all militias) briefing(pw *power) string {
	if all[pw] == nil {
		return ""
	}
	return "You get free militia each turn (LG-5)."
}
