package seabox

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// adjustment is one form of ADJUST. Its pattern is matched against folded words.
type adjustment struct {
	example string
	pattern *regexp.Regexp
	facts   func(p *position, parts []string) ([]rules.Fact, error)
}

func adjusting(example, pattern string, facts func(*position, []string) ([]rules.Fact, error)) adjustment {
	return adjustment{example, regexp.MustCompile("^" + pattern + "$"), facts}
}

var adjustments = []adjustment{
	adjusting("SET 5 convoy at Halifax [resting]", `(set|add|remove) (\d{1,3}) convoys?(?: points?)? (?:at|in|to|from) (.+?)( resting)?`, (*position).adjustConvoys),
	adjusting("MOVE Hood to Faroes Gap box 3|escort", `(?:move|add) (.+?) (?:to|at|in|aboard) (.+?)(?: box (\d)| (escort))?`, (*position).adjustPlace),
	adjusting("REMOVE Hood", `remove (.+)`, func(p *position, parts []string) ([]rules.Fact, error) {
		return p.adjustUnit([]string{parts[0], "lost"})
	}),
	adjusting("OWNER Brest commonwealth", `owner (.+) (\S+)`, (*position).adjustOwner),
	adjusting("MONEY germany 10", `(money) (.+) (\d{1,4})`, (*position).adjustStock),
	adjusting("SET fuel germany 10", `set (fuel|points) (.+) (\d{1,4})`, (*position).adjustStock),
	adjusting("SET delivered 100", `set delivered (\d{1,4})`, func(p *position, parts []string) ([]rules.Fact, error) {
		return []rules.Fact{delivered{figure(parts[0]) - p.delivered}}, nil
	}),
	adjusting("SET turn 3 impulse 2", `set turn (\d{1,3})(?: impulse (\d{1,2}))?`, (*position).adjustTurn),
	adjusting("SET weather Faroes Gap storm", `set weather (?:in )?(.+) (`+strings.Join(weatherNames, "|")+`)`, (*position).adjustWeather),
	adjusting("SET Hood face up|face down|damaged|repaired|unbuilt|due 5|base Halifax",
		`set (.+?) (face up|face down|damaged|repaired|lost|unbuilt|due \d{1,3}|base .+)`, (*position).adjustUnit),
}

// Adjust implements rules.Position.
func (p *position) Adjust(line string) (string, []rules.Fact, error) {
	if strings.Contains(line, " -") {
		return "", nil, rules.Refuse("", "A figure cannot be negative. Give the new figure itself.")
	}
	words := strings.Join(syntax.FoldedWords(clipped(line)), " ")
	for _, a := range adjustments {
		if parts := a.pattern.FindStringSubmatch(words); parts != nil {
			facts, err := a.facts(p, parts[1:])
			if err != nil {
				return "", nil, err
			}
			return p.changes(facts), facts, nil
		}
	}
	return "", nil, rules.Refuse("", "%s is not an adjustment. After ADJUST write one like these: %s.", prose.Quote(line),
		strings.Join(lists.Each(adjustments, func(a adjustment) string { return a.example }), "; "))
}

// changes tells the entries of the ledger that some facts would change.
func (p *position) changes(facts []rules.Fact) string {
	t, before := &impulse{position: p.clone()}, p.Ledger()
	t.assume(facts...)
	changed := lists.Only(t.Ledger(), func(e rules.Entry) bool { return !slices.Contains(before, e) })
	return cmp.Or(strings.Join(lists.Each(changed, func(e rules.Entry) string { return fmt.Sprintf("%s: now %s.", prose.Capitalise(e.Subject), e.State) }), " "), "Nothing changes.")
}

func (p *position) adjustConvoys(parts []string) ([]rules.Fact, error) {
	at, err := p.placeNames.Find(parts[2])
	if err != nil {
		return nil, err
	}
	resting, n := parts[3] != "", figure(parts[1])
	has := lists.Either(resting, p.resting, p.convoys)[at.id]
	change := map[string]int{"set": n - has, "add": n, "remove": -n}[parts[0]]
	switch {
	case at.port && p.owner(at) != p.sides[0]:
		return nil, rules.Refuse("", "%s is not a port of %s.", at.name, p.sides[0].name)
	case resting && !at.port:
		return nil, rules.Refuse("", "Convoy points rest only in port.")
	case has+change < 0:
		return nil, rules.Refuse("", "There are only %d %s.", has, at.where())
	}
	return []rules.Fact{convoysChanged{At: at.name, Ready: lists.Either(resting, 0, change), Resting: lists.Either(resting, change, 0)}}, nil
}

