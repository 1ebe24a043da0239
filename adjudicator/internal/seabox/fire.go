package seabox

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// weapon is one kind of fire: whose factors count, and what they can hit.
type weapon struct {
	name    string
	factors func(*unit) int
	hits    func(*unit) bool
	// convoys is set if convoy points can be hit, and everyOther if they must
	// take the first result, the third and so on.
	convoys, everyOther bool
}

func attackOf(test func(*unit) bool) func(*unit) int {
	return func(u *unit) int { return lists.Either(test(u), u.attack, 0) }
}

func bombs(u *unit) bool { return u.flies() && u.attack > 0 }

var (
	guns      = weapon{name: "surface", factors: attackOf((*unit).floats), hits: (*unit).floats, convoys: true}
	torpedoes = weapon{name: "torpedo", factors: attackOf((*unit).dives), hits: (*unit).surfaced, convoys: true, everyOther: true}
	charges   = weapon{name: "anti-submarine", factors: func(u *unit) int { return u.asw }, hits: (*unit).dives}
	bombing   = weapon{name: "air-to-sea", factors: attackOf((*unit).flies), hits: (*unit).floats, convoys: true}
	dogfights = weapon{name: "air-to-air", factors: func(u *unit) int { return u.dogfight }, hits: (*unit).flies}
	ackAck    = weapon{name: "anti-aircraft", factors: func(u *unit) int { return u.flak }, hits: bombs}
)

// weapon is a force's main fire in a type of round. In a submarine round, one
// with submarines and something to aim them at fires torpedoes.
func (f *force) weapon(kind roundType) weapon {
	switch {
	case kind == airRound:
		return bombing
	case kind == surfaceRound:
		return guns
	case f.factors(torpedoes) > 0:
		return torpedoes
	default:
		return charges
	}
}

// factors is 0 if there is nothing to hit.
func (f *force) factors(w weapon) int {
	return lists.Either(f.enemy.has(w.hits) || w.convoys && f.enemy.convoysIncluded() > 0, lists.Sum(f.units, w.factors), 0)
}

func (f *force) column(kind roundType) int { return f.combat.column(f.factors(f.weapon(kind))) }

// margin is negative for a force that is outgunned.
func (f *force) margin(kind roundType) int { return f.column(kind) - f.enemy.column(kind) }

// volley is one force's fire, reckoned before either side takes its losses.
type volley struct {
	from    *force
	weapon  weapon
	table   *table
	factors int
	// shift and picks come from surprise, and sheltered is set for fire at a port.
	shift, picks int
	sheltered    bool
}

func (b *battle) fight(kind roundType) {
	exchange := func(aim func(*force) volley) {
		for _, v := range []volley{aim(b.forces[0]), aim(b.forces[1])} {
			b.suffer(v, b.fire(v))
		}
	}
	if kind == airRound {
		exchange(func(f *force) volley {
			return volley{from: f, weapon: dogfights, table: &b.air, factors: f.factors(dogfights)}
		})
		exchange(func(f *force) volley {
			return volley{from: f, weapon: ackAck, table: &b.flak, factors: f.factors(ackAck)}
		})
	}
	exchange(func(f *force) volley {
		w := f.weapon(kind)
		return volley{from: f, weapon: w, table: &b.combat, factors: f.factors(w), shift: f.shift, picks: f.picks}
	})
}

func (b *battle) fire(v volley) []result {
	column := v.table.column(v.factors)
	if column == noColumn {
		return nil
	}
	text := fmt.Sprintf("%s fired %s, column %s", v.from.name(), prose.Count(v.factors, v.weapon.name+" factor"), v.table.heading(column))
	if column = min(column+v.shift, len(v.table.columns)-1); column <= noColumn {
		b.tell("SB-10", v.from.side, "%s, shifted off the table: no effect.", text)
		return nil
	}
	if v.shift != 0 {
		text += " shifted to " + v.table.heading(column)
	}
	die := b.roll("SB-10", v.from, v.weapon.name, 0)
	results := v.table.results(column, die)
	r := ruling("SB-10", v.from.side, "%s, and rolled %d: %s.", text, die, lists.Either(results == nil, "no effect", strings.Join(lists.Each(results, result.String), ", ")))
	r.Luck = []rules.Luck{{Seat: v.from.side.seat, Expected: v.table.mean(column), Scored: 100 * len(results)}}
	b.announce(r)
	return results
}

