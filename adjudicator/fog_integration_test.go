//go:build integration

package adjudicator

import (
	"fmt"
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/yamlfile"
)

func TestIntegrationFogHidesWhatIsDoneOutOfSight(t *testing.T) {
	for scenario, seeds := range map[string]uint64{"malaya": 24, "barbarossa": 12, "atlantic": 12} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			checkFogPairs(t, scenario, seeds)
		})
	}
}

// leakyScenario is a hex scenario with one leak planted in it.
type leakyScenario struct {
	rules.Scenario
	plant plant
}

// plant changes what a seat sees of the true position, or the rulings of a phase.
type plant struct {
	seen    func(truth, seen rules.Position) rules.Position
	rulings func(r *rules.Resolution, rulings []rules.Ruling) []rules.Ruling
}

func (s leakyScenario) Open() rules.Position { return leakyPosition{s.Scenario.Open(), s.plant} }

type leakyPosition struct {
	rules.Position
	plant plant
}

func (p leakyPosition) Unwrap() any           { return p.Position }
func (p leakyPosition) Clone() rules.Position { return leakyPosition{p.Position.Clone(), p.plant} }

func (p leakyPosition) SeenBy(seat rules.Seat) rules.Position {
	seen := rules.SeenBy(p.Position, seat, rules.Options{rules.FogOption: "on"})
	if p.plant.seen == nil {
		return seen
	}
	return p.plant.seen(p.Position.Clone(), seen)
}

func (p leakyPosition) Resolve(r *rules.Resolution) {
	rulings, err := r.Play(p.Position.Clone(), r.Roller())
	if p.plant.rulings != nil {
		rulings = p.plant.rulings(r, rulings)
	}
	r.Adopt(rulings, err)
}

// trueLedger shows the true position only where positions are compared or listed.
type trueLedger struct {
	rules.Position
	truth rules.Position
}

func (p trueLedger) Unwrap() any           { return p.Position }
func (p trueLedger) Ledger() []rules.Entry { return p.truth.Ledger() }

func TestIntegrationPairsCatchPlantedLeaks(t *testing.T) {
	const seeds = 24
	for name, plant := range map[string]plant{
		"the true position":  {seen: func(truth, _ rules.Position) rules.Position { return truth }},
		"the true ledger":    {seen: func(truth, seen rules.Position) rules.Position { return trueLedger{seen, truth} }},
		"flights made known": {rulings: publish("FW-7")},
		"moves made known":   {rulings: publish("HX-2")},
		"the number of orders": {rulings: func(r *rules.Resolution, rulings []rules.Ruling) []rules.Ruling {
			rulings[len(rulings)-1].Secret = false
			rulings[len(rulings)-1].Text = fmt.Sprint("Orders: ", len(slices.Concat(lo.Values(r.Orders)...)))
			return rulings
		}},
	} {
		t.Run(name, func(t *testing.T) {
			leaky := scenario.Families{"hex": {CheckKeys: hex.CheckKeys, Load: func(files []yamlfile.File) (rules.Scenario, error) {
				s, err := hex.Load(files)
				return leakyScenario{s, plant}, err
			}}}
			if leak, _ := findFogLeak(t, &Library{scenarios: scenario.NewLibrary(leaky, shipped)}, "malaya", seeds); leak == "" {
				t.Error("it was not found")
			}
		})
	}
}

func publish(rule string) func(*rules.Resolution, []rules.Ruling) []rules.Ruling {
	return func(_ *rules.Resolution, rulings []rules.Ruling) []rules.Ruling {
		for i := range rulings {
			rulings[i].Secret = rulings[i].Secret && rulings[i].Rule != rule
		}
		return rulings
	}
}
