package triplea

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// support is a UnitSupportAttachment.
type support struct {
	*attachment
	giver *unitType
	// rows lack the owners, which are those whose givers count at the start.
	rows   []schema.Support
	owners []*player
	// improves is set if improved artillery doubles its number.
	improves bool
}

func readSupports(c *converter) {
	for giver, a := range attached(c, supportClass, &c.types) {
		s := &support{attachment: a, giver: giver, rows: readSupportRows(c, giver, a), improves: a.On("impArtTech")}
		for _, entry := range a.All("players") {
			s.owners = lo.Union(s.owners, lo.Compact(lo.Map(strings.Split(entry.Value, ":"), func(name string, _ int) *player { return c.players.Find(&c.Findings, entry.Line, name) })))
		}
		c.supports = append(c.supports, s)
	}
	for _, t := range c.types.List {
		for _, entry := range t.options.AllIf(t.Domain == battle.Land, "receivesAbilityWhenWith") {
			if partner, blitzes := strings.CutPrefix(entry.Value, "canBlitz:"); blitzes {
				t.BlitzesWith = append(t.BlitzesWith, typeNames(c.typesIn(entry.Line, partner))...)
			} else {
				t.options.Reject(entry)
			}
		}
	}
}

// readSupportRows returns a row for each faction and each kind of bonus.
func readSupportRows(c *converter, giver *unitType, a *attachment) (rows []schema.Support) {
	words := func(option, allowed string) []string {
		entry := a.Get(option)
		if entry == nil {
			return nil
		}
		list := lo.Uniq(strings.Split(gamefile.Canonical(entry.Value), ":"))
		if !lo.EveryBy(list, func(word string) bool { return hasWord(allowed, word) }) {
			a.Reject(entry)
			return nil
		}
		return list
	}
	row := schema.Support{From: typeNames([]*unitType{giver}), Number: yamlwrite.NonZero(a.Number("number", 0))}
	if entry := a.Get("unitType"); entry != nil {
		row.To = typeNames(c.typesIn(entry.Line, entry.Value))
	}
	if entry := a.Get("bonusType"); entry != nil {
		n, name, _ := cutCount(entry.Value)
		row.Name, row.PerName = name, yamlwrite.NonZero(lo.Ternary(n < 0, gamefile.MaxNumber, min(n, gamefile.MaxNumber)))
	}
	bonus := a.Signed("bonus", battle.Faces)
	roles, factions, dice := words("side", "offence defence"), words("faction", "allied enemy"), words("dice", "strength roll")
	if len(roles) == 1 {
		row.Role = yamlwrite.Value(strings.Replace(roles[0], "offence", "attack", 1))
	}
	if roles == nil || bonus == 0 || row.Number.Value == 0 || len(row.To) == 0 {
		return nil
	}
	for _, pair := range lo.CrossJoin2(factions, dice) {
		r := row
		if r.Enemy = pair.A == "enemy"; pair.B == "roll" {
			r.Dice = yamlwrite.Value(bonus)
		} else {
			r.Bonus = yamlwrite.Value(bonus)
		}
		rows = append(rows, r)
	}
	return rows
}

// grantSupport is the effect of a trigger that gives a player a support or, after "-", takes it away.
func grantSupport(c *converter, p *player, line int, name string) (e effect) {
	name, taken := strings.CutPrefix(name, "-")
	s, found := lo.Find(c.supports, func(s *support) bool { return s.name == name })
	if !found {
		c.Fail(line, "there is no support called %q", name)
		return e
	}
	what := fmt.Sprintf("support from %s", s.giver.Noun(2))
	sw, added := c.switches.of([2]any{s, p}, schema.Switch{
		Name: yamlwrite.Value(p.Title + " " + name), StartsOn: slices.Contains(s.owners, p),
		SaysOn: fmt.Sprintf("The units of %s gain %s (SU-1).", p.DisplayName(), what), SaysOff: fmt.Sprintf("The units of %s lose %s (SU-1).", p.DisplayName(), what),
	})
	if p.named = true; added {
		s.owners = lo.Without(s.owners, p)
		c.addSupport(s, seats([]*player{p}), sw)
	}
	if e.TurnsOn = sw; taken {
		e.TurnsOn, e.TurnsOff = e.TurnsOff, e.TurnsOn
	}
	return e
}

func (c *converter) addSupport(s *support, owners []schema.Text, while schema.Text) {
	for _, row := range s.rows {
		row.For, row.While = owners, while
		if row.Enemy && lo.CountBy(c.sections.Supports, func(r schema.Support) bool { return r.Enemy }) == battle.MaxHindrances {
			c.UnsupportedAt(s.line, "more than %d supports that are aimed at the enemy", battle.MaxHindrances)
		} else {
			c.sections.Supports = append(c.sections.Supports, row)
		}
	}
}

// listSupports adds those that no trigger changes. It comes last, since it names only the countries that the scenario has.
func listSupports(c *converter) {
	for _, s := range c.supports {
		fighters := slices.Concat(c.powers, c.minors())
		if len(s.rows) > 0 && s.rows[0].Role.Value == "attack" {
			fighters = c.powers
		}
		switch owners := lo.Filter(fighters, func(p *player, _ int) bool { return slices.Contains(s.owners, p) }); len(owners) {
		case 0:
		case len(fighters):
			c.addSupport(s, nil, schema.Text{})
		default:
			c.addSupport(s, seats(owners), schema.Text{})
		}
	}
}
