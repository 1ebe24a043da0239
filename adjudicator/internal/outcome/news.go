package outcome

import (
	"time"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
)

// News is one thing that some people must hear. Each of them gets one mail with all
// their news, or has it in their receipt or report.
type News interface{ news() }

// News of the mail in hand.
type (
	// OverLimit rejects a mail that has more than Max of What.
	OverLimit struct {
		Max  int
		What string
	}
	// GameUnclear answers chat that could be for any of the sender's games.
	GameUnclear struct{ Refusal error }
	// RequestDropped quotes a request that no longer waits for CONFIRM.
	RequestDropped struct{ Lines []string }
	// NothingDone answers a mail with no command. Empty is set if nothing was typed in it.
	NothingDone struct{ Empty bool }
	// SeatGone answers someone who no longer has a part in the game.
	SeatGone struct{ Seat, Game string }
	// ReadAs shows the command that a line in everyday words was taken for.
	ReadAs struct{ Said, Command string }
	// GuessWaits follows each Guessed of a mail whose other lines were carried out.
	GuessWaits struct{}
)

// Doubts that are put to a sender with a request to CONFIRM.
type (
	// OrdersInForm is about orders that stand inside the quoted form.
	OrdersInForm struct{}
	// PressUnclosed is about press that lacks END PRESS, and seems to hold orders.
	PressUnclosed struct{}
	// LateMail answers a mail from before the open phase or, if Restored, one that
	// a restore from a backup has made void.
	LateMail struct {
		Phase    *game.Phase
		Restored bool
	}
	// Guessed is about a line in everyday words that may mean a command.
	Guessed struct{ Said, Command string }
	// Quitting is about RESIGN, which gives up Seats, or CONCEDE, LEAVE or END GAME.
	Quitting struct {
		Verb  command.Verb
		Seats string
		// InTeam is set if others hold all of those seats too.
		InTeam bool
	}
	// DoneTakenBack tells that a question has cost a seat its DONE or PASS.
	DoneTakenBack struct {
		Seat  string
		Verb  command.Verb
		Route Route
	}
)

// News of the clock.
type (
	// Reminder says how long a seat has left.
	Reminder struct {
		Seat string
		Left time.Duration
	}
	// GraceBegun tells a seat that it is late.
	GraceBegun struct {
		Seat      string
		Grace     time.Duration
		HasOrders bool
	}
	// DeadlineMissed is a seat's silence. The stand-in plays the Covered seats from now on.
	DeadlineMissed struct {
		Seat, Covered string
		Phase         int
	}
	// StandInPlayed is a phase that the stand-in played for a silent player.
	StandInPlayed struct {
		Seat  string
		Phase int
	}
	// PlayerBack ends the stand-in's cover.
	PlayerBack struct{ Seat string }
	// DeadlinePutOff makes up for an outage. Cause is a clause from the host.
	DeadlinePutOff struct {
		Seat, Cause string
		By          time.Duration
	}
	// AbsenceBooked has its times in the Zone of whoever booked it.
	AbsenceBooked struct {
		Seats string
		Span  when.Span
		Zone  *time.Location
		// InTeam is set if others play all of those seats too.
		InTeam bool
	}
	// AbsenceEnded is ABSENT NO.
	AbsenceEnded struct{ Seats string }
	// LeaveRequested asks an official, whose Zone it has, to allow a long absence.
	LeaveRequested struct {
		Seats string
		For   rules.Seat
		// Member is the player's address, if a team holds that seat.
		Member string
		Span   when.Span
		Total  time.Duration
		Zone   *time.Location
	}
)

// News of a seat's orders, for its player.
type (
	// OrdersRechecked follows a change of the position or the rules.
	OrdersRechecked struct {
		Verdicts Verdicts
		// StillDone is set if the others go on seeing the seat as done.
		StillDone bool
	}
	// OrdersReturned mails back the orders of a phase that will not stand.
	OrdersReturned struct {
		Phase  *game.Phase
		Orders []string
	}
	// OrdersRedrafted puts the orders of a phase that is repeated back on file.
	OrdersRedrafted struct {
		Phase    int
		Verdicts Verdicts
	}
	// OrdersOverruled is what an OVERRULE did to the file of the open phase.
	OrdersOverruled struct{ Verdicts Verdicts }
	// FilingReopened is a DONE that is taken back for a ruling by someone who cannot see the file.
	FilingReopened struct{ Seat string }
	// OrdersEntered is the receipt for what an official wrote FOR the seat.
	OrdersEntered struct {
		Finality Finality
		Verdicts Verdicts
	}
	// StandingEntered is a standing order that an official set FOR the seat.
	StandingEntered struct{ Verdict view.Ruling }
	// AheadJudged has the verdicts on orders filed ahead, whose phase has opened.
	AheadJudged struct{ Verdicts Verdicts }
	// AheadReturned mails back what was filed ahead for a position that is abandoned.
	AheadReturned struct{ Ahead game.AheadFiled }
)

