package present

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// odds answers "Ukraine", for the attack on file, or "3 inf, 1 art against Ukraine"
// or "... against 4 inf", for any other.
func (p *Presenter) odds(b rules.SeatContext, w syntax.Words) ([]view.Section, error) {
	force, target, against := w.Around("against", "vs", "v", "versus", "attacking", "on")
	if where, with, found := w.Around("with"); found && !against {
		force, target, against = with, where, true
	}
	if !against {
		return p.oddsOnFile(b, w)
	}
	attack, err := p.readAttackers(force)
	if err != nil {
		return nil, err
	}
	t := core.NewDryRun(p.registry, p.pos, b)
	imagined := func(list []state.Lot, pw *state.Power) (units []state.Unit) {
		for _, l := range list {
			units = append(units, slices.Repeat([]state.Unit{{ID: -1, Type: l.Type, Owner: pw, TurnState: state.NewTurnState()}}, l.Count)...)
		}
		return units
	}
	defence, err := phrase.ReadCounted(p.pos.Scenario, target)
	defenders := imagined(defence, p.pos.Scenario.Neutral)
	var z state.Zone
	if err == nil {
		naval := slices.ContainsFunc(append(defence, attack...), func(l state.Lot) bool { return l.Type.Domain == battle.Sea })
		z = state.Zone(max(0, slices.IndexFunc(slices.Collect(p.pos.Scenario.Board.Zones), func(z state.Zone) bool { return p.pos.Scenario.Board.IsSea(z) == naval })))
	} else if place, notPlace := phrase.ReadZone(p.pos.Scenario, target); notPlace == nil {
		z, defenders = place, p.pos.Units(place, func(u state.Unit) bool { return !t.Pos.SameSide(t.Power, u.Owner) && u.Aboard == 0 })
	} else {
		if strings.ContainsAny(target.String(), "0123456789") {
			return nil, err
		}
		return nil, notPlace
	}
	outOfPlace := battle.Sea
	if p.pos.Scenario.Board.IsSea(z) {
		outOfPlace = battle.Land
	}
	attackers := imagined(attack, t.Power)
	if slices.ContainsFunc(slices.Concat(attackers, defenders), func(u state.Unit) bool { return u.Type.Domain == outOfPlace }) {
		return nil, rules.Refuse("", "Ships and land units do not meet in one battle. For a landing with its bombardment, CHECK the orders.")
	}
	e := combat.Engage(t, z, attackers, defenders)
	e.Retreat = battle.Retreat{}
	odds := e.Odds()
	return compose.SectionIfAny("Odds", compose.Text("%s against %s, to the end: %s.", state.NameUnits(attackers), state.NameUnits(e.Remaining(e.Defend)), odds), compose.Table([]string{"Side", "Wins", "Units lost", p.pos.Scenario.Currency + " lost"}, [][]string{
		compose.Row("Attacker", finePercent(odds, odds.Attacker), fmt.Sprintf("%.1f", odds.UnitsLost[battle.Attacker]), fmt.Sprintf("%.0f", odds.CostLost[battle.Attacker])),
		compose.Row("Defender", finePercent(odds, odds.Defender), fmt.Sprintf("%.1f", odds.UnitsLost[battle.Defender]), fmt.Sprintf("%.0f", odds.CostLost[battle.Defender])),
	})), nil
}

// finePercent gives tenths of a point, unless those would make a doubt look certain.
func finePercent(odds battle.Odds, figure float64) string {
	if text := fmt.Sprintf("%.1f%%", 100*figure); text != "0.0%" && text != "100.0%" {
		return text
	}
	return odds.Percent(figure)
}

// readAttackers reads "3 inf from Hungary, 2 tanks from Austria". Where they come from makes no difference.
func (p *Presenter) readAttackers(w syntax.Words) ([]state.Lot, error) {
	var counted syntax.Words
	for _, item := range w.Items() {
		units, origin, hasOrigin := item.Around("from")
		if _, err := phrase.ReadZone(p.pos.Scenario, origin); hasOrigin && err != nil {
			return nil, err
		}
		counted = slices.Concat(counted, units, syntax.Words{syntax.Comma})
	}
	return phrase.ReadCounted(p.pos.Scenario, counted)
}

func (p *Presenter) oddsOnFile(b rules.SeatContext, w syntax.Words) ([]view.Section, error) {
	z, err := phrase.ReadZone(p.pos.Scenario, w)
	if err != nil {
		return nil, rules.Refuse("", "%v Ask for ODDS and a place that you attack, or as in ODDS 3 infantry, 1 tank against 4 infantry.", err)
	}
	if p.pos.Scenario.PowerOf(b.Seat) != nil {
		t := play.DryRunOnFile(p.registry, p.pos, b, false)
		odds := play.Odds(p.pos, t)
		if blocks := lo.FilterMap(t.Forecasts, func(f core.Forecast, _ int) (block view.Block, here bool) {
			if here = f.At == z; here {
				_, block.Text = odds(f)
			}
			return block, here
		}); len(blocks) > 0 {
			return compose.SectionIfAny("Odds", append(blocks, view.Block{Text: chance.Assumption})...), nil
		}
	}
	return nil, rules.Refuse("", "Your orders on file start no battle in %s. To try one, ask as in ODDS 3 infantry, 1 tank against %[1]s.", p.pos.Scenario.Board.Name(z))
}
