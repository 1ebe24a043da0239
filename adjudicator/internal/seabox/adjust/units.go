package adjust

import (
	"strings"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
)

func (a adjuster) move(groups []string) ([]rules.Fact, error) {
	p, s := a.pos, a.pos.Scenario
	unit, where, typedBox, escort := groups[0], groups[1], groups[2], groups[3] != ""
	u, err := s.UnitNames.Find(unit)
	if err != nil {
		return nil, err
	}
	if ship, ok := s.UnitNames.Exact(where); ok {
		return a.embark(u, ship)
	}
	to, err := s.PlaceNames.Find(where)
	box, boxNamed := grammar.FirstNumber(typedBox), typedBox != "" || escort
	switch {
	case err != nil:
		return nil, err
	case to.Port && (boxNamed || p.Owner(to) != u.Side):
		return nil, rules.Refuse("", "%s can go to a port of %s, which has no boxes.", u.Name, u.Side.Name)
	case !to.Port && (!boxNamed || box > state.TopBox):
		return nil, rules.Refuse("", "Add its box, from 0 to %d, or the word escort.", state.TopBox)
	case !to.Port && p.Piece(u).Damaged:
		return nil, rules.Refuse("", "%s is damaged, and must stay in port. SET it repaired first.", u.Name)
	case escort && !a.escort.Eligible(u):
		return nil, rules.Refuse("", "%s cannot escort.", u.Name)
	case escort:
		box = state.ConvoyBox
	}
	return []rules.Fact{state.Move(u, to, box, nil)}, nil
}

func (a adjuster) embark(plane, ship *state.Unit) ([]rules.Fact, error) {
	if why := a.pos.WhyNotAboard(plane, ship); why != "" {
		return nil, rules.Refuse("", "%s", why)
	}
	if a.pos.Piece(plane).Damaged {
		return nil, rules.Refuse("", "%s is damaged, and must stay ashore.", plane.Name)
	}
	return []rules.Fact{state.Embarked{Unit: plane.Name, Carrier: ship.Name}}, nil
}

func (a adjuster) remove(groups []string) ([]rules.Fact, error) {
	return a.setUnit([]string{groups[0], "lost"})
}

func (a adjuster) setUnit(groups []string) ([]rules.Fact, error) {
	p := a.pos
	u, err := p.Scenario.UnitNames.Find(groups[0])
	if err != nil {
		return nil, err
	}
	word, rest, _ := strings.Cut(groups[1], " ")
	switch pc := p.Piece(u); {
	case word == "lost":
		return state.Lose(p, u), nil
	case word == "base":
		return a.setBase(u, rest)
	case word == "due" && grammar.FirstNumber(rest) <= p.Turn:
		return nil, rules.Refuse("", "It is turn %d already. MOVE brings a unit in now.", p.Turn)
	case word == "due" || word == "unbuilt":
		if planes := p.Aboard(u); len(planes) > 0 {
			return nil, rules.Refuse("", "%s carries %s. MOVE them ashore first.", u.Name, state.Roster(planes))
		}
		return []rules.Fact{state.Removed{Unit: u.Name, Due: grammar.FirstNumber(rest)}}, nil
	case pc.At == nil:
		return nil, rules.Refuse("", "%s is %s. MOVE it onto the map first.", u.Name, p.Whereabouts(u))
	case word == "face":
		return []rules.Fact{state.Turned{Unit: u.Name, Down: rest == "down"}}, nil
	case word == "repaired":
		return []rules.Fact{state.Repaired{Unit: u.Name}}, nil
	case pc.AtSea() || pc.Carrier != nil:
		return nil, rules.Refuse("", "A damaged unit is always in port. MOVE %s to one first.", u.Name)
	}
	return []rules.Fact{state.Damaged{Unit: u.Name}}, nil
}

func (a adjuster) setBase(u *state.Unit, typed string) ([]rules.Fact, error) {
	port, err := a.pos.Scenario.PlaceNames.Find(typed)
	if err != nil {
		return nil, err
	}
	if pc := a.pos.Piece(u); a.pos.Owner(port) != u.Side || pc.At == pc.Base && pc.Carrier == nil {
		return nil, rules.Refuse("", "A base is a port of the unit's own side, and a unit in port is based where it is.")
	}
	return []rules.Fact{state.Rebased{Unit: u.Name, Base: port.Name}}, nil
}
