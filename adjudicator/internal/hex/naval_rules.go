package hex

import (
	"fmt"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (n *navy) rulebook(s *scenario) rulebook {
	return rulebook{
		verbs: []verb{{read: readSail, Verb: rules.Verb{
			Word: "SAIL", Synonyms: []string{"LAND", "SHIP", "INVADE", "EVACUATE"},
			Help:     "Sends units in a port to another, before anything moves by land. At an enemy port it is also the order to assault.",
			Examples: n.example(s, "SAIL %s to %s"),
		}}, {read: readAssault, link: "with", Verb: rules.Verb{
			Word:     "ASSAULT",
			Help:     "Means SAIL for units in " + s.name(n.offMap) + ", and ATTACK for units on the map.",
			Examples: n.example(s, "ASSAULT %[2]s with %[1]s"),
		}}},
		topics: []topic{{
			StandingTopic: rules.StandingTopic{
				Topic: forceZTopic, Default: forceZCautious,
				Help: "How readily Force Z sails against landings: \"force z bold\", \"force z cautious\" or \"force z in port\". The more it intercepts, the more it risks.",
			},
			side: s.sides[1], cues: []string{"forcez", "fleet"},
			read: oneOf(forceZTopic, map[string]string{"bold": forceZBold, "cautious": forceZCautious, "port": forceZInPort, "inport": forceZInPort}),
		}},
		segments: []segment{{"naval movement", navalStage, navalMovement}, {"after combat", aftermathStage, navalAftermath}},
		settings: n.settings(s),
		facts:    []rules.Fact{embarked{}, forceZSet{}, harbourAttacked{}, shippingSet{}},
		rules:    n.rules(s),
		options: []rules.Option{rules.Switch(landingPenaltyOption, "on",
			fmt.Sprintf("Whether an assault from the sea alone has %s to its die.", signed(n.beachDie)))},
		tables: []view.Section{n.interceptionChart(s)},
		awards: [][]string{{"Sinking Force Z", signed(n.forceZPoints)}},
	}
}

func (n *navy) example(s *scenario, format string) []string {
	c := convoyOf(s.opening.clone().begin(s.sides[0], nil, nil, nil))
	for _, u := range c.stack(c.side, n.offMap) {
		if ports := lists.Only(c.portsFor(u), c.hostile); len(ports) > 0 {
			return []string{fmt.Sprintf(format, u.name, s.name(ports[0]))}
		}
	}
	return nil
}

func (n *navy) rules(s *scenario) []rules.Rule {
	submarines := "This scenario offers no submarines, so the West Coast is safe."
	if n.submarines != nil {
		submarines = fmt.Sprintf("If DEFENDER chose %s, each voyage of INVADER on the West Coast is intercepted %d%% of the time, to the end of the game. "+
			"The results are those of Force Z, and the submarines are never sunk.", n.submarines.name, n.submarineChance)
	}
	clauses := []rules.Rule{
		clause("NM-1", "Sailing",
			"Before anything moves by land, a unit in a port, or in OFFMAP off the map, may sail.",
			"It may go to a port of its own side, to an enemy port with nobody in it, or to the landing hex of a defended one.",
			"Reading: the landing hex is the beach of the port's own hex, where the unit waits for the combat segment."),
		clause("NM-2", "The two coasts",
			"A voyage begins and ends on the same coast, East or West.",
			"Reading: OFFMAP counts as East Coast. It cannot be given as a destination, though a unit that turns back goes home to it."),
		clause("NM-3", "BASE",
			"BASE belongs to neither coast.",
			"Reading: DEFENDER can sail to it from both, since it may sail nowhere else. No voyage starts there, and INVADER may not end one there."),
		clause("NM-4", "East Coast shipping",
			fmt.Sprintf("On the East Coast INVADER has ships for %s a turn.", prose.Count(n.eastLift, "unit"))),
		clause("NM-5", "The West Coast is closed",
			"As long as DEFENDER holds HARBOUR, INVADER has no voyages on the West Coast.",
			"Reading: HARBOUR is reached from the mainland across a strait."),
		clause("NM-6", "The shipping at HARBOUR",
			fmt.Sprintf("When HARBOUR falls, its ships fall with it %d%% of the time, but only %d%% if it had to be attacked.", n.capture, n.captureStormed),
			fmt.Sprintf("From %s later they carry %s a turn on the West Coast.", prose.Count(n.delay, "turn"), prose.Count(n.westLift, "unit")),
			"Reading: there is one roll in the game, and an attack on any earlier turn lowers the chance, whether or not it succeeded."),
		clause("NM-7", "Evacuation",
			fmt.Sprintf("Each turn DEFENDER has ships for %s on each coast, and their only destination is BASE.", prose.Count(n.evacuations, "unit"))),
		clause("NM-8", "Stacking in port",
			"A unit may not set out for a port, or a beach, that has no room for it at that moment, even if others would march away later.",
			"Reading: an order that is refused takes up no ships."),
		clause("NM-9", "Amphibious assaults",
			"Every landing at an enemy port is an amphibious assault, defended or not, and armour makes none.",
			"Reading: a port is the enemy's if it was when the naval segment began, so armour cannot follow infantry ashore in the same turn."),
		clause("NM-10", "Defended ports",
			"Sailing to a defended port commits a unit to attack everything in it, at any odds, with no further order.",
			"Our design: units on land can join in with ATTACK.",
			fmt.Sprintf("Without them the die has %s. If the port is cleared the unit lands; if not, it loses a step on top of the battle's and returns whence it came.", signed(n.beachDie)),
			"Should that port be full or lost, it goes to OFFMAP."),
		clause("NM-11", "Moving after a voyage",
			"A unit that has sailed to a friendly port has half its movement points that turn, and one that made an assault has none.",
			"Reading: the half is rounded down, but is never less than 1. Landing at an empty enemy port is an assault here too."),
		clause("NM-12", "Force Z",
			"Prince of Wales and Repulse may intercept any voyage of INVADER on the East Coast.",
			"How likely that is turns on how far the destination lies from BASE, and on how willing DEFENDER has said that they are.",
			"Reading: the danger grows toward BASE, each unit is rolled for separately, and the willingness is a secret standing order.",
			"Our design: the interception table says what becomes of the unit, and what Force Z risks. The die is rolled even with the ships in port, to keep the secret."),
		clause("NM-13", "Force Z sunk",
			"From the moment that Force Z is sunk, nothing intercepts on the East Coast.",
			fmt.Sprintf("Our design: the sinking gives INVADER %s.", prose.Count(n.forceZPoints, "victory point"))),
		clause("NM-14", "Submarines", submarines),
		clause("NM-15", "No turning round",
			"Interception is settled in the course of each voyage, and nobody may call a voyage off on seeing how another fared. No unit sails twice in a turn.",
			"Our design: an order can still be cancelled or replaced before DONE. A unit that is turned back does not move that turn."),
		clause("NM-16", "What the player is shown",
			"The judge lists the units that can sail, the ports open to each, and the units that have their orders already.",
			"Our design: the list comes with each report's form, and STATUS with a unit's name adds a map."),
	}
	names := strings.NewReplacer("INVADER", s.sides[0].name, "DEFENDER", s.sides[1].name,
		"OFFMAP", s.name(n.offMap), "BASE", s.name(n.base), "HARBOUR", s.name(n.harbour))
	return lists.Each(clauses, func(r rules.Rule) rules.Rule { return clause(r.ID, names.Replace(r.Title), names.Replace(r.Text)) })
}

func (n *navy) interceptionChart(s *scenario) view.Section {
	c := convoyOf(s.opening.clone().begin(s.sides[0], nil, nil, nil))
	var chances, fates [][]string
	for _, port := range n.ports {
		if b := c.band(port); c.coast(port) == eastCoast {
			name := fmt.Sprintf("%s, %d km", s.name(port), s.board.Town(port).Port.Kilometres)
			chances = append(chances, append([]string{name}, lists.Each([]int{b.bold, b.cautious, b.risk}, func(n int) string { return strconv.Itoa(n) + "%" })...))
		}
	}
	for i, fate := range n.fates {
		fates = append(fates, []string{strconv.Itoa(i + 1), string(fate)})
	}
	return chart("Interception", "The chance that Force Z intercepts a unit, by its destination, and the risk that it is then sunk itself. "+
		"Each happens if a roll of 1 to 100 is no higher than the figure. In port it never intercepts.",
		[]string{"Destination", "Bold", "Cautious", "Risk"}, chances,
		view.Block{Text: "An intercepted unit rolls one die. If it only loses a step, it sails on."},
		view.Block{Table: &view.Table{Head: []string{"Die", "The unit"}, Rows: fates}})
}
