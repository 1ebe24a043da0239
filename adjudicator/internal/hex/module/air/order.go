package air

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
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
	target          terrain.Place
	planes, escorts []*aircraft
}

// all lists the planes, and then their escorts.
func (c flight) all() []*aircraft { return slices.Concat(c.planes, c.escorts) }

func (c flight) Order(m *terrain.Map) rules.Order {
	target, planes := m.Name(c.target), strings.Join(names(c.planes), ", ")
	o := rules.Order{Text: fmt.Sprintf("FLY %s %s %s", planes, c.task, target), Places: []string{target}}
	for _, a := range c.all() {
		o.Claims = append(o.Claims, "fly "+a.name)
	}
	if c.task == airlift {
		o.Text, o.Claims = prose.Join(" with ", "SUPPLY "+target+" by air", planes), append(o.Claims, "supply of "+target)
	}
	if len(c.escorts) > 0 {
		o.Text += " escort " + strings.Join(names(c.escorts), ", ")
	}
	return o
}

var escortWords = []string{"escort", "escorts", "escorted", "escorting"}

// taskOf returns the task that a word stands for, or "".
func taskOf(word string) task {
	switch strings.ToLower(word) {
	case "support", "supports", "supporting":
		return groundSupport
	case "bomb", "bombs", "bombing":
		return raid
	case "transfer", "transfers", "rebase":
		return transfer
	case "supply":
		return airlift
	}
	return ""
}

func (r *roster) readFly(p order.Parser, words syntax.Words) ([]order.Command, error) {
	i := slices.IndexFunc(words, func(word string) bool { return taskOf(word) != "" })
	if who, where, found := words.Cut("to"); i < 0 && found {
		if at, err := p.Hex(where); err == nil && !p.Pos.Hostile(p.Side, at) {
			words, i = slices.Concat(who, syntax.Words{string(transfer)}, where), len(who)
		}
	}
	if i < 0 {
		return nil, rules.Refuse("", "Say what the mission is: FLY unit support place, FLY unit bomb place, or FLY unit transfer place. "+
			"End the line with \"escort\" and any fighters. A fighter with no mission intercepts by standing order.")
	}
	if i == 0 {
		return r.readTaskFirst(p, words)
	}
	where, _, _ := words[i+1:].Cut(escortWords...)
	target, err := p.Hex(where.Trim(append([]string{"with", "attack"}, order.ToWords...)...))
	if err != nil {
		return nil, err
	}
	return r.readPlanes(p, flight{task: taskOf(words[i]), target: target}, slices.Concat(words[:i].Trim("to", "ground"), words[i+1+len(where):]))
}

// readTaskFirst reads "bomb place with units" and "transfer units to place".
func (r *roster) readTaskFirst(p order.Parser, words syntax.Words) ([]order.Command, error) {
	main, _, _ := words.Cut(escortWords...)
	where, who, found := main[1:].Cut(order.WithWords...)
	if !found {
		who, where, _ = main[1:].Cut("to")
	}
	if !r.mentioned(p.Side, who) || taskOf(who[0]) != "" {
		return nil, rules.Refuse("", "Say who flies, and where: FLY unit %s place.", taskOf(words[0]))
	}
	return r.readFly(p, slices.Concat(who, words[:1], where, words[len(main):]))
}

func (r *roster) readAirlift(p order.Parser, to terrain.Place, rest syntax.Words) ([]order.Command, error) {
	return r.readPlanes(p, flight{task: airlift, target: to}, rest)
}

// readPlanes reads "[with] units [escort units]".
func (r *roster) readPlanes(p order.Parser, c flight, words syntax.Words) (_ []order.Command, err error) {
	who, escorts, escorted := words.Cut(escortWords...)
	find := r.index[p.Side.ID].Find
	if who = who.Trim(order.WithWords...); len(who) > 0 || c.task != airlift {
		if c.planes, err = syntax.FindAll(who, find); err != nil {
			return nil, err
		}
	}
	if escorted {
		if c.escorts, err = syntax.FindAll(escorts.Trim(order.WithWords...), find); err != nil {
			return nil, err
		}
	}
	if c.task == transfer {
		return lo.Map(lo.Uniq(c.all()), func(a *aircraft, _ int) order.Command {
			return flight{task: transfer, target: c.target, planes: []*aircraft{a}}
		}), nil
	}
	c.planes, c.escorts = lo.Uniq(c.planes), lo.Uniq(c.escorts)
	return []order.Command{c}, nil
}

func (r *roster) mentioned(s *state.Side, words syntax.Words) bool {
	return words.MentionsFolded(func(name string) bool { return r.has(s, name) })
}

func (r *roster) refuseAsGroundUnit(s *state.Side, typed string) *rules.Refusal {
	a, ok := r.index[s.ID].Exact(typed)
	if !ok {
		return nil
	}
	return rules.Refuse("", "%s is an air unit, and needs a line of its own: FLY %[1]s support place, or bomb, or transfer. With none it stays at its base.", a.name)
}
