package hex

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// works is the module of forts and airfields (ET-6).
type works struct {
	silent
	*worksRules
	// sites is sorted by hex and kind, and replaced rather than changed.
	sites []site
}

type worksRules struct {
	// starts is the projects that each side can begin in a turn.
	starts   [2]int
	duration map[structure]int
	fortDie  int
	airLimit []dated[[2]int]
}

type structure string

const (
	fort          structure = "fort"
	airfield      structure = "airfield"
	largeAirfield structure = "large airfield"
)

var structures = []structure{fort, airfield, largeAirfield}

// largeShare is the part of the Active Air Limit that can be large, in per cent (EF-5).
const largeShare = 10

type site struct {
	at   place
	kind structure
	side *side
	// due is the turn on which it will be finished, and 0 once it is.
	due int
}

// rivals reports whether a site takes up the room for a structure: a hex has one fort and one airfield.
func (s site) rivals(kind structure, at place) bool {
	return s.at == at && (s.kind == fort) == (kind == fort)
}

func (s site) state() string {
	return lists.Either(s.due == 0, "finished", "due on turn "+strconv.Itoa(s.due))
}

type worksFile struct {
	Starts   figuresFile `yaml:"starts"`
	Turns    figuresFile `yaml:"turns"`
	FortDie  numberAt    `yaml:"fort-die"`
	AirLimit []struct {
		From  textAt      `yaml:"from"`
		Limit figuresFile `yaml:"limit"`
	} `yaml:"active-air-limit"`
	Built []struct {
		Seat textAt   `yaml:"seat"`
		Kind textAt   `yaml:"kind"`
		At   []textAt `yaml:"at"`
	} `yaml:"built"`
}

func (l *loader) works(f *worksFile) *works {
	w := &works{worksRules: &worksRules{
		starts: l.bySide(f.Starts, "starts"), fortDie: l.number(f.FortDie, "fort-die", -mostDie, 0), duration: map[structure]int{},
	}}
	for _, kind := range structures {
		w.duration[kind] = l.number(f.Turns[string(kind)], "turns: "+string(kind), 1, mostTurns)
	}
	for _, row := range f.AirLimit {
		w.airLimit = extend(l, w.airLimit, row.From, l.bySide(row.Limit, "limit"))
	}
	for _, row := range f.Built {
		s, kind := l.seat(row.Seat, "seat"), structure(l.text(row.Kind, "kind"))
		if !slices.Contains(structures, kind) {
			l.fail(row.Kind.Line, "\"kind\" must be fort, airfield or large airfield, not %s", prose.Quote(string(kind)))
		}
		for _, name := range row.At {
			at := l.place(name, "at", l.findHex)
			if at != nowhere && l.opening.hostile(s, at) {
				l.fail(name.Line, "%s belongs to %s", l.name(at), s.enemy.name)
			}
			w.put(site{at: at, kind: kind, side: s})
		}
	}
	return w
}

// hostile reports whether a hex is the enemy's town or has its units.
func (p *position) hostile(s *side, at place) bool {
	return p.holder(at) == s.enemy || p.occupies(s.enemy, at)
}

func (w *works) clone() module {
	c := *w
	return &c
}

// put replaces what is in a site's room. With no side it leaves the room empty.
func (w *works) put(s site) {
	if w.sites = lists.Only(w.sites, func(old site) bool { return !old.rivals(s.kind, s.at) }); s.side != nil {
		w.sites = append(w.sites, s)
		slices.SortFunc(w.sites, func(a, b site) int { return cmp.Or(int(a.at-b.at), cmp.Compare(a.kind, b.kind)) })
	}
}

// has reports whether a side has a finished structure in a hex. The module may be nil.
func (w *works) has(s *side, kind structure, at place) bool {
	return w != nil && slices.Contains(w.sites, site{at: at, kind: kind, side: s})
}

// count is the side's structures of some kinds, finished or not.
func (w *works) count(s *side, kinds ...structure) int {
	return lists.Count(w.sites, func(x site) bool { return x.side == s && slices.Contains(kinds, x.kind) })
}

// siteSet with no seat takes the structure away.
type siteSet struct {
	Hex       string     `json:"hex"`
	Structure structure  `json:"structure"`
	Seat      rules.Seat `json:"seat,omitempty"`
	Due       int        `json:"due,omitempty"`
}

func (siteSet) Kind() (string, int) { return "hex.site-set", 1 }

func (f siteSet) apply(e *evolution) {
	moduleOf[*works](e.position).put(site{at: e.hex(f.Hex), kind: f.Structure, side: e.seated(f.Seat), due: f.Due})
}

