// Package dialect says what orders in everyday words mean in a sea-box game.
// Package sentence finds their parts, and this one writes them in the manual's words.
package dialect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

// Language is the everyday words of one scenario.
type Language struct {
	// lexicons is by side. Most games are loaded only to be replayed, and need none.
	lexicons   [2]func() *sentence.Lexicon
	gamemaster func() *sentence.Lexicon
}

// NewLanguage takes the verbs of the core and the modules.
func NewLanguage(s *state.Scenario, verbs []rules.Verb) *Language {
	l := &Language{gamemaster: sync.OnceValue(func() *sentence.Lexicon { return newGamemasterLexicon(s) })}
	for i, side := range s.Sides {
		l.lexicons[i] = sync.OnceValue(func() *sentence.Lexicon { return newLexicon(s, side, verbs) })
	}
	return l
}

// Dialect returns the dialect of a side in a position.
func (l *Language) Dialect(p *state.Position, s *state.Side) sentence.Dialect {
	return dialect{pos: p, side: s, lexicon: l.lexicons[s.ID]}
}

type dialect struct {
	pos     *state.Position
	side    *state.Side
	lexicon func() *sentence.Lexicon
}

func (d dialect) Lexicon() *sentence.Lexicon { return d.lexicon() }

// missions has the verb for each action that units do to a place without moving there (SB-13, FW-14).
var missions = map[sentence.Action]string{
	sentence.Attack: "ATTACK", sentence.Raid: "ATTACK", strike: "STRIKE", sentence.Bombard: "BOMBARD", recon: "RECON",
}

func (d dialect) Orders(c sentence.Clause) ([]string, error) {
	if c.Goal == "" && len(c.Via) == 1 && (c.Action.Is(sentence.Fly, sentence.Patrol, sentence.Escort, recon) || c.Purpose == recon) { // "patrols over the Faroes"
		c.Goal, c.Via = c.Via[0], nil
	}
	travels := c.Action.Is("", sentence.Move, sentence.Sail, sentence.Fly, sentence.Patrol, sentence.Put, sentence.Withdraw,
		sentence.Advance, sentence.March, sentence.Reinforce) || c.Action == sentence.Take && c.Link == sentence.To || c.Action.Is(sentence.Land, sentence.Take) && c.Has(box)
	switch {
	case len(c.Via) > 0:
		return nil, rules.Refuse("", "Ships and aircraft find their own way. Name only where they end their move.")
	case c.Then != nil:
		return nil, sentence.ErrUnclear
	case (travels || c.Action == sentence.Land) && d.pos.Scenario.Unit(c.Goal) != nil:
		c.Action = sentence.Transfer
	case travels && missions[c.Purpose] != "":
		c.Action, c.Purpose = c.Purpose, ""
	case travels, c.Action.Is(sentence.Escort, sentence.Guard):
		return d.move(c)
	}
	if !c.Simple() {
		return nil, sentence.ErrUnclear
	}
	if c.Action == sentence.Hold {
		return nil, d.checkHold(c)
	}
	who, err := d.list(c.Forces)
	switch {
	case c.Action == sentence.Search && len(c.Forces) == 0 && c.Goal != "":
		return []string{"SEARCH " + c.Goal}, nil
	case err != nil:
		return nil, err
	case c.Action == sentence.Buy && c.Link != sentence.To:
		return []string{prose.Join(" at ", "BUILD "+who, c.Goal)}, nil
	case c.Action == sentence.Repair && c.Goal == "":
		return []string{"REPAIR " + who}, nil
	case c.Goal == "":
	case c.Action.Is(sentence.Transfer, sentence.Land):
		return []string{fmt.Sprintf("REBASE %s to %s", who, c.Goal)}, nil
	case c.Action == sentence.Search, missions[c.Action] != "":
		return []string{fmt.Sprintf("%s %s with %s", cmp.Or(missions[c.Action], "SEARCH"), c.Goal, who)}, nil
	}
	return nil, sentence.ErrUnclear
}

// checkHold passes "Hood stays where she is", which needs no order.
func (d dialect) checkHold(c sentence.Clause) error {
	if len(c.Forces) == 1 && c.Forces[0].Rest && c.Goal == "" {
		return nil
	}
	units, err := d.pick(c.Forces)
	if err != nil {
		return err
	}
	said := append(lo.FlatMap(c.Forces, func(f sentence.Force, _ int) []string { return f.At }), c.Goal)
	for _, u := range units {
		if at, _ := d.where(u); slices.ContainsFunc(said, func(name string) bool { return name != "" && name != at }) {
			return sentence.ErrUnclear
		}
	}
	return nil
}

