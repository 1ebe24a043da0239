package area

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// engagement ties a battle to the units on the map.
type engagement struct {
	battle.Battle
	at          zone
	rule, title string
	// units holds those still in the battle, by Group.Key.
	units   [][]unit
	wayBack zone
	// before counts the rounds of an earlier battle that this one carries on.
	before int
	// sink returns the facts of a loss, and words for what else is lost by it.
	sink func([]unit) ([]rules.Fact, string)
	// LossTag, if set, returns the tag that the loss of a unit gives its round's ruling, or "".
	LossTag func(unit) string
	// Chances, if set, words the odds in a forecast.
	Chances func(battle.Odds) string
}

func (t *turn) engage(z zone, attackers, defenders []unit) *engagement {
	terms, _ := t.termsIn(z)
	e := &engagement{at: z, rule: "WC-2", title: t.name(z), wayBack: terms.to}
	e.sink = func(lost []unit) ([]rules.Fact, string) { return t.sink(z, lost) }
	ways := t.waysBack(z, attackers)
	if e.wayBack == nowhere || !slices.Contains(ways, e.wayBack) && (t.atSea(e.wayBack) != t.atSea(z) || !t.waived("WC-10")) {
		e.wayBack = append(ways, nowhere)[0]
	}
	e.Battle = battle.Battle{
		Profile: t.profileIn(t.options), AtSea: t.atSea(z), Retreat: terms.when, NoWayBack: e.wayBack == nowhere,
		Plans: map[rules.Seat]battle.Plan{},
	}
	describe := func(u unit) battle.Group {
		if _, known := e.Plans[u.owner.seat]; !known {
			e.Plans[u.owner.seat] = t.plan(u.owner, z)
		}
		if plan := e.Plans[u.owner.seat]; u.kind.Submarine && u.mission != travelling && plan.Submerge == battle.SubmergeAtOnce {
			plan.Submerge = battle.SubmergeIfHelpless // they were sent to fight
			e.Plans[u.owner.seat] = plan
		}
		return battle.Group{
			Type: t.armed(u.owner, u.kind), Owner: u.owner.seat,
			Loaded: u.laden || u.kind.Hold() > 0 && len(t.cargo(z, u)) > 0 || u.kind.Decks() > 0 && u.owner == t.power && t.hosts(z),
			BySea:  u.kind.Domain == battle.Land && u.from != nowhere && t.atSea(u.from),
		}
	}
	e.Attack, e.Defend = e.group(attackers, describe), e.group(defenders, describe)
	return e
}

func (t *turn) waived(rule string) bool {
	return slices.ContainsFunc(t.orders, func(o *filed) bool { return o.waives(rule) })
}

// hosts reports whether an ally's aircraft are in a sea zone.
func (t *turn) hosts(z zone) bool {
	return t.has(z, func(u unit) bool {
		return u.kind.Domain == battle.Air && u.owner != t.power && t.friends(t.power, u.owner)
	})
}

func (e *engagement) group(units []unit, describe func(unit) battle.Group) (groups []battle.Group) {
	for _, u := range units {
		like := describe(u)
		if i := slices.IndexFunc(groups, func(g battle.Group) bool { return sameTroops(g, like) }); i >= 0 {
			like.Type = groups[i].Type
		}
		i := slices.IndexFunc(groups, func(g battle.Group) bool { g.Count, g.Key = 0, 0; return g == like })
		if i < 0 {
			i, like.Key = len(groups), len(e.units)
			groups, e.units = append(groups, like), append(e.units, nil)
		}
		groups[i].Count++
		e.units[groups[i].Key] = append(e.units[groups[i].Key], u)
	}
	// Of like units, the one with the least movement left is lost first.
	for _, g := range groups {
		slices.SortStableFunc(e.units[g.Key], func(a, b unit) int { return a.left() - b.left() })
	}
	return groups
}

// sameTroops goes by name, since a technology makes a new Type each time.
func sameTroops(a, b battle.Group) bool { return a.Owner == b.Owner && a.Type.Name == b.Type.Name }

func (t *turn) support(e *engagement, ships []unit) {
	e.Bombard = e.group(ships, func(u unit) battle.Group { return battle.Group{Type: t.armed(u.owner, u.kind), Owner: u.owner.seat} })
}

// carryOn makes a battle the sequel of one that was broken off: the rounds count
// on, and a damaged ship stays damaged until it is all over (WC-2).
func (e *engagement) carryOn(earlier battle.Result) {
	e.before = earlier.Rounds
	if e.Retreat.AfterRound > 0 {
		e.Retreat.AfterRound = max(1, e.Retreat.AfterRound-e.before)
	}
	for side, groups := range [2][]battle.Group{battle.Attacker: e.Attack, battle.Defender: e.Defend} {
		for i, g := range groups {
			groups[i].Damage = 0
			for _, old := range earlier.Left[side] {
				if sameTroops(old, g) && old.Loaded == g.Loaded {
					groups[i].Damage += old.Damage
				}
			}
		}
	}
}

