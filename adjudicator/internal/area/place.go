package area

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// placement is PLACE. Ships may name the factory that builds them, and carriers
// the crew of aircraft that board them there.
type placement struct {
	lots, crew []lot
	at, yard   zone
}

func (pl placement) order(s *scenario) rules.Order {
	name := s.name(pl.at)
	text := "PLACE " + listed(pl.lots) + " in " + name
	if pl.yard != nowhere {
		text += " from " + s.name(pl.yard)
	}
	if len(pl.crew) > 0 {
		text += " with " + listed(pl.crew)
	}
	claims := lo.Map(pl.lots, func(l lot, _ int) string { return "place " + lot{l.kind, all}.String() + " in " + name })
	return rules.Order{Text: text, Claims: claims, Places: []string{name}}
}

func (placement) stage() StepID { return PlacementStep }

func (pl placement) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	return pl.ExecuteWith(t, o, "WC-12", pl.place)
}

// ExecuteWith works out which lots are meant, and has place put each on the board under a rule.
func (pl placement) ExecuteWith(t *turn, o *filed, rule string, place LotFunc) (deed, *rules.Refusal) {
	var list []lot
	for _, l := range pl.lots {
		if l.count != all {
			list = append(list, l)
			continue
		}
		list = append(list, lo.Filter(t.reserve(t.power), func(r lot, _ int) bool {
			return r.kind == l.kind || l.kind == nil && (r.kind.Domain == battle.Sea) == t.atSea(pl.at)
		})...)
	}
	if len(list) == 0 {
		return deed{}, rules.Refuse("WC-12", "You have nothing of that sort to place. BUY it first.")
	}
	// Carriers come before their aircraft.
	slices.SortStableFunc(list, func(a, b lot) int { return b.kind.Decks() - a.kind.Decks() })
	var notes []string
	for _, l := range list {
		note, r := place(t, o, l)
		if r != nil {
			return deed{}, r
		}
		notes = lists.Including(notes, note)
	}
	if len(pl.crew) > 0 || list[0].kind.Decks() > 0 {
		if r := pl.embark(t, o); r != nil {
			return deed{}, r
		}
		if len(pl.crew) > 0 {
			notes = append(notes, speltLots(pl.crew)+" went aboard.")
		}
	}
	note := strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
	return deed{rule: rule, note: note, text: strings.TrimSpace(fmt.Sprintf("%s placed %s in %s. %s", t.power.Name(), speltLots(list), t.name(pl.at), note))}, nil
}

func (pl placement) place(t *turn, o *filed, l lot) (note string, r *rules.Refusal) {
	if l.kind.OffBoard {
		return t.registry.Hooks.Purchasables[l.kind].place(t, o, l.count, pl.at)
	}
	if have := countOf(t.reserve(t.power), l.kind); have < l.count {
		return "", rules.Refuse("WC-12", "You have %s to place, not %d. What waits is %s.", lot{l.kind, have}, l.count, speltLots(t.reserve(t.power)))
	}
	if l.kind.Domain == battle.Sea && !t.atSea(pl.at) {
		waters := t.coast(pl.at)
		if len(waters) != 1 {
			advice := ""
			if len(waters) > 0 {
				advice = " Name " + some(t.names(waters)) + "."
			}
			return "", rules.Refuse("WC-12", "Ships are placed in a sea zone beside a factory.%s", advice)
		}
		pl.at, pl.yard, note = waters[0], pl.at, "Ships go into "+t.name(waters[0])+"."
	}
	if t.atSea(pl.at) {
		r = pl.launch(t, o, l)
	} else {
		r = pl.station(t, o, l)
	}
	t.field(l, pl.at)
	return note, r
}

// field takes units from the reserve to the map.
func (t *turn) field(l lot, z zone) {
	t.do(reserved{Power: t.power.seat, Unit: l.kind.Name, Count: -l.count}, raised{Power: t.power.seat, Unit: l.kind.Name, Count: l.count, Zone: t.name(z)})
}

