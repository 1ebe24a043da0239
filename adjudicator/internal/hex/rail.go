package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// railways is the module of rail movement (ET-7) and gauge conversion (EF-2).
type railways struct {
	silent
	*railRules
	// gauge is indexed by hex, and holds the id of the side whose trains fit the track.
	gauge []uint8
}

type railRules struct {
	// track lists the hexes with a railway, and laid is their gauge by country.
	track []place
	laid  []uint8
	// trains is the units that each side can carry in a turn.
	trains [2]int
	// A movement point buys speed hexes by train. The rest are costs.
	speed, entrain, detrain, labour int
}

type railFile struct {
	BroadGauge textAt      `yaml:"broad-gauge"`
	Regauged   []textAt    `yaml:"regauged"`
	Trains     figuresFile `yaml:"trains"`
	Speed      numberAt    `yaml:"hexes-per-point"`
	Entrain    numberAt    `yaml:"entrain"`
	Detrain    numberAt    `yaml:"detrain"`
	Labour     numberAt    `yaml:"regauge"`
}

func (l *loader) railways(f *railFile) *railways {
	country := l.text(f.BroadGauge, "broad-gauge")
	r := &railRules{
		laid: make([]uint8, len(l.exits)), trains: l.bySide(f.Trains, "trains"),
		speed: l.number(f.Speed, "hexes-per-point", 1, mostFactor), labour: l.number(f.Labour, "regauge", 0, mostFactor),
		entrain: l.number(f.Entrain, "entrain", 0, mostFactor), detrain: l.number(f.Detrain, "detrain", 0, mostFactor),
	}
	r.track = lists.Only(l.board.Hexes(), l.hasTrack)
	for _, at := range r.track {
		r.laid[at] = lists.Either[uint8](l.board.Country(at) == country, 1, 0)
	}
	if country != "" && !slices.Contains(r.laid, 1) {
		l.fail(f.BroadGauge.Line, "the map has no railway in a country called %s", prose.Quote(country))
	}
	gauge := slices.Clone(r.laid)
	for _, name := range f.Regauged {
		gauge[l.place(name, "regauged", l.findTrack)] = 0
	}
	return &railways{railRules: r, gauge: gauge}
}

func (e exit) railed() bool { return e.side&board.Railway != 0 }

func (s *scenario) hasTrack(at place) bool { return slices.ContainsFunc(s.exits[at], exit.railed) }

func (s *scenario) findTrack(typed string) (place, error) {
	at, err := s.findHex(typed)
	if err == nil && !s.hasTrack(at) {
		return nowhere, rules.Refuse("", "There is no railway in %s.", s.label(at))
	}
	return at, err
}

func (r *railways) clone() module {
	return &railways{railRules: r.railRules, gauge: slices.Clone(r.gauge)}
}

// regauged fits track to a side's trains.
type regauged struct {
	Seat  rules.Seat `json:"seat"`
	Hexes []string   `json:"hexes"`
}

func (regauged) Kind() (string, int) { return "hex.regauged", 1 }

func (f regauged) apply(e *evolution) {
	for _, code := range f.Hexes {
		moduleOf[*railways](e.position).gauge[e.hex(code)] = e.side(f.Seat).id
	}
}

func (r *railways) ledger(p *position) []rules.Entry {
	changed := lists.Only(r.track, func(at place) bool { return r.gauge[at] != r.laid[at] })
	return lists.Each(changed, func(at place) rules.Entry {
		return rules.Entry{Subject: "track at " + p.name(at), Place: p.name(at), State: string(p.sides[r.gauge[at]].seat) + " gauge"}
	})
}

// serves reports whether a hex's track is a side's to use, the enemy's units apart.
func (r *railways) serves(p *position, s *side, at place) bool {
	return r.gauge[at] == s.id && p.holder(at) != s.enemy
}

// flood is a breadth-first search, whose costs are in hexes.
func (s *scenario) flood(from []place, limit int, passable func(from place, e exit) bool) reach {
	r := reach{cells: s.cells, trail: make([]footprint, len(s.board.Hexes())), hexes: slices.Clone(from)}
	for _, at := range from {
		r.mark(at).previous = int32(at)
	}
	for i := 0; i < len(r.hexes) && r.cost(r.hexes[i]) < limit; i++ {
		at := r.hexes[i]
		for _, e := range s.exits[at] {
			if !r.has(e.to) && passable(at, e) {
				*r.mark(e.to) = footprint{r.mark(at).cost + 1, int32(at)}
				r.hexes = append(r.hexes, e.to)
			}
		}
	}
	return r
}

