package engine

import (
	"cmp"
	"strings"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/engine/review"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// What a command does when it touches the secrets of a seat that its writer may not
// see. Neither the answer nor anything public, such as whom the phase waits for,
// may then depend on those secrets.

// writer is who wrote the command in hand: the sender, or whoever proposed it.
func (h *mailHandler) writer() game.Viewer {
	return h.tx.Game.ViewerSince(h.tx.Before, cmp.Or(h.proposer, h.mail.From))
}

// findRuling returns the ruling whose number a command's words begin with, and the
// other words. A ruling that was carried forward is found by its old number too. Another
// seat's verdict is found only once that seat has disputed it.
func findRuling(h *mailHandler, words string) (game.Ruling, string, error) {
	g := h.tx.Game
	number, rest, err := g.Phases.ReadNumber(words)
	if err != nil {
		return game.Ruling{}, "", err
	}
	inForce := g.Phases.NumberInForce(number)
	ruling, exists := g.Record(g.Phases.Get(inForce.Phase)).Ruling(inForce.Index)
	if exists && (sees(h, ruling) || review.DisputedByOwner(g, ruling) && !hiddenFromPublic(g, ruling)) {
		return ruling, rest, nil
	}
	if len(g.View(h.writer()).TrustedSeats()) == len(g.Roster.Seats) {
		return game.Ruling{}, "", rules.Refuse("", "There is no ruling %s. REPLAY PHASE %d lists those of that phase.", number, number.Phase)
	}
	return game.Ruling{}, "", rules.Refuse("", "There is no ruling %s that you can see. REPLAY PHASE %d lists those that you can. "+
		"A verdict on another seat's order is secret until its player disputes it.", number, number.Phase)
}

func sees(h *mailHandler, r game.Ruling) bool {
	_, visible := h.tx.Game.View(h.writer()).Ruling(r.Number)
	return visible
}

// overruleSealed overrules a verdict of the open phase unseen. Only the seat's player
// learns whether that changed anything.
func overruleSealed(h *mailHandler, c command.Command, ruling game.Ruling, typed string) error {
	g, id := h.tx.Game, ruling.Verdict.Seat
	var did string
	switch form, _, _ := strings.Cut(strings.ToUpper(typed), " "); form {
	case "ALLOW":
		did = "allowed the order of " + g.Info.SeatTitle(id) + ", if it was refused"
	case "REFUSE", "STRIKE":
		did = "struck the order of " + g.Info.SeatTitle(id) + ", if it was on file"
	default:
		return rules.Refuse("", "%s is a sealed verdict, so after its number comes ALLOW or REFUSE.", ruling.Number)
	}
	var result outcome.Verdicts
	change, _, err := review.ParseChange(g, ruling, typed)
	if err == nil {
		_, _, err = play.Refile(h.tx.Fork(), change)
	}
	if err == nil {
		_, result, err = play.Refile(h.tx, change)
	}
	if err != nil {
		result.Notef("That changes nothing. %v", err)
	}
	play.Enact(h.tx, h.sign(c, actOn(ruling, "overruled "+ruling.Number.String()+" unseen and "+did)), outcome.FileOverruled{})
	h.tx.TellSeat(id, outcome.OrdersOverruled{Verdicts: result})
	reopen(h.tx, id)
	return nil
}

// recheck judges the orders on file again. That takes DONE back where an order has
// become illegal, so an official who holds a seat takes it back from all the others.
func recheck(h *mailHandler) {
	if p := h.tx.Game.Phases.Open(); p != nil && command.Any(h.commands, command.Adjust, command.Option, command.Overrule) {
		for _, id := range p.Seats() {
			if !h.viewer().Trusted(id) && h.tx.Game.Filing(id).Done {
				reopen(h.tx, id)
			}
		}
	}
	play.Recheck(h.tx)
}

// reopen has a seat's player look at the file again before it is played.
func reopen(tx *play.Tx, id rules.Seat) {
	if tx.Game.Roster.Seat(id).StandIn {
		return
	}
	if tx.Game.Filing(id).Done {
		tx.TellSeat(id, outcome.FilingReopened{Seat: tx.Game.Info.SeatTitle(id)})
	}
	play.Mark(tx, game.FilingMarked{Seat: id, Doubt: true})
}

// seesAhead reports whether the sender can see that a seat has filed something ahead.
func seesAhead(h *mailHandler, id rules.Seat) bool {
	return !h.tx.Game.View(h.viewer()).Ahead(id).Empty()
}

// weighBlind is weigh by the official's own lines alone. So DONE or PASS makes final
// whatever else is on file, as PROCESS would.
func (d *draft) weighBlind(onFile int, wasDone, refused bool) (done, doubt bool) {
	alone := *d
	alone.result, alone.blind = *d.blind, nil
	done, doubt = alone.weigh(len(alone.result.Accepted), true, wasDone, refused)
	d.obstacle, d.onFile = alone.obstacle, onFile
	return done, !done && (doubt || d.result.Doubtful())
}
