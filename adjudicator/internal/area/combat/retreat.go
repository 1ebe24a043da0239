package combat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// RetreatTerms say when and where the attacker retreats (WC-10).
type RetreatTerms struct {
	Given bool
	When  battle.Retreat
	To    state.Zone
	// ordered is set for those of an ATTACK, which unlike a standing order a report may quote.
	ordered bool
}

func retreatText(s *state.Scenario, t RetreatTerms) string {
	var parts []string
	if n := t.When.LandUnitsBelow; n > 0 {
		parts = append(parts, fmt.Sprintf("when %s left", prose.Count(n-1, "land unit")))
	}
	if n := t.When.UnitsBelow; n > 0 {
		parts = append(parts, fmt.Sprintf("when %s left", prose.Count(n-1, "unit")))
	}
	if n := t.When.AfterRound; n > 0 {
		parts = append(parts, fmt.Sprintf("after round %d", n))
	}
	if t.When.If != nil {
		parts = append(parts, "when "+t.When.If.Clause())
	}
	text := strings.Join(parts, " or ")
	if len(parts) == 0 {
		text = "never"
	}
	if t.To != state.Nowhere {
		text += " to " + s.Board.Name(t.To)
	}
	return text
}

// ReadRetreat reads the terms of a retreat: the usual ones, or else any condition on the battle (CO-2).
func ReadRetreat(s *state.Scenario, w syntax.Words) (RetreatTerms, error) {
	t, usualErr := readUsualTerms(s, w)
	if usualErr == nil {
		return t, nil
	}
	words, to := cutWayBack(s, w.Trim("retreat", "retreating", "withdraw"))
	c, err := s.UnitNames.Vocabulary().Parse(words.String())
	switch {
	case err == nil:
		return RetreatTerms{Given: true, When: battle.Retreat{If: &c}, To: to}, nil
	case rules.AsRefusal(usualErr).Rule != "" && condition.Continues(strings.ToLower(words.String())):
		return t, err
	}
	return t, usualErr
}

// cutWayBack takes "to" and a place off either end of a condition.
func cutWayBack(s *state.Scenario, w syntax.Words) (syntax.Words, state.Zone) {
	if i := w.Index("when", "if", "unless", "once", "after"); i > 1 && w.Starts("to") {
		w = slices.Concat(w[i:], w[:i])
	}
	for i, word := range slices.Backward(w) {
		if syntax.Is(word, "to") && i > 0 && !syntax.Is(w[i-1], "down", "reduced", "drop", "fall") {
			if z, err := phrase.ReadZone(s, w[i+1:]); err == nil {
				return w[:i], z
			}
		}
	}
	return w, state.Nowhere
}

// readUsualTerms reads "when 2 land units left or after round 3 to Poland", or "never".
func readUsualTerms(s *state.Scenario, w syntax.Words) (t RetreatTerms, err error) {
	t = RetreatTerms{Given: true, To: state.Nowhere}
	wrong := rules.Refuse("WC-10", `Say when to retreat: "retreat when 2 land units left", "retreat when 3 units left", `+
		`"retreat after round 1", "retreat when odds below 40%%" or "retreat never". You can add "to" and a place.`)
	if i := w.Index("down", "reduced"); i >= 0 && w[i+1:].Starts("to") { // "if down to 3 land units"
		w = slices.Concat(w[:i], w[i+2:])
	}
	clauses := w.Clauses([]string{"when", "if", "at"}, []string{"after"}, []string{"to"})
	opening := clauses[0].Words.Trim("retreat", "retreating", "withdraw")
	never := len(opening) == 1 && syntax.Is(opening[0], "never", "no")
	for _, c := range clauses[1:] {
		figure := c.Words.Trim("or", "only", "I", "have", "are", "is", "left", "remain", "remains", "remaining", "unit", "units", "round", "rounds")
		onLand := figure.Has("land", "ground")
		if c.Key == "to" {
			if t.To, err = phrase.ReadZone(s, c.Words); err != nil {
				return t, err
			}
			continue
		}
		n, err := phrase.ReadNumber(figure.Trim("land", "ground"), "", 0)
		switch {
		case err != nil || n == 0 && !onLand || c.Key != "after" && c.Words.Has("round", "rounds"):
			return t, wrong
		case c.Key == "after":
			t.When.AfterRound = n
		case onLand:
			t.When.LandUnitsBelow = n + 1
		default:
			t.When.UnitsBelow = n + 1
		}
	}
	if conditional := t.When != (RetreatTerms{}).When; never == conditional || len(opening) > 0 && !never {
		return t, wrong
	}
	return t, nil
}

