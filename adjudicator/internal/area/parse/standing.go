package parse

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Standing reads the words after STANDING.
func Standing(r *core.Registry, seat rules.Seat, line string) (rules.Standing, error) {
	pw := r.Scenario.PowerOf(seat)
	if pw == nil {
		return rules.Standing{}, rules.RefuseUnseated()
	}
	return syntax.Read(spellTerms(line), func(line string) (rules.Standing, error) { return readStanding(r, pw, line) })
}

func readStanding(r *core.Registry, pw *state.Power, line string) (rules.Standing, error) {
	w, topics := syntax.Split(line).Trim("order", "orders"), r.TopicsOf(pw)
	i := slices.IndexFunc(topics, func(t core.Topic) bool { return w.Starts(t.Name) || w.Starts(t.Synonyms...) })
	if i < 0 || len(w) > phrase.MaxWords {
		return rules.Standing{}, rules.Refuse("", "%s is not a standing order. Yours are written like %s.", prose.Quote(line),
			prose.Or(lo.Map(topics, func(t core.Topic, _ int) string { return "STANDING " + t.Name + " " + t.Default })))
	}
	t, key := topics[i], topics[i].Name
	answer, at, err := readLocal(r.Scenario, t, w[1:])
	if err != nil {
		return rules.Standing{}, err
	}
	if at == state.Nowhere {
		return rules.Standing{Topic: key, Text: key + " " + answer}, nil
	}
	key += " in " + r.Scenario.Board.Name(at)
	return rules.Standing{Topic: key, Text: key + ": " + answer}, nil
}

// readLocal reads an answer that has "in Place" before it, after it, or neither.
func readLocal(s *state.Scenario, t core.Topic, w syntax.Words) (answer string, at state.Zone, err error) {
	before, after, local := w.Around("in")
	if !local || !t.Local {
		answer, err = t.Read(w)
		if err != nil && t.Local {
			if answer, at, found := readBesidePlace(s, t, w); found {
				return answer, at, nil
			}
		}
		return answer, state.Nowhere, err
	}
	if len(before) > 0 {
		if at, err = phrase.ReadZone(s, after); err == nil {
			answer, err = t.Read(before)
		}
		return answer, at, err
	}
	for n := len(after) - 1; n > 0; n-- {
		if at, ok := s.Board.Atlas.Exact(after[:n].String()); ok {
			answer, err = t.Read(after[n:].Trim())
			return answer, at, err
		}
	}
	return "", state.Nowhere, rules.Refuse("", `Give the place's whole name and then the answer, as in "%s in Egypt: %s".`, t.Name, t.Default)
}

// readBesidePlace reads "SZ 111 never" and "never SZ 111". Without "in", a place needs its
// whole name, since a number alone may be a count and a shortened name a unit.
func readBesidePlace(s *state.Scenario, t core.Topic, w syntax.Words) (answer string, at state.Zone, found bool) {
	for n := 1; n < len(w); n++ {
		for _, parts := range [][2]syntax.Words{{w[:n], w[n:]}, {w[n:], w[:n]}} {
			place := parts[0].Trim("to", "at", "for", "from").String()
			at, known := s.Board.Atlas.Exact(place)
			if answer, err := t.Read(parts[1].Trim()); err == nil && known && !syntax.Numeric(place) {
				return answer, at, true
			}
		}
	}
	return "", state.Nowhere, false
}
