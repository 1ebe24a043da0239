package fog

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const ruleRecon = "FW-7"

// flight is a RECON.
type flight struct{ over terrain.Place }

func (c flight) Order(m *terrain.Map) rules.Order {
	// It names no place, since no change there could upset it.
	return rules.Order{Text: "RECON " + m.Name(c.over), Claims: []string{"recon of " + m.Name(c.over)}}
}

var reconWords = []string{"RECON", "RECONNOITRE", "RECONNOITER", "RECONNAISSANCE", "RECCE", "SCOUT"}

func readRecon(p order.Parser, words syntax.Words) ([]order.Command, error) {
	words = words.Trim("flight", "flights", "mission", "over", "of", "on", "at", "to", "around", "round", "near", "the", "area", "please")
	if len(words) == 0 {
		return nil, rules.Refuse("", "Say where: RECON and a town or hex.")
	}
	if _, _, more := words.Cut("with", "using", "to"); more { // the parser has turned "Kroh with 42 Regt" into "42 Regt to Kroh"

		return nil, rules.Refuse(ruleRecon, `A flight takes no unit: write only RECON and the place. To have troops look, MOVE them there and add "fall back on contact".`)
	}
	hexes, err := p.Hexes(words)
	return lo.Map(lo.Uniq(hexes), func(at terrain.Place, _ int) order.Command { return flight{at} }), err
}

// paraphraseFlight reads "Fly a recon over Ipoh", "Fly over Ipoh" and "Search Ipoh".
func paraphraseFlight(p order.Parser, words syntax.Words) syntax.Words {
	if where := words[1:].Trim("over", "around"); words.Starts("fly", "overfly", "search") && len(where) > 0 && p.NamesHexes(where) {
		return slices.Concat(syntax.Words{"RECON"}, where)
	}

	before, where, found := words.Cut(reconWords...)
	if !found || len(before) == 0 || len(before.Trim("fly", "send", "do", "a", "an", "air", "aerial", "planes", "aircraft", "to")) > 0 {
		return nil
	}
	return slices.Concat(syntax.Words{"RECON"}, where)
}

// sorties counts the side's flights of this turn.
type sorties struct{ flown []terrain.Place }

func (m *Module) flightsLeft(t *core.Turn) int {
	return max(0, m.flights[t.Side.ID]-len(core.Local[sorties](t).flown))
}

// distance is in hexes, from the nearest unit or town of a side's.
func distance(p *state.Position, s *state.Side, at terrain.Place) int {
	nearest := terrain.Unlimited
	for _, u := range p.Fielded(s.Units) {
		nearest = min(nearest, p.At(u).Distance(at))
	}
	for _, town := range p.Map.Board.Towns() {
		if p.Holder(town.Hex) == s {
			nearest = min(nearest, town.Hex.Distance(at))
		}
	}
	return nearest
}

func (m *Module) checkFlight(t *core.Turn, o *core.ParsedOrder, c flight) *rules.Refusal {
	where, far := t.Map.Label(c.over), distance(t.Pos, t.Side, c.over)
	return cmp.Or(needsFog(t, "RECON"),
		o.Require(!m.weather.Grounded(t.Pos), "ET-1", "No reconnaissance flies in %s. Your units still see the hexes next to them.", m.weather.Name(t.Pos)),
		o.Require(far <= m.reach, ruleRecon, "%s is %d hexes from your nearest unit or town, and a flight reaches %d. Name a nearer place.", where, far, m.reach),
		o.Require(!slices.Contains(core.Local[sorties](t).flown, c.over), ruleRecon, "A flight already goes over %s. Name another place.", where),
		o.Require(m.flightsLeft(t) > 0, ruleRecon, "%s has %s a turn, and other orders have taken that. Cancel one, or look next turn.",
			prose.Capitalise(t.Side.Name), prose.Count(m.flights[t.Side.ID], "flight")),
	)
}

// covered lists the hexes under a flight.
func (m *Module) covered(places *terrain.Map, over terrain.Place) []terrain.Place {
	return lo.Filter(places.Board.Hexes(), func(at terrain.Place, _ int) bool { return at.Distance(over) <= m.radius })
}

// reconnoitre rolls one die for each flight, whatever is below it, so that the die tells nothing.
func (m *Module) reconnoitre(t *core.Turn) {
	for o, c := range core.OrdersOf[flight](t) {
		if refusal := m.checkFlight(t, o, c); refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		used, hexes := core.Local[sorties](t), m.covered(t.Map, c.over)
		used.flown = append(used.flown, c.over)
		t.Accept(o, ruleRecon, fmt.Sprintf("It covers %s before anything moves. Your report says what it saw.", countHexes(hexes)))
		if t.DryRun() || t.Pos.Fog != nil { // a sample has nothing to find
			continue
		}
		die := t.Roll(dice.Label{Rule: ruleRecon, Seat: string(t.Side.Seat), Place: t.Map.Code(c.over)}, state.Faces)
		seen, missed := lo.FilterReject(hexes, func(at terrain.Place, _ int) bool { return die >= m.cover[t.Map.RowAt(at).Name] })
		t.Rule(o, rules.Ruling{Rule: ruleRecon, Text: describeFlight(t, c, die, seen, missed), Tags: []string{rules.TagSighting, "reconnaissance"}})
		t.Overfly(seen...)
	}
}

func countHexes(hexes []terrain.Place) string {
	return fmt.Sprintf("%d %s", len(hexes), prose.Plural(len(hexes), "hex", "hexes"))
}

func describeFlight(t *core.Turn, c flight, die int, seen, missed []terrain.Place) string {
	found := lo.Ternary(slices.ContainsFunc(seen, func(at terrain.Place) bool { return t.Pos.Occupies(t.Side.Enemy, at) }), "enemy troops", "no enemy troops")
	text := fmt.Sprintf("The flight over %s rolled %d, saw %s and found %s.", t.Map.Label(c.over), die, countHexes(seen), found)
	if len(missed) == 0 {
		return text
	}
	cover := lists.UniqMap(missed, func(at terrain.Place, _ int) string { return t.Map.RowAt(at).Name })
	return text + fmt.Sprintf(" It could not see into the %s at %s.", prose.Or(cover), prose.Or(t.Map.Names(missed)))
}
