package hex

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// supplied marks the hexes that a side's supply reaches (HX-8), indexed by hex.
func (p *position) supplied(s *side) []bool {
	if p.book.supplyReach != nil {
		return p.book.supplyReach(p, s)
	}
	return p.connected(s)
}

// connected marks the hexes with an open path of any length to a source.
func (p *position) connected(s *side) []bool {
	f := p.front(s)
	reached := make([]bool, len(p.exits))
	var queue []place
	visit := func(at place) {
		if !reached[at] && f.open(at) {
			reached[at], queue = true, append(queue, at)
		}
	}
	for _, source := range s.sources {
		if p.holder(source) == s {
			visit(source)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, e := range p.exits[queue[0]] {
			visit(e.to)
		}
	}
	return reached
}

func (t *turn) supply() {
	reached := t.supplied(t.side)
	for _, u := range t.side.units {
		at := t.at(u)
		if cutOff := onMap(at) && !reached[at]; cutOff != t.pieces[u.id].cutOff {
			text := u.name + lists.Either(cutOff, " could trace no supply, and has its values halved.", " was back in supply.")
			t.rule(nil, rules.Ruling{Rule: "HX-8", Text: text}, supplyTraced{Unit: u.name, CutOff: cutOff})
		}
	}
}
