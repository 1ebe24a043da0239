package hex

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
	"umpire/adjudicator/view"
)

// weather is the module of the seasons (ET-1).
type weather struct {
	silent
	*climate
	now *condition
}

type climate struct {
	conditions []*condition
	// months gives the weather for each face of the die.
	months [12][]*condition
	// Before the turn thaw, frost changes the die by winterDie against the first side.
	thaw, winterDie int
}

type condition struct {
	name string
	// movement is in per cent, and supply is added to the length of a line overland.
	movement, die, supply    int
	frozen, grounded, bogged bool
}

var fairWeather = &condition{name: "clear", movement: percent}

// sky returns the weather, which is always fair without the module.
func (p *position) sky() *condition {
	if w := moduleOf[*weather](p); w != nil {
		return w.now
	}
	return fairWeather
}

type weatherFile struct {
	Conditions []struct {
		Name     textAt   `yaml:"name"`
		Movement numberAt `yaml:"movement"`
		Die      numberAt `yaml:"die"`
		Supply   numberAt `yaml:"supply"`
		Frozen   bool     `yaml:"frozen"`
		Grounded bool     `yaml:"grounded"`
		Bogged   bool     `yaml:"bogged"`
	} `yaml:"conditions"`
	Months      []yamlfile.At[[]string] `yaml:"months"`
	FirstWinter struct {
		Until textAt   `yaml:"until"`
		Die   numberAt `yaml:"die"`
	} `yaml:"first-winter"`
}

func (l *loader) weather(f *weatherFile) *weather {
	c := &climate{}
	w := &weather{climate: c, now: fairWeather}
	for _, row := range f.Conditions {
		c.conditions = append(c.conditions, &condition{
			name: l.text(row.Name, "name"), movement: l.number(row.Movement, "movement", 1, percent),
			die: l.optional(row.Die, "die", -mostDie, mostDie), supply: l.optional(row.Supply, "supply", -mostFactor, 0),
			frozen: row.Frozen, grounded: row.Grounded, bogged: row.Bogged,
		})
	}
	if len(f.Months) != len(c.months) || len(c.conditions) == 0 {
		l.fail(l.near, "the weather needs \"conditions\", and a row of \"months\" for each of the twelve")
		return w
	}
	for month, row := range f.Months {
		c.months[month] = lists.Each(row.Value, c.called)
		if n := len(row.Value); n != 1 && n != faces || slices.Contains(c.months[month], nil) {
			l.fail(row.Line, "a month has one weather, or one for each face of the die, out of %s", prose.And(c.names()))
		}
	}
	if winter := f.FirstWinter; winter.Until.Line+winter.Die.Line > 0 {
		c.thaw, c.winterDie = l.firstTurnOf(winter.Until, "until"), l.number(winter.Die, "die", 1, mostDie)
	}
	w.now = c.conditions[0]
	return w
}

func (c *climate) names() []string {
	return lists.Each(c.conditions, func(k *condition) string { return k.name })
}

func (c *climate) called(name string) *condition {
	if i := slices.Index(c.names(), name); i >= 0 {
		return c.conditions[i]
	}
	return nil
}

type weatherSet struct {
	Weather string `json:"weather"`
}

func (weatherSet) Kind() (string, int) { return "hex.weather-set", 1 }

func (f weatherSet) apply(e *evolution) {
	if w := moduleOf[*weather](e.position); w.called(f.Weather) != nil {
		w.now = w.called(f.Weather)
	} else {
		e.unknown("weather", f.Weather)
	}
}

func (w *weather) clone() module {
	c := *w
	return &c
}

func (w *weather) ledger(*position) []rules.Entry {
	return []rules.Entry{{Subject: "weather", State: w.now.name}}
}

