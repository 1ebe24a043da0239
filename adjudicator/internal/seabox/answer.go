package seabox

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Answer implements rules.Answerer.
func (p *position) Answer(b rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	if words = clipped(words); question == rules.AskOdds {
		return p.odds(b, words)
	}
	at, u, err := p.placeOrUnit(words)
	if err != nil {
		return nil, err
	}
	section := view.Section{}
	if u != nil {
		section, at = p.unitStatus(u, b.Options), cmp.Or(p.of(u).at, p.of(u).base)
	} else if section.Title = at.name; at.port {
		section.Blocks = []view.Block{{Text: cmp.Or(p.describePort(at), "It is empty") + "."}, {Text: "It is on the " + prose.And(placeNames(at.next)) + "."}}
	} else {
		section.Blocks = append(p.describeArea(at), view.Block{Text: p.gazetteer(at)})
	}
	if question == rules.AskMap {
		m := p.Map(b)
		m.Caption, m.Focus = at.name+". "+m.Caption, closeUp(at)
		section.Blocks = append([]view.Block{{Map: m}}, section.Blocks...)
	}
	return []view.Section{section}, nil
}

// placeOrUnit finds one or the other. A whole name beats a shortening.
func (s *scenario) placeOrUnit(typed string) (*place, *unit, error) {
	typed = strings.Join(lists.Only(strings.Fields(typed), func(w string) bool { return !is(w, fillers...) }), " ")
	if at, ok := s.placeNames.Exact(typed); ok {
		return at, nil, nil
	}
	if u, ok := s.unitNames.Exact(typed); ok {
		return nil, u, nil
	}
	at, noPlace := s.placeNames.Find(typed)
	u, noUnit := s.unitNames.Find(typed)
	switch {
	case noPlace != nil && noUnit != nil:
		return nil, nil, rules.Refuse("", "%v %v", noPlace, noUnit)
	case noPlace == nil && noUnit == nil:
		return nil, nil, rules.Refuse("", "%s could be %s or %s. Write more of the name.", prose.Quote(typed), at.name, u.name)
	}
	return at, u, nil
}

func (p *position) unitStatus(u *unit, options rules.Options) view.Section {
	value := func(name string, n int) string { return lists.Either(n == 0, "", name+" "+strconv.Itoa(n)) }
	blocks := []view.Block{{Text: fmt.Sprintf("%s, %s: %s. %s.", u.side.title, u.unitType.name, p.state(u), prose.Capitalise(prose.Join(", ",
		value("attack", u.attack), value("anti-submarine", u.asw), value("anti-aircraft", u.flak), value("air-to-air", u.dogfight),
		value("defence", u.defence), value("movement", u.movement), value("range", u.reach), value("fuel", u.fuel))))}}
	var rows [][]string
	for i, box := range p.begin(u.side, options).reach(u) {
		if box >= 0 {
			duty := lists.Either(!p.doctrine.mayEscort(u) || box < faceDownBox, "no", facing(box < faceUpBox))
			rows = append(rows, []string{p.areas[i].name, strconv.Itoa(box), duty})
		}
	}
	if rows != nil {
		blocks = append(blocks, grid([]string{"It can reach", "Box", "Escort"}, rows))
	}
	return view.Section{Title: u.name, Blocks: blocks}
}

// odds weighs up a combat as things would stand after the asker's moves on file.
func (p *position) odds(b rules.SeatContext, words string) ([]view.Section, error) {
	s := cmp.Or(p.seated(b.Seat), p.mover())
	c := sortWords(tokens(words))
	commands, err := reader{p, s}.readSearch(&c)
	if err != nil {
		return nil, rules.Refuse("", "%v Ask like ODDS %s.", err, p.areas[0].name)
	}
	asked, _ := commands[0].(search)
	t, _ := p.plan(s, b.Options, lists.Only(b.Orders, func(o rules.Order) bool { return !strings.HasPrefix(o.Text, "SEARCH") }))
	// Units that are named and still in port are supposed to have come.
	for _, u := range asked.units {
		if box := t.reach(u)[asked.area.id]; box >= 0 {
			t.assume(placing(u, asked.area, box, nil))
		}
		if pc := t.of(u); pc.at != nil && pc.at != asked.area {
			return nil, rules.Refuse("", "%s is %s, and cannot get to %s now. Leave it out.", u.name, t.whereabouts(u), asked.area.the())
		}
		if r := asked.turns(t, &filed{}, u); r != nil {
			return nil, r
		}
	}
	own, enemy := t.opposed(s, asked.area)
	if enemy.boxes() == nil {
		return nil, rules.Refuse("", "%s has nothing to be found %s.", enemy.name(), asked.area.where())
	}
	if own.boxes() == nil {
		return nil, rules.Refuse("", "%s has nothing %s. Add \"with\" and units in port that can get there, or file their moves first.", own.name(), asked.area.where())
	}
	own.turned = len(lists.Either(asked.units == nil, own.worthTurning(1, len(t.units)), asked.units))
	trial := &battle{at: asked.area, event: &event{position: t.position, Resolution: &rules.Resolution{Options: b.Options}}}
	text := fmt.Sprintf("%s finds %d%% of the time, with %s turned, and %s %d%% with none. Reactions are not counted, nor anything else that standing orders decide.",
		own.name(), own.chance(), prose.Count(own.turned, "unit"), enemy.side.name, enemy.chance())
	own.include(lists.Either(len(own.searchers()) > 0, own.searchers(), own.boxes()), true)
	var items []string
	for _, box := range enemy.boxes() {
		enemy.include([]int{box}, true)
		mine, _ := trial.alertness(own)
		theirs, _ := trial.alertness(enemy)
		items = append(items, fmt.Sprintf("Against %s: surprise %+d before the dice. %s.", enemy.array(), mine-theirs,
			prose.Capitalise(strings.Join(lists.Each(trial.wishes(own), own.exchange), "; "))))
	}
	return []view.Section{{Title: "Odds: " + asked.area.name, Blocks: []view.Block{{Text: text}, {List: items},
		{Text: "Each figure is the mean number of results in a round, yours first, if all your boxes find."}}}}, nil
}

func (f *force) exchange(kind roundType) string {
	mean := func(f *force) string {
		if f.column(kind) == noColumn {
			return "0"
		}
		hundredths := f.combat.mean(f.column(kind))
		return fmt.Sprintf("%d.%d", hundredths/100, hundredths%100/10)
	}
	return fmt.Sprintf("%s %s to %s", kind, mean(f), mean(f.enemy))
}
