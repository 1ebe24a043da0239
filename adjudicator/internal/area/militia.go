package area

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// militia is the men that a power gets for nothing, and places with no factory (LG-5).
type militia struct {
	kind *kind
	// A territory that has stackLimit of the power's units gets none, if that is set.
	perTerritories, stackLimit int
	inCaptured                 bool
}

func (l *loader) loadMilitia(f *schema.Scenario) rulebook {
	var terms []string
	for i, pw := range l.powers {
		w := f.Powers[i].Militia
		if w == nil {
			continue
		}
		m := &militia{l.kind(w.Unit), l.bounded(w.PerTerritories, "per-territories", 1), l.bounded(w.StackLimit, "stack-limit", 0), w.InCaptured}
		l.require(m.kind.domain == land && !m.kind.factory, w.Unit.Line, "militia must be land units other than factories")
		pw.militia, terms = m, append(terms, m.terms(pw))
	}
	if terms == nil {
		return rulebook{}
	}
	return rulebook{
		segments: []segment{{"purchases", buyStage, (*turn).raiseMilitia}},
		rules:    []rules.Rule{ruleText("LG-5", "Militia", strings.Join(terms, " "))},
	}
}

func (m *militia) terms(pw *power) string {
	text := fmt.Sprintf("As its turn begins, %s gets %s free for every %s that it holds. Its %s need no factory: any number may be placed in a territory %s",
		pw.name, lot{m.kind, 1}, territoriesText(m.perTerritories), m.kind.plural,
		lists.Either(m.inCaptured, "of its own, even one just taken", "that it has held since the turn began"))
	if m.stackLimit > 0 {
		text += fmt.Sprintf(", unless %d or more of its units are there before the placing", m.stackLimit)
	}
	return text + "."
}

func (t *turn) raiseMilitia() {
	m := t.power.militia
	if m == nil || t.afterDice {
		return
	}
	held := len(t.territories(t.power))
	if l := (lot{m.kind, held / m.perTerritories}); l.count > 0 {
		t.rule(rules.Ruling{Rule: "LG-5", Text: fmt.Sprintf("%s raised %s for its %s.", t.power.Name(), l, territoriesText(held))},
			reserved{Power: t.power.seat, Unit: l.kind.name, Count: l.count})
	}
}

func (pw *power) raises(k *kind) bool { return pw.militia != nil && pw.militia.kind == k }

// noMilitia says why a power's militia cannot be placed in a territory, if it
// cannot. The reason has a %s for the territory's name.
func (p *position) noMilitia(pw *power, z zone) string {
	switch m := pw.militia; {
	case p.owner(z) != pw || p.sites[z].impassable:
		return "Militia is placed in your own land, and so not in %s."
	case p.grounds[z].taken && !m.inCaptured:
		return "You have not held %s since the turn began."
	case m.stackLimit > 0 && p.count(z, func(u unit) bool { return u.owner == pw && !u.fresh }) >= m.stackLimit:
		return "%s has too many of your units already to get militia."
	}
	return ""
}
