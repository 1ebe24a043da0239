package adjudicator

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (r *reading) standing(c command) error {
	g := r.g
	seats := []rules.Seat{r.seatMeant()}
	if r.as == "" { // whichever of the sender's seats it makes sense for
		seats = append(seats, slices.DeleteFunc(g.seatsOf(r.mail.From), func(id rules.Seat) bool { return id == seats[0] })...)
	}
	switch strings.ToLower(c.args) {
	case "":
		if r.proxy && !r.trusts(seats[0]) {
			return rules.Refuse("", "You hold a seat, so you cannot see another's standing orders.")
		}
		r.standingOf = append(r.standingOf, seats...)
		return nil
	case "default", "defaults", "clear", "reset":
		r.setStanding(c, standingSet{Seat: seats[0]}, "All standing orders are back at their defaults.")
		return nil
	}
	var refusal error
	for _, id := range seats {
		standing, err := g.position.ParseStanding(id, c.args)
		if err == nil {
			c.text = "STANDING " + standing.Text
			r.setStanding(c, standingSet{Seat: id, Standing: standing}, "It is secret, and holds until you change it.")
			return nil
		}
		if refusal == nil {
			refusal = err
		}
	}
	return refusal
}

func (r *reading) setStanding(c command, set standingSet, note string) {
	r.emit(set)
	if len(r.g.seatsOf(r.mail.From)) > 1 && r.as == "" {
		note += fmt.Sprintf(" That is for %s alone. For another seat, write AS and its name above the line.", r.g.title(set.Seat))
	}
	accepted := view.Ruling{Order: c.text, Text: note}
	r.accepted = append(r.accepted, accepted)
	if r.proxy {
		r.tellSeat(set.Seat, "standing orders set for you", compose.Rulings(accepted))
	}
}

// standingSection lists a seat's standing orders, with the defaults.
func (g *Game) standingSection(id rules.Seat, explained bool) view.Section {
	own := g.seat(id).standing
	var items []string
	for _, topic := range g.sheet().Seat(id).Standing {
		item := "STANDING " + topic.Default + " (the default)."
		if given, ok := own.On(topic.Topic); ok && given != topic.Default {
			item = "STANDING " + given + " (the default is: " + topic.Default + ")."
		}
		if explained {
			item += " " + topic.Help
		}
		items = append(items, item)
	}
	for _, s := range own { // those for one place or unit
		if !slices.ContainsFunc(g.sheet().Seat(id).Standing, func(t rules.StandingTopic) bool { return t.Topic == s.Topic }) {
			items = append(items, "STANDING "+s.Text+".")
		}
	}
	return compose.Section("Standing orders: "+g.title(id), compose.List(items...))
}
