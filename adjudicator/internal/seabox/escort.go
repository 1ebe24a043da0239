package seabox

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// escorts is the module that makes escort a mission of its own (ES-1). An
// escort's box is convoyBox, which keeps it out of presence (ES-11), searches
// (ES-10, ES-16) and the enemy's search bonus (ES-12).
type escorts struct{}

// The least boxes from which a unit escorts face down and face up (ES-4, ES-9).
// They are also the convoys' effective boxes (ES-15).
const (
	faceDownBox = 2
	faceUpBox   = 3
)

// rebasingToEscort is the one flight that ES-13 allows.
const rebasingToEscort action = "rebase to an escorting carrier"

// takeUpEscort is ESCORT for a unit that is at sea, wherever that is.
type takeUpEscort struct{ unit *unit }

func (r reader) readEscort(c *clauses) ([]command, error) {
	// In "ESCORT convoys in Faroes Gap with Hood", the convoys are the object.
	if points, ok := convoyItem(c.text(subject)); ok && points == 0 {
		c[subject] = nil
	}
	if r.placeFirst(c); c[target] != nil {
		c[escortPart] = append(c[escortPart], comma)
		return r.readMove(c)
	}
	units, points, err := r.force(append(c.items(subject), c.items(means)...))
	if err := cmp.Or(err, c.only(subject, means)); err != nil {
		return nil, err
	}
	if points > 0 {
		return nil, escorts{}.convoysCannotEscort()
	}
	var commands []command
	for _, u := range units {
		commands = append(commands, takeUpEscort{u})
	}
	return commands, nil
}

func (c takeUpEscort) order() rules.Order {
	return rules.Order{Text: "ESCORT " + c.unit.name, Claims: moveClaim(c.unit)}
}

func (takeUpEscort) stage() stage { return moveStage }

func (c takeUpEscort) plan(t *impulse, o *filed) *rules.Refusal {
	u, pc := c.unit, t.of(c.unit)
	if r := (escorts{}).closedTo(o, u); r != nil {
		return r
	}
	if pc.at != nil && pc.at.port && pc.carrier == nil {
		return rules.Refuse("ES-4", "%s is %s, and ESCORT is for units at sea. Name the area, as in %s.",
			u.name, t.whereabouts(u), move{u, nil, pc.at.next[0], convoyBox}.order().Text)
	}
	return move{unit: u, to: pc.at, box: convoyBox}.plan(t, o)
}

func (escorts) mayEscort(u *unit) bool { return !u.carriesTroops() && !u.dives() }

func (m escorts) closedTo(o *filed, u *unit) *rules.Refusal {
	if m.mayEscort(u) {
		return nil
	}
	return o.Breaks("ES-7", "%s cannot escort: the duty is closed to transports, amphibious ships and submarines. It can take a box instead.", u.name)
}

func (escorts) convoysCannotEscort() *rules.Refusal {
	return rules.Refuse("ES-7", "Convoy points cannot escort. SAIL them without that word, and send warships or aircraft to escort them.")
}

// assign judges by the box alone: no bonus or weather counts (ES-5), and the
// area need hold no convoys (ES-8).
func (m escorts) assign(t *impulse, o *filed, u *unit, area *place, top int) (posting, *rules.Refusal) {
	if r := m.closedTo(o, u); r != nil {
		return posting{}, r
	}
	there := t.of(u).at == area
	if top < faceDownBox {
		why := lists.Either(there, "is in box %d of %s", "can reach only box %d of %s")
		if r := o.Breaks("ES-4", "%s "+why+", and escort needs box %d or higher.%s %s", u.name, top, area.the(), faceDownBox,
			lists.Either(u.class == carrier || u.class == bomber, " Its bonus to searches does not count (ES-5).", ""), t.escortElsewhere(u)); r != nil {
			return posting{}, r
		}
	}
	down := top < faceUpBox
	return posting{rule: "ES-9", box: convoyBox, down: down, words: fmt.Sprintf(", as %s escort (box %d %s)",
		lists.Either(down, "face-down", "face-up"), top, lists.Either(there, "held", "within reach"))}, nil
}

