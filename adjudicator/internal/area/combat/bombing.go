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

// playRaids plays each raid on a facility (WC-9), after any rocket at it (TE-3).
func playRaids(t *core.Turn) {
	for z := range t.Battlefields() {
		bombers, rockets := lo.Reject(Raiders(t, z), func(u state.Unit, _ int) bool { return u.Type.Escorts && !u.Type.Bombing }), rocketsAt(t, z)
		if len(bombers)+len(rockets) == 0 {
			continue
		}
		for _, target := range t.Pos.Targets(z, nil) {
			raid := airRaid{turn: t, at: z, target: target}
			roll := raid.roller("TE-3", "rocket")
			for _, s := range rockets {
				if !t.IsDryRun() && t.Pos.Enemies(t.Power, t.Pos.Owner(z)) && lo.FirstOrEmpty(t.Pos.Targets(z, s.Target)).ID == target.ID {
					raid.fireRocket(s, roll)
				}
			}
			raid.play(lo.Filter(bombers, func(u state.Unit, _ int) bool { _, at := aim(t, u, z); return at.ID == target.ID }))
		}
	}
}

func (r *airRaid) play(bombers []state.Unit) {
	if len(bombers) == 0 {
		return
	}
	t := r.turn
	exposed, guns := len(exposedToFlak(t.Pos, bombers)), t.Pos.Guns(t.Power, r.at)
	switch profile := t.Pos.Scenario.Profile; {
	case r.target.Type.Works.OwnFlak || r.target.Type.Factory && profile.FactoryFlak:
		r.shots, r.flak = exposed, t.Pos.FlakValue([]state.Unit{r.target})
	case !profile.FactoryFlak:
		r.shots, r.flak = profile.Shots(len(guns), exposed), t.Pos.FlakValue(guns)
	}
	if !t.IsDryRun() {
		r.dropBombs(r.faceFlak(bombers))
	} else if sortie, _ := aim(t, lo.LastOrEmpty(bombers), r.at); sortie.Order != nil && !core.Refused(sortie.Order) {
		sortie.Order.AddNote("%s", r.describe(bombers))
		t.Forecasts = append(t.Forecasts, r.forecast(sortie.Order, bombers, r.shots > 0 || mayNotArrive(t, r.at, bombers)))
	}
}

// of tells the dice and counts of a base from those of the factory beside it.
func (r *airRaid) of(what string) string {
	return prose.Join(" at the ", what, lo.Ternary(r.target.Type.Factory, "", r.target.Type.Name))
}

// airRaid is all that strikes one facility in a turn.
type airRaid struct {
	turn   *core.Turn
	at     state.Zone
	target state.Unit
	// shots is how many the flak fires, and flak what they hit on.
	shots, flak int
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
		Measure: func(end *core.Turn) {
			end.Resolution.Count(t.Figure(z, r.of(bombersLost)), len(lostOf(end.Pos, bombers)))
		},
		Odds: func(tally chance.Tally) (string, string) {
			harm := fmt.Sprintf("On average the raid does %.1f damage", tally.Mean(t.Figure(z, r.of(bombDamage))))
			if !t.Pos.Scenario.Profile.RaidsDamageFactories {
				harm = fmt.Sprintf("On average the raid takes %.1f %s", tally.Mean(t.Figure(z, r.of(bombDamage))), t.Pos.Scenario.Currency)
			}
			if !atRisk {
				return "", harm + " (sampled)."
			}
			estimate := tally.Any(t.Figure(z, r.of(bombersThrough)))
			return estimate.Short(), fmt.Sprintf("%s %s, and you lose %.1f bombers.", estimate.Of("get a bomber through"), harm, tally.Mean(t.Figure(z, r.of(bombersLost))))
		},
	}
}

func (r *airRaid) describe(bombers []state.Unit) string {
	shots := r.shots
	flak := fmt.Sprintf("Flak fires %s, each hitting on a %d%s.", prose.Count(shots, "shot"), r.flak, lo.Ternary(r.flak > 1, " or less", ""))
	if shots == 0 {
		flak = "There is no flak."
	}
	if shots > 0 && r.turn.Pos.Scenario.ProfileIn(r.turn.Options).FlakHasLowLuck() {
		flak = fmt.Sprintf("Flak fires %s, so %s.", prose.Count(shots, "shot"), lowLuckText(shots*r.flak))
	}
	loads := func(die int) []int {
		return lo.Map(bombers, func(u state.Unit, _ int) int { return r.bomberDamage(u, func() int { return die }) })
	}
	least, most := slices.Min(loads(1)), slices.Max(loads(battle.Faces))
	if r.turn.Pos.Scenario.Profile.RaidsDamageFactories {
		return fmt.Sprintf("%s A bomber that gets through does %d to %d damage.", flak, least, most)
	}
	if r.turn.Pos.Scenario.Profile.RaidsUncapped {
		return fmt.Sprintf("%s A bomber that gets through costs %s %d to %s.", flak, r.turn.Pos.Owner(r.at).Name, least, r.turn.Pos.Scenario.Cash(most))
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
	label := dice.Label{Rule: rule, Seat: string(r.turn.Power.Seat), Place: r.turn.Pos.Scenario.Board.Name(r.at), Unit: r.of(what)}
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
		blast := max(0, r.damageOf(roll())+t.BombBonus)
		sum, top = sum+blast, max(top, blast)
	}
	return lo.Ternary(t.BestDie, top, sum)
}

