package adjudicator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// inquire answers STATUS, MAP and ODDS, from the asker's own brief.
func (r *reading) inquire(question rules.Question, words string) error {
	g := r.g
	id := r.seatMeant()
	if id != "" && !r.trusts(id) {
		id = g.viewpoint(r.mail.From)
	}
	if pleasantry.MatchString(words) {
		words = ""
	}
	switch {
	case words == "" && question == rules.AskStatus && g.started():
		r.full = &briefing{}
		if g.isOfficial(r.mail.From) {
			return r.answer(g.seating(r.mail.From))
		}
		return nil
	case words == "" && question != rules.AskOdds:
		sections := []view.Section{compose.Section("", view.Block{Map: rules.Map(g.position, g.brief(id))})}
		if question == rules.AskStatus {
			sections = append(sections, g.position.Describe(g.brief(id))...)
		}
		return r.answer(sections...)
	}
	sections, err := rules.Answer(g.position, g.brief(id), question, words)
	if err != nil {
		return err
	}
	return r.answer(sections...)
}

// resend tells again what has happened since the asker last acted.
func (r *reading) resend(command) error {
	g := r.g
	if !g.started() {
		return rules.Refuse("", "There is no report yet: the game has not started.")
	}
	resolved := g.sinceLastTurn(r.mail.From)
	r.full = &briefing{resolved: resolved, welcome: len(resolved) == 0}
	return nil
}

func (r *reading) history(command) error {
	g := r.g
	live := g.live()
	var rows [][]string
	for _, p := range g.phases {
		rows = append(rows, []string{strconv.Itoa(p.number), p.name, p.state(slices.Contains(live, p))})
	}
	var acts []string
	for _, act := range g.acts {
		if act.Phase > 0 || g.takesPart(r.mail.From) { // the set-up names addresses
			acts = append(acts, g.cite(act))
		}
	}
	return r.answer(
		compose.Section("Phases", compose.Table([]string{"Phase", "Name", "State"}, rows), compose.Text("REPLAY PHASE and a number shows any of them.")),
		compose.Section("The gamemaster's acts", compose.List(acts...)))
}

func (p *phase) state(live bool) string {
	state := prose.Count(len(p.outcomes()), "ruling")
	switch {
	case !live:
		state = "abandoned"
	case !p.closed:
		state = "open"
	case p.decision == nil:
		state = "not resolved"
	}
	if p.redoes != 0 {
		state += fmt.Sprintf(", phase %d again", p.redoes)
	}
	return state
}

func (r *reading) luckSoFar(command) error {
	g := r.g
	expected, scored := map[rules.Seat]int{}, map[rules.Seat]int{}
	dice := 0
	for _, p := range g.live() {
		dice += len(p.dice())
		for _, luck := range p.luck() {
			expected[luck.Seat] += luck.Expected
			scored[luck.Seat] += luck.Scored
		}
	}
	var rows [][]string
	for _, s := range g.seats {
		e, got := float64(expected[s.id])/100, float64(scored[s.id])/100
		rows = append(rows, []string{g.title(s.id), fmt.Sprintf("%.1f", e), fmt.Sprintf("%.0f", got), fmt.Sprintf("%+.1f", got-e)})
	}
	return r.answer(compose.Section("Luck", compose.Table([]string{"Seat", "Expected", "Rolled", "Luck"}, rows),
		compose.Text("Hits on the enemy, against the mean of all possible rolls. Rolls so far, abandoned phases aside: %d. HELP DICE says how to check them.", dice)))
}

func (r *reading) scenarios(command) error {
	var items []string
	for _, name := range r.host.Library.Names() {
		if s, err := r.host.Library.Scenario(name); err == nil {
			sheet := s.rules.Info()
			items = append(items, fmt.Sprintf("%s: %s. %s Seats: %s.", name, sheet.Title, sheet.Summary, prose.And(s.seatNames())))
		}
	}
	return r.answer(compose.Section("Scenarios", compose.List(items...), compose.Text("CREATE, a name for the game and a scenario's name sets one up.")))
}

func (r *reading) ownGames() []Summary {
	return slices.DeleteFunc(r.host.Games(), func(s Summary) bool { return !slices.Contains(s.People, r.mail.From) })
}

func (r *reading) listGames(command) error {
	var own, open [][]string
	for _, s := range r.host.Games() {
		if slices.Contains(s.People, r.mail.From) {
			own = append(own, []string{s.Name, s.Scenario, s.Stage})
		}
		if len(s.FreeSeats) > 0 && !s.Over {
			open = append(open, []string{s.Name, s.Scenario, strings.Join(s.FreeSeats, ", ")})
		}
	}
	next := compose.Text("No game has a free seat. SCENARIOS lists what you could CREATE.")
	if len(open) > 0 {
		next = compose.Text("To take a seat, write: JOIN %s", open[0][0])
	}
	return r.answer(compose.Section("Your games", compose.Table([]string{"Game", "Scenario", "Stage"}, own)),
		compose.Section("Free seats", compose.Table([]string{"Game", "Scenario", "Free"}, open), next))
}

func whichGame(own []Summary) error {
	if len(own) == 0 {
		return rules.Refuse("", "This address has no game here. LIST shows those that you can join, and HELP how to create one.")
	}
	var choices []string
	for _, s := range own {
		choices = append(choices, "GAME "+s.Name)
	}
	return rules.Refuse("", "The judge cannot tell which game this is for. Reply to one of that game's mails, or begin with the line %s.", prose.Or(choices))
}

func (r *reading) noSuchGame(name string) error {
	names := syntax.NewNames[string]("game")
	for _, s := range r.host.Games() {
		if len(s.FreeSeats) > 0 || slices.Contains(s.People, r.mail.From) {
			names.Add(s.Name, s.Name)
		}
	}
	meant, err := names.Find(name)
	if err == nil {
		err = rules.Refuse("", "There is no game called %s. Did you mean %s?", prose.Quote(name), meant)
	}
	return rules.Refuse("", "%v LIST shows your games, and those with a free seat.", err)
}
