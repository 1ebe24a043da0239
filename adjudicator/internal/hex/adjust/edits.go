package adjust

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/dialect"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// adjuster implements sentence.Adjuster, by writing each edit in the manual's words.
type adjuster struct {
	pos      *state.Position
	settings []Setting
	language *dialect.Language
}

// Read reads the words after ADJUST, and returns what is done and the facts that do
// it. The settings are the modules', which come after the core's. Its error is a refusal.
func Read(p *state.Position, settings []Setting, language *dialect.Language, line string) (string, []rules.Fact, error) {
	return sentence.Adjust(adjuster{p.Clone(), settings, language}, line)
}

func (a adjuster) Lexicon() *sentence.Lexicon { return a.language.Gamemaster() }
func (a adjuster) Apply(f rules.Fact) error   { return a.pos.Apply(f) }

func (a adjuster) Manual(line string) sentence.Step {
	return func() (string, []rules.Fact, error) {
		change, err := readManual(a.pos, a.settings, line)
		if err != nil {
			return "", nil, rules.AsRefusal(err)
		}
		return change.Done, change.Facts, nil
	}
}

func (a adjuster) Steps(e sentence.Edit) (steps []sentence.Step, err error) {
	lines := []string{""}
	switch {
	case e.Action == sentence.Own:
		lines[0] = fmt.Sprintf("OWNER %s %s", e.Place, e.Side)
	case e.Bare():
		lines[0], err = a.setFigure(e)
	default:
		lines, err = a.editUnits(e)
	}
	return lo.Map(lines, func(line string, _ int) sentence.Step { return a.Manual(line) }), err
}

func (a adjuster) setFigure(e sentence.Edit) (string, error) {
	first, side := a.pos.Scenario.Sides[0], a.pos.Scenario.Side(rules.Seat(e.Side))
	switch {
	case e.Only(dialect.Points) && side == first.Enemy:
		return "", rules.Refuse("", "Only %s has victory points. Say how those change.", first.Name)
	case e.Only(dialect.Points):
		n, err := e.Result(e.Figures[dialect.Points], a.pos.Score().Total())
		return fmt.Sprint("SET points ", n), err
	case e.Action != sentence.Set:
	case e.Only(dialect.Losses) && side != nil:
		return fmt.Sprintf("SET losses %s %d", e.Side, e.Figures[dialect.Losses]), nil
	case e.Only(dialect.Turn):
		return fmt.Sprintf("SET turn %d %s", e.Figures[dialect.Turn], e.Side), nil
	case len(e.Figures) == 1 && e.Figures[dialect.Turn] == sentence.NoNumber && side != nil:
		return "SET side " + e.Side, nil
	}
	return "", sentence.ErrUnclear
}

func (a adjuster) editUnits(e sentence.Edit) (lines []string, err error) {
	plain := len(e.Figures)+len(e.States) == 0
	goes := plain && e.Action != sentence.Remove
	forces := e.Forces
	if plain && !goes && len(forces) == 0 && e.Place != "" && e.Side == "" { // "Clear Jitra"
		e.Forces = []sentence.Force{{All: true, Typed: "everything"}}
	}
	if !goes {
		forces = e.Located()
	}
	if goes && e.Place == "" {
		return nil, sentence.ErrUnclear
	}
	names, err := a.language.PickAny(a.pos, forces, e.Side, goes && e.Action == sentence.Add)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		var line string
		switch u := a.pos.Scenario.Unit(name); {
		case u == nil:
			line = a.language.Adjustment(name, e)
		case goes && (e.Action == sentence.Add || e.Action != sentence.Move && a.pos.At(u) == terrain.Nowhere):
			line = fmt.Sprintf("ADD %s at %s", name, e.Place)
		case goes:
			line = fmt.Sprintf("MOVE %s to %s", name, e.Place)
		case plain:
			line = "REMOVE " + name
		default:
			if line, err = a.setUnit(u, e); err != nil {
				return nil, err
			}
		}
		if line == "" {
			return nil, sentence.ErrUnclear
		}
		lines = append(lines, line)
	}
	return lines, nil
}

func (a adjuster) setUnit(u *state.Unit, e sentence.Edit) (string, error) {
	switch {
	case e.Only(dialect.Steps) && len(e.States) == 0:
		now := a.pos.Piece(u).Steps
		n, err := e.Result(e.Figures[dialect.Steps], now)
		if err == nil && n < 1 {
			err = rules.Refuse("", "%s has %s, and that would leave it none. REMOVE takes a unit out of the game.", u.Name, prose.Count(now, "step"))
		}
		return fmt.Sprintf("SET %s steps %d", u.Name, n), err
	case len(e.Figures) > 0 || len(e.States) > 1 || e.Action == sentence.Remove || e.Action == sentence.Move:
	case e.States[0] == dialect.Full:
		return fmt.Sprintf("SET %s steps %d", u.Name, len(u.Values)), nil
	case e.States[0] == dialect.Reduced && len(u.Values) > 1:
		return fmt.Sprintf("SET %s steps 1", u.Name), nil
	case slices.Contains([]sentence.Manner{dialect.Supplied, dialect.CutOff, dialect.Due}, e.States[0]):
		return fmt.Sprintf("SET %s %s", u.Name, e.States[0]), nil
	}
	return "", sentence.ErrUnclear
}
