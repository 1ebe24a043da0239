package replacements

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (m *Module) verb(s *state.Scenario) order.Verb {
	return order.Verb{Read: m.readReplace, Verb: rules.Verb{
		Word: "REPLACE", Synonyms: []string{"REBUILD", "REFIT"},
		Help:     "Gives reduced units their step back, or brings back lost ground or air units. Leave the city out, and the judge picks one.",
		Examples: core.Examples(s, "REPLACE UNIT at HOME", "REPLACE UNITS"),
	}}
}

func (m *Module) rules() []rules.Rule {
	return []rules.Rule{
		core.Rule("ET-4", "Replacements",
			"Our design: a side receives infantry, armour and air points as its turn begins, and keeps what it does not spend.",
			"Before anything moves, a unit can get one step, for a point of its own nation and kind, through a city that has capacity left.",
			fmt.Sprintf("A reduced unit must be in that city, or within %d hexes of it with both in supply by land.", m.radius),
			"An eliminated unit comes back with one step, in a city that its side held at the start, and cannot move that turn. A lost air unit comes back in such a city too."),
		core.Rule("EF-12", "Cities without supply by land",
			"For replacements only supply by land counts. A city that has none has half its capacity, rounded down, even if it is supplied by air or sea."),
	}
}

func (m *Module) chart(s *state.Scenario) view.Section {
	head := []string{"Pool"}
	rows := lo.Map(m.pools, func(p pool, _ int) []string { return []string{prose.Capitalise(p.name)} })
	for _, income := range m.income {
		if income.From > s.Calendar.Turns {
			continue
		}
		head = append(head, s.Calendar.Day(income.From).Format("Jan 06"))
		for i, points := range income.Value {
			rows[i] = append(rows[i], strconv.Itoa(points))
		}
	}
	capacities := lo.Map(m.cities, func(at terrain.Place, _ int) string { return s.Map.Name(at) + " " + strconv.Itoa(m.capacity[at]) })
	notes := []string{"Capacities: " + strings.Join(capacities, ", ") + "."}
	for _, u := range s.Units {
		if cost := m.prices[u.Name]; lo.Sum(cost) > 1 {
			notes = append(notes, fmt.Sprintf("A step of %s costs %s points.", u.Name, m.ListPoints(u.Side, cost)))
		}
	}
	return present.Chart("Replacements", "The points that each pool receives every turn, from each date.", head, rows, compose.List(notes...))
}
