// Package hex referees hex-and-counter games for two sides: the core rules
// (HX) and the modules that a scenario switches on, such as naval movement (NM)
// and the systems of the Eastern Front (EF, ET). A module's files share a prefix,
// and module.go has the points at which it plugs in.
//
// A side's turn is a list of segments. Checking orders and resolving them run
// the same segments: a check is a rehearsal on a copy of the position, with no
// dice. So a receipt and a report cannot disagree about a rule. Start at turn.go.
package hex

import (
	"strconv"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// place is a hex of the map if it is positive. Below inTransit come the
// scenario's off-map boxes.
type place = board.Hex

const (
	nowhere   place = 0  // not yet arrived, or eliminated
	inTransit place = -1 // waiting to attack from off the map; never between phases
	firstBox  place = -2
)

func onMap(at place) bool { return at > nowhere }

// scenario is all that never changes during a game.
type scenario struct {
	sheet     rules.ScenarioInfo
	catalogue rules.FactTypes
	book      rulebook

	board *board.Board
	boxes []box
	// These are indexed by hex: the ways out of it, its code, and its place in
	// the board's list, which keeps the tables of a search small.
	exits [][]exit
	codes []string
	cells []uint16
	// surveyed holds the distances from the places that every turn asks about.
	surveyed map[origin]reach

	terrain []terrain
	combat  combatTable
	victory victory
	choices []*choice

	sides [2]*side
	units []*unit
	names *syntax.Names[*unit]
	// landmarks holds every name on the map and the counters, folded, to tell
	// a mistyped order from chat.
	landmarks []string

	calendar
	stacking, zoneToZone int
	opening              *position
}

// side is one player's army. The first side moves first and has to conquer;
// the second holds whatever the first does not.
type side struct {
	id    uint8
	enemy *side
	seat  rules.Seat
	// title is "Commonwealth"; name, for a sentence, is "the Commonwealth".
	title, name string
	sources     []place
	// home is where its units retreat toward by default.
	home   place
	units  []*unit
	names  *syntax.Names[*unit]
	groups []*group
	// diverts sends a reinforcement that cannot arrive to the nearest source of supply.
	diverts bool
}

// unit is what is printed on a counter, and when and where it enters play.
type unit struct {
	id         int
	side       *side
	name, face string
	kind       kind
	// values is indexed by the steps that it has lost.
	values   []values
	stacking int
	entry    place
	// turn is 0 for a unit of the set-up. It comes only if choice, if any, is bought.
	turn   int
	choice *choice
	// needs is a gamemaster's option without which it does not come.
	needs string
	// An engineer regauges track at no extra cost.
	engineer bool
}

type values struct{ attack, defence, movement int }

func (v values) String() string {
	return strconv.Itoa(v.attack) + "-" + strconv.Itoa(v.defence) + "-" + strconv.Itoa(v.movement)
}

// kind decides where a unit can go and what that costs.
type kind int

const (
	infantry kind = iota
	armour
	kinds
)

var kindNames = [kinds]string{"infantry", "armour"}

// box is a place off the map where one side's units can wait.
type box struct {
	name string
	side *side
	at   view.Point
}

// Info implements rules.Scenario.
func (s *scenario) Info() *rules.ScenarioInfo { return &s.sheet }

// Open implements rules.Scenario.
func (s *scenario) Open() rules.Position { return s.opening.clone() }

// Decode implements rules.Scenario.
func (s *scenario) Decode(kind string, version int, data []byte) (rules.Fact, error) {
	return s.catalogue.Decode(kind, version, data)
}

// seated returns the side of a seat, or nil for the public.
func (s *scenario) seated(seat rules.Seat) *side {
	return lists.First(s.sides[:], func(side *side) bool { return side.seat == seat })
}

func (s *scenario) box(at place) *box {
	if at > firstBox {
		return nil
	}
	return &s.boxes[firstBox-at]
}

// spell writes a place with one of the board's methods, which know no boxes.
func (s *scenario) spell(at place, hex func(place) string) string {
	if b := s.box(at); b != nil {
		return b.name
	}
	return hex(at)
}

// name is a place as orders give it: "Jitra", or "0403".
func (s *scenario) name(at place) string { return s.spell(at, s.board.Name) }

// label helps a reader to find a place: "Jitra (0405)".
func (s *scenario) label(at place) string { return s.spell(at, s.board.Label) }

// code is a place as facts and dice give it: "0405".
func (s *scenario) code(at place) string {
	return s.spell(at, func(hex place) string { return s.codes[hex] })
}

func (s *scenario) findPlace(typed string) (place, error) {
	words := syntax.FoldedWords(typed)
	for i, b := range s.boxes {
		if phrase.Fold(syntax.FoldedWords(b.name)) == phrase.Fold(words) {
			return firstBox - place(i), nil
		}
	}
	return s.board.Find(typed)
}

func (s *scenario) findHex(typed string) (place, error) {
	at, err := s.findPlace(typed)
	if err == nil && !onMap(at) {
		return nowhere, rules.Refuse("", "%s is off the map. Name a town or a hex number.", s.name(at))
	}
	return at, err
}

func (s *scenario) findSide(typed string) (*side, error) {
	names := syntax.NewNames[*side]("side")
	for _, side := range s.sides {
		names.Add(side, string(side.seat), side.title, side.name)
	}
	return names.Find(typed)
}

// point is where a place is drawn.
func (s *scenario) point(at place) view.Point {
	if b := s.box(at); b != nil {
		return b.at
	}
	return s.board.Centre(at)
}

func unitNames(units []*unit) []string {
	return lists.Each(units, func(u *unit) string { return u.name })
}
