package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// setting is a part of the position that ADJUST SET changes.
type setting struct {
	// cues are the words that can open it, folded.
	cues  []string
	usage string
	read  func(*position, phrase.Words) (done string, facts []rules.Fact, err error)
}

const mostPoints = 9999

func coreSettings() []setting {
	return []setting{
		{[]string{"turn"}, "turn N [side]", (*position).setTurn},
		{[]string{"side", "sidetomove", "mover"}, "side SIDE", (*position).setMover},
		{[]string{"points", "victorypoints", "vp", "score"}, "points N", (*position).setPoints},
		{[]string{"losses"}, "losses SIDE N", (*position).setLosses},
		{[]string{"option"}, "option NAME on|off", (*position).setChoice},
	}
}

func (p *position) adjustSet(ph phrase.Words) (string, []rules.Fact, error) {
	usages := []string{"UNIT steps N", "UNIT supply in|out", "UNIT march PLACE|none", "UNIT due"}
	for _, s := range p.book.settings {
		if rest, ok := ph.Opening(s.cues...); ok {
			return s.read(p, rest)
		}
		usages = append(usages, s.usage)
	}
	who, value, found := ph.Cut("steps", "step", "supply", "march", "due")
	if !found {
		return "", nil, rules.Refuse("", "After ADJUST SET write one of these: %s.", strings.Join(usages, "; "))
	}
	u, err := p.names.Find(who.String())
	if err != nil {
		return "", nil, err
	}
	return p.setUnit(u, strings.ToLower(ph[len(who)]), value)
}

func (p *position) setUnit(u *unit, field string, value phrase.Words) (string, []rules.Fact, error) {
	switch at := p.at(u); {
	case field == "due":
		done := fmt.Sprintf("%s is out of play, and comes as a reinforcement at %s.", u.name, p.name(u.entry))
		return done, []rules.Fact{placed{Unit: u.name, Steps: len(u.values)}}, nil
	case at == nowhere, field == "march" && !onMap(at):
		return "", nil, rules.Refuse("", "%s. Put it on the map first.", p.absence(u))
	case field == "supply":
		cutOff, err := value.Flag("out", "in")
		done := u.name + " is " + lists.Either(cutOff, "out of", "in") + " supply, until its side next traces supply."
		return done, []rules.Fact{supplyTraced{Unit: u.name, CutOff: cutOff}}, err
	case field == "march" && phrase.Among(value.String(), "none", "off"):
		return u.name + " is not marching.", []rules.Fact{marchSet{Unit: u.name}}, nil
	case field == "march":
		goal, err := p.findHex(value.Trim(toWords...).String())
		if err != nil {
			return "", nil, err
		}
		return u.name + " is marching toward " + p.name(goal) + ".", []rules.Fact{marchSet{Unit: u.name, Goal: p.code(goal)}}, nil
	default:
		steps, err := value.Number("The steps of "+u.name, 1, len(u.values))
		return u.name + " has " + prose.Count(steps, "step") + ".", []rules.Fact{placed{Unit: u.name, At: p.code(at), Steps: steps}}, err
	}
}

func (p *position) setTurn(ph phrase.Words) (string, []rules.Fact, error) {
	ph = ph.Trim("to")
	turn, err := ph[:min(1, len(ph))].Number("The turn", 1, mostTurns)
	if err != nil {
		return "", nil, err
	}
	return p.handOver(turn, lists.Either(len(ph) > 1, ph[1:], phrase.Words{string(p.mover.seat)}))
}

func (p *position) setMover(ph phrase.Words) (string, []rules.Fact, error) {
	return p.handOver(p.turn, ph)
}

func (p *position) handOver(turn int, to phrase.Words) (string, []rules.Fact, error) {
	s, err := p.findSide(to.Trim("to").String())
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("It is turn %d, with %s to move.", turn, s.name), []rules.Fact{turnBegan{Turn: turn, Seat: s.seat}}, nil
}

func (p *position) setPoints(ph phrase.Words) (string, []rules.Fact, error) {
	first := p.sides[0]
	points, err := slices.DeleteFunc(slices.Clone(ph), func(word string) bool { return phrase.Among(word, string(first.seat)) }).
		Number("The points of "+first.name, -mostPoints, mostPoints)
	return fmt.Sprintf("%s has %s.", prose.Capitalise(first.name), prose.Count(points, "victory point")), []rules.Fact{scored{points - p.points()}}, err
}

func (p *position) setLosses(ph phrase.Words) (string, []rules.Fact, error) {
	s, err := p.findSide(ph[:min(1, len(ph))].String())
	if err != nil {
		return "", nil, err
	}
	steps, err := ph[1:].Number("The steps lost", 0, mostPoints)
	return fmt.Sprintf("%s has lost %s.", prose.Capitalise(s.name), prose.Count(steps, "step")), []rules.Fact{lossesSet{Seat: s.seat, Steps: steps}}, err
}

func (p *position) setChoice(ph phrase.Words) (string, []rules.Fact, error) {
	name, value := ph[:max(0, len(ph)-1)], ph[max(0, len(ph)-1):]
	chosen, err := value.Flag("on", "off")
	if err != nil {
		return "", nil, err
	}
	c, err := p.findChoice(name.String())
	if err != nil {
		return "", nil, err
	}
	done := fmt.Sprintf("The option %s is %s.", c.name, lists.Either(chosen, "chosen, at its price", "not chosen"))
	return done, []rules.Fact{optionChosen{Option: c.name, Chosen: chosen}}, nil
}
