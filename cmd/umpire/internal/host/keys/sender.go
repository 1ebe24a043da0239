package keys

import (
	"slices"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
)

// Sender is whom a mail counts as coming from, and for which game.
type Sender struct {
	Game, Address string
	// Proven is set if the mail is authenticated as Address's.
	Proven bool
	// Alias is where the mail came from, if that is another address and is not yet approved.
	Alias string
	// ByTicket is set if the mail is a direct reply to the question about Request.
	ByTicket bool
	// TicketSpent is set if it is a direct reply to a question that has been settled.
	TicketSpent bool
	// HadKey is set if the mail has a key of theirs that no longer proves it, or not by itself.
	HadKey bool
	// KeyReplaced and KeyRevoked say why, as in adjudicator.Mail.
	KeyReplaced, KeyRevoked bool

	ticket string
	grant  grant
}

// Request is what a CONFIRM in the mail would carry out, or nil.
func (s Sender) Request() *adjudicator.Held { return s.grant.request(s.ticket) }

// Authenticate returns the holder of the first valid key among the candidates,
// for a mail with that From address.
func (r Ring) Authenticate(from string, candidates []string) (Sender, bool) {
	for _, key := range candidates {
		g, ok := r.lookUp(key)
		if !ok || g.Exposed {
			continue
		}
		s := Sender{Game: g.Game, Address: g.Address, Proven: true, ByTicket: g.Request != nil, ticket: key, grant: g}
		s.TicketSpent = g.Request == nil && !g.Expires.IsZero()
		if from != g.Address && from != g.Alias && !slices.Contains(r.person(g.Game, g.Address).Aliases, from) {
			s.Proven, s.Alias = false, from
		}
		return s, true
	}
	return Sender{}, false
}

// FormerHolder returns the unproven sender to whom one of the candidates was issued, if
// that was to this address. It is for a mail that Authenticate finds no valid key in.
func (r Ring) FormerHolder(from string, candidates []string) (Sender, bool) {
	for _, key := range candidates {
		var g grant
		if key != "" && (r.Records.Get(record.Key+key, &g) || r.Records.Get(record.Ticket+key, &g)) && g.Address == from {
			revoked := g.Withdrawn || g.Generation != r.person(g.Game, g.Owner).Generation
			return Sender{Game: g.Game, Address: from, HadKey: true, KeyRevoked: revoked, KeyReplaced: g.Exposed && !revoked}, true
		}
	}
	return Sender{}, false
}

// WithLastRequest gives a proven sender whose key holds no request their own latest one.
func (r Ring) WithLastRequest(s Sender) Sender {
	if s.Proven && s.Request() == nil {
		s.ticket = r.person(s.Game, s.Address).LastTicket
		s.grant, _ = r.lookUp(s.ticket)
	}
	return s
}
