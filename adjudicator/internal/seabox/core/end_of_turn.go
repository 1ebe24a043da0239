package core

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// The segments in which every unit is dealt with.
const (
	segmentReturn         = "return to base"
	segmentReorganisation = "reorganisation"
)

// endTurn plays what follows the last impulse (SB-1), and reports whether the
// game is over.
func (ph *Phase) endTurn(hooks *Hooks) (over bool) {
	sides := ph.Pos.Scenario.Sides
	ph.Resolution.Segment(segmentReturn)
	for _, s := range sides {
		ph.returnToBase(s)
		for _, hook := range hooks.ReturnToBase {
			hook(ph, s)
		}
	}
	ph.Resolution.Segment("deliveries")
	ph.payIncome(ph.deliver())
	if ph.foggy() { // the calendar needs a public ruling to go with
		ph.announce("FW-11", nil, "Turn %d ended.", ph.Pos.Turn)
	}
	ph.Record(state.ImpulseBegan{Turn: ph.Pos.Turn + 1, Impulse: 1})
	if end := ph.Pos.Outcome(ph.Resolution.Options); end != nil {
		ph.announce("SB-12", nil, "%s", end.Text)
		return true
	}
	ph.Resolution.Segment(segmentReorganisation)
	for _, s := range sides {
		ph.reorganise(s)
		ph.reinforce(s)
	}
	return false
}

// returnToBase sends patrols and convoys home, or lets them stay (SB-11). It
// leaves the escorts to the module that posted them.
func (ph *Phase) returnToBase(s *state.Side) {
	p := ph.Pos
	var stayed, left []*state.Unit
	var facts []rules.Fact
	for _, area := range p.Scenario.Areas {
		answer := ph.Standing.Answer(s, standing.Patrols, area)
		for _, u := range p.Counters(s, area) {
			switch box := p.Piece(u).Box; {
			case box == state.ConvoyBox:
			case answer == standing.GoHome, box == 0, box < grammar.FirstNumber(answer) && u.Cargo == 0:
				left = append(left, u)
			default:
				stayed, facts = append(stayed, u), append(facts, state.Move(u, area, box-1, nil))
			}
		}
		if points := p.ConvoysOf(s, area); points > 0 && ph.Standing.Answer(s, standing.Convoys, area) == standing.GoHome {
			port, turnedBack := state.TurnBack(p, area, points)
			ph.Tell("SB-11", s, "%s left %s for %s.", state.ConvoyPoints(points), area.The(), port.Name)
			ph.Record(turnedBack...)
		}
	}
	if text := prose.Join(" ", state.RosterDid(stayed, "stayed at sea, one box lower."), state.RosterDid(left, "went home.")); text != "" {
		ph.Tell("SB-11", s, "%s", text)
		ph.Record(append(facts, state.GoHome(p, left...)...)...)
	}
}

// deliver counts what the chains bring, and how much of it is oil (SB-12).
func (ph *Phase) deliver() (cargo, oil int) {
	p, s := ph.Pos, ph.Pos.Scenario
	var accounts []string
	for i, n := range p.Cargoes() {
		c := s.Chains[i]
		if cargo += n; c.Oil {
			oil += n
		}
		accounts = append(accounts, fmt.Sprintf("%d of %d from %s", n, c.Limit, c.Name))
	}
	total := fmt.Sprintf("%d in all, making %d of the %d needed", cargo, p.Delivered+cargo, s.Quota(ph.Resolution.Options))
	if ph.foggy() { // each chain's share would show where the convoys lie
		ph.Tell("SB-12", s.ConvoySide(), "The chains gave %s.", prose.And(accounts))
		ph.announce("SB-12", s.ConvoySide(), "The convoys brought %s.", total)
	} else {
		ph.Tell("SB-12", s.ConvoySide(), "Turn %d ended. The convoys brought %s: %s.", p.Turn, prose.And(accounts), total)
	}
	ph.Record(state.Delivered{Cargo: cargo})
	return cargo, oil
}

