package need

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	met   zoneTest
	zoneWords
}

// zoneWords say what a zone must be like: "have", "2 own units in ".
type zoneWords struct {
	verb   verb
	before string
	// excess is for a limit on units, and stands for before in a zone that fails.
	excess string
	// itself is set if what allies hold does not count.
	itself bool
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
	add := func(zones []state.Zone, met zoneTest, words zoneWords) {
		n := zoneNeed{zones: zones, count: len(zones), each: w.Each, met: met, zoneWords: words}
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
		}, zoneWords{verb: hold, itself: w.Itself})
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
			add(list.zones, met, words)
		}
	}
	if w.NoAlliesInOwnLand {
		met, words := r.readUnits(w.Units, isAlly, "allied unit", false)
		add(nil, met, words)
	}
	return needs
}

// readUnits returns the test that there are at least so many units in a zone, or at most, and its words.
func (r *Reader) readUnits(written []schema.UnitCount, counts unitTest, whose string, present bool) (zoneTest, zoneWords) {
	limits := lo.Map(written, func(w schema.UnitCount, _ int) unitCount {
		return unitCount{r.loader.Number(w.Count, "a number of units", 0), r.loader.UnitTypes(w.Of)}
	})
	if len(limits) == 0 {
		limits = []unitCount{{count: count(present)}}
	}
	worded := func(number func(n int) string) []string {
		return lo.Map(limits, func(limit unitCount, _ int) string {
			types := prose.Or(lo.Map(limit.types, func(k *state.UnitType, _ int) string { return k.Name }))
			return number(limit.count) + lo.Ternary(types == "", "", " ("+types+")")
		})
	}
	words := zoneWords{verb: lo.Ternary(strings.HasPrefix(whose, "enemy"), face, have)}
	if present {
		words.before = prose.And(worded(func(n int) string { return prose.Count(n, whose) })) + " in "
	} else {
		words.before = prose.And(worded(func(n int) string { return lo.Ternary(n == 0, "no "+whose, "at most "+prose.Count(n, whose)) })) + " in "
		words.excess = prose.Or(worded(func(n int) string { return lo.Ternary(n == 0, whose+"s", "more than "+prose.Count(n, whose)) })) + " in "
	}
	return func(p *state.Position, powers []*state.Power, z state.Zone) bool {
		return lo.EveryBy(limits, func(limit unitCount) bool {
			n := p.Count(z, func(u state.Unit) bool {
				return (limit.types == nil || slices.Contains(limit.types, u.Type)) && counts(p, powers, u)
			})
			return lo.Ternary(present, n >= limit.count, n <= limit.count)
		})
	}, words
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

func (n zoneNeed) clause(w wording, powers []*state.Power, so bool) clause {
	names, least, who := w.scenario.Board.Names(n.zones), n.count, subject(powers)
	if n.verb == hold && !n.itself {
		if !so && !w.addressed {
			return w.of("neither "+who+" nor an ally", hold, true, some(least, names, false))
		}
		who += " or an ally"
	}
	before, places := n.before, some(least, names, so)
	switch {
	case !so && n.excess != "":
		before, places, so = n.excess, some(len(names)-least+1, names, true), true
	case so && w.check != nil:
		failed, short := n.failed(w.check.pos, powers)
		if places = some(short, w.scenario.Board.Names(failed), true); short < least && short < len(failed) {
			places = fmt.Sprintf("%d more of %s", short, prose.And(w.scenario.Board.Names(failed)))
		}
	case so && n.each:
		return w.of(who, n.verb, so, before+"any of "+prose.And(names)+lo.Ternary(n.itself, " itself", "")+", and it counts for each")
	}
	if places = cmp.Or(places, "its own land"); w.addressed && so && n.verb != hold {
		return clause{text: before + places}
	}
	return w.of(who, n.verb, so, before+places+lo.Ternary(n.itself && w.addressed, " itself", ""))
}

// reasons tells of the zones that pass if enough do, and otherwise of those that fail.
func (n zoneNeed) reasons(p *state.Position, powers []*state.Power) []string {
	zones, short := n.failed(p, powers)
	if short <= 0 {
		zones = lo.Without(n.zones, zones...)
	}
	list := func(zones []state.Zone) string {
		const most = 8
		names := p.Scenario.Board.Names(zones)
		if len(names) > most+1 {
			names = append(names[:most], fmt.Sprint(len(names)-most, " more"))
		}
		return cmp.Or(prose.And(names), "its own land")
	}
	if n.verb == hold {
		return lo.Map(lo.PartitionBy(zones, p.Owner), func(own []state.Zone, _ int) string {
			return list(own) + lo.Ternary(len(own) == 1, " is", " are") + " held by " + p.Owner(own[0]).Name
		})
	}
	before := lo.Ternary(short <= 0, n.before, cmp.Or(n.excess, n.before))
	return []string{wording{}.of(subject(powers), n.verb, short <= 0 || n.excess != "", before+list(zones)).text}
}
