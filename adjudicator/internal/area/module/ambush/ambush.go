// Package ambush is the module of units that fire at passing ships, as submarines do at transports with no escort (AD-4).
package ambush

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const rule = "AD-4"

type ambush struct {
	// index tells its dice from those of the others.
	index, hitsOn, shots int
	by, at, unless       []*state.UnitType
	oneEach, onLeaving   bool
	steps                []core.StepID
}

// Load switches the module on if the scenario has the section "ambushes".
func Load(s *module.Setup) {
	if len(s.File.Ambushes) == 0 {
		return
	}
	s.Loader.Under("ambushes")
	var sentences []string
	for i, w := range s.File.Ambushes {
		a := loadAmbush(s.Loader, i, w)
		for _, step := range a.steps {
			s.Registry.AddAction(step, "ambushes in the "+string(step), func(t *core.Turn) { a.play(t, step) })
		}
		sentences = append(sentences, a.text())
	}
	s.Registry.AddRules(core.Rule(rule, "Ambushes", append(sentences, "The dice are rolled once all the orders of that move are carried out, and nothing fires back. "+
		"Each hit sinks a ship, the cheapest and emptiest first. Troops that were aboard go down with it, and those that it had yet to fetch stay where they were.")...))
}

func loadAmbush(l *load.Loader, index int, w schema.Ambush) *ambush {
	a := &ambush{
		index: index, hitsOn: l.Number(w.HitsOn, "hits-on", 1), shots: l.Number(w.Shots, "shots", 0), by: l.UnitTypes(w.By), at: l.UnitTypes(w.At), unless: l.UnitTypes(w.Unless),
		oneEach: w.OneEach, onLeaving: w.OnLeaving, steps: []core.StepID{core.CombatMoveStep, core.NonCombatStep}[:lo.Ternary(w.CombatMoveOnly, 1, 2)],
	}
	l.Require(a.hitsOn <= battle.Faces && a.shots <= battle.MaxDice, w.HitsOn.Line, "an ambush hits on %d at most, with %d shots at most", battle.Faces, battle.MaxDice)
	l.Require(a.by != nil && a.at != nil && lo.EveryBy(a.at, func(k *state.UnitType) bool { return k.Domain == battle.Sea }), w.HitsOn.Line, "an ambush needs a list by, and a list of ships under at")
	return a
}

func (a *ambush) text() string {
	text := fmt.Sprintf("%s fire at enemy %s that sail %s their zone%s, and hit on %d or less", prose.Capitalise(state.NameTypes(a.by, prose.And)), state.NameTypes(a.at, prose.And),
		lo.Ternary(a.onLeaving, "out of", "into"), lo.Ternary(len(a.steps) == 1, " in the combat move", ""), a.hitsOn)
	text += lo.Ternary(a.shots == 0, ", with one shot for each ship.", ", with "+prose.Count(a.shots, "shot")+" each"+lo.Ternary(a.oneEach, ", and one for each ship at most.", "."))
	if a.unless != nil {
		text += fmt.Sprintf(" A ship is safe if %s of its own power sail the same way in that move.", state.NameTypes(a.unless, prose.Or))
	}
	return text
}

// passing is a ship that comes under fire in a zone.
type passing struct {
	voyage
	// place is the zone's index in its path.
	place int
}

func (p passing) zone() state.Zone { return p.path[p.place] }

func (a *ambush) play(t *core.Turn, step core.StepID) {
	all := voyagesOf(t, step)
	var exposed []passing
	for _, v := range all {
		for i := 1; slices.Contains(a.at, v.ship.Type) && i < len(v.path); i++ {
			escorted := slices.ContainsFunc(all, func(other voyage) bool {
				return slices.Contains(a.unless, other.ship.Type) && other.sails(v.path[i-1], v.path[i])
			})
			if p := (passing{v, i - lo.Ternary(a.onLeaving, 1, 0)}); !escorted && len(a.waiting(t, p.zone())) > 0 {
				exposed = append(exposed, p)
			}
		}
	}
	for _, together := range lo.PartitionBy(lists.SortedBy(exposed, func(p passing) int { return p.place }), passing.zone) {
		ships := lo.UniqBy(lo.Filter(together, func(p passing, _ int) bool { _, at := t.Pos.Find(p.ship.ID); return at != state.Nowhere }), func(p passing) int { return p.ship.ID })
		if len(ships) > 0 && t.IsDryRun() {
			a.warn(t, ships)
		} else if len(ships) > 0 {
			a.fire(t, ships)
		}
	}
}

// waiting lists the units that would fire in a zone.
func (a *ambush) waiting(t *core.Turn, z state.Zone) []state.Unit {
	return lo.Filter(t.Pos.Foes(t.Power, z), func(u state.Unit, _ int) bool { return u.Aboard == 0 && slices.Contains(a.by, u.Type) })
}

func (a *ambush) shotsAt(t *core.Turn, ships []passing) int {
	switch shots := a.shots * len(a.waiting(t, ships[0].zone())); {
	case a.shots == 0:
		return len(ships)
	case a.oneEach:
		return min(shots, len(ships))
	default:
		return shots
	}
}

func (a *ambush) warn(t *core.Turn, ships []passing) {
	z := ships[0].zone()
	for _, p := range lo.UniqBy(ships, func(p passing) *core.ParsedOrder { return p.order }) {
		p.order.AddNote("Warning: %s in %s will fire %s at your %s%s, hitting on %d or less (AD-4).", state.NameUnits(a.waiting(t, z)), t.Pos.Scenario.Board.Name(z),
			prose.Count(a.shotsAt(t, ships), "shot"), p.ship.Type.Plural, lo.Ternary(a.unless == nil, "", " with no escort"), a.hitsOn)
	}
	for _, p := range ships {
		t.Reactions = append(t.Reactions, core.Reaction{At: lo.LastOrEmpty(p.path), What: "ambush"})
	}
}

func (a *ambush) fire(t *core.Turn, ships []passing) {
	z, shots := ships[0].zone(), a.shotsAt(t, ships)
	waiting, name := a.waiting(t, z), t.Pos.Scenario.Board.Name(z)
	label := dice.Label{Rule: rule, Seat: string(waiting[0].Owner.Seat), Place: name, Round: a.index + 1, Unit: "ambush"}
	t.Rolled = true
	hits := len(t.Pos.Scenario.ProfileIn(t.Options).Flak(shots, a.hitsOn, func() int { label.Index++; return t.Resolution.Roll(label, battle.Faces) }))
	ruling := rules.Ruling{Rule: rule, Order: ships[0].order.Number, Tags: []string{"ambush"}}
	if t.Pos.Scenario.Seated(waiting[0].Owner) {
		ruling.Luck = []rules.Luck{{Seat: waiting[0].Owner.Seat, Expected: 100 * shots * a.hitsOn / battle.Faces, Scored: 100 * hits}}
	}
	sunk := lists.SortedBy(ships, func(p passing) int {
		aboard, _ := p.troops(t)
		return p.ship.Type.Cost + lo.SumBy(aboard, func(u state.Unit) int { return u.Type.Cost })
	})[:min(hits, len(ships))]
	facts, result := sink(t, sunk)
	ruling.Text = fmt.Sprintf("%s: %s fired %s at %d at %s, and sank %s.", name, state.NameForces(waiting), prose.Count(shots, "shot"), a.hitsOn, state.NameForces(shipsOf(ships)), result)
	t.Rule(ruling, facts...)
}

func shipsOf(ships []passing) []state.Unit {
	return lo.Map(ships, func(p passing, _ int) state.Unit { return p.ship })
}
