//go:build integration

package service

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/chromedp/chromedp"
)

// startGame gives Alice one seat and the stand-in the others, and returns the path
// of the board once a report asks her for orders.
func (h *host) startGame(scenario, seat string, others ...string) string {
	h.t.Helper()
	var seats strings.Builder
	for _, other := range others {
		fmt.Fprintf(&seats, "SEAT %s STAND-IN\n", other)
	}
	return h.startWith(fmt.Sprintf("CREATE kota %s\nSEAT %s me\n%sSTART", scenario, seat, &seats))
}

func (h *host) startWith(mail string) string {
	h.t.Helper()
	h.reply(mail)
	h.await("CONFIRM")
	h.reply("CONFIRM")
	return regexp.MustCompile(`/games/kota\.\w{32}/board/`).FindString(h.await("YOUR MOVE"))
}

func (h *host) awaitSignInLink() string {
	h.t.Helper()
	text := h.await("Sign in")
	h.inbox = h.inbox[:len(h.inbox)-1] // it has no key, so no reply is to go to it
	return regexp.MustCompile(`http\S+/sign-in#\w+`).FindString(text)
}

// phone is a browser at a board, with a touch screen 375 pixels wide.
type phone struct{ browser }

func asPhone(b browser) phone {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return phone{b}
}

func evaluate[T any](p phone, format string, args ...any) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// settle waits until the judge has answered.
func (p phone) settle() {
	p.t.Helper()
	evaluate[bool](p, `new Promise((done) => {
		const look = () => document.querySelector("[aria-busy=true]") ? requestAnimationFrame(look) : done(true);
		requestAnimationFrame(look);
	})`)
}

func (p phone) open(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
	p.until(`document.querySelector(".spot")`)
	p.settle()
}

// comeBackTo returns to the page, as from the mail program, until that shows some text.
func (p phone) comeBackTo(selector, text string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`document.querySelector(%q).textContent.includes(%q) || !document.dispatchEvent(new Event("visibilitychange"))`, selector, text))
	p.settle()
}

// back is the browser's button.
func (p phone) back() {
	p.t.Helper()
	evaluate[bool](p, `setTimeout(() => history.back()) > 0`)
}

// find returns the middle of the first element that a finger can reach, or nil.
func (p phone) find(selector string) []float64 {
	p.t.Helper()
	return evaluate[[]float64](p, `[...document.querySelectorAll(%q)].flatMap((element) => {
		const isMark = element.closest(".marks");
		if (!isMark) element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = (isMark ? element.firstChild : element).getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		const reaches = (dy) => isMark ? document.elementFromPoint(x, y + dy)?.id === "map" : element.contains(document.elementFromPoint(x, y));
		return [-16, 16].every(reaches) ? [x, y] : [];
	}).slice(0, 2)`, selector)
}

// tapAny taps the first of the selectors that a finger can reach, and reports whether there is one.
func (p phone) tapAny(selectors ...string) bool {
	p.t.Helper()
	for _, selector := range selectors {
		if at := p.find(selector); len(at) > 0 {
			// At the spot of the last tap, the board would take a quick one for half of a double tap.
			evaluate[bool](p, `new Promise((done) => {
				const [x, y] = window.tappedAt ?? [];
				window.tappedAt = [%v, %v];
				setTimeout(done, Math.hypot(x - tappedAt[0], y - tappedAt[1]) < 30 ? 550 : 0, true);
			})`, at[0], at[1])
			// The browser makes a click of the touch some time after it.
			evaluate[bool](p, `!!(window.clicked = new Promise((done) => addEventListener("click", () => done(true), {capture: true, once: true})))`)
			p.do(chromedp.TapXY(at[0], at[1]))
			evaluate[bool](p, `clicked`)
			p.settle()
			return true
		}
	}
	return false
}

func (p phone) tap(selector string) {
	p.t.Helper()
	if !p.tapAny(selector) {
		p.t.Fatalf("no finger can reach %s. The sheet says:\n%s", selector, evaluate[string](p, `document.querySelector("main").innerText`))
	}
}

// doubleTap taps an element, and the same spot again once the judge has answered. It runs in
// the page, since a busy machine could take too long between two touches.
func (p phone) doubleTap(selector string) {
	p.t.Helper()
	at := p.find(selector)
	evaluate[bool](p, `(async (clientX, clientY) => {
		await new Promise((done) => setTimeout(done, 550));
		for (const detail of [1, 2]) {
			document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", {clientX, clientY, detail, bubbles: true, cancelable: true}));
			do await new Promise((done) => setTimeout(done, 10)); while (document.body.ariaBusy === "true");
		}
		window.tappedAt = [clientX, clientY];
		return true;
	})(%v, %v)`, at[0], at[1])
}

func (p phone) count(selector string) int {
	p.t.Helper()
	return evaluate[int](p, `document.querySelectorAll(%q).length`, selector)
}

func (p phone) draft() string {
	p.t.Helper()
	return evaluate[string](p, `document.querySelector("#draft").value`)
}

// showsAll reports whether all of a mark is on the part of the map that the sheet leaves free.
func (p phone) showsAll(selector string) bool {
	p.t.Helper()
	return evaluate[bool](p, `{
		const box = document.querySelector(%q).getBoundingClientRect();
		box.left >= 0 && box.right <= innerWidth && box.top >= 0 && box.bottom <= document.querySelector("#sheet").offsetTop
	}`, selector)
}

// look checks that the screen is not too wide, and saves its picture if asked to.
func (p phone) look(name string) {
	p.t.Helper()
	p.until(`[...document.querySelectorAll("html, #sheet section")].every((box) => box.scrollWidth <= box.clientWidth)`)
	p.screenshot("board-" + name)
}

// signIn uses the open board of the built-in post office, which needs no link.
func (p phone) signIn() {
	p.t.Helper()
	p.tap("#open-sign-in")
	p.do(chromedp.SendKeys(chromedp.CSS("#ask input"), alice))
	p.tap("#ask button")
	p.wantText("#player", alice)
	p.settle()
}
