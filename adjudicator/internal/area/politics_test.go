package area

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
)

//go:embed testdata/politics/realms.yaml
var realmsText string

var realms = sync.OnceValue(func() rulecase.Scenarios {
	all := rulecase.Scenarios{}
	for name, triggers := range map[string]string{
		"realms": "",
		"realms-opening": `
  - {name: Reserves, when: [{at: game-start}], does: [{places: 2 tanks, in: [Port], to: west}, {pays: -50, to: east}]}`,
		"realms-turns": `
  - {name: Levy, when: [{at: turn-start, of: east}], does: [{places: 1 infantry, in: [Hill], to: east}]}
  - {name: Blockade, when: [{at: turn-start, of: east}], does: [{turns-on: blockade}]}
  - {name: Toll, when: [{at: before-placement, of: isles}], does: [{pays: 1, to: isles}]}`,
		"realms-ranks": `
  - {name: Gift, when: [{at: after-battles, of: west}], does: [{places: 1 tank, in: [Port], to: west}, {turns-on: blockade}]}
  - {name: Purge, when: [{at: after-battles, of: west}], does: [{removes: all tanks, in: [Port], from: west}]}
  - {name: Too soon, when: [{at: after-battles, of: west}], needs: [{switch: blockade}], does: [{pays: 1, to: isles}]}
  - {name: In time, when: [{at: after-battles, of: west, rank: 1}], needs: [{switch: blockade}], does: [{pays: 2, to: isles}]}`,
		"realms-chance": `
  - {name: Luck, when: [{at: after-income, of: west}], uses: 1, chance: 2, does: [{pays: 1, to: isles}]}`,
		"realms-loop": `
  - {name: Ping, when: [{at: after-income, of: west}], does: [{pays: 1, to: isles}, {fires: Pong}]}
  - {name: Pong, does: [{pays: 1, to: isles}, {fires: Ping}]}`,
		"realms-long-loop": `
  - {name: Idle, when: [{at: after-income, of: west}], does: [{fires: Self}]}
  - {name: Self, uses: 1, does: [{pays: 1, to: isles}, {fires: Self, free: true}]}
  - {name: Thrice, when: [{at: after-income, of: east}], uses: 3, does: [{pays: 1, to: isles}, {fires: Thrice}]}`,
		"realms-late-war": `
  - {name: Call-up, when: [{at: before-income, of: west}], uses: 1, needs: [{rounds: 3-}], does: [{relates: {power: west, with: [east], are: war}}]}`,
		"realms-rising": `
  - {name: Fall, when: [{at: after-battles, of: east}], for: [east], needs: [{holds: [Isle]}], does: [{turns-on: blockade}]}
  - {name: Rising, when: [{at: after-battles, of: west}], uses: 1, for: [isles], needs: [{switch: blockade}, {holds: [Isle], itself: true}],
     does: [{places: 4 infantry, in: [Isle], to: isles}]}`,
		"realms-ore": `
  - {name: Ore, when: [{at: before-income, of: west}], for: [west], needs: [{holds: [Cape]}], does: [{pays: 5, to: west}]}`,
		"realms-upheaval": `
  - {name: triggerAttachment_West_2_Upheaval_1, when: [{at: before-income, of: west}], uses: 1, for: [west], needs: [{holds: [Port, Ford]}],
     does: [{pays: -5, to: east}, {reserves: 2 tanks, to: isles}, {values: Port, at: 5}, {turns-on: blockade}, {places: 2 infantry, in: [Port], to: west},
            {relates: {power: west, with: [east], are: war}}, {fires: Hill May Not Stay 3 Infantry Remove}]}
  - {name: Hill May Not Stay 3 Infantry Remove, does: [{removes: 1 infantry, in: [Hill], from: east}, {fires: Cession}]}
  - {name: Cession, does: [{gives: [Hill], to: isles}]}
  - {name: East Pays Isles For Calm Seas, when: [{at: before-income, of: east}], not: true, needs: [{conditions: [late]}], does: [{pays: 1, to: isles}]}`,
		"realms-victory": `
  - {name: The hill, when: [{at: round-end}], for: [west, isles], needs: [{holds: [Hill]}], does: [{wins: League}]}`,
	} {
		var err error
		if all[name], err = loadMarches(realmsText + triggers); err != nil {
			panic(err)
		}
	}
	var err error
	if all["realms-treaties"], err = loadMarches(strings.NewReplacer(
		"with: [east, isles, cape], are: neutrality", "with: [east, isles, cape], are: neutrality, since: -1",
		"    - name: Treaty\n", `    - {name: Pact, power: west, cost: 2, consent: [east, isles], needs: [{between: [west, east], are: neutrality, for-rounds: 2}],
       changes: [{power: west, with: [east], are: open borders}]}
    - name: Treaty
`, "      - {name: Trade,", "      - {name: Glory, value: 4, needs: [{destroyed: 6}]}\n      - {name: Trade,",
		"\ntriggers:", "\nrefits: [{units: [infantry], attack: 2, move: 1, while: blockade}]\ntriggers:",
	).Replace(realmsText)); err != nil {
		panic(err)
	}
	return all
})

