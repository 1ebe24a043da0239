package adjudicator

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

type secretKind string

const (
	keySecret      secretKind = "an unrevealed key"
	standingSecret secretKind = "a standing order"
	verdictSecret  secretKind = "a refused order"
	orderSecret    secretKind = "an order on file"
)

// secrets searches all that a game sends for words that the reader must not know.
// It works that out for itself, and does not ask the game's view. It serves random
// play; package e2e/secrecy looks for all else that depends on a secret, on the pages too.
type secrets struct {
	h          *harness
	gamemaster string
	standing   map[rules.Seat]string
	// marks holds, for each seat, words that only its own refused orders contain.
	marks map[rules.Seat][]string
	// kept has the kinds of secret that the game has really held.
	kept map[secretKind]bool
	// samPlays is the time in which sam has agreed to play for alice.
	samPlays when.Span
}

func newSecrets(h *harness, gamemaster string, standing []string) *secrets {
	s := &secrets{h: h, gamemaster: gamemaster, standing: map[rules.Seat]string{}, marks: map[rules.Seat][]string{}, kept: map[secretKind]bool{}}
	for i, id := range h.state().Roster.AllSeats() {
		s.standing[id] = standing[i]
	}
	return s
}

func (s *secrets) newMark(id rules.Seat) string {
	mark := fmt.Sprintf("Zz%sq%dq", id, len(s.h.log))
	s.marks[id] = append(s.marks[id], mark)
	return mark
}

func (s *secrets) disclose(verdict *game.OrderJudged) {
	s.marks[verdict.Seat] = slices.DeleteFunc(s.marks[verdict.Seat], func(mark string) bool { return strings.Contains(verdict.Typed, mark) })
}

func (s *secrets) watch(d Decision) {
	g := &d.Game.state
	s.noteKept(g)
	for _, mail := range d.Mails {
		s.search(g, mail.To, withoutCharts(mail.Report))
	}
	s.search(g, "", d.Results)
}

func (s *secrets) noteKept(g *game.Game) {
	for _, id := range g.Roster.AllSeats() {
		if slices.ContainsFunc(g.View(game.SeatViewer(id)).Standing(id), func(set rules.Standing) bool { return set.Text == s.standing[id] }) {
			s.kept[standingSecret] = true
		}
		if len(s.sealedOrders(g, id, olga)) > 0 {
			s.kept[orderSecret] = true
		}
	}
	for _, r := range g.Record(g.Phases.Latest()).Rulings {
		if r.Verdict != nil && slices.ContainsFunc(s.marks[r.Verdict.Seat], func(mark string) bool { return strings.Contains(r.Verdict.Typed, mark) }) {
			s.kept[verdictSecret] = true
		}
	}
}

func (s *secrets) mayKnow(reader string, seat game.Seat) bool {
	if now := s.h.host.Now; reader == sam && !now.Before(s.samPlays.From) && now.Before(s.samPlays.To) {
		reader = alice
	}
	return slices.Contains(seat.Holders, reader)
}

func (s *secrets) search(g *game.Game, reader string, sent any) {
	text := asJSON(sent)
	forbid := func(kind secretKind, words ...string) {
		for _, secret := range words {
			if i := strings.Index(text, secret); i >= 0 {
				s.h.t.Fatalf("%s, %q, leaks to %q: ...%.600s", kind, secret, reader, text[max(0, i-400):])
			}
		}
	}
	for number := 1; number <= len(g.Phases)+1; number++ {
		if !slices.ContainsFunc(g.Phases, func(p *game.Phase) bool { return p.Resolved() && p.Commitment.Phase == number }) {
			secrets := dice.Secrets{Master: s.h.host.Master}
			secret, _ := secrets.Reveal(g.ID, secrets.Commit(g.ID, number))
			forbid(keySecret, hex.EncodeToString(secret))
		}
	}
	for _, seat := range g.Roster.Seats {
		if s.mayKnow(reader, seat) || reader == gm {
			continue
		}
		forbid(verdictSecret, s.marks[seat.ID]...)
		forbid(orderSecret, s.sealedOrders(g, seat.ID, reader)...)
		if g.End == nil || !g.Roster.TakesPart(reader) {
			forbid(standingSecret, s.standing[seat.ID])
		}
	}
}

// sealedOrders lists a seat's orders on file that the reader cannot know from
// elsewhere: from having written the same, or from an earlier phase.
func (s *secrets) sealedOrders(g *game.Game, id rules.Seat, reader string) (sealed []string) {
	f := g.Filing(id)
	if f == nil || reader == s.gamemaster && len(f.Orders) < 2 {
		return nil
	}
	known := map[string]bool{}
	for _, own := range g.Roster.SeatsOf(reader) {
		for _, o := range g.Ahead(own).Orders {
			known[o.Order.Text] = true
		}
	}
	for _, p := range g.Phases {
		for _, r := range g.Record(p).Rulings {
			if v := r.Verdict; v != nil && (p.Closed || v.By != "" || s.mayKnow(reader, *g.Roster.Seat(v.Seat))) {
				known[v.Line()] = true
			}
		}
	}
	for _, order := range f.Orders {
		if !known[order.Text] && !order.Heading { // a heading is in every form
			sealed = append(sealed, order.Text+`"`)
		}
	}
	return sealed
}

// withoutCharts leaves out what is most of a report, and is fixed by the scenario.
func withoutCharts(report view.Report) view.Report {
	report.Sections = lo.Map(report.Sections, func(s view.Section, _ int) view.Section {
		s.Blocks = slices.Clone(s.Blocks)
		for i, block := range s.Blocks {
			if block.Map != nil {
				m := *block.Map
				m.Chart, s.Blocks[i].Map = nil, &m
			}
		}
		return s
	})
	return report
}
