package core

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
)

// ConvoyMove is SAIL for convoy points, which can also go from area to area (SB-2).
type ConvoyMove struct {
	Points   int
	From, To *state.Place
	// Box is refused unless it is HighestBox.
	Box int
}

// Order implements [Command].
func (m ConvoyMove) Order() rules.Order {
	text, places := spellMove(m.From, m.To, m.Box)
	claim, _ := spellMove(m.From, m.To, HighestBox)
	return rules.Order{Text: fmt.Sprintf("SAIL %d convoy%s", m.Points, text), Claims: []string{"convoys" + claim}, Places: places}
}

// Step implements [Command].
func (ConvoyMove) Step() Step { return MoveStep }

// Plan implements [Command].
func (m ConvoyMove) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	switch {
	case m.Box == state.ConvoyBox:
		return t.Registry.EscortDuty().RefuseConvoys()
	case m.Box != HighestBox:
		return rules.Refuse("SB-2", "Convoy points stay in box 0. Leave the box out.")
	case m.From == nil:
		return rules.Refuse("", "Say where the convoy points sail from. %s", t.ConvoysInPort())
	case m.From == m.To:
		return rules.Refuse("", "They are %s already.", m.To.Where())
	case t.Sailable(m.From) < m.Points && m.From.Port && t.Pos.Owner(m.From) != t.Side:
		return rules.Refuse("SB-2", "%s is not your port. %s", m.From.Name, t.ConvoysInPort())
	case t.Sailable(m.From) < m.Points:
		return rules.Refuse("SB-2", "There are not so many %s: %d can still sail from there. %s", m.From.Where(), t.Sailable(m.From), t.ConvoysInPort())
	}
	convoy := &t.Pos.Scenario.Convoy.UnitType
	route, _, r := voyage{"a convoy", convoy, m.From, m.To, HighestBox}.plan(t, o)
	if r != nil {
		return r
	}
	spent, r := t.spendNaval(o, "SB-1", navalMove{m.From, 0, m.To})
	if r != nil {
		return r
	}
	t.sailable[m.From.ID] -= m.Points
	note := fmt.Sprintf("%s to %s, %s. %s%s", itinerary(convoy, route, m.To), m.To.The(),
		lo.Ternary(m.To.Port, "to rest until next turn", "box 0"), spent, t.warnOfPatrols(route))
	to, result := m.To, orderResult{rule: "SB-2", who: state.ConvoyPoints(m.Points), did: fmt.Sprintf("sailed from %s to %s.", m.From.The(), m.To.The())}
	if stop, met := t.meetPatrols(route); met {
		route, to, result.rule, result.did = stop, stop.End(), "FW-12", tellStop(stop, m.To, "")
	}
	arrival := state.ConvoysChanged{At: to.Name, Ready: m.Points, Path: state.PlaceNames(route.PathTo(to))}
	if to.Port {
		arrival.Ready, arrival.Resting = 0, m.Points
	}
	result.facts = []rules.Fact{state.ConvoysChanged{At: m.From.Name, Ready: -m.Points}, arrival}
	t.accept(o, note, result)
	return nil
}

// Sailable counts the convoy points at a place that have yet to move in this impulse.
func (t *Impulse) Sailable(at *state.Place) int { return t.sailable[at.ID] }

// ConvoysInPort is a sentence on the convoy points that can still leave port.
func (t *Impulse) ConvoysInPort() string {
	var ready []string
	for _, port := range t.Pos.Scenario.Ports {
		if n := t.Sailable(port); n > 0 {
			ready = append(ready, strconv.Itoa(n)+" "+port.Where())
		}
	}
	if len(ready) == 0 {
		return "None are ready in port."
	}
	return "Ready in port: " + prose.And(ready) + "."
}

// ConvoySources lists the ports from which convoy points can sail to an area,
// those with the most first.
func (t *Impulse) ConvoySources(area *state.Place) []*state.Place {
	s := t.Pos.Scenario
	convoy := &s.Convoy.UnitType
	return lists.SortedByDesc(lo.Filter(s.Ports, func(port *state.Place, _ int) bool {
		return t.Sailable(port) > 0 && s.RoutesFor(convoy, port, t.presence).To(area).HighestBox(convoy) != state.OutOfReach
	}), t.Sailable)
}
