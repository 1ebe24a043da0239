// Package adjust reads a gamemaster's ADJUST in a sea-box game, and makes the
// facts that carry it out. It refuses only a position that play could not go on from.
package adjust

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// adjuster has a method for each form. Each takes the groups of its pattern.
type adjuster struct {
	pos    *state.Position
	escort core.EscortDuty
}

// form is one kind of adjustment. Its pattern is matched against folded words.
type form struct {
	example string
	pattern *regexp.Regexp
	facts   func(a adjuster, groups []string) ([]rules.Fact, error)
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile("^" + pattern + "$") }

var forms = []form{
	{"SET 5 convoy at Halifax [resting]", whole(`(set|add|remove) (\d{1,3}) convoys?(?: points?)? (?:at|in|to|from) (.+?)( resting)?`), adjuster.convoys},
	{"MOVE Hood to Faroes Gap box 3|escort", whole(`(?:move|add) (.+?) (?:to|at|in|aboard) (.+?)(?: box (\d)| (escort))?`), adjuster.move},
	{"REMOVE Hood", whole(`remove (.+)`), adjuster.remove},
	{"OWNER Brest commonwealth", whole(`owner (.+) (\S+)`), adjuster.owner},
	{"MONEY germany 10", whole(`(money) (.+) (\d{1,4})`), adjuster.stock},
	{"SET fuel germany 10", whole(`set (fuel|points) (.+) (\d{1,4})`), adjuster.stock},
	{"SET delivered 100", whole(`set delivered (\d{1,4})`), adjuster.delivered},
	{"SET turn 3 impulse 2", whole(`set turn (\d{1,3})(?: impulse (\d{1,2}))?`), adjuster.turn},
	{"SET weather Faroes Gap storm", whole(`set weather (?:in )?(.+) (` + strings.Join(state.WeatherNames(), "|") + `)`), adjuster.weather},
	{"SET Hood face up|face down|damaged|repaired|unbuilt|due 5|base Halifax",
		whole(`set (.+?) (face up|face down|damaged|repaired|lost|unbuilt|due \d{1,3}|base .+)`), adjuster.setUnit},
}

// Read returns what the words after ADJUST would do, as sentences and as facts.
func Read(g core.Game, line string) (string, []rules.Fact, error) {
	if strings.Contains(line, " -") {
		return "", nil, rules.Refuse("", "A figure cannot be negative. Give the new figure itself.")
	}
	words := strings.Join(syntax.FoldedWords(grammar.Clip(line)), " ")
	for _, f := range forms {
		if groups := f.pattern.FindStringSubmatch(words); groups != nil {
			facts, err := f.facts(adjuster{g.Pos, g.Registry.EscortDuty()}, groups[1:])
			if err != nil {
				return "", nil, err
			}
			return describeChanges(g.Pos, facts), facts, nil
		}
	}
	return "", nil, rules.Refuse("", "%s is not an adjustment. After ADJUST write one like these: %s.", prose.Quote(line),
		strings.Join(lo.Map(forms, func(f form, _ int) string { return f.example }), "; "))
}

// describeChanges tells the entries of the ledger that some facts would change.
func describeChanges(p *state.Position, facts []rules.Fact) string {
	before, after := p.Ledger(), p.Clone()
	after.Assume(facts...)
	var changes []string
	for _, e := range after.Ledger() {
		if !slices.Contains(before, e) {
			changes = append(changes, fmt.Sprintf("%s: now %s.", prose.Capitalise(e.Subject), e.State))
		}
	}
	return cmp.Or(strings.Join(changes, " "), "Nothing changes.")
}
