package research

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Dice that are rolled again each turn until they succeed.

// keptDice tells their labels from those of the dice that are bought in the turn.
const keptDice = "kept"

// laboratories is the module's state.
type laboratories struct {
	kept map[rules.Seat]diceKept
	// rolled is set once the mover has rolled any in this turn.
	rolled bool
}

// BeginTurn implements state.TurnScoped.
func (l *laboratories) BeginTurn() { l.rolled = false }

// diceKept gives what a power rolls as its next turn begins.
type diceKept struct {
	Power rules.Seat `json:"power"`
	Dice  int        `json:"dice,omitempty"`
	Goal  string     `json:"goal,omitempty"`
	// Given is set if they have grown by a gift, and not by a roll.
	Given bool `json:"given,omitempty"`
}

// Kind implements rules.Fact.
func (diceKept) Kind() (string, int) { return "area.research-kept", 1 }

// Apply implements state.Fact.
func (k diceKept) Apply(f *state.Applier) {
	all := state.Of[laboratories](f.Pos)
	all.kept, all.rolled = lo.Assign(all.kept, map[rules.Seat]diceKept{f.Power(k.Power).Seat: k}), all.rolled || !k.Given
}

// Reversal is the adjustment that takes back a gift. It takes any earlier gifts that have no goal yet too.
func (k diceKept) Reversal(before *state.Position) string {
	if had := state.Of[laboratories](before).kept[k.Power]; had.Goal != "" {
		return fmt.Sprintf("SET research %s %s for %s", k.Power, diceText(had.Dice), had.Goal)
	}
	return fmt.Sprintf("SET research %s none", k.Power)
}

func (cfg *config) rollKept(t *core.Turn) {
	all := state.Of[laboratories](t.Pos)
	kept := all.kept[t.Power.Seat]
	open := cfg.undiscovered(t.Pos, t.Power)
	if kept.Dice == 0 || len(open) == 0 || all.rolled || t.IsDryRun() || cfg.noResearch(t) != "" {
		return
	}
	named := func(name string) *goal { return lo.FindOrElse(open, nil, func(g *goal) bool { return g.name == name }) }
	g := named(kept.Goal)
	if kept.Goal == "" { // they were a gift
		g = cmp.Or(named(t.StandingOn(t.Power, giftTopic, state.Nowhere)), open[0])
	}
	if g != nil {
		researchOrder{kept.Dice, g, cfg}.roll(t, rules.Number{}, keptDice)
	}
}

// giftTopic is the standing order that aims the dice which triggers give.
const giftTopic, firstOpen = "gifts", "first open"

// giftLine is that of the first trigger's effect that gives dice, or 0.
func giftLine(f *schema.Scenario) int {
	effects := lo.FlatMap(f.Triggers, func(g schema.Trigger, _ int) []schema.Effect { return g.Does })
	return lo.FindOrElse(effects, schema.Effect{}, func(e schema.Effect) bool { return e.Dice.Line > 0 }).Dice.Line
}

func (cfg *config) addGifts(s *module.Setup) {
	if giftLine(s.File) == 0 {
		return
	}
	module.Provide(s, &s.Registry.Hooks.ResearchDice, "research dice", func(t *core.Turn, pw *state.Power, dice int) {
		kept := state.Of[laboratories](t.Pos).kept[pw.Seat]
		t.Do(diceKept{Power: pw.Seat, Dice: min(kept.Dice+dice, maxDice), Goal: kept.Goal, Given: true})
	})
	s.Registry.AddTopics(core.Topic{
		Name: giftTopic, Default: firstOpen, Answers: names(cfg.goals), Concerns: func(pw *state.Power) bool { return !slices.Contains(cfg.without, pw) },
		Help: fmt.Sprintf(`What the research dice that events give you go toward, unless you keep others: "%s %s".`, giftTopic, cfg.goals[0].name),
		Read: func(w syntax.Words) (string, error) {
			if syntax.Is(w.String(), firstOpen) {
				return firstOpen, nil
			}
			g, err := cfg.readGoal(s.Scenario, w.Trim("for", "toward"))
			return g.name, err
		},
	})
}

// setKept reads a power, and then "none" or the words of a RESEARCH.
func (cfg *config) setKept(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := phrase.CutPlayer(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	if pw = pw.Leader(); w.Starts("none", "0") {
		return pw.Subject() + " keeps no research dice.", []rules.Fact{diceKept{Power: pw.Seat}}, nil
	}
	orders, err := cfg.readResearch(p.Scenario, pw, w)
	if err != nil {
		return "", nil, err
	}
	r, _ := orders[0].(researchOrder)
	if !slices.Contains(cfg.undiscovered(p, pw), r.goal) {
		return "", nil, rules.Refuse("TE-1", "%s has nothing to discover in %s.", pw.Subject(), r.goal.name)
	}
	return fmt.Sprintf("%s keeps %s for %s, to roll as its next turn begins.", pw.Subject(), diceText(r.dice), r.goal.name),
		[]rules.Fact{diceKept{Power: pw.Seat, Dice: r.dice, Goal: r.goal.name}}, nil
}

func ledger(p *state.Position) []rules.Entry {
	return lo.FilterMap(p.Scenario.Powers, func(pw *state.Power, _ int) (rules.Entry, bool) {
		kept := state.Of[laboratories](p).kept[pw.Seat]
		return rules.Entry{Subject: "research of " + pw.Title, State: diceText(kept.Dice) + " for " + cmp.Or(kept.Goal, "any goal")}, kept.Dice > 0
	})
}
