package battle

import (
	"errors"
	"fmt"
)

// MaxRoundLimit bounds a profile's limit on rounds, since exact odds tell each round up to it apart.
const MaxRoundLimit = 20

// Profile holds the switches in which the editions differ. Some are for battles,
// and the rest for the other parts of a turn. An imported scenario lists them in
// the order of the fields.
type Profile struct {
	// ShotsPerGun bounds a gun's fire. With 0, any gun fires at every aircraft.
	ShotsPerGun int `yaml:"shots-per-gun"`
	// AimedFlak rolls each die against one aircraft. Otherwise the owner chooses.
	AimedFlak bool `yaml:"aimed-flak"`
	// GunsTakeHits makes guns losses. Otherwise they are captured with the ground.
	GunsTakeHits bool `yaml:"guns-take-hits"`
	// FactoryFlak lets a factory fire at raiders without a gun.
	FactoryFlak bool `yaml:"factory-flak"`
	// FlakAtOverflights has guns fire at aircraft that only pass over.
	FlakAtOverflights bool `yaml:"flak-at-overflights"`
	// NoFlakAfterDice spares those that do so in the non-combat move.
	NoFlakAfterDice bool `yaml:"no-flak-after-dice,omitempty"`
	// OneGunEach lets no gun join another in a territory.
	OneGunEach bool `yaml:"one-gun-each,omitempty"`
	// BlitzPastFacilities lets a blitz take what is captured with the ground.
	BlitzPastFacilities bool `yaml:"blitz-past-facilities,omitempty"`
	// OneWayFlights lets aircraft attack where they cannot land afterwards.
	OneWayFlights bool `yaml:"one-way-flights,omitempty"`
	// StrandedDefendersLost gives defending aircraft no move to find a landing place.
	StrandedDefendersLost bool `yaml:"stranded-defenders-lost,omitempty"`

	// DefencelessTransports roll no die, are lost last, and sink when alone.
	DefencelessTransports bool `yaml:"defenceless-transports"`
	// LateUnloading lets a transport that sailed or unloaded before the dice load and
	// unload after them. UnloadsLate has its default.
	LateUnloading *bool `yaml:"late-unloading,omitempty"`
	// TransportsBlock and SubmarinesBlock make them stop enemy ships.
	TransportsBlock bool `yaml:"transports-block"`
	SubmarinesBlock bool `yaml:"submarines-block"`
	// SubmarinesAlwaysFire lets a submarine that a destroyer has robbed of its
	// first strike fire even if the enemy's first strike sinks it.
	SubmarinesAlwaysFire bool `yaml:"submarines-always-fire"`
	// SubmergeBeforeDice lets submarines dive before the first round too.
	SubmergeBeforeDice bool `yaml:"submerge-before-dice"`
	// SubmarinesWithdraw has them leave a battle for a neighbouring zone, in place of diving.
	SubmarinesWithdraw bool `yaml:"submarines-withdraw,omitempty"`
	// CorneredSubmarinesDive lets the defender's dive after all, if they have nowhere to go.
	CorneredSubmarinesDive bool `yaml:"cornered-submarines-dive,omitempty"`
	// DefendingSubmarinesWait takes away their first strike.
	DefendingSubmarinesWait bool `yaml:"defending-submarines-wait,omitempty"`
	// SubmarinesStopLoneLandings asks for a warship with any landing from their zone.
	SubmarinesStopLoneLandings bool `yaml:"submarines-stop-lone-landings,omitempty"`
	// AircraftNeedDestroyer to hit submarines.
	AircraftNeedDestroyer bool `yaml:"aircraft-need-destroyer"`
	// A submarine may end a non-combat move among enemy ships, unless one is a
	// destroyer. SubmarinesEndAnywhere allows even that, and
	// SubmarinesEndInClearSeas allows no zone that would stop another ship.
	SubmarinesEndAnywhere    bool `yaml:"submarines-end-anywhere,omitempty"`
	SubmarinesEndInClearSeas bool `yaml:"submarines-end-in-clear-seas,omitempty"`

	// BombardPerUnit lets only one ship bombard for each unit landed.
	BombardPerUnit bool `yaml:"bombard-per-unit"`
	// BombardedFireBack lets the victims of a bombardment fire in the first round.
	BombardedFireBack bool `yaml:"bombarded-fire-back"`
	// OverlandRetreat lets units that came by land retreat from a landing.
	OverlandRetreat bool `yaml:"overland-retreat"`
	// AircraftStayInLandings keeps even them from retreating.
	AircraftStayInLandings bool `yaml:"aircraft-stay-in-landings,omitempty"`

	// LandRounds and SeaRounds, if they are set, break a battle off after so many rounds (ZN-3).
	LandRounds int `yaml:"land-rounds,omitempty"`
	SeaRounds  int `yaml:"sea-rounds,omitempty"`
	// ContestedLand lets enemies share a territory, as LandRounds does, even though each battle is fought out.
	ContestedLand bool `yaml:"contested-land,omitempty"`

	// RaidsDamageFactories has bombers do damage. Otherwise they take money, up
	// to the territory's value.
	RaidsDamageFactories bool `yaml:"raids-damage-factories"`
	// RaidCapPerBomber applies that limit to each bomber and each rocket, and not
	// to all that strike the territory in a turn.
	RaidCapPerBomber bool `yaml:"raid-cap-per-bomber"`
	// RaidsUncapped lifts the limit.
	RaidsUncapped bool `yaml:"raids-uncapped,omitempty"`

	// FactoriesEach, if it is set, is how many factories may be placed in a territory, and lets any number start or meet there.
	FactoriesEach int `yaml:"factories-each,omitempty"`

	// NewCarriersTakeFromLand lets fighters in the factory's territory board a
	// new carrier; NewCarriersTakeAtSea lets fighters wait for it at sea.
	NewCarriersTakeFromLand bool `yaml:"new-carriers-take-from-land"`
	NewCarriersTakeAtSea    bool `yaml:"new-carriers-take-at-sea"`
	// NewFightersOnOldCarriers lets new fighters be placed on any free deck.
	NewFightersOnOldCarriers bool `yaml:"new-fighters-on-old-carriers"`
	// NoNewFightersAtSea lets them be placed on none, not even a new one.
	NoNewFightersAtSea bool `yaml:"no-new-fighters-at-sea,omitempty"`
	// NoNewShipsInEnemySeas forbids placing ships in a zone with enemy units.
	NoNewShipsInEnemySeas bool `yaml:"no-new-ships-in-enemy-seas"`

	// NeutralsClosed keeps every unit out of neutral land. Otherwise it can be
	// attacked, and the first unit to enter it costs its owner NeutralCharge.
	NeutralsClosed bool `yaml:"neutrals-closed"`
	NeutralCharge  int  `yaml:"neutral-charge"`
	// NeutralsOverflown lets aircraft cross neutral land that is not closed, and
	// NeutralsBlitzed lets tanks blitz through it if it is empty.
	NeutralsOverflown bool `yaml:"neutrals-overflown"`
	NeutralsBlitzed   bool `yaml:"neutrals-blitzed"`

	// LowLuck adds up a side's values: each 6 is a hit, and one die is rolled
	// for the rest. Neither edition has it; leagues do. It covers flak too.
	LowLuck bool `yaml:"low-luck"`
	// LowLuckFlak does the same for flak, even where battles have all their dice.
	LowLuckFlak bool `yaml:"low-luck-flak"`
	// LowLuckRaids makes each die of a raid or a rocket count as 3 or 4.
	LowLuckRaids bool `yaml:"low-luck-raids"`

	Technology bool `yaml:"technology"`
	// LowLuckResearch makes each six dice of research a success, and rolls one
	// die for the rest.
	LowLuckResearch bool `yaml:"low-luck-research"`
	// HeavyBomberDice is how many dice a heavy bomber rolls, or 2 if it is left
	// out. With HeavyBombersBestDie only the best counts, and in a raid 1 is added.
	HeavyBomberDice     int  `yaml:"heavy-bomber-dice"`
	HeavyBombersBestDie bool `yaml:"heavy-bombers-best-die"`
	// SuperSubmarineDefence is what super submarines add to their defence.
	SuperSubmarineDefence int `yaml:"super-submarine-defence"`
	// RocketsOverImpassable lets rockets cross impassable and closed land.
	RocketsOverImpassable bool `yaml:"rockets-over-impassable"`
}

