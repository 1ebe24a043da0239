package state

import "umpire/adjudicator/internal/area/battle"

// UnitType is a type of unit. Its figures and abilities are those that the scenario
// gives and battles use, with the Plural always filled in.
type UnitType struct {
	*battle.Type
	// Index is its index among the scenario's types, and short its name in tables.
	Index int
	Short string
	// Blocks is set for what stops enemy ships under the scenario's profile (WC-5).
	Blocks bool
	// OffBoard is set for what a module sells and keeps track of by itself.
	OffBoard bool
	// Escorts is set by a module for an aircraft that goes with a raid and does not bomb (AD-2).
	Escorts bool

	// BlitzesWith lists the types beside which it can blitz (SU-2), and Bombs those that it can raid, if not all.
	BlitzesWith, Bombs []*UnitType
	// CarriesFor lists the powers whose ships of the type take troops, if not all (SU-3).
	CarriesFor []*Power
	Yields     int
	Works      Works
	Site       SiteTerms
}

// Hold is a ship's room for land units, of which each takes its TransportSize (WC-6).
func (k *UnitType) Hold() int {
	if k.Domain != battle.Sea {
		return 0
	}
	return k.TransportCapacity
}

// Decks is a ship's room for aircraft, of which each takes its CarrierSize (WC-4).
func (k *UnitType) Decks() int {
	if k.Domain != battle.Sea {
		return 0
	}
	return k.CarrierCapacity
}

// LandsOnCarriers reports whether it can use a deck.
func (k *UnitType) LandsOnCarriers() bool { return k.CarrierSize > 0 }

// RangeRule is the id of the rule that limits how far it goes.
func (k *UnitType) RangeRule() string {
	switch k.Domain {
	case battle.Air:
		return "WC-4"
	case battle.Sea:
		return "WC-5"
	}
	return "WC-3"
}
