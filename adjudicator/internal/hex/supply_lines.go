package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// supplyLines is the module that ties supply to the railways (ET-2), and
// brings it by air and sea (ET-3).
type supplyLines struct {
	silent
	overland int
	convoys  [2]int
	// isolated is indexed by unit, and set once it has had its turn of grace (EF-9).
	isolated []bool
	// stocked holds the hexes that have had a delivery, for each side.
	stocked [2][]place
}

type supplyFile struct {
	Overland numberAt    `yaml:"overland"`
	Convoys  figuresFile `yaml:"convoys"`
}

func (l *loader) supplyLines(f *supplyFile) *supplyLines {
	return &supplyLines{
		overland: l.number(f.Overland, "overland", 1, mostFactor), convoys: l.bySide(f.Convoys, "convoys"),
		isolated: make([]bool, len(l.units)),
	}
}

func (l *supplyLines) clone() module {
	c := *l
	c.isolated, c.stocked = slices.Clone(l.isolated), [2][]place{slices.Clone(l.stocked[0]), slices.Clone(l.stocked[1])}
	return &c
}

type isolationSet struct {
	Unit     string `json:"unit"`
	Isolated bool   `json:"isolated"`
}

type stockSet struct {
	Hex     string     `json:"hex"`
	Seat    rules.Seat `json:"seat"`
	Stocked bool       `json:"stocked"`
}

func (isolationSet) Kind() (string, int) { return "hex.isolation-set", 1 }
func (stockSet) Kind() (string, int)     { return "hex.stock-set", 1 }

func (f isolationSet) apply(e *evolution) {
	u, _ := e.piece(f.Unit)
	moduleOf[*supplyLines](e.position).isolated[u.id] = f.Isolated
}

func (f stockSet) apply(e *evolution) {
	hexes, at := &moduleOf[*supplyLines](e.position).stocked[e.side(f.Seat).id], e.hex(f.Hex)
	if *hexes = lists.Only(*hexes, func(other place) bool { return other != at }); f.Stocked {
		*hexes = append(*hexes, at)
		slices.Sort(*hexes)
	}
}

func (l *supplyLines) ledger(p *position) (entries []rules.Entry) {
	for _, u := range lists.Only(p.units, func(u *unit) bool { return l.isolated[u.id] }) {
		entries = append(entries, rules.Entry{Subject: "isolation of " + u.name, State: "first turn used"})
	}
	for _, s := range p.sides {
		for _, at := range l.stocked[s.id] {
			entries = append(entries, rules.Entry{Subject: fmt.Sprintf("%s stock at %s", s.seat, p.name(at)), Place: p.name(at), State: "delivered"})
		}
	}
	return entries
}

func (l *supplyLines) length(p *position) int { return max(1, l.overland+p.sky().supply) }

// line is a side's network, and the search overland from it.
type line struct{ rail, road reach }

// trace finds the lines to a hex, and to every other on the way. A zone on a
// source bars only the straight step to that hex, if it is in a zone too (EF-10).
func (l *supplyLines) trace(p *position, s *side, f front, to place, limit int) line {
	banned := func(from, next place) bool { return next == to && f.zone(to) && !f.open(from) }
	rail := moduleOf[*railways](p).network(p, s, f, banned)
	return line{rail, p.flood(rail.hexes, limit, func(from place, e exit) bool { return f.open(e.to) && !banned(from, e.to) })}
}

func (l *supplyLines) reached(p *position, s *side) []bool {
	f, reached := p.front(s), make([]bool, len(p.exits))
	for _, at := range l.trace(p, s, f, nowhere, l.length(p)).road.hexes {
		reached[at] = true
	}
	for _, source := range lists.Only(s.sources, func(at place) bool { return !f.open(at) }) {
		for _, e := range p.exits[source] {
			if reached[e.to] && f.zone(e.to) {
				reached[e.to] = l.trace(p, s, f, e.to, l.length(p)).road.has(e.to)
			}
		}
	}
	return reached
}

func (l *supplyLines) play(t *turn) {
	l = moduleOf[*supplyLines](t.position)
	reached, ringed := t.supplied(t.side), l.encircled(t.position, t.side)
	for _, u := range t.side.units {
		at, cutOff := t.at(u), t.pieces[u.id].cutOff
		say := func(rule, text, tag string, facts ...rules.Fact) {
			t.rule(nil, rules.Ruling{Rule: rule, Text: u.name + " " + text + ".", Tags: strings.Fields(tag)}, facts...)
		}
		switch fed := !onMap(at) || reached[at] || slices.Contains(l.stocked[t.side.id], at); {
		case fed && onMap(at) && (cutOff || l.isolated[u.id]):
			say("HX-8", "was back in supply", "", supplyTraced{Unit: u.name}, isolationSet{Unit: u.name})
		case fed && l.isolated[u.id]:
			t.resolution.Record(isolationSet{Unit: u.name})
		case fed:
		case !cutOff && !l.isolated[u.id] && t.isCity(at):
			say("EF-9", "was cut off in "+t.name(at)+", and lived on the city's stores for a turn", "city-isolated", isolationSet{u.name, true})
		case !cutOff:
			say("HX-8", "could trace no supply, and has its values halved", "out-of-supply", supplyTraced{Unit: u.name, CutOff: true})
		case ringed(at) && !t.isCity(at):
			say("ET-2", "was still encircled, and "+t.stepLoss(u), "attrition", stepsLost{Unit: u.name, Steps: 1})
		}
	}
	for _, at := range l.stocked[t.side.id] {
		t.resolution.Record(stockSet{Hex: t.code(at), Seat: t.side.seat})
	}
}

