// Package lineup is the steps by which people come to seats and leave them: alone, in a
// team, or as a substitute. As in package play, each is a function of a Tx, and returns an
// error only for a refusal.
package lineup

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// MaxTeam bounds the mail that one seat's orders cause.
const MaxTeam = 8

// Change is who is to hold a seat. With neither Holders nor the stand-in, the seat is free.
type Change struct {
	Seat    rules.Seat
	Holders []string
	StandIn bool
	// Blind is set if whoever makes the change may not see the seat's secrets.
	Blind bool
}

// Fill changes who holds some seats. If any of a seat's holders stay, so do its orders and its
// deadline, unless a newcomer could carry the orders to the enemy. Otherwise it starts afresh.
func Fill(tx *play.Tx, changes ...Change) {
	was := tx.Game.Clone()
	for _, change := range changes {
		id := change.Seat
		seat, came := was.Roster.Seat(id), lo.Without(change.Holders, was.Roster.Seat(id).Holders...)
		seatsOfNewcomers := lo.FlatMap(came, func(address string, _ int) []rules.Seat {
			return append(was.Roster.SeatsOf(address), tx.Before.Roster.SeatsOf(address)...)
		})
		staying := lo.Without(change.Holders, came...)
		if len(staying) > 0 && (len(came) == 0 || !change.Blind && !was.Opposed([]rules.Seat{id}, seatsOfNewcomers)) {
			play.KeepTimeLeft(tx, game.TeamSet{Seat: id, Holders: change.Holders})
			continue
		}
		// Or a player could read the enemy's standing orders by taking its seat.
		startAfresh(tx, change, len(seatsOfNewcomers) > 0 || seat.StandIn)
		tx.Tell(staying, outcome.SeatCleared{Seat: was.Info.SeatTitle(id)})
	}
	for _, address := range game.People(was.Roster.Players(), tx.Game.Roster.Players()) {
		tellOwnSeats(tx, was, address)
	}
	endWithTeam(tx, was)
	endUnfit(tx)
	tellTeams(tx, was, changes)
	TellSightChanges(tx, was)
}

// tellOwnSeats tells someone which seats they have lost and got by the whole mail so far,
// in which one SEAT may amend another. A loss ends their key.
func tellOwnSeats(tx *play.Tx, was *game.Game, address string) {
	g, held := tx.Game, tx.Game.Roster.SeatsHeldBy(address)
	lost, got := lo.Difference(was.Roster.SeatsHeldBy(address), held)
	if len(lost) > 0 {
		tx.Rekey(address)
	}
	if len(got) > 0 {
		tx.Welcome(address)
	}
	if len(lost)+len(got) == 0 {
		return
	}
	tx.Retract(address, isOfOwnSeats)
	allLost, allGot := lo.Difference(tx.Before.Roster.SeatsHeldBy(address), held)
	if len(allLost) > 0 {
		tx.Tell([]string{address}, outcome.SeatLost{Seat: g.Info.SeatTitles(allLost), Game: g.Name})
	}
	if allGot = lo.Union(allGot, got); len(allGot) > 0 && !g.Started() {
		tx.Tell([]string{address}, outcome.SeatGiven{Seat: g.Info.SeatTitles(allGot), Game: g.Name, Scenario: g.Info.Title})
	}
}

func isOfOwnSeats(news outcome.News) bool {
	switch news.(type) {
	case outcome.SeatGiven, outcome.SeatLost:
		return true
	}
	return false
}

// tellTeams tells each team that has changed who is in it, once for all of its seats.
func tellTeams(tx *play.Tx, was *game.Game, changes []Change) {
	teams := lo.Filter(changes, func(c Change, _ int) bool {
		return len(c.Holders) > 1 || lo.Some(was.Roster.Seat(c.Seat).Holders, c.Holders)
	})
	for _, alike := range lo.PartitionBy(teams, func(c Change) string { return strings.Join(c.Holders, " ") }) {
		seats := Seats(alike)
		tx.Tell(tx.Game.Roster.PlayersOf(seats...), outcome.TeamChanged{Seat: was.Info.SeatTitles(seats), Holders: alike[0].Holders})
		TellIfComplete(tx, seats...)
	}
}

// Seats lists those of some changes.
func Seats(changes []Change) []rules.Seat {
	return lo.Map(changes, func(c Change, _ int) rules.Seat { return c.Seat })
}

// startAfresh leaves the seat no orders on file, and gives it a full deadline.
func startAfresh(tx *play.Tx, change Change, wiped bool) {
	id := change.Seat
	tx.Emit(game.SeatFilled{Seat: id, Address: lo.FirstOrEmpty(change.Holders), StandIn: change.StandIn, Wiped: wiped})
	if len(change.Holders) > 1 {
		tx.Emit(game.TeamSet{Seat: id, Holders: change.Holders})
	}
	if tx.Game.Phases.Open().Involves(id) {
		play.Clear(tx, id, merge.Options{})
		play.RestartClock(tx)
	}
}

// TellIfComplete tells a team that the last of them whose DONE was missing is no longer awaited.
// The orders do not become final by that, or an official's act would show that the others were done.
func TellIfComplete(tx *play.Tx, seats ...rules.Seat) {
	g := tx.Game
	for _, id := range seats {
		if g.Phases.Open().WaitsFor(id) && len(g.SignOff(id, false).Done) > 0 && len(play.YetToSignOff(tx, id, false)) == 0 {
			tx.TellSeat(id, outcome.TeamComplete{Seat: g.Info.SeatTitle(id)})
		}
	}
}

// CheckSides refuses a seating in which someone reads a team's secrets and also plays against it.
// One person, or one whole team, can play both sides, since that keeps nothing from anyone.
func CheckSides(g *game.Game) error {
	for _, team := range g.Roster.Seats {
		for _, other := range g.Roster.Seats {
			both := slices.IndexFunc(team.Holders, other.HeldBy)
			if both >= 0 && !lo.Every(other.Holders, team.Holders) && g.Opposed([]rules.Seat{team.ID}, []rules.Seat{other.ID}) {
				return rules.Refuse("", "%s would be in the team of %s, and play against it as %s. A member of a team plays on one side only.",
					team.Holders[both], g.Info.SeatTitle(team.ID), g.Info.SeatTitle(other.ID))
			}
		}
	}
	return nil
}