func (r *airRaid) fireRocket(s core.Sortie, roll func() int) {
	opening := rules.Ruling{Rule: "TE-3", Order: s.Order.Number, Text: fmt.Sprintf("A rocket from %s ", r.turn.Pos.Scenario.Board.Name(s.Rocket.Site)), Tags: []string{"rocket fired"}}
	r.strike(opening, r.damageOf(roll()))
}

// faceFlak takes bombers through the flak, and returns those that are left.
func (r *airRaid) faceFlak(bombers []state.Unit) []state.Unit {
	label := dice.Label{Rule: "WC-9", Seat: string(r.turn.Pos.Owner(r.at).Leader().Seat), Place: r.turn.Pos.Scenario.Board.Name(r.at), Unit: r.of("flak")}
	fallen, luck := fireFlak(r.turn, exposedToFlak(r.turn.Pos, bombers), r.shots, r.flak, label)
	left := lo.Filter(bombers, func(u state.Unit, _ int) bool { return !slices.Contains(state.IDs(fallen), u.ID) })
	facts, _ := Sink(r.turn, r.at, fallen)
	flak := shotDown(r.turn, fallen, r.shots, r.flak)
	if r.shots == 0 {
		flak = "There was no flak."
	}
	text := fmt.Sprintf("%s raided the %s. %s", state.NameUnits(bombers), NameTarget(r.turn.Pos.Scenario, r.target.Type, r.at), flak)
	r.turn.Rule(rules.Ruling{Rule: "WC-9", Text: text, Luck: luck}, append(facts, state.Engaged{Units: state.IDs(left), Zone: r.turn.Pos.Scenario.Board.Name(r.at)})...)
	return left
}

func (r *airRaid) dropBombs(bombers []state.Unit) {
	if roll := r.roller("WC-9", "bombs"); len(bombers) > 0 {
		loads := lo.Map(bombers, func(u state.Unit, _ int) int { return r.bomberDamage(u, roll) })
		harm := r.strike(rules.Ruling{Rule: "WC-9", Text: "The bombs ", Tags: []string{r.target.Type.FacilityName() + " bombed"}}, loads...)
		r.turn.Resolution.Count(r.turn.Figure(r.at, r.of(bombersThrough)), len(bombers))
		r.turn.Resolution.Count(r.turn.Figure(r.at, r.of(bombDamage)), harm)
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
		target, _ := r.turn.Pos.Find(r.target.ID) // a rocket may have struck it since
		damage := r.turn.Pos.DamageOf(z, target)
		now := min(damage+total, max(damage, r.turn.Pos.MaxDamage(z, target.Type)))
		ruling.Text += fmt.Sprintf("did %d damage. The %s now has %d%s.", now-damage, NameTarget(r.turn.Pos.Scenario, target.Type, z), now, r.effectOf(now)) + counted
		r.turn.Rule(ruling, r.turn.Pos.SetDamage(z, target, now))
		return now - damage
	}
	if profile := r.turn.Pos.Scenario.Profile; !profile.RaidCapPerBomber && !profile.RaidsUncapped {
		total = min(total, r.turn.Pos.Value(z)-r.taken)
	}
	total = min(total, max(0, r.turn.Pos.Money(victim)))
	r.taken += total
	ruling.Text += fmt.Sprintf("hit %s, and cost %s %s.", r.turn.Pos.Scenario.Board.Name(z), victim.Name, r.turn.Pos.Scenario.Cash(total)) + counted
	facts := r.turn.NoteTakings(victim, -total, &ruling.Text, state.Paid{From: victim.Seat, Amount: total, For: "bombing"})
	r.turn.Rule(ruling, facts...)
	return total
}

// effectOf says what so much damage means for the target, to end a sentence.
func (r *airRaid) effectOf(damage int) string {
	switch k := r.target.Type; {
	case k.Factory:
		return ", and can place " + prose.Count(max(0, r.turn.Pos.Output(r.target.Owner, k, r.at)-damage), "unit") + " a turn"
	case k.Works.DisabledAt > 0 && damage >= k.Works.DisabledAt:
		return ", and is out of action"
	}
	return ""
}
