package keys

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
)

const (
	// TicketLife is how long a request waits for CONFIRM.
	TicketLife = 14 * 24 * time.Hour
	maxAliases = 5
	// maxWaiting bounds the requests that a receipt reminds of.
	maxWaiting = 5
)

// person is the record of one address in one game.
type person struct {
	Key string `json:"key,omitempty"`
	// Generation rises to revoke all keys and tickets issued before.
	Generation int `json:"generation,omitempty"`
	// Replaced counts the keys of this generation that others have seen.
	Replaced int      `json:"replaced,omitempty"`
	Aliases  []string `json:"aliases,omitempty"`
	// LastTicket is that of their own latest request, so that CONFIRM also works
	// in a reply to a later mail.
	LastTicket string `json:"asked,omitempty"`
	// Waiting has the tickets of their requests that came with a key, but were not proven by it.
	Waiting []string `json:"waiting,omitempty"`
	// Moves has the tickets of the changes of address that they asked for, by who is to move.
	Moves map[string]string `json:"moves,omitempty"`
	// Undo is the ticket that takes their part back from the address that it has moved to.
	Undo string `json:"undo,omitempty"`
	// Replied is set once they have used a key, and so want the game's mail.
	Replied bool `json:"willing,omitempty"`
}

// grant is the record of what a key or a ticket stands for.
type grant struct {
	Game    string `json:"game"`
	Address string `json:"address"`
	// Owner is the person whose Generation it must match. Only in the tickets for
	// a change of address, and in an invitation, does it differ from Address.
	Owner      string `json:"owner"`
	Generation int    `json:"generation,omitempty"`

	Request *adjudicator.Held `json:"held,omitempty"`
	Alias   string            `json:"alias,omitempty"`
	Expires time.Time         `json:"expires,omitzero"`
	// Exposed is set once others have seen it. It still holds its request, but proves nothing.
	Exposed bool `json:"exposed,omitempty"`
	// Withdrawn is set once the change of address that it asks about is called off.
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// undoesMove is true of the ticket with which an old address can take a seat back. It has
// no Owner, so that nothing that the new address does can revoke it.
func (g grant) undoesMove() bool { return g.Request != nil && g.Request.MovedTo != "" }

// Ring issues, checks and revokes keys and tickets, within one transaction.
type Ring struct {
	Records *record.Tx
	Master  Master
	Now     time.Time
}

func (r Ring) person(game, address string) (p person) {
	r.Records.Get(record.Person+game+"/"+address, &p)
	return p
}

func (r Ring) putPerson(game, address string, p person) {
	r.Records.Put(record.Person+game+"/"+address, p)
}

// KeyOf returns a person's key for a game, and issues one if need be.
func (r Ring) KeyOf(game, address string) string {
	p := r.person(game, address)
	if p.Key == "" {
		label := fmt.Sprintf("key/%s/%s/%d", game, address, p.Generation)
		if p.Replaced > 0 {
			label += fmt.Sprintf("/%d", p.Replaced)
		}
		p.Key = r.Master.Derive("%s", label)
		r.Records.Put(record.Key+p.Key, grant{Game: game, Address: address, Owner: address, Generation: p.Generation})
		r.putPerson(game, address, p)
	}
	return p.Key
}

// IssuedKey is KeyOf, but returns "" where that would issue one.
func (r Ring) IssuedKey(game, address string) string { return r.person(game, address).Key }

// Generation rises with each Revoke.
func (r Ring) Generation(game, address string) int { return r.person(game, address).Generation }

// Revoke ends a person's key, tickets and aliases in a game. The key's record stays,
// for FormerHolder.
func (r Ring) Revoke(game, address string) {
	p := r.person(game, address)
	r.putPerson(game, address, person{Generation: p.Generation + 1, Undo: p.Undo})
}

// MarkReplied notes that a person has used their key.
func (r Ring) MarkReplied(game, address string) {
	if p := r.person(game, address); !p.Replied {
		p.Replied = true
		r.putPerson(game, address, p)
	}
}

// HasReplied reports whether a person has used their key, and so wants the game's mail.
func (r Ring) HasReplied(game, address string) bool { return r.person(game, address).Replied }

// IssueTicket stores a sender's request under a ticket, which the caller mails
// to the address that must confirm it.
func (r Ring) IssueTicket(ticket, game, to string, request *adjudicator.Held, from Sender) {
	owner := r.person(game, from.Address)
	g := grant{Game: game, Address: to, Request: request, Expires: r.Now.Add(TicketLife)}
	if !g.undoesMove() {
		g.Owner, g.Generation, g.Alias = from.Address, owner.Generation, from.Alias
	}
	r.Records.Put(record.Ticket+ticket, g)
	switch {
	case g.undoesMove():
		old := r.person(game, to)
		old.Undo = ticket
		r.putPerson(game, to, old)
		return
	case request.Mover != "":
		r.Drop(owner.Moves[request.Mover])
		owner.Moves = lo.Assign(owner.Moves, map[string]string{request.Mover: ticket})
	case to != from.Address: // an invitation, which the sender's own CONFIRM must not answer
		return
	case from.Proven:
		owner.LastTicket = ticket
	case from.HadKey && !from.KeyRevoked || from.Alias != "": // so neither a forger nor, after NEW KEY, a thief holds a turn back
		current := lo.Filter(r.requests(owner.Waiting...), func(h *adjudicator.Held, _ int) bool { return h.Phase == request.Phase })
		owner.Waiting = lo.Subset(append(lo.Map(current, func(h *adjudicator.Held, _ int) string { return h.ID }), ticket), 0, maxWaiting)
	default:
		return
	}
	r.putPerson(game, from.Address, owner)
}

// Redeem empties the ticket of a request that has been carried out, and approves
// the alias that it came from, if any.
func (r Ring) Redeem(from Sender) {
	var used grant
	if r.Records.Get(record.Ticket+from.ticket, &used); used.undoesMove() {
		r.Records.Delete(record.Ticket + from.ticket)
		return
	}
	if p := r.person(used.Game, used.Address); used.Alias != "" && !slices.Contains(p.Aliases, used.Alias) {
		p.Aliases = append(p.Aliases[max(0, len(p.Aliases)+1-maxAliases):], used.Alias)
		r.putPerson(used.Game, used.Address, p)
	}
	used.Request = nil
	r.Records.Put(record.Ticket+from.ticket, used)
}

// Valid reports whether a key or ticket was issued, and is neither revoked nor expired.
func (r Ring) Valid(key string) bool {
	_, ok := r.lookUp(key)
	return ok
}

func (r Ring) lookUp(key string) (grant, bool) {
	var g grant
	found := key != "" && (r.Records.Get(record.Key+key, &g) || r.Records.Get(record.Ticket+key, &g) && g.Expires.After(r.Now))
	if !found || g.Withdrawn || g.Generation != r.person(g.Game, g.Owner).Generation {
		return grant{}, false
	}
	return g, true
}

// DeleteExpired removes the tickets that can no longer be used.
func (r Ring) DeleteExpired() {
	for key, value := range r.Records.Committed(record.Ticket) {
		var g grant
		if json.Unmarshal(value, &g) == nil && !g.Expires.After(r.Now) {
			r.Records.Delete(key)
		}
	}
}