// News of people. A field called Game holds the game's name.
type (
	// SeatGiven tells a player of their seat before the start.
	SeatGiven struct{ Seat, Game, Scenario string }
	// SeatLost tells a player that the seat is no longer theirs.
	SeatLost struct{ Seat, Game string }
	// SeatJoined tells the others of a JOIN.
	SeatJoined struct{ Seat string }
	// SeatResigned tells the others how the seat can be filled.
	SeatResigned struct {
		Seat, Game string
		ID         rules.Seat
	}
	// DeputyNamed is for the deputy.
	DeputyNamed struct{ Game string }
	// DeputyDismissed is for the former deputy.
	DeputyDismissed struct{ Game string }
	// GamemasterLeft says whether a deputy has taken over.
	GamemasterLeft struct{ Succeeded bool }
	// AddressChanged is for the old address.
	AddressChanged struct{ Game, To string }
	// MovedAway answers the old address, if it has undone nothing. CanUndo is set while it still can.
	MovedAway struct {
		Game, Old string
		CanUndo   bool
	}
	// MoveWithdrawn ends a change of address that waited for a CONFIRM from To.
	MoveWithdrawn struct{ To string }
	// AddressTakenBack is for the new address, after UNDO.
	AddressTakenBack struct{ Game, By string }
	// PersonMoved is for the others. From and To are only for officials, and Back is set after UNDO.
	PersonMoved struct {
		Who, From, To string
		Back          bool
	}
	// Irreversible says why a mail with a key is asked about. Proposal is what its AGREE is
	// to. Asker is whom its ADMIT lets in, to take Seat or else to observe.
	Irreversible struct {
		Proposal    []string
		Asker, Seat string
		// Keyless is set if the mail had no key that anyone could have stolen.
		Keyless bool
	}
	// MailUndeliverable has the mail system's own words as its Cause.
	MailUndeliverable struct{ Address, Cause string }
	// RulesChanged tells what a new release of the judge does otherwise.
	RulesChanged struct{ Changes []rules.RuleChange }
	// GameImported tells that the game has moved to this judge.
	GameImported struct{ Game string }
	// Press is a message between people. From and To name them without addresses.
	Press struct {
		From, To string
		// Writer is the address, if several play the seat and the reader takes part.
		Writer string
		Lines  []string
	}
	// PressAnswerable says how to answer Press, to those who can.
	PressAnswerable struct{ ReplyTo string }
)

// News of what the players agree among themselves.
type (
	// OfferMade stands until the end of the turn called Until.
	OfferMade struct {
		Offer        game.Offer
		Seats, Until string
	}
	// OfferWithdrawn takes an offer back.
	OfferWithdrawn struct {
		Offer game.Offer
		Seats string
	}
	// OfferLapsed is an offer's end with no answer.
	OfferLapsed struct {
		Offer game.Offer
		Seats string
	}
	// DrawDeclined is a no that ends the offers of other seats.
	DrawDeclined struct{ Seats string }
	// ProposalOvertaken ends a proposal that was not agreed: it is Replaced, or play has gone on.
	ProposalOvertaken struct {
		Number   int
		Replaced bool
	}
	// ProposalMade has in Effects what a gamemaster would have been asked to confirm.
	ProposalMade struct {
		Seats    string
		Number   int
		Proposal game.ProposalMade
		Effects  []News
	}
	// ProposalLapsed was agreed by all, but is refused as the game stands now.
	ProposalLapsed struct {
		Number  int
		Refused []view.Ruling
	}
	// ProposalDeclined is DISAGREE.
	ProposalDeclined struct {
		Seats  string
		Number int
	}
)

// News of disputes and the officials' acts.
type (
	// DisputeRaised is for the players who do not get the file.
	DisputeRaised struct {
		Seat  string
		About rules.Number
	}
	// DisputeLapsed closes a dispute whose ruling no longer stands.
	DisputeLapsed struct{ About rules.Number }
	// DisputeMoved tells the new number of a ruling whose dispute stays open.
	DisputeMoved struct{ Was, Now rules.Number }
	// DisputesAtStake has the disputes that going back would close, and those that it might.
	DisputesAtStake struct{ Closed, Unsure []rules.Number }
	// ActDone announces an entry in the book of rulings. Its details follow as news of their own.
	ActDone struct {
		Verb      command.Verb
		Authority string
		Act       game.GamemasterRuled
		// Index is its place in the book.
		Index int
	}
	// ReasonKept tells an official that fog keeps their reason from the public, and From some seats.
	ReasonKept struct{ From []string }
	// PlayerHasSeen tells that a seat's new player has seen what fog hides from it: as an official,
	// or else as the player of the seats Played, or else as an observer who sees all some turns late.
	PlayerHasSeen struct {
		Seat, Played string
		AsOfficial   bool
	}
	// FogStays tells an official who has given up their seat that they will not see all for that.
	FogStays struct{}
	// PositionChanged is what an ADJUST or a ROLLBACK does to the position.
	PositionChanged struct {
		Changes []rules.Change
		// Partial is set if fog may hide some.
		Partial bool
	}
	// AlreadySeen is what the sides know of each other from phases that going back would undo.
	AlreadySeen struct {
		// Lifted is set if the game has ended, so that they know everything.
		Lifted bool
		Both   []view.Ruling
		Sides  []SideSeen
	}
	// PhasesAbandoned lists the phases that going back loses. There may be none.
	PhasesAbandoned struct{ Phases []AbandonedPhase }
	// FileOverruled tells that an OVERRULE changed only the orders on file.
	FileOverruled struct{}
	// RollbackPreview asks about going back to the opening of a phase.
	RollbackPreview struct{ Phase *game.Phase }
	// RedoPreview asks about an OVERRULE of a resolved phase. Change is its entry in the book of rulings.
	RedoPreview struct {
		Redo   Redo
		Change string
		// Secret and NewDice say why Redo.Changes is left out, if it is.
		Secret, NewDice bool
	}
	// PhaseRedone tells how a phase came out when it was decided again As another.
	PhaseRedone struct {
		Redo      Redo
		As        int
		Abandoned PhasesAbandoned
		// DiceChanged is set if the change is to some dice.
		DiceChanged bool
	}
)

