// Package objectives is the module of national objectives, which add to income
// (LG-3).
package objectives

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const objectivesOption = "objectives"

// objective pays a power each turn in which all its needs are met (LG-3).
type objective struct {
	name       string
	value      int
	conditions []condition
}

// condition is a test that enough of some zones must pass.
type condition struct {
	// zones is nil for all that the power holds at the time.
	zones []state.Zone
	count int
	met   func(p *state.Position, pw *state.Power, z state.Zone) bool
	// wording has a %s for the zones.
	wording string
}

// objectivesByPower has the objectives of each power that has any.
type objectivesByPower map[*state.Power][]objective

// Load switches objectives on if any power has the key "objectives".
func Load(s *module.Setup) {
	l, r, all := s.Loader, s.Registry, objectivesByPower{}
	var items []string
	for i, pw := range s.Scenario.Powers {
		for _, w := range s.File.Powers[i].Objectives {
			l.Require(w.Name.Value != "" && len(w.Needs) > 0, max(w.Name.Line, w.Value.Line), "an objective needs a name, a value and a list of needs")
			o := objective{name: w.Name.Value, value: l.Number(w.Value, "an objective's value", 1)}
			var terms []string
			for _, written := range w.Needs {
				n := loadCondition(l, written, w.Name)
				o.conditions, terms = append(o.conditions, n), append(terms, describeCondition(s.Scenario, n, n.zones, n.count, ""))
			}
			all[pw] = append(all[pw], o)
			items = append(items, fmt.Sprintf("%s, %s (%+d): %s", pw.Title, o.name, o.value, asSentence(terms)))
		}
	}
	if len(items) == 0 {
		return
	}
	r.AddOptions(rules.Switch(objectivesOption, "on", "National objectives add to income (LG-3)."))
	r.AddTables(compose.SectionIfAny("Objectives", compose.List(items...))...)
	r.AddRule("LG-3", "National objectives", "When a power collects its income, each of its objectives that is met at that moment "+
		"adds its value. Land that an ally holds counts, unless the objective says otherwise. Submarines and transports are no warships. A power "+
		"that has lost its capital gets nothing. HELP OBJECTIVES lists them.")
	r.Hooks.Income = append(r.Hooks.Income, all.reward)
	r.Hooks.Briefings = append(r.Hooks.Briefings, all.briefing)
	s.Present.IncomeNotes = append(s.Present.IncomeNotes, all.unmet)
}

func (all objectivesByPower) briefing(pw *state.Power) string {
	if len(all[pw]) == 0 {
		return ""
	}
	return "You have national objectives (LG-3)."
}

func loadCondition(l *load.Loader, f schema.Need, objective schema.Text) condition {
	without := func(unwanted func(*state.Position, *state.Power, state.Unit) bool) func(*state.Position, *state.Power, state.Zone) bool {
		return func(p *state.Position, pw *state.Power, z state.Zone) bool {
			return !p.Has(z, func(u state.Unit) bool { return unwanted(p, pw, u) })
		}
	}
	held := func(p *state.Position, pw *state.Power, z state.Zone) bool {
		return p.Owner(z) == pw || !f.Itself && p.Friends(pw, p.Owner(z))
	}
	noAllies := without(func(p *state.Position, pw *state.Power, u state.Unit) bool {
		return u.Owner != pw && p.Friends(pw, u.Owner)
	})
	noEnemies := without(func(p *state.Position, pw *state.Power, u state.Unit) bool { return p.Enemies(pw, u.Owner) })
	noWarships := without(func(p *state.Position, pw *state.Power, u state.Unit) bool {
		return p.Enemies(pw, u.Owner) && u.Type.Domain == battle.Sea && !u.Type.Submarine && !u.Type.IsTransport()
	})
	itself := ""
	if f.Itself {
		itself = " itself"
	}
	given := lo.Filter([]condition{
		{zones: l.Territories(f.Holds), met: held, wording: "hold %s" + itself},
		{zones: l.Zones(f.NoAlliesIn), met: noAllies, wording: "no allied unit in %s"},
		{zones: l.Zones(f.NoEnemiesIn), met: noEnemies, wording: "no enemy unit in %s"},
		{zones: l.SeaZones(f.NoEnemyWarshipsIn), met: noWarships, wording: "no enemy warship in %s"},
	}, func(n condition, _ int) bool { return len(n.zones) > 0 })
	if f.NoAlliesInOwnLand {
		given = append(given, condition{met: noAllies, wording: "no allied unit in %s"})
	}
	if !l.Require(len(given) == 1, objective.Line, "%s: each need has one of holds, no-allies-in, no-allies-in-own-land, no-enemies-in and no-enemy-warships-in", objective.Value) {
		return condition{wording: "%s"}
	}
	n := given[0]
	if n.count = len(n.zones); f.Count.Line > 0 {
		l.Require(f.Count.Value >= 1 && f.Count.Value <= n.count, f.Count.Line, "%s: count must be from 1 to the %d zones listed", objective.Value, n.count)
		n.count = f.Count.Value
	}
	return n
}

// asSentence ends a sentence, with one full stop even after "Karelia S.S.R.".
func asSentence(parts []string) string {
	return strings.TrimSuffix(strings.Join(parts, "; "), ".") + "."
}

// describeCondition asks for count of some zones: "hold 2 more of Poland, Norway and Egypt".
func describeCondition(s *state.Scenario, n condition, zones []state.Zone, count int, more string) string {
	places := prose.And(s.Board.Names(zones))
	if len(zones) == 0 {
		places = "its own land"
	}
	if count < len(zones) {
		places = fmt.Sprintf("%d%s of %s", count, more, places)
	}
	return fmt.Sprintf(n.wording, places)
}

// lacks says what is missing from an objective, and is nil if it is met.
func lacks(p *state.Position, pw *state.Power, o objective) (missing []string) {
	for _, n := range o.conditions {
		if len(n.zones) == 0 {
			n.zones = p.HeldBy(pw)
			n.count = len(n.zones)
		}
		failed := lo.Filter(n.zones, func(z state.Zone, _ int) bool { return !n.met(p, pw, z) })
		if short := n.count - len(n.zones) + len(failed); short > 0 {
			more := ""
			if short < n.count {
				more = " more"
			}
			missing = append(missing, describeCondition(p.Scenario, n, failed, short, more))
		}
	}
	return missing
}

func (all objectivesByPower) reward(p *state.Position, options rules.Options, s *core.Statement) {
	for _, o := range all[s.Power] {
		if options.On(objectivesOption) && len(lacks(p, s.Power, o)) == 0 {
			s.Add("LG-3", "objective met: "+o.name, o.value)
		}
	}
}

// unmet follows an income statement, which has those that are met.
func (all objectivesByPower) unmet(p *state.Position, pw *state.Power, options rules.Options) view.Block {
	var items []string
	for _, o := range all[pw] {
		if missing := lacks(p, pw, o); len(missing) > 0 && options.On(objectivesOption) {
			items = append(items, fmt.Sprintf("%s (%+d) is not met. Still needed: %s", o.name, o.value, asSentence(missing)))
		}
	}
	return compose.List(items...)
}
