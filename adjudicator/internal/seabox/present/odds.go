package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// odds weighs up a combat as things would stand after the asker's moves on file.
func odds(g core.Game, c rules.SeatContext, words string) ([]view.Section, error) {
	s := searcher(g, c)
	search, err := g.ParseSearch(s, words)
	if err != nil {
		return nil, rules.Refuse("", "%v Ask like ODDS %s.", err, g.Pos.Scenario.Areas[0].Name)
	}
	t := g.DryRun(s, c.Options, lo.Reject(c.Orders, func(o rules.Order, _ int) bool { return strings.HasPrefix(o.Text, "SEARCH") }))
	if err := bringSearchers(t, search); err != nil {
		return nil, err
	}
	own, enemy := t.Opposed(search.Area)
	if !enemy.Present() && c.Options.Fog() {
		return nil, rules.Refuse("", "No enemy is known to be %s, so there are no odds to give. A SEARCH there is accepted all the same.", search.Area.Where())
	}
	if !enemy.Present() {
		return nil, rules.Refuse("", "%s has nothing to be found %s.", enemy.Name(), search.Area.Where())
	}
	if !own.Present() {
		return nil, rules.Refuse("", "%s has nothing %s. Add \"with\" and units in port that can get there, or file their moves first.", own.Name(), search.Area.Where())
	}
	own.Turned = cmp.Or(len(search.Units), len(own.BestStarters()))
	headline := compose.Text("%s", outlook(g, c, t, search, own))
	chances := compose.Text("On the first roll, before any reaction, %s finds %d%% of the time, with %s turned, and %s %d%% with none.",
		own.Side.Name, own.FindChance(), prose.Count(own.Turned, "unit"), enemy.Side.Name, enemy.FindChance())
	return []view.Section{compose.Section("Odds: "+search.Area.Name, headline, chances, compose.List(oddsByBox(own, c.Options)...),
		compose.Text("Each figure is the mean number of results in a round, yours first, if all your boxes find."))}, nil
}

// outlook gives the odds of the whole combat. Those of a search that is on file are the receipt's.
func outlook(g core.Game, c rules.SeatContext, t *core.Impulse, search core.Search, own *battle.Force) string {
	var tally chance.Tally
	switch starters := lo.CoalesceSliceOrEmpty(search.Units, own.BestStarters()); {
	case slices.ContainsFunc(c.Orders, func(o rules.Order) bool {
		return o.Text == search.Order().Text || len(search.Units) == 0 && o.Clashes(search.Order())
	}):
		tally = g.Sample(c)
	case len(starters) == 0:
		return "You have no unit there that could start a search."
	default:
		tally = t.Suppose(c, search.Area, starters)
	}
	_, text := battle.Odds(tally, battle.AtSea, t.Side, search.Area)
	return prose.Join(" ", text, lo.Ternary(c.Options.Fog(), core.AsLastSeen, ""), chance.Assumption)
}

// searcher is the asker's side or, for the public, the side to move.
func searcher(g core.Game, c rules.SeatContext) *state.Side {
	return cmp.Or(g.Pos.Scenario.Seated(c.Seat), g.Pos.Mover())
}

// bringSearchers supposes that the units named have come from port to the area.
func bringSearchers(t *core.Impulse, search core.Search) error {
	for _, u := range search.Units {
		if box := t.Reach(u)[search.Area.ID]; box != state.OutOfReach {
			t.Pos.Assume(state.Move(u, search.Area, box, nil))
		}
		if at := t.Pos.Piece(u).At; at != nil && at != search.Area {
			return rules.Refuse("", "%s is %s, and cannot get to %s now. Leave it out.", u.Name, t.Pos.Whereabouts(u), search.Area.The())
		}
		if refusal := search.CheckStarter(t, &core.ParsedOrder{}, u); refusal != nil {
			return refusal
		}
	}
	return nil
}

// oddsByBox sets all of a force against each enemy box in turn.
func oddsByBox(own *battle.Force, options rules.Options) (items []string) {
	boxes, enemy := own.Searchers(), own.Enemy
	if len(boxes) == 0 {
		boxes = own.Boxes()
	}
	own.Include(boxes, true)
	for _, box := range enemy.Boxes() {
		enemy.Include([]int{box}, true)
		ours, _ := own.SurpriseNumber(options)
		theirs, _ := enemy.SurpriseNumber(options)
		rounds := lo.Map(battle.PreferredRounds(own, standing.BestRound), func(kind battle.RoundType, _ int) string {
			return fmt.Sprintf("%s %s to %s", kind, meanResults(own, kind), meanResults(enemy, kind))
		})
		items = append(items, fmt.Sprintf("Against %s: surprise %+d before the dice. %s.", enemy.Lineup(), ours-theirs, prose.Capitalise(strings.Join(rounds, "; "))))
	}
	return items
}

func meanResults(f *battle.Force, kind battle.RoundType) string {
	column := f.Column(kind)
	if column == state.NoColumn {
		return "0"
	}
	hundredths := f.Pos.Scenario.CombatTable.Mean(column)
	return fmt.Sprintf("%d.%d", hundredths/100, hundredths%100/10)
}
