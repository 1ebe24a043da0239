package seabox

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// position is a game in progress.
type position struct {
	*scenario
	turn, impulse int
	pieces        []piece

	// These are indexed by place. Resting convoy points are in port and cannot
	// sail until the next turn.
	owners           []*side
	weather          []weather
	convoys, resting []int

	points, fuel [2]int
	delivered    int
}

// piece is the state of one unit.
type piece struct {
	// at is nil off the map. A plane on a carrier has the carrier's at and box.
	at      *place
	box     int
	carrier *unit
	// base is the port that it goes home to.
	base          *place
	down, damaged bool
	// A unit off the map is due in a turn, or lost, or else yet to be built.
	due  int
	lost bool
}

// convoyBox is the part of box 0 that holds the convoys and any escorts. A unit
// there is on no patrol: it does not search, and it has no presence.
const convoyBox = topBox + 1

func (pc *piece) atSea() bool     { return pc.at != nil && !pc.at.port }
func (pc *piece) escorting() bool { return pc.box == convoyBox }

func (p *position) of(u *unit) *piece     { return &p.pieces[u.id] }
func (p *position) owner(at *place) *side { return p.owners[at.id] }

// Clone implements rules.Position.
func (p *position) Clone() rules.Position { return p.clone() }

func (p *position) clone() *position {
	c := *p
	c.pieces, c.owners, c.weather = slices.Clone(p.pieces), slices.Clone(p.owners), slices.Clone(p.weather)
	c.convoys, c.resting = slices.Clone(p.convoys), slices.Clone(p.resting)
	return &c
}

// mover alternates straight through the game, so nobody writes twice running.
func (p *position) mover() *side { return p.sides[p.elapsed()%2] }

func (p *position) elapsed() int { return (p.turn-1)*p.impulses + p.impulse - 1 }

// unitsAt lists a side's units at a place, with the planes on its carriers.
func (p *position) unitsAt(s *side, at *place) (units []*unit) {
	for _, u := range s.units {
		if p.pieces[u.id].at == at {
			units = append(units, u)
		}
	}
	return units
}

// counters leaves out the planes on carriers.
func (p *position) counters(s *side, at *place) []*unit {
	return slices.DeleteFunc(p.unitsAt(s, at), func(u *unit) bool { return p.of(u).carrier != nil })
}

func (p *position) inBox(s *side, area *place, box int) []*unit {
	return slices.DeleteFunc(p.counters(s, area), func(u *unit) bool { return p.of(u).box != box })
}

func (p *position) aboard(ship *unit) (planes []*unit) {
	for i := range lists.Either(ship.class == carrier, p.pieces, nil) {
		if p.pieces[i].carrier == ship {
			planes = append(planes, p.units[i])
		}
	}
	return planes
}

func (p *position) convoysOf(s *side, at *place) int {
	return lists.Either(s.runsConvoys(), p.convoys[at.id], 0)
}

func (p *position) portsOf(s *side) []*place {
	return lists.Only(p.ports, func(port *place) bool { return p.owner(port) == s })
}

// noDeck says why a plane cannot go aboard a ship, if it cannot.
func (p *position) noDeck(plane, ship *unit) string {
	switch {
	case plane.class != carrierPlane:
		return plane.name + " cannot land on a carrier."
	case ship.class != carrier || ship.side != plane.side:
		return fmt.Sprintf("%s is not a carrier of %s.", ship.name, plane.side.name)
	case p.of(ship).at == nil:
		return fmt.Sprintf("%s is %s.", ship.name, p.whereabouts(ship))
	case len(p.aboard(ship)) >= ship.planes:
		return fmt.Sprintf("%s has no room: it carries %s.", ship.name, prose.Count(ship.planes, "squadron"))
	}
	return ""
}

// whereabouts completes "Hood is ...".
func (p *position) whereabouts(u *unit) string {
	switch pc := p.of(u); {
	case pc.due > 0:
		return "due in turn " + strconv.Itoa(pc.due)
	case pc.lost:
		return "lost"
	case pc.at == nil:
		return "not built"
	case pc.carrier != nil:
		return "aboard " + pc.carrier.name
	case pc.at.port:
		return pc.at.where()
	case pc.escorting():
		return "on escort " + pc.at.where()
	default:
		return fmt.Sprintf("in box %d of %s", pc.box, pc.at.the())
	}
}

// Prompt implements rules.Position.
func (p *position) Prompt(options rules.Options) rules.Prompt {
	last, mover := options.Int(lastTurnOption), p.mover()
	if end := p.outcome(options); end != nil {
		return rules.Prompt{Turn: min(p.turn, last), Name: "game over", End: end}
	}
	prompt := rules.Prompt{
		Turn: p.turn, Date: p.date(p.turn), TurnsLeft: last*p.impulses - p.elapsed(),
		Name: fmt.Sprintf("turn %d, impulse %d, %s", p.turn, p.impulse, mover.title),
		Acting: []rules.Duty{{Seat: mover.seat, Task: fmt.Sprintf(
			"Order up to %s and %s, and any searches, repairs and building. PASS if you want none.%s",
			prose.Count(mover.navalMoves, "naval move"), prose.Count(mover.airMoves, "air move"),
			lists.Either(p.impulse == p.impulses, " The turn ends after this impulse.", ""))}},
	}
	if p.elapsed() == 0 {
		prompt.Acting = append(prompt.Acting, rules.Duty{Seat: mover.enemy.seat, Optional: true,
			Task: "Look over your STANDING orders, which fight every combat for you. Change any that you want to, and write DONE."})
	}
	return prompt
}
