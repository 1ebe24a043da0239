package schema

import "umpire/adjudicator/internal/area/battle"

// ResearchConfig sets the price and the prizes of research (TE-1). It has Technologies or Charts.
type ResearchConfig struct {
	Cost Number `yaml:"cost"`
	// Technologies are those that a power can aim at, in the sequence of their die faces.
	Technologies []Text `yaml:"technologies,flow"`
	// With Charts, a 6 is a success, and another die picks from one of them.
	Charts []Chart `yaml:"charts,flow"`
	// EachSix makes a discovery of every success, and KeepsDice rolls failed dice again each turn.
	EachSix   bool `yaml:"each-six,omitempty"`
	KeepsDice bool `yaml:"keeps-dice,omitempty"`
	// Without lists the powers that do no research.
	Without []Text `yaml:"without,flow"`
	// Delayed makes a discovery wait for the end of the turn.
	Delayed bool `yaml:"delayed,omitempty"`
}

// Chart is technologies of which chance picks one.
type Chart struct {
	Name         Text   `yaml:"name"`
	Technologies []Text `yaml:"technologies"`
}

// Technology is one of a scenario's own (TE-8).
type Technology struct {
	Name    Text     `yaml:"name"`
	Aliases []string `yaml:"aliases"`
	Gains   []Gain   `yaml:"gains"`
	// Prices lowers those of what a power can buy anyway.
	Prices map[string]Number `yaml:"prices"`
	// RepairDiscount is in per cent, and Bonds is the number of dice that are added to income.
	RepairDiscount Number      `yaml:"repair-discount"`
	Bonds          Number      `yaml:"bonds"`
	Rockets        *Rockets    `yaml:"rockets"`
	Paratroops     *Paratroops `yaml:"paratroops"`
}

// Gain is what a technology does for some types.
type Gain struct {
	Units       []Text `yaml:"units"`
	battle.Gain `yaml:",inline"`
	// RidesWith lists the types that carry it along, one for one (SU-2).
	RidesWith []Text `yaml:"rides-with"`
	// Builds is added to a factory's output, in territories of the LeastValue.
	Builds     Number `yaml:"builds"`
	LeastValue Number `yaml:"least-value"`
}

// Rockets says what fires them, and how far (TE-3).
type Rockets struct {
	From  []Text `yaml:"from"`
	Range Number `yaml:"range"`
	// Salvos lets several strike one territory in a turn.
	Salvos bool `yaml:"salvos,omitempty"`
}

// Paratroops says who can jump (TE-9): from Bases, within a Range, or else from Aircraft.
type Paratroops struct {
	Units []Text `yaml:"units"`
	Bases []Text `yaml:"bases"`
	// Each is how many go from one base or aircraft in a turn.
	Each     Number `yaml:"each"`
	Range    Number `yaml:"range"`
	Aircraft []Text `yaml:"aircraft"`
	// JoinOnly needs other troops in the attack. Deep lets them pass over enemy land.
	JoinOnly bool `yaml:"join-only,omitempty"`
	Deep     bool `yaml:"deep,omitempty"`
}

// Refit changes everybody's units of some types, while a switch is on (SU-4).
type Refit struct {
	Units       []Text `yaml:"units"`
	battle.Gain `yaml:",inline"`
	While       Text `yaml:"while"`
}
