package dialect

import (
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/sentence"
)

// Subject writes the words after STATUS or MAP as the name of a place.
func (l *Language) Subject(line string) (string, error) {
	return sentence.ReadSubject(l.Gamemaster(), line, "", nil)
}

// Attack writes the words after a power's ODDS in the manual's form.
func (l *Language) Attack(p *state.Position, pw *state.Power, line string) (string, error) {
	c, err := sentence.ReadAttack(l.lexicons[pw.Index](), line)
	if err != nil || len(c.Forces) == 0 {
		return c.Goal, err
	}
	var all []state.Lot
	for _, f := range c.Forces {
		if len(f.At) > 1 && f.Number > 0 { // it makes no difference where they come from
			f.At = nil
		}
		origins := f.At
		if origins == nil {
			origins = []string{""}
		}
		for _, from := range origins {
			lots, err := Count(p, pw, f, from)
			if err != nil {
				return "", err
			}
			all = state.MergeLots(all, lots...)
		}
	}
	return state.ListLots(all) + " against " + c.Goal, nil
}
