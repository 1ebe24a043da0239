package digest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Battle is one seat's attack on one place, with all that came of it.
type Battle struct {
	Attacker rules.Seat
	Place    string
	// Paused is set if a question has stopped the turn, and no battle has opened since this one.
	Paused bool

	opening game.Ruling
	effects Digest
}

// Battles finds those of one turn's outcomes, in sequence. A battle has the effects of its
// segment at its place, and those of its order until the next battle opens.
func (d Digest) Battles(outcomes []game.Ruling) []Battle {
	byRuling := lo.GroupBy(d, func(e game.Effect) rules.Number { return e.Ruling })
	var battles []Battle
	latest := map[rules.Number]int{} // by ruling, the battle that opened last, counted from 1
	current := 0
	for _, r := range outcomes {
		if marks := byRuling[r.Number].of(rules.Fought); len(marks) > 0 {
			current = 1 + slices.IndexFunc(battles, func(b Battle) bool { return b.isAt(r, marks[0].Place) })
			if current == 0 {
				battles = append(battles, Battle{Attacker: r.Outcome.Seat, Place: marks[0].Place, opening: r})
				current = len(battles)
			}
		}
		latest[r.Number] = current
	}
	for _, r := range outcomes {
		for _, e := range byRuling[r.Number] {
			i := latest[r.Number] - 1
			if i < 0 || !battles[i].sharesOrder(r) {
				i = slices.IndexFunc(battles, func(b Battle) bool { return b.isAt(r, e.Place) })
			}
			if i >= 0 {
				battles[i].effects = append(battles[i].effects, e)
			}
		}
	}
	return battles
}

func (b Battle) isAt(r game.Ruling, place string) bool {
	return place == b.Place && r.Outcome.Segment == b.opening.Outcome.Segment
}

func (b Battle) sharesOrder(r game.Ruling) bool {
	first := b.opening.Outcome
	return first.Order != rules.Number{} && r.Outcome.Order == first.Order && r.Outcome.Segment == first.Segment
}

// Involves reports whether one of some seats fought in it.
func (b Battle) Involves(seats ...rules.Seat) bool {
	return len(b.effects.of(rules.Fought).For(seats...)) > 0
}

// Tell says how it went, to one whose side has some seats: "you took it. The enemy lost 28 Indian (3.113)."
func (b Battle) Tell(side []rules.Seat) string {
	ours, theirs := lo.FilterReject(b.effects, func(e game.Effect, _ int) bool { return slices.Contains(side, e.Seat) })
	sentences := lo.Compact([]string{b.verdict(ours, theirs, slices.Contains(side, b.Attacker)), ours.losses("you"), theirs.losses("the enemy")})
	for i := 1; i < len(sentences); i++ {
		sentences[i] = prose.Capitalise(sentences[i])
	}
	return cmp.Or(strings.Join(sentences, ". "), "no unit was lost or damaged") + " (" + b.opening.Number.String() + ")."
}

// verdict is empty for a raid or a battle at sea from which nobody retreated.
func (b Battle) verdict(ours, theirs Digest, attacking bool) string {
	here := func(d Digest, kind rules.EffectKind) bool {
		return slices.ContainsFunc(d.of(kind), func(e game.Effect) bool { return e.Place == b.Place })
	}
	attackers, attacker := lo.Ternary(attacking, ours, theirs), lo.Ternary(attacking, "you", "the enemy")
	forGround := slices.ContainsFunc(b.effects, func(e game.Effect) bool { return e.ForGround })
	switch {
	case forGround && (here(attackers, rules.PlaceWon) || here(attackers, rules.Moved)):
		return attacker + " took it"
	case here(ours, rules.Retreated):
		return "you retreated"
	case here(theirs, rules.Retreated):
		return "the enemy retreated"
	case b.Paused:
		return lo.Ternary(forGround, "not taken so far", "the fighting may go on")
	case forGround:
		return attacker + " did not take it"
	}
	return ""
}

// losses is a sentence without its full stop, or is empty.
func (d Digest) losses(who string) string {
	var parts []string
	if lost := d.of(rules.Destroyed).subjects(); len(lost) > 0 {
		parts = append(parts, "lost "+some(lost))
	}
	if damaged := d.of(rules.Damaged).subjects(); len(damaged) > 0 {
		parts = append(parts, "had damage to "+some(damaged))
	}
	if len(parts) == 0 {
		return ""
	}
	return who + " " + prose.Join(", and ", parts...)
}
