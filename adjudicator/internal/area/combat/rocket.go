package combat

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Rocket is ROCKET (TE-3). Its site is nowhere if the player left it to the judge.
type Rocket struct {
	Target, Site state.Zone
	// Facility is nil unless the order names one.
	Facility *state.UnitType
}

// Order implements core.Command.
func (r Rocket) Order(s *state.Scenario) rules.Order {
	name := s.Board.Name(r.Target)
	o := rules.Order{Text: "ROCKET " + NameTarget(s, r.Facility, r.Target), Claims: []string{"rocket at " + name}, Places: []string{name}}
	if r.Site != state.Nowhere {
		o.Text, o.Places = o.Text+" from "+s.Board.Name(r.Site), append(o.Places, s.Board.Name(r.Site))
		if terms, _ := s.Opening.Rockets(s.Powers[0]); terms.Salvos {
			o.Claims = []string{"rocket from " + s.Board.Name(r.Site)}
		}
	}
	return o
}

// Step implements core.Command. Rockets are aimed before anything moves, so that
// no blitz can bear on them.
func (Rocket) Step() core.StepID { return core.PurchaseStep }

// PartOfTurn is the one that a power must have to fire (SQ-1).
func (Rocket) PartOfTurn() core.StepID { return core.CombatMoveStep }

// Execute implements core.Command.
func (r Rocket) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	terms, known := t.Pos.Rockets(t.Power)
	if !known {
		if refusal := o.Breaks("TE-3", "You do not have rockets. Until you discover them, BOMB a factory with bombers."); refusal != nil {
			return core.Result{}, refusal
		}
	}
	if len(t.Pos.Targets(r.Target, r.Facility)) == 0 || !t.Pos.Enemies(t.Power, t.Pos.Owner(r.Target)) {
		return core.Result{}, rules.Refuse("TE-3", "There is no enemy factory in %s.%s", t.Pos.Scenario.Board.Name(r.Target), rocketAdvice(t))
	}
	if len(rocketsAt(t, r.Target)) > 0 && !terms.Salvos {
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
		return core.Result{}, rules.Refuse("TE-3", "You have no %s%s that can reach %s. A rocket flies %d moves, and a territory fires one a turn.%s",
			NameLaunchers(terms), site, t.Pos.Scenario.Board.Name(r.Target), terms.Range, rocketAdvice(t))
	case len(sites) > 1:
		return core.Result{}, rules.Refuse("TE-3", `It could be fired from %s. Add "from" and the place.`, prose.SomeOf(t.Pos.Scenario.Board.Names(sites)))
	}
	t.Sorties = append(t.Sorties, core.Sortie{Order: o, Airfield: state.Nowhere, Target: r.Facility, Rocket: &core.RocketShot{Target: r.Target, Site: sites[0]}})
	origin := ""
	if r.Site == state.Nowhere {
		origin = "From " + t.Pos.Scenario.Board.Name(sites[0]) + ". "
	}
	return core.Result{Rule: "TE-3", Note: origin + "It meets no flak, and rolls one die."}, nil
}

// NameLaunchers says what fires rockets.
func NameLaunchers(terms *state.Rockets) string {
	return prose.Or(lo.Uniq(lo.Map(terms.From, func(k *state.UnitType, _ int) string { return lo.Ternary(k.AntiAircraft, "gun", k.Name) })))
}

// rocketsAt lists the sorties of the rockets that are aimed at a territory.
func rocketsAt(t *core.Turn, z state.Zone) (found []core.Sortie) {
	for _, s := range t.Sorties {
		if s.Rocket != nil && s.Rocket.Target == z {
			found = append(found, s)
		}
	}
	return found
}

// rocketSites lists the territories that could still fire at a zone.
func rocketSites(t *core.Turn, target state.Zone) []state.Zone {
	terms, _ := t.Pos.Rockets(t.Power)
	steps := t.Pos.Scenario.Board.Distances(func(z state.Zone) bool { return t.Pos.Scenario.Profile.RocketsOverImpassable || !t.Pos.IsClosed(z) }, target)
	return t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		fires := func(u state.Unit) bool {
			return slices.Contains(terms.From, u.Type) && u.Owner.Leader() == t.Power && t.Pos.IsWorking(z, u)
		}
		return steps[z] <= terms.Range && !t.Pos.Scenario.Board.IsSea(z) && t.Pos.Has(z, fires) &&
			!slices.ContainsFunc(t.Sorties, func(s core.Sortie) bool { return s.Rocket != nil && s.Rocket.Site == z })
	})
}

// FreeRockets lists each shot that the power could still take.
func FreeRockets(t *core.Turn) (shots []Rocket) {
	terms, known := t.Pos.Rockets(t.Power)
	if !known {
		return nil
	}
	for _, target := range lo.Filter(enemyTargets(t), func(z state.Zone, _ int) bool { return terms.Salvos || len(rocketsAt(t, z)) == 0 }) {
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