func (ph *Phase) payIncome(cargo, oil int) {
	var sentences []string
	var facts []rules.Fact
	for _, s := range ph.Pos.Scenario.Sides {
		gain := state.StocksChanged{Seat: s.Seat, Points: s.Income, Fuel: s.FuelIncome}
		if s.RunsConvoys() {
			gain.Points, gain.Fuel = gain.Points+cargo, gain.Fuel+oil
		}
		if !ph.Resolution.Options.On(state.OilOption) {
			gain.Fuel = 0
		}
		text := fmt.Sprintf("%s gained %s", prose.Capitalise(s.Name), prose.Count(gain.Points, "point"))
		if gain.Fuel > 0 {
			text += fmt.Sprintf(" and %d fuel", gain.Fuel)
		}
		if ph.foggy() {
			ph.Tell("SB-12", s, "%s.", text)
			ph.Record(gain)
			continue
		}
		sentences, facts = append(sentences, text+"."), append(facts, gain)
	}
	if len(sentences) > 0 {
		ph.announce("SB-12", nil, "%s", strings.Join(sentences, " "))
		ph.Record(facts...)
	}
}

// FuelCost is what it takes to turn a unit, which is nothing unless the option
// for oil is on (SB-11).
func (ph *Phase) FuelCost(u *state.Unit) int {
	if !ph.Resolution.Options.On(state.OilOption) {
		return 0
	}
	return u.Fuel
}

// ForFuel ends a clause with what was paid, if anything: ", for 3 fuel".
func ForFuel(fuel int) string {
	if fuel == 0 {
		return ""
	}
	return fmt.Sprintf(", for %d fuel", fuel)
}

// reorganise turns units face up, the cheapest first, and readies resting convoy
// points (SB-11). An escort at sea stays as it is (ES-18), though the planes
// aboard one are made ready.
func (ph *Phase) reorganise(s *state.Side) {
	p := ph.Pos
	faceDown := state.Select(s.Units, func(u *state.Unit) bool {
		pc := p.Piece(u)
		return pc.At != nil && pc.FaceDown && !pc.Damaged && (!pc.Escorting() || pc.Carrier != nil)
	})
	var turned, unfuelled []*state.Unit
	fuel := 0
	for _, u := range lists.SortedBy(faceDown, ph.FuelCost) {
		if fuel+ph.FuelCost(u) > p.Fuel[s.ID] {
			unfuelled = append(unfuelled, u)
		} else {
			turned, fuel = append(turned, u), fuel+ph.FuelCost(u)
		}
	}
	facts := append(state.TurnUp(turned...), state.StocksChanged{Seat: s.Seat, Fuel: -fuel})
	rested := 0
	for _, port := range p.Scenario.Ports {
		if n := p.Resting[port.ID]; n > 0 && s.RunsConvoys() {
			rested, facts = rested+n, append(facts, state.ConvoysChanged{At: port.Name, Ready: n, Resting: -n})
		}
	}

	var sentences, tags []string
	if len(turned) > 0 {
		sentences = append(sentences, fmt.Sprintf("%s turned %s face up%s.", prose.Capitalise(s.Name), prose.Count(len(turned), "unit"), ForFuel(fuel)))
	}
	if len(unfuelled) > 0 {
		sentences, tags = append(sentences, state.RosterDid(unfuelled, "stayed face down for want of fuel.")), []string{s.Title + " short of fuel"}
	}
	if rested > 0 {
		sentences = append(sentences, state.ConvoyPoints(rested)+" became ready to sail.")
	}
	if len(sentences) > 0 {
		ph.rule(rules.Ruling{Rule: "SB-11", Seat: s.Seat, Text: strings.Join(sentences, " "), Tags: tags}, facts...)
	}
}

// reinforce brings the units that are due to their bases (SB-12).
func (ph *Phase) reinforce(s *state.Side) {
	var arrivals []string
	var facts []rules.Fact
	for _, u := range s.Units {
		if pc := ph.Pos.Piece(u); pc.Due > 0 && pc.Due <= ph.Pos.Turn {
			arrivals, facts = append(arrivals, u.Name+" "+pc.Base.Where()), append(facts, state.Move(u, pc.Base, 0, nil))
		}
	}
	if len(arrivals) > 0 {
		ph.Tell("SB-12", s, "New for %s: %s.", s.Name, prose.And(arrivals))
		ph.Record(facts...)
	}
}
