package area

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// topic is a question that a power answers with a standing order (WC-11). The
// text of an order is "topic answer", or for one place "topic in Place: answer".
type topic struct {
	name     string
	Synonyms []string
	// fallback is the answer of a power that has given none.
	fallback, help string
	// local lets a power answer for one place.
	local bool
	// concerns says whose question it is. Without it, it is everyone's.
	concerns func(*power) bool
	// read returns the answer in full.
	read func(syntax.Words) (string, error)
}

const (
	lossesTopic   = "losses"
	retreatTopic  = "retreat"
	submergeTopic = "submerge"

	cheapestFirst = "cheapest first"
	lastLandUnit  = ", even the last land unit"
)

func (s *scenario) coreTopics() []topic {
	return []topic{{
		name: lossesTopic, Synonyms: []string{"loss", "lose", "casualties", "ool"}, fallback: cheapestFirst, local: true, read: s.readLosses,
		help: `The kinds to lose first, as in "losses infantry, artillery, tank, bomber, fighter". The rest follow, cheapest first. An attack keeps one ` +
			`land unit to take the ground, unless you add "even the last land unit". For one place: "losses in Egypt: tank, infantry".`,
	}, {
		name: retreatTopic, Synonyms: []string{"retreats"}, fallback: "never", local: true,
		help: `When your attacks break off, unless an ATTACK order says: "retreat when 2 land units left", "retreat when 3 units left" or "retreat after round 2".`,
		read: func(w syntax.Words) (string, error) {
			t, err := s.readTerms(w)
			return s.spellTerms(t), err
		},
	}, {
		name: submergeTopic, Synonyms: []string{"dive", "submarines", "subs"}, fallback: "when helpless", local: true,
		help: `When your submarines dive, if no destroyer stops them: "submerge always", "submerge never", or "when helpless", against aircraft alone.`,
		read: choice("always", "never", "when helpless"),
	}}
}

// choice reads one of a few answers, which its first or last word can stand for.
func choice(answers ...string) func(syntax.Words) (string, error) {
	return func(w syntax.Words) (string, error) {
		for _, answer := range answers {
			if w = w.Trim(); strings.EqualFold(w.String(), answer) || len(w) == 1 && w.Starts(strings.Fields(answer)...) {
				return answer, nil
			}
		}
		return "", rules.Refuse("", "%s is no answer to that. Write %s.", prose.Quote(w.String()), prose.Or(lo.Map(answers, func(s string, _ int) string { return prose.Quote(s) })))
	}
}

func (s *scenario) readLosses(w syntax.Words) (string, error) {
	w, _, spends := w.Around("even")
	answer := cheapestFirst
	if w = w.Trim("first"); len(w) != 1 || !syntax.Is(w[0], "cheapest", "default") {
		types, err := s.arsenal.ParseTypes(w.String())
		if err != nil {
			return "", err
		}
		answer = strings.Join(lo.Map(types, func(t *battle.Type, _ int) string { return t.Name }), ", ")
	}
	if spends {
		return answer + lastLandUnit, nil
	}
	return answer + "", nil
}

func (s *registry) topicsOf(pw *power) []topic {
	return lo.Filter(s.Topics, func(t topic, _ int) bool { return t.concerns == nil || t.concerns(pw) })
}

// ParseStanding reads the words after STANDING.
func (p *registry) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	pw := p.seated(seat)
	if pw == nil {
		return rules.Standing{}, rules.RefuseUnseated()
	}
	return syntax.Read(line, func(line string) (rules.Standing, error) { return p.readStanding(pw, line) })
}

func (p *registry) readStanding(pw *power, line string) (rules.Standing, error) {
	w, topics := syntax.Split(line).Trim("order", "orders"), p.topicsOf(pw)
	i := slices.IndexFunc(topics, func(t topic) bool { return w.Starts(t.name) || w.Starts(t.Synonyms...) })
	if i < 0 || len(w) > mostWords {
		return rules.Standing{}, rules.Refuse("", "%s is not a standing order. Yours are written like %s.", prose.Quote(line),
			prose.Or(lo.Map(topics, func(t topic, _ int) string { return "STANDING " + t.name + " " + t.fallback })))
	}
	t, key := topics[i], topics[i].name
	answer, at, err := p.readLocal(t, w[1:])
	if err != nil {
		return rules.Standing{}, err
	}
	if at == nowhere {
		return rules.Standing{Topic: key, Text: key + " " + answer}, nil
	}
	key += " in " + p.name(at)
	return rules.Standing{Topic: key, Text: key + ": " + answer}, nil
}

// readLocal reads an answer that has "in Place" before it, after it, or neither.
func (s *scenario) readLocal(t topic, w syntax.Words) (answer string, at zone, err error) {
	before, after, local := w.Around("in")
	if !local || !t.local {
		answer, err = t.read(w)
		return answer, nowhere, err
	}
	if len(before) > 0 {
		if at, err = s.place(after); err == nil {
			answer, err = t.read(before)
		}
		return answer, at, err
	}
	for n := len(after) - 1; n > 0; n-- {
		if at, ok := s.atlas.Exact(after[:n].String()); ok {
			answer, err = t.read(after[n:].Trim())
			return answer, at, err
		}
	}
	return "", nowhere, rules.Refuse("", `Give the place's whole name and then the answer, as in "%s in Egypt: %s".`, t.name, t.fallback)
}

// standingOn returns a power's answer for a place. A rehearsal knows only the
// asker's own, and takes the default for the rest.
func (t *turn) standingOn(pw *power, key string, z zone) string {
	var orders rules.StandingOrders
	if pw == t.power {
		orders = t.standing
	}
	if !t.rehearsing() {
		orders = t.resolution.Standing[pw.seat]
	}
	if z != nowhere {
		local := key + " in " + t.name(z)
		if text, ok := orders.On(local); ok {
			return strings.TrimPrefix(text, local+": ")
		}
	}
	if text, ok := orders.On(key); ok {
		return strings.TrimPrefix(text, key+" ")
	}
	return t.registry.Topics[slices.IndexFunc(t.registry.Topics, func(t topic) bool { return t.name == key })].fallback
}

func (t *turn) plan(pw *power, z zone) battle.Plan {
	plan := battle.Plan{Submerge: map[string]battle.Submerge{"always": battle.SubmergeAtOnce, "never": battle.SubmergeNever}[t.standingOn(pw, submergeTopic, z)]}
	losses, spends := strings.CutSuffix(t.standingOn(pw, lossesTopic, z), lastLandUnit)
	if plan.SpendLastLandUnit = spends; losses != cheapestFirst {
		plan.Losses = strings.Split(losses, ", ")
	}
	return plan
}
