//go:build integration

package service

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/cmd/umpire/internal/rehearsal/client"
)

// usePanels takes the first thing that each panel offers.
func (p phone) usePanels(name string) {
	for i := range p.count(".panels button") {
		p.tap(fmt.Sprintf(".panels button:nth-child(%d)", i+1))
		p.tapAny(`.panel [aria-label^=More][aria-disabled=false]`, `.panel [aria-pressed=false]`)
		p.look(fmt.Sprint(name, "-panel-", i+1))
		p.tap(".panel .close")
	}
}

// orderStacks goes through some stacks that can act. Each attacks if it can, and otherwise moves.
func (p phone) orderStacks(name string, most int) (given int) {
	for i := range min(p.count(".spot.ready"), most) {
		if !p.tapAny("#next:enabled") {
			break
		}
		if i == 0 {
			p.look(name + "-selection")
		}
		if strings.Contains(evaluate[string](p, `document.querySelector(".marks").textContent`), view.OddsToCome) {
			p.t.Errorf("the odds have not come, after:\n%s", p.draft())
		}
		if before := p.draft(); p.tapAny(".target.attack", ".target") {
			if p.count(".joining") > 0 {
				if p.look(name + "-joining"); p.draft() != before {
					p.t.Fatalf("units that are not selected have orders before the question is answered:\n%s", p.draft())
				}
				p.tap(".joining .primary")
			}
			if given++; p.draft() == before {
				p.t.Fatalf("a tap on a target gives no order, after:\n%s", before)
			}
		}
	}
	p.tapAny(".selection .close")
	return given
}

// endPhase taps Send twice, and expects one mail that is accepted whole. It returns the button's words.
func (p phone) endPhase(h *host, name string) (button string) {
	p.tap("#open-send")
	p.look(name + "-send")
	draft, at := p.draft(), p.find("#post")
	button, h.inbox = evaluate[string](p, `document.querySelector("#post").textContent`), nil
	p.do(chromedp.TapXY(at[0], at[1]), chromedp.TapXY(at[0], at[1]))
	h.await("YOUR MOVE")
	receipts := lo.Filter(h.inbox, func(m client.Received, _ int) bool { return strings.Contains(m.Subject, "orders final") })
	if len(receipts) != 1 || strings.Contains(receipts[0].Text, "Refused") {
		p.t.Fatalf("the answers to\n%s\nare %q", draft, lo.Map(h.inbox, func(m client.Received, _ int) string { return m.Subject + "\n" + m.Text }))
	}
	p.comeBackTo("#pane-turn", "The game has moved on")
	if p.draft() != "" {
		p.t.Errorf("the next phase begins with:\n%s", p.draft())
	}
	return button
}

func (p phone) placeFromTheWarning() {
	p.tap("#open-send")
	p.wantText(".caution", "will wait for your next turn")
	p.look("unplaced")
	if p.tap(`[name="remedy"]`); !strings.Contains(p.draft(), "PLACE ") || p.count(`[name="remedy"]`) > 0 {
		p.t.Errorf("the warning's button leaves:\n%s", p.draft())
	}
	p.tap("#pane-send .close")
}

var afterTheDice = regexp.MustCompile("non-combat|exploitation")

func TestIntegrationAWholeTurnIsPlayedWithTaps(t *testing.T) {
	for scenario, seats := range map[string][]string{
		"malaya":     {"japan", "commonwealth"},
		"world-1942": {"germany", "ussr", "japan", "china", "uk", "usa"},
		"atlantic":   {"commonwealth", "germany"},
		"barbarossa": {"axis", "soviet"},
	} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			h, p := openSite(t), asPhone(openBrowser(t))
			p.open(h.s.Site + h.startGame(scenario, seats[0], seats[1:]...))
			p.signIn()
			if p.look(scenario); len(p.find(".spot.ready")) == 0 {
				t.Error("the board does not open on a unit that can act")
			}
			if p.orderStacks(scenario, 10) == 0 || p.count(".arrow") == 0 {
				t.Fatalf("no order is given and drawn:\n%s", p.draft())
			}
			if scenario == "world-1942" {
				p.tap(`[name="panel buy"]`)
				p.tap(`[name="More tank"]`) // one more than usePanels places
				p.tap(".panel .close")
			}
			p.usePanels(scenario)
			p.tap("#open-orders")
			p.look(scenario + "-orders")
			button := p.endPhase(h, scenario)
			if stage := evaluate[string](p, `document.querySelector("#stage").textContent`); afterTheDice.MatchString(stage) {
				if button != "Send and end this phase" {
					t.Errorf("%q leads to %s", button, stage)
				}
				if p.orderStacks(scenario+"-after", 3); scenario == "world-1942" {
					p.placeFromTheWarning()
				}
				p.usePanels(scenario + "-after")
				p.endPhase(h, scenario+"-after")
			}
		})
	}
}

