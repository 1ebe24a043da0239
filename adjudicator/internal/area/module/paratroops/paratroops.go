// Package paratroops is the module of troops that a technology lets jump into an attack (TE-9).
package paratroops

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const rule = "TE-9"

type config struct {
	technology             *state.Technology
	units, bases, aircraft []*state.UnitType
	each, reach            int
	joinOnly, deep         bool
}

// Load switches the module on if one of the scenario's technologies has the key "paratroops".
func Load(s *module.Setup) {
	l, r := s.Loader, s.Registry
	found := lo.Filter(s.File.Technologies, func(t schema.Technology, _ int) bool { return t.Paratroops != nil })
	if len(found) == 0 {
		return
	}
	l.Under("technologies")
	w, line := found[0].Paratroops, found[0].Name.Line
	cfg := &config{
		technology: l.Technology(found[0].Name), units: l.UnitTypes(w.Units), bases: l.UnitTypes(w.Bases), aircraft: l.UnitTypes(w.Aircraft),
		each: l.Number(load.OrDefault(w.Each, 1), "each", 1), reach: l.Number(w.Range, "range", 0), joinOnly: w.JoinOnly, deep: w.Deep,
	}
	flies := func(k *state.UnitType) bool { return k.Domain == battle.Air }
	if !l.Require(len(found) == 1 && cfg.units != nil && (cfg.bases == nil) != (cfg.aircraft == nil) && lo.EveryBy(cfg.aircraft, flies) && slices.ContainsFunc(s.Scenario.UnitTypes, flies),
		line, "one technology may have paratroops, with units and either bases or aircraft, in a game with aircraft") {
		return
	}
	r.AddVerbs(core.Verb{
		Verb: core.NewVerb("DROP", "Sends paratroops into an attack, once you have the technology.", []string{"PARADROP"},
			fmt.Sprintf("DROP %s from one territory to another", state.Lot{Type: cfg.units[0], Count: 1})),
		Read: cfg.read,
	})
	s.Choices.Offers, s.Choices.Controls = append(s.Choices.Offers, cfg.offers), append(s.Choices.Controls, controls)
	s.Forum.Translators = append(s.Forum.Translators, cfg.translate)
	if cfg.joinOnly {
		r.AddAction(core.CombatMoveStep, "combat move", checkCompany)
	}
	way := fmt.Sprintf("Each %s that starts with them takes %d, and attacks beside them.", prose.Or(typeNames(cfg.aircraft)), cfg.each)
	if cfg.bases != nil {
		way = fmt.Sprintf("Each working %s sends %d, up to %s and all to one territory.", prose.Or(typeNames(cfg.bases)), cfg.each, prose.Count(cfg.reach, "move"))
	}
	r.AddRules(core.Rule(rule, "Paratroops", fmt.Sprintf("With %s, %s that have not moved can DROP into an enemy's territory.", cfg.technology, state.NameTypes(cfg.units, prose.And)), way,
		lo.Ternary(cfg.deep, "", "They cannot pass over enemy land."), lo.Ternary(cfg.joinOnly, "Other troops must attack there too, over land or from the sea.", ""),
		"Guns fire at them as at aircraft, and they cannot retreat."))
}

func typeNames(types []*state.UnitType) []string {
	return lo.Map(types, func(k *state.UnitType, _ int) string { return k.Name })
}

// drop is DROP.
type drop struct {
	*config
	lots     []state.Lot
	from, to state.Zone
}

func (cfg *config) read(s *state.Scenario, pw *state.Power, w syntax.Words) ([]core.Command, error) {
	commands, err := parse.ReadMove(s, pw, w)
	for i, c := range commands {
		m, moves := c.(movement.Move)
		if !moves || err != nil {
			continue
		}
		if m.From == state.Nowhere || m.BySea || m.Via != nil || m.Airfield != state.Nowhere || slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Count == state.All }) {
			return nil, phrase.Usage("DROP 2 infantry from one territory to another")
		}
		commands[i] = drop{cfg, m.Lots, m.From, m.To}
	}
	return commands, err
}

// Order implements core.Command.
func (d drop) Order(s *state.Scenario) rules.Order {
	way := fmt.Sprintf("from %s to %s", s.Board.Name(d.from), s.Board.Name(d.to))
	return rules.Order{Text: "DROP " + state.ListLots(d.lots) + " " + way, Claims: []string{"drop " + way}, Places: s.Board.Names([]state.Zone{d.to, d.from})}
}

// Step implements core.Command.
func (drop) Step() core.StepID { return core.CombatMoveStep }

// Execute implements core.Command.
func (d drop) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	board := t.Pos.Scenario.Board
	troops, r := d.troops(t, o)
	if r != nil {
		return core.Result{}, r
	}
	path, note, r := lo.Ternary(d.bases == nil, d.fly, d.jump)(t, o, len(troops))
	if r != nil {
		return core.Result{}, r
	}
	hostile := func(z state.Zone) bool { return t.Pos.Foreign(t.Power, z) || t.Pos.Territories[z].Taken }
	if over, found := lo.Find(path[1:len(path)-1], hostile); found && !d.deep {
		if r := o.Breaks(rule, "Paratroops cannot pass over %s, which was the enemy's as the turn began.", board.Name(over)); r != nil {
			return core.Result{}, r
		}
	}
	t.Do(state.Moved{Units: state.IDs(troops), Path: board.Names([]state.Zone{d.from, d.to}), Spent: 1, Mission: state.Jumping, Halted: true, Power: t.Power.Seat})
	return core.Result{
		Rule: rule, Note: note, Tags: []string{"paratroops"},
		Text: prose.Join(" ", fmt.Sprintf("%s dropped from %s into %s.", state.NameUnits(troops), board.Name(d.from), board.Name(d.to)), note),
	}, nil
}

