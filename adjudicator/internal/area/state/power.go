package state

import (
	"cmp"
	"fmt"
	"slices"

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
	// Lead is set for a treasury, and is the power in whose turn it acts. Treasuries is the other way round (TT-1).
	Lead       *Power
	Treasuries []*Power
	// Capital is the first of its Capitals, or nowhere for a power that has none.
	Capital  Zone
	Capitals []Zone
	// It buys and collects with NeedsCapitals, and keeps its money with GuardedByCapitals (WC-13).
	NeedsCapitals, GuardedByCapitals int
	// BurnsMoney has its money vanish with its capital, if BurnsWhile is on.
	BurnsMoney bool
	BurnsWhile *Switch
	// A power that starts at peace may declare war from the round MayDeclare,
	// if that is set, and is at war from the round Joins.
	MayDeclare, Joins int

	NoIncome bool
	Pauses   []Pause
	// ClosedSkies is for a minor (PO-3).
	ClosedSkies bool
	// PriceLists are tried in turn. If none is in force, it buys every type at its cost.
	PriceLists []PriceList
	// PriceChanges amend that.
	PriceChanges []PriceChange
}

// Leader is the power whose player gives its orders: itself, unless it is a treasury.
func (pw *Power) Leader() *Power { return cmp.Or(pw.Lead, pw) }

// Economies lists the power and its treasuries.
func (pw *Power) Economies() []*Power { return append([]*Power{pw}, pw.Treasuries...) }

// IsCapital reports whether a zone is one of its capitals.
func (pw *Power) IsCapital(z Zone) bool { return slices.Contains(pw.Capitals, z) }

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

// SetReserve is for an opening position. In play, only Reserved changes that.
func (s *PowerState) SetReserve(lots []Lot) { s.reserve = MergeLots(nil, lots...) }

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
	Known, Awaited uint64
}
