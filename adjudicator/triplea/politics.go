package triplea

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// The kinds of relationship, as a scenario names them.
const (
	war      = "war"
	peace    = "peace"
	alliance = "alliance"
)

const maxRelationships = 100

var (
	archetypes = map[string]string{"war": war, "neutral": peace, "allied": alliance}
	// anyKind has TripleA's words for every relationship of a kind.
	anyKind = map[string]string{"any": "", "anywar": "any " + war, "anyneutral": "any " + peace, "anyallied": "any " + alliance}
)

// politics is what has been read of the relationships between players.
type politics struct {
	types gamefile.Index[*schema.Relationship]
	pairs map[[2]*player]*schema.Relationship
	// since has the round in which a pair's relationship began, if that is not the first.
	since     map[[2]*player]schema.Number
	actions   []schema.Action
	handovers []schema.Handover
}

// between is nil for a pair that the map does not list, and if there are no politics.
func (pol *politics) between(a, b *player) *schema.Relationship {
	if pol == nil {
		return nil
	}
	return pol.pairs[[2]*player{a, b}]
}

func readRelationships(c *converter) {
	pairs := c.root.All("initialize", "relationshipinitialize", "relationship")
	if pairs == nil {
		return
	}
	names := naming.Titles{}
	pol := &politics{pairs: map[[2]*player]*schema.Relationship{}, since: map[[2]*player]schema.Number{}}
	pol.types = gamefile.Declare(&c.Findings, "relationship", maxRelationships, c.root.All("relationshiptypes", "relationshiptype"), func(e *gamefile.Element) *schema.Relationship {
		return &schema.Relationship{Name: yamlwrite.Value(names.Of(e.Get("name"))), Is: yamlwrite.Value(war)}
	})
	for is, a := range attached(c, relationClass, &pol.types) {
		readRights(c, is, a)
	}
	// TripleA has these two in every game, for the pairs that a map does not list.
	for _, usual := range [][3]string{{"default_war_relation", "At war", war}, {"default_allied_relation", "Allies", alliance}} {
		pol.types.ByName[usual[0]] = &schema.Relationship{Name: yamlwrite.Value(names.Unique(usual[1])), Is: yamlwrite.Value(usual[2])}
	}
	for _, e := range pairs {
		a, b := c.players.Named(&c.Findings, e, "player1"), c.players.Named(&c.Findings, e, "player2")
		pol.pairs[[2]*player{a, b}] = pol.use(c, e.Line, e.Get("type"))
		pol.pairs[[2]*player{b, a}] = pol.pairs[[2]*player{a, b}]
		most := gamefile.MaxNumber/c.passes - 1
		if round := c.Integer(e.Line, "roundValue", cmp.Or(e.Get("roundvalue"), "1"), -most, most); round != 1 {
			since := yamlwrite.Value((round-1)*c.passes + 1)
			pol.since[[2]*player{a, b}], pol.since[[2]*player{b, a}] = since, since
		}
	}
	if c.politics = pol; c.properties.On("Alliances Can Chain Together") && slices.ContainsFunc(c.attachments, func(a *attachment) bool {
		return a.class == relationClass && a.On("alliancesCanChainTogether")
	}) {
		c.properties.Reject(c.properties.Get("Alliances Can Chain Together"))
	}
}

// use finds a relationship, and sees that the scenario has it.
func (pol *politics) use(c *converter, line int, name string) *schema.Relationship {
	is := pol.types.Find(&c.Findings, line, name)
	if is == nil {
		return &schema.Relationship{}
	}
	if !slices.Contains(pol.types.List, is) {
		pol.types.List = append(pol.types.List, is)
	}
	return is
}

