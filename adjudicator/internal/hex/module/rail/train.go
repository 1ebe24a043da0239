package rail

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// trainMove is a RAIL.
type trainMove struct {
	unit *state.Unit
	to   terrain.Place
}

func (c trainMove) Order(m *terrain.Map) rules.Order {
	to := m.Name(c.to)
	return rules.Order{Text: fmt.Sprintf("RAIL %s to %s", c.unit.Name, to), Claims: []string{"rail " + c.unit.Name}, Places: []string{to}}
}

// Leaves implements order.Departure.
func (c trainMove) Leaves(u *state.Unit, at terrain.Place) bool { return c.unit == u && c.to != at }

func readRail(p order.Parser, words syntax.Words) ([]order.Command, error) {
	j, err := p.Journey(words, "RAIL unit to place")
	offMap := words.MentionsFolded(func(run string) bool { return syntax.Is(run, "offmap", "offthemap", "offboard") })
	switch {
	case offMap || err == nil && !terrain.OnMap(j.To):
		err = rules.Refuse("EF-4", "No train runs off the map. Name a town or hex on your railway.")
	case err == nil && len(j.Via) > 0:
		err = rules.Refuse("", "A train takes the shortest open line. Leave out \"via\".")
	}
	return lo.Map(j.Units, func(u *state.Unit, _ int) order.Command { return trainMove{u, j.To} }), err
}

// journeys counts the side's units that have gone by train this turn.
type journeys struct{ made int }

func (m *Module) trainsLeft(t *core.Turn) int {
	return max(0, m.trains[t.Side.ID]-core.Local[journeys](t).made)
}

// trainPoints is the movement points that a unit has for a journey, whatever the weather.
func trainPoints(p *state.Position, u *state.Unit) int {
	points := p.Printed(u).Movement
	if p.Piece(u).CutOff {
		return (points + 1) / 2
	}
	return points
}

// maxHexes is how far a train can take a unit.
func (m *Module) maxHexes(p *state.Position, u *state.Unit) int {
	return max(0, trainPoints(p, u)-m.entrain) * m.speed
}

// openLines searches the track that a train from a hex can use.
func openLines(t *core.Turn, from terrain.Place, f terrain.Front, limit int) terrain.Reach {
	g := state.Of[gauges](t.Known())
	return t.Map.Flood([]terrain.Place{from}, limit, func(_ terrain.Place, e terrain.Exit) bool {
		return railed(e) && g.serves(t.Pos, t.Side, e.To) && !f.Held(e.To) && !f.Zone(e.To)
	})
}

// canBoard reports whether a unit stands where it can take a train.
func canBoard(p *state.Position, u *state.Unit, f terrain.Front) bool {
	at := p.At(u)
	return terrain.OnMap(at) && hasTrack(p.Map, at) && state.Of[gauges](p).serves(p, u.Side, at) && !f.Zone(at)
}

func (m *Module) runTrains(t *core.Turn) {
	f := t.Front()
	for o, c := range core.OrdersOf[trainMove](t) {
		path, refusal := m.planJourney(t, o, c, f)
		if refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		if covered, stopped := runAsFarAsItCan(t, c.unit, path); stopped {
			core.Local[journeys](t).made++
			t.Halt(o, c.unit, covered)
			t.Engaged[c.unit.ID], t.Limits[c.unit.ID].AttackRule, t.Limits[c.unit.ID].AttackReason = true, "ET-7", byTrain
			continue
		}
		u, hexes, points := c.unit, len(path)-1, trainPoints(t.Pos, c.unit)
		cost := m.entrain + (hexes+m.speed-1)/m.speed
		left := min(max(0, points-cost-m.detrain), t.Allowance(u))
		core.Local[journeys](t).made++
		t.Limits[u.ID] = core.MoveLimit{
			Allowance: left, Rule: "EF-3", Reason: fmt.Sprintf("goes by train, and pays %d to detrain if it moves on", m.detrain),
			AttackRule: "ET-7", AttackReason: byTrain,
		}
		t.Engaged[u.ID] = !slices.Contains(o.Waived, "ET-7")
		t.Accept(o, "ET-7", fmt.Sprintf("The %d hexes cost %d of %s, and detraining is free if it stops there. It can MOVE on with %d.",
			hexes, cost, prose.Count(points, "movement point"), left))
		facts, taken := state.Travel(t.Pos, u, "move", path)
		text := fmt.Sprintf("%s went by train from %s to %s.%s", u.Name, t.Map.Name(path[0]), t.Map.Label(c.to), taken)
		t.Rule(o, rules.Ruling{Rule: "ET-7", Text: text, Tags: []string{"rail-movement"}}, append(facts, state.EndMarch(t.Pos, u)...)...)
	}
}

