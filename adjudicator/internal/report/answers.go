package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/report/help"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// answerAll replies to a mail's questions, and returns the refusals of those that it cannot.
func answerAll(r reader, questions []outcome.Answer) (answers []view.Section, refused []view.Ruling) {
	for _, q := range questions {
		var sections []view.Section
		err := q.Refusal
		if err == nil {
			sections, err = answer(reader{address: r.address, view: q.View, now: r.now}, q.Query)
		}
		if err != nil {
			refused = append(refused, rules.AsRefusal(err).Verdict(q.Line))
		} else {
			answers = append(answers, sections...)
		}
	}
	return answers, refused
}

func answer(r reader, query outcome.Query) ([]view.Section, error) {
	v := r.view
	switch q := query.(type) {
	case outcome.HelpQuery:
		return help.Answer(v, r.address, q)
	case outcome.RuleQuery:
		return help.Rules(v, q)
	case outcome.ScenariosQuery:
		return []view.Section{scenarioList(q.Scenarios)}, nil
	case outcome.GamesQuery:
		return gameList(r.address, q.Games), nil
	case outcome.PositionQuery:
		return answerPosition(v, q)
	case outcome.SeatingQuery:
		return []view.Section{seating(r)}, nil
	case outcome.ObserversQuery:
		return observerList(r), nil
	case outcome.HistoryQuery:
		return history(r), nil
	case outcome.ReplayQuery:
		replay, err := Replay(v, q.Turn, q.Phase)
		return append(replay.Report.Sections, compose.Section("The dice", compose.Lines(replay.Report.Footer...))), err
	case outcome.RulingQuery:
		return replayRuling(v, q), nil
	case outcome.BookQuery:
		return bookOfRulings(v), nil
	case outcome.LuckQuery:
		return []view.Section{luckSoFar(v)}, nil
	}
	panic(fmt.Sprintf("no answer to %T", query))
}

func answerPosition(v *game.View, q outcome.PositionQuery) ([]view.Section, error) {
	position, seat := v.Position(), v.SeatContext(q.Seat)
	if q.Words != "" || q.Question == rules.AskOdds {
		return rules.Answer(position, seat, q.Question, q.Words)
	}
	m := rules.Map(position, seat)
	sections := []view.Section{compose.Section("", view.Block{Map: m})}
	if q.Question == rules.AskStatus || m == nil { // without a map, words must do
		sections = append(sections, position.Describe(seat)...)
	}
	return sections, nil
}

func scenarioList(scenarios []outcome.Scenario) view.Section {
	items := lo.Map(scenarios, func(s outcome.Scenario, _ int) string {
		fog := lo.Ternary(lo.HasKey(s.Info.Defaults(), rules.FogOption), " It can be played with fog of war.", "")
		return fmt.Sprintf("%s: %s. %s Seats: %s.%s", s.Name, s.Info.Title, s.Info.Summary, prose.And(s.Info.SeatNames()), fog)
	})
	return compose.Section("Scenarios", compose.List(items...), compose.Text("PLAY and a scenario's name starts a game against the stand-in. CREATE, a name for the game and a scenario's name sets one up for friends."))
}

func gameList(address string, games []outcome.Listing) []view.Section {
	var own, open [][]string
	for _, g := range games {
		if slices.Contains(g.People, address) {
			own = append(own, []string{g.Name, g.Scenario, g.Stage})
		}
		if len(g.FreeSeats) > 0 && !g.Over {
			open = append(open, []string{g.Name, g.Scenario, strings.Join(g.FreeSeats, ", ")})
		}
	}
	next := compose.Text("No game has a free seat. SCENARIOS lists what you could CREATE.")
	if len(open) > 0 {
		next = compose.Text("To take a seat, write: JOIN %s", open[0][0])
	}
	return []view.Section{
		compose.Section("Your games", compose.Table([]string{"Game", "Scenario", "Stage"}, own)),
		compose.Section("Free seats", compose.Table([]string{"Game", "Scenario", "Free"}, open), next),
	}
}

func history(r reader) []view.Section {
	rows := lo.Map(phaseSummaries(r.view), func(p view.PhaseSummary, _ int) []string { return []string{strconv.Itoa(p.Number), p.Name, p.State} })
	var acts []string
	for _, act := range r.view.Book() {
		if act.Phase > 0 || r.takesPart() { // the set-up names addresses
			acts = append(acts, act.Citation())
		}
	}
	return []view.Section{
		compose.Section("Phases", compose.Table([]string{"Phase", "Name", "State"}, rows), compose.Text("REPLAY PHASE and a number shows any of them.")),
		compose.Section("The gamemaster's acts", compose.List(acts...)),
	}
}

func luckSoFar(v *game.View) view.Section {
	luck, rolls := luckTally{}, 0
	for _, p := range v.Phases.Live() {
		outcomes := v.Outcomes(p)
		luck.add(outcomes)
		rolls += len(game.DiceOf(outcomes))
	}
	var rows [][]string
	for _, id := range v.Roster.AllSeats() {
		expected, scored := hits(luck[id].Expected), hits(luck[id].Scored)
		rows = append(rows, []string{v.Info.SeatTitle(id), fmt.Sprintf("%.1f", expected), fmt.Sprintf("%.0f", scored), fmt.Sprintf("%+.1f", scored-expected)})
	}
	return compose.Section("Luck", compose.Table([]string{"Seat", "Expected", "Rolled", "Luck"}, rows),
		compose.Text("Hits on the enemy, against the mean of all possible rolls. Rolls so far, abandoned phases aside: %d. HELP DICE says how to check them.", rolls))
}

// luckTally sums each seat's luck.
type luckTally map[rules.Seat]rules.Luck

func (t luckTally) add(outcomes []game.Ruling) {
	for _, r := range outcomes {
		for _, luck := range r.Outcome.Luck {
			sum := t[luck.Seat]
			t[luck.Seat] = rules.Luck{Expected: sum.Expected + luck.Expected, Scored: sum.Scored + luck.Scored}
		}
	}
}

// hits converts the hundredths in which luck is counted.
func hits(hundredths int) float64 { return float64(hundredths) / 100 }