// spared reports whether a unit that is in supply would stay so at its next trace
// with no line: by a delivery (ET-3) or its turn of grace (EF-9). The module may be nil.
func (l *supplyLines) spared(p *position, u *unit) bool {
	return l != nil && (slices.Contains(l.stocked[u.side.id], p.at(u)) || p.isCity(p.at(u)) && !l.isolated[u.id])
}

// encircled tells the hexes with no line of any length from those that are only too far out.
func (l *supplyLines) encircled(p *position, s *side) func(place) bool {
	open := l.trace(p, s, p.front(s), nowhere, unlimited).road
	return func(at place) bool { return !open.has(at) }
}

func (l *supplyLines) alerts(p *position, s *side) []string {
	var items []string
	ringed := l.encircled(p, s)
	if units := lists.Only(p.fielded(s), func(u *unit) bool { return p.pieces[u.id].cutOff && ringed(p.at(u)) && !p.isCity(p.at(u)) }); len(units) > 0 {
		items = append(items, "Encircled, and losing a step each turn unless relieved or supplied: "+prose.And(unitNames(units))+".")
	}
	road := l.trace(p, s, p.front(s), nowhere, l.length(p)).road
	if units := lists.Only(p.fielded(s), func(u *unit) bool { return road.cost(p.at(u)) == l.length(p) }); len(units) > 0 {
		items = append(items, fmt.Sprintf("At the very end of a supply line, %d hexes from the railway: %s.", l.length(p), prose.And(unitNames(units))))
	}
	return items
}

// status shows a unit's supply line, or where it is cut.
func (l *supplyLines) status(t *turn, u *unit) (string, []place) {
	at, f := t.at(u), t.front(u.side)
	if !onMap(at) {
		return "", nil
	}
	found := l.trace(t.position, u.side, f, at, unlimited)
	path, length := found.road.path(at), l.length(t.position)
	course := func() string {
		text := fmt.Sprintf("runs by rail from %s to %s", t.name(found.rail.path(path[0])[0]), t.name(path[0]))
		return text + lists.Either(len(path) == 1, "", ", and overland by "+strings.Join(lists.Each(path[1:], t.name), ", "))
	}
	if path != nil && len(path)-1 <= length {
		return "Its supply line " + course() + ".", nil
	}
	way := t.flood(found.rail.hexes, unlimited, func(place, exit) bool { return true }).path(at)
	switch {
	case way == nil:
		return "It has no supply line, since no source can be reached by land.", nil
	case path != nil && len(way)-1 > length: // opening the direct way would not help
		return fmt.Sprintf("It has no supply line. The shortest that is open %s. That is %d too many: supply ends at %s.",
			course(), len(path)-1-length, t.name(path[length])), nil
	}
	cut := way[max(0, slices.IndexFunc(way, func(hex place) bool { return !f.open(hex) }))]
	return fmt.Sprintf("It has no supply line. The shortest, from the railway at %s, is cut at %s by %s.",
		t.name(way[0]), t.label(cut), lists.Either(f.held(cut), "an enemy unit", "an enemy zone of control")), nil
}

func setIsolation(p *position, ph phrase.Words) (string, []rules.Fact, error) {
	isolated, err := ph[max(0, len(ph)-1):].Flag("yes", "no")
	if err != nil {
		return "", nil, err
	}
	u, err := p.names.Find(ph[:len(ph)-1].String())
	if err != nil {
		return "", nil, err
	}
	return u.name + lists.Either(isolated, " has had", " has not had") + " its first turn of isolation.", []rules.Fact{isolationSet{u.name, isolated}}, nil
}

func (l *supplyLines) rulebook(s *scenario) rulebook {
	book := rulebook{
		segments: []segment{{"supply", supplyStage, l.play}},
		settings: []setting{{[]string{"isolated", "isolation"}, "isolated UNIT yes|no", setIsolation}},
		facts:    []rules.Fact{isolationSet{}, stockSet{}},
		hooks:    hooks{supplyReach: l.reached, campaign: (*standIn).holdFront},
		rules: []rules.Rule{
			clause("HX-8", "", "In this scenario the path has to follow the railways for most of its length (ET-2)."),
			clause("ET-2", "Supply by land",
				fmt.Sprintf("Our design: a supply line runs from a source along any length of track of the side's gauge, through no enemy town, and then at most %d hexes overland, or fewer in bad weather.", l.overland),
				"A unit that is already out of supply, is not in a city and has no open path of any length loses a step each time that it traces supply."),
			clause("EF-9", "Cities under siege",
				"A unit that is cut off in a city suffers nothing on the first turn of its isolation. It is marked out of supply only on the second."),
			clause("EF-10", "A source in a zone of control",
				"A source still gives supply while it lies in an enemy zone of control.",
				"The one line that this cuts is the single step from the source to a unit next to it that is in an enemy zone as well; that unit may trace a longer way round.",
				"Reading: a friendly unit in the source cancels the zone there, as it does anywhere."),
		},
	}
	book.add(l.deliveryRulebook(s))
	return book
}
