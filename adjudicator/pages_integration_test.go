//go:build integration

package adjudicator

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/report/news"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// A battle's rulings are told from the next by their words, which the families do not go by.
func TestIntegrationABattleIsShownWithAllThatFollowed(t *testing.T) {
	for name, c := range map[string]struct{ roll, next string }{
		"malaya":     {`^.* attacked .* (lose|retreat)`, ` attacked |finished turn|suppl|cut off|shipping| held, so |went back to`},
		"atlantic":   {` fired .* rolled \d+: (destroy|damage)`, `^Combat |The weather|stayed at sea|went home\.$| made a |^Turn `},
		"world-1942": {`, round 1\. `, ` attacked |^The turn of| collected | ended its| went from | placed | landed in | could not land `},
	} {
		g, roll, next := selfPlayed(t, name).Game, regexp.MustCompile(c.roll), regexp.MustCompile(c.next)
		battles := 0
		for _, p := range g.state.Phases {
			outcomes := g.state.Record(p).Outcomes()
			at := slices.IndexFunc(outcomes, func(r game.Ruling) bool { return roll.MatchString(r.Outcome.Text) })
			if at < 0 || battles == 3 {
				continue
			}
			rest := lo.TakeWhile(outcomes[at+1:], func(r game.Ruling) bool { return !next.MatchString(r.Outcome.Text) })
			if taken := slices.IndexFunc(rest, func(r game.Ruling) bool { return r.Rule() == "WC-13" }); taken >= 0 {
				place, _, _ := strings.Cut(outcomes[at].Outcome.Text, ", round")
				if strings.Contains(rest[taken].Outcome.Text, place) { // any other capture is of a territory that nobody defended
					taken++
				}
				rest = rest[:taken]
			}
			if len(rest) == 0 {
				continue
			}
			battles++
			_, page, err := g.Ruling(outcomes[at].Number.String())
			if err != nil {
				t.Fatal(err)
			}
			want := lo.Map(rest, func(r game.Ruling, _ int) view.Ruling { return r.Entry() })
			if got := page.Sections[1]; got.Title != "What followed" || !reflect.DeepEqual(got.Blocks[0].Rulings, want) {
				t.Errorf("%s: after %v comes %v, want %v", name, outcomes[at].Entry(), got, want)
			}
			v := g.publicView()
			changes := news.Changes(rules.Changes(v.PositionAt(outcomes[at].Before), v.PositionAt(v.After(rest[len(rest)-1]))))
			lists := lo.FlatMap(page.Sections, func(s view.Section, _ int) [][]string {
				return lo.Map(s.Blocks, func(b view.Block, _ int) []string { return b.List })
			})
			if changes.List != nil && !slices.ContainsFunc(lists, func(list []string) bool { return slices.Equal(list, changes.List) }) {
				t.Errorf("%s: %s lists %v, want the changes %v", name, outcomes[at].Number, lists, changes.List)
			}
		}
		if battles < 3 {
			t.Errorf("%s has only %d battles", name, battles)
		}
	}
}

func TestIntegrationTheGraphEndsOnTheReportsScore(t *testing.T) {
	for name, c := range map[string]struct{ graph, says string }{
		"malaya":     {"Victory points", `has %v victory points`},
		"atlantic":   {"Deliveries so far", `delivered %v `},
		"world-1942": {"Victory cities", `with %v victory cities`},
	} {
		g := selfPlayed(t, name).Game
		graph, _ := lo.Find(g.Graphs(), func(graph view.Graph) bool { return graph.Title == c.graph })
		best := lo.Max(lo.Map(graph.Curves, func(c view.Curve, _ int) float64 { return lo.LastOrEmpty(c.Samples).Value }))
		if result := g.Overview().Result; !strings.Contains(result, fmt.Sprintf(c.says, best)) {
			t.Errorf("%s: the graph ends on %v, but: %s", name, best, result)
		}
	}
}
