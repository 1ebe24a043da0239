package seabox

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// highest stands for the box of an order that names none.
const highest = -1

// move is SAIL or FLY for one unit. Its box is convoyBox for escort.
type move struct {
	unit *unit
	// from is nil unless the player named it.
	from, to *place
	box      int
}

// course spells out the end of a move's text, and lists its places.
func course(from, to *place, box int) (string, []string) {
	text, places := " to "+to.name, []string{to.name}
	if from != nil {
		text, places = " from "+from.name+text, append(places, from.name)
	}
	if box != highest {
		text += lists.Either(box == convoyBox, " escort", " box "+strconv.Itoa(box))
	}
	return text, places
}

func moveClaim(u *unit) []string { return []string{"move of " + u.name} }

func (m move) order() rules.Order {
	text, places := course(m.from, m.to, m.box)
	return rules.Order{Text: lists.Either(m.unit.flies(), "FLY ", "SAIL ") + m.unit.name + text, Claims: moveClaim(m.unit), Places: places}
}

func (move) stage() stage { return moveStage }

// posting is where a move leaves a unit, and under which rule.
type posting struct {
	rule string
	box  int
	down bool
	// words follow the place's name in the note and the ruling.
	words string
}

func (m move) plan(t *impulse, o *filed) *rules.Refusal {
	u, pc, duty := m.unit, t.of(m.unit), m.box == convoyBox
	if r := t.fit(o, u, lists.Either(duty, escorting, moving), lists.Either(duty, "ES-4", "SB-2")); r != nil {
		return r
	}
	if r := m.setsOut(t, o); r != nil {
		return r
	}
	w, top := way{path: []*place{pc.at}}, lists.Either(pc.escorting(), 0, pc.box)
	if pc.at != m.to {
		var r *rules.Refusal
		if w, top, r = t.passage(o, u.name, u.unitType, pc.at, m.to, m.box); r != nil {
			return r
		}
	}
	post, r := m.post(t, o, top)
	if r != nil {
		return r
	}
	var spent string
	if limit := lists.Either(duty, "ES-6", "SB-1"); u.flies() {
		spent, r = t.spendAir(o, limit, 1)
	} else {
		spent, r = t.spendNaval(o, limit, navalMove{pc.at, pc.box, m.to})
	}
	if r != nil {
		return r
	}
	note := fmt.Sprintf("It stays %s%s. %s", m.to.where(), post.words, spent)
	did := fmt.Sprintf("changed station %s%s.", m.to.where(), post.words)
	if pc.at != m.to {
		note = fmt.Sprintf("%s to %s%s. %s", t.itinerary(u.unitType, w, m.to), m.to.the(), post.words, spent)
		did = fmt.Sprintf("%s from %s to %s%s.", lists.Either(u.flies(), "flew", "sailed"), pc.at.the(), m.to.the(), post.words)
	}
	t.enter(o, note, deed{rule: post.rule, who: u.name, did: did, facts: []rules.Fact{placing(u, m.to, post.box, w.ending(m.to)), turned{u.name, post.down}}})
	return nil
}

// setsOut refuses a move that cannot begin from where the unit is.
func (m move) setsOut(t *impulse, o *filed) *rules.Refusal {
	u, pc := m.unit, t.of(m.unit)
	switch {
	case pc.carrier != nil:
		return rules.Refuse("SB-2", "%s is aboard %s, and goes where it goes. Order the carrier, or REBASE the planes ashore.", u.name, pc.carrier.name)
	case m.from != nil && m.from != pc.at:
		return rules.Refuse("", "%s is %s, not %s. You can leave out \"from\".", u.name, t.whereabouts(u), m.from.where())
	case pc.at == m.to && (m.to.port || m.box == highest || m.box == pc.box):
		return rules.Refuse("", "%s is %s already.", u.name, t.whereabouts(u))
	case pc.atSea() && !m.to.port && pc.at != m.to:
		return o.Breaks("SB-2", "%s is %s, and a unit at sea keeps to its area. It can drop to a lower box, or go back to a port.", u.name, t.whereabouts(u))
	case u.flies() && t.weather[m.to.id].foul():
		return o.Breaks("SB-1", "No aircraft can fly into the %s %s. The weather is rolled again for each impulse.", t.weather[m.to.id], m.to.where())
	}
	return nil
}

