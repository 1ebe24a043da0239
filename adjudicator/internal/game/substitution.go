package game

import (
	"errors"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/when"
)

// Substitution is someone's playing all of a player's seats for a time.
type Substitution struct {
	Player, Substitute string
	when.Span
	Stage SubstitutionStage
	// Named is when the substitute was invited, and Event the log's length then.
	Named time.Time
	Event int
}

// SubstitutionStage is how far a substitution has come.
type SubstitutionStage int

// The stages. Only at the last has the substitute a part in the game.
const (
	Invited SubstitutionStage = iota
	Accepted
	Playing
)

// Due is when the substitution leaves its stage by the passing of time.
func (s Substitution) Due() time.Time {
	switch s.Stage {
	case Invited:
		return lo.Earliest(s.To, s.Named.Add(RequestLife))
	case Accepted:
		return s.From
	}
	return s.To
}

// Handover is when a substitution is next due, or zero. A pause does not stop it.
func (r *Roster) Handover() time.Time {
	return lo.Earliest(lo.Map(r.Substitutions, func(s Substitution, _ int) time.Time { return s.Due() })...)
}

// SubstitutionFor returns a player's substitution, at any stage.
func (r *Roster) SubstitutionFor(player string) (Substitution, bool) {
	return lo.Find(r.Substitutions, func(s Substitution) bool { return s.Player == player })
}

// ActingFor returns the substitute who plays for someone now, or else that person.
func (r *Roster) ActingFor(player string) string {
	if s, ok := r.SubstitutionFor(player); ok && s.Stage == Playing {
		return s.Substitute
	}
	return player
}

func (r *Roster) actingForAll(players []string) []string {
	return People(lo.Map(players, func(player string, _ int) string { return r.ActingFor(player) }))
}

// PlayingFor lists the players for whom someone substitutes now.
func (r *Roster) PlayingFor(substitute string) []string {
	return lo.FilterMap(r.Substitutions, func(s Substitution, _ int) (string, bool) {
		return s.Player, s.Substitute == substitute && s.Stage == Playing
	})
}

func onSubstitution(g *Game, player string, change func(*Substitution)) error {
	i := slices.IndexFunc(g.Roster.Substitutions, func(s Substitution) bool { return s.Player == player })
	if i < 0 {
		return errors.New("the player has named no substitute")
	}
	change(&g.Roster.Substitutions[i])
	return nil
}

// SubstituteNamed invites a substitute or, for a player who has one, changes the dates.
type SubstituteNamed struct {
	Player     string    `json:"player"`
	Substitute string    `json:"substitute"`
	From       time.Time `json:"from"`
	To         time.Time `json:"to"`
}

// Kind implements rules.Fact.
func (SubstituteNamed) Kind() (string, int) { return "substitute.named", 1 }

func (f SubstituteNamed) apply(g *Game, at time.Time) error {
	r := &g.Roster
	if _, named := r.SubstitutionFor(f.Player); !named {
		r.Substitutions = append(r.Substitutions, Substitution{Player: f.Player, Substitute: f.Substitute, Named: at, Event: g.Length})
	}
	return onSubstitution(g, f.Player, func(s *Substitution) { s.Span = when.Span{From: f.From, To: f.To} })
}

// SubstituteAccepted is the substitute's yes.
type SubstituteAccepted struct {
	Player string `json:"player"`
}

// Kind implements rules.Fact.
func (SubstituteAccepted) Kind() (string, int) { return "substitute.accepted", 1 }

func (f SubstituteAccepted) apply(g *Game, _ time.Time) error {
	return onSubstitution(g, f.Player, func(s *Substitution) { s.Stage = Accepted })
}

// SubstituteBegan lets the substitute play the player's seats.
type SubstituteBegan struct {
	Player string `json:"player"`
}

// Kind implements rules.Fact.
func (SubstituteBegan) Kind() (string, int) { return "substitute.began", 1 }

func (f SubstituteBegan) apply(g *Game, _ time.Time) error {
	return onSubstitution(g, f.Player, func(s *Substitution) {
		g.Roster.welcome(s.Substitute)
		s.Stage = Playing
	})
}

// SubstituteEnded ends a substitution at any stage.
type SubstituteEnded struct {
	Player string `json:"player"`
}

// Kind implements rules.Fact.
func (SubstituteEnded) Kind() (string, int) { return "substitute.ended", 1 }

func (f SubstituteEnded) apply(g *Game, _ time.Time) error {
	r := &g.Roster
	ended, _ := r.SubstitutionFor(f.Player)
	r.Substitutions = slices.DeleteFunc(r.Substitutions, func(s Substitution) bool { return s.Player == f.Player })
	if ended.Stage == Playing {
		seat := lo.FirstOr(r.SeatsHeldBy(f.Player), r.people[f.Player].lostSeat)
		r.updatePerson(ended.Substitute, func(p *person) { p.lostSeat, p.leftToOthers = seat, true })
		g.endLinksIfGone(ended.Substitute)
	}
	return nil
}
