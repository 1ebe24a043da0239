package triplea

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// readScrambling reads AD-1.
func readScrambling(c *converter) {
	on := c.properties.On
	cfg := &schema.ScrambleConfig{
		Bases: map[string]schema.Number{}, Aircraft: map[string]schema.Number{}, ToLand: !on("Scramble To Sea Only"), IslandsOnly: on("Scramble From Island Only"),
		OwnCoastOnly: !on("Scramble To Any Amphibious Assault"), Stay: !on("Scrambled Units Return To Base"),
	}
	for i, t := range c.types.List {
		o := &t.options
		count := cmp.Or(o.Get("maxScrambleCount"), &gamefile.Setting{Value: "-1"})
		if n := lo.Ternary(count.Value == "-1", gamefile.MaxNumber, o.ParseNumber(count, gamefile.MaxNumber)); o.On("isAirBase") && n > 0 {
			cfg.Bases[t.Name] = yamlwrite.Ranked(n, i)
		}
		switch reach := o.Number("maxScrambleDistance", 0); {
		case !o.On("canScramble") || reach == 0 || !on(scrambleRules):
		case t.Domain != battle.Air:
			o.Reject(o.Get("canScramble"))
		default:
			cfg.Aircraft[t.Name] = yamlwrite.Ranked(reach, i)
		}
	}
	if on(scrambleRules) && len(cfg.Bases) > 0 && len(cfg.Aircraft) > 0 {
		c.sections.Scrambling = cfg
	}
}

const scrambleRules = "Scramble Rules In Effect"

// readInterception reads AD-2.
func readInterception(c *converter) {
	inForce, s := c.properties.On("Raids May Be Preceeded By Air Battles"), c.properties
	able := func(option string) []schema.Text {
		return c.typesWhere(func(t *unitType) bool {
			can := t.options.On(option) && inForce
			if can && t.Domain != battle.Air {
				t.options.Reject(t.options.Get(option))
			}
			return can && t.Domain == battle.Air
		})
	}
	cfg := &schema.InterceptionConfig{Interceptors: able("canIntercept"), Escorts: able("canEscort")}
	inForce = inForce && len(cfg.Interceptors) > 0
	for _, t := range c.types.List {
		if attack, defence := t.options.NumberUpTo("airAttack", 0, battle.Faces), t.options.NumberUpTo("airDefense", 0, battle.Faces); inForce {
			t.AirAttack, t.AirDefence = attack, defence
		}
		t.options.RefuseIf(inForce, "requiresAirBaseToIntercept")
	}
	rounds := s.Number("Air Battle Rounds", 1)
	s.RefuseIf(inForce && rounds != 1, "Air Battle Attackers Can Retreat", "Air Battle Defenders Can Retreat")
	s.RefuseIf(inForce && c.sections.Scrambling != nil, "Can Scramble Into Air Battles")
	s.RefuseIf(inForce && rounds == 0, "Air Battle Rounds")
	if cfg.Rounds = yamlwrite.NonZero(lo.Ternary(rounds == 1, 0, rounds)); inForce {
		c.sections.Interception = cfg
	}
}

// readAmbushes reads AD-4, which a map writes as flak that is aimed at passing ships. Other flak of ships is left unread.
func readAmbushes(c *converter) {
	on := c.properties.On
	for _, t := range c.types.List {
		o := &t.options
		if t.Domain != battle.Sea || !o.Has("isAAforFlyOverOnly") {
			continue
		}
		targets := c.typesListed(o, "targetsAA")
		if len(targets) == 0 || slices.ContainsFunc(targets, func(k *unitType) bool { return k.Domain != battle.Sea || k.HitPoints > 1 && o.On("damageableAA") }) {
			continue
		}
		ambush := schema.Ambush{
			By: typeNames([]*unitType{t}), At: typeNames(targets), Unless: typeNames(c.typesListed(o, "willNotFireIfPresent")),
			HitsOn: yamlwrite.Value(o.NumberUpTo("attackAA", 1, battle.Faces)), Shots: yamlwrite.NonZero(o.NumberUpTo("maxAAattacks", 0, battle.MaxDice)),
			OnLeaving: !on("Force AA Attacks For Last Step Of Fly Over"), CombatMoveOnly: !on("Always on AA"),
		}
		ambush.OneEach = ambush.Shots.Value > 0 && !o.On("mayOverStackAA")
		o.RefuseIf(o.Number("attackAAmaxDieSides", battle.Faces) != battle.Faces, "attackAAmaxDieSides")
		if o.On("isAAforFlyOverOnly") && ambush.HitsOn.Value > 0 && (on("Always on AA") || !on("AA Territory Restricted")) {
			c.sections.Ambushes = append(c.sections.Ambushes, ambush)
		}
	}
}

