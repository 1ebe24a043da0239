package load

import (
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
)

func readTerrain(l *Loader, table []schema.Terrain) (rows []terrain.Row) {
	if !l.hasSection("terrain", len(table) > 0) {
		return nil
	}
	wanted := slices.Concat(l.board.Terrains(), []string{terrain.Road, terrain.Railway, terrain.River, terrain.Strait})
	listed := map[string]bool{}
	for _, f := range table {
		row := terrain.Row{Name: l.Text(f.Name, "name"), Die: l.OptionalNumber(f.Die, "die", -state.MaxDie, state.MaxDie)}
		switch {
		case row.Name == "":
			continue
		case listed[row.Name]:
			l.Failf(f.Name.Line, "the terrain %s is listed twice", prose.Quote(row.Name))
		case !slices.Contains(wanted, row.Name):
			l.Failf(f.Name.Line, "the map has no terrain %s; it has %s", prose.Quote(row.Name), prose.And(wanted))
		case row.Name == terrain.River || row.Name == terrain.Strait:
			row.Extra = l.Number(f.Extra, "extra", 0, state.MaxFactor)
			if f.Infantry.Line+f.Armour.Line > 0 {
				l.Failf(f.Name.Line, "a %s has no cost of its own, only \"extra\"", row.Name)
			}
		default:
			row.Cost[terrain.Infantry] = l.Number(f.Infantry, "infantry", 1, state.MaxFactor)
			row.Cost[terrain.Armour] = l.OptionalNumber(f.Armour, "armour", 1, state.MaxFactor)
			if f.Extra.Line > 0 {
				l.Failf(f.Extra.Line, "only a river or a strait costs \"extra\"")
			}
		}
		rows, listed[row.Name] = append(rows, row), true
	}
	for _, name := range wanted {
		if !listed[name] {
			l.Failf(table[0].Name.Line, "the terrain table has no row for %s", name)
		}
	}
	return rows
}

var (
	oddsPattern   = regexp.MustCompile(`^([1-9]\d?)-([1-9]\d?)$`)
	resultPattern = regexp.MustCompile(`^(\d)/(\d)(R?)$`)
)

func readCombat(l *Loader, f schema.Combat) {
	if !l.hasSection("combat", f.Odds.Line > 0 || f.Results != nil) || !l.Present(f.Odds.Line, "odds") {
		return
	}
	c := &l.Scenario.Combat
	for _, text := range f.Odds.Value {
		n := MatchNumbers(oddsPattern, text)
		if n == nil {
			l.Failf(f.Odds.Line, "odds are written like 3-1, not %s", prose.Quote(text))
			continue
		}
		odds := state.Odds{Attack: n[0], Defence: n[1]}
		if last, ok := lo.Last(c.Columns); ok && odds.Attack*last.Defence <= last.Attack*odds.Defence {
			l.Failf(f.Odds.Line, "the odds must rise from left to right, but %s follows %s", text, last)
		}
		c.Columns = append(c.Columns, odds)
	}
	if len(f.Odds.Value) == 0 || len(f.Results) <= state.Faces {
		l.Failf(f.Odds.Line, "the combat table needs a column of odds, and rows of results for the dice 0 to %d at least", state.Faces)
	}
	for _, row := range f.Results {
		if len(row.Value) != len(f.Odds.Value) {
			l.Failf(max(row.Line, f.Odds.Line), "the row has %s, and the table has %s", prose.Count(len(row.Value), "result"), prose.Count(len(f.Odds.Value), "column"))
		}
		c.Rows = append(c.Rows, lo.Map(row.Value, func(text string, _ int) state.Result {
			n := MatchNumbers(resultPattern, text)
			if n == nil {
				l.Failf(row.Line, "a result is written like 1/0 or 0/2R, not %s", prose.Quote(text))
				return state.Result{}
			}
			return state.Result{Attacker: n[0], Defender: n[1], Retreat: n[2] > 0}
		}))
	}
	c.ArmourDie, c.FlankDie = l.OptionalNumber(f.Armour, "armour", 0, state.MaxDie), l.OptionalNumber(f.Flank, "flank", 0, state.MaxDie)
}

func readVictory(l *Loader, f schema.Victory) {
	if !l.hasSection("victory", f.Goal.Line+f.Needed.Line > 0) {
		return
	}
	v := &l.Scenario.Victory
	*v = state.Victory{
		Goal:      l.Town(f.Goal, "goal"),
		Needed:    l.Number(f.Needed, "needed", 1, state.MaxPoints),
		EnemyStep: l.OptionalNumber(f.EnemyStep, "enemy-step", 0, state.MaxFactor),
		OwnStep:   l.OptionalNumber(f.OwnStep, "own-step", 0, state.MaxFactor),
		TurnLeft:  l.OptionalNumber(f.TurnLeft, "turn-left", 0, state.MaxFactor),
	}
	if f.Capital.Line > 0 {
		v.Capital = l.Town(f.Capital, "capital")
	}
	for _, row := range f.Places {
		at := l.Town(row.Place, "place")
		if at != terrain.Nowhere && v.Worth(at) > 0 {
			l.Failf(row.Place.Line, "%s is given points twice", l.board.Name(at))
		}
		if points := l.Number(row.Points, "points", 1, state.MaxFactor); at != terrain.Nowhere {
			v.Prizes = append(v.Prizes, state.Prize{At: at, Points: points, Due: l.OptionalNumber(row.Due, "due", 0, state.MaxFactor)})
		}
	}
}

func readChoices(l *Loader, choices []schema.Choice) {
	for i, f := range choices {
		c := &state.Choice{ID: i, Name: l.Keyword(f.Name, "name"), Price: l.Number(f.Price, "price", 0, state.MaxFactor), Help: l.Text(f.Help, "help")}
		if c.Name != "" && l.Scenario.Choice(c.Name) != nil {
			l.Failf(f.Name.Line, "the option %s is listed twice", c.Name)
		}
		if f.Fortifies != nil || f.Die.Line > 0 {
			c.Die = l.Number(f.Die, "die", -state.MaxDie, -1)
			c.Fortifies = lo.Map(f.Fortifies, func(at schema.Text, _ int) terrain.Place { return l.Hex(at, "fortifies") })
		}
		l.Scenario.Choices = append(l.Scenario.Choices, c)
	}
}
