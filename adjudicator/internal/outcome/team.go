package outcome

import (
	"time"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

// News of a seat that several people play. It is for them alone, and names addresses.
type (
	// TeamChanged tells the team who is in it now.
	TeamChanged struct {
		Seat    string
		Holders []string
	}
	// SeatAtStake says whom a SEAT that waits for CONFIRM or AGREE would put out.
	SeatAtStake struct{ Address, Seat string }
	// SeatCleared tells those who stay in a seat that a newcomer has cost it its orders.
	SeatCleared struct{ Seat string }
	// TeamRuleSet is TEAM ALL or TEAM ANY.
	TeamRuleSet struct {
		Seats, By string
		NeedsAll  bool
	}
	// TeammateWrote is the others' copy of a receipt, as far as that is about the seat's orders.
	TeammateWrote struct {
		By       string
		Finality Finality
		Verdicts Verdicts
		// Undone is set if the change has taken the reader's own DONE back.
		Undone bool
	}
	// TeammateSetStanding is the others' copy of a standing order's verdict.
	TeammateSetStanding struct {
		By, Seat string
		Verdict  view.Ruling
	}
	// TeammateAsked tells that a mail about the seat's orders waits for its writer's CONFIRM.
	TeammateAsked struct{ By, Seat string }
	// TeamComplete tells that a DONE which waited for others has nobody left to wait for.
	TeamComplete struct{ Seat string }
	// OfferBacked is a yes to an offer that still Awaits others of the team.
	OfferBacked struct {
		Offer  game.Offer
		By     string
		Awaits []string
	}
)

// MemberLeft tells everyone that one of a team has resigned.
type MemberLeft struct{ Seat string }

// Invitation asks for a substitute's CONFIRM. It has nothing of the game's play.
type Invitation struct {
	Player, Seats string
	Span          when.Span
	Zone          *time.Location
}

func (Invitation) content() {}

// News of substitutes. Seats are the player's. An address is empty for a reader who is shown none.
type (
	// SubstituteBooked tells of a substitute who has said yes, or Plays from now on.
	SubstituteBooked struct {
		Player, Substitute, Seats string
		Span                      when.Span
		Zone                      *time.Location
		Plays                     bool
	}
	// SubstituteEnded is the end of a substitution at any stage.
	SubstituteEnded struct {
		Substitute, Seats, Game string
		Played                  bool
		Why                     SubstitutionEnd
		// Own is set if the reader is the substitute.
		Own bool
	}
)

// SubstitutionEnd is why a substitution has ended.
type SubstitutionEnd int

// The reasons.
const (
	DateCame    SubstitutionEnd = iota
	Unanswered                  // the invitation has lapsed
	CalledOff                   // by the player, or by an official for them
	SteppedDown                 // by the substitute
	SeatsChanged
)

func (TeamChanged) news()         {}
func (SeatAtStake) news()         {}
func (SeatCleared) news()         {}
func (TeamRuleSet) news()         {}
func (TeammateWrote) news()       {}
func (TeammateSetStanding) news() {}
func (TeammateAsked) news()       {}
func (TeamComplete) news()        {}
func (OfferBacked) news()         {}
func (MemberLeft) news()          {}
func (SubstituteBooked) news()    {}
func (SubstituteEnded) news()     {}