// rollWeather settles the weather for both sides, as the first begins a turn.
func rollWeather(t *turn) {
	if t.side != t.sides[0] {
		return
	}
	w := moduleOf[*weather](t.position)
	chances := w.months[t.day(t.turn).Month()-1]
	next := chances[0]
	if len(chances) > 1 {
		next = chances[t.resolution.Roll(dice.Label{Rule: "ET-1"}, faces)-1]
	} else if fair := w.conditions[0]; next == fair && w.now == fair {
		return
	}
	t.rule(nil, rules.Ruling{
		Rule: "ET-1", Text: fmt.Sprintf("The weather for turn %d was %s.", t.turn, next.name),
		Tags: []string{"weather-" + strings.ReplaceAll(next.name, " ", "-")},
	}, weatherSet{next.name})
}

func (c *condition) effects() string {
	var effects []string
	note := func(applies bool, text string) {
		if applies {
			effects = append(effects, text)
		}
	}
	note(c.movement < percent, fmt.Sprintf("movement is %d%%", c.movement))
	note(c.die != 0, "attacks have "+signed(c.die))
	note(c.supply != 0, fmt.Sprintf("supply lines are %d shorter", -c.supply))
	note(c.grounded, "no mission flies")
	note(c.bogged, "there is no overrun or exploitation")
	return cmp.Or(prose.And(effects), "no effect")
}

func (w *weather) alerts(p *position, _ *side) []string {
	if w.now == w.conditions[0] {
		return nil
	}
	text := fmt.Sprintf("The weather is %s: %s.", w.now.name, w.now.effects())
	if w.now.frozen && p.turn < w.thaw {
		text += fmt.Sprintf(" The first winter shifts every die by %d against %s.", w.winterDie, p.sides[0].name)
	}
	return []string{text}
}

func firstWinter(t *turn, _ battle) modifier {
	w := moduleOf[*weather](t.position)
	if !w.now.frozen || t.turn >= w.thaw {
		return modifier{}
	}
	return modifier{lists.Either(t.side == t.sides[0], -w.winterDie, w.winterDie), "the first winter"}
}

func (w *weather) rulebook(s *scenario) rulebook {
	clauses := []rules.Rule{clause("ET-1", "Weather",
		"Our design: as each turn after the first begins, the weather table gives the weather for both sides, by the month and one die.",
		"It cuts movement points, rounding up, and changes the attacker's die and the length of supply lines.")}
	if w.thaw > 0 {
		clauses[0].Text += fmt.Sprintf(" In frost before %s, attacks by %s have a further -%d, and attacks on it +%[3]d.", s.month(w.thaw), s.sides[0].name, w.winterDie)
	}
	return rulebook{
		rules: clauses, tables: []view.Section{w.chart()}, facts: []rules.Fact{weatherSet{}},
		segments: []segment{{"weather", weatherStage, rollWeather}},
		settings: []setting{{[]string{"weather"}, "weather NAME", w.set}},
		hooks: hooks{
			pace: func(p *position, points int) int { return (points*p.sky().movement + percent - 1) / percent },
			dice: []func(*turn, battle) modifier{firstWinter, func(t *turn, _ battle) modifier { return modifier{t.sky().die, t.sky().name} }},
		},
	}
}

func (c *climate) set(_ *position, ph phrase.Words) (string, []rules.Fact, error) {
	name := strings.ToLower(ph.Trim("to").String())
	if c.called(name) == nil {
		return "", nil, rules.Refuse("", "The weather can be %s.", prose.Or(c.names()))
	}
	return "The weather is " + name + ".", []rules.Fact{weatherSet{name}}, nil
}

func (c *climate) chart() view.Section {
	var rows [][]string
	for month, chances := range c.months {
		spans := lists.Each(lists.Distinct(chances), func(k *condition) string {
			words := []string{k.name}
			for face, other := range chances {
				if other == k && len(chances) > 1 {
					words = append(words, strconv.Itoa(face+1))
				}
			}
			return strings.Join(words, " ")
		})
		rows = append(rows, []string{time.Month(month + 1).String(), strings.Join(spans, "; ")})
	}
	return chart("Weather", "The weather of each month, with the rolls that bring it.", []string{"Month", "Weather"}, rows,
		view.Block{List: lists.Each(c.conditions, func(k *condition) string {
			return prose.Capitalise(k.name) + lists.Either(k.frozen, " (frost): ", ": ") + k.effects() + "."
		})})
}
