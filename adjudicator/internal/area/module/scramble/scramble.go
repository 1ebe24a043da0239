// Package scramble is the module of defending aircraft that fly from a base to a battle nearby (AD-1).
package scramble

import (
	"fmt"
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	rule  = "AD-1"
	topic = "scramble"
	// question follows "ask me about".
	question = "scrambling"

	always, never = "always", "never"
	usualDrop     = 20
)

type config struct {
	bases, aircraft map[*state.UnitType]int
	farthest        int
	// kamikaze has the zones in which those may strike after a scramble.
	kamikaze []state.Zone
	schema.ScrambleConfig
}

// Load switches the module on if the scenario has the section "scrambling".
func Load(s *module.Setup) {
	l, r, w := s.Loader, s.Registry, s.File.Scrambling
	if w == nil {
		return
	}
	l.Under("scrambling")
	cfg := &config{bases: l.ByType(w.Bases, "a base's number of aircraft"), aircraft: l.ByType(w.Aircraft, "a range"), ScrambleConfig: *w}
	for _, corps := range s.File.Kamikaze {
		for _, zones := range corps.Zones {
			cfg.kamikaze = append(cfg.kamikaze, lo.FilterMap(zones.In, func(name schema.Text, _ int) (state.Zone, bool) {
				z, known := s.Scenario.Board.ByName[name.Value] // a wrong name is the kamikaze's to report
				return z, known
			})...)
		}
	}
	cfg.farthest = lo.Max(lo.Values(cfg.aircraft))
	l.Require(len(cfg.bases) > 0 && len(cfg.aircraft) > 0 && lo.EveryBy(lo.Keys(cfg.aircraft), func(k *state.UnitType) bool { return k.Domain == battle.Air }),
		0, "scrambling needs bases, and aircraft that are of the air")
	r.AddTopics(core.Topic{
		Name: topic, Synonyms: []string{"scrambles", question}, Default: module.ThresholdText(usualDrop), Answers: []string{always, never, module.ThresholdText(2 * usualDrop)},
		Local: true, Read: read,
		Help: `Whether all the aircraft that can fly to a battle nearby do so: "scramble always", "scramble never", or "scramble if it lowers their odds by 30%". For one battle, name its zone.` +
			lo.Ternary(cfg.ToLand, "", " For one base, name its territory."),
	})
	r.AddQuestions(ask.Topic{Name: question, Synonyms: []string{topic, "scrambles"}, Help: "which aircraft fly from your bases to a battle nearby (AD-1)."})
	r.AddNearMiss(`A defender scrambles by standing order. Write "STANDING scramble always", or "STANDING ask me about scrambling".`, topic)
	r.AddAction(core.CombatMoveStep, "combat move", cfg.checkLandings)
	r.AddChoice(core.DefenceStep, "scrambling", cfg.play)
	if !cfg.Stay {
		r.AddOpening(core.AftermathStep, "after the battles", flyBack)
	}
	s.StandIn.Relief = append(s.StandIn.Relief, cfg.relief)
	r.AddRule(rule, "Scrambling", cfg.ruleText(s.Scenario))
}

func read(w syntax.Words) (string, error) {
	if answer, ok := module.Threshold(w); ok {
		return answer, nil
	}
	if answer, err := phrase.Choice(always, never)(w); err == nil {
		return answer, nil
	}
	return "", rules.Refuse(rule, `Write "scramble always", "scramble never" or "scramble %s".`, module.ThresholdText(usualDrop))
}

func (cfg *config) ruleText(s *state.Scenario) string {
	bases := lo.FilterMap(s.UnitTypes, func(k *state.UnitType, _ int) (string, bool) {
		return fmt.Sprintf("each working %s sends up to %d", k.Name, cfg.bases[k]), cfg.bases[k] > 0
	})
	return prose.Join(" ",
		fmt.Sprintf("After the combat move, defending %s may fly up to %s to a battle%s, or to a sea zone from which troops land%s.",
			state.NameTypes(s.TypesWhere(func(k *state.UnitType) bool { return cfg.aircraft[k] > 0 }), prose.And), prose.Count(cfg.farthest, "zone"),
			lo.Ternary(cfg.ToLand, "", " at sea"), lo.Ternary(cfg.OwnCoastOnly, " in their own territory", "")),
		fmt.Sprintf("In a turn %s, of any allies at war with the attacker%s. The base's owner decides.", prose.And(bases), lo.Ternary(cfg.IslandsOnly, ", if it is on an island", "")),
		"They defend there and nowhere else. Against a landing they bring about a sea battle, so nothing bombards.",
		lo.Ternary(cfg.Stay, "", "They then fly back, or one zone if their base is lost."),
		"Troops cannot land from an ally's transport, with none of their own power's units beside it, where aircraft could scramble.",
		fmt.Sprintf("Our design: by default all that can fly do, if that lowers the attacker's chance there, or of a landing from there, by %d points. "+
			"Then none leaves a territory that is attacked from elsewhere.", usualDrop))
}

