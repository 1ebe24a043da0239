package hex

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func (l *loader) seats(files []sideFile) bool {
	if !l.section("sides", len(files) > 0) {
		return false
	}
	if len(files) != len(l.sides) {
		l.fail(lists.Last(files).Seat.Line, "a hex game has two sides, not %d", len(files))
		return false
	}
	for i, f := range files {
		s := &side{id: uint8(i), seat: rules.Seat(l.keyword(f.Seat, "seat")), title: l.text(f.Title, "title"), names: syntax.NewNames[*unit]("unit")}
		s.name, l.sides[i] = cmp.Or(f.Name, s.title), s
	}
	first, second := l.sides[0], l.sides[1]
	first.enemy, second.enemy = second, first
	if first.seat == second.seat || first.title == second.title {
		l.fail(files[1].Seat.Line, "the two sides need different seats and titles")
	}
	return true
}

func (l *loader) armies(f *scenarioFile) {
	l.territory(f.Sides)
	l.names = syntax.NewNames[*unit]("unit")
	for _, town := range l.board.Towns() {
		l.landmarks = append(l.landmarks, phrase.Fold(syntax.FoldedWords(town.Name)))
	}
	for _, c := range l.choices {
		longest := slices.MaxFunc(strings.Split(c.name, "-"), func(a, b string) int { return len(a) - len(b) })
		l.landmarks = append(l.landmarks, phrase.Fold(syntax.FoldedWords(c.name)), longest)
	}
	for i, sf := range f.Sides {
		s := l.sides[i]
		l.near = sf.Seat.Line
		l.text(sf.Briefing, "briefing")
		s.home = l.place(sf.Retreat, "retreat", l.findHex)
		s.sources = lists.Each(sf.Supply, func(at textAt) place { return l.town(at, "supply") })
		if len(sf.Supply) == 0 || len(sf.Units) == 0 || len(sf.Units) > mostUnits {
			l.fail(sf.Seat.Line, "%s needs a town under \"supply\", and from 1 to %d \"units\"", s.seat, mostUnits)
			continue
		}
		s.diverts = sf.Diverts
		l.groups(s, sf.Groups)
		for _, uf := range sf.Units {
			u := l.unit(s, uf)
			l.christen(u, uf, f)
			l.enlist(u, uf.Group)
			l.deploy(u, uf.At.Line)
		}
	}
}

func (l *loader) territory(sides []sideFile) {
	for _, town := range l.board.Towns() {
		l.opening.holders[town.Hex] = 1
	}
	for _, country := range sides[0].Countries {
		towns := lists.Only(l.board.Towns(), func(t board.Town) bool { return l.board.Country(t.Hex) == country.Value })
		if len(towns) == 0 {
			l.fail(country.Line, "the map has no town in a country called %s", prose.Quote(country.Value))
		}
		for _, town := range towns {
			l.opening.holders[town.Hex] = 0
		}
	}
	for _, name := range sides[0].Holds {
		at := l.town(name, "holds")
		if l.opening.holders[at] = 0; at != nowhere && at == l.victory.goal {
			l.fail(name.Line, "%s is the goal, so the game would be over before it began", l.name(at))
		}
	}
	if held := slices.Concat(sides[1].Holds, sides[1].Countries); len(held) > 0 {
		l.fail(held[0].Line, "the second side holds every town that the first does not, so it needs no \"holds\"")
	}
}

