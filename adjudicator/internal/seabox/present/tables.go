package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// Tables returns the scenario's charts, each a topic for HELP.
func Tables(s *state.Scenario) []view.Section {
	return []view.Section{
		fireTable(&s.CombatTable, "Combat", "For surface, torpedo, anti-submarine and air-to-sea fire, and raids. X destroys, D damages and A aborts."),
		fireTable(&s.AirTable, "Air", "For air-to-air fire, which opens a naval air round."),
		fireTable(&s.FlakTable, "Anti-aircraft", fmt.Sprintf("For fire at the aircraft that are about to bomb. A port has %d factors of its own.", s.PortFlak)),
		weatherTable(s), areaTable(s), unitTable(s),
	}
}

// tableSection heads a table with its text, and says whose the figures are.
func tableSection(title, text string, blocks ...view.Block) view.Section {
	return view.Section{Title: title, Blocks: append([]view.Block{{Text: text + " The figures are the project's own design."}}, blocks...)}
}

func fireTable(t *state.Table, title, text string) view.Section {
	head, faces := []string{"Die"}, state.DieSides/len(t.Rows)
	for column := range t.Columns {
		head = append(head, t.Heading(column))
	}
	var rows [][]string
	for i, cells := range t.Rows {
		row := []string{state.Span(i*faces+1, (i+1)*faces)}
		for _, results := range cells {
			letters := lo.Map(results, func(r state.Result, _ int) byte { return state.ResultLetters[r] })
			row = append(row, cmp.Or(string(letters), "-"))
		}
		rows = append(rows, row)
	}
	return tableSection(title, text+" The columns are factors.", compose.Table(head, rows))
}

func weatherTable(s *state.Scenario) view.Section {
	var items []string
	for month, season := range s.Seasons {
		if season.Months[0] != month+1 {
			continue
		}
		item := []string{prose.And(lo.Map(season.Months, func(m, _ int) string { return time.Month(m).String() })) + "."}
		for _, zone := range s.Zones {
			item = append(item, prose.Capitalise(zone)+": "+weatherRolls(season.Zones[zone])+".")
		}
		items = append(items, strings.Join(item, " "))
	}
	return tableSection("Weather", "One die gives every zone's weather for an impulse. A turn goes by its first month.", compose.List(items...))
}

// weatherRolls is "fair 1-7, storm 8-10".
func weatherRolls(faces []state.Weather) string {
	var runs []string
	for end := 0; end < len(faces); {
		start := end
		for end < len(faces) && faces[end] == faces[start] {
			end++
		}
		runs = append(runs, faces[start].String()+" "+state.Span(start+1, end))
	}
	return strings.Join(runs, ", ")
}

func areaTable(s *state.Scenario) view.Section {
	return tableSection("Areas", "Each area's weather zone, the range that an aircraft pays to enter it, and its neighbours.",
		compose.List(lo.Map(s.Areas, func(area *state.Place, _ int) string { return areaEntry(s, area) })...))
}

func areaEntry(s *state.Scenario, area *state.Place) string {
	text := fmt.Sprintf("%s: %s, flight %d. Next to %s.", area.Name, area.Zone, area.FlightCost, prose.And(state.PlaceNames(area.Next)))
	if ports := lo.Filter(s.Ports, func(port *state.Place, _ int) bool { return slices.Contains(port.Next, area) }); len(ports) > 0 {
		text += " Ports: " + prose.And(state.PlaceNames(ports)) + "."
	}
	return text
}

func unitTable(s *state.Scenario) view.Section {
	var fighting, upkeep [][]string
	var rosters []string
	for _, t := range s.Types {
		fighting = append(fighting, withFigures([]string{t.Name}, t.Attack, t.ASW, t.Flak, t.Dogfight, t.Defence, t.Movement, t.Range))
		upkeep = append(upkeep, withFigures([]string{t.Name, t.Code, string(t.Class)}, t.Fuel, t.Repair, t.Cost))
		rosters = append(rosters, unitsOfType(s, t))
	}
	c := s.Convoy
	fighting = append(fighting, withFigures([]string{"convoy point"}, 0, 0, 0, 0, c.Defence, c.Movement, c.Range))
	return tableSection("Units", fmt.Sprintf("Attack, anti-submarine, anti-aircraft, air-to-air, defence, movement and range. A convoy point costs %d to build.", c.Cost),
		compose.Table([]string{"Type", "Att", "ASW", "AA", "Air", "Def", "Move", "Range"}, fighting),
		compose.Table([]string{"Type", "Code", "Class", "Fuel", "Repair", "Build"}, upkeep), compose.List(rosters...))
}

// withFigures ends a row with numbers, and a dash for each zero.
func withFigures(row []string, figures ...int) []string {
	for _, n := range figures {
		if n == 0 {
			row = append(row, "-")
		} else {
			row = append(row, strconv.Itoa(n))
		}
	}
	return row
}

func unitsOfType(s *state.Scenario, t *state.UnitType) string {
	heading := prose.Capitalise(t.Name)
	if t.Planes > 0 {
		heading += ", carrying " + prose.Count(t.Planes, "squadron")
	}
	if t.Cargo > 0 {
		heading += ", worth " + state.ConvoyPoints(t.Cargo)
	}
	var names []string
	for _, u := range s.Units {
		switch pc := s.Opening.Piece(u); {
		case u.UnitType != t:
		case pc.At != nil:
			names = append(names, u.Name)
		case pc.Due > 0:
			names = append(names, fmt.Sprintf("%s (turn %d)", u.Name, u.FirstTurn))
		default:
			names = append(names, fmt.Sprintf("%s (to build from turn %d)", u.Name, u.FirstTurn))
		}
	}
	return fmt.Sprintf("%s: %s.", heading, prose.And(names))
}