func (c *converter) hasKamikaze() bool { return c.properties.On("Use Kamikaze Suicide Attacks") }

// tokenFor returns the type that stands for a resource on price lists, if kamikaze spend it and all of them the same.
func (c *converter) tokenFor(resource string) *unitType {
	spent := lo.FlatMap(c.attachments, func(a *attachment, _ int) []string {
		return lo.FilterMap(lo.Ternary(a.class == playerClass, a.List, nil), func(entry *gamefile.Setting, _ int) (string, bool) {
			_, name, _ := cutCount(entry.Value)
			return name, entry.Key == "suicideattackresources"
		})
	})
	if !c.hasKamikaze() || resource == money || !slices.Equal(lo.Uniq(spent), []string{resource}) {
		return nil
	}
	c.token = cmp.Or(c.token, &unitType{Unit: schema.Unit{Type: battle.Type{Name: "kamikaze token", Aliases: []string{resource}, Domain: battle.Land}}})
	return c.token
}

// soldTypes lists the map's types, and any token.
func (c *converter) soldTypes() []*unitType {
	return lo.Compact(append(slices.Clip(c.types.List), c.token))
}

// readKamikaze reads AD-3. Triggers may add zones later.
func readKamikaze(c *converter) {
	c.properties.RefuseIf(c.hasKamikaze(), "Kamikaze Suicide Attacks Done By Current Territory Owner")
	anywhere := !c.properties.On("Kamikaze Suicide Attacks Only Where Battles Are")
	for p, a := range attached(c, playerClass, &c.players) {
		targets := c.typesWhere(func(t *unitType) bool { return t.Domain == battle.Sea && !t.Submarine && !t.IsTransport() })
		if listed := c.typesListed(&a.Settings, "suicideAttackTargets"); len(listed) > 0 {
			targets = c.typesWhere(func(t *unitType) bool { return t.Domain == battle.Sea && slices.Contains(listed, t) })
		}
		for i, entry := range a.AllIf(c.hasKamikaze() && slices.Contains(c.powers, p), "suicideAttackResources") {
			if hitsOn, resource, _ := cutCount(entry.Value); i > 0 || resource == money || hitsOn < 1 || hitsOn > battle.Faces {
				a.Reject(entry)
			} else if (p.stocks[resource] > 0 || c.token != nil) && len(targets) > 0 {
				c.sections.Kamikaze = append(c.sections.Kamikaze, schema.KamikazeConfig{
					Power: p.seatText(), Tokens: yamlwrite.Value(p.stocks[resource]), HitsOn: yamlwrite.Value(hitsOn), Targets: targets, WithoutBattle: anywhere,
					SoldAs: yamlwrite.NonZero(lo.FromPtr(c.token).Name),
				})
			}
		}
	}
	if c.token != nil && c.sections.Kamikaze == nil {
		c.UnsupportedAt(c.properties.Get("Use Kamikaze Suicide Attacks").Line, "kamikaze tokens for sale, which no power can spend")
	}
	var zones []*zone
	for z, a := range attached(c, territoryClass, &c.zones) {
		if a.On("kamikazeZone") && z.onMap() {
			zones = append(zones, z)
		}
	}
	addKamikazeZones(c, zones, schema.Text{})
}

// addKamikazeZones gives each sea zone to the kamikaze of its first owner.
func addKamikazeZones(c *converter, zones []*zone, while schema.Text) {
	for i := range c.sections.Kamikaze {
		k := &c.sections.Kamikaze[i]
		own := lo.Filter(zones, func(z *zone, _ int) bool {
			home := cmp.Or(z.lane.home, z.lane.holder)
			return z.sea && home != nil && home.Seat == k.Power.Value
		})
		if len(own) > 0 {
			k.Zones = append(k.Zones, schema.KamikazeZone{In: zoneList(own), While: while})
		}
	}
}
