package core

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// HighestBox stands for the box of an order that names none.
const HighestBox = -1

// Move is SAIL or FLY for one unit (SB-2).
type Move struct {
	Unit *state.Unit
	// From is nil unless the player named it.
	From, To *state.Place
	// Box can be HighestBox, or state.ConvoyBox for escort.
	Box int
}

// Posting is where a move leaves a unit, and under which rule.
type Posting struct {
	Rule     string
	Box      int
	FaceDown bool
	// Remark follows the place's name in the note and the ruling: ", in box 3".
	Remark string
}

// spellMove gives the end of a move's text, and lists its places.
func spellMove(from, to *state.Place, box int) (text string, places []string) {
	text, places = " to "+to.Name, []string{to.Name}
	if from != nil {
		text, places = " from "+from.Name+text, append(places, from.Name)
	}
	switch box {
	case HighestBox:
	case state.ConvoyBox:
		text += " escort"
	default:
		text += " box " + strconv.Itoa(box)
	}
	return text, places
}

// Order implements [Command].
func (m Move) Order() rules.Order {
	verb := "SAIL "
	if m.Unit.IsAircraft() {
		verb = "FLY "
	}
	text, places := spellMove(m.From, m.To, m.Box)
	return rules.Order{Text: verb + m.Unit.Name + text, Claims: MoveClaim(m.Unit), Places: places}
}

// Step implements [Command].
func (Move) Step() Step { return MoveStep }

// Plan implements [Command].
func (m Move) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	u, pc := m.Unit, t.Pos.Piece(m.Unit)
	action, faceUpRule, limitRule := Moving, "SB-2", "SB-1"
	if m.Box == state.ConvoyBox {
		action, faceUpRule, limitRule = Escorting, "ES-4", "ES-6"
	}
	if r := t.checkReady(o, u, action, faceUpRule); r != nil {
		return r
	}
	if r := m.checkStart(t, o); r != nil {
		return r
	}
	route, top, r := m.route(t, o)
	if r != nil {
		return r
	}
	post, r := m.posting(t, o, top)
	if r != nil {
		return r
	}
	var spent, went string
	if u.IsAircraft() {
		went = "flew"
		spent, r = t.spendAir(o, limitRule, 1)
	} else {
		went = "sailed"
		spent, r = t.spendNaval(o, limitRule, navalMove{pc.At, pc.Box, m.To})
	}
	if r != nil {
		return r
	}
	note := fmt.Sprintf("It stays %s%s. %s", m.To.Where(), post.Remark, spent)
	did := fmt.Sprintf("changed station %s%s.", m.To.Where(), post.Remark)
	if pc.At != m.To {
		note = fmt.Sprintf("%s to %s%s. %s", itinerary(u.UnitType, route, m.To), m.To.The(), post.Remark, spent)
		did = fmt.Sprintf("%s from %s to %s%s.", went, pc.At.The(), m.To.The(), post.Remark)
	}
	to := m.To
	if u.IsSurfaceShip() {
		note += t.warnOfPatrols(route)
		t.notePassing(u, route, m.To)
		if stop, met := t.meetPatrols(route); met {
			route, to, post = stop, stop.End(), m.postingAt(t, stop)
			did, t.stopped = tellStop(stop, m.To, post.Remark), append(t.stopped, u)
		}
	}
	t.accept(o, note, orderResult{rule: post.Rule, who: u.Name, did: did, facts: []rules.Fact{
		state.Move(u, to, post.Box, route.PathTo(to)), state.Turned{Unit: u.Name, Down: post.FaceDown},
	}})
	return nil
}

// checkStart refuses a move that cannot begin from where the unit is.
func (m Move) checkStart(t *Impulse, o *ParsedOrder) *rules.Refusal {
	u, p, pc := m.Unit, t.Pos, t.Pos.Piece(m.Unit)
	switch {
	case pc.Carrier != nil:
		return rules.Refuse("SB-2", "%s is aboard %s, and goes where it goes. Order the carrier, or REBASE the planes ashore.", u.Name, pc.Carrier.Name)
	case m.From != nil && m.From != pc.At:
		return rules.Refuse("", "%s is %s, not %s. You can leave out \"from\".", u.Name, p.Whereabouts(u), m.From.Where())
	case pc.At == m.To && (m.To.Port || m.Box == HighestBox || m.Box == pc.Box):
		return rules.Refuse("", "%s is %s already.", u.Name, p.Whereabouts(u))
	case pc.AtSea() && !m.To.Port && pc.At != m.To:
		return o.Breaks("SB-2", "%s is %s, and a unit at sea keeps to its area. It can drop to a lower box, or go back to a port.", u.Name, p.Whereabouts(u))
	case u.IsAircraft() && p.Weather[m.To.ID].Stormy():
		return o.Breaks("SB-1", "No aircraft can fly into the %s %s. The weather is rolled again for each impulse.", p.Weather[m.To.ID], m.To.Where())
	}
	return nil
}

// route finds the unit's way, and the highest box that it holds or can reach.
func (m Move) route(t *Impulse, o *ParsedOrder) (route state.Route, top int, refusal *rules.Refusal) {
	pc := t.Pos.Piece(m.Unit)
	if pc.At != m.To {
		return voyage{m.Unit.Name, m.Unit.UnitType, pc.At, m.To, m.Box}.plan(t, o)
	}
	if !pc.Escorting() {
		top = pc.Box
	}
	return state.Route{Path: []*state.Place{pc.At}}, top, nil
}

// posting settles the box, given the highest that the unit holds or can reach.
func (m Move) posting(t *Impulse, o *ParsedOrder, top int) (Posting, *rules.Refusal) {
	box := m.Box
	switch {
	case m.To.Port:
		return Posting{Rule: "SB-2", FaceDown: true, Remark: ", arriving face down"}, nil
	case box == state.ConvoyBox:
		return t.Registry.EscortDuty().Assign(t, o, m.Unit, m.To, top)
	case box == HighestBox:
		box = top
	case box > top && t.Pos.Piece(m.Unit).At == m.To:
		if r := o.Breaks("SB-2", "%s is %s, and a unit at sea can only drop to a lower box.", m.Unit.Name, t.Pos.Whereabouts(m.Unit)); r != nil {
			return Posting{}, r
		}
	}
	return Posting{Rule: "SB-2", Box: box, Remark: ", in box " + strconv.Itoa(box)}, nil
}
