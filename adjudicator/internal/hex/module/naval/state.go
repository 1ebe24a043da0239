package naval

import (
	"strconv"

	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// navy is the module's part of a position.
type navy struct {
	forceZSunk bool
	// harbourAttacked is set once the shipping's port has been attacked (NM-6).
	harbourAttacked bool
	// shipping is untouched, scuttled, or the first turn on which it can be used.
	shipping int
}

const (
	untouched = 0
	scuttled  = -1
)

func (n *navy) Clone() state.ModuleState { return new(*n) }

// SeenBy hides nothing: Force Z and the shipping are known to both sides.
func (n *navy) SeenBy(*state.Position, *state.Side) state.ModuleState { return n.Clone() }

func navyOf(p *state.Position) *navy { return state.Of[*navy](p) }

func (n *navy) shippingState() string {
	switch n.shipping {
	case untouched:
		return "not captured"
	case scuttled:
		return "scuttled"
	}
	return "usable from turn " + strconv.Itoa(n.shipping)
}

// embarked is a unit's wait off an occupied port, until its assault.
type embarked struct {
	Unit string `json:"unit"`
	From string `json:"from"`
	For  string `json:"for"`
}

func (embarked) Kind() (string, int) { return "hex.embarked", 1 }

func (f embarked) Apply(a *state.Applier) {
	_, piece := a.Piece(f.Unit)
	piece.At = terrain.InTransit
}

// Arrow implements present.ArrowFact.
func (f embarked) Arrow() state.Moved {
	return state.Moved{Unit: f.Unit, How: "sail", Path: []string{f.From, f.For}}
}

type forceZSet struct {
	Sunk bool `json:"sunk"`
}

func (forceZSet) Kind() (string, int) { return "hex.force-z-set", 1 }

func (f forceZSet) Apply(a *state.Applier) { navyOf(a.Pos).forceZSunk = f.Sunk }

type harbourAttacked struct {
	Attacked bool `json:"attacked"`
}

func (harbourAttacked) Kind() (string, int) { return "hex.harbour-attacked", 1 }

func (f harbourAttacked) Apply(a *state.Applier) { navyOf(a.Pos).harbourAttacked = f.Attacked }

// shippingSet with neither field leaves the shipping still to be rolled for.
type shippingSet struct {
	Scuttled   bool `json:"scuttled,omitempty"`
	UsableFrom int  `json:"usable_from,omitempty"`
}

func (shippingSet) Kind() (string, int) { return "hex.shipping-set", 1 }

func (f shippingSet) Apply(a *state.Applier) {
	n := navyOf(a.Pos)
	if n.shipping = f.UsableFrom; f.Scuttled {
		n.shipping = scuttled
	}
}

// The subjects of the module's lines in the ledger.
const (
	forceZSubject   = "Force Z"
	shippingSubject = "shipping"
)

func forceZState(sunk bool) string {
	if sunk {
		return "sunk"
	}
	return "afloat"
}

func (m *Module) ledger(p *state.Position) []rules.Entry {
	n, attacked := navyOf(p), "not attacked"
	if n.harbourAttacked {
		attacked = "attacked"
	}
	return []rules.Entry{
		{Subject: forceZSubject, State: forceZState(n.forceZSunk)},
		{Subject: shippingSubject, State: n.shippingState() + ", " + p.Map.Name(m.harbour) + " " + attacked},
	}
}

func setForceZ(_ *state.Position, words syntax.Words) (adjust.Change, error) {
	sunk, err := adjust.Flag(words, "sunk", "afloat")
	return adjust.Changed(forceZSet{sunk}, "Force Z is %s. The victory points are unchanged.", forceZState(sunk)), err
}

func (m *Module) setAttacked(p *state.Position, words syntax.Words) (adjust.Change, error) {
	attacked, err := adjust.Flag(words, "yes", "no")
	counts := "never attacked"
	if attacked {
		counts = "attacked"
	}
	return adjust.Changed(harbourAttacked{attacked}, "%s counts as %s.", p.Map.Name(m.harbour), counts), err
}

func setShipping(p *state.Position, words syntax.Words) (_ adjust.Change, err error) {
	if when, usable := words.CutPrefix("usable", "captured"); usable {
		turn := p.Turn
		if when = when.Trim("from", "turn"); len(when) > 0 {
			turn, err = adjust.Number(when, "The turn", 1, state.MaxTurns)
		}
		return adjust.Changed(shippingSet{UsableFrom: turn}, "The shipping is captured, and usable from turn %d.", turn), err
	}
	switch lost, err := adjust.Flag(words, "scuttled", "untouched"); {
	case err != nil:
		return adjust.Change{}, rules.Refuse("", "The shipping can be untouched, scuttled, usable, or usable from a turn, as in SET shipping usable from turn 5.")
	case lost:
		return adjust.Changed(shippingSet{Scuttled: true}, "The shipping is scuttled."), nil
	}
	return adjust.Changed(shippingSet{}, "The shipping is still to be captured."), nil
}
