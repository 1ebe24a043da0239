package board

import "umpire/adjudicator/internal/yamlfile"

// format is the version of the file's layout, which docs/authoring/maps.md describes.
const format = 1

type (
	textAt  = yamlfile.At[string]
	pointAt = yamlfile.At[[]int]
)

type mapFile struct {
	Format   yamlfile.At[int]  `yaml:"format"`
	Legend   map[string]textAt `yaml:"legend"`
	Terrain  textAt            `yaml:"terrain"`
	Towns    []townEntry       `yaml:"towns"`
	OffMap   []placeEntry      `yaml:"off-map"`
	Roads    []routeEntry      `yaml:"roads"`
	Railways []routeEntry      `yaml:"railways"`
	Rivers   []hexsidesEntry   `yaml:"rivers"`
	Straits  []textAt          `yaml:"straits"`
	SeaSides []textAt          `yaml:"sea-sides"`

	Countries []countryEntry `yaml:"countries"`

	// The rest is only drawn.
	Borders []hexsidesEntry    `yaml:"borders"`
	Seas    []placeEntry       `yaml:"seas"`
	Regions []placeEntry       `yaml:"regions"`
	Anchors map[string]pointAt `yaml:"anchors"`
	Coast   []textAt           `yaml:"coast"`
}

type townEntry struct {
	Name    textAt     `yaml:"name"`
	Hex     textAt     `yaml:"hex"`
	Aliases []string   `yaml:"aliases"`
	Port    *portEntry `yaml:"port"`
}

type portEntry struct {
	Coast      string           `yaml:"coast"`
	Kilometres yamlfile.At[int] `yaml:"km"`
}

// countryEntry without hexes has all that no other lists.
type countryEntry struct {
	Name  textAt   `yaml:"name"`
	Hexes []textAt `yaml:"hexes"`
}

type placeEntry struct {
	Name textAt  `yaml:"name"`
	At   pointAt `yaml:"at"`
}

// routeEntry runs from hex to hex.
type routeEntry struct {
	Name  textAt   `yaml:"name"`
	Hexes []textAt `yaml:"hexes"`
}

// hexsidesEntry runs along hexsides.
type hexsidesEntry struct {
	Name  textAt   `yaml:"name"`
	Sides []textAt `yaml:"sides"`
}
