package works

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

type structure string

const (
	fort          structure = "fort"
	airfield      structure = "airfield"
	largeAirfield structure = "large airfield"
)

var structures = []structure{fort, airfield, largeAirfield}

type site struct {
	at   terrain.Place
	kind structure
	side *state.Side
	// due is the turn on which it will be finished, and 0 once it is.
	due int
}

// blocks reports whether a site takes up the room for a structure: a hex has one fort and one airfield.
func (s site) blocks(kind structure, at terrain.Place) bool {
	return s.at == at && (s.kind == fort) == (kind == fort)
}

func (s site) progress() string {
	if s.due == 0 {
		return "finished"
	}
	return "due on turn " + strconv.Itoa(s.due)
}

// siteList is the module's part of a position.
type siteList struct {
	// sites is sorted by hex and kind. Clones share it, so it is replaced and never changed.
	sites []site
	// lastSeen has the enemy's sites as each side last saw them (FW-9).
	lastSeen [2][]site
}

func (l *siteList) Clone() state.ModuleState { return new(*l) }

// Look implements state.Watched.
func (l *siteList) Look(_ *state.Position, s *state.Side, seen []bool) {
	l.lastSeen[s.ID] = slices.Concat(
		lo.Reject(l.lastSeen[s.ID], func(x site, _ int) bool { return seen[x.at] }),
		lo.Filter(l.sites, func(x site, _ int) bool { return x.side != s && seen[x.at] }))
}

func (l *siteList) SeenBy(p *state.Position, viewer *state.Side) state.ModuleState {
	seen := &siteList{}
	if viewer != nil {
		for _, x := range slices.Concat(l.lastSeen[viewer.ID], sitesOf(p, viewer, structures...)) {
			seen.put(x)
		}
	}
	return seen
}

// put adds a site, and removes any that blocks it. A site with no side only removes.
func (l *siteList) put(s site) {
	if l.sites = lo.Reject(l.sites, func(old site, _ int) bool { return old.blocks(s.kind, s.at) }); s.side != nil {
		l.sites = append(l.sites, s)
		slices.SortFunc(l.sites, func(a, b site) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.kind, b.kind)) })
	}
}

// sites is empty while the module is switched off.
func sites(p *state.Position) []site {
	if l := state.Of[*siteList](p); l != nil {
		return l.sites
	}
	return nil
}

// sitesOf lists a side's structures of some kinds, finished or not.
func sitesOf(p *state.Position, s *state.Side, kinds ...structure) []site {
	return lo.Filter(sites(p), func(x site, _ int) bool { return x.side == s && slices.Contains(kinds, x.kind) })
}

func hexesOf(sites []site) []terrain.Place {
	return lo.Map(sites, func(s site, _ int) terrain.Place { return s.at })
}

// has reports whether a side has a finished structure in a hex.
func has(p *state.Position, s *state.Side, kind structure, at terrain.Place) bool {
	return slices.Contains(sites(p), site{at: at, kind: kind, side: s})
}

// siteSet with no seat takes the structure away.
type siteSet struct {
	Hex       string     `json:"hex"`
	Structure structure  `json:"structure"`
	Seat      rules.Seat `json:"seat,omitempty"`
	Due       int        `json:"due,omitempty"`
}

func (siteSet) Kind() (string, int) { return "hex.site-set", 1 }

func (f siteSet) Apply(a *state.Applier) {
	state.Of[*siteList](a.Pos).put(site{at: a.Hex(f.Hex), kind: f.Structure, side: a.Pos.Scenario.Side(f.Seat), due: f.Due})
}

// Notice implements core.Noticed: a side learns that it has lost a structure.
func (f siteSet) Notice(p *state.Position, actor *state.Side) string {
	at := p.Map.Decode(f.Hex)
	if f.Seat != "" || !slices.ContainsFunc(sites(p), func(s site) bool { return s.side != actor && s.blocks(f.Structure, at) }) {
		return ""
	}
	return fmt.Sprintf("%s destroyed the %s at %s.", prose.Capitalise(actor.Name), f.Structure, p.Map.Label(at))
}

func ledger(p *state.Position) []rules.Entry {
	return lo.Map(sites(p), func(s site, _ int) rules.Entry {
		name := p.Map.Name(s.at)
		return rules.Entry{Subject: fmt.Sprintf("%s at %s", s.kind, name), Place: name, State: string(s.side.Seat) + ", " + s.progress()}
	})
}

// set reads "PLACE SIDE [turn N]" or "PLACE none".
func (kind structure) set(p *state.Position, words syntax.Words) (adjust.Change, error) {
	words, when, unfinished := words.Trim("at").Cut("turn")
	where, owner := adjust.CutLast(words)
	at, err := order.ReadHex(p.Map, where)
	if err != nil {
		return adjust.Change{}, err
	}
	fact := siteSet{Hex: p.Map.Code(at), Structure: kind}
	if owner.Starts("none") {
		return adjust.Changed(fact, "There is no %s at %s.", kind, p.Map.Name(at)), nil
	}
	s, err := p.Scenario.FindSide(owner.String())
	if err != nil {
		return adjust.Change{}, err
	}
	if p.Hostile(s, at) {
		return adjust.Change{}, rules.Refuse("", "%s is in the hands of %s. Change that first.", p.Map.Label(at), s.Enemy.Name)
	}
	if fact.Seat = s.Seat; unfinished {
		fact.Due, err = adjust.Number(when, "The turn", 1, state.MaxTurns)
	}
	return adjust.Changed(fact, "The %s of %s at %s is %s.", kind, s.Name, p.Map.Name(at), site{due: fact.Due}.progress()), err
}
