package adjust

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/dialect"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// adjuster implements sentence.Adjuster, by writing each edit in the manual's words.
type adjuster struct {
	pos      *state.Position
	registry *core.Registry
	language *dialect.Language
}

// Read reads the words after a gamemaster's ADJUST. It returns what is done, as
// a sentence, and the facts that do it.
func Read(r *core.Registry, language *dialect.Language, p *state.Position, line string) (string, []rules.Fact, error) {
	// These take a name, in which a "not" or a "may" says nothing of what is wanted.
	if moduleVerb(r, syntax.Split(line)) != nil && !strings.Contains(line, "?") {
		return readManual(r, p, line)
	}
	return sentence.Adjust(adjuster{p.Clone(), r, language}, line)
}

func (a adjuster) Lexicon() *sentence.Lexicon { return a.language.Gamemaster() }
func (a adjuster) Apply(f rules.Fact) error   { return a.pos.Apply(f) }

func (a adjuster) Manual(line string) sentence.Step {
	return func() (string, []rules.Fact, error) { return readManual(a.registry, a.pos, line) }
}

func (a adjuster) Steps(e sentence.Edit) (steps []sentence.Step, err error) {
	// "Germany has 30" can only be money.
	if len(e.Figures) == 0 && len(e.Forces) == 1 && e.Place == "" && isBareNumber(e.Forces[0]) {
		e.Figures, e.Forces = map[sentence.Manner]int{dialect.Money: e.Forces[0].Number}, nil
	}
	lines := []string{""}
	switch {
	case e.Action == sentence.Own:
		lines[0] = fmt.Sprintf("OWNER %s %s", e.Place, e.Side)
	case len(e.Figures)+len(e.States) == 0:
		lines, err = a.editUnits(e)
	case len(e.Forces) == 1 && e.Only(dialect.Damage):
		lines[0], err = a.damageUnit(e)
	case len(e.Forces) > 0:
		err = sentence.ErrUnclear
	case e.Only(dialect.Value), e.Only(dialect.Damage):
		lines[0], err = a.setGround(e)
	default:
		lines[0], err = a.setPower(e)
	}
	return lo.Map(lines, func(line string, _ int) sentence.Step { return a.Manual(line) }), err
}

func isBareNumber(f sentence.Force) bool {
	return f.Kind == "" && f.Number > 0 && !f.Plural && !f.Ordinal && f.At == nil
}

// power is nil for no name.
func (a adjuster) power(seat string) *state.Power {
	pw, _ := a.pos.Scenario.PowerIndex.Exact(seat)
	return pw
}

func (a adjuster) setPower(e sentence.Edit) (string, error) {
	switch pw := a.power(e.Side); {
	case pw == nil || !a.pos.Scenario.Seated(pw.Leader()) || e.Place+e.From != "":
	case e.Only(dialect.Money) && e.Bare():
		now := a.pos.Money(pw)
		n, err := e.Result(e.Figures[dialect.Money], now)
		return fmt.Sprintf("MONEY %s %+d", e.Side, n-now), err
	case e.Only(dialect.Round) && e.Bare() && e.Action == sentence.Set:
		return fmt.Sprintf("SET turn %d %s", e.Figures[dialect.Round], e.Side), nil
	case len(e.Figures) == 0 && len(e.States) == 1 && e.Action.Is(sentence.Set, sentence.Put):
		return fmt.Sprintf("SET war %s %s", e.Side, e.States[0]), nil
	}
	return "", sentence.ErrUnclear
}

func (a adjuster) setGround(e sentence.Edit) (string, error) {
	names := lo.Compact([]string{e.Place, e.From})
	if len(names) != 1 || e.Side != "" || len(e.States) > 0 || a.pos.Scenario.Board.IsSea(a.zone(names[0])) {
		return "", sentence.ErrUnclear
	}
	z := a.zone(names[0])
	figure, now := dialect.Value, a.pos.Value(z)
	if e.Only(dialect.Damage) {
		figure, now = dialect.Damage, int(a.pos.Territories[z].Damage)
	}
	n, err := e.Result(e.Figures[figure], now)
	return fmt.Sprintf("SET %s %s %d", figure, names[0], n), err
}

// damageUnit is for "the harbour in Malta has 3 damage".
func (a adjuster) damageUnit(e sentence.Edit) (string, error) {
	f := e.Located()[0]
	at := lo.Uniq(f.At)
	if len(at) != 1 || f.Kind == "" || f.Number > 1 || e.From != "" || len(e.States) > 0 {
		return "", sentence.ErrUnclear
	}
	z := a.zone(at[0])
	n, err := e.Result(e.Figures[dialect.Damage], lo.SumBy(a.pos.Stacks[z], func(u state.Unit) int {
		return lo.Ternary(u.Type.Name == f.Kind && (e.Side == "" || u.Owner.Leader() == a.power(e.Side).Leader()), a.pos.DamageOf(z, u), 0)
	}))
	return fmt.Sprintf("SET damage %s %s in %s %d", e.Side, f.Kind, at[0], n), err
}

func (a adjuster) zone(name string) state.Zone { return a.pos.Scenario.Board.ByName[name] }

func (a adjuster) editUnits(e sentence.Edit) (lines []string, err error) {
	placed := slices.ContainsFunc(e.Forces, func(f sentence.Force) bool { return f.At != nil || f.Definite || f.All })
	switch {
	case len(e.Forces) == 0 && e.Action == sentence.Remove && e.Side == "" && e.Place != "" && e.From == "":
		return []string{"CLEAR " + e.Place}, nil
	case len(e.Forces) == 0, slices.ContainsFunc(e.Forces, a.isFreighter):
		return nil, sentence.ErrUnclear
	case e.Action == sentence.Remove:
		return a.takeUnits(e.Located(), e.Side, "")
	case e.Action == sentence.Set && e.Place == "" && len(e.Forces) == 1 && len(e.Forces[0].At) == 1: // "the Hungarian infantry"
		e.Place, e.Forces = e.Forces[0].At[0], slices.Clone(e.Forces)
		e.Forces[0].At = nil
	case e.Place == "":
		return nil, rules.Refuse("", "Say where, with the name of a territory or a sea zone.")
	case e.Action == sentence.Move, e.Action == sentence.Put && placed:
		return a.takeUnits(e.Forces, e.Side, e.Place)
	}
	return a.addUnits(e)
}

// isFreighter is true of the units that have a setting of their own.
func (a adjuster) isFreighter(f sentence.Force) bool {
	t, ok := a.pos.Scenario.UnitNames.Exact(f.Kind)
	return ok && t.Freighter
}
