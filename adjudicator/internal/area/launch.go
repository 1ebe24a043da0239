package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// What is placed at sea (WC-12): ships, and the aircraft on their decks.

// readLaunch reads PLACE, which may end "with 2 fighters".
func (s *scenario) readLaunch(pw *power, w syntax.Words) ([]command, error) {
	place, crew, found := w.Around("with")
	if !found {
		return s.readPlacement(pw, w)
	}
	if !place.Has("in", "at", "on", "into") {
		return nil, usage("PLACE 1 carrier in a sea zone with 2 fighters")
	}
	crew, yard, named := crew.Around("from")
	if named {
		place = slices.Concat(place, syntax.Words{"from"}, yard)
	}
	commands, err := s.readPlacement(pw, place)
	if err != nil {
		return nil, err
	}
	pl, _ := commands[0].(placement)
	pl.crew, err = s.readCounted(crew)
	return []command{pl}, err
}

// berths is the deck room that some aircraft take.
func (k *kind) berths(count int) int { return count * k.CarrierSize }

// newDecks is the room on this turn's new carriers that no aircraft was placed on.
func (p *position) newDecks(z zone) int {
	room := 0
	for _, u := range p.stacks[z] {
		if u.fresh {
			room += u.kind.Decks() - u.kind.berths(1)
		}
	}
	return max(0, room)
}

// sealedDecks is the room in a zone that no aircraft can fly to.
func (p *position) sealedDecks(z zone) int {
	if p.profile.NewCarriersTakeAtSea {
		return 0
	}
	return p.newDecks(z)
}

// noLaunch says what keeps a power's new units out of a sea zone, if anything does.
func (p *position) noLaunch(pw *power, k *kind, z zone, waived []string) obstacle {
	w := p.traveller(pw, k, false, waived)
	switch {
	case p.sites[z].impassable:
		return obstacle{"WC-12", "%s is impassable.", z}
	case p.profile.NoNewShipsInEnemySeas && p.hasFoes(pw, z) && !w.waives("WC-12"):
		return obstacle{"WC-12", "Enemy units are in %s, and in this game nothing is placed among them.", z}
	}
	return w.outOfBounds(z)
}

// slipways lists the sea zones into which a territory's new ships can go.
func (p *position) slipways(pw *power, k *kind, z zone) []zone {
	return lo.Filter(p.coast(z), func(w zone, _ int) bool { return !p.noLaunch(pw, k, w, nil).found() })
}

// launch places ships, or aircraft on their decks. They count against the
// factories on that coast, first the one that has most to spare.
func (pl placement) launch(t *turn, o *filed, l lot) *rules.Refusal {
	if l.kind.Domain == battle.Land || l.kind.Domain == battle.Air && !l.kind.LandsOnCarriers() {
		return rules.Refuse("WC-12", "%s cannot be placed at sea.%s", prose.Capitalise(l.kind.Plural), t.elsewhere(l.kind))
	}
	if b := t.noLaunch(t.power, l.kind, pl.at, o.Waived); b.found() {
		return rules.Refuse(b.rule, b.reason+"%s", t.name(pl.at), t.elsewhere(l.kind))
	}
	if l.kind.Domain == battle.Air {
		if r := pl.findDecks(t, o, l); r != nil {
			return r
		}
	}
	yards := pl.yards(t)
	if room := lo.SumBy(yards, func(z zone) int { return t.output(t.power, z) }); room < l.count {
		reason := fmt.Sprintf("Your factories beside %s have room for %d more this turn, not %d.", t.name(pl.at), room, l.count)
		return o.Breaks("WC-12", "%s%s", pl.noYard(t, reason), t.elsewhere(l.kind))
	}
	for range l.count {
		yard, _ := lists.Best(yards, func(z zone) int {
			if t.output(t.power, z) == 0 {
				return -far
			}
			return t.output(t.power, z) - t.promised(z)
		})
		t.do(built{Zone: t.name(yard), Count: 1})
	}
	return nil
}

func (pl placement) yards(t *turn) []zone {
	return lo.Filter(t.Neighbours(pl.at), func(z zone, _ int) bool { return pl.yard == nowhere || z == pl.yard })
}

