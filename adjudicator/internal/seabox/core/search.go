package core

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// combatRank puts combats at sea after every kind of raid.
const combatRank = int(battle.Bombardment) + 1

// Search starts a combat (SB-4). With no Units, the judge picks those to turn.
type Search struct {
	Area  *state.Place
	Units []*state.Unit
}

// ParseSearch reads the words after SEARCH, as a question on odds also has them.
func (g Game) ParseSearch(s *state.Side, line string) (Search, error) {
	return syntax.Read(line, func(line string) (Search, error) {
		return findSearch(g.reader(s).Names, grammar.Sort(grammar.Split(line)))
	})
}

func readSearch(r Reader, c *grammar.Clauses) ([]Command, error) {
	search, err := findSearch(r.Names, c)
	return []Command{search}, err
}

func findSearch(names grammar.Finder, c *grammar.Clauses) (Search, error) {
	area, err := names.Target(c)
	if err := cmp.Or(err, c.Only(grammar.Subject, grammar.To, grammar.With)); err != nil {
		return Search{}, err
	}
	if area.Port {
		return Search{}, rules.Refuse("SB-4", "%s is a port. Search a sea area, or ATTACK the port with aircraft.", area.Name)
	}
	if !c.Has(grammar.With) {
		return Search{Area: area}, nil
	}
	units, points, err := names.Force(c.Items(grammar.With))
	if points > 0 {
		err = rules.Refuse("SB-6", "Convoy points cannot be turned to search. Name face-up warships, submarines or aircraft.")
	}
	return Search{area, units}, err
}

// Order implements [Command].
func (c Search) Order() rules.Order {
	return rules.Order{
		Text:   prose.Join(" with ", "SEARCH "+c.Area.Name, strings.Join(state.UnitNames(c.Units), ", ")),
		Claims: []string{"search of " + c.Area.The()}, Places: []string{c.Area.Name},
	}
}

// Step implements [Command].
func (Search) Step() Step { return SearchStep }

// Plan implements [Command].
func (c Search) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	own, enemy := t.Opposed(c.Area)
	units := t.arrived(c.starters(own), c.Area)
	if c.awaitsContact(t, o, units) {
		return nil
	}
	if len(units) == 0 {
		return rules.Refuse("SB-4", "You have no unit %s to turn face down. SAIL or FLY one there in the same mail.", c.Area.Where())
	}
	for _, u := range units {
		if r := c.CheckStarter(t, o, u); r != nil {
			return r
		}
	}
	foggy := t.Options.Fog()
	if !foggy && !enemy.Present() && len(enemy.InBox(state.ConvoyBox)) > 0 {
		if r := o.Breaks("ES-8", "The only enemy %s is escorts with no convoys, which cannot be brought to battle. Search when convoy points have come.", c.Area.Where()); r != nil {
			return r
		}
	}
	if own.Start(units, o.Order); !foggy && !enemy.Present() {
		return rules.Refuse("SB-4", "There is no enemy to be found %s. Search an area that holds enemy units or convoys.", c.Area.Where())
	}
	t.Pos.Assume(state.TurnDown(units...)...)
	o.verdict = rules.Verdict{Rule: "SB-4", Note: fmt.Sprintf("It turns %s face down. Your roll is lowered by %d (%s), so %s your first roll finds %d%% of the time.",
		state.Roster(units), own.Bonus(), own.ExplainBonus(), supposing(foggy, enemy.Present()), own.FindChance())}
	t.Forecasts = append(t.Forecasts, Forecast{Kind: battle.AtSea, At: c.Area, Blind: !enemy.Present(), order: o})
	t.battles = append(t.battles, plannedBattle{combatRank, c.Area, func(r *battle.Resolver) { r.Combat(t.Side, c.Area, units, o.Order) }})
	return nil
}

// supposing says what the chance to find rests on.
func supposing(foggy, enemyKnown bool) string {
	switch {
	case !foggy:
		return "as things stand"
	case enemyKnown:
		return "if the enemy is as last seen"
	default:
		return "if an enemy is there"
	}
}

// starters lists the units to turn. If none that is there can be turned, it still
// names one, an escort for choice, so that the refusal can say why.
func (c Search) starters(own *battle.Force) []*state.Unit {
	if len(c.Units) > 0 {
		return c.Units
	}
	if units := own.BestStarters(); len(units) > 0 {
		return units
	}
	there := append(own.InBox(state.ConvoyBox), own.Pos.Counters(own.Side, c.Area)...)
	return there[:min(1, len(there))]
}

// CheckStarter refuses a unit that cannot be turned for the search (SB-6).
func (c Search) CheckStarter(t *Impulse, o *ParsedOrder, u *state.Unit) *rules.Refusal {
	if r := t.checkReady(o, u, Searching, "SB-6"); r != nil {
		return r
	}
	switch pc, weather := t.Pos.Piece(u), t.Pos.Weather[c.Area.ID]; {
	case pc.At != c.Area:
		return rules.Refuse("SB-4", "%s is %s, not %s. Send it there in the same mail, or leave it out.", u.Name, t.Pos.Whereabouts(u), c.Area.Where())
	case pc.Carrier != nil:
		return o.Breaks("SB-6", "Planes on a carrier cannot be turned to search. Name %s instead.", pc.Carrier.Name)
	case u.IsAircraft() && weather.Stormy():
		return o.Breaks("SB-1", "%s cannot search in a %s. Name a ship or submarine.", u.Name, weather)
	case u.CarriesTroops():
		return o.Breaks("SB-6", "%s cannot be turned to search: no transport or amphibious ship can. Name a warship, submarine or aircraft.", u.Name)
	}
	return nil
}