// Edition1942 is the profile in the tradition of the 1942 second edition.
func Edition1942() Profile {
	return Profile{
		ShotsPerGun: 3, GunsTakeHits: true, DefencelessTransports: true, SubmergeBeforeDice: true,
		AircraftNeedDestroyer: true, BombardPerUnit: true, BombardedFireBack: true, OverlandRetreat: true,
		RaidsDamageFactories: true, FactoryFlak: true, NewCarriersTakeAtSea: true, NewFightersOnOldCarriers: true,
	}
}

// Revised is the profile in the tradition of the Revised edition.
func Revised() Profile {
	return Profile{
		AimedFlak: true, SubmarinesAlwaysFire: true, FlakAtOverflights: true, TransportsBlock: true,
		SubmarinesBlock: true, SubmarinesEndInClearSeas: true, NeutralsClosed: true, RaidCapPerBomber: true,
		NewCarriersTakeFromLand: true, Technology: true,
	}
}

// Check says what is wrong with the profile, if anything.
func (p Profile) Check() error {
	switch {
	case min(p.ShotsPerGun, p.LandRounds, p.SeaRounds, p.FactoriesEach, p.NeutralCharge, p.HeavyBomberDice, p.SuperSubmarineDefence) < 0:
		return errors.New("none of the profile's figures may be below 0")
	case max(p.LandRounds, p.SeaRounds) > MaxRoundLimit:
		return fmt.Errorf("land-rounds and sea-rounds may be %d at most", MaxRoundLimit)
	case p.HeavyBomberDice > MaxDice:
		return fmt.Errorf("heavy-bomber-dice may be %d at most", MaxDice)
	case p.SubmarinesEndAnywhere && p.SubmarinesEndInClearSeas:
		return errors.New("the profile may have submarines-end-anywhere or submarines-end-in-clear-seas, not both")
	}
	return nil
}

// HasContests reports whether enemies can stand in one territory between battles (ZN-3).
func (p Profile) HasContests() bool { return p.ContestedLand || p.LandRounds > 0 }

// UnloadsLate is LateUnloading. A profile that leaves it out follows its carriers,
// since the tournament rules for Revised changed both at once.
func (p Profile) UnloadsLate() bool {
	if p.LateUnloading != nil {
		return *p.LateUnloading
	}
	return !p.NewCarriersTakeAtSea
}

// WithLowLuck is the profile with Low Luck on or off for battles, flak and raids.
// If battles already have that setting, flak and raids keep their own.
func (p Profile) WithLowLuck(on bool) Profile {
	if p.LowLuck != on {
		p.LowLuck, p.LowLuckFlak, p.LowLuckRaids = on, on, on
	}
	return p
}
