package seabox

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// convoyMove is SAIL for convoy points, which can also go from area to area.
type convoyMove struct {
	points   int
	from, to *place
	box      int
}

func (m convoyMove) order() rules.Order {
	text, places := course(m.from, m.to, m.box)
	claim, _ := course(m.from, m.to, highest)
	return rules.Order{Text: fmt.Sprintf("SAIL %d convoy%s", m.points, text), Claims: []string{"convoys" + claim}, Places: places}
}

func (convoyMove) stage() stage { return moveStage }

func (m convoyMove) plan(t *impulse, o *filed) *rules.Refusal {
	switch {
	case m.box == convoyBox:
		return t.doctrine.convoysCannotEscort()
	case m.box != highest:
		return rules.Refuse("SB-2", "Convoy points stay in box 0. Leave the box out.")
	case m.from == nil:
		return rules.Refuse("", "Say where the convoy points sail from. %s", t.spareConvoys())
	case m.from == m.to:
		return rules.Refuse("", "They are %s already.", m.to.where())
	case t.sailable[m.from.id] < m.points && m.from.port && t.owner(m.from) != t.side:
		return rules.Refuse("SB-2", "%s is not your port. %s", m.from.name, t.spareConvoys())
	case t.sailable[m.from.id] < m.points:
		return rules.Refuse("SB-2", "There are not so many %s: %d can still sail from there. %s", m.from.where(), t.sailable[m.from.id], t.spareConvoys())
	}
	w, _, r := t.passage(o, "a convoy", &t.convoy.unitType, m.from, m.to, highest)
	if r != nil {
		return r
	}
	spent, r := t.spendNaval(o, "SB-1", navalMove{m.from, 0, m.to})
	if r != nil {
		return r
	}
	t.sailable[m.from.id] -= m.points
	arrival, result := convoysChanged{At: m.to.name, Ready: m.points, Path: placeNames(w.ending(m.to))}, "box 0"
	if m.to.port {
		arrival.Ready, arrival.Resting, result = 0, m.points, "to rest until next turn"
	}
	t.enter(o, fmt.Sprintf("%s to %s, %s. %s", t.itinerary(&t.convoy.unitType, w, m.to), m.to.the(), result, spent), deed{
		rule: "SB-2", who: convoyPoints(m.points), did: fmt.Sprintf("sailed from %s to %s.", m.from.the(), m.to.the()),
		facts: []rules.Fact{convoysChanged{At: m.from.name, Ready: -m.points}, arrival},
	})
	return nil
}

func (t *impulse) spareConvoys() string {
	ports := lists.Only(t.ports, func(port *place) bool { return t.sailable[port.id] > 0 })
	if len(ports) == 0 {
		return "None are ready in port."
	}
	return "Ready in port: " + prose.And(lists.Each(ports, func(port *place) string { return strconv.Itoa(t.sailable[port.id]) + " " + port.where() })) + "."
}
