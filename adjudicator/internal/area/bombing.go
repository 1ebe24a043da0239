package area

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func (t *turn) enemyFactories() []zone {
	return lists.Only(slices.Collect(t.everywhere), func(z zone) bool { return t.hasFactory(z) && t.enemies(t.power, t.owner(z)) })
}

func (t *turn) vetBombing(o *filed, strike Strike) *rules.Refusal {
	if !t.foreign(t.power, strike.To) || !t.hasFactory(strike.To) {
		targets := t.enemyFactories()
		steps := t.distances(anywhere, strike.From)
		slices.SortStableFunc(targets, func(a, b zone) int { return steps[a] - steps[b] })
		return rules.Refuse("WC-9", "There is no enemy factory in %s.%s", t.name(strike.To), lists.Either(targets == nil, "", " You could bomb "+some(t.names(targets))+"."))
	}
	for _, l := range strike.Ordered {
		switch {
		case l.kind == nil || l.kind.bombs:
		case l.kind.domain != air:
			return rules.Refuse("WC-9", "Only aircraft can bomb a factory.")
		default:
			if r := o.Breaks("WC-9", "%s cannot bomb a factory. Send bombers.", prose.Capitalise(l.kind.plural)); r != nil {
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
		shots := lists.Either(t.profile.FactoryFlak, len(exposed), t.profile.Shots(len(t.guns(t.power, z)), len(exposed)))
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
	flak := lists.Either(shots == 0, "There is no flak.", fmt.Sprintf("Flak fires %s, each hitting on a 1.", prose.Count(shots, "shot")))
	if shots > 0 && r.profileIn(r.options).FlakHasLowLuck() {
		flak = fmt.Sprintf("Flak fires %s, so %s.", prose.Count(shots, "shot"), shareOut(shots))
	}
	least, most := r.load(bomber, func() int { return 1 }), r.load(bomber, func() int { return battle.Faces })
	if r.profile.RaidsDamageFactories {
		return fmt.Sprintf("%s A bomber that gets through does %d to %d damage.", flak, least, most)
	}
	return fmt.Sprintf("%s A bomber that gets through costs %s %d to %s, but %s take more than %d.", flak, r.owner(r.at).name, least, r.cash(most),
		lists.Either(r.profile.RaidCapPerBomber, "none can", "together they cannot"), r.value(r.at))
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
	return lists.Either(r.profileIn(r.options).LowLuckRaids, lists.Either(die <= 3, 3, 4), die)
}

// load is what one bomber does (TE-7).
func (r *airRaid) load(bomber unit, roll func() int) int {
	t := r.armed(bomber.owner, bomber.kind)
	sum, top := 0, 0
	for range max(1, t.AttackDice) {
		blast := r.blast(roll())
		sum, top = sum+blast, max(top, blast)
	}
	bonus := lists.Either(r.profile.HeavyBombersBestDie && r.knows(bomber.owner, heavyBombers), 1, 0)
	return lists.Either(t.BestDie, top+bonus, sum)
}

func (r *airRaid) fire(s *sortie) {
	opening := rules.Ruling{Rule: "TE-3", Order: s.order.Number, Text: fmt.Sprintf("A rocket from %s ", r.name(s.rocket.Site)), Tags: []string{"rocket fired"}}
	r.strike(opening, r.blast(r.dice("TE-3", "rocket")()))
}

// brave takes bombers through the flak, and returns those that are left.
func (r *airRaid) brave(bombers []unit, shots int) []unit {
	fallen, luck := r.flak(r.exposed(bombers), shots, dice.Label{Rule: "WC-9", Seat: string(r.owner(r.at).seat), Place: r.name(r.at), Unit: "flak"})
	left := lists.Only(bombers, func(u unit) bool { return !slices.Contains(ids(fallen), u.id) })
	facts, _ := r.sink(r.at, fallen)
	text := fmt.Sprintf("%s raided the factory in %s. %s", spelt(bombers), r.name(r.at), lists.Either(shots == 0, "There was no flak.", r.shotDown(fallen, shots)))
	r.rule(rules.Ruling{Rule: "WC-9", Text: text, Luck: luck}, append(facts, engaged{Units: ids(left), Zone: r.name(r.at)})...)
	return left
}

func (r *airRaid) drop(bombers []unit) {
	if roll := r.dice("WC-9", "bombs"); len(bombers) > 0 {
		loads := lists.Each(bombers, func(u unit) int { return r.load(u, roll) })
		r.strike(rules.Ruling{Rule: "WC-9", Text: "The bombs ", Tags: []string{"factory bombed"}}, loads...)
	}
}

// strike finishes a ruling that names what struck, with the harm that it did.
func (r *airRaid) strike(ruling rules.Ruling, loads ...int) {
	z, victim := r.at, r.owner(r.at)
	counted := when(r.profileIn(r.options).LowLuckRaids, " Each die counts as 3 or 4 (LG-2).")
	total := lists.Sum(loads, func(n int) int { return lists.Either(r.profile.RaidCapPerBomber, min(n, r.value(z)), n) })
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
	name := s.name(r.at)
	return rules.Order{Text: fmt.Sprintf("REPAIR %v in %s", lists.Either[any](r.points == all, "all", r.points), name), Claims: []string{"repair " + name}, Places: []string{name}}
}

func (repair) stage() StepID { return PurchaseStep }

func (r repair) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	damage := int(t.grounds[r.at].damage)
	points := lists.Either(r.points == all, damage, r.points)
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
