package economy

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Repair is REPAIR. Each point of damage costs 1, less what a technology saves.
type Repair struct {
	At     state.Zone
	Points int
	// Target is nil unless the order names a facility.
	Target *state.UnitType
}

// Order implements core.Command.
func (r Repair) Order(s *state.Scenario) rules.Order {
	name, points := s.Board.Name(r.At), "all"
	if r.Points != state.All {
		points = strconv.Itoa(r.Points)
	}
	where := lo.Ternary(r.Target == nil, "in ", "") + combat.NameTarget(s, r.Target, r.At)
	return rules.Order{Text: "REPAIR " + points + " " + where, Claims: []string{"repair " + combat.NameTarget(s, r.Target, r.At)}, Places: []string{name}}
}

// Step implements core.Command.
func (Repair) Step() core.StepID { return core.PurchaseStep }

// Repairs lists one of all its damage for each facility of a power's that has any.
func Repairs(p *state.Position, pw *state.Power) (list []Repair) {
	for _, z := range p.HeldBy(pw) {
		for _, u := range p.Targets(z, nil) {
			if damage := p.DamageOf(z, u); damage > 0 {
				list = append(list, Repair{At: z, Points: damage, Target: lo.Ternary(p.Scenario.HasBases(), u.Type, nil)})
			}
		}
	}
	return list
}

// Execute implements core.Command.
func (r Repair) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	targets, refusal := r.targets(t)
	if refusal != nil {
		return core.Result{}, refusal
	}
	defer t.ActAs(t.Pos.Owner(r.At))()
	var done []string
	points := 0
	for _, u := range targets {
		damage, name := t.Pos.DamageOf(r.At, u), combat.NameTarget(t.Pos.Scenario, u.Type, r.At)
		n := lo.Ternary(r.Points == state.All, damage, r.Points)
		if n > damage || damage == 0 {
			return core.Result{}, rules.Refuse("WC-9", "The %s has %d damage, so no more can be repaired.", name, damage)
		}
		t.Do(t.Pos.SetDamage(r.At, u, damage-n))
		where := lo.Ternary(t.Pos.Scenario.HasBases(), "to the "+name, "in "+t.Pos.Scenario.Board.Name(r.At))
		points, done = points+n, append(done, fmt.Sprintf("%d damage %s, which leaves %d", n, where, damage-n))
	}
	cost := repairCost(t.Pos, t.Power, points)
	if refusal := t.Spend(o, cost, "repairs"); refusal != nil {
		return core.Result{}, refusal
	}
	return core.Result{
		Rule: "WC-9", Note: fmt.Sprintf("It costs %s, and leaves %d.", t.Pos.Scenario.Cash(cost), t.Pos.Money(t.Power)),
		Text: fmt.Sprintf("%s repaired %s.", t.Power.Subject(), strings.Join(done, ", and ")),
	}, nil
}

// targets is the facility that the order means, or for "all" each that is damaged.
func (r Repair) targets(t *core.Turn) ([]state.Unit, *rules.Refusal) {
	all := t.Pos.Targets(r.At, r.Target)
	damaged := lo.Filter(all, func(u state.Unit, _ int) bool { return t.Pos.DamageOf(r.At, u) > 0 })
	switch {
	case t.Pos.Owner(r.At).Leader() != t.Power.Leader() || len(all) == 0:
		wanted := "factory"
		if r.Target != nil {
			wanted = r.Target.FacilityName()
		}
		return nil, rules.Refuse("WC-9", "You have no %s in %s.", wanted, t.Pos.Scenario.Board.Name(r.At))
	case len(damaged) == 0:
		return all[:1], nil
	case r.Points == state.All:
		return damaged, nil
	case len(damaged) > 1 && r.Target == nil:
		r.Target = damaged[0].Type
		return nil, rules.Refuse("FA-3", `The %s are damaged. Say which, as in "%s".`,
			prose.And(lo.Map(damaged, func(u state.Unit, _ int) string { return u.Type.FacilityName() })), r.Order(t.Pos.Scenario).Text)
	}
	return damaged[:1], nil
}

// RepairAll is REPAIR with no place. It mends all of the mover's facilities, or none.
type RepairAll struct{}

// Order implements core.Command.
func (RepairAll) Order(*state.Scenario) rules.Order { return rules.Order{Text: "REPAIR all"} }

// Step implements core.Command.
func (RepairAll) Step() core.StepID { return core.PurchaseStep }

// Execute implements core.Command.
func (RepairAll) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	whole := core.Result{Rule: "WC-9"}
	for _, pw := range t.Power.Economies() {
		for _, r := range Repairs(t.Pos, pw) {
			done, refusal := r.Execute(t, o)
			if refusal != nil {
				return core.Result{}, refusal
			}
			whole.Text, whole.Note = prose.Join(" ", whole.Text, done.Text), prose.Join(" ", whole.Note, done.Text, done.Note)
		}
	}
	if whole.Text == "" {
		return core.Result{}, rules.Refuse("WC-9", "Nothing of yours has any damage to repair.")
	}
	return whole, nil
}

// repairCost is rounded up.
func repairCost(p *state.Position, pw *state.Power, points int) int {
	const whole = 100
	share := whole
	for known := range p.Technologies(pw) {
		share = max(1, share-known.RepairDiscount)
	}
	return (points*share + whole - 1) / whole
}