func (l *loader) unit(s *side, f unitFile) *unit {
	u := &unit{id: len(l.units), side: s, name: strings.Join(strings.Fields(l.text(f.Name, "name")), " ")}
	u.face = cmp.Or(f.Face, strings.Split(u.name, " ")[0])
	if k := slices.Index(kindNames[:], cmp.Or(f.Kind.Value, kindNames[infantry])); k >= 0 {
		u.kind = kind(k)
	} else {
		l.fail(f.Kind.Line, "\"kind\" must be %s, not %s", prose.Or(kindNames[:]), prose.Quote(f.Kind.Value))
	}
	if len(f.Values) < 1 || len(f.Values) > 2 {
		l.fail(l.near, "%s needs \"values\" for one or two steps, such as [8-6-7, 4-3-7]", u.name)
	}
	for _, text := range f.Values {
		if n := figures(valuesForm, text.Value); n != nil {
			u.values = append(u.values, values{n[0], n[1], n[2]})
		} else {
			l.fail(text.Line, "values are attack-defence-movement, such as 8-6-7, each under 100 and only attack ever 0; not %s", prose.Quote(text.Value))
		}
	}
	u.stacking = l.number(f.Stacking, "stacking", 0, cmp.Or(l.stacking, mostFactor))
	u.entry, u.choice = l.place(f.At, "at", l.findPlace), l.option(f.Option)
	u.turn, u.engineer = l.arrival(f.Turn, s), f.Engineer
	if f.Needs.Line > 0 {
		if u.needs = l.keyword(f.Needs, "needs"); u.turn == 0 {
			l.fail(f.Needs.Line, "only a reinforcement can need an option")
		}
	}
	if u.choice != nil && (u.turn == 0 || s != l.sides[1]) {
		l.fail(f.Option.Line, "only a reinforcement of the second side can come with an option, so that the first orders do not depend on it")
	}
	l.units, s.units = append(l.units, u), append(s.units, u)
	return u
}

// arrival reads the turn of a reinforcement. The first side's turn 1 has begun
// when the game opens, and an included file may be that of a longer game.
func (l *loader) arrival(at numberAt, s *side) int {
	return l.optional(at, "turn", 2-int(s.id), lists.Either(l.borrowed(at.Line), mostTurns, cmp.Or(l.turns, mostTurns)))
}

// christen files a unit under its name, its aliases and the other spellings of
// its last word.
func (l *loader) christen(u *unit, uf unitFile, f *scenarioFile) {
	if u.name == "" {
		return
	}
	aliases := slices.Clone(uf.Aliases)
	for _, spelling := range f.Spellings {
		if stem, ok := strings.CutSuffix(u.name, " "+spelling.Word); ok {
			aliases = append(aliases, lists.Each(spelling.Also, func(word string) string { return stem + " " + word })...)
		}
	}
	words, folded := phrase.Split(u.name), phrase.Fold(syntax.FoldedWords(u.name))
	_, _, reserved := words.Cut(slices.Concat(toWords, viaWords, fromWords, withWords, []string{"advance"})...)
	switch {
	case reserved || folded == "" || len(words.Items()) != 1 || words.Trim().String() != u.name:
		l.fail(uf.Name.Line, "orders could not name %s: use plain words, with a number only at the start and no word such as \"to\" or \"and\"", prose.Quote(u.name))
	case !l.names.Add(u, u.name, aliases...):
		l.fail(uf.Name.Line, "%s, or an alias of it, is already the name of another unit", u.name)
	case slices.Contains(l.landmarks, folded) || slices.Contains([]string{"turn", "points", "shipping", "forcez"}, folded):
		l.fail(uf.Name.Line, "%s is already the name of a town, an option or a part of the position", u.name)
	}
	u.side.names.Add(u, u.name, aliases...)
	l.landmarks = append(l.landmarks, folded)
}

func (l *loader) deploy(u *unit, line int) {
	p := l.opening
	p.pieces = append(p.pieces, piece{steps: len(u.values)})
	if u.entry == nowhere {
		return
	}
	switch at := u.entry; {
	case p.holder(at) == u.side.enemy && (u.turn == 0 || !onMap(at)):
		l.fail(line, "%s is placed in %s, which is held by %s", u.name, l.name(at), u.side.enemy.name)
	case u.turn > 0:
	case p.occupies(u.side.enemy, at):
		l.fail(line, "%s is placed in %s with enemy units", u.name, l.name(at))
	case !p.fits(u, at):
		l.fail(line, "%s overstacks %s: the limit is %s", u.name, l.name(at), prose.Count(l.stacking, "stacking point"))
	default:
		p.pieces[u.id].at = at
	}
}
