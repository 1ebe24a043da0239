package judge

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"umpire/adjudicator"
	"umpire/mailer"
)

// A From line proves nothing. What proves a sender is the key in the address
// that they reply to, since the judge sent it to their registered address only.
// Where no address can carry one, it is in the Message-ID that they answer.

const (
	ticketLife  = 14 * day
	mostAliases = 5
)

// person is what the judge keeps about someone in one game.
type person struct {
	Key string `json:"key,omitempty"`
	// Generation rises to revoke all keys and tickets issued before.
	Generation int      `json:"generation,omitempty"`
	Aliases    []string `json:"aliases,omitempty"`
	// Asked is the ticket for their own latest request, so that CONFIRM also
	// works in a reply to a later mail.
	Asked string `json:"asked,omitempty"`
	// Willing is set once they have used a key, and so want the game's mail.
	Willing bool `json:"willing,omitempty"`
}

// grant is what a key stands for. A ticket is a key that also holds a request,
// and expires. Each request has its own, so a forger cannot slip one under a
// CONFIRM that was meant for another.
type grant struct {
	Game    string `json:"game"`
	Address string `json:"address"`
	// Owner is the person whose Generation it must match. Only in the ticket for
	// a change of address does it differ from Address.
	Owner      string `json:"owner"`
	Generation int    `json:"generation,omitempty"`

	Held    *adjudicator.Held `json:"held,omitempty"`
	Alias   string            `json:"alias,omitempty"`
	Expires time.Time         `json:"expires,omitzero"`
}

// sender is who a mail counts as coming from.
type sender struct {
	game, address string
	proven        bool
	// alias is where the mail came from, if that is yet to be approved.
	alias string
	// ticket is the key of the request that CONFIRM would carry out.
	ticket string
	grant  grant
	// byTicket is set if the mail answers that very request.
	byTicket bool
}

func personKey(game, address string) string { return personRecord + game + "/" + address }

func (e *entry) person(game, address string) person {
	var p person
	e.get(personKey(game, address), &p)
	return p
}

// keyOf returns a person's key for a game, and issues one if need be.
func (e *entry) keyOf(game, address string) string {
	p := e.person(game, address)
	if p.Key == "" {
		p.Key = e.j.derive("key/%s/%s/%d", game, address, p.Generation)
		e.put(keyRecord+p.Key, grant{Game: game, Address: address, Owner: address, Generation: p.Generation})
		e.put(personKey(game, address), p)
	}
	return p.Key
}

func (e *entry) noteWilling(game, address string) {
	if p := e.person(game, address); !p.Willing {
		p.Willing = true
		e.put(personKey(game, address), p)
	}
}

func (e *entry) revoke(game, address string) {
	p := e.person(game, address)
	if p.Key != "" {
		e.batch.Records[keyRecord+p.Key] = nil
	}
	e.put(personKey(game, address), person{Generation: p.Generation + 1})
}

func (e *entry) issueTicket(game string, mail adjudicator.Outgoing, from sender) string {
	ticket, owner := e.token(game+"/"+mail.To), e.person(game, from.address)
	e.put(ticketRecord+ticket, grant{
		Game: game, Address: mail.To, Owner: from.address, Generation: owner.Generation,
		Held: mail.Asks, Alias: from.alias, Expires: e.now.Add(ticketLife),
	})
	if from.proven && mail.To == from.address {
		owner.Asked = ticket
		e.put(personKey(game, from.address), owner)
	}
	return ticket
}

// redeem empties a ticket whose request has been carried out.
func (e *entry) redeem(from sender) {
	used := from.grant
	if p := e.person(used.Game, used.Address); used.Alias != "" && !slices.Contains(p.Aliases, used.Alias) {
		p.Aliases = append(p.Aliases[max(0, len(p.Aliases)+1-mostAliases):], used.Alias)
		e.put(personKey(used.Game, used.Address), p)
	}
	used.Held = nil
	e.put(ticketRecord+from.ticket, used)
}

// lookUp returns what a key or ticket grants, unless it is revoked or expired.
func (e *entry) lookUp(key string) (g grant, ok bool) {
	ok = key != "" && (e.get(keyRecord+key, &g) || e.get(ticketRecord+key, &g) && g.Expires.After(e.now))
	return g, ok && g.Generation == e.person(g.Game, g.Owner).Generation
}

// identify works out who a letter is from, and for which game. A vouched
// letter counts as its sender's own, key or no key.
func (e *entry) identify(letter mailer.Letter, lines []adjudicator.Line) sender {
	named, firm := adjudicator.GameNamed(lines)
	_, exists := e.j.index[named]
	from := sender{game: named, address: letter.From, proven: e.vouched}

	key, granted, ok := e.keyIn(letter)
	switch {
	case ok && (named == granted.Game || !firm && !exists):
		from = sender{game: granted.Game, address: granted.Address, proven: true, ticket: key, grant: granted, byTicket: granted.Held != nil}
		if letter.From != granted.Address && letter.From != granted.Alias && !slices.Contains(e.person(from.game, from.address).Aliases, letter.From) {
			from.proven, from.alias = false, letter.From
		}
	case named == "":
		from.game = e.j.gameOf(letter)
	}
	if from.proven && from.grant.Held == nil {
		from.ticket = e.person(from.game, from.address).Asked
		if from.grant, ok = e.lookUp(from.ticket); !ok {
			from.grant = grant{}
		}
	}
	return from
}

func (e *entry) keyIn(letter mailer.Letter) (string, grant, bool) {
	var keys []string
	for _, recipient := range letter.Recipients {
		keys = append(keys, e.j.policy.tagIn(recipient))
	}
	if e.j.policy.NoPlus {
		keys = append(keys, tokenPattern.FindAllString(letter.InReplyTo, -1)...)
	}
	for _, key := range keys {
		if granted, ok := e.lookUp(key); ok {
			return key, granted, true
		}
	}
	return "", grant{}, false
}

// gameOf finds the game of a letter that has no key and names none: the one in
// its subject, or its sender's only one.
func (j *Judge) gameOf(letter mailer.Letter) string {
	var own, running []string
	for _, s := range j.summaries() {
		if !slices.Contains(s.People, letter.From) {
			continue
		}
		if strings.Contains(strings.ToLower(letter.Subject), "["+s.Name+"]") {
			return s.Name
		}
		if own = append(own, s.Name); !s.Over {
			running = append(running, s.Name)
		}
	}
	for _, games := range [][]string{running, own} {
		if len(games) == 1 {
			return games[0]
		}
	}
	return ""
}

// sweep forgets the tickets that have expired.
func (e *entry) sweep() {
	tickets, err := e.j.store.Records(ticketRecord)
	e.fail(err)
	for key, value := range tickets {
		var g grant
		if json.Unmarshal(value, &g) == nil && !g.Expires.After(e.now) {
			e.batch.Records[key] = nil
		}
	}
}
