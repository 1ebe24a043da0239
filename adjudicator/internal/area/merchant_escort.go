package area

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// escort is ESCORT (MM-8). With no lots it sets the escorts free.
type escort struct {
	number int
	lots   []lot
}

func (m *charter) readEscort(s *scenario, _ *power, w syntax.Words) ([]command, error) {
	example := m.example.escort
	n, w, err := readFreighter(w, example)
	if err != nil || !w.Starts("with", "by") {
		return nil, usage(example)
	}
	e := escort{number: n}
	if w, _, _ = w[1:].Around("from", "in"); !w.Starts("none", "nothing") {
		e.lots, err = s.readCounted(w)
	}
	return []command{e}, err
}

func (e escort) order(*scenario) rules.Order {
	return freighterOrder(e.number, "escort", "ESCORT freighter %d with %s", e.number, cmp.Or(listed(e.lots), "none"))
}

func (escort) stage() StepID { return NonCombatStep }

func guards(k *kind) bool { return k.Destroyer || k.Escort }

func (e escort) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	m := Of[merchant](t.position)
	f, r := m.freighter(t.power, e.number)
	if r != nil {
		return deed{}, r
	}
	if f.at == nowhere {
		return deed{}, rules.Refuse("MM-8", "%s is not at sea, and needs no escort.", prose.Capitalise(f.String()))
	}
	f.escorts = nil
	for _, l := range e.lots {
		if l.kind.Domain != battle.Sea || !guards(l.kind) && !o.waives("MM-8") {
			return deed{}, rules.Refuse("MM-8", "Only destroyers and escorts defend a freighter, and %s do not.", l.kind.Plural)
		}
		free := t.units(f.at, func(u unit) bool {
			return u.owner == t.power && u.kind == l.kind &&
				!slices.ContainsFunc(m.of(t.power), func(other freighter) bool { return other.number != f.number && slices.Contains(other.escorts, u.id) })
		})
		if len(free) < l.count {
			return deed{}, rules.Refuse("MM-8", "%s is in %s, where you have %s free for it. Move the escort there first.", prose.Capitalise(f.String()), t.name(f.at), lot{l.kind, len(free)})
		}
		f.escorts = append(f.escorts, ids(free[:l.count])...)
	}
	t.do(t.befell(f, "escorted"))
	note := ""
	if len(e.lots) > 0 {
		note = "The escort follows as far as its own movement allows."
	}
	return deed{
		rule: "MM-8", note: note,
		text: fmt.Sprintf("%s is escorted by %s.", prose.Capitalise(f.title()), speltLots(e.lots)),
	}, nil
}
