package engine

import (
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// SUBSTITUTE, and the answer to its invitation. Until that is a yes, the invitation is all
// that the substitute gets of the game.

// addressAndRest cuts some words after the last that has an @.
var addressAndRest = regexp.MustCompile(`^(.*@[^\s,]*),? ?([^@]*)$`)

func nameSubstitute(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	seats, err := ownSeats(h, c)
	if err != nil {
		return err
	}
	players := []string{h.mail.From}
	if h.proxy {
		players = g.Roster.Seat(seats[0]).Holders
	}
	if c.CallsOff() {
		if !callOffSubstitutes(h, players...) {
			return h.accept(c, "No substitute is named.")
		}
		return nil
	}
	parts := addressAndRest.FindStringSubmatch(c.Args)
	switch _, err := openPhase(g); {
	case err != nil:
		return err
	case parts == nil || parts[2] == "":
		return c.Misused()
	case h.proxy && (len(players) != 1 || !h.viewer().Trusted(seats[0])):
		return rules.Refuse("", "The player must name this substitute: the seat is not one person's, or you may not see its secrets.")
	}
	address, err := argument.Address(parts[1])
	if err != nil {
		return err
	}
	span, err := argument.Span(parts[2], h.tx.Env.Now.In(g.Roster.Zone(h.mail.From)), command.Substitute)
	if err != nil {
		return err
	}
	return bookSubstitute(h, c, game.SubstituteNamed{Player: players[0], Substitute: address, From: span.From.UTC(), To: span.To.UTC()})
}

func bookSubstitute(h *mailHandler, c command.Command, named game.SubstituteNamed) error {
	g, now := h.tx.Game, h.tx.Env.Now
	old, exists := g.Roster.SubstitutionFor(named.Player)
	switch err := lineup.CheckSubstitute(g, named.Player, named.Substitute); {
	case err != nil:
		return err
	case g.Roster.TurnedAway(named.Substitute, now):
		return rules.Refuse("", "The gamemaster has turned %s away from this game.", named.Substitute)
	case old.Stage == game.Playing && (old.Substitute != named.Substitute || named.From.After(now)):
		return rules.Refuse("", "%s is the substitute now. Write SUBSTITUTE NO above this line to end that first.", old.Substitute)
	case old.Stage != game.Invited && old.Substitute == named.Substitute:
		h.tx.Emit(named)
		lineup.TakeEffect(h.tx, named.Player)
		return h.accept(c, "The dates are changed.")
	case h.invited:
		return rules.Refuse("", "A mail can invite one substitute.")
	case exists:
		lineup.End(h.tx, old, outcome.CalledOff)
	}
	h.invited = true
	h.tx.Emit(named)
	s, _ := g.Roster.SubstitutionFor(named.Player)
	h.tx.Send(invitation(g, s))
	return h.accept(c, "The judge has invited %s, and will tell everyone once they have replied CONFIRM. Until then the deadlines are yours.", s.Substitute)
}

func invitation(g *game.Game, s game.Substitution) outcome.Mail {
	return outcome.Mail{
		To: s.Substitute, View: g.View(game.PublicViewer()), Asks: &command.Held{Events: s.Event, Shown: []string{doubtInvited}},
		Content: outcome.Invitation{Player: s.Player, Seats: g.Info.SeatTitles(g.Roster.SeatsHeldBy(s.Player)), Span: s.Span, Zone: g.Roster.Zone(s.Player)},
	}
}

// callOffSubstitutes reports whether any of the players had one.
func callOffSubstitutes(h *mailHandler, players ...string) (had bool) {
	for _, player := range players {
		if s, ok := h.tx.Game.Roster.SubstitutionFor(player); ok {
			lineup.End(h.tx, s, outcome.CalledOff)
			had = true
		}
	}
	return had
}

// stepDown is a substitute's LEAVE.
func stepDown(h *mailHandler) {
	for _, player := range h.tx.Game.Roster.PlayingFor(h.mail.From) {
		s, _ := h.tx.Game.Roster.SubstitutionFor(player)
		lineup.End(h.tx, s, outcome.SteppedDown)
	}
}

// answersInvitation reports whether the mail is a reply to one.
func answersInvitation(h *mailHandler) bool {
	return h.mail.Proven && h.mail.Held != nil && slices.Contains(h.mail.Held.Shown, doubtInvited)
}

// invitationAnswered returns the substitution that the mail is a reply to, if that still waits.
func invitationAnswered(h *mailHandler) (game.Substitution, bool) {
	return lo.Find(h.tx.Game.Roster.Substitutions, func(s game.Substitution) bool {
		return answersInvitation(h) && s.Stage == game.Invited && s.Substitute == h.mail.From && s.Event == h.mail.Held.Events
	})
}

// answerInvitation runs the CONFIRM or the NO of someone who was asked to be a substitute.
func answerInvitation(h *mailHandler, yes bool) {
	c := command.Command{Verb: command.Substitute, Text: lo.Ternary(yes, "CONFIRM", "NO")}
	s, waits := invitationAnswered(h)
	switch err := lineup.CheckSubstitute(h.tx.Game, s.Player, s.Substitute); {
	case !waits || h.tx.Game.End != nil:
		h.refuse(c, rules.Refuse("", "That invitation no longer stands. If there is a later one, answer that."))
	case !yes:
		lineup.End(h.tx, s, outcome.SteppedDown)
	case err != nil:
		h.refuse(c, err)
	default:
		lineup.Accept(h.tx, s.Player)
	}
}
