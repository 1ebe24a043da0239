package engine

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// The commands that give and take seats and roles.

const maxDeputies = 5

func assignSeat(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	typed, who, ok := strings.Cut(c.Args, " ")
	if !ok {
		return c.Misused()
	}
	id, err := g.Scenario.FindSeat(strings.TrimSuffix(typed, ":"))
	if err != nil {
		return err
	}
	filled, title := game.SeatFilled{Seat: id}, g.Info.SeatTitle(id)
	did := "gave " + title + " to a new player"
	switch strings.Join(syntax.FoldedWords(who), "") {
	case "standin":
		filled.StandIn, did = true, "gave "+title+" to the stand-in"
	case "free", "open", "nobody":
		did = "freed the seat of " + title
	case "me":
		filled.Address = h.mail.From
	default:
		if filled.Address, err = parseAddress(who); err != nil {
			return err
		}
	}
	if old := g.Roster.Seat(id); old.Address == filled.Address && old.StandIn == filled.StandIn {
		return h.accept(c, "That is how it is already.")
	}
	if !g.Started() && filled.Address != "" {
		did = "gave " + title + " to " + filled.Address
	}
	h.enact(c, game.GamemasterRuled{Text: did})
	play.FillSeat(h.tx, filled)
	return nil
}

func join(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	if isUnseen(h, c) {
		return enterUnseen(h, c)
	}
	if !g.Exists() || c.Args == "" {
		return c.Misused()
	}
	_, typed, _ := strings.Cut(c.Args, " ")
	id, err := freeSeat(g, typed)
	if err != nil {
		return err
	}
	if g.NeedsAdmissionToSeat(h.mail.From) {
		return askAdmission(h, id)
	}
	h.tx.Tell(lo.Without(g.Roster.Everyone(), h.mail.From), outcome.SeatJoined{Seat: g.Info.SeatTitle(id)})
	play.FillSeat(h.tx, game.SeatFilled{Seat: id, Address: h.mail.From})
	return h.accept(c, "The seat of %s is yours.", g.Info.SeatTitle(id))
}

// freeSeat returns the seat that a JOIN names or, if it names none, the first that is free.
func freeSeat(g *game.Game, typed string) (rules.Seat, error) {
	free := g.Roster.FreeSeats()
	switch {
	case len(free) == 0 || g.End != nil:
		return "", rules.Refuse("", "The game %s has no free seat. OBSERVE %[1]s asks for its reports.", g.Name)
	case typed == "":
		return free[0], nil
	}
	id, err := g.Scenario.FindSeat(strings.TrimPrefix(strings.ToLower(typed), "as "))
	if err == nil && !g.Roster.Seat(id).Free() {
		return "", rules.Refuse("", "%s is taken. Still free: %s.", g.Info.SeatTitle(id), g.Info.SeatTitles(free))
	}
	return id, err
}

func setDeputy(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	address, dismissed, err := parseAddressOrOff(c.Args)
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
		h.enact(c, game.GamemasterRuled{Text: "named a deputy"})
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
	seats := h.senderSeats()
	if h.as != "" {
		seats = []rules.Seat{h.as}
	}
	if g.Started() {
		raise(h, c, doubtQuit, outcome.Quitting{Verb: command.Resign, Seats: g.Info.SeatTitles(seats)})
	}
	for _, id := range seats {
		h.tx.Tell(lo.Without(g.Roster.Everyone(), h.mail.From), outcome.SeatResigned{Seat: g.Info.SeatTitle(id), Game: g.Name, ID: id})
		play.FillSeat(h.tx, game.SeatFilled{Seat: id})
	}
	return h.accept(c, "The seat is free.")
}

func leave(h *mailHandler, c command.Command) error {
	g, from := h.tx.Game, h.mail.From
	switch {
	case !g.Roster.IsOfficial(from) && len(h.senderSeats()) > 0:
		if g.Started() {
			return rules.Refuse("", "You hold a seat. RESIGN frees it, and CONCEDE gives the game up.")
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
