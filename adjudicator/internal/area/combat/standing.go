package combat

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/syntax"
)

const (
	lossesTopic   = "losses"
	retreatTopic  = "retreat"
	submergeTopic = "submerge"

	cheapestFirst = "cheapest first"
	lastLandUnit  = ", even the last land unit"
)

// The standing order on carriers that a hit puts out of action (DM-2), and its answer besides the default.
const (
	carriersTopic = "carriers"
	hitLast       = "hit last"
)

func hasFragileDecks(s *state.Scenario) bool {
	return slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool { return k.HitClosesDeck })
}

func topics(s *state.Scenario) []core.Topic {
	all := []core.Topic{{
		Name: lossesTopic, Synonyms: []string{"loss", "lose", "casualties", "ool"}, Default: cheapestFirst, Local: true, Read: func(w syntax.Words) (string, error) { return readLosses(s, w) },
		Answers: []string{cheapestFirst + lastLandUnit},
		Help: `The kinds to lose first, as in "losses infantry, artillery, tank, bomber, fighter". The rest follow, cheapest first. An attack keeps one ` +
			`land unit to take the ground, unless you add "even the last land unit". For one place: "losses in Egypt: tank, infantry".`,
	}, {
		Name: retreatTopic, Synonyms: []string{"retreats"}, Default: "never", Local: true,
		Answers: []string{"after round 1", "when 0 land units left", "when 1 land unit left", "when 2 land units left"},
		Help:    `When your attacks break off, unless an ATTACK order says: "retreat when 2 land units left", "retreat after round 2", "retreat when odds below 40%" or "retreat if I lose a fighter".`,
		Read: func(w syntax.Words) (string, error) {
			t, err := ReadRetreat(s, w)
			return retreatText(s, t), err
		},
	}, {
		Name: submergeTopic, Synonyms: []string{"dive", "submarines", "subs"}, Default: "when helpless", Answers: []string{"always", "never"}, Local: true,
		Help: `When your submarines dive, if no destroyer stops them: "submerge always", "submerge never", or "when helpless", against aircraft alone.`,
		Read: phrase.Choice("always", "never", "when helpless"),
	}}
	if hasFragileDecks(s) {
		all = append(all, core.Topic{
			Name: carriersTopic, Synonyms: []string{"carrier", "decks"}, Default: "hit first", Answers: []string{hitLast}, Local: true, Read: phrase.Choice("hit first", hitLast),
			Help: `When a carrier takes the hit that closes its deck: "carriers hit first", before any unit is lost, or "carriers hit last", in its own place in your order of losses.`,
		})
	}
	return all
}

func readLosses(s *state.Scenario, w syntax.Words) (string, error) {
	w, _, spends := w.Around("even")
	answer := cheapestFirst
	if w = w.Trim("first"); len(w) != 1 || !syntax.Is(w[0], "cheapest", "default") {
		types, err := s.UnitNames.ParseTypes(w.String())
		if err != nil {
			return "", err
		}
		answer = strings.Join(lo.Map(types, func(t *battle.Type, _ int) string { return t.Name }), ", ")
	}
	if spends {
		return answer + lastLandUnit, nil
	}
	return answer, nil
}

func battlePlan(t *core.Turn, pw *state.Power, z state.Zone) battle.Plan {
	plan := battle.Plan{Submerge: map[string]battle.Submerge{"always": battle.SubmergeAtOnce, "never": battle.SubmergeNever}[t.StandingOn(pw, submergeTopic, z)]}
	losses, spends := strings.CutSuffix(t.StandingOn(pw, lossesTopic, z), lastLandUnit)
	if plan.SpendLastLandUnit = spends; losses != cheapestFirst {
		plan.Losses = strings.Split(losses, ", ")
	}
	plan.KeepDecks = hasFragileDecks(t.Pos.Scenario) && t.StandingOn(pw, carriersTopic, z) == hitLast
	return plan
}
