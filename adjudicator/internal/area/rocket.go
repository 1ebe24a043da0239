package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const rocketRange = 3

// rocket is ROCKET (TE-3). Its site is nowhere if the player left it to the judge.
type rocket struct{ target, site zone }

func rocketVerb() verb {
	return verb{describeVerb("ROCKET", "Fires a gun's rocket at an enemy factory, once you have the technology.", []string{"LAUNCH"},
		"ROCKET Germany from United Kingdom"), (*scenario).readRocket}
}

func (s *scenario) readRocket(_ *power, w syntax.Words) ([]command, error) {
	target, site, sited := w.Trim("a", "rocket", "rockets", "attack", "at", "on", "factory", "in").Around("from")
	if len(target) == 0 { // "from Britain at Germany"
		site, target, _ = site.Around("at", "to", "on")
	}
	if len(target) == 0 {
		return nil, usage("ROCKET an enemy factory's territory from one in which you have a gun")
	}
	r := rocket{site: nowhere}
	var err error
	if r.target, err = s.territory(target); err == nil && sited {
		r.site, err = s.territory(site)
	}
	return []command{r}, err
}

func (r rocket) order(s *scenario) rules.Order {
	name := s.name(r.target)
	o := rules.Order{Text: "ROCKET " + name, Claims: []string{"rocket at " + name}, Places: []string{name}}
	if r.site != nowhere {
		o.Text, o.Places = o.Text+" from "+s.name(r.site), append(o.Places, s.name(r.site))
	}
	return o
}

// Rockets are aimed before anything moves, so that no blitz can bear on them.
func (rocket) stage() StepID { return PurchaseStep }

func (r rocket) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	if !t.knows(t.power, rockets) {
		if refusal := o.Breaks("TE-3", "You do not have rockets. Until you discover them, BOMB a factory with bombers."); refusal != nil {
			return deed{}, refusal
		}
	}
	if !t.hasFactory(r.target) || !t.enemies(t.power, t.owner(r.target)) {
		return deed{}, rules.Refuse("TE-3", "There is no enemy factory in %s.%s", t.name(r.target), t.rocketAdvice())
	}
	if t.rocketAt(r.target) != nil {
		return deed{}, rules.Refuse("TE-3", "A factory is hit by one rocket a turn, and another order fires at %s.", t.name(r.target))
	}
	sites := lo.Filter(t.rocketSites(r.target), func(z zone, _ int) bool { return r.site == nowhere || z == r.site })
	if r.site != nowhere && o.waives("TE-3") {
		sites = []zone{r.site}
	}
	switch {
	case len(sites) == 0:
		site := ""
		if r.site != nowhere {
			site = " in " + t.name(max(0, r.site))
		}
		return deed{}, rules.Refuse("TE-3", "You have no gun%s that can reach %s. A rocket flies %d moves, and a territory fires one a turn.%s",
			site, t.name(r.target), rocketRange, t.rocketAdvice())
	case len(sites) > 1:
		return deed{}, rules.Refuse("TE-3", `It could be fired from %s. Add "from" and the place.`, some(t.names(sites)))
	}
	t.sorties = append(t.sorties, sortie{order: o, airfield: nowhere, rocket: &RocketShot{Target: r.target, Site: sites[0]}})
	origin := ""
	if r.site == nowhere {
		origin = "From " + t.name(sites[0]) + ". "
	}
	return deed{rule: "TE-3", note: origin + "It meets no flak, and rolls one die."}, nil
}

// rocketAt returns the sortie of the rocket that is aimed at a territory, or nil.
func (t *turn) rocketAt(z zone) *sortie {
	i := slices.IndexFunc(t.sorties, func(s sortie) bool { return s.rocket != nil && s.rocket.Target == z })
	if i < 0 {
		return nil
	}
	return &t.sorties[i]
}

// rocketSites lists the territories that could still fire at a zone.
func (t *turn) rocketSites(target zone) []zone {
	steps := t.distances(func(z zone) bool { return t.profile.RocketsOverImpassable || !t.closed(z) }, target)
	return t.zonesWhere(func(z zone) bool {
		return steps[z] <= rocketRange && !t.atSea(z) && t.has(z, func(u unit) bool { return u.kind.AntiAircraft && u.owner == t.power }) &&
			!slices.ContainsFunc(t.sorties, func(s sortie) bool { return s.rocket != nil && s.rocket.Site == z })
	})
}

// freeRockets lists each shot that the power could still take.
func (t *turn) freeRockets() (shots []rocket) {
	for _, target := range lo.Filter(t.enemyFactories(), func(z zone, _ int) bool { return t.rocketAt(z) == nil }) {
		shots = append(shots, lo.Map(t.rocketSites(target), func(site zone, _ int) rocket { return rocket{target, site} })...)
	}
	return shots
}

func (t *turn) rocketAdvice() string {
	shots := lo.Map(t.freeRockets(), func(r rocket, _ int) string { return t.name(r.target) + " from " + t.name(r.site) })
	if len(shots) == 0 {
		return ""
	}
	return " You could fire at " + some(shots) + "."
}
