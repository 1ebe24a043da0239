package battle

import (
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// Combat plays a search that an order starts by turning units face down, and
// all the rounds that follow from it (SB-4).
func (r *Resolver) Combat(starter *state.Side, area *state.Place, units []*state.Unit, order rules.Order) {
	b := r.begin(starter, area, order.Number)
	b.forces[0].Start(units, order)
	b.rule(state.Ruling("SB-4", starter, "Combat %s, weather %s. %s started it by turning %s face down.",
		area.Where(), r.Pos.Weather[area.ID], prose.Capitalise(starter.Name), state.Roster(units)), "search")
	b.Record(append(state.TurnDown(units...), state.Fought{At: area.Name})...)
	b.respond(b.forces[1])
	b.began = r.Pos.Clone()
	for b.round = 1; b.round <= MaxRounds && b.bothPresent(); b.round++ {
		if !b.search() || !b.fightRound() {
			return
		}
	}
}

func (b *Battle) bothPresent() bool { return b.forces[0].Present() && b.forces[1].Present() }

func (b *Battle) hasConvoys() bool { return b.pos.Convoys[b.at.ID] > 0 }

// respond is all that the side that did not start it does before the first roll.
func (b *Battle) respond(f *Force) {
	b.react(f)
	if subs := state.Select(b.pos.Counters(f.Side, b.at), (*state.Unit).IsSubmarine); len(subs) > 0 {
		answer, did := b.Answer(f, standing.Submarines), "took part"
		if answer == "lie low" || answer == "commit if convoys" && !b.hasConvoys() {
			f.lyingLow, did = true, "lay low, where only aircraft could find them"
		}
		b.Tell("SB-4", f.Side, "%s %s.", state.Roster(subs), did)
	}
	if units := f.worthTurning(0, grammar.FirstNumber(b.Answer(f, standing.Search))); len(units) > 0 {
		f.Turned = len(units)
		b.Tell("SB-6", f.Side, "%s turned %s face down to search.", f.Name(), state.Roster(units))
		b.Record(state.TurnDown(units...)...)
	}
}

// react flies in the aircraft that can take the highest boxes (SB-4).
func (b *Battle) react(f *Force) {
	answer := b.Answer(f, standing.React)
	if answer == standing.Never || answer == "if convoys" && !b.hasConvoys() {
		return
	}
	box := func(u *state.Unit) int { return b.pos.Reach(u, nil)[b.at.ID] }
	able := state.Select(f.Side.Units, func(u *state.Unit) bool { return u.IsAircraft() && box(u) >= grammar.FirstNumber(answer) })
	for _, u := range lists.SortedByDesc(able, box) {
		if b.resolver.reactions[f.Side.ID] >= f.Side.AirMoves {
			return
		}
		b.resolver.reactions[f.Side.ID]++
		from := b.pos.Piece(u).At
		b.Tell("SB-4", f.Side, "%s reacted from %s into box %d, face down.", u.Name, from.Name, box(u))
		b.Record(state.Move(u, b.at, box(u), []*state.Place{from, b.at}), state.Turned{Unit: u.Name, Down: true})
	}
}

// fightRound reports whether both sides stay for another.
func (b *Battle) fightRound() bool {
	hadConvoys := b.hasConvoys()
	kind, avoided := b.surprise()
	outgunned := [2]bool{b.forces[0].Margin(kind) < 0, b.forces[1].Margin(kind) < 0}
	if !avoided {
		b.exchangeFire(kind)
	}
	for _, f := range b.forces {
		if f.Side.RunsConvoys() && hadConvoys && !b.hasConvoys() {
			for _, hook := range b.resolver.Hooks.ConvoysGone {
				hook(b, f)
			}
		}
	}
	for i, f := range b.forces {
		if b.bothPresent() && b.breaksOff(f, outgunned[i]) {
			b.withdraw(f)
			return false
		}
	}
	return true
}

func (b *Battle) breaksOff(f *Force, outgunned bool) bool {
	answer := b.Answer(f, standing.BreakOff)
	switch terms, conditional := standing.Terms(b.pos.Scenario, answer); {
	case conditional:
		return terms.Holds(standing.View{Pos: b.pos, Side: f.Side, Area: b.at, Began: b.began, Rounds: b.round})
	case strings.HasSuffix(answer, "losses"):
		return f.losses >= grammar.FirstNumber(answer)
	case strings.HasSuffix(answer, "rounds"):
		return b.round >= grammar.FirstNumber(answer)
	default:
		return answer != standing.Never && outgunned
	}
}

// withdraw sends home all that a side has in the area (SB-10).
func (b *Battle) withdraw(f *Force) {
	units := b.pos.Counters(f.Side, b.at)
	leaving := state.UnitNames(units)
	var facts []rules.Fact
	if points := f.convoys(); points > 0 {
		var port *state.Place
		port, facts = state.TurnBack(b.pos, b.at, points)
		leaving = append(leaving, state.ConvoyPoints(points)+" (to "+port.Name+")")
	}
	b.rule(state.Ruling("SB-10", f.Side, "%s broke off, and %s went home.", f.Name(), prose.And(leaving)), "break-off")
	b.Record(append(facts, state.GoHome(b.pos, units...)...)...)
}
