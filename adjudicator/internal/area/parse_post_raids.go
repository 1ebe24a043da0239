package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// findRaids turns moves into BOMB, since TripleA writes a raid as any other
// move, and tells only under "Combat" what it was (WC-9).
func (t *postedTurn) findRaids() {
	for z := range t.everywhere {
		if _, fought := t.told(forum.Battle, z); fought && t.atSea(z) {
			t.stayAndFight(z)
		} else if !t.atSea(z) && t.foreign(t.power, z) {
			t.findRaid(z)
		}
	}
}

// arrivals lists the lines that move units to a zone before the dice.
func (t *postedTurn) arrivals(z zone) []*postLine {
	return lo.Filter(t.lines, func(l *postLine, _ int) bool { m, ok := l.move(); return ok && m.to == z && m.timing == beforeDice })
}

func (t *postedTurn) findRaid(z zone) {
	arrivals := t.arrivals(z)
	_, raided := t.told(forum.Raid, z)
	afterBattle, fought := t.told(forum.Battle, z)
	if !raided {
		others := slices.ContainsFunc(arrivals, func(l *postLine) bool {
			m, _ := l.move()
			return hasKind(m.lots, func(k *kind) bool { return !k.Bombing })
		})
		if fought || others || len(arrivals) == 0 || !t.hasFactory(z) {
			return
		}
		arrivals[0].note = fmt.Sprintf("Only bombers go to %s, and the post has no battle there, so they raid its factory. "+
			"To attack its units instead, write that line as an ATTACK.", t.name(z))
	}
	var fighting []lot
	if fought && len(afterBattle) > 0 && afterBattle[0].Kind == forum.Attackers {
		fighting, _ = t.readLots(listOf(afterBattle[0], afterBattle[0].Rest)) // if it cannot be read, every bomber raids
	}
	for _, l := range arrivals {
		attack, _ := l.move()
		raid, sent := attack, attack.lots
		attack.lots, raid.lots, raid.mission = nil, nil, bombing
		for _, group := range sent {
			// With no battle there an escort goes with the raid, to be refused rather than attack alone.
			n := 0
			if group.kind.Bombing {
				n = min(group.count, countOf(fighting, group.kind))
			} else if fought || group.kind.Domain != battle.Air {
				n = group.count
			}
			attack.lots, raid.lots = append(attack.lots, lot{group.kind, n}), append(raid.lots, lot{group.kind, group.count - n})
			if i := slices.IndexFunc(fighting, func(f lot) bool { return f.kind == group.kind }); i >= 0 {
				fighting[i].count -= n
			}
		}
		l.commands = nil
		for _, m := range []move{attack, raid} {
			if m.lots = lo.Filter(m.lots, func(l lot, _ int) bool { return l.count > 0 }); len(m.lots) > 0 {
				l.commands = append(l.commands, m)
			}
		}
	}
}

// stayAndFight orders a battle at sea that no move brings about, and that the
// ships there could have avoided (WC-8).
func (t *postedTurn) stayAndFight(z zone) {
	if t.afterDice && t.power == t.mover || len(t.arrivals(z)) > 0 || len(t.own(t.power, z)) == 0 || !t.hasFoes(t.power, z) {
		return
	}
	rest, _ := t.told(forum.Battle, z)
	t.lines[len(t.lines)-len(rest)-1].commands = []command{assault{z, terms{to: nowhere}}}
}

// refuseUnaimedRockets answers each loss to a rocket whose target the mail does not name (TE-3).
func (t *postedTurn) refuseUnaimedRockets() {
	losses := lo.Filter(t.lines, func(l *postLine, _ int) bool { return l.Kind == forum.RocketLoss })
	if len(losses) == 0 || t.afterDice && t.power == t.mover {
		return
	}
	targets := t.rocketTargets()
	for _, l := range losses {
		victim, _ := t.powerNames.Exact(l.Rest)
		if i := slices.IndexFunc(targets, func(z zone) bool { return t.owner(z) == victim }); i >= 0 {
			targets = slices.Delete(targets, i, i+1)
		} else {
			l.err = rules.Refuse("TE-3", `The post does not say which factory the rocket was fired at. Write "ROCKET" and the place instead of this line.`)
		}
	}
}

// rocketTargets lists where the post and the typed lines fire rockets.
func (t *postedTurn) rocketTargets() (targets []zone) {
	posted := lo.Map(t.lines, func(l *postLine, _ int) string { return l.typed })
	for _, line := range append(posted, lo.Map(t.mail, func(l rules.MailLine, _ int) string { return l.Text })...) {
		if commands, err := t.registry.read(t.power, line); err == nil && len(commands) == 1 {
			if r, ok := commands[0].(rocket); ok {
				targets = lists.Including(targets, r.target)
			}
		}
	}
	return targets
}
