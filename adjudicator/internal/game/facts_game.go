package game

import (
	"time"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

// Created is a game's first fact. It holds the whole scenario, so that neither
// editing a file nor upgrading can change a running game's map or set-up.
type Created struct {
	ID         string          `json:"id"`
	Name       string          `json:"name"`
	Gamemaster string          `json:"gamemaster,omitempty"`
	Scenario   []yamlfile.File `json:"scenario"`
}

// Kind implements rules.Fact.
func (Created) Kind() (string, int) { return "game.created", 1 }

func (f Created) apply(g *Game, _ time.Time) error {
	g.ID, g.Name, g.Roster.Gamemaster = f.ID, f.Name, f.Gamemaster
	return nil
}

// Imported gives a game from another host a new id, and so new secrets.
type Imported struct {
	ID         string          `json:"id"`
	Name       string          `json:"name"`
	Commitment dice.Commitment `json:"pledge"`
}

// Kind implements rules.Fact.
func (Imported) Kind() (string, int) { return "game.imported", 1 }

func (f Imported) apply(g *Game, _ time.Time) error {
	g.ID, g.Name, g.Commitment = f.ID, f.Name, f.Commitment
	g.sealKeyKnown = true
	if p := g.Phases.Open(); p != nil {
		p.Commitment = f.Commitment
	}
	return nil
}

// SecretRenewed replaces a secret that may have been revealed. The seats contribute
// anew, so that the judge cannot have chosen the secret to fit what they had given.
type SecretRenewed struct {
	Commitment dice.Commitment `json:"pledge"`
}

// Kind implements rules.Fact.
func (SecretRenewed) Kind() (string, int) { return "secret.renewed", 1 }

func (f SecretRenewed) apply(g *Game, _ time.Time) error {
	g.Commitment = f.Commitment
	g.sealKeyKnown = true // the lost judge may have mailed the log
	if p := g.Phases.Open(); p != nil {
		p.Commitment = f.Commitment
		p.record.forgetLuck()
	}
	return nil
}

// Ended commits to one more secret, for the dice of a later OVERRULE.
type Ended struct {
	rules.End
	Commitment dice.Commitment `json:"pledge"`
}

// Kind implements rules.Fact.
func (Ended) Kind() (string, int) { return "game.ended", 1 }

func (f Ended) apply(g *Game, _ time.Time) error {
	g.End, g.Commitment, g.PausedAt = &f.End, f.Commitment, time.Time{}
	return nil
}

// RulesAdopted notes the rules version that the players have been told of.
type RulesAdopted struct {
	Version int `json:"version"`
}

// Kind implements rules.Fact.
func (RulesAdopted) Kind() (string, int) { return "rules.adopted", 1 }

func (f RulesAdopted) apply(g *Game, _ time.Time) error {
	g.RulesAdopted = f.Version
	return nil
}

// OptionSet changes one of the scenario's options.
type OptionSet struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Kind implements rules.Fact.
func (OptionSet) Kind() (string, int) { return "option.set", 1 }

func (f OptionSet) apply(g *Game, _ time.Time) error {
	g.Options[f.Name] = f.Value
	if p := g.Phases.Open(); p != nil && p.Redoes != 0 {
		p.Options[f.Name] = f.Value
	}
	return nil
}

// Published opens the game's web pages to anyone, or closes them and ends the old links.
type Published struct {
	Public bool `json:"public"`
}

// Kind implements rules.Fact.
func (Published) Kind() (string, int) { return "game.published", 1 }

func (f Published) apply(g *Game, _ time.Time) error {
	if g.Published = f.Public; !f.Public {
		g.LinksEnded++
	}
	return nil
}