// troops picks those that jump, if they may.
func (d drop) troops(t *core.Turn, o *core.ParsedOrder) (troops []state.Unit, r *rules.Refusal) {
	board := t.Pos.Scenario.Board
	if !t.Pos.Knows(t.Power, d.technology) {
		if r := o.Breaks(rule, "You do not have %s.", d.technology); r != nil {
			return nil, r
		}
	}
	// An earlier line may have taken it already, if it was empty.
	if d.from == d.to || !t.Pos.Enemies(t.Power, t.Pos.Owner(d.to)) && !t.Pos.Territories[d.to].Taken {
		return nil, rules.Refuse(rule, "Paratroops drop into an enemy's territory, and %s is none.", board.Name(d.to))
	}
	for _, l := range d.lots {
		ready := t.Pos.Units(d.from, func(u state.Unit) bool {
			return u.Owner == t.Power && u.Type == l.Type && u.Aboard == 0 && u.MovesUsed == 0 && !u.Halted
		})
		switch b := pathfind.NewTraveller(t.Pos, t.Power, l.Type, true, o.Waived).Obstacle(d.to, d.to, true); {
		case !slices.Contains(d.units, l.Type):
			return nil, rules.Refuse(rule, "Only %s can jump.", state.NameTypes(d.units, prose.And))
		case len(ready) < l.Count:
			return nil, rules.Refuse(rule, "You have %s in %s that have not moved, not %d.", state.Lot{Type: l.Type, Count: len(ready)}, board.Name(d.from), l.Count)
		case b.Found():
			return nil, rules.Refuse(b.Rule, b.Reason, board.Name(b.At))
		}
		troops = append(troops, ready[:l.Count]...)
	}
	return troops, nil
}

// jump finds the way from a base.
func (d drop) jump(t *core.Turn, o *core.ParsedOrder, count int) (path []state.Zone, note string, r *rules.Refusal) {
	s := t.Pos.Scenario
	room := d.each * t.Pos.Count(d.from, func(u state.Unit) bool {
		return slices.Contains(d.bases, u.Type) && t.Pos.HeldAllTurn(t.Power, d.from) && t.Pos.IsWorking(d.from, u)
	})
	for z := range s.Board.Zones {
		gone := t.Pos.Count(z, func(u state.Unit) bool { return u.Mission == state.Jumping && u.From == d.from })
		if room -= gone; gone > 0 && z != d.to && !o.Waives(rule) {
			return nil, "", rules.Refuse(rule, "The paratroops of %s all go to one territory, and some go to %s.", s.Board.Name(d.from), s.Board.Name(z))
		}
	}
	if count > room && !o.Waives(rule) {
		return nil, "", rules.Refuse(rule, "The working %s in %s can send %d more, not %d.", state.NameTypes(d.bases, prose.And), s.Board.Name(d.from), max(0, room), count)
	}
	plane, _ := lo.Find(s.UnitTypes, func(k *state.UnitType) bool { return k.Domain == battle.Air })
	if path = pathfind.NewTraveller(t.Pos, t.Power, plane, true, o.Waived).Search(d.from, lo.Ternary(o.Waives(rule), state.Far, d.reach)).To(d.to, true); path == nil {
		return nil, "", rules.Refuse(rule, "No flight of %s leads from %s to %s.", prose.Count(d.reach, "move"), s.Board.Name(d.from), s.Board.Name(d.to))
	}
	return path, "", nil
}

// carriersFor is how many aircraft it takes to carry some troops.
func (cfg *config) carriersFor(troops int) int { return (troops + cfg.each - 1) / cfg.each }

// fly sends the aircraft that carry the troops, and returns their way.
func (d drop) fly(t *core.Turn, o *core.ParsedOrder, count int) (path []state.Zone, note string, r *rules.Refusal) {
	need := d.carriersFor(count)
	planes := t.Pos.Units(d.from, func(u state.Unit) bool {
		return u.Owner == t.Power && slices.Contains(d.aircraft, u.Type) && u.MovesUsed == 0 && !u.Halted
	})
	if len(planes) < need {
		return nil, "", rules.Refuse(rule, "That takes %d %s in %s that no other line moves, and you have %d.", need, state.NameTypes(d.aircraft, prose.Or), t.Pos.Scenario.Board.Name(d.from), len(planes))
	}
	flight := movement.Move{Lots: state.LotsOf(planes[:need]), From: d.from, To: d.to, Airfield: state.Nowhere, Mission: state.Attacking}
	if _, r := flight.Execute(t, o); r != nil {
		return nil, "", r
	}
	for _, f := range t.Facts {
		if moved, ok := f.(state.Moved); ok {
			path = lo.Map(moved.Path, func(name string, _ int) state.Zone { return t.Pos.Scenario.Board.ByName[name] })
		}
	}
	return path, "They go with " + state.NameLots(flight.Lots) + ".", nil
}

// checkCompany refuses a drop that no other troops join.
func checkCompany(t *core.Turn) {
	for _, o := range t.Orders {
		d, drops := o.Command.(drop)
		if !drops || !o.Executed || combat.Invades(t, d.to) ||
			slices.ContainsFunc(combat.Attackers(t, d.to), func(u state.Unit) bool { return u.Type.Domain == battle.Land && u.Mission != state.Jumping }) {
			continue
		}
		if r := o.Breaks(rule, "Paratroops only join an attack by other troops, and none go to %s.", t.Pos.Scenario.Board.Name(d.to)); r != nil {
			t.Refuse(o, r)
		}
	}
}
