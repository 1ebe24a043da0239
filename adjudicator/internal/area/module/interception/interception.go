// Package interception is the module of air battles before raids (AD-2).
package interception

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const (
	rule  = "AD-2"
	topic = "intercept"
	// question follows "ask me about".
	question = "interception"

	always, never, unlessOutgunned = "always", "never", "unless outgunned"
)

type config struct {
	interceptors []*state.UnitType
	rounds       int
}

// Load switches the module on if the scenario has the section "interception".
func Load(s *module.Setup) {
	l, r, w := s.Loader, s.Registry, s.File.Interception
	if w == nil {
		return
	}
	l.Under("interception")
	cfg := &config{interceptors: l.UnitTypes(w.Interceptors), rounds: l.Number(load.OrDefault(w.Rounds, 1), "rounds", 1)}
	escorts := l.UnitTypes(w.Escorts)
	l.Require(cfg.interceptors != nil && lo.EveryBy(slices.Concat(cfg.interceptors, escorts), func(k *state.UnitType) bool { return k.Domain == battle.Air }),
		0, "interception needs interceptors, and they and the escorts must be aircraft")
	for _, k := range escorts {
		k.Escorts = true
	}
	if escorts != nil && s.File.Merchant == nil { // which has the word for its freighters
		r.AddVerbs(core.Verb{
			Verb: core.NewVerb("ESCORT", "Sends aircraft with a raid, as naming them in its BOMB does.", nil, "ESCORT a territory with 2 "+escorts[0].Plural+" from another"),
			Read: parse.StrikeVerb(state.Bombing),
		})
	}
	r.AddTopics(core.Topic{
		Name: topic, Synonyms: []string{"intercepts", question, "interceptors"}, Default: unlessOutgunned, Answers: []string{always, never}, Local: true,
		Read: phrase.Choice(always, never, unlessOutgunned),
		Help: `Whether your side's aircraft rise against a raid on your territory: "intercept always", "intercept never", or "intercept unless outgunned".`,
	})
	r.AddQuestions(ask.Topic{Name: question, Synonyms: []string{topic, "intercepting", "interceptors"}, Help: "which aircraft rise against a raid (AD-2)."})
	r.AddAction(core.CombatMoveStep, "combat move", cfg.checkEscorts)
	r.AddAction(core.DefenceStep, "air battles", cfg.play)
	values := lo.FilterMap(s.Scenario.UnitTypes, func(k *state.UnitType, _ int) (string, bool) {
		return fmt.Sprintf("%s %d and %d", k.Name, k.AirAttack, k.AirDefence), k.AirAttack+k.AirDefence > 0
	})
	r.AddRules(core.Rule(rule, "Interception",
		fmt.Sprintf("Defending %s in a raided territory may rise against the raid. Its owner decides.", state.NameTypes(cfg.interceptors, prose.And)),
		lo.Ternary(escorts == nil, "", fmt.Sprintf("Where any could, %s may go with the bombers: name them in the BOMB order. Flak does not fire at them.", state.NameTypes(escorts, prose.And))),
		fmt.Sprintf("All then fight for %s before the flak, without supports, at these values for attack and defence: %s.", prose.Count(cfg.rounds, "round"), strings.Join(values, "; ")),
		"Aircraft that do so miss the battle for the territory, and may fly one zone if it falls.",
		"Our design: by default all rise, unless the raiders' values add up to more than theirs or the territory is attacked too."))
}

// ready lists the aircraft that could rise over a territory.
func (cfg *config) ready(t *core.Turn, z state.Zone) []state.Unit {
	return lo.Filter(t.Pos.Foes(t.Power, z), func(u state.Unit, _ int) bool { return slices.Contains(cfg.interceptors, u.Type) && !u.HasMoved() })
}

func isEscort(u state.Unit) bool { return u.Type.Escorts && !u.Type.Bombing }

// checkEscorts refuses those that could only waste their move.
func (cfg *config) checkEscorts(t *core.Turn) {
	for _, s := range t.Sorties {
		u, z := t.Pos.Find(lo.FirstOrEmpty(s.Units))
		if z == state.Nowhere || u.Mission != state.Bombing || !isEscort(u) || core.Refused(s.Order) {
			continue
		}
		var r *rules.Refusal
		switch name := t.Pos.Scenario.Board.Name(z); {
		case lo.EveryBy(combat.Raiders(t, z), isEscort):
			r = s.Order.Breaks(rule, "%s only escort a raid, and no bomber goes to %s.", prose.Capitalise(u.Type.Plural), name)
		case len(cfg.ready(t, z)) == 0:
			r = s.Order.Breaks(rule, "Nothing in %s can intercept, so the raid takes no escorts. Leave out the %s.", name, u.Type.Plural)
		}
		if r != nil {
			t.Refuse(s.Order, r)
		}
	}
}

func (cfg *config) play(t *core.Turn) {
	for z := range t.Battlefields() {
		raiders := combat.Raiders(t, z)
		if len(raiders) == 0 || len(cfg.ready(t, z)) == 0 {
			continue
		}
		raid := airBattle{turn: t, at: z, raiders: raiders, ready: cfg.ready(t, z), rounds: cfg.rounds}
		if t.IsDryRun() {
			raid.foresee()
		} else if rising := raid.choose(); len(rising) > 0 {
			combat.Fight(t, raid.engage(rising))
			if left := lo.Intersect(state.IDs(rising), state.IDs(t.Pos.Stacks[z])); len(left) > 0 {
				t.Record(state.Engaged{Units: left, Zone: t.Pos.Scenario.Board.Name(z)})
			}
		}
	}
}
