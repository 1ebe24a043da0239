package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

// welcome briefs someone who has just come to a running game.
func welcome(r reader, w *outcome.Welcome) []view.Section {
	v := r.view
	sections := []view.Section{compose.Section("Welcome to "+v.Info.Title, compose.Text("%s", v.Info.Summary))}
	for i, id := range r.seats() {
		seat := v.Info.Seat(id)
		sample := "These lines do not fit the present phase, but show what a turn looks like:"
		if slices.Contains(w.SampleFits, id) {
			sample = "Your first mail could be:"
		}
		briefing := compose.Section("You play "+seat.Title, compose.Text("%s", seat.Briefing),
			compose.Text("To play, reply to the judge's latest mail with one order a line. %s", sample),
			compose.Lines(append(slices.Clip(seat.Sample), "DONE")...))
		if i > 0 {
			sections = append(sections, compose.Ranked(view.Useful, briefing)...)
			continue
		}
		sections = append(sections, briefing, compose.Section("", compose.Text("Every mail gets a receipt. If an order is refused, the others stay on file and no die is rolled. "+
			"CHECK on a line of its own tries orders without filing them. TIMEZONE and your city puts deadlines in your own time.")))
	}
	if len(v.Roster.PlayingFor(r.address)) > 0 {
		sections = append(sections, compose.Section("", compose.Text("As a substitute you give the orders, but cannot resign, concede or agree to a draw. LEAVE hands the seat back early.")))
	}
	if slices.ContainsFunc(r.seats(), func(id rules.Seat) bool { return v.Roster.Seat(id).Shared() }) {
		sections = append(sections, compose.Section("", compose.Text("You play in a team, and get a copy of the others' orders. PRESS TO team writes to them. "+
			"TEAM ALL makes DONE need all of you, and TEAM ANY just one.")))
	}
	switch {
	case r.isOfficial():
		sections = append(sections, compose.Section("", compose.Text("You can rule on this game by replying to any of its mails: HELP GAMEMASTER.")))
	case !r.takesPart():
		sections = append(sections, compose.Section("", compose.Text("You are an observer. Reply LEAVE to stop these reports.")))
	}
	sections = append(sections, fogBriefing(r), compose.Section("Reading the map", view.Block{Text: v.Info.Counters}))
	if v.End == nil {
		sections = append(sections, compose.Section("Pace", compose.Text("%s", schedule(outcome.ScheduleFor(v, r.address), r.now))))
	}
	return append(sections, compose.Ranked(view.Useful, seating(r))...)
}

func schedule(s outcome.Schedule, now time.Time) string {
	const maxLength = 50 * when.MaxLength // far short of overflowing
	text := fmt.Sprintf("A seat has %s for its turn, and then %s of grace.", when.Length(s.Pace), when.Length(s.Grace))
	if s.TurnsLeft == 0 {
		return text + " The game has no last round."
	}
	end := now.Add(min(time.Duration(s.TurnsLeft), maxLength/s.Pace) * s.Pace)
	return text + " If every turn takes its full time, the game ends by " + end.In(s.Zone).Format("2 January 2006") + "."
}

// seating lists who plays what. Observers are shown no addresses.
func seating(r reader) view.Section {
	v := r.view
	var rows [][]string
	add := func(part, address string) {
		if !r.takesPart() {
			address = "taken"
		}
		rows = append(rows, []string{part, address})
	}
	for _, s := range v.Roster.Seats {
		switch {
		case s.StandIn:
			rows = append(rows, []string{string(s.ID), "the stand-in"})
		case s.Free():
			rows = append(rows, []string{string(s.ID), "free"})
		default:
			for _, address := range s.Holders {
				add(string(s.ID), address)
			}
			for _, address := range lo.Without(v.Roster.OnDuty(s.ID), s.Holders...) {
				add(string(s.ID)+" (substitute)", address)
			}
		}
	}
	for _, address := range v.Roster.Officials() {
		if address == v.Roster.Gamemaster {
			add("gamemaster", address)
		} else {
			add("deputy", address)
		}
	}
	var next view.Block
	switch free := v.Roster.FreeSeats(); {
	case v.Started():
	case len(free) > 0 && r.isOfficial():
		next = compose.Text("Fill each free seat with SEAT %s and an address or STAND-IN, or have a friend send the judge JOIN %s. Then write START.", free[0], v.Name)
	case r.isOfficial():
		next = compose.Text("Every seat is filled. START opens the game; before that, you can set PACE, GRACE and any OPTION.")
	default:
		next = compose.Text("The first report comes when the gamemaster starts the game. A player can set STANDING orders already.")
	}
	return compose.Section("At the table", compose.Table(nil, rows), next)
}
