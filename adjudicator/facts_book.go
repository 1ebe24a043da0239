package adjudicator

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator/internal/rules"
)

// The facts about rulings, disputes and what the players agree among
// themselves.

// gamemasterRuled puts an official's act on the record. The facts that carry
// it out stand beside it in the log.
type gamemasterRuled struct {
	// Author is an address, or byAgreement.
	Author  string `json:"author"`
	Command string `json:"command"`
	Reason  string `json:"reason,omitempty"`
	// Phase is the newest phase at the time, and 0 before the start.
	Phase int `json:"phase"`
	// Text says what was done, and gives away no secret.
	Text string `json:"text"`
	// Topics files the act in the book of rulings, under rule ids or headings.
	Topics []string `json:"topics,omitempty"`
	// About is the ruling that it settles, if any. Its disputes are closed.
	About rules.Number `json:"about,omitzero"`

	// trail is the game's as the act left it. It is not stored.
	trail *trail
}

const byAgreement = "all players"

func (gamemasterRuled) Kind() (string, int) { return "gamemaster.ruled", 1 }

func (f gamemasterRuled) evolve(g *Game, _ time.Time) error {
	if f.About != (rules.Number{}) && !g.hasRuling(f.About) {
		return fmt.Errorf("there is no ruling %s", f.About)
	}
	f.trail = g.trail
	g.acts = append(g.acts, f)
	for i, d := range g.disputes {
		if d.About == f.About {
			g.disputes[i].settled = true
		}
	}
	return nil
}

type dispute struct {
	disputeRaised
	settled bool
}

type disputeRaised struct {
	About  rules.Number `json:"about"`
	Seat   rules.Seat   `json:"seat"`
	Reason string       `json:"reason,omitempty"`
}

func (disputeRaised) Kind() (string, int) { return "dispute.raised", 1 }

func (f disputeRaised) evolve(g *Game, _ time.Time) error {
	if !g.hasRuling(f.About) || g.seat(f.Seat) == nil {
		return fmt.Errorf("there is no ruling %s, or no seat %q", f.About, f.Seat)
	}
	g.disputes = append(g.disputes, dispute{disputeRaised: f})
	return nil
}

func (g *Game) hasRuling(number rules.Number) bool {
	p := g.phase(number.Phase)
	return p != nil && number.Index <= len(p.rulings)
}

// offer indexes seat.offers.
type offer int

const (
	offerDraw offer = iota
	offerConcession
)

// offerMade with no turn withdraws the offer.
type offerMade struct {
	Seat    rules.Seat `json:"seat"`
	Concede bool       `json:"concede,omitempty"`
	Turn    int        `json:"turn,omitempty"`
}

func (offerMade) Kind() (string, int) { return "offer.made", 1 }

func (f offerMade) evolve(g *Game, _ time.Time) error {
	kind := offerDraw
	if f.Concede {
		kind = offerConcession
	}
	return g.onSeat(f.Seat, func(s *seat) { s.offers[kind] = f.Turn })
}

// proposal is replaced, never changed, since clones of a game share it.
type proposal struct {
	proposalMade
	number int
	// event and phase are the log's length and the newest phase when it was made.
	event, phase int
	agreed       []string
}

type proposalMade struct {
	Commands []string `json:"commands"`
	Reason   string   `json:"reason,omitempty"`
	// GoesBack is set if it abandons phases, and so lapses when play goes on.
	GoesBack bool `json:"goes_back,omitempty"`
}

func (proposalMade) Kind() (string, int) { return "proposal.made", 1 }

func (f proposalMade) evolve(g *Game, _ time.Time) error {
	g.proposals++
	g.proposal = &proposal{proposalMade: f, number: g.proposals, event: g.length, phase: len(g.phases)}
	return nil
}

type proposalAgreed struct {
	Address string `json:"address"`
}

func (proposalAgreed) Kind() (string, int) { return "proposal.agreed", 1 }

func (f proposalAgreed) evolve(g *Game, _ time.Time) error {
	if g.proposal == nil {
		return errors.New("nothing is proposed")
	}
	p := *g.proposal
	p.agreed = append(slices.Clip(p.agreed), f.Address)
	g.proposal = &p
	return nil
}

type proposalClosed struct{}

func (proposalClosed) Kind() (string, int) { return "proposal.closed", 1 }

func (proposalClosed) evolve(g *Game, _ time.Time) error {
	g.proposal = nil
	return nil
}

// pressSent leaves the text out, since every player gets the log at the end.
// The host keeps the mail itself.
type pressSent struct {
	From string `json:"from"`
	To   string `json:"to"`
}

func (pressSent) Kind() (string, int) { return "press.sent", 1 }

func (pressSent) evolve(*Game, time.Time) error { return nil }
