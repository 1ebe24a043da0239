package adjudicator

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

// decide runs the club's game and its abridged twin, which must decide alike.
func (c *club) decide(run func(*Game) (Decision, error)) (Decision, error) {
	c.t.Helper()
	d, err := run(c.g)
	if err != nil {
		return d, err
	}
	if c.twin == nil || c.twin.head != c.g.head {
		c.twin = c.g.Abridge()
	}
	short, err := run(c.twin)
	if errors.Is(err, ErrAbridged) {
		return d, nil
	}
	if err != nil {
		return d, err
	}
	c.twin, short.Game = short.Game.Abridge(), d.Game
	if !reflect.DeepEqual(short, d) || !reflect.DeepEqual(c.twin.Summary(), d.Game.Summary()) {
		c.t.Fatalf("the abridged game decides\n%.3000s\nand the whole\n%.3000s", asJSON(short), asJSON(d))
	}
	return d, nil
}

func TestAnAbridgedGameStillTellsEachSeatWhatItMissed(t *testing.T) {
	t.Parallel()
	c := newClub(t, gm)
	c.g, c.log = &Game{}, nil
	scenario, err := library.Scenario("world-1942")
	if err != nil {
		t.Fatal(err)
	}
	founding := []string{"CREATE world world-1942"}
	for _, seat := range scenario.seatNames() {
		founding = append(founding, "SEAT "+seat+" "+seat+"@example.org")
	}
	c.write(gm, append(founding, "START")...)
	caughtUp := 0
	c.heard = func(d Decision) {
		for _, mail := range d.Mails {
			for _, s := range mail.Report.Sections {
				caughtUp += strings.Count(s.Title, "Since your last turn")
			}
		}
	}
	for range 25 {
		c.playTurn()
	}
	if caughtUp == 0 || len(c.twin.trail.since(nil)) >= len(c.g.trail.since(nil)) {
		t.Errorf("%d reports caught up, or the trail was not cut", caughtUp)
	}
	if _, err := c.twin.Receive(Mail{From: gm, Proven: true, Lines: linesOf("REPLAY 1")}, c.host); !errors.Is(err, ErrAbridged) {
		t.Errorf("REPLAY got %v", err)
	}
}
