package area

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/rules"
)

func TestTheStandInHoldsACityThatTransportsCanReach(t *testing.T) {
	garrison := func(adjustments string) int {
		b := newTestGame(t, "world-1942", 1)
		adjusted(t, b.game, "\tADJUST clear North Sea, English Channel, Western Approaches, Biscay"+adjustments)
		for b.pos.Mover.Seat == "germany" {
			b.playPhase()
		}
		return b.pos.Count(b.pos.Scenario.Board.ByName["Western Europe"], standin.IsTroop)
	}
	safe, threatened := garrison(""), garrison("\n\tADJUST add uk 6 transports, 9 battleships in Western Approaches\n\tADJUST add uk 8 inf in United Kingdom")
	if safe < 2 || threatened < 5 || threatened <= safe {
		t.Errorf("Paris keeps %d troops with the sea empty, and %d against an invasion fleet", safe, threatened)
	}
}

//go:embed testdata/standin.yaml
var longWarText string

// standInTurn has the stand-in play a power's turn after some adjustments, and returns its lines.
func standInTurn(t *testing.T, text string, seat rules.Seat, adjustments ...string) (lines []string) {
	t.Helper()
	s, err := loadMarches(text)
	if err != nil {
		t.Fatal(err)
	}
	b := openTestGame(t, s, 1)
	b.pos.Mover = b.pos.Scenario.PowerOf(seat)
	for _, line := range adjustments {
		adjusted(t, b.game, "\tADJUST "+line)
	}
	for b.pos.Mover.Seat == seat && b.pos.End == nil {
		phase := b.game.StandIn(b.seatContext(), b.rng)
		orders := numbered(b.parse(phase))
		b.mustPass(orders)
		b.resolve(orders)
		lines = append(lines, phase...)
	}
	return lines
}

// standInCase is a turn whose lines must have each of want, and none of unwanted.
type standInCase struct {
	name           string
	seat           rules.Seat
	adjustments    []string
	want, unwanted []string
}

func (c standInCase) run(t *testing.T, text string) {
	t.Helper()
	t.Run(c.name, func(t *testing.T) {
		turn := strings.Join(standInTurn(t, text, c.seat, c.adjustments...), "\n") + "\n"
		has := func(part string) bool { return strings.Contains(turn, part) }
		if !lo.EveryBy(c.want, has) || slices.ContainsFunc(c.unwanted, has) {
			t.Errorf("want %q without %q in:\n%s", c.want, c.unwanted, turn)
		}
	})
}

func TestTheStandInInALongWar(t *testing.T) {
	const guard = "add west 5 inf in Westmark" // so that the capital calls nobody in
	landing := []string{guard, "add west 2 inf in Ford", "add west 1 transport in Mid Sea", "owner Isle west"}
	for _, c := range []standInCase{
		{name: "each treasury buys for its own factory", seat: "west",
			want: []string{"BUY 3 infantry\n", "BUY 2 infantry for Colony", "PLACE 3 infantry in Westmark", "PLACE 2 infantry in Port"}},
		{name: "a power musters a bundle", seat: "clans", want: []string{"BUY 2 cannon", "PLACE 2 cannon"}},
		{name: "half a bundle is not ordered", seat: "clans", adjustments: []string{"money clans 6"}, unwanted: []string{"BUY"}},
		{name: "no site, so no facility", seat: "west", adjustments: []string{"money west 90"},
			want: []string{"BUY 3 infantry\n"}, unwanted: []string{"workshop", "foundry", "airfield"}},
		{name: "spare money upgrades a factory", seat: "west", adjustments: []string{"money west 90", "clear Eastmark, Hill", "owner Eastmark west", "add west 1 workshop in Eastmark"},
			want: []string{"PLACE 1 foundry in Eastmark"}},
		{name: "a base is repaired until it works", seat: "west", adjustments: []string{"money west 12", "set damage airfield in Westmark 5"},
			want: []string{"REPAIR 3 airfield in Westmark"}},
		{name: "a factory beside a base is repaired", seat: "west", adjustments: []string{"money west 12", "set damage workshop in Westmark 2"},
			want: []string{"REPAIR 2 factory in Westmark"}},
		{name: "a safe capital sends out its spare troops", seat: "west", adjustments: []string{"add west 5 inf in Westmark", "clear Hill"},
			want: []string{"MOVE 5 infantry from Westmark"}},
		{name: "a capital in danger keeps them", seat: "west", adjustments: []string{"add west 5 inf in Westmark", "owner Ford east", "add east 14 inf in Ford"},
			unwanted: []string{"from Westmark"}},
		{name: "and calls in those beside it", seat: "west", adjustments: []string{"add west 2 inf in Ford", "clear Hill, Port", "owner Port east", "add east 14 inf in Port"},
			want: []string{"from Ford to Westmark"}, unwanted: []string{"ATTACK Hill"}},
		{name: "a warship lands a marine, and no infantry", seat: "west", adjustments: []string{guard, "add west 1 marine, 1 inf in Ford", "add west 2 cruisers in Mid Sea"},
			want: []string{"ATTACK Isle with 1 marine from Ford by sea"}},
		{name: "a landing on an open coast", seat: "west", adjustments: landing, want: []string{"ATTACK Cape"}},
		{name: "no landing under aircraft that could scramble", seat: "west", adjustments: slices.Concat(landing, []string{"add east 1 fighter in Eastmark", "add east 1 airfield in Eastmark"}),
			unwanted: []string{"ATTACK Cape"}},
		{name: "unless warships cover it", seat: "west",
			adjustments: slices.Concat(landing, []string{"add east 1 fighter in Eastmark", "add east 1 airfield in Eastmark", "add west 3 cruisers in Mid Sea"}),
			want:        []string{"ATTACK Cape", "ATTACK East Sea with 3 cruisers"}},
	} {
		c.run(t, longWarText)
	}
}

