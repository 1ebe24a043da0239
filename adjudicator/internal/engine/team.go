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
)

// What a mail means for the others who play its seats.

// setTeamRule runs TEAM.
func setTeamRule(h *mailHandler, c command.Command) error {
	g := h.tx.Game
	if !c.Fits() {
		return c.Misused()
	}
	seats, err := ownSeats(h, c)
	if err != nil {
		return err
	}
	if seats = slices.DeleteFunc(seats, func(id rules.Seat) bool { return !g.Roster.Seat(id).Shared() }); len(seats) == 0 {
		return rules.Refuse("", "That is for a team, and nobody shares the seat. The gamemaster's SEAT takes several addresses.")
	}
	needsAll := strings.HasSuffix(strings.ToLower(c.Args), "all")
	if seats = slices.DeleteFunc(seats, func(id rules.Seat) bool { return g.Roster.Seat(id).NeedsAll == needsAll }); len(seats) == 0 {
		return h.accept(c, "That is how it is already.")
	}
	for _, id := range seats {
		h.tx.Emit(game.TeamRuleSet{Seat: id, NeedsAll: needsAll})
	}
	for _, reader := range g.Roster.PlayersOf(seats...) {
		theirs := lo.Filter(seats, func(id rules.Seat, _ int) bool { return g.Roster.Plays(reader, id) })
		h.tx.Tell([]string{reader}, outcome.TeamRuleSet{Seats: g.Info.SeatTitles(theirs), By: h.mail.From, NeedsAll: needsAll})
	}
	return h.accept(c, "The team is told.")
}

// signOffBefore is a team's sign-off as a draft found it.
type signOffBefore struct {
	// done lists those who had said DONE.
	done []string
	// unseen is set if the orders have changed since the mail that the sender answers.
	unseen bool
}

// needsAll reports whether a draft's DONE is one of several. An official's is the whole seat's.
func needsAll(h *mailHandler, d *draft) bool {
	return h.tx.Game.Roster.Seat(d.batch.Seat).NeedsAll && !d.proxy
}

func noteSignOff(h *mailHandler, d *draft, c command.Command) {
	if !needsAll(h, d) {
		return
	}
	s, answers := h.tx.Game.SignOff(d.batch.Seat, d.ahead), h.mail.Answers
	if c.Confirmed {
		answers = h.mail.Held.Events
	}
	d.team = signOffBefore{done: s.Done, unseen: answers > 0 && answers < s.Changed && !slices.Contains(s.Seen, h.mail.From)}
}

// weighForSeat is draft.weigh for the whole seat. In a team that needs all, the sender
// speaks only for themselves, and the seat is done with the last of them.
func weighForSeat(h *mailHandler, d *draft, onFile int, optional, wasDone, refused bool) (done, doubt bool) {
	if !needsAll(h, d) {
		return d.weigh(onFile, optional, wasDone, refused)
	}
	id, from := d.batch.Seat, h.mail.From
	hadSaid := wasDone || slices.Contains(d.team.done, from)
	agreesToPass := len(d.team.done) > 0 && !d.touched
	if done, doubt = d.weigh(onFile, optional || agreesToPass, hadSaid, refused); done && !hadSaid && d.team.unseen {
		done, d.obstacle = false, outcome.ChangedByTeam
	}
	h.tx.Emit(game.MemberMarked{Seat: id, Address: from, Ahead: d.ahead, Done: done})
	signOff := h.tx.Game.SignOff(id, d.ahead)
	if unchanged := signOff.Changed <= h.tx.Before.Length; done && wasDone && unchanged {
		return true, false
	}
	if len(signOff.Done) > 0 {
		d.awaits = play.YetToSignOff(h.tx, id, d.ahead)
	}
	d.signedOff = done
	return done && len(d.awaits) == 0, doubt
}

// saidDone reports whether the orders in hand are final, or would be by the sender's word.
func saidDone(h *mailHandler) bool {
	g, id := h.tx.Game, h.seat()
	return g.IsFinal(id, h.ahead) || id != "" && slices.Contains(g.SignOff(id, h.sender().WritesAhead(id)).Done, h.mail.From)
}

// teammates lists the others who play one of the sender's seats.
func teammates(h *mailHandler, id rules.Seat) []string {
	return lo.Without(h.tx.Game.Roster.PlayersOf(id), h.mail.From)
}

// copyToTeam tells the others what the sender's draft did to their seat's orders. Nothing
// else of the mail is in that: no press, no question, and no request that waits for CONFIRM.
func copyToTeam(h *mailHandler, d *draft) {
	g, id := h.tx.Game, d.batch.Seat
	for _, reader := range teammates(h, id) {
		h.tx.Tell([]string{reader}, outcome.TeammateWrote{
			By: h.mail.From, Finality: finalityOf(g, d, reader), Verdicts: d.result,
			Undone: slices.Contains(d.team.done, reader) && g.Phases.Get(d.phase) == g.Phases.Open() && !slices.Contains(g.SignOff(id, d.ahead).Done, reader),
		})
	}
}

// doubtInTeam takes back the sender's own DONE while their mail waits for CONFIRM, and tells the others.
func doubtInTeam(h *mailHandler, d *draft) {
	g, id := h.tx.Game, d.batch.Seat
	if slices.Contains(g.SignOff(id, d.ahead).Done, h.mail.From) {
		h.tx.Emit(game.MemberMarked{Seat: id, Address: h.mail.From, Ahead: d.ahead})
	}
	h.tx.Tell(teammates(h, id), outcome.TeammateAsked{By: h.mail.From, Seat: g.Info.SeatTitle(id)})
}