func (d dialect) move(c sentence.Clause) (lines []string, err error) {
	duty := cmp.Or(c.Purpose, c.Action)
	// To guard an area, with no word of convoys, could be to patrol it.
	escorting := duty == sentence.Escort || duty == sentence.Guard && c.Target == convoys
	ending := ""
	switch {
	case duty == sentence.Guard && !escorting && !c.Has(box), len(c.Forces) == 0,
		!c.Purpose.Is("", sentence.Escort, sentence.Guard, sentence.Patrol, sentence.Search, sentence.Sail, sentence.Fly):
		return nil, sentence.ErrUnclear
	case escorting && c.Goal == "" && c.Within():
		who, err := d.list(c.Forces)
		return []string{"ESCORT " + who}, err
	case c.Has(home) && c.Goal == "":
		ending = " home"
	case c.Goal != "":
		ending = " to " + c.Goal
	case !c.Has(box):
		return nil, sentence.ErrUnclear
	}
	if lines, err = d.sail(c.Forces, ending, postOf(c, escorting)); err != nil {
		return nil, err
	}
	if len(c.Escorts) > 0 {
		// Without convoys in the line, "Rodney to Faroes Gap, Hood escorts" leaves open where Hood does so.
		if !slices.ContainsFunc(c.Forces, isConvoy) {
			return nil, sentence.ErrUnclear
		}
		more, err := d.sail(c.Escorts, ending, " escort")
		return append(lines, more...), err
	}
	if c.Purpose == sentence.Search {
		lines = append(lines, "SEARCH "+c.Goal)
	}
	return lines, nil
}

// postOf is the end of a SAIL that gives the box or the duty. Both together are refused.
func postOf(c sentence.Clause, escorting bool) (post string) {
	if c.Has(box) {
		post = fmt.Sprint(" box ", c.Manners[box])
	}
	if escorting {
		post += " escort"
	}
	return post
}

// sail writes a line for the ships and aircraft, and one for each lot of convoy
// points. In a mixed force the post is meant for the warships.
func (d dialect) sail(forces []sentence.Force, goal, post string) (lines []string, err error) {
	lots, named := lo.FilterReject(forces, func(f sentence.Force, _ int) bool { return isConvoy(f) })
	if len(named) > 0 {
		units, err := d.pick(named)
		if err != nil {
			return nil, err
		}
		who := strings.Join(units, ", ")
		// A place that is named for them all is then checked by the rules.
		if at := named[0].At; len(at) == 1 && lo.EveryBy(named, func(f sentence.Force) bool { return slices.Equal(f.At, at) }) {
			who += " from " + at[0]
		}
		lines, post = []string{"SAIL " + who + goal + post}, ""
	}
	for _, f := range lots {
		points, err := d.points(f)
		if err != nil {
			return nil, err
		}
		lines = append(lines, prose.Join(" from ", "SAIL "+points, strings.Join(f.At, ""))+goal+post)
	}
	return lines, nil
}

func isConvoy(f sentence.Force) bool { return f.Kind == convoy }

// points counts convoy points. "The Liverpool convoy" is all that can sail from there.
func (d dialect) points(f sentence.Force) (string, error) {
	if f.Number == 0 && len(f.At) == 1 && (f.All || f.Definite) && !f.Rest {
		f.Number = d.pos.ConvoysOf(d.side, d.pos.Scenario.Place(f.At[0]))
		f.Number -= lo.SumBy(f.Except, func(left sentence.Force) int { return cmp.Or(left.Number, f.Number) })
	}
	if f.Number <= 0 || len(f.At) > 1 {
		return "", rules.Refuse("", "Say how many convoy points, as in \"5 convoy\".")
	}
	return fmt.Sprint(f.Number, " convoy"), nil
}

// list writes units and convoy points as one list.
func (d dialect) list(forces []sentence.Force) (string, error) {
	lots, named := lo.FilterReject(forces, func(f sentence.Force, _ int) bool { return isConvoy(f) })
	var items []string
	if len(named) > 0 || len(lots) == 0 {
		units, err := d.pick(named)
		if err != nil {
			return "", err
		}
		items = units
	}
	for _, f := range lots {
		points, err := d.points(f)
		if err != nil {
			return "", err
		}
		items = append(items, points)
	}
	return strings.Join(items, ", "), nil
}

func (d dialect) pick(forces []sentence.Force) ([]string, error) {
	return d.lexicon().Pick(forces, d.where)
}

func (d dialect) where(name string) (string, bool) {
	if u := d.pos.Scenario.Unit(name); u != nil && d.pos.Piece(u).At != nil {
		return d.pos.Piece(u).At.Name, true
	}
	return "", false
}
