package battle

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/condition"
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
	b := r.begin(AtSea, starter, area, order.Number)
	b.forces[0].Start(units, order)
	if !b.foggy() {
		b.rule(state.Ruling("SB-4", starter, "Combat %s, weather %s. %s started it by turning %s face down.",
			area.Where(), r.Pos.Weather[area.ID], prose.Capitalise(starter.Name), state.Roster(units)), "search")
		b.Record(append(state.TurnDown(units...), state.Fought{At: area.Name})...)
	} else if !b.makeContact(units) {
		return
	}
	b.respond(b.forces[1])
	b.began = r.Pos.Clone()
	b.showArea()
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
		did := "took part"
		if b.liesLow(f, subs) {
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

func (b *Battle) liesLow(f *Force, subs []*state.Unit) bool {
	if low, answered := b.askSubmarines(f, subs); answered {
		return low
	}
	return b.meansLieLow(b.Answer(f, standing.Submarines))
}

func (b *Battle) meansLieLow(answer string) bool {
	return answer == "lie low" || answer == "commit if convoys" && !b.hasConvoys()
}

// reactionBox is the highest box that an aircraft can react into, or below 0.
func (b *Battle) reactionBox(u *state.Unit) int { return b.pos.Reach(u, nil)[b.at.ID] }

// ableToReact lists the aircraft that can take a box, those for the highest first.
func (b *Battle) ableToReact(f *Force, leastBox int) []*state.Unit {
	return lists.SortedByDesc(state.Select(f.Side.Units, func(u *state.Unit) bool { return u.IsAircraft() && b.reactionBox(u) >= leastBox }), b.reactionBox)
}

func (b *Battle) reactionsLeft(f *Force) int {
	return f.Side.AirMoves - b.resolver.reactions[f.Side.ID]
}

// react flies in the aircraft that can take the highest boxes (SB-4).
func (b *Battle) react(f *Force) {
	reacting, answered := b.askReaction(f)
	if answer := b.Answer(f, standing.React); !answered && answer != standing.Never && (answer != "if convoys" || b.hasConvoys()) {
		reacting = b.ableToReact(f, grammar.FirstNumber(answer))
	}
	for _, u := range reacting[:min(len(reacting), b.reactionsLeft(f))] {
		box := b.reactionBox(u)
		b.resolver.reactions[f.Side.ID]++
		from, path := "", []*state.Place(nil)
		if base := b.pos.Piece(u).At; !b.foggy() {
			from, path = " from "+base.Name, []*state.Place{base, b.at}
		}
		b.Tell("SB-4", f.Side, "%s reacted%s into box %d, face down.", u.Name, from, box)
		b.Record(state.Move(u, b.at, box, path), state.Turned{Unit: u.Name, Down: true})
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
	b.showArea()
	for i, f := range b.forces {
		if b.bothPresent() && b.breaksOff(f, kind, outgunned[i]) {
			b.withdraw(f)
			return false
		}
	}
	return true
}

func (b *Battle) breaksOff(f *Force, kind RoundType, outgunned bool) bool {
	if leaves, answered := b.askBreakOff(f, kind); answered {
		return leaves
	}
	answer := b.Answer(f, standing.BreakOff)
	switch terms, conditional := standing.Terms(b.pos.Scenario, answer); {
	case conditional:
		now := b.viewOf(f)
		condition.Confide(b.resolver.Resolution, f.Side.Seat, fmt.Sprintf("%s in %s, after round %d", standing.BreakOff, b.at.Name, b.round), terms.Findings(now))
		return terms.Holds(now)
	case strings.HasSuffix(answer, "losses"):
		return f.losses >= grammar.FirstNumber(answer)
	case strings.HasSuffix(answer, "rounds"):
		return b.round >= grammar.FirstNumber(answer)
	default:
		return answer != standing.Never && outgunned
	}
}

func (b *Battle) viewOf(f *Force) standing.View {
	return standing.View{Pos: b.pos.KnownTo(f.Side, b.resolver.Resolution.Options), Side: f.Side, Area: b.at, Began: b.began, Rounds: b.round}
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
	b.Record(append(facts, b.GoHome(units...)...)...)
	b.showArea()
}
