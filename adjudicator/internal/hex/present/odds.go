package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// odds works out an attack after the reader's orders on file. A unit that is not
// then next to the hex is supposed to have moved up, or to land there.
func (pr *Presenter) odds(words syntax.Words) ([]view.Section, error) {
	p := pr.Pos
	where, who, _ := words.Trim("attack", "on").Cut(order.WithWords...)
	target, err := p.Map.FindHex(where.Trim(order.ToWords...).String())
	if err != nil {
		return nil, rules.Refuse("", "%s Ask like this: ODDS place with unit, unit.", err)
	}
	var lastKnown string
	if p.LastKnownAt(target) != "" { // the odds are against what was last seen
		presumed := *pr
		presumed.Pos = p.Presumed(state.MaxTurns, target)
		pr, p, lastKnown = &presumed, presumed.Pos, p.DescribeOutOfSight(target)
	}
	attacker, found := lo.Find(p.Scenario.Sides[:], func(s *state.Side) bool { return p.Occupies(s.Enemy, target) })
	if !found && p.OutOfSight(target) {
		return nil, rules.Refuse("FW-6", "%s is out of sight, and you know of no enemy there. You can attack it all the same.", p.Map.Label(target))
	}
	if found && p.Hides(attacker) {
		return nil, rules.Refuse("FW-4", "With fog there are odds only for your own attacks.")
	}
	if !found {
		return nil, rules.Refuse("HX-6", "There is no unit in %s to attack.", p.Map.Label(target))
	}
	t := pr.beforeMovement(attacker)
	units, err := readAttackers(t, who.Trim("advance"), target)
	if err != nil {
		return nil, err
	}
	if answer := pr.oddsOnFile(attacker, target, units); answer != nil {
		return answer, nil
	}
	if len(units) == 0 {
		return nil, rules.Refuse("", "Name the attackers: ODDS %s with unit, unit. %s", p.Map.Name(target), core.WhoCouldAttack(t, target))
	}
	assumptions, err := pr.bringUp(t, units, target)
	if err != nil {
		return nil, err
	}
	b, odds := core.Suppose(t, pr.context, target, units)
	if len(b.Landings) > 0 {
		assumptions = append(assumptions, "That is if the landing arrives: CHECK the orders for the odds with the voyage.")
	} else if b.Hopeless && t.KnowsDefenders(b) {
		assumptions = append(assumptions, "Those odds are too low for the attack to be allowed (HX-6).")
	}
	return oddsAnswer(t, b, prose.Join(" ", odds, lastKnown, strings.Join(assumptions, " "))), nil
}

// oddsOnFile gives the odds of the reader's orders, if those attack the hex with any units that are named.
func (pr *Presenter) oddsOnFile(attacker *state.Side, target terrain.Place, named []*state.Unit) []view.Section {
	if attacker != pr.reader {
		return nil
	}
	t := pr.registry.DryRun(pr.Pos, attacker, pr.context.Options, pr.context.Orders, core.AfterCombat)
	f, found := lo.Find(t.Forecasts, func(f core.Forecast) bool {
		return f.At == target && f.Battle != nil && (len(named) == 0 || lo.ElementsMatch(named, f.Battle.Attackers))
	})
	if !found {
		return nil
	}
	_, odds := f.Odds(core.Sample(pr.Pos, pr.context, t))
	return oddsAnswer(t, *f.Battle, odds)
}

func oddsAnswer(t *core.Turn, b core.Battle, odds string) []view.Section {
	return []view.Section{compose.Section("Odds at "+t.Map.Label(b.Target), view.Block{Text: core.Describe(t, b) + " " + odds},
		resultTable(t.Pos, b), view.Block{Text: "The table is for the column above. " + chance.Assumption})}
}

func resultTable(p *state.Position, b core.Battle) view.Block {
	var rows [][]string
	for die := 1; die <= state.Faces; die++ {
		r := b.Result(p, die)
		defenders := strconv.Itoa(r.Defender)
		if r.Retreat {
			defenders += ", and retreat"
		}
		rows = append(rows, []string{strconv.Itoa(die), strconv.Itoa(r.Attacker), defenders})
	}
	return compose.Table([]string{"Roll", "Attackers lose", "Defenders lose"}, rows)
}

// readAttackers reads the units of an ODDS. As in an attack, a group stands
// for those that the orders on file leave next to the hex (ET-14).
func readAttackers(t *core.Turn, who syntax.Words, target terrain.Place) (units []*state.Unit, err error) {
	groups, who := t.Parser().Groups(who)
	if len(who) > 0 {
		if units, err = t.Parser().Units(who); err != nil {
			return nil, err
		}
	}
	if len(groups) == 0 {
		return units, nil
	}
	moved := core.AfterMoves(t)
	for _, g := range groups {
		units = append(units, lo.Filter(g.Units, func(u *state.Unit, _ int) bool { return core.CanJoin(moved, u, target) })...)
	}
	if len(units) == 0 {
		return nil, rules.Refuse("ET-14", "No unit of %s ends its move next to %s. %s", groups[0].Name, t.Map.Label(target), core.WhoCouldAttack(t, target))
	}
	return lo.Uniq(units), nil
}

// bringUp puts units where they could attack from, and says what it assumed.
// A unit whose move on file brings it next to the hex attacks from there.
func (pr *Presenter) bringUp(t *core.Turn, units []*state.Unit, target terrain.Place) (assumptions []string, err error) {
	moved, f := core.AfterMoves(t), t.Front()
	attackHexes := func(u *state.Unit) []terrain.Place {
		if !t.Pos.OnMap(u) {
			return nil
		}
		return t.Map.AttackHexes(u.Kind, target, t.Destinations(u, f))
	}
	for _, u := range units {
		var steps []string
		for _, bring := range pr.hooks.BringUp {
			if len(attackHexes(u)) == 0 {
				steps = append(steps, bring(t, u, target))
			}
		}
		if hexes := attackHexes(u); len(hexes) > 0 {
			from := moved.Pos.At(u)
			if !slices.Contains(hexes, from) {
				from = hexes[0]
			}
			if from != t.Pos.At(u) {
				steps = append(steps, "move to "+t.Map.Name(from))
			}
			t.Pos.Piece(u).At = from
		} else if !core.CanAttack(t, u, target) {
			return nil, rules.Refuse("HX-6", "%s cannot get to attack %s this turn. STATUS %s shows what it can do.", u.Name, t.Map.Label(target), u.Name)
		}
		if steps = lo.Compact(steps); len(steps) > 0 {
			assumptions = append(assumptions, fmt.Sprintf("%s is taken to %s.", u.Name, prose.And(steps)))
		}
	}
	return assumptions, nil
}
