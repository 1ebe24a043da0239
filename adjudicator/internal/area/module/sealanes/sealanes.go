// Package sealanes is the module of sea zones that have a holder and a value, and of
// places that pay only by a convoy route (CV-2, CV-3).
package sealanes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

type config struct {
	// lanes is in the sequence of the file.
	lanes  []lane
	routes []route
	schema.SeaLaneConfig
}

type lane struct {
	at    state.Zone
	value int
	// home is nil for a zone that pays whoever holds it.
	home *state.Power
}

type route struct {
	at      state.Zone
	through []state.Zone
}

// Load switches the module on if the scenario has the section "sea-lanes".
func Load(s *module.Setup) {
	l, r := s.Loader, s.Registry
	if s.File.SeaLanes == nil {
		return
	}
	l.Under("sea-lanes")
	cfg, first := &config{SeaLaneConfig: *s.File.SeaLanes}, holders{}
	for _, w := range cfg.Zones {
		z := lane{at: l.SeaZone(w.At), value: l.Number(w.Value, "a value", 0)}
		l.Require(l.Failed() || !lo.HasKey(first, z.at), w.At.Line, "%s is listed twice", w.At.Value)
		if first[z.at] = nil; w.Holder.Value != "" {
			first[z.at] = l.Country(w.Holder)
		}
		if z.home = first[z.at]; w.Home.Value != "" {
			z.home = l.Country(w.Home)
		}
		cfg.lanes = append(cfg.lanes, z)
	}
	for _, w := range cfg.Routes {
		cfg.routes = append(cfg.routes, route{l.Zones([]schema.Text{w.At})[0], l.Zones(w.Through)})
	}
	if l.Failed() {
		return
	}
	state.Attach(s.Scenario.Opening, first)
	r.AddFacts(seaTaken{})
	r.AddSetting("sea ZONE POWER", setHolder)
	r.AddAction(core.BattleStep, "sea zones", cfg.capture)
	r.Hooks.Income, r.Hooks.Ledger = append(r.Hooks.Income, cfg.account), append(r.Hooks.Ledger, cfg.ledger)
	s.Present.Sections = append(s.Present.Sections, cfg.describe)
	s.Present.Drawings = append(s.Present.Drawings, cfg.draw)
	if cfg.ClosedAfterDice {
		s.Scenario.Access.Waters = append(s.Scenario.Access.Waters, closed)
	}
	cfg.addRules(r)
}

func (cfg *config) addRules(r *core.Registry) {
	board := r.Scenario.Board
	idle := lo.Compact([]string{"aircraft", lo.Ternary(cfg.TransportsTake, "", "transports"), lo.Ternary(cfg.SubmarinesPass, "submarines", "")})
	if len(cfg.lanes) > 0 {
		r.AddRules(core.Rule("CV-2", "Sea zones with a holder",
			"Some sea zones have a holder. A ship takes one by entering it in the combat move, if no enemy is left there after the battles. "+prose.Capitalise(prose.And(idle))+" take none.",
			"A zone pays its value only to its first holder, while that power has it, and goes back to it when an ally retakes it. One that began with no holder pays anyone.",
			lo.Ternary(cfg.ClosedAfterDice, "No ship enters an enemy's zone in the non-combat move.", "")))
	}
	if len(cfg.routes) > 0 {
		r.AddRule("CV-3", "Convoy routes", "Some places pay only while their holder's side has at least one of certain others: HELP CONVOY ROUTES lists them.")
		r.AddTables(compose.Section("Convoy routes", compose.List(lo.Map(cfg.routes, func(way route, _ int) string {
			return fmt.Sprintf("%s needs %s.", board.Name(way.at), prose.Or(board.Names(way.through)))
		})...)))
	}
}

func closed(p *state.Position, pw *state.Power, z state.Zone) state.Obstacle {
	if p.Enemies(pw, holderOf(p, z)) {
		return state.Obstacle{Rule: "CV-2", Reason: "The enemy holds %s, so ships enter it only in the combat move.", At: z}
	}
	return state.Obstacle{}
}

// capture follows the battles, so that it also serves the zones that ships have only sailed through.
func (cfg *config) capture(t *core.Turn) {
	takes := func(u state.Unit) bool {
		return u.Owner == t.Power && u.Type.Domain == battle.Sea && (cfg.TransportsTake || !u.Type.IsTransport()) && (!cfg.SubmarinesPass || !u.Type.Submarine)
	}
	for _, z := range cfg.lanes {
		holder := holderOf(t.Pos, z.at)
		if holder != nil && !t.Pos.Enemies(t.Power, holder) || t.Pos.HasFoes(t.Power, z.at) {
			continue
		}
		passed := slices.ContainsFunc(t.Wakes, func(w core.Wake) bool {
			if !slices.Contains(w.Path[1:], z.at) {
				return false
			}
			ship, at := t.Pos.Find(w.Ship)
			return at != state.Nowhere && takes(ship) && (ship.Mission != state.Retreating || ship.From != z.at)
		})
		if passed || t.Pos.Has(z.at, func(u state.Unit) bool { return takes(u) && u.Fought }) {
			owner, name := lo.Ternary(t.Pos.Friends(t.Power, z.home), z.home, t.Power), t.Pos.Scenario.Board.Name(z.at)
			text := fmt.Sprintf("%s took %s%s.", t.Power.Subject(), name, lo.Ternary(owner == t.Power, "", " for "+owner.Name))
			t.Rule(rules.Ruling{Rule: "CV-2", Text: text, Tags: []string{"sea zone taken"}}, seaTaken{Zone: name, Power: owner.Seat})
		}
	}
}

// pays reports whether a zone would pay its holder, routes apart.
func (z lane) pays(p *state.Position, pw *state.Power) bool {
	return z.value > 0 && holderOf(p, z.at) == pw && cmp.Or(z.home, pw) == pw
}

func (cfg *config) account(p *state.Position, _ rules.Options, s *core.Statement) {
	paying := lo.Filter(cfg.lanes, func(z lane, _ int) bool { return z.pays(p, s.Power) })
	if len(paying) > 0 {
		s.Add("CV-2", prose.Count(len(paying), "sea zone"), lo.SumBy(paying, func(z lane) int { return z.value }))
	}
	for _, way := range cfg.routes {
		value := lo.FindOrElse(paying, lane{value: p.Value(way.at)}, func(z lane) bool { return z.at == way.at }).value
		if holderOf(p, way.at) == s.Power && value > 0 && !slices.ContainsFunc(way.through, func(z state.Zone) bool { return p.Friends(s.Power, holderOf(p, z)) }) {
			s.Add("CV-3", "no convoy route from "+p.Scenario.Board.Name(way.at), -value, "convoy route cut")
		}
	}
}

// describe lists the zones that have changed hands and, for a power, those that pay it.
func (cfg *config) describe(p *state.Position, reader *state.Power) []view.Section {
	names := func(test func(lane) bool) string {
		return prose.And(lo.FilterMap(cfg.lanes, func(z lane, _ int) (string, bool) { return p.Scenario.Board.Name(z.at), test(z) }))
	}
	var items []string
	if own := names(func(z lane) bool { return reader != nil && z.pays(p, reader) }); own != "" {
		items = append(items, "You are paid for "+own+".")
	}
	for _, pw := range p.Scenario.Owners {
		if taken := names(func(z lane) bool { return holderOf(p, z.at) == pw && z.home != pw }); taken != "" {
			items = append(items, pw.Subject()+" has taken "+taken+".")
		}
	}
	return compose.SectionIfAny("Sea zones", compose.List(items...))
}
