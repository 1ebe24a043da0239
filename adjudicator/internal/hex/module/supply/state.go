package supply

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// stores is the module's part of a position.
type stores struct {
	// isolated is indexed by unit, and set once it has had its turn of grace (EF-9).
	isolated []bool
	// stocked holds the hexes that have had a delivery, for each side.
	stocked [2][]terrain.Place
}

func (s *stores) Clone() state.ModuleState {
	return &stores{slices.Clone(s.isolated), [2][]terrain.Place{slices.Clone(s.stocked[0]), slices.Clone(s.stocked[1])}}
}

func (s *stores) SeenBy(_ *state.Position, viewer *state.Side) state.ModuleState {
	seen := &stores{isolated: make([]bool, len(s.isolated))}
	if viewer != nil {
		seen.stocked[viewer.ID] = slices.Clone(s.stocked[viewer.ID])
		for _, u := range viewer.Units {
			seen.isolated[u.ID] = s.isolated[u.ID]
		}
	}
	return seen
}

type isolationSet struct {
	Unit     string `json:"unit"`
	Isolated bool   `json:"isolated"`
}

func (isolationSet) Kind() (string, int) { return "hex.isolation-set", 1 }

// Essence implements rules.Distilled: what comes of it has a ruling of its own.
func (isolationSet) Essence() rules.Fact { return nil }

func (f isolationSet) Apply(a *state.Applier) {
	u, _ := a.Piece(f.Unit)
	state.Of[*stores](a.Pos).isolated[u.ID] = f.Isolated
}

type stockSet struct {
	Hex     string     `json:"hex"`
	Seat    rules.Seat `json:"seat"`
	Stocked bool       `json:"stocked"`
}

func (stockSet) Kind() (string, int) { return "hex.stock-set", 1 }

// Essence implements rules.Distilled: what comes of it has a ruling of its own.
func (stockSet) Essence() rules.Fact { return nil }

func (f stockSet) Apply(a *state.Applier) {
	hexes, at := &state.Of[*stores](a.Pos).stocked[a.Side(f.Seat).ID], a.Hex(f.Hex)
	// A new slice, because traceSupply ranges over the old one as it clears it.
	if *hexes = lo.Without(*hexes, at); f.Stocked {
		*hexes = append(*hexes, at)
		slices.Sort(*hexes)
	}
}

func ledger(p *state.Position) (entries []rules.Entry) {
	held := state.Of[*stores](p)
	for _, u := range p.Scenario.Units {
		if held.isolated[u.ID] {
			entries = append(entries, rules.Entry{Subject: "isolation of " + u.Name, State: "first turn used"})
		}
	}
	for _, s := range p.Scenario.Sides {
		for _, at := range held.stocked[s.ID] {
			entries = append(entries, rules.Entry{Subject: fmt.Sprintf("%s stock at %s", s.Seat, p.Map.Name(at)), Place: p.Map.Name(at), State: "delivered"})
		}
	}
	return entries
}

func setIsolation(p *state.Position, words syntax.Words) (adjust.Change, error) {
	who, value := adjust.CutLast(words)
	isolated, err := adjust.Flag(value, "yes", "no")
	if err != nil {
		return adjust.Change{}, err
	}
	u, err := p.Scenario.UnitIndex.Find(who.String())
	if err != nil {
		return adjust.Change{}, err
	}
	verb := "has not had"
	if isolated {
		verb = "has had"
	}
	return adjust.Changed(isolationSet{u.Name, isolated}, "%s %s its first turn of isolation.", u.Name, verb), nil
}

func setStock(p *state.Position, words syntax.Words) (adjust.Change, error) {
	words, value := adjust.CutLast(words)
	stocked, err := adjust.Flag(value, "yes", "no")
	if err != nil || len(words) < 2 {
		return adjust.Change{}, rules.Refuse("", "Write the side, the place, and yes or no.")
	}
	s, err := p.Scenario.FindSide(words[0])
	if err != nil {
		return adjust.Change{}, err
	}
	at, err := order.ReadHex(p.Map, words[1:].Trim(order.ToWords...))
	if err != nil {
		return adjust.Change{}, err
	}
	what := "no delivery"
	if stocked {
		what = "a delivery"
	}
	return adjust.Changed(stockSet{p.Map.Code(at), s.Seat, stocked}, "%s has %s at %s.", prose.Capitalise(s.Name), what, p.Map.Name(at)), nil
}
