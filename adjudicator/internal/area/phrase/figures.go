package phrase

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// CutPower reads a power's name off the front.
func CutPower(s *state.Scenario, w syntax.Words) (*state.Power, syntax.Words, error) {
	w = w.Trim()
	for n := min(3, len(w)); n > 0; n-- {
		if pw, ok := s.PowerIndex.Exact(w[:n].String()); ok && w[n-1] != "," && strings.Trim(w[n-1], "+-0123456789") != "" {
			return pw, w[n:], nil
		}
	}
	return nil, nil, rules.Refuse("", "Name the power first: %s.", prose.Or(lo.Map(s.Powers, func(pw *state.Power, _ int) string { return string(pw.Seat) })))
}

// CutPlayer reads the name of a power that has a seat, or of one of its treasuries.
func CutPlayer(s *state.Scenario, w syntax.Words) (*state.Power, syntax.Words, error) {
	pw, w, err := CutPower(s, w)
	switch {
	case pw == s.Neutral:
		err = rules.Refuse("", "The neutrals are no player. Name a power.")
	case pw != nil && !s.Seated(pw.Leader()):
		err = rules.Refuse("PO-3", "%s takes no turns. Name a power.", pw.Subject())
	}
	return pw, w, err
}

// PlayerAndNumber reads "POWER N".
func PlayerAndNumber(s *state.Scenario, w syntax.Words, subject string) (*state.Power, int, error) {
	pw, w, err := CutPlayer(s, w)
	if err != nil {
		return nil, 0, err
	}
	n, err := ReadNumber(w, subject, 0)
	return pw, n, err
}

// TerritoryAndNumber reads "PLACE N".
func TerritoryAndNumber(s *state.Scenario, w syntax.Words, subject string) (state.Zone, int, error) {
	at := max(0, len(w)-1)
	z, err := ReadTerritory(s, w[:at].Trim("of", "in", "to"))
	if err != nil {
		return z, 0, err
	}
	n, err := ReadNumber(w[at:], subject, 0)
	return z, n, err
}

// ReadNumber reads a whole number from least up. The subject is for a refusal.
func ReadNumber(w syntax.Words, subject string, least int) (int, error) {
	n, ok := w.Number(least, state.MaxNumber)
	if !ok {
		return 0, rules.Refuse("", "%s must be a whole number from %d to %d, not %s.", subject, least, state.MaxNumber, prose.Quote(w.String()))
	}
	return n, nil
}

// Choice reads one of a few answers, which its first or last word can stand for.
func Choice(answers ...string) func(syntax.Words) (string, error) {
	return func(w syntax.Words) (string, error) {
		for _, answer := range answers {
			if w = w.Trim(); strings.EqualFold(w.String(), answer) || len(w) == 1 && w.Starts(strings.Fields(answer)...) {
				return answer, nil
			}
		}
		return "", rules.Refuse("", "%s is no answer to that. Write %s.", prose.Quote(w.String()), prose.Or(lo.Map(answers, func(s string, _ int) string { return prose.Quote(s) })))
	}
}

// ReadTechnology finds a technology by its name or a customary short one.
func ReadTechnology(s *state.Scenario, w syntax.Words) (*state.Technology, error) {
	names := syntax.NewNames[*state.Technology]("technology")
	for _, t := range s.Technologies {
		names.Add(t, t.Name, t.Aliases...)
	}
	t, err := names.Find(w.String())
	if err != nil {
		return s.Technologies[0], rules.Refuse("", "Name one technology: %s.", prose.Or(state.NameTechnologies(s.Technologies)))
	}
	return t, nil
}

// CutUses reads "NAME used N". The example is for a refusal.
func CutUses(w syntax.Words, example string) (name syntax.Words, used int, err error) {
	w = lo.DropRightWhile(w, func(word string) bool { return syntax.Is(word, "time", "times") })
	if len(w) < 3 || !syntax.Is(w[len(w)-2], "used", "fired", "paid") {
		return nil, 0, Usage(example)
	}
	used, err = ReadNumber(w[len(w)-1:], "The number of uses", 0)
	return w[:len(w)-2], used, err
}
