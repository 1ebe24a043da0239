package adjudicator

import (
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

// welcome briefs someone who has just come to a running game.
func (g *Game) welcome(reader string, now time.Time) []view.Section {
	sheet := g.sheet()
	sections := []view.Section{compose.Section("Welcome to "+sheet.Title, compose.Text("%s", sheet.Summary))}
	for _, id := range g.seatsOf(reader) {
		seat := sheet.Seat(id)
		sections = append(sections, compose.Section("You play "+seat.Title, compose.Text("%s", seat.Briefing),
			compose.Text("To play, reply to the judge's latest mail with one order a line. %s", g.sampleLead(id)),
			compose.Lines(append(seat.Sample[:len(seat.Sample):len(seat.Sample)], "DONE")...),
			compose.Text("Every mail gets a receipt. If an order is refused, the others stay on file and no die is rolled. "+
				"CHECK on a line of its own tries orders without filing them. TIMEZONE and your city puts deadlines in your own time."),
		))
	}
	switch {
	case g.isOfficial(reader):
		sections = append(sections, compose.Section("", compose.Text("You can rule on this game by replying to any of its mails: HELP GAMEMASTER.")))
	case !g.takesPart(reader):
		sections = append(sections, compose.Section("", compose.Text("You are an observer. Reply LEAVE to stop these reports.")))
	}
	if g.end == nil {
		sections = append(sections, compose.Section("Pace", compose.Text("%s", g.schedule(reader, now))))
	}
	return append(sections, g.seating(reader))
}

// sampleLead offers a seat's sample turn for copying only if it would work now.
func (g *Game) sampleLead(id rules.Seat) string {
	orders := slices.DeleteFunc(slices.Clone(g.sheet().Seat(id).Sample), func(line string) bool { return readCommand(Line{Text: line}).verb != nil })
	if verdicts, err := g.Check(string(id), orders...); err != nil || len(verdicts) > 0 && verdicts[0].Refused {
		return "These lines do not fit the present phase, but show what a turn looks like:"
	}
	return "Your first mail could be:"
}

func (g *Game) schedule(reader string, now time.Time) string {
	const longest = 50 * when.Longest // far short of overflowing
	turns := time.Duration(g.position.Prompt(g.options).TurnsLeft)
	end := now.Add(min(turns, longest/g.pace) * g.pace)
	return fmt.Sprintf("A seat has %s for its turn, and then %s of grace. If every turn takes its full time, the game ends by %s.",
		when.Length(g.pace), when.Length(g.grace), end.In(g.zone(reader)).Format("2 January 2006"))
}

// seating lists who plays what. Observers are shown no addresses.
func (g *Game) seating(reader string) view.Section {
	var rows [][]string
	add := func(part, address string) {
		if !g.takesPart(reader) {
			address = "taken"
		}
		rows = append(rows, []string{part, address})
	}
	for _, s := range g.seats {
		switch {
		case s.standIn:
			rows = append(rows, []string{string(s.id), "the stand-in"})
		case s.free():
			rows = append(rows, []string{string(s.id), "free"})
		default:
			add(string(s.id), s.address)
		}
	}
	for _, address := range g.officials() {
		if address == g.gamemaster {
			add("gamemaster", address)
		} else {
			add("deputy", address)
		}
	}
	var next view.Block
	switch free := g.seatsWhere((*seat).free); {
	case g.started():
	case len(free) > 0 && g.isOfficial(reader):
		next = compose.Text("Fill each free seat with SEAT %s and an address or STAND-IN, or have a friend send the judge JOIN %s. Then write START.", free[0], g.name)
	case g.isOfficial(reader):
		next = compose.Text("Every seat is filled. START opens the game; before that, you can set PACE, GRACE and any OPTION.")
	default:
		next = compose.Text("The first report comes when the gamemaster starts the game. A player can set STANDING orders already.")
	}
	return compose.Section("At the table", compose.Table(nil, rows), next)
}
