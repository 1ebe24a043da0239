package adjudicator

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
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
	forScenarios(t, library.Names(), test)
}

// quickScenarios has one of each family. The long tests of the others have the tag integration.
var quickScenarios = []string{"malaya", "atlantic", "world-1942"}

func forScenarios(t *testing.T, names []string, test func(*testing.T, string)) {
	t.Helper()
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, name)
		})
	}
}

func TestAWholeGameReplaysAndPassesItsAudit(t *testing.T) {
	forScenarios(t, quickScenarios, replayWholeGame)
}

func replayWholeGame(t *testing.T, name string) {
	t.Helper()
	played := selfPlayed(t, name)
	g, err := library.Replay(played.Events)
	if err != nil {
		t.Fatal(err)
	}
	if differ := rules.Changes(positionOf(played.Game), positionOf(g)); len(differ) > 0 {
		t.Errorf("replay differs: %s", asJSON(differ))
	}
	if audit := g.Audit(); len(audit.Faults) > 0 || audit.Dice == 0 {
		t.Errorf("audit: %+v", audit)
	}
	graphs := g.Graphs()
	if len(graphs) < 2 || len(graphs[0].Curves[0].Samples) != played.Turns+1 {
		t.Errorf("after %d turns, the graphs are %v", played.Turns, graphs)
	}
}

// A family's words must not be taken for the engine's, nor its rule ids for
// another family's, since RULE works outside a game.
func TestNoScenarioClashesWithTheEngineOrAnother(t *testing.T) {
	titles := map[string]string{}
	for _, name := range library.Names() {
		s, err := library.Scenario(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range s.loaded.Rules.Info().Verbs {
			for _, word := range append([]string{v.Word}, v.Synonyms...) {
				if _, taken := command.Lookup(word); taken {
					t.Errorf("%s has the order %s", name, word)
				}
			}
		}
		for _, rule := range s.loaded.Rules.Info().Rules {
			if title, known := titles[rule.ID]; known && title != rule.Title {
				t.Errorf("%s is both %q and, in %s, %q", rule.ID, title, name, rule.Title)
			}
			titles[rule.ID] = rule.Title
		}
	}
}

// startScenario starts a game in which each seat has a player of its own.
func startScenario(t *testing.T, scenario string) *harness {
	t.Helper()
	h := newHarness(t, library)
	h.write(gm, "CREATE kota "+scenario)
	for _, id := range h.state().Roster.AllSeats() {
		h.write(gm, "SEAT "+string(id)+" "+string(id)+"@example.org")
	}
	h.write(gm, "START")
	return h
}

func TestAGameCanBePlayedByMailAndOverruled(t *testing.T) {
	forScenarios(t, quickScenarios, playAndOverrule)
}

func playAndOverrule(t *testing.T, name string) {
	t.Helper()
	h, rng := startScenario(t, name), rand.New(rand.NewPCG(1, 2))
	for round := range 6 {
		open := len(h.state().Phases)
		if h.playTurn(); len(h.state().Phases) == open {
			t.Fatalf("phase %d did not take what the stand-in would have written", open)
		}
		p := h.state().Phases.LastResolved()
		record := h.state().Record(p)
		rolled := lo.Filter(record.Rulings, func(r game.Ruling, _ int) bool { return len(r.Dice()) > 0 })
		filed := record.Filings[0].Orders
		switch {
		case round%3 == 0 && len(rolled) > 0:
			h.write(gm, "OVERRULE "+pick(rng, rolled...).Number.String()+" REROLL")
		case round%3 == 1 && len(filed) > 0:
			h.write(gm, "OVERRULE "+pick(rng, filed...).Number.String()+" REFUSE")
		case round == 2:
			h.write(gm, fmt.Sprint("ROLLBACK TO PHASE ", p.Number))
		default:
			continue
		}
		if h.write(gm, "CONFIRM"); !h.state().Phases.Abandoned(p) {
			t.Fatalf("phase %d still stands", p.Number)
		}
	}
	g := h.replayed()
	if sameGame(t, h.g, g); len(g.Audit().Faults) > 0 {
		t.Errorf("audit: %q", g.Audit().Faults)
	}
}

func TestEveryFirstFormAndSampleWorksByMail(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		t.Helper()
		h := startScenario(t, name)
		for _, id := range h.state().Phases.Open().WaitingFor() {
			player := h.state().Roster.Seat(id).Holders[0]
			if d := h.write(player, h.form(id)...); len(d.Events) > 0 || strings.Contains(d.Mails[0].Report.Subject, "refused") {
				t.Errorf("the untouched form of %s gets: %.1500s", id, asJSON(d.Mails[0].Report.Sections))
			}
			for _, line := range h.form(id) {
				if c := command.Parse(line); c.HasBlank() && !c.HasUntouchedBlank() {
					t.Errorf("in another player's mail, %q would count as filled in", line)
				}
			}
			fits := slices.Contains(play.WelcomeFor(h.state(), player).SampleFits, id)
			sample := append(slices.Clone(h.state().Info.Seat(id).Sample), "CHECK", "Thanks, and good luck!", "Sent in haste")
			report := h.write(player, sample...).Mails[0].Report
			if legalNow := !strings.Contains(report.Subject, "refused") && !strings.Contains(asJSON(report), "for the next turn of"); legalNow != fits {
				t.Errorf("the sample turn of %s gets: %s", id, report.Subject)
			}
			if !h.state().Filing(id).Optional && !fits {
				t.Errorf("the sample turn of %s is not legal", id)
			}
			for _, topic := range h.state().Info.Seat(id).Standing {
				if got, err := positionOf(h.g).ParseStanding(id, topic.Default); err != nil || got != (rules.Standing{Topic: topic.Topic, Text: topic.Default}) {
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
		for _, rule := range s.loaded.Rules.Info().Rules {
			if strings.Count(rule.Text, "design:") != strings.Count(rule.Text, "Our design:") {
				t.Errorf("%s has: %s", rule.ID, rule.Text)
			}
		}
	})
}
