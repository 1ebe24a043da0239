package adjudicator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
)

func TestConditionsSurviveTheMail(t *testing.T) {
	t.Parallel()
	turn := openings[0].start()
	// Poland is not attacked, so it does not fall.
	const move, other = "MOVE 2 tanks from Austria to Hungary", "MOVE 2 tanks from Austria to West Germany"
	for name, tc := range map[string]struct {
		mails [][]string
		want  []string
	}{
		"a condition on the next line belongs to the order": {
			[][]string{{move, "if Poland falls"}}, []string{move + " was left out"},
		},
		"so does one that a phone has given a capital": {
			[][]string{{move, "Only if Poland falls"}}, []string{move + " was left out"},
		},
		"and one below a blank line": {
			[][]string{{move, "", "If Poland falls"}}, []string{move + " was left out"},
		},
		"so does an alternative": {
			[][]string{{move + " if Poland falls", "Otherwise to West Germany"}}, []string{move + " was left out", other + " went ahead"},
		},
		"the opposite in a later mail replaces nothing": {
			[][]string{{move + " if Poland falls"}, {move + " unless Poland falls"}}, []string{move + " was left out", move + " went ahead"},
		},
	} {
		played := turn
		for _, mail := range tc.mails {
			played.game = played.send("germany", mail...).Game
		}
		decision := played.play()
		if len(decision.Results) == 0 {
			t.Errorf("%s: the turn was held back", name)
			continue
		}
		for _, want := range tc.want {
			if readers := toldOf(decision, want); !slices.Equal(readers, []string{"germany@example.org"}) {
				t.Errorf("%s: %q was told to %v", name, want, readers)
			}
			if public := fmt.Sprint(decision.Results); strings.Contains(public, want) {
				t.Errorf("%s: %q is public", name, want)
			}
		}
	}
}

// toldOf lists those whose mail has some words.
func toldOf(d adjudicator.Decision, words string) []string {
	return lo.Uniq(lo.FilterMap(d.Mails, func(n adjudicator.Outgoing, _ int) (string, bool) {
		return n.To, strings.Contains(fmt.Sprint(n.Report), words)
	}))
}

func TestTheLineBelowAnOrder(t *testing.T) {
	t.Parallel()
	turn := openings[0].start()
	for line, wantPlayed := range map[string]bool{"if the weather is clear": false, "if you like we can play again": true} {
		if _, played := turn.outcomeOf("MOVE 2 tanks from Austria to Hungary", line); played != wantPlayed {
			t.Errorf("%q: played is %t", line, played)
		}
	}
}

// What is on file is played at the deadline, so a refusal of the condition alone is not enough.
func TestNoOrderIsFiledWithoutAConditionThatMayBeItsOwn(t *testing.T) {
	t.Parallel()
	turn := openings[0].start()
	const first, second = "move 1 tank from Austria to Hungary", "move 1 tank from Austria to West Germany"
	for mail, want := range map[string][2]bool{
		"1|If Poland falls|2":             {false, false},
		"1|if Poland falls|2":             {false, false},
		"1|Only if it goes well|2":        {false, false},
		"1|Assuming Poland falls||2":      {false, true},
		"1|If the weather is clear||2":    {false, true},
		"1|But only if Poland falls|2":    {false, true},
		"1||If Poland falls|2":            {true, false},
		"1|if Poland falls:|2":            {true, false},
		"If Poland falls:|1|2":            {false, false},
		"If Poland falls:|1||2":           {false, true},
		"If Poland falls:|1|Otherwise:|2": {false, false},
		"1|If you like we can talk|2":     {true, true},
	} {
		lines := strings.Split(strings.NewReplacer("1", first, "2", second).Replace(mail), "|")
		filed := turn
		filed.game = turn.send("germany", lines...).Game
		rulings := fmt.Sprint(filed.play().Results[0].Phases[0].Rulings)
		for i, place := range []string{"Hungary", "West Germany"} {
			if moved := strings.Contains(rulings, "1 tank went from Austria to "+place); moved != want[i] {
				t.Errorf("%s: the move to %s was played: %t", mail, place, moved)
			}
		}
	}
}

// A family's parser that passed over the end of a line would play the order without its condition.
func TestNoOrderIsPlayedWithItsConditionDropped(t *testing.T) {
	t.Parallel()
	for _, o := range openings {
		turn := o.start()
		for _, p := range lo.UniqBy(readPhrases(o.scenario), func(p phrase) string { return strings.Fields(p.meaning)[0] }) {
			if p.meaning == doubt || p.meaning == remark {
				continue
			}
			if _, played := turn.outcomeOf(p.orders()[0] + " unless the moon is blue"); played {
				t.Errorf("played: %s", p.orders()[0])
			}
		}
	}
}
