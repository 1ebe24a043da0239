package game

import (
	"slices"
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// ReminderLead is how long before a deadline the seats to act are reminded.
const ReminderLead = when.Day

// Public is the part of a game that is no secret of play. It leads to no
// position, fact, order or ruling.
type Public struct {
	// ID is unique; Name is unique only at one host.
	ID, Name string
	// Info is nil if there is no game.
	Info    *rules.ScenarioInfo
	Options rules.Options
	// RulesAdopted is the rules version that the players know. It is 0 in a game of
	// the first release, and while the scenario's rules have never changed.
	RulesAdopted int
	// Published is set if anyone may find the game's web pages. LinksEnded counts
	// the times that the gamemaster has made them private, or someone has left while they were.
	Published  bool
	LinksEnded int

	Roster Roster

	Pace, Grace time.Duration
	// PausedAt is zero unless the game is paused.
	PausedAt time.Time

	Phases Phases
	// History leads from the scenario's set-up to the present position.
	History *History
	// Commitment is to the secret that the next dice come from.
	Commitment dice.Commitment
	// End is nil until the game is over.
	End *rules.End

	Disputes []Dispute
	// Proposal is the latest that was not closed, and Proposals counts all ever made.
	Proposal  *Proposal
	Proposals int
}

// Exists reports whether the game has been created.
func (g *Public) Exists() bool { return g.Info != nil }

// Started reports whether the first phase has opened.
func (g *Public) Started() bool { return len(g.Phases) > 0 }

// Paused reports whether the gamemaster has stopped the clock and the dice.
func (g *Public) Paused() bool { return !g.PausedAt.IsZero() }

// Stage is "setting up", the name of the open phase, or "over".
func (g *Public) Stage() string {
	switch p := g.Phases.Open(); {
	case g.End != nil:
		return "over"
	case p != nil:
		return p.Name
	}
	return "setting up"
}

// Due is when the clock next has work to do, or zero while it stands.
func (g *Public) Due() time.Time {
	switch p := g.Phases.Open(); {
	case p == nil || g.Paused() || len(g.AwaitedFreeSeats()) > 0:
		return time.Time{}
	case !p.Reminded:
		return p.Deadline.Add(-ReminderLead)
	default:
		return p.Deadline
	}
}

// AwaitedFreeSeats lists the seats that the open phase waits for, and nobody plays.
func (g *Public) AwaitedFreeSeats() []rules.Seat {
	return slices.DeleteFunc(g.Phases.Open().WaitingFor(), func(id rules.Seat) bool { return !g.Roster.Seat(id).Free() })
}

// Owes lists the seats of a person that the open phase waits for.
func (g *Public) Owes(address string) []rules.Seat {
	return slices.DeleteFunc(g.Roster.SeatsOf(address), func(id rules.Seat) bool { return !g.Phases.Open().WaitsFor(id) })
}

// DefaultSeat is the seat that a person writes for, and sees the game from, unless
// they name another: the one that owes orders, or else the first to come in the
// sequence of play. It is empty for someone with no seat.
func (g *Public) DefaultSeat(address string) rules.Seat {
	if owing := g.Owes(address); len(owing) > 0 {
		return owing[0]
	}
	seats, acting := g.Roster.Seats, 0
	if p := g.Phases.Open(); p != nil && len(p.record.Filings) > 0 {
		acting = slices.IndexFunc(seats, func(s Seat) bool { return s.ID == p.record.Filings[0].Seat })
	}
	for _, s := range slices.Concat(seats[acting:], seats[:acting]) {
		if g.Roster.Plays(address, s.ID) {
			return s.ID
		}
	}
	return ""
}

// SinceLastTurn lists the resolved phases from the last in which a person
// had a turn. For someone who has not, it is only the latest.
func (g *Public) SinceLastTurn(address string) []*Phase {
	resolved := slices.DeleteFunc(g.Phases.Live(), func(p *Phase) bool { return !p.Resolved() })
	from, own := max(0, len(resolved)-1), g.Roster.SeatsOf(address)
	for i, p := range resolved {
		if slices.ContainsFunc(own, p.Involves) && !p.IsQuestion() {
			from = i
		}
	}
	return resolved[from:]
}

// FindTurn returns the live phases of a turn, or a refusal if it has none.
func (g *Public) FindTurn(turn int) ([]*Phase, error) {
	phases := slices.DeleteFunc(g.Phases.Live(), func(p *Phase) bool { return p.Turn != turn })
	if len(phases) == 0 {
		return nil, rules.Refuse("", "%s has not been played: the game is at %s. HISTORY lists its phases, abandoned ones too.",
			prose.Capitalise(g.Info.TurnName(turn)), g.Stage())
	}
	return phases, nil
}

// OptionsIn returns the options under which a phase was, or will be, decided.
func (g *Public) OptionsIn(p *Phase) rules.Options {
	if p.Options != nil {
		return p.Options
	}
	return g.Options
}
