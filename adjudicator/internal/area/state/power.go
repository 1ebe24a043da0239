package state

import (
	"fmt"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Power is one player's country.
type Power struct {
	Index int
	Seat  rules.Seat
	// Title is "UK"; name, for a sentence, is "the UK".
	Title, Name string
	Side        string
	// Capital is nowhere for a power that has none.
	Capital Zone
	// A power that starts at peace may declare war from the round MayDeclare,
	// if that is set, and is at war from the round Joins.
	MayDeclare, Joins int

	NoIncome bool
	// PriceLists are tried in turn. If none is in force, it buys every type at its cost.
	PriceLists []PriceList
}

// Subject is the power's name at the head of a sentence.
func (pw *Power) Subject() string { return prose.Capitalise(pw.Name) }

// PeaceTerms says when a power that starts at peace enters the war (WC-14).
func (pw *Power) PeaceTerms() string {
	text := fmt.Sprintf("It joins the war in round %d, or when it is attacked", pw.Joins)
	if pw.MayDeclare > 0 {
		text += fmt.Sprintf(", and may declare war from round %d", pw.MayDeclare)
	}
	return text + "."
}

// PowerState is what can change about a power.
type PowerState struct {
	Money int
	// joined is set once it is in the war.
	joined bool
	// Attacked is set once an enemy has entered its land or declared war on it.
	Attacked bool
	// reserve holds what is bought and not placed. It is replaced, like a stack.
	reserve []Lot
	// Bought is set if the reserve has grown this turn.
	Bought bool
	// Known has a bit for each technology, and awaited for those that work from the next turn.
	Known, Awaited uint8
}
