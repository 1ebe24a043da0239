package core

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Hooks are the points at which modules change the base rules. A list is consulted
// in the sequence of the modules. A family.Single replaces a rule, so it has one
// provider at most. Where units may go is in the scenario's Access.
type Hooks struct {
	// Prelude is a phase before round 1.
	Prelude family.Single[Prelude]

	// Purchasables sell the types of unit that are off the board.
	Purchasables map[*state.UnitType]Purchasable
	// Recruitment has a say in buying and placing units.
	Recruitment family.Single[RecruitmentRule]
	// Grants give units for nothing.
	Grants []Grant

	// Missions are what units can be sent to do in place of joining a battle.
	Missions []MissionRule
	// Supports gives the table of supports in a position, in place of artillery's alone.
	Supports family.Single[func(*state.Position) []battle.Support]

	// Stacking limits how many units share a zone.
	Stacking family.Single[StackingRule]
	// Freight says what a laden transport carries, after "carries".
	Freight family.Single[string]
	// NewOwner says, in place of WC-13, who gets a captured territory and by which rule.
	NewOwner family.Single[func(p *state.Position, taker *state.Power, z state.Zone) (owner *state.Power, rule string)]

	// TurnBegins is what the judge does as a power's turn begins, before its player
	// is asked for orders. It is played again ahead of those orders, in case a gamemaster
	// gave the power its turn, so a second call must do nothing.
	TurnBegins []func(*Turn)
	// TurnSkipped is played in place of the turn of a power that has nothing left.
	TurnSkipped []func(*Turn, *state.Power)
	// RoundEnds comes before the test for victory.
	RoundEnds []func(*Turn)
	// Silenced report whether the mover's ships may not bombard from a sea zone.
	Silenced []func(*state.Position, state.Zone) bool
	// Entered is played as the turn's power takes a territory without entering it, and
	// returns a sentence if anything came of that.
	Entered []func(*Turn, state.Zone) string

	// ResearchDice gives a power dice that it rolls as its next turn begins.
	ResearchDice family.Single[func(t *Turn, pw *state.Power, dice int)]
	// Defences change how a unit fights in a battle of the mover's that it defends in.
	Defences []func(*Turn, state.Unit, *battle.Type) *battle.Type
	// Assaults are played in each territory once the troops are ashore, before its battle.
	Assaults []func(*Turn, state.Zone)
	// Losses give facts that go with the loss of some units in any fighting.
	Losses []func(*Turn, []state.Unit) []rules.Fact

	// Takings return a sentence and facts for money that a power has collected or plundered or, below 0, lost to bombers.
	Takings []func(*state.Position, *state.Power, int) (string, []rules.Fact)
	// Income adds lines to a power's income statement.
	Income []func(*state.Position, rules.Options, *Statement)
	// Collections add the lines that need dice, as a power collects.
	Collections []func(*Turn, *Statement)
	// Convoys say how many transports a power needs in a sea zone as its turn ends. One ship serves them all.
	Convoys []func(*state.Position, *state.Power, state.Zone) int

	// Reminders return what needs the mover's attention, for receipts and the order
	// form, and lines for the form.
	Reminders []func(*Turn) (alerts, lines []string)
	// Briefings add a sentence, or nothing, to a briefing that the scenario leaves to the judge.
	Briefings []func(*state.Power) string
	// Ledger lists a module's state. It must leave nothing out, since positions
	// with equal ledgers are taken to play alike.
	Ledger []func(*state.Position) []rules.Entry
}

// Prelude is a phase before round 1 in which several powers act at once. Each is
// resolved alone, so no power's orders may bear on another's.
type Prelude interface {
	// Name names the phase.
	Name() string
	// Duties lists who must act. With none, the phase is left out.
	Duties(*state.Position, rules.Options) []rules.Duty
	// Admit refuses an order that has no place in the phase.
	Admit(*Turn, *ParsedOrder) *rules.Refusal
	// Play plays one power's part.
	Play(*Turn)
	// Execute carries out an order in place of its command's own method.
	Execute(*Turn, *ParsedOrder) (Result, *rules.Refusal)
	// Advise adds to the note of a dry run's last order.
	Advise(t *Turn, last *ParsedOrder)
}

// Purchasable is something on the price list that a module keeps track of by itself.
type Purchasable interface {
	// Buy is called before the price is paid, and returns a note.
	Buy(t *Turn, o *ParsedOrder, count int) (string, *rules.Refusal)
	// Place carries out PLACE, and returns a note.
	Place(t *Turn, o *ParsedOrder, count int, z state.Zone) (string, *rules.Refusal)
	// RefuseMove answers an order to MOVE it.
	RefuseMove() *rules.Refusal
}

