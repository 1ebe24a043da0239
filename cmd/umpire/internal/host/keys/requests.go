package keys

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
)

// request returns what a ticket holds, or nil. Its ID is the ticket.
func (g grant) request(ticket string) *adjudicator.Held {
	if g.Request == nil {
		return nil
	}
	held := *g.Request
	held.ID, held.To, held.Alias = ticket, g.Address, g.Alias
	return &held
}

// requests returns those that the tickets still hold.
func (r Ring) requests(tickets ...string) []*adjudicator.Held {
	return lo.FilterMap(tickets, func(ticket string, _ int) (*adjudicator.Held, bool) {
		g, _ := r.lookUp(ticket)
		return g.request(ticket), g.Request != nil
	})
}

// Describe tells a mail what became of its sender's key, and which of their requests are open.
func (r Ring) Describe(from Sender, mail *adjudicator.Mail) {
	p := r.person(from.Game, from.Address)
	mail.KeyReplaced, mail.KeyRevoked = from.KeyReplaced, from.KeyRevoked
	mail.Undo = lo.FirstOrEmpty(r.requests(p.Undo))
	if from.Proven {
		mail.TicketSpent = from.TicketSpent
		mail.Waiting = r.requests(lo.Without(p.Waiting, from.ticket)...)
		mail.Moves = r.requests(slices.Sorted(maps.Values(p.Moves))...)
	}
}

// Drop ends a request without carrying it out, and so approves no alias.
func (r Ring) Drop(ticket string) {
	if g, ok := r.lookUp(ticket); ok && g.Request != nil {
		g.Withdrawn, g.Request, g.Alias = g.Request.Mover != "", nil, ""
		r.Records.Put(record.Ticket+ticket, g)
	}
}

// Remind returns the ticket for a mail that asks about a request again. That is the
// same one, so that the request is carried out once, unless others have seen it.
func (r Ring) Remind(ticket string) string {
	g, ok := r.lookUp(ticket)
	if !ok || !g.Exposed {
		return ticket
	}
	r.Drop(ticket)
	fresh := r.Master.Derive("ticket/%s", ticket)
	g.Exposed = false
	r.Records.Put(record.Ticket+fresh, g)
	p := r.person(g.Game, g.Address)
	p.Waiting, p.LastTicket = lo.ReplaceAll(p.Waiting, ticket, fresh), lo.Ternary(p.LastTicket == ticket, fresh, p.LastTicket)
	r.putPerson(g.Game, g.Address, p)
	return fresh
}
