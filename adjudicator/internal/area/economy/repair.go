package economy

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Repair is REPAIR. Each point of damage costs 1.
type Repair struct {
	At     state.Zone
	Points int
}

// Order implements core.Command.
func (r Repair) Order(s *state.Scenario) rules.Order {
	name, points := s.Board.Name(r.At), "all"
	if r.Points != state.All {
		points = strconv.Itoa(r.Points)
	}
	return rules.Order{Text: "REPAIR " + points + " in " + name, Claims: []string{"repair " + name}, Places: []string{name}}
}

// Step implements core.Command.
func (Repair) Step() core.StepID { return core.PurchaseStep }

// Execute implements core.Command.
func (r Repair) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	damage := int(t.Pos.Territories[r.At].Damage)
	points := r.Points
	if r.Points == state.All {
		points = damage
	}
	switch {
	case t.Pos.Owner(r.At) != t.Power || !t.Pos.HasFactory(r.At):
		return core.Result{}, rules.Refuse("WC-9", "You have no factory in %s.", t.Pos.Scenario.Board.Name(r.At))
	case points > damage || damage == 0:
		return core.Result{}, rules.Refuse("WC-9", "The factory in %s has %d damage, so no more can be repaired.", t.Pos.Scenario.Board.Name(r.At), damage)
	}
	if refusal := t.Spend(o, points, "repairs"); refusal != nil {
		return core.Result{}, refusal
	}
	t.Do(state.GroundSet{Zone: t.Pos.Scenario.Board.Name(r.At), Value: t.Pos.Value(r.At), Damage: damage - points})
	return core.Result{
		Rule: "WC-9", Note: fmt.Sprintf("It costs %s, and leaves %d.", t.Pos.Scenario.Cash(points), t.Pos.Money(t.Power)),
		Text: fmt.Sprintf("%s repaired %d damage in %s, which leaves %d.", t.Power.Subject(), points, t.Pos.Scenario.Board.Name(r.At), damage-points),
	}, nil
}