func (w *works) ledger(p *position) []rules.Entry {
	return lists.Each(w.sites, func(s site) rules.Entry {
		return rules.Entry{Subject: fmt.Sprintf("%s at %s", s.kind, p.name(s.at)), Place: p.name(s.at), State: string(s.side.seat) + ", " + s.state()}
	})
}

// wreck destroys the enemy's structures, finished or not, as a unit enters their hex (EF-11).
func wreck(p *position, u *unit, at place) (facts []rules.Fact, names []string) {
	for _, s := range moduleOf[*works](p).sites {
		if s.at == at && s.side != u.side {
			facts, names = append(facts, siteSet{Hex: p.code(at), Structure: s.kind}), append(names, fmt.Sprintf("the %s at %s", s.kind, p.name(at)))
		}
	}
	return facts, names
}

func finishWork(t *turn) {
	for _, s := range moduleOf[*works](t.position).sites {
		if s.side == t.side && s.due != 0 && s.due <= t.turn {
			t.rule(nil, rules.Ruling{Rule: "ET-6", Text: fmt.Sprintf("The %s at %s was finished.", s.kind, t.label(s.at)),
				Tags: []string{strings.ReplaceAll(string(s.kind), " ", "-") + "-built"}}, siteSet{Hex: t.code(s.at), Structure: s.kind, Seat: s.side.seat})
		}
	}
}

// finishedWork tells a side of its structures among the recent facts.
func finishedWork(p *position, s *side, recent []rules.Fact) (items []string) {
	for _, f := range recent {
		if f, ok := f.(siteSet); ok && f.Seat == s.seat && f.Due == 0 && moduleOf[*works](p).has(s, f.Structure, p.decode(f.Hex)) {
			items = append(items, fmt.Sprintf("The %s at %s is finished.", f.Structure, p.name(p.decode(f.Hex))))
		}
	}
	return items
}

func (w *works) features(_ *position, at place) []string {
	return lists.Each(lists.Only(w.sites, func(s site) bool { return s.at == at }), func(s site) string {
		return fmt.Sprintf("%s of %s, %s.", prose.Capitalise(string(s.kind)), s.side.name, s.state())
	})
}

func (w *works) describe(p *position) []view.Section {
	var items []string
	for _, s := range p.sides {
		for _, kind := range structures {
			names := lists.Each(lists.Only(w.sites, func(x site) bool { return x.side == s && x.kind == kind }), func(x site) string {
				return p.name(x.at) + lists.Either(x.due == 0, "", " ("+x.state()+")")
			})
			if len(names) > 0 {
				items = append(items, fmt.Sprintf("%s %ss: %s.", s.title, kind, prose.And(names)))
			}
		}
	}
	return lists.Either(items == nil, nil, []view.Section{{Title: "Forts and airfields", Blocks: []view.Block{{List: items}}}})
}

func (w *works) mark(p *position, m *view.Map) {
	for _, s := range w.sites {
		m.Badges = append(m.Badges, view.Badge{Zone: p.code(s.at), Kind: string(s.kind), Side: int(s.side.id), Unfinished: s.due != 0})
	}
}

// setSite reads "PLACE SIDE [turn N]" or "PLACE none".
func setSite(kind structure) setting {
	read := func(p *position, ph phrase.Words) (string, []rules.Fact, error) {
		ph, when, unfinished := ph.Trim("at").Cut("turn")
		at, err := p.hex(ph[:max(0, len(ph)-1)])
		if err != nil {
			return "", nil, err
		}
		fact := siteSet{Hex: p.code(at), Structure: kind}
		if phrase.Among(lists.Last(ph), "none") {
			return fmt.Sprintf("There is no %s at %s.", kind, p.name(at)), []rules.Fact{fact}, nil
		}
		s, err := p.findSide(lists.Last(ph))
		if err != nil {
			return "", nil, err
		}
		if p.hostile(s, at) {
			return "", nil, rules.Refuse("", "%s is in the hands of %s. Change that first.", p.label(at), s.enemy.name)
		}
		if fact.Seat = s.seat; unfinished {
			fact.Due, err = when.Number("The turn", 1, mostTurns)
		}
		return fmt.Sprintf("The %s of %s at %s is %s.", kind, s.name, p.name(at), site{due: fact.Due}.state()), []rules.Fact{fact}, err
	}
	return setting{[]string{phrase.Fold(syntax.FoldedWords(string(kind)))}, string(kind) + " PLACE SIDE|none [turn N]", read}
}
