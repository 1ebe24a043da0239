package triplea

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const alliedExclusion = "alliedExclusionTerritories"

// zoneClauses are the options that test a list of zones, with the need that each becomes.
var zoneClauses = []struct {
	option string
	need   func(zones []schema.Text) schema.Need
}{
	{"alliedOwnershipTerritories", func(zones []schema.Text) schema.Need { return schema.Need{Holds: zones} }},
	{"directOwnershipTerritories", func(zones []schema.Text) schema.Need { return schema.Need{Holds: zones, Itself: true} }},
	{"directPresenceTerritories", func(zones []schema.Text) schema.Need { return schema.Need{OwnUnitsIn: zones} }},
	{"alliedPresenceTerritories", func(zones []schema.Text) schema.Need { return schema.Need{FriendsIn: zones} }},
	{"enemyPresenceTerritories", func(zones []schema.Text) schema.Need { return schema.Need{EnemiesIn: zones} }},
	{"directExclusionTerritories", func(zones []schema.Text) schema.Need { return schema.Need{NoOwnUnitsIn: zones} }},
	{alliedExclusion, func(zones []schema.Text) schema.Need { return schema.Need{NoAlliesIn: zones} }},
	{"enemyExclusionTerritories", func(zones []schema.Text) schema.Need { return schema.Need{NoEnemiesIn: zones} }},
	{"enemySurfaceExclusionTerritories", func(zones []schema.Text) schema.Need { return schema.Need{NoEnemyWarshipsIn: zones} }},
}

// readTerms reads the clauses of a RulesAttachment, whose owner is nil after a mistake.
func readTerms(c *converter, a *attachment, owner *player) (schema.Terms, truth) {
	if owner == nil {
		return schema.Terms{}, never
	}
	return c.editedTerms(a, func() (schema.Terms, truth) { return readClauses(c, a, owner) })
}

func readClauses(c *converter, a *attachment, owner *player) (schema.Terms, truth) {
	var cl clauses
	players := c.playersOf(a, owner)
	cl.readZones(c, a, players)
	// Wars, technologies and battles are its owner's, whoever's land is meant.
	addOwn := func(need schema.Need, not bool, noun string) {
		if not || !slices.Equal(players, []*player{owner}) {
			need = c.conditions.need(a.name+" "+noun, schema.Terms{For: seats([]*player{owner}), Needs: []schema.Need{need}, Not: not})
		}
		cl.add(need, varies)
	}
	if entry := a.Get("atWarPlayers"); entry != nil {
		addOwn(readWars(c, entry), false, "wars")
	}
	if entry := a.Get("techs"); entry != nil {
		n, list, _ := cutCount(entry.Value)
		if known := c.technologiesIn(entry.Line, list); c.profile.Technology && owner.plays() && n <= len(known) {
			addOwn(schema.Need{Knows: known, Count: yamlwrite.Value(max(1, n))}, n <= 0, "technologies")
		} else {
			cl.add(schema.Need{}, truthOf(n <= 0))
		}
	}
	if entry := a.Get("destroyedTUV"); entry != nil {
		if n, when, counted := cutCount(entry.Value); !counted || when != "currentRound" || c.passes > 1 {
			cl.reject(a, entry)
		} else if n > 0 {
			addOwn(schema.Need{Destroyed: yamlwrite.Value(min(n, gamefile.MaxNumber))}, false, "battles")
		}
	}
	personal := len(cl.needs) > 0
	cl.readReferences(c, a)
	cl.readRelationships(c, a)
	cl.readRounds(c, a)
	cl.readBattles(c, a)
	cl.readFlags(c, a)
	a.All("objectiveValue")
	cl.unsupported = !a.RejectUnread(gamefile.Ignorable{"uses": gamefile.AnyValue, "chance": "1:1", "invert": gamefile.AnyValue}) || cl.unsupported
	terms, is := cl.terms(a)
	if personal && is == varies {
		terms.For = seats(players)
	}
	return terms, is
}

func (cl *clauses) readZones(c *converter, a *attachment, players []*player) {
	units := lo.Map(a.All("unitPresence"), func(entry *gamefile.Setting, _ int) schema.UnitCount {
		n, list, counted := cutCount(entry.Value)
		limit := schema.UnitCount{Count: yamlwrite.Value(min(lo.Ternary(counted, max(0, n), 1), gamefile.MaxNumber))}
		if !strings.EqualFold(list, "any") {
			limit.Of = typeNames(c.typesIn(entry.Line, list))
		}
		return limit
	})
	for _, clause := range zoneClauses {
		entry := a.Get(clause.option)
		if entry == nil {
			continue
		}
		list, each := strings.CutPrefix(entry.Value, "each:")
		count := 0
		if head, _, _ := strings.Cut(list, ":"); c.zones.ByName[head] == nil {
			count, list, _ = cutCount(list)
		}
		if clause.option == alliedExclusion && count == 0 && !each && hasWord("controlled controlledNoWater", list) {
			cl.add(schema.Need{NoAlliesInOwnLand: true, Units: units}, varies)
			continue
		}
		zones := c.zonesOf(entry.Line, list, players, clause.option == "alliedOwnershipTerritories")
		need := clause.need(zoneList(zones))
		atSea := lo.CountBy(zones, func(z *zone) bool { return z.sea })
		if len(zones) == 0 || count < 0 || len(need.Holds) > 0 && atSea > 0 || len(need.NoEnemyWarshipsIn) > atSea {
			cl.reject(a, entry)
			continue
		}
		if need.Each = each; count < len(zones) {
			need.Count = yamlwrite.NonZero(count)
		}
		if len(need.Holds) == 0 {
			need.Units = units
		}
		cl.add(need, lo.Ternary(count > len(zones), never, varies))
	}
}

