package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

type task string

const (
	groundSupport task = "support"
	raid          task = "bomb"
	transfer      task = "transfer"
	airlift       task = "supply"
)

// flight is a FLY, or a SUPPLY by air, for which the judge can pick the transport.
type flight struct {
	task            task
	target          place
	planes, escorts []*aircraft
}

func (c flight) order(s *scenario) rules.Order {
	target, planes := s.name(c.target), strings.Join(planeNames(c.planes), ", ")
	o := rules.Order{Text: fmt.Sprintf("FLY %s %s %s", planes, c.task, target), Places: []string{target}}
	o.Claims = lists.Each(slices.Concat(c.planes, c.escorts), func(a *aircraft) string { return "fly " + a.name })
	if c.task == airlift {
		o.Text, o.Claims = "SUPPLY "+target+" by air"+lists.Either(planes == "", "", " with "+planes), append(o.Claims, "supply of "+target)
	}
	if c.escorts != nil {
		o.Text += " escort " + strings.Join(planeNames(c.escorts), ", ")
	}
	return o
}

var (
	escortWords = []string{"escort", "escorts", "escorted", "escorting"}
	taskWords   = map[string]task{
		"support": groundSupport, "supports": groundSupport, "supporting": groundSupport, "bomb": raid, "bombs": raid, "bombing": raid,
		"transfer": transfer, "transfers": transfer, "rebase": transfer, "supply": airlift,
	}
)

func (air *airRules) readFly(r reader, ph phrase.Words) ([]command, error) {
	i := slices.IndexFunc(ph, func(word string) bool { return taskWords[strings.ToLower(word)] != "" })
	if who, where, found := ph.Cut("to"); i < 0 && found {
		if at, err := r.hex(where); err == nil && !r.hostile(r.side, at) {
			ph, i = slices.Concat(who, phrase.Words{string(transfer)}, where), len(who)
		}
	}
	if i < 0 {
		return nil, rules.Refuse("", "Say what the mission is: FLY unit support place, FLY unit bomb place, or FLY unit transfer place. "+
			"End the line with \"escort\" and any fighters. A fighter with no mission intercepts by standing order.")
	}
	if i == 0 {
		return air.readTaskFirst(r, ph)
	}
	where, _, _ := ph[i+1:].Cut(escortWords...)
	target, err := r.hex(where.Trim(append([]string{"with", "attack"}, toWords...)...))
	if err != nil {
		return nil, err
	}
	c := flight{task: taskWords[strings.ToLower(ph[i])], target: target}
	return air.readFlight(r, c, slices.Concat(ph[:i].Trim("to", "ground"), ph[i+1+len(where):]))
}

// readTaskFirst reads "bomb place with units" and "transfer units to place".
func (air *airRules) readTaskFirst(r reader, ph phrase.Words) ([]command, error) {
	mission, _, _ := ph.Cut(escortWords...)
	where, who, found := mission[1:].Cut(withWords...)
	if !found {
		who, where, _ = mission[1:].Cut("to")
	}
	if !r.mentionsAircraft(who) || taskWords[strings.ToLower(who[0])] != "" {
		return nil, rules.Refuse("", "Say who flies, and where: FLY unit %s place.", taskWords[strings.ToLower(ph[0])])
	}
	return air.readFly(r, slices.Concat(who, ph[:1], where, ph[len(mission):]))
}

// leads reports whether a line begins with one of a side's air units. The module may be nil.
func (air *airForce) leads(s *side, ph phrase.Words) bool {
	if air == nil || len(ph) < 3 {
		return false
	}
	_, ok := air.names[s.id].Exact(ph[:2].String())
	return ok
}

// readFlight reads "[with] units [escort units]".
func (air *airRules) readFlight(r reader, c flight, ph phrase.Words) (_ []command, err error) {
	who, escorts, escorted := ph.Cut(escortWords...)
	find := air.names[r.side.id].Find
	if who = who.Trim(withWords...); len(who) > 0 || c.task != airlift {
		if c.planes, err = phrase.List(who, find); err != nil {
			return nil, err
		}
	}
	if escorted {
		if c.escorts, err = phrase.List(escorts.Trim(withWords...), find); err != nil {
			return nil, err
		}
	}
	if c.task == transfer {
		return lists.Each(lists.Distinct(append(c.planes, c.escorts...)), func(a *aircraft) command { return flight{transfer, c.target, []*aircraft{a}, nil} }), nil
	}
	c.planes, c.escorts = lists.Distinct(c.planes), lists.Distinct(c.escorts)
	return []command{c}, nil
}
