package adjust

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/dialect"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

// editUnits does the same to each unit in turn, so that a carrier's room is not given twice.
func (a adjuster) editUnits(e sentence.Edit) (all []rules.Fact, err error) {
	_, boxed := e.Figures[dialect.Box]
	posted := boxed || slices.Contains(e.States, dialect.Escorting)
	goes := posted || len(e.Figures)+len(e.States) == 0 && e.Action != sentence.Remove
	forces := e.Forces
	if !goes && !slices.Contains(e.States, dialect.Based) {
		forces = e.Located()
	}
	units, err := a.language.PickAny(a.pos, forces, e.Side, goes && e.Action == sentence.Add)
	if err != nil {
		return nil, err
	}
	if len(e.Figures)+len(e.States) > 1 || e.Action == sentence.Remove && len(e.Figures)+len(e.States) > 0 {
		return nil, sentence.ErrUnclear
	}
	edit := adjuster.setUnit
	if goes {
		edit = adjuster.move
	}
	a.pos = a.pos.Clone()
	for _, u := range units {
		facts, err := edit(a, u, e)
		if err != nil {
			return nil, err
		}
		a.pos.Assume(facts...)
		all = append(all, facts...)
	}
	return all, nil
}

func (a adjuster) move(u *state.Unit, e sentence.Edit) ([]rules.Fact, error) {
	p := a.pos
	box, escort := e.Figures[dialect.Box], len(e.States) > 0
	boxNamed := e.Only(dialect.Box) || escort
	if ship := p.Scenario.Unit(e.Place); ship != nil && !boxNamed {
		return a.embark(u, ship)
	}
	to := p.Scenario.Place(e.Place)
	if e.Place == "" && boxNamed && p.Piece(u).AtSea() { // "Put Hood in box 2"
		to = p.Piece(u).At
	}
	switch {
	case to == nil, box == sentence.NoNumber:
		return nil, sentence.ErrUnclear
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

func (a adjuster) setUnit(u *state.Unit, e sentence.Edit) ([]rules.Fact, error) {
	p, due := a.pos, e.Figures[dialect.Due]
	is := func(states ...sentence.Manner) bool { return lo.Some(e.States, states) }
	switch pc := p.Piece(u); {
	case e.Action == sentence.Remove:
		return state.Lose(p, u), nil
	case is(dialect.Based) && e.Place != "":
		return a.setBase(u, p.Scenario.Place(e.Place))
	case !e.Action.Is(sentence.Set, sentence.Put),
		!e.Only(dialect.Due) && !is(dialect.Unbuilt, dialect.FaceUp, dialect.FaceDown, dialect.Repaired, dialect.Damaged):
		return nil, sentence.ErrUnclear
	case e.Only(dialect.Due) && due <= p.Turn:
		return nil, rules.Refuse("", "It is turn %d already. MOVE brings a unit in now.", p.Turn)
	case e.Only(dialect.Due) || is(dialect.Unbuilt):
		if planes := p.Aboard(u); len(planes) > 0 {
			return nil, rules.Refuse("", "%s carries %s. MOVE them ashore first.", u.Name, state.Roster(planes))
		}
		return []rules.Fact{state.Removed{Unit: u.Name, Due: due}}, nil
	case pc.At == nil:
		return nil, rules.Refuse("", "%s is %s. MOVE it onto the map first.", u.Name, p.Whereabouts(u))
	case is(dialect.FaceUp, dialect.FaceDown):
		return []rules.Fact{state.Turned{Unit: u.Name, Down: is(dialect.FaceDown)}}, nil
	case is(dialect.Repaired):
		return []rules.Fact{state.Repaired{Unit: u.Name}}, nil
	case pc.AtSea() || pc.Carrier != nil:
		return nil, rules.Refuse("", "A damaged unit is always in port. MOVE %s to one first.", u.Name)
	}
	return []rules.Fact{state.Damaged{Unit: u.Name}}, nil
}

func (a adjuster) setBase(u *state.Unit, port *state.Place) ([]rules.Fact, error) {
	if pc := a.pos.Piece(u); port == nil || a.pos.Owner(port) != u.Side || pc.At == pc.Base && pc.Carrier == nil {
		return nil, rules.Refuse("", "A base is a port of the unit's own side, and a unit in port is based where it is.")
	}
	return []rules.Fact{state.Rebased{Unit: u.Name, Base: port.Name}}, nil
}
