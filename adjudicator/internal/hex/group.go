package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// group is an army group: a name under which orders reach all its units (ET-14).
type group struct {
	name string
	// keys holds its name and aliases, folded.
	keys  []string
	units []*unit
}

type groupFile struct {
	Name    textAt   `yaml:"name"`
	Aliases []string `yaml:"aliases"`
}

func (l *loader) groups(s *side, files []groupFile) {
	for _, f := range files {
		g := &group{name: l.text(f.Name, "name")}
		if len(phrase.Split(g.name).Items()) != 1 {
			l.fail(f.Name.Line, "orders could not name the group %s: use plain words, with a number only at the start", prose.Quote(g.name))
		}
		for _, name := range append([]string{g.name}, f.Aliases...) {
			if s.group(name) != nil {
				l.fail(f.Name.Line, "%s is already the name of another group", name)
			}
			g.keys = append(g.keys, phrase.Fold(syntax.FoldedWords(name)))
		}
		s.groups, l.landmarks = append(s.groups, g), append(l.landmarks, g.keys[0])
	}
}

func (l *loader) enlist(u *unit, name textAt) {
	if g := u.side.group(name.Value); g != nil {
		g.units = append(g.units, u)
	} else if name.Line > 0 {
		l.fail(name.Line, "there is no group %s under \"groups\"", prose.Quote(name.Value))
	}
}

// large reports whether a side has so many units that it orders them by groups,
// and wants its advice cut short.
func (s *side) large() bool { return len(s.groups) > 0 }

func (s *side) group(typed string) *group {
	if len(s.groups) == 0 {
		return nil
	}
	key := phrase.Fold(syntax.FoldedWords(typed))
	if i := slices.IndexFunc(s.groups, func(g *group) bool { return slices.Contains(g.keys, key) }); i >= 0 {
		return s.groups[i]
	}
	return nil
}

// groupsIn takes the groups out of a list of names.
func (s *side) groupsIn(ph phrase.Words) (groups []*group, rest phrase.Words) {
	for _, item := range ph.Items() {
		if g := s.group(item.String()); g != nil {
			groups = append(groups, g)
		} else {
			rest = slices.Concat(rest, item, phrase.Words{","})
		}
	}
	return lists.Distinct(groups), lists.Either(groups == nil, ph, rest.Trim())
}

// groupMarch is a MARCH, or with no destination a HOLD, for those units of a
// group that have no order of their own.
type groupMarch struct {
	group *group
	to    place
}

func (m groupMarch) order(s *scenario) rules.Order {
	o := rules.Order{Text: "HOLD " + m.group.name, Claims: []string{"move " + m.group.name}}
	if m.to != nowhere {
		o.Text, o.Places = fmt.Sprintf("MARCH %s toward %s", m.group.name, s.name(m.to)), []string{s.name(m.to)}
	}
	return o
}

// moves gives each of the units the same move, except that a group gets one
// order for all of it.
func (r reader) moves(who phrase.Words, units []*unit, m move) []command {
	var commands []command
	if groups, rest := r.side.groupsIn(who); groups != nil && m.to >= nowhere {
		commands = lists.Each(groups, func(g *group) command { return groupMarch{g, m.to} })
		units, _ = r.units(rest) // read once already, with the groups
	}
	for _, m.unit = range units {
		commands = append(commands, m)
	}
	return commands
}

// groupLegs adds the marches of the groups. A unit that is named in an attack stays for it.
func (t *turn) groupLegs(legs []*leg, f front) []*leg {
	for o, m := range ordersOf[groupMarch](t) {
		for _, u := range m.group.units {
			if !onMap(t.at(u)) || latest(legs, u) != nil || t.curbs[u.id].rule != "" || t.named(u) {
				continue
			}
			l := &leg{move{unit: u}, o, []place{t.at(u)}}
			if m.to != nowhere {
				if path := t.marchPath(u, t.at(u), m.to, f); path != nil {
					l.move, l.path = move{unit: u, to: m.to, march: true}, path
				}
			}
			legs = append(legs, l)
		}
	}
	return legs
}

func (t *turn) groupVerdicts(legs []*leg) {
	for o := range ordersOf[groupMarch](t) {
		ends := lists.Each(lists.Only(legs, func(l *leg) bool { return l.order == o }), func(l *leg) string {
			return l.unit.name + lists.Either(len(l.path) == 1, " stays at ", " to ") + t.name(lists.Last(l.path))
		})
		t.accept(o, "ET-14", lists.Either(len(ends) == 0, "None of its units is without another order.", strings.Join(ends, "; ")+"."))
	}
}

// named reports whether an attack names a unit.
func (t *turn) named(u *unit) bool {
	for _, a := range ordersOf[attack](t) {
		if slices.Contains(a.units, u) {
			return true
		}
	}
	return false
}

// callUp adds to an attack the units of its groups that can join it.
func (t *turn) callUp(a attack) attack {
	for _, g := range a.groups {
		a.units = slices.Concat(a.units, lists.Only(g.units, func(u *unit) bool { return !t.named(u) && t.canJoin(u, a.target) }))
	}
	a.advancing = lists.Either(a.follow, a.units, a.advancing)
	return a
}

func (t *turn) canJoin(u *unit, target place) bool {
	return t.strength(u).attack > 0 && onMap(t.at(u)) && t.unable(rules.Order{}, u, target) == nil
}

// roster answers STATUS for a group or an air unit. It is nil for any other name.
func (p *position) roster(b rules.SeatContext, name string) []view.Block {
	for _, s := range p.sides {
		if g := s.group(name); g != nil {
			units := lists.Only(g.units, func(u *unit) bool { return onMap(p.at(u)) })
			if len(units) == 0 {
				return []view.Block{{Text: g.name + " has no unit on the map."}}
			}
			return []view.Block{p.unitTable(units), p.closeUp(b, g.name, p.at(units[0]), lists.Each(units, p.at))}
		}
	}
	return moduleOf[*airForce](p).dossier(p, b, name)
}

func (s *scenario) groupRulebook() rulebook {
	var rows [][]string
	for _, g := range slices.Concat(s.sides[0].groups, s.sides[1].groups) {
		rows = append(rows, []string{g.name + ": " + strings.Join(unitNames(lists.Only(g.units, func(u *unit) bool { return u.turn <= s.turns })), ", ") + "."})
	}
	if rows == nil {
		return rulebook{}
	}
	return rulebook{
		rules: []rules.Rule{clause("ET-14", "Army groups",
			"Our design: the name of an army group can stand wherever units are named.",
			"MARCH, MOVE and HOLD reach those of its units that have no order of their own and are named in no attack, and MOVE then means MARCH.",
			"In an attack it stands for those that end their move next to the hex and are named in no other attack.")},
		tables: []view.Section{{Title: "Army groups", Blocks: []view.Block{{List: slices.Concat(rows...)}}}},
	}
}
