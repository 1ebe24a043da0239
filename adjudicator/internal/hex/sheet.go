package hex

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// rulesVersion rises whenever the same orders and dice could give other rulings
// or facts, their wording aside.
const rulesVersion = 1

// publish joins the rulebooks of the core and the modules, and fills in the sheet.
func (s *scenario) publish(f *scenarioFile) {
	s.book = s.coreRulebook()
	for _, m := range s.opening.modules {
		s.book.add(m.rulebook(s))
	}
	s.book.add(s.groupRulebook())
	s.book.add(s.optionalUnits())
	slices.SortStableFunc(s.book.rules, byNumber)
	s.catalogue = rules.NewFactTypes(s.book.facts...)

	sheet := &s.sheet
	sheet.RulesVersion, sheet.Rules, sheet.Options = rulesVersion, s.book.rules, s.book.options
	sheet.Tables = slices.Concat([]view.Section{s.terrainChart(), s.combatChart()}, s.book.tables, []view.Section{s.victoryChart(), s.orderOfBattle()})
	sheet.Verbs = lists.Each(s.book.verbs, func(v verb) rules.Verb { return v.Verb })
	sheet.Counts = map[string]int{"hexes": len(s.board.Hexes()), "towns": len(s.board.Towns()), "units": len(s.units), "turns": s.turns}
	for i, side := range s.sides {
		topics := lists.Only(s.book.topics, func(t topic) bool { return t.side == side })
		sheet.Seats = append(sheet.Seats, rules.SeatInfo{
			Seat: side.seat, Title: side.title, Side: side.title,
			Briefing: strings.TrimSpace(f.Sides[i].Briefing.Value),
			Sample:   lists.Each(f.Sides[i].Sample, func(line textAt) string { return line.Value }),
			Standing: lists.Each(topics, func(t topic) rules.StandingTopic { return t.StandingTopic }),
		})
	}
}

// byNumber puts the core's rules first, and each series in its own sequence.
func byNumber(a, b rules.Rule) int {
	series := func(r rules.Rule) string { return strings.TrimPrefix(r.ID[:2], "HX") }
	return cmp.Or(cmp.Compare(series(a), series(b)), len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID))
}

func (s *scenario) coreRulebook() rulebook {
	return rulebook{
		verbs:  s.coreVerbs(),
		topics: slices.Concat(s.coreTopics(s.sides[0]), s.coreTopics(s.sides[1])),
		segments: []segment{
			{"supply", supplyStage, (*turn).supply},
			{"reinforcements", arrivalStage, (*turn).reinforce},
			{"set-up", setUpStage, (*turn).choosing},
			{"movement", movementStage, (*turn).movement},
			{"combat", combatStage, (*turn).battles},
		},
		settings: coreSettings(),
		tagged:   map[string]string{},
		facts:    coreFacts(),
		rules:    s.coreRules(),
		options: []rules.Option{
			{Name: lastTurnOption, Default: strconv.Itoa(s.turns), Min: 1, Max: mostTurns, Help: "The turn after which the points are counted."},
			{Name: neededOption, Default: strconv.Itoa(s.victory.needed), Min: 1, Max: mostPoints, Help: "The victory points that " + s.sides[0].name + " needs. Change it to give a handicap."},
		},
	}
}

const ownDesign = "This table is the project's own design."

func chart(title, text string, head []string, rows [][]string, more ...view.Block) view.Section {
	return view.Section{Title: title, Blocks: append([]view.Block{{Text: text + " " + ownDesign}, {Table: &view.Table{Head: head, Rows: rows}}}, more...)}
}

func signed(n int) string { return lists.Either(n == 0, "0", fmt.Sprintf("%+d", n)) }

func (s *scenario) terrainChart() view.Section {
	rows := lists.Each(s.terrain, func(t terrain) []string {
		costs := lists.Each(t.cost[:], func(cost int) string {
			if t.name == river || t.name == strait {
				return signed(t.extra)
			}
			return lists.Either(cost == barred, "barred", strconv.Itoa(cost))
		})
		return slices.Concat([]string{t.name}, costs, []string{signed(t.die)})
	})
	return chart("Terrain", "The movement points that it costs to enter a hex, and what the defender's hex adds to the attacker's die. "+
		"Following a road or railway replaces the cost of the hex and of a river, but not of a strait. "+
		"A river or strait changes the die only if no attacker has an easier way in.",
		slices.Concat([]string{"Terrain"}, lists.Each(kindNames[:], prose.Capitalise), []string{"Die"}), rows)
}

func (s *scenario) combatChart() view.Section {
	var rows [][]string
	for die, row := range s.combat.rows {
		rows = append(rows, append([]string{strconv.Itoa(die)}, lists.Each(row, result.String)...))
	}
	return chart("Combat", "Each result is the steps lost by the attackers, then by the defenders; R means that the defenders retreat. "+
		"A modified die beyond the table counts as the nearest row.",
		append([]string{"Die"}, lists.Each(s.combat.columns, ratio.String)...), rows,
		view.Block{List: []string{
			signed(s.combat.armour) + " if armour attacks a hex that has none.",
			signed(s.combat.flank) + " for outflanking: attacking from two hexes that do not touch, or by land and sea together.",
			"The terrain's modifier, and any fortifications.",
		}})
}

func (s *scenario) victoryChart() view.Section {
	v, first := s.victory, s.sides[0]
	rows := lists.Each(v.prizes, func(z prize) []string { return []string{"Holding " + s.name(z.at), signed(z.points)} })
	rows = append(rows,
		[]string{"Each step lost by " + first.enemy.name, signed(v.enemyStep)},
		[]string{"Each step lost by " + first.name, signed(-v.ownStep)},
		[]string{"Each turn left when " + s.name(v.goal) + " falls", signed(v.turnLeft)})
	rows = append(rows, s.book.awards...)
	var offers []string
	for _, c := range s.choices {
		rows, offers = append(rows, []string{"Option " + c.name, signed(c.price)}), append(offers, c.name+": "+c.help)
	}
	return chart("Victory", fmt.Sprintf("Only %s scores. It wins with %d points or more at the end; otherwise %s wins.", first.name, v.needed, first.enemy.name),
		[]string{"For", "Points"}, rows, lists.Either(offers == nil, nil, []view.Block{{List: offers}})...)
}

func (s *scenario) orderOfBattle() view.Section {
	section := view.Section{Title: "Units", Blocks: []view.Block{{
		Text: "Values are attack-defence-movement, at full strength and then after losing a step. The values are the project's own design.",
	}}}
	for _, side := range s.sides {
		section.Blocks = append(section.Blocks, view.Block{Table: &view.Table{
			Head: []string{side.title, "Values", "Stack", "Enters"},
			Rows: lists.Each(lists.Only(side.units, func(u *unit) bool { return u.turn <= s.turns }), func(u *unit) []string {
				enters := s.name(u.entry) + lists.Either(u.turn == 0, "", ", turn "+strconv.Itoa(u.turn)) + lists.Either(u.choice == nil && u.needs == "", "", ", option")
				return []string{u.name, strings.Join(lists.Each(u.values, values.String), ", "), strconv.Itoa(u.stacking), enters}
			}),
		}})
	}
	return section
}
