package syntax_test

import (
	"testing"

	"umpire/adjudicator/internal/syntax"
)

func TestMoodOf(t *testing.T) {
	for want, lines := range map[syntax.Mood][]string{
		syntax.Plain: {
			"", "Attack Poland", "I'll buy 5 tanks", "I would like to pause the game", "No. 10 Squadron to Faroes Gap",
			"Away from 5 May to May 12", "I need two more days", "Will move 3 inf to Poland", "Cancel my last order",
		},
		syntax.Negated: {"Do not attack Poland", "don’t pause", "Never mind", "No attack on Poland", "Why not attack?", "Poland instead of Denmark"},
		syntax.Asked:   {"Attack Poland?", "Should 56 Regt go to Kuantan", "can you pause the game", "Do I attack"},
		syntax.Hedged:  {"Maybe attack Poland", "Attack Poland or Denmark", "Attack Poland next turn", "I may resign", "Sail if it is clear"},
		syntax.Past:    {"I attacked Poland", "We took Paris", "Attack Poland last turn", "I was on holiday"},
	} {
		for _, line := range lines {
			if got := syntax.MoodOf(line); got != want {
				t.Errorf("MoodOf(%q) = %d, want %d", line, got, want)
			}
		}
	}
}
