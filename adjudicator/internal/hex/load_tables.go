package hex

import (
	"regexp"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

func (l *loader) terrainTable(rows []terrainFile) {
	if !l.section("terrain", len(rows) > 0) {
		return
	}
	wanted := slices.Concat(l.board.Terrains(), []string{road, railway, river, strait})
	for _, f := range rows {
		t := terrain{name: l.text(f.Name, "name"), die: l.optional(f.Die, "die", -mostDie, mostDie)}
		switch {
		case t.name == "":
			continue
		case l.row(t.name).name != "":
			l.fail(f.Name.Line, "the terrain %s is listed twice", prose.Quote(t.name))
		case !slices.Contains(wanted, t.name):
			l.fail(f.Name.Line, "the map has no terrain %s; it has %s", prose.Quote(t.name), prose.And(wanted))
		case t.name == river || t.name == strait:
			t.extra = l.number(f.Extra, "extra", 0, mostFactor)
			if f.Infantry.Line+f.Armour.Line > 0 {
				l.fail(f.Name.Line, "a %s has no cost of its own, only \"extra\"", t.name)
			}
		default:
			t.cost = [kinds]int{l.number(f.Infantry, "infantry", 1, mostFactor), l.optional(f.Armour, "armour", 1, mostFactor)}
			if f.Extra.Line > 0 {
				l.fail(f.Extra.Line, "only a river or a strait costs \"extra\"")
			}
		}
		l.terrain = append(l.terrain, t)
	}
	for _, name := range wanted {
		if l.row(name).name == "" {
			l.fail(rows[0].Name.Line, "the terrain table has no row for %s", name)
		}
	}
}

var (
	oddsForm   = regexp.MustCompile(`^([1-9]\d?)-([1-9]\d?)$`)
	resultForm = regexp.MustCompile(`^(\d)/(\d)(R?)$`)
	valuesForm = regexp.MustCompile(`^(\d\d?)-([1-9]\d?)-([1-9]\d?)$`)
)

// figures returns the groups of a pattern as numbers, or nil if it does not match.
func figures(form *regexp.Regexp, text string) []int {
	m := form.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	return lists.Each(m[1:], func(group string) int {
		n, err := strconv.Atoi(group)
		return lists.Either(err == nil, n, len(group))
	})
}

func (l *loader) combatTable(f combatFile) {
	if !l.section("combat", f.Odds.Line > 0 || f.Results != nil) || !l.present(f.Odds.Line, "odds") {
		return
	}
	c := &l.combat
	for _, text := range f.Odds.Value {
		n := figures(oddsForm, text)
		if n == nil {
			l.fail(f.Odds.Line, "odds are written like 3-1, not %s", prose.Quote(text))
			continue
		}
		if len(c.columns) > 0 && n[0]*lists.Last(c.columns).defence <= lists.Last(c.columns).attack*n[1] {
			l.fail(f.Odds.Line, "the odds must rise from left to right, but %s follows %s", text, lists.Last(c.columns))
		}
		c.columns = append(c.columns, ratio{n[0], n[1]})
	}
	if len(f.Odds.Value) == 0 || len(f.Results) <= faces {
		l.fail(f.Odds.Line, "the combat table needs a column of odds, and rows of results for the dice 0 to %d at least", faces)
	}
	for _, row := range f.Results {
		if len(row.Value) != len(f.Odds.Value) {
			l.fail(max(row.Line, f.Odds.Line), "the row has %s, and the table has %s", prose.Count(len(row.Value), "result"), prose.Count(len(f.Odds.Value), "column"))
		}
		c.rows = append(c.rows, lists.Each(row.Value, func(text string) result {
			n := figures(resultForm, text)
			if n == nil {
				l.fail(row.Line, "a result is written like 1/0 or 0/2R, not %s", prose.Quote(text))
				return result{}
			}
			return result{attacker: n[0], defender: n[1], retreat: n[2] > 0}
		}))
	}
	c.armour, c.flank = l.optional(f.Armour, "armour", 0, mostDie), l.optional(f.Flank, "flank", 0, mostDie)
}

func (l *loader) victoryTable(f victoryFile) {
	if !l.section("victory", f.Goal.Line+f.Needed.Line > 0) {
		return
	}
	l.victory = victory{
		goal:      l.town(f.Goal, "goal"),
		needed:    l.number(f.Needed, "needed", 1, mostPoints),
		enemyStep: l.optional(f.EnemyStep, "enemy-step", 0, mostFactor),
		ownStep:   l.optional(f.OwnStep, "own-step", 0, mostFactor),
		turnLeft:  l.optional(f.TurnLeft, "turn-left", 0, mostFactor),
	}
	if f.Capital.Line > 0 {
		l.victory.capital = l.town(f.Capital, "capital")
	}
	for _, row := range f.Places {
		at := l.town(row.Place, "place")
		if at != nowhere && l.worth(at) > 0 {
			l.fail(row.Place.Line, "%s is given points twice", l.name(at))
		}
		if points := l.number(row.Points, "points", 1, mostFactor); at != nowhere {
			l.victory.prizes = append(l.victory.prizes, prize{at, points})
		}
	}
}

func (l *loader) options(files []choiceFile) {
	for i, f := range files {
		c := &choice{id: i, name: l.keyword(f.Name, "name"), price: l.number(f.Price, "price", 0, mostFactor), help: l.text(f.Help, "help")}
		if c.name != "" && l.choiceCalled(c.name) != nil {
			l.fail(f.Name.Line, "the option %s is listed twice", c.name)
		}
		if f.Fortifies != nil || f.Die.Line > 0 {
			c.die = l.number(f.Die, "die", -mostDie, -1)
			c.fortifies = lists.Each(f.Fortifies, func(at textAt) place { return l.place(at, "fortifies", l.findHex) })
		}
		l.choices = append(l.choices, c)
	}
}

// option returns the option that a key names, or nil if the key is left out.
func (l *loader) option(at textAt) *choice {
	c := l.choiceCalled(at.Value)
	if c == nil && at.Line != 0 {
		l.fail(at.Line, "there is no option %s under \"options\"", prose.Quote(at.Value))
	}
	return lists.Either(at.Line == 0, nil, c)
}
