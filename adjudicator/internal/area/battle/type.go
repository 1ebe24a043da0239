package battle

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Faces is the number of sides of every die.
const Faces = 6

// The bounds on a type's hit points and attack dice.
const (
	MaxHitPoints = 10
	MaxDice      = 10
)

// Domain is where a unit moves.
type Domain string

// The domains. A factory is of the land.
const (
	Land Domain = "land"
	Sea  Domain = "sea"
	Air  Domain = "air"
)

// Type is a kind of unit, with all its abilities, also those that only
// movement and production need.
type Type struct {
	Name string `yaml:"name"`
	// Plural may be left out where Noun gets it right.
	Plural  string   `yaml:"plural,omitempty"`
	Aliases []string `yaml:"aliases,omitempty,flow"`
	Domain  Domain   `yaml:"domain"`

	Cost    int `yaml:"cost,omitempty"`
	Attack  int `yaml:"attack,omitempty"`
	Defence int `yaml:"defence,omitempty"`
	Move    int `yaml:"move,omitempty"`
	// HitPoints, AttackDice and DefenceDice are 1 if left out.
	HitPoints   int `yaml:"hit-points,omitempty"`
	AttackDice  int `yaml:"attack-dice,omitempty"`
	DefenceDice int `yaml:"defence-dice,omitempty"`
	// Marine is added to its attack in a landing (SU-3).
	Marine int `yaml:"marine,omitempty"`
	// AirAttack and AirDefence take the place of the others in an air battle (AD-2).
	AirAttack  int `yaml:"air-attack,omitempty"`
	AirDefence int `yaml:"air-defence,omitempty"`
	// Flak is the highest roll with which its flak hits, and Supports multiplies the number
	// of units that it supports. Both are 1 if left out.
	Flak     int `yaml:"flak,omitempty"`
	Supports int `yaml:"supports,omitempty"`
	// BombardValue is its Attack if left out.
	BombardValue int `yaml:"bombard-value,omitempty"`
	// BombBonus is added to what each of its dice does in a raid.
	BombBonus int `yaml:"bomb-bonus,omitempty"`

	Infantry bool `yaml:"infantry,omitempty"`
	// Each attacking Artillery adds 1 to the attack of one Supportable unit.
	Supportable bool `yaml:"supportable,omitempty"`
	Artillery   bool `yaml:"artillery,omitempty"`
	Blitz       bool `yaml:"blitz,omitempty"`
	// AntiAircraft marks a gun that fires at aircraft before a battle.
	AntiAircraft bool `yaml:"anti-aircraft,omitempty"`
	Factory      bool `yaml:"factory,omitempty"`
	// Facility marks what never fights and is captured with the ground, as a factory is (FA-1).
	Facility bool `yaml:"facility,omitempty"`
	// Munition marks a facility that is fired at the enemy before a battle, and spent. Proof marks what it cannot hit (SU-5).
	Munition bool `yaml:"munition,omitempty"`
	Proof    bool `yaml:"munition-proof,omitempty"`
	// Builder places new units as a factory does, and moves and fights like any other (FA-6).
	Builder bool `yaml:"builder,omitempty"`
	// LostLast is for a transport that keeps its values, where others roll no die (WC-6).
	LostLast bool `yaml:"lost-last,omitempty"`
	// HitClosesDeck is for a carrier that takes no aircraft while it is damaged (DM-2).
	HitClosesDeck bool `yaml:"hit-closes-deck,omitempty"`
	// NoCombatMove lets it move only in the non-combat move, like an anti-aircraft gun.
	NoCombatMove bool `yaml:"no-combat-move,omitempty"`

	// BestDie lets only the best of its attack dice count.
	BestDie bool `yaml:"best-die,omitempty"`
	// Bombing lets an aircraft raid factories.
	Bombing bool `yaml:"bombing,omitempty"`
	// AboveFlak keeps an aircraft safe from anti-aircraft guns, as jets are.
	AboveFlak bool `yaml:"above-flak,omitempty"`

	Submarine bool `yaml:"submarine,omitempty"`
	Destroyer bool `yaml:"destroyer,omitempty"`
	// Bombard lets a ship fire at its attack value in support of a landing.
	Bombard bool `yaml:"bombard,omitempty"`
	// A Capacity is the room aboard. A Size is the room that the unit takes,
	// or 0 if it cannot be carried. Only a ship's capacity counts.
	TransportCapacity int `yaml:"transport-capacity,omitempty"`
	TransportSize     int `yaml:"transport-size,omitempty"`
	CarrierCapacity   int `yaml:"carrier-capacity,omitempty"`
	CarrierSize       int `yaml:"carrier-size,omitempty"`

	// The merchant marine's distinctions (MM-6 to MM-8, MM-14).
	LightBomber bool `yaml:"light-bomber,omitempty"`
	HeavyBomber bool `yaml:"heavy-bomber,omitempty"`
	Escort      bool `yaml:"escort,omitempty"`
	Freighter   bool `yaml:"freighter,omitempty"`
	Special     bool `yaml:"special,omitempty"`
}

