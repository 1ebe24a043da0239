package area

import (
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/yamlfile"
)

type (
	text   = yamlfile.At[string]
	figure = yamlfile.At[int]
)

// scenarioFile is a scenario as it is written. docs/authoring/scenarios.md
// explain the keys.
type scenarioFile struct {
	yamlfile.Header `yaml:",inline"`
	Currency        string `yaml:"currency"`
	Victory         struct {
		Cities    map[string]figure `yaml:"cities"`
		LastRound figure            `yaml:"last-round"`
	} `yaml:"victory"`
	Profile  battle.Profile `yaml:"profile"`
	Units    []unitFile     `yaml:"units"`
	Powers   []powerFile    `yaml:"powers"`
	Neutrals []holdingFile  `yaml:"neutrals"`
	// Impassable lists the zones that nothing enters or flies over.
	Impassable []text        `yaml:"impassable"`
	Research   *researchFile `yaml:"research"`

	Merchant  *merchantFile  `yaml:"merchant-marine"`
	Income    *incomeFile    `yaml:"income"`
	Food      []foodFile     `yaml:"food"`
	Diplomacy *diplomacyFile `yaml:"diplomacy"`
}

type unitFile struct {
	battle.Type `yaml:",inline"`
	Short       text `yaml:"short"`
}

type powerFile struct {
	Seat     text     `yaml:"seat"`
	Title    string   `yaml:"title"`
	Name     string   `yaml:"name"`
	Aliases  []string `yaml:"aliases"`
	Side     string   `yaml:"side"`
	Capital  text     `yaml:"capital"`
	Money    figure   `yaml:"money"`
	Briefing string   `yaml:"briefing"`
	Sample   []string `yaml:"sample"`
	Peace    *struct {
		Joins      figure `yaml:"joins"`
		MayDeclare figure `yaml:"may-declare"`
	} `yaml:"peace"`
	Holds []holdingFile `yaml:"holds"`
	// Forces are its units at sea and in the territories of others.
	Forces []struct {
		At    text `yaml:"at"`
		Units text `yaml:"units"`
	} `yaml:"forces"`

	NoIncome bool `yaml:"no-income"`
	// Bid, if it is there, gives the game the option bid-SEAT, and is its default.
	Bid figure `yaml:"bid"`
	// Prices, if it is there, has all that the power may buy, by the unit's name.
	Prices map[string]figure `yaml:"prices"`
	// Technologies are known from the start.
	Technologies []text `yaml:"technologies"`
	// ConfinedTo, if it is there, has all the zones that its units may enter.
	ConfinedTo []text          `yaml:"confined-to"`
	BarredFrom []text          `yaml:"barred-from"`
	Militia    *militiaFile    `yaml:"militia"`
	Objectives []objectiveFile `yaml:"objectives"`
}

type holdingFile struct {
	At    text   `yaml:"at"`
	Value figure `yaml:"value"`
	City  string `yaml:"city"`
	Units text   `yaml:"units"`
	// Home is the seat of the original owner, if that is another power.
	Home text `yaml:"home"`
	// Builds is what a factory there places in a turn, if not the value.
	Builds *figure `yaml:"builds"`
}

type researchFile struct {
	Cost figure `yaml:"cost"`
	// Technologies are in the sequence of their die faces.
	Technologies []text `yaml:"technologies"`
	// Delayed makes a discovery wait for the end of the turn.
	Delayed bool `yaml:"delayed"`
}

type militiaFile struct {
	Unit           text   `yaml:"unit"`
	PerTerritories figure `yaml:"per-territories"`
	// StackLimit, if set, closes a territory that has so many of its units already.
	StackLimit figure `yaml:"stack-limit"`
	InCaptured bool   `yaml:"in-captured"`
}

type objectiveFile struct {
	Name  text       `yaml:"name"`
	Value figure     `yaml:"value"`
	Needs []needFile `yaml:"needs"`
}

// needFile has one list of zones. Count says of how many it must be true, if not of all.
type needFile struct {
	Holds []text `yaml:"holds"`
	// Itself leaves out what the power's allies hold.
	Itself            bool   `yaml:"itself"`
	NoAlliesIn        []text `yaml:"no-allies-in"`
	NoAlliesInOwnLand bool   `yaml:"no-allies-in-own-land"`
	NoEnemiesIn       []text `yaml:"no-enemies-in"`
	NoEnemyWarshipsIn []text `yaml:"no-enemy-warships-in"`
	Count             figure `yaml:"count"`
}
