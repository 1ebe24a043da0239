package area

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func (t *turn) enemyFactories() []zone {
	return t.zonesWhere(func(z zone) bool { return t.hasFactory(z) && t.enemies(t.power, t.owner(z)) })
}

func (t *turn) vetBombing(o *filed, strike Strike) *rules.Refusal {
	if !t.foreign(t.power, strike.To) || !t.hasFactory(strike.To) {
		targets := t.enemyFactories()
		steps := t.distances(anywhere, strike.From)
		slices.SortStableFunc(targets, func(a, b zone) int { return steps[a] - steps[b] })
		advice := ""
		if len(targets) > 0 {
			advice = " You could bomb " + some(t.names(targets)) + "."
		}
		return rules.Refuse("WC-9", "There is no enemy factory in %s.%s", t.name(strike.To), advice)
	}
	for _, l := range strike.Ordered {
		switch {
		case l.kind == nil || l.kind.Bombing:
		case l.kind.Domain != battle.Air:
			return rules.Refuse("WC-9", "Only aircraft can bomb a factory.")
		default:
			if r := o.Breaks("WC-9", "%s cannot bomb a factory. Send bombers.", prose.Capitalise(l.kind.Plural)); r != nil {
				return r
			}
		}
	}
	return nil
}

// bomb plays each raid on a factory (WC-9), after any rocket at it (TE-3).
func (t *turn) bomb() {
	for z := range t.everywhere {
		raid := airRaid{turn: t, at: z}
		if s := t.rocketAt(z); s != nil && !t.rehearsing() && t.enemies(t.power, t.owner(z)) {
			raid.fire(s)
		}
		bombers := t.units(z, func(u unit) bool { return u.owner == t.power && u.mission == bombing })
		if len(bombers) == 0 {
			continue
		}
		exposed := t.exposed(bombers)
		shots := t.profile.Shots(len(t.guns(t.power, z)), len(exposed))
		if t.profile.FactoryFlak {
			shots = len(exposed)
		}
		if !t.rehearsing() {
			raid.drop(raid.brave(bombers, shots))
		} else if o := t.lastSender(z); o != nil {
			o.remark("%s", raid.forecast(bombers[0], shots))
		}
	}
}

// airRaid is all that strikes one factory in a turn.
type airRaid struct {
	*turn
	at zone
	// taken is the money that it has cost the owner so far.
	taken int
}

func (r *airRaid) forecast(bomber unit, shots int) string {
	flak := fmt.Sprintf("Flak fires %s, each hitting on a 1.", prose.Count(shots, "shot"))
	if shots == 0 {
		flak = "There is no flak."
	}
	if shots > 0 && r.profileIn(r.options).FlakHasLowLuck() {
		flak = fmt.Sprintf("Flak fires %s, so %s.", prose.Count(shots, "shot"), shareOut(shots))
	}
	least, most := r.load(bomber, func() int { return 1 }), r.load(bomber, func() int { return battle.Faces })
	if r.profile.RaidsDamageFactories {
		return fmt.Sprintf("%s A bomber that gets through does %d to %d damage.", flak, least, most)
	}
	bound := "together they cannot"
	if r.profile.RaidCapPerBomber {
		bound = "none can"
	}
	return fmt.Sprintf("%s A bomber that gets through costs %s %d to %s, but %s take more than %d.", flak, r.owner(r.at).name, least, r.cash(most),
		bound, r.value(r.at))
}

// dice returns a roller for one purpose.
func (r *airRaid) dice(rule, what string) func() int {
	label := dice.Label{Rule: rule, Seat: string(r.power.seat), Place: r.name(r.at), Unit: what}
	return func() int {
		label.Index++
		r.rolled = true
		return r.resolution.Roll(label, battle.Faces)
	}
}

// blast is what a die does. Low Luck keeps its mean, and takes away the rest (LG-2).
func (r *airRaid) blast(die int) int {
	switch {
	case !r.profileIn(r.options).LowLuckRaids:
		return die
	case die <= 3:
		return 3
	}
	return 4
}

// load is what one bomber does (TE-7).
func (r *airRaid) load(bomber unit, roll func() int) int {
	t := r.armed(bomber.owner, bomber.kind)
	sum, top := 0, 0
	for range max(1, t.AttackDice) {
		blast := r.blast(roll())
		sum, top = sum+blast, max(top, blast)
	}
	switch {
	case !t.BestDie:
		return sum
	case r.profile.HeavyBombersBestDie && r.knows(bomber.owner, heavyBombers):
		return top + 1
	}
	return top
}

