package seabox

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// mostRounds only bounds a combat whose dice keep it going.
const mostRounds = 30

// battle is a combat in a sea area, or a raid on a port.
type battle struct {
	*event
	at *place
	// forces has the side that started it first.
	forces [2]*force
	order  rules.Number
	round  int
}

func (e *event) battle(starter *side, at *place, order rules.Number) *battle {
	b := &battle{event: e, at: at, order: order}
	b.forces[0], b.forces[1] = e.opposed(starter, at)
	return b
}

func (e *event) tell(rule string, s *side, format string, args ...any) {
	e.Rule(ruling(rule, s, format, args...))
}

func ruling(rule string, s *side, format string, args ...any) rules.Ruling {
	r := rules.Ruling{Rule: rule, Text: fmt.Sprintf(format, args...)}
	if s != nil {
		r.Seat = s.seat
	}
	return r
}

func (b *battle) tell(rule string, s *side, format string, args ...any) {
	b.announce(ruling(rule, s, format, args...))
}

// announce ties a ruling to the order that started the battle.
func (b *battle) announce(r rules.Ruling, tags ...string) {
	r.Order, r.Tags = b.order, tags
	b.Rule(r)
}

func (b *battle) roll(rule string, f *force, what string, index int) int {
	return b.Roll(dice.Label{Rule: rule, Seat: string(f.side.seat), Place: b.at.name, Round: b.round, Unit: what, Index: index}, dieSides)
}

func (e *event) seaCombat(starter *side, area *place, units []*unit, order rules.Order) {
	b := e.battle(starter, area, order.Number)
	b.forces[0].start(units, order)
	b.announce(ruling("SB-4", starter, "Combat %s, weather %s. %s started it by turning %s face down.",
		area.where(), e.weather[area.id], prose.Capitalise(starter.name), roster(units)), "search")
	b.Record(append(turning(units, true), fought{area.name})...)
	b.answer(b.forces[1])
	for b.round = 1; b.round <= mostRounds && b.forces[0].boxes() != nil && b.forces[1].boxes() != nil; b.round++ {
		if !b.find() || !b.fightRound() {
			return
		}
	}
}

// fightRound reports whether both sides stay for another.
func (b *battle) fightRound() bool {
	convoys := b.convoys[b.at.id]
	kind, avoided := b.surprise()
	outgunned := [2]bool{b.forces[0].margin(kind) < 0, b.forces[1].margin(kind) < 0}
	if !avoided {
		b.fight(kind)
	}
	for _, f := range b.forces {
		if f.side.runsConvoys() && convoys > 0 && b.convoys[b.at.id] == 0 {
			b.doctrine.convoysGone(b, f)
		}
	}
	for i, f := range b.forces {
		if f.boxes() != nil && f.enemy.boxes() != nil && b.breaksOff(f, outgunned[i]) {
			b.withdraw(f)
			return false
		}
	}
	return true
}

func (b *battle) breaksOff(f *force, outgunned bool) bool {
	switch order := b.standing(f.side, breakTopic, b.at); {
	case strings.HasSuffix(order, "losses"):
		return f.losses >= figure(order)
	case strings.HasSuffix(order, "rounds"):
		return b.round >= figure(order)
	default:
		return order != never && outgunned
	}
}

func (b *battle) withdraw(f *force) {
	units, points := b.counters(f.side, b.at), b.convoysOf(f.side, b.at)
	leaving, facts := names(units), []rules.Fact(nil)
	if points > 0 {
		var port *place
		port, facts = b.turningBack(b.at, points)
		leaving = append(leaving, convoyPoints(points)+" (to "+port.name+")")
	}
	b.announce(ruling("SB-10", f.side, "%s broke off, and %s went home.", f.name(), prose.And(leaving)), "break-off")
	b.Record(facts...)
	b.sendHome(units)
}

func (e *event) sendHome(units []*unit) {
	for _, u := range units {
		e.Record(e.homecoming(u)...)
	}
}

// said tells what some units did, or is empty if there are none.
func said(units []*unit, did string) string {
	return lists.Either(len(units) == 0, "", roster(units)+" "+did)
}
