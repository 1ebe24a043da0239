package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// shipment is supply by sea. Supply by air is a flight.
type shipment struct{ to place }

func (c shipment) order(s *scenario) rules.Order {
	return rules.Order{Text: "SUPPLY " + s.name(c.to) + " by sea", Claims: []string{"supply of " + s.name(c.to)}, Places: []string{s.name(c.to)}}
}

func readSupply(r reader, ph phrase.Words) ([]command, error) {
	where, rest, _ := ph.Cut("air", "sea")
	to, err := r.hex(where.Trim("by", "from", "to", "at"))
	if u, ok := r.side.names.Exact(where.Trim("by").String()); ok && onMap(r.at(u)) {
		to, err = r.at(u), nil
	}
	air := moduleOf[*airForce](r.position)
	switch {
	case err != nil:
		return nil, err
	case len(where) == len(ph):
		return nil, rules.Refuse("", "Say how: SUPPLY %s by air, or SUPPLY %[1]s by sea.", r.name(to))
	case phrase.Among(ph[len(where)], "sea"):
		return []command{shipment{to}}, nil
	case air == nil:
		return nil, rules.Refuse("ET-3", "This scenario has no air units. A port can be supplied by sea.")
	}
	return air.readFlight(r, flight{task: airlift, target: to}, rest)
}

// homePort returns a port in supply by land that can ship to another, or nowhere.
func homePort(p *position, s *side, to place, supplied []bool) place {
	for _, town := range p.board.Towns() {
		if town.Port != nil && town.Hex != to && town.Port.Coast == p.board.Town(to).Port.Coast && p.holder(town.Hex) == s && supplied[town.Hex] {
			return town.Hex
		}
	}
	return nowhere
}

func (l *supplyLines) ship(t *turn) {
	sailed := noteOf[int](t, moduleOf[*supplyLines](t.position))
	for o, c := range ordersOf[shipment](t) {
		town := t.board.Town(c.to)
		port := town != nil && town.Port != nil
		if refusal := cmp.Or(
			o.unless(port && t.holder(c.to) == t.side, "ET-3", "%s is not a port that you hold. Try SUPPLY %s by air.", t.label(c.to), t.name(c.to)),
			o.unless(!port || homePort(t.position, t.side, c.to, t.supplied(t.side)) != nowhere, "ET-3",
				"You hold no other port on the same sea as %s that is in supply by land. Try SUPPLY %[1]s by air.", t.name(c.to)),
			o.unless(*sailed < l.convoys[t.side.id], "ET-3", "%s has %s a turn, and other orders have taken the ships. Cancel one, or supply %s by air.",
				prose.Capitalise(t.side.name), prose.Count(l.convoys[t.side.id], "convoy"), t.name(c.to)),
		); refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		*sailed++
		t.accept(o, "ET-3", "The units there are in supply from the end of movement, and when you next trace supply.")
		t.stock(o, c.to, "sea")
	}
}

// stock puts the units in a hex in supply, now and when their side next traces it.
func (t *turn) stock(o *filed, at place, by string) {
	facts := []rules.Fact{stockSet{t.code(at), t.side.seat, true}}
	for _, u := range lists.Only(t.stack(t.side, at), func(u *unit) bool { return t.pieces[u.id].cutOff }) {
		facts = append(facts, supplyTraced{Unit: u.name})
	}
	t.rule(o, rules.Ruling{Rule: "ET-3", Text: fmt.Sprintf("%s was supplied by %s.", t.label(at), by), Tags: []string{"supply-by-" + by}}, facts...)
}

// starving lists a side's stacks that have no supply by land, strongest first.
func (p *position) starving(s *side) []place {
	supplied := p.supplied(s)
	hexes := lists.Only(p.stacks(s), func(at place) bool { return !supplied[at] })
	slices.SortStableFunc(hexes, func(a, b place) int { return p.might(s, b) - p.might(s, a) })
	return hexes
}

func (l *supplyLines) form(t *turn) ([]view.Section, []string) {
	if len(t.starving(t.side)) == 0 {
		return nil, nil
	}
	return nil, []string{"SUPPLY " + view.Blank + " by air", "SUPPLY " + view.Blank + " by sea"}
}

func setStock(p *position, ph phrase.Words) (string, []rules.Fact, error) {
	stocked, err := ph[max(0, len(ph)-1):].Flag("yes", "no")
	if err != nil || len(ph) < 3 {
		return "", nil, rules.Refuse("", "Write the side, the place, and yes or no.")
	}
	s, err := p.findSide(ph[0])
	if err != nil {
		return "", nil, err
	}
	at, err := p.hex(ph[1 : len(ph)-1].Trim(toWords...))
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("%s has %s at %s.", prose.Capitalise(s.name), lists.Either(stocked, "a delivery", "no delivery"), p.name(at)), []rules.Fact{stockSet{p.code(at), s.seat, stocked}}, nil
}

func (l *supplyLines) deliveryRulebook(s *scenario) rulebook {
	return rulebook{
		verbs: []verb{{read: readSupply, Verb: rules.Verb{
			Word: "SUPPLY", Synonyms: []string{"RESUPPLY"},
			Help:     "Supplies the units in one hex once all have moved: by air with a transport, which can have an escort, or by sea in a port.",
			Examples: s.examples("SUPPLY FOE by air", "SUPPLY HARBOUR by sea"),
		}}},
		segments: []segment{{"convoys", airStage, l.ship}},
		settings: []setting{{[]string{"stock"}, "stock SIDE PLACE yes|no", setStock}},
		rules: []rules.Rule{clause("ET-3", "Supply by air and sea",
			"Our design: after movement, a transport that gets through supplies one hex in its range, and a convoy supplies a port that its side holds.",
			fmt.Sprintf("A convoy needs another port on the same sea that is in supply by land, and the convoys in a turn are %s.", s.forEachSide(l.convoys)),
			"The units in the hex are in supply at once, and those that are in it when their side next traces supply are so then.")},
	}
}
