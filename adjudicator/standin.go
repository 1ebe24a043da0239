package adjudicator

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// StandIn returns the lines that the stand-in would write for a seat now,
// without DONE. It reports false if the open phase does not wait for that seat.
func (g *Game) StandIn(seat string) ([]string, bool) {
	if f := g.open().filing(rules.Seat(seat)); f == nil || f.done {
		return nil, false
	}
	return g.standIn(rules.Seat(seat)), true
}

// standIn seeds its whims from the game's id, never from the dice's key.
func (g *Game) standIn(id rules.Seat) []string {
	seed := sha256.Sum256(fmt.Appendf(nil, "%s/%d/%s", g.id, len(g.phases), id))
	return rules.StandIn(g.position, g.brief(id), rand.New(rand.NewChaCha8(seed)))
}

// playStandIns has the stand-in file a turn for each chosen seat that is not
// done. Its lines go through the same parser and checks as a player's.
func (s *sitting) playStandIns(chosen func(*seat) bool) {
	g := s.g
	p := g.open()
	for _, id := range p.waitingFor() {
		st := g.seat(id)
		if !chosen(st) {
			continue
		}
		var offered []submission
		for _, line := range g.standIn(id) {
			c := readCommand(Line{Text: line})
			if c.verb == nil || c.verb.word != "STANDING" {
				offered = append(offered, g.submit(id, line)...)
			} else if standing, err := g.position.ParseStanding(id, c.args); err != nil {
				offered = append(offered, submission{typed: line, refusal: rules.AsRefusal(err)})
			} else if st.standIn && !slices.Contains(st.standing, standing) { // an absent player's own stay
				s.emit(standingSet{Seat: id, Standing: standing})
			}
		}
		s.file(id, offered, manner{by: byStandIn})
		s.emit(filingMarked{Seat: id, Done: true})
	}
}
