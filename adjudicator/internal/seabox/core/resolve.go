package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// Phase is an impulse being resolved, on the real position and with dice.
type Phase struct {
	Pos        *state.Position
	Resolution *rules.Resolution
	Standing   standing.Orders
	// Asker is nil unless somebody may want to be asked.
	Asker *ask.Asker
}

// Tell makes a ruling on a side. Under fog, only that side knows of it.
func (ph *Phase) Tell(rule string, s *state.Side, format string, args ...any) {
	ph.rule(state.Ruling(rule, s, format, args...))
}

func (ph *Phase) rule(r rules.Ruling, facts ...rules.Fact) {
	r.Secret = ph.foggy()
	ph.Resolution.Rule(r, facts...)
}

// announce makes a ruling that is public even under fog, on a side or on neither if s is nil.
func (ph *Phase) announce(rule string, s *state.Side, format string, args ...any) {
	ph.Resolution.Rule(state.Ruling(rule, s, format, args...))
}

func (ph *Phase) foggy() bool { return ph.Resolution.Options.Fog() }

// Record applies facts, and keeps them with the last ruling.
func (ph *Phase) Record(facts ...rules.Fact) { ph.Resolution.Record(facts...) }

func (g Game) open(r *rules.Resolution, asker *ask.Asker) (*Phase, *battle.Resolver) {
	ph := &Phase{Pos: g.Pos, Resolution: r, Standing: standing.Orders{Pos: g.Pos, Topics: g.Registry.Topics, Resolution: r}, Asker: asker}
	return ph, &battle.Resolver{Pos: g.Pos, Resolution: r, Standing: ph.Standing, Asker: asker, Hooks: &g.Registry.Hooks.Battle}
}

// Resolve plays the open impulse, and the end of the turn if it is the last.
func (g Game) Resolve(r *rules.Resolution, asker *ask.Asker) {
	p, mover := g.Pos, g.Pos.Mover()
	ph, battles := g.open(r, asker)
	play := func(s *state.Side, suffix string) {
		r.Segment("moves" + suffix)
		waiting, orders := lo.FilterReject(g.parseOrders(r.Orders[s.Seat], g.reader(s).read), func(o *ParsedOrder, _ int) bool { return o.waits() })
		t := g.Begin(s, r.Options)
		if ph.foggy() {
			t.patrols = p.EnemyPresence(s, r.Options)
			orders = ph.reconnoitre(t, orders)
		}
		ph.judgeAll(t, orders)
		ph.recordResults(t)
		ph.recordContacts(t)
		r.Segment("combat" + suffix)
		slices.SortStableFunc(t.battles, func(a, b plannedBattle) int { return cmp.Or(a.rank-b.rank, a.at.ID-b.at.ID) })
		for _, b := range t.battles {
			b.fight(battles)
		}
		ph.playWaiting(t, waiting, battles, "combat"+suffix)
	}

	if play(mover, ""); !r.HasRuled() { // so orders that were all left out look like none
		r.Segment("moves")
		ph.Tell("SB-1", mover, "%s passed.", prose.Capitalise(mover.Name))
	}
	// The other side has orders on file only if a gamemaster has waived SB-1 for them.
	play(mover.Enemy, " out of turn")
	if r.IsSample() {
		return
	}

	if !p.LastImpulse() {
		if ph.foggy() { // the calendar needs a public ruling to go with
			r.Segment("calendar")
			ph.announce("FW-11", mover, "%s played its impulse.", prose.Capitalise(mover.Name))
		}
		r.Record(state.ImpulseBegan{Turn: p.Turn, Impulse: p.Impulse + 1})
	} else if over := ph.endTurn(&g.Registry.Hooks); over {
		return
	}
	r.Segment("weather")
	ph.rollWeather()
}

// judgeAll plans those of some orders whose conditions hold now.
func (ph *Phase) judgeAll(t *Impulse, orders []*ParsedOrder) {
	t.orders = lo.Filter(orders, func(o *ParsedOrder, _ int) bool { return ph.decide(t.Side, o) })
	t.judgeAll(t.orders)
	ph.recordLapsed(t)
}

func (ph *Phase) recordLapsed(t *Impulse) {
	for _, o := range t.orders {
		if refusal := o.verdict.Refusal; refusal != nil {
			ph.rule(rules.Ruling{Rule: cmp.Or(refusal.Rule, "SB-1"), Seat: t.Side.Seat, Order: o.Number,
				Text: fmt.Sprintf("%s lapsed. %s", o.Text, refusal.Reason()), Tags: []string{rules.TagLapsed}})
		}
	}
}

// recordResults makes one ruling for all the units that did the same thing.
func (ph *Phase) recordResults(t *Impulse) {
	for _, alike := range lo.PartitionBy(t.results, func(r orderResult) [2]string { return [2]string{r.rule, r.did} }) {
		first, who := alike[0], prose.And(lo.Map(alike, func(r orderResult, _ int) string { return r.who }))
		ph.rule(rules.Ruling{Rule: first.rule, Seat: t.Side.Seat, Order: first.order, Text: who + " " + first.did})
		for _, result := range alike {
			ph.Record(result.facts...)
		}
	}
}

// rollWeather sets the weather for the impulse that has just begun, so that its
// player knows it (SB-1). A season with only one outcome needs no die.
func (ph *Phase) rollWeather() {
	s := ph.Pos.Scenario
	table, die := s.Season(ph.Pos.Turn).Zones, 1
	if slices.ContainsFunc(s.Zones, func(zone string) bool { return slices.Min(table[zone]) != slices.Max(table[zone]) }) {
		die = ph.Resolution.Roll(dice.Label{Rule: "SB-1", Unit: "weather"}, state.DieSides)
	}
	rolled := func(zone string) state.Weather { return table[zone][die-1] }
	var facts []rules.Fact
	for _, area := range s.Areas {
		if w := rolled(area.Zone); w != ph.Pos.Weather[area.ID] {
			facts = append(facts, state.WeatherChanged{Area: area.Name, Weather: w.String()})
		}
	}
	forecast := prose.And(lo.Map(s.Zones, func(zone string, _ int) string { return rolled(zone).String() + " in the " + zone }))
	if w := rolled(s.Zones[0]); lo.EveryBy(s.Zones, func(zone string) bool { return rolled(zone) == w }) {
		forecast = w.String() + " everywhere"
	}
	ph.announce("SB-1", nil, "The weather for the next impulse turned out %s.", forecast)
	ph.Record(facts...)
}
