// Package adjust reads a gamemaster's ADJUST in a sea-box game, and makes the
// facts that carry it out. It refuses only a position that play could not go on from.
package adjust

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/dialect"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

// adjuster implements sentence.Adjuster. The grammar reads the manual's forms too.
type adjuster struct {
	pos      *state.Position
	escort   core.EscortDuty
	language *dialect.Language
}

const forms = "SET 5 convoy at Halifax [resting]; MOVE Hood to Faroes Gap box 3|escort; REMOVE Hood; OWNER Brest commonwealth; " +
	"MONEY germany 10; SET fuel germany 10; SET delivered 100; SET turn 3 impulse 2; SET weather Faroes Gap storm; " +
	"SET Hood face up|face down|damaged|repaired|unbuilt|due 5|base Halifax"

// Read returns what the words after ADJUST would do, as sentences and as facts.
func Read(g core.Game, language *dialect.Language, line string) (string, []rules.Fact, error) {
	return sentence.Adjust(adjuster{g.Pos.Clone(), g.Registry.EscortDuty(), language}, line)
}

func (a adjuster) Lexicon() *sentence.Lexicon { return a.language.Gamemaster() }
func (a adjuster) Apply(f rules.Fact) error   { return a.pos.Apply(f) }

func (a adjuster) Manual(string) sentence.Step {
	return func() (string, []rules.Fact, error) {
		return "", nil, rules.Refuse("", "That is not an adjustment. After ADJUST write one like these: %s.", forms)
	}
}

func (a adjuster) Steps(e sentence.Edit) ([]sentence.Step, error) {
	edit := a.editBoard
	if len(e.Forces) > 0 {
		edit = a.editUnits
	}
	facts, err := edit(e)
	return []sentence.Step{func() (string, []rules.Fact, error) { return describeChanges(a.pos, facts), facts, nil }}, err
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
