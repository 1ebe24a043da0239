package schema

// StackLimit bounds the units of some types in one zone (ZN-2).
type StackLimit struct {
	Units []Text `yaml:"units"`
	Most  Number `yaml:"most"`
	// Counting is "own", "side" or "all", and is "own" if left out.
	Counting Text `yaml:"counting"`
	// On lists any of "move", "attack" and "placement", and For the powers that it binds. Each is all if left out.
	On  []Text `yaml:"on"`
	For []Text `yaml:"for"`
}

// Terrain is a kind of ground or water, with the zones that have it (ZN-1).
type Terrain struct {
	Name Text `yaml:"name"`
	// Attack and Defence have what it adds to each type's value, which may be below 0.
	Attack  map[string]Number `yaml:"attack"`
	Defence map[string]Number `yaml:"defence"`
	NoBlitz []Text            `yaml:"no-blitz"`
	Bars    []Text            `yaml:"bars"`
	In      []Text            `yaml:"in"`
}