func TestIntegrationADraftIsUndoneKeptAndGoesStale(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	board := h.s.Site + h.startGame("malaya", "japan", "commonwealth")
	want := func(what string, got, want any) {
		t.Helper()
		if got != want {
			t.Fatalf("%s is %v, want %v", what, got, want)
		}
	}
	p.open(board)
	p.tap("#next")
	p.tap(".ring.selected")
	want("the reach after a second tap", p.count(".target"), 0)
	p.do(chromedp.KeyEvent("n"))
	p.until(`document.querySelector(".target")`)
	p.do(chromedp.KeyEvent(kb.Escape))
	p.until(`!document.querySelector(".target")`)
	p.tap("#next")
	p.doubleTap(".target")
	first := p.draft()
	want("whether an order is shown after a double tap", first != "" && p.count(".task .order") == 1, true)
	want("the number of ticks", p.count("circle.tick"), 1)
	p.tap("#next")
	p.tap(".target")
	second := p.draft()
	p.doubleTap("#undo")
	want("the draft after a double tap on Undo", p.draft(), first)
	p.open(board)
	p.tap("#redo")
	want("the draft after a reload and Redo", p.draft(), second)
	p.tap("#undo")
	p.tap("#undo")
	want("the draft after a reload and Undo", p.draft(), "")

	const typed = "SAIL 56 Regt to Patani\nMOVE <img src=x> & more"
	p.tap("#open-orders")
	p.tap("#editor summary")
	p.do(chromedp.SendKeys(chromedp.CSS("#draft"), typed))
	p.open(board)
	want("the draft after a reload", p.draft(), typed)
	want("the number of refused lines", p.count("#lines .refused"), 1)
	want("the number of pictures made of text", p.count("#sheet img"), 0)

	p.doubleTap("#open-send")
	p.wantText("#pane-send:not([hidden]) .caution", "MOVE <img src=x> & more")
	p.wantText(".count.refused", "1")
	// With no mailbox, the page shows this link.
	link := lo.Must(url.Parse(evaluate[string](p, `document.querySelector("#mailto").href`)))
	want("the public address", link.Opaque, "umpire@umpire.test")
	want("the mail of a turn that cannot end", link.Query().Get("body"), "AS japan\r\nCLEAR\r\nSAIL 56 Regt to Patani\r\n")

	h.reply("PASS")
	h.await("Turn 2, Japan: YOUR MOVE")
	p.tap("#open-orders")
	p.tap("#open-send")
	p.wantText("#warning", "have not sent it")
	p.look("stale")
	want("whether a stale draft can be sent", len(p.find("#ways > *")) > 0, false)
	p.tap("#warning button:last-child")
	want("the draft that is kept", p.draft(), typed)
	want("the number of warnings", p.count("#warning:not([hidden])"), 0)

	p.signIn()
	want("the draft after signing in", p.draft(), typed)
	h.reply("SAIL 55 Regt to Singora")
	h.await("NOT FINAL")
	p.comeBackTo("#warning", "Your orders on file are not those")
	p.tap("#warning button")
	want("the draft from the orders on file", p.draft(), "SAIL 55 Regt to Singora")
	p.tap("#undo")
	want("the draft that was dropped, after Undo", p.draft(), typed)
	p.tap("#redo")
	p.open(board)

	h.reply("NEW KEY")
	p.comeBackTo("#player", "not signed in")
	want("the draft after NEW KEY", p.draft(), "")
}

