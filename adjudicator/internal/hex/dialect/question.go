package dialect

import (
	"strings"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/sentence"
)

// Subject writes the words after STATUS or MAP as a name. The reader is nil for the public.
func (l *Language) Subject(p *state.Position, reader *state.Side, line string) (string, error) {
	var seat string
	if reader != nil {
		seat = string(reader.Seat)
	}
	return sentence.ReadSubject(l.Gamemaster(), line, seat, l.pieces(p))
}

// Attack writes the words after ODDS in the manual's form. Whoever asks, the
// attackers are of the side that does not hold the hex.
func (l *Language) Attack(p *state.Position, line string) (string, error) {
	for _, side := range p.Scenario.Sides {
		d := l.Dialect(p, side, nil)
		c, err := sentence.ReadAttack(d.Lexicon(), line)
		if err != nil {
			continue
		}
		if at, err := p.Map.Find(c.Goal); err != nil || p.Occupies(side, at) {
			continue
		}
		if len(c.Forces) == 0 {
			return c.Goal, nil
		}
		units, err := d.Pick(c.Forces)
		return c.Goal + " with " + strings.Join(units, ", "), err
	}
	return "", sentence.ErrUnclear
}
