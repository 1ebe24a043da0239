package engine

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
)

// A key can be stolen, and a From line forged. So a key alone does only what can be
// undone. The rest waits for a reply to a question that only the sender's mailbox gets.

// keyDoubt returns the reason to ask about a command that is yet to run, or nil.
func keyDoubt(h *mailHandler, c command.Command) outcome.News {
	g := h.tx.Game
	if !h.mail.Forgeable || c.Confirmed && h.mail.ByTicket || h.tx.Dry || h.author == game.ByAgreement {
		return nil
	}
	commands, doubt := []command.Command{c}, outcome.Irreversible{}
	switch p := g.OpenProposal(); {
	case c.Verb == command.Agree && p != nil:
		commands, doubt.Proposal = nil, p.Commands
		for _, line := range p.Commands {
			commands = append(commands, command.Parse(line))
		}
	case c.Verb == command.Propose:
		commands[0] = command.Parse(c.Args)
	case c.Verb == command.Admit:
		request, _ := requestMeant(h, c) // admit refuses the command if there is none
		if doubt.Asker = request.Address; request.Seat != "" {
			doubt.Seat = g.Info.SeatTitle(request.Seat)
		}
	}
	if !slices.ContainsFunc(commands, func(c command.Command) bool { return isIrreversible(h, c) }) {
		return nil
	}
	return doubt
}

// warnings returns what the sender would be told of commands that cannot be undone, had
// their mail been proven. The one CONFIRM that proves it carries them out too.
func warnings(h *mailHandler, commands []command.Command) []outcome.News {
	g, from := h.tx.Game, h.mail.From
	if !g.Roster.Has(from) {
		return nil
	}
	var quitting, irreversible []outcome.News
	for _, c := range commands {
		doubt, ok := keyDoubt(h, c).(outcome.Irreversible)
		if !ok || permit(h, c) != nil {
			continue
		}
		if slices.Contains([]command.Verb{command.Resign, command.Concede, command.EndGame}, c.Verb) || c.Verb == command.Leave && from == g.Roster.Gamemaster {
			quitting = append(quitting, outcome.Quitting{Verb: c.Verb, Seats: g.Info.SeatTitles(h.senderSeats()), InTeam: allShared(&g.Roster, h.senderSeats())})
		}
		if doubt.Keyless = h.mail.Alias == "" && !h.mail.KeyReplaced; len(irreversible) == 0 {
			irreversible = append(irreversible, doubt)
		}
	}
	return append(lo.Uniq(quitting), irreversible...)
}

// isIrreversible leaves out the harmless uses of an irreversible verb.
func isIrreversible(h *mailHandler, c command.Command) bool {
	g := h.tx.Game
	switch c.Verb {
	case command.Draw, command.Concede, command.Publish:
		return c.SaysYes()
	case command.Leave:
		if len(g.Roster.PlayingFor(h.mail.From)) > 0 {
			return false
		}
		return h.mail.From == g.Roster.Gamemaster || !g.Roster.IsOfficial(h.mail.From) && len(h.senderSeats()) > 0
	case command.Adjust, command.Option, command.Process: // only an official can undo these without the thief's vote
		return len(g.Roster.Officials()) == 0
	case command.Seat: // a seat has secrets once it has a player
		typed, _, _ := strings.Cut(c.Args, " ")
		seats, _ := argument.SeatOrSide(g.Scenario, typed) // assignSeat refuses the command if there are none
		return g.Started() || len(g.Roster.PlayersOf(seats...)) > 0
	case command.Substitute:
		return !c.CallsOff()
	}
	return c.Verb.Is(command.Irreversible) && !strings.HasSuffix(strings.ToLower(c.Args), " off")
}

// wasShown reports whether the sender was asked about a command after that event, and with it in view.
func wasShown(h *mailHandler, c command.Command, event int) bool {
	return c.Confirmed && slices.Contains(h.mail.Held.Shown, doubtKey) && h.mail.Held.Events >= event
}
