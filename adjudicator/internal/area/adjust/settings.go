package adjust

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Register adds what ADJUST SET can change in every scenario.
func Register(r *core.Registry) {
	r.AddSetting("turn ROUND POWER [noncombat]", setTurn)
	r.AddSetting("value PLACE N", setValue)
	r.AddSetting(lo.Ternary(r.Scenario.HasBases() || r.Scenario.DamageLasts, "damage [BASE or SHIP in] PLACE N", "damage PLACE N"), setDamage)
	if !r.Scenario.HasPolitics() {
		r.AddSetting("war POWER peace|war|attacked", setWar)
	}
	r.AddSetting("reserve POWER UNITS|none", setReserve)
	if len(r.Scenario.Switches) > 0 {
		r.AddSetting("switch NAME on|off", setSwitch)
	}
}

func setSwitch(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	if len(w) < 2 || !syntax.Is(w[len(w)-1], "on", "off") {
		return "", nil, phrase.Usage("ADJUST SET switch " + p.Scenario.Switches[0].Name + " on")
	}
	names := syntax.NewNames[*state.Switch]("switch")
	for _, s := range p.Scenario.Switches {
		names.Add(s, s.Name)
	}
	s, err := names.Find(w[:len(w)-1].String())
	if err != nil {
		return "", nil, err
	}
	on := syntax.Is(w[len(w)-1], "on")
	return s.Says(on), []rules.Fact{state.SwitchSet{Switch: s.Name, On: on}}, nil
}

func setTurn(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	round, err := phrase.ReadNumber(w[:min(1, len(w))], "The round", 1)
	if err != nil {
		return "", nil, err
	}
	pw, w, err := phrase.CutPlayer(p.Scenario, w[1:])
	if err != nil {
		return "", nil, err
	}
	if pw = pw.Leader(); len(w) > 0 && !parse.HeadingLine.MatchString(w.String()) {
		return "", nil, phrase.Usage("ADJUST SET turn 3 " + string(pw.Seat))
	}
	for z := range p.Scenario.Board.Zones {
		if p.Has(z, func(u state.Unit) bool { return p.Foreign(u.Owner, z) && u.Type.Domain == battle.Air }) {
			return "", nil, rules.Refuse("", "Aircraft are still over %s. MOVE or REMOVE them first.", p.Scenario.Board.Name(z))
		}
	}
	facts := []rules.Fact{state.TurnBegan{Round: round, Power: pw.Seat}}
	if len(w) > 0 && !w.Starts("combat") {
		facts = append(facts, state.DiceEnded{})
	}
	return fmt.Sprintf("It is round %d, with %s to move.", round, pw.Name), facts, nil
}

func setValue(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	z, n, err := phrase.TerritoryAndNumber(p.Scenario, w, "The value")
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("%s is worth %d.", p.Scenario.Board.Name(z), n), []rules.Fact{state.GroundSet{Zone: p.Scenario.Board.Name(z), Value: n, Damage: min(max(2*n, fixedMaximum(p, z)), int(p.Territories[z].Damage))}}, nil
}

// fixedMaximum is the most damage of a factory whose kind sets that, whatever its territory is worth.
func fixedMaximum(p *state.Position, z state.Zone) int {
	return lo.Max(lo.Map(p.Stacks[z], func(u state.Unit, _ int) int { return lo.Ternary(u.Type.Works.Builds > 0, p.MaxDamage(z, u.Type), 0) }))
}

func setDamage(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	if what, where, found := w.Trim("of").Around("in"); found && len(what) > 0 {
		return setUnitDamage(p, what, where)
	}
	z, n, err := phrase.TerritoryAndNumber(p.Scenario, w, "The damage")
	if err != nil {
		return "", nil, err
	}
	most := lo.Max(lo.Map(p.Units(z, func(u state.Unit) bool { return u.Type.Factory }), func(u state.Unit, _ int) int { return p.MaxDamage(z, u.Type) }))
	if n > most {
		err = rules.Refuse("", "%s can have %d damage at most: as much as its factory takes, if it has one.", p.Scenario.Board.Name(z), most)
	}
	return fmt.Sprintf("The factory in %s has %d damage.", p.Scenario.Board.Name(z), n), []rules.Fact{state.GroundSet{Zone: p.Scenario.Board.Name(z), Value: p.Value(z), Damage: n}}, err
}

