package combat

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/rules"
)

// Engagement ties a battle to the units on the map.
type Engagement struct {
	battle.Battle
	at          state.Zone
	Rule, Title string
	// units holds those still in the battle, by Group.Key.
	units [][]state.Unit
	// joined has both sides' units as the battle began.
	joined []state.Unit
	// wayBack is where a retreat goes, and ways where one could.
	wayBack state.Zone
	ways    []state.Zone
	// refuges is where each side's submarines go, if they withdraw and do not dive.
	refuges [2]state.Zone
	// hits has what each unit has survived in this battle, by its id.
	hits map[int]int
	// earlier is the battle that this one carries on, if any.
	earlier battle.Result
	// barrage is set if only the attacker fires, and only once (SU-5).
	barrage bool
	// relief is set in a territory that the mover would not take by winning (ZN-3).
	relief bool
	// questioned is set once a question has been put, and so a round may have been told already.
	questioned bool
	// Sink returns the facts of a loss, and words for what else is lost by it.
	Sink func([]state.Unit) ([]rules.Fact, string)
	// LossTag, if set, returns the tag that the loss of a unit gives its round's ruling, or "".
	LossTag func(state.Unit) string
	// Prey, if set, is what the attack is meant to sink, in place of winning. Sink
	// then counts each that is lost, under that name.
	Prey string
}

// Engage sets up a battle in a zone, with each power's standing orders. It rolls nothing.
func Engage(t *core.Turn, z state.Zone, attackers, defenders []state.Unit) *Engagement {
	e := &Engagement{at: z, Rule: "WC-2", Title: t.Pos.Scenario.Board.Name(z), ways: WaysBack(t, z, attackers), joined: slices.Concat(attackers, defenders)}
	e.Sink = func(lost []state.Unit) ([]rules.Fact, string) { return Sink(t, z, lost) }
	e.followOrders(t)
	e.Profile, e.AtSea, e.NoWayBack = t.Pos.Scenario.ProfileIn(t.Options), t.Pos.Scenario.Board.IsSea(z), e.wayBack == state.Nowhere
	if e.Supports = t.Registry.Supports(t.Pos); e.AtSea && e.Profile.SubmarinesWithdraw {
		e.refuges = [2]state.Zone{battle.Attacker: e.wayBack, battle.Defender: refugeFrom(t, z, attackers)}
		e.NowhereToWithdraw = [2]bool{e.refuges[0] == state.Nowhere, e.refuges[1] == state.Nowhere && !e.Profile.CorneredSubmarinesDive}
	}
	here := func(u state.Unit) battle.Group { return describe(t, z, u) }
	e.Attack, e.Defend = e.group(attackers, here), e.group(defenders, here)
	return e
}

// describe makes a group of one unit. The zone is nowhere for one that only fires into the battle.
func describe(t *core.Turn, z state.Zone, u state.Unit) battle.Group {
	g := battle.Group{Type: t.Pos.WithTechnologies(u.Owner, u.Type), Owner: u.Owner.Seat}
	for _, change := range lo.Ternary(u.Owner == t.Power, nil, t.Registry.Hooks.Defences) {
		g.Type = change(t, u, g.Type)
	}
	if z != state.Nowhere {
		g.Loaded = u.Laden || u.Hold() > 0 && len(t.Pos.Cargo(z, u)) > 0 || u.Type.Decks() > 0 && u.Owner == t.Power && hasAlliedAircraft(t, z)
		g.BySea = u.Type.Domain == battle.Land && u.From != state.Nowhere && t.Pos.Scenario.Board.IsSea(u.From)
		g.Dropped = u.Mission == state.Jumping
		g.Bonus = t.Pos.Scenario.Board.Sites[z].Bonus(u.Type, lo.Ternary(u.Owner == t.Power, battle.Attacker, battle.Defender))
	}
	return g
}