func TestPoliticsCases(t *testing.T) {
	rulecase.Run(t, "testdata/politics", realms())
	rulecase.Covers(t, "testdata/politics", slices.DeleteFunc(slices.Clone(realms()["realms-treaties"].Info().Rules), func(r rules.Rule) bool {
		return r.ID != "SU-4" && !strings.HasPrefix(r.ID, "PO-") && !strings.HasPrefix(r.ID, "TR-")
	}))
}

func TestBrokenPoliticsGiveTheCause(t *testing.T) {
	for _, c := range []struct{ sound, broken, cause string }{
		{"is: peace}", "is: truce}", "war, peace or alliance"},
		{"are: open borders", "are: open doors", `no relationship "open doors"`},
		{"with: [clans]", "with: [west]", "a list of other countries"},
		{"[West at war, late]", "[West at war, soon]", `no condition "soon"`},
		{"{rounds: 3-}", "{conditions: [late]}", "or it comes later"},
		{"{rounds: 3-}", "{rounds: soon}", `as in "1-3, 5, 8-"`},
		{"{rounds: 3-}", "{rounds: 3-, switch: blockade}", "each need has one test"},
		{"for: [west], ", "", "the key for must say"},
		{"while: blockade", "while: siege", `no switch "siege"`},
		{"at: before-combat-move", "at: noon", "a trigger fires at game-start"},
		{"{turns-off: home waters}", "{fires: Nothing}", `no trigger "Nothing"`},
		{"{turns-off: home waters}", "{places: 1 cruiser, in: [Hill], to: east}", "cannot be placed in Hill"},
		{"{turns-off: home waters}", "{to: east}", "each effect does one thing"},
		{"name: Treaty", "name: War on all", "a name of its own"},
	} {
		if _, err := loadMarches(strings.Replace(realmsText, c.sound, c.broken, 1)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.broken, err, c.cause)
		}
	}
}

func TestStandInsPlayPoliticsToTheEnd(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(3) {
		b := openTestGame(t, realms()["realms"], seed)
		for b.pos.End == nil {
			for _, r := range b.playPhase() {
				seen[r.Rule] = true
			}
		}
		b.mustReplay()
	}
	for _, want := range []string{"PO-2", "PO-4", "TR-2", "WC-2"} {
		if !seen[want] {
			t.Errorf("no game had %s", want)
		}
	}
}

func TestAdjustmentsOfTriggersGiveTheCause(t *testing.T) {
	b := openTestGame(t, realms()["realms-upheaval"], 1)
	adjusted(t, b.game, "\tADJUST fire Upheaval\n\tADJUST set reserve isles 1 tank")
	for line, cause := range map[string]string{
		"undo Upheaval":               "Event 1 cannot be undone as the position is now. Isles has 1 tank to place, not 2 tanks.",
		"undo 1.148":                  "is a ruling's number",
		"undo event 9":                "No such event",
		"undo Fleet orders":           "No such event",
		"fire Landslide":              `"Landslide"`,
		"fire Cession":                "would change nothing",
		"set trigger Cession used 1":  "no number of uses",
		"set trigger Upheaval used 2": "only 1 use",
	} {
		if _, _, err := b.game.Adjust(line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", line, err, cause)
		}
	}
}

func TestNestedTermsReadAsStatements(t *testing.T) {
	text := strings.Replace(realmsText, "conditions:\n", `conditions:
  - {name: calm, for: [east], not: true, needs: [{holds: [Hill, Fen], count: 1}]}
  - {name: unsettled, for: [east], not: true, needs: [{no-enemies-in: [Hill]}, {between: [west, east], are: any peace}]}
  - {name: both, needs: [{conditions: [calm]}, {switch: blockade}]}
`, 1) + "\n  - {name: End, when: [{at: round-end}], needs: [{conditions: [both, unsettled], count: 1}, {rounds: 3-}], does: [{wins: League}]}"
	s, err := loadMarches(text)
	if err != nil {
		t.Fatal(err)
	}
	const want = `League: either neither East nor an ally holds Hill or Fen and "blockade" is in force, or East faces enemy units in Hill, ` +
		`or West and East are not at peace; it is round 3 or later.`
	if got := fmt.Sprint(s.Info().Tables); !strings.Contains(got, want) {
		t.Errorf("want %q in %s", want, got)
	}
}
