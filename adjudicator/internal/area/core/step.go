package core

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
)

// Step is one step of a turn (WC-1). Its orders are carried out first, and then its actions.
type Step struct {
	ID     StepID
	Period Period
	// Openings are played before its orders.
	Openings, Actions []Action
	// EndsPhase, if set, is asked after a step of TurnStart whether the phase stops
	// there, so that the player sees a result before ordering the rest.
	EndsPhase func(*Turn) bool
}

// StepID names a step. The rulings on the step's orders stand under that name.
type StepID string

// The steps that every scenario has, in sequence.
const (
	DiplomacyStep  StepID = "diplomacy"
	PurchaseStep   StepID = state.Purchases
	CombatMoveStep StepID = "combat move"
	// DefenceStep is for what defenders do before any raid or battle.
	DefenceStep   StepID = "defence"
	RaidStep      StepID = "raids"
	BattleStep    StepID = "battles"
	AftermathStep StepID = "aftermath"
	NonCombatStep StepID = "non-combat move"
	PlacementStep StepID = "placement"
	// ReturnStep lands aircraft as ordered, once any new carrier is there.
	ReturnStep StepID = "return"
	// VoyageStep is for the ships that the judge sails without orders.
	VoyageStep  StepID = "voyages"
	LandingStep StepID = "landing"
	IncomeStep  StepID = "income"
	UpkeepStep  StepID = "upkeep"
)

// TurnParts are the steps that a scenario can put in sequence (SQ-1), as WC-1 has them. The battles follow the combat move.
func TurnParts() []StepID {
	return []StepID{PurchaseStep, CombatMoveStep, NonCombatStep, PlacementStep, IncomeStep}
}

// Period is a run of steps that are played together.
type Period int

// The periods of a turn, in sequence.
const (
	// TurnStart is played in every phase, so its orders say themselves when it is too late.
	TurnStart Period = iota
	// BeforeDice runs from the purchases to the end of the battles.
	BeforeDice
	AfterDice
	// TurnEnd closes a turn, whichever of its phases is the last. It takes no
	// orders, and a dry run leaves it out.
	TurnEnd
)

// Action is what the judge does in a step without an order.
type Action struct {
	// Segment heads its rulings and is part of its dice labels, so it must never change.
	Segment string
	Play    func(*Turn)
	// Certain marks a choice that rolls no die, so that a sample need make it only once.
	Certain bool
}

func baseSteps() []Step {
	return []Step{
		{ID: DiplomacyStep, Period: BeforeDice},
		{ID: PurchaseStep, Period: BeforeDice},
		{ID: CombatMoveStep, Period: BeforeDice},
		{ID: DefenceStep, Period: BeforeDice},
		{ID: RaidStep, Period: BeforeDice},
		{ID: BattleStep, Period: BeforeDice},
		{ID: AftermathStep, Period: BeforeDice},
		{ID: NonCombatStep, Period: AfterDice},
		{ID: PlacementStep, Period: AfterDice},
		{ID: ReturnStep, Period: AfterDice},
		{ID: VoyageStep, Period: TurnEnd},
		{ID: LandingStep, Period: TurnEnd},
		{ID: IncomeStep, Period: TurnEnd},
		{ID: UpkeepStep, Period: TurnEnd},
	}
}

// AddStep adds a step of a module's own, as the last of its period.
func (r *Registry) AddStep(step Step) {
	r.Steps = append(r.Steps, step)
	slices.SortStableFunc(r.Steps, func(a, b Step) int { return cmp.Compare(a.Period, b.Period) })
}

// AddAction has the judge do something in a step, after the actions that it has already.
func (r *Registry) AddAction(id StepID, segment string, play func(*Turn)) {
	step := r.step(id)
	step.Actions = append(step.Actions, Action{Segment: segment, Play: play})
}

// AddChoice is AddAction for one that is Certain.
func (r *Registry) AddChoice(id StepID, segment string, play func(*Turn)) {
	step := r.step(id)
	step.Actions = append(step.Actions, Action{Segment: segment, Play: play, Certain: true})
}

// MoveStep puts a step just before another, and gives it a period.
func (r *Registry) MoveStep(id, before StepID, period Period) {
	step := *r.step(id)
	step.Period = period
	r.Steps = slices.DeleteFunc(r.Steps, func(s Step) bool { return s.ID == id })
	r.Steps = slices.Insert(r.Steps, slices.IndexFunc(r.Steps, func(s Step) bool { return s.ID == before }), step)
}

// Rearrange has a power's steps moved, in a registry of its own, once all the modules are loaded.
func (r *Registry) Rearrange(pw *state.Power, move func(own *Registry)) {
	r.rearranged = lo.Assign(r.rearranged, map[*state.Power]func(*Registry){pw: move})
}

// Seal ends the loading. Nothing may be added after it.
func (r *Registry) Seal() {
	r.byPower = map[*state.Power]*Registry{}
	for _, pw := range r.Scenario.Powers {
		if r.byPower[pw] = r; r.rearranged[pw] != nil {
			own := *r
			own.Steps, r.byPower[pw] = slices.Clone(r.Steps), &own
			r.rearranged[pw](&own)
		}
	}
}

// For returns the registry with the steps in the sequence of a power's turn (SQ-1).
func (r *Registry) For(pw *state.Power) *Registry { return cmp.Or(r.byPower[pw.Leader()], r) }

// AddOpening has the judge do something in a step before its orders are carried out.
func (r *Registry) AddOpening(id StepID, segment string, play func(*Turn)) {
	step := r.step(id)
	step.Openings = append(step.Openings, Action{Segment: segment, Play: play})
}

// AddFirstOpening is AddOpening for what comes before the step's other openings.
func (r *Registry) AddFirstOpening(id StepID, segment string, play func(*Turn)) {
	step := r.step(id)
	step.Openings = slices.Insert(step.Openings, 0, Action{Segment: segment, Play: play})
}

// FirstOf returns the step with which a period begins.
func (r *Registry) FirstOf(period Period) StepID {
	return lo.FindOrElse(r.Steps, Step{}, func(s Step) bool { return s.Period == period }).ID
}

// PeriodOf returns the period to which a step belongs.
func (r *Registry) PeriodOf(id StepID) Period { return r.step(id).Period }

// step panics at a step that was never added, which is a mistake in a module's code.
func (r *Registry) step(id StepID) *Step {
	for i := range r.Steps {
		if r.Steps[i].ID == id {
			return &r.Steps[i]
		}
	}
	panic("area: there is no step " + id)
}
