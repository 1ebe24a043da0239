package weather

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (c *condition) effects() string {
	var effects []string
	note := func(applies bool, text string) {
		if applies {
			effects = append(effects, text)
		}
	}
	note(c.movement < state.Percent, fmt.Sprintf("movement is %d%%", c.movement))
	note(c.die != 0, "attacks have "+present.Signed(c.die))
	note(c.supply != 0, fmt.Sprintf("supply lines are %d shorter", -c.supply))
	note(c.grounded, "no mission flies")
	note(c.bogged, "there is no overrun or exploitation")
	return cmp.Or(prose.And(effects), "no effect")
}

func (m *Module) alerts(p *state.Position, _ *state.Side) []string {
	now := state.Of[*weatherState](p).now
	if now == m.conditions[0] {
		return nil
	}
	text := fmt.Sprintf("The weather is %s: %s.", now.name, now.effects())
	if m.inFirstWinter(p) {
		text += fmt.Sprintf(" The first winter shifts every die by %d against %s.", m.winterDie, p.Scenario.Sides[0].Name)
	}
	return []string{text}
}

func (m *Module) rule(s *state.Scenario) rules.Rule {
	var winter string
	if m.thaw > 0 {
		winter = fmt.Sprintf("In frost before %s, attacks by %s have a further -%d, and attacks on it +%[3]d.", s.Calendar.Month(m.thaw), s.Sides[0].Name, m.winterDie)
	}
	return core.Rule("ET-1", "Weather",
		"Our design: as each turn after the first begins, the weather table gives the weather for both sides, by the month and one die.",
		"It cuts movement points, rounding up, and changes the attacker's die and the length of supply lines.", winter)
}

func (m *Module) chart() view.Section {
	var rows [][]string
	for month, chances := range m.months {
		spans := lo.Map(lo.Uniq(chances), func(c *condition, _ int) string {
			words := []string{c.name}
			for face, other := range chances {
				if other == c && len(chances) > 1 {
					words = append(words, strconv.Itoa(face+1))
				}
			}
			return strings.Join(words, " ")
		})
		rows = append(rows, []string{time.Month(month + 1).String(), strings.Join(spans, "; ")})
	}
	effects := lo.Map(m.conditions, func(c *condition, _ int) string {
		name := prose.Capitalise(c.name)
		if c.frozen {
			name += " (frost)"
		}
		return name + ": " + c.effects() + "."
	})
	return present.Chart("Weather", "The weather of each month, with the rolls that bring it.", []string{"Month", "Weather"}, rows, compose.List(effects...))
}
