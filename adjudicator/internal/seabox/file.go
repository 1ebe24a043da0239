package seabox

import "umpire/adjudicator/internal/yamlfile"

type (
	textAt   = yamlfile.At[string]
	numberAt = yamlfile.At[int]
)

// scenarioFile is the YAML of a scenario. docs/authoring/scenarios.md describes each key.
type scenarioFile struct {
	yamlfile.Header `yaml:",inline"`
	Modules         []textAt
	Calendar        struct {
		Start                   textAt
		Months, Turns, Impulses numberAt
	}
	Weather []struct {
		Months []numberAt
		Zones  map[string]textAt
	}
	Convoy struct {
		Movement, Range, Defence, Cost, Group numberAt
		At                                    []struct {
			Place  textAt
			Points numberAt
		}
	}
	Chains []struct {
		Name  textAt
		Areas []textAt
		Most  numberAt
		Oil   bool
	}
	Needed     numberAt
	PortFlak   numberAt `yaml:"port-flak"`
	BuildTurns numberAt `yaml:"build-turns"`
	Tables     struct{ Combat, Air, Flak tableFile }
	Types      []typeFile
	Sides      []sideFile
}

type tableFile struct {
	Columns []numberAt
	Rows    [][]textAt
}

type typeFile struct {
	Name, Code, Class                    textAt
	Attack, ASW, Flak, Dogfight, Defence numberAt
	Movement, Range, Planes, Cargo       numberAt
	Fuel, Repair, Cost                   numberAt
}

type sideFile struct {
	Seat, Title, Name, Briefing textAt
	Sample, Standing, Ports     []textAt
	Moves                       struct{ Naval, Air numberAt }
	Points, Fuel                struct{ Start, Income numberAt }
	Units                       []unitFile
}

type unitFile struct {
	Name, Type, Base textAt
	Aliases          []string
	Face             string
	// At and Box put it to sea at the start, and On aboard a carrier.
	At, On    textAt
	Box, Turn numberAt
	Unbuilt   bool
}