const byTrain = "goes by train this turn"

// runAsFarAsItCan stops a train at a hidden enemy, or before track that was regauged out of sight (FW-9).
func runAsFarAsItCan(t *core.Turn, u *state.Unit, path []terrain.Place) (covered []terrain.Place, stopped bool) {
	truth, known := state.Of[gauges](t.Pos), state.Of[gauges](t.Known())
	end := slices.IndexFunc(path, func(at terrain.Place) bool { return truth[at] != known[at] })
	if end < 1 {
		return t.StopShort(u, path)
	}
	covered, _ = t.StopShort(u, t.UntilRoom(u, path[:end]))
	return covered, true
}

func (m *Module) planJourney(t *core.Turn, o *core.ParsedOrder, c trainMove, f terrain.Front) ([]terrain.Place, *rules.Refusal) {
	u, from, to := c.unit, t.Pos.At(c.unit), t.Map.Label(c.to)
	switch {
	case !terrain.OnMap(from):
		return nil, rules.Refuse("ET-7", "%s.", t.Pos.Absence(u))
	case from == c.to:
		return nil, rules.Refuse("ET-7", "%s is already at %s.", u.Name, to)
	case f.Held(c.to):
		return nil, rules.Refuse("HX-2", "%s is occupied by the enemy. STATUS %s shows where it can go.", to, u.Name)
	}
	if refusal := cmp.Or(core.CheckUnused(t, o, u, "ET-7"),
		o.Require(canBoard(t.Pos, u, f), "ET-7",
			"%s is at %s, and a train starts only from track of your gauge outside enemy zones of control. MOVE it to some, and it can go next turn.", u.Name, t.Map.Label(from)),
		o.Require(m.trainsLeft(t) > 0, "ET-7", "%s has trains for %s a turn, and other orders have taken them. Cancel one, or MARCH %s.",
			prose.Capitalise(t.Side.Name), prose.Count(m.trains[t.Side.ID], "unit"), u.Name),
	); refusal != nil {
		return nil, refusal
	}
	open, farthest := openLines(t, from, f, terrain.Unlimited), m.maxHexes(t.Pos, u)
	path := open.Path(c.to)
	var refusal *rules.Refusal
	if path == nil {
		nearest := slices.MinFunc(lo.Filter(open.Hexes, func(at terrain.Place, _ int) bool { return open.Cost(at) <= farthest }), terrain.NearerTo(c.to))
		why := to + " has no railway."
		if hasTrack(t.Map, c.to) {
			why = "No track of your gauge leads to " + to + " on the map, clear of the enemy's zones and towns."
		}
		path, refusal = []terrain.Place{from, c.to}, o.Breaks("ET-7", "%s The nearest that a train can take %s is %s.", why, u.Name, t.Map.Label(nearest))
	} else if len(path)-1 > farthest {
		refusal = o.Breaks("ET-7", "The line to %s is %d hexes long, and %s can go %d. This turn it can get as far as %s.",
			to, len(path)-1, u.Name, farthest, t.Map.Label(path[farthest]))
	}
	return path, cmp.Or(refusal, core.CheckRoom(t, o, c.to, u))
}
