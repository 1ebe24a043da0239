package simulation

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/rehearsal/client"
)

const playersAddress = "club@example.org"

// families has the scenarios of the hex, sea box and area rules.
var families = [][]string{{"malaya", "barbarossa"}, {"atlantic"}, {"world-1942", "world-1939"}}

// players is everyone who writes to the judge. They keep a game of each family
// going, and all the mail of both directions.
type players struct {
	rand *rand.Rand
	// lookAt gives a player the position, to plan on. It gives nil while it cannot.
	lookAt func(game string) *adjudicator.Game
	// rules is what each gamemaster adds to the mail that creates a game.
	rules []string
	judge string
	// immediate makes them answer at once, and never let a deadline pass.
	immediate bool

	games   []*game
	people  []*person
	letters []*letter
	mails   []mail
	outbox  []*letter
}

// game has its gamemaster first among its people.
type game struct {
	name   string
	people []*person
	over   bool
}

// person has an address for one game alone.
type person struct {
	address string
	game    *game
	// seat is empty for the gamemaster.
	seat string
	seen map[string]bool
	// latest is the mail that shows the most of the game, and phase is open in it.
	latest mail
	phase  int
	// written is the last phase that got orders, and next is when to write again.
	written int
	next    time.Time
	// final is the letter that ended with DONE.
	final string
}

// act has everyone write whose time has come.
func (c *players) act(now time.Time) {
	for i := range families {
		if i == len(c.games) {
			c.games = append(c.games, c.createGame(families[i], now))
		} else if c.games[i].over {
			c.games[i] = c.createGame(families[i], now)
		}
		for _, p := range c.games[i].people {
			switch {
			case p.next.IsZero() || p.next.After(now):
			case p.seat == "":
				c.rule(p, now)
			default:
				c.order(p, now)
			}
		}
	}
}

func (c *players) createGame(scenarios []string, now time.Time) *game {
	scenario := scenarios[c.rand.IntN(len(scenarios))]
	t := &game{name: fmt.Sprintf("game%d", len(c.people))}
	lines := []string{"CREATE " + t.name + " " + scenario}
	gamemaster := c.addPerson(t, "")
	for _, seat := range lo.Must(library.Scenario(scenario)).Describe().Seats {
		lines = append(lines, "SEAT "+seat+" "+c.addPerson(t, seat).address)
	}
	c.write(gamemaster, mail{replyTo: c.judge}, now, slices.Concat(lines, c.rules, []string{"START"})...)
	return t
}

func (c *players) addPerson(t *game, seat string) *person {
	// One mailbox takes the mail of all these addresses.
	address := strings.Replace(playersAddress, "@", "+"+t.name+"."+cmp.Or(seat, "gm")+"@", 1)
	p := &person{address: address, game: t, seat: seat, seen: map[string]bool{}}
	t.people, c.people = append(t.people, p), append(c.people, p)
	return p
}

func (c *players) write(p *person, answered mail, now time.Time, lines ...string) *letter {
	l := &letter{
		id: fmt.Sprintf("letter%d@example.org", len(c.letters)), game: p.game.name,
		from: p.address, to: answered.replyTo, text: strings.Join(lines, "\n"),
	}
	l.raw = lo.Must(client.Draft{
		From: l.from, To: l.to, Subject: "Re: " + answered.subject, MessageID: l.id, InReplyTo: answered.id,
		Text: l.text, Quoted: answered.text, Date: now,
	}.Bytes())
	c.letters, c.outbox = append(c.letters, l), append(c.outbox, l)
	return l
}

// collect takes the letters that are waiting to be posted.
func (c *players) collect() []*letter {
	letters := c.outbox
	c.outbox = nil
	return letters
}

// receive puts a mail before its reader, who reads no mail twice.
func (c *players) receive(m mail, now time.Time) {
	c.mails = append(c.mails, m)
	p := c.person(m.to)
	if p.seen[m.id] {
		return
	}
	p.seen[m.id] = true
	c.read(p, m, now)
}

func (c *players) person(address string) *person {
	return c.people[slices.IndexFunc(c.people, func(p *person) bool { return p.address == address })]
}

// unanswered lists the letters to which no answer has come.
func (c *players) unanswered() []*letter {
	answered := map[string]bool{}
	for _, m := range c.mails {
		answered[m.answers] = true
	}
	return slices.DeleteFunc(slices.Clone(c.letters), func(l *letter) bool { return answered[l.id] })
}
