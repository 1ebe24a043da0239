package core

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// Module is a set of rules that a scenario can ask for by name.
type Module interface {
	// Register adds the module's verbs, standing orders, options, rule texts and
	// hooks. It fails if another module has taken a hook that allows only one.
	Register(*Registry) error
}

// Registry is the rules of one scenario: the core's, and what its modules have
// added. It never changes once the scenario is loaded.
type Registry struct {
	Verbs  []Verb
	Topics standing.Topics
	// Questions are what a player can ask to be asked about (AK-3).
	Questions []ask.Topic
	Options   []rules.Option
	Rules     []rules.Rule
	Hooks     Hooks
}

// NewRegistry returns the core's rules for a scenario.
func NewRegistry(s *state.Scenario) *Registry {
	r := &Registry{
		Verbs: coreVerbs(), Topics: standing.CoreTopics(), Questions: battle.QuestionTopics(), Options: coreOptions(s),
		Rules: append(coreRules(s), conditionRules()...),
	}
	if s.Fog != nil {
		r.Verbs, r.Options = append(r.Verbs, reconVerb()), append(r.Options, rules.FogOptions()...)
		r.Rules = slices.Concat(r.Rules, rules.FogRules(), fogRules(s.Fog))
	}
	return r
}

// AskTerms says what a scenario's players can ask to be asked.
func (g Game) AskTerms() ask.Terms {
	return ask.Terms{
		Topics: g.Registry.Questions, EachRound: `"After each round" is surprise and breaking off.`,
		Kind: standing.Vocabulary(g.Pos.Scenario, condition.OfBattle).Kind,
		FindPlace: func(words syntax.Words) (string, error) {
			place, err := g.Pos.Scenario.PlaceNames.Find(words.String())
			if err != nil {
				return "", err
			}
			return place.Name, nil
		},
	}
}

func coreOptions(s *state.Scenario) []rules.Option {
	return []rules.Option{
		rules.Switch(state.PresenceOption, "on", "Enemy warships and aircraft slow surface ships (SB-3)."),
		rules.Switch(state.OilOption, "on", "Turning a unit face up, or keeping an escort at sea, costs fuel (SB-11)."),
		{Name: state.LastTurnOption, Default: strconv.Itoa(s.Turns), Min: 1, Max: s.Turns, Help: "Shortens the game. The deliveries needed shrink in proportion."},
		{Name: state.DeliveriesOption, Default: strconv.Itoa(s.Needed), Min: 1, Max: state.MaxStock,
			Help: fmt.Sprintf("What %s must deliver in %d turns. Change it to give a handicap.", s.ConvoySide().Name, s.Turns)},
	}
}

// Hooks is where modules change play.
type Hooks struct {
	// Escort lets units be posted to state.ConvoyBox. Without it, an order to
	// escort is understood and refused.
	Escort family.Single[EscortDuty]
	// Forbid may refuse an action by a unit that is on the map.
	Forbid []func(t *Impulse, o *ParsedOrder, u *state.Unit, action Action) *rules.Refusal
	// ReturnToBase is called for each side at the end of a turn, after its patrols
	// have stayed or gone home (SB-11).
	ReturnToBase []func(*Phase, *state.Side)
	// MoveAdvice adds a sentence and lines to the part of a side's order form
	// that offers moves.
	MoveAdvice []func(*state.Side) (sentence string, formLines []string)
	// Choices are buttons on the board for the units that a player has picked.
	Choices []Choice

	Battle battle.Hooks
}

// Choice is an order that is offered wherever the rules accept it for every picked unit.
type Choice struct {
	Label   string
	Command func(*state.Unit) Command
}

// EscortDuty decides which units can sit with the convoys, and which way up.
type EscortDuty interface {
	// Eligible reports whether a unit could ever escort.
	Eligible(*state.Unit) bool
	// Facing says how a unit would escort from the highest box that it holds or
	// can reach, if it could.
	Facing(u *state.Unit, topBox int) (faceDown, ok bool)
	// Assign judges an order to escort in an area, given that box.
	Assign(t *Impulse, o *ParsedOrder, u *state.Unit, area *state.Place, topBox int) (Posting, *rules.Refusal)
	// RefuseConvoys answers an order that convoy points should escort.
	RefuseConvoys() *rules.Refusal
}

// EscortDuty returns what a module provided, or else rules by which nothing escorts.
func (r *Registry) EscortDuty() EscortDuty {
	if provided, ok := r.Hooks.Escort.Get(); ok {
		return provided
	}
	return noEscorts{}
}

type noEscorts struct{}

func (noEscorts) Eligible(*state.Unit) bool                   { return false }
func (noEscorts) Facing(*state.Unit, int) (faceDown, ok bool) { return false, false }

func (n noEscorts) Assign(*Impulse, *ParsedOrder, *state.Unit, *state.Place, int) (Posting, *rules.Refusal) {
	return Posting{}, n.RefuseConvoys()
}

func (noEscorts) RefuseConvoys() *rules.Refusal {
	return rules.Refuse("SB-2", "This scenario has no escort duty. Units in box 0 fight beside the convoys there.")
}
