package hex

import (
	"fmt"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// lendLease is the module of the second side's aid through its Arctic ports (ET-5).
type lendLease struct {
	silent
	from  int
	ports []aidPort
}

type aidPort struct {
	at     place
	points price
	// freezes names the option under which frost closes it (EF-18).
	freezes string
}

type lendLeaseFile struct {
	From  textAt `yaml:"from"`
	Ports []struct {
		Port    textAt      `yaml:"port"`
		Points  figuresFile `yaml:"points"`
		Freezes textAt      `yaml:"freezes"`
	} `yaml:"ports"`
}

func (l *loader) lendLease(f *lendLeaseFile) *lendLease {
	aid := &lendLease{from: l.firstTurnOf(f.From, "from")}
	for _, row := range f.Ports {
		port := aidPort{at: l.town(row.Port, "port"), points: l.price(moduleOf[*replacements](l.opening).depotRules, row.Points)}
		if row.Freezes.Line > 0 {
			port.freezes = l.keyword(row.Freezes, "freezes")
		}
		aid.ports = append(aid.ports, port)
	}
	return aid
}

func (aid *lendLease) clone() module { return aid }

func (aid *lendLease) land(t *turn) {
	if t.side != t.sides[1] || t.turn < aid.from {
		return
	}
	pools, supplied := moduleOf[*replacements](t.position), t.supplied(t.side)
	for _, port := range aid.ports {
		none := "No lend lease came through " + t.name(port.at)
		switch {
		case t.holder(port.at) != t.side:
			t.rule(nil, rules.Ruling{Rule: "ET-5", Text: none + ", which was held by " + t.side.enemy.name + "."})
		case t.sky().frozen && t.options.On(port.freezes):
			t.rule(nil, rules.Ruling{Rule: "EF-18", Text: none + ", which was frozen."})
		case !supplied[port.at]:
			t.rule(nil, rules.Ruling{Rule: "ET-5", Text: none + ", which was cut off."})
		default:
			t.rule(nil, rules.Ruling{Rule: "ET-5", Tags: []string{"lend-lease"},
				Text: fmt.Sprintf("Lend lease through %s brought replacement points: %s.", t.name(port.at), pools.spell(t.side, port.points))}, pools.credit(t.side, port.points, 1)...)
		}
	}
}

func (aid *lendLease) rulebook(s *scenario) rulebook {
	pools, receiver := moduleOf[*replacements](s.opening), s.sides[1]
	cargoes := lists.Each(aid.ports, func(port aidPort) string {
		return s.name(port.at) + " brings " + pools.spell(receiver, port.points) + "."
	})
	book := rulebook{
		segments: []segment{{"lend lease", arrivalStage, aid.land}},
		rules: []rules.Rule{clause("ET-5", "Lend lease", append([]string{
			fmt.Sprintf("Our design: from %s, %s receives more replacement points each turn through each of these ports that it holds and that is in supply by land.", s.month(aid.from), receiver.name),
		}, cargoes...)...)},
	}
	for _, port := range lists.Only(aid.ports, func(port aidPort) bool { return port.freezes != "" }) {
		book.add(rulebook{
			options: []rules.Option{rules.Switch(port.freezes, "off", "A house rule: no lend lease comes through "+s.name(port.at)+" in snow or heavy snow.")},
			rules: []rules.Rule{clause("EF-18", "Frozen ports",
				fmt.Sprintf("With the house rule %s, which is off unless the gamemaster sets it, lend lease treats %s as in enemy hands during snow and heavy snow.", port.freezes, s.name(port.at)))},
		})
	}
	return book
}
