package adjust

import (
	"strings"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Setting is a part of the position that ADJUST SET changes.
type Setting struct {
	// Cues are the words that can open it, folded.
	Cues  []string
	Usage string
	// Read gets the words after the cue. With an error, its Change is ignored.
	Read func(*state.Position, syntax.Words) (Change, error)
}

func coreSettings() []Setting {
	return []Setting{
		{[]string{"turn"}, "turn N [side]", setTurn},
		{[]string{"side", "sidetomove", "mover"}, "side SIDE", setMover},
		{[]string{"points", "victorypoints", "vp", "score"}, "points N", setPoints},
		{[]string{"losses"}, "losses SIDE N", setLosses},
		{[]string{"option"}, "option NAME on|off", setChoice},
	}
}

func set(p *state.Position, settings []Setting, words syntax.Words) (Change, error) {
	usages := []string{"UNIT steps N", "UNIT supply in|out", "UNIT march PLACE|none", "UNIT due"}
	for _, s := range settings {
		if rest, ok := words.CutPrefix(s.Cues...); ok {
			return s.Read(p, rest)
		}
		usages = append(usages, s.Usage)
	}
	who, value, found := words.Cut("steps", "step", "supply", "march", "due")
	if !found {
		return Change{}, rules.Refuse("", "After ADJUST SET write one of these: %s.", strings.Join(usages, "; "))
	}
	u, err := p.Scenario.FindUnit(who.String())
	if err != nil {
		return Change{}, err
	}
	return setUnit(p, u, strings.ToLower(words[len(who)]), value)
}

func setUnit(p *state.Position, u *state.Unit, field string, value syntax.Words) (Change, error) {
	switch at := p.At(u); {
	case field == "due":
		return Changed(state.Placed{Unit: u.Name, Steps: len(u.Values)}, "%s is out of play, and comes as a reinforcement at %s.", u.Name, p.Map.Name(u.Entry)), nil
	case at == terrain.Nowhere, field == "march" && !terrain.OnMap(at):
		return Change{}, rules.Refuse("", "%s. Put it on the map first.", p.Absence(u))
	case field == "supply":
		cutOff, err := Flag(value, "out", "in")
		supply := "in supply"
		if cutOff {
			supply = "out of supply"
		}
		return Changed(state.SupplyTraced{Unit: u.Name, CutOff: cutOff}, "%s is %s, until its side next traces supply.", u.Name, supply), err
	case field == "march" && syntax.Is(value.String(), "none", "off"):
		return Changed(state.MarchSet{Unit: u.Name}, "%s is not marching.", u.Name), nil
	case field == "march":
		goal, err := order.ReadHex(p.Map, value.Trim(order.ToWords...))
		if err != nil {
			return Change{}, err
		}
		return Changed(state.MarchSet{Unit: u.Name, Goal: p.Map.Code(goal)}, "%s is marching toward %s.", u.Name, p.Map.Name(goal)), nil
	default:
		steps, err := Number(value, "The steps of "+u.Name, 1, len(u.Values))
		return Changed(state.Placed{Unit: u.Name, At: p.Map.Code(at), Steps: steps}, "%s has %s.", u.Name, prose.Count(steps, "step")), err
	}
}

func setTurn(p *state.Position, words syntax.Words) (Change, error) {
	words = words.Trim("to")
	turn, err := Number(words[:min(1, len(words))], "The turn", 1, state.MaxTurns)
	if err != nil {
		return Change{}, err
	}
	if len(words) > 1 {
		return beginTurn(p, turn, words[1:])
	}
	return beginTurn(p, turn, syntax.Words{string(p.Mover.Seat)})
}

func setMover(p *state.Position, words syntax.Words) (Change, error) {
	return beginTurn(p, p.Turn, words)
}

func beginTurn(p *state.Position, turn int, side syntax.Words) (Change, error) {
	s, err := p.Scenario.FindSide(side.Trim("to").String())
	if err != nil {
		return Change{}, err
	}
	return Changed(state.TurnBegan{Turn: turn, Seat: s.Seat}, "It is turn %d, with %s to move.", turn, s.Name), nil
}

func setPoints(p *state.Position, words syntax.Words) (Change, error) {
	first := p.Scenario.Sides[0]
	points, err := Number(words.Without(string(first.Seat)), "The points of "+first.Name, -state.MaxPoints, state.MaxPoints)
	return Changed(state.Scored{Points: points - p.Score().Total()}, "%s has %s.", prose.Capitalise(first.Name), prose.Count(points, "victory point")), err
}

func setLosses(p *state.Position, words syntax.Words) (Change, error) {
	s, err := p.Scenario.FindSide(words[:min(1, len(words))].String())
	if err != nil {
		return Change{}, err
	}
	steps, err := Number(words[1:], "The steps lost", 0, state.MaxPoints)
	return Changed(state.LossesSet{Seat: s.Seat, Steps: steps}, "%s has lost %s.", prose.Capitalise(s.Name), prose.Count(steps, "step")), err
}

func setChoice(p *state.Position, words syntax.Words) (Change, error) {
	name, value := CutLast(words)
	chosen, err := Flag(value, "on", "off")
	if err != nil {
		return Change{}, err
	}
	c, err := p.Scenario.FindChoice(name.String())
	if err != nil {
		return Change{}, err
	}
	now := "not chosen"
	if chosen {
		now = "chosen, at its price"
	}
	return Changed(state.OptionChosen{Option: c.Name, Chosen: chosen}, "The option %s is %s.", c.Name, now), nil
}
