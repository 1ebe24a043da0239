package naval

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// verbs takes its examples from a dry run of the invader's first turn.
func (m *Module) verbs(t *core.Turn) []order.Verb {
	var sail, assault []string
	c := m.convoyOf(t)
	for _, u := range t.Pos.Stack(t.Side, m.offMap) {
		if port, ok := lo.Find(c.portsFor(u), c.hostile); ok {
			sail, assault = []string{"SAIL " + u.Name + " to " + c.name(port)}, []string{"ASSAULT " + c.name(port) + " with " + u.Name}
			break
		}
	}
	return []order.Verb{{Read: readSail, Verb: rules.Verb{
		Word: "SAIL", Synonyms: []string{"LAND", "SHIP", "INVADE", "EVACUATE"},
		Help:     "Sends units in a port to another, before anything moves by land. At an enemy port it is also the order to assault.",
		Examples: sail,
	}}, {Read: readAssault, Link: "with", Verb: rules.Verb{
		Word:     "ASSAULT",
		Help:     "Means SAIL for units in " + c.name(m.offMap) + ", and ATTACK for units on the map.",
		Examples: assault,
	}}}
}

func (m *Module) rules(s *state.Scenario) []rules.Rule {
	submarines := "This scenario offers no submarines, so the West Coast is safe."
	if m.submarines != nil {
		submarines = fmt.Sprintf("If DEFENDER chose %s, each voyage of INVADER on the West Coast is intercepted %d%% of the time, to the end of the game. "+
			"The results are those of Force Z, and the submarines are never sunk.", m.submarines.Name, m.submarineChance)
	}
	texts := []rules.Rule{
		core.Rule("NM-1", "Sailing",
			"Before anything moves by land, a unit in a port, or in OFFMAP off the map, may sail.",
			"It may go to a port of its own side, to an enemy port with nobody in it, or to the landing hex of a defended one.",
			"Reading: the landing hex is the beach of the port's own hex, where the unit waits for the combat segment."),
		core.Rule("NM-2", "The two coasts",
			"A voyage begins and ends on the same coast, East or West.",
			"Reading: OFFMAP counts as East Coast. It cannot be given as a destination, though a unit that turns back goes home to it."),
		core.Rule("NM-3", "BASE",
			"BASE belongs to neither coast.",
			"Reading: DEFENDER can sail to it from both, since it may sail nowhere else. No voyage starts there, and INVADER may not end one there."),
		core.Rule("NM-4", "East Coast shipping",
			fmt.Sprintf("On the East Coast INVADER has ships for %s a turn.", prose.Count(m.eastUnits, "unit"))),
		core.Rule("NM-5", "The West Coast is closed",
			"As long as DEFENDER holds HARBOUR, INVADER has no voyages on the West Coast.",
			"Reading: HARBOUR is reached from the mainland across a strait."),
		core.Rule("NM-6", "The shipping at HARBOUR",
			fmt.Sprintf("When HARBOUR falls, its ships fall with it %d%% of the time, but only %d%% if it had to be attacked.", m.capture, m.captureIfAttacked),
			fmt.Sprintf("From %s later they carry %s a turn on the West Coast.", prose.Count(m.delay, "turn"), prose.Count(m.westUnits, "unit")),
			"Reading: there is one roll in the game, and an attack on any earlier turn lowers the chance, whether or not it succeeded."),
		core.Rule("NM-7", "Evacuation",
			fmt.Sprintf("Each turn DEFENDER has ships for %s on each coast, and their only destination is BASE.", prose.Count(m.evacuations, "unit"))),
		core.Rule("NM-8", "Stacking in port",
			"A unit may not set out for a port, or a beach, that has no room for it at that moment, even if others would march away later.",
			"Reading: an order that is refused takes up no ships."),
		core.Rule("NM-9", "Amphibious assaults",
			"Every landing at an enemy port is an amphibious assault, defended or not, and armour makes none.",
			"Reading: a port is the enemy's if it was when the naval segment began, so armour cannot follow infantry ashore in the same turn."),
		core.Rule("NM-10", "Defended ports",
			"Sailing to a defended port commits a unit to attack everything in it, at any odds, with no further order.",
			"Our design: units on land can join in with ATTACK.",
			fmt.Sprintf("Without them the die has %s. If the port is cleared the unit lands; if not, it loses a step on top of the battle's and returns whence it came.", present.Signed(m.landingDie)),
			"Should that port be full or lost, it goes to OFFMAP."),
		core.Rule("NM-11", "Moving after a voyage",
			"A unit that has sailed to a friendly port has half its movement points that turn, and one that made an assault has none.",
			"Reading: the half is rounded down, but is never less than 1. Landing at an empty enemy port is an assault here too."),
		core.Rule("NM-12", "Force Z",
			"Prince of Wales and Repulse may intercept any voyage of INVADER on the East Coast.",
			"How likely that is turns on how far the destination lies from BASE, and on how willing DEFENDER has said that they are.",
			"Reading: the danger grows toward BASE, each unit is rolled for separately, and the willingness is a secret standing order.",
			"Our design: the interception table says what becomes of the unit, and what Force Z risks. The die is rolled even with the ships in port, to keep the secret."),
		core.Rule("NM-13", "Force Z sunk",
			"From the moment that Force Z is sunk, nothing intercepts on the East Coast.",
			fmt.Sprintf("Our design: the sinking gives INVADER %s.", prose.Count(m.forceZPoints, "victory point"))),
		core.Rule("NM-14", "Submarines", submarines),
		core.Rule("NM-15", "No turning round",
			"Interception is settled in the course of each voyage, which cannot be called off once begun. No unit sails twice in a turn.",
			"Our design: voyages are made in the sequence written, and a later one can depend on how the earlier ones went (CO-1).",
			"An order can still be cancelled or replaced before DONE. A unit that is turned back does not move that turn."),
		core.Rule("NM-16", "What the player is shown",
			"The judge lists the units that can sail, the ports open to each, and the units that have their orders already.",
			"Our design: the list comes with each report's form, and STATUS with a unit's name adds a map."),
	}
	names := strings.NewReplacer("INVADER", s.Sides[0].Name, "DEFENDER", s.Sides[1].Name,
		"OFFMAP", s.Map.Name(m.offMap), "BASE", s.Map.Name(m.base), "HARBOUR", s.Map.Name(m.harbour))

	return lo.Map(texts, func(r rules.Rule, _ int) rules.Rule {
		return core.Rule(r.ID, names.Replace(r.Title), names.Replace(r.Text))
	})
}

func (m *Module) chart() view.Section {
	percent := func(n int) string { return strconv.Itoa(n) + "%" }
	var chances [][]string
	for _, port := range m.ports {
		if b := m.band(port); m.coast(port) == eastCoast {
			name := fmt.Sprintf("%s, %d km", m.board.Name(port), m.board.Town(port).Port.Kilometres)
			chances = append(chances, []string{name, percent(b.bold), percent(b.cautious), percent(b.risk)})
		}
	}
	fates := lo.Map(m.fates, func(f fate, i int) []string { return []string{strconv.Itoa(i + 1), string(f)} })
	return present.Chart("Interception", "The chance that Force Z intercepts a unit, by its destination, and the risk that it is then sunk itself. "+
		"Each happens if a roll of 1 to 100 is no higher than the figure. In port it never intercepts.",
		[]string{"Destination", "Bold", "Cautious", "Risk"}, chances,
		compose.Text("An intercepted unit rolls one die. If it only loses a step, it sails on."),
		compose.Table([]string{"Die", "The unit"}, fates))
}
