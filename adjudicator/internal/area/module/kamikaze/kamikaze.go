// Package kamikaze is the module of attacks on ships that a power makes with tokens, in the enemy's turn (AD-3).
package kamikaze

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

const (
	rule  = "AD-3"
	topic = "kamikaze"

	always, never = "always", "never"
	usualDrop     = 20
	// maxTokens bounds the outcomes that a standing order weighs.
	maxTokens = 50
)

// corps is one power's kamikaze.
type corps struct {
	power         *state.Power
	hitsOn        int
	targets       []*state.UnitType
	zones         map[state.Zone][]*state.Switch
	withoutBattle bool
	// token is nil unless more can be bought.
	token *state.UnitType
}

type config []*corps

// Load switches the module on if the scenario has the section "kamikaze".
func Load(s *module.Setup) {
	l, r := s.Loader, s.Registry
	if len(s.File.Kamikaze) == 0 {
		return
	}
	l.Under("kamikaze")
	var cfg config
	first := stock{tokens: map[rules.Seat]int{}}
	for _, w := range s.File.Kamikaze {
		c := loadCorps(l, w)
		l.Require(!lo.HasKey(first.tokens, c.power.Seat) && w.Tokens.Value <= maxTokens, w.Power.Line, "a power is listed once, with %d tokens at most", maxTokens)
		cfg, first.tokens[c.power.Seat] = append(cfg, c), l.Number(w.Tokens, "tokens", 0)
	}
	if l.Failed() {
		return
	}
	state.Attach(s.Scenario.Opening, first)
	r.AddFacts(tokensSet{})
	for _, c := range lo.Filter(cfg, func(c *corps, _ int) bool { return c.token != nil }) {
		r.AddPurchasable(c.token, seller{})
	}
	r.AddSetting("kamikaze POWER N", setTokens)
	r.AddTopics(core.Topic{
		Name: topic, Synonyms: []string{"kamikazes"}, Default: module.ThresholdText(usualDrop), Answers: []string{always, never, module.ThresholdText(2 * usualDrop)}, Local: true,
		Concerns: func(pw *state.Power) bool { return lo.HasKey(first.tokens, pw.Seat) },
		Read:     func(w syntax.Words) (string, error) { return read(s.Scenario, w) },
		Help: `When you spend tokens on ships: "kamikaze never", "kamikaze always", "kamikaze if it lowers their odds by 30%", or a number and a target, ` +
			`as in "kamikaze 2 at carrier". For one sea zone, name it.`,
	})
	r.AddQuestions(ask.Topic{Name: topic, Synonyms: []string{"kamikazes"}, Help: "which ships your kamikaze attack, and with how many tokens (AD-3)."})
	r.AddChoice(core.DefenceStep, "kamikaze", cfg.assign)
	r.AddAction(core.DefenceStep, "kamikaze", cfg.strike)
	r.Hooks.Silenced = append(r.Hooks.Silenced, wasStruck)
	r.Hooks.Ledger = append(r.Hooks.Ledger, cfg.ledger)
	s.Present.Drawings = append(s.Present.Drawings, cfg.draw)
	s.Present.Sections = append(s.Present.Sections, func(p *state.Position, _ *state.Power) []view.Section {
		return compose.SectionIfAny("", compose.List(lo.FilterMap(cfg, func(c *corps, _ int) (string, bool) {
			return fmt.Sprintf("%s has %s (AD-3).", c.power.Subject(), prose.Count(c.tokens(p), "kamikaze token")), c.tokens(p) > 0
		})...))
	})
	r.AddRules(core.Rule(rule, "Kamikaze", append(lo.Map(cfg, func(c *corps, _ int) string { return c.terms(s.Scenario) }),
		"All tokens are assigned after any scramble and before the first die, and all are spent. Hits count at once, with no reply. Even after a miss, nothing bombards from that zone.",
		fmt.Sprintf("Our design: by default the fewest tokens are spent that lower the attacker's chance there, or of a landing from there, by %d points, "+
			"on the ships that are easiest to sink.", usualDrop))...))
}

func loadCorps(l *load.Loader, w schema.KamikazeConfig) *corps {
	c := &corps{power: l.Power(w.Power), hitsOn: l.Number(w.HitsOn, "hits-on", 1), targets: l.UnitTypes(w.Targets), zones: map[state.Zone][]*state.Switch{}, withoutBattle: w.WithoutBattle}
	l.Require(c.hitsOn <= battle.Faces, w.HitsOn.Line, "hits-on may be %d at most", battle.Faces)
	if w.SoldAs.Value != "" {
		c.token = l.UnitType(w.SoldAs)
	}
	for _, k := range c.targets {
		l.Require(k.Domain == battle.Sea && (k.HitPoints <= 1 || l.Scenario.DamageLasts), w.Power.Line, "the target %s must be a ship, and needs lasting-damage if it survives a hit", k.Name)
	}
	for _, list := range w.Zones {
		for _, z := range l.SeaZones(list.In) {
			c.zones[z] = append(c.zones[z], l.While(list.While))
		}
	}
	return c
}

func (c *corps) terms(s *state.Scenario) string {
	return fmt.Sprintf("In an enemy's turn %s may spend tokens on the mover's %s in %s%s. Each hits on %d or less.%s", c.power.Name, state.NameTypes(c.targets, prose.And),
		prose.And(s.Board.Names(slices.Sorted(maps.Keys(c.zones)))), lo.Ternary(c.withoutBattle, "", ", where there is a battle or a landing"), c.hitsOn,
		lo.Ternary(c.token == nil, "", " It can BUY more, which count at once."))
}