// Four infantry and four cannon have 12 pips, or 20 with support, and 8 lives. Six defenders have
// 12 pips and 6 lives. So the attack has 1.3 or 2.2 times their might, and the stand-in wants from 1.45 to 1.95.
func TestTheStandInValuesSupport(t *testing.T) {
	forces := []string{"clear Hill", "add east 6 inf in Hill", "add west 4 inf, 4 cannon in Ford"}
	standInCase{name: "with", seat: "west", adjustments: forces, want: []string{"ATTACK Hill"}}.run(t, longWarText)
	standInCase{name: "without", seat: "west", adjustments: forces, unwanted: []string{"ATTACK Hill"}}.run(t, strings.Replace(longWarText, "to: [infantry]", "to: [marine]", 1))
}

func TestTheStandInBuysAtThePricesThatATriggerSets(t *testing.T) {
	const trigger = "  - {name: Blockade, when: [{at: before-purchases, of: east}], does: [{turns-on: blockade}]}"
	standInCase{name: "20 for infantry at 4", seat: "east", want: []string{"BUY 5 infantry\n"}}.run(t, realmsText+trigger)
}

func TestTheStandInsPolitics(t *testing.T) {
	for _, c := range []standInCase{
		{name: "it builds up first, and takes a friendly neutral", seat: "west", want: []string{"from Ford to Fen"}, unwanted: []string{"DECLARE"}},
		{name: "then it attacks its neighbour, and no minor", seat: "west", adjustments: []string{"set turn 3 west"}, want: []string{"DECLARE WAR on East\n"}, unwanted: []string{"on Capeland"}},
		{name: "the weaker defender keeps the peace", seat: "east", adjustments: []string{"set turn 3 east", "add west 9 inf in Ford"}, unwanted: []string{"DECLARE"}},
		{name: "the stronger does not", seat: "east", adjustments: []string{"set turn 3 east", "add east 20 inf in Hill"}, want: []string{"DECLARE WAR on West"}},
		{name: "an ally joins as soon as it may", seat: "isles", adjustments: []string{"set relationship west east war"}, want: []string{"DECLARE WAR on East"}},
	} {
		c.run(t, realmsText)
	}
}

// With Ford impassable, the West can get to the war only by sea.
func TestTheStandInFerries(t *testing.T) {
	text := strings.NewReplacer("impassable: [Waste]", "impassable: [Waste, Ford]", "      - {at: Ford, value: 1}\n", "",
		"{infantry: 3, airfield", "{infantry: 3, transport: 7, cruiser: 12, harbour: 15, airfield",
		"\nsupports:", "  - {name: harbour, domain: land, cost: 15, facility: true, max-damage: 6, site: {construction: harbour, per-turn: 1, most: 1}}\n"+
			"bonus-moves: [{base: harbour, units: [transport]}]\nsupports:").Replace(longWarText)
	const army, fleet, rich = "add west 8 inf in Westmark", "add west 3 transports in West Sea", "money west 60"
	foothold := []string{army, fleet, "clear Cape", "owner Cape west", "add east 30 inf in Eastmark"}
	for _, c := range []standInCase{
		{name: "an army that waits gets transports", adjustments: []string{army, rich}, want: []string{"transports in West Sea"}},
		{name: "but a warship first, under the enemy's guns", adjustments: []string{army, rich, "add east 1 cruiser in East Sea"},
			want: []string{"1 cruiser"}, unwanted: []string{"transport"}},
		{name: "a fleet of transports gets a base", adjustments: []string{"add west 3 transports in West Sea", rich}, want: []string{"PLACE 1 harbour"}},
		{name: "a lone one does not", adjustments: []string{"add west 1 transport in West Sea", rich}, unwanted: []string{"harbour"}},
		{name: "a landing at a front takes full ships", adjustments: foothold, want: []string{"ATTACK Isle with 6 infantry from Westmark by sea"}},
		{name: "poor land far from any front is passed by", adjustments: []string{army, fleet, "add east 30 inf in Eastmark", "owner Fen east", "owner Reed east"},
			unwanted: []string{"ATTACK Isle", "ATTACK Cape"}},
	} {
		c.seat = "west"
		c.run(t, text)
	}
}
