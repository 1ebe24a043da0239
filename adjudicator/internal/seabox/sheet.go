package seabox

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// rulesVersion rises with any change to the rulings that given orders and dice lead to.
const rulesVersion = 1

const (
	presenceOption = "presence"
	oilOption      = "oil"
	lastTurnOption = "last-turn"
	neededOption   = "deliveries"
)

func (l *loader) publish(f *scenarioFile) {
	l.catalogue, l.verbs, l.topics = newCatalogue(), coreVerbs(), coreTopics()
	sheet := &l.sheet
	sheet.RulesVersion, sheet.Rules = rulesVersion, l.coreRules()
	sheet.Options = []rules.Option{
		rules.Switch(presenceOption, "on", "Enemy warships and aircraft slow surface ships (SB-3)."),
		rules.Switch(oilOption, "on", "Turning a unit face up, or keeping an escort at sea, costs fuel (SB-11)."),
		{Name: lastTurnOption, Default: strconv.Itoa(l.turns), Min: 1, Max: l.turns, Help: "Shortens the game. The deliveries needed shrink in proportion."},
		{Name: neededOption, Default: strconv.Itoa(l.needed), Min: 1, Max: mostStock,
			Help: fmt.Sprintf("What %s must deliver in %d turns. Change it to give a handicap.", l.sides[0].name, l.turns)},
	}
	l.doctrine.publish(l.scenario)
	for _, v := range l.verbs {
		sheet.Verbs = append(sheet.Verbs, v.Verb)
	}
	for i, s := range l.sides {
		l.readUsual(s, f.Sides[i].Standing)
		seat := rules.SeatInfo{
			Seat: s.seat, Title: s.title, Side: s.title, Briefing: l.word(f.Sides[i].Briefing, "briefing"),
			Sample: lists.Each(f.Sides[i].Sample, func(line textAt) string { return line.Value }),
		}
		for _, t := range l.topicsOf(s) {
			seat.Standing = append(seat.Standing, rules.StandingTopic{
				Topic: t.name, Default: t.name + " " + t.usual[i], Help: t.help + " Write " + t.choices() + ".",
			})
		}
		sheet.Seats = append(sheet.Seats, seat)
	}
	sheet.Counts = map[string]int{"areas": len(l.areas), "ports": len(l.ports), "units": len(l.units), "turns": l.turns}
	sheet.Tables = []view.Section{
		l.combat.chart("Combat", "For surface, torpedo, anti-submarine and air-to-sea fire, and raids. X destroys, D damages and A aborts."),
		l.air.chart("Air", "For air-to-air fire, which opens a naval air round."),
		l.flak.chart("Anti-aircraft", fmt.Sprintf("For fire at the aircraft that are about to bomb. A port has %d factors of its own.", l.portFlak)),
		l.weatherChart(), l.areaChart(), l.unitChart(),
	}
}

// readUsual lets a scenario change a side's default standing orders.
func (l *loader) readUsual(s *side, lines []textAt) {
	for _, line := range lines {
		order, err := l.opening.ParseStanding(s.seat, line.Value)
		i := slices.IndexFunc(l.topics, func(t topic) bool { return t.name == order.Topic })
		switch {
		case err != nil:
			l.complain(line.Line, "%v", err)
		case i < 0:
			l.complain(line.Line, "a default cannot be for one area")
		default:
			l.topics[i].usual[s.id] = strings.TrimPrefix(order.Text, order.Topic+" ")
		}
	}
}

func grid(head []string, rows [][]string) view.Block {
	return view.Block{Table: &view.Table{Head: head, Rows: rows}}
}

func ours(title, text string, blocks ...view.Block) view.Section {
	return view.Section{Title: title, Blocks: append([]view.Block{{Text: text + " The figures are the project's own design."}}, blocks...)}
}

