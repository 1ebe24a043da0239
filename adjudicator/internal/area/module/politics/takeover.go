package politics

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// handover has some of a country's units join a power whose troops enter their territory (PO-4).
type handover struct {
	zones []state.Zone
	of    *state.Power
	// types is nil for all.
	types []*state.UnitType
	to    []*state.Power
	while *state.Switch
}

func loadHandovers(s *module.Setup) []handover {
	l := s.Loader
	return lo.Map(s.File.Politics.Handovers, func(w schema.Handover, _ int) handover {
		l.Require(len(w.In) > 0 && len(w.To) > 0, w.Of.Line, "a handover needs the lists in and to")
		return handover{l.Territories(w.In), l.Country(w.Of), l.UnitTypes(w.Units), l.Powers(w.To), l.While(w.While)}
	})
}

// entered lists the territories of others in which the mover's troops have ended a move. A gun claims nothing.
func entered(t *core.Turn) []state.Zone {
	return t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return t.Pos.Relationship(t.Power, t.Pos.Owner(z)) != nil && t.Pos.Has(z, func(u state.Unit) bool {
			return u.Owner == t.Power && u.HasMoved() && u.Type.Domain == battle.Land && u.Type.Attack > 0
		})
	})
}

// takeOver gives the mover the friendly land that it has entered, where the relationship has it so.
func (cfg *config) takeOver(t *core.Turn) {
	for _, z := range entered(t) {
		owner := t.Pos.Owner(z)
		if is := t.Pos.Relationship(t.Power, owner); is.TakeOver && is.Relation != state.War {
			trial := t.Fork()
			joined := cfg.handOver(trial, z)
			taker := combat.Receiver(t.Pos.Scenario, t.Power, z)
			facts := combat.Transfer(trial.Pos, z, taker, is.Landing)
			facts[0] = state.Captured{Zone: t.Pos.Scenario.Board.Name(z), Power: taker.Seat, Quietly: is.Landing, Ceded: is.Landing}
			trial.Do(facts...)
			text := fmt.Sprintf("%s took over %s from %s.", taker.Subject(), t.Pos.Scenario.Board.Name(z), owner.Name)
			t.Rule(rules.Ruling{Rule: "PO-4", Text: prose.Join(" ", text, joined), Tags: []string{"taken over"}}, trial.Facts...)
			if o, found := lo.Find(t.Orders, func(o *core.ParsedOrder) bool { return slices.Contains(o.Targets, z) }); found {
				o.AddNote("%s becomes yours (PO-4).", t.Pos.Scenario.Board.Name(z))
			}
		}
	}
}

// winOver has units join the mover before they would have to fight it.
func (cfg *config) winOver(t *core.Turn) {
	for _, z := range entered(t) {
		if trial := t.Fork(); t.Pos.Enemies(t.Power, t.Pos.Owner(z)) {
			if text := cfg.handOver(trial, z); text != "" {
				t.Rule(rules.Ruling{Rule: "PO-4", Text: text}, trial.Facts...)
			}
		}
	}
}

// handOver is for a dry run. It says which units have joined the turn's power, if any.
func (cfg *config) handOver(t *core.Turn, z state.Zone) string {
	units := t.Pos.Units(z, func(u state.Unit) bool {
		return slices.ContainsFunc(cfg.handovers, func(h handover) bool {
			return h.of == u.Owner && slices.Contains(h.to, t.Power) && slices.Contains(h.zones, z) && (h.types == nil || slices.Contains(h.types, u.Type)) && t.Pos.IsOn(h.while)
		})
	})
	if len(units) == 0 {
		return ""
	}
	name := t.Pos.Scenario.Board.Name(z)
	t.Do(state.Seized{Units: state.IDs(units), Zone: name, Power: t.Power.Seat})
	return fmt.Sprintf("%s in %s joined %s.", state.NameUnits(units), name, t.Power.Name)
}
