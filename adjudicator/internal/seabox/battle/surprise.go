package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// Prices in surprise points (SB-8).
const (
	avoidPrice  = 4
	typePrice   = 4
	targetPrice = 3
	columnPrice = 2
)

// SurpriseNumber is what a force adds to the enemy's roll for surprise: the search
// number of its highest box in the round (SB-8). why names that box.
func (f *Force) SurpriseNumber(options rules.Options) (number int, why string) {
	if patrols := lo.Without(f.included, state.ConvoyBox); len(patrols) > 0 {
		box := slices.Max(patrols)
		number, why = f.SearchNumber(box), state.BoxName(box)
	}
	if slices.Contains(f.included, state.ConvoyBox) {
		if n, reason := f.convoyRules.SurpriseNumber(f, options); why == "" || n > number {
			return n, reason
		}
	}
	return number, why
}

// surpriseScore is its number and the enemy's roll. The side with more has the difference to spend.
func (f *Force) surpriseScore(options rules.Options) int {
	number, _ := f.SurpriseNumber(options)
	return number + f.Enemy.die
}

// surprise works out and spends the points, and settles the type of round.
func (b *Battle) surprise() (kind RoundType, avoided bool) {
	var scores [2]int
	var sums []string
	for i, f := range b.forces {
		number, why := f.SurpriseNumber(b.resolver.Resolution.Options)
		scores[i], f.shift, f.picks = f.surpriseScore(b.resolver.Resolution.Options), 0, 0
		sums = append(sums, fmt.Sprintf("%s had %d (%s) + %d (enemy roll) = %d.", f.Name(), number, why, f.Enemy.die, scores[i]))
	}
	free, why := b.freeChoice()
	f, points := b.forces[0], scores[0]-scores[1]
	if points < 0 {
		f, points = f.Enemy, -points
	}
	s := spending{left: points, kind: free}
	if points == 0 {
		b.Tell("SB-8", nil, "%s Neither had surprise.", strings.Join(sums, " "))
	} else {
		if answered := b.askSurprise(f, &s); !answered {
			s.follow(f, b.Answer(f, standing.Surprise), b.Answer(f, standing.Round))
		}
		b.Tell("SB-8", f.Side, "%s %s earned %s, and spent %s.", strings.Join(sums, " "),
			f.Name(), prose.Count(points, "surprise point"), cmp.Or(prose.And(s.spent), "none"))
	}
	if s.kind != free {
		why = fmt.Sprintf("It was a %s round, by surprise.", s.kind)
	}
	if !s.avoided {
		b.rule(rules.Ruling{Rule: "SB-9", Text: why}, s.kind.String()+" round")
	}
	return s.kind, s.avoided
}

// spending is one side's surprise points being spent.
type spending struct {
	left    int
	spent   []string
	kind    RoundType
	avoided bool
}

// follow spends by the standing orders on surprise and on types of round.
func (s *spending) follow(f *Force, answer, roundAnswer string) {
	for _, purchase := range standing.Purchases(answer) {
		s.buy(f, purchase, roundAnswer)
	}
}

// buy passes over what cannot be afforded or would do nothing. roundAnswer is the
// side's standing order on types of round.
func (s *spending) buy(f *Force, purchase, roundAnswer string) {
	switch purchase {
	case standing.Avoid, standing.AvoidIfOutgunned:
		if (purchase == standing.Avoid || f.Margin(s.kind) < 0) && s.pay(avoidPrice, "avoid the round") {
			s.avoided = true
		}
	case standing.ChooseType:
		wanted := PreferredRounds(f, roundAnswer)[0]
		// A side that wants the best type does not pay for one that is only as good.
		gains := roundAnswer != standing.BestRound || f.Margin(wanted) > f.Margin(s.kind)
		if wanted != s.kind && gains && s.pay(typePrice, "choose the type") {
			s.kind = wanted
		}
	case standing.PickTarget:
		if f.Column(s.kind) != state.NoColumn && countTargets(f.Enemy, f.weapon(s.kind)) > 1 && s.pay(targetPrice, "pick a target") {
			f.picks++
		}
	case standing.OwnColumns:
		s.shiftUp(f, s.left)
		fallthrough // what its own fire cannot use goes to defence
	case standing.EnemyColumns:
		s.shiftDown(f, s.left)
	}
}

// shiftUp and shiftDown buy up to so many columns.
func (s *spending) shiftUp(f *Force, most int) {
	if column := f.Column(s.kind); column != state.NoColumn {
		f.shift += s.buyShifts(min(most, len(f.Pos.Scenario.CombatTable.Columns)-1-column-f.shift), "its own fire up")
	}
}

func (s *spending) shiftDown(f *Force, most int) {
	f.Enemy.shift -= s.buyShifts(min(most, f.Enemy.Column(s.kind)-state.NoColumn+f.Enemy.shift), "the enemy's fire down")
}

func (s *spending) pay(price int, what string) bool {
	if s.avoided || price == 0 || price > s.left {
		return false
	}
	s.left, s.spent = s.left-price, append(s.spent, fmt.Sprintf("%d to %s", price, what))
	return true
}

// buyShifts buys as many columns as the table has room for, and returns how many.
func (s *spending) buyShifts(room int, what string) int {
	n := max(0, min(room, s.left/columnPrice))
	if !s.pay(n*columnPrice, fmt.Sprintf("shift %s %s", what, prose.Count(n, "column"))) {
		return 0
	}
	return n
}

// countTargets counts what a weapon could hit in a force, its convoys as one.
func countTargets(f *Force, w weapon) int {
	n := lo.CountBy(f.units, w.hits)
	if w.hitsConvoys && f.ConvoysIncluded() > 0 {
		n++
	}
	return n
}
