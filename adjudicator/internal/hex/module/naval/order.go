package naval

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// voyage is a SAIL.
type voyage struct {
	unit *state.Unit
	to   terrain.Place
}

func (v voyage) Order(m *terrain.Map) rules.Order {
	to := m.Name(v.to)
	return rules.Order{Text: fmt.Sprintf("SAIL %s to %s", v.unit.Name, to), Claims: []string{sailClaim(v.unit)}, Places: []string{to}}
}

func sailClaim(u *state.Unit) string { return "sail " + u.Name }

func readSail(p order.Parser, words syntax.Words) ([]order.Command, error) {
	j, err := p.Journey(words, "SAIL unit to port")
	if err == nil && len(j.Via) > 0 {
		err = rules.Refuse("NM-15", "A voyage calls nowhere on the way. Leave out \"via\".")
	}
	return lo.Map(j.Units, func(u *state.Unit, _ int) order.Command { return voyage{u, j.To} }), err
}

// readAssault settles a word that players use both for SAIL and for ATTACK.
// Units off the map can only mean SAIL.
func readAssault(p order.Parser, words syntax.Words) ([]order.Command, error) {
	voyages, err := readSail(p, words)
	if err != nil || slices.ContainsFunc(voyages, func(c order.Command) bool { return p.Pos.OnMap(c.(voyage).unit) }) {
		return order.ReadAttack(p, words)
	}
	return voyages, nil
}
