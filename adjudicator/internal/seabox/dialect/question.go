package dialect

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

// Subject writes the words after STATUS or MAP as a name.
func (l *Language) Subject(p *state.Position, asker rules.Seat, line string) (string, error) {
	return sentence.ReadSubject(l.Gamemaster(), line, string(asker), pieces(p))
}

// Attack writes the words after a side's ODDS in the manual's form.
func (l *Language) Attack(p *state.Position, s *state.Side, line string) (string, error) {
	d := dialect{pos: p, side: s, lexicon: l.lexicons[s.ID]}
	c, err := sentence.ReadAttack(d.Lexicon(), line)
	if err != nil || len(c.Forces) == 0 {
		return c.Goal, err
	}
	who, err := d.list(c.Forces)
	return c.Goal + " with " + who, err
}
