package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// sortie is what one order sent through the air: aircraft, with the guns that
// they cross and where it said they land, or else a rocket.
type sortie struct {
	order    *filed
	units    []int
	crossed  []zone
	airfield zone
	rocket   *RocketShot
}

// fly takes aircraft along a path. After the dice that is their landing.
func (j *journey) fly(units []unit, path []zone) *rules.Refusal {
	k, steps := units[0].kind, len(path)-1
	if !j.combat() && j.atSea(j.to) && !k.LandsOnCarriers() {
		if r := j.filed.Breaks("WC-4", "%s cannot land on a carrier. Name a territory.", prose.Capitalise(k.Plural)); r != nil {
			return r
		}
	}
	mission := alighting
	if j.combat() {
		mission = j.mission
	}
	j.do(moved{Units: ids(units), Path: j.names(path), Spent: steps, Mission: mission, Power: j.power.seat})
	j.provoke(j.to)
	j.sorties = append(j.sorties, sortie{order: j.filed, units: ids(units), crossed: j.crossGuns(k, path), airfield: j.airfield})
	return nil
}

// freeDecks is the room left on the carriers that a power may use in a zone.
// It is negative if aircraft are without a deck.
func (p *position) freeDecks(pw *power, z zone, counts func(unit) bool) int {
	return lo.SumBy(p.stacks[z], func(u unit) int {
		switch {
		case u.owner != pw && (p.Access.fleetRule() != "" || !p.friends(pw, u.owner)):
			return 0
		case u.kind.Domain == battle.Air && counts(u):
			return -u.kind.berth()
		}
		return u.kind.Decks()
	}) - p.sealedDecks(z)
}

func anyUnit(unit) bool { return true }

// guests lists allied aircraft that the carriers in a zone can no longer hold.
func (p *position) guests(pw *power, z zone) []unit {
	theirs := func(u unit) bool { return u.owner != pw }
	planes := p.units(z, func(u unit) bool { return u.kind.Domain == battle.Air && theirs(u) && p.friends(pw, u.owner) })
	return overflow(planes, p.freeDecks(pw, z, theirs))
}

// carryGuests takes allied aircraft along with their carrier, as cargo.
func (j *journey) carryGuests(path []zone) {
	if planes := j.guests(j.power, path[0]); len(planes) > 0 {
		j.do(moved{Units: ids(planes), Path: j.names(path), Power: j.power.seat})
		j.note("The carrier takes along %s of an ally.", spelt(planes))
	}
}

// flyHome carries out each order's "land". One that the dice have spoilt is
// left to the judge.
func (t *turn) flyHome() {
	for n, s := range t.sorties {
		if s.airfield == nowhere || refused(s.order) {
			continue
		}
		var planes []unit
		at := nowhere
		for _, id := range s.units {
			if u, z := t.find(id); z != nowhere && u.mission != alighting && (at == nowhere || z == at) {
				planes, at = append(planes, u), z
			}
		}
		if len(planes) == 0 {
			continue
		}
		path, r := t.wayHome(s, planes, at)
		if r != nil {
			t.refuse(s.order, r)
			continue
		}
		crossed := t.traveller(t.power, planes[0].kind, false, s.order.Waived).gauntlet(path)
		if len(crossed) > 0 && t.explains {
			s.order.remark("The way home is under fire. %s", t.flakWarning(crossed))
		}
		if planes = t.overfly(planes, crossed, s.order.Number, fmt.Sprintf("flight %d", n+1)); len(planes) == 0 {
			continue
		}
		t.rule(rules.Ruling{Rule: "WC-4", Order: s.order.Number, Text: fmt.Sprintf("%s from %s landed in %s.", spelt(planes), t.name(at), t.name(s.airfield))},
			moved{Units: ids(planes), Path: t.names(path), Spent: len(path) - 1, Mission: alighting, Power: t.power.seat})
	}
}

func (t *turn) wayHome(s sortie, planes []unit, at zone) ([]zone, *rules.Refusal) {
	k := planes[0].kind
	shortest, _ := lists.Best(planes, func(u unit) int { return -u.left() })
	if t.atSea(s.airfield) || s.airfield == at {
		settled := func(u unit) bool { return !slices.Contains(s.units, u.id) && (u.spent == 0 || u.mission == alighting) }
		if !t.secure(t.power, s.airfield) && (!k.LandsOnCarriers() || t.freeDecks(t.power, s.airfield, settled) < berths(planes)) {
			advice := ""
			if k.LandsOnCarriers() {
				advice = t.newDeckAdvice(s.airfield)
			}
			if r := s.order.Breaks("WC-4", `%s has no landing place for %s. Name another, or leave out "land" and the judge picks one.%s`,
				t.name(s.airfield), spelt(planes), advice); r != nil {
				return nil, r
			}
		}
	}
	w := t.traveller(t.power, k, false, s.order.Waived)
	path, r := w.way(at, s.airfield, nil, shortest.left())
	return w.detour(path, shortest.left()), r
}