// AbandonedPhase is a phase that going back loses.
type AbandonedPhase struct {
	Number   int
	Name     string
	Resolved bool
	Outcomes int
	// Adjustments are undone with it.
	Adjustments []view.Ruling
}

// Redo is a phase that is decided again.
type Redo struct {
	Phase *game.Phase
	// Order is the one that is allowed or struck, if the reader may see it.
	Order string
	// Fallen lists the other orders that were on file, and now are not, of the seats that the reader is trusted with.
	Fallen []string
	// Changes is how the phase ends differently. If Carried is set, LaterPlay has the net change instead.
	Changes []rules.Change
	Carried bool
	// Partial is set if fog may hide some changes.
	Partial bool
}

func (OverLimit) news()         {}
func (GameUnclear) news()       {}
func (RequestDropped) news()    {}
func (NothingDone) news()       {}
func (SeatGone) news()          {}
func (ReadAs) news()            {}
func (GuessWaits) news()        {}
func (Guessed) news()           {}
func (OrdersInForm) news()      {}
func (PressUnclosed) news()     {}
func (LateMail) news()          {}
func (Quitting) news()          {}
func (DoneTakenBack) news()     {}
func (Reminder) news()          {}
func (GraceBegun) news()        {}
func (DeadlineMissed) news()    {}
func (StandInPlayed) news()     {}
func (PlayerBack) news()        {}
func (DeadlinePutOff) news()    {}
func (AbsenceBooked) news()     {}
func (AbsenceEnded) news()      {}
func (LeaveRequested) news()    {}
func (OrdersRechecked) news()   {}
func (OrdersReturned) news()    {}
func (OrdersRedrafted) news()   {}
func (OrdersOverruled) news()   {}
func (FilingReopened) news()    {}
func (OrdersEntered) news()     {}
func (StandingEntered) news()   {}
func (AheadJudged) news()       {}
func (AheadReturned) news()     {}
func (SeatGiven) news()         {}
func (SeatLost) news()          {}
func (SeatJoined) news()        {}
func (SeatResigned) news()      {}
func (DeputyNamed) news()       {}
func (DeputyDismissed) news()   {}
func (GamemasterLeft) news()    {}
func (MovedAway) news()         {}
func (MoveWithdrawn) news()     {}
func (AddressTakenBack) news()  {}
func (PersonMoved) news()       {}
func (Irreversible) news()      {}
func (AddressChanged) news()    {}
func (MailUndeliverable) news() {}
func (RulesChanged) news()      {}
func (GameImported) news()      {}
func (Press) news()             {}
func (PressAnswerable) news()   {}
func (OfferLapsed) news()       {}
func (DrawDeclined) news()      {}
func (ProposalOvertaken) news() {}
func (DisputeLapsed) news()     {}
func (DisputeMoved) news()      {}
func (DisputesAtStake) news()   {}
func (OfferMade) news()         {}
func (OfferWithdrawn) news()    {}
func (ProposalMade) news()      {}
func (ProposalLapsed) news()    {}
func (ProposalDeclined) news()  {}
func (DisputeRaised) news()     {}
func (ActDone) news()           {}
func (PositionChanged) news()   {}
func (ReasonKept) news()        {}
func (PlayerHasSeen) news()     {}
func (FogStays) news()          {}
func (AlreadySeen) news()       {}
func (PhasesAbandoned) news()   {}
func (FileOverruled) news()     {}
func (RollbackPreview) news()   {}
func (RedoPreview) news()       {}
func (PhaseRedone) news()       {}

// SideSeen is what one side alone has found, unless that is Hidden from the reader.
type SideSeen struct {
	Seat      string
	Hidden    bool
	Sightings []view.Ruling
}
