package present

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Answer replies to STATUS, MAP or ODDS with words after it. Its error is a refusal.
func (pr *Presenter) Answer(language *dialect.Language, question rules.Question, line string) ([]view.Section, error) {
	restate := func(line string) (string, error) {
		if question == rules.AskOdds {
			return language.Attack(pr.Pos, line)
		}
		return language.Subject(pr.Pos, pr.reader, line)
	}
	return sentence.Answer(line, restate, func(line string) ([]view.Section, error) { return pr.answer(question, line) })
}

// answer takes the manual's words.
func (pr *Presenter) answer(question rules.Question, line string) ([]view.Section, error) {
	return syntax.ReadLinked(line, func(line string) ([]view.Section, error) {
		words := order.Split(pr.Pos.Scenario, line).Trim("of", "for", "near", "around")
		switch {
		case len(words) > order.MaxWords:
			return nil, rules.Refuse("", "The line is too long. Ask about one unit or place.")
		case question == rules.AskOdds:
			return pr.odds(words)
		}
		return pr.status(question, words)
	})
}

func (pr *Presenter) status(question rules.Question, words syntax.Words) ([]view.Section, error) {
	for _, status := range append([]func(*Presenter, string) []view.Block{(*Presenter).groupStatus}, pr.hooks.Status...) {
		if blocks := status(pr, words.String()); len(blocks) > 0 {
			return []view.Section{{Title: words.String(), Blocks: blocks}}, nil
		}
	}
	u, at, err := pr.findSubject(words)
	switch {
	case err != nil:
		return nil, err
	case question == rules.AskMap && at != terrain.Nowhere:
		return []view.Section{{Blocks: []view.Block{pr.CloseUp("Around "+pr.Pos.Map.Label(at), at, nil)}}}, nil
	case u != nil:
		return []view.Section{{Title: u.Name, Blocks: pr.unitStatus(u)}}, nil
	}
	return []view.Section{pr.placeStatus(at)}, nil
}

// findSubject finds a place, or a unit with its place. A place's name wins over a
// unit that is called after it, and the reader's own units over the enemy's.
func (pr *Presenter) findSubject(words syntax.Words) (*state.Unit, terrain.Place, error) {
	units, typed := pr.Pos.Scenario.UnitIndex, words.String()
	u, exact := units.Exact(typed)
	if pr.reader != nil && !exact {
		u, exact = pr.reader.UnitIndex.Exact(typed)
	}
	at, placeErr := pr.Pos.Map.Find(typed)
	if !exact && placeErr == nil {
		return nil, at, nil
	}
	if !exact && pr.reader != nil {
		u, _ = pr.reader.UnitIndex.Find(typed)
	}
	if u == nil {
		var unitErr error
		if u, unitErr = pr.Pos.Scenario.FindUnit(typed); unitErr != nil {
			// A number that is no hex number begins a unit's name.
			if len(words) > 0 && syntax.Numeric(words[0]) && len(words[0]) != len("0101") {
				return nil, terrain.Nowhere, unitErr
			}
			return nil, terrain.Nowhere, placeErr
		}
	}
	return u, pr.Pos.At(u), nil
}

func (pr *Presenter) groupStatus(name string) []view.Block {
	p := pr.Pos
	g := cmp.Or(p.Scenario.Sides[0].Group(name), p.Scenario.Sides[1].Group(name))
	if g == nil {
		return nil
	}
	units := p.Fielded(g.Units)
	if len(units) == 0 && len(g.Units) > 0 && p.Hides(g.Units[0].Side) {
		return []view.Block{compose.Text("No unit of %s is recognised among those in sight.", g.Name)}
	}
	if len(units) == 0 {
		return []view.Block{compose.Text("%s has no unit on the map.", g.Name)}
	}
	return []view.Block{unitTable(p, units), pr.CloseUp(g.Name, p.At(units[0]), p.Places(units))}
}

