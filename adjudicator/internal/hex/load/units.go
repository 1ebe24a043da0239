package load

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

var valuesPattern = regexp.MustCompile(`^(\d\d?)-([1-9]\d?)-([1-9]\d?)$`)

func readUnit(l *Loader, s *state.Side, f schema.Unit) *state.Unit {
	u := &state.Unit{Side: s, Name: strings.Join(strings.Fields(l.Text(f.Name, "name")), " "), Engineer: f.Engineer}
	u.Face = cmp.Or(f.Face, strings.Split(u.Name, " ")[0])
	if k := slices.Index(terrain.KindNames(), cmp.Or(f.Kind.Value, terrain.Infantry.String())); k >= 0 {
		u.Kind = terrain.Kind(k)
	} else {
		l.Failf(f.Kind.Line, "\"kind\" must be %s, not %s", prose.Or(terrain.KindNames()), prose.Quote(f.Kind.Value))
	}
	if len(f.Values) < 1 || len(f.Values) > 2 {
		l.Failf(l.lastLine, "%s needs \"values\" for one or two steps, such as [8-6-7, 4-3-7]", u.Name)
	}
	for _, text := range f.Values {
		if n := MatchNumbers(valuesPattern, text.Value); n != nil {
			u.Values = append(u.Values, state.Values{Attack: n[0], Defence: n[1], Movement: n[2]})
		} else {
			l.Failf(text.Line, "values are attack-defence-movement, such as 8-6-7, each under 100 and only attack ever 0; not %s", prose.Quote(text.Value))
		}
	}
	u.Stacking = l.Number(f.Stacking, "stacking", 0, cmp.Or(l.Scenario.Stacking, state.MaxFactor))
	u.Entry, u.Choice = l.Place(f.At, "at", l.Scenario.Map.Find), l.Choice(f.Option)
	u.Turn = l.ArrivalTurn(f.Turn, s)
	if f.Needs.Line > 0 {
		if u.NeedsOption = l.Keyword(f.Needs, "needs"); u.Turn == 0 {
			l.Failf(f.Needs.Line, "only a reinforcement can need an option")
		}
	}
	if u.Choice != nil && (u.Turn == 0 || s.First()) {
		l.Failf(f.Option.Line, "only a reinforcement of the second side can come with an option, so that the first orders do not depend on it")
	}
	return u
}

// AddName records a name on the map or a counter, which no other may then have.
func (l *Loader) AddName(name string) {
	l.names = append(l.names, syntax.Fold(name))
	order.KeepWhole(l.Scenario, name)
}

// NameTaken reports whether AddName has had a name.
func (l *Loader) NameTaken(name string) bool {
	return slices.Contains(l.names, syntax.Fold(name))
}

// Reserve keeps the subject of a line in the ledger from being a unit's name.
// It must come before ReadArmies.
func (l *Loader) Reserve(subject string) { l.reserved = append(l.reserved, syntax.Fold(subject)) }

// indexUnit lets orders find a unit by its name, its aliases and the other
// spellings of its last word.
func indexUnit(l *Loader, u *state.Unit, f schema.Unit) {
	if u.Name == "" {
		return
	}
	aliases := slices.Clone(f.Aliases)
	for _, spelling := range l.File.Spellings {
		if stem, ok := strings.CutSuffix(u.Name, " "+spelling.Word); ok {
			for _, word := range spelling.Also {
				aliases = append(aliases, stem+" "+word)
			}
		}
	}
	switch {
	case !order.CanNameUnit(u.Name):
		l.Failf(f.Name.Line, "orders could not name %s: use plain words, with a number only at the start and no word such as \"to\" or \"and\"", prose.Quote(u.Name))
	case !l.Scenario.UnitIndex.Add(u, u.Name, aliases...):
		l.Failf(f.Name.Line, "%s, or an alias of it, is already the name of another unit", u.Name)
	case l.NameTaken(u.Name) || slices.Contains(l.reserved, syntax.Fold(u.Name)):
		l.Failf(f.Name.Line, "%s is already the name of a town, an option or a part of the position", u.Name)
	}
	u.Side.UnitIndex.Add(u, u.Name, aliases...)
	l.AddName(u.Name)
}

// indexFaces lets orders find a unit by what its counter shows, if no other shows that.
func indexFaces(index *syntax.Names[*state.Unit], units []*state.Unit) {
	showing := lo.CountValuesBy(units, func(u *state.Unit) string { return u.Face })
	for _, u := range units {
		if showing[u.Face] == 1 {
			index.AddShortForm(u, u.Name, u.Face)
		}
	}
}

func joinGroup(l *Loader, u *state.Unit, name schema.Text) {
	if g := u.Side.Group(name.Value); g != nil {
		g.Units = append(g.Units, u)
	} else if name.Line > 0 {
		l.Failf(name.Line, "there is no group %s under \"groups\"", prose.Quote(name.Value))
	}
}

// deploy checks a unit's place of entry, and puts a unit of the set-up there.
func deploy(l *Loader, u *state.Unit, line int) {
	p := l.Scenario.Opening
	switch at := u.Entry; {
	case at == terrain.Nowhere:
	case p.Holder(at) == u.Side.Enemy && (u.Turn == 0 || !terrain.OnMap(at)):
		l.Failf(line, "%s is placed in %s, which is held by %s", u.Name, p.Map.Name(at), u.Side.Enemy.Name)
	case u.Turn > 0:
	case p.Occupies(u.Side.Enemy, at):
		l.Failf(line, "%s is placed in %s with enemy units", u.Name, p.Map.Name(at))
	case !p.Fits(u, at):
		l.Failf(line, "%s overstacks %s: the limit is %s", u.Name, p.Map.Name(at), prose.Count(l.Scenario.Stacking, "stacking point"))
	default:
		p.Piece(u).At = at
	}
}
