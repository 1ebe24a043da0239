package battle

import "math"

// Gain is what a technology adds to a Type's figures and abilities of the same names.
type Gain struct {
	Attack     int  `yaml:"attack,omitempty"`
	Defence    int  `yaml:"defence,omitempty"`
	Move       int  `yaml:"move,omitempty"`
	AttackDice int  `yaml:"attack-dice,omitempty"`
	AirAttack  int  `yaml:"air-attack,omitempty"`
	AirDefence int  `yaml:"air-defence,omitempty"`
	Flak       int  `yaml:"flak,omitempty"`
	Supports   int  `yaml:"supports,omitempty"`
	BombBonus  int  `yaml:"bomb-bonus,omitempty"`
	Blitz      bool `yaml:"blitz,omitempty"`
	Bombard    bool `yaml:"bombard,omitempty"`
	BestDie    bool `yaml:"best-die,omitempty"`
	AboveFlak  bool `yaml:"above-flak,omitempty"`
}

// With returns a copy of the type that has a gain, within the bounds of every type.
func (t Type) With(g Gain) *Type {
	raise := func(figure *int, least, more, most int) {
		if more != 0 {
			*figure = min(max(max(*figure, least)+more, least), most)
		}
	}
	raise(&t.Attack, 0, g.Attack, Faces)
	raise(&t.Defence, 0, g.Defence, Faces)
	raise(&t.AirAttack, 0, g.AirAttack, Faces)
	raise(&t.AirDefence, 0, g.AirDefence, Faces)
	raise(&t.Flak, 1, g.Flak, Faces)
	raise(&t.AttackDice, 1, g.AttackDice, MaxDice)
	raise(&t.Supports, 1, g.Supports, MaxUnitCount)
	raise(&t.Move, 0, g.Move, math.MaxInt8)
	t.BombBonus += g.BombBonus
	t.Blitz, t.Bombard, t.BestDie, t.AboveFlak = t.Blitz || g.Blitz, t.Bombard || g.Bombard, t.BestDie || g.BestDie, t.AboveFlak || g.AboveFlak
	return &t
}