// IsTransport reports whether it is a ship that carries troops and cannot attack.
func (t *Type) IsTransport() bool {
	return t.Domain == Sea && t.TransportCapacity > 0 && t.Attack == 0
}

// IsFacility is true of factories too.
func (t *Type) IsFacility() bool { return t.Factory || t.Facility }

// FlakValue is the highest roll with which its flak hits.
func (t *Type) FlakValue() int { return max(t.Flak, 1) }

func (t *Type) bombardValue() int { return cmp.Or(t.BombardValue, t.Attack) }

// LacksCombatMove reports whether it has no combat move.
func (t *Type) LacksCombatMove() bool { return t.NoCombatMove || t.AntiAircraft && t.Attack == 0 }

// Noun names n units of the type: "tank", "tanks", "infantry".
func (t *Type) Noun(n int) string {
	switch name := strings.ToLower(t.Name); {
	case n == 1:
		return t.Name
	case t.Plural != "":
		return t.Plural
	case endsIn(name, "infantry", "artillery", "cavalry", "armour", "armor", "aircraft", "s"):
		return t.Name
	case endsIn(name, "ry"):
		return t.Name[:len(name)-1] + "ies"
	}
	return t.Name + "s"
}

func endsIn(word string, endings ...string) bool {
	for _, ending := range endings {
		if strings.HasSuffix(word, ending) {
			return true
		}
	}
	return false
}

// Count puts a number before the type's name: "2 tanks".
func (t *Type) Count(n int) string { return strconv.Itoa(n) + " " + t.Noun(n) }

// Check says what is wrong with the type, if anything, for a loader to put
// after its file and line.
func (t *Type) Check() error {
	if strings.TrimSpace(t.Name) == "" {
		return errors.New("a unit type has no name")
	}
	for _, test := range []struct {
		wrong bool
		cause string
	}{
		{t.Domain != Land && t.Domain != Sea && t.Domain != Air, "its domain must be land, sea or air"},
		{min(t.Cost, t.Attack, t.Defence, t.Move, t.HitPoints, t.AttackDice, t.TransportCapacity,
			t.TransportSize, t.CarrierCapacity, t.CarrierSize, t.DefenceDice, t.Marine, t.AirAttack, t.AirDefence, t.Flak, t.Supports, t.BombardValue) < 0, "none of its figures may be below 0"},
		{max(t.Attack, t.Defence, t.AirAttack, t.AirDefence, t.Flak, t.BombardValue) > Faces, fmt.Sprintf("its attack and defence may be %d at most", Faces)},
		{t.HitPoints > MaxHitPoints, fmt.Sprintf("it may have %d hit points at most", MaxHitPoints)},
		{max(t.AttackDice, t.DefenceDice) > MaxDice, fmt.Sprintf("it may roll %d dice at most", MaxDice)},
		{t.Domain != Sea && (t.Submarine || t.Destroyer || t.Bombard || t.Escort || t.Freighter),
			"only a ship can bombard, or be a submarine, destroyer, escort or freighter"},
		{t.Domain != Land && (t.IsFacility() || t.AntiAircraft), "a factory, a facility or an anti-aircraft gun must be on land"},
		{t.Builder && (t.Domain != Land || t.IsFacility()), "a builder is a land unit, and no factory or facility"},
		{t.Factory && t.Move > 0 && !t.NoCombatMove, "a factory that moves needs no-combat-move"},
		{t.Munition && (!t.Facility || t.Attack == 0), "a munition is a facility with an attack"},
		{t.Facility && (t.Attack > 0 && !t.Munition || t.Defence > 0 || t.HitPoints > 1), "a facility neither fights nor takes hits"},
		{t.Supports > MaxUnitCount, fmt.Sprintf("it may support %d units at most", MaxUnitCount)},
		{t.Domain != Air && (t.Bombing || t.LightBomber || t.HeavyBomber), "only an aircraft can be a bomber"},
		{t.LightBomber && t.HeavyBomber, "a bomber is light or heavy, not both"},
		{t.Submarine && t.Destroyer, "a submarine cannot be a destroyer too"},
	} {
		if test.wrong {
			return fmt.Errorf("unit type %s: %s", t.Name, test.cause)
		}
	}
	return nil
}