// take removes groups from the battle, and returns their units.
func (e *engagement) take(groups []battle.Group) (units []unit) {
	for _, g := range groups {
		units, e.units[g.Key] = append(units, e.units[g.Key][:g.Count]...), e.units[g.Key][g.Count:]
	}
	return units
}

func (e *engagement) present(groups []battle.Group) (units []unit) {
	for _, g := range groups {
		units = append(units, lo.Filter(e.units[g.Key], func(u unit, _ int) bool { return !u.kind.Factory })...)
	}
	return units
}

// sink destroys units, and with them their cargo (WC-6).
func (t *turn) sink(z zone, lost []unit) ([]rules.Fact, string) {
	if len(lost) == 0 {
		return nil, ""
	}
	cargo := t.units(z, func(u unit) bool { return u.aboard != 0 && slices.Contains(ids(lost), u.aboard) })
	if len(cargo) == 0 {
		return []rules.Fact{destroyed{Units: ids(lost), Zone: t.name(z)}}, ""
	}
	return []rules.Fact{destroyed{Units: ids(lost), Zone: t.name(z)}}, ", with " + spelt(cargo) + " aboard"
}

// forces names units by owner: "3 infantry of the USSR, and 1 fighter of the UK".
func forces(units []unit) string {
	var owners []*power
	for _, u := range units {
		owners = lists.Including(owners, u.owner)
	}
	return strings.Join(lo.Map(owners, func(pw *power, _ int) string {
		return spelt(lo.Filter(units, func(u unit, _ int) bool { return u.owner == pw })) + " of " + pw.name
	}), ", and ")
}

// fight plays a battle out. A rehearsal gives the odds, and takes it as won.
func (t *turn) fight(e *engagement) battle.Result {
	attackers, defenders := e.present(e.Attack), e.present(e.Defend)
	opening := rules.Ruling{Rule: e.rule, Text: fmt.Sprintf("%s: %s attacked %s.", e.title, forces(attackers), forces(defenders)), Tags: []string{"battle"}}
	o := t.lastSender(e.at)
	if o != nil {
		opening.Order = o.Number
	}
	if e.before == 0 {
		t.rule(opening, engaged{Units: ids(attackers), Zone: t.name(e.at)})
	}
	if t.rehearsing() {
		if t.explains && o != nil {
			o.remark("%s", t.forecast(e))
		}
		if e.RoundLimit == 0 {
			facts, _ := e.sink(lo.Filter(defenders, func(u unit, _ int) bool { return t.takesHits(u) }))
			t.do(facts...)
		}
		return battle.Result{Outcome: battle.Won, Takes: true}
	}
	t.rolled = true
	fight := e.Begin(func(d battle.Die) int {
		label := dice.Label{Rule: e.rule, Seat: string(d.Owner), Place: t.name(e.at), Round: e.before + d.Round, Unit: d.Unit, Index: d.Index}
		return t.resolution.Roll(label, battle.Faces)
	})
	for round := range fight.Rounds() {
		t.report(e, round)
	}
	if planes := t.guests(t.power, e.at); e.AtSea && len(planes) > 0 {
		t.rule(rules.Ruling{Rule: "WC-4", Text: forces(planes) + " went down with the carrier."}, destroyed{Units: ids(planes), Zone: t.name(e.at)})
	}
	return fight.Result()
}

// forecast gives the odds, as far as the attacker can know them.
func (t *turn) forecast(e *engagement) string {
	odds := e.Odds()
	chances := odds.String()
	if e.Chances != nil {
		chances = e.Chances(odds)
	}
	force := []string{brief(e.present(e.Attack))}
	if len(e.Bombard) > 0 {
		force = append(force, "bombarding with "+brief(e.present(e.Bombard)))
	}
	text := fmt.Sprintf("Odds in %s, with all your orders (%s against %s): %s.", t.name(e.at), joined(force...), brief(e.present(e.Defend)), chances)
	if !e.AtSea && battle.Percent(odds.Takes) != battle.Percent(odds.Attacker) {
		text += " You take it: " + battle.Percent(odds.Takes) + "."
	}
	return text + fmt.Sprintf(" Mean losses in %s: yours %.0f, theirs %.0f.", t.currency, odds.CostLost[battle.Attacker], odds.CostLost[battle.Defender])
}
