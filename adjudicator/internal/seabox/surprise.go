package seabox

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

// Prices in surprise points (SB-8).
const (
	avoidPrice  = 4
	typePrice   = 4
	targetPrice = 3
	columnPrice = 2
)

type roundType string

const (
	airRound       roundType = "air"
	submarineRound roundType = "submarine"
	surfaceRound   roundType = "surface"
)

// roundTypes is in the sequence of SB-9.
var roundTypes = []roundType{airRound, submarineRound, surfaceRound}

func (r roundType) String() string { return lists.Either(r == airRound, "naval air", string(r)) }

// alertness is the search number of a force's highest included box, and which that is.
func (b *battle) alertness(f *force) (number int, why string) {
	patrols := slices.DeleteFunc(slices.Clone(f.included), func(box int) bool { return box == convoyBox })
	if len(patrols) > 0 {
		box := slices.Max(patrols)
		number, why = f.searchNumber(box), targetName(box)
	}
	if slices.Contains(f.included, convoyBox) {
		if n, reason := b.doctrine.convoyNumber(b, f); why == "" || n > number {
			return n, reason
		}
	}
	return number, why
}

// surprise works out and spends the points, and settles the type of round.
func (b *battle) surprise() (kind roundType, avoided bool) {
	var scores [2]int
	var sums []string
	for i, f := range b.forces {
		number, why := b.alertness(f)
		scores[i], f.shift, f.picks = number+f.enemy.die, 0, 0
		sums = append(sums, fmt.Sprintf("%s had %d (%s) + %d (enemy roll) = %d.", f.name(), number, why, f.enemy.die, scores[i]))
	}
	free, why := b.freeChoice()
	f, points := b.forces[lists.Either(scores[0] > scores[1], 0, 1)], max(scores[0]-scores[1], scores[1]-scores[0])
	p := purse{left: points, kind: free}
	outcome := "Neither had surprise."
	if points > 0 {
		for _, item := range shoppingList(b.standing(f.side, surpriseTopic, b.at)) {
			b.buy(f, &p, item)
		}
		outcome = fmt.Sprintf("%s earned %s, and spent %s.", f.name(), prose.Count(points, "surprise point"), lists.Either(p.spent == nil, "none", prose.And(p.spent)))
	}
	b.tell("SB-8", lists.Either(points > 0, f.side, nil), "%s %s", strings.Join(sums, " "), outcome)
	if !p.avoided {
		b.announce(ruling("SB-9", nil, "%s", lists.Either(p.kind == free, why, fmt.Sprintf("It was a %s round, by surprise.", p.kind))), p.kind.String()+" round")
	}
	return p.kind, p.avoided
}

// purse is surprise being spent.
type purse struct {
	left    int
	spent   []string
	kind    roundType
	avoided bool
}

func (p *purse) pay(price int, what string) bool {
	if p.avoided || price == 0 || price > p.left {
		return false
	}
	p.left, p.spent = p.left-price, append(p.spent, fmt.Sprintf("%d to %s", price, what))
	return true
}

// buy passes over what cannot be afforded or would do nothing.
func (b *battle) buy(f *force, p *purse, item string) {
	switch item {
	case buyAvoid, buyAvoidIfWeak:
		if (item == buyAvoid || f.margin(p.kind) < 0) && p.pay(avoidPrice, "avoid the round") {
			p.avoided = true
		}
	case buyType:
		if wanted := b.wishes(f)[0]; wanted != p.kind && b.gains(f, wanted, p.kind) && p.pay(typePrice, "choose the type") {
			p.kind = wanted
		}
	case buyTarget:
		if f.column(p.kind) != noColumn && f.hasChoice(f.weapon(p.kind)) && p.pay(targetPrice, "pick a target") {
			f.picks++
		}
	case buyColumns:
		if column := f.column(p.kind); column != noColumn {
			p.shift(f, 1, len(b.combat.columns)-1-column-f.shift, "its own fire up")
		}
		fallthrough // what its own fire cannot use goes to defence
	case buyDefence:
		p.shift(f.enemy, -1, f.enemy.column(p.kind)-noColumn+f.enemy.shift, "the enemy's fire down")
	}
}

// hasChoice reports whether there is more than one thing for a weapon to hit.
func (f *force) hasChoice(w weapon) bool {
	return lists.Count(f.enemy.units, w.hits)+lists.Either(w.convoys && f.enemy.convoysIncluded() > 0, 1, 0) > 1
}

// gains keeps a side that wants the best type from paying for an equal one.
func (b *battle) gains(f *force, wanted, free roundType) bool {
	return b.standing(f.side, roundTopic, b.at) != bestRound || f.margin(wanted) > f.margin(free)
}

func (p *purse) shift(f *force, step, room int, what string) {
	if n := max(0, min(room, p.left/columnPrice)); p.pay(n*columnPrice, fmt.Sprintf("shift %s %s", what, prose.Count(n, "column"))) {
		f.shift += step * n
	}
}

// wishes ranks the types of round that the included units make possible.
func (b *battle) wishes(f *force) []roundType {
	possible := lists.Only(roundTypes, func(kind roundType) bool {
		needs := lists.Either(kind == airRound, (*unit).flies, (*unit).dives)
		return kind == surfaceRound || f.has(needs) || f.enemy.has(needs)
	})
	order := strings.Split(b.standing(f.side, roundTopic, b.at), ", ")
	return lists.Rising(possible, func(kind roundType) int {
		if order[0] == bestRound {
			return -f.margin(kind)
		}
		i := slices.Index(order, string(kind))
		return lists.Either(i >= 0, i, len(order)+lists.Either(kind == surfaceRound, 0, 1))
	})
}

// entitled reports whether a force can call a type of round without paying (SB-9).
func (f *force) entitled(kind roundType) bool {
	switch kind {
	case airRound:
		return f.has((*unit).flies)
	case submarineRound:
		return f.has((*unit).dives) && f.enemy.convoysIncluded() > 0
	default:
		return true
	}
}

// freeChoice is the type of round unless surprise changes it, and why.
func (b *battle) freeChoice() (roundType, string) {
	var declined *force
	for i, kind := range roundTypes[:2] {
		for _, f := range b.forces {
			if !f.entitled(kind) {
				continue
			}
			open := lists.Only(b.wishes(f), func(k roundType) bool { return slices.Contains(roundTypes[i:], k) && f.entitled(k) })
			if declined = f; open[0] == kind || kind == airRound && b.fearsSubmarines(f) {
				return kind, f.chose(kind, roundTypes[i:])
			}
		}
	}
	if declined != nil {
		return surfaceRound, declined.chose(surfaceRound, roundTypes)
	}
	return surfaceRound, "It was a surface round, since neither side could call another."
}

// fearsSubmarines reports whether a side that wants the best round does better
// to call an air round than to leave the enemy free to call a submarine round.
// It goes by what would be best for the enemy, whose standing order is secret.
func (b *battle) fearsSubmarines(f *force) bool {
	return b.standing(f.side, roundTopic, b.at) == bestRound && f.enemy.entitled(submarineRound) &&
		f.margin(submarineRound) <= f.margin(surfaceRound) && f.margin(submarineRound) < f.margin(airRound)
}

func (f *force) chose(kind roundType, among []roundType) string {
	return fmt.Sprintf("%s had the free choice of a %s round, and chose %s.", f.name(), prose.Or(lists.Each(lists.Only(among, f.entitled), roundType.String)), kind)
}
