package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
)

// Trial makes dry runs of many drafts that are much alike, and reads each order once.
type Trial struct {
	registry *core.Registry
	pos      *state.Position
	seat     rules.SeatContext
	read     func(string) ([]core.Command, error)
	// triesNeeded is what the stowage of a legal draft has taken.
	triesNeeded int
}

// trialStowageTries is small, since one tap on the board tries many orders that no stowage saves.
const trialStowageTries = 100

// NewTrial returns a trial for one of the scenario's seats.
func NewTrial(r *core.Registry, p *state.Position, b rules.SeatContext) *Trial {
	pw := p.Scenario.PowerOf(b.Seat)
	return &Trial{registry: r, pos: p, seat: b, read: family.ReadOnce(func(line string) ([]core.Command, error) { return parse.Commands(r, pw, line) })}
}

// Play makes one dry run. Where it refuses none of the orders, neither does Check.
func (tr *Trial) Play(orders []rules.Order) (*core.Turn, []rules.Verdict) {
	return tr.play(orders, new(min(tr.triesNeeded+trialStowageTries, maxStowageTries)))
}

// PlayInFull looks for a stowage as long as Check does. Later trials may look that much longer.
func (tr *Trial) PlayInFull(orders []rules.Order) (*core.Turn, []rules.Verdict) {
	budget := maxStowageTries
	t, verdicts := tr.play(orders, &budget)
	if !slices.ContainsFunc(t.Orders, core.Refused) {
		tr.triesNeeded = max(tr.triesNeeded, maxStowageTries-budget)
	}
	return t, verdicts
}

func (tr *Trial) play(orders []rules.Order, budget *int) (*core.Turn, []rules.Verdict) {
	list, verdicts := parseWith(tr.read, orders)
	t := dryRun(tr.registry, tr.pos, tr.seat, lo.Compact(list), false, budget)
	return t, withVerdictsOf(list, verdicts)
}

// Stages plays a dry run again, and returns the turn as it stands when each step begins.
// A step that the phase does not come to is left out.
func (tr *Trial) Stages(played *core.Turn) map[core.StepID]*core.Turn {
	t := core.NewDryRun(tr.registry, tr.pos, tr.seat)
	t.Stages = map[core.StepID]*core.Turn{}
	fileOrders(t, copyOrders(played.Orders))
	playOrders(t)
	return t.Stages
}
