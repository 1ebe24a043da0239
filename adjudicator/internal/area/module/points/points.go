// Package points is the module of a power that wins by the money that it collects (VP-1).
package points

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

const rule = "VP-1"

type config struct {
	power     *state.Power
	per, wins int
}

// score is the module's state. As a fact, it adds to that.
type score struct {
	Points int `json:"points"`
}

// Kind implements rules.Fact.
func (score) Kind() (string, int) { return "area.points-scored", 1 }

// Apply implements state.Fact.
func (s score) Apply(f *state.Applier) { state.Of[score](f.Pos).Points += s.Points }

func pointsIn(p *state.Position) int { return state.Of[score](p).Points }

// Load switches the module on if the scenario has the section "victory-points".
func Load(s *module.Setup) {
	l, r, w := s.Loader, s.Registry, s.File.Points
	if w == nil {
		return
	}
	l.Under("victory-points")
	cfg := config{l.Power(w.Power), l.Number(w.Per, "per", 1), l.Number(w.Wins, "wins", 1)}
	if l.Failed() {
		return
	}
	state.Attach(s.Scenario.Opening, score{})
	r.AddFacts(score{})
	r.AddSetting("points N", cfg.set)
	r.Hooks.Takings, r.Hooks.RoundEnds = append(r.Hooks.Takings, cfg.count), append(r.Hooks.RoundEnds, cfg.win)
	r.Hooks.Ledger = append(r.Hooks.Ledger, func(p *state.Position) []rules.Entry {
		return []rules.Entry{{Subject: "victory points of " + cfg.power.Title, State: fmt.Sprint(pointsIn(p))}}
	})
	r.Hooks.Briefings = append(r.Hooks.Briefings, func(*state.Power) string {
		return fmt.Sprintf("The %s also win if %s reaches %d victory points (%s).", cfg.power.Side, cfg.power.Name, cfg.wins, rule)
	})
	s.Present.Sections = append(s.Present.Sections, func(p *state.Position, _ *state.Power) []view.Section {
		return compose.SectionIfAny("", compose.Text("%s has %d of the %d victory points that win (%s).", cfg.power.Subject(), pointsIn(p), cfg.wins, rule))
	})
	r.AddRule(rule, "Victory points", fmt.Sprintf("%s scores a point for each full %s of an income or of a plundered treasury, and loses one for each full %[2]s that a raid takes. "+
		"Its side wins if it has %d as a round ends.", cfg.power.Subject(), s.Scenario.Cash(cfg.per), cfg.wins))
}

func (cfg config) count(_ *state.Position, pw *state.Power, sum int) (string, []rules.Fact) {
	n := sum / cfg.per
	if pw != cfg.power || n == 0 {
		return "", nil
	}
	return fmt.Sprintf("%s %s %s (%s).", pw.Subject(), lo.Ternary(n > 0, "scored", "lost"), prose.Count(max(n, -n), "victory point"), rule), []rules.Fact{score{n}}
}

func (cfg config) win(t *core.Turn) {
	if t.Pos.End == nil && pointsIn(t.Pos) >= cfg.wins {
		won := state.Won{Side: cfg.power.Side, Text: fmt.Sprintf("The %s won in round %d, with %d victory points.", cfg.power.Side, t.Pos.Round, pointsIn(t.Pos))}
		t.Rule(rules.Ruling{Rule: rule, Text: won.Text}, won)
	}
}

func (cfg config) set(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	n, ok := w.Number(0, state.MaxNumber)
	if !ok {
		return "", nil, rules.Refuse(rule, "The points are a number from 0 to %d.", state.MaxNumber)
	}
	return fmt.Sprintf("%s has %s.", cfg.power.Subject(), prose.Count(n, "victory point")), []rules.Fact{score{n - pointsIn(p)}}, nil
}
