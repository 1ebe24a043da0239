package merchant

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// escortOrder is ESCORT (MM-8). With no lots it sets the escorts free.
type escortOrder struct {
	number int
	lots   []state.Lot
}

func (m *config) readEscort(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	example := m.example.escort
	n, w, err := readFreighter(w, example)
	if err != nil || !w.Starts("with", "by") {
		return nil, phrase.Usage(example)
	}
	e := escortOrder{number: n}
	if w, _, _ = w[1:].Around("from", "in"); !w.Starts("none", "nothing") {
		e.lots, err = phrase.ReadCounted(s, w)
	}
	return []core.Command{e}, err
}

func (e escortOrder) Order(*state.Scenario) rules.Order {
	return freighterOrder(e.number, "escort", "ESCORT freighter %d with %s", e.number, cmp.Or(state.ListLots(e.lots), "none"))
}

func (escortOrder) Step() core.StepID { return core.NonCombatStep }

func canEscort(k *state.UnitType) bool { return k.Destroyer || k.Escort }

func (e escortOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	m := state.Of[State](t.Pos)
	f, r := m.freighter(t.Power, e.number)
	if r != nil {
		return core.Result{}, r
	}
	if f.at == state.Nowhere {
		return core.Result{}, rules.Refuse("MM-8", "%s is not at sea, and needs no escort.", prose.Capitalise(f.String()))
	}
	f.escorts = nil
	for _, l := range e.lots {
		if l.Type.Domain != battle.Sea || !canEscort(l.Type) && !o.Waives("MM-8") {
			return core.Result{}, rules.Refuse("MM-8", "Only destroyers and escorts defend a freighter, and %s do not.", l.Type.Plural)
		}
		free := t.Pos.Units(f.at, func(u state.Unit) bool {
			return u.Owner == t.Power && u.Type == l.Type &&
				!slices.ContainsFunc(m.of(t.Power), func(other Freighter) bool { return other.number != f.number && slices.Contains(other.escorts, u.ID) })
		})
		if len(free) < l.Count {
			return core.Result{}, rules.Refuse("MM-8", "%s is in %s, where you have %s free for it. Move the escort there first.", prose.Capitalise(f.String()), t.Pos.Scenario.Board.Name(f.at), state.Lot{Type: l.Type, Count: len(free)})
		}
		f.escorts = append(f.escorts, state.IDs(free[:l.Count])...)
	}
	t.Do(newState(t.Pos.Scenario, f, "escorted"))
	note := ""
	if len(e.lots) > 0 {
		note = "The escort follows as far as its own movement allows."
	}
	return core.Result{
		Rule: "MM-8", Note: note,
		Text: fmt.Sprintf("%s is escorted by %s.", prose.Capitalise(f.title()), state.NameLots(e.lots)),
	}, nil
}
