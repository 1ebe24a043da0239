package adjudicator

import (
	"fmt"
	"strings"
	"time"

	"umpire/events"
)

const (
	gm    = "gm@example.org"
	alice = "alice@example.org"
	bob   = "bob@example.org"
	olga  = "olga@example.org"
)

var library = NewLibrary(nil)

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// club plays a game with no store and no mail.
type club struct {
	t failer
	g *Game
	// twin is the same game, abridged.
	twin *Game
	log  []events.Event
	host Host
	held map[string]*Held
	// heard, if set, sees every decision.
	heard func(Decision)
}

func newClub(t failer, gamemaster string) *club {
	t.Helper()
	c := &club{t: t, g: &Game{}, held: map[string]*Held{}, host: Host{
		Now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), Master: []byte("master"), Library: library,
		Games: func() []Summary { return nil }, MayCreate: true,
	}}
	c.write(gamemaster, "CREATE kota malaya", "SEAT japan "+alice, "SEAT commonwealth "+bob, "START")
	return c
}

func (c *club) take(d Decision, err error) Decision {
	c.t.Helper()
	if err != nil {
		c.t.Fatalf("a fault: %v", err)
	}
	c.g, c.log = d.Game, append(c.log, d.Events...)
	for _, mail := range d.Mails {
		if mail.Asks != nil {
			c.held[mail.To] = mail.Asks
		}
	}
	if c.heard != nil {
		c.heard(d)
	}
	return d
}

func linesOf(text ...string) []Line {
	var mail []Line
	for line := range strings.SplitSeq(strings.Join(text, "\n"), "\n") {
		mail = append(mail, Line{Text: line})
	}
	return mail
}

func (c *club) write(from string, text ...string) Decision {
	c.t.Helper()
	mail := Mail{
		From: from, Proven: true, MessageID: fmt.Sprintf("%d@example.org", len(c.log)), Lines: linesOf(text...),
		Answers: len(c.log), Held: c.held[from],
	}
	d, err := c.decide(func(g *Game) (Decision, error) { return g.Receive(mail, c.host) })
	if d.Confirmed {
		delete(c.held, from)
	}
	return c.take(d, err)
}

// playTurn has each seat that is to act send what the stand-in would.
func (c *club) playTurn() {
	c.t.Helper()
	for _, id := range c.g.open().waitingFor() {
		if orders, acts := c.g.StandIn(string(id)); acts && c.g.seat(id).address != "" {
			last := "PASS"
			if strings.Count(strings.Join(orders, "\n"), "STANDING") < len(orders) {
				last = "DONE"
			}
			c.write(c.g.seat(id).address, "CLEAR", strings.Join(orders, "\n"), last)
		}
	}
}

func (c *club) replayed() *Game {
	c.t.Helper()
	g, err := library.Replay(c.log)
	if err != nil {
		c.t.Fatalf("replay: %v", err)
	}
	return g
}
