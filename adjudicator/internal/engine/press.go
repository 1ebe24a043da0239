package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const maxPressBytes = 20_000

// sendPress runs PRESS and BROADCAST.
func sendPress(h *mailHandler, c command.Command) error {
	g, from := h.tx.Game, h.mail.From
	if !g.Roster.TakesPart(from) {
		return rules.Refuse("", "An observer cannot send press.")
	}
	to, whom, inline := g.Roster.Everyone(), "everyone", c.Args
	if c.Verb == command.Press {
		first, rest, ok := strings.Cut(c.Args, " ")
		if !ok || !strings.EqualFold(first, "to") {
			return c.Misused()
		}
		var named string
		var err error
		named, inline, _ = strings.Cut(rest, ":")
		if to, whom, err = parseAudience(h, named); err != nil {
			return err
		}
	}
	message := []string{strings.TrimSpace(inline)}
	for _, line := range c.Message {
		message = append(message, cmp.Or(line.Typed, line.Text))
	}
	body := strings.Trim(strings.Join(message, "\n"), "\n")
	switch to = lo.Without(to, from); {
	case strings.TrimSpace(body) == "":
		return rules.Refuse("", "The message is empty. Write it on the lines below, and close it with END PRESS.")
	case len(body) > maxPressBytes || len(c.Message) > maxLines:
		return rules.Refuse("", "A message can have %d characters and %d lines at most.", maxPressBytes, maxLines)
	case len(to) == 0:
		return rules.Refuse("", "Nobody would read it: no other person plays %s.", whom)
	}

	sender, replyTo := "the gamemaster", "gamemaster"
	var team []string
	if own := h.senderSeats(); len(own) > 0 {
		id := own[0]
		if slices.Contains(own, h.as) {
			id = h.as
		}
		sender, replyTo, team = g.Info.SeatTitle(id), string(id), g.Roster.PlayersOf(id)
	}
	h.tx.Emit(game.PressSent{From: sender, To: whom})
	for _, reader := range to {
		press := outcome.Press{From: sender, To: whom, Lines: strings.Split(body, "\n")}
		if len(team) > 1 && g.Roster.TakesPart(reader) {
			press.Writer = from
		}
		h.tx.Tell([]string{reader}, press)
	}
	h.tx.Tell(lo.Filter(to, func(address string, _ int) bool { return g.Roster.TakesPart(address) }), outcome.PressAnswerable{ReplyTo: replyTo})
	return h.accept(c, "Sent to %s: %s", whom, prose.Quote(strings.Join(strings.Fields(body), " ")))
}

// parseAudience reads "japan", "allies", "gamemaster" or a list of them.
func parseAudience(h *mailHandler, named string) (to []string, whom string, err error) {
	g := h.tx.Game
	var names []string
	for name := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(named), " and ", ","), ",") {
		switch name = strings.TrimPrefix(strings.TrimSpace(name), "the "); name {
		case "gamemaster", "gm", "master":
			to, names = append(to, g.Roster.Officials()...), append(names, "the gamemaster")
		case "all", "everyone":
			to, names = append(to, g.Roster.Everyone()...), append(names, "everyone")
		case "allies", "team", "my team", "our team":
			own := h.seat()
			if own == "" {
				return nil, "", rules.Refuse("", "You hold no seat, so you have no allies. Name the seats.")
			}
			if name == "allies" {
				to, names = append(to, g.Roster.PlayersOf(g.Info.SideOf(own)...)...), append(names, "its allies")
			} else {
				to, names = append(to, g.Roster.PlayersOf(own)...), append(names, "its team")
			}
		default:
			id, err := g.Scenario.FindSeat(name)
			if err != nil {
				return nil, "", rules.Refuse("", "%v The message goes on the next line, or after a colon.", err)
			}
			to, names = append(to, g.Roster.PlayersOf(id)...), append(names, g.Info.SeatTitle(id))
		}
	}
	return game.People(to), prose.And(names), nil
}
