package income

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// ruleTexts leaves out, on another map than the world's, the rules that its scenario does not use.
func (m *State) ruleTexts(s *state.Scenario) []rules.Rule {
	texts := map[string]string{"IN-1": "", "IN-2": "", "IN-5": "The table of convoys has each territory that is tied, and its zone.", "IN-6": ""}
	if m.penalised() {
		texts["IN-1"] = "As its turn ends a power collects what its territories are worth, less that round's penalty in the table. Territories " +
			"that are cut off are left out first, and income is never below 0."
	}
	if len(m.conscripts) > 0 {
		texts["IN-2"] = "For " + prose.And(module.PowerNames(m.conscripts)) + ", each infantry costs 1 manpower as well as its price, and is placed in a " +
			"territory that gives manpower: as many as it gives, and more only within the output of a factory there. A territory gives manpower only to the " +
			"power that began with it, and only while that power holds it."
	}
	if slices.ContainsFunc(m.Ties, func(t ConvoyTie) bool { return len(t.waters) > 1 }) {
		texts["IN-6"] = "A territory that is tied to several zones needs a transport in each. This binds whoever holds it."
	}
	return module.Retell(s, worldRules(), texts, map[string]string{"IN-6": "Several zones"})
}

func (m *State) penalised() bool {
	return slices.ContainsFunc(m.penalties, func(rounds []int) bool { return len(rounds) > 0 })
}

func worldRules() []rules.Rule {
	return []rules.Rule{
		core.Rule("IN-1", "Production", "As its turn ends a power collects what its territories are worth, less that round's penalty. So in round 2 the USA's "+
			"135 bring it 105. Reading: territories that are cut off are left out first, and income is never below 0. Our design: the territories' "+
			"values, the prices, the UK's penalties, and the USA's outside round 2."),
		core.Rule("IN-2", "Manpower", "A territory gives manpower only to the power that began with it, and only while that power holds it: nobody but Germany "+
			"ever draws any from the Baltic States. Reading: it needs no convoy. Our design: each infantry costs 1 manpower as well as its price, "+
			"and is placed in a territory that gives you manpower: as many as it gives, and more only within the output of a factory there."),
		core.Rule("IN-3", "Convoy zones", "A territory that is tied to a sea zone pays nothing unless its holder has a transport there. Reading: an ally's "+
			"will not do, but one transport serves all the territories and food convoys of its zone."),
		core.Rule("IN-4", "Inland convoys", "An inland territory can be tied to the zone of a coastal one. Its holder then needs that coastal territory as well as the transport."),
		core.Rule("IN-5", "What is tied", "All islands except Britain and Japan are tied, and so are Norway, Alaska, Mexico, and Africa south of the Sahara "+
			"except South Africa. The table of convoys has each one's zone."),
		core.Rule("IN-6", "Panama", "Panama needs two transports, one on each coast. Reading: this binds whoever holds it."),
	}
}

func (m *State) penaltyTable(s *state.Scenario) []view.Section {
	if !m.penalised() {
		return nil
	}
	var rows [][]string
	for _, pw := range s.Powers {
		penalties := strings.Join(lo.Map(m.penalties[pw.Index], func(i int, _ int) string { return strconv.Itoa(i) }), ", ")
		rows = append(rows, compose.Row(pw.Title, lo.SumBy(s.Opening.HeldBy(pw), s.Opening.Value), cmp.Or(penalties, "none")))
	}
	return compose.SectionIfAny("Penalties", compose.Table([]string{"Power", "Territories", "Penalty from round 1 on"}, rows))
}

func (m *State) manpowerTable(s *state.Scenario) []view.Section {
	var items []string
	for _, pw := range m.conscripts {
		var sources []string
		for _, z := range s.Opening.HeldBy(pw) {
			if m.manpower[z] > 0 {
				sources = append(sources, fmt.Sprintf("%s %d", s.Board.Name(z), m.manpower[z]))
			}
		}
		items = append(items, pw.Title+": "+strings.Join(sources, ", "))
	}
	return compose.SectionIfAny("Manpower", compose.List(items...))
}

func (m *State) convoyTable(s *state.Scenario) []view.Section {
	var items []string
	for _, t := range m.Ties {
		item := s.Board.Name(t.Territory) + ": " + prose.And(s.Board.Names(t.waters))
		if t.coast != state.Nowhere {
			item += ", through " + s.Board.Name(t.coast)
		}
		items = append(items, item)
	}
	return compose.SectionIfAny("Convoys", compose.List(items...))
}
