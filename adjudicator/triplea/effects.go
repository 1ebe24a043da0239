package triplea

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// effect is one thing that a trigger does.
type effect struct {
	schema.Effect
	// expand, if it is set, gives the effects in its place.
	expand  func() []schema.Effect
	usually usualTime
}

// usualTime is when in its owner's turn an effect comes, if its trigger does not say.
type usualTime struct {
	step stepKind
	time int
}

// bearsOnPurchases is true of a change to prices, reserves or money.
func (e effect) bearsOnPurchases() bool {
	return e.usually.step == purchasing || e.usually.step == collecting
}

func (g *trigger) add(step stepKind, time int, effects ...effect) {
	for _, e := range effects {
		e.usually = usualTime{step, time}
		g.effects = append(g.effects, e)
	}
}

func (r *triggerReader) readEffects(g *trigger) {
	players := r.playersOf(g.attachment, g.owner)
	g.All("notification") // the key of what TripleA's windows show
	r.readPlayerProperties(g)
	r.readTerritoryProperties(g)
	r.readUnitProperties(g)
	for _, change := range readChanges(r.converter, g.attachment, 4) {
		g.add(politicking, stepEnd, effect{Effect: schema.Effect{Relates: &change}})
	}
	r.readFrontierChanges(g, players)
	r.readOwnershipChanges(g)
	for _, p := range players {
		r.readUnitChanges(g, p)
		r.readPayment(g, p)
		r.readAdvances(g, p)
	}
	r.readActivations(g)
	if winner, found := lo.Find(players, (*player).plays); g.Get("victory") != nil && found {
		g.add(housekeeping, stepStart, effect{Effect: schema.Effect{Wins: yamlwrite.Value(winner.side)}})
	}
}

func (r *triggerReader) readAdvances(g *trigger, p *player) {
	for _, entry := range g.All("tech") {
		for _, name := range lo.Ternary(p.plays(), r.technologiesIn(entry.Line, entry.Value), nil) {
			g.add(activating, stepStart, effect{Effect: schema.Effect{Teaches: name, To: p.leader().seatText()}})
		}
	}
	for _, entry := range g.All("support") {
		for name := range strings.SplitSeq(entry.Value, ":") {
			g.add(activating, stepStart, grantSupport(r.converter, p, entry.Line, name))
		}
	}
}

// rejectChange names the property that a trigger changes and Umpire cannot.
func (r *triggerReader) rejectChange(ch propertyChange) {
	r.UnsupportedAt(ch.Line, "a trigger that changes %s", ch.Value[strings.LastIndex(ch.Value, ":")+1:])
}

func (r *triggerReader) readPlayerProperties(g *trigger) {
	changes := readPropertyChanges(g.attachment, "playerProperty")
	if len(changes) == 0 {
		return
	}
	changed := changedAttachments(r.converter, g.attachment)
	limits, others := lo.FilterReject(changes, func(ch propertyChange, _ int) bool { return strings.HasPrefix(ch.property, "movementrestrictiont") })
	if len(changed) == 0 && slices.ContainsFunc(changes, func(ch propertyChange) bool { return ch.property != "destroyspus" }) {
		r.UnsupportedAt(changes[0].Line, "a trigger that changes an attachment which its players lack")
	}
	for _, a := range changed {
		if p := r.players.ByName[a.target]; len(limits) > 0 && p != nil && p.plays() && r.properties.On("Movement By Territory Restricted") {
			g.add(combatMove, stepStart, setLimit(r.converter, g.attachment, a, limits))
		}
	}
	for _, ch := range others {
		if ch.property != "switch" && ch.property != "destroyspus" {
			r.readEdits(g, changed, ch)
			continue
		}
		var names []schema.Text
		if ch.property == "switch" {
			names = lo.Map(changed, func(a *attachment, _ int) schema.Text { return r.switches.ofCondition(a) })
		} else {
			names = lo.Map(r.playersOf(g.attachment, g.owner), func(p *player, _ int) schema.Text { return burningSwitch(r.converter, p) })
		}
		for _, name := range names {
			e := schema.Effect{TurnsOn: name}
			// An empty value restores TripleA's default, which is on only for a switch.
			if on := r.Boolean(ch.Line, ch.Name, ch.to) || ch.to == "" && ch.property == "switch"; !on {
				e.TurnsOn, e.TurnsOff = e.TurnsOff, e.TurnsOn
			}
			g.add(combatMove, stepStart, effect{Effect: e})
		}
	}
}