func (pl placement) findDecks(t *turn, o *filed, l lot) *rules.Refusal {
	need := l.kind.berths(l.count)
	if t.freeDecks(t.power, pl.at, anyUnit)+t.sealedDecks(pl.at) < need {
		return o.Breaks("WC-4", "There is no free deck for %s in %s. Place a carrier there too, or name a factory's territory.", l, t.name(pl.at))
	}
	if !t.profile.NewFightersOnOldCarriers && t.newDecks(pl.at) < need {
		return o.Breaks("WC-12", "In this game new aircraft go only on to a new carrier, and %s has none with room for %s. Name a factory's territory.", t.name(pl.at), l)
	}
	return nil
}

// embark puts aircraft from a factory's territory aboard the new carriers: those
// that the order names, and those that have just flown out from there to meet them.
func (pl placement) embark(t *turn, o *filed) *rules.Refusal {
	if len(pl.crew) > 0 && !t.profile.NewCarriersTakeFromLand {
		advice := "fly them to it next turn"
		if t.profile.NewCarriersTakeAtSea {
			advice = "MOVE them to the sea zone after the dice"
		}
		if r := o.Breaks("WC-12", `In this game aircraft do not board a new carrier from land. Leave out "with", and %s.`,
			advice); r != nil {
			return r
		}
	}
	if coast := t.coast(pl.at); !t.atSea(pl.at) && len(coast) == 1 {
		pl.at, pl.yard = coast[0], pl.at
	}
	yards := lo.Filter(pl.yards(t), func(z zone, _ int) bool { return t.owner(z) == t.power && t.secure(t.power, z) && t.hasFactory(z) })
	board := func(u unit, from zone) bool {
		fits := u.owner == t.power && u.kind.LandsOnCarriers() && !u.fresh && u.kind.berths(1) <= t.newDecks(pl.at)
		if fits {
			t.do(embarked{Unit: u.id, From: t.name(from), Zone: t.name(pl.at)})
		}
		return fits
	}
	for _, l := range pl.crew {
		left := l.count
		for _, yard := range yards {
			for _, u := range t.units(yard, func(u unit) bool { return u.kind == l.kind }) {
				if left > 0 && board(u, yard) {
					left -= 1
				}
			}
		}
		if left > 0 {
			return rules.Refuse("WC-12", "Only %d of the %s can board. They must be your own, have landed in the territory of a factory beside %s, "+
				"and have a deck on a carrier placed there this turn.", l.count-left, l, t.name(pl.at))
		}
	}
	if t.profile.NewCarriersTakeFromLand && !t.profile.NewCarriersTakeAtSea {
		for _, u := range t.units(pl.at, func(u unit) bool { return u.mission == alighting && slices.Contains(yards, u.from) }) {
			board(u, pl.at)
		}
	}
	return nil
}

// embarked puts an aircraft on a new carrier, as if they were placed together.
type embarked struct {
	Unit int    `json:"unit"`
	From string `json:"from"`
	Zone string `json:"zone"`
}

func (embarked) Kind() (string, int) { return "area.embarked", 1 }

func (e embarked) apply(f *folding) {
	f.shift(f.zone(e.From), f.zone(e.Zone), []int{e.Unit}, func(u *unit) { u.exertion = justPlaced() })
}

// placementTerms is the profile's part of WC-12.
func (s *scenario) placementTerms() string {
	p, terms := s.profile, ""
	if !p.NewFightersOnOldCarriers {
		terms += " New aircraft may be placed on a new carrier, but not on an old one."
	}
	if p.NewCarriersTakeFromLand {
		terms += ` Aircraft in the factory's territory may board a new carrier: end its PLACE as in "with 2 fighters".`
	}
	if !p.NewCarriersTakeAtSea {
		terms += " Aircraft cannot wait at sea for a new carrier."
	}
	if p.NoNewShipsInEnemySeas {
		terms += " Nothing is placed in a sea zone with enemy units."
	}
	for z := range s.everywhere {
		if builds := s.sites[z].builds; builds != nil && *builds != s.opening.value(z) {
			terms += " A factory in " + s.name(z) + " places " + prose.Count(*builds, "unit") + ", whatever its value."
		}
	}
	return terms
}
