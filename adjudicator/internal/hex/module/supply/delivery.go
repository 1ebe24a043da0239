package supply

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// shipment is supply by sea.
type shipment struct{ to terrain.Place }

func (c shipment) Order(m *terrain.Map) rules.Order {
	to := m.Name(c.to)
	return rules.Order{Text: "SUPPLY " + to + " by sea", Claims: []string{"supply of " + to}, Places: []string{to}}
}

// AllowAirlifts takes the reader of the words after "SUPPLY place by air". It is
// for the Register of the module that flies them.
func (m *Module) AllowAirlifts(read func(p order.Parser, to terrain.Place, rest syntax.Words) ([]order.Command, error)) {
	m.readAirlift = read
}

func (m *Module) readSupply(p order.Parser, words syntax.Words) ([]order.Command, error) {
	where, rest, found := words.Cut("air", "sea")
	to, err := p.Hex(where.Trim("by", "from", "to", "at"))
	if u, ok := p.Side.UnitIndex.Exact(where.Trim("by").String()); ok && p.Pos.OnMap(u) {
		to, err = p.Pos.At(u), nil
	}
	switch {
	case err != nil:
		return nil, err
	case !found:
		return nil, rules.Refuse("", "Say how: SUPPLY %s by air, or SUPPLY %[1]s by sea.", p.Map.Name(to))
	case syntax.Is(words[len(where)], "sea"):
		return []order.Command{shipment{to}}, nil
	case m.readAirlift == nil:
		return nil, rules.Refuse("ET-3", "This scenario has no air units. A port can be supplied by sea.")
	}
	return m.readAirlift(p, to, rest)
}

// paraphrase reads "Airlift to Memel".
func paraphrase(p order.Parser, words syntax.Words) syntax.Words {
	if !words.Starts("airlift") || !p.NamesHexes(words[1:]) {
		return nil
	}
	return slices.Concat(syntax.Words{"SUPPLY"}, words[1:], syntax.Words{"by", "air"})
}

// hasHomePort reports whether a side holds another port on the same sea that is in supply by land.
func hasHomePort(p *state.Position, s *state.Side, to *board.Town) bool {
	supplied := p.Supplied(s)
	return slices.ContainsFunc(p.Map.Board.Towns(), func(town board.Town) bool {
		return town.Port != nil && town.Hex != to.Hex && town.Port.Coast == to.Port.Coast && p.Holder(town.Hex) == s && supplied[town.Hex]
	})
}

// convoys counts the side's shipments of this turn.
type convoys struct{ sailed int }

func (m *Module) sailConvoys(t *core.Turn) {
	used := core.Local[convoys](t)
	for o, c := range core.OrdersOf[shipment](t) {
		town, name := t.Map.Board.Town(c.to), t.Map.Name(c.to)
		port := town != nil && town.Port != nil
		if refusal := cmp.Or(
			o.Require(port && t.Pos.Holder(c.to) == t.Side, "ET-3", "%s is not a port that you hold. Try SUPPLY %s by air.", t.Map.Label(c.to), name),
			o.Require(!port || hasHomePort(t.Pos, t.Side, town), "ET-3",
				"You hold no other port on the same sea as %s that is in supply by land. Try SUPPLY %[1]s by air.", name),
			o.Require(used.sailed < m.convoys[t.Side.ID], "ET-3", "%s has %s a turn, and other orders have taken the ships. Cancel one, or supply %s by air.",
				prose.Capitalise(t.Side.Name), prose.Count(m.convoys[t.Side.ID], "convoy"), name),
		); refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		used.sailed++
		t.Accept(o, "ET-3", "The units there are in supply from the end of movement, and when you next trace supply.")
		m.Deliver(t, o, c.to, "sea")
	}
}

// TakesDeliveries reports whether the module is switched on, which Deliver needs.
func (*Module) TakesDeliveries(p *state.Position) bool { return state.Of[*stores](p) != nil }

// Deliver puts the side's units in a hex in supply, now and when it next traces supply.
func (*Module) Deliver(t *core.Turn, o *core.ParsedOrder, at terrain.Place, by string) {
	facts := []rules.Fact{stockSet{t.Map.Code(at), t.Side.Seat, true}}
	for _, u := range t.Pos.Stack(t.Side, at) {
		if t.Pos.Piece(u).CutOff {
			facts = append(facts, state.SupplyTraced{Unit: u.Name})
		}
	}
	t.Rule(o, rules.Ruling{Rule: "ET-3", Text: fmt.Sprintf("%s was supplied by %s.", t.Map.Label(at), by), Tags: []string{"supply-by-" + by}}, facts...)
}

// Unsupplied lists a side's stacks that have no supply by land, strongest first.
func (*Module) Unsupplied(p *state.Position, s *state.Side) []terrain.Place {
	supplied := p.Supplied(s)
	hexes := slices.DeleteFunc(p.Occupied(s), func(at terrain.Place) bool { return supplied[at] })
	return lists.SortedByDesc(hexes, func(at terrain.Place) int { return standin.StackStrength(p, s, at) })
}

func (m *Module) planConvoys(pl *standin.Plan) {
	for _, at := range m.Unsupplied(pl.Pos, pl.Side) {
		pl.Try(shipment{at}, m.sailConvoys)
	}
}
