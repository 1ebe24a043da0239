package combat

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func enemyFactories(t *core.Turn) []state.Zone {
	return t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return t.Pos.HasFactory(z) && t.Pos.Enemies(t.Power, t.Pos.Owner(z)) })
}

func checkBombing(t *core.Turn, o *core.ParsedOrder, strike core.Strike) *rules.Refusal {
	if !t.Pos.Foreign(t.Power, strike.To) || !t.Pos.HasFactory(strike.To) {
		targets := enemyFactories(t)
		steps := t.Pos.Scenario.Board.Distances(state.AnyZone, strike.From)
		slices.SortStableFunc(targets, func(a, b state.Zone) int { return steps[a] - steps[b] })
		advice := ""
		if len(targets) > 0 {
			advice = " You could bomb " + prose.SomeOf(t.Pos.Scenario.Board.Names(targets)) + "."
		}
		return rules.Refuse("WC-9", "There is no enemy factory in %s.%s", t.Pos.Scenario.Board.Name(strike.To), advice)
	}
	for _, l := range strike.Ordered {
		switch {
		case l.Type == nil || l.Type.Bombing:
		case l.Type.Domain != battle.Air:
			return rules.Refuse("WC-9", "Only aircraft can bomb a factory.")
		default:
			if r := o.Breaks("WC-9", "%s cannot bomb a factory. Send bombers.", prose.Capitalise(l.Type.Plural)); r != nil {
				return r
			}
		}
	}
	return nil
}

// playRaids plays each raid on a factory (WC-9), after any rocket at it (TE-3).
func playRaids(t *core.Turn) {
	for z := range t.Battlefields() {
		raid := airRaid{turn: t, at: z}
		if s := rocketAt(t, z); s != nil && !t.IsDryRun() && t.Pos.Enemies(t.Power, t.Pos.Owner(z)) {
			raid.fireRocket(s)
		}
		bombers := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Mission == state.Bombing })
		if len(bombers) == 0 {
			continue
		}
		exposed := exposedToFlak(t.Pos, bombers)
		shots := t.Pos.Scenario.Profile.Shots(len(t.Pos.Guns(t.Power, z)), len(exposed))
		if t.Pos.Scenario.Profile.FactoryFlak {
			shots = len(exposed)
		}
		if !t.IsDryRun() {
			raid.dropBombs(raid.faceFlak(bombers, shots))
		} else if o := lastSender(t, z); o != nil {
			o.AddNote("%s", raid.describe(bombers[0], shots))
			t.Forecasts = append(t.Forecasts, raid.forecast(o, bombers, shots > 0 || mayNotArrive(t, bombers)))
		}
	}
}

// airRaid is all that strikes one factory in a turn.
type airRaid struct {
	turn *core.Turn
	at   state.Zone
	// taken is the money that it has cost the owner so far.
	taken int
}

// What a sample counts of a raid.
const (
	bombersThrough = "bombers through"
	bombersLost    = "bombers lost"
	bombDamage     = "bomb damage"
)

func (r *airRaid) forecast(o *core.ParsedOrder, bombers []state.Unit, atRisk bool) core.Forecast {
	t, z := r.turn, r.at
	return core.Forecast{
		At: z, Mission: state.Bombing, Order: o,
		Measure: func(end *core.Turn) { end.Resolution.Count(t.Figure(z, bombersLost), len(lostOf(end.Pos, bombers))) },
		Odds: func(tally chance.Tally) (string, string) {
			harm := fmt.Sprintf("On average the raid does %.1f damage", tally.Mean(t.Figure(z, bombDamage)))
			if !t.Pos.Scenario.Profile.RaidsDamageFactories {
				harm = fmt.Sprintf("On average the raid takes %.1f %s", tally.Mean(t.Figure(z, bombDamage)), t.Pos.Scenario.Currency)
			}
			if !atRisk {
				return "", harm + " (sampled)."
			}
			estimate := tally.Any(t.Figure(z, bombersThrough))
			return estimate.Short(), fmt.Sprintf("%s %s, and you lose %.1f bombers.", estimate.Of("get a bomber through"), harm, tally.Mean(t.Figure(z, bombersLost)))
		},
	}
}

func (r *airRaid) describe(bomber state.Unit, shots int) string {
	flak := fmt.Sprintf("Flak fires %s, each hitting on a 1.", prose.Count(shots, "shot"))
	if shots == 0 {
		flak = "There is no flak."
	}
	if shots > 0 && r.turn.Pos.Scenario.ProfileIn(r.turn.Options).FlakHasLowLuck() {
		flak = fmt.Sprintf("Flak fires %s, so %s.", prose.Count(shots, "shot"), lowLuckText(shots))
	}
	least, most := r.bomberDamage(bomber, func() int { return 1 }), r.bomberDamage(bomber, func() int { return battle.Faces })
	if r.turn.Pos.Scenario.Profile.RaidsDamageFactories {
		return fmt.Sprintf("%s A bomber that gets through does %d to %d damage.", flak, least, most)
	}
	bound := "together they cannot"
	if r.turn.Pos.Scenario.Profile.RaidCapPerBomber {
		bound = "none can"
	}
	return fmt.Sprintf("%s A bomber that gets through costs %s %d to %s, but %s take more than %d.", flak, r.turn.Pos.Owner(r.at).Name, least, r.turn.Pos.Scenario.Cash(most),
		bound, r.turn.Pos.Value(r.at))
}