func (p *position) adjustPlace(parts []string) ([]rules.Fact, error) {
	u, err := p.unitNames.Find(parts[0])
	if err != nil {
		return nil, err
	}
	if ship, ok := p.unitNames.Exact(parts[1]); ok {
		if why := cmp.Or(p.noDeck(u, ship), lists.Either(p.of(u).damaged, u.name+" is damaged, and must stay ashore.", "")); why != "" {
			return nil, rules.Refuse("", "%s", why)
		}
		return []rules.Fact{embarked{u.name, ship.name}}, nil
	}
	to, err := p.placeNames.Find(parts[1])
	box, boxed := lists.Either(parts[3] != "", convoyBox, figure(parts[2])), parts[2]+parts[3] != ""
	switch {
	case err != nil:
		return nil, err
	case to.port && (boxed || p.owner(to) != u.side):
		return nil, rules.Refuse("", "%s can go to a port of %s, which has no boxes.", u.name, u.side.name)
	case !to.port && (!boxed || figure(parts[2]) > topBox):
		return nil, rules.Refuse("", "Add its box, from 0 to %d, or the word escort.", topBox)
	case !to.port && p.of(u).damaged:
		return nil, rules.Refuse("", "%s is damaged, and must stay in port. SET it repaired first.", u.name)
	case box == convoyBox && !p.doctrine.mayEscort(u):
		return nil, rules.Refuse("", "%s cannot escort.", u.name)
	}
	return []rules.Fact{placing(u, to, box, nil)}, nil
}

func (p *position) adjustUnit(parts []string) ([]rules.Fact, error) {
	u, err := p.unitNames.Find(parts[0])
	if err != nil {
		return nil, err
	}
	word, rest, _ := strings.Cut(parts[1], " ")
	switch pc := p.of(u); {
	case word == "lost":
		return p.sinking(u), nil
	case word == "base":
		port, err := p.placeNames.Find(rest)
		if err != nil || p.owner(port) != u.side || pc.at == pc.base && pc.carrier == nil {
			return nil, cmp.Or[error](err, rules.Refuse("", "A base is a port of the unit's own side, and a unit in port is based where it is."))
		}
		return []rules.Fact{rebased{u.name, port.name}}, nil
	case word == "due" && figure(rest) <= p.turn:
		return nil, rules.Refuse("", "It is turn %d already. MOVE brings a unit in now.", p.turn)
	case word == "due" || word == "unbuilt":
		if planes := p.aboard(u); planes != nil {
			return nil, rules.Refuse("", "%s carries %s. MOVE them ashore first.", u.name, roster(planes))
		}
		return []rules.Fact{removed{Unit: u.name, Due: figure(rest)}}, nil
	case pc.at == nil:
		return nil, rules.Refuse("", "%s is %s. MOVE it onto the map first.", u.name, p.whereabouts(u))
	case word == "face":
		return []rules.Fact{turned{u.name, rest == "down"}}, nil
	case word == "repaired":
		return []rules.Fact{repaired{u.name}}, nil
	case pc.atSea() || pc.carrier != nil:
		return nil, rules.Refuse("", "A damaged unit is always in port. MOVE %s to one first.", u.name)
	}
	return []rules.Fact{damaged{u.name}}, nil
}

func (p *position) sideCalled(typed string) (*side, error) {
	sides := syntax.NewNames[*side]("side")
	for _, s := range p.sides {
		sides.Add(s, string(s.seat), s.title)
	}
	return sides.Find(typed)
}

func (p *position) adjustOwner(parts []string) ([]rules.Fact, error) {
	port, noPort := p.placeNames.Find(parts[0])
	s, noSide := p.sideCalled(parts[1])
	if err := cmp.Or(noPort, noSide); err != nil {
		return nil, err
	}
	based := lists.Only(s.enemy.units, func(u *unit) bool { return p.of(u).base == port })
	switch {
	case !port.port:
		return nil, rules.Refuse("", "Nobody owns a sea area.")
	case len(based) > 0:
		return nil, rules.Refuse("", "%s is the base of %s. MOVE them, or SET each another base, first.", port.name, roster(based))
	case !s.runsConvoys() && p.convoys[port.id]+p.resting[port.id] > 0:
		return nil, rules.Refuse("", "There are convoy points at %s. REMOVE them first.", port.name)
	case slices.Equal(p.portsOf(s.enemy), []*place{port}):
		return nil, rules.Refuse("", "%s is the last port of %s.", port.name, s.enemy.name)
	}
	return []rules.Fact{portTaken{port.name, s.seat}}, nil
}

func (p *position) adjustStock(parts []string) ([]rules.Fact, error) {
	s, err := p.sideCalled(parts[1])
	if err != nil {
		return nil, err
	}
	if parts[0] == "fuel" {
		return []rules.Fact{stocksChanged{Seat: s.seat, Fuel: figure(parts[2]) - p.fuel[s.id]}}, nil
	}
	return []rules.Fact{stocksChanged{Seat: s.seat, Points: figure(parts[2]) - p.points[s.id]}}, nil
}

func (p *position) adjustTurn(parts []string) ([]rules.Fact, error) {
	turn, _ := strconv.Atoi(parts[0])
	impulse := figure(cmp.Or(parts[1], "1"))
	if turn < 1 || turn > p.turns || impulse < 1 || impulse > p.impulses {
		return nil, rules.Refuse("", "The game has turns 1 to %d, each with impulses 1 to %d.", p.turns, p.impulses)
	}
	return []rules.Fact{impulseBegan{turn, impulse}}, nil
}

func (p *position) adjustWeather(parts []string) ([]rules.Fact, error) {
	area, err := p.placeNames.Find(parts[0])
	if err != nil || area.port {
		return nil, cmp.Or[error](err, rules.Refuse("", "Only a sea area has weather."))
	}
	return []rules.Fact{weatherChanged{area.name, parts[1]}}, nil
}
