package area

import (
	"cmp"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	// rulesVersion rises whenever the same orders and dice could end otherwise.
	rulesVersion    = 2
	lastRoundOption = "last-round"
	mostRounds      = 999
)

func (s *scenario) coreRules() rulebook {
	return rulebook{
		verbs: coreVerbs(), topics: s.coreTopics(), settings: coreSettings(), facts: coreFacts(), rules: s.amended(s.clauses()),
		segments: []segment{
			{"combat move", combatMoveStage, (*turn).vetAttacks},
			{"bombing", raidStage, (*turn).bomb},
			{"sea battles", battleStage, (*turn).fightAtSea},
			{"land battles", battleStage, (*turn).fightOnLand},
			{"after the battles", aftermathStage, (*turn).divert},
			{"after the battles", aftermathStage, (*turn).closeCombat},
			{"aircraft", placeStage, (*turn).flyHome},
			{"aircraft", landingStage, (*turn).landAircraft},
			{"income", incomeStage, (*turn).collect},
		},
		options: []rules.Option{{
			Name: lastRoundOption, Default: strconv.Itoa(s.lastRound), Min: 1, Max: mostRounds,
			Help: "The round after which the side with more " + s.measure() + " wins (WC-15).",
		}},
		tables: slices.Concat(s.unitTable(), s.priceTable(), s.canalTable()),
	}
}

// amended fits the rules on placement and victory to the scenario.
func (s *scenario) amended(rules []rules.Rule) []rules.Rule {
	for i, r := range rules {
		switch {
		case r.ID == "WC-12":
			rules[i].Text += s.placementTerms()
		case r.ID == "WC-15" && len(s.citiesToWin) < len(s.sides):
			rules[i].Text = s.victoryTerms()
		}
	}
	return rules
}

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
	rows := lists.Each(s.kinds, func(k *kind) []string { return row(k.name, k.short, k.cost, k.attack, k.defence, k.move) })
	var notes []string
	for _, ability := range []struct {
		text string
		has  func(*kind) bool
	}{
		{"Can blitz", func(k *kind) bool { return k.blitzes }},
		{"Can land on a carrier", func(k *kind) bool { return k.seaborne }},
		{"Can bomb factories", func(k *kind) bool { return k.bombs }},
		{"Can bombard", func(k *kind) bool { return k.bombards }},
		{"Takes two hits", func(k *kind) bool { return k.fights.HitPoints > 1 }},
		{"Heavy, so no raider of freighters", func(k *kind) bool { return k.fights.HeavyBomber }},
		{"Special, so never a freighter's cargo", func(k *kind) bool { return k.fights.Special }},
	} {
		if kinds := lists.Only(s.kinds, ability.has); kinds != nil {
			notes = append(notes, ability.text+": "+prose.And(lists.Each(kinds, func(k *kind) string { return k.name }))+".")
		}
	}
	return titled("Units", grid(rows, "Unit", "Short", "Cost", "Attack", "Defence", "Move"), view.Block{List: notes})
}

func (s *scenario) canalTable() []view.Section {
	return titled("Canals", view.Block{List: lists.Each(s.atlas.Canals(), func(c atlas.Canal) string {
		return c.Name + ", between " + prose.And(s.names(c.Between[:])) + ", needs " + prose.And(s.names(c.Banks)) + "."
	})})
}

func (l *loader) writeSheet(f *schema.Scenario) {
	l.sheet = rules.ScenarioInfo{
		Name: f.Name.Value, Title: f.Title, Summary: f.Summary, RulesVersion: rulesVersion, PaceDays: 2, Rounds: true,
		Verbs: lists.Each(l.book.verbs, func(v verb) rules.Verb { return v.Verb }), Rules: l.book.rules, Options: l.book.options, Tables: l.book.tables,
		Counts: map[string]int{
			"zones": len(l.sites), "unit_types": len(l.kinds), "units": lists.Sum(l.opening.stacks, func(stack []unit) int { return len(stack) }),
			"connections": lists.Sum(slices.Collect(l.everywhere), func(z zone) int { return len(l.atlas.Neighbours(z)) }) / 2,
		},
	}
	for i, pw := range l.powers {
		sample := f.Powers[i].Sample
		if sample == nil {
			sample = l.sample(pw)
		}
		l.sheet.Seats = append(l.sheet.Seats, rules.SeatInfo{
			Seat: pw.seat, Title: pw.title, Aliases: append([]string{pw.name}, f.Powers[i].Aliases...), Side: pw.side,
			Briefing: cmp.Or(f.Powers[i].Briefing, l.briefing(pw)), Sample: sample,
			Standing: lists.Each(l.topicsOf(pw), func(t topic) rules.StandingTopic {
				return rules.StandingTopic{Topic: t.key(), Default: t.key() + " " + t.fallback, Help: t.help}
			}),
		})
	}
}