func (r *airRaid) fire(s *sortie) {
	opening := rules.Ruling{Rule: "TE-3", Order: s.order.Number, Text: fmt.Sprintf("A rocket from %s ", r.name(s.rocket.Site)), Tags: []string{"rocket fired"}}
	r.strike(opening, r.blast(r.dice("TE-3", "rocket")()))
}

// brave takes bombers through the flak, and returns those that are left.
func (r *airRaid) brave(bombers []unit, shots int) []unit {
	fallen, luck := r.flak(r.exposed(bombers), shots, dice.Label{Rule: "WC-9", Seat: string(r.owner(r.at).seat), Place: r.name(r.at), Unit: "flak"})
	left := lo.Filter(bombers, func(u unit, _ int) bool { return !slices.Contains(ids(fallen), u.id) })
	facts, _ := r.sink(r.at, fallen)
	flak := r.shotDown(fallen, shots)
	if shots == 0 {
		flak = "There was no flak."
	}
	text := fmt.Sprintf("%s raided the factory in %s. %s", spelt(bombers), r.name(r.at), flak)
	r.rule(rules.Ruling{Rule: "WC-9", Text: text, Luck: luck}, append(facts, engaged{Units: ids(left), Zone: r.name(r.at)})...)
	return left
}

func (r *airRaid) drop(bombers []unit) {
	if roll := r.dice("WC-9", "bombs"); len(bombers) > 0 {
		loads := lo.Map(bombers, func(u unit, _ int) int { return r.load(u, roll) })
		r.strike(rules.Ruling{Rule: "WC-9", Text: "The bombs ", Tags: []string{"factory bombed"}}, loads...)
	}
}

// strike finishes a ruling that names what struck, with the harm that it did.
func (r *airRaid) strike(ruling rules.Ruling, loads ...int) {
	z, victim := r.at, r.owner(r.at)
	counted := ""
	if r.profileIn(r.options).LowLuckRaids {
		counted = " Each die counts as 3 or 4 (LG-2)."
	}
	total := 0
	for _, n := range loads {
		if r.profile.RaidCapPerBomber {
			n = min(n, r.value(z))
		}
		total += n
	}
	if r.profile.RaidsDamageFactories {
		damage := int(r.grounds[z].damage)
		now := min(damage+total, 2*r.value(z))
		ruling.Text += fmt.Sprintf("did %d damage. The factory in %s now has %d, and can place %s a turn.",
			now-damage, r.name(z), now, prose.Count(max(0, r.value(z)-now), "unit")) + counted
		r.rule(ruling, groundSet{Zone: r.name(z), Value: r.value(z), Damage: now})
		return
	}
	if !r.profile.RaidCapPerBomber {
		total = min(total, r.value(z)-r.taken)
	}
	total = min(total, max(0, r.money(victim)))
	r.taken += total
	ruling.Text += fmt.Sprintf("hit %s, and cost %s %s.", r.name(z), victim.name, r.cash(total)) + counted
	r.rule(ruling, paid{From: victim.seat, Amount: total, For: "bombing"})
}

// repair is REPAIR. Each point of damage costs 1.
type repair struct {
	at     zone
	points int
}

func (r repair) order(s *scenario) rules.Order {
	name, points := s.name(r.at), "all"
	if r.points != all {
		points = strconv.Itoa(r.points)
	}
	return rules.Order{Text: "REPAIR " + points + " in " + name, Claims: []string{"repair " + name}, Places: []string{name}}
}

func (repair) stage() StepID { return PurchaseStep }

func (r repair) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	damage := int(t.grounds[r.at].damage)
	points := r.points
	if r.points == all {
		points = damage
	}
	switch {
	case t.owner(r.at) != t.power || !t.hasFactory(r.at):
		return deed{}, rules.Refuse("WC-9", "You have no factory in %s.", t.name(r.at))
	case points > damage || damage == 0:
		return deed{}, rules.Refuse("WC-9", "The factory in %s has %d damage, so no more can be repaired.", t.name(r.at), damage)
	}
	if refusal := t.spend(o, points, "repairs"); refusal != nil {
		return deed{}, refusal
	}
	t.do(groundSet{Zone: t.name(r.at), Value: t.value(r.at), Damage: damage - points})
	return deed{
		rule: "WC-9", note: fmt.Sprintf("It costs %s, and leaves %d.", t.cash(points), t.money(t.power)),
		text: fmt.Sprintf("%s repaired %d damage in %s, which leaves %d.", t.power.Name(), points, t.name(r.at), damage-points),
	}, nil
}
