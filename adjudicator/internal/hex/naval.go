package hex

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// navy is the naval movement module (NM). The first side invades by sea; the
// second evacuates to its base, and has Force Z.
type navy struct {
	silent
	*seaRules
	forceZSunk bool
	// stormed is set once the shipping's port has been attacked (NM-6).
	stormed bool
	// shipping is untouched, scuttled, or the first turn on which it can be used.
	shipping int
}

const (
	untouched = 0
	scuttled  = -1
)

// The sea areas, as the map names them.
const (
	eastCoast = "east"
	westCoast = "west"
)

func coastName(coast string) string { return prose.Capitalise(coast) + " Coast" }

type seaRules struct {
	// offMap is the invader's port on the East Coast (NM-2), base the port on
	// neither coast (NM-3), and harbour the one with the shipping (NM-5).
	offMap, base, harbour place
	ports                 []place

	// The units that can sail in a segment (NM-4, NM-6, NM-7).
	eastLift, westLift, evacuations int
	beachDie                        int

	// Chances are in per cent.
	capture, captureStormed, delay int
	bands                          []band
	forceZPoints                   int
	submarines                     *choice
	submarineChance                int
	fates                          []fate
}

const landingPenaltyOption = "landing-penalty"

func (n *navy) clone() module {
	c := *n
	return &c
}

func (n *navy) ledger(p *position) []rules.Entry {
	shipping := n.shippingState() + ", " + p.name(n.harbour) + lists.Either(n.stormed, " attacked", " not attacked")
	return []rules.Entry{{Subject: "Force Z", State: lists.Either(n.forceZSunk, "sunk", "afloat")}, {Subject: "shipping", State: shipping}}
}

func (n *navy) shippingState() string {
	switch n.shipping {
	case untouched:
		return "not captured"
	case scuttled:
		return "scuttled"
	}
	return "usable from turn " + strconv.Itoa(n.shipping)
}

// embarked is a unit's wait off an occupied port, until its assault.
type embarked struct {
	Unit string `json:"unit"`
	From string `json:"from"`
	For  string `json:"for"`
}

type forceZSet struct {
	Sunk bool `json:"sunk"`
}

type harbourAttacked struct {
	Attacked bool `json:"attacked"`
}

// shippingSet with neither field leaves the shipping still to be rolled for.
type shippingSet struct {
	Scuttled   bool `json:"scuttled,omitempty"`
	UsableFrom int  `json:"usable_from,omitempty"`
}

func (embarked) Kind() (string, int)        { return "hex.embarked", 1 }
func (forceZSet) Kind() (string, int)       { return "hex.force-z-set", 1 }
func (harbourAttacked) Kind() (string, int) { return "hex.harbour-attacked", 1 }
func (shippingSet) Kind() (string, int)     { return "hex.shipping-set", 1 }

func (f embarked) apply(e *evolution) {
	_, piece := e.piece(f.Unit)
	piece.at = inTransit
}

func (f embarked) trace() moved {
	return moved{Unit: f.Unit, How: "sail", Path: []string{f.From, f.For}}
}

func (f forceZSet) apply(e *evolution) { moduleOf[*navy](e.position).forceZSunk = f.Sunk }

func (f harbourAttacked) apply(e *evolution) { moduleOf[*navy](e.position).stormed = f.Attacked }

func (f shippingSet) apply(e *evolution) {
	moduleOf[*navy](e.position).shipping = lists.Either(f.Scuttled, scuttled, f.UsableFrom)
}

func (n *navy) settings(s *scenario) []setting {
	harbour := s.name(n.harbour)
	return []setting{{
		cues: []string{"forcez"}, usage: "force z sunk|afloat",
		read: func(_ *position, ph phrase.Words) (string, []rules.Fact, error) {
			sunk, err := ph.Flag("sunk", "afloat")
			return "Force Z is " + lists.Either(sunk, "sunk", "afloat") + ". The victory points are unchanged.", []rules.Fact{forceZSet{sunk}}, err
		},
	}, {
		cues: []string{"shipping"}, usage: "shipping untouched|scuttled|usable [from turn N]",
		read: setShipping,
	}, {
		cues: []string{phrase.Fold(syntax.FoldedWords(harbour)) + "attacked"}, usage: harbour + " attacked yes|no",
		read: func(_ *position, ph phrase.Words) (string, []rules.Fact, error) {
			stormed, err := ph.Flag("yes", "no")
			return fmt.Sprintf("%s counts as %s.", harbour, lists.Either(stormed, "attacked", "never attacked")), []rules.Fact{harbourAttacked{stormed}}, err
		},
	}}
}

func setShipping(p *position, ph phrase.Words) (string, []rules.Fact, error) {
	when, usable := ph.Opening("usable", "captured")
	if !usable {
		lost, err := ph.Flag("scuttled", "untouched")
		if err != nil {
			return "", nil, rules.Refuse("", "The shipping can be untouched, scuttled, usable, or usable from a turn, as in SET shipping usable from turn 5.")
		}
		return lists.Either(lost, "The shipping is scuttled.", "The shipping is still to be captured."), []rules.Fact{shippingSet{Scuttled: lost}}, nil
	}
	turn := p.turn
	if when = when.Trim("from", "turn"); len(when) > 0 {
		var err error
		if turn, err = when.Number("The turn", 1, mostTurns); err != nil {
			return "", nil, err
		}
	}
	return fmt.Sprintf("The shipping is captured, and usable from turn %d.", turn), []rules.Fact{shippingSet{UsableFrom: turn}}, nil
}