// RecruitmentRule limits where new units come from.
type RecruitmentRule interface {
	// Enlist takes what a purchase costs besides money, and returns a note.
	Enlist(t *Turn, o *ParsedOrder, l state.Lot) (string, *rules.Refusal)
	// PlaceWithoutFactory places what it can of a lot without a factory, and says how many.
	PlaceWithoutFactory(t *Turn, o *ParsedOrder, l state.Lot, z state.Zone) (int, *rules.Refusal)
	// Affords is how many of a type a power can enlist.
	Affords(p *state.Position, pw *state.Power, k *state.UnitType) int
	// Room is how many of a type can be mustered in a territory, and whether
	// that type may be placed there at all.
	Room(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) (int, bool)
}

// StackingRule limits how many units may come together in a zone.
type StackingRule interface {
	// Admit judges an order by its facts, which are all those of the trial.
	Admit(trial *Turn, o *ParsedOrder) *rules.Refusal
	// Room is how many more of a type a power may place in a zone.
	Room(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) int
}

// Grant gives powers units that cost nothing and need no factory.
type Grant interface {
	// Give adds this turn's units to the mover's reserve.
	Give(*Turn)
	// Gives reports whether a power gets units of a type.
	Gives(*state.Power, *state.UnitType) bool
	// Obstacle says what keeps those units out of a territory, if anything does.
	Obstacle(*state.Position, *state.Power, state.Zone) state.Obstacle
	// Hint is a sentence, or nothing, for a power that can buy no units and tries to.
	Hint(*state.Power) string
}

// MissionRule is a mission that keeps its units out of the ordinary battle, and
// ends the move of any that are not aircraft. An action of RaidStep plays it.
type MissionRule struct {
	Mission state.Mission
	// Rule allows it. Purpose stands before the target in a ruling: "to bomb".
	Rule, Purpose string
	// InPlace lets units undertake it in the zone where they are.
	InPlace bool
	Check   func(*Turn, *ParsedOrder, Strike) *rules.Refusal
}

// Strike is a move with a mission.
type Strike struct {
	From, To state.Zone
	// Ordered is the units as the order gives them, and Going has numbers for "all".
	Ordered, Going []state.Lot
	// Target is the facility that it names, or nil.
	Target *state.UnitType
}

// Supports is the table of supports in a position, or nil for the standard one.
func (r *Registry) Supports(p *state.Position) []battle.Support {
	if table, ok := r.Hooks.Supports.Get(); ok {
		return table(p)
	}
	return nil
}

// NoteTakings adds what the hooks make of a sum to a ruling and its facts.
func (t *Turn) NoteTakings(pw *state.Power, sum int, text *string, facts ...rules.Fact) []rules.Fact {
	for _, note := range t.Registry.Hooks.Takings {
		sentence, more := note(t.Pos, pw, sum)
		*text, facts = prose.Join(" ", *text, sentence), append(facts, more...)
	}
	return facts
}

// Mission returns the rule of a mission, or the zero rule for an ordinary move or attack.
func (h *Hooks) Mission(m state.Mission) (MissionRule, bool) {
	return lo.Find(h.Missions, func(rule MissionRule) bool { return rule.Mission == m })
}

// GrantOf returns the grant that gives a power units of a type, or nil.
func (h *Hooks) GrantOf(pw *state.Power, k *state.UnitType) Grant {
	return lo.FindOrElse(h.Grants, nil, func(g Grant) bool { return g.Gives(pw, k) })
}

// AddPurchasable takes a type of unit off the board, and has a module sell it.
func (r *Registry) AddPurchasable(k *state.UnitType, seller Purchasable) {
	if r.Hooks.Purchasables == nil {
		r.Hooks.Purchasables = map[*state.UnitType]Purchasable{}
	}
	k.OffBoard, r.Hooks.Purchasables[k] = true, seller
}

// OpenPrelude returns the prelude and its duties, or nil unless a position is waiting for it.
func (r *Registry) OpenPrelude(p *state.Position, options rules.Options) (Prelude, []rules.Duty) {
	if prelude, ok := r.Hooks.Prelude.Get(); ok && !p.Begun {
		if duties := prelude.Duties(p, options); len(duties) > 0 {
			return prelude, duties
		}
	}
	return nil, nil
}
