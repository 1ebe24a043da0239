// Package triggers is the module of events that a scenario sets off at points of
// the game, if their terms are met (TR).
package triggers

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/need"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// The points at which triggers fire. All but the first and last are in a power's turn.
const (
	gameStart        = "game-start"
	turnStart        = "turn-start"
	beforePurchases  = "before-purchases"
	beforeCombatMove = "before-combat-move"
	beforeBattles    = "before-battles"
	afterBattles     = "after-battles"
	beforePlacement  = "before-placement"
	beforeIncome     = "before-income"
	afterIncome      = "after-income"
	roundEnd         = "round-end"
)

var turnPoints = []string{turnStart, beforePurchases, beforeCombatMove, beforeBattles, afterBattles, beforePlacement, beforeIncome, afterIncome}

// moment is a point, with the power in whose turn it is, if any.
type moment struct {
	at string
	of *state.Power
}

type trigger struct {
	// title is what reports call it, if anything.
	name, title string
	terms       *need.Terms
	// uses is 0 for no limit, and sides is 0 for a trigger that needs no die.
	uses, chance, sides int
	effects             []effect
}

// ranked is a trigger's place among those of a moment.
type ranked struct {
	*trigger
	rank int
}

// schedule has the triggers of each moment, by rank.
type schedule map[moment][][]ranked

// Load switches triggers on if the scenario has the section "triggers".
func Load(s *module.Setup) {
	if len(s.File.Triggers) == 0 {
		return
	}
	l, r := s.Loader, s.Registry
	l.Under("triggers")
	byName := make(map[string]*trigger, len(s.File.Triggers))
	for _, w := range s.File.Triggers {
		l.Require(w.Name.Value != "" && byName[w.Name.Value] == nil, w.Name.Line, "each trigger needs a name of its own")
		byName[w.Name.Value] = &trigger{name: w.Name.Value, title: titleOf(w.Name.Value), uses: l.Number(w.Uses, "uses", 0)}
	}
	due, ways := map[moment][]ranked{}, []string(nil)
	for _, w := range s.File.Triggers {
		g := byName[w.Name.Value]
		g.terms = s.Needs.Read(w.Name, w.Terms, nil)
		if w.Chance.Line > 0 {
			g.chance, g.sides = l.Number(w.Chance, "a chance", 0), l.Number(load.OrDefault(w.OutOf, 6), "out-of", 2)
		}
		for _, e := range w.Does {
			g.effects = append(g.effects, readEffect(l, w.Name, e, byName)...)
			if e.Wins.Value != "" {
				ways, s.Scenario.OwnWins = append(ways, e.Wins.Value+": "+g.terms.Text(s.Scenario)), append(s.Scenario.OwnWins, e.Wins.Value)
			}
		}
		for _, when := range w.When {
			m := readMoment(l, w.Name, when)
			l.Require(m.at != gameStart || g.sides == 0, w.Name.Line, "no die is rolled at %s", gameStart)
			due[m] = append(due[m], ranked{g, when.Rank.Value})
		}
	}
	if l.Failed() {
		return
	}
	all := schedule(lo.MapValues(due, func(list []ranked, _ moment) [][]ranked {
		slices.SortStableFunc(list, func(a, b ranked) int { return a.rank - b.rank })
		return lo.PartitionBy(list, func(g ranked) int { return g.rank })
	}))
	state.Attach(s.Scenario.Opening, history{})
	r.AddFacts(triggerFired{}, triggerSet{})
	gamemaster{r, lo.Map(s.File.Triggers, func(w schema.Trigger, _ int) *trigger { return byName[w.Name.Value] })}.register()
	r.Hooks.Ledger = append(r.Hooks.Ledger, ledger)
	all.register(r)
	s.Present.IncomeNotes = append(s.Present.IncomeNotes, func(p *state.Position, pw *state.Power, options rules.Options) view.Block {
		return all.payments(&core.Turn{Pos: p.Clone(), Registry: r, Power: pw.Leader(), Options: options}, pw)
	})

	addRules(r, ways)
	// Stored games open with the result, so what the effects do here must never change.
	all.play(&core.Turn{Pos: s.Scenario.Opening, Registry: r, Power: s.Scenario.Powers[0]}, moment{at: gameStart})
	s.Scenario.Opening.ReadyUnits()
}

func readMoment(l *load.Loader, name schema.Text, w schema.Moment) moment {
	line := cmp.Or(w.At.Line, name.Line)
	if w.At.Value == gameStart || w.At.Value == roundEnd {
		return moment{at: w.At.Value}
	}
	l.Require(slices.Contains(turnPoints, w.At.Value), line, "a trigger fires at %s", prose.Or(slices.Concat([]string{gameStart}, turnPoints, []string{roundEnd})))
	return moment{w.At.Value, l.Power(schema.Text{Value: w.Of.Value, Line: line})}
}

func (all schedule) register(r *core.Registry) {
	at := func(points ...string) func(*core.Turn) {
		return func(t *core.Turn) {
			for _, point := range points {
				all.play(t, moment{point, t.Power})
			}
		}
	}
	r.Hooks.TurnBegins = append(r.Hooks.TurnBegins, at(turnStart))
	r.AddOpening(core.PurchaseStep, "events", at(beforePurchases))
	r.AddFirstOpening(core.CombatMoveStep, "events", at(beforeCombatMove)) // what it places or removes bears on repairs and bases
	r.AddOpening(core.DefenceStep, "events", at(beforeBattles))
	r.AddAction(core.AftermathStep, "events", at(afterBattles))
	// A phase that places nothing may not be the turn's last, so these wait for its end.
	r.AddOpening(core.PlacementStep, "events", func(t *core.Turn) {
		if slices.ContainsFunc(t.Orders, func(o *core.ParsedOrder) bool { return o.Step == core.PlacementStep }) {
			at(beforePlacement)(t)
		}
	})
	r.AddOpening(core.VoyageStep, "events", at(beforePlacement))
	r.AddOpening(core.IncomeStep, "events", at(beforeIncome))
	r.AddAction(core.UpkeepStep, "events", at(afterIncome))
	r.Hooks.RoundEnds = append(r.Hooks.RoundEnds, func(t *core.Turn) { all.play(t, moment{at: roundEnd}) })
	r.Hooks.TurnSkipped = append(r.Hooks.TurnSkipped, func(t *core.Turn, pw *state.Power) {
		for _, point := range turnPoints {
			all.play(t, moment{point, pw})
		}
	})
}

func addRules(r *core.Registry, ways []string) {
	r.AddRule("TR-1", "Terms", "An objective, a political action and a trigger each have terms: land held, units in places, wars, "+
		"relationships, the round, attacks made, switches and named conditions. All must hold, unless the terms say otherwise.")
	r.AddRule("TR-2", "Triggers", "At set points of the game the judge tests the terms of all the triggers that are due, and then plays those "+
		"that are met, kind of effect by kind. Each is a ruling, and a dispute of it shows its event: the trigger, and what met its terms. A trigger can have a number of uses, need a die roll, "+
		"and fire others. Triggers that fire each other without end are stopped, and named. A gamemaster has ADJUST UNDO with an event's number, and ADJUST FIRE with a trigger's name.")
	r.AddTables(compose.SectionIfAny("Ways to win", compose.List(ways...))...)
}
