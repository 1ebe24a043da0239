package battle

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// hit is one result of a volley, and what it falls on.
type hit struct {
	result state.Result
	// index tells its die from those of the volley's other results.
	index int
	// unit is nil for convoy points.
	unit *state.Unit
	// picked is set if the firer chose the target, by surprise.
	picked bool
}

// loss is what a hit has done.
type loss struct {
	text  string
	facts []rules.Fact
	tags  []string
}

// takeResults deals a volley's results out, until nothing is left that it can hit (SB-10).
func (b *Battle) takeResults(v volley, results []state.Result) {
	f := v.from.Enemy
	for i, result := range results {
		targets, convoys := state.Select(f.units, v.weapon.hits), v.weapon.hitsConvoys && f.ConvoysIncluded() > 0
		if len(targets) == 0 && !convoys {
			return
		}
		h := hit{result: result, index: i}
		switch {
		case len(targets) == 0, convoys && v.weapon.alternates && i%2 == 0: // the convoys must take it
		case v.picks > 0:
			v.picks--
			h.picked = true
			fallthrough
		default:
			h.unit = b.chooseTarget(v, h, targets, convoys)
		}
		b.takeHit(v, h)
	}
}

// chooseTarget returns the unit that takes a hit, or nil for the convoys.
func (b *Battle) chooseTarget(v volley, h hit, targets []*state.Unit, convoys bool) *state.Unit {
	switch u, answered := b.askTarget(v, h, targets, convoys); {
	case answered:
		return u
	case h.picked:
		return firersChoice(b.Answer(v.from, standing.Aim), targets, convoys)
	}
	return ownersChoice(b.Answer(v.from.Enemy, standing.Losses), targets, convoys)
}

// firersChoice follows a standing order on aim. It is nil for the convoys.
func firersChoice(answer string, targets []*state.Unit, convoys bool) *state.Unit {
	if answer == "at convoys" && convoys {
		return nil
	}
	if answer == "at weakest" {
		return lists.SortedBy(targets, (*state.Unit).Strength)[0]
	}
	preferred := state.Select(targets, func(u *state.Unit) bool {
		return answer == "at carriers" && u.Class == state.Carrier || answer == "at transports" && u.CarriesTroops()
	})
	if len(preferred) > 0 {
		targets = preferred
	}
	return lists.SortedByDesc(targets, (*state.Unit).Strength)[0]
}

// ownersChoice follows a standing order on losses. It is nil for the convoys.
func ownersChoice(answer string, targets []*state.Unit, convoys bool) *state.Unit {
	switch {
	case answer == "convoys first" && convoys:
		return nil
	case answer == "toughest first":
		return lists.SortedByDesc(targets, func(u *state.Unit) int { return u.Defence })[0]
	default:
		return lists.SortedBy(targets, (*state.Unit).Strength)[0]
	}
}

// takeHit rolls against the defence of a unit or of convoy points, and applies the result.
func (b *Battle) takeHit(v volley, h hit) {
	f, convoy, result := v.from.Enemy, &b.pos.Scenario.Convoy, h.result
	points := min(convoy.Group, f.ConvoysIncluded())
	who, defence := state.ConvoyPoints(points), convoy.Defence
	if h.unit != nil {
		who, defence = h.unit.Name, h.unit.Defence
	}
	text := fmt.Sprintf("%s on %s", prose.Capitalise(result.String()), who)
	if h.picked {
		text += ", picked by surprise"
	}
	if v.atPort {
		if result--; result == state.NoEffect {
			text += ", in port nothing"
		} else {
			text += ", in port only " + result.String()
		}
	}
	if result != state.NoEffect {
		die := b.roll("SB-10", f, "defence against "+v.weapon.name, h.index)
		if text += fmt.Sprintf(": rolled %d against defence %d", die, defence); die <= defence {
			result--
			text += ", softened"
		}
	}
	if result == state.NoEffect {
		b.Tell("SB-10", f.Side, "%s. No harm was done.", text)
		return
	}
	if f.losses++; result != state.Abort {
		b.countHarm(f.Side)
	}
	var l loss
	if h.unit == nil {
		l = b.convoyLoss(result, points)
	} else {
		l = b.unitLoss(result, h.unit)
		f.units = slices.DeleteFunc(f.units, func(u *state.Unit) bool { return u == h.unit || b.pos.Piece(u).Carrier == h.unit })
	}
	b.rule(state.Ruling("SB-10", f.Side, "%s. %s", text, l.text), l.tags...)
	b.Record(l.facts...)
}

func (b *Battle) unitLoss(result state.Result, u *state.Unit) loss {
	pc := b.pos.Piece(u)
	inPort := b.at.Port && pc.At == b.at
	switch {
	case result == state.Destroy, result == state.Damage && pc.Damaged:
		fate := "sunk"
		if u.IsAircraft() {
			fate = "destroyed"
		}
		fate = prose.Join(", with ", fate, state.Roster(b.pos.Aboard(u)))
		return loss{"It was " + fate + ".", state.Lose(b.pos, u), []string{u.Side.Title + " unit lost"}}
	case result == state.Damage && inPort:
		return loss{text: "It was damaged.", facts: append(state.TurnDown(u), state.Damaged{Unit: u.Name})}
	case result == state.Damage:
		return loss{text: fmt.Sprintf("It was damaged, and went home to %s.", b.baseOf(u)), facts: append(b.GoHome(u), state.Damaged{Unit: u.Name})}
	case pc.Carrier != nil || inPort:
		return loss{text: "It was put out of action, face down.", facts: state.TurnDown(u)}
	default:
		return loss{text: fmt.Sprintf("It aborted to %s.", b.baseOf(u)), facts: b.GoHome(u)}
	}
}

func (b *Battle) convoyLoss(result state.Result, points int) loss {
	sunk := [...]int{state.Abort: 0, state.Damage: (points + 1) / 2, state.Destroy: points}[result]
	l := loss{tags: slices.Repeat([]string{"convoy point sunk"}, sunk)}
	if b.resolver.Resolution.Count(convoysSunk(b.at), sunk); sunk > 0 {
		l.text, l.facts = fmt.Sprintf("%d sank", sunk), []rules.Fact{state.ConvoysChanged{At: b.at.Name, Ready: -sunk}}
	}
	if back := points - sunk; back > 0 {
		port, facts := state.TurnBack(b.pos, b.at, back)
		l.text, l.facts = prose.Join(" and ", l.text, fmt.Sprintf("%d turned back to %s", back, port.Name)), append(l.facts, facts...)
	}
	l.text += fmt.Sprintf(", leaving %d.", b.pos.Convoys[b.at.ID]-points)
	return l
}
