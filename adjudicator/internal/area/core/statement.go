package core

import (
	"fmt"

	"umpire/adjudicator/internal/area/state"
)

// Statement is a power's income, line by line.
type Statement struct {
	Power *state.Power
	// Round is the one in which it next collects.
	Round int
	Lines []IncomeLine
	Total int
}

// IncomeLine is one line. A remark has no amount.
type IncomeLine struct {
	Rule, What string
	Amount     int
	Remark     bool
	// Tags go on its ruling.
	Tags []string
}

// Add never takes the total below 0 (IN-1).
func (s *Statement) Add(rule, what string, amount int, tags ...string) {
	amount = max(amount, -s.Total)
	s.Lines, s.Total = append(s.Lines, IncomeLine{Rule: rule, What: what, Amount: amount, Tags: tags}), s.Total+amount
}

// Mention adds a line that has no sum.
func (s *Statement) Mention(rule, what string) {
	s.Lines = append(s.Lines, IncomeLine{Rule: rule, What: what, Remark: true})
}

// Figure is the amount with its sign, or nothing for a remark.
func (e IncomeLine) Figure() string {
	if e.Remark {
		return ""
	}
	return fmt.Sprintf("%+d", e.Amount)
}
