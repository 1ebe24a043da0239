//go:build integration

package service

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var pictures = flag.String("pictures", "", "a folder for a picture of each page, at the width of a phone and of a desktop")

type browser struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T, more ...chromedp.ExecAllocatorOption) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("hide-scrollbars", true),
		chromedp.Flag("force-prefers-reduced-motion", true), // so a map is at once where a tap will find it
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))      // as root, Chromium starts no other way
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(options, more...)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return browser{t, ctx}
}

// newTab opens another, which shares this one's storage.
func (b browser) newTab() browser {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	return browser{b.t, ctx}
}

// close closes a newTab, which brings the first to the front again.
func (b browser) close() {
	b.t.Helper()
	if err := chromedp.Cancel(b.ctx); err != nil {
		b.t.Fatal(err)
	}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// follow clicks, and waits for the page that comes of it.
func (b browser) follow(selector string) {
	b.t.Helper()
	if _, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(selector))); err != nil {
		b.t.Fatal(err)
	}
}

// until waits for an expression of the page's to be true.
func (b browser) until(expression string) {
	b.t.Helper()
	for range 300 {
		if ok, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); err == nil && ok {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	text, _ := chromedp.Run(b.ctx, chromedp.Text(chromedp.CSS("main")))
	b.t.Fatalf("%s is never true of:\n%.2000s", expression, text)
}

func (b browser) wantText(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.querySelector(%q).textContent.includes(%q)", selector, text))
}

func (b browser) send(text, answer string) {
	b.t.Helper()
	if text != "" {
		b.do(chromedp.SetValue(chromedp.CSS("textarea"), text))
	}
	b.follow(".reply button")
	b.wantText(".folder [aria-current]", answer)
}

// checkLayout checks that the page fits a phone, and saves its pictures if asked to.
func (b browser) checkLayout(name string) {
	b.t.Helper()
	for _, size := range [][2]int64{{375, 812}, {1280, 860}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.until("document.documentElement.scrollWidth <= innerWidth")
		b.screenshot(fmt.Sprintf("%s-%d", name, size[0]))
	}
}

// screenshot saves a picture, if the test was asked for them.
func (b browser) screenshot(name string) {
	b.t.Helper()
	if *pictures == "" {
		return
	}
	time.Sleep(500 * time.Millisecond) // a frame is drawn by another process
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(*pictures, name+".png"), png, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}

// checkMailLayout looks at the open mail by itself, as a mail program shows it.
func (b browser) checkMailLayout(name string) {
	b.t.Helper()
	mailbox, err := chromedp.Run(b.ctx, chromedp.Location())
	if err != nil {
		b.t.Fatal(err)
	}
	if _, err := chromedp.RunResponse(b.ctx, chromedp.Navigate(strings.Replace(mailbox, "?", "/page?", 1))); err != nil {
		b.t.Fatal(err)
	}
	b.checkLayout(name)
	b.do(chromedp.Navigate(mailbox))
}

func TestIntegrationANewcomerPlaysAndStepsBackToARuling(t *testing.T) {
	h, b := openSite(t), openBrowser(t)
	b.do(chromedp.Navigate(h.s.Site))
	b.checkLayout("home")
	b.follow(`nav a[href="/mailbox"]`)
	b.checkLayout("new-mail")
	b.send("", "Please CONFIRM")
	b.send("CONFIRM", "YOUR MOVE, welcome")
	b.send("SAIL 56 Regt to Kota Bharu\nSAIL 1 Tank to Kuantan\nMOVE 11 Regt, 41 Regt to 0403\nATTACK Jitra with 11 Regt, 41 Regt advance\nDONE",
		"NOT FINAL, 1 refused")
	b.checkMailLayout("receipt")
	b.send("SAIL 1 Tank to Singora\nDONE", "Turn 2, Japan: YOUR MOVE")
	b.checkLayout("mailbox")
	b.checkMailLayout("report")
	b.send("PASS", "Turn 3, Japan: YOUR MOVE")
	b.send("PUBLISH", "CONFIRM")
	b.send("CONFIRM", "PUBLISH")

	b.follow("header .home")
	b.follow("table a")
	b.wantText("h1", "Phase 4")
	b.do(chromedp.Click(chromedp.CSS(`.zoom [title="Zoom in"]`)))
	for _, phase := range []string{"Phase 3", "Phase 2"} {
		b.do(chromedp.KeyEvent(kb.ArrowLeft))
		b.wantText("h1", phase)
	}
	b.do(chromedp.Click(chromedp.CSS("[rel=prev]")))
	b.wantText("h1", "Phase 1")
	b.until(`location.pathname.endsWith("/phases/1") && document.querySelector(".board .zoomed")`)
	b.checkLayout("phase")

	b.until(`[...document.querySelectorAll(".story div > div")].find(r => r.textContent.includes("41 Regt attacked"))?.querySelector("a").toggleAttribute("data-battle", true)`)
	b.follow("[data-battle]")
	for _, part := range []string{"Ruling 1.", "The rule: HX-6", "die 1 d6=", "The audit of phase 1 passes"} {
		b.wantText("main", part)
	}
	b.checkLayout("ruling")
	for _, page := range []string{"book", "graphs", "rules"} {
		b.follow(`nav a[href$="` + page + `"]`)
		b.checkLayout(page)
	}
}

func TestIntegrationTheNextArrowReachesPhasesPlayedSince(t *testing.T) {
	h, b := openSite(t), openBrowser(t)
	game := h.playFirstTurn()
	b.do(chromedp.Navigate(h.s.Site+game+"phases/1"), chromedp.Focus(chromedp.CSS("[rel=next]")))
	for range 2 { // the second leads nowhere yet
		b.do(chromedp.KeyEvent(kb.Enter))
		b.wantText("h1", "Phase 2")
	}
	h.reply("PROCESS")
	h.await("Turn 2, Japan")
	h.reply("END GAME")
	h.await("CONFIRM")
	h.reply("CONFIRM")
	h.await("game over")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.wantText("h1", "Phase 3")
	b.until(`document.activeElement.rel === "next" && document.querySelector(".track input").value === "3"`)
	b.wantText("#result", "The game is over.")
	b.checkLayout("ended")
}

func TestIntegrationAHexBattlesPageHasBothPositions(t *testing.T) {
	h, b := openSite(t), openBrowser(t)
	game := h.playFirstTurn()
	h.overrule("1.103 DICE 5") // at 2-1 the defenders lose a step and retreat
	b.do(chromedp.Navigate(h.s.Site + game + "rulings/1.103"))
	b.checkLayout("overruled")
	b.follow(`p a[href$="rulings/3.103"]`)
	for _, part := range []string{"Before the ruling:", "After it and what followed:", "6 Indian: was at Jitra, 2 steps, in supply; now at Alor Star, 1 step"} {
		b.wantText("main", part)
	}
	b.until(`[...document.querySelectorAll(".map svg")].map(map => map.textContent.includes("1-2-6")).join() === "false,true"`)
	b.do(chromedp.ScrollIntoView(chromedp.CSS(".map")))
	b.checkLayout("battle")
}