func (r *triggerReader) readEdits(g *trigger, changed []*attachment, ch propertyChange) {
	for _, a := range changed {
		if e, ok := editOf(a, ch); ok {
			g.add(combatMove, stepStart, r.switches.make(e, ch.resets)...)
		} else {
			r.rejectChange(ch)
		}
	}
}

func (r *triggerReader) readTerritoryProperties(g *trigger) {
	zones := lo.FlatMap(g.All("territories"), func(entry *gamefile.Setting, _ int) []*zone { return r.zonesIn(entry.Line, entry.Value) })
	g.All("territoryAttachmentName")
	g.All("territoryName")
	for _, ch := range readPropertyChanges(g.attachment, "territoryProperty") {
		switch onLand := lo.NoneBy(zones, func(z *zone) bool { return z.sea || z.output != z.value }); {
		case ch.property == "production" && onLand:
			for _, z := range zones {
				g.add(combatMove, stepStart, effect{Effect: schema.Effect{Values: yamlwrite.Value(z.name), At: yamlwrite.Value(r.Integer(ch.Line, ch.Name, ch.to, 0, gamefile.MaxNumber))}})
			}
		case ch.property == "kamikazezone" && r.sections.Kamikaze == nil:
		case ch.property == "kamikazezone" && strings.EqualFold(ch.to, "true") && len(zones) > 0:
			name, added := r.switches.of("kamikaze:"+strings.Join(zoneNames(zones), ":"), schema.Switch{Name: yamlwrite.Value("Kamikaze in " + zones[0].name)})
			if added {
				addKamikazeZones(r.converter, zones, name)
			}
			g.add(combatMove, stepStart, effect{Effect: schema.Effect{TurnsOn: name}})
		case ch.property == gamefile.Canonical(entrantsOption) && !ch.resets && r.handsOver() && len(zones) > 0:
			entrants := r.countries(ch.Line, ch.to)
			places := zones[0].name + lo.Ternary(len(zones) > 1, " and beyond", "")
			name, added := r.switches.of(ch.to+strings.Join(zoneNames(zones), ":"), schema.Switch{
				Name: yamlwrite.Value("Armies of " + places), SaysOn: "The armies of " + places + " will now join the friends who enter their land.",
			})
			if added {
				addHandovers(r.converter, zones, entrants, name)
			}
			g.add(combatMove, stepStart, effect{Effect: schema.Effect{TurnsOn: name}})
		default:
			r.rejectChange(ch)
		}
	}
}

func (r *triggerReader) readOwnershipChanges(g *trigger) {
	const fields = 4
	for _, entry := range g.All("changeOwnership") {
		parts := strings.Split(entry.Value, ":")
		if len(parts) != fields || r.players.ByName[parts[2]] == nil || r.players.ByName[parts[1]] == nil && parts[1] != "any" {
			g.Reject(entry)
			continue
		}
		zones := r.zonesOrAll(entry.Line, parts[0])
		land := lo.Reject(zones, func(z *zone, _ int) bool { return z.sea })
		if slices.ContainsFunc(zones, func(z *zone) bool { return z.sea && z.value > 0 }) {
			r.UnsupportedAt(entry.Line, "a trigger that gives away a sea zone with a value")
		}
		e := schema.Effect{Gives: zoneList(land), To: r.country(entry.Line, parts[2]).seatText(), Captured: r.Boolean(entry.Line, entry.Name, parts[3])}
		if parts[1] != "any" {
			e.From = r.country(entry.Line, parts[1]).seatText()
		}
		if len(land) > 0 {
			g.add(combatMove, stepStart, effect{Effect: e})
		}
	}
}

func (r *triggerReader) zonesOrAll(line int, name string) []*zone {
	if strings.EqualFold(name, "all") && r.zones.ByName[name] == nil {
		return r.playedZones()
	}
	return r.zonesIn(line, name)
}

// readUnits reads "[n:]types", where a type may be named twice. Past the most that a zone can hold, it is all of them.
func (r *triggerReader) readUnits(line, n int, list string) (text string, types []*unitType) {
	if types = r.types.List; !strings.EqualFold(list, "all") || r.types.ByName[list] != nil {
		types = r.typesIn(line, list)
	}
	return strings.Join(lo.Map(lo.Uniq(types), func(t *unitType, _ int) string {
		if count := n * lo.Count(types, t); count < battle.MaxUnitCount {
			return fmt.Sprintf("%d %s", count, t.Name)
		}
		return "all " + t.Name
	}), ", "), types
}