// suffer deals a volley's results out, until nothing is left that it can hit.
func (b *battle) suffer(v volley, results []result) {
	f := v.from.enemy
	for i, r := range results {
		targets, convoys := lists.Only(f.units, v.weapon.hits), v.weapon.convoys && f.convoysIncluded() > 0
		if len(targets) == 0 && !convoys {
			return
		}
		var u *unit // nil for convoy points
		picked := ""
		switch {
		case len(targets) == 0, convoys && v.weapon.everyOther && i%2 == 0:
		case v.picks > 0:
			v.picks--
			u, picked = aimAt(b.standing(v.from.side, aimTopic, b.at), targets, convoys), ", picked by surprise"
		default:
			u = offerUp(b.standing(f.side, lossesTopic, b.at), targets, convoys)
		}
		b.hit(v, i, r, u, picked)
	}
}

func aimAt(order string, targets []*unit, convoys bool) *unit {
	if order == "at convoys" && convoys {
		return nil
	}
	return lists.Rising(targets, func(u *unit) int {
		if order == "at carriers" && u.class == carrier || order == "at transports" && u.carriesTroops() {
			return -mostStock - power(u)
		}
		return lists.Either(order == "at weakest", power(u), -power(u))
	})[0]
}

func offerUp(order string, targets []*unit, convoys bool) *unit {
	if order == "convoys first" && convoys {
		return nil
	}
	return lists.Rising(targets, func(u *unit) int { return lists.Either(order == "toughest first", -u.defence, power(u)) })[0]
}

// hit rolls against the defence of a unit, or of convoy points, and applies the result.
func (b *battle) hit(v volley, index int, r result, u *unit, picked string) {
	f := v.from.enemy
	points := min(b.convoy.group, f.convoysIncluded())
	who, defence := convoyPoints(points), b.convoy.defence
	if u != nil {
		who, defence = u.name, u.defence
	}
	text := fmt.Sprintf("%s on %s%s", prose.Capitalise(r.String()), who, picked)
	if v.sheltered {
		r--
		text += ", in port " + lists.Either(r == noEffect, "nothing", "only "+r.String())
	}
	if r != noEffect {
		die := b.roll("SB-10", f, "defence against "+v.weapon.name, index)
		if text += fmt.Sprintf(": rolled %d against defence %d", die, defence); die <= defence {
			r--
			text += ", softened"
		}
	}
	if r == noEffect {
		b.tell("SB-10", f.side, "%s. No harm was done.", text)
		return
	}
	f.losses++
	var outcome string
	var facts []rules.Fact
	var tags []string
	if u == nil {
		outcome, facts, tags = b.convoyLoss(r, points)
	} else {
		outcome, facts, tags = b.unitLoss(r, u)
		f.units = slices.DeleteFunc(f.units, func(other *unit) bool { return other == u || b.of(other).carrier == u })
	}
	b.announce(ruling("SB-10", f.side, "%s. %s", text, outcome), tags...)
	b.Record(facts...)
}

func (b *battle) unitLoss(r result, u *unit) (outcome string, facts []rules.Fact, tags []string) {
	pc := b.of(u)
	inPort := b.at.port && pc.at == b.at
	switch {
	case r == destroy, r == damage && pc.damaged:
		planes := roster(b.aboard(u))
		return "It was " + lists.Either(u.flies(), "destroyed", "sunk") + lists.Either(planes == "", ".", ", with "+planes+"."), b.sinking(u), []string{u.side.title + " unit lost"}
	case r == damage && inPort:
		return "It was damaged.", []rules.Fact{turned{u.name, true}, damaged{u.name}}, nil
	case r == damage:
		return fmt.Sprintf("It was damaged, and went home to %s.", pc.base.name), append(b.homecoming(u), damaged{u.name}), nil
	case pc.carrier != nil || inPort:
		return "It was put out of action, face down.", []rules.Fact{turned{u.name, true}}, nil
	default:
		return fmt.Sprintf("It aborted to %s.", pc.base.name), b.homecoming(u), nil
	}
}

func (b *battle) convoyLoss(r result, points int) (outcome string, facts []rules.Fact, tags []string) {
	sunk := [...]int{abort: 0, damage: (points + 1) / 2, destroy: points}[r]
	if sunk > 0 {
		outcome, facts = fmt.Sprintf("%d sank", sunk), []rules.Fact{convoysChanged{At: b.at.name, Ready: -sunk}}
	}
	if back := points - sunk; back > 0 {
		port, more := b.turningBack(b.at, back)
		outcome, facts = prose.Join(" and ", outcome, fmt.Sprintf("%d turned back to %s", back, port.name)), append(facts, more...)
	}
	return fmt.Sprintf("%s, leaving %d.", outcome, b.convoys[b.at.id]-points), facts, slices.Repeat([]string{"convoy point sunk"}, sunk)
}
