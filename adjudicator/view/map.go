package view

// Map is a picture of a position: a chart, and the marks on it.
type Map struct {
	// Caption says what the map shows, and stands in for it in plain text.
	Caption string `json:"caption"`
	// Chart is nil if it is that of the report's map before this one.
	Chart *Chart `json:"chart,omitempty"`
	// Focus lists points that a close-up must show. Without any, the whole
	// chart is drawn.
	Focus []Point `json:"focus,omitempty"`
	// Sides names the sides for the legend. A mark's Side is an index into it.
	Sides []string `json:"sides,omitempty"`
	// Minors is how many of the last Sides take no turns. A chart of zones draws them pale.
	Minors int `json:"minors,omitempty"`
	// Colours may hold, as rrggbb, the colour that players know each side by, or "". A
	// chart of zones follows them as far as they stay apart for the colour-blind.
	Colours  []string  `json:"colours,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
	Arrows   []Arrow   `json:"arrows,omitempty"`
	Battles  []Point   `json:"battles,omitempty"`
	// Pale says what a Reduced counter is, if not reduced: "face down".
	Pale string `json:"pale,omitempty"`
	// Shaded names the areas to highlight, such as those that a unit can reach.
	Shaded []string `json:"shaded,omitempty"`
	// Fogged is set if the reader sees only the areas that InSight names. The rest are drawn darker.
	Fogged  bool     `json:"fogged,omitempty"`
	InSight []string `json:"in_sight,omitempty"`
	// Holdings and Lanes are for a chart of zones.
	Holdings []Holding `json:"holdings,omitempty"`
	Badges   []Badge   `json:"badges,omitempty"`
	Lanes    []Lane    `json:"lanes,omitempty"`
	// Lines are drawn as the chart's own are, but change during a game.
	Lines []Line `json:"lines,omitempty"`
}

// The Colours of the Soviet Union and of Germany, on a chart of areas.
const (
	SovietRed  = "b8141c"
	GermanGrey = "465361"
)

// Neutral is the Side of what belongs to none of a map's Sides.
const Neutral = -1

// Point is x and y in chart units, from the top left.
type Point [2]int

// Chart is the part of a map that never changes during a game.
type Chart struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Step is the distance between neighbouring areas. It sizes the counters.
	Step int `json:"step"`
	// Land holds the coastlines, as closed rings. The rest is sea.
	Land   [][]Point `json:"land,omitempty"`
	Areas  []Area    `json:"areas,omitempty"`
	Lines  []Line    `json:"lines,omitempty"`
	Places []Place   `json:"places,omitempty"`
	// Zones stand in for Land and Areas on a chart of territories and seas.
	Zones []Zone `json:"zones,omitempty"`
	// Wraps joins the right edge to the left. Each leg of an arrow or a lane
	// then goes the shorter way round, and a close-up may span the join.
	Wraps bool `json:"wraps,omitempty"`
}

// Zone is a territory or a sea zone, of any shape. Marks refer to it by its
// Name or its Centre.
type Zone struct {
	Name string `json:"name"`
	// Short, if set, is printed where the name has no room.
	Short  string `json:"short,omitempty"`
	Sea    bool   `json:"sea,omitempty"`
	Number int    `json:"number,omitempty"`
	Centre Point  `json:"centre"`
	// Rings are its pieces. Land is painted over sea, and a smaller ring over a
	// larger, so none needs a hole. One may run past the edge of a chart that wraps.
	Rings [][]Point `json:"rings"`
}

// Holding says whose a territory or a sea zone is and what it is worth. One without a
// holding is drawn as neutral.
type Holding struct {
	Zone  string `json:"zone"`
	Side  int    `json:"side"`
	Value int    `json:"value,omitempty"`
}

// Badge marks a zone as having a "capital", "victory city", "factory", "airfield" or "harbour",
// as a "convoy zone" or "food zone", or as "cut off", "starved" or "impassable". Any other kind
// is drawn as its first letter. In an area, it is a "fort", an "airfield" or a "large airfield".
type Badge struct {
	Zone string `json:"zone"`
	Kind string `json:"kind"`
	// Side is whose food zone, fort or airfield it is.
	Side int `json:"side,omitempty"`
	// Text is a few letters beside it, such as a factory's damage: "-3".
	Text string `json:"text,omitempty"`
	// Unfinished marks one that is still being built.
	Unfinished bool `json:"unfinished,omitempty"`
}

// Lane is a shipping route through the centres of its zones. Its ships are
// counters.
type Lane struct {
	Side int     `json:"side"`
	Path []Point `json:"path"`
}

// Area is a space that units stand in, such as a hex.
type Area struct {
	Name string `json:"name"`
	// Label, if set, is drawn in place of a Name that is too long.
	Label string `json:"label,omitempty"`
	// Kind is its terrain: "clear", "jungle", "mountain", "swamp", ... It can also
	// be a "sea box", or plain "land".
	Kind    string  `json:"kind"`
	Outline []Point `json:"outline"`
}

// Line is a "road", "railway", "river", "canal", "strait" or "border", or a "sea
// side", which parts two areas that touch on the chart. A "sea border" parts sea
// areas, and "regauged" marks a stretch of railway. A "link" joins the centres of
// two zones that are neighbours but have no border.
type Line struct {
	Kind   string  `json:"kind"`
	Points []Point `json:"points"`
}

// Place is a named "town", "port", "city", "sea" or "region", or a "box" for
// somewhere off the map, in which the counters at its point are spread out.
type Place struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	At   Point  `json:"at"`
}

// Counter is one unit. Counters at the same point form a stack.
type Counter struct {
	At   Point `json:"at"`
	Side int   `json:"side"`
	// Name is short enough for a counter's face: "56", "1 Tk".
	Name string `json:"name"`
	// Kind picks the symbol: "infantry", "armour", ...
	Kind   string `json:"kind"`
	Values string `json:"values,omitempty"`
	// Reduced marks a unit that has lost a step, CutOff one out of supply.
	Reduced bool `json:"reduced,omitempty"`
	CutOff  bool `json:"cut_off,omitempty"`
	// LastSeen is set under fog for a last known position, and dates it: "turn 3".
	LastSeen string `json:"last_seen,omitempty"`
	// Count is how many units of its Kind it stands for, on a chart of zones.
	// There it is printed with its Name, "3 inf", and the legend gives its Kind.
	Count int `json:"count,omitempty"`
	// Members names the units that it sums up in a town, for a close-up to list: "Hood, Repulse".
	Members string `json:"members,omitempty"`
}

// Arrow is a "move", "sail", "attack" or "retreat", made or ordered. A Board's map also has "fly".
type Arrow struct {
	Kind string  `json:"kind"`
	Side int     `json:"side"`
	Path []Point `json:"path"`
}
