package combat

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// RocketRange is in moves (TE-3).
const RocketRange = 3

// Rocket is ROCKET (TE-3). Its site is nowhere if the player left it to the judge.
type Rocket struct{ Target, Site state.Zone }

// Order implements core.Command.
func (r Rocket) Order(s *state.Scenario) rules.Order {
	name := s.Board.Name(r.Target)
	o := rules.Order{Text: "ROCKET " + name, Claims: []string{"rocket at " + name}, Places: []string{name}}
	if r.Site != state.Nowhere {
		o.Text, o.Places = o.Text+" from "+s.Board.Name(r.Site), append(o.Places, s.Board.Name(r.Site))
	}
	return o
}

// Step implements core.Command. Rockets are aimed before anything moves, so that
// no blitz can bear on them.
func (Rocket) Step() core.StepID { return core.PurchaseStep }

// Execute implements core.Command.
func (r Rocket) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	if !t.Pos.Knows(t.Power, state.Rockets) {
		if refusal := o.Breaks("TE-3", "You do not have rockets. Until you discover them, BOMB a factory with bombers."); refusal != nil {
			return core.Result{}, refusal
		}
	}
	if !t.Pos.HasFactory(r.Target) || !t.Pos.Enemies(t.Power, t.Pos.Owner(r.Target)) {
		return core.Result{}, rules.Refuse("TE-3", "There is no enemy factory in %s.%s", t.Pos.Scenario.Board.Name(r.Target), rocketAdvice(t))
	}
	if rocketAt(t, r.Target) != nil {
		return core.Result{}, rules.Refuse("TE-3", "A factory is hit by one rocket a turn, and another order fires at %s.", t.Pos.Scenario.Board.Name(r.Target))
	}
	sites := lo.Filter(rocketSites(t, r.Target), func(z state.Zone, _ int) bool { return r.Site == state.Nowhere || z == r.Site })
	if r.Site != state.Nowhere && o.Waives("TE-3") {
		sites = []state.Zone{r.Site}
	}
	switch {
	case len(sites) == 0:
		site := ""
		if r.Site != state.Nowhere {
			site = " in " + t.Pos.Scenario.Board.Name(max(0, r.Site))
		}
		return core.Result{}, rules.Refuse("TE-3", "You have no gun%s that can reach %s. A rocket flies %d moves, and a territory fires one a turn.%s",
			site, t.Pos.Scenario.Board.Name(r.Target), RocketRange, rocketAdvice(t))
	case len(sites) > 1:
		return core.Result{}, rules.Refuse("TE-3", `It could be fired from %s. Add "from" and the place.`, prose.SomeOf(t.Pos.Scenario.Board.Names(sites)))
	}
	t.Sorties = append(t.Sorties, core.Sortie{Order: o, Airfield: state.Nowhere, Rocket: &core.RocketShot{Target: r.Target, Site: sites[0]}})
	origin := ""
	if r.Site == state.Nowhere {
		origin = "From " + t.Pos.Scenario.Board.Name(sites[0]) + ". "
	}
	return core.Result{Rule: "TE-3", Note: origin + "It meets no flak, and rolls one die."}, nil
}

// rocketAt returns the sortie of the rocket that is aimed at a territory, or nil.
func rocketAt(t *core.Turn, z state.Zone) *core.Sortie {
	i := slices.IndexFunc(t.Sorties, func(s core.Sortie) bool { return s.Rocket != nil && s.Rocket.Target == z })
	if i < 0 {
		return nil
	}
	return &t.Sorties[i]
}

// rocketSites lists the territories that could still fire at a zone.
func rocketSites(t *core.Turn, target state.Zone) []state.Zone {
	steps := t.Pos.Scenario.Board.Distances(func(z state.Zone) bool { return t.Pos.Scenario.Profile.RocketsOverImpassable || !t.Pos.IsClosed(z) }, target)
	return t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return steps[z] <= RocketRange && !t.Pos.Scenario.Board.IsSea(z) && t.Pos.Has(z, func(u state.Unit) bool { return u.Type.AntiAircraft && u.Owner == t.Power }) &&
			!slices.ContainsFunc(t.Sorties, func(s core.Sortie) bool { return s.Rocket != nil && s.Rocket.Site == z })
	})
}

// FreeRockets lists each shot that the power could still take.
func FreeRockets(t *core.Turn) (shots []Rocket) {
	for _, target := range lo.Filter(enemyFactories(t), func(z state.Zone, _ int) bool { return rocketAt(t, z) == nil }) {
		shots = append(shots, lo.Map(rocketSites(t, target), func(site state.Zone, _ int) Rocket { return Rocket{Target: target, Site: site} })...)
	}
	return shots
}

func rocketAdvice(t *core.Turn) string {
	shots := lo.Map(FreeRockets(t), func(r Rocket, _ int) string {
		return t.Pos.Scenario.Board.Name(r.Target) + " from " + t.Pos.Scenario.Board.Name(r.Site)
	})
	if len(shots) == 0 {
		return ""
	}
	return " You could fire at " + prose.SomeOf(shots) + "."
}