func (pr *Presenter) unitStatus(u *state.Unit) []view.Block {
	p := pr.Pos
	if p.At(u) == terrain.Nowhere {
		return []view.Block{compose.Text("%s.", p.Absence(u))}
	}
	if p.Hides(u.Side) {
		return []view.Block{unitTable(p, []*state.Unit{u}), pr.CloseUp("Around "+u.Name, p.At(u), nil)}
	}
	items := []string{fmt.Sprintf("It is %s of %s, and takes %d of a hex's %d stacking points.", u.Kind, u.Side.Name, u.Stacking, p.Scenario.Stacking)}
	t := pr.beforeMovement(u.Side)
	var shaded []terrain.Place
	for _, status := range pr.registry.Hooks.UnitStatus {
		if text, places := status(t, u); text != "" {
			items, shaded = append(items, text), append(shaded, places...)
		}
	}
	for _, o := range t.Orders {
		if slices.Contains(o.Claims, order.MoveClaim(u)) || slices.Contains(o.Claims, order.AttackClaim(u)) {
			items = append(items, "On file: "+o.Text+".")
		}
	}
	if goal := p.Piece(u).Goal; goal != terrain.Nowhere {
		items = append(items, "It is marching toward "+p.Map.Name(goal)+".")
	}
	switch {
	case !t.Pos.OnMap(u):
	case p.Paused && u.Side == p.Mover:
		for _, reach := range pr.hooks.PausedReach {
			text, places := reach(pr.registry.DryRun(p, u.Side, pr.context.Options, nil, core.Movement-1), u)
			items, shaded = append(items, text...), append(shaded, places...)
		}
	default:
		r := t.Destinations(u, t.Front())
		items, shaded = append(items, DescribeReach(t, u, r, "move", t.Allowance(u))...), append(shaded, r.Hexes...)
	}
	return []view.Block{unitTable(p, []*state.Unit{u}), compose.List(items...), pr.CloseUp("Where "+u.Name+" can go", p.At(u), shaded)}
}

// DescribeReach says where a unit can go with some points, and whom it can attack.
func DescribeReach(t *core.Turn, u *state.Unit, r terrain.Reach, verb string, points int) []string {
	items := []string{"It cannot move this turn."}
	if hexes := r.Hexes[1:]; len(hexes) > 0 {
		towns, others := lo.FilterReject(hexes, func(at terrain.Place, _ int) bool { return t.Pos.Holder(at) != nil })
		slices.Sort(others)
		items[0] = fmt.Sprintf("With %s it can %s to %s.",
			prose.Count(points, "movement point"), verb, prose.Or(t.Map.Names(slices.Concat(towns, others))))
	}
	for _, target := range t.Pos.Occupied(u.Side.Enemy) {
		if from := t.Map.AttackHexes(u.Kind, target, r); len(from) > 0 {
			items = append(items, fmt.Sprintf("It can attack %s from %s.", t.Map.Label(target), prose.Or(t.Map.Names(from))))
		}
	}
	return items
}

func (pr *Presenter) placeStatus(at terrain.Place) view.Section {
	p := pr.Pos
	var items []string
	if holder := p.Holder(at); holder != nil {
		items = append(items, "Held by "+holder.Name+".")
	}
	if points := p.Scenario.Victory.Worth(at); points > 0 {
		items = append(items, fmt.Sprintf("Worth %s to %s.", prose.Count(points, "victory point"), p.Scenario.Sides[0].Name))
	}
	if terrain.OnMap(at) {
		items = append(items, describeGround(p, at)...)
		for _, features := range pr.hooks.Features {
			items = append(items, features(p, at)...)
		}
	}
	units := lo.Filter(p.Units(), func(u *state.Unit, _ int) bool { return p.At(u) == at })
	return compose.Section(p.Map.Label(at), compose.List(items...), unitTable(p, units), pr.CloseUp("Around "+p.Map.Label(at), at, []terrain.Place{at}))
}

func describeGround(p *state.Position, at terrain.Place) []string {
	ground, second := p.Map.RowAt(at), p.Scenario.Sides[1]
	items := []string{fmt.Sprintf("Terrain: %s, %+d to an attacker's die.", ground.Name, ground.Die)}
	if die := p.Fortification(second, at); die != 0 {
		items = append(items, fmt.Sprintf("Fortified by %s: %+d more.", second.Name, die))
	}
	switch town := p.Map.Board.Town(at); {
	case town == nil || town.Port == nil:
	case town.Port.Coast == "":
		items = append(items, "A port.")
	default:
		items = append(items, "A port on the "+town.Port.Coast+" coast.")
	}
	neighbours := lo.Map(p.Map.Exits(at), func(e terrain.Exit, _ int) string { return describeExit(p.Map, e) })
	return append(items, "Next to "+cmp.Or(prose.And(neighbours), "nothing")+".")
}

func describeExit(m *terrain.Map, e terrain.Exit) string {
	var features []string
	for i, feature := range []board.Features{board.Road, board.Railway, board.River, board.Strait} {
		if e.Has(feature) {
			features = append(features, []string{terrain.Road, terrain.Railway, terrain.River, terrain.Strait}[i])
		}
	}
	if len(features) == 0 {
		return m.Name(e.To)
	}
	return m.Name(e.To) + " (" + strings.Join(features, ", ") + ")"
}
