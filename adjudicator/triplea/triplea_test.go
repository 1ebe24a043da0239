package triplea

import (
	"crypto/sha256"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/templates"
)

const (
	straits = "testdata/straits/map/games/straits.xml"
	marches = "testdata/marches.xml"
)

func text(tb testing.TB, path string) string {
	tb.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(content)
}

func write(tb testing.TB, path, content string) {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
}

// edited changes every from in a sample, and returns the line of the first.
func edited(t *testing.T, sample, from, to string) (game string, line int) {
	t.Helper()
	game = text(t, sample)
	before, _, found := strings.Cut(game, from)
	if !found {
		t.Fatalf("%s has no %q", sample, from)
	}
	return strings.ReplaceAll(game, from, to), 1 + strings.Count(before, "\n")
}

func convertText(game string) (*Game, error) {
	return convert(&gamefile.Source{Name: "game.xml", Game: []byte(game)}, "")
}

// convertFile lets Convert see the two folders above the game's own.
func convertFile(game string) (*Game, error) {
	game, err := filepath.Abs(game)
	if err != nil {
		return nil, err
	}
	root := filepath.Join(filepath.Dir(game), "..", "..")
	if game, err = filepath.Rel(root, game); err != nil {
		return nil, err
	}
	return Convert(os.DirFS(root), filepath.ToSlash(game), "")
}

func load(game *Game) (*adjudicator.Scenario, error) {
	return adjudicator.NewLibrary(nil).ReadScenario(game.Files())
}

// playable takes what a conversion returns, and requires that it loads.
func playable(t *testing.T) func(*Game, error) (*Game, *adjudicator.Scenario) {
	t.Helper()
	return func(game *Game, err error) (*Game, *adjudicator.Scenario) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		s, err := load(game)
		if err != nil {
			t.Fatalf("%v\n%s", err, game.scenarioFile)
		}
		return game, s
	}
}

// mustSay ignores how the scenario's lines are broken and indented.
func mustSay(t *testing.T, game *Game, wants ...string) {
	t.Helper()
	scenario := strings.Join(strings.Fields(string(game.scenarioFile)), " ")
	for _, want := range wants {
		if !strings.Contains(scenario, want) {
			t.Errorf("the scenario lacks %q", want)
		}
	}
	if t.Failed() {
		t.Logf("%s", game.scenarioFile)
	}
}

