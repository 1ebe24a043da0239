package combat

import (
	"fmt"
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The odds of battles and landings. Those of a battle that no earlier die bears on are
// worked out by package battle. The rest are sampled.

// workInARuling is how much of a battle's Work takes as long as one unit of a sample's.
const workInARuling = 10_000

// What a sample counts in a zone.
const (
	won       = "won"
	taken     = "taken"
	ownLoss   = "own loss"
	enemyLoss = "enemy loss"
)

// figure keeps a raid's counts apart from those of a battle in the same zone.
func (e *Engagement) figure(t *core.Turn, what string) rules.Figure {
	return t.Figure(e.at, e.Rule+" "+what)
}

func isLandUnit(u state.Unit) bool { return u.Type.Domain == battle.Land }

// fightingBefore lists the zones whose fighting so far bears on an attack: its own, and
// those that the attackers came from, as troops do from a sea battle.
func fightingBefore(t *core.Turn, z state.Zone, attackers []state.Unit) []state.Zone {
	cameFrom := func(at state.Zone) bool {
		return slices.ContainsFunc(attackers, func(u state.Unit) bool { return u.From == at && u.Type.Domain != battle.Air })
	}
	return lo.Union(
		lo.FilterMap(t.Battles(), func(f core.Forecast, _ int) (state.Zone, bool) { return f.At, f.At == z || cameFrom(f.At) }),
		lo.FilterMap(t.Reactions, func(r core.Reaction, _ int) (state.Zone, bool) {
			return r.At, !t.Pos.Scenario.Board.IsSea(z) && t.Pos.Scenario.Board.IsSea(r.At) && cameFrom(r.At)
		}))
}

// mayNotArrive reports whether any of some attackers could be kept from their attack, by flak, by a defender's dice or by a condition.
func mayNotArrive(t *core.Turn, z state.Zone, attackers []state.Unit) bool {
	underFire := func(s core.Sortie) bool { return len(s.Crossed) > 0 && lo.Some(s.Units, state.IDs(attackers)) }
	conditional := func(o *core.ParsedOrder) bool { return o.IsConditional() && o.Step == core.CombatMoveStep }
	rolls := func(r core.Reaction) bool { return r.At == z && r.Defenders == nil }
	return slices.ContainsFunc(t.Sorties, underFire) || slices.ContainsFunc(t.Reactions, rolls) || slices.ContainsFunc(t.Orders, conditional)
}

func forecastBattle(t *core.Turn, e *Engagement) {
	attackers, defenders := e.Remaining(e.Attack), e.Remaining(e.Defend)
	f := core.Forecast{At: e.at, Mission: lo.FirstOrEmpty(attackers).Mission, Order: lastSender(t, e.at), Battle: true, After: fightingBefore(t, e.at, attackers)}
	odds := func(chance.Tally) (string, string) { return e.exactOdds(t) }
	if len(f.After) > 0 || e.Prey != "" || mayNotArrive(t, e.at, attackers) {
		f.Measure = func(end *core.Turn) { e.measure(end, attackers, defenders) }
		odds = func(tally chance.Tally) (string, string) { return e.sampledOdds(t, tally) }
	}
	reinforced := sync.OnceValue(func() []state.Unit { return e.reinforce(t) })
	f.Odds = func(tally chance.Tally) (string, string) {
		defenders := slices.Concat(defenders, reinforced())
		force := []string{state.Abbreviate(attackers)}
		if len(e.Bombard) > 0 {
			force = append(force, "bombarding with "+state.Abbreviate(e.Remaining(e.Bombard)))
		}
		short, chances := odds(tally)
		text := fmt.Sprintf("Odds in %s, with all your orders (%s against %s)%s", t.Pos.Scenario.Board.Name(e.at), prose.Commas(force...), state.Abbreviate(defenders), chances)
		return short, prose.Join(" ", text, retreatWarning(e))
	}
	t.Forecasts = append(t.Forecasts, f)
}

// reinforce adds the defenders that would fly in by the default standing orders, and returns them.
func (e *Engagement) reinforce(t *core.Turn) (more []state.Unit) {
	for _, r := range t.Reactions {
		if r.At == e.at && r.Defenders != nil {
			more = append(more, r.Defenders()...)
		}
	}
	e.Defend = append(e.Defend, e.group(more, func(u state.Unit) battle.Group { return describe(t, e.at, u) })...)
	return more
}

// canTake is false at sea, in friendly land, and for aircraft alone.
func (e *Engagement) canTake() bool {
	return !e.AtSea && !e.relief && slices.ContainsFunc(e.Remaining(e.Attack), isLandUnit)
}

// leftUndecided reports whether the profile's limit on rounds holds, and not one of the battle's own.
func (e *Engagement) leftUndecided() bool { return e.RoundLimit == 0 && e.LastRound() > 0 }

func (e *Engagement) exactOdds(t *core.Turn) (short, text string) {
	odds := e.Odds()
	headline := odds.Percent(lo.Ternary(e.canTake(), odds.Takes, odds.Attacker))
	switch text = ": " + odds.String() + "."; {
	case !e.AtSea && !e.relief && !e.canTake():
		text += " Aircraft alone cannot take it."
	case headline != odds.Percent(odds.Attacker):
		text += " You take it: " + headline + "."
	}
	if e.leftUndecided() && odds.BothStay > 0 {
		text += fmt.Sprintf(" Undecided after %s: %s.", prose.Count(e.LastRound(), "round"), odds.Percent(odds.BothStay))
	}
	return chance.Short(headline), text + " " + meanLosses(t, odds.CostLost[battle.Attacker], odds.CostLost[battle.Defender])
}

func meanLosses(t *core.Turn, own, enemy float64) string {
	return fmt.Sprintf("Mean losses in %s: yours %.0f, theirs %.0f.", t.Pos.Scenario.Currency, own, enemy)
}

// measure goes by the position, since the battle may never have been fought.
func (e *Engagement) measure(end *core.Turn, attackers, defenders []state.Unit) {
	own, enemy := lostOf(end.Pos, attackers), lostOf(end.Pos, defenders)
	end.Resolution.Count(e.figure(end, ownLoss), price(own))
	end.Resolution.Count(e.figure(end, enemyLoss), price(enemy))
	if len(enemy) == len(defenders) && len(own) < len(attackers) {
		end.Resolution.Count(e.figure(end, won), 1)
	}
	countIfTaken(end, e.at)
}

// lostOf passes over what only stands in for a unit, as in a raid.
func lostOf(p *state.Position, units []state.Unit) []state.Unit {
	return lo.Filter(units, func(u state.Unit, _ int) bool { _, at := p.Find(u.ID); return u.ID > 0 && at == state.Nowhere })
}

func price(units []state.Unit) int {
	return lo.SumBy(units, func(u state.Unit) int { return u.Type.Cost })
}

func countIfTaken(end *core.Turn, z state.Zone) {
	if !end.Pos.Scenario.Board.IsSea(z) && end.Pos.Friends(end.Power, end.Pos.Owner(z)) {
		end.Resolution.Count(end.Figure(z, taken), 1)
	}
}

func (e *Engagement) sampledOdds(t *core.Turn, tally chance.Tally) (short, text string) {
	goal, figure, own := "win", e.figure(t, won), tally.Mean(e.figure(t, ownLoss))
	losses := meanLosses(t, own, tally.Mean(e.figure(t, enemyLoss)))
	switch {
	case e.Prey != "":
		goal, figure = "sink a "+e.Prey, t.Figure(e.at, e.Prey)
		losses = fmt.Sprintf("On average you sink %.1f, and lose %.0f %s.", tally.Mean(figure), own, t.Pos.Scenario.Currency)
	case e.canTake():
		goal, figure = "take it", t.Figure(e.at, taken)
	}
	estimate := tally.Any(figure)
	return estimate.Short(), ". " + prose.Join(" ", estimate.Of(goal), allowance(t, e.at), losses)
}

// allowance names the earlier fighting that a zone's odds allow for.
func allowance(t *core.Turn, z state.Zone) string {
	forecasts := lo.Filter(t.Forecasts, func(f core.Forecast, _ int) bool { return f.At == z })
	zones := lo.Without(lo.Uniq(lo.FlatMap(forecasts, func(f core.Forecast, _ int) []state.Zone { return f.After })), z)
	if len(zones) == 0 {
		return ""
	}
	return "That allows for the battle in " + prose.And(t.Pos.Scenario.Board.Names(zones)) + "."
}

// forecastLanding is for a territory with no defender, if a sea battle may keep the troops from it.
func forecastLanding(t *core.Turn, z state.Zone, troops []state.Unit) {
	after := fightingBefore(t, z, troops)
	if len(after) == 0 {
		return
	}
	t.Forecasts = append(t.Forecasts, core.Forecast{
		At: z, Mission: troops[0].Mission, Order: lastSender(t, z), After: after,
		Measure: func(end *core.Turn) { countIfTaken(end, z) },
		Odds: func(tally chance.Tally) (string, string) {
			estimate := tally.Any(t.Figure(z, taken))
			return estimate.Short(), prose.Join(" ", "Nothing defends "+t.Pos.Scenario.Board.Name(z)+".", estimate.Of("take it"), allowance(t, z))
		},
	})
}
