package naval

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

const bySea sentence.Manner = "by sea"

const forceZ = "Force Z"

func registerDialect(h *dialect.Hooks) {
	h.Words = append(h.Words, func(l *sentence.Lexicon, _ *state.Side) {
		l.AddManner(bySea, "by sea", "by ship", "by boat", "from the sea", "amphibiously", "ashore")
		l.AddVerb(sentence.Sail, "evacuate")
	})
	h.Pieces = append(h.Pieces, forceZ)
	h.Adjustments = append(h.Adjustments, func(name string, e sentence.Edit) string {
		if name != forceZ || e.Action != sentence.Remove || len(e.Figures)+len(e.States) > 0 {
			return ""
		}
		return "SET force z sunk"
	})
	h.Readings = append(h.Readings, readVoyage)
	h.Impossible = append(h.Impossible, func(d dialect.Dialect, o rules.Order) bool {
		return slices.ContainsFunc(d.Side.Units, func(u *state.Unit) bool {
			return mustSail(d, u) && (slices.Contains(o.Claims, order.MoveClaim(u)) || slices.Contains(o.Claims, order.AttackClaim(u)))
		})
	})
}

// mustSail is true of a unit in a box that has no order yet to leave it.
func mustSail(d dialect.Dialect, u *state.Unit) bool {
	return d.Pos.Map.Box(d.Pos.At(u)) != nil && !d.Claimed(sailClaim(u))
}

// readVoyage takes a clause that speaks of the sea, and any that sends units from
// off the map to a port.
func readVoyage(d dialect.Dialect, c dialect.Clause) ([]string, error) {
	seaborne := []sentence.Action{sentence.Sail, sentence.Land, sentence.Invade}
	said := c.Has(bySea) || c.Action.Is(seaborne...) || c.Travels() && c.Purpose.Is(seaborne...)
	switch {
	case !said && !onlyBySea(d, c):
		return nil, nil
	case c.Goal == "" || !c.Within(bySea) || len(c.Escorts)+len(c.Via) > 0,
		!c.Travels() && !c.Fights() && !c.Action.Is(seaborne...),
		!c.Purpose.Is(append(seaborne, "", sentence.Attack, sentence.Take)...):
		return nil, sentence.ErrUnclear
	}
	return []string{fmt.Sprintf("SAIL %s to %s", c.Who(), c.Goal)}, nil
}

func onlyBySea(d dialect.Dialect, c dialect.Clause) bool {
	if c.Second || c.Link == sentence.Toward || !c.Travels() && !c.Fights() || !terrain.OnMap(c.At) {
		return false
	}
	town := d.Pos.Map.Board.Town(c.At)
	return town != nil && town.Port != nil && !slices.ContainsFunc(c.Units, func(name string) bool {
		u := d.Pos.Scenario.Unit(name)
		return u == nil || !mustSail(d, u)
	})
}
