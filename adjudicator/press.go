package adjudicator

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const longestPress = 20_000 // bytes

func (r *reading) press(c command) error {
	g, from := r.g, r.mail.From
	if !g.takesPart(from) {
		return rules.Refuse("", "An observer cannot send press.")
	}
	to, whom, inline := g.everyone(), "everyone", c.args
	if c.is("PRESS") {
		words := strings.SplitN(c.args, " ", 2)
		if len(words) < 2 || !strings.EqualFold(words[0], "to") {
			return usage(c)
		}
		var named string
		var err error
		named, inline, _ = strings.Cut(words[1], ":")
		if to, whom, err = r.audience(named); err != nil {
			return err
		}
	}
	message := []string{strings.TrimSpace(inline)}
	for _, line := range c.press {
		message = append(message, cmp.Or(line.Typed, line.Text))
	}
	body := strings.Trim(strings.Join(message, "\n"), "\n")
	switch to = without(to, from); {
	case strings.TrimSpace(body) == "":
		return rules.Refuse("", "The message is empty. Write it on the lines below, and close it with END PRESS.")
	case len(body) > longestPress || len(c.press) > mostLines:
		return rules.Refuse("", "A message can have %d characters and %d lines at most.", longestPress, mostLines)
	case len(to) == 0:
		return rules.Refuse("", "Nobody would read it: no other person plays %s.", whom)
	}

	sender, answer := "the gamemaster", "gamemaster"
	if own := g.seatsOf(from); len(own) > 0 {
		id := own[0]
		if slices.Contains(own, r.as) {
			id = r.as
		}
		sender, answer = g.title(id), string(id)
	}
	r.emit(pressSent{From: sender, To: whom})
	r.tell(to, "press from "+sender, compose.Text("Press from %s to %s:", sender, whom), compose.Quote(strings.Split(body, "\n")...))
	r.tell(slices.DeleteFunc(to, func(a string) bool { return !g.takesPart(a) }), "",
		compose.Text("To answer, write PRESS TO %s, your message, and END PRESS, each on lines of their own.", answer))
	return r.accept(c, "Sent to %s: %s", whom, prose.Quote(strings.Join(strings.Fields(body), " ")))
}

// audience reads "japan", "allies", "gamemaster" or a list of them.
func (r *reading) audience(named string) (to []string, whom string, err error) {
	g := r.g
	var names []string
	for name := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(named), " and ", ","), ",") {
		switch name = strings.TrimPrefix(strings.TrimSpace(name), "the "); name {
		case "gamemaster", "gm", "master":
			to, names = append(to, g.officials()...), append(names, "the gamemaster")
		case "all", "everyone":
			to, names = append(to, g.everyone()...), append(names, "everyone")
		case "allies":
			own := r.seatMeant()
			if own == "" {
				return nil, "", rules.Refuse("", "You hold no seat, so you have no allies. Name the seats.")
			}
			for _, id := range g.side(own) {
				to = append(to, g.seat(id).address)
			}
			names = append(names, "its allies")
		default:
			id, err := g.scenario.findSeat(name)
			if err != nil {
				return nil, "", rules.Refuse("", "%v The message goes on the next line, or after a colon.", err)
			}
			to, names = append(to, g.seat(id).address), append(names, g.title(id))
		}
	}
	return distinct(to), prose.And(names), nil
}

// side lists a seat and its allies.
func (g *Game) side(id rules.Seat) []rules.Seat {
	return g.seatsWhere(func(s *seat) bool { return g.sheet().Seat(s.id).Side == g.sheet().Seat(id).Side })
}
