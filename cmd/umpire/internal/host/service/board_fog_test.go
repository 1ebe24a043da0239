//go:build integration

package service

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// tapHex taps the number of a hex that has no mark.
func (p phone) tapHex(number string) {
	p.t.Helper()
	at := evaluate[[]float64](p, `{
		const box = [...document.querySelectorAll(".ground text")].find((text) => text.textContent === %q).getBoundingClientRect();
		window.clicked = new Promise((done) => addEventListener("click", () => done(true), {capture: true, once: true}));
		[box.x + box.width / 2, box.y + box.height / 2]
	}`, number)
	p.do(chromedp.TapXY(at[0], at[1]))
	evaluate[bool](p, `clicked`)
	p.settle()
}

func TestIntegrationTwoTurnsInFogArePlayedWithTaps(t *testing.T) {
	h, p := openSite(t), asPhone(openBrowser(t))
	board := h.s.Site + h.startWith("CREATE kota malaya\nSEAT japan me\nSEAT commonwealth STAND-IN\nOPTION fog on\nSTART")
	wantOrder := func(order string) {
		t.Helper()
		if !strings.Contains(p.draft(), order) {
			t.Fatalf("there is no %q in:\n%s", order, p.draft())
		}
	}
	p.do(chromedp.Navigate(board))
	p.until(`document.querySelector(".ground")`)
	p.wantText("#pane-turn", "only what both sides know")
	if p.look("fog-visitor"); p.count(".spot") > 0 || len(p.find("#bar button")) > 0 {
		t.Error("a visitor can begin a turn")
	}
	p.tap(`[name="sign in"]`)
	p.wantText("#pane-sign-in:not([hidden])", "Sign in")
	p.tap("#pane-sign-in .close")
	p.signIn()
	p.do(chromedp.Navigate(board + "?seat=commonwealth"))
	p.wantText("#pane-turn", "Open your own board")
	p.settle()
	p.tap(`[name="own"]`)
	p.until(`document.querySelector(".spot")`)
	p.look("fog")

	p.tapHex("0404")
	p.wantText(".selection", "Jitra is out of sight, and was last seen with")
	p.tap(`.selection [name$=": Yes"]`)
	wantOrder("RECON Jitra")
	p.look("fog-flight")
	p.tap(".selection .close")
	p.tap(`.spot[data-place="0501"]`)
	p.tap(`.target[data-place="0403"]`)
	p.tap(`[name="instead 1"]`)
	wantOrder("ENGAGE 11 Regt, 41 Regt advance")
	p.look("fog-move")

	// The draft outlasts a sign-in that ends.
	draft := p.draft()
	h.reply("NEW KEY")
	p.comeBackTo("#pane-turn", "only what both sides know")
	p.tap(`[name="sign in"]`)
	p.tap("#ask button") // the address is filled in
	p.until(`document.querySelector(".spot")`)
	if p.settle(); p.draft() != draft {
		t.Fatalf("after signing in again, the draft is %q", p.draft())
	}
	p.endPhase(h, "fog")

	p.look("fog-turn-2")
	p.tap("#next")
	p.tap(".target.move")
	p.tap(".spot.arrivals")
	p.tapAny(".selection summary")
	p.tap(`[name$="On meeting a hidden enemy: Fall back"]`)
	wantOrder("EVADE ")
	p.look("fog-contact")
	p.endPhase(h, "fog-turn-2")

	pages := strings.TrimSuffix(board, "board/")
	p.do(chromedp.Navigate(pages))
	p.wantText("#result", "only what both sides know")
	p.look("fog-public")
	h.reply("END GAME")
	h.await("CONFIRM")
	h.reply("CONFIRM")
	h.await("game over")
	p.do(chromedp.Navigate(pages + "phases/1"))
	p.follow(`.sights [href$="as=commonwealth"]`)
	p.do(chromedp.Click(chromedp.CSS("[rel=next]")))
	p.wantText("h1", "Phase 2")
	p.wantText(".sights [aria-current]", "As Commonwealth saw it")
	p.look("fog-lifted")
}
