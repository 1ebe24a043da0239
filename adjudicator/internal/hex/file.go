package hex

import "umpire/adjudicator/internal/yamlfile"

// The shape of a scenario file, which docs/authoring/scenarios.md describes. Games store
// their scenario, so a key can be added but never changed.

type (
	textAt   = yamlfile.At[string]
	numberAt = yamlfile.At[int]
)

type scenarioFile struct {
	yamlfile.Header `yaml:",inline"`

	Calendar struct {
		Start    textAt   `yaml:"start"`
		Days     numberAt `yaml:"days"`
		PerMonth numberAt `yaml:"per-month"`
		Turns    numberAt `yaml:"turns"`
	} `yaml:"calendar"`
	Movement struct {
		Stacking   numberAt `yaml:"stacking"`
		ZoneToZone numberAt `yaml:"zone-to-zone"`
	} `yaml:"movement"`
	Terrain      []terrainFile     `yaml:"terrain"`
	Combat       combatFile        `yaml:"combat"`
	Victory      victoryFile       `yaml:"victory"`
	Options      []choiceFile      `yaml:"options"`
	Naval        *navalFile        `yaml:"naval"`
	Weather      *weatherFile      `yaml:"weather"`
	Rail         *railFile         `yaml:"rail"`
	Supply       *supplyFile       `yaml:"supply"`
	Replacements *replacementsFile `yaml:"replacements"`
	LendLease    *lendLeaseFile    `yaml:"lend-lease"`
	Construction *worksFile        `yaml:"construction"`
	Air          *airFile          `yaml:"air"`
	Bonuses      *bonusFile        `yaml:"bonuses"`
	Overruns     *overrunFile      `yaml:"overruns"`
	Exploitation *exploitationFile `yaml:"exploitation"`
	LimitedZones *zonesFile        `yaml:"limited-zones"`
	Spellings    []struct {
		Word string   `yaml:"word"`
		Also []string `yaml:"also"`
	} `yaml:"spellings"`
	Sides []sideFile `yaml:"sides"`
}

type terrainFile struct {
	Name     textAt   `yaml:"name"`
	Infantry numberAt `yaml:"infantry"`
	Armour   numberAt `yaml:"armour"`
	Extra    numberAt `yaml:"extra"`
	Die      numberAt `yaml:"die"`
}

type combatFile struct {
	Odds    yamlfile.At[[]string]   `yaml:"odds"`
	Results []yamlfile.At[[]string] `yaml:"results"`
	Armour  numberAt                `yaml:"armour"`
	Flank   numberAt                `yaml:"flank"`
}

type victoryFile struct {
	Goal      textAt   `yaml:"goal"`
	Capital   textAt   `yaml:"capital"`
	Needed    numberAt `yaml:"needed"`
	EnemyStep numberAt `yaml:"enemy-step"`
	OwnStep   numberAt `yaml:"own-step"`
	TurnLeft  numberAt `yaml:"turn-left"`
	Places    []struct {
		Place  textAt   `yaml:"place"`
		Points numberAt `yaml:"points"`
	} `yaml:"places"`
}

type choiceFile struct {
	Name      textAt   `yaml:"name"`
	Price     numberAt `yaml:"price"`
	Help      textAt   `yaml:"help"`
	Fortifies []textAt `yaml:"fortifies"`
	Die       numberAt `yaml:"die"`
}

type sideFile struct {
	Seat      textAt         `yaml:"seat"`
	Title     textAt         `yaml:"title"`
	Name      string         `yaml:"name"`
	Briefing  textAt         `yaml:"briefing"`
	Sample    []textAt       `yaml:"sample"`
	Holds     []textAt       `yaml:"holds"`
	Countries []textAt       `yaml:"countries"`
	Diverts   bool           `yaml:"divert-reinforcements"`
	Supply    []textAt       `yaml:"supply"`
	Retreat   textAt         `yaml:"retreat"`
	Units     []unitFile     `yaml:"units"`
	Nation    string         `yaml:"nation"`
	Groups    []groupFile    `yaml:"groups"`
	Air       []aircraftFile `yaml:"air"`
}

type unitFile struct {
	Name     textAt      `yaml:"name"`
	Face     string      `yaml:"face"`
	Aliases  []string    `yaml:"aliases"`
	Kind     textAt      `yaml:"kind"`
	Values   []textAt    `yaml:"values"`
	Stacking numberAt    `yaml:"stacking"`
	At       textAt      `yaml:"at"`
	Turn     numberAt    `yaml:"turn"`
	Option   textAt      `yaml:"option"`
	Needs    textAt      `yaml:"needs"`
	Group    textAt      `yaml:"group"`
	Engineer bool        `yaml:"engineer"`
	Nation   string      `yaml:"nation"`
	Cost     figuresFile `yaml:"cost"`
}

// figuresFile holds a number for each of some names, such as seats or pools.
type figuresFile map[string]numberAt
