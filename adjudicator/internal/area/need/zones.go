package need

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// zoneNeed is a test that enough of some zones must pass.
type zoneNeed struct {
	// zones is nil for all that the powers hold at the time.
	zones []state.Zone
	count int
	each  bool
	// withAllies is set if what allies hold counts too.
	withAllies bool
	met        zoneTest
	// before and after are the words on either side of the zones.
	before, after string
}

type (
	zoneTest func(p *state.Position, powers []*state.Power, z state.Zone) bool
	unitTest func(p *state.Position, powers []*state.Power, u state.Unit) bool
)

// unitCount is a number of units of some types or, with none, of any.
type unitCount struct {
	count int
	types []*state.UnitType
}

func isOwn(_ *state.Position, powers []*state.Power, u state.Unit) bool {
	return slices.Contains(powers, u.Owner)
}

func isFriend(p *state.Position, powers []*state.Power, u state.Unit) bool {
	return slices.ContainsFunc(powers, func(pw *state.Power) bool { return p.Friends(pw, u.Owner) })
}

func isAlly(p *state.Position, powers []*state.Power, u state.Unit) bool {
	return !isOwn(p, powers, u) && isFriend(p, powers, u)
}

func isEnemy(p *state.Position, powers []*state.Power, u state.Unit) bool {
	return slices.ContainsFunc(powers, func(pw *state.Power) bool { return p.Enemies(pw, u.Owner) })
}

func isEnemyWarship(p *state.Position, powers []*state.Power, u state.Unit) bool {
	return isEnemy(p, powers, u) && u.Type.Domain == battle.Sea && !u.Type.Submarine && !u.Type.IsTransport()
}

// readZones returns a need for each list of zones that is given.
func (r *Reader) readZones(w schema.Need) (needs []need) {
	l := r.loader
	add := func(zones []state.Zone, met zoneTest, before, after string) {
		n := zoneNeed{zones: zones, count: len(zones), each: w.Each, withAllies: len(w.Holds) > 0 && !w.Itself, met: met, before: before, after: after}
		if w.Count.Line > 0 {
			l.Require(w.Count.Value >= 1 && w.Count.Value <= n.count, w.Count.Line, "count must be from 1 to the %d zones listed", n.count)
			n.count = w.Count.Value
		} else if w.Each {
			n.count = 1
		}
		needs = append(needs, n)
	}
	if len(w.Holds) > 0 {
		add(l.Territories(w.Holds), func(p *state.Position, powers []*state.Power, z state.Zone) bool {
			return slices.ContainsFunc(powers, func(pw *state.Power) bool { return p.Owner(z) == pw || !w.Itself && p.Friends(pw, p.Owner(z)) })
		}, "hold ", lo.Ternary(w.Itself, " itself", ""))
	}
	for _, list := range []struct {
		zones   []state.Zone
		counts  unitTest
		whose   string
		present bool
	}{
		{l.Zones(w.OwnUnitsIn), isOwn, "own unit", true},
		{l.Zones(w.FriendsIn), isFriend, "friendly unit", true},
		{l.Zones(w.EnemiesIn), isEnemy, "enemy unit", true},
		{l.Zones(w.NoOwnUnitsIn), isOwn, "own unit", false},
		{l.Zones(w.NoAlliesIn), isAlly, "allied unit", false},
		{l.Zones(w.NoEnemiesIn), isEnemy, "enemy unit", false},
		{l.SeaZones(w.NoEnemyWarshipsIn), isEnemyWarship, "enemy warship", false},
	} {
		if len(list.zones) > 0 {
			met, words := r.readUnits(w.Units, list.counts, list.whose, list.present)
			add(list.zones, met, words+" in ", "")
		}
	}
	if w.NoAlliesInOwnLand {
		met, words := r.readUnits(w.Units, isAlly, "allied unit", false)
		add(nil, met, words+" in ", "")
	}
	return needs
}

// readUnits returns the test that there are at least so many units in a zone, or at most, and its words.
func (r *Reader) readUnits(written []schema.UnitCount, counts unitTest, whose string, present bool) (zoneTest, string) {
	limits := lo.Map(written, func(w schema.UnitCount, _ int) unitCount {
		return unitCount{r.loader.Number(w.Count, "a number of units", 0), r.loader.UnitTypes(w.Of)}
	})
	if len(limits) == 0 {
		limits = []unitCount{{count: count(present)}}
	}
	words := lo.Map(limits, func(limit unitCount, _ int) string {
		text := prose.Count(limit.count, whose)
		if !present {
			text = lo.Ternary(limit.count == 0, "no "+whose, "at most "+text)
		}
		if len(limit.types) > 0 {
			text += " (" + prose.Or(lo.Map(limit.types, func(k *state.UnitType, _ int) string { return k.Name })) + ")"
		}
		return text
	})
	return func(p *state.Position, powers []*state.Power, z state.Zone) bool {
		return lo.EveryBy(limits, func(limit unitCount) bool {
			n := p.Count(z, func(u state.Unit) bool {
				return (limit.types == nil || slices.Contains(limit.types, u.Type)) && counts(p, powers, u)
			})
			return lo.Ternary(present, n >= limit.count, n <= limit.count)
		})
	}, prose.And(words)
}

// failed lists the zones that do not pass, and says how many more must.
func (n zoneNeed) failed(p *state.Position, powers []*state.Power) (failed []state.Zone, short int) {
	if n.zones == nil {
		n.zones = lo.FlatMap(powers, func(pw *state.Power, _ int) []state.Zone { return p.HeldBy(pw) })
		n.count = len(n.zones)
	}
	failed = lo.Reject(n.zones, func(z state.Zone, _ int) bool { return n.met(p, powers, z) })
	return failed, n.count - len(n.zones) + len(failed)
}

func (n zoneNeed) times(c *Check, powers []*state.Power) int {
	failed, short := n.failed(c.pos, powers)
	return count(short <= 0) * lo.Ternary(n.each, len(n.zones)-len(failed), 1)
}

func (n zoneNeed) text(s *state.Scenario) string {
	if n.each {
		return n.before + "any of " + prose.And(s.Board.Names(n.zones)) + n.after + ", and it counts for each"
	}
	return n.words(s, n.zones, n.count, "")
}

func (n zoneNeed) lacks(p *state.Position, powers []*state.Power) string {
	failed, short := n.failed(p, powers)
	return n.words(p.Scenario, failed, short, lo.Ternary(short < n.count || n.zones == nil, " more", ""))
}

// words asks for some of the zones: "hold 2 more of Poland, Norway and Egypt".
func (n zoneNeed) words(s *state.Scenario, zones []state.Zone, count int, more string) string {
	places := prose.And(s.Board.Names(zones))
	if len(zones) == 0 {
		places = "its own land"
	}
	if count < len(zones) {
		places = fmt.Sprintf("%d%s of %s", count, more, places)
	}
	return n.before + places + n.after
}
