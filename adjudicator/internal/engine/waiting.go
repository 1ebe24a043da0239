package engine

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/outcome"
)

// Requests that still wait for CONFIRM after a mail: which they are, and how its receipt reminds of them.

// waiting returns the Held request, if it is of this phase and still unanswered.
func (h *mailHandler) waiting() *command.Held {
	if held := h.mail.Held; held != nil && !h.confirmed && !h.withdrawn && isOpen(h, held) {
		return held
	}
	return nil
}

func isOpen(h *mailHandler, held *command.Held) bool {
	return h.mail.Proven && h.tx.Before.Phases.IsLatest(held.Phase) && !slices.Contains(h.withdrawals, held.ID)
}

// othersWaiting returns the sender's other requests of this phase, but for those that
// only ask questions, or whose orders have been filed by another mail.
func othersWaiting(h *mailHandler) []*command.Held {
	return lo.Filter(h.mail.Waiting, func(held *command.Held, _ int) bool {
		if !isOpen(h, held) {
			return false
		}
		commands := classifierFor(h).Read(held.Lines)
		hasOrders := command.Any(commands, command.Order)
		return slices.ContainsFunc(commands, func(c command.Command) bool {
			if c.Verb == command.Order {
				return !isOnFile(h, c)
			}
			return !c.Verb.Is(command.Question) && c.Verb != command.Game && (c.Verb != command.Done || !hasOrders)
		})
	})
}

// ordersWait reports whether a DONE would end the turn without orders that wait for CONFIRM.
func ordersWait(h *mailHandler, d *draft) bool {
	holdsOrders := func(held *command.Held) bool { return command.Any(classifierFor(h).Read(held.Lines), command.Order) }
	if slices.Contains(h.senderSeats(), d.batch.Seat) && slices.ContainsFunc(othersWaiting(h), holdsOrders) {
		return true
	}
	held := h.waiting()
	switch {
	case held == nil || !holdsOrders(held):
		return false
	case slices.Contains(held.Shown, doubtSender):
		return slices.ContainsFunc(classifierFor(h).Read(held.Lines), func(c command.Command) bool { return c.Verb == command.Order && !isOnFile(h, c) })
	}
	// Ahead and in no doubt, the question was about other orders.
	return !d.touched && held.Events >= h.mail.Answers && (!d.ahead || h.tx.Game.Ahead(d.batch.Seat).Doubt)
}

// withdraw drops requests, and says so.
func withdraw(h *mailHandler, requests ...*command.Held) {
	for _, held := range requests {
		h.withdrawals = append(h.withdrawals, held.ID)
		if held.OldAddress != "" {
			h.alert(outcome.MoveWithdrawn{To: held.To})
		} else {
			h.alert(outcome.RequestDropped{Lines: held.Quoted()})
		}
	}
}

// remind has a receipt quote the requests that still wait. It returns the ID of the
// one whose question the receipt repeats, or "".
func remind(h *mailHandler, r *outcome.Receipt, asksAnew bool) (id string) {
	all := othersWaiting(h)
	if held := h.waiting(); held != nil && len(held.Lines) > 0 {
		all = slices.Insert(all, 0, held)
	}
	// A report or a map may be forwarded, and so must not be the key to a request.
	shareable := r.Report != nil || slices.ContainsFunc(r.Answers, func(a outcome.Answer) bool { return a.Refusal == nil })
	switch {
	case len(all) == 0 || r.ReportFollows:
	case h.rekeyed && !r.Undone:
		for _, held := range all {
			r.Alerts = append(r.Alerts, outcome.RequestDropped{Lines: held.Quoted()})
		}
	case !asksAnew && all[0] == h.mail.Held && !needsTicket(all[0]):
		r.Waiting, r.AlsoWaiting = all[0], all[1:]
	case asksAnew || shareable:
		r.AlsoWaiting = all
	default:
		r.Waiting, r.AlsoWaiting = all[0], all[1:]
		return r.Waiting.ID
	}
	return ""
}

// needsTicket is true of a request that a reply to just any mail does not confirm.
func needsTicket(held *command.Held) bool {
	return slices.Contains(held.Shown, doubtKey) || slices.Contains(held.Shown, doubtSender)
}
