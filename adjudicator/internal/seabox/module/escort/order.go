package escort

import (
	"cmp"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// order is ESCORT for a unit that is at sea, wherever that is.
type order struct{ unit *state.Unit }

func readEscort(r core.Reader, c *grammar.Clauses) ([]core.Command, error) {
	// In "ESCORT convoys in Faroes Gap with Hood", the convoys are the object.
	if points, ok := grammar.ConvoyPoints(c.Text(grammar.Subject)); ok && points == 0 {
		c[grammar.Subject] = nil
	}
	// With a place, it is a move that ends in the word "escort".
	if r.Names.SupplyTo(c); c.Has(grammar.To) {
		c[grammar.Escort] = append(c[grammar.Escort], syntax.Comma)
		return core.ReadMove(r, c)
	}
	units, points, err := r.Names.Force(c.Items(grammar.Subject, grammar.With))
	if err := cmp.Or(err, c.Only(grammar.Subject, grammar.With)); err != nil {
		return nil, err
	}
	if points > 0 {
		return nil, duty{}.RefuseConvoys()
	}
	return lo.Map(units, func(u *state.Unit, _ int) core.Command { return order{u} }), nil
}

func (c order) Order() rules.Order {
	return rules.Order{Text: "ESCORT " + c.unit.Name, Claims: core.MoveClaim(c.unit)}
}

func (order) Step() core.Step { return core.MoveStep }

func (order) ClashAdvice() string {
	return "To go and escort in one move, end the SAIL or FLY with the word escort."
}

func (c order) Plan(t *core.Impulse, o *core.ParsedOrder) *rules.Refusal {
	u, pc := c.unit, t.Pos.Piece(c.unit)
	if r := checkEligible(o, u); r != nil {
		return r
	}
	if pc.At != nil && pc.At.Port && pc.Carrier == nil {
		return rules.Refuse("ES-4", "%s is %s, and ESCORT is for units at sea. Name the area, as in %s.",
			u.Name, t.Pos.Whereabouts(u), core.Move{Unit: u, To: pc.At.Next[0], Box: state.ConvoyBox}.Order().Text)
	}
	return core.Move{Unit: u, To: pc.At, Box: state.ConvoyBox}.Plan(t, o)
}
