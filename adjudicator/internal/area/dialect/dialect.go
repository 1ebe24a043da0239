// Package dialect says what orders in everyday words mean in an area game. Package
// sentence finds their parts, and this one writes them in the manual's words.
package dialect

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/sentence"
)

// Language is the everyday words of one scenario.
type Language struct {
	// lexicons is by power. Most games are loaded only to be replayed, and need none.
	lexicons   []func() *sentence.Lexicon
	gamemaster func() *sentence.Lexicon
}

// NewLanguage is called once every module has registered.
func NewLanguage(r *core.Registry) *Language {
	return &Language{lo.Map(r.Scenario.Powers, func(pw *state.Power, _ int) func() *sentence.Lexicon {
		return sync.OnceValue(func() *sentence.Lexicon { return newLexicon(r, pw) })
	}), sync.OnceValue(func() *sentence.Lexicon { return newGamemasterLexicon(r.Scenario) })}
}

// Dialect returns the dialect of a power in a position.
func (l *Language) Dialect(p *state.Position, pw *state.Power) sentence.Dialect {
	return dialect{pos: p, power: pw, lexicon: l.lexicons[pw.Index]}
}

type dialect struct {
	pos     *state.Position
	power   *state.Power
	lexicon func() *sentence.Lexicon
}

func (d dialect) Lexicon() *sentence.Lexicon { return d.lexicon() }

// strikes has the verb for each action whose goal is an enemy.
var strikes = map[sentence.Action]string{
	sentence.Attack: "ATTACK", sentence.Take: "ATTACK", sentence.Invade: "ATTACK", sentence.Bomb: "BOMB", sentence.Raid: "RAID",
}

func (d dialect) Orders(c sentence.Clause) ([]string, error) {
	if c.Action == sentence.Hold && len(c.Forces) == 1 && c.Forces[0].Rest && c.Forces[0].At == nil && c.Goal == "" && c.Simple() {
		return nil, nil // "The rest stay put"
	}
	if len(c.Escorts) > 0 || len(c.Forces) == 0 {
		return nil, sentence.ErrUnclear
	}
	parties, err := d.parties(c.Forces)
	switch {
	case err != nil:
		return nil, err
	case c.Action.Is(sentence.Buy, sentence.Get):
		return buy(c, parties)
	case c.Goal == "":
		return nil, sentence.ErrUnclear
	case c.Action == sentence.Put && parties[0].from == "":
		if !c.Simple() || len(parties) > 1 {
			return nil, sentence.ErrUnclear
		}
		return []string{fmt.Sprintf("PLACE %s in %s", parties[0], c.Goal)}, nil
	}
	return d.move(c, parties)
}

// buy also places, as in "Build 3 inf in West Germany".
func buy(c sentence.Clause, parties []party) ([]string, error) {
	where, placing := c.Goal, c.Purpose == sentence.Put
	if c.Then != nil {
		where, placing = c.Then.Goal, c.Then.Action == sentence.Put && c.Then.Simple() && c.Goal == ""
	}
	switch {
	case len(parties) > 1 || parties[0].from != "" || !c.Within(saving, price) || c.Terms != "" || len(c.Via) > 0,
		(c.Then != nil || c.Purpose != "") && (!placing || where == ""), c.Goal != "" && c.Link != sentence.In:
		return nil, sentence.ErrUnclear
	case where == "":
		return []string{"BUY " + parties[0].String()}, nil
	}
	return []string{"BUY " + parties[0].String(), fmt.Sprintf("PLACE %s in %s", parties[0], where)}, nil
}