func readRights(c *converter, is *schema.Relationship, a *attachment) {
	if entry := a.Get("archeType"); entry != nil {
		if is.Is.Value = archetypes[gamefile.Canonical(entry.Value)]; is.Is.Value == "" {
			c.Fail(entry.Line, "%s must be war, allied or neutral, not %q", entry.Name, entry.Value)
		}
	}
	right := func(name string) *bool {
		if entry := a.Get(name); entry != nil && entry.Value != "default" {
			return new(a.On(name))
		}
		return nil
	}
	is.Troops, is.Overflight, is.Landing = right("canMoveLandUnitsOverOwnedLand"), right("canMoveAirUnitsOverOwnedLand"), right("canLandAirUnitsOnOwnedLand")
	is.Canals, is.CombatMove = right("canMoveThroughCanals"), right("canMoveIntoDuringCombatMove")
	a.All("alliancesCanChainTogether") // it matters only under the property of that name
	if !slices.ContainsFunc(c.steps, func(st step) bool { return st.kind == politicking }) {
		a.All("givesBackOriginalTerritories") // land is given back only in that step
	}
	if entry := a.Get("upkeepCost"); entry != nil && !hasWord("default 0 0:flat 0:percentage", entry.Value) {
		a.Reject(entry)
	}
	takes := right("canTakeOverOwnedTerritory")
	if is.TakeOver = is.Is.Value != war && lo.FromPtr(takes); is.Is.Value == war && !lo.FromPtrOr(takes, true) {
		a.Reject(a.Get("canTakeOverOwnedTerritory"))
	}
}

// standing reads the name of a relationship, or of all those of a kind.
func (c *converter) standing(line int, name string) schema.Text {
	if kind, ok := anyKind[gamefile.Canonical(name)]; ok {
		return yamlwrite.NonZero(kind)
	}
	return c.politics.use(c, line, name).Name
}

// readChanges reads the options relationshipChange, which a trigger's have a field more than an action's.
func readChanges(c *converter, a *attachment, fields int) (changes []schema.Pairing) {
	for _, entry := range a.All("relationshipChange") {
		parts := strings.Split(entry.Value, ":")
		if c.politics == nil || len(parts) != fields {
			a.Reject(entry)
			continue
		}
		pair := c.countries(entry.Line, parts[0]+":"+parts[1])
		if len(pair) < 2 || pair[0] == pair[1] {
			continue
		}
		change := schema.Pairing{Power: pair[0].seatText(), With: seats(pair[1:]), Are: c.politics.use(c, entry.Line, parts[fields-1]).Name}
		if fields > 3 {
			change.Were = c.standing(entry.Line, parts[2])
		}
		changes = appendPairing(changes, change)
	}
	return changes
}

// appendPairing joins a pairing to the one before it, if they differ only in the other country.
func appendPairing(list []schema.Pairing, g schema.Pairing) []schema.Pairing {
	if n := len(list) - 1; n >= 0 && list[n].Power == g.Power && list[n].Are == g.Are && list[n].Were == g.Were {
		list[n].With = append(list[n].With, g.With...)
		return list
	}
	return append(list, g)
}

func readActions(c *converter) {
	inUse, names := c.properties.On("Use Politics"), map[*player]naming.Titles{}
	// A power agrees to another's action by its name, so with treaties no two players' may be alike.
	treaties, shared := slices.ContainsFunc(c.attachments, func(a *attachment) bool { return a.Has("actionAccept") }), naming.Titles{}
	for p, a := range attached(c, actionClass, &c.players) {
		if a.optional = true; !inUse || p.stepOf(politicking).line == 0 {
			continue
		}
		terms, is := c.editedTerms(a, func() (schema.Terms, truth) {
			var cl clauses
			cl.readReferences(c, a)
			return cl.terms(a)
		})
		if a.used = is != never; !a.used {
			continue
		}
		if names[p] == nil {
			names[p] = lo.Ternary(treaties, shared, naming.Titles{})
		}
		action := schema.Action{
			Name: yamlwrite.Value(names[p].Of(a.name)), Power: p.seatText(), Cost: yamlwrite.NonZero(a.Number("costPU", 0)), Terms: terms, Changes: readChanges(c, a, 3),
		}
		action.Consent = readConsent(c, a, p)
		// One that needs a die must not simply succeed.
		if a.RejectUnread(classes[actionClass].ignored) && len(action.Changes) > 0 {
			c.politics.actions = append(c.politics.actions, action)
		}
	}
}