// vetLandings ends a rehearsal by refusing an order that dooms an aircraft.
func (t *turn) vetLandings(before *position) {
	plan := t.planLandings()
	lost := lo.Filter(plan.lost, func(f *flight, _ int) bool { i := t.sortieOf(f.id); return i < 0 || !t.sorties[i].order.waives("WC-4") })
	if len(lost) > 0 && !slices.ContainsFunc(t.orders, refused) {
		idle := newTurn(t.registry, before, t.power, t.options)
		idle.standing = t.standing
		if len(lost) > len(idle.planLandings().lost) {
			t.refuseDoom(lost[len(lost)-1])
		}
	}
	if t.explains {
		for _, s := range t.sorties {
			var goals []string
			var crossed []zone
			for _, f := range plan.flights {
				if slices.Contains(s.units, f.id) && f.mission != alighting && f.goal != nowhere {
					goals = lists.Including(goals, t.name(f.goal))
					for _, z := range f.traveller.gauntlet(f.way()) {
						crossed = lists.Including(crossed, z)
					}
				}
			}
			if len(goals) > 0 {
				u, _ := t.find(s.units[0])
				s.order.remark("Unless you say otherwise, the %s will land in %s.", prose.Plural(len(s.units), u.kind.Name, u.kind.Plural), prose.And(goals))
			}
			if len(crossed) > 0 {
				s.order.remark("The way home is under fire. %s", t.flakWarning(crossed))
			}
		}
	}
}

func (t *turn) refuseDoom(f *flight) {
	i := t.sortieOf(f.id)
	if i < 0 {
		for _, o := range slices.Backward(t.orders) {
			if _, ok := o.command.(move); ok || o.stage == PlacementStep {
				if r := o.Breaks("WC-4", "It would leave a %s in %s with no landing place. Keep a free deck within its range.", f.kind.Name, t.name(f.at)); r != nil {
					t.refuse(o, r)
				}
				return
			}
		}
		return
	}
	rule, reason := "WC-4", fmt.Sprintf("A %s would have %s left in %s, and no landing place within that", f.kind.Name, prose.Count(f.left(), "move"), t.name(f.at))
	if f.mission == alighting {
		reason = fmt.Sprintf("There would be no free deck for a %s in %s", f.kind.Name, t.name(f.at))
	}
	if t.Access.fleetRule() != "" && t.has(f.at, func(u unit) bool { return u.kind.Decks() > 0 && u.owner != t.power && t.friends(t.power, u.owner) }) {
		rule, reason = t.Access.fleetRule(), reason+", since allies never use each other's carriers"
	}
	advice := "It needs land that your side has held since the turn began, or a deck that no other aircraft needs."
	if fields := t.flight(f.unit, f.at, far).fields; len(fields) > 0 {
		advice += " The nearest such land is " + t.name(fields[0]) + "."
	}
	if r := t.sorties[i].order.Breaks(rule, "%s. %s%s", reason, advice, t.newDeckAdvice(f.waters...)); r != nil {
		t.refuse(t.sorties[i].order, r)
	}
}

// landAircraft closes a turn by bringing down whatever is still in the air.
func (t *turn) landAircraft() {
	plan := t.planLandings()
	for _, sailing := range plan.sailings {
		t.rule(rules.Ruling{Rule: "WC-4", Text: fmt.Sprintf("A carrier sailed from %s to %s, to meet aircraft that had no other landing place.",
			sailing.Path[0], sailing.Path[len(sailing.Path)-1])}, sailing)
	}
	t.bringDown(t.power, plan.flights, "WC-4")
}

// bringDown makes one ruling for each group of flights that share their way.
func (t *turn) bringDown(pw *power, flights []*flight, rule string) {
	for n := 1; len(flights) > 0; n++ {
		first := flights[0]
		way := first.way()
		same := func(f *flight) bool {
			return f.at == first.at && f.goal == first.goal && (!t.profile.FlakAtOverflights || f.kind == first.kind && slices.Equal(f.way(), way))
		}
		planes := lo.Map(lo.Filter(flights, func(f *flight, _ int) bool { return same(f) }), func(f *flight, _ int) unit { return f.unit })
		flights = lo.Filter(flights, func(f *flight, _ int) bool { return !same(f) })
		ruling := rules.Ruling{Rule: rule, Seat: pw.seat}
		switch first.goal {
		case first.at:
		case nowhere:
			ruling.Text, ruling.Tags = fmt.Sprintf("%s lost %s in %s, with nowhere to land.", pw.Name(), spelt(planes), t.name(first.at)), []string{"aircraft ditched"}
			t.rule(ruling, destroyed{Units: ids(planes), Zone: t.name(first.at)})
		default:
			if planes = t.overfly(planes, first.traveller.gauntlet(way), rules.Number{}, fmt.Sprintf("return %d", n)); len(planes) == 0 {
				continue
			}
			ruling.Text = fmt.Sprintf("%s landed %s from %s in %s.", pw.Name(), spelt(planes), t.name(first.at), t.name(first.goal))
			t.rule(ruling, moved{Units: ids(planes), Path: t.names(way), Spent: len(way) - 1, Mission: alighting, Power: pw.seat})
		}
	}
}

// divert lets defending aircraft whose carrier has sunk fly one zone (WC-11).
func (t *turn) divert() {
	for _, pw := range lo.Filter(t.powers, func(pw *power, _ int) bool { return t.enemies(t.power, pw) }) {
		var flights []*flight
		for z := range t.everywhere {
			if t.atSea(z) && t.has(z, func(u unit) bool { return u.owner == pw && u.kind.Domain == battle.Air }) {
				planes := t.units(z, func(u unit) bool { return u.owner == pw && u.kind.Domain == battle.Air })
				for _, u := range overflow(planes, t.freeDecks(pw, z, anyUnit)) {
					flights = append(flights, t.flight(u, z, 1))
				}
			}
		}
		if len(flights) > 0 {
			t.allot(pw, flights, t.standingOn(pw, aircraftTopic, nowhere))
			t.bringDown(pw, flights, "WC-11")
		}
	}
}

// RocketShot is where a rocket is fired at, and from.
type RocketShot struct{ Target, Site zone }