// checkLandings refuses a landing that a scramble would find with nothing to fight it.
func (cfg *config) checkLandings(t *core.Turn) {
	for _, z := range cfg.contested(t) {
		if len(combat.Attackers(t, z)) > 0 || len(cfg.fields(t, z)) == 0 {
			continue
		}
		if o := combat.Sender(t, z); o != nil {
			if r := o.Breaks(rule, "Aircraft could scramble to %s, so a landing from an ally's transport needs a unit of your own there.", t.Pos.Scenario.Board.Name(z)); r != nil {
				t.Refuse(o, r)
			}
		}
	}
}

func (cfg *config) play(t *core.Turn) {
	if t.IsDryRun() {
		cfg.foresee(t)
		return
	}
	for _, z := range cfg.contested(t) {
		cfg.defend(t, z)
	}
}

// defend lets each power with a base in reach of a zone decide, and sends what it has chosen.
func (cfg *config) defend(t *core.Turn, z state.Zone) {
	board := t.Pos.Scenario.Board
	for _, fields := range byDecider(t.Pos, cfg.fields(t, z)) {
		d := decision{turn: t, at: z, power: fields[0].decider(t.Pos), fields: fields, kamikaze: slices.Contains(cfg.kamikaze, z), toLand: cfg.ToLand}
		for _, f := range d.choose() {
			t.Rule(rules.Ruling{Rule: rule, Seat: d.power.Seat, Tags: []string{"scramble"},
				Text: fmt.Sprintf("%s scrambled from %s to %s.", state.NameForces(f.planes), board.Name(f.at), board.Name(z))}, f.flight(t.Pos, z))
		}
	}
}

// foresee tells a dry run's odds what the default standing order would do, and the mover what could come.
func (cfg *config) foresee(t *core.Turn) {
	before := t.Fork()
	usual := sync.OnceValue(func() *state.Position {
		trial := before.Fork()
		for _, z := range cfg.contested(trial) {
			cfg.defend(trial, z)
		}
		return trial.Pos
	})
	for _, z := range cfg.contested(t) {
		fields := cfg.fields(t, z)
		if len(fields) == 0 {
			continue
		}
		coming := func() []state.Unit { return usual().Units(z, isScrambled) }
		t.Reactions = append(t.Reactions, core.Reaction{At: z, Defenders: coming})
		t.Forecasts = append(t.Forecasts, core.Forecast{At: z, Mission: state.Scrambling, Order: combat.Sender(t, z), Odds: func(chance.Tally) (string, string) {
			d, most := decision{turn: before, at: z}, filled(fields, state.Far)
			return "", fmt.Sprintf("The enemy can scramble %s to %s (AD-1), and by the default standing order %s. Fought to the end, you have %s if none come, and %s if all do%s.",
				state.NameUnits(planesOf(most)), t.Pos.Scenario.Board.Name(z), lo.Ternary(len(coming()) > 0, "will", "will not"),
				module.TellProspects(before, z, d.prospects(nil)), module.TellProspects(before, z, d.prospects(most)), leftOut(t, z))
		}})
	}
}

// leftOut ends a sentence on the odds in a zone with the dice that come first, and that those odds ignore.
func leftOut(t *core.Turn, z state.Zone) string {
	first := lo.Uniq(lo.FilterMap(t.Reactions, func(r core.Reaction, _ int) (string, bool) { return r.What, r.At == z && r.What != "" }))
	return lo.Ternary(len(first) == 0, "", ", before any "+prose.Or(first))
}

func isScrambled(u state.Unit) bool { return u.Mission == state.Scrambling }

// flyBack leaves those whose base has fallen or sunk to be landed like any defender without a deck (WC-11).
func flyBack(t *core.Turn) {
	board := t.Pos.Scenario.Board
	for z := range board.Zones {
		for _, planes := range lo.PartitionBy(t.Pos.Units(z, isScrambled), func(u state.Unit) state.Zone { return u.From }) {
			base := planes[0].From
			if board.IsSea(base) {
				planes = state.FitOnDecks(planes, t.Pos.FreeDecks(planes[0].Owner, base, state.AnyUnit))
			}
			if len(planes) > 0 && !t.Pos.Territories[base].Taken {
				t.Rule(rules.Ruling{Rule: rule, Seat: planes[0].Owner.Seat, Text: fmt.Sprintf("%s flew back to %s.", state.NameForces(planes), board.Name(base))},
					state.Moved{Units: state.IDs(planes), Path: board.Names([]state.Zone{z, base}), Mission: state.Landing, Halted: true, Power: planes[0].Owner.Seat})
			}
		}
	}
}
