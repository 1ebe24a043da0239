package area

import (
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func describeVerb(word, help string, synonyms []string, examples ...string) rules.Verb {
	return rules.Verb{Word: word, Synonyms: synonyms, Help: help, Examples: examples}
}

func coreVerbs() []verb {
	return []verb{
		{describeVerb("BUY", "Buys units, to be placed at the end of the turn. A BUY in a later mail replaces it.", []string{"PURCHASE", "BUILD", "BOUGHT"},
			"BUY 3 infantry, 1 tank"), (*scenario).readPurchase},
		{describeVerb("MOVE", `Moves units. A move to the enemy is an attack. The judge finds the way, the transports ("by sea") and the landing `+
			`places, unless you give them with "via" and "land". Troops board by moving to a sea zone, and land by moving from it.`,
			[]string{"SEND", "FLY", "SAIL", "LOAD", "UNLOAD", "BLITZ"},
			"MOVE 3 inf, 1 art from Poland to Ukraine", "MOVE 2 fighters from East Germany to Ukraine via Poland land Poland",
			"MOVE 1 inf, 1 tank from UK to Norway by sea", "3 infantry moved from Karelia to West Russia"), (*scenario).readMove},
		{describeVerb("ATTACK", "Says when an attack breaks off, and can name its units too.", []string{"INVADE"},
			"ATTACK Ukraine retreat when 2 land units left", "ATTACK Ukraine with 3 inf from Poland and 1 tank from Romania"), strike(attacking)},
		{describeVerb("BOMB", "Sends bombers against a factory.", []string{"SBR"}, "BOMB UK with 2 bombers from West Germany"), strike(bombing)},
		{describeVerb("NONCOMBAT", "On a line of its own, makes the moves below it wait for the dice; COMBAT goes back. Before a MOVE, either "+
			"word applies to that move alone.", []string{"NCM", "COMBAT"}, "NONCOMBAT"), nil},
		{describeVerb("PLACE", "Places what you have bought. Ships go into a sea zone beside a factory.", []string{"DEPLOY", "MOBILISE", "MOBILIZE", "PUT"},
			"PLACE 3 infantry, 1 tank in East Germany"), (*scenario).readLaunch},
		{describeVerb("REPAIR", "Mends a bombed factory, at 1 for each point of damage.", nil, "REPAIR 3 in West Germany"), (*scenario).readRepair},
		{describeVerb("DECLARE", "Ends your own peace, or that of a power of the other side.", nil, "DECLARE WAR", "DECLARE WAR on USA"), (*scenario).readDeclaration},
	}
}

func (s *scenario) unitTable() []view.Section {
	rows := lo.Map(s.kinds, func(k *kind, _ int) []string { return row(k.Name, k.short, k.Cost, k.Attack, k.Defence, k.Move) })
	var notes []string
	for _, ability := range []struct {
		text string
		has  func(*kind) bool
	}{
		{"Can blitz", func(k *kind) bool { return k.Blitz }},
		{"Can land on a carrier", func(k *kind) bool { return k.LandsOnCarriers() }},
		{"Can bomb factories", func(k *kind) bool { return k.Bombing }},
		{"Can bombard", func(k *kind) bool { return k.Bombard }},
		{"Takes two hits", func(k *kind) bool { return k.HitPoints > 1 }},
		{"Heavy, so no raider of freighters", func(k *kind) bool { return k.HeavyBomber }},
		{"Special, so never a freighter's cargo", func(k *kind) bool { return k.Special }},
	} {
		if kinds := s.kindsWhere(ability.has); len(kinds) > 0 {
			notes = append(notes, ability.text+": "+prose.And(lo.Map(kinds, func(k *kind, _ int) string { return k.Name }))+".")
		}
	}
	return titled("Units", grid(rows, "Unit", "Short", "Cost", "Attack", "Defence", "Move"), compose.List(notes...))
}

func (s *scenario) canalTable() []view.Section {
	return titled("Canals", compose.List(lo.Map(s.atlas.Canals(), func(c atlas.Canal, _ int) string {
		return c.Name + ", between " + prose.And(s.names(c.Between[:])) + ", needs " + prose.And(s.names(c.Banks)) + "."
	})...))
}

// registerVerbs adds the orders of the base rules.
func registerVerbs(r *registry) {
	r.AddVerbs(coreVerbs()...)
	r.NearMisses = append(r.NearMisses, baseNearMisses()...)
}

// registerCombat adds the raids and battles to the turn, and the standing orders that steer them.
func registerCombat(r *registry) {
	r.AddTopics(r.coreTopics()...)
	r.Hooks.Missions = append(r.Hooks.Missions, MissionRule{Mission: bombing, Rule: "WC-9", Purpose: "to bomb", Check: (*turn).vetBombing})
	r.AddAction(CombatMoveStep, "combat move", (*turn).vetAttacks)
	r.AddAction(RaidStep, "bombing", (*turn).bomb)
	r.AddAction(BattleStep, "sea battles", (*turn).fightAtSea)
	r.AddAction(BattleStep, "land battles", (*turn).fightOnLand)
	if r.profile.FlakAtOverflights {
		for _, step := range []StepID{CombatMoveStep, NonCombatStep} {
			r.AddAction(step, string(step), func(t *turn) { t.runGauntlets(step) })
		}
	}
}

// registerMovement adds the landing of aircraft to the turn, and the standing order that steers it.
func registerMovement(r *registry) {
	r.AddTopics(topic{
		name: aircraftTopic, Synonyms: []string{"planes", "stranded"}, fallback: "safest",
		help: `Where the judge lands aircraft that you leave in the air, or whose carrier sinks: "aircraft safest", "aircraft nearest", or "aircraft toward" a place.`,
		read: func(w syntax.Words) (string, error) {
			if w = w.Trim("land"); !w.Starts("toward", "towards", "to") {
				return choice("safest", nearestField)(w)
			}
			z, err := r.place(w[1:])
			return towardField + r.name(z), err
		},
	})
	r.AddAction(AftermathStep, "after the battles", (*turn).divert)
	r.AddAction(PlacementStep, "aircraft", (*turn).flyHome)
	r.AddAction(LandingStep, "aircraft", (*turn).landAircraft)
}

// The standing order on where the judge lands aircraft, and its answers besides the default.
const (
	aircraftTopic = "aircraft"
	nearestField  = "nearest"
	towardField   = "toward "
)

// registerEconomy adds free units and income to the turn.
func registerEconomy(r *registry) {
	r.AddAction(PurchaseStep, "purchases", (*turn).GiveGrants)
	r.AddAction(IncomeStep, "income", (*turn).collect)
}

// registerPlay adds the end of the dice to the turn, and the option that ends the game.
func registerPlay(r *registry) {
	r.AddAction(AftermathStep, "after the battles", (*turn).closeCombat)
	r.AddOptions(rules.Option{
		Name: lastRoundOption, Default: strconv.Itoa(r.lastRound), Min: 1, Max: mostRounds,
		Help: "The round after which the side with more " + r.measure() + " wins (WC-15).",
	})
}

// registerTexts adds the texts of the base rules, and the tables of units, prices and canals.
func registerTexts(r *registry) {
	r.AddRules(r.clauses()...)
	r.AddTables(slices.Concat(r.unitTable(), r.priceTable(), r.canalTable())...)
}