// InTheAir makes the battle one of aircraft, for so many rounds, at their values for that (AD-2).
func (e *Engagement) InTheAir(rule string, rounds int) {
	e.Rule, e.Title, e.RoundLimit, e.Retreat, e.Supports = rule, "Over "+e.Title, rounds, battle.Retreat{}, []battle.Support{}
	for _, groups := range [][]battle.Group{e.Attack, e.Defend} {
		for i, g := range groups {
			t := *g.Type
			t.Attack, t.Defence, t.AttackDice, t.DefenceDice = t.AirAttack, t.AirDefence, 1, 1
			groups[i].Type, groups[i].Bonus = &t, 0
		}
	}
}

// AsBarrage makes the battle one round of fire by munitions, to which nothing replies (SU-5).
func (e *Engagement) AsBarrage(rule string) {
	e.Rule, e.Title, e.RoundLimit, e.Retreat, e.Supports, e.barrage = rule, "Barrage on "+e.Title, 1, battle.Retreat{}, []battle.Support{}, true
	for _, groups := range [][]battle.Group{e.Attack, e.Defend} {
		for i, g := range groups {
			t := *g.Type
			t.Facility, t.AntiAircraft, t.Defence = false, false, 0
			groups[i].Type, groups[i].Bonus = &t, lo.Ternary(t.Munition, g.Bonus, 0)
		}
	}
}

// followOrders takes the terms of retreat and the plans from the orders and standing orders in force.
func (e *Engagement) followOrders(t *core.Turn) {
	terms, _ := retreatTermsIn(t, e.at)
	e.Retreat, e.wayBack, e.Plans = terms.When, terms.To, map[rules.Seat]battle.Plan{}
	if e.Retreat.If != nil {
		e.Retreat.Earlier = &e.earlier
	}
	if e.Retreat.AfterRound > 0 {
		e.Retreat.AfterRound = max(1, e.Retreat.AfterRound-e.earlier.Rounds)
	}
	if board := t.Pos.Scenario.Board; e.wayBack == state.Nowhere || !slices.Contains(e.ways, e.wayBack) && (board.IsSea(e.wayBack) != board.IsSea(e.at) || !t.AnyOrderWaives("WC-10")) {
		e.wayBack = lo.FirstOr(e.ways, state.Nowhere)
	}
	for _, u := range e.joined {
		plan, known := e.Plans[u.Owner.Seat]
		if !known {
			plan = battlePlan(t, u.Owner, e.at)
		}
		if u.Type.Submarine && u.Mission != state.Travelling && plan.Submerge == battle.SubmergeAtOnce {
			plan.Submerge = battle.SubmergeIfHelpless // they were sent to fight
		}
		e.Plans[u.Owner.Seat] = plan
	}
}

// hasAlliedAircraft reports whether an ally's aircraft are in a sea zone.
func hasAlliedAircraft(t *core.Turn, z state.Zone) bool {
	return t.Pos.Has(z, func(u state.Unit) bool {
		return u.Type.Domain == battle.Air && u.Owner != t.Power && t.Pos.Friends(t.Power, u.Owner)
	})
}

func (e *Engagement) group(units []state.Unit, describe func(state.Unit) battle.Group) (groups []battle.Group) {
	for _, u := range units {
		like := describe(u)
		if i := slices.IndexFunc(groups, func(g battle.Group) bool { return sameTroops(g, like) }); i >= 0 {
			like.Type = groups[i].Type
		}
		i := slices.IndexFunc(groups, func(g battle.Group) bool { g.Count, g.Damage, g.Key = 0, 0, 0; return g == like })
		if i < 0 {
			i, like.Key = len(groups), len(e.units)
			groups, e.units = append(groups, like), append(e.units, nil)
		}
		groups[i].Count, groups[i].Damage = groups[i].Count+1, groups[i].Damage+u.Hits()
		e.units[groups[i].Key] = append(e.units[groups[i].Key], u)
	}
	// Of like units, the one with the least movement left is lost first.
	for _, g := range groups {
		slices.SortStableFunc(e.units[g.Key], func(a, b state.Unit) int { return a.MovesLeft() - b.MovesLeft() })
	}
	return groups
}

