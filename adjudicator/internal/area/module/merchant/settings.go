package merchant

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// setFreighter reads "POWER N sunk", or "POWER N on ROUTE [in ZONE] [homeward] [with CARGO]".
func setFreighter(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	m := state.Of[State](p)
	pw, w, err := phrase.CutPlayer(p.Scenario, w)
	if err != nil {
		return "", nil, err
	}
	pw = pw.Leader()
	n, w, err := readFreighter(w, "ADJUST SET freighter "+string(pw.Seat)+" 1 sunk")
	if err != nil {
		return "", nil, err
	}
	f, missing := m.freighter(pw, n)
	if w.Starts("sunk") && missing != nil {
		return "", nil, missing
	} else if w.Starts("sunk") {
		return prose.Capitalise(f.title()) + " is gone.", m.sink(f), nil
	}
	if !w.Starts("on") {
		return "", nil, rules.Refuse("", `After the number write "sunk", or "on" and a route.`)
	}
	f = Freighter{owner: pw, number: n, prize: f.prize}
	for _, c := range w.Clauses([]string{"on"}, []string{"in", "at"}, []string{"homeward"}, []string{"with"})[1:] {
		if f, err = m.amend(p, f, c); err != nil {
			return "", nil, err
		}
	}
	switch {
	case f.at == f.route.lane[0] && !f.homeward:
		f.port = f.route.origin
	case f.at == lo.LastOrEmpty(f.route.lane) && f.homeward:
		f.port = f.route.end
	default:
		f.port = state.Nowhere
	}
	facts := []rules.Fact{newState(p.Scenario, f, "adjusted")}
	if missing != nil && m.uncharged[pw.Index] > 0 { // a ship that is given back was never lost
		facts = append(facts, lossesSet{Power: pw.Seat, Uncharged: m.uncharged[pw.Index] - 1})
	}
	return fmt.Sprintf("%s is %s.", prose.Capitalise(f.title()), freighterState(p, f)), facts, nil
}

func (m *State) amend(p *state.Position, f Freighter, c syntax.Clause) (_ Freighter, err error) {
	switch c.Key {
	case "on":
		r, err := m.findRoute(f.owner, c.Words)
		if err != nil {
			return f, err
		}
		f = f.berthed(r)
	case "in":
		if f.at, err = phrase.ReadZone(p.Scenario, c.Words); err == nil && !p.Scenario.Board.IsSea(f.at) {
			err = rules.Refuse("", "%s is no sea zone.", p.Scenario.Board.Name(f.at))
		}
	case "homeward":
		f.homeward = true
	case "with":
		list, err := phrase.ReadCounted(p.Scenario, c.Words)
		if err != nil || len(list) != 1 || list[0].Count > m.capacityFor(list[0].Type) {
			return f, rules.Refuse("", "A freighter carries %s.", m.freighterLoads(p.Scenario))
		}
		f.Cargo, f.consigned = list[0], true
	}
	return f, err
}

func setFleet(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := phrase.PlayerAndNumber(p.Scenario, w, "The size of a complete fleet")
	if err != nil {
		return "", nil, err
	}
	m, pw := state.Of[State](p), pw.Leader()
	facts := []rules.Fact{fleetSet{Power: pw.Seat, Complete: n}}
	if cut := m.complete[pw.Index] - n; cut > 0 && m.uncharged[pw.Index] > 0 { // ships that are written off cost nothing
		facts = append(facts, lossesSet{Power: pw.Seat, Uncharged: max(0, m.uncharged[pw.Index]-cut)})
	}
	return fmt.Sprintf("A complete fleet of %s is %s.", pw.Name, prose.Count(n, "freighter")), facts, nil
}

func setFund(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := phrase.PlayerAndNumber(p.Scenario, w, "The fund")
	if err != nil {
		return "", nil, err
	}
	pw = pw.Leader()
	return fmt.Sprintf("%s has %s for freighters.", pw.Subject(), p.Scenario.Cash(n)), []rules.Fact{Funded{Power: pw.Seat, Amount: n - state.Of[State](p).Fund[pw.Index]}}, nil
}
