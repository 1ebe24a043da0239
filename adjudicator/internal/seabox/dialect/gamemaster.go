package dialect

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

// The figures and states that a gamemaster can speak of. Each kind of weather is a state too.
const (
	Box                       = box
	Convoys   sentence.Manner = "convoys"
	Points    sentence.Manner = "points"
	Fuel      sentence.Manner = "fuel"
	Delivered sentence.Manner = "delivered"
	Turn      sentence.Manner = "turn"
	Impulse   sentence.Manner = "impulse"
	Due       sentence.Manner = "due"

	Escorting sentence.Manner = "escort"
	Resting   sentence.Manner = "resting"
	FaceUp    sentence.Manner = "face up"
	FaceDown  sentence.Manner = "face down"
	Damaged   sentence.Manner = "damaged"
	Repaired  sentence.Manner = "repaired"
	Unbuilt   sentence.Manner = "unbuilt"
	Based     sentence.Manner = "base"
	Weather   sentence.Manner = "weather"
)

// Gamemaster returns the lexicon that has the units of both sides.
func (l *Language) Gamemaster() *sentence.Lexicon { return l.gamemaster() }

func newGamemasterLexicon(s *state.Scenario) *sentence.Lexicon {
	l := sentence.NewLexicon(nil)
	addPlaces(l, s)
	for _, side := range s.Sides {
		addUnits(l, side)
		l.AddSide(string(side.Seat), side.Title)
	}
	l.AddStack("fleet")
	l.AddNumbered(Box, "box")
	l.AddNumbered(Convoys, convoyWords...)
	l.AddNumbered(Points, "points", "point", "money", "build points")
	l.AddNumbered(Fuel, "fuel", "fuel points")
	l.AddNumbered(Delivered, "delivered", "cargo", "cargo delivered")
	l.AddNumbered(Turn, "turn")
	l.AddNumbered(Impulse, "impulse")
	l.AddNumbered(Due, "due", "due turn", "due in turn", "due on turn")
	l.AddManner(Escorting, "escort", "escorting", "on escort", "as escort", "as an escort", "on escort duty")
	l.AddManner(Based, "base", "based")
	l.AddManner(Unbuilt, "unbuilt")
	l.AddManner(Repaired, "repaired", "undamaged")
	for _, m := range []sentence.Manner{Resting, FaceUp, FaceDown, Damaged, Weather} {
		l.AddManner(m, string(m))
	}
	for _, name := range state.WeatherNames() {
		l.AddManner(sentence.Manner(name), name)
	}
	l.AddStateVerb(Damaged, "damage")
	l.AddStateVerb(Repaired, "repair")
	l.AddEditWords()
	return l
}

// PickAny returns the units of either side that some forces mean. See [sentence.Lexicon.PickAny].
func (l *Language) PickAny(p *state.Position, forces []sentence.Force, side string, absent bool) ([]*state.Unit, error) {
	names, err := l.Gamemaster().PickAny(forces, side, absent, pieces(p))
	return lo.Map(names, func(name string, _ int) *state.Unit { return p.Scenario.Unit(name) }), err
}

func pieces(p *state.Position) func(name string) sentence.Piece {
	return func(name string) sentence.Piece {
		at, _ := dialect{pos: p}.where(name)
		return sentence.Piece{Side: string(p.Scenario.Unit(name).Side.Seat), At: at}
	}
}
