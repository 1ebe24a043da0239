package adjudicator

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// choose returns the draft after the choice with a label, under a target's or control's label.
func choose(t *testing.T, board view.Board, under, label string) string {
	t.Helper()
	selection := lo.FromPtr(board.Selection)
	controls := slices.Concat(selection.Controls, lo.FlatMap(board.Panels, func(p view.Panel, _ int) []view.Control { return p.Controls }))
	only := view.Board{Selection: &view.Selection{
		Targets:  lo.Filter(selection.Targets, func(target view.Target, _ int) bool { return target.Label == under }),
		Controls: lo.Filter(controls, func(c view.Control, _ int) bool { return c.Label == under }),
	}}
	choice, found := lo.Find(choicesOn(only), func(c view.Choice) bool { return c.Label == label })
	if !found {
		t.Fatalf("%s has no choice %q, only %s", under, label, asJSON(choicesOn(only)))
	}
	return choice.Draft
}

func TestWhatAChoiceWrites(t *testing.T) {
	type picks = map[string]int
	games := lo.SliceToMap([]string{"marches", "atlantic", "world-1942"}, func(name string) (string, *boardGame) {
		return name, startBoardGame(t, boardSettings()[name], name, 0)
	})
	for _, c := range []struct {
		name, scenario, draft string
		tap                   view.BoardRequest
		under, label, want    string
	}{
		{"more units join their order", "marches", "ATTACK Hill with 1 infantry from Ford",
			view.BoardRequest{Place: "Ford"}, "Hill", "Attack", "ATTACK Hill with 2 infantry from Ford"},
		{"an attack below NONCOMBAT is still one", "marches", "NONCOMBAT",
			view.BoardRequest{Place: "Ford"}, "Hill", "Attack", "NONCOMBAT\nATTACK Hill with 2 infantry from Ford"},
		{"troops that have boarded can land", "marches", "MOVE 1 infantry from Ford to West Sea",
			view.BoardRequest{Place: "West Sea"}, "Port", "Unload before the dice", "MOVE 1 infantry from Ford to West Sea\nCOMBAT MOVE 1 infantry from West Sea to Port"},
		{"one that is not bought is not placed", "marches", "BUY 2 tanks\nPLACE 2 tanks in Westmark",
			view.BoardRequest{Panel: "buy"}, "tank", "Less", "BUY 1 tank\nPLACE 1 tank in Westmark"},
		{"what rests on an order goes with it", "marches", "# mine\nATTACK Hill with 2 infantry from Ford\nATTACK Hill retreat after round 1",
			view.BoardRequest{Place: "Ford"}, "", "Take back orders", "# mine"},
		{"a stepper leaves out a type at none", "marches", "BUY 1 tank, 2 infantry",
			view.BoardRequest{Panel: "buy"}, "tank", "Less", "BUY 2 infantry"},
		{"a retreat is an order of its own", "world-1942", "ATTACK West Russia with 6 infantry from Belorussia",
			view.BoardRequest{Panel: "battles"}, "Battle in West Russia", "Retreat after round 1",
			"ATTACK West Russia with 6 infantry from Belorussia\nATTACK West Russia retreat after round 1"},
		{"a ship keeps its timing without the heading", "marches", "NONCOMBAT\nMOVE 1 transport from West Sea to Mid Sea",
			view.BoardRequest{Panel: "dice"}, "Once the battles are fought", "Ask me again", "NONCOMBAT MOVE 1 transport from West Sea to Mid Sea"},
		{"a changed order keeps its condition", "marches", "MOVE 1 infantry from Westmark to Port if I hold Ford",
			view.BoardRequest{Place: "Westmark"}, "infantry", "More", "MOVE 2 infantry from Westmark to Port if I hold Ford"},
		{"a condition on the next line stays with its order", "marches", "MOVE 1 infantry from Westmark to Port # why\nif I hold Ford",
			view.BoardRequest{Place: "Westmark"}, "infantry", "More", "MOVE 2 infantry from Westmark to Port if I hold Ford # why"},
		{"a new order takes on no condition", "marches", "MOVE 1 infantry from Westmark to Port if I hold Ford",
			view.BoardRequest{Place: "Westmark"}, "Port", "Move", "MOVE 1 infantry from Westmark to Port if I hold Ford\nMOVE 2 infantry from Westmark to Port"},
		{"a ship's new order replaces its old one", "atlantic", "SAIL Hood to Liverpool",
			view.BoardRequest{Place: "North Atlantic, box 3", Picked: picks{"Hood": 1}}, "North Atlantic, convoys", "Escort", "SAIL Hood to North Atlantic escort"},
		{"convoy points add up", "atlantic", "SAIL 2 convoy from Liverpool to Faroes Gap",
			view.BoardRequest{Place: "Liverpool", Picked: picks{"convoy": 3}}, "Faroes Gap, convoys", "Sail", "SAIL 5 convoy from Liverpool to Faroes Gap"},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.tap.Draft = &c.draft
			if got := choose(t, games[c.scenario].board("", c.tap), c.under, c.label); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

// No order is sent without a condition that may be meant for it (CO-1).
func TestUnitsThatArriveGiveTheirGoalNoOrder(t *testing.T) {
	for _, c := range []struct {
		scenario, draft, from, to string
		units                     int
	}{
		{"world-1942", "MOVE 3 infantry from Hungary to Austria", "Hungary", "Austria", 3},
		{"malaya", "SAIL 56 Regt to Singora", "Indochina", "Singora", 1},
	} {
		board := startBoardGame(t, library, c.scenario, 0).board("", view.BoardRequest{Draft: &c.draft})
		spots := lo.KeyBy(board.Spots, func(s view.Spot) string { return s.Label })
		if from, to := spots[c.from], spots[c.to]; from.Ordered != c.units || from.Arriving != 0 || to.Ordered != 0 || to.Arriving != c.units {
			t.Errorf("after %s the spots are %+v and %+v", c.draft, from, to)
		}
	}
}

func TestTheBoardSaysWhatADraftLeavesToTheJudge(t *testing.T) {
	want := func(b *boardGame, seat, draft, sentence string) {
		t.Helper()
		if got := strings.Join(b.board("", view.BoardRequest{Seat: seat, Draft: &draft}).Defaults, "\n"); !strings.Contains(got, sentence) {
			t.Errorf("for %q the defaults lack %q:\n%s", draft, sentence, got)
		}
	}
	world := startBoardGame(t, library, "world-1942", 0)
	want(world, "germany", "BUY 2 infantry", "asked after the dice where to place 2 infantry.")
	want(world, "germany", "ATTACK West Russia with 1 fighter from Poland", "the judge lands 1 aircraft")
	world.write(alice, "BUY 2 infantry", "DONE")
	want(world, "germany", "", "the judge places 2 infantry in East Germany.") // the capital comes first

	marches := startBoardGame(t, library, "barbarossa", 0)
	marches.write(alice, "MARCH 207 Security to Vienna", "DONE")
	marches.write(bob, "PASS")
	want(marches, "axis", "", "207 Security will march on.")
}

func TestTheBoardWarnsOfPurchasesThatWouldWait(t *testing.T) {
	b := startBoardGame(t, library, "world-1942", 0)
	unplaced := func(draft string) (view.Warning, bool) {
		return lo.Find(b.board("", view.BoardRequest{Draft: &draft}).Warnings, func(w view.Warning) bool { return w.Panel == "place" })
	}
	if w, found := unplaced("BUY 2 infantry"); found {
		t.Errorf("a turn that goes on is warned: %s", w.Text)
	}
	b.write(alice, "BUY 2 infantry", "DONE")
	const move = "MOVE 3 infantry from Hungary to Austria"
	for draft, want := range map[string]string{
		"":                                 "",
		"PLACE 2 infantry in West Germany": "",
		"PLACE 1 infantry in East Germany": "PLACE 2 infantry in East Germany",
		move:                               move + "\nPLACE 2 infantry in East Germany",
	} {
		if w, found := unplaced(draft); found != (want != "") || lo.FromPtr(w.Remedy).Draft != want {
			t.Errorf("%q gets the warning %s, want a remedy of %q", draft, asJSON(w), want)
		}
	}
	b.write(gm, "ADJUST REMOVE germany 1 transport in Guiana Basin")
	b.write(gm, "CONFIRM")
	if warnings := asJSON(b.board("", view.BoardRequest{}).Warnings); !strings.Contains(warnings, "starves") {
		t.Errorf("with no food transport, the warnings are %s", warnings)
	}
}

func TestTheBoardSaysWhetherAFinalMailEndsTheTurn(t *testing.T) {
	const attack = "ATTACK West Russia with 6 infantry from Belorussia"
	for scenario, drafts := range map[string]map[string]bool{
		"world-1942": {"": true, attack: false, attack + "\nNONCOMBAT": true, "BUY 1 tank\nNONCOMBAT": false},
		"barbarossa": {"": true, "ATTACK 1328 with 4 Army, 47 Panzer": false, "ATTACK 1328 with 4 Army, 47 Panzer\nEXPLOIT none": true},
		"malaya":     {"SAIL 56 Regt to Kota Bharu": true},
	} {
		b := startBoardGame(t, library, scenario, 0)
		for draft, ends := range drafts {
			if board := b.board("", view.BoardRequest{Draft: &draft, Quick: true}); (board.Sequel == "") != ends || board.Doubt != "" {
				t.Errorf("%q has the sequel %q, and the doubt %q", draft, board.Sequel, board.Doubt)
			}
		}
	}
}

func TestATapAsksBeforeItOrdersUnitsThatAreNotPicked(t *testing.T) {
	b := startBoardGame(t, library, "barbarossa", 0)
	for draft, want := range map[string]string{
		"":                                   "What you have selected cannot attack 1328 alone. Shall 9 Corps, 4 Army and 47 Panzer join in?",
		"ATTACK 1328 with 4 Army, 47 Panzer": "",
	} {
		targets := b.board("", view.BoardRequest{Draft: &draft, Place: "1227", Quick: true}).Selection.Targets
		target, _ := lo.Find(targets, func(target view.Target) bool { return target.Name == "1328" })
		if target.Question != want || strings.Contains(target.Choices[0].Order, "9 Corps") != (want != "") {
			t.Errorf("after %q, a tap asks %q and writes %q", draft, target.Question, target.Choices[0].Order)
		}
	}
	if controls := b.board("", view.BoardRequest{Place: "1029"}).Selection.Controls; controls[0].Heading != "" {
		t.Errorf("an empty hex has the second heading %q", controls[0].Heading)
	}
}

func TestTheBoardCountsBadLinesAndAssaults(t *testing.T) {
	board := startBoardGame(t, library, "malaya", 0).board("", view.BoardRequest{
		Draft: new("SAIL 56 Regt to Kota Bharu\nsail 1 tank to kuantan\nmvoe 42 to <b>patani</b>\ndone\nresign"), Quick: true,
	})
	for want, got := range map[string]string{
		"3 lines are left out and 1 order is refused.": board.Doubt,
		"End my turn": board.Lines[3].Verdicts[0].Text,
		"1 ordered":   board.Panels[0].Note,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestADraftIsReadAsAMail(t *testing.T) {
	const sail, other, sunk = "SAIL 55 Regt to Kuantan", "SAIL 56 Regt to Patani", "if Force Z is sunk"
	b := startBoardGame(t, library, "malaya", 0)
	for _, c := range []struct {
		draft, sent string
		lines       int
		doubted     bool
	}{
		{sail + "\n" + sunk, "\n" + sail + " " + sunk, 1, false},
		{sail + "\r\n" + sunk + "\r\n\r\n# mine\r\n" + other, "\n" + sail + " " + sunk + "\n" + other, 3, false},
		{sail + "\nif Force Q is sunk", "", 1, true},
		{sunk + ":\n" + sail + "\n\n" + other, "\n" + other, 3, true},
		{other + "\nEND\n" + sail, "\n" + other, 3, true},
	} {
		board := b.board("", view.BoardRequest{Seat: "japan", Draft: &c.draft})
		if board.Mail != "AS japan\nCLEAR"+c.sent || len(board.Lines) != c.lines || (board.Doubt != "") != c.doubted {
			t.Errorf("%q is mailed as %q, with the doubt %q and the lines %s", c.draft, board.Mail, board.Doubt, asJSON(board.Lines))
		}
	}
}

func TestALandingAmongFriendsIsDrawnAsAMove(t *testing.T) {
	b := startBoardGame(t, leagueLibrary, "marches", 0)
	arrows := b.board("", view.BoardRequest{Draft: new("MOVE 1 infantry from Ford to Port by sea")}).Map.Arrows
	if len(arrows) == 0 || slices.ContainsFunc(arrows, func(a view.Arrow) bool { return a.Kind != "move" }) {
		t.Errorf("the arrows are %s", asJSON(arrows))
	}
}

func TestTroopsThatBoardBesideAnEnemyAttackNothing(t *testing.T) {
	b := startBoardGame(t, library, "world-1942", 0)
	b.write(gm, "ADJUST ADD uk 1 submarine in Baltic Sea")
	b.write(gm, "CONFIRM")
	board := b.board("", view.BoardRequest{Place: "Denmark"})
	sea, _ := lo.Find(board.Selection.Targets, func(target view.Target) bool { return target.Name == "Baltic Sea" })
	if !slices.ContainsFunc(board.Map.Counters, func(c view.Counter) bool { return c.At == sea.At && board.Map.Sides[c.Side] == "UK" }) {
		t.Fatal("the sea is not contested, or not offered")
	}
	for _, c := range sea.Choices {
		if !strings.HasPrefix(c.Label, "Load") || c.Kind != "move" {
			t.Errorf("%q is offered as %q, of the kind %s", c.Order, c.Label, c.Kind)
		}
	}
}

func TestAQuickAnswerSaysIfItLeavesAnythingOut(t *testing.T) {
	for _, c := range []struct {
		name, scenario, draft string
		tap                   view.BoardRequest
		partial               bool
	}{
		{"a turn's only battle", "malaya", "", view.BoardRequest{Place: "0501"}, false},
		{"a battle after another", "malaya", "SAIL 56 Regt to Kota Bharu", view.BoardRequest{Place: "0501"}, true},
		{"exact odds", "world-1942", "", view.BoardRequest{Place: "Belorussia"}, false},
		{"a raid", "world-1942", "", view.BoardRequest{Place: "East Germany", Picked: map[string]int{"bomber": 1}}, true},
		{"a raid on a port", "atlantic", "", view.BoardRequest{Place: "Liverpool", Picked: map[string]int{"10 Squadron": 1}}, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := startBoardGame(t, library, c.scenario, 0)
			c.tap.Draft = &c.draft
			whole := b.board("", c.tap)
			c.tap.Quick = true
			quick := b.board("", c.tap)
			hasOdds := func(c view.Choice) bool { return strings.HasSuffix(c.Odds, "%") }
			if whole.Partial || strings.Contains(asJSON(whole.Selection), view.OddsToCome) || !slices.ContainsFunc(choicesOn(whole), hasOdds) {
				t.Errorf("the whole answer lacks odds: %s", asJSON(whole.Selection))
			}
			if differs := asJSON(quick.Selection) != asJSON(whole.Selection); quick.Partial != c.partial || differs != c.partial {
				t.Errorf("the quick answer is partial: %t, and differs from the whole: %t; want %t", quick.Partial, differs, c.partial)
			}
		})
	}
}

func TestVerdictsHaveOddsWhileNothingIsSelected(t *testing.T) {
	b := startBoardGame(t, library, "malaya", 0)
	for want, requests := range map[bool][]view.BoardRequest{true: {{}}, false: {{Quick: true}, {Place: "0501"}, {Panel: "standing"}}} {
		for _, request := range requests {
			request.Draft = new("SAIL 56 Regt to Kota Bharu")
			if verdict := b.board("", request).Lines[0].Verdicts[0].Text; strings.Contains(verdict, "Chance to clear the hex") != want {
				t.Errorf("for %s the verdict is %q", asJSON(request), verdict)
			}
		}
	}
}

func TestAPanelSaysWhyItOffersNothing(t *testing.T) {
	b := startBoardGame(t, library, "atlantic", 0)
	const sixMoves = "SAIL Rodney to North Sea\nSAIL Suffolk to Faroes Gap\nSAIL Emerald to Canadian Coast\n" +
		"SAIL Berwick to East Coast\nSAIL Belfast to Western Approaches\nSAIL Dorsetshire to Cape Verde Basin"
	panel := b.board("", view.BoardRequest{Seat: "commonwealth", Draft: new(sixMoves), Panel: "convoys"}).Panels[0]
	if !strings.Contains(panel.Note, "6 naval moves") {
		t.Errorf("the panel is %s", asJSON(panel))
	}
}

func TestAVisitorGetsASeatThatAPersonPlays(t *testing.T) {
	h := newHarness(t, library)
	h.write(gm, "CREATE board malaya", "SEAT japan STAND-IN", "SEAT commonwealth "+alice, "START")
	if board := lo.Must(h.g.Board("", view.BoardRequest{})); board.Seat != "commonwealth" || !board.Seats[0].StandIn || board.Seats[1].StandIn {
		t.Errorf("the board is for %s, of %s", board.Seat, asJSON(board.Seats))
	}
}

// Bob's secrets change, and with them no answer that alice or the public gets.
func TestTheBoardDependsOnNoSecretOfAnother(t *testing.T) {
	for _, setting := range randomSettings[:3] {
		t.Run(setting.scenario, func(t *testing.T) {
			b := startBoardGame(t, boardSettings()[setting.scenario], setting.scenario, 0)
			seats := b.state().Roster.AllSeats()
			own, other := string(seats[0]), string(seats[1])
			lines, _ := b.g.StandIn(own)
			answers := func() (all []string) {
				for _, viewer := range []string{"", alice} {
					for _, request := range []view.BoardRequest{{Seat: own, Draft: new(strings.Join(lines, "\n"))}, {Seat: other, Ahead: true}} {
						request.Panel = "standing"
						for _, spot := range lo.Slice(b.board(viewer, request).Spots, 0, 2) {
							request.Place = spot.Name
							board := b.board(viewer, request)
							board.Map.Chart = nil
							all = append(all, asJSON(board))
						}
					}
				}
				return all
			}
			before := answers()
			ahead := lo.FirstOrEmpty(lo.Compact(lo.Map(choicesOn(b.board(bob, view.BoardRequest{
				Seat: other, Ahead: true, Place: lo.MaxBy(b.board(bob, view.BoardRequest{Seat: other, Ahead: true}).Spots, func(x, y view.Spot) bool { return x.Ready > y.Ready }).Name,
			})), func(c view.Choice, _ int) string { return c.Order })))
			b.write(bob, "AS "+other, "STANDING "+setting.standing[1], "AHEAD", lo.FirstOrEmpty(strings.Split(ahead, "\n")))
			if mine := b.board(bob, view.BoardRequest{Seat: other, Ahead: true, Panel: "standing"}); mine.Draft == "" || !strings.Contains(asJSON(mine.Panels), setting.standing[1]) {
				t.Fatalf("bob's own board lacks his secrets: %q, %s", mine.Draft, asJSON(mine.Panels))
			}
			if !slices.Equal(answers(), before) {
				t.Error("another's board has changed")
			}
		})
	}
}

func TestADraftPastALimitIsRefused(t *testing.T) {
	b := startBoardGame(t, library, "malaya", 0)
	for name, draft := range map[string]string{
		"lines": strings.Repeat("x\n", 401), "words": strings.Repeat("x ", 5001), "bytes": strings.Repeat("x", 32_001),
	} {
		if _, err := b.g.Board("", view.BoardRequest{Draft: &draft}); !errors.Is(err, ErrDraftTooLong) {
			t.Errorf("too many %s: got %v", name, err)
		}
	}
}

func TestOddRequestsGetAPlainBoard(t *testing.T) {
	for scenario, place := range map[string]string{"malaya": "Nowhere", "marches": "Ford", "atlantic": "Liverpool"} {
		b := startBoardGame(t, boardSettings()[scenario], scenario, 0)
		picked := map[string]int{"infantry": 1 << 40, "convoy": -5, "<b>": 1}
		board := b.board("", view.BoardRequest{Place: place, Picked: picked, Panel: "<script>", Draft: new("RESIGN\n\x00")})
		for _, g := range lo.FromPtr(board.Selection).Groups {
			if want := lo.Ternary(g.ID == "infantry", g.Count, 0); g.Picked != want {
				t.Errorf("%s: %d of %s are picked, want %d", scenario, g.Picked, g.ID, want)
			}
		}
		if strings.Contains(board.FinalMail, "RESIGN") || board.Doubt == "" {
			t.Errorf("%s: the mail is %q, with the doubt %q", scenario, board.FinalMail, board.Doubt)
		}
	}
}