func (r *triggerReader) readUnitChanges(g *trigger, p *player) {
	counted := func(value string) (int, string) {
		if head, _, _ := strings.Cut(value, ":"); r.zones.ByName[head] != nil {
			return 1, value
		}
		n, rest, found := cutCount(value)
		return lo.Ternary(found, min(n, gamefile.MaxNumber), 1), rest
	}
	for _, entry := range g.All("removeUnits") {
		n, rest := counted(entry.Value)
		place, list, _ := strings.Cut(rest, ":")
		units, _ := r.readUnits(entry.Line, n, list)
		if zones := r.zonesOrAll(entry.Line, place); n > 0 && units != "" && len(zones) > 0 {
			p.named = true
			g.add(combatMove, stepStart, effect{Effect: schema.Effect{Removes: yamlwrite.Value(units), From: p.seatText(), In: zoneList(lo.Ternary(len(zones) > 1, nil, zones))}})
		}
	}
	for _, entry := range g.All("placement") {
		n, rest := counted(entry.Value)
		place, list, _ := strings.Cut(rest, ":")
		units, types := r.readUnits(entry.Line, n, list)
		switch zones := r.zonesIn(entry.Line, place); {
		case n <= 0 || units == "" || len(zones) == 0:
		case n >= battle.MaxUnitCount/len(types) || lo.SomeBy(types, func(t *unitType) bool { return t.Domain != battle.Air && (t.Domain == battle.Sea) != zones[0].sea }):
			g.Reject(entry)
		default:
			p.named = true
			g.add(combatMove, afterStepStart, effect{Effect: schema.Effect{Places: yamlwrite.Value(units), To: p.seatText(), In: zoneList(zones)}})
		}
	}
	for _, entry := range g.All("purchase") {
		n, list := counted(entry.Value)
		if units, types := r.readUnits(entry.Line, n, list); units != "" && n >= battle.MaxUnitCount/len(types) {
			g.Reject(entry)
		} else if n > 0 && units != "" && p.plays() {
			g.add(purchasing, stepStart, effect{Effect: schema.Effect{Reserves: yamlwrite.Value(units), To: p.seatText()}})
		}
	}
}

func (r *triggerReader) readPayment(g *trigger, p *player) {
	resource, count := g.Get("resource"), cmp.Or(g.Get("resourceCount"), &gamefile.Setting{Value: "0"})
	switch {
	case resource == nil || r.isIdle(resource.Value):
	case resource.Value == techTokens && p.stepOf(researching).line == 0:
	case resource.Value == techTokens && r.sections.Research != nil && r.sections.Research.KeepsDice && !strings.HasPrefix(count.Value, "-"):
		if dice := r.Integer(count.Line, count.Name, count.Value, 0, gamefile.MaxNumber); dice > 0 {
			g.add(collecting, stepStart, effect{Effect: schema.Effect{Dice: yamlwrite.Value(dice), To: p.leader().seatText()}})
		}
	case resource.Value != money:
		g.Reject(resource)
	case p.plays():
		amount := r.Integer(count.Line, count.Name, count.Value, -gamefile.MaxNumber, gamefile.MaxNumber)
		g.add(collecting, stepStart, effect{Effect: schema.Effect{Pays: yamlwrite.Value(amount), To: p.seatText()}})
	}
}

// readActivations reads values such as "name:times:useUses:testUses:testConditions:testChance".
func (r *triggerReader) readActivations(g *trigger) {
	const fields, maxTimes = 6, 100
	for _, entry := range g.All("activateTrigger") {
		parts := strings.Split(entry.Value, ":")
		if len(parts) != fields || r.byName[parts[0]] == nil {
			r.Fail(entry.Line, "%s needs the name of a trigger, a number and four switches", entry.Name)
			continue
		}
		flags := lo.Map(parts[2:], func(text string, _ int) bool { return r.Boolean(entry.Line, entry.Name, text) })
		target, spends, tested := r.head(r.byName[parts[0]]), flags[0], flags[2]
		if tested && target.is == never {
			continue
		}
		if r.include(target); target.Uses.Value > 0 && spends != flags[1] || flags[3] && target.Chance.Line > 0 {
			g.Reject(entry)
			continue
		}
		target.fired = true
		for range r.Integer(entry.Line, entry.Name, parts[1], 0, maxTimes) {
			g.add(housekeeping, stepStart, effect{Effect: schema.Effect{Fires: target.Name, IfMet: tested, Free: !spends && target.Uses.Value > 0}})
		}
	}
}
