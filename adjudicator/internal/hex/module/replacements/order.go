package replacements

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// replace is a REPLACE. With no city the judge picks one.
type replace struct {
	name string
	// unit is nil for an air unit.
	unit *state.Unit
	city terrain.Place
}

func (c replace) Order(m *terrain.Map) rules.Order {
	o := rules.Order{Text: "REPLACE " + c.name, Claims: []string{"replace " + c.name}}
	if c.city != terrain.Nowhere {
		o.Text, o.Places = o.Text+" at "+m.Name(c.city), []string{m.Name(c.city)}
	}
	return o
}

func (m *Module) readReplace(p order.Parser, words syntax.Words) (commands []order.Command, err error) {
	who, where, placed := words.Cut("at", "in", "from", "through")
	city := terrain.Nowhere
	if placed {
		if city, err = p.Hex(where); err != nil {
			return nil, err
		}
	}
	if syntax.Is(who.String(), "all", "everything") {
		return nil, rules.Refuse("", "Name the units or army groups, most wanted first: REPLACE unit, unit. The report lists those that can get a step.")
	}
	groups, who := p.Groups(who)
	for _, g := range groups {
		for _, u := range p.Pos.Fielded(g.Units) {
			if p.Pos.Reduced(u) {
				commands = append(commands, replace{u.Name, u, city})
			}
		}
	}
	if len(groups) > 0 && len(who) == 0 {
		if len(commands) == 0 {
			return nil, rules.Refuse("ET-4", "%s has no reduced unit on the map. Name an eliminated unit to rebuild it.", groups[0].Name)
		}
		return commands, nil
	}
	named, err := syntax.FindAll(who, func(typed string) (order.Command, error) {
		if name, ok := m.air.Find(p.Side, typed); ok {
			return replace{name: name, city: city}, nil
		}
		u, err := p.Unit(typed)
		if err != nil {
			return nil, err
		}
		return replace{u.Name, u, city}, nil
	})
	return lo.Uniq(append(commands, named...)), err
}
