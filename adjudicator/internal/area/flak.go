package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// guns lists those that would fire at a power's aircraft over a zone.
func (p *position) guns(pw *power, z zone) []unit {
	return p.units(z, func(u unit) bool { return u.kind.AntiAircraft && u.aboard == 0 && p.fights(pw, u) })
}

// underFlak reports whether guns fire at the traveller if it crosses a zone (WC-9).
func (w *traveller) underFlak(z zone) bool {
	return w.profile.FlakAtOverflights && w.kind.Domain == battle.Air && len(w.guns(w.power, z)) > 0 && !w.armed(w.power, w.kind).AboveFlak
}

// gauntlet lists the guns' territories between the ends of a path.
func (w *traveller) gauntlet(path []zone) []zone {
	if len(path) < 3 {
		return nil
	}
	return lo.Filter(path[1:len(path)-1], func(z zone, _ int) bool { return w.underFlak(z) })
}

// clearOfFlak is the same traveller, but one that crosses no guns.
func (w *traveller) clearOfFlak() *traveller {
	shy := *w
	shy.shy = true
	return &shy
}

// detour returns a way round the guns of a path, if there is one within a limit,
// and else the path.
func (w *traveller) detour(path []zone, limit int) []zone {
	if len(w.gauntlet(path)) > 0 {
		if round := w.clearOfFlak().search(path[0], limit).path(lo.LastOrEmpty(path), true); len(round) > 0 {
			return round
		}
	}
	return path
}

// skirt takes an order's aircraft round the guns, unless the longer way would
// leave them without the land that they are to come home to.
func (j *journey) skirt(plane unit, path []zone) []zone {
	round := j.as(plane.kind).detour(path, plane.left())
	if len(round) == len(path) || !j.combat() {
		return round
	}
	home := j.flight(plane, j.to, plane.left()-len(round)+1)
	if j.airfield == nowhere && len(home.fields) > 0 || j.airfield != nowhere && len(home.ways.path(j.airfield, true)) > 0 {
		return round
	}
	return path
}

// crossGuns notes the guns on an order's way, which fire once all the orders of
// its stage are carried out. An attack that goes on from a territory
// crosses it too, so that no move can be split to slip past.
func (j *journey) crossGuns(k *kind, path []zone) []zone {
	w := j.as(k)
	crossed := w.gauntlet(path)
	if j.combat() && len(path) > 1 && w.underFlak(path[0]) {
		crossed = slices.Insert(crossed, 0, path[0])
	}
	for _, z := range crossed {
		j.crossed = lists.Including(j.crossed, z)
	}
	return crossed
}

func (s *scenario) flakWarning(crossed []zone) string {
	return fmt.Sprintf("Warning: the guns in %s fire at aircraft that cross, and hit on a 1 (WC-9).", prose.And(s.names(crossed)))
}

// runGauntlets has the guns fire at the flights of one stage.
func (t *turn) runGauntlets(at StepID) {
	for n, s := range t.sorties {
		if s.order.stage == at && len(s.crossed) > 0 {
			planes := lo.Filter(lo.Map(s.units, func(id int, _ int) unit { u, _ := t.find(id); return u }), func(u unit, _ int) bool { return u.id != 0 })
			t.overfly(planes, s.crossed, s.order.Number, fmt.Sprintf("flight %d", n+1))
		}
	}
}

// overfly has the guns of some territories fire in turn at a flight, and returns
// the aircraft that are left. Those of a rehearsal all are. The flight's
// name tells its dice from those of the segment's other flights.
func (t *turn) overfly(planes []unit, crossed []zone, order rules.Number, flight string) []unit {
	for i, z := range crossed {
		if t.rehearsing() || len(planes) == 0 {
			break
		}
		guns := t.guns(t.power, z)
		exposed := t.exposed(planes)
		label := dice.Label{Rule: "WC-9", Seat: string(guns[0].owner.seat), Place: t.name(z), Round: i + 1, Unit: "flak at " + flight}
		shots := t.profile.Shots(len(guns), len(exposed))
		fallen, luck := t.flak(exposed, shots, label)
		var facts []rules.Fact
		for _, u := range fallen {
			_, at := t.find(u.id)
			facts = append(facts, destroyed{Units: []int{u.id}, Zone: t.name(at)})
		}
		t.rule(rules.Ruling{
			Rule: "WC-9", Order: order, Luck: luck, Tags: []string{"overflight"},
			Text: fmt.Sprintf("%s crossed the guns in %s. %s", spelt(exposed), t.name(z), t.shotDown(fallen, shots)),
		}, facts...)
		planes = lo.Filter(planes, func(u unit, _ int) bool { return !slices.Contains(ids(fallen), u.id) })
	}
	return planes
}

// exposed lists the aircraft that flak can hit, the cheapest first.
func (p *position) exposed(planes []unit) []unit {
	planes = lo.Filter(planes, func(u unit, _ int) bool { return !p.armed(u.owner, u.kind).AboveFlak })
	slices.SortStableFunc(planes, func(a, b unit) int { return a.kind.Cost - b.kind.Cost })
	return planes
}

// flak fires shots at aircraft outside a battle, and returns those that fall.
func (t *turn) flak(planes []unit, shots int, label dice.Label) (fallen []unit, luck []rules.Luck) {
	t.rolled = true
	hit := t.profileIn(t.options).Flak(shots, func() int { label.Index++; return t.resolution.Roll(label, battle.Faces) })
	if seat := rules.Seat(label.Seat); seat != t.neutral.seat {
		luck = []rules.Luck{{Seat: seat, Expected: 100 * shots / battle.Faces, Scored: 100 * len(hit)}}
	}
	return lo.Map(hit, func(i int, _ int) unit { return planes[i] }), luck
}

// shotDown tells what flak did and, under Low Luck, what its die had to show.
func (t *turn) shotDown(fallen []unit, shots int) string {
	text := "Flak"
	if t.profileIn(t.options).FlakHasLowLuck() {
		text += " (" + prose.Count(shots, "shot") + ", so " + shareOut(shots) + ")"
	}
	if len(fallen) == 0 {
		return text + " shot down none."
	}
	return text + " shot down " + spelt(fallen) + "."
}