// sameTroops goes by name, since a technology makes a new Type each time.
func sameTroops(a, b battle.Group) bool { return a.Owner == b.Owner && a.Type.Name == b.Type.Name }

// Continue makes a battle the sequel of one that was broken off: the rounds count
// on, and a damaged ship stays damaged until it is all over (WC-2).
func (e *Engagement) Continue(t *core.Turn, earlier battle.Result) {
	e.earlier = earlier
	e.followOrders(t)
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
func (e *Engagement) take(groups []battle.Group) (units []state.Unit) {
	for _, g := range groups {
		units, e.units[g.Key] = append(units, e.units[g.Key][:g.Count]...), e.units[g.Key][g.Count:]
	}
	return units
}

// Remaining lists the units that are left of some groups, apart from facilities.
func (e *Engagement) Remaining(groups []battle.Group) (units []state.Unit) {
	for _, g := range groups {
		units = append(units, lo.Filter(e.units[g.Key], func(u state.Unit, _ int) bool { return e.barrage || !u.Type.IsFacility() })...)
	}
	return units
}

// Sink destroys units, and with them their cargo (WC-6).
func Sink(t *core.Turn, z state.Zone, lost []state.Unit) ([]rules.Fact, string) {
	if len(lost) == 0 {
		return nil, ""
	}
	cargo := t.Pos.Units(z, func(u state.Unit) bool { return u.Aboard != 0 && slices.Contains(state.IDs(lost), u.Aboard) })
	facts := []rules.Fact{state.Destroyed{Units: state.IDs(lost), Zone: t.Pos.Scenario.Board.Name(z)}}
	for _, note := range t.Registry.Hooks.Losses {
		facts = append(facts, note(t, slices.Concat(lost, cargo))...)
	}
	if len(cargo) == 0 {
		return facts, ""
	}
	return facts, ", with " + state.NameUnits(cargo) + " aboard"
}

// Fight plays a battle out. A dry run makes a forecast, and takes it as won.
func Fight(t *core.Turn, e *Engagement) battle.Result {
	attackers, defenders := e.Remaining(e.Attack), e.Remaining(e.Defend)
	opening := rules.Ruling{Rule: e.Rule, Text: fmt.Sprintf("%s: %s attacked %s.", e.Title, state.NameForces(attackers), state.NameForces(defenders)), Tags: []string{"battle"}}
	o := lastSender(t, e.at)
	if o != nil {
		opening.Order = o.Number
	}
	if e.earlier.Rounds == 0 {
		t.Rule(opening, state.Engaged{Units: state.IDs(attackers), Zone: t.Pos.Scenario.Board.Name(e.at)})
	}
	if t.IsDryRun() {
		forecastBattle(t, e)
		if e.RoundLimit == 0 {
			facts, _ := e.Sink(lo.Filter(defenders, func(u state.Unit, _ int) bool { return t.Pos.Scenario.TakesHits(u.Type) }))
			t.Do(facts...)
		}
		return battle.Result{Outcome: battle.Won, Takes: true}
	}
	t.Rolled = true
	fight := e.Begin(func(d battle.Die) int {
		label := dice.Label{Rule: e.Rule, Seat: string(d.Owner), Place: t.Pos.Scenario.Board.Name(e.at), Round: e.earlier.Rounds + d.Round, Unit: d.Unit, Index: d.Index}
		return t.Resolution.Roll(label, battle.Faces)
	})
	if t.Asker != nil {
		fight.Chooser = &questioner{turn: t, engagement: e, fight: fight}
	}
	for round := range fight.Rounds() {
		reportRound(t, e, round)
	}
	if e.AtSea {
		SettleGuests(t, e.at)
	}
	result := fight.Result()
	t.Resolution.AddWork(fight.Work() / workInARuling)
	if result.Outcome == battle.Won {
		t.Resolution.Count(e.figure(t, won), 1)
	}
	return result
}