// setUnitDamage reads "[POWER] UNIT" and "PLACE N". The damage is that of all such units there, and fills one after another.
func setUnitDamage(p *state.Position, what, where syntax.Words) (string, []rules.Fact, error) {
	s, last := p.Scenario, max(0, len(where)-1)
	pw, rest, err := phrase.CutPower(s, what)
	if err == nil {
		what = rest
	}
	z, err := phrase.ReadZone(s, where[:last].Trim("to"))
	if err != nil {
		return "", nil, err
	}
	total, err := phrase.ReadNumber(where[last:], "The damage", 0)
	if err != nil {
		return "", nil, err
	}
	named, _ := s.UnitNames.Exact(what.String())
	facility := phrase.ReadFacility(s, what)
	units := p.Units(z, func(u state.Unit) bool {
		return (u.Type.Type == named || facility != nil && facility.Factory && u.Type.Factory) && (pw == nil || u.Owner.Leader() == pw.Leader())
	})
	switch {
	case len(units) == 0:
		return "", nil, rules.Refuse("", "There is no %s in %s.", prose.Quote(what.String()), s.Board.Name(z))
	case slices.ContainsFunc(units, func(u state.Unit) bool { return u.Owner != units[0].Owner }):
		return "", nil, rules.Refuse("", "That could be %s. Name the power before the unit.", state.NameForces(units))
	}
	each := lo.Ternary(s.DamageLasts || units[0].Type.IsFacility(), p.MaxDamage(z, units[0].Type), 0)
	if total > each*len(units) {
		return "", nil, rules.Refuse("", "%s can have %d damage at most.", state.NameUnits(units), each*len(units))
	}
	facts := lo.Map(units, func(u state.Unit, i int) rules.Fact { return p.SetDamage(z, u, min(each, max(0, total-i*each))) })
	return fmt.Sprintf("The damage of %s in %s is %d.", state.NameForces(units), s.Board.Name(z), total), facts, nil
}

func setWar(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := phrase.CutPlayer(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	answer, err := phrase.Choice("peace", "war", "attacked")(w)
	f := state.WarSet{Power: pw.Seat, AtPeace: answer == "peace", Attacked: answer == "attacked"}
	mingles := func(z state.Zone) bool {
		return !p.Scenario.Board.IsSea(z) && p.Has(z, func(u state.Unit) bool { return (u.Owner == pw) != (p.Owner(z) == pw) })
	}
	if i := slices.IndexFunc(slices.Collect(p.Scenario.Board.Zones), mingles); f.AtPeace && i >= 0 {
		err = rules.Refuse("", "%s cannot be at peace while it shares %s with an ally.", pw.Subject(), p.Scenario.Board.Name(state.Zone(i)))
	}
	if f.AtPeace && pw.Joins == 0 {
		err = rules.Refuse("", "This scenario has %s at war throughout.", pw.Name)
	}
	status := "war"
	if f.AtPeace {
		status = "peace"
	}
	return fmt.Sprintf("%s is at %s.", pw.Subject(), status), []rules.Fact{f}, err
}

func setReserve(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := phrase.CutPlayer(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	var list []state.Lot
	if !w.Starts("none") {
		if list, err = phrase.ReadCounted(p.Scenario, w.Trim("less")); err != nil {
			return "", nil, err
		}
	}
	if w.Starts("less") {
		left := slices.Clone(p.Reserve(pw))
		for _, l := range list {
			if state.CountOf(left, l.Type) < l.Count {
				return "", nil, rules.Refuse("", "%s has %s to place, not %s.", pw.Subject(), state.NameLots(p.Reserve(pw)), l)
			}
			left = state.WithLot(left, state.Lot{Type: l.Type, Count: -l.Count})
		}
		list = left
	}
	var facts []rules.Fact
	for _, k := range p.Scenario.UnitTypes {
		if change := state.CountOf(list, k) - state.CountOf(p.Reserve(pw), k); k.OffBoard && change != 0 {
			return "", nil, rules.Refuse("", "%s do not wait in the reserve.", prose.Capitalise(k.Plural))
		} else if change != 0 {
			facts = append(facts, state.Reserved{Power: pw.Seat, Unit: k.Name, Count: change})
		}
	}
	return fmt.Sprintf("%s has %s to place.", pw.Subject(), state.NameLots(list)), facts, nil
}

// RegisterTechnologySetting lets ADJUST SET give and take technologies.
func RegisterTechnologySetting(r *core.Registry) {
	r.AddSetting("technology POWER NAME [off]", setTechnology)
}

func setTechnology(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := phrase.CutPlayer(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	w, _, off := w.Around("off")
	t, err := phrase.ReadTechnology(p.Scenario, w.Trim("on"))
	has := "has"
	if off {
		has = "does not have"
	}
	return fmt.Sprintf("%s %s %s.", pw.Subject(), has, t), []rules.Fact{state.TechnologySet{Power: pw.Leader().Seat, Technology: t.String(), Lost: off}}, err
}