// network is the track that joins up with a side's sources of supply.
func (r *railways) network(p *position, s *side, f front, banned func(from, to place) bool) reach {
	sources := lists.Only(s.sources, func(at place) bool { return p.holder(at) == s && !f.held(at) })
	return p.flood(sources, unlimited, func(from place, e exit) bool {
		return e.railed() && f.open(e.to) && r.serves(p, s, e.to) && (banned == nil || !banned(from, e.to))
	})
}

// railheads lists where a side's network meets track of the other gauge.
func (r *railways) railheads(p *position, s *side) []place {
	heads := lists.Only(r.network(p, s, p.front(s), nil).hexes, func(at place) bool {
		return slices.ContainsFunc(p.exits[at], func(e exit) bool { return e.railed() && r.gauge[e.to] != s.id })
	})
	slices.SortFunc(heads, func(a, b place) int { return p.point(a)[1] - p.point(b)[1] })
	return heads
}

func (r *railways) alerts(p *position, s *side) []string {
	if heads := r.railheads(p, s); len(heads) > 0 {
		return []string{"Railheads, from which CONVERT carries the line on: " + prose.And(lists.Each(heads, p.name)) + "."}
	}
	return nil
}

func (r *railways) features(p *position, at place) []string {
	if !p.hasTrack(at) {
		return nil
	}
	return []string{"Its track has the gauge of " + p.sides[r.gauge[at]].name + "."}
}

// mark draws the track whose gauge has been changed, which has its own colour.
func (r *railways) mark(p *position, m *view.Map) {
	for _, at := range r.track {
		for _, e := range p.exits[at] {
			if e.railed() && r.gauge[at] != r.laid[at] && r.gauge[e.to] == r.gauge[at] && (at < e.to || r.gauge[e.to] == r.laid[e.to]) {
				m.Lines = append(m.Lines, view.Line{Kind: "regauged", Points: []view.Point{p.point(at), p.point(e.to)}})
			}
		}
	}
}

func setGauge(p *position, ph phrase.Words) (string, []rules.Fact, error) {
	s, err := p.findSide(ph[max(0, len(ph)-1):].String())
	if err != nil {
		return "", nil, err
	}
	hexes, err := phrase.List(ph[:len(ph)-1].Trim(toWords...), p.findTrack)
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("The track at %s has the gauge of %s.", prose.And(lists.Each(hexes, p.name)), s.name), []rules.Fact{regauged{s.seat, lists.Each(hexes, p.code)}}, nil
}

func (r *railways) rulebook(s *scenario) rulebook {
	return rulebook{
		verbs: []verb{{read: readRail, Verb: rules.Verb{
			Word: "RAIL", Synonyms: []string{"ENTRAIN"},
			Help:     "Carries units that stand on your railway along it, before other moves. They can MOVE on with the points left.",
			Examples: s.examples("RAIL UNIT to HOME"),
		}}, {read: readConvert, Verb: rules.Verb{
			Word: "CONVERT", Synonyms: []string{"REGAUGE"},
			Help: "Moves a unit along the track from one place to another, and regauges it. The unit first walks to the start, " +
				"which is its own hex if you name none, and afterwards to any place named after \"then\".",
			Examples: s.examples("CONVERT ENGINEER from NEAR to FOE"),
		}}},
		// Trains run first, so that they never use track that is regauged in the same turn.
		segments: []segment{{"rail movement", railStage, r.carry}, {"gauge conversion", railStage, r.convert}},
		settings: []setting{{[]string{"gauge", "track"}, "gauge PLACES SIDE", setGauge}},
		facts:    []rules.Fact{regauged{}},
		rules: []rules.Rule{
			clause("ET-7", "Rail movement",
				fmt.Sprintf("Our design: the units that can go by train in a turn are %s.", s.forEachSide(r.trains)),
				"A unit must begin on track of its side's gauge, and keeps to it, outside all enemy zones of control and enemy towns.",
				fmt.Sprintf("Boarding costs %s, and each further point carries it %d hexes. Weather does not slow trains.", prose.Count(r.entrain, "movement point"), r.speed),
				"It can neither attack nor exploit in that turn."),
			clause("EF-2", "Regauging",
				"Any ground unit fits an unbroken run of the enemy's track to its own side's trains by travelling along it as its move, and may walk to the start and on from the end.",
				"The run has to include a hex that had the side's gauge before this turn.",
				fmt.Sprintf("Our design: each hex regauged costs %d more, except for railway engineers; track in a side's own countries counts as regauged; and both sides can regauge.", r.labour)),
			clause("EF-3", "Detraining",
				fmt.Sprintf("Leaving the train costs nothing for a unit that stops in that hex. One that moves on pays %s for it.", prose.Count(r.detrain, "movement point"))),
			clause("EF-4", "The edge of the map", "No train runs off the map, neither to leave it nor to come back on somewhere else."),
		},
	}
}
