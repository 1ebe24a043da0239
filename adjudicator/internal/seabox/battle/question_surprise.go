package battle

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/standing"
)

// What an answer on surprise can buy, besides a type of round.
const (
	targetItem = "target"
	upItem     = "column up"
	downItem   = "column down"
	roundKind  = "types of round"
)

func roundItem(kind RoundType) string { return kind.String() + " round" }

// askSurprise has the player spend the points, and reports whether they did (SB-8).
func (b *Battle) askSurprise(f *Force, s *spending) (answered bool) {
	if s.left < columnPrice || !b.wants(f, surpriseTopic) {
		return false
	}
	picks := surprisePicks(f, *s)
	q := ask.Question{Text: "how to spend " + prose.Count(s.left, "surprise point"), Picks: picks}
	var ways []ask.Picked
	q.Choices, ways = picks.Choices(usualSpendings(f, *s))
	if s.left >= avoidPrice {
		q.Choices = append(q.Choices, ask.Choice{Line: "avoid the round", Outlook: "Nobody fires, and both sides search again."})
	}
	if len(q.Choices) == 1 {
		return false
	}
	answer, answered := b.put(f, surpriseTopic, q, (*Force).Lineup, func(q *ask.Question) {
		q.Situation = append(q.Situation, fmt.Sprintf("It is a %s round, unless surprise changes that.", s.kind))
		gains := lo.Map(ways, func(picked ask.Picked, i int) int {
			own, tried := s.try(f, picked)
			q.Choices[i].Outlook = fireOutlook(own, tried.kind)
			return own.meanResults(tried.kind) - own.Enemy.meanResults(tried.kind)
		})
		if q.Advised = slices.Index(gains, slices.Max(gains)); gains[q.Advised] < 0 && s.left >= avoidPrice {
			q.Advised = len(ways)
		}
	})
	switch {
	case !answered:
	case answer.Choice == len(ways):
		s.buy(f, standing.Avoid, "")
	default:
		s.take(f, answer.Picked)
	}
	return answered
}

// payableRounds lists the types of round that the points could change it to.
func (s *spending) payableRounds(f *Force) []RoundType {
	if s.left < typePrice {
		return nil
	}
	return lists.SortedBy(lo.Without(PreferredRounds(f, standing.BestRound), s.kind), func(kind RoundType) int { return slices.Index(roundTypes, kind) })
}

func surprisePicks(f *Force, s spending) *ask.Picks {
	picks := &ask.Picks{Verb: "buy", Total: s.left, Unit: "point", AtMost: true, Limits: map[string]int{roundKind: 1}}
	for _, kind := range s.payableRounds(f) {
		picks.Items = append(picks.Items, ask.Item{Name: roundItem(kind), Aliases: []string{string(kind), kind.String()}, Count: 1, Price: typePrice, Kind: roundKind})
	}
	picks.Items = append(picks.Items, lo.Filter([]ask.Item{
		{Name: targetItem, Plural: "targets", Count: s.left / targetPrice, Price: targetPrice},
		{Name: upItem, Plural: "columns up", Aliases: []string{"up"}, Count: s.left / columnPrice, Price: columnPrice},
		{Name: downItem, Plural: "columns down", Aliases: []string{"down"}, Count: s.left / columnPrice, Price: columnPrice},
	}, func(item ask.Item, _ int) bool { return item.Count > 0 })...)
	return picks
}

// usualSpendings lists the main ways to spend, each as far as it does any good.
func usualSpendings(f *Force, s spending) []ask.Picked {
	all := s.left
	wishes := []ask.Picked{{upItem: all, downItem: all}, {downItem: all}, {targetItem: 1, upItem: all, downItem: all}}
	for _, kind := range s.payableRounds(f) {
		wishes = append(wishes, ask.Picked{roundItem(kind): 1, upItem: all, downItem: all})
	}
	return lo.Map(append(wishes, ask.Picked{}), func(wish ask.Picked, _ int) ask.Picked {
		own, tried := s.try(f, wish)
		got := ask.Picked{targetItem: own.picks, upItem: own.shift, downItem: -own.Enemy.shift}
		if tried.kind != s.kind {
			got[roundItem(tried.kind)] = 1
		}
		return got
	})
}

// try takes some picks on copies of the force and the spending.
func (s *spending) try(f *Force, picked ask.Picked) (*Force, spending) {
	own, _ := f.trial()
	tried := spending{left: s.left, kind: s.kind}
	tried.take(own, picked)
	return own, tried
}

// take buys what is picked, but for what would do nothing.
func (s *spending) take(f *Force, picked ask.Picked) {
	for _, kind := range roundTypes {
		if picked[roundItem(kind)] > 0 && s.pay(typePrice, "choose the type") {
			s.kind = kind
		}
	}
	for range picked[targetItem] {
		s.buy(f, standing.PickTarget, "")
	}
	s.shiftUp(f, picked[upItem])
	s.shiftDown(f, picked[downItem])
}
