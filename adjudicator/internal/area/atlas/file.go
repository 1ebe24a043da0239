package atlas

import "umpire/adjudicator/internal/yamlfile"

const (
	// Format is the version of the map file that Load reads.
	Format = 1
	// MaxZones bounds the territories and sea zones of a map together.
	MaxZones = 2000
)

type text = yamlfile.At[string]

// File is a map file, as Load decodes it and a converter fills it. A converter
// writes the keys in the order of the fields. The options "flow" and "omitempty"
// affect only writing.
type File struct {
	Format yamlfile.At[int] `yaml:"format"`
	Chart  ChartEntry       `yaml:"chart,flow"`
	// Colours has each seat's, as rrggbb.
	Colours     map[string]text `yaml:"colours,omitempty"`
	Territories []ZoneEntry     `yaml:"territories"`
	Seas        []ZoneEntry     `yaml:"seas"`
	Canals      []CanalEntry    `yaml:"canals"`
	Wastes      []WasteEntry    `yaml:"wastes"`
}

// ChartEntry sizes the picture.
type ChartEntry struct {
	Width  yamlfile.At[int] `yaml:"width"`
	Height yamlfile.At[int] `yaml:"height"`
	// Step is about the width of a small territory.
	Step yamlfile.At[int] `yaml:"step"`
	// Wraps joins the right edge to the left.
	Wraps bool `yaml:"wraps"`
}

// ZoneEntry is a territory or a sea zone. Its centre and each ring of its outline
// are as FormatPoints writes them.
type ZoneEntry struct {
	Name      text             `yaml:"name"`
	Number    yamlfile.At[int] `yaml:"number"`
	Short     string           `yaml:"short,omitempty"`
	Aliases   []text           `yaml:"aliases,flow"`
	Continent string           `yaml:"continent,omitempty"`
	Touches   []text           `yaml:"touches,flow"`
	// Apart marks one that is meant to touch nothing.
	Apart bool `yaml:"apart,omitempty"`
	// Boxed marks an outline that is only a box, and so shows no borders.
	Boxed   bool   `yaml:"boxed,omitempty"`
	Centre  text   `yaml:"centre"`
	Outline []text `yaml:"outline"`
}

// CanalEntry names its two seas and its banks. Line, which is optional, draws it.
type CanalEntry struct {
	Name    text   `yaml:"name"`
	Between []text `yaml:"between,flow"`
	Banks   []text `yaml:"banks,flow"`
	Line    text   `yaml:"line"`
}

// WasteEntry is land that is drawn, but is no zone.
type WasteEntry struct {
	Name    text   `yaml:"name"`
	Centre  text   `yaml:"centre"`
	Outline []text `yaml:"outline"`
}
