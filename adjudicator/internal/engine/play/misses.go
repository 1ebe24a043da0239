package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// Whom the judge waits for, and who has let it wait in vain.

// countMisses counts the open phase once against each silent person who is not away, however
// many seats they play. The missed seats hold their ground.
func countMisses(tx *Tx, silent []string, missed []rules.Seat) {
	g := tx.Game
	wereCovered := coveredSeats(g)
	for _, address := range game.People(silent) {
		if !isAway(tx, address) {
			tx.Emit(game.PlayerMissed{Address: address, Misses: g.Roster.Misses(address) + 1})
		}
	}
	if len(missed) == 0 {
		return
	}
	for _, id := range missed {
		Mark(tx, game.FilingMarked{Seat: id, Done: true})
	}
	tx.Announce(outcome.DeadlineMissed{
		Seat: g.Info.SeatTitles(missed), Phase: g.Phases.Open().Number, Covered: g.Info.SeatTitles(lo.Without(coveredSeats(g), wereCovered...)),
	})
}

// ClearMisses forgives the missed deadlines of a player who has written.
func ClearMisses(tx *Tx, address string) {
	g := tx.Game
	if g.Roster.Misses(address) == 0 {
		return
	}
	wereCovered := coveredSeats(g)
	tx.Emit(game.PlayerMissed{Address: address})
	if back := lo.Without(wereCovered, coveredSeats(g)...); len(back) > 0 {
		tx.Announce(outcome.PlayerBack{Seat: g.Info.SeatTitles(back)})
	}
}

func coveredSeats(g *game.Game) []rules.Seat {
	return slices.DeleteFunc(g.Roster.AllSeats(), func(id rules.Seat) bool { return !g.Roster.Covered(id) })
}

// YetToSignOff lists those whose DONE a team that needs all of them waits for. It does
// not wait for one who is away or silent.
func YetToSignOff(tx *Tx, id rules.Seat, ahead bool) []string {
	r, done := &tx.Game.Roster, tx.Game.SignOff(id, ahead).Done
	return game.People(lo.FilterMap(r.Seat(id).Holders, func(holder string, _ int) (string, bool) {
		acting := r.ActingFor(holder)
		return acting, r.Seat(id).NeedsAll && !lo.Some(done, []string{holder, acting}) && !r.Silent(acting) && !isAway(tx, acting)
	}))
}

// toRemind leaves out those of a team who have said DONE, unless that is all of them.
func toRemind(tx *Tx, id rules.Seat) []string {
	if awaited := YetToSignOff(tx, id, false); len(awaited) > 0 {
		return awaited
	}
	return tx.Game.Roster.OnDuty(id)
}

func isAway(tx *Tx, address string) bool {
	now := tx.Env.Now
	return slices.ContainsFunc(tx.Game.Roster.Absences(address), func(s when.Span) bool { return !s.From.After(now) && s.To.After(now) })
}
