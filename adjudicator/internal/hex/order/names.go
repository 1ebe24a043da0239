package order

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Unit finds one of the side's ground units.
func (p Parser) Unit(typed string) (*state.Unit, error) {
	u, err := p.Side.UnitIndex.Find(typed)
	if err != nil {
		return nil, cmp.Or(p.explainName(typed), err)
	}
	return u, nil
}

// explainName refuses a name that is no ground unit of the side, if it can tell what was meant.
func (p Parser) explainName(typed string) error {
	if theirs, ok := p.Side.Enemy.UnitIndex.Exact(typed); ok {
		return rules.Refuse("", "%s belongs to %s. You can order only your own units.", theirs.Name, theirs.Side.Name)
	}
	if refusal := p.otherUnit(typed); refusal != nil {
		return refusal
	}
	const maxTypos = 2
	words := syntax.FoldedWords(typed)
	near := lo.Filter(p.Side.Groups, func(g *state.Group, _ int) bool {
		return len(words) > 0 && (syntax.Distance(syntax.Fold(typed), g.Keys[0]) <= maxTypos || slices.Contains(g.Keys, words[len(words)-1]))
	})
	if len(near) > 0 {
		return rules.Refuse("", "There is no group called %s. Did you mean %s?", prose.Quote(typed), prose.Or(state.GroupNames(near)))
	}
	return nil
}

func (p Parser) otherUnit(typed string) *rules.Refusal {
	for _, find := range p.grammar.OtherUnits {
		if refusal := find(p.Side, typed); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Units reads a list of units. A group stands for its units on the map.
func (p Parser) Units(words syntax.Words) (units []*state.Unit, err error) {
	groups, words := p.Groups(words)
	if len(groups) == 0 || len(words) > 0 {
		units, err = syntax.FindAll(words, p.Unit)
	}
	for _, g := range groups {
		units = append(units, p.Pos.Fielded(g.Units)...)
	}
	if err == nil && len(units) == 0 {
		err = rules.Refuse("", "%s has no unit on the map.", groups[0].Name)
	}
	return lo.Uniq(units), err
}

// Groups takes the army groups out of a list of names.
func (p Parser) Groups(words syntax.Words) (groups []*state.Group, rest syntax.Words) {
	if len(p.Side.Groups) == 0 {
		return nil, words
	}
	for _, item := range words.NumberedItems() {
		if g := p.Side.Group(item.String()); g != nil {
			groups = append(groups, g)
		} else {
			rest = slices.Concat(rest, item, syntax.Words{syntax.Comma})
		}
	}
	if len(groups) == 0 {
		return nil, words
	}
	return lo.Uniq(groups), rest.Trim()
}

// Place is ReadPlace on the parser's map.
func (p Parser) Place(words syntax.Words) (terrain.Place, error) { return ReadPlace(p.Map, words) }

// Hex is ReadHex on the parser's map.
func (p Parser) Hex(words syntax.Words) (terrain.Place, error) { return ReadHex(p.Map, words) }

// Hexes reads a list of hexes, which a word such as "at" may open.
func (p Parser) Hexes(words syntax.Words) ([]terrain.Place, error) {
	return syntax.FindAll(words.Trim(ToWords...), p.Map.FindHex)
}

// NamesHexes reports whether Hexes can read the words.
func (p Parser) NamesHexes(words syntax.Words) bool {
	_, err := p.Hexes(words)
	return err == nil
}

// ReadPlace reads one hex or box, also in the form that reports print: "Jitra (0405)".
func ReadPlace(m *terrain.Map, words syntax.Words) (terrain.Place, error) {
	words = words.Trim("hex")
	at, err := m.Find(words.String())
	if err == nil {
		return at, nil
	}
	if places, listErr := syntax.FindAll(words, m.Find); listErr == nil {
		if places = lo.Uniq(places); len(places) == 1 {
			return places[0], nil
		}
		return terrain.Nowhere, rules.Refuse("", "%s names more than one place. Give one, and any on the way after \"via\".", prose.Quote(words.String()))
	}
	return terrain.Nowhere, err
}

// ReadHex is ReadPlace, but refuses a box.
func ReadHex(m *terrain.Map, words syntax.Words) (terrain.Place, error) {
	at, err := ReadPlace(m, words)
	if err == nil && !terrain.OnMap(at) {
		return m.FindHex(m.Name(at))
	}
	return at, err
}
