package need

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// toll is the worth of what a power has destroyed in a round. As a fact, it adds to that.
type toll struct {
	By    rules.Seat `json:"by"`
	Worth int        `json:"worth"`
	Round int        `json:"round"`
}

// tolls is the state: each power's latest.
type tolls map[rules.Seat]toll

// Kind implements rules.Fact.
func (toll) Kind() (string, int) { return "area.toll-taken", 1 }

// Apply implements state.Fact.
func (t toll) Apply(f *state.Applier) {
	all := state.Of[tolls](f.Pos)
	t.Worth += all.of(t.By, t.Round)
	*all = lo.Assign(*all, tolls{t.By: t})
}

func (all tolls) of(seat rules.Seat, round int) int {
	return lo.Ternary(all[seat].Round == round, all[seat].Worth, 0)
}

func (r *Reader) readDestroyed(w schema.Number) need {
	s, least := r.loader.Scenario, r.loader.Number(w, "destroyed", 1)
	if !r.takesTolls {
		r.takesTolls = true
		state.Attach(s.Opening, tolls{})
		r.registry.AddFacts(toll{})
		r.registry.Hooks.Losses = append(r.registry.Hooks.Losses, takeToll)
		r.registry.Hooks.Ledger = append(r.registry.Hooks.Ledger, tollLedger)
	}
	words := fmt.Sprintf("destroyed units of other powers worth %s this round", s.Cash(least))
	return plain{func(p *state.Position, powers []*state.Power) bool {
		return state.Of[tolls](p).of(powers[0].Leader().Seat, p.Round) >= least
	}, have, words, words}
}

func takeToll(t *core.Turn, lost []state.Unit) []rules.Fact {
	worth := lo.SumBy(lost, func(u state.Unit) int {
		return lo.Ternary(u.Owner != t.Pos.Scenario.Neutral && t.Pos.Enemies(t.Power, u.Owner), u.Type.Cost, 0)
	})
	return lo.Ternary(worth == 0, nil, []rules.Fact{toll{By: t.Power.Leader().Seat, Worth: worth, Round: t.Pos.Round}})
}

func tollLedger(p *state.Position) []rules.Entry {
	return lo.FilterMap(p.Scenario.Powers, func(pw *state.Power, _ int) (rules.Entry, bool) {
		worth := state.Of[tolls](p).of(pw.Seat, p.Round)
		return rules.Entry{Subject: "destroyed by " + pw.Title + " this round", State: p.Scenario.Cash(worth)}, worth > 0
	})
}
