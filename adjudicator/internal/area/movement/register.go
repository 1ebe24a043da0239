// Package movement holds the rules of MOVE: when a move is played, the way that it
// takes, transports, and where aircraft land.
package movement

import (
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/syntax"
)

// Register adds the landing of aircraft to the turn, and the standing order that steers it.
func Register(r *core.Registry) {
	r.AddTopics(core.Topic{
		Name: aircraftTopic, Synonyms: []string{"planes", "stranded"}, Default: "safest", Answers: []string{nearestField},
		Help: `Where the judge lands aircraft that you leave in the air, or whose carrier sinks: "aircraft safest", "aircraft nearest", or "aircraft toward" a place.`,
		Read: func(w syntax.Words) (string, error) {
			if w = w.Trim("land"); !w.Starts("toward", "towards", "to") {
				return phrase.Choice("safest", nearestField)(w)
			}
			z, err := phrase.ReadZone(r.Scenario, w[1:])
			return towardField + r.Scenario.Board.Name(z), err
		},
	})
	r.AddAction(core.AftermathStep, "after the battles", divertDefenders)
	r.AddAction(core.ReturnStep, "aircraft", flyHome)
	r.AddAction(core.LandingStep, "aircraft", landAircraft)
}

// The standing order on where the judge lands aircraft, and its answers besides the default.
const (
	aircraftTopic = "aircraft"
	nearestField  = "nearest"
	towardField   = "toward "
)
