package engine

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// sendReceipt completes the receipt, and commits the transaction. A reply of
// CONFIRM to it carries out asks, unless that is nil.
func sendReceipt(h *mailHandler, asks *command.Held) (play.Result, error) {
	tx, g, from := h.tx, h.tx.Game, h.mail.From
	viewer := g.Roster.Viewer(from)

	lineup.TellObserverChanges(tx, from)
	tellReasonKept(h)
	r := h.receipt
	r.Proven, r.Rejected, r.Undone = h.mail.Proven, h.rejected, h.dropped != nil
	r.Verdicts = outcome.Verdicts{}
	for _, d := range h.drafts {
		r.Verdicts.Add(*d.shown())
	}
	r.Verdicts.Add(h.receipt.Verdicts)
	r.News = cmp.Or(h.dropped, tx).NewsFor(from)
	if tx.Dry {
		r.Doubts = reasonsOf(h.doubts)
	} else if !h.rejected {
		r.Finality = finalities(h)
	}
	if r.ReportFollows = tx.ReportsDue(); r.ReportFollows && tx.Before.Phases.Open() != nil {
		r.PhaseAnswered = tx.Before.Phases.Open().Name
	}
	r.OrdersChanged = slices.DeleteFunc(h.senderSeats(), func(id rules.Seat) bool {
		return r.Undone || !slices.ContainsFunc(h.drafts, func(d *draft) bool { return d.batch.Seat == id && d.touched && !d.ahead })
	})
	r.Standing = lo.Filter(r.Standing, func(id rules.Seat, _ int) bool { return viewer.Trusted(id) }) // in the game as it stays
	if r.Report != nil && r.Report.Welcome != nil {
		r.Report.Welcome = play.WelcomeFor(g, from)
	}

	for _, d := range h.drafts {
		switch {
		case r.Undone:
		case d.proxy:
			for _, reader := range g.Roster.PlayersOf(d.batch.Seat) {
				tx.Tell([]string{reader}, outcome.OrdersEntered{Finality: finalityOf(g, d, reader), Verdicts: d.result})
			}
		default:
			copyToTeam(h, d)
		}
	}
	reminds := remind(h, &r, asks != nil)
	result, err := tx.Commit(&outcome.Mail{To: from, Receipt: true, View: g.View(viewer), Content: r, Asks: asks, Reminds: reminds})
	if !r.Undone && !r.Rejected && !g.Exists() {
		result.Entry = h.entry
	}
	return result, err
}

// restateOdds adds to the receipt the odds that the mail has changed for the seats that its sender sees.
func restateOdds(h *mailHandler) {
	for _, id := range h.tx.Game.Roster.AllSeats() {
		if h.tx.Err() == nil && h.viewer().Trusted(id) {
			h.receipt.Verdicts.Restated = append(h.receipt.Verdicts.Restated, play.ChangedOdds(h.tx, id)...)
		}
	}
}

// finalities says where each set of orders stands after the mail's last draft for it.
func finalities(h *mailHandler) []outcome.Finality {
	g := h.tx.Game
	var all []outcome.Finality
	for i, d := range h.drafts {
		switch {
		case slices.ContainsFunc(h.drafts[i+1:], func(later *draft) bool { return later.isFor(d.batch.Seat, d.ahead) }):
		case d.blind != nil:
			all = append(all, outcome.Finality{State: outcome.PassedOn, Seat: g.Info.SeatTitle(d.batch.Seat)})
		default:
			finality := finalityOf(g, d, addressee(h, d))
			finality.Named = len(h.senderSeats()) != 1 || d.proxy
			all = append(all, finality)
		}
	}
	return all
}

// addressee is whom a receipt's advice on a draft must suit: an official passes it on to the player.
func addressee(h *mailHandler, d *draft) string {
	if d.proxy {
		return lo.FirstOrEmpty(h.tx.Game.Roster.OnDuty(d.batch.Seat))
	}
	return h.mail.From
}

func finalityOf(g *game.Game, d *draft, reader string) outcome.Finality {
	p := g.Phases.Get(d.phase)
	finality := outcome.Finality{Seat: g.Info.SeatTitle(d.batch.Seat), Phase: p.Number, PhaseName: p.Name, Awaits: d.awaits}
	switch {
	case d.signedOff && len(d.awaits) > 0:
		finality.State, finality.Route = outcome.AwaitsTeam, routeTo(g, d, reader)
	case d.ahead && d.onFile == 0 && !d.done && (d.obstacle == outcome.NoObstacle || d.obstacle == outcome.NothingOnFile && d.intent == ""):
		finality.State = outcome.NothingAhead
	case d.obstacle == outcome.NothingOnFile && !p.Involves(d.batch.Seat):
		finality.State = outcome.NotToAct
	case p.IsQuestion() && !d.ahead && d.obstacle != outcome.NoObstacle && !answered(g, p, d.batch.Seat):
		finality.State, finality.Route, finality.Unanswered = outcome.NotDone, routeTo(g, d, reader), true
	case d.obstacle != outcome.NoObstacle:
		finality.State, finality.Obstacle = outcome.HeldBack, d.obstacle
		finality.Unconfirmed, finality.OnFile, finality.Route = d.unconfirmed, d.onFile, routeTo(g, d, reader)
	case d.ahead:
		finality.State, finality.Turn, finality.OnFile = outcome.FiledAhead, d.turn, d.onFile
		if !d.done {
			finality.State, finality.Route = outcome.AheadNotDone, routeTo(g, d, reader)
		}
	case p.WaitsFor(d.batch.Seat):
		finality.State, finality.Route, finality.Unanswered = outcome.NotDone, routeTo(g, d, reader), p.IsQuestion() && !answered(g, p, d.batch.Seat)
	case p.Resolved():
		finality.State = outcome.FinalResolved
	default:
		finality.State = outcome.Final
	}
	return finality
}

// routeTo returns the lines that a player needs to write for the same orders as a draft.
func routeTo(g *game.Game, d *draft, address string) outcome.Route {
	id := d.batch.Seat
	route := outcome.Route{Ahead: d.ahead && (g.Phases.Open().Involves(id) || !filesAhead(g))}
	if len(g.Roster.SeatsOf(address)) > 1 && (d.ahead || g.DefaultSeat(address) != id) {
		route.As = id
	}
	return route
}
