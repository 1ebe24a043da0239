package battle

import (
	"reflect"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Chooser makes choices in a fight, in place of the plans. Its methods may call the
// fight's Untold and Replan.
type Chooser interface {
	// Losses returns the units that are lost, or nil to leave them to the owner's plan.
	Losses(Losses) []Group
	// Exit decides whether units leave. What it leaves Open is offered again.
	Exit(Exit) (retreat, dive Decision)
}

// Decision is a Chooser's word on a way to leave the battle.
type Decision int

// The decisions.
const (
	Open Decision = iota
	ByPlan
	Yes
	No
)

// Replan changes the plans and the condition of retreat for the rest of the fight.
func (f *Fight) Replan(plans map[rules.Seat]Plan, retreat Retreat) {
	for _, r := range f.rosters {
		for i, s := range r.stacks {
			if r.stacks[i].submerge = plans[s.Owner].Submerge; !reflect.DeepEqual(plans[s.Owner], f.Plans[s.Owner]) {
				f.replanned = append(f.replanned, s.Owner)
			}
		}
	}
	f.Plans, f.Retreat = plans, retreat
}

// Losses is one owner's share of some hits. Spare hit points have gone first, and allies
// have shared the rest by their plans (WC-11).
type Losses struct {
	Side  Side
	Owner rules.Seat
	Round int
	// Hits are to be taken Among these units: no more than OnAircraft by aircraft, and
	// OnSubmarines by submarines.
	Hits, OnAircraft, OnSubmarines int
	Among                          []Group

	fight  *Fight
	before army
}

// offerLosses lets each owner deal out its share of the first salvo anew. The army has
// taken that by the plans, and was as before until then.
func (f *Fight) offerLosses(before army) {
	if f.Chooser == nil {
		return
	}
	for _, owner := range f.owners(before.side) {
		l := f.lossesOf(owner, before)
		if l.Hits == 0 {
			continue
		}
		lost := f.Chooser.Losses(l)
		if lost == nil && slices.Contains(f.replanned, owner) {
			lost = l.By(f.Plans[owner])
		}
		if lost != nil {
			l.take(f.armies[l.Side], lost)
		}
	}
}

// groups are as the caller listed them. Unlike the stacks, they show no secret order of losses.
func (b *Battle) groups(side Side) []Group { return [2][]Group{b.Attack, b.Defend}[side] }

func (b *Battle) owners(side Side) []rules.Seat {
	return lists.UniqMap(b.groups(side), func(g Group, _ int) rules.Seat { return g.Owner })
}

// indexOf finds the stack of a group, or returns -1 for one that does not fight.
func (r *roster) indexOf(g Group) int {
	return slices.IndexFunc(r.stacks, func(s stack) bool { return s.Key == g.Key })
}

func (f *Fight) lossesOf(owner rules.Seat, before army) Losses {
	s, after := f.salvos[0], f.armies[before.side]
	all := s.hits.free + s.hits.notAircraft + s.hits.notSubmarines
	l := Losses{
		Side: before.side, Owner: owner, Round: f.round.Number, OnAircraft: all - s.hits.notAircraft, OnSubmarines: all - s.hits.notSubmarines,
		fight: f, before: before,
	}
	for _, g := range f.groups(l.Side) {
		i := before.indexOf(g)
		if i < 0 {
			continue
		}
		st, was, now := &before.stacks[i], before.counts[i], after.counts[i]
		used := was.spare - now.spare
		if st.Owner == owner && was.live > 0 && now.spare == 0 && !st.lostLast && (s.Action != Flak || underFlak(st)) {
			l.Hits, l.Among = l.Hits+was.live-now.live, append(l.Among, after.group(i, was.live))
		} else {
			used += was.live - now.live
		}
		switch st.class {
		case aircraft:
			l.OnAircraft -= used
		case submarines:
			l.OnSubmarines -= used
		}
	}
	l.OnAircraft, l.OnSubmarines = min(l.OnAircraft, l.Hits), min(l.OnSubmarines, l.Hits)
	return l
}

// Fighting lists the side's units before the hits.
func (l Losses) Fighting() (groups []Group) {
	for i, c := range l.before.counts {
		groups = append(groups, l.before.group(i, c.live))
	}
	return groups
}

// EnemyHits counts those that the other side has yet to take, from the same exchange.
func (l Losses) EnemyHits() (n int) {
	for _, s := range l.fight.salvos[1:] {
		n += s.hits.free + s.hits.notAircraft + s.hits.notSubmarines
	}
	return n
}

// By returns the losses under a plan.
func (l Losses) By(plan Plan) (lost []Group) {
	b := Battle{Profile: l.fight.Profile, AtSea: l.fight.AtSea, Plans: map[rules.Seat]Plan{l.Owner: plan}}
	r := b.roster(l.Side, l.Among)
	a := r.army()
	notAircraft, notSubmarines := l.Hits-l.OnAircraft, l.Hits-l.OnSubmarines
	a.take(hits{l.Hits - notAircraft - notSubmarines, notAircraft, notSubmarines}, 0)
	for i, c := range a.counts {
		if n := a.stacks[i].Count - c.live; n > 0 {
			lost = append(lost, a.group(i, n))
		}
	}
	return lost
}

// Pick returns so many units of each type, by its name. Of one type they go in the default order.
func (l Losses) Pick(counts map[string]int) (lost []Group) {
	b := Battle{Profile: l.fight.Profile, AtSea: l.fight.AtSea}
	taken := map[string]int{}
	for _, s := range b.roster(l.Side, l.Among).stacks {
		if s.Count = min(s.Count, counts[s.Type.Name]-taken[s.Type.Name]); s.Count > 0 {
			taken[s.Type.Name], lost = taken[s.Type.Name]+s.Count, append(lost, s.Group)
		}
	}
	return lost
}

// take has an army lose those units, in place of what it had lost among them.
func (l Losses) take(a army, lost []Group) {
	for _, g := range l.Among {
		c, was := &a.counts[a.indexOf(g)], l.before.counts[l.before.indexOf(g)]
		c.live, c.dying = was.live, was.dying
	}
	for _, g := range lost {
		i := a.indexOf(g)
		if a.counts[i].live -= g.Count; a.stacks[i].class&l.fight.salvos[0].fireBack != 0 {
			a.counts[i].dying += g.Count
		}
	}
}

// Exit is one owner's chance to leave the battle between rounds.
type Exit struct {
	Side  Side
	Owner rules.Seat
	// Rounds have been fought.
	Rounds int
	// Retreating and Diving are the units that could. One of them may be empty.
	Retreating, Diving []Group

	fight *Fight
}

// exits holds the decisions of one time between rounds, so that each is asked for once.
type exits struct {
	fight   *Fight
	decided map[exit]Decision
}

type exit struct {
	owner  rules.Seat
	action Action
}

// retreat returns the attacker's decision. It is Open while submarines are to dive first.
func (e *exits) retreat(l betweenRounds) Decision {
	return e.decide(l, Attacker, l.armies[Attacker].stacks[0].Owner, Withdrawal)
}

// dives returns the decision of each of a side's owners. A nil e has none.
func (e *exits) dives(l betweenRounds, side Side) map[rules.Seat]Decision {
	if e == nil {
		return nil
	}
	decisions := map[rules.Seat]Decision{}
	for _, owner := range l.owners(side) {
		decisions[owner] = e.decide(l, side, owner, Dive)
	}
	return decisions
}

func (e *exits) decide(l betweenRounds, side Side, owner rules.Seat, action Action) Decision {
	retreat, dive := exit{owner, Withdrawal}, exit{owner, Dive}
	offer, a := Exit{Side: side, Owner: owner, Rounds: l.rounds, fight: e.fight}, l.armies[side]
	mayRetreat := action == Withdrawal && e.decided[retreat] == Open
	mayDive := e.decided[dive] == Open && l.canDive(side, l.armies[side.Enemy()].composition())
	for _, g := range l.groups(side) {
		if i := a.indexOf(g); i >= 0 && g.Owner == owner && a.counts[i].live > 0 {
			if mayRetreat && l.canRetreat(&a.stacks[i]) {
				offer.Retreating = append(offer.Retreating, a.group(i, a.counts[i].live))
			}
			if mayDive && a.stacks[i].class == submarines {
				offer.Diving = append(offer.Diving, a.group(i, a.counts[i].live))
			}
		}
	}
	if action == Withdrawal && len(offer.Retreating) > 0 || action == Dive && len(offer.Diving) > 0 {
		retreats, dives := e.fight.Chooser.Exit(offer)
		if len(offer.Retreating) > 0 {
			e.decided[retreat] = retreats
		}
		if len(offer.Diving) > 0 {
			e.decided[dive] = dives
		}
	}
	return e.decided[exit{owner, action}]
}