// read takes the usual answers, and "2 at carrier".
func read(s *state.Scenario, w syntax.Words) (string, error) {
	if answer, ok := module.Threshold(w); ok {
		return answer, nil
	}
	if answer, err := phrase.Choice(always, never)(w); err == nil {
		return answer, nil
	}
	figure, target, _ := w.Around("at", "on", "against")
	if n, counted := figure.Trim("token", "tokens", "spend").Number(1, maxTokens); counted {
		k, err := s.UnitNames.Find(target.Trim("a", "the", "each").String())
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("%d at %s", n, k.Name), nil
	}
	return "", rules.Refuse(rule, `Write "kamikaze always", "kamikaze never", "kamikaze %s" or "kamikaze 2 at carrier".`, module.ThresholdText(usualDrop))
}

// ships lists what the corps could attack in a zone now, the easiest to sink first and of those the dearest.
func (c *corps) ships(t *core.Turn, z state.Zone) []state.Unit {
	if c.tokens(t.Pos) == 0 || !t.Pos.Enemies(t.Power, c.power) || !slices.ContainsFunc(c.zones[z], t.Pos.IsOn) ||
		!c.withoutBattle && !combat.HasBattle(t, z) && len(combat.Beaches(t, z)) == 0 {
		return nil
	}
	ships := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && slices.Contains(c.targets, u.Type) })
	slices.SortStableFunc(ships, func(a, b state.Unit) int { return cmp.Or(hitsToSink(a)-hitsToSink(b), b.Type.Cost-a.Type.Cost) })
	return ships
}

func hitsToSink(u state.Unit) int { return max(u.Type.HitPoints, 1) - u.Hits() }

func (cfg config) assign(t *core.Turn) {
	for _, c := range cfg {
		for _, z := range slices.Sorted(maps.Keys(c.zones)) {
			d := decision{corps: c, turn: t, at: z, ships: c.ships(t, z)}
			if len(d.ships) == 0 {
				continue
			}
			name := t.Pos.Scenario.Board.Name(z)
			if t.IsDryRun() {
				t.Reactions = append(t.Reactions, core.Reaction{At: z, What: topic})
				if o := combat.Sender(t, z); o != nil {
					o.AddNote("%s has %s for %s (AD-3).", c.power.Subject(), prose.Count(c.tokens(t.Pos), "kamikaze token"), name)
				}
			} else if aims := d.choose(); len(aims) > 0 {
				left := c.tokens(t.Pos) - len(aims)
				t.Rule(rules.Ruling{Rule: rule, Seat: c.power.Seat, Tags: []string{topic}, Text: fmt.Sprintf("%s spent %s in %s, and has %d left.", c.power.Subject(), prose.Count(len(aims), "kamikaze token"), name, left)},
					tokensSet{Power: c.power.Seat, Left: left, Zone: name, Ships: state.IDs(aims)})
			}
		}
	}
}

// strike rolls for the tokens that have been assigned.
func (cfg config) strike(t *core.Turn) {
	for _, spent := range lo.Ternary(t.IsDryRun() || t.Pos.AfterDice, nil, state.Of[stock](t.Pos).spent) {
		c, _ := lo.Find(cfg, func(c *corps) bool { return c.power.Seat == spent.Power })
		z, label := t.Pos.Scenario.Board.ByName[spent.Zone], dice.Label{Rule: rule, Seat: string(spent.Power), Place: spent.Zone, Unit: topic}
		for _, ship := range t.Pos.Units(z, func(u state.Unit) bool { return slices.Contains(spent.Ships, u.ID) }) {
			tokens, hits := lo.Count(spent.Ships, ship.ID), 0
			for range tokens {
				if label.Index++; t.Resolution.Roll(label, battle.Faces) <= c.hitsOn {
					hits++
				}
			}
			facts, result := harm(t, z, ship, hits)
			t.Rolled = true
			t.Rule(rules.Ruling{
				Rule: rule, Seat: spent.Power, Luck: []rules.Luck{{Seat: spent.Power, Expected: 100 * tokens * c.hitsOn / battle.Faces, Scored: 100 * hits}},
				Text: fmt.Sprintf("%s: %d kamikaze at %d attacked %s, which was %s.", spent.Zone, tokens, c.hitsOn, state.NameForces([]state.Unit{ship}), result),
			}, facts...)
		}
		t.Record(engaged(t, z))
		combat.SettleGuests(t, z)
	}
}

// harm returns the facts of some hits on a ship, and the word for them.
func harm(t *core.Turn, z state.Zone, ship state.Unit, hits int) ([]rules.Fact, string) {
	switch {
	case hits == 0:
		return nil, "unhurt"
	case hits < hitsToSink(ship):
		return []rules.Fact{t.Pos.SetDamage(z, ship, ship.Hits()+hits)}, "damaged"
	}
	facts, cargo := combat.Sink(t, z, []state.Unit{ship})
	return facts, "sunk" + cargo
}

// engaged marks a zone as fought in, for the map and for disputes. It leaves out the ships that lay there, which keep their move.
func engaged(t *core.Turn, z state.Zone) rules.Fact {
	guns := t.Pos.Units(z, func(u state.Unit) bool {
		return u.Owner == t.Power && u.MovesUsed > 0 && t.Pos.WithTechnologies(u.Owner, u.Type).Bombard
	})
	return state.Engaged{Units: state.IDs(guns), Zone: t.Pos.Scenario.Board.Name(z)}
}

// wasStruck reports whether a token has been spent in a zone in this turn.
func wasStruck(p *state.Position, z state.Zone) bool {
	return slices.ContainsFunc(state.Of[stock](p).spent, func(spent tokensSet) bool { return spent.Zone == p.Scenario.Board.Name(z) })
}
