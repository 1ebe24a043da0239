package area

import (
	"math/rand/v2"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// standIn writes a turn by trying each order on a rehearsal, and keeping those
// that the judge accepts.
type standIn struct {
	*turn
	whim  *rand.Rand
	kept  []*filed
	posts []post
	// lure is how strongly each territory draws troops, and danger how much
	// could attack it.
	lure, danger []float64
}

// post is a sea zone in which a module wants transports.
type post struct {
	at           zone
	ships, worth int
}

// StandInHooks are the points at which modules give orders for a stand-in.
type StandInHooks struct {
	// Alone come first. One that reports true has ordered the whole phase.
	Alone []func(*standIn) bool
	// Plan comes before any other order. It is the time to ask for transports.
	Plan []func(*standIn)
	// Buy comes before the stand-in spends the rest on units.
	Buy []func(*standIn)
	// Attack comes after its attacks on land and at sea.
	Attack []func(*standIn)
	// NonCombat comes before its non-combat moves.
	NonCombat []func(*standIn)
}

// Orders writes an acting seat's phase as a player would.
func Orders(r *registry, hooks *StandInHooks, p *position, b rules.SeatContext, whim *rand.Rand) []string {
	s := &standIn{turn: begin(r, p, b), whim: whim}
	s.playPhase(hooks)
	// A lone COMBAT is kept, so that even a turn with no other order has its second phase.
	kept := lo.Filter(s.kept, func(o *filed, _ int) bool { return o.command != part{} || len(s.kept) == 1 })
	// An order that was legal alone can fail when they are judged as a whole.
	var lines []string
	for _, o := range sift(r, p, b, kept[:min(len(kept), mostOrders)]) {
		lines = append(lines, o.Text)
	}
	return lines
}

func (s *standIn) playPhase(hooks *StandInHooks) {
	for _, alone := range hooks.Alone {
		if alone(s) {
			return
		}
	}
	s.consult(hooks.Plan)
	if !s.afterDice {
		s.GiveGrants()
		if !s.atWar(s.power) {
			s.try(declaration{})
		}
		s.assess()
		s.consult(hooks.Buy)
		s.buy()
		bought := len(s.kept)
		s.attackOnLand()
		s.attackAtSea()
		s.consult(hooks.Attack)
		s.bombFactories()
		if len(s.kept) > bought || s.besieged() {
			s.try(part{})
			return
		}
		s.do(diceEnded{})
		s.try(part{afterDice: true})
	}
	s.assess()
	s.consult(hooks.NonCombat)
	s.staffPosts()
	if s.atWar(s.power) {
		s.ferryTroops()
		s.steam()
	}
	s.march()
	s.rebase()
	s.deploy()
}

func (s *standIn) consult(hooks []func(*standIn)) {
	for _, hook := range hooks {
		hook(s)
	}
}

// try keeps an order that is legal, new, and takes no transport from its post.
func (s *standIn) try(c command) bool {
	o := &filed{Order: c.order(s.scenario), command: c, stage: c.stage()}
	if m, ok := c.(move); ok {
		o.stage = s.timing(m, false)
	}
	if slices.ContainsFunc(s.kept, func(old *filed) bool { return old.Text == o.Text }) {
		return false
	}
	undo, staffed := s.mark(), s.staffed()
	if s.attempt(o) != nil {
		return false
	}
	if s.staffed() < staffed {
		undo()
		return false
	}
	s.kept = append(s.kept, o)
	return true
}

// mark returns a function that takes back whatever is tried from now on.
func (s *standIn) mark() (undo func()) {
	turn, kept := *s.turn, len(s.kept)
	return func() { *s.turn, s.kept = turn, s.kept[:kept] }
}

func (s *standIn) post(at zone, ships, worth int) {
	if i := slices.IndexFunc(s.posts, func(p post) bool { return p.at == at }); i >= 0 {
		s.posts[i] = post{at, max(ships, s.posts[i].ships), worth + s.posts[i].worth}
	} else {
		s.posts = append(s.posts, post{at, ships, worth})
	}
}

func (s *standIn) staffed() int {
	return lo.SumBy(s.posts, func(p post) int { return p.worth * min(p.ships, s.transports(s.power, p.at)) })
}

func (s *standIn) mine(z zone, test func(unit) bool) []unit {
	return s.units(z, func(u unit) bool { return u.owner == s.power && u.mission == travelling && u.left() > 0 && test(u) })
}

func isTroopKind(k *kind) bool { return k.Domain == battle.Land && k.Attack > 0 }

func isTroop(u unit) bool   { return isTroopKind(u.kind) }
func isPlane(u unit) bool   { return u.kind.Domain == battle.Air }
func isWarship(u unit) bool { return u.kind.Domain == battle.Sea && u.kind.Attack > 0 }

func (s *standIn) send(why mission, units []unit, from, to zone, bySea bool) bool {
	timing := beforeDice
	if why == travelling {
		timing = unsaid
	}
	return len(units) > 0 && s.try(move{
		lots: lots(units), from: from, to: to, bySea: bySea, airfield: nowhere, mission: why, timing: timing,
	})
}

// might is a force's hits times its lives, to which its staying power is about
// proportional. Forces of equal might win about equally often.
func might(units []unit, attacking bool) float64 {
	pips, lives, supporters, supported := 0, 0, 0, 0
	for _, u := range units {
		value := u.kind.Defence
		if attacking {
			value = u.kind.Attack
		}
		if u.aboard != 0 || value == 0 && (attacking || !u.kind.AntiAircraft) {
			continue
		}
		pips, lives = pips+value, lives+max(1, u.kind.HitPoints)
		if u.kind.Artillery {
			supporters++
		}
		if u.kind.Supportable {
			supported++
		}
	}
	if attacking {
		pips += min(supporters, supported)
	}
	return float64(pips * lives)
}

// prize is what a territory is worth to the stand-in.
func (s *standIn) prize(z zone) float64 {
	worth := 1 + min(s.value(z), 10)
	if s.sites[z].city != "" {
		worth += 10
	}
	if s.sites[z].home.capital == z {
		worth += 6
	}
	return float64(worth)
}

// covets is true of enemy land, and of a neutral that is worth a war.
func (s *standIn) covets(z zone) bool {
	owner := s.owner(z)
	if owner == nil || s.SameSide(s.power, owner) || !s.atWar(s.power) || s.closed(z) || s.Access.barred(s.power, z) {
		return false
	}
	if owner == s.neutral {
		return s.power.side == s.sides[0] && s.prize(z) > 1+1.5*float64(len(s.stacks[z]))
	}
	return s.atWar(owner) || s.round >= owner.joins-1
}

// assess weighs the map. A lure halves with each step over land.
func (s *standIn) assess() {
	s.lure, s.danger = make([]float64, len(s.sites)), make([]float64, len(s.sites))
	var spread func(z zone, lure float64)
	spread = func(z zone, lure float64) {
		if lure <= s.lure[z] {
			return
		}
		s.lure[z] = lure
		for _, next := range s.Neighbours(z) {
			if !s.atSea(next) && (s.covets(next) || s.owner(next) == s.power || s.enterable(next)) {
				spread(next, lure*0.6)
			}
		}
	}
	for z := range s.everywhere {
		if s.atSea(z) {
			continue
		}
		s.danger[z] = s.menace(z)
		if s.covets(z) {
			spread(z, s.prize(z))
		} else if !s.foreign(s.power, z) && s.sites[z].city != "" && s.danger[z] > might(s.stacks[z], false) && s.enterable(z) {
			spread(z, 1.2*s.prize(z))
		}
	}
}

func (s *standIn) enterable(z zone) bool {
	walker := s.kinds[max(0, slices.IndexFunc(s.kinds, isTroopKind))]
	return !s.foreign(s.power, z) && !s.traveller(s.power, walker, false, nil).hindrance(z, z, true).found()
}

// menace is the might of the strongest enemy next to a territory, with the
// troops that its transports nearby could bring.
func (s *standIn) menace(z zone) (worst float64) {
	for _, pw := range lo.Filter(s.powers, func(pw *power, _ int) bool { return !s.SameSide(s.power, pw) && (s.atWar(pw) || s.round >= pw.joins-1) }) {
		var force []unit
		for _, next := range s.Neighbours(z) {
			for _, u := range s.stacks[next] {
				if u.owner == pw && u.kind.Domain != battle.Sea {
					u.aboard = 0
					force = append(force, u)
				}
			}
		}
		worst = max(worst, might(force, true))
	}
	return worst
}

// spare lists the troops that a territory can do without. A city keeps enough
// to hold out, leaving out of account the enemy that they are sent against.
func (s *standIn) spare(z zone, danger float64) []unit {
	troops := s.mine(z, isTroop)
	if s.sites[z].city == "" || s.atSea(z) {
		return troops
	}
	slices.SortStableFunc(troops, func(a, b unit) int { return (b.kind.Defence - b.kind.Attack) - (a.kind.Defence - a.kind.Attack) })
	guard := s.units(z, func(u unit) bool { return !slices.Contains(ids(troops), u.id) && u.kind.Domain == battle.Land })
	least := 1
	if s.sites[z].home.capital == z {
		least = 3
	}
	margin := 0.6
	if z == s.power.capital {
		margin = 1.1
	}
	for len(troops) > 0 && (lo.CountBy(guard, isTroop) < least || might(guard, false) < danger*margin) {
		guard, troops = append(guard, troops[0]), troops[1:]
	}
	return troops
}
