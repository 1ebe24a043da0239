package kamikaze

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// stock is the module's state.
type stock struct {
	tokens map[rules.Seat]int
	// spent has this turn's attacks.
	spent []tokensSet
}

// BeginTurn implements state.TurnScoped.
func (s *stock) BeginTurn() { s.spent = nil }

func (c *corps) tokens(p *state.Position) int { return state.Of[stock](p).tokens[c.power.Seat] }

// tokensSet gives what a power has left, with a ship for each token that it has just spent in a zone.
type tokensSet struct {
	Power rules.Seat `json:"power"`
	Left  int        `json:"left"`
	Zone  string     `json:"zone,omitempty"`
	Ships []int      `json:"ships,omitempty"`
}

// Kind implements rules.Fact.
func (tokensSet) Kind() (string, int) { return "area.kamikaze-set", 1 }

// Apply implements state.Fact.
func (k tokensSet) Apply(f *state.Applier) {
	s := state.Of[stock](f.Pos)
	if s.tokens = lo.Assign(s.tokens, map[rules.Seat]int{f.Power(k.Power).Seat: k.Left}); f.ZoneIfAny(k.Zone) != state.Nowhere {
		s.spent = append(slices.Clip(s.spent), k)
	}
}

// WithoutIDs implements state.Distilled.
func (k tokensSet) WithoutIDs(kinds func([]int) []int) rules.Fact {
	k.Ships = kinds(k.Ships)
	return k
}

func (cfg config) ledger(p *state.Position) []rules.Entry {
	return lo.Map(cfg, func(c *corps, _ int) rules.Entry {
		return rules.Entry{Subject: "kamikaze of " + c.power.Title, State: prose.Count(c.tokens(p), "token")}
	})
}

// draw marks the zones in which a token could still be spent.
func (cfg config) draw(p *state.Position, m *view.Map) {
	for _, c := range cfg {
		for _, z := range slices.Sorted(maps.Keys(c.zones)) {
			if c.tokens(p) > 0 && slices.ContainsFunc(c.zones[z], p.IsOn) {
				m.Badges = append(m.Badges, view.Badge{Zone: p.Scenario.Board.Name(z), Kind: "kamikaze zone"})
			}
		}
	}
}

func setTokens(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := phrase.PlayerAndNumber(p.Scenario, w, "The tokens")
	switch {
	case err != nil:
		return "", nil, err
	case !lo.HasKey(state.Of[stock](p).tokens, pw.Seat):
		return "", nil, rules.Refuse(rule, "%s has no kamikaze in this game.", pw.Subject())
	case n > maxTokens:
		return "", nil, rules.Refuse(rule, "A power has %d tokens at most.", maxTokens)
	}
	return fmt.Sprintf("%s has %s.", pw.Subject(), prose.Count(n, "kamikaze token")), []rules.Fact{tokensSet{Power: pw.Seat, Left: n}}, nil
}
