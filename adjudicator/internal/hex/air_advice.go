package hex

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (air *airForce) table(p *position, planes []*aircraft) view.Block {
	return view.Block{Table: &view.Table{
		Head: []string{"Unit", "Role", "Values", "Base"},
		Rows: lists.Each(planes, func(a *aircraft) []string {
			return []string{a.name, string(a.role), a.values(), strings.TrimPrefix(air.whereabouts(p, a), "at ")}
		}),
	}}
}

func (air *airForce) describe(p *position) (sections []view.Section) {
	for _, s := range p.sides {
		if planes := lists.Only(air.planes, func(a *aircraft) bool { return a.side == s && (air.bases[a.id] != nowhere || air.lost[a.id]) }); len(planes) > 0 {
			sections = append(sections, view.Section{Title: "Air units of " + s.name, Blocks: []view.Block{air.table(p, planes)}})
		}
	}
	return sections
}

func (air *airForce) targets(p *position, a *aircraft) []place {
	return lists.Only(p.stacks(a.side.enemy), func(at place) bool { return air.reaches(p, a, at) })
}

func (air *airForce) alerts(p *position, s *side) []string {
	if idle := lists.Only(air.active(s), func(a *aircraft) bool { return len(air.targets(p, a)) == 0 }); len(idle) > 0 {
		return []string{"Air units with no enemy in range: " + prose.And(planeNames(idle)) + "."}
	}
	return nil
}

func (air *airForce) features(p *position, at place) (items []string) {
	for _, s := range p.sides {
		if capacity := air.capacity(p, s, at); capacity > 0 {
			items = append(items, fmt.Sprintf("A base for %s, with %s.", prose.Count(capacity, "air unit"), cmp.Or(prose.And(planeNames(air.based(s, at))), "none there")))
		}
	}
	return items
}

// dossier answers STATUS for an air unit. It is nil for any other name, and the module may be nil.
func (air *airForce) dossier(p *position, b rules.SeatContext, name string) []view.Block {
	if air == nil {
		return nil
	}
	a, ok := air.find(name)
	if !ok {
		return nil
	}
	blocks, base := []view.Block{air.table(p, []*aircraft{a})}, air.bases[a.id]
	if base == nowhere {
		return blocks
	}
	targets := air.targets(p, a)
	bases := lists.Only(air.openBases(p, a.side, base), func(at place) bool { return at != base && p.board.Distance(base, at) <= a.radius*air.ferry })
	return append(blocks, view.Block{List: []string{
		"Enemy units in range: " + cmp.Or(prose.And(lists.Each(targets, p.name)), "none") + ".",
		"Bases that it can transfer to: " + cmp.Or(prose.And(lists.Each(bases, p.name)), "none") + ".",
	}}, p.closeUp(b, "What "+a.name+" can reach", base, targets))
}

func (air *airForce) form(t *turn) ([]view.Section, []string) {
	lines := []string{"# Missions: support, bomb or transfer. Add: escort unit.", "# A fighter with no mission intercepts the enemy's support."}
	for _, a := range air.active(t.side) {
		if a.role == bomber && !t.sky().grounded && len(air.targets(t.position, a)) > 0 && !spokenFor(t, a, "") {
			lines = append(lines, fmt.Sprintf("FLY %s support %s", a.name, view.Blank))
		}
	}
	return nil, append(lines, "FLY "+view.Blank+" transfer "+view.Blank)
}

// mark draws one counter for each base in use, with the number of its air units.
func (air *airForce) mark(p *position, m *view.Map) {
	for _, s := range p.sides {
		for _, at := range lists.Distinct(lists.Each(air.active(s), func(a *aircraft) place { return air.bases[a.id] })) {
			m.Counters = append(m.Counters, view.Counter{At: p.point(at), Side: int(s.id), Kind: "aircraft", Name: fmt.Sprintf("%d air", len(air.based(s, at)))})
		}
	}
}

// threat warns that a forecast leaves out the defender's bombers. It counts all
// in range, since the standing order that sends them is secret. The module may be nil.
func (air *airForce) threat(t *turn, b battle) string {
	if air == nil || !t.rehearsing() || t.paused || t.sky().grounded {
		return ""
	}
	factors := min(bombload(air.ready(t, t.side.enemy, bomber, b.target)), b.defence-b.airborne[1])
	return lists.Either(factors == 0, "", fmt.Sprintf(" That is before enemy bombers, which could add up to %d to the defence.", factors))
}
