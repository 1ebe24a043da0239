package board

import "umpire/adjudicator/internal/yamlfile"

// format is the version of the file's layout, which docs/authoring/maps.md describes.
const format = 1

type (
	word  = yamlfile.At[string]
	point = yamlfile.At[[]int]
)

type mapFile struct {
	Format   yamlfile.At[int] `yaml:"format"`
	Legend   map[string]word  `yaml:"legend"`
	Terrain  word             `yaml:"terrain"`
	Towns    []townEntry      `yaml:"towns"`
	OffMap   []placeEntry     `yaml:"off-map"`
	Roads    []routeEntry     `yaml:"roads"`
	Railways []routeEntry     `yaml:"railways"`
	Rivers   []courseEntry    `yaml:"rivers"`
	Straits  []word           `yaml:"straits"`
	SeaSides []word           `yaml:"sea-sides"`

	Countries []countryEntry `yaml:"countries"`

	// The rest is only drawn.
	Borders []courseEntry    `yaml:"borders"`
	Seas    []placeEntry     `yaml:"seas"`
	Regions []placeEntry     `yaml:"regions"`
	Anchors map[string]point `yaml:"anchors"`
	Coast   []word           `yaml:"coast"`
}

type townEntry struct {
	Name    word       `yaml:"name"`
	Hex     word       `yaml:"hex"`
	Aliases []string   `yaml:"aliases"`
	Port    *portEntry `yaml:"port"`
}

type portEntry struct {
	Coast      string           `yaml:"coast"`
	Kilometres yamlfile.At[int] `yaml:"km"`
}

// countryEntry without hexes has all that no other lists.
type countryEntry struct {
	Name  word   `yaml:"name"`
	Hexes []word `yaml:"hexes"`
}

type placeEntry struct {
	Name word  `yaml:"name"`
	At   point `yaml:"at"`
}

// routeEntry runs from hex to hex.
type routeEntry struct {
	Name  word   `yaml:"name"`
	Hexes []word `yaml:"hexes"`
}

// courseEntry runs along hexsides.
type courseEntry struct {
	Name  word   `yaml:"name"`
	Sides []word `yaml:"sides"`
}
