package adjudicator

import (
	"fmt"
	"os"
	"strings"
	"time"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

const (
	gm    = "gm@example.org"
	alice = "alice@example.org"
	bob   = "bob@example.org"
	olga  = "olga@example.org"
	// In a club's game, tina is in bob's team and sam is the substitute for alice.
	tina = "tina@example.org"
	sam  = "sam@example.org"
)

var (
	library = NewLibrary(nil)
	// leagueLibrary adds "marches", which has the league rules that no shipped scenario uses.
	leagueLibrary = NewLibrary(os.DirFS("internal/area/testdata/league"))
)

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// harness plays a game with no store and no mail.
type harness struct {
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

// newHarness has no game yet.
func newHarness(t failer, library *Library) *harness {
	return &harness{t: t, g: &Game{}, held: map[string]*Held{}, host: Host{
		Now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), Master: []byte("master"), Library: library,
		Games: func() []Summary { return nil }, MayCreate: true,
	}}
}

// startMalaya has alice play Japan against bob.
func startMalaya(t failer, gamemaster string) *harness {
	t.Helper()
	h := newHarness(t, library)
	h.write(gamemaster, "CREATE kota malaya", "SEAT japan "+alice, "SEAT commonwealth "+bob, "START")
	return h
}

// state is the present game's, with all its secrets.
func (h *harness) state() *game.Game { return &h.g.state }

// form returns the order form of a seat that is to act.
func (h *harness) form(id rules.Seat) []string {
	v := h.state().View(game.SeatViewer(id))
	_, lines := rules.Form(v.Position(), v.SeatContext(id))
	return command.ShortForm(lines)
}

func positionOf(g *Game) rules.Position { return g.publicView().Position() }

func (h *harness) take(d Decision, err error) Decision {
	h.t.Helper()
	if err != nil {
		h.t.Fatalf("a fault: %v", err)
	}
	h.g, h.log = d.Game, append(h.log, d.Events...)
	for _, mail := range d.Mails {
		if mail.Asks != nil {
			h.held[mail.To] = mail.Asks
		}
	}
	if h.heard != nil {
		h.heard(d)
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

func (h *harness) write(from string, text ...string) Decision {
	h.t.Helper()
	mail := Mail{
		From: from, Proven: true, MessageID: fmt.Sprintf("%d@example.org", len(h.log)), Lines: linesOf(text...),
		Answers: len(h.log), Held: h.held[from],
	}
	d, err := h.decide(func(g *Game) (Decision, error) { return g.Receive(mail, h.host) })
	if d.Confirmed {
		delete(h.held, from)
	}
	return h.take(d, err)
}

// playTurn has each seat that is to act send what the stand-in would, and the rest of its team agree.
func (h *harness) playTurn() {
	h.t.Helper()
	for _, id := range h.state().Phases.Open().WaitingFor() {
		phase, onDuty := len(h.state().Phases), h.state().Roster.OnDuty(id)
		if orders, acts := h.g.StandIn(string(id)); acts && len(onDuty) > 0 {
			last := "PASS"
			if strings.Count(strings.Join(orders, "\n"), "STANDING") < len(orders) {
				last = "DONE"
			}
			h.write(onDuty[0], "CLEAR", strings.Join(orders, "\n"), last)
			for _, teammate := range onDuty[1:] {
				if h.state().Phases.Get(phase).WaitsFor(id) && len(h.state().Phases) == phase {
					h.write(teammate, last)
				}
			}
		}
	}
}

func (h *harness) replayed() *Game {
	h.t.Helper()
	g, err := h.host.Library.Replay(h.log)
	if err != nil {
		h.t.Fatalf("replay: %v", err)
	}
	return g
}