func (t *table) chart(title, text string) view.Section {
	head, faces := []string{"Die"}, dieSides/len(t.rows)
	for column := range t.columns {
		head = append(head, t.heading(column))
	}
	var rows [][]string
	for i, row := range t.rows {
		rows = append(rows, append([]string{span(i*faces+1, (i+1)*faces)}, lists.Each(row, func(cell []result) string {
			return lists.Either(cell == nil, "-", strings.Join(lists.Each(cell, func(r result) string { return resultLetters[r : r+1] }), ""))
		})...))
	}
	return ours(title, text+" The columns are factors.", grid(head, rows))
}

func (s *scenario) weatherChart() view.Section {
	var items []string
	for month, season := range s.seasons {
		if season.months[0] != month+1 {
			continue
		}
		months := prose.And(lists.Each(season.months, func(m int) string { return time.Month(m).String() }))
		items = append(items, months+". "+strings.Join(lists.Each(s.zones, func(zone string) string {
			var runs []string
			for die, faces := 0, season.zones[zone]; die < dieSides; {
				from := die
				for die < dieSides && faces[die] == faces[from] {
					die++
				}
				runs = append(runs, faces[from].String()+" "+span(from+1, die))
			}
			return prose.Capitalise(zone) + ": " + strings.Join(runs, ", ") + "."
		}), " "))
	}
	return ours("Weather", "One die gives every zone's weather for an impulse. A turn goes by its first month.", view.Block{List: items})
}

func (s *scenario) areaChart() view.Section {
	return ours("Areas", "Each area's weather zone, the range that an aircraft pays to enter it, and its neighbours.", view.Block{List: lists.Each(s.areas, s.gazetteer)})
}

func (s *scenario) gazetteer(area *place) string {
	ports := placeNames(lists.Only(s.ports, func(port *place) bool { return slices.Contains(port.next, area) }))
	return fmt.Sprintf("%s: %s, flight %d. Next to %s.%s", area.name, area.zone, area.flight, prose.And(placeNames(area.next)),
		lists.Either(ports == nil, "", " Ports: "+prose.And(ports)+"."))
}

func (s *scenario) unitChart() view.Section {
	figures := func(name string, values ...int) []string {
		return append([]string{name}, lists.Each(values, func(n int) string { return lists.Either(n == 0, "-", strconv.Itoa(n)) })...)
	}
	var fighting, upkeep [][]string
	for _, t := range s.types {
		fighting = append(fighting, figures(t.name, t.attack, t.asw, t.flak, t.dogfight, t.defence, t.movement, t.reach))
		upkeep = append(upkeep, append([]string{t.name, t.code}, figures(string(t.class), t.fuel, t.repair, t.cost)...))
	}
	c := s.convoy
	fighting = append(fighting, figures("convoy point", 0, 0, 0, 0, c.defence, c.movement, c.reach))
	var rosters []string
	for _, t := range s.types {
		rosters = append(rosters, fmt.Sprintf("%s%s%s: %s.", prose.Capitalise(t.name), lists.Either(t.planes > 0, ", carrying "+prose.Count(t.planes, "squadron"), ""),
			lists.Either(t.cargo > 0, ", worth "+convoyPoints(t.cargo), ""),
			prose.And(lists.Each(lists.Only(s.units, func(u *unit) bool { return u.unitType == t }), func(u *unit) string {
				pc := s.opening.of(u)
				return u.name + lists.Either(pc.at != nil, "", fmt.Sprintf(" (%sturn %d)", lists.Either(pc.due > 0, "", "to build from "), u.from))
			}))))
	}
	return ours("Units", fmt.Sprintf("Attack, anti-submarine, anti-aircraft, air-to-air, defence, movement and range. A convoy point costs %d to build.", c.cost),
		grid([]string{"Type", "Att", "ASW", "AA", "Air", "Def", "Move", "Range"}, fighting),
		grid([]string{"Type", "Code", "Class", "Fuel", "Repair", "Build"}, upkeep), view.Block{List: rosters})
}
