package ask

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// duel is a family in which red can ATTACK a place for three rounds, and stop after each.
type duel struct {
	rules.Position
	// bonus is added to each die, and stands for a change in the rules.
	bonus  *int
	scores []int
}

type scored struct{ Points int }

func (scored) Kind() (string, int) { return "duel.scored", 1 }

type duelScenario struct {
	rules.FactTypes
	bonus int
}

func (s *duelScenario) Open() rules.Position { return &duel{bonus: &s.bonus} }

func (*duelScenario) Info() *rules.ScenarioInfo {
	return &rules.ScenarioInfo{Seats: []rules.SeatInfo{{Seat: "red", Title: "Red"}}}
}

func (*duelScenario) AskTerms() Terms {
	places := syntax.NewNames[string]("place")
	for _, name := range []string{"Poland", "Bay of Biscay", "Trinidad and Tobago", "Alaska"} {
		places.Add(name, name)
	}
	return Terms{
		Topics:   []Topic{{Name: "losses", Synonyms: []string{"lose", "casualties"}}, {Name: "retreat", Synonyms: []string{"retreating"}}, {Name: "advance"}},
		Currency: "IPC", HasOdds: true, FindPlace: syntax.ByName(places.Find),
	}
}

func (d *duel) Apply(f rules.Fact) error {
	d.scores = append(slices.Clip(d.scores), f.(scored).Points)
	return nil
}

func (d *duel) Clone() rules.Position { return new(*d) }

func (*duel) Parse(_ rules.Seat, line string) ([]rules.Order, error) {
	rest, attacks := strings.CutPrefix(line, "ATTACK ")
	place, terms, _ := strings.Cut(rest, " ")
	switch {
	case !attacks:
		return nil, rules.ErrNoOrder
	case terms != "" && terms != "retreat when 2 units left":
		return nil, rules.Refuse("", "Those are no terms.")
	}
	return []rules.Order{{Text: line, Claims: []string{place}, Places: []string{place}}}, nil
}

func (d *duel) ResolveAsking(r *rules.Resolution, asker *Asker) {
	for round := 1; round <= 3; round++ {
		r.Rule(rules.Ruling{Text: fmt.Sprint("Round ", round)}, scored{r.Roll(dice.Label{Round: round}, 1000) + *d.bonus})
		if o := (Occasion{Seat: "red", Topic: "retreat", Place: "Poland", Round: round, Routine: true}); round < 3 && asker.Wants(o) {
			if answer, given := asker.Put(o, Question{Choices: []Choice{{Line: "fight on"}, {Line: "retreat"}}}, func(*Question) {}); given && answer.Choice == 1 {
				return
			}
		}
	}
}

// duelGame plays phases, each with a key of its own.
type duelGame struct {
	t        *testing.T
	scenario *duelScenario
	position rules.Position
	earlier  []rules.Played
}

func newDuel(t *testing.T) *duelGame {
	t.Helper()
	s := &duelScenario{}
	return &duelGame{t: t, scenario: s, position: Wrap(s).Open()}
}

func phaseKey(phase int) dice.Key { return dice.NewKey([]byte{byte(phase)}) }

func (g *duelGame) play(line string) []rules.Ruling {
	g.t.Helper()
	orders, err := g.position.Parse("red", line)
	if err != nil {
		g.t.Fatal(err)
	}
	played := rules.Played{Options: rules.Options{switchOption: "on"}, Orders: map[rules.Seat][]rules.Order{"red": orders}}
	rulings, err := rules.Resolution{Options: played.Options, Orders: played.Orders, Earlier: g.earlier}.Play(g.position, phaseKey(len(g.earlier)))
	if err != nil {
		g.t.Fatal(err)
	}
	for _, r := range rulings {
		played.Dice = append(played.Dice, r.Dice...)
	}
	g.earlier = append(g.earlier, played)
	return rulings
}

func (g *duelGame) wantScores(want ...int) {
	g.t.Helper()
	if d, _ := rules.As[*duel](g.position); !slices.Equal(d.scores, want) {
		g.t.Errorf("the scores are %v, want %v", d.scores, want)
	}
}

func die(phase, round int) int {
	return phaseKey(phase).Roll(dice.Label{Round: round}.In(""), 1000).Value
}

func TestEachRoundAfterAQuestionHasTheDiceOfItsOwnPhase(t *testing.T) {
	g := newDuel(t)
	g.play("ATTACK Poland ask me")
	g.wantScores(die(0, 1))
	g.play("fight on")
	g.play("fight on")
	if g.wantScores(die(0, 1), die(1, 2), die(2, 3)); Waits(g.position) {
		t.Error("a question still waits")
	}
	for phase, played := range g.earlier {
		if len(played.Dice) != 1 {
			t.Errorf("phase %d tells the dice %v", phase, played.Dice)
		}
	}
}

func TestAPhaseThatNewRulesCannotResumeIsPlayedAgainWithItsDiceAndAnswers(t *testing.T) {
	g := newDuel(t)
	g.play("ATTACK Poland ask me")
	g.play("fight on")
	g.scenario.bonus = 1
	rulings := g.play("retreat")
	g.wantScores(die(0, 1)+1, die(1, 2)+1)
	if Waits(g.position) || !strings.Contains(rulings[0].Text, "rules changed") || len(g.earlier[2].Dice) > 0 {
		t.Errorf("it went on with %+v", rulings)
	}
}
