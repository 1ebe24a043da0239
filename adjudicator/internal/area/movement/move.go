package movement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Move is MOVE, or an ATTACK or another mission that names its units.
type Move struct {
	// Except is what an "all" among the Lots leaves behind.
	Lots, Except []state.Lot
	// From is nowhere if the player left it to the judge.
	From, To state.Zone
	Via      []state.Zone
	BySea    bool
	// Empty asks for transports without cargo.
	Empty bool
	// Airfield is where the aircraft go after the battle, or nowhere.
	Airfield state.Zone
	Mission  state.Mission
	Timing   Timing
	// Target is the facility that a raid names, or nil.
	Target *state.UnitType
}

// Order implements core.Command.
func (m Move) Order(s *state.Scenario) rules.Order {
	from, places := "", []string{s.Board.Name(m.To)}
	if m.From != state.Nowhere {
		from, places = " from "+s.Board.Name(m.From), append(places, s.Board.Name(m.From))
	}
	who := state.ListLots(m.Lots)
	if len(m.Except) > 0 {
		who += " except " + state.ListLots(m.Except)
	}
	goal := combat.NameTarget(s, m.Target, m.To)
	text := fmt.Sprintf("%s %s with %s%s", strings.ToUpper(string(m.Mission)), goal, who, from)
	if m.Mission == state.Travelling {
		text = fmt.Sprintf("%sMOVE %s%s to %s", [...]string{"", "COMBAT ", "NONCOMBAT "}[m.Timing], who, from, s.Board.Name(m.To))
	}
	if m.Empty {
		text += " empty"
	}
	if m.BySea {
		text += " by sea"
	}
	if len(m.Via) > 0 {
		text += " via " + strings.Join(s.Board.Names(m.Via), ", ")
	}
	if m.Airfield != state.Nowhere {
		text += " land " + s.Board.Name(m.Airfield)
	}
	claims := lo.Map(m.Lots, func(l state.Lot, _ int) string {
		later := ""
		if m.Timing == Late {
			later = " later"
		}
		return fmt.Sprintf("%s%s to %s%s", state.Lot{Type: l.Type, Count: state.All}, from, goal, later)
	})
	return rules.Order{Text: text, Claims: claims, Places: places}
}

// Step implements core.Command.
func (Move) Step() core.StepID { return core.CombatMoveStep }

// Execute implements core.Command.
func (m Move) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	if m.From == state.Nowhere {
		return m.fromWherever(t, o)
	}
	m = m.in(o.Step)
	list := resolveAll(t, m)
	if r := checkMission(t, m, o, list); r != nil {
		return core.Result{}, r
	}
	if len(list) == 0 {
		return core.Result{}, rules.Refuse("WC-1", "You have no such unit in %s that can still move.", t.Pos.Scenario.Board.Name(m.From))
	}
	j, charged := &journey{turn: t, Move: m, order: o}, owesNeutralCharge(t, m.To)
	r := j.travel(list)
	if r == nil && charged {
		r = j.payNeutralCharge(m.To)
	}
	if r != nil {
		return core.Result{}, r
	}
	if m.Airfield != state.Nowhere && !slices.ContainsFunc(j.went, func(u state.Unit) bool { return u.Type.Domain == battle.Air }) {
		return core.Result{}, rules.Refuse("WC-4", `Only aircraft land after a battle. Leave out "land %s".`, t.Pos.Scenario.Board.Name(m.Airfield))
	}
	mission, _ := t.Registry.Hooks.Mission(m.Mission)
	d := core.Result{Rule: cmp.Or(j.rule, "WC-1"), Note: strings.Join(j.notes, " "), Tags: j.tags}
	d.Text = strings.TrimSpace(fmt.Sprintf("%s went from %s %s %s. %s", state.NameUnits(j.went), t.Pos.Scenario.Board.Name(m.From), cmp.Or(mission.Purpose, "to"), t.Pos.Scenario.Board.Name(m.To), d.Note))
	if len(j.crossed) > 0 {
		d.Note = strings.TrimSpace(d.Note + " " + flakWarning(t.Pos.Scenario, j.crossed))
	}
	if o.Step == core.NonCombatStep && slices.ContainsFunc(t.Orders, func(other *core.ParsedOrder) bool { return other.Step == core.CombatMoveStep }) {
		d.Note = strings.TrimSpace("After the dice. " + d.Note)
	}
	if o.Stowage.Early {
		d.Note = strings.TrimSpace("Before the dice, since its transport can do nothing after them. " + d.Note)
	}
	return d, nil
}

