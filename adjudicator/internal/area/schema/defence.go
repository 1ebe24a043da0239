package schema

// ScrambleConfig lets defending aircraft fly to a battle nearby (AD-1).
type ScrambleConfig struct {
	// Bases has how many aircraft each sends in a turn, and Aircraft how far each type flies.
	Bases    map[string]Number `yaml:"bases"`
	Aircraft map[string]Number `yaml:"aircraft"`
	// ToLand lets them join battles on land too.
	ToLand      bool `yaml:"to-land,omitempty"`
	IslandsOnly bool `yaml:"islands-only,omitempty"`
	// OwnCoastOnly lets only the invaded territory answer a landing that has no sea battle.
	OwnCoastOnly bool `yaml:"own-coast-only,omitempty"`
	// Stay keeps them from flying back.
	Stay bool `yaml:"stay,omitempty"`
}

// InterceptionConfig puts an air battle before a raid (AD-2).
type InterceptionConfig struct {
	Interceptors []Text `yaml:"interceptors"`
	Escorts      []Text `yaml:"escorts"`
	Rounds       Number `yaml:"rounds"`
}

// KamikazeConfig gives a power attacks on ships in the enemy's turn (AD-3).
type KamikazeConfig struct {
	Power   Text           `yaml:"power"`
	Tokens  Number         `yaml:"tokens"`
	HitsOn  Number         `yaml:"hits-on"`
	Targets []Text         `yaml:"targets"`
	Zones   []KamikazeZone `yaml:"zones"`
	// SoldAs is the type that stands for a token on price lists.
	SoldAs Text `yaml:"sold-as"`
	// WithoutBattle allows them where the mover starts no battle and no landing.
	WithoutBattle bool `yaml:"without-battle,omitempty"`
}

// KamikazeZone is where they can strike.
type KamikazeZone struct {
	In    []Text `yaml:"in"`
	While Text   `yaml:"while"`
}

// Ambush has units fire at enemy ships that sail into their zone (AD-4).
type Ambush struct {
	By     []Text `yaml:"by"`
	At     []Text `yaml:"at"`
	HitsOn Number `yaml:"hits-on"`
	// Shots is how many each fires. Left out, any number of them fire once at each ship.
	Shots Number `yaml:"shots"`
	// OneEach allows no more shots than there are ships.
	OneEach bool `yaml:"one-each,omitempty"`
	// Unless lists the types whose company keeps a ship safe.
	Unless []Text `yaml:"unless"`
	// OnLeaving has them fire as a ship leaves their zone, and not as it enters.
	OnLeaving      bool `yaml:"on-leaving,omitempty"`
	CombatMoveOnly bool `yaml:"combat-move-only,omitempty"`
}