func TestSamples(t *testing.T) {
	for _, sample := range []struct {
		path   string
		seats  []string
		counts map[string]int
		says   []string
	}{
		{
			straits, []string{"russians", "sea-league", "highlanders"},
			map[string]int{"zones": 9, "connections": 17, "players": 3, "unit_types": 9, "units": 24},
			[]string{
				"Converted from the TripleA game The Straits, version 2 (straits.xml)", "name: the-straits",
				"cities: {West: 3, Sea League: 4, East: 4}", "impassable: [Glacier]",
				"shots-per-gun: 0 aimed-flak: true guns-take-hits: false factory-flak: false flak-at-overflights: true",
				"defenceless-transports: false late-unloading: true transports-block: true submarines-block: true submarines-always-fire: true",
				"submerge-before-dice: false aircraft-need-destroyer: false", "bombard-per-unit: false bombarded-fire-back: false overland-retreat: false",
				"raids-damage-factories: false raid-cap-per-bomber: true",
				"new-carriers-take-from-land: true new-carriers-take-at-sea: false new-fighters-on-old-carriers: false no-new-ships-in-enemy-seas: false",
				"neutrals-closed: false neutral-charge: 3", "technology: true", "research: cost: 5 technologies: [jets, rockets,",
				"technologies: [super submarines]", "bid: 0 prices: {infantry: 2, armour: 5}",
				"cost: 24, attack: 4, defence: 4, move: 2, hit-points: 2, bombard: true}", "move: 6, bombing: true}",
				"neutrals: - {at: Côte Verte, value: 3, city: Côte Verte, units: 2 infantry}",
			},
		},
		{
			marches, []string{"south", "north", "dalesmen"},
			map[string]int{"zones": 6, "connections": 7, "players": 3, "unit_types": 6, "units": 14},
			[]string{
				"shots-per-gun: 3 aimed-flak: false guns-take-hits: true factory-flak: true flak-at-overflights: false",
				"defenceless-transports: true late-unloading: false transports-block: false submarines-block: false submarines-always-fire: false",
				"submerge-before-dice: true aircraft-need-destroyer: true", "bombard-per-unit: true bombarded-fire-back: true overland-retreat: true",
				"raids-damage-factories: true", "new-carriers-take-from-land: false new-carriers-take-at-sea: true new-fighters-on-old-carriers: true",
				"neutrals-closed: true", "technology: false",
				"{name: heavy horse, short: hhor, domain: land, cost: 6, attack: 3, defence: 2, move: 2, hit-points: 2, blitz: true}",
				"{name: war kite, short: wkit, domain: air, cost: 11, attack: 2, defence: 1, move: 4, attack-dice: 2, bombing: true}",
				"{at: Southmark, value: 9, builds: 4,", "{at: Wold, value: 2, home: dalesmen,", "capital: Southmark money: 11",
				"{holds: [Fen], itself: true} - name: Wold value: 1",
				"- {holds: [Fen, Wold, Northmark, Southmark], count: 3} - {no-allies-in-own-land: true} - {no-enemy-warships-in: [The Sound]}",
				"no-income: true prices: {} confined-to: [Dale, Fen, Wold] militia: {unit: pikeman, per-territories: 1, stack-limit: 5, in-captured: false}",
				"The turn of Dalesmen follows that of North",
			},
		},
	} {
		t.Run(filepath.Base(sample.path), func(t *testing.T) {
			game, s := playable(t)(convertFile(sample.path))
			if about := s.Describe(); !slices.Equal(about.Seats, sample.seats) || !maps.Equal(about.Counts, sample.counts) || game.Unsupported != nil {
				t.Errorf("got the seats %v, the counts %v and the unsupported %v", about.Seats, about.Counts, game.Unsupported)
			}
			mustSay(t, game, sample.says...)
			if shown := templates.Plain(s.Describe().Report); strings.Count(shown, "(WC-15)") < len(sample.seats) {
				t.Errorf("a seat has no briefing on how it wins:\n%s", shown)
			}
			start, master := time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC), sha256.Sum256([]byte("umpire seed 1"))
			played, err := s.SelfPlay("test", adjudicator.Host{Now: start, Master: master[:], Library: adjudicator.NewLibrary(nil)})
			if err != nil || played.Refusals != nil {
				t.Errorf("stand-ins: %v %v", err, played.Refusals)
			}
		})
	}
}

