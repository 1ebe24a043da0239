package forum

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// findRaids turns moves into BOMB, since TripleA writes a raid as any other
// move, and tells only under "Combat" what it was (WC-9).
func (t *PostedTurn) findRaids() {
	for z := range t.Turn.Pos.Scenario.Board.Zones {
		if _, fought := t.findResult(Battle, z); fought && t.Turn.Pos.Scenario.Board.IsSea(z) {
			t.stayAndFight(z)
		} else if !t.Turn.Pos.Scenario.Board.IsSea(z) && t.Turn.Pos.Foreign(t.Turn.Power, z) {
			t.findRaid(z)
		}
	}
}

// arrivals lists the lines that move units to a zone before the dice.
func (t *PostedTurn) arrivals(z state.Zone) []*PostLine {
	return lo.Filter(t.Lines, func(l *PostLine, _ int) bool { m, ok := l.Move(); return ok && m.To == z && m.Timing == movement.Early })
}

func (t *PostedTurn) findRaid(z state.Zone) {
	arrivals := t.arrivals(z)
	_, raided := t.findResult(Raid, z)
	afterBattle, fought := t.findResult(Battle, z)
	if !raided && (fought || !t.mustBeRaid(z, arrivals)) {
		return
	}
	var fighting []state.Lot
	if fought && len(afterBattle) > 0 && afterBattle[0].Kind == Attackers {
		fighting, _ = phrase.ReadLots(t.Turn.Pos.Scenario, listOf(afterBattle[0], afterBattle[0].Rest)) // if it cannot be read, every bomber raids
	}
	for _, l := range arrivals {
		attack, _ := l.Move()
		raid, sent := attack, attack.Lots
		attack.Lots, raid.Lots, raid.Mission = nil, nil, state.Bombing
		for _, group := range sent {
			// With no battle there every aircraft goes with the raid, to be refused rather than attack alone.
			n := 0
			if group.Type.Bombing || group.Type.Escorts {
				n = min(group.Count, state.CountOf(fighting, group.Type))
			} else if fought || group.Type.Domain != battle.Air {
				n = group.Count
			}
			attack.Lots, raid.Lots = append(attack.Lots, state.Lot{Type: group.Type, Count: n}), append(raid.Lots, state.Lot{Type: group.Type, Count: group.Count - n})
			if i := slices.IndexFunc(fighting, func(f state.Lot) bool { return f.Type == group.Type }); i >= 0 {
				fighting[i].Count -= n
			}
		}
		l.Commands = nil
		for _, m := range []movement.Move{attack, raid} {
			if m.Lots = lo.Filter(m.Lots, func(l state.Lot, _ int) bool { return l.Count > 0 }); len(m.Lots) > 0 {
				l.Commands = append(l.Commands, m)
			}
		}
	}
	if t.Turn.Pos.Scenario.HasBases() {
		t.aimRaids(z, arrivals)
	}
}

// mustBeRaid judges the moves to a territory of which the post has no result, and says so where it has had to guess.
func (t *PostedTurn) mustBeRaid(z state.Zone, arrivals []*PostLine) bool {
	targets, name := t.Turn.Pos.Targets(z, nil), t.Turn.Pos.Scenario.Board.Name(z)
	sent := lo.FlatMap(arrivals, func(l *PostLine, _ int) []state.Lot { m, _ := l.Move(); return m.Lots })
	switch {
	case len(targets) == 0 || !flies(sent) || !state.HasType(sent, func(k *state.UnitType) bool { return k.Bombing }):
	case targets[0].Type.Factory && !state.HasType(sent, func(k *state.UnitType) bool { return !k.Bombing || !k.MayBomb(targets[0].Type) }):
		arrivals[0].note = fmt.Sprintf("Only bombers go to %s, and the post has no battle there, so they raid its factory. "+
			"To attack its units instead, write that line as an ATTACK.", name)
		return true
	case t.Turn.Pos.Scenario.HasBases():
		arrivals[0].note = fmt.Sprintf(`Only aircraft go to %s, and the post has no raid there, so they attack its units. To raid instead, write "BOMB %s with" in place of their lines.`,
			name, combat.NameTarget(t.Turn.Pos.Scenario, targets[len(targets)-1].Type, z))
	}
	return false
}

// stayAndFight orders a battle at sea that no move brings about, and that the
// ships there could have avoided (WC-8).
func (t *PostedTurn) stayAndFight(z state.Zone) {
	if t.Turn.Pos.AfterDice && t.Turn.Power == t.Turn.Pos.Mover || len(t.arrivals(z)) > 0 || len(t.Turn.Pos.UnitsOf(t.Turn.Power, z)) == 0 || !t.Turn.Pos.HasFoes(t.Turn.Power, z) {
		return
	}
	rest, _ := t.findResult(Battle, z)
	t.Lines[len(t.Lines)-len(rest)-1].Commands = []core.Command{combat.AttackOrder{At: z, Terms: combat.RetreatTerms{To: state.Nowhere}}}
}

// refuseUnaimedRockets answers each loss to a rocket whose target the mail does not name (TE-3).
func (t *PostedTurn) refuseUnaimedRockets() {
	losses := lo.Filter(t.Lines, func(l *PostLine, _ int) bool { return l.Kind == RocketLoss })
	if len(losses) == 0 || t.Turn.Pos.AfterDice && t.Turn.Power == t.Turn.Pos.Mover {
		return
	}
	targets := t.rocketTargets()
	for _, l := range losses {
		victim, _ := t.Turn.Pos.Scenario.PowerIndex.Exact(l.Rest)
		if i := slices.IndexFunc(targets, func(z state.Zone) bool { return t.Turn.Pos.Owner(z) == victim }); i >= 0 {
			targets = slices.Delete(targets, i, i+1)
		} else {
			l.Err = rules.Refuse("TE-3", `The post does not say which factory the rocket was fired at. Write "ROCKET" and the place instead of this line.`)
		}
	}
}

// rocketTargets lists where the post and the typed lines fire rockets.
func (t *PostedTurn) rocketTargets() (targets []state.Zone) {
	posted := lo.Map(t.Lines, func(l *PostLine, _ int) string { return l.typed })
	for _, line := range append(posted, lo.Map(t.mail, func(l rules.MailLine, _ int) string { return l.Text })...) {
		if commands, err := parse.Commands(t.Turn.Registry, t.Turn.Power, line); err == nil && len(commands) == 1 {
			if r, ok := commands[0].(combat.Rocket); ok {
				targets = lists.AppendUnique(targets, r.Target)
			}
		}
	}
	return targets
}