// post settles the box, given the highest that the unit holds or can reach.
func (m move) post(t *impulse, o *filed, top int) (posting, *rules.Refusal) {
	switch {
	case m.to.port:
		return posting{rule: "SB-2", down: true, words: ", arriving face down"}, nil
	case m.box == convoyBox:
		return t.doctrine.assign(t, o, m.unit, m.to, top)
	case m.box > top && t.of(m.unit).at == m.to:
		if r := o.Breaks("SB-2", "%s is %s, and a unit at sea can only drop to a lower box.", m.unit.name, t.whereabouts(m.unit)); r != nil {
			return posting{}, r
		}
	}
	box := lists.Either(m.box == highest, top, m.box)
	return posting{rule: "SB-2", box: box, words: ", in box " + strconv.Itoa(box)}, nil
}

// passage finds the way to a place and the highest box there, and refuses a
// move that cannot pay for it and for the box that it names.
func (t *impulse) passage(o *filed, who string, u *unitType, from, to *place, box int) (way, int, *rules.Refusal) {
	if to.port && t.owner(to) != t.side {
		return way{}, 0, t.notOurPort(to)
	}
	wanted := lists.Either(box == highest || box == convoyBox, 0, box)
	var w way
	if u.flies() {
		w = landfall(flights(t.chart, from), to)
	} else {
		w = landfall(t.voyages(from, u.reach, u.surfaced()), to)
	}
	top, rule, why := highestBox(u, w), "SB-2", ""
	switch {
	case top >= wanted:
		return w, top, nil
	case u.flies():
		why = fmt.Sprintf("has range %d, and needs %d to get to %s and %d more for box %d", u.reach, w.cost, to.the(), boxFlights[wanted], wanted)
	case w.path == nil:
		w = landfall(t.voyages(from, len(t.areas), false), to)
		why = fmt.Sprintf("has range %d, and %s is %s from %s", u.reach, to.the(), prose.Count(w.entered(), "area"), from.the())
	default:
		why = fmt.Sprintf("has movement %d, and needs %d to get to %s%s", u.movement, w.cost, to.the(), lists.Either(wanted > 0, fmt.Sprintf(" and %d more for box %[1]d", wanted), ""))
		if highestBox(u, landfall(t.voyages(from, u.reach, false), to)) >= wanted {
			rule, why = "SB-3", why+", since enemy presence slows it"
		}
	}
	if r := o.Breaks(rule, "%s %s. %s", prose.Capitalise(who), why, t.instead(u, from, top)); r != nil {
		return way{}, 0, r
	}
	return w, max(wanted, top), nil
}

func (t *impulse) notOurPort(port *place) *rules.Refusal {
	return rules.Refuse("SB-2", "%s is not your port. Yours are %s.", port.name, prose.And(placeNames(t.portsOf(t.side))))
}

// instead says what a move that falls short could do.
func (t *impulse) instead(u *unitType, from *place, top int) string {
	if top >= 0 {
		return fmt.Sprintf("The highest box that it can reach there is %d.", top)
	}
	ways := lists.Either(u.flies(), flights(t.chart, from), t.voyages(from, u.reach, u.surfaced()))
	open := lists.Only(t.areas, func(area *place) bool { return highestBox(u, ways[area.id]) >= 0 })
	return lists.Either(len(open) == 0, "It can reach no sea area from there.", "It can get as far as the "+prose.Or(placeNames(open))+".")
}

// itinerary begins a note: "From Brest by the Bay of Biscay".
func (t *impulse) itinerary(u *unitType, w way, to *place) string {
	text := "From " + w.path[0].the()
	if between := lists.Only(w.path[1:], func(at *place) bool { return at != to }); len(between) > 0 {
		text += " by the " + prose.And(placeNames(between))
	}
	if u.floats() && w.cost > w.entered() {
		text += fmt.Sprintf(" (%d more movement for enemy presence, SB-3)", w.cost-w.entered())
	}
	return text
}