// Each edit is played, or cannot affect play.
func TestWhatIsPlayed(t *testing.T) {
	const properties, unit = "</propertyList>", `<option name="canBlitz" value="true"/>`
	property := func(name, value string) string {
		return `<property name="` + name + `" value="` + value + `"/>` + properties
	}
	for _, c := range []struct{ sample, from, to, says string }{
		{straits, "The Straits", "World War II v5 1942 Second Edition", "submarines-always-fire: true"},
		{straits, "The Straits", "null: {a} #&amp;&quot;", `title: "null: {a} #&\""`},
		{straits, "Steppe", "null", `{at: "null", value: 2}`},
		{straits, "Steppe", "Kars, Van #1", `{at: "Kars, Van #1", value: 2}`},
		{straits, "Sea_League", "Лига", "seat: power-2 title: Лига"},
		{straits, "Highlanders", "USSR", "title: Russia aliases: [Soviets, Soviet Union]"},
		{straits, properties, property("Two hit battleship", "false"), "move: 2, bombard: true}"},
		{straits, properties, property("Low Luck", "TRUE"), "low-luck: true low-luck-flak: false"},
		{straits, properties, property("Territory Turn Limit", "true"), "raid-cap-per-bomber: false"},
		{straits, properties, property("Highlanders bid", "9"), "bid: 0"}, // the editable entry wins
		{straits, `"Highlanders bid" value="0"`, `"Highlanders bid" value="9"`, "bid: 9"},
		{straits, properties, property("low luck", "true"), "low-luck: false"},
		{straits, properties, property("AI Bonus Income Percentage", "20"), "name: the-straits"},
		{straits, properties, property("Sea Battle Rounds", "-1"), "name: the-straits"},
		{straits, properties, property("Economic Victory", "true"), "land: {West: 200,"},
		{straits, properties, property("neutralCharge", "9999999"), "neutrals-closed: true"},
		{straits, properties, property("Heavy Bomber Dice Rolls", "3"), "heavy-bomber-dice: 3"},
		{straits, properties, property("Projection of Power", "false"), "{West: 4,"},
		{straits, properties, property("East Total Victory VCs", "5"), `cities: {West: 3, Sea League: 4}`},
		{straits, properties, property("Tech Development", "false"), "rockets-over-impassable: false units:"},
		{straits, properties, property("Moon Landings", "false"), "name: the-straits"},
		{straits, `<property name="Submersible Subs" value="true"/>`, "", "submarines-withdraw: true"},
		{straits, unit, unit + `<option name="isMarine" value="0"/><option name="tuv" value="9"/>`, "blitz: true"},
		{straits, unit, `<option name="canNotMoveDuringCombatMove" value="true"/>`, "move: 2, no-combat-move: true"},
		{straits, `"victoryCity" value="1"`, `"victoryCity" value="true"`, "city: Isthmus"},
		{straits, "</game>", `<technology><technologies><techname name="fast" tech="jetPower"/><techname name="superSub"/></technologies>` +
			`<playerTech player="Russians"><category><tech name="fast"/></category></playerTech>` +
			`<playerTech player="Sea_League"><category><tech name="fast"/></category></playerTech>` +
			`<playerTech player="Highlanders"><category><tech name="fast"/></category></playerTech></technology></game>`, "cost: 5 technologies: [fast]"},
		{marches, `"National Objectives" value="true"`, `"National Objectives" value="false"`, "has national objectives, and switches them off"},
		{marches, `"unitProduction" value="4"/>`, `"unitProduction" value="4"/><option name="production" value="6"/>`, "{at: Southmark, value: 6, units"},
		{marches, `value="allowed"`, `value="disallowed"`, "barred-from: [Dale, Fen, Wold]"},
		{straits, "isImpassable", "isImpassible", "impassable: [Glacier]"},
	} {
		t.Run(c.to, func(t *testing.T) {
			xml, _ := edited(t, c.sample, c.from, c.to)
			game, _ := playable(t)(convertText(xml))
			if mustSay(t, game, c.says); game.Unsupported != nil {
				t.Errorf("unsupported: %v", game.Unsupported)
			}
		})
	}
}

func TestResearchThatTakesEffectAsTheTurnEnds(t *testing.T) {
	xml, _ := edited(t, straits, `delegate="activate"`, `delegate="end-round"`)
	xml = strings.Replace(xml, "<sequence>", `<delegate name="end-round" javaClass="EndRoundDelegate"/><sequence>`, 1)
	xml = regexp.MustCompile(`<step name="\w+EndTurn" delegate="end" (player="\w+")/>`).ReplaceAllString(xml, `<step delegate="activate" $1/>$0`)
	game, _ := playable(t)(convertText(xml))
	if mustSay(t, game, "delayed: true"); game.Unsupported != nil {
		t.Errorf("unsupported: %v", game.Unsupported)
	}
}

func TestAPowerThatBuysNothingHasNoBid(t *testing.T) {
	xml := regexp.MustCompile(`<playerProduction player="Highlanders"[^>]*>`).ReplaceAllString(text(t, straits), "")
	game, _ := playable(t)(convertText(xml))
	if mustSay(t, game, "prices: {}"); strings.Contains(string(game.scenarioFile), "bid:") {
		t.Errorf("there is a bid:\n%s", game.scenarioFile)
	}
}