// zonesOf reads a list of zones, or a word for those that are known before the game. It returns none for another word.
func (c *converter) zonesOf(line int, list string, players []*player, withAllies bool) []*zone {
	switch {
	case !c.namesZoneGroup(list):
		return c.zonesIn(line, list)
	case list == "map":
		return c.playedZones()
	case !hasWord("original originalNoWater", list) || withAllies && c.politics != nil:
		return nil
	}
	return lo.Filter(c.playedZones(), func(z *zone, _ int) bool {
		home := cmp.Or(z.home, z.owner)
		return home != nil && slices.ContainsFunc(players, func(p *player) bool { return p == home || withAllies && p.side == home.side })
	})
}

func (c *converter) typesIn(line int, list string) []*unitType {
	return lo.Compact(lo.Map(strings.Split(list, ":"), func(name string, _ int) *unitType { return c.types.Find(&c.Findings, line, name) }))
}

// typesListed reads an option whose lists add up.
func (c *converter) typesListed(s *gamefile.Settings, option string) []*unitType {
	return lo.Uniq(lo.FlatMap(s.All(option), func(entry *gamefile.Setting, _ int) []*unitType { return c.typesIn(entry.Line, entry.Value) }))
}

func typeNames(types []*unitType) []schema.Text {
	return lo.Map(types, func(t *unitType, _ int) schema.Text { return yamlwrite.Value(t.Name) })
}

// readWars reads a number of enemies, of which 0 means none.
func readWars(c *converter, entry *gamefile.Setting) schema.Need {
	n, list, _ := cutCount(entry.Value)
	others := seats(c.countries(entry.Line, list))
	if n <= 0 {
		return schema.Need{AtPeaceWith: others}
	}
	return schema.Need{AtWarWith: others, Count: yamlwrite.NonZero(lo.Ternary(n == len(others), 0, min(n, gamefile.MaxNumber)))}
}

func (cl *clauses) readRelationships(c *converter, a *attachment) {
	for _, entry := range a.All("relationship") {
		parts := strings.Split(entry.Value, ":")
		if c.politics == nil || len(parts) < 3 || len(parts) > 4 {
			cl.reject(a, entry)
			continue
		}
		need := schema.Need{Between: seats(c.countries(entry.Line, parts[0]+":"+parts[1])), Are: c.standing(entry.Line, parts[2])}
		if len(parts) == 4 {
			if rounds := c.Integer(entry.Line, entry.Name, parts[3], -1, gamefile.MaxNumber); rounds > 0 {
				need.For = yamlwrite.Value(min((rounds+c.properties.Number("Relationships Last Extra Rounds", 0))*c.passes, gamefile.MaxNumber))
			}
		}
		cl.add(need, varies)
	}
}

func (cl *clauses) readRounds(c *converter, a *attachment) {
	entry := a.Get("rounds")
	switch {
	case entry == nil:
	case strings.Trim(entry.Value, "0123456789-+:") != "" || entry.Value == "":
		cl.reject(a, entry)
	default:
		spans := lo.Map(strings.Split(entry.Value, ":"), func(span string, _ int) string { return c.ownRounds(span) })
		cl.add(schema.Need{Rounds: yamlwrite.Value(strings.Join(spans, ", "))}, varies)
	}
}

// ownRounds turns a span of TripleA's rounds, such as "3", "1-3" or "4-+", into Umpire's.
func (c *converter) ownRounds(span string) string {
	first, last, ranged := strings.Cut(strings.ReplaceAll(span, "+", ""), "-")
	from, err := strconv.Atoi(first)
	if c.passes == 1 || err != nil {
		return strings.ReplaceAll(span, "+", "")
	}
	if to, err := strconv.Atoi(lo.Ternary(ranged, last, first)); err == nil {
		return fmt.Sprintf("%d-%d", max(0, (from-1)*c.passes+1), to*c.passes)
	}
	return fmt.Sprintf("%d-", max(0, (from-1)*c.passes+1))
}

func (cl *clauses) readBattles(c *converter, a *attachment) {
	const fields = 5
	for _, entry := range a.All("battle") {
		parts := strings.SplitN(entry.Value, ":", fields)
		if len(parts) < fields || parts[2] != "any" || parts[3] != "currentRound" || c.players.ByName[parts[0]] == nil || c.players.ByName[parts[1]] == nil {
			cl.reject(a, entry)
			continue
		}
		cl.add(schema.Need{Attacked: &schema.Attack{
			By: c.country(entry.Line, parts[0]).seatText(), On: c.country(entry.Line, parts[1]).seatText(), In: zoneList(c.zonesIn(entry.Line, parts[4])), ThisRound: true,
		}}, varies)
	}
}

// readFlags reads the clauses whose result is known before the game, unless a trigger changes it.
func (cl *clauses) readFlags(c *converter, a *attachment) {
	on := a.SwitchOr("switch", true)
	if c.switches.flipped[a] {
		cl.add(schema.Need{Switch: c.switches.ofCondition(a)}, varies)
	} else {
		cl.add(schema.Need{}, truthOf(on))
	}
	if entry := a.Get("gameProperty"); entry != nil {
		cl.add(schema.Need{}, truthOf(c.properties.On(entry.Value)))
	}
}
