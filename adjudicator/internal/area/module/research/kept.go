package research

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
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
}

// Kind implements rules.Fact.
func (diceKept) Kind() (string, int) { return "area.research-kept", 1 }

// Apply implements state.Fact.
func (k diceKept) Apply(f *state.Applier) {
	all := state.Of[laboratories](f.Pos)
	all.kept, all.rolled = lo.Assign(all.kept, map[rules.Seat]diceKept{f.Power(k.Power).Seat: k}), true
}

func (cfg *config) rollKept(t *core.Turn) {
	all := state.Of[laboratories](t.Pos)
	kept := all.kept[t.Power.Seat]
	g, found := lo.Find(cfg.undiscovered(t.Pos, t.Power), func(g *goal) bool { return g.name == kept.Goal })
	if found && !all.rolled && !t.IsDryRun() && cfg.noResearch(t) == "" {
		researchOrder{kept.Dice, g, cfg}.roll(t, rules.Number{}, keptDice)
	}
}

func ledger(p *state.Position) []rules.Entry {
	return lo.FilterMap(p.Scenario.Powers, func(pw *state.Power, _ int) (rules.Entry, bool) {
		kept := state.Of[laboratories](p).kept[pw.Seat]
		return rules.Entry{Subject: "research of " + pw.Title, State: diceText(kept.Dice) + " for " + kept.Goal}, kept.Dice > 0
	})
}
