package seabox

import (
	"fmt"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// endTurn plays what follows the last impulse (SB-1), and reports whether the
// game is over.
func (e *event) endTurn() bool {
	e.Segment("return to base")
	for _, s := range e.sides {
		e.returnToBase(s)
		e.doctrine.returnToBase(e, s)
	}
	e.Segment("deliveries")
	e.deliver()
	e.Record(impulseBegan{e.turn + 1, 1})
	if end := e.outcome(e.Options); end != nil {
		e.tell("SB-12", nil, "%s", end.Text)
		return true
	}
	e.Segment("reorganisation")
	for _, s := range e.sides {
		e.reorganise(s)
		e.reinforce(s)
	}
	return false
}

// returnToBase is SB-11, for all but the escorts.
func (e *event) returnToBase(s *side) {
	var stayed, left []*unit
	var facts []rules.Fact
	for _, area := range e.areas {
		order := e.standing(s, patrolsTopic, area)
		for _, u := range e.counters(s, area) {
			switch box := e.of(u).box; {
			case box == convoyBox:
			case order == goHome || box < max(1, figure(order)) && (box == 0 || u.cargo == 0):
				left = append(left, u)
			default:
				stayed, facts = append(stayed, u), append(facts, placing(u, area, box-1, nil))
			}
		}
		if points := e.convoysOf(s, area); points > 0 && e.standing(s, convoysTopic, area) == goHome {
			port, more := e.turningBack(area, points)
			e.tell("SB-11", s, "%s left %s for %s.", convoyPoints(points), area.the(), port.name)
			e.Record(more...)
		}
	}
	if text := prose.Join(" ", said(stayed, "stayed at sea, one box lower."), said(left, "went home.")); text != "" {
		e.tell("SB-11", s, "%s", text)
		e.Record(facts...)
		e.sendHome(left)
	}
}

// deliver is SB-12.
func (e *event) deliver() {
	cargo, oil := 0, 0
	var accounts []string
	for i, n := range e.flow() {
		c := e.chains[i]
		cargo, oil = cargo+n, oil+lists.Either(c.oil, n, 0)
		accounts = append(accounts, fmt.Sprintf("%d of %d from %s", n, c.most, c.name))
	}
	e.tell("SB-12", e.sides[0], "Turn %d ended. The convoys brought %s: %d in all, making %d of the %d needed.",
		e.turn, prose.And(accounts), cargo, e.delivered+cargo, e.quota(e.Options))
	e.Record(delivered{cargo})
	var incomes []string
	var facts []rules.Fact
	for _, s := range e.sides {
		gain := stocksChanged{Seat: s.seat, Points: s.income + lists.Either(s.runsConvoys(), cargo, 0)}
		if e.Options.On(oilOption) {
			gain.Fuel = s.fuelIncome + lists.Either(s.runsConvoys(), oil, 0)
		}
		incomes = append(incomes, fmt.Sprintf("%s gained %s%s.", prose.Capitalise(s.name), prose.Count(gain.Points, "point"), lists.Either(gain.Fuel > 0, fmt.Sprintf(" and %d fuel", gain.Fuel), "")))
		facts = append(facts, gain)
	}
	e.tell("SB-12", nil, "%s", prose.Join(" ", incomes...))
	e.Record(facts...)
}

func (e *event) fuelFor(u *unit) int { return lists.Either(e.Options.On(oilOption), u.fuel, 0) }

func forFuel(fuel int) string { return lists.Either(fuel > 0, fmt.Sprintf(", for %d fuel", fuel), "") }

// reorganise turns units face up, the cheapest first. An escort at sea stays as
// it is (ES-18), though the planes aboard one are made ready.
func (e *event) reorganise(s *side) {
	tired := lists.Only(s.units, func(u *unit) bool {
		pc := e.of(u)
		return pc.at != nil && pc.down && !pc.damaged && (!pc.escorting() || pc.carrier != nil)
	})
	var ready, dry []*unit
	fuel := 0
	for _, u := range lists.Rising(tired, e.fuelFor) {
		if fuel+e.fuelFor(u) > e.fuel[s.id] {
			dry = append(dry, u)
		} else {
			ready, fuel = append(ready, u), fuel+e.fuelFor(u)
		}
	}
	facts := append(turning(ready, false), stocksChanged{Seat: s.seat, Fuel: -fuel})
	rested := 0
	for _, port := range lists.Either(s.runsConvoys(), e.ports, nil) {
		if n := e.resting[port.id]; n > 0 {
			rested, facts = rested+n, append(facts, convoysChanged{At: port.name, Ready: n, Resting: -n})
		}
	}
	text := prose.Join(" ",
		lists.Either(ready == nil, "", fmt.Sprintf("%s turned %s face up%s.", prose.Capitalise(s.name), prose.Count(len(ready), "unit"), forFuel(fuel))),
		said(dry, "stayed face down for want of fuel."), lists.Either(rested == 0, "", convoyPoints(rested)+" became ready to sail."))
	if text != "" {
		e.Rule(rules.Ruling{Rule: "SB-11", Seat: s.seat, Text: text, Tags: lists.Either(dry == nil, nil, []string{s.title + " short of fuel"})}, facts...)
	}
}

func (e *event) reinforce(s *side) {
	due := lists.Only(s.units, func(u *unit) bool { return e.of(u).due > 0 && e.of(u).due <= e.turn })
	if len(due) == 0 {
		return
	}
	e.tell("SB-12", s, "New for %s: %s.", s.name, prose.And(lists.Each(due, func(u *unit) string { return u.name + " " + e.of(u).base.where() })))
	for _, u := range due {
		e.Record(placing(u, e.of(u).base, 0, nil))
	}
}
