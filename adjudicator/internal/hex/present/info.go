package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Info is what a scenario says of itself, but for its RulesVersion.
func Info(s *state.Scenario, r *core.Registry, hooks *Hooks) *rules.ScenarioInfo {
	info := &rules.ScenarioInfo{
		Name: s.Name, Title: s.Title, Summary: s.Summary, Rules: r.Rules(), Options: r.Options,
		Counters: "A counter has the unit's short name, and three figures: 4-3-5 means attack 4, defence 3 and 5 movement points. " +
			"A pale one has lost a step, and one with a yellow ! is out of supply. A stack has a strip for each unit.",
		Verbs:  lo.Map(r.Grammar.Verbs, func(v order.Verb, _ int) rules.Verb { return v.Verb }),
		Tables: slices.Concat([]view.Section{terrainChart(s), combatChart(s)}, hooks.Charts, groupChart(s), []view.Section{victoryChart(s, hooks.Awards), unitChart(s)}),
		Counts: map[string]int{"hexes": len(s.Map.Board.Hexes()), "towns": len(s.Map.Board.Towns()), "units": len(s.Units), "turns": s.Calendar.Turns},
	}
	for _, side := range s.Sides {
		info.Seats = append(info.Seats, rules.SeatInfo{
			Seat: side.Seat, Title: side.Title, Side: side.Title, Briefing: side.Briefing, Sample: side.Sample,
			Standing: lo.Map(r.Grammar.TopicsOf(side), func(t order.Topic, _ int) rules.StandingTopic { return t.StandingTopic }),
		})
	}
	return info
}

// Chart is a table for HELP, under a text that explains it.
func Chart(title, text string, head []string, rows [][]string, more ...view.Block) view.Section {
	blocks := []view.Block{{Text: text + " This table is the project's own design."}, {Table: &view.Table{Head: head, Rows: rows}}}
	return compose.Section(title, append(blocks, more...)...)
}

// Signed writes a modifier: "+1", "0", "-2".
func Signed(n int) string {
	if n == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", n)
}

// ForEachSide spells out a figure: "3 for the Axis and 5 for the Soviet Union".
func ForEachSide(s *state.Scenario, figures [2]int) string {
	return fmt.Sprintf("%d for %s and %d for %s", figures[0], s.Sides[0].Name, figures[1], s.Sides[1].Name)
}

// Entry says where a counter enters play, and on what turn unless that is 0.
func Entry(s *state.Scenario, at terrain.Place, turn int) string {
	if turn == 0 {
		return s.Map.Name(at)
	}
	return s.Map.Name(at) + ", turn " + strconv.Itoa(turn)
}

func texts[T fmt.Stringer](items []T) []string {
	return lo.Map(items, func(item T, _ int) string { return item.String() })
}

func terrainChart(s *state.Scenario) view.Section {
	rows := lo.Map(s.Map.Rows, func(row terrain.Row, _ int) []string {
		cells := []string{row.Name}
		for _, cost := range row.Cost {
			switch {
			case row.Name == terrain.River || row.Name == terrain.Strait:
				cells = append(cells, Signed(row.Extra))
			case cost == terrain.Barred:
				cells = append(cells, "barred")
			default:
				cells = append(cells, strconv.Itoa(cost))
			}
		}
		return append(cells, Signed(row.Die))
	})
	return Chart("Terrain", "The movement points that it costs to enter a hex, and what the defender's hex adds to the attacker's die. "+
		"Following a road or railway replaces the cost of the hex and of a river, but not of a strait. "+
		"A river or strait changes the die only if no attacker has an easier way in.",
		[]string{"Terrain", "Infantry", "Armour", "Die"}, rows)
}

func combatChart(s *state.Scenario) view.Section {
	rows := lo.Map(s.Combat.Rows, func(row []state.Result, die int) []string { return append([]string{strconv.Itoa(die)}, texts(row)...) })
	return Chart("Combat", "Each result is the steps lost by the attackers, then by the defenders; R means that the defenders retreat. "+
		"A modified die beyond the table counts as the nearest row.",
		append([]string{"Die"}, texts(s.Combat.Columns)...), rows,
		view.Block{List: []string{
			Signed(s.Combat.ArmourDie) + " if armour attacks a hex that has none.",
			Signed(s.Combat.FlankDie) + " for outflanking: attacking from two hexes that do not touch, or by land and sea together.",
			"The terrain's modifier, and any fortifications.",
		}})
}

func victoryChart(s *state.Scenario, awards []Award) view.Section {
	v, first, second := s.Victory, s.Sides[0], s.Sides[1]
	all := lo.Map(v.Prizes, func(z state.Prize, _ int) Award { return Award{"Holding " + s.Map.Name(z.At), z.Points} })
	for _, z := range v.Prizes {
		if z.Due > 0 {
			all = append(all, Award{fmt.Sprintf("Each turn before turn %d that ends with %s held", z.Due, s.Map.Name(z.At)), 1})
		}
	}
	all = append(all,
		Award{"Each step lost by " + second.Name, v.EnemyStep},
		Award{"Each step lost by " + first.Name, -v.OwnStep},
		Award{"Each turn left when " + s.Map.Name(v.Goal) + " falls", v.TurnLeft})
	all = append(all, awards...)
	var offers []string
	for _, c := range s.Choices {
		all, offers = append(all, Award{"Option " + c.Name, c.Price}), append(offers, c.Name+": "+c.Help)
	}
	return Chart("Victory", fmt.Sprintf("Only %s scores. It wins with %d points or more at the end; otherwise %s wins.", first.Name, v.Needed, second.Name),
		[]string{"For", "Points"}, lo.Map(all, func(a Award, _ int) []string { return []string{a.For, Signed(a.Points)} }), compose.List(offers...))
}

// inGame leaves out the units that an included file has for a longer game.
func inGame(s *state.Scenario, units []*state.Unit) []*state.Unit {
	return lo.Filter(units, func(u *state.Unit, _ int) bool { return u.Turn <= s.Calendar.Turns })
}

func groupChart(s *state.Scenario) []view.Section {
	items := lo.Map(slices.Concat(s.Sides[0].Groups, s.Sides[1].Groups), func(g *state.Group, _ int) string {
		return g.Name + ": " + strings.Join(state.UnitNames(inGame(s, g.Units)), ", ") + "."
	})
	return compose.NonEmpty([]view.Section{compose.Section("Army groups", compose.List(items...))})
}

func unitChart(s *state.Scenario) view.Section {
	blocks := []view.Block{compose.Text("Values are attack-defence-movement, at full strength and then after losing a step. The values are the project's own design.")}
	for _, side := range s.Sides {
		rows := lo.Map(inGame(s, side.Units), func(u *state.Unit, _ int) []string {
			enters := Entry(s, u.Entry, u.Turn)
			if u.Choice != nil || u.NeedsOption != "" {
				enters += ", option"
			}
			return []string{u.Name, strings.Join(texts(u.Values), ", "), strconv.Itoa(u.Stacking), enters}
		})
		blocks = append(blocks, compose.Table([]string{side.Title, "Values", "Stack", "Enters"}, rows))
	}
	return compose.Section("Units", blocks...)
}