// move writes a line for the units from each place, and one for a retreat's terms.
func (d dialect) move(c sentence.Clause, parties []party) (lines []string, err error) {
	verb, ok := verbOf(c)
	airfield, lands := airfieldOf(c)
	if !ok || !lands || !c.Within(bySea, combat, nonCombat) || c.Has(nonCombat) && (c.Has(combat) || verb != "MOVE") {
		return nil, sentence.ErrUnclear
	}
	for _, p := range parties {
		// Without a verb or an origin, "Poland: 3 inf" could be a placement. Aircraft
		// that are to land are those of a battle, which the judge cannot pick out.
		if p.from == "" && (c.Action == "" && c.Link != sentence.To || c.Action == sentence.Land && p.has(battle.Air)) {
			return nil, sentence.ErrUnclear
		}
		who := prose.Join(" from ", p.String(), p.from)
		line := fmt.Sprintf("%s %s with %s", verb, c.Goal, who)
		if verb == "MOVE" {
			line = fmt.Sprintf("%sMOVE %s to %s", timingOf(c), who, c.Goal)
		}
		if (c.Has(bySea) || d.goesBySea(c, p)) && p.has(battle.Land) {
			line += " by sea"
		}
		for _, stop := range c.Via {
			line += " via " + stop
		}
		if airfield != "" && p.has(battle.Air) {
			line += " land " + airfield
		}
		lines = append(lines, line)
	}
	if airfield != "" && !slices.ContainsFunc(parties, func(p party) bool { return p.has(battle.Air) }) {
		return nil, sentence.ErrUnclear
	}
	if c.Terms != "" {
		lines = append(lines, fmt.Sprintf("ATTACK %s %s", c.Goal, c.Terms))
	}
	return lines, nil
}

// goesBySea is true of troops that sail, and of those that land or invade from a
// territory that does not touch their goal.
func (d dialect) goesBySea(c sentence.Clause, p party) bool {
	board := d.pos.Scenario.Board
	from, known := board.ByName[p.from]
	to := board.ByName[c.Goal]
	if !known || board.IsSea(from) || board.IsSea(to) {
		return false
	}
	overland := board.Distances(func(z state.Zone) bool { return !board.IsSea(z) }, from)[to]
	const farthestByLand = 2 // a tank's move
	return c.Action == sentence.Sail || c.Action.Is(sentence.Land, sentence.Invade) && overland > farthestByLand
}

// verbOf returns the manual's verb for a clause that sends units somewhere.
func verbOf(c sentence.Clause) (verb string, ok bool) {
	travels := func(a sentence.Action) bool {
		return a.Is("", sentence.Move, sentence.Advance, sentence.March, sentence.Withdraw, sentence.Reinforce, sentence.Sail,
			sentence.Fly, sentence.Land, sentence.Transfer, sentence.Put)
	}
	switch {
	case c.Link == sentence.Toward && c.Action != sentence.Sail: // a move has no direction without a goal
		return "", false
	case travels(c.Action) && travels(c.Purpose), c.Action == sentence.Take && c.Link == sentence.To && c.Purpose == "":
		return "MOVE", true
	case c.Target == factory && cmp.Or(c.Purpose, c.Action).Is(sentence.Attack, sentence.Raid, sentence.Bomb):
		verb = "BOMB"
	case c.Target == shipping && cmp.Or(c.Purpose, c.Action).Is(sentence.Attack, sentence.Raid, sentence.Bomb, sentence.Search):
		verb = "RAID"
	case travels(c.Action):
		verb = strikes[c.Purpose]
	case c.Purpose == "" || strikes[c.Purpose] == strikes[c.Action]:
		verb = strikes[c.Action]
	}
	return verb, verb != ""
}

// airfieldOf finds the Poland of "and land in Poland". It reports false for any
// other second order to the same units.
func airfieldOf(c sentence.Clause) (string, bool) {
	if c.Then == nil {
		return "", true
	}
	return c.Then.Goal, c.Then.Action == sentence.Land && c.Then.Simple()
}

func timingOf(c sentence.Clause) string {
	if timing, ok := lo.Find([]sentence.Manner{combat, nonCombat}, c.Has); ok {
		return string(timing) + " "
	}
	return ""
}