func TestIntegrationTheBoardLosesNoLine(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	p.open(h.s.Site + h.startGame("malaya", "japan", "commonwealth"))
	p.signIn()
	const typed = "SAIL 55 Regt to Kuantan\nif Force Z is sunk\nSAIL 99 Regt to Nowhere\nSAIL 1 Tank to Kuantan"
	p.tap("#open-orders")
	p.tap("#editor summary")
	p.do(chromedp.SendKeys(chromedp.CSS("#draft"), typed+"\n# one"))
	p.tap("#editor summary")
	p.until(`document.querySelectorAll("#lines .close").length === 4 && document.querySelector("#lines").textContent.includes("# one")`)
	if p.doubleTap("#lines li:last-child .close"); p.draft() != typed {
		t.Fatalf("a double tap on the last line's cross leaves %q", p.draft())
	}

	p.tap("#open-send")
	p.wantText("#mail .refused", "SAIL 1 Tank to Kuantan")
	p.look("bad-lines")
	p.tap("#post")
	receipt := h.await("NOT FINAL")
	if _, after, _ := strings.Cut(receipt, "CLEAR dropped all earlier orders."); !strings.Contains(after, "Kuantan if Force Z is sunk") {
		t.Errorf("the receipt is:\n%s", receipt)
	}
	link := evaluate[string](p, `document.querySelector("#receipt").href`)
	if p.open(evaluate[string](p, `location.href`)); p.draft() != typed || p.count("#warning:not([hidden])") > 0 {
		t.Errorf("once it is sent, the draft is %q", p.draft())
	}

	p.do(chromedp.Navigate(h.s.Site + "/mailbox?address=" + url.QueryEscape(alice)))
	p.do(chromedp.Navigate(h.s.Site + "/"))
	p.follow(`[value="PLAY malaya as commonwealth"]`)
	p.do(chromedp.Navigate(link))
	p.wantText("h1", "[kota]")
	p.wantText("textarea", "SAIL 1 Tank to Kuantan")
	p.wantText(".reply label", "Your last mail again")
}

func TestIntegrationTheBoardShowsWhatIsSelected(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	p.open(h.s.Site + h.startGame("malaya", "japan", "commonwealth"))
	p.signIn()
	for _, place := range []string{"Singora", "Indochina"} {
		p.tap("#next")
		if p.wantText(".selection h2", place); !p.showsAll(".ring.selected") || len(p.find(".target.attack")) == 0 {
			t.Errorf("%s, or the attack from there, is out of sight", place)
		}
		p.look(place)
	}
	p.tap(".target.attack")
	p.tap("#open-orders")
	p.wantText("#lines", "Chance to clear the hex")
}

func TestIntegrationAQuestionOpensOnItsBattle(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	board := h.s.Site + h.startGame("world-1942", "germany", "ussr", "japan", "china", "uk", "usa")
	// With 15 against 17, one round all but never ends the battle.
	h.reply("ATTACK Karelia with 4 infantry, 1 artillery from Finland\n" +
		"ATTACK Karelia with 6 infantry, 2 artillery, 2 tanks from Baltic States ask me after each round\nDONE")
	h.await("question in Karelia")
	p.do(chromedp.Navigate(board))
	p.until(`[...document.querySelectorAll(".ground text")].find((text) => text.textContent === "Karelia")?.toggleAttribute("data-battle", true)`)
	p.settle()
	if !p.showsAll("[data-battle]") || evaluate[float64](p, `document.querySelector("[data-battle]").getBoundingClientRect().width`) < 30 {
		t.Error("Karelia is out of sight, or too small to read")
	}
	p.look("question")
	if p.tap(".answers button"); p.draft() != "ANSWER fight on" {
		t.Errorf("the first answer writes %q", p.draft())
	}
}

func TestIntegrationQuickTapsOnAStepperAllCount(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	p.open(h.s.Site + h.startGame("world-1942", "germany", "ussr", "japan", "china", "uk", "usa"))
	p.tap(`[name="panel buy"]`)
	if p.doubleTap(`[name="More infantry"]`); p.draft() != "BUY 2 infantry" {
		t.Fatalf("two taps write %q", p.draft())
	}
	// These come before the judge has answered the first. Germany's 25 buy 6 infantry at 4.
	evaluate[bool](p, `for (let i = 0; i < 9; i++) document.querySelector('[name="More infantry"]').click(); true`)
	if p.settle(); p.draft() != "BUY 6 infantry" {
		t.Errorf("nine more write %q", p.draft())
	}
}

func TestIntegrationATabGivesWayToAnothersLaterDraft(t *testing.T) {
	h, first := openSite(t), asPhone(openBrowser(t))
	board := h.s.Site + h.startGame("malaya", "japan", "commonwealth")
	order := func(p phone) string {
		p.tap("#next")
		p.tap(".target")
		return p.draft()
	}
	first.open(board)
	earlier := order(first)
	second := asPhone(first.newTab())
	if second.open(board); second.draft() != earlier {
		t.Fatalf("the second tab begins with %q, want %q", second.draft(), earlier)
	}
	later := order(second)
	first.until(fmt.Sprintf(`document.querySelector("#draft").value === %q`, later)) // without coming to the front
	second.close()
	if later == earlier {
		t.Error("the second tab gave no order")
	}
}