// retreatTermsIn returns the terms for a battle, and whether an ATTACK line names it.
func retreatTermsIn(t *core.Turn, z state.Zone) (RetreatTerms, bool) {
	named := false
	for _, o := range t.Orders {
		if a, ok := o.Command.(AttackOrder); ok && a.At == z && !core.Refused(o) {
			if named = true; a.Terms.Given {
				a.Terms.ordered = true
				return a.Terms, true
			}
		}
	}
	standing, _ := ReadRetreat(t.Pos.Scenario, syntax.Split(t.StandingOn(t.Power, retreatTopic, z))) // it was read when it was given
	return standing, named
}

// WaysBack lists where an attack can retreat to, the most used first (WC-10).
func WaysBack(t *core.Turn, z state.Zone, attackers []state.Unit) (ways []state.Zone) {
	came := func(u state.Unit) bool {
		return u.Type.Domain != battle.Air && u.Mission != state.Jumping && u.From != state.Nowhere && t.Pos.Scenario.Board.IsSea(u.From) == t.Pos.Scenario.Board.IsSea(z)
	}
	for _, u := range lo.Filter(attackers, func(u state.Unit, _ int) bool { return came(u) }) {
		if !t.Pos.Hostile(t.Power, u.From) && !t.Pos.Blockaded(t.Power, u.From) {
			ways = lists.AppendUnique(ways, u.From)
		}
	}
	used := func(way state.Zone) int {
		return lo.CountBy(attackers, func(u state.Unit) bool { return came(u) && u.From == way })
	}
	slices.SortFunc(ways, func(a, b state.Zone) int { return 1000*(used(b)-used(a)) + int(a-b) })
	return ways
}

// refugeFrom is where a defender's submarines withdraw to: the best guarded zone nearby that the
// attacker's side is not in and did not come from, or else nowhere (WC-8).
func refugeFrom(t *core.Turn, z state.Zone, attackers []state.Unit) state.Zone {
	board := t.Pos.Scenario.Board
	open := lo.Filter(board.Coast(z), func(next state.Zone, _ int) bool {
		byCanal := slices.ContainsFunc(board.Sites[next].Canals, func(c *state.Canal) bool { return slices.Contains(c.Between[:], z) })
		return !byCanal && !t.Pos.IsClosed(next) && !t.Pos.Has(next, func(u state.Unit) bool { return t.Pos.SameSide(t.Power, u.Owner) }) &&
			!slices.ContainsFunc(attackers, func(u state.Unit) bool { return u.From == next && u.Type.Domain == battle.Sea })
	})
	refuge, found := lists.MaxBy(open, func(next state.Zone) int { return len(t.Pos.Stacks[next]) })
	return lo.Ternary(found, refuge, state.Nowhere)
}

// retreatWarning says who cannot follow the terms of retreat, if anyone.
func retreatWarning(e *Engagement) string {
	bySea := func(g battle.Group) bool { return g.BySea }
	landing := slices.ContainsFunc(e.Attack, bySea)
	switch {
	case e.Retreat == (battle.Retreat{}):
		return ""
	case landing && e.Profile.AircraftStayInLandings && !e.Profile.OverlandRetreat:
		return "Warning: nothing can retreat from this landing (WC-7)."
	case landing && (!e.Profile.OverlandRetreat || e.NoWayBack):
		return "Warning: only aircraft can retreat from this landing, so your land units will fight to the end (WC-7)."
	case landing:
		return "Warning: the troops that come by sea cannot retreat, and will fight to the end (WC-7)."
	case e.NoWayBack && slices.ContainsFunc(e.Attack, func(g battle.Group) bool { return g.Type.Domain != battle.Air }):
		return "Warning: your units came from no friendly place next to this one, so all but aircraft will fight to the end."
	}
	return ""
}
