package present

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/dialect"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Answer implements rules.Answerer.
func (p *Presenter) Answer(language *dialect.Language, b rules.SeatContext, question rules.Question, typed string) ([]view.Section, error) {
	restate := func(typed string) (string, error) {
		if question == rules.AskOdds {
			return language.Attack(p.pos, cmp.Or(p.pos.Scenario.PowerOf(b.Seat), p.pos.Mover), typed)
		}
		return language.Subject(typed)
	}
	return sentence.Answer(typed, restate, func(typed string) ([]view.Section, error) {
		return syntax.Read(typed, func(typed string) ([]view.Section, error) { return p.answer(b, question, typed) })
	})
}

func (p *Presenter) answer(b rules.SeatContext, question rules.Question, typed string) ([]view.Section, error) {
	w := syntax.Split(typed).Trim("of", "for")
	if len(w) > phrase.MaxWords {
		return nil, rules.Refuse("", "The question is too long.")
	}
	if question == rules.AskOdds {
		return p.odds(b, w)
	}
	var sections []view.Section
	pw, isPower := p.pos.Scenario.PowerIndex.Exact(w.String())
	if isPower && question == rules.AskStatus {
		if sections = describeForces(p.pos, pw); p.pos.Scenario.Seated(pw.Leader()) {
			sections = slices.Concat(p.nextIncome(pw, b.Options), sections, p.moduleSections(pw))
		}
	}
	z, err := phrase.ReadZone(p.pos.Scenario, w)
	_, exact := p.pos.Scenario.Board.Atlas.Exact(w.String())
	if t, isType := p.pos.Scenario.UnitNames.Exact(w.String()); isType && !exact && !isPower {
		return describeType(p.pos, p.pos.Scenario.TypeOf(t), p.pos.Scenario.PowerOf(b.Seat)), nil
	}
	if isPower && !exact {
		if z, err = p.pos.Base(pw), nil; question == rules.AskStatus || pw == p.pos.Scenario.Neutral {
			return sections, nil
		}
	}
	switch {
	case err != nil && w.Starts("all", "world", "everything"):
		return p.Describe(rules.SeatContext{Options: b.Options}), nil
	case err != nil:
		return nil, err
	case question == rules.AskStatus:
		return append(describeZone(p.pos, z), sections...), nil
	}
	m := p.Map(b)
	m.Caption, m.Shaded = "Around "+p.pos.Scenario.Board.Name(z), []string{p.pos.Scenario.Board.Name(z)}
	m.Focus = lo.Map(append(p.pos.Scenario.Board.Neighbours(z), z), func(z state.Zone, _ int) view.Point { return p.pos.Scenario.Board.Atlas.Centre(z) })
	return append(compose.SectionIfAny("", view.Block{Map: m}), describeZone(p.pos, z)...), nil
}

// describeZone describes a zone and its neighbours.
func describeZone(p *state.Position, z state.Zone) []view.Section {
	about := func(z state.Zone) string {
		text := p.Scenario.Board.Name(z)
		if n := p.Scenario.Board.Atlas.Number(z); n > 0 {
			text += fmt.Sprintf(" (SZ %d)", n)
		}
		if owner := p.Owner(z); owner != nil {
			details := []string{owner.Title, fmt.Sprintf("value %d", p.Value(z)), p.Scenario.Board.Sites[z].City}
			if p.Scenario.Board.Sites[z].Impassable {
				details = append(details, "impassable")
			}
			text = fmt.Sprintf("%s (%s)", p.Scenario.Board.Name(z), prose.Commas(details...))
		}
		return text + ": " + cmp.Or(Occupants(p, z, nil), "empty")
	}
	return compose.SectionIfAny(p.Scenario.Board.Name(z), compose.Text("%s. It touches:", about(z)), compose.List(lo.Map(p.Scenario.Board.Neighbours(z), func(z state.Zone, _ int) string { return about(z) })...))
}

// describeType gives a type's values, and says where the reader has such units.
func describeType(p *state.Position, k *state.UnitType, reader *state.Power) []view.Section {
	var rows [][]string
	for z := range p.Scenario.Board.Zones {
		if units := p.Units(z, func(u state.Unit) bool { return u.Type == k && u.Owner == reader }); len(units) > 0 {
			rows = append(rows, compose.Row(p.Scenario.Board.Name(z), len(units)))
		}
	}
	return compose.SectionIfAny(prose.Capitalise(k.Name),
		compose.Text("Cost %d, attack %d, defence %d, move %d.", k.Cost, k.Attack, k.Defence, k.Move), compose.Table([]string{"Place", "Yours"}, rows))
}