// readConsent lists the other powers that must agree to an action (PO-5). A player that takes no turns could not answer.
func readConsent(c *converter, a *attachment, owner *player) []schema.Text {
	var others []*player
	for _, entry := range a.All("actionAccept") {
		if others = lo.Without(lo.Union(others, c.countries(entry.Line, entry.Value)), owner); !lo.Every(c.powers, others) {
			a.Reject(entry)
			return nil
		}
	}
	if len(others) > 0 {
		c.Note("A power agrees to a treaty in its own turn, and not in its proposer's (PO-5).")
	}
	return seats(others)
}

const entrantsOption = "captureUnitOnEnteringBy"

func (c *converter) handsOver() bool {
	return c.politics != nil && c.properties.On("Capture Units On Entering Territory")
}

func readHandovers(c *converter) {
	if c.properties.RefuseIf(c.handsOver(), "On Entering Units Destroyed Instead Of Captured"); !c.handsOver() {
		return
	}
	zones, lists := map[string][]*zone{}, []*gamefile.Setting(nil)
	for z, a := range attached(c, territoryClass, &c.zones) {
		for _, entry := range a.All(entrantsOption) {
			if zones[entry.Value] == nil {
				lists = append(lists, entry)
			}
			zones[entry.Value] = append(zones[entry.Value], z)
		}
	}
	addHandovers(c, nil, nil, schema.Text{}) // reads the other two lists, even if no territory has one yet
	for _, entry := range lists {
		addHandovers(c, zones[entry.Value], c.countries(entry.Line, entry.Value), schema.Text{})
	}
}

// addHandovers is for some territories' list of entrants. Units change hands only if the lists
// of their owner and of their type name the entrant too.
func addHandovers(c *converter, zones []*zone, entrants []*player, while schema.Text) {
	names := func(s *gamefile.Settings, option string, p *player) bool {
		return slices.ContainsFunc(s.All(option), func(entry *gamefile.Setting) bool {
			return p != nil && slices.Contains(strings.Split(entry.Value, ":"), p.name)
		})
	}
	typesFor := func(p *player) []*unitType {
		return lo.Filter(c.types.List, func(t *unitType, _ int) bool { return names(&t.options, "canBeCapturedOnEnteringBy", p) })
	}
	typesFor(nil)
	zones = lo.Filter(zones, func(z *zone, _ int) bool { return z.onMap() && !z.sea })
	for owner, a := range attached(c, playerClass, &c.players) {
		a.All(entrantsOption)
		takers := lo.Filter(entrants, func(p *player, _ int) bool {
			return p.moves() && names(&a.Settings, entrantsOption, p) && len(typesFor(p)) > 0
		})
		for _, alike := range lo.PartitionBy(takers, func(p *player) string {
			return strings.Join(lo.Map(typesFor(p), func(t *unitType, _ int) string { return t.original }), ":")
		}) {
			if owner.named && len(zones) > 0 {
				c.politics.handovers = append(c.politics.handovers, schema.Handover{In: zoneList(zones), Of: owner.seatText(), Units: typeNames(typesFor(alike[0])), To: seats(alike), While: while})
			}
		}
	}
}

// section is nil if there are no politics.
func (pol *politics) section(c *converter) *schema.PoliticsConfig {
	if pol == nil {
		return nil
	}
	config := &schema.PoliticsConfig{Actions: pol.actions, Handovers: pol.handovers}
	all := slices.Concat(c.economies(), c.minors())
	for i, a := range all {
		others := all[i+1:]
		kindOf := func(b *player) *schema.Relationship {
			if is := pol.between(a, b); is != nil {
				return is
			}
			return pol.use(c, 0, lo.Ternary(a.side == b.side, "default_allied_relation", "default_war_relation"))
		}
		for _, alike := range lo.PartitionBy(others, func(b *player) [2]any { return [2]any{kindOf(b), pol.since[[2]*player{a, b}]} }) {
			config.Pairs = append(config.Pairs, schema.Pairing{Power: a.seatText(), With: seats(alike), Are: kindOf(alike[0]).Name, Since: pol.since[[2]*player{a, alike[0]}]})
		}
	}
	config.Relationships = lo.FromSlicePtr(pol.types.List)
	return config
}
