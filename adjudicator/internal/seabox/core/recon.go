package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
)

// Recon sends one aircraft to look at a sea area or an enemy port (FW-14).
type Recon struct {
	At   *state.Place
	Unit *state.Unit
}

// flight is a reconnaissance that waits for its die.
type flight struct {
	Recon
	order rules.Number
}

func reconVerb() Verb {
	return Verb{rules.Verb{
		Word: "RECON", Synonyms: []string{"RECONNOITRE", "RECONNOITER", "RECCE", "SCOUT"},
		Help:     "With fog of war, sends an aircraft to look at a sea area or an enemy port, before all your moves.",
		Examples: []string{"RECON Brest with 10 Squadron", "RECON Western Approaches with I/KG 40"},
	}, readRecon}
}

func readRecon(r Reader, c *grammar.Clauses) ([]Command, error) {
	at, noPlace := r.Names.Target(c)
	if noPlace != nil { // only now, since a place can be called Near Sea
		c.ReadAsTo("around", "round", "over", "near")
		at, noPlace = r.Names.Target(c)
	}
	units, points, err := r.Names.Force(c.Items(grammar.With))
	if points > 0 || c.Text(grammar.With) == "" {
		err = rules.Refuse("", "Say which aircraft flies.")
	}
	return lo.Map(units, func(u *state.Unit, _ int) Command { return Recon{at, u} }), cmp.Or(noPlace, err, c.Only(grammar.Subject, grammar.To, grammar.With))
}

// Order implements [Command].
func (c Recon) Order() rules.Order {
	return rules.Order{Text: fmt.Sprintf("RECON %s with %s", c.At.Name, c.Unit.Name), Claims: MoveClaim(c.Unit), Places: []string{c.At.Name}}
}

// Step implements [Command].
func (Recon) Step() Step { return ReconStep }

// Plan implements [Command].
func (c Recon) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	if r := c.check(t, o); r != nil {
		return r
	}
	spent, r := t.spendAir(o, "SB-1", 1)
	if r != nil {
		return r
	}
	t.Pos.Assume(state.TurnDown(c.Unit)...)
	surface, submarines := c.numbers(t.Pos)
	chance := fmt.Sprintf("It sees what is there %d%% of the time", 100*surface/state.DieSides)
	if !c.At.Port && t.Side.Enemy.HasSubmarines() {
		chance += fmt.Sprintf(", and submarines %d%%", 100*submarines/state.DieSides)
	}
	o.verdict = rules.Verdict{Rule: "FW-14", Note: fmt.Sprintf("It turns %s face down. %s. %s", c.Unit.Name, chance, spent)}
	t.flights = append(t.flights, flight{c, o.Number})
	return nil
}

// ReconReach lists the places that a unit with no other order could look at.
func (t *Impulse) ReconReach(u *state.Unit) []*state.Place {
	if !t.Options.Fog() || lo.Some(t.claimed, MoveClaim(u)) {
		return nil
	}
	return lo.Filter(t.Pos.Scenario.Places, func(at *state.Place, _ int) bool { return Recon{at, u}.check(t, &ParsedOrder{}) == nil })
}

// check refuses a reconnaissance that cannot be flown, air moves aside.
func (c Recon) check(t *Impulse, o *ParsedOrder) *rules.Refusal {
	u, p, pc := c.Unit, t.Pos, t.Pos.Piece(c.Unit)
	switch {
	case !t.Options.Fog():
		return rules.Refuse("FW-14", "This game has no fog of war, so the enemy is in plain sight. SEARCH starts a combat.")
	case c.At.Port && p.Owner(c.At) != t.Side.Enemy:
		return rules.Refuse("FW-14", "%s is not an enemy port. Name one of those, or a sea area.", c.At.Name)
	case !u.IsAircraft():
		return rules.Refuse("FW-14", "%s cannot %s. Name an aircraft, which may be on a carrier. Ships find the enemy by a SEARCH.", u.Name, Reconnoitring)
	}
	if r := t.checkReady(o, u, Reconnoitring, "FW-14"); r != nil {
		return r
	}
	switch cost := p.Scenario.Flights(pc.At).To(c.At).Cost; {
	case pc.AtSea() && pc.Carrier == nil && cost > 0:
		return o.Breaks("FW-14", "%s is on patrol %s, and can look only at that area and its ports.", u.Name, pc.At.Where())
	case cost > u.Range:
		return o.Breaks("FW-14", "%s has range %d, and needs %d from %s.", u.Name, u.Range, cost, pc.At.The())
	case pc.AtSea() && p.Weather[pc.At.ID].Stormy():
		return o.Breaks("SB-1", "%s cannot fly in the %s %s. The weather is rolled again for each impulse.", u.Name, p.Weather[pc.At.ID], pc.At.Where())
	case c.weather(p).Stormy():
		return o.Breaks("SB-1", "No aircraft can fly into the %s %s. The weather is rolled again for each impulse.", c.weather(p), c.At.Where())
	}
	return nil
}

// weather is the area's or, for a port, the best of the areas that it is on.
func (c Recon) weather(p *state.Position) state.Weather {
	if !c.At.Port {
		return p.Weather[c.At.ID]
	}
	return slices.Min(lo.Map(c.At.Next, func(area *state.Place, _ int) state.Weather { return p.Weather[area.ID] }))
}

// numbers gives the highest roll that sees the place, and that which sees its submarines too.
func (c Recon) numbers(p *state.Position) (surface, submarines int) {
	fog := p.Scenario.Fog
	penalty := lo.Ternary(c.weather(p).Bad(), fog.BadWeather, 0)
	return fog.Recon - penalty, max(0, lo.Ternary(c.At.Port, fog.Recon, fog.Submarines)-penalty)
}

// reconnoitre flies the reconnaissance among some orders, so that the conditions of the
// rest, which it returns, can go by what it finds.
func (ph *Phase) reconnoitre(t *Impulse, orders []*ParsedOrder) []*ParsedOrder {
	recons, rest := lo.FilterReject(orders, func(o *ParsedOrder, _ int) bool { return o.command != nil && o.command.Step() == ReconStep })
	ph.judgeAll(t, recons)
	for _, f := range t.flights {
		ph.fly(f)
	}
	if len(t.flights) > 0 {
		t.Pos = ph.Pos.SeenBy(t.Side)
	}
	return rest
}

func (ph *Phase) fly(f flight) {
	s := f.Unit.Side
	surface, submarines := f.numbers(ph.Pos)
	die := ph.Resolution.Roll(dice.Label{Rule: "FW-14", Seat: string(s.Seat), Place: f.At.Name, Unit: f.Unit.Name}, state.DieSides)
	r := state.Ruling("FW-14", s, "%s flew over %s, turning face down, and rolled %d, needing %d or less", f.Unit.Name, f.At.The(), die, surface)
	r.Order, r.Tags = f.order, []string{"reconnaissance"}
	facts := state.TurnDown(f.Unit)
	if die > surface {
		r.Text += ". It could make nothing out."
		ph.rule(r, facts...)
		return
	}
	look := state.Look{Pos: ph.Pos, At: f.At, By: s, SurfaceOnly: die > submarines}
	r.Text, r.Tags = r.Text+". It saw "+look.Account(s.Enemy)+".", append(r.Tags, rules.TagSighting)
	if look.SurfaceOnly && s.Enemy.HasSubmarines() {
		r.Text += " The roll was too high to spot submarines."
	}
	ph.rule(r, append(facts, look.Fact())...)
}
