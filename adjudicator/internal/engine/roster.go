package engine

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// The commands that give and take seats and roles.

const maxDeputies = 5

func join(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	if isUnseen(h, c) {
		return enterUnseen(h, c)
	}
	if !g.Exists() || c.Args == "" {
		return c.Misused()
	}
	_, typed, _ := strings.Cut(c.Args, " ")
	id, err := lineup.FreeSeat(g, typed)
	if err != nil {
		return err
	}
	if known := g.Roster.SeatsConfidedTo(h.mail.From); g.Started() && g.Opposed([]rules.Seat{id}, known) {
		return rules.Refuse("", "You have seen the secrets of %s, so only the gamemaster's SEAT, or the players' PROPOSE SEAT, can give you %s.",
			g.Info.SeatTitles(known), g.Info.SeatTitle(id))
	}
	if g.NeedsAdmissionToSeat(h.mail.From) {
		return askAdmission(h, id)
	}
	h.tx.Tell(lo.Without(g.Roster.Everyone(), h.mail.From), outcome.SeatJoined{Seat: g.Info.SeatTitle(id)})
	lineup.Fill(h.tx, lineup.Change{Seat: id, Holders: []string{h.mail.From}})
	return h.accept(c, "The seat of %s is yours.", g.Info.SeatTitle(id))
}

func setDeputy(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	address, dismissed, err := argument.AddressOrOff(c.Args)
	switch {
	case err != nil:
		return err
	case address == g.Roster.Gamemaster:
		return rules.Refuse("", "%s is the gamemaster.", address)
	case dismissed != slices.Contains(g.Roster.Deputies, address):
		return h.accept(c, "That is how it is already.")
	case dismissed:
		h.enact(c, game.GamemasterRuled{Text: "dismissed a deputy"})
		h.tx.Tell([]string{address}, outcome.DeputyDismissed{Game: g.Name})
		h.tx.Emit(game.PersonLeft{Address: address})
	case len(g.Roster.Deputies) >= maxDeputies:
		return rules.Refuse("", "A game can have %d deputies. DEPUTY address OFF dismisses one.", maxDeputies)
	default:
		h.enact(c, game.GamemasterRuled{Text: "named a deputy" + deputySight(g, address)})
		h.tx.Emit(game.RoleGiven{Address: address, Role: game.RoleDeputy})
		h.tx.Tell([]string{address}, outcome.DeputyNamed{Game: g.Name})
	}
	return nil
}

func resign(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	if g.End != nil {
		return rules.Refuse("", "The game is over.")
	}
	seats, err := ownSeats(h, c)
	if err != nil {
		return err
	}
	if g.Started() {
		raise(h, c, doubtQuit, outcome.Quitting{Verb: command.Resign, Seats: g.Info.SeatTitles(seats), InTeam: allShared(&g.Roster, seats) && !h.proxy})
	}
	others := lo.Without(g.Roster.Everyone(), h.mail.From)
	var changes []lineup.Change
	var playOn []rules.Seat
	for _, id := range seats {
		change := lineup.Change{Seat: id}
		if seat := g.Roster.Seat(id); seat.Shared() && !h.proxy {
			playOn, change.Holders = append(playOn, id), lo.Without(seat.Holders, h.mail.From)
		} else {
			h.tx.Tell(others, outcome.SeatResigned{Seat: g.Info.SeatTitle(id), Game: g.Name, ID: id})
		}
		changes = append(changes, change)
	}
	if len(playOn) > 0 {
		h.tx.Tell(others, outcome.MemberLeft{Seat: g.Info.SeatTitles(playOn)})
	}
	if lineup.Fill(h.tx, changes...); len(playOn) == len(seats) {
		return h.accept(c, "You have left the team, which plays on.")
	}
	return h.accept(c, "The seat is free.")
}

// ownSeats returns the seats that a command is for, which a substitute cannot give: the
// one that the mail names, or else all that the sender holds.
func ownSeats(h *mailHandler, c command.Command) ([]rules.Seat, error) {
	held := h.tx.Game.Roster.SeatsHeldBy(h.mail.From)
	switch {
	case h.proxy || slices.Contains(held, h.as):
		return []rules.Seat{h.as}, nil
	case h.as != "" || len(held) == 0:
		return nil, rules.Refuse("", "%s is for the seat's own player, and you are a substitute there. LEAVE hands the seat back.", c.Verb)
	}
	return held, nil
}

func allShared(r *game.Roster, seats []rules.Seat) bool {
	return lo.EveryBy(seats, func(id rules.Seat) bool { return r.Seat(id).Shared() })
}

func leave(h *mailHandler, c command.Command) error {
	g, from := h.tx.Game, h.mail.From
	switch {
	case len(g.Roster.PlayingFor(from)) > 0:
		stepDown(h)
		if g.Roster.Has(from) {
			return h.accept(c, "You are a substitute no longer, and keep your other part in the game.")
		}
	case !g.Roster.IsOfficial(from) && len(h.senderSeats()) > 0:
		if g.Started() {
			return rules.Refuse("", "You hold a seat. RESIGN %s, and CONCEDE gives the game up.", lo.Ternary(allShared(&g.Roster, h.senderSeats()), "leaves it to your team", "frees it"))
		}
		return resign(h, c)
	case from == g.Roster.Gamemaster:
		raise(h, c, doubtQuit, outcome.Quitting{Verb: command.Leave})
		h.tx.Emit(game.PersonLeft{Address: from})
		succeeded := len(g.Roster.Deputies) > 0
		if succeeded {
			h.tx.Emit(game.RoleGiven{Address: g.Roster.Deputies[0], Role: game.RoleGamemaster})
		}
		h.tx.Announce(outcome.GamemasterLeft{Succeeded: succeeded})
	case g.Roster.IsOfficial(from):
		h.tx.Emit(game.PersonLeft{Address: from})
		h.tx.Announce(outcome.DeputyLeft{})
	default:
		h.tx.Emit(game.PersonLeft{Address: from})
	}
	if len(h.senderSeats()) > 0 {
		return h.accept(c, "You stay on as a player.")
	}
	return h.accept(c, "You will get no more mail from this game.")
}
