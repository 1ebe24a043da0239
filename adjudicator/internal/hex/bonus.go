package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// bonuses is the module of the invader's early edge in armour and at rivers.
type bonuses struct {
	silent
	// The first side has riverDie before the turn riverEnds (EF-14), and the
	// second side's armour is motorised before the turn armourFrom (EF-16).
	riverDie, riverEnds, armourFrom int
}

type bonusFile struct {
	RiverDie       numberAt `yaml:"river-die"`
	RiverUntil     textAt   `yaml:"river-until"`
	MotorizedUntil textAt   `yaml:"motorized-until"`
}

const riverBonus = "the river bonus"

func (l *loader) bonuses(f *bonusFile) *bonuses {
	return &bonuses{
		riverDie:   l.number(f.RiverDie, "river-die", 0, mostDie),
		riverEnds:  l.firstTurnOf(f.RiverUntil, "river-until"),
		armourFrom: l.firstTurnOf(f.MotorizedUntil, "motorized-until"),
	}
}

func (b *bonuses) clone() module { return b }

func (b *bonuses) bridging(t *turn, fight battle) modifier {
	crossing := slices.ContainsFunc(fight.modifiers, func(m modifier) bool { return m.reason == overRiver })
	return lists.Either(crossing && t.side == t.sides[0] && t.turn < b.riverEnds, modifier{b.riverDie, riverBonus}, modifier{})
}

func (b *bonuses) rulebook(s *scenario) rulebook {
	first, second := s.sides[0].name, s.sides[1].name
	return rulebook{
		tagged: map[string]string{riverBonus: "river-bonus", "armour": "armour-bonus"},
		hooks: hooks{
			motorised: func(p *position, u *unit) bool { return u.side == p.sides[1] && p.turn < b.armourFrom },
			dice:      []func(*turn, battle) modifier{b.bridging},
		},
		rules: []rules.Rule{
			clause("ET-12", "The armour and river bonuses",
				fmt.Sprintf("Our design: an attack that includes armour has %s, unless armour defends.", signed(s.combat.armour)),
				fmt.Sprintf("Before %s, an attack by %s that suffers for crossing a river has %s to make up for it.", s.month(b.riverEnds), first, signed(b.riverDie))),
			clause("EF-14", "The river bonus in overruns",
				fmt.Sprintf("Before %s, %s has its river bonus also when it overruns across a river during movement.", s.month(b.riverEnds), first)),
			clause("EF-16", "Early Soviet armour",
				fmt.Sprintf("Before %s, the armour of %s counts as motorized troops whenever it fights.", s.month(b.armourFrom), second),
				"So it does not cancel the enemy's armour bonus, earns none of its own, and cannot lead an overrun. It still moves and exploits as armour."),
		},
	}
}
