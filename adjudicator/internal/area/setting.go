package area

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// registerSettings adds what ADJUST SET can change in every scenario.
func registerSettings(r *registry) {
	r.AddSetting("turn ROUND POWER [noncombat]", (*position).setTurn)
	r.AddSetting("value PLACE N", (*position).setValue)
	r.AddSetting("damage PLACE N", (*position).setDamage)
	r.AddSetting("war POWER peace|war|attacked", (*position).setWar)
	r.AddSetting("reserve POWER UNITS|none", (*position).setReserve)
}

// player reads the name of a power that has a seat.
func (s *scenario) player(w syntax.Words) (*power, syntax.Words, error) {
	pw, w, err := s.powerFirst(w)
	if pw == s.neutral {
		err = rules.Refuse("", "The neutrals are no player. Name a power.")
	}
	return pw, w, err
}

// playerFigure reads "POWER N".
func (s *scenario) playerFigure(w syntax.Words, subject string) (*power, int, error) {
	pw, w, err := s.player(w)
	if err != nil {
		return nil, 0, err
	}
	n, err := readNumber(w, subject, 0)
	return pw, n, err
}

// territoryFigure reads "PLACE N".
func (s *scenario) territoryFigure(w syntax.Words, subject string) (zone, int, error) {
	at := max(0, len(w)-1)
	z, err := s.territory(w[:at].Trim("of", "in", "to"))
	if err != nil {
		return z, 0, err
	}
	n, err := readNumber(w[at:], subject, 0)
	return z, n, err
}

func (p *position) setTurn(w syntax.Words) (string, []rules.Fact, error) {
	round, err := readNumber(w[:min(1, len(w))], "The round", 1)
	if err != nil {
		return "", nil, err
	}
	pw, w, err := p.player(w[1:])
	if err != nil {
		return "", nil, err
	}
	if len(w) > 0 && !heading.MatchString(w.String()) {
		return "", nil, usage("ADJUST SET turn 3 " + string(pw.seat))
	}
	for z := range p.everywhere {
		if p.has(z, func(u unit) bool { return p.foreign(u.owner, z) && u.kind.Domain == battle.Air }) {
			return "", nil, rules.Refuse("", "Aircraft are still over %s. MOVE or REMOVE them first.", p.name(z))
		}
	}
	facts := []rules.Fact{turnBegan{Round: round, Power: pw.seat}}
	if len(w) > 0 && !w.Starts("combat") {
		facts = append(facts, diceEnded{})
	}
	return fmt.Sprintf("It is round %d, with %s to move.", round, pw.name), facts, nil
}

func (p *position) setValue(w syntax.Words) (string, []rules.Fact, error) {
	z, n, err := p.territoryFigure(w, "The value")
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("%s is worth %d.", p.name(z), n), []rules.Fact{groundSet{Zone: p.name(z), Value: n, Damage: min(2*n, int(p.grounds[z].damage))}}, nil
}

func (p *position) setDamage(w syntax.Words) (string, []rules.Fact, error) {
	z, n, err := p.territoryFigure(w, "The damage")
	if err != nil {
		return "", nil, err
	}
	if p.hasFactory(z) {
		if most := 2 * p.value(z); n > most {
			err = rules.Refuse("", "%s can have %d damage at most: twice its value, if it has a factory.", p.name(z), most)
		}
	} else {
		if most := 0; n > most {
			err = rules.Refuse("", "%s can have %d damage at most: twice its value, if it has a factory.", p.name(z), most)
		}
	}
	return fmt.Sprintf("The factory in %s has %d damage.", p.name(z), n), []rules.Fact{groundSet{Zone: p.name(z), Value: p.value(z), Damage: n}}, err
}

func (p *position) setWar(w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := p.player(w)
	if err != nil {
		return "", nil, err
	}
	answer, err := choice("peace", "war", "attacked")(w)
	f := warSet{Power: pw.seat, AtPeace: answer == "peace", Attacked: answer == "attacked"}
	mingles := func(z zone) bool {
		return !p.atSea(z) && p.has(z, func(u unit) bool { return (u.owner == pw) != (p.owner(z) == pw) })
	}
	if i := slices.IndexFunc(slices.Collect(p.everywhere), mingles); f.AtPeace && i >= 0 {
		err = rules.Refuse("", "%s cannot be at peace while it shares %s with an ally.", pw.Name(), p.name(zone(i)))
	}
	if f.AtPeace && pw.joins == 0 {
		err = rules.Refuse("", "This scenario has %s at war throughout.", pw.name)
	}
	status := "war"
	if f.AtPeace {
		status = "peace"
	}
	return fmt.Sprintf("%s is at %s.", pw.Name(), status), []rules.Fact{f}, err
}

func (p *position) setReserve(w syntax.Words) (string, []rules.Fact, error) {
	pw, w, err := p.player(w)
	if err != nil {
		return "", nil, err
	}
	var list []lot
	if !w.Starts("none") {
		if list, err = p.readCounted(w); err != nil {
			return "", nil, err
		}
	}
	var facts []rules.Fact
	for _, k := range p.kinds {
		if change := countOf(list, k) - countOf(p.reserve(pw), k); k.OffBoard && change != 0 {
			return "", nil, rules.Refuse("", "%s do not wait in the reserve.", prose.Capitalise(k.Plural))
		} else if change != 0 {
			facts = append(facts, reserved{Power: pw.seat, Unit: k.Name, Count: change})
		}
	}
	return fmt.Sprintf("%s has %s to place.", pw.Name(), speltLots(list)), facts, nil
}

// registerTechnologySetting lets ADJUST SET give and take technologies.
func registerTechnologySetting(r *registry) {
	r.AddSetting("technology POWER NAME [off]", (*position).setTechnology)
}
