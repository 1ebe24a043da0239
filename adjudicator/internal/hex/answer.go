package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Answer implements rules.Answerer.
func (p *position) Answer(b rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	ph := phrase.Split(words).Trim("of", "for", "near", "around")
	if len(ph) > phrase.Longest {
		return nil, rules.Refuse("", "The line is too long. Ask about one unit or place.")
	}
	if question == rules.AskOdds {
		return p.odds(b, ph)
	}
	if blocks := p.roster(b, ph.String()); blocks != nil {
		return []view.Section{{Title: ph.String(), Blocks: blocks}}, nil
	}
	u, at, err := p.subject(b.Seat, ph)
	switch {
	case err != nil:
		return nil, err
	case question == rules.AskMap && at != nowhere:
		return []view.Section{{Blocks: []view.Block{p.closeUp(b, "Around "+p.label(at), at, nil)}}}, nil
	case u != nil:
		return []view.Section{{Title: u.name, Blocks: p.unitStatus(b, u)}}, nil
	}
	return []view.Section{{Title: p.label(at), Blocks: p.placeStatus(b, at)}}, nil
}

// subject finds a place, or a unit with its place. A place's name wins over a
// unit that is called after it, and the asker's own units over the enemy's.
func (p *position) subject(seat rules.Seat, ph phrase.Words) (*unit, place, error) {
	u, exact := p.names.Exact(ph.String())
	at, placeErr := p.findPlace(ph.String())
	if !exact && placeErr == nil {
		return nil, at, nil
	}
	if s := p.seated(seat); !exact && s != nil {
		u, _ = s.names.Find(ph.String())
	}
	if u == nil {
		var err error
		if u, err = p.names.Find(ph.String()); err != nil {
			unitMeant := len(ph) > 0 && phrase.Numeric(ph[0]) && len(ph[0]) != len("0101")
			return nil, nowhere, lists.Either(unitMeant, err, placeErr)
		}
	}
	return u, p.at(u), nil
}

func (p *position) unitStatus(b rules.SeatContext, u *unit) []view.Block {
	at := p.at(u)
	if at == nowhere {
		return []view.Block{{Text: p.absence(u) + "."}}
	}
	items := []string{fmt.Sprintf("It is %s of %s, and takes %d of a hex's %d stacking points.", kindNames[u.kind], u.side.name, u.stacking, p.stacking)}
	t := p.prospects(b, u.side)
	var shaded []place
	for _, m := range t.modules {
		if text, places := m.status(t, u); text != "" {
			items, shaded = append(items, text), append(shaded, places...)
		}
	}
	for _, o := range t.orders {
		if slices.Contains(o.Claims, moveClaim(u)) || slices.Contains(o.Claims, attackClaim(u)) {
			items = append(items, "On file: "+o.Text+".")
		}
	}
	if goal := p.pieces[u.id].goal; goal != nowhere {
		items = append(items, "It is marching toward "+p.name(goal)+".")
	}
	if onMap(t.at(u)) {
		r := t.destinations(u, t.front(u.side))
		items, shaded = append(items, t.horizon(u, r)...), append(shaded, r.hexes...)
	}
	return []view.Block{p.unitTable([]*unit{u}), {List: items}, p.closeUp(b, "Where "+u.name+" can go", at, shaded)}
}

// horizon says where a unit can move, and whom it can attack.
func (t *turn) horizon(u *unit, r reach) []string {
	items := []string{"It cannot move this turn."}
	if hexes := r.hexes[1:]; len(hexes) > 0 {
		towns := lists.Only(hexes, func(at place) bool { return t.holder(at) != nil })
		others := lists.Only(hexes, func(at place) bool { return t.holder(at) == nil })
		slices.Sort(others)
		items[0] = fmt.Sprintf("With %s it can move to %s.",
			prose.Count(t.allowance(u), "movement point"), prose.Or(lists.Each(slices.Concat(towns, others), t.name)))
	}
	for _, target := range t.stacks(u.side.enemy) {
		if posts := t.posts(u, target, r); len(posts) > 0 {
			items = append(items, fmt.Sprintf("It can attack %s from %s.", t.label(target), prose.Or(lists.Each(posts, t.name))))
		}
	}
	return items
}

func (p *position) placeStatus(b rules.SeatContext, at place) []view.Block {
	var items []string
	if holder := p.holder(at); holder != nil {
		items = append(items, "Held by "+holder.name+".")
	}
	if points := p.worth(at); points > 0 {
		items = append(items, fmt.Sprintf("Worth %s to %s.", prose.Count(points, "victory point"), p.sides[0].name))
	}
	if onMap(at) {
		items = append(items, p.ground(at)...)
		for _, m := range p.modules {
			items = append(items, m.features(p, at)...)
		}
	}
	blocks := []view.Block{{List: items}}
	if units := lists.Only(p.units, func(u *unit) bool { return p.at(u) == at }); len(units) > 0 {
		blocks = append(blocks, p.unitTable(units))
	}
	return append(blocks, p.closeUp(b, "Around "+p.label(at), at, []place{at}))
}

func (p *position) ground(at place) []string {
	ground := p.row(p.board.Terrain(at))
	items := []string{fmt.Sprintf("Terrain: %s, %+d to an attacker's die.", ground.name, ground.die)}
	if die := p.fortification(p.sides[1], at); die != 0 {
		items = append(items, fmt.Sprintf("Fortified by %s: %+d more.", p.sides[1].name, die))
	}
	if town := p.board.Town(at); town != nil && town.Port != nil {
		items = append(items, "A port"+lists.Either(town.Port.Coast == "", ".", " on the "+town.Port.Coast+" coast."))
	}
	neighbours := lists.Each(p.exits[at], func(e exit) string {
		var features []string
		for i, flag := range []board.Side{board.Road, board.Railway, board.River, board.Strait} {
			if e.side&flag != 0 {
				features = append(features, []string{road, railway, river, strait}[i])
			}
		}
		return p.name(e.to) + lists.Either(features == nil, "", " ("+strings.Join(features, ", ")+")")
	})
	return append(items, "Next to "+lists.Either(len(neighbours) == 0, "nothing", prose.And(neighbours))+".")
}
