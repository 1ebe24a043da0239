// Package escort is the module that makes the escort of convoys a mission of its
// own (rules ES-1 to ES-18). Without it, convoys are a part of box 0 like any other.
//
// The module decides who can escort, what an escort may do, what it is worth in
// a combat and when it goes home. Where an escort sits is the core's:
// state.ConvoyBox, which is stored in the facts. Being in no patrol box is what
// keeps an escort out of presence (ES-11), searches (ES-8, ES-10, ES-16) and the
// enemy's search bonus (ES-12), so those rules have no code here.
package escort

import (
	"errors"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

const (
	modifiersOption = "effective-box-modifiers"

	topic         = "escorts"
	stay          = "stay"
	stayIfConvoys = "stay if convoys"
)

// Module is the escort rules. It has no settings.
type Module struct{}

// Register implements core.Module.
func (Module) Register(r *core.Registry) error {
	r.Verbs = append(r.Verbs, core.Verb{Read: readEscort, Verb: rules.Verb{
		Word: "ESCORT",
		Help: "Puts units that are at sea on escort. From port, end a SAIL or FLY with the word escort.",
		Examples: []string{
			"ESCORT Hood, Repulse", "SAIL Belfast, Sheffield from Liverpool to Faroes Gap escort", "FLY 120 Squadron to North Atlantic escort",
		},
	}})
	r.Topics = append(r.Topics, standing.Choice(topic, []string{"escort"},
		"Whether escorts stay at sea at the end of the turn (ES-18), and when their convoys are gone (ES-17).",
		stay, stayIfConvoys, standing.GoHome).ForConvoySide())
	r.Options = append(r.Options, rules.Switch(modifiersOption, "off",
		"When on, bombers, carriers and bad weather change the convoys' effective box as they do a search number (ES-15)."))
	r.Rules = append(r.Rules, ruleTexts()...)

	h := &r.Hooks
	h.Forbid = append(h.Forbid, forbid)
	h.ReturnToBase = append(h.ReturnToBase, returnToBase)
	h.MoveAdvice = append(h.MoveAdvice, moveAdvice)
	h.Choices = append(h.Choices, core.Choice{Label: "Escort the convoys", Command: func(u *state.Unit) core.Command { return order{u} }})
	h.Battle.ConvoysGone = append(h.Battle.ConvoysGone, convoysGone)
	return errors.Join(
		h.Escort.Provide("escort duty", "escorts", duty{}),
		h.Battle.Convoys.Provide("convoys in combat", "escorts", escortedConvoys{}),
	)
}

func moveAdvice(s *state.Side) (string, []string) {
	if !s.RunsConvoys() || !slices.ContainsFunc(s.Units, duty{}.Eligible) {
		return "", nil
	}
	return "Box 3 or 4 would make a face-up escort, and box 2 a face-down one.", []string{"SAIL ___ to ___ escort", "FLY ___ to ___ escort", "ESCORT ___"}
}
