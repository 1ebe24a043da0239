package engine

import (
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// forecast tries the orders that a draft has filed ahead on the seat's next turn. In
// a CHECK that gives their verdicts. Otherwise it only warns, since the turns
// between may make an order legal.
func forecast(h *mailHandler, d *draft) {
	g, id := h.tx.Game, d.batch.Seat
	if !d.ahead || len(d.result.Accepted) == 0 || h.tx.Err() != nil {
		return
	}
	turn := play.NextTurn(g, id)
	if turn == nil {
		return
	}
	if turn.Number > g.Phases.Open().Turn {
		d.turn = g.Info.TurnName(turn.Number)
	}
	verdicts := map[string][]rules.Verdict{}
	for i, verdict := range turn.Verdicts() {
		text := g.Ahead(id).Orders[i].Order.Text
		verdicts[text] = append(verdicts[text], verdict)
	}
	filed := d.result.Accepted
	d.result.Accepted = nil
	for _, entry := range filed {
		same := verdicts[entry.Order]
		if len(same) == 0 { // the mail has cancelled it again
			continue
		}
		verdict := same[0]
		verdicts[entry.Order] = same[1:]
		switch {
		case isCheck(h) && verdict.Refusal != nil:
			d.result.Refused = append(d.result.Refused, verdict.Refusal.Verdict(entry.Order))
			continue
		case isCheck(h):
			entry = view.Ruling{Order: entry.Order, Rule: verdict.Rule, Text: prose.DropDoubleStops(verdict.Note)}
		case verdict.Refusal != nil:
			entry.Rule, entry.Text = verdict.Refusal.Rule, entry.Text+" But as things stand, it will be refused. "+verdict.Refusal.Text
		}
		d.result.Accepted = append(d.result.Accepted, entry)
	}
	if isCheck(h) {
		d.result.Notef("These orders were checked for the next turn of %s, as if the others passed until then.", g.Info.SeatTitle(id))
		if !h.ahead && (!filesAhead(g) || g.Phases.Open().Involves(id)) {
			d.result.Notef("It is not your turn yet, so write AHEAD above them to file them.")
		}
	}
}

func isCheck(h *mailHandler) bool { return h.receipt.Trial == command.Check }

// checksNextTurn reports whether a CHECK is of a move by a seat that only sets up in
// the open phase, while another plays its turn.
func checksNextTurn(h *mailHandler, c command.Command, id rules.Seat) bool {
	g := h.tx.Game
	if !isCheck(h) || c.Verb != command.Order || !g.Filing(id).Optional || g.Filing(g.Phases.Open().Seats()[0]).Optional {
		return false
	}
	return slices.ContainsFunc(h.sender().ParseOrder(id, c.Text), func(sub merge.Submission) bool { return sub.Order != nil && len(sub.Order.Places) > 0 })
}
