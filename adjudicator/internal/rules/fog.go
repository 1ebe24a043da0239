package rules

// The options of a scenario that has rules for fog of war.
const (
	FogOption      = "fog"
	FogDelayOption = "fog-delay"
)

// The rules of fog that every family shares.
const (
	RuleFog          = "FW-1"
	RuleFogObservers = "FW-2"
)

// TagSighting is the tag of a ruling that tells a side what it has found of the enemy.
const TagSighting = "sighting"

// Fogged is a Position of a scenario for two sides that can be played with fog of war.
// Its scenario has FogOptions and FogRules. With fog on, Resolve marks as Secret each
// ruling that only one side knows of.
type Fogged interface {
	// SeenBy returns a new position with what a seat knows, or for the empty seat what both
	// sides know. Nothing in it may depend on anything else, since every answer, check,
	// forecast and stand-in works on it. It can be resolved, for a forecast.
	SeenBy(Seat) Position
}

// SeenBy returns what a seat knows of a position under some options. Without fog, that is p itself.
func SeenBy(p Position, seat Seat, options Options) Position {
	if fogged, ok := As[Fogged](p); ok && options.Fog() {
		return fogged.SeenBy(seat)
	}
	return p
}

// Fog reports whether a game is played with fog of war.
func (o Options) Fog() bool { return o.On(FogOption) }

// FogOptions are the gamemaster's, for a scenario whose positions are Fogged.
func FogOptions() []Option {
	const maxDelay = 99
	return []Option{
		Switch(FogOption, "off", "Fog of war: each side sees of the enemy only what it has found. Set it before START (FW-1)."),
		{Name: FogDelayOption, Default: "0", Max: maxDelay, Help: "With fog, observers see everything this many turns late. With 0 they wait for the end (FW-2)."},
	}
}

// FogRules has the texts that every family shares. A family's own begin with FW-3.
func FogRules() []Rule {
	return []Rule{{
		ID: RuleFog, Title: "Fog of war",
		Text: "Our design: with the option fog, each side sees its own forces, and of the enemy only what it has found. " +
			"What it saw earlier stays on its map as a last known position, with the date. Orders are judged on what their side sees. " +
			"Nobody is asked in a battle, and the secrets of the dice are revealed only as the game ends. Then the fog lifts.",
	}, {
		ID: RuleFogObservers, Title: "Who sees through the fog",
		Text: "Our design: an official who has had no seat since the start sees everything. Observers and the web pages get what both sides know. " +
			"With the option fog-delay, observers whom an official has let in also see everything, that many turns late.",
	}}
}
