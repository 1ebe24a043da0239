package hex

import (
	"fmt"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// limitedZones is the module of the option limited-zoc (EF-13).
type limitedZones struct {
	silent
	// A unit whose counter shows this defence or less has a limited zone.
	defence int
}

type zonesFile struct {
	Defence numberAt `yaml:"defence"`
}

const (
	limitedOption   = "limited-zoc"
	surchargeOption = "limited-zoc-surcharge"
)

func (l *loader) limitedZones(f *zonesFile) *limitedZones {
	return &limitedZones{defence: l.number(f.Defence, "defence", 1, mostFactor)}
}

func (z *limitedZones) clone() module { return z }

// soften marks the hexes that only limited zones cover.
func (z *limitedZones) soften(t *turn, s *side, f front) {
	if !t.options.On(limitedOption) && !t.options.On(surchargeOption) {
		return
	}
	slip := lists.Either(t.options.On(surchargeOption), slipSurcharge, slipFlat)
	for _, weak := range []bool{true, false} {
		for _, u := range t.fielded(s.enemy) {
			for _, e := range t.exits[t.at(u)] {
				if e.side&board.Strait == 0 && weak == (t.printed(u).defence <= z.defence) {
					f[e.to] = lists.Either(weak, f[e.to]|slip, f[e.to]&^slip)
				}
			}
		}
	}
}

func (z *limitedZones) rulebook(*scenario) rulebook {
	return rulebook{
		hooks: hooks{zones: z.soften},
		options: []rules.Option{
			rules.Switch(limitedOption, "off", "Weak units have a limited zone of control, which a unit slips into from another zone for 1 movement point."),
			rules.Switch(surchargeOption, "off", "As limited-zoc, but that point comes on top of the terrain."),
		},
		rules: []rules.Rule{clause("EF-13", "Limited zones of control",
			"With the option limited-zoc, a unit that begins its move in any enemy zone and steps straight into a limited one pays just 1 movement point.",
			"Reading: that is the whole cost of the step. With limited-zoc-surcharge it is added to the terrain's.",
			fmt.Sprintf("Our design: a zone is limited if every unit that exerts it shows a defence of %d or less.", z.defence),
			"A limited zone does not end a move, but is a zone for all other purposes.")},
	}
}
