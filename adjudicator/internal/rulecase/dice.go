package rulecase

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/dice"
)

// scriptedDice fall as a case says.
type scriptedDice struct {
	values []int
	err    error
}

func (s *scriptedDice) add(words string) error {
	for word := range strings.FieldsSeq(words) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return fmt.Errorf("%q is not a die", word)
		}
		s.values = append(s.values, n)
	}
	return nil
}

// Roll implements dice.Roller.
func (s *scriptedDice) Roll(label string, sides int) dice.Die {
	die := dice.Die{Label: label, Sides: sides, Value: 1}
	if len(s.values) == 0 || s.values[0] < 1 || s.values[0] > sides {
		s.err = errors.Join(s.err, fmt.Errorf("the case gives no die from 1 to %d for %s", sides, label))
		return die
	}
	die.Value, s.values = s.values[0], s.values[1:]
	return die
}
