package present

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/dialect"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/view"
)

// Answer replies to STATUS, MAP or ODDS with words after it.
func Answer(g core.Game, language *dialect.Language, c rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	restate := func(words string) (string, error) {
		if question == rules.AskOdds {
			return language.Attack(g.Pos, searcher(g, c), words)
		}
		return language.Subject(g.Pos, c.Seat, words)
	}
	return sentence.Answer(words, restate, func(words string) ([]view.Section, error) { return answer(g, c, question, words) })
}

// answer takes the manual's words.
func answer(g core.Game, c rules.SeatContext, question rules.Question, words string) ([]view.Section, error) {
	if words = grammar.Clip(words); question == rules.AskOdds {
		return odds(g, c, words)
	}
	p := g.Pos
	at, u, err := findPlaceOrUnit(p.Scenario, words)
	if err != nil {
		return nil, err
	}
	var section view.Section
	switch {
	case u != nil && p.Hides(u.Side):
		section, at = unitStatus(g, u, c.Options), p.Piece(u).At
	case u != nil:
		section, at = unitStatus(g, u, c.Options), cmp.Or(p.Piece(u).At, p.Piece(u).Base)
	case at.Port:
		contents := lo.CoalesceSliceOrEmpty(lastSeenAt(p, at), []view.Block{compose.Text("%s.", cmp.Or(describePort(p, at), "It is empty"))})
		section = compose.Section(at.Name, append(contents, compose.Text("It is on the %s.", prose.And(state.PlaceNames(at.Next))))...)
	default:
		section = compose.Section(at.Name, append(slices.Concat(describeArea(p, at), lastSeenAt(p, at)), view.Block{Text: areaEntry(p.Scenario, at)})...)
	}
	if question == rules.AskMap {
		m := Map(g, c)
		if at != nil {
			m.Caption, m.Focus = at.Name+". "+m.Caption, closeUp(at)
		}
		section.Blocks = slices.Insert(section.Blocks, 0, view.Block{Map: m})
	}
	return []view.Section{section}, nil
}

// findPlaceOrUnit finds one or the other. A whole name beats a shortening.
func findPlaceOrUnit(s *state.Scenario, typed string) (*state.Place, *state.Unit, error) {
	typed = strings.Join(slices.DeleteFunc(strings.Fields(typed), grammar.IsFiller), " ")
	if at, ok := s.PlaceNames.Exact(typed); ok {
		return at, nil, nil
	}
	if u, ok := s.UnitNames.Exact(typed); ok {
		return nil, u, nil
	}
	at, noPlace := s.PlaceNames.Find(typed)
	u, noUnit := s.UnitNames.Find(typed)
	switch {
	case noPlace != nil && noUnit != nil:
		return nil, nil, rules.Refuse("", "%v %v", noPlace, noUnit)
	case noPlace == nil && noUnit == nil:
		return nil, nil, rules.Refuse("", "%s could be %s or %s. Write more of the name.", prose.Quote(typed), at.Name, u.Name)
	}
	return at, u, nil
}

func unitStatus(g core.Game, u *state.Unit, options rules.Options) view.Section {
	value := func(name string, n int) string {
		if n == 0 {
			return ""
		}
		return name + " " + strconv.Itoa(n)
	}
	values := prose.Join(", ", value("attack", u.Attack), value("anti-submarine", u.ASW), value("anti-aircraft", u.Flak), value("air-to-air", u.Dogfight),
		value("defence", u.Defence), value("movement", u.Movement), value("range", u.Range), value("fuel", u.Fuel))
	var rows [][]string
	for i, box := range g.Pos.Reach(u, g.Pos.Slowing(u.Side, options)) {
		if box == state.OutOfReach || g.Pos.Hides(u.Side) {
			continue
		}
		escort := "no"
		if faceDown, ok := g.Registry.EscortDuty().Facing(u, box); ok {
			escort = state.Facing(faceDown)
		}
		rows = append(rows, []string{g.Pos.Scenario.Areas[i].Name, strconv.Itoa(box), escort})
	}
	return compose.Section(u.Name, compose.Text("%s, %s: %s. %s.", u.Side.Title, u.UnitType.Name, g.Pos.Status(u), prose.Capitalise(values)),
		compose.Table([]string{"It can reach", "Box", "Escort"}, rows))
}
