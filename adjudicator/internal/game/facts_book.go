package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator/internal/rules"
)

// ByAgreement is the author of what the players did by PROPOSE and AGREE.
const ByAgreement = "all players"

// GamemasterRuled puts an official's act in the book of rulings. The facts that
// carry it out stand beside it in the log.
type GamemasterRuled struct {
	// Author is an address, or ByAgreement.
	Author  string `json:"author"`
	Command string `json:"command"`
	Reason  string `json:"reason,omitempty"`
	// Phase is the newest phase at the time, and 0 before the start.
	Phase int `json:"phase"`
	// Text says what was done, and gives away no secret.
	Text string `json:"text"`
	// Topics files the act in the book, under rule ids or the Topic constants.
	Topics []string `json:"topics,omitempty"`
	// About is the ruling that it settles, if any. Its disputes are closed.
	About rules.Number `json:"about,omitzero"`
}

// Kind implements rules.Fact.
func (GamemasterRuled) Kind() (string, int) { return "gamemaster.ruled", 1 }

func (f GamemasterRuled) apply(g *Game, at time.Time) error {
	if f.About != (rules.Number{}) && !g.Phases.hasRuling(f.About) {
		return fmt.Errorf("there is no ruling %s", f.About)
	}
	g.acts = append(g.acts, Act{
		GamemasterRuled: f, secrecy: secrecyOf(g, f, at), adjusts: slices.Contains(f.Topics, TopicPosition) && justAdjusted(g), histories: []*History{g.History},
	})
	for i, d := range g.Disputes {
		if g.Phases.SameRuling(d.About, f.About) {
			g.Disputes[i].Settled = true
		}
	}
	return nil
}

// DisputeRaised opens a dispute, which an act about the same ruling settles.
type DisputeRaised struct {
	About  rules.Number `json:"about"`
	Seat   rules.Seat   `json:"seat"`
	Reason string       `json:"reason,omitempty"`
}

// Kind implements rules.Fact.
func (DisputeRaised) Kind() (string, int) { return "dispute.raised", 1 }

func (f DisputeRaised) apply(g *Game, _ time.Time) error {
	if !g.Phases.hasRuling(f.About) || g.Roster.Seat(f.Seat) == nil {
		return fmt.Errorf("there is no ruling %s, or no seat %q", f.About, f.Seat)
	}
	g.Disputes = append(g.Disputes, Dispute{DisputeRaised: f})
	return nil
}

// OfferMade offers a draw or to concede. With no turn it withdraws the offer.
type OfferMade struct {
	Seat    rules.Seat `json:"seat"`
	Concede bool       `json:"concede,omitempty"`
	Turn    int        `json:"turn,omitempty"`
}

// Kind implements rules.Fact.
func (OfferMade) Kind() (string, int) { return "offer.made", 1 }

func (f OfferMade) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) { s.offers[offerKind(f.Concede)] = f.Turn })
}

// ProposalMade puts a gamemaster's commands to the players, in place of any earlier proposal.
type ProposalMade struct {
	Commands []string `json:"commands"`
	Reason   string   `json:"reason,omitempty"`
	// GoesBack is set if it abandons phases, and so lapses when play goes on.
	GoesBack bool `json:"goes_back,omitempty"`
}

// Kind implements rules.Fact.
func (ProposalMade) Kind() (string, int) { return "proposal.made", 1 }

func (f ProposalMade) apply(g *Game, _ time.Time) error {
	g.Proposals++
	g.Proposal = &Proposal{ProposalMade: f, Number: g.Proposals, Event: g.Length, phase: len(g.Phases)}
	return nil
}

// ProposalAgreed is one player's yes.
type ProposalAgreed struct {
	Address string `json:"address"`
}

// Kind implements rules.Fact.
func (ProposalAgreed) Kind() (string, int) { return "proposal.agreed", 1 }

func (f ProposalAgreed) apply(g *Game, _ time.Time) error {
	if g.Proposal == nil {
		return errors.New("nothing is proposed")
	}
	p := *g.Proposal
	p.Agreed = append(slices.Clip(p.Agreed), f.Address)
	g.Proposal = &p
	return nil
}

// ProposalClosed ends the proposal, whether it was agreed or turned down.
type ProposalClosed struct{}

// Kind implements rules.Fact.
func (ProposalClosed) Kind() (string, int) { return "proposal.closed", 1 }

func (ProposalClosed) apply(g *Game, _ time.Time) error {
	g.Proposal = nil
	return nil
}
