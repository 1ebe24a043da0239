package dialect

import (
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// The figures and states that a gamemaster can speak of.
const (
	Money  sentence.Manner = "money"
	Value  sentence.Manner = "value"
	Damage sentence.Manner = "damage"
	Round  sentence.Manner = "round"

	War   sentence.Manner = "war"
	Peace sentence.Manner = "peace"
)

// Gamemaster returns the lexicon that has every power.
func (l *Language) Gamemaster() *sentence.Lexicon { return l.gamemaster() }

func newGamemasterLexicon(s *state.Scenario) *sentence.Lexicon {
	l := sentence.NewLexicon(nil)
	addPlacesAndKinds(l, s)
	for pw, spelling := range s.PowerIndex.Spellings() {
		l.AddSide(string(pw.Seat), spelling)
	}
	l.AddNumbered(Money, s.Currency, s.Currency+"s", "ipc", "ipcs", "pu", "pus", "money", "treasury", "cash", "bank")
	l.AddNumbered(Value, "value", "worth")
	l.AddNumbered(Damage, "damage")
	l.AddNumbered(Round, "round", "turn")
	l.AddManner(War, "war")
	l.AddManner(Peace, "peace")
	l.AddStack("fleet", "army")
	l.AddEditWords()
	addAdjectives(l, s)
	return l
}

// Count returns the units that a force of a power means, with a number for each
// type. From is the place that it is at, or empty.
func Count(p *state.Position, pw *state.Power, f sentence.Force, from string) (lots []state.Lot, err error) {
	d := dialect{pos: p, power: pw}
	whole, err := d.lot(f, from)
	if err != nil || whole.Count != state.All {
		return []state.Lot{whole}, err
	}
	except, err := d.leftOut(f, whole, from)
	if err != nil {
		return nil, err
	}
	if from == "" {
		return nil, rules.Refuse("", "Give a number for each kind of unit, or say where they are.")
	}
	for _, l := range d.lotsAt(from) {
		for _, left := range except {
			if left.Type == l.Type && left.Count == state.All {
				l.Count = 0
			} else if left.Type == l.Type {
				l.Count -= left.Count
			}
		}
		// A factory is no part of "the stack".
		if l.Count > 0 && (whole.Type == l.Type || whole.Type == nil && !l.Type.IsFacility()) {
			lots = append(lots, l)
		}
	}
	if len(lots) == 0 {
		return nil, rules.Refuse("", "%s has no such units in %s.", pw.Subject(), from)
	}
	return lots, nil
}