func (t *impulse) escortElsewhere(u *unit) string {
	reach := t.reach(u)
	areas := lists.Only(t.areas, func(area *place) bool { return reach[area.id] >= faceDownBox })
	if len(areas) == 0 {
		return "It can patrol instead."
	}
	return "It could escort in the " + prose.Or(placeNames(areas)) + "."
}

func (escorts) bars(t *impulse, o *filed, u *unit, doing action) *rules.Refusal {
	switch pc := t.of(u); {
	case !pc.escorting(), doing == escorting:
		return nil
	case pc.carrier == nil || doing == searching:
		return o.Breaks("ES-10", "%s is on escort %s, and an escort cannot %s or take any other naval action. Use a unit that is not escorting.",
			u.name, pc.at.where(), doing)
	case doing == rebasingToEscort, doing == moving:
		return nil
	default:
		return o.Breaks("ES-13", "%s is aboard %s, which is on escort, so it cannot %s or fly any other hex-based mission. It can only REBASE to another escorting carrier.",
			u.name, pc.carrier.name, doing)
	}
}

// engage has nothing to correct. A finder's boxes never hold the convoys (ES-2),
// the enemy picks them apart from box 0 (ES-3), and with them come the escorts
// that share their box (ES-14).
func (escorts) engage(_ *force, boxes []int) []int { return boxes }

// convoyNumber is the effective box (ES-15).
func (escorts) convoyNumber(b *battle, f *force) (int, string) {
	guards := f.inBox(f.side, f.at, convoyBox)
	box := 0
	if len(guards) > 0 {
		box = lists.Either(slices.ContainsFunc(guards, func(u *unit) bool { return !f.of(u).down }), faceUpBox, faceDownBox)
	}
	why := fmt.Sprintf("effective box %d, ES-15", box)
	if b.Options.On(modifiersOption) {
		return box + f.searchNumber(convoyBox) - convoyBox, why
	}
	return box, why
}

// convoysGone lets the escorts stay for the next convoys (ES-17).
func (escorts) convoysGone(b *battle, f *force) {
	guards := f.inBox(f.side, f.at, convoyBox)
	if len(guards) == 0 {
		return
	}
	if b.standing(f.side, escortsTopic, f.at) == escortsStay {
		b.tell("ES-17", f.side, "No convoy points were left. %s stayed at sea, to escort any that come.", roster(guards))
		return
	}
	b.tell("ES-17", f.side, "No convoy points were left, and %s went home.", roster(guards))
	b.sendHome(guards)
}

// returnToBase is ES-18.
func (escorts) returnToBase(e *event, s *side) {
	for _, area := range e.areas {
		order := e.standing(s, escortsTopic, area)
		wanted := order == escortsStay || order == escortsStayIfConvoys && e.convoysOf(s, area) > 0
		var stayed, spent, left, dry []*unit
		fuel := 0
		for _, u := range e.inBox(s, area, convoyBox) {
			switch cost := e.fuelFor(u); {
			case e.of(u).down:
				spent = append(spent, u)
			case !wanted:
				left = append(left, u)
			case fuel+cost > e.fuel[s.id]:
				dry = append(dry, u)
			default:
				stayed, fuel = append(stayed, u), fuel+cost
			}
		}
		if text := prose.Join(" ", said(stayed, "stayed, turning face down"+forFuel(fuel)+"."), said(spent, "had to go home, being face down."),
			said(left, "went home."), said(dry, "went home for want of fuel.")); text != "" {
			e.tell("ES-18", s, "Escorts %s: %s", area.where(), text)
			e.Record(append(turning(stayed, true), stocksChanged{Seat: s.seat, Fuel: -fuel})...)
			e.sendHome(slices.Concat(spent, left, dry))
		}
	}
}