func (pl placement) station(t *turn, o *filed, l lot) *rules.Refusal {
	if t.foreign(t.power, pl.at) {
		return rules.Refuse("WC-12", "%s is not yours.%s", t.name(pl.at), t.elsewhere(l.kind))
	}
	if l.kind.Factory {
		if l.count > t.roomFor(l.kind, pl.at) {
			return o.Breaks("WC-12", "A new factory needs a territory of some value, without one, that you have held since the turn began.%s", t.elsewhere(l.kind))
		}
		return nil
	}
	if b := t.traveller(t.power, l.kind, false, o.Waived).hindrance(pl.at, pl.at, true); b.found() && b.rule != "WC-4" {
		return o.Breaks(b.rule, b.reason+"%s", t.name(b.at), t.elsewhere(l.kind))
	}
	need, advice := l.count, t.elsewhere(l.kind)
	if grant := t.registry.Hooks.GrantOf(t.power, l.kind); grant != nil {
		if b := grant.Obstacle(t.position, t.power, pl.at); !b.found() {
			return nil
		} else if t.output(t.power, pl.at) < need {
			return o.Breaks(b.rule, b.reason+"%s", t.name(b.at), advice)
		}
	}
	if recruitment, ok := t.registry.Hooks.Recruitment.Get(); ok {
		mustered, r := recruitment.muster(t, o, l, pl.at)
		if r != nil {
			return r
		}
		need -= mustered
	}
	if room := t.output(t.power, pl.at); need > room {
		reason := fmt.Sprintf("%s has room for %d more this turn, not %d.", t.name(pl.at), room+l.count-need, l.count)
		if t.grounds[pl.at].taken || need == l.count && (!t.hasFactory(pl.at) || t.owner(pl.at) != t.power) {
			reason = fmt.Sprintf("You have not held a factory in %s since the turn began.", t.name(pl.at))
		}
		if need == l.count {
			reason = cmp.Or(pl.idleFactory(t, pl.at), t.noFactory("in", pl.at, pl.at), reason)
		}
		if r := o.Breaks("WC-12", "%s%s", reason, advice); r != nil {
			return r
		}
	}
	t.do(built{Zone: t.name(pl.at), Count: need})
	return nil
}

// placeUnasked places the purchases of a power that gave no order at all, so that
// a missed deadline does not leave them out of the war. The dearest go first.
func (t *turn) placeUnasked() {
	waiting := lo.Filter(t.reserve(t.power), func(l lot, _ int) bool { return !l.kind.Factory })
	slices.SortStableFunc(waiting, func(a, b lot) int { return b.kind.Cost - a.kind.Cost })
	for _, l := range waiting {
		sites := t.placesFor(l.kind)
		rank := func(z zone) int {
			if z == t.power.capital {
				return far
			}
			return t.value(z)
		}
		slices.SortStableFunc(sites, func(a, b zone) int { return rank(b) - rank(a) })
		for _, z := range sites {
			n := min(l.count, t.roomFor(l.kind, z))
			pl := placement{lots: []lot{{l.kind, n}}, at: z, yard: nowhere}
			if l.kind.Domain == battle.Sea {
				pl.at, pl.yard = append(lo.Filter(t.slipways(t.power, l.kind, z), func(w zone, _ int) bool { return !t.blockaded(t.power, w) }), nowhere)[0], z
			}
			if n > 0 && pl.at != nowhere && t.attempt(&filed{command: pl}) == nil {
				l.count -= n
			}
		}
	}
}

// promised counts what orders have yet to place in a territory.
func (t *turn) promised(z zone) int {
	n := 0
	for _, o := range t.orders {
		if pl, ok := o.command.(placement); ok && !o.carried && pl.at == z {
			n += lo.SumBy(pl.lots, func(l lot) int { return l.count })
		}
	}
	return n
}