// in is the move as a step carries it out: before the dice, to travel is to attack.
func (m Move) in(step core.StepID) Move {
	if m.Mission == state.Travelling && step == core.CombatMoveStep {
		m.Mission = state.Attacking
	}
	return m
}

// fromWherever takes the units from the only place that can send them.
func (m Move) fromWherever(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	var origins []state.Zone
	for z := range t.Pos.Scenario.Board.Zones {
		if m.From = z; z != m.To && t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Type == m.Lots[0].Type }) {
			if _, r := m.Execute(t.Fork(), o); r == nil {
				origins = append(origins, z)
			}
		}
	}
	switch len(origins) {
	case 0:
		return core.Result{}, rules.Refuse("", `No one place can send %s to %s. Add "from" and the place, to learn why.`, state.NameLots(m.Lots), t.Pos.Scenario.Board.Name(m.To))
	case 1:
		m.From = origins[0]
		d, r := m.Execute(t, o)
		d.Note = strings.TrimSpace("From " + t.Pos.Scenario.Board.Name(m.From) + ". " + d.Note)
		return d, r
	}
	return core.Result{}, rules.Refuse("", `They could come from %s. Add "from" and the place.`, prose.SomeOf(t.Pos.Scenario.Board.Names(origins)))
}

// resolveAll turns "all" into numbers. Aircraft that are told to fly home from a
// battle go as many as are left of them.
func resolveAll(t *core.Turn, m Move) (list []state.Lot) {
	for _, l := range m.Lots {
		free := t.Pos.Units(m.From, func(u state.Unit) bool {
			return u.Owner == t.Power && (u.MovesLeft() > 0 || m.From == m.To) && (u.Type == l.Type || l.Type == nil && goesWithAll(t, u, m))
		})
		switch {
		case l.Count == state.All:
			list = append(list, without(state.LotsOf(free), m.Except)...)
		case t.Rolled && l.Type.Domain == battle.Air && slices.ContainsFunc(free, func(u state.Unit) bool { return u.Fought }):
			list = append(list, state.Lot{Type: l.Type, Count: min(l.Count, len(free))})
		default:
			list = append(list, l)
		}
	}
	return list
}

func without(list, left []state.Lot) []state.Lot {
	for _, l := range left {
		if l.Count == state.All {
			l.Count = state.MaxNumber
		}
		list = state.WithLot(list, state.Lot{Type: l.Type, Count: -l.Count})
	}
	return list
}

// goesWithAll says which units a bare "all" means: those that the move suits.
func goesWithAll(t *core.Turn, u state.Unit, m Move) bool {
	switch {
	case m.Mission == state.Bombing:
		return u.Type.Bombing
	case u.Type.LacksCombatMove() && m.Mission == state.Attacking:
		return false
	case t.Pos.Scenario.Board.IsSea(m.From) && t.Pos.Scenario.Board.IsSea(m.To):
		return u.Type.Domain == battle.Sea || u.Type.Domain == battle.Air && IsAttack(t, m)
	case t.Pos.Scenario.Board.IsSea(m.From) || t.Pos.Scenario.Board.IsSea(m.To) || m.BySea:
		return u.Type.Domain == battle.Land
	}
	return true
}

func checkMission(t *core.Turn, m Move, o *core.ParsedOrder, going []state.Lot) *rules.Refusal {
	rule, special := t.Registry.Hooks.Mission(m.Mission)
	switch {
	case m.From == m.To && len(m.Via) == 0 && !rule.InPlace && (m.Mission != state.Attacking || !t.Pos.Scenario.Board.IsSea(m.To)):
		return rules.Refuse("", "The units are in %s already. Name another place.", t.Pos.Scenario.Board.Name(m.To))
	case special:
		return rule.Check(t, o, core.Strike{From: m.From, To: m.To, Ordered: m.Lots, Going: going, Target: m.Target})
	}
	return nil
}

// Takes reports whether the move may take units of a type out of a zone.
func (m Move) Takes(k *state.UnitType, from state.Zone) bool {
	return m.From == from && state.CountOf(m.Lots, k)+state.CountOf(m.Lots, nil) != 0
}
