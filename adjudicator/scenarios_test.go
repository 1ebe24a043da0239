package adjudicator

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func selfPlayed(tb testing.TB, name string) Played {
	tb.Helper()
	s, err := library.Scenario(name)
	if err != nil {
		tb.Fatal(err)
	}
	played, err := s.SelfPlay("test", Host{Master: []byte("master"), Library: library})
	if err != nil || len(played.Refusals) > 0 {
		tb.Fatal(err, played.Refusals)
	}
	return played
}

func forEachScenario(t *testing.T, test func(*testing.T, string)) {
	t.Helper()
	for _, name := range library.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name)
		})
	}
}

func TestEveryScenarioReplaysAndPassesItsAudit(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		t.Helper()
		played := selfPlayed(t, name)
		g, err := library.Replay(played.Events)
		if err != nil {
			t.Fatal(err)
		}
		if differ := changes(played.Game.position, g.position); len(differ) > 0 {
			t.Errorf("replay differs: %q", differ)
		}
		if audit := g.Audit(); len(audit.Faults) > 0 || audit.Dice == 0 {
			t.Errorf("audit: %+v", audit)
		}
		graphs := g.Graphs()
		if len(graphs) < 2 || len(graphs[0].Curves[0].Samples) != played.Turns+1 {
			t.Errorf("after %d turns, the graphs are %v", played.Turns, graphs)
		}
	})
}

// A family's words must not be taken for the table's, nor its rule ids for
// another family's, since RULE works outside a game.
func TestNoScenarioClashesWithTheTableOrAnother(t *testing.T) {
	titles := map[string]string{}
	for _, name := range library.Names() {
		s, err := library.Scenario(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range s.rules.Info().Verbs {
			for _, word := range append([]string{v.Word}, v.Synonyms...) {
				if verbsByWord[word] != nil {
					t.Errorf("%s has the order %s", name, word)
				}
			}
		}
		for _, rule := range s.rules.Info().Rules {
			if title, known := titles[rule.ID]; known && title != rule.Title {
				t.Errorf("%s is both %q and, in %s, %q", rule.ID, title, name, rule.Title)
			}
			titles[rule.ID] = rule.Title
		}
	}
}

// clubFor starts a game in which each seat has a player of its own.
func clubFor(t *testing.T, scenario string) *club {
	t.Helper()
	c := newClub(t, gm)
	c.g, c.log = &Game{}, nil
	c.write(gm, "CREATE kota "+scenario)
	for _, s := range c.g.seats {
		c.write(gm, "SEAT "+string(s.id)+" "+string(s.id)+"@example.org")
	}
	c.write(gm, "START")
	return c
}

func TestEveryScenarioCanBePlayedByMailAndOverruled(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		t.Helper()
		c, rng := clubFor(t, name), rand.New(rand.NewPCG(1, 2))
		for round := range 6 {
			open := len(c.g.phases)
			if c.playTurn(); len(c.g.phases) == open {
				t.Fatalf("phase %d did not take what the stand-in would have written", open)
			}
			p := c.g.lastResolved()
			rolled := slices.DeleteFunc(slices.Clone(p.rulings), func(r ruling) bool { return r.outcome == nil || r.outcome.Dice == nil })
			filed := p.filings[0].orders
			switch {
			case round%3 == 0 && len(rolled) > 0:
				c.write(gm, "OVERRULE "+pick(rng, rolled...).number.String()+" REROLL")
			case round%3 == 1 && len(filed) > 0:
				c.write(gm, "OVERRULE "+pick(rng, filed...).Number.String()+" REFUSE")
			case round == 2:
				c.write(gm, fmt.Sprint("ROLLBACK TO PHASE ", p.number))
			default:
				continue
			}
			if c.write(gm, "CONFIRM"); !c.g.abandoned(p) {
				t.Fatalf("phase %d still stands", p.number)
			}
		}
		g := c.replayed()
		if sameGame(t, c.g, g); len(g.Audit().Faults) > 0 {
			t.Errorf("audit: %q", g.Audit().Faults)
		}
	})
}

func TestEveryFirstFormAndSampleWorksByMail(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		t.Helper()
		c := clubFor(t, name)
		for _, id := range c.g.open().waitingFor() {
			player := c.g.seat(id).address
			_, form := rules.Form(c.g.position, c.g.brief(id))
			if d := c.write(player, form...); len(d.Events) > 0 || strings.Contains(d.Mails[0].Report.Subject, "refused") {
				t.Errorf("the untouched form of %s gets: %.1500s", id, asJSON(d.Mails[0].Report.Sections))
			}
			sample := append(slices.Clone(c.g.sheet().Seat(id).Sample), "CHECK", "Thanks, and good luck!", "Sent in haste")
			if subject := c.write(player, sample...).Mails[0].Report.Subject; strings.Contains(subject, "refused") != strings.Contains(c.g.sampleLead(id), "do not fit") {
				t.Errorf("the sample turn of %s gets: %s", id, subject)
			}
			if !c.g.open().filing(id).optional && strings.Contains(c.g.sampleLead(id), "do not fit") {
				t.Errorf("the sample turn of %s is not legal", id)
			}
			for _, topic := range c.g.sheet().Seat(id).Standing {
				if got, err := c.g.position.ParseStanding(id, topic.Default); err != nil || got != (rules.Standing{Topic: topic.Topic, Text: topic.Default}) {
					t.Errorf("the default %q of %s reads as %v, %v", topic.Default, id, got, err)
				}
			}
		}
	})
}

func TestEveryRuleMarksOurDesignInTheSameWords(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		t.Helper()
		s, err := library.Scenario(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range s.rules.Info().Rules {
			if strings.Count(rule.Text, "design:") != strings.Count(rule.Text, "Our design:") {
				t.Errorf("%s has: %s", rule.ID, rule.Text)
			}
		}
	})
}