// roller returns a roller for one purpose.
func (r *airRaid) roller(rule, what string) func() int {
	label := dice.Label{Rule: rule, Seat: string(r.turn.Power.Seat), Place: r.turn.Pos.Scenario.Board.Name(r.at), Unit: what}
	return func() int {
		label.Index++
		r.turn.Rolled = true
		return r.turn.Resolution.Roll(label, battle.Faces)
	}
}

// damageOf is what a die does. Low Luck keeps its mean, and takes away the rest (LG-2).
func (r *airRaid) damageOf(die int) int {
	switch {
	case !r.turn.Pos.Scenario.ProfileIn(r.turn.Options).LowLuckRaids:
		return die
	case die <= 3:
		return 3
	}
	return 4
}

// bomberDamage is what one bomber does (TE-7).
func (r *airRaid) bomberDamage(bomber state.Unit, roll func() int) int {
	t := r.turn.Pos.WithTechnologies(bomber.Owner, bomber.Type)
	sum, top := 0, 0
	for range max(1, t.AttackDice) {
		blast := r.damageOf(roll())
		sum, top = sum+blast, max(top, blast)
	}
	switch {
	case !t.BestDie:
		return sum
	case r.turn.Pos.Scenario.Profile.HeavyBombersBestDie && r.turn.Pos.Knows(bomber.Owner, state.HeavyBombers):
		return top + 1
	}
	return top
}

func (r *airRaid) fireRocket(s *core.Sortie) {
	opening := rules.Ruling{Rule: "TE-3", Order: s.Order.Number, Text: fmt.Sprintf("A rocket from %s ", r.turn.Pos.Scenario.Board.Name(s.Rocket.Site)), Tags: []string{"rocket fired"}}
	r.strike(opening, r.damageOf(r.roller("TE-3", "rocket")()))
}

// faceFlak takes bombers through the flak, and returns those that are left.
func (r *airRaid) faceFlak(bombers []state.Unit, shots int) []state.Unit {
	fallen, luck := fireFlak(r.turn, exposedToFlak(r.turn.Pos, bombers), shots, dice.Label{Rule: "WC-9", Seat: string(r.turn.Pos.Owner(r.at).Seat), Place: r.turn.Pos.Scenario.Board.Name(r.at), Unit: "flak"})
	left := lo.Filter(bombers, func(u state.Unit, _ int) bool { return !slices.Contains(state.IDs(fallen), u.ID) })
	facts, _ := Sink(r.turn, r.at, fallen)
	flak := shotDown(r.turn, fallen, shots)
	if shots == 0 {
		flak = "There was no flak."
	}
	text := fmt.Sprintf("%s raided the factory in %s. %s", state.NameUnits(bombers), r.turn.Pos.Scenario.Board.Name(r.at), flak)
	r.turn.Rule(rules.Ruling{Rule: "WC-9", Text: text, Luck: luck}, append(facts, state.Engaged{Units: state.IDs(left), Zone: r.turn.Pos.Scenario.Board.Name(r.at)})...)
	return left
}

func (r *airRaid) dropBombs(bombers []state.Unit) {
	if roll := r.roller("WC-9", "bombs"); len(bombers) > 0 {
		loads := lo.Map(bombers, func(u state.Unit, _ int) int { return r.bomberDamage(u, roll) })
		harm := r.strike(rules.Ruling{Rule: "WC-9", Text: "The bombs ", Tags: []string{"factory bombed"}}, loads...)
		r.turn.Resolution.Count(r.turn.Figure(r.at, bombersThrough), len(bombers))
		r.turn.Resolution.Count(r.turn.Figure(r.at, bombDamage), harm)
	}
}

// strike finishes a ruling that names what struck, with the harm that it did, and returns that.
func (r *airRaid) strike(ruling rules.Ruling, loads ...int) int {
	z, victim := r.at, r.turn.Pos.Owner(r.at)
	counted := ""
	if r.turn.Pos.Scenario.ProfileIn(r.turn.Options).LowLuckRaids {
		counted = " Each die counts as 3 or 4 (LG-2)."
	}
	total := 0
	for _, n := range loads {
		if r.turn.Pos.Scenario.Profile.RaidCapPerBomber {
			n = min(n, r.turn.Pos.Value(z))
		}
		total += n
	}
	if r.turn.Pos.Scenario.Profile.RaidsDamageFactories {
		damage := int(r.turn.Pos.Territories[z].Damage)
		now := min(damage+total, 2*r.turn.Pos.Value(z))
		ruling.Text += fmt.Sprintf("did %d damage. The factory in %s now has %d, and can place %s a turn.",
			now-damage, r.turn.Pos.Scenario.Board.Name(z), now, prose.Count(max(0, r.turn.Pos.Value(z)-now), "unit")) + counted
		r.turn.Rule(ruling, state.GroundSet{Zone: r.turn.Pos.Scenario.Board.Name(z), Value: r.turn.Pos.Value(z), Damage: now})
		return now - damage
	}
	if !r.turn.Pos.Scenario.Profile.RaidCapPerBomber {
		total = min(total, r.turn.Pos.Value(z)-r.taken)
	}
	total = min(total, max(0, r.turn.Pos.Money(victim)))
	r.taken += total
	ruling.Text += fmt.Sprintf("hit %s, and cost %s %s.", r.turn.Pos.Scenario.Board.Name(z), victim.Name, r.turn.Pos.Scenario.Cash(total)) + counted
	r.turn.Rule(ruling, state.Paid{From: victim.Seat, Amount: total, For: "bombing"})
	return total
}
